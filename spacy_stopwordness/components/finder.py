"""Finds a pipeline's candidate phrases, by its language, its settings and its learned stop words."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from spacy.language import Language

from ..algorithms.phrases.candidates import (
    Candidates,
    CommonWords,
    Renaming,
    Spans,
    find_candidates,
    find_spans,
    join_acronyms,
)
from ..algorithms.phrases.forms import Grammar
from ..algorithms.phrases.patterns import Patterns
from ..algorithms.phrases.settings import Settings
from ..algorithms.phrases.units import StopWords, Units, make_units
from ..function_words import find_function_words, shipped_network
from ..words.arrays import Array, offsets_of, owners
from ..words.reader import read_batch
from ..words.tokens import Tokens
from .base import Component, find_component
from .stopwords import LearnedStopwords

MIN_DOCUMENTS = 10  # a list learned from fewer texts holds their subject


class Finder:
    def __init__(
        self, nlp: Language, settings: Settings, grammar: Grammar, synonyms: list[list[str]], exclude: list[str]
    ) -> None:
        self.nlp, self.settings, self.grammar = nlp, settings, grammar
        self.synonyms, self.exclude = synonyms, exclude
        accepted = [*(settings.patterns or grammar.data["patterns"]), *settings.extra_patterns]
        self.patterns = Patterns(accepted, settings.pattern_boosts)
        self._common: tuple[dict[str, float], CommonWords] | None = None

    def read(self, batch: list[Any], pipes: Sequence[str], processes: int = 1) -> Tokens:
        lemmas = self.settings.group_by == "lemma"
        return read_batch(self.nlp, batch, layout=True, lemmas=lemmas, pipes=pipes, processes=processes)

    def units(self, tokens: Tokens) -> Units:
        return make_units(tokens, self.grammar, self._stop_words(tokens), self.settings.group_by)

    def spans(self, units: Units) -> Spans:
        spans = find_spans(units, self.settings, self.patterns, self._synonym_keys)
        return join_acronyms(units, spans, self.patterns) if self.settings.join_acronyms else spans

    def candidates(self, tokens: Tokens) -> tuple[Candidates, Spans]:
        """The candidates, and the spans from which they were chosen."""
        units = self.units(tokens)
        spans = self.spans(units)
        return find_candidates(units, spans, self.settings, self._excluded_keys, self.common_words()), spans

    def _stop_words(self, tokens: Tokens) -> StopWords:
        stops = find_component(self.nlp, LearnedStopwords.kind)

        def among(name: str, words: Any) -> Array | None:
            return self.grammar.among(tokens.lexicon, name, words)[tokens.forms] if words else None

        amend = StopWords()
        if stops:
            amend.always, amend.never = among("added", stops.added_words), among("kept", stops.kept_words)
        if not self.grammar.stop_words and not self.grammar.has_word_classes:
            found = among("function words", stops and stops.function_words)
            if found is None:
                found = find_function_words(tokens, shipped_network())
            amend.always = found if amend.always is None else found | amend.always
        return amend

    def common_words(self) -> CommonWords | None:
        stops = find_component(self.nlp, LearnedStopwords.kind)
        if not (stops and stops.learned_shares and stops.counts.n_documents >= MIN_DOCUMENTS):
            return None
        if self._common is None or self._common[0] is not stops.learned_shares:
            shares = stops.learned_shares
            hashes = self.grammar.keys_of(list(shares), self.settings.group_by != "form")["hash"]
            keys, inflections = np.unique(hashes, return_inverse=True)
            self._common = shares, CommonWords(keys, np.bincount(inflections, list(shares.values())))
        return self._common[1]

    def _keys(self, phrases: list[str], pipes: list[str]) -> Array:
        units = make_units(self.read(phrases, pipes), self.grammar, StopWords(), self.settings.group_by)
        return units.keys(units.offsets[:-1], units.offsets[1:])

    def _all_keys(self, phrases: list[str]) -> Array:
        """A row of keys for the phrases as written and, under lemma grouping, another for their lemmas."""
        if not phrases:
            return np.zeros((1, 0), np.uint64)
        rows = [self._keys(phrases, [])]
        if self.settings.group_by == "lemma":
            taggers = [name for name, pipe in self.nlp.pipeline if not isinstance(pipe, Component)]
            rows.append(self._keys(phrases, taggers))
        return np.array(rows)

    @cached_property
    def _synonym_keys(self) -> Renaming:
        keys = self._all_keys([phrase for phrases in self.synonyms for phrase in phrases])
        offsets = offsets_of(list(map(len, self.synonyms)))
        return Renaming.of(keys.ravel(), np.tile(keys[0][offsets[owners(offsets)]], len(keys)))

    @cached_property
    def _excluded_keys(self) -> Array:
        """Excluding a phrase excludes its synonyms, since they are one keyphrase."""
        keys = self._all_keys(self.exclude).ravel()
        synonyms = self._synonym_keys
        return np.union1d(keys, synonyms.new[np.isin(synonyms.old, keys)])
