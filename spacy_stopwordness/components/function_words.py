"""The trained function-word model, and its use on documents that have no corpus."""

from functools import cache
from pathlib import Path

import numpy as np

from ..algorithms.function_words import chances
from ..algorithms.network import Network
from ..algorithms.profiles import Profiles
from ..words import saving
from ..words.arrays import Array
from ..words.tokens import Tokens

KIND = "function_word_weights"
SHIPPED = Path(__file__).parent.parent / "data" / "function_words.msgpack"
_SURE = 0.8  # above the measure's threshold: a single text's subject can pass for a function word


def read_network(path: str | Path) -> Network:
    return Network.from_dict(saving.read(KIND, path))


@cache
def shipped_network() -> Network:
    return read_network(SHIPPED)


def find_function_words(tokens: Tokens, network: Network) -> Array:
    """Whether each token is a function word, with each document as its own corpus. Read `tokens` with layout."""
    profiles, rows = Profiles.of_groups(tokens, np.arange(tokens.n_documents))
    found = np.zeros(len(tokens.forms), bool)
    found[tokens.words.is_word] = (chances(profiles, network) >= _SURE)[rows]
    return found
