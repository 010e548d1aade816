"""How seldom ordinary language uses a word, by the lists of the wordfreq package."""

import gzip
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import srsly

from ..words.arrays import Array
from ..words.lexicon import normalize

WORDFREQ_CODES = {"hr": "sh", "sr": "sh", "bs": "sh", "tl": "fil", "nn": "nb"}
_COMMONEST, _RAREST = 100, 600  # centibels: once in ten words, and once in a million


def rarities(forms: list[str], lang: str) -> Array:
    """From 0 for the commonest words to 1 for those used less than once in a million, and for all of a language
    that has no list. A hyphenated word is as rare as its rarest part.

    >>> rarities(["kiln", "Company"], "en").round(1).tolist()
    [1.0, 0.5]
    """
    known = _centibels(lang).get
    words = [normalize(form, lang).casefold() for form in forms]
    values = [known(w, _RAREST) if "-" not in w else max(known(part, _RAREST) for part in w.split("-")) for w in words]
    return (np.array(values).clip(_COMMONEST + 1) - _COMMONEST) / (_RAREST - _COMMONEST)


@lru_cache(maxsize=4)
def _centibels(lang: str) -> dict[str, int]:
    """Reads the file in wordfreq's documented cBpack format, since importing the package takes 20 times as long."""
    package = find_spec("wordfreq")
    if not package or not package.origin:
        raise ModuleNotFoundError("Ranking a collection's phrases needs: pip install wordfreq", name="wordfreq")
    path = Path(package.origin).with_name("data") / f"small_{WORDFREQ_CODES.get(lang, lang)}.msgpack.gz"
    if not path.exists():
        return {}
    _, *buckets = srsly.msgpack_loads(gzip.decompress(path.read_bytes()))
    return {word: centibels for centibels, words in enumerate(buckets) for word in words}
