"""A ranker that scores candidates with a small trained network."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...words.arrays import Array
from ..network import Network, probability
from .candidates import Candidates
from .features import Features, table
from .rules import Context, RulesRanker

TAGGED, UNTAGGED, NEUTRAL = "tagged", "untagged", "other languages"


@dataclass(eq=False)
class LearnedRanker:
    """Networks for text in `lang` with and without tags, and one on language-neutral features for all else."""

    lang: str
    networks: dict[str, Network]

    def scores(self, candidates: Candidates, context: Context) -> Array:
        """The estimated chance that a reader would pick the phrase; in another language, times the rules' score."""
        network, columns = self._inputs(candidates, context)
        return probability(network(columns)) * self._prior(candidates, context)

    def factors(self, candidates: Candidates, context: Context) -> dict[str, Array]:
        """For each feature, the odds of the phrase over its odds with that feature at its document's mean."""
        network, columns = self._inputs(candidates, context)
        logits, documents = network(columns), candidates.documents
        factors = {"rules": self._prior(candidates, context)}
        for name, values in zip(network.features, columns, strict=True):
            actual = values.copy()
            values[:] = np.bincount(documents, actual)[documents] / np.bincount(documents)[documents]
            factors[name] = np.exp(logits - network(columns))
            values[:] = actual
        return factors

    def _prior(self, candidates: Candidates, context: Context) -> Array:
        """The neutral network and the rules err in different ways, and together beat either."""
        if candidates.units.grammar.lang == self.lang:
            return np.ones(len(candidates))
        return RulesRanker().scores(candidates, context)

    def _inputs(self, candidates: Candidates, context: Context) -> tuple[Network, Array]:
        units = candidates.units
        if units.grammar.lang != self.lang:
            mode = NEUTRAL
        else:
            mode = TAGGED if units.tagged and TAGGED in self.networks else UNTAGGED
        features = Features(candidates, neutral=mode == NEUTRAL)
        names, columns = table([*features.of_text(), features.of_corpus(context.frequencies)])
        network = self.networks[mode]
        if names != network.features:
            columns = columns[[names.index(name) for name in network.features]]
        return network, columns

    def to_dict(self) -> dict[str, Any]:
        return {"lang": self.lang, "networks": {mode: network.to_dict() for mode, network in self.networks.items()}}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "LearnedRanker":
        return cls(data["lang"], {mode: Network.from_dict(network) for mode, network in data["networks"].items()})
