"""A ranker that scores candidates with a small trained network."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...words.arrays import Array
from ..network import Network, probability
from .candidates import Candidates
from .features import BLOCKS, block_of, table
from .rules import Context
from .usage import Usage

_AT_ONCE = 2_560  # candidates. Larger tables are slower, as the allocator asks the system for fresh pages each time.


@dataclass(eq=False)
class LearnedRanker:
    """One network for all languages. A feature that it names and this release lacks is held at its mean."""

    network: Network

    def scores(self, candidates: Candidates, context: Context) -> Array:
        """The estimated chance that a reader would pick the phrase."""
        return probability(np.concatenate([self.network(inputs) for inputs in self._inputs(candidates, context)]))

    def factors(self, candidates: Candidates, context: Context) -> dict[str, Array]:
        """For each feature, the odds of the phrase over its odds with that feature at its document's mean."""
        inputs = np.concatenate(list(self._inputs(candidates, context)), axis=1)
        logits, documents = self.network(inputs), candidates.documents
        factors = {}
        for name, values in zip(self.network.features, inputs, strict=True):
            actual = values.copy()
            values[:] = np.bincount(documents, actual)[documents] / np.bincount(documents)[documents]
            factors[name] = np.exp(logits - self.network(inputs))
            values[:] = actual
        return factors

    def to_dict(self) -> dict[str, Any]:
        return {"network": self.network.to_dict()}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "LearnedRanker":
        return cls(Network.from_dict(data["network"]))

    @cached_property
    def _blocks(self) -> list[str]:
        needed = set(map(block_of, self.network.features))
        return [block for block in BLOCKS if block in needed]

    def _inputs(self, candidates: Candidates, context: Context) -> Iterator[Array]:
        usage, network = Usage(candidates, context.frequencies), self.network
        for start in range(0, len(candidates), _AT_ONCE):
            names, values = table(usage, slice(start, min(start + _AT_ONCE, len(candidates))), self._blocks)
            if list(names) != network.features:
                rows = dict(zip(names, values, strict=True))
                values = np.empty((len(network.features), values.shape[1]), "f4")
                for row, name, mean in zip(values, network.features, network.means, strict=True):
                    row[:] = rows.get(name, mean)
            yield values
