"""How well keyphrases match those that people chose, scored as in SemEval-2010 task 5."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from spacy.training import Example

from .doc_records import SPANS_KEY, get_keyphrases, keyphrases_under

CUTS = (5, 10, 15)
_WORD = re.compile(r"[^\W_]+")
_SNOWBALL = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nb": "norwegian",
    "nl": "dutch",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
}


@cache
def _word_stemmer(lang: str) -> Callable[[str], str]:
    # NLTK's, not the faster ones that group phrases: published answers and scores rest on these exact stems.
    from nltk.stem import PorterStemmer, SnowballStemmer

    if lang == "en":
        return lru_cache(1 << 17)(PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem)
    return lru_cache(1 << 17)(SnowballStemmer(_SNOWBALL[lang]).stem) if lang in _SNOWBALL else str


def stem(phrase: str, lang: str) -> str:
    stem_word = _word_stemmer(lang)
    return " ".join(_WORD.sub(lambda word: stem_word(word[0]), phrase.lower()).split())


def answer_numbers(gold: list[list[str]], lang: str, stemmed: bool) -> dict[str, int]:
    """For each accepted form, stemmed, the number of its keyphrase."""
    return {form if stemmed else stem(form, lang): number for number, forms in enumerate(gold) for form in forms}


def score_keyphrases(
    predicted: Iterable[list[str]], gold: Iterable[list[list[str]]], lang: str, stemmed: bool = False
) -> dict[int, tuple[float, float, float]]:
    """Micro-averaged (precision, recall, F1) in percent at 5, 10 and 15. A gold phrase is a list of accepted forms.

    Precision is over k slots a document, so a repeated or missing phrase wastes its slot.
    """
    hits, n_answers, n_documents = dict.fromkeys(CUTS, 0), 0, 0
    for phrases, answers in zip(predicted, gold, strict=True):
        numbers = answer_numbers(answers, lang, stemmed)
        matches = [numbers.get(stem(phrase, lang)) for phrase in phrases[: CUTS[-1]]]
        n_documents += 1
        n_answers += len(set(numbers.values()))
        for cut in CUTS:
            hits[cut] += len({number for number in matches[:cut] if number is not None})
    if not n_answers:
        raise ValueError("There is nothing to score against: no document has keyphrases of its own.")
    return {
        cut: (100 * found / (cut * n_documents), 100 * found / n_answers, 200 * found / (cut * n_documents + n_answers))
        for cut, found in hits.items()
    }


def score_examples(examples: Iterable[Example], spans_key: str = SPANS_KEY, **settings: Any) -> dict[str, float | None]:
    """For `nlp.evaluate`, from 0 to 1. The answers are the reference's `_.keyphrases`, or else its spans.

    A component with a `spans_key` of its own has that in the names of its scores, and prefers answers under it.
    """
    predicted, gold, lang = [], [], ""
    for example in examples:
        reference, lang = example.reference, example.reference.lang_
        own = keyphrases_under(reference, spans_key) or reference.spans.get(spans_key)
        if answers := own or get_keyphrases(reference) or reference.spans.get(SPANS_KEY):
            predicted.append([phrase.text for phrase in keyphrases_under(example.predicted, spans_key)])
            gold.append([[answer.text] for answer in answers])
    scores = score_keyphrases(predicted, gold, lang) if gold else {}
    prefix = "keyphrases" if spans_key == SPANS_KEY else f"keyphrases_{spans_key}"
    return {
        f"{prefix}_{name}@{cut}": scores[cut][place] / 100 if scores else None
        for cut in CUTS
        for place, name in enumerate("prf")
    }
