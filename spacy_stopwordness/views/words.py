"""Why each word is a stop word, or is not."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

import numpy as np
import regex

from ..algorithms.stopwords.cutoffs import tangent_point
from ..words.arrays import Array, run_offsets
from ..words.lexicon import is_word, normalize

BEYOND = 40  # words shown after the cut
NO_LETTER = "It has no letter, so it is not counted as a word, and is never learned as a stop word."
SEVERAL = "It is read as several words, and each is scored alone:"
_MOST_PARTS = 8


@dataclass(eq=False)
class Curve:
    """The distinct scores in falling order, each with its first word. The first `cut` of them are above the cut."""

    scores: Array
    words: list[str]
    cut: int
    slope: float | None  # of the tangent at `cut`, in scores per step; None if something else made the cut

    @classmethod
    def of(cls, stops: Any) -> "Curve":
        counts, ranking, learned = stops.counts, stops.ranking, stops.learned_words
        scores = np.array([score for _, score in ranking])
        firsts = run_offsets(scores)[:-1]
        distinct = scores[firsts]
        cut = int((distinct >= dict(ranking)[learned[-1]]).sum()) if learned else 0
        slope, touch = stops.settings["slope"], tangent_point(distinct, stops.settings["slope"])
        repeated = (word for word, _ in ranking[: firsts[touch]] if _count(counts, "frequency", word) > 1)
        words = [ranking[first][0] for first in firsts.tolist()]
        if touch and stops.settings["cutoff"] in (None, "slope") and list(repeated) == learned:
            return cls(distinct, words, touch, slope * float(distinct[0] - min(distinct[-1], 0)) / len(distinct))
        return cls(distinct, words, cut, None)


class Reasons:
    """For any word, its figures and what decided."""

    def __init__(self, stops: Any) -> None:
        self._stops = stops
        self._scores = dict(stops.ranking)
        self._ranks: dict[float, int] = {}  # equal scores share one
        for rank, score in enumerate(self._scores.values(), 1):
            self._ranks.setdefault(score, rank)
        self._learned = set(stops.learned_words)
        self._lowest = min((self._scores[word] for word in self._learned), default=None)

    def beyond(self) -> list[str]:
        """The most stop-like words that are not on the list."""
        return list(islice((word for word in self._scores if word not in self._stops.stop_words), BEYOND))

    def why(self, word: str) -> str:
        """Of one token."""
        counts, word = self._stops.counts, normalize(word, self._stops.nlp.lang)
        if word not in self._scores:
            is_counted = is_word(word) and len(tokens_of(self._stops.nlp, word)) == 1
            return "It does not occur in these texts. " * is_counted + self._verdict(word, 0)
        count, score = _count(counts, "frequency", word), self._scores[word]
        documents = _count(counts, "documents", word) if "documents" in counts.collected else None
        spread = f", in {documents:,} of {plural(counts.n_documents, 'document')}" if documents else ""
        return (
            f"In this one form it occurs {plural(count, 'time')}{spread}, inside hyphenated words too. "
            f"It scores {_number(score)}, which is rank {self._ranks[score]:,}. {self._verdict(word, count)}"
        )

    def explain(self, typed: str, texts: Sequence[str]) -> list[tuple[str, str]]:
        """Of whatever a user types: a line for it, and one for each of its words if it has several."""
        parts, word = tokens_of(self._stops.nlp, typed), normalize(typed, self._stops.nlp.lang)
        if is_word(typed) and (len(parts) == 1 or word in self._scores):
            return [(typed, self.why(typed))]
        chosen = [self.why(typed)] * (word in self._stops.added_words | self._stops.kept_words)
        lines = [(typed, " ".join([_occurrences(typed, texts), *chosen, SEVERAL if is_word(typed) else NO_LETTER]))]
        return lines + [(part, self.why(part)) for part in parts[:_MOST_PARTS] if is_word(part)]

    def by_reason(self, limit: int) -> list[tuple[str, list[str]]]:
        """The stop words, and others up to `limit`, commonest first. Most share their reason with many more."""
        counts, listed = self._stops.counts, self._stops.ranked_stop_words
        commonest = (counts.words[row] for row in np.argsort(-counts["frequency"], kind="stable")[:limit].tolist())
        words = defaultdict(list)
        for word in dict.fromkeys(chain(listed[:limit], self.beyond(), sorted(self._stops.kept_words), commonest)):
            words[self.why(word)].append(word)
        return list(words.items())

    def contractions(self) -> list[tuple[str, list[str]]]:
        """Forms such as "don't", which the tokenizer splits by a rule of their own, into words of these texts."""
        nlp = self._stops.nlp
        forms = sorted({normalize(form, nlp.lang) for form in getattr(nlp.tokenizer, "rules", None) or ()})
        split = ((form, tokens_of(nlp, form)) for form in forms)
        return [(form, parts) for form, parts in split if len(parts) > 1 and all(p in self._scores for p in parts)]

    def _verdict(self, word: str, count: int) -> str:
        if word in self._stops.kept_words:
            return "You chose to keep it."
        if word in self._stops.added_words:
            return "You added it to the list."
        if word in self._learned:
            return f"That is above the cut: the last word learned scores {_number(self._lowest or 0)}."
        if word in self._stops.stop_words:
            return "It is on the language's own list."
        if not count:
            return "So it is not on the list."
        if count == 1:
            return "A word that occurs once is never a stop word."
        if self._lowest is None:
            return "No word is above the cut."
        return f"That is beyond the cut: the last word learned scores {_number(self._lowest)}."


def describe_list(stops: Any) -> str:
    summary = stops.summary()
    return (
        f"The list has {plural(summary['size'], 'stop word')}, and covers {summary['coverage']:.0%} of the "
        f"{plural(summary['tokens'], 'word')} in {plural(summary['documents'], 'document')}."
    )


def describe_curve(stops: Any, curve: Curve) -> str:
    measure = stops.settings["measure"]
    if measure == "tdf":
        score = "A word's score is its occurrences times the documents that have it."
    else:
        score = f"Words are scored by {f'the measure {measure}' if isinstance(measure, str) else 'a custom measure'}."
    if curve.slope is None:
        return f"{score} Those left of the cut are stop words."
    return f"{score} The list ends where a line of slope {stops.settings['slope']:g} touches the curve."


def tokens_of(nlp: Any, text: str) -> list[str]:
    return [token.text for token in nlp.tokenizer(text) if not token.is_space]


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _occurrences(typed: str, texts: Sequence[str]) -> str:
    """Counts it as whole words, by Unicode's rules. Letter case, line breaks and kinds of apostrophe do not matter."""
    pattern = r"\s+".join(map(regex.escape, normalize(typed).split())).replace("'", "['’]")
    find = regex.compile(rf"(?w)\b{pattern}\b", regex.IGNORECASE).findall
    counts = [count for text in texts if (count := len(find(unicodedata.normalize("NFC", text))))]
    if not counts:
        return "It does not occur in these texts."
    return f"It occurs {plural(sum(counts), 'time')} in {len(counts):,} of {plural(len(texts), 'document')}."


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def _count(counts: Any, statistic: str, word: str) -> int:
    return int(counts[statistic][counts.rows_of([word])].sum())
