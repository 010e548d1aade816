"""The trained function-word model, and its use on documents that have no corpus."""

from functools import cache
from pathlib import Path

import numpy as np

from . import saving
from .algorithms.network import Network
from .algorithms.stopwords.function_words import SMALL_CORPUS, chances, foreign_function_words
from .algorithms.stopwords.profiles import Profiles
from .words.arrays import Array
from .words.counts import count_part, merge
from .words.tokens import Tokens

KIND = "function_word_weights"
SHIPPED = Path(__file__).parent / "data" / "function_words.msgpack"
# Above the measure's threshold, because a text repeats its subject much as it does its function words.
_SURE, _SURE_IF_SHORT = 0.8, 0.9


def read_network(path: str | Path) -> Network:
    return Network.from_dict(saving.read(KIND, path))


@cache
def shipped_network() -> Network:
    return read_network(SHIPPED)


def find_function_words(tokens: Tokens, network: Network) -> Array:
    """Whether each token is a function word, with each document as its own corpus. Read `tokens` with layout."""
    profiles, rows = Profiles.of_groups(tokens, np.arange(tokens.n_documents))
    sure = np.where(profiles.size < SMALL_CORPUS, _SURE_IF_SHORT, _SURE)
    found = np.zeros(len(tokens.forms), bool)
    found[tokens.words.is_word] = (chances(profiles, network) >= sure)[rows]
    return found


def function_words_in(text: Tokens, network: Network) -> frozenset[str]:
    """The words of one text that behave as function words, or are such in a language that the text proves to be in."""
    words, counts = text.words, merge([count_part([text], ())])
    found = words.ids[find_function_words(text, network)[words.is_word]]
    return foreign_function_words(counts, counts.words).union(words.vocabulary[word] for word in found.tolist())
