"""`doc._.keyphrases`, `doc._.keywords` and the spans of keyphrases, right also after a Doc is cut, joined or merged."""

from collections.abc import Iterable, Mapping
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup

from . import doc_data
from .records import Keyphrase
from .words.lexicon import normalize

SPANS_KEY = "keyphrases"
KEYWORDS = "spacy_stopwordness.keywords.v2"
_KEYPHRASES = "spacy_stopwordness.keyphrases.v2:"  # and then the `spans_key`
_FORMAT_1 = {KEYWORDS: "spacy_stopwordness.keywords.v1", _KEYPHRASES + SPANS_KEY: "spacy_stopwordness.keyphrases.v1"}
Given = Iterable[Keyphrase | Mapping[str, Any] | str]


def store(doc: Doc, name: str, records: Iterable[Keyphrase], label: str = "") -> list[Span]:
    """Returns the spans of all occurrences. Their spellings are stored, to recognize them in a Doc made of this one."""
    rows, spans = [], []
    for record in records:
        spellings: dict[str, None] = {}
        for start, end in record.offsets:
            if span := doc.char_span(start, end, label, alignment_mode="expand"):
                spellings[span.text[start - span.start_char : end - span.start_char]] = None
                spans.append(span)
        rows.append((record.text, record.score, record.offsets, record.key, tuple(spellings)))
    doc.user_data.pop(_FORMAT_1.get(name, ""), None)
    doc_data.put(doc, name, (doc_data.length(doc), rows))
    return spans


def stored(doc: Doc, name: str) -> list[Keyphrase]:
    anchors = doc_data.anchors(doc, name)
    if not anchors:
        rows = doc.user_data.get(_FORMAT_1.get(name, ""), ())
        return [Keyphrase(text, score, _pairs(offsets), _key_of(text, doc)) for text, score, offsets in rows]
    length, rows = doc.user_data[doc_data.key(name, anchors[0])]
    if anchors == [0] and length == doc_data.length(doc):
        return [Keyphrase(text, score, _pairs(offsets), key) for text, score, offsets, key, _ in rows]
    return _gathered(doc, name, anchors)


def _gathered(doc: Doc, name: str, anchors: list[int]) -> list[Keyphrase]:
    """The records of a Doc that was cut or joined: one for each phrase that stands in it, with its best score."""
    text = doc.text
    groups: dict[str, list[Keyphrase]] = {}
    for anchor in anchors:
        length, rows = doc.user_data[doc_data.key(name, anchor)]
        is_whole = anchor >= 0 and anchor + length <= len(text)
        for shown, score, offsets, key, spellings in rows:
            moved = [(start + anchor, end + anchor) for start, end in offsets if start + anchor >= 0]
            here = [(start, end) for start, end in moved if end <= len(text) and text[start:end] in spellings]
            forms = [" ".join(text[start:end].split()) for start, end in here]
            if here or (is_whole and not offsets):
                form = shown if len(here) == len(offsets) or shown in forms else forms[0]
                groups.setdefault(key or _key_of(shown, doc), []).append(Keyphrase(form, score, tuple(here), key))
    records = []
    for group in groups.values():
        best = max(group, key=lambda record: record.score)
        places = sorted({place for record in group for place in record.offsets})
        records.append(Keyphrase(best.text, best.score, tuple(places), best.key))
    return sorted(records, key=lambda record: -record.score)


def _pairs(offsets: Any) -> Any:
    return tuple(map(tuple, offsets))


def _key_of(text: str, doc: Doc) -> str:
    return " ".join(normalize(word, doc.lang_) for word in text.split())


def _as_records(doc: Doc, given: Given) -> Iterable[Keyphrase]:
    """Dicts come from `Doc.from_json`. Strings are for reference Docs, whose keyphrases need not occur in the text."""
    for one in given:
        if isinstance(one, str):
            yield Keyphrase(one, 1.0, (), _key_of(one, doc))
        else:
            yield Keyphrase(one["text"], one["score"], _pairs(one["offsets"]), one.get("key", ""))


def annotate(doc: Doc, spans_key: str, phrases: list[Keyphrase]) -> None:
    spans = store(doc, _KEYPHRASES + spans_key, phrases, "KEYPHRASE")
    doc.spans[spans_key] = AlignedSpans(doc, name=spans_key, spans=sorted(spans, key=_place))


def keyphrases_under(doc: Doc, spans_key: str) -> list[Keyphrase]:
    return stored(doc, _KEYPHRASES + spans_key)


def _spans_keys(doc: Doc) -> list[str]:
    old = [SPANS_KEY] if _FORMAT_1[_KEYPHRASES + SPANS_KEY] in doc.user_data else []
    new = [name.removeprefix(_KEYPHRASES) for name, _ in doc_data.entries(doc) if name.startswith(_KEYPHRASES)]
    return list(dict.fromkeys(old + new))


def get_keyphrases(doc: Doc) -> list[Keyphrase]:
    """Those of the default `spans_key`. If the Doc has none under it, those of the last component."""
    keys = _spans_keys(doc)
    return keyphrases_under(doc, SPANS_KEY if SPANS_KEY in keys or not keys else keys[-1])


def set_keyphrases(doc: Doc, phrases: Given) -> None:
    set_keyphrases_by_key(doc, {SPANS_KEY: phrases})


def get_keyphrases_by_key(doc: Doc) -> dict[str, list[Keyphrase]]:
    return {spans_key: keyphrases_under(doc, spans_key) for spans_key in _spans_keys(doc)}


def set_keyphrases_by_key(doc: Doc, by_key: Mapping[str, Given]) -> None:
    for spans_key, phrases in by_key.items():
        store(doc, _KEYPHRASES + spans_key, _as_records(doc, phrases))


def get_keywords(doc: Doc) -> list[Keyphrase]:
    return stored(doc, KEYWORDS)


def set_keywords(doc: Doc, words: Given) -> None:
    store(doc, KEYWORDS, _as_records(doc, words))


def register_keyphrases() -> None:
    Doc.set_extension("keyphrases", getter=get_keyphrases, setter=set_keyphrases, force=True)
    Doc.set_extension("keyphrases_by_key", getter=get_keyphrases_by_key, setter=set_keyphrases_by_key, force=True)


def register_keywords() -> None:
    Doc.set_extension("keywords", getter=get_keywords, setter=set_keywords, force=True)


def _place(span: Span) -> tuple[int, int]:
    return span.start_char, span.end_char


def _editing(method: str) -> Any:
    def edit(group: "AlignedSpans", *arguments: Any) -> Any:
        plain = group.plain()
        result = getattr(plain, method)(*arguments)
        group.become(plain)
        return group if result is plain else result

    return edit


class AlignedSpans(SpanGroup):
    """Spans that stay at their characters. spaCy's own keep token numbers, which merging and splitting make wrong."""

    def __init__(self, doc: Doc, *, name: str, spans: list[Span]) -> None:
        super().__init__(doc, name=name, spans=spans)
        self._remember(spans)

    def __getitem__(self, index: int) -> Span:
        start, end, label, kb_id, span_id = self._spans[index]
        return self.doc.char_span(start, end, label, kb_id, alignment_mode="expand", span_id=span_id)  # type: ignore[return-value]

    def __delitem__(self, index: int) -> None:
        del self._spans[index]
        self.become(self.plain())

    def plain(self) -> SpanGroup:
        """An ordinary group, on the tokens that the Doc has now."""
        spans = [self[index] for index in range(len(self._spans))]
        return SpanGroup(self.doc, name=self.name, attrs=self.attrs, spans=spans)

    def become(self, plain: SpanGroup) -> None:
        super().from_bytes(plain.to_bytes())
        self._remember(plain)

    def to_bytes(self) -> bytes:
        return self.plain().to_bytes()

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        return self.plain().copy(doc)

    def _remember(self, spans: Iterable[Span]) -> None:
        self._spans = [(span.start_char, span.end_char, span.label, span.kb_id, span.id) for span in spans]

    append, extend, from_bytes = _editing("append"), _editing("extend"), _editing("from_bytes")
    __iadd__, __setitem__ = _editing("__iadd__"), _editing("__setitem__")
