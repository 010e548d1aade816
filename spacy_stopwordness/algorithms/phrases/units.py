"""The units that phrases are made of: a batch's whole words and signs, with their tags and their place in the text."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...languages import shapes as s
from ...languages.rules import LanguageRules
from ...languages.shapes import KIND
from ...words.arrays import Array, owners, shifted
from ...words.tokens import TAG, Layout, Tokens
from .keys import SpanKeys, family_hashes, key_hashes
from .lines import separate_lines
from .tagging import CLOSED_TAGS, NEGATOR, NOUNS, SURE, likeliest, tag_probabilities, tag_table

PLAUSIBLE = 0.15 * SURE  # a tag this likely may still be the right one
_CONFIDENT = 0.7 * SURE
_NO_CONTENT_TAGS = CLOSED_TAGS | tag_table("NUM", "INTJ")
_BEFORE_A_NOUN_GROUP = tag_table("DET", "ADJ", "ADP", "NUM", "CCONJ")
_KIND_OF_TAG = np.full(NEGATOR + 1, KIND["stop_word"], np.uint8)
for _tag, _kind in {"DET": "article", "ADP": "preposition", "AUX": "auxiliary", "NUM": "number"}.items():
    _KIND_OF_TAG[TAG[_tag]] = KIND[_kind]
_KIND_OF_TAG[[TAG["CCONJ"], TAG["SCONJ"]]] = KIND["conjunction"]
_KIND_OF_CONTENT = np.where(tag_table("VERB", "ADV"), KIND["verb"], KIND["content"]).astype(np.uint8)


@dataclass
class StopMasks:
    """Masks over a batch's words that amend what tags and word classes say. None means no word."""

    function_words: Array | None = None
    always: Array | None = None
    never: Array | None = None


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
        """Foreign words count, since they are mostly names."""
        return _noun_probabilities(self.probabilities)

    @cached_property
    def lenient_tags(self) -> Array:
        """The tags, with a noun or else an adjective wherever one is plausible."""
        doubtful = self.content & ~NOUNS.take(self.tags)
        tags = self.tags.copy()
        opens_group = self.follows(_BEFORE_A_NOUN_GROUP.take(tags))
        is_modifier = self.follows(tags == TAG["DET"]) | self.has(s.PARTICIPLE) & (opens_group | self.starts_sentence)
        is_modifier |= self.has(s.OPENER) & opens_group  # "with back pain"
        is_gerund = self.has(s.GERUND) & (opens_group | self.starts_sentence | self.follows(NOUNS.take(tags)))
        tags[doubtful & (is_modifier | (self.probabilities[TAG["ADJ"]] >= PLAUSIBLE))] = TAG["ADJ"]
        tags[doubtful & (is_gerund | (self.noun_probabilities >= PLAUSIBLE))] = TAG["NOUN"]
        return tags

    @cached_property
    def key_forms(self) -> Array:
        annotation = self.tokens.annotation
        return annotation.lemmas if annotation and self.group_by == "lemma" else self.tokens.forms

    @cached_property
    def keys(self) -> SpanKeys:
        """`keys(starts, ends)` is the same for the inflections and spellings of a phrase."""
        return SpanKeys(key_hashes(self.language, self.tokens.lexicon, self.group_by != "form").take(self.key_forms))

    @cached_property
    def families(self) -> SpanKeys:
        """`families(starts, ends)` is the same for phrases of related words too: "informal" and "information"."""
        return SpanKeys(family_hashes(self.language, self.tokens.lexicon, self.group_by != "form").take(self.key_forms))


def make_units(tokens: Tokens, language: LanguageRules, stop_masks: StopMasks, group_by: str) -> Units:
    layout = tokens.layout
    assert layout is not None
    shapes = language.shapes(tokens.lexicon).take(tokens.forms)
    flags, kinds = shapes["flags"].copy(), shapes["kind"].copy()
    opens = _opens_paragraph_or_item(tokens, layout, flags, kinds)
    is_capital = (flags & s.CAPITAL).astype(bool)
    # After "U.S.", a capital may start a sentence, so it is tagged as if it did.
    after_dot = shifted(flags & s.ENDS_IN_DOT, 1, 0).astype(bool) & is_capital
    probabilities = tag_probabilities(tokens, language.tagger, opens | after_dot, (flags & s.COMPOUND).astype(bool))
    tags = likeliest(probabilities)

    _settle_stop_words(flags, kinds, tags, probabilities, opens, stop_masks)
    _settle_tags(flags, kinds, tags, shapes["tag"], probabilities)
    if after_dot.any():
        is_name = (probabilities[TAG["PROPN"]] >= PLAUSIBLE) | shifted(is_capital & ~opens, -1, False)
        opens |= after_dot & ~is_name
    if tokens.annotation:
        opens |= tokens.annotation.sentence_starts
    hashtags = (flags & s.HASHTAG).astype(bool)
    if hashtags.any():  # each is a phrase by itself
        opens |= hashtags | shifted(hashtags, 1, False)
        tags[hashtags] = TAG["NOUN"]
    return Units(tokens, layout, language, group_by, flags, kinds, shapes["ending"], probabilities, tags, opens)


def _noun_probabilities(probabilities: Array) -> Array:
    return probabilities[TAG["NOUN"]].astype(np.int16) + probabilities[TAG["PROPN"]] + probabilities[TAG["X"]]


def _opens_paragraph_or_item(tokens: Tokens, layout: Layout, flags: Array, kinds: Array) -> Array:
    opens = layout.line_breaks > 1
    opens[tokens.offsets[tokens.offsets < len(opens)]] = True
    new_line = layout.line_breaks == 1
    if not new_line.any():
        return opens
    ends = layout.starts + tokens.lexicon.lengths.take(tokens.forms)
    return separate_lines(flags, kinds, layout.starts, ends, new_line, opens)


def _settle_stop_words(
    flags: Array, kinds: Array, tags: Array, probabilities: Array, opens: Array, masks: StopMasks
) -> None:
    """The language's word classes say which words are at no phrase's edge, and the tags add to them."""
    is_word, listed = (flags & s.WORD).astype(bool), (flags & s.STOP).astype(bool)
    nouns = _noun_probabilities(probabilities)
    by_tag = _NO_CONTENT_TAGS.take(tags) & (nouns < 2 * PLAUSIBLE) & ~(flags & (s.HASHTAG | s.DIGIT)).astype(bool)
    by_list = (flags & s.LISTED).astype(bool) & (tags == TAG[""])  # where there are no tags, the stop list serves
    is_noun = (flags & s.MAY_BE_NOUN).astype(bool) & (nouns >= _CONFIDENT)  # "trash can"
    before_dot = shifted((kinds == KIND["full_stop"]) & ~opens, -1, False) | (flags & s.ENDS_IN_DOT).astype(bool)
    stop = is_word & (listed & ~is_noun | by_tag | by_list | (flags & s.STOP_BEFORE_DOT).astype(bool) & before_dot)
    if masks.function_words is not None:  # learned from a corpus, where "can" and "IT" were mostly function words
        stop |= masks.function_words & ~(listed & is_noun)
    if masks.always is not None:
        stop |= masks.always

    # "WHO" among ordinary words is a name, not a pronoun.
    upper = (flags & s.UPPER).astype(bool)
    names = stop & upper & ((flags & s.MAY_BE_NAME).astype(bool) | ~listed & ~(flags & s.LISTED).astype(bool) & by_tag)
    if names.any():
        names &= ~(shifted(upper, 1, False) & ~opens | shifted(upper & ~opens, -1, False))
        stop &= ~names
        _overrule(names, "PROPN", tags, probabilities)
        # Taggers read it as the pronoun too, and so take the next word of "the WHO report" for a verb.
        after_article = names & ~opens & (shifted(tags, 1, 0) == TAG["DET"])
        _overrule(shifted(after_article, 1, False) & ~opens & (tags == TAG["VERB"]), "NOUN", tags, probabilities)
    if masks.never is not None:
        _overrule(masks.never & stop, "NOUN", tags, probabilities)
        stop &= ~masks.never
        flags[masks.never] &= ~(s.NOT_ALONE | s.TIME | s.VAGUE)
    flags[listed & ~stop] &= ~(s.STOP | s.OPENER)
    flags[stop] |= s.STOP
    kinds[stop & ~listed & (kinds >= KIND["verb"])] = KIND["edge"]  # settled by its tag next


def _overrule(chosen: Array, tag: str, tags: Array, probabilities: Array) -> None:
    tags[chosen] = TAG[tag]
    probabilities[1:, chosen] = 0
    probabilities[TAG[tag], chosen & (probabilities[0] == 0)] = SURE


def _settle_tags(flags: Array, kinds: Array, tags: Array, class_tags: Array, probabilities: Array) -> None:
    """Signs and listed stop words take their class's tag, unless they have a closed one. So do untagged words."""
    is_word, stop = (flags & s.WORD).astype(bool), (flags & s.STOP).astype(bool)
    unlisted = kinds == KIND["edge"]
    kinds[unlisted] = _KIND_OF_TAG.take(tags[unlisted])
    by_class = ~is_word | (tags == TAG[""]) | stop & ~unlisted & ~CLOSED_TAGS.take(tags)
    is_link = kinds == KIND["of"]
    np.copyto(tags, class_tags, where=by_class | is_link)
    tags[unlisted & by_class] = TAG["ADP"]  # with no tags, any stop word may be a link
    content = is_word & ~stop
    np.copyto(kinds, _KIND_OF_CONTENT.take(tags), where=content)
    tags[stop & (flags & s.NEGATION).astype(bool)] = NEGATOR
