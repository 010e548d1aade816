"""Finds the spans that would say the opposite of their text: "good quality" in "not good quality"."""

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array, offsets_of
from ...words.tokens import TAG
from .tagging import NOUNS, SURE, tag_table
from .units import Units

_REACH = 5  # words after a negator: "don't think it is good"
_CONJUNCTIONS = tag_table("CCONJ", "SCONJ")
_PREDICATES = tag_table("ADJ", "VERB", "ADV")


def lacks_its_negator(units: Units, starts: Array, ends: Array) -> Array | None:
    """Whether each span has a negated adjective, verb or adverb, and not the negator. None if nothing is negated."""
    is_negator = units.has(s.NEGATION)
    if not is_negator.any():
        return None
    tags, places = units.tags, np.arange(len(units))
    # "not of good quality" is negated, but neither "not by natural selection" nor "no trace of natural selection".
    is_preposition = (tags == TAG["ADP"]) & ((units.kinds != KIND["of"]) | units.follows(NOUNS.take(tags)))
    ends_scope = units.opens | ~units.has(s.WORD) | _CONJUNCTIONS.take(tags) | is_preposition
    last_negator = np.maximum.accumulate(np.where(is_negator, places, -1))
    last_end = np.maximum.accumulate(places * ends_scope)
    in_scope = (last_negator >= last_end) & (places - last_negator <= _REACH)

    # A negator may follow its verb too: "funktioniert nicht", "hält leider nicht".
    is_adverb_before = units.precedes(is_negator) & ((tags == TAG["ADV"]) | (tags == TAG["PRON"]))
    is_verb_before = (tags == TAG["VERB"]) & units.precedes(is_negator | is_adverb_before)
    is_name = units.flags & (s.CAPITAL | s.UPPER) == s.CAPITAL
    says_something = (_PREDICATES.take(tags) | (units.lenient_tags == TAG["ADJ"])) & units.content
    says_something |= units.follows(is_negator & (units.probabilities[TAG["AUX"]] > SURE // 2))  # "wont load"
    negated = offsets_of(says_something & in_scope & ~(is_name & units.precedes(is_name)) | is_verb_before)
    negators = offsets_of(is_negator)
    return (negated.take(ends) > negated.take(starts)) & (negators.take(ends) == negators.take(starts))
