"""How results travel with a Doc: as plain data in `user_data`, anchored at the character where their text starts.

`Span.as_doc` and `Doc.from_docs` shift the keys that have the form of a token extension's, and copy their values as
they are. So a Doc that was cut out of another has an anchor before its start, and a joined one has one for each part.
"""

from bisect import bisect_right
from typing import Any
from weakref import WeakKeyDictionary

from spacy.tokens import Doc

_anchors: WeakKeyDictionary[Doc, dict[str, list[int]]] = WeakKeyDictionary()  # so that a token need not search


def key(name: str, anchor: int = 0) -> Any:
    return "._.", name, anchor, None


def length(doc: Doc) -> int:
    """In characters, without a last space. Quicker than making `doc.text`."""
    if not len(doc):
        return 0
    last = doc[-1]
    return last.idx + len(last)


def entries(doc: Doc) -> list[tuple[str, int]]:
    """The name and anchor of everything that is stored in this way, in the order of storing."""
    keys: Any = doc.user_data
    return [(own[1], own[2]) for own in keys if isinstance(own, tuple) and len(own) == 4 and own[0] == "._."]


def anchors(doc: Doc, name: str) -> list[int]:
    return sorted(anchor for own, anchor in entries(doc) if own == name)


def put(doc: Doc, name: str, value: Any) -> None:
    """Makes `value` the one entry of this name, for the whole Doc."""
    if doc.user_data:
        for anchor in anchors(doc, name):
            del doc.user_data[key(name, anchor)]
        _anchors.pop(doc, None)
    doc.user_data[key(name)] = value


def value_at(doc: Doc, name: str, character: int) -> Any:
    """The value with the last anchor that is not after the character, or None."""
    known = _anchors.setdefault(doc, {})
    if name not in known:
        known[name] = anchors(doc, name)
    place = bisect_right(known[name], character)
    return doc.user_data.get(key(name, known[name][place - 1])) if place else None
