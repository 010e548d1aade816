"""Each word's part of speech: from the Doc, from the built-in tagger, or else from the language's word classes."""

import numpy as np

from ...languages.tagger import Tagger
from ...words.arrays import Array, owners
from ...words.tokens import TAG, Tokens

SURE = 255  # probabilities are counted in 255ths
PLAUSIBLE_TAG = 0.15 * SURE  # a tag this likely may still be the right one
NEGATOR = len(TAG)  # the tag that patterns call NEG


def tag_table(*tags: str) -> Array:
    """For each tag's index, whether it is one of these."""
    table = np.zeros(NEGATOR + 1, bool)
    table[[TAG[tag] for tag in tags]] = True
    return table


NOUNS = tag_table("NOUN", "PROPN")
CLOSED_TAGS = tag_table("ADP", "AUX", "CCONJ", "SCONJ", "DET", "PRON", "PART")
# A compound takes its tag from its last part: "wood-fired" is an adjective, "COVID-19" and "trade-off" are nouns.
_COMPOUND_TAG = np.where(tag_table("VERB", "ADJ", "ADV"), TAG["ADJ"], TAG["NOUN"]).astype(np.uint8)
_COMPOUND_TAG[TAG["PROPN"]] = TAG["PROPN"]
_CERTAIN = np.eye(len(TAG), dtype=np.uint8) * SURE
_TIE_BREAKERS = np.arange(len(TAG), dtype=np.uint16)[:, None]


def tag_probabilities(tokens: Tokens, tagger: Tagger | None, opens: Array, is_compound: Array) -> Array:
    """A row for each tag and a column for each word. Where nothing is known, the tag "" is sure."""
    annotation = tokens.annotation
    if tagger and not (annotation and annotation.tagged.all()):
        probabilities = tagger.probabilities(tokens.lexicon, tokens.forms, opens)
    else:
        probabilities = _CERTAIN[:1].repeat(len(opens), axis=0)
    if annotation and annotation.tagged.any():
        was_cut = is_compound & (annotation.tags != annotation.last_tags)
        own = np.where(was_cut, _COMPOUND_TAG.take(annotation.last_tags), annotation.tags)
        is_tagged = annotation.tagged[owners(tokens.offsets)]
        probabilities[is_tagged] = _CERTAIN.take(own[is_tagged], axis=0)
    return np.ascontiguousarray(probabilities.T)


def noun_probabilities(probabilities: Array) -> Array:
    """Foreign words count, since they are mostly names."""
    return probabilities[TAG["NOUN"]].astype(np.int16) + probabilities[TAG["PROPN"]] + probabilities[TAG["X"]]


def likeliest(probabilities: Array) -> Array:
    """As `argmax` down the columns, which is several times slower."""
    ranked = probabilities.astype(np.uint16)
    ranked <<= 8
    ranked |= _TIE_BREAKERS
    return np.maximum.reduce(ranked).astype(np.uint8)
