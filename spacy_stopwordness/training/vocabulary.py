"""Guesses the tags of a language's common words, most of which a small treebank lacks.

A word's relatives say more than its spelling does: "walked" and "walking" show that "walk" is a verb.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from os.path import commonprefix

import numpy as np
import wordfreq
from simplemma.strategies import DictionaryLookupStrategy
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from ..words.arrays import Array

_KNOWN = 100_000  # words that may be relatives
_GUESSED = 40_000
_LEARNED_FROM = 15_000
_AFFIXES = 40
OPEN_TAGS = ("ADJ", "ADV", "NOUN", "PROPN", "VERB")
_FREQUENCY_CODES = {"hr": "sh"}
_LEMMA_CODES = {"hr": "hbs"}


@dataclass
class Vocabulary:
    """Common words in lower case, commonest first, with what is known of each."""

    lang: str
    frequencies: dict[str, float]
    lemmas: dict[str, str]

    def __post_init__(self) -> None:
        self._families = defaultdict(list)
        for word, lemma in self.lemmas.items():
            self._families[lemma].append(word)
        known = self.frequencies
        cuts = [(word, n) for word in list(known)[:20_000] for n in (1, 2, 3) if len(word) >= n + 3]
        self._suffixes = dict(Counter(word[-n:] for word, n in cuts if word[:-n] in known).most_common(_AFFIXES))
        self._prefixes = dict(Counter(word[:n] for word, n in cuts if word[n:] in known).most_common(_AFFIXES // 2))

    def clues(self, word: str) -> Iterator[str]:
        known = self.frequencies
        frequency = known.get(word, 1e-7)

        def share(relative: str) -> int:
            return (known[relative] > frequency / 30) + (known[relative] > frequency / 3)

        yield from (f"last {word[-n:]}" for n in range(1, 6))
        yield from (f"first {word[:n]}" for n in range(1, 4))
        yield f"length {min(len(word), 10)}"
        for suffix in self._suffixes:
            if word + suffix in known:
                yield f"takes -{suffix} {share(word + suffix)}"
                yield f"takes -{suffix}"
        for prefix in self._prefixes:
            if prefix + word in known:
                yield f"takes {prefix}- {share(prefix + word)}"
                yield f"takes {prefix}-"
        for n in (1, 2, 3):
            if word[:-n] in known:
                yield f"drops -{word[-n:]} {share(word[:-n])}"
            if word[n:] in known:
                yield f"drops {word[:n]}- {share(word[n:])}"
        if self.lang == "zh":
            import rjieba

            # The segmenter's dictionary has tags of its own. Three copies of a clue let it weigh more.
            tags = [tag for _, tag in rjieba.tag(word)]
            yield from (f"dictionary {copy} {tags}" for copy in range(3))
        if lemma := self.lemmas.get(word):
            yield f"lemma {lemma}"
            yield f"lemma shape {lemma.islower()} {lemma == word}"
            yield from (f"lemma last {lemma[-n:]}" for n in range(1, 5))
            yield f"change {_change(lemma.lower(), word)}"
            for relative in self._families[lemma][:12]:
                yield f"family {_change(lemma.lower(), relative)}"
        else:
            yield "no lemma"

    def guess(self, counts: dict[str, Array]) -> tuple[list[str], Array]:
        """Common words, and the share of each one's uses that has each of OPEN_TAGS.

        `counts` says how often a treebank's words have each of OPEN_TAGS, and last, any other tag.
        """
        examples = sorted(counts, key=lambda word: -counts[word].sum())[:_LEARNED_FROM]
        table = np.array([counts[word] for word in examples])
        rows, tags = table.nonzero()
        vectorizer = CountVectorizer(analyzer=self.clues, binary=True, dtype=np.float32)
        model = LogisticRegression(C=0.7, max_iter=200, tol=1e-3)
        model.fit(vectorizer.fit_transform(examples)[rows], tags, table[rows, tags] / table.sum(axis=1)[rows])

        words = list(self.frequencies)[:_GUESSED]
        shares = np.zeros((len(words), table.shape[1]))
        shares[:, model.classes_] = model.predict_proba(vectorizer.transform(words)) ** 2  # most words have one tag
        shares /= shares.sum(axis=1, keepdims=True)
        # The guess counts as one more occurrence.
        shares += [counts.get(word, np.zeros(table.shape[1])) for word in words]
        return words, (shares / shares.sum(axis=1, keepdims=True))[:, :-1]


def _change(lemma: str, word: str) -> str:
    shared = len(commonprefix([lemma, word]))  # noqa: RUF071  (these are no paths)
    return f"{lemma[shared:][-3:]} {word[shared:][-4:]}"


@lru_cache(maxsize=1)
def vocabulary_of(lang: str) -> Vocabulary | None:
    """None for a language that wordfreq lacks."""
    if _FREQUENCY_CODES.get(lang, lang) not in wordfreq.available_languages():
        return None
    table = wordfreq.get_frequency_dict(_FREQUENCY_CODES.get(lang, lang))
    words = [word for word in islice(table, _KNOWN) if word[0].isalpha() and not any(map(str.isdigit, word))]
    lookup, code = DictionaryLookupStrategy(), _LEMMA_CODES.get(lang, lang)
    lemmas = {}
    with suppress(ValueError):  # simplemma lacks the language
        lemmas = {word: lemma for word in words if (lemma := lookup.get_lemma(word, code))}
    return Vocabulary(lang, {word: table[word] for word in words}, lemmas)
