"""Makes Units of a batch's words: where sentences open, each word's tag, and which words are at no phrase's edge."""

from dataclasses import dataclass

import numpy as np

from ...languages import shapes as s
from ...languages.rules import LanguageRules
from ...languages.shapes import KIND
from ...words.arrays import Array, put_where, shifted
from ...words.tokens import TAG, Tokens
from .lines import separate_lines
from .tagging import (
    CLOSED_TAGS,
    NEGATOR,
    NOUNS,
    PLAUSIBLE_TAG,
    SURE,
    likeliest,
    noun_probabilities,
    tag_probabilities,
    tag_table,
)
from .units import Units

_CONFIDENT = 0.7 * SURE
_NO_CONTENT_TAGS = CLOSED_TAGS | tag_table("NUM", "INTJ")
_KIND_OF_CONTENT = np.where(tag_table("VERB", "ADV"), KIND["verb"], KIND["content"]).astype(np.uint8)
_KINDS = {"DET": "article", "ADP": "preposition", "AUX": "auxiliary", "NUM": "number"}
_KINDS |= dict.fromkeys(["CCONJ", "SCONJ"], "conjunction")
_KIND_OF_STOP_WORD = np.array([KIND[_KINDS.get(tag, "stop_word")] for tag in TAG], np.uint8)


@dataclass
class StopMasks:
    """Masks over a batch's words that amend what tags and word classes say. None means no word."""

    function_words: Array | None = None
    always: Array | None = None
    never: Array | None = None


def make_units(tokens: Tokens, language: LanguageRules, stop_masks: StopMasks, group_by: str) -> Units:
    assert tokens.layout
    words = _Analysis(tokens, language)
    words.find_stop_words(stop_masks)
    words.free_names_in_capitals()
    words.free_letters_of_names()
    if stop_masks.never is not None:
        words.free_kept_words(stop_masks.never)
    words.join_two_word_nouns()
    words.find_verbs_that_look_plural()
    words.find_more_openings()
    words.settle_classes()
    columns = words.flags, words.kinds, words.shapes["ending"], words.probabilities, words.tags, words.opens
    return Units(tokens, tokens.layout, language, group_by, *columns)


class _Analysis:
    """The arrays of Units while they are being settled. Each step corrects those before it."""

    def __init__(self, tokens: Tokens, language: LanguageRules) -> None:
        self.tokens, self.language = tokens, language
        self.shapes = language.shapes(tokens.lexicon).take(tokens.forms)
        self.flags, self.kinds = self.shapes["flags"].copy(), self.shapes["kind"].copy()
        self.is_word, self.is_capital, self.in_a_class = self.has(s.WORD), self.has(s.CAPITAL), self.has(s.STOP)
        self.opens = self._opens_paragraph_or_item()
        self.goes_on = ~self.opens
        # After "U.S.", a capital may start a sentence, so it is tagged as if it did.
        self.after_dot = self.follows(self.has(s.ENDS_IN_DOT)) & self.is_capital
        self.probabilities = tag_probabilities(
            tokens, language.tagger, self.opens | self.after_dot, self.has(s.COMPOUND)
        )
        self.tags = likeliest(self.probabilities)
        self.nouns = noun_probabilities(self.probabilities)

    def has(self, flags: int) -> Array:
        return (self.flags & flags).astype(bool)

    def follows(self, marked: Array) -> Array:
        return shifted(marked, 1, False) & self.goes_on

    def precedes(self, marked: Array) -> Array:
        return shifted(marked & self.goes_on, -1, False)

    def find_stop_words(self, masks: StopMasks) -> None:
        """The language's word classes say which words they are, and the tags add to them."""
        self.by_tag = (
            _NO_CONTENT_TAGS.take(self.tags) & (self.nouns < 2 * PLAUSIBLE_TAG) & ~self.has(s.HASHTAG | s.DIGIT)
        )
        by_list = self.has(s.LISTED) & (self.tags == TAG[""])  # where there are no tags, the stop list serves
        is_noun = self.has(s.MAY_BE_NOUN) & (self.nouns >= _CONFIDENT)  # "trash can"
        listed = self.in_a_class if masks.function_words is None else self.in_a_class | masks.function_words
        has_dot = self.precedes(self.kinds == KIND["full_stop"]) | self.has(s.ENDS_IN_DOT)
        self.stop = self.is_word & (listed & ~is_noun | self.by_tag | by_list | self.has(s.STOP_BEFORE_DOT) & has_dot)
        if masks.always is not None:
            self.stop |= masks.always

    def free_names_in_capitals(self) -> None:
        """Among ordinary words, "WHO" is a name and no pronoun."""
        upper = self.has(s.UPPER)
        names = self.stop & upper
        if names.any():
            names &= self.has(s.MAY_BE_NAME) | self.by_tag & ~self.has(s.STOP | s.LISTED)
            names &= ~(self.follows(upper) | self.precedes(upper))
            self.free(names, "PROPN")
            # Taggers read it as the pronoun too, and so take the next word of "the WHO report" for a verb.
            after_name = self.follows(names & self.follows(self.tags == TAG["DET"]))
            self.retag(after_name & (self.tags == TAG["VERB"]), "NOUN")

    def free_letters_of_names(self) -> None:
        """The letter of "vitamin A" is no article."""
        letters = self.has(s.LETTER) & self.is_capital & self.goes_on
        if letters.any():
            letters &= self.follows(self.is_word & ~self.stop & (self.nouns >= _CONFIDENT))
            letters &= ~self.precedes(self.is_word) | (self.tags != TAG["PRON"]) & self.follows(self.has(s.LOWER))
            self.stop &= ~letters
            self.retag(letters, "PROPN")

    def free_kept_words(self, kept: Array) -> None:
        """A user who keeps "not" or "of" off the stop list does not want "glaze of" for a phrase."""
        is_closed = CLOSED_TAGS.take(np.where(self.in_a_class, self.shapes["tag"], self.tags))
        self.free(kept & ~is_closed)
        self.flags[kept] &= ~(s.NOT_ALONE | s.TIME | s.VAGUE)

    def join_two_word_nouns(self) -> None:
        firsts = (self.flags[:-1] & s.FIRST_OF_TWO).nonzero()[0]
        if len(firsts):
            words, forms = self.language.words(self.tokens.lexicon), self.tokens.forms
            pairs = zip(words[forms[firsts]], words[forms[firsts + 1]], strict=True)
            firsts = firsts[
                np.array([pair in self.language.two_word_nouns for pair in pairs]) & self.goes_on[firsts + 1]
            ]
            both = np.zeros(len(forms), bool)
            both[firsts] = both[firsts + 1] = True
            self.stop &= ~both
            self.retag(both, "NOUN")
            self.flags[both] &= ~(s.OPENER | s.LISTED)
            self.flags[firsts + 1] |= s.SECOND_OF_TWO

    def find_verbs_that_look_plural(self) -> None:
        """As in "an ash glaze melts", and in "the report names those who", where a determiner follows."""
        plurals = (self.flags & (s.PLURAL | s.LOWER | s.TIME) == s.PLURAL | s.LOWER) & (self.tags == TAG["NOUN"])
        if plurals.any():
            is_noun = NOUNS.take(self.tags)
            in_group = (is_noun | (self.tags == TAG["ADJ"])) & ~self.stop & self.goes_on
            before_group = np.maximum.accumulate(np.arange(len(plurals)) * ~in_group)
            disagrees = self.has(s.SINGULAR).take(before_group) & ~self.precedes(is_noun)
            has_object = self.precedes((self.kinds == KIND["article"]) & ~self.is_capital)
            self.retag(plurals & self.follows(is_noun) & (disagrees | has_object), "VERB")

    def find_more_openings(self) -> None:
        if self.after_dot.any():
            is_name = (self.probabilities[TAG["PROPN"]] >= PLAUSIBLE_TAG) | self.precedes(self.is_capital)
            self.opens |= self.after_dot & ~is_name
        if self.tokens.annotation:
            self.opens |= self.tokens.annotation.sentence_starts
        hashtags = self.has(s.HASHTAG)
        if hashtags.any():  # each is a phrase by itself
            self.opens |= hashtags | shifted(hashtags, 1, False)
            self.retag(hashtags, "NOUN")

    def settle_classes(self) -> None:
        """Signs, untagged words and the stop words of a class take their class's tag, unless they have a closed one."""
        flags, kinds, tags, stop = self.flags, self.kinds, self.tags, self.stop
        flags &= ~((self.in_a_class & ~stop) * np.int32(s.STOP | s.OPENER))
        flags |= stop * np.int32(s.STOP)
        untagged, classless = tags == TAG[""], stop & ~self.in_a_class
        put_where(classless, _KIND_OF_STOP_WORD.take(tags), kinds)
        by_class = ~self.is_word | untagged | stop & self.in_a_class & (~CLOSED_TAGS.take(tags) | (kinds == KIND["of"]))
        put_where(by_class, self.shapes["tag"], tags)
        tags[classless & untagged] = TAG["ADP"]  # with no tags, any stop word may be a link
        put_where(self.is_word & ~stop, _KIND_OF_CONTENT.take(tags), kinds)
        tags[stop & self.has(s.NEGATION)] = NEGATOR

    def free(self, chosen: Array, tag: str = "NOUN") -> None:
        """Makes content words of the stop words among these."""
        self.retag(chosen & self.stop, tag)
        self.stop &= ~chosen

    def retag(self, chosen: Array, tag: str) -> None:
        places = chosen.nonzero()[0]
        self.tags[places] = TAG[tag]
        self.probabilities[1:, places] = 0
        self.probabilities[TAG[tag], places] = SURE - self.probabilities[0, places]

    def _opens_paragraph_or_item(self) -> Array:
        tokens, layout = self.tokens, self.tokens.layout
        assert layout
        opens = layout.line_breaks > 1
        opens[tokens.offsets[tokens.offsets < len(opens)]] = True
        new_line = layout.line_breaks == 1
        if not new_line.any():
            return opens
        ends = layout.starts + tokens.lexicon.lengths.take(tokens.forms)
        return separate_lines(self.flags, self.kinds, layout.starts, ends, new_line, opens)
