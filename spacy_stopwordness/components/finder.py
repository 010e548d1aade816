"""Finds a pipeline's candidate phrases, by its language, its settings and its learned stop words."""

from functools import cached_property
from typing import Any

import numpy as np
from spacy.language import Language

from ..algorithms.network import Network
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
from ..algorithms.phrases.learned_words import NO_WORDS, LearnedWords
from ..algorithms.phrases.patterns import Patterns
from ..algorithms.phrases.settings import Settings
from ..algorithms.phrases.units import StopWords, Units, make_units
from ..function_words import find_function_words, shipped_network
from ..words.arrays import Array, offsets_of, owners
from ..words.reader import read_batch
from ..words.tokens import Tokens
from .base import Component


class Finder:
    def __init__(
        self,
        nlp: Language,
        settings: Settings,
        grammar: Grammar,
        synonyms: list[list[str]],
        exclude: list[str],
        network: Network | None = None,
    ) -> None:
        self.nlp, self.settings, self.grammar = nlp, settings, grammar
        self.synonyms, self.exclude = synonyms, exclude
        # Only a language with no list of function words needs it.
        self.network = None if grammar.stop_words or grammar.has_word_classes else network or shipped_network()
        accepted = [*(settings.patterns or grammar.data["patterns"]), *settings.extra_patterns]
        self.patterns = Patterns(accepted, settings.pattern_boosts)
        self._common: tuple[dict[str, float], CommonWords] | None = None

    def units(self, tokens: Tokens, learned: LearnedWords = NO_WORDS) -> Units:
        return make_units(tokens, self.grammar, self._stop_words(tokens, learned), self.settings.group_by)

    def spans(self, units: Units) -> Spans:
        spans = find_spans(units, self.settings, self.patterns, self._synonym_keys)
        return join_acronyms(units, spans, self.patterns) if self.settings.join_acronyms else spans

    def candidates(self, tokens: Tokens, learned: LearnedWords = NO_WORDS) -> tuple[Candidates, Spans]:
        """The candidates, and the spans from which they were chosen."""
        units = self.units(tokens, learned)
        spans = self.spans(units)
        return find_candidates(units, spans, self.settings, self._excluded_keys, self.common_words(learned)), spans

    def _stop_words(self, tokens: Tokens, learned: LearnedWords) -> StopWords:
        def among(name: str, words: Any) -> Array | None:
            return self.grammar.among(tokens.lexicon, name, words)[tokens.forms] if words else None

        amend = StopWords(among("added", learned.added), among("kept", learned.kept))
        if self.network:
            found = among("function words", learned.function_words)
            if found is None:
                found = find_function_words(tokens, self.network)
            amend.always = found if amend.always is None else found | amend.always
        return amend

    def common_words(self, learned: LearnedWords) -> CommonWords | None:
        shares = learned.shares
        if not shares:
            return None
        if self._common is None or self._common[0] is not shares:
            hashes = self.grammar.keys_of(list(shares), self.settings.group_by != "form")["hash"]
            keys, inflections = np.unique(hashes, return_inverse=True)
            self._common = shares, CommonWords(keys, np.bincount(inflections, list(shares.values())))
        return self._common[1]

    def _keys(self, phrases: list[str], pipes: list[str]) -> Array:
        tokens = read_batch(self.nlp, phrases, layout=True, lemmas=self.settings.group_by == "lemma", pipes=pipes)
        units = make_units(tokens, self.grammar, StopWords(), self.settings.group_by)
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
