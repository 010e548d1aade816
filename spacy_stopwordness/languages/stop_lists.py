"""Which words are function words when there is no context to go by, from spaCy's stop lists and the taggers."""

import runpy
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress
from pathlib import Path

import numpy as np
import spacy.lang
from spacy.util import get_lang_class

from ..words.arrays import Array
from ..words.lexicon import Lexicon, normalize
from ..words.word_classes import CERTAIN, classes_of
from .files import shipped
from .tagger import Tagger, builtin_tagger

_UNKNOWN = "\ue000"  # a neighbour that tells the tagger nothing
# A language is in a corpus if this many of its stop words, which no other explains, make up this share of the text.
_MIN_WORDS, _MIN_SHARE = 3, 0.03


@cache
def stop_list(lang: str) -> frozenset[str]:
    """spaCy's list. It holds content words too, such as "top" and "amount"."""
    return frozenset(normalize(word, lang) for word in get_lang_class(lang or "xx").Defaults.stop_words)


@cache
def general_words(lang: str) -> frozenset[str]:
    """Words that seldom name a subject: our own list, and the verbs and function words of spaCy's."""
    listed, tagger = list(stop_list(lang)), builtin_tagger(lang)
    if tagger:
        classes = classes_out_of_context(listed, tagger)
        listed = list(compress(listed, classes["verb"] + classes["function"] >= 0.5))
    return frozenset([*listed, *shipped("general_words.yml").get(lang, "").split()])


@cache
def language_function_words(lang: str) -> frozenset[str]:
    return function_words_among(stop_list(lang), lang)


def function_words_among(words: Iterable[str], lang: str) -> frozenset[str]:
    """Those that the tagger takes for function words, more readily if they are on the list. Without one, the listed."""
    words, tagger = list(words), builtin_tagger(lang)
    if not tagger:
        return stop_list(lang).intersection(words)
    classes = classes_out_of_context(words, tagger)
    listed = np.array([word in stop_list(lang) for word in words], bool)
    plausible = (classes["function"] >= 0.2) | (classes["function"] + classes["adverb"] >= 0.75)
    return frozenset(compress(words, (classes["function"] >= 0.7) | (listed & plausible)))


def classes_out_of_context(words: Sequence[str], tagger: Tagger) -> dict[str, Array]:
    """For each word, its probability of being in each class of tags."""
    lexicon = Lexicon(tagger.lang)
    forms = np.full((len(words) + 1, 3), lexicon.form_ids[_UNKNOWN], np.int32)
    forms[:-1, 2] = lexicon.form_ids.numbers(words)
    probabilities = tagger.probabilities(lexicon, forms.ravel(), np.arange(forms.size) == 0)[2:-1:3]
    return {name: values / CERTAIN for name, values in classes_of(probabilities).items()}


def other_languages(shares: Mapping[str, float], lang: str) -> list[str]:
    """The languages of a corpus besides `lang`, the largest first. `shares` has its commonest words' shares of it."""
    # A single Latin letter is as often an initial or a variable.
    unexplained = {word for word in shares if len(word) > 1 or not word.isascii()} - stop_list(lang)
    found: list[str] = []
    while True:
        hits = {other: unexplained & listed for other, listed in _all_stop_lists().items()}
        covered = {other: sum(map(shares.__getitem__, sorted(words))) for other, words in hits.items()}
        best = max((other for other in hits if len(hits[other]) >= _MIN_WORDS), key=covered.__getitem__, default=None)
        if best is None or covered[best] < _MIN_SHARE:
            return found
        found.append(best)
        unexplained -= hits[best]


@cache
def _all_stop_lists() -> dict[str, set[str]]:
    """Importing every language would take seconds, so each list's file is run by itself."""
    files = sorted(Path(spacy.lang.__file__).parent.glob("*/stop_words.py"))
    return {file.parent.name: set(runpy.run_path(str(file)).get("STOP_WORDS", ())) for file in files}
