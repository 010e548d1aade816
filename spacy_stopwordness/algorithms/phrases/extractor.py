"""The one way from a batch of words to its keyphrases."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ...languages.rules import LanguageRules
from ...words.arrays import Array, offsets_of
from ...words.tokens import Tokens
from .analysis import StopMasks, make_units
from .candidates import Candidates, find_candidates
from .demotion import CommonWords, demotions
from .frequencies import DocumentFrequencies
from .keys import hash_texts, parts_of
from .learned_words import NO_WORDS, LearnedWords
from .lists import PhraseLists
from .patterns import Patterns
from .rules import Context, Ranker
from .selection import best, overlap_factors
from .settings import Settings
from .spans import Spans, find_spans, find_vocabulary, join_acronyms, merged
from .spelling import Descriptions, describe
from .units import Units

LEFT_OUT = -1.0  # the score of a piece of a better phrase


@dataclass
class Chosen:
    """The best phrases of a batch. Those of document `i` are from `offsets[i]` up to `offsets[i + 1]`, best first."""

    offsets: Array
    scores: list[float]
    descriptions: Descriptions
    factors: dict[str, Array]  # what raised or lowered each score, if that was asked for


@dataclass(eq=False)
class Extractor:
    """Holds the settings and what they name, and nothing of a pipeline or a corpus."""

    language: LanguageRules
    settings: Settings
    ranker: Ranker
    lists: PhraseLists | None = None
    has_vocabulary: bool = False
    excluded_entities: Array = field(default_factory=lambda: np.zeros(0, np.uint64))  # the hashes of their labels
    # For a language with neither tagger nor stop list, where each document must show its own function words.
    find_function_words: Callable[[Tokens], Array] | None = None
    _common: tuple[LearnedWords, CommonWords] | None = None

    def __post_init__(self) -> None:
        accepted = [*(self.settings.patterns or self.language.data["patterns"]), *self.settings.extra_patterns]
        self.patterns = Patterns(accepted, self.settings.pattern_boosts)

    def units(self, tokens: Tokens, learned: LearnedWords = NO_WORDS) -> Units:
        return make_units(tokens, self.language, self._stop_masks(tokens, learned), self.settings.group_by)

    def spans(self, units: Units) -> Spans:
        lists = self.lists
        listed = find_vocabulary(units, lists.wanted, self.patterns) if lists and lists.wanted else None
        if listed is not None and self.has_vocabulary:
            spans = listed
        else:
            spans = find_spans(units, self.settings, self.patterns)
            spans = spans if listed is None else merged(spans, listed)
        if lists:
            lists.synonyms.apply(spans.keys)
        if self.settings.join_acronyms and not self.has_vocabulary:
            spans = join_acronyms(units, spans)
        if len(self.excluded_entities) and units.tokens.annotation:
            in_entities = offsets_of(np.isin(units.tokens.annotation.entities, self.excluded_entities))
            spans = spans[in_entities[spans.ends] == in_entities[spans.starts]]
        return spans

    def candidates(self, units: Units, spans: Spans | None = None) -> Candidates:
        spans = self.spans(units) if spans is None else spans
        excluded = self.lists.excluded if self.lists else np.zeros(0, np.uint64)
        return find_candidates(units, spans, self.settings, excluded, long_bar=not self.has_vocabulary)

    def scores(
        self, candidates: Candidates, learned: LearnedWords, frequencies: DocumentFrequencies | None
    ) -> tuple[Array, dict[str, Array]]:
        """The final scores, and the factors that made them of the ranker's."""
        if not len(candidates):
            return np.zeros(0), {}
        scores = self.ranker.scores(candidates, self.context(frequencies))
        factors = demotions(candidates, self.common_words(learned), frequencies)
        for factor in factors.values():
            scores = scores * factor
        overlaps = overlap_factors(candidates, scores, self.settings.fragment_boost)
        if overlaps:
            scores = scores * overlaps["whole phrase"]
            scores = np.where(overlaps["fragment"] > 0, scores * overlaps["fragment"], LEFT_OUT)
        return scores, factors | overlaps

    def choose(
        self,
        units: Units,
        learned: LearnedWords,
        frequencies: DocumentFrequencies | None,
        top: int | None,
        explain: bool = False,
    ) -> Chosen:
        candidates = self.candidates(units)
        scores, adjustments = self.scores(candidates, learned, frequencies)
        chosen, offsets = best(candidates, scores, top)
        factors = {}
        if explain and len(chosen):
            factors = self.ranker.factors(candidates, self.context(frequencies)) | adjustments
            factors = {name: np.take(values, chosen) for name, values in factors.items()}
        return Chosen(offsets, scores.take(chosen).tolist(), self.describe(candidates, chosen), factors)

    def describe(self, candidates: Candidates, chosen: Array) -> Descriptions:
        described = describe(candidates, chosen)
        if self.lists and self.lists.names:
            described.keys = list(map(self.lists.names.get, candidates.first.keys[chosen].tolist(), described.keys))
        return described

    def context(self, frequencies: DocumentFrequencies | None) -> Context:
        return Context(self.settings, self.patterns, frequencies)

    def common_words(self, learned: LearnedWords) -> CommonWords | None:
        if not learned.shares:
            return None
        common = self._common
        if common is None or common[0] is not learned:
            hashes = hash_texts(parts_of(self.language, list(learned.shares), self.settings.group_by != "form"))["hash"]
            keys, inflections = np.unique(hashes, return_inverse=True)
            common = self._common = learned, CommonWords(keys, np.bincount(inflections, list(learned.shares.values())))
        return common[1]

    def _stop_masks(self, tokens: Tokens, learned: LearnedWords) -> StopMasks:
        def among(name: str, words: frozenset[str]) -> Array | None:
            return self.language.among(tokens.lexicon, name, words).take(tokens.forms) if words else None

        # A tagger knows its own language's function words better than a corpus does, but not those of another.
        words = learned.common_function_words
        if not self.language.tagger:
            words = learned.function_words or words
        function_words = among("function words", words)
        if function_words is None and self.find_function_words:
            function_words = self.find_function_words(tokens)
        return StopMasks(function_words, among("added", learned.added), among("kept", learned.kept))
