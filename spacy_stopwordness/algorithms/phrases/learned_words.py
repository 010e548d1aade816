"""What a stop list that was learned from a corpus tells the search for keyphrases."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

MIN_DOCUMENTS = 10  # a list learned from fewer texts holds their subject


@dataclass(frozen=True, eq=False)
class LearnedWords:
    """All words are normalized. A changed list is a new object, so caches may go by identity."""

    added: frozenset[str] = frozenset()
    kept: frozenset[str] = frozenset()
    function_words: frozenset[str] = frozenset()
    # Those of the learned words that are function words, in any language of the corpus.
    common_function_words: frozenset[str] = frozenset()
    # Each learned word's share of the corpus. Empty if that had fewer than MIN_DOCUMENTS documents.
    shares: dict[str, float] = field(default_factory=dict)

    @cached_property
    def fingerprint(self) -> str:
        """The same for equal lists, in every process."""
        lists = self.added, self.kept, self.function_words, self.common_function_words
        content = [[sorted(words) for words in lists], sorted(self.shares.items())]
        return blake2b(ascii(content).encode(), digest_size=8).hexdigest()


NO_WORDS = LearnedWords()
