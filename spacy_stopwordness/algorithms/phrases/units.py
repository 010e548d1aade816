"""The units that phrases are made of: a batch's whole words and signs, with their tags and their place in the text."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...languages import shapes as s
from ...languages.rules import LanguageRules
from ...languages.shapes import KIND
from ...words.arrays import Array, owners, shifted
from ...words.tokens import TAG, Layout, Tokens
from .keys import SpanKeys, family_hashes, key_hashes, key_parts
from .tagging import NOUNS, PLAUSIBLE_TAG, SURE, noun_probabilities, tag_table

_BEFORE_A_NOUN_GROUP = tag_table("DET", "ADJ", "ADP", "NUM", "CCONJ")


@dataclass(eq=False)
class Units:
    """Parallel arrays over the words and signs of a batch."""

    tokens: Tokens
    layout: Layout
    language: LanguageRules
    group_by: str
    flags: Array
    kinds: Array
    endings: Array
    probabilities: Array  # a row for each tag
    tags: Array  # the likeliest
    opens: Array  # the unit opens a document, a paragraph, an item or a sentence, so no phrase runs into it
    _masks: dict[int, Array] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.flags)

    @property
    def offsets(self) -> Array:
        """Of the documents."""
        return self.tokens.offsets

    def has(self, flags: int) -> Array:
        """Whether each unit has any of the flags."""
        if flags not in self._masks:
            self._masks[flags] = (self.flags & flags).astype(bool)
        return self._masks[flags]

    def follows(self, marked: Array) -> Array:
        """Whether the unit before each one, in its sentence, is marked."""
        return shifted(marked, 1, False) & self.goes_on

    def precedes(self, marked: Array) -> Array:
        return shifted(marked & self.goes_on, -1, False)

    @cached_property
    def goes_on(self) -> Array:
        return ~self.opens

    @cached_property
    def documents(self) -> Array:
        return owners(self.offsets)

    @cached_property
    def lengths(self) -> Array:
        """Of the documents."""
        return self.offsets[1:] - self.offsets[:-1]

    @cached_property
    def content(self) -> Array:
        return self.flags & (s.WORD | s.STOP) == s.WORD

    @cached_property
    def untagged(self) -> Array:
        return self.probabilities[0].astype(bool)

    @cached_property
    def starts_sentence(self) -> Array:
        return self.opens | (shifted(self.kinds, 1, 0) == KIND["full_stop"])

    @cached_property
    def noun_probabilities(self) -> Array:
        return noun_probabilities(self.probabilities)

    @cached_property
    def modifiers(self) -> Array:
        """Verbs and adverbs that stand where a noun's modifier does: "a distributed system", "with back pain"."""
        tags = self.tags
        opens_group = self.follows(_BEFORE_A_NOUN_GROUP.take(tags))
        modifiers = self.follows(tags == TAG["DET"]) | self.has(s.OPENER) & opens_group
        opens_group |= self.starts_sentence
        modifiers |= self.has(s.PARTICIPLE) & (opens_group | self.follows(tags == TAG["ADV"]))
        modifiers |= self.has(s.GERUND) & (opens_group | self.follows(NOUNS.take(tags)))
        return modifiers & (self.kinds == KIND["verb"])

    @cached_property
    def lenient_tags(self) -> Array:
        """The tags, with a noun or else an adjective wherever one is plausible."""
        doubtful = self.content & ~NOUNS.take(self.tags)
        tags = self.tags.copy()
        tags[self.modifiers | doubtful & (self.probabilities[TAG["ADJ"]] >= PLAUSIBLE_TAG)] = TAG["ADJ"]
        tags[self.modifiers & self.has(s.GERUND) | doubtful & (self.noun_probabilities >= PLAUSIBLE_TAG)] = TAG["NOUN"]
        return tags

    @cached_property
    def cohesion(self) -> Array:
        """For each unit, the chance that it is in one noun phrase with the unit before, in 255ths."""
        nouns = np.where(self.untagged, SURE // 2, self.noun_probabilities) * self.content
        adjectives = np.maximum(self.probabilities[TAG["ADJ"]], self.modifiers * np.uint8(SURE * 2 // 3))
        is_common_adjective = self.has(s.OPENER) & ~self.has(s.CLOSER)  # "good food" is about the food
        nominal = np.minimum(nouns + adjectives * (self.content & ~is_common_adjective), SURE)
        nominal[self.has(s.TIME)] //= 4
        is_link = (self.kinds == KIND["of"]) & self.follows(nouns > SURE // 2) & self.precedes(nominal > SURE // 2)
        nominal[is_link] = SURE
        return np.minimum(nominal, shifted(nominal, 1, 0)) * self.goes_on

    @cached_property
    def may_be_name(self) -> Array:
        is_proper = (self.probabilities[TAG["PROPN"]] >= PLAUSIBLE_TAG) | self.untagged
        return is_proper & (self.flags & (s.CAPITAL | s.STOP | s.TIME | s.TITLE) == s.CAPITAL)

    @cached_property
    def signs_in_names(self) -> Array:
        """Those of "Procter & Gamble", "John F. Kennedy" and "Dr. Smith", but not of "Take vitamin A. Bake it"."""
        is_short = self.has(s.LETTER) & self.has(s.CAPITAL) & self.follows(self.may_be_name) | self.has(s.TITLE)
        is_ampersand = (self.flags == s.COMPOUND) & self.follows(self.may_be_name)
        return (is_ampersand | (self.kinds == KIND["full_stop"]) & self.follows(is_short)) & self.precedes(
            self.may_be_name
        )

    @cached_property
    def in_name(self) -> Array:
        """Whether each unit is in one name with the unit before: "of" and "England" in "Bank of England"."""
        is_name = self.may_be_name
        is_link = (self.kinds == KIND["of"]) & self.has(s.LOWER) & self.follows(is_name) & self.precedes(is_name)
        is_part = is_name | is_link | self.signs_in_names | shifted(self.signs_in_names, -1, False)
        return is_part & self.follows(is_part)

    @cached_property
    def key_forms(self) -> Array:
        annotation = self.tokens.annotation
        return annotation.lemmas if annotation and self.group_by == "lemma" else self.tokens.forms

    def key_parts(self, places: Array) -> Array:
        """What each of these units adds to a readable key."""
        return key_parts(self.language, self.tokens.lexicon, self.group_by != "form").take(self.key_forms.take(places))

    @cached_property
    def keys(self) -> SpanKeys:
        """`keys(starts, ends)` is the same for the inflections and spellings of a phrase."""
        return SpanKeys(key_hashes(self.language, self.tokens.lexicon, self.group_by != "form").take(self.key_forms))

    @cached_property
    def families(self) -> SpanKeys:
        """`families(starts, ends)` is the same for phrases of related words too: "informal" and "information"."""
        return SpanKeys(family_hashes(self.language, self.tokens.lexicon, self.group_by != "form").take(self.key_forms))
