"""What `learned_stopwords` stands on: its measure and cutoff, and what they learned of a corpus or a saved state."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..algorithms import registries
from ..algorithms.measures import Measure
from ..algorithms.network import Network
from ..algorithms.stopwords import function_words
from ..algorithms.stopwords.cutoffs import Cutoff, check_slope
from ..algorithms.stopwords.stop_list import Learned, Ranking, score_words
from ..function_words import read_network, shipped_network
from ..languages.tagger import builtin_tagger
from ..words import counts as counting
from ..words.counts import Counts
from ..words.lexicon import normalize
from ..words.reader import read
from . import config, entries
from .base import Learner


class StopwordComponent(Learner):
    """Counts a corpus, learns from the counts, and saves and restores what was learned."""

    parts = ("base", "network", "counts", "learned")

    def __init__(self, nlp: Language, name: str, settings: dict[str, Any]) -> None:
        super().__init__(nlp, name, settings)
        self._networks: dict[str | None, Network] = {}  # by `Measure.weights`
        self._full_names: dict[str, str] = {}  # of measures
        self._learned: Learned | None = None
        self.kept_words = self.added_words = frozenset[str]()

    @abstractmethod
    def _apply(self) -> None:
        """Puts the settings and what was learned to use."""

    def _count_here(self, corpus: Iterable[str | Doc]) -> Counts:
        return self._collect(corpus, {*self._measure.needs, *(function_words.NEEDS if self._uses_network else ())})

    def _collect(self, corpus: Iterable[str | Doc], needs: Collection[str]) -> Counts:
        batches = read(self.nlp, corpus, layout=counting.needs_layout(needs), pipes=self._retokenizing_pipes())
        return counting.count_part(batches, needs, builtin_tagger(self._lang) if self._measure.trained else None)

    def _configure(self, settings: dict[str, Any]) -> None:
        if settings["base"] not in (None, "language"):
            raise ValueError(f'Unknown base {settings["base"]!r}. Choose "language" or null.')
        measure = settings["measure"]
        if isinstance(measure, str):
            full_name = self._full_names.get(measure) or registries.full_name(registries.measures, measure, "measure")
            self._full_names = self._full_names | {measure: full_name}
            measure = registries.build(registries.measures, full_name, "measure")
        measure = measure if isinstance(measure, Measure) else Measure(measure)
        cutoff = settings["cutoff"] or measure.cutoff
        slope = check_slope(settings["slope"])
        if isinstance(cutoff, str):
            is_slope = registries.full_name(registries.cutoffs, cutoff, "cutoff") == registries.versioned("slope")
            cutoff = registries.build(registries.cutoffs, cutoff, "cutoff", **({"slope": slope} if is_slope else {}))
        self._measure: Measure = measure
        self._cutoff: Cutoff = cutoff

    def _learn(self, counts: Counts) -> Learned:
        if missing := set(self._measure.needs) - counts.collected:
            raise ValueError(f"These counts lack {sorted(missing)}, which the measure needs. Count the corpus again.")
        counts, network = counts.in_language(self._lang), self._network() if self._uses_network else None
        scores = score_words(counts, self._measure, network)
        ranking, use_tags = Ranking.of(counts, scores), not self._measure.weights
        found = function_words.list_function_words(counts, network, use_tags=use_tags) if network else []
        return Learned(counts, scores, ranking, ranking.cut(self._cutoff), found)

    def _new_entries(self, setting: str, words: Iterable[str]) -> list[str]:
        given = [words] if isinstance(words, str) else list(words)
        new = self._normalized(given) - (self.kept_words if setting == "keep" else self.added_words)
        entries.check_entries(self.nlp, setting, (word for word in given if normalize(word.strip(), self._lang) in new))
        return sorted(new)

    @property
    def _lang(self) -> str:
        return self.nlp.lang or ""

    @property
    def _uses_network(self) -> bool:
        return self._measure.trained or not self.nlp.Defaults.stop_words

    def _network(self) -> Network:
        """Read on first use, because a saved pipeline brings its own and needs no file."""
        weights = self._measure.weights
        if weights not in self._networks:
            self._networks[weights] = read_network(weights) if weights else shipped_network()
        return self._networks[weights]

    def _require_learned(self) -> Learned:
        if not self._learned:
            raise ValueError(f"{self.name} has learned nothing yet. Call fit(corpus) first.")
        return self._learned

    def _language_words(self) -> frozenset[str]:
        return frozenset(self._normalized(self.nlp.Defaults.stop_words))

    def _parts(self) -> dict[str, Any]:
        learned = self._learned
        return {
            "base": sorted(self._base_words),
            "full_names": self._full_names,
            "network": [self._measure.weights, self._network().to_dict()] if self._uses_network else None,
            "counts": learned and learned.counts.to_dict(),
            "learned": learned and learned.to_dict(),
        }

    def _joined(self, saved: dict[str, Any], format_1_folder: Path | None) -> dict[str, Any]:
        """Saved words join those of a component that the user made. Under `spacy.load` the config has them all.

        That of format 1 lacks those of `keep_words` and `add_words`, so they join it too, unless it is overridden.
        """
        own, names = self._config, saved.keys() & {"keep", "add"}
        if self._being_loaded:
            in_file = config.in_file(format_1_folder) if format_1_folder else {}
            names = {name for name in names if config.same(own[name], in_file.get(name))}
        return {name: list(dict.fromkeys([*config.undoubled(own[name]), *saved[name]])) for name in names}

    def _restore(self, state: dict[str, Any], changed: set[str], allow_reset: bool) -> None:
        if not self._being_loaded:  # what was saved must open, whatever its entries
            for setting in changed & {"keep", "add"}:
                self._new_entries(setting, self._config[setting])
        self._full_names = self._full_names | state.get("full_names", {})
        if state.get("network"):
            weights, network = state["network"]
            self._networks = self._networks | {weights: Network.from_dict(network)}
        self._configure(self._config)
        if "base" in state and "base" not in changed:
            self._base_words = frozenset(self._normalized(state["base"]))
        else:
            self._base_words = self._language_words() if self._config["base"] else frozenset()
        if "counts" in state and "learned" in state:
            self._learned = state["learned"] and self._relearned(state, changed, allow_reset)
        self._apply()

    def _relearned(self, state: dict[str, Any], changed: set[str], allow_reset: bool) -> Learned | None:
        counts = Counts.from_dict(state["counts"])
        if "measure" in changed or "settings" not in state:
            return None if allow_reset and set(self._measure.needs) - counts.collected else self._learn(counts)
        learned = Learned.from_dict(state["learned"], counts, self._lang)
        return replace(learned, words=learned.ranking.cut(self._cutoff)) if changed & {"cutoff", "slope"} else learned
