"""A pipeline's own tokens from raw text, with no Doc: its tokenizer's rules run once on each distinct chunk."""

import re
from collections.abc import Iterable
from typing import Any

from spacy.tokenizer import Tokenizer

from . import letters
from .chunks import ChunkReader, Cores, Way
from .lexicon import Lexicon
from .segmentation import INNER_SPACE
from .tokenizer_rules import RuleSplitter, rules_of
from .tokens import Tokens


def works_on_chunks(tokenizer: Any) -> bool:
    return type(tokenizer) in (Tokenizer, letters.LettersTokenizer)


class TextReader:
    """For a tokenizer that `works_on_chunks`."""

    def __init__(self, tokenizer: Any, lexicon: Lexicon) -> None:
        self.rules = rules_of(tokenizer)
        if self.rules:
            splitter = RuleSplitter(self.rules, lexicon)
            ways, self._cores = splitter.ways(), Cores(str, splitter.cores_of)
        else:
            ways, self._cores = _letter_ways(lexicon), Cores(letters.simplified, list)
        self.chunks = ChunkReader(ways, lexicon)
        self._space_in_case = _spaces_in(self.rules[0] if self.rules else ())

    def can_read(self, texts: list[str], layout: bool) -> bool:
        """A special case that holds a space, such as "EE. UU.", spans two chunks, and that spoils their layout."""
        return not (layout and self._space_in_case and any(map(self._space_in_case.search, texts)))

    def read(self, texts: list[str], layout: bool) -> Tokens:
        """Without `layout`, tokens that are not words may be missing or added."""
        if self._space_in_case and not layout:
            texts = [self._space_in_case.sub(INNER_SPACE, text) for text in texts]
        return self.chunks.read(texts, None if layout else self._cores)


def _spaces_in(special_cases: Iterable[str]) -> re.Pattern[str] | None:
    """Finds each space that stands inside one of the special cases."""
    sides = [(case[:at], case[at + 1 :]) for case in special_cases for at in range(1, len(case) - 1) if case[at] == " "]
    if not sides:
        return None
    # Most spaces are ruled out by their neighbours, before any case is tried.
    near = {(before[-1], after[0]) for before, after in sides}
    follow = {last: "".join(sorted(first for own, first in near if own == last)) for last, _ in sorted(near)}
    pairs = "|".join(f"{re.escape(last)} [{re.escape(firsts)}]" for last, firsts in follow.items())
    cases = "|".join(f"(?={re.escape(after)})(?<={re.escape(before)} )" for before, after in sides)
    return re.compile(f" (?=.(?<={pairs}))(?:{cases})")


def _letter_ways(lexicon: Lexicon) -> list[Way]:
    numbers = lexicon.form_ids.numbers
    return [(str.isalpha, numbers), (bool, lambda chunks: numbers(letters.split_chunks(chunks)))]
