"""Carries a treebank's tags over to the words that phrases are made of, which are not always the treebank's."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from ..languages.segmenters import segmenter_of
from ..words.segmentation import split_words
from .treebanks import CONTENT_TAGS, Tagged

_NOUNS = ("NOUN", "PROPN")
_LEANING = ("ADP", "CCONJ", "PRON")
_CHINESE_PARTICLES = "的地得之了"
_LONGEST_SKIP = 40


def resegmented(document: Tagged, lang: str) -> tuple[list[str], list[str], list[str]]:
    """The words of the text, with two tags for each. A word that cannot be given one has "".

    The tags differ where a function word is written onto another, as Arabic writes "and" and "for". Such a word is
    partly both, and is a worse end for a phrase than the bare word is.
    """
    starts, ends, tags = _placed(document)
    words, firsts, seconds = [], [], []
    for word, start in _words_of(document.text, lang):
        first, end = bisect_right(ends, start), bisect_left(starts, start + len(word))
        parts = tags[first:end]
        if len(parts) > 1:
            tag = _tag_of_whole(word, parts, "".join(tags[first - 1 : first]), "".join(tags[end : end + 1]), lang)
        elif not parts or (starts[first], ends[first]) == (start, start + len(word)):
            tag = "".join(parts)
        elif not any(map(str.isalnum, word)):
            tag = "PUNCT"
        else:  # a piece of the treebank's word
            tag = parts[0] if starts[first] == start else ""
        words.append(word)
        firsts.append(tag)
        seconds.append(tag if "PUNCT" in parts else next((part for part in parts if part in _LEANING and tag), tag))
    return words, firsts, seconds


def _words_of(text: str, lang: str) -> list[tuple[str, int]]:
    runs, segment = split_words(text, lang), segmenter_of(lang)
    if not segment:
        return runs
    words: list[tuple[str, int]] = []
    for run, start in runs:
        pieces = segment(run)
        words += zip(pieces, accumulate(map(len, pieces), initial=start), strict=False)
    return words


def _placed(document: Tagged) -> tuple[list[int], list[int], list[str]]:
    """Where each word starts and ends in the text, and its tag. Words that the text lacks are left out."""
    starts, ends, tags, end = [], [], [], 0
    for word, tag in zip(document.words, document.tags, strict=True):
        if (start := document.text.find(word, end, end + len(word) + _LONGEST_SKIP)) >= 0:
            end = start + len(word)
            starts.append(start)
            ends.append(end)
            tags.append(tag)
    return starts, ends, tags


def _tag_of_whole(word: str, parts: list[str], before: str, after: str, lang: str) -> str:
    content = [part for part in parts if part in CONTENT_TAGS]
    if "-" in word and content and not {"PRON", "AUX"}.intersection(parts):
        modifies = after in (*_NOUNS, "ADJ")
        if parts[-1] == "ADJ" or (modifies and not (parts[0] in _NOUNS and parts[-1] in _NOUNS)):
            return "ADJ"  # "wood-fired", "15-year"
        if before in ("DET", "ADJ") and parts[-1] not in _NOUNS:
            return "NOUN"  # "a follow-up"
    elif parts[0] == "NUM":
        return "NUM"
    if lang == "zh" and parts[-1] == "PART" and word[-1] not in _CHINESE_PARTICLES:
        return "PROPN" if "PROPN" in parts else "NOUN"  # a suffix such as "-er" or "-ness"
    nouns = [part for part in parts if part in _NOUNS]
    return (nouns[::-1] or content or parts)[0]
