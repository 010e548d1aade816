"""The units that phrases are made of: tokens, with each hyphenated word joined into one."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...words.arrays import Array, owners, shifted
from ...words.tokens import Annotation, Layout, Tokens
from . import forms as f
from .forms import KIND, TAG, Grammar
from .keys import SpanKeys


def tag_table(*tags: str) -> Array:
    """For each tag's index, whether it is one of these."""
    table = np.zeros(len(TAG), bool)
    table[[TAG[tag] for tag in tags]] = True
    return table


NOUNS = tag_table("NOUN", "PROPN")
_CLOSED_TAGS = tag_table("ADP", "AUX", "CCONJ", "SCONJ", "DET", "PRON", "PART", "NUM")
_VERBAL = tag_table("VERB", "ADV")
# A compound takes its tag from its last part: "wood-fired" is an adjective, "COVID-19" and "trade-off" are nouns.
_COMPOUND_TAG = np.where(tag_table("VERB", "ADJ", "ADV"), TAG["ADJ"], TAG["NOUN"]).astype(np.uint8)
_COMPOUND_TAG[TAG["PROPN"]] = TAG["PROPN"]
_FROM_ANY_PART = f.WORD | f.DIGIT | f.UPPER | f.INNER_CAPITAL
_FROM_ALL_PARTS = f.STOP | f.FUNCTION


@dataclass
class StopWords:
    """Masks over a batch's tokens that amend the language's list. None means no token."""

    always: Array | None = None
    never: Array | None = None


@dataclass(eq=False)
class Units:
    """Parallel arrays over the units of a batch whose documents are all tagged, or all untagged."""

    tokens: Tokens
    layout: Layout
    grammar: Grammar
    tagged: bool
    bounds: Array  # unit i is tokens bounds[i]:bounds[i + 1]
    offsets: Array  # of the documents, in units
    documents: Array
    flags: Array
    tags: Array  # guessed from the language file when there is no tagger
    kinds: Array
    opens: Array  # the unit opens a document, a paragraph or a sentence, so no phrase runs into it
    opens_paragraph: Array
    span_keys: SpanKeys
    _masks: dict[int, Array] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.flags)

    def has(self, flags: int) -> Array:
        """Whether each unit has any of the flags."""
        if flags not in self._masks:
            self._masks[flags] = (self.flags & flags).astype(bool)
        return self._masks[flags]

    def follows(self, marked: Array) -> Array:
        """Whether the unit before each one, in its sentence, is marked."""
        return shifted(marked, 1, False) > self.opens

    def precedes(self, marked: Array) -> Array:
        return shifted(marked > self.opens, -1, False)

    @cached_property
    def content(self) -> Array:
        return self.flags & (f.WORD | f.STOP) == f.WORD

    @cached_property
    def starts_sentence(self) -> Array:
        return self.opens | (shifted(self.kinds, 1, 0) == KIND["full_stop"])

    @cached_property
    def lengths(self) -> Array:
        """Of the documents."""
        return self.offsets[1:] - self.offsets[:-1]

    def keys(self, starts: Array, ends: Array) -> Array:
        return self.span_keys.of(self.bounds[starts], self.bounds[ends])


def make_units(tokens: Tokens, grammar: Grammar, stop_words: StopWords, group_by: str) -> Units:
    layout, lexicon = tokens.layout, tokens.lexicon
    assert layout is not None
    annotation = tokens.annotation
    tagged = annotation is not None and bool(annotation.tagged.any())
    shapes = grammar.shapes(lexicon).take(tokens.forms)
    flags = shapes["flags"].copy()
    tags = (annotation.tags if annotation and tagged else shapes["tag"]).copy()

    first_of_document = np.zeros(len(flags) + 1, bool)
    first_of_document[tokens.offsets] = True
    opens_paragraph = first_of_document[:-1] | (layout.line_breaks > 1)
    before = shifted(flags, 1, 0)
    # After an abbreviation, a capital may well start a sentence.
    opens = opens_paragraph | ((before & f.ENDS_IN_DOT > 0) & (flags & f.CAPITAL > 0))
    if annotation:
        opens |= annotation.sentence_starts

    _silence_addresses(tokens, layout, flags, opens_paragraph)
    _settle_stop_words(flags, tags, tagged, grammar, stop_words, opens_paragraph)
    bounds = _unit_bounds(tokens, layout, flags, first_of_document[:-1])
    firsts, lasts = bounds[:-1], bounds[1:] - 1
    unit_flags, unit_tags, kinds = flags[firsts], tags[lasts], shapes["kind"][firsts]
    if len(firsts) < len(flags):
        joined = (lasts > firsts).nonzero()[0]
        unit_flags[joined] = (
            unit_flags[joined] & f.CAPITAL
            | flags[lasts[joined]] & f.PLURAL
            | np.bitwise_or.reduceat(flags, firsts)[joined] & _FROM_ANY_PART
            | np.bitwise_and.reduceat(flags, firsts)[joined] & _FROM_ALL_PARTS
            | f.COMPOUND
        )
        unit_tags[joined] = _COMPOUND_TAG[unit_tags[joined]]

    offsets = bounds.searchsorted(tokens.offsets)
    units = Units(
        *(tokens, layout, grammar, tagged, bounds, offsets, owners(offsets), unit_flags, unit_tags, kinds),
        *(opens[firsts], opens_paragraph[firsts], _span_keys(tokens, annotation, grammar, group_by)),
    )
    _settle_kinds(units)
    return units


def _silence_addresses(tokens: Tokens, layout: Layout, flags: Array, fresh: Array) -> None:
    """Where a tokenizer has cut up an address, as in a Markdown link, none of its pieces is a word."""
    slash = flags & (f.JOINER | f.STOP) == f.JOINER | f.STOP
    marks = (flags & f.IN_ADDRESS > 0) | (slash & shifted(slash, 1, False) & ~fresh)
    if marks.any():
        is_ascii = tokens.lexicon.column("ascii", lambda forms: list(map(str.isascii, forms)), bool)[tokens.forms]
        ends = layout.starts + tokens.lexicon.lengths[tokens.forms]
        inside = is_ascii | marks  # text without spaces goes on after an address
        runs = (fresh | (layout.starts != shifted(ends, 1, 0)) | ~inside | ~shifted(inside, 1, False)).cumsum()
        flags[np.isin(runs, runs[marks], kind="table")] = 0


def _settle_stop_words(
    flags: Array, tags: Array, tagged: bool, grammar: Grammar, amend: StopWords, fresh: Array
) -> None:
    # "WHO" among ordinary words is a name, not a pronoun.
    names = flags & (f.STOP | f.UPPER | f.ANY_CASE) == f.STOP | f.UPPER
    if names.any():
        upper = flags & f.UPPER > 0
        shouted = (shifted(upper, 1, False) & ~fresh) | shifted(upper & ~fresh, -1, False)
        names &= ~shouted
        flags[names] &= ~(f.STOP | f.FUNCTION | f.BEFORE_VERB | f.OPENER)
        tags[names] = TAG["PROPN"]
        # Taggers read it as the pronoun too, and so take the next word of "the WHO report" for a verb.
        after_article = names & ~fresh & (shifted(tags, 1, 0) == TAG["DET"])
        tags[shifted(after_article, 1, False) & ~fresh & (tags == TAG["VERB"]) & tagged] = TAG["NOUN"]
    if tagged:
        # Stop lists hold nouns such as "part" and "name". Tagged as nouns, they can be part of a phrase.
        doubtful = (flags & f.STOP > 0) & (flags & (f.FUNCTION | f.DOUBTFUL) != f.FUNCTION) & NOUNS[tags]
        flags[doubtful] = flags[doubtful] & ~(f.STOP | f.FUNCTION) | f.NOT_ALONE
        if not grammar.has_word_classes:
            flags[_CLOSED_TAGS[tags] & (flags & f.WORD > 0)] |= f.STOP | f.FUNCTION
    if amend.always is not None:
        flags[amend.always] |= f.STOP
    if amend.never is not None:
        flags[amend.never] &= ~(f.STOP | f.FUNCTION | f.NOT_ALONE)


def _unit_bounds(tokens: Tokens, layout: Layout, flags: Array, first_of_document: Array) -> Array:
    is_bound = np.ones(len(flags) + 1, bool)
    joiners = (flags[1:-1] & f.JOINER).nonzero()[0] + 1
    if len(joiners):
        left, right = joiners - 1, joiners + 1
        touching = layout.starts[left] + tokens.lexicon.lengths[tokens.forms[left]] + 1 == layout.starts[right]
        solid = (flags[left] & (f.WORD | f.NUMBER) > 0) & (flags[right] & (f.WORD | f.NUMBER) > 0)
        joiners = joiners[touching & solid & ~first_of_document[joiners] & ~first_of_document[right]]
        is_bound[joiners] = is_bound[joiners + 1] = False
    return is_bound.nonzero()[0]


def _span_keys(tokens: Tokens, annotation: Annotation | None, grammar: Grammar, group_by: str) -> SpanKeys:
    # Lemmas are stemmed too: that joins spellings, and covers for a lemmatizer's slips or its absence.
    ids = annotation.lemmas if annotation and group_by == "lemma" else tokens.forms
    keys = grammar.keys(tokens.lexicon, group_by != "form").take(ids)
    return SpanKeys(keys["hash"], keys["size"])


def _settle_kinds(units: Units) -> None:
    content, tags, kinds = units.content, units.tags, units.kinds
    if not units.tagged:
        # "we design", "uses the": words that the lists cannot know for verbs.
        after_subject = units.follows(units.has(f.BEFORE_VERB))
        before_object = units.precedes((kinds == KIND["article"]) & ~units.has(f.CAPITAL))
        tags[content & (after_subject | before_object) & ~units.has(f.CAPITAL)] = TAG["VERB"]
    kinds[(kinds == KIND["content"]) | (kinds == KIND["verb"])] = KIND["stop_word"]
    kinds[content] = np.where(_VERBAL[tags[content]], KIND["verb"], KIND["content"])
