"""HTML for the app. Most of Streamlit's elements read Markdown, so users' text goes through here, and is escaped."""

import base64
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from html import escape as escape_html
from typing import Any
from uuid import uuid4

from ..files.corpus import Document
from ..words.lexicon import normalize
from .concordance import Place
from .groups import Group
from .words import plural

Hits = Sequence[tuple[Document, Sequence[Place]]]
SHOWN_CHARACTERS = 100_000
SHOWN_HITS = 200
_CONTEXT = 90  # characters on each side of a hit
_FORMS = 30


def escape(text: str) -> str:
    """Line breaks too, because Streamlit takes the indentation out of HTML's lines."""
    return escape_html(text.encode(errors="replace").decode()).replace("\n", "&#10;")


def paragraph(text: str, kind: str = "") -> str:
    return f'<p class="{kind}">{escape(text)}</p>'


def message(*lines: str) -> str:
    return '<p class="message" role="status">' + escape("\n".join(lines)) + "</p>"


def reasons(lines: Iterable[tuple[str, str]]) -> str:
    body = "<br>".join(f"<b><bdi>{escape(word)}</bdi></b>: {escape(why)}" for word, why in lines)
    return f'<p class="message" role="status">{body}</p>'


def word_list(words: Iterable[tuple[str, str]], kind: str = "") -> str:
    """Each word comes with its reason."""
    items = "".join(f'<span dir="auto" title="{escape(why)}">{escape(word)}</span>' for word, why in words)
    return f'<div class="words {kind}">{items or "None."}</div>'


def cloud(phrases: Sequence[Any]) -> str:
    low, high = phrases[-1].score, phrases[0].score
    weights = {p.text: (max(p.score - low, 0) / (high - low)) ** 0.5 if high > low else 0.5 for p in phrases}
    items = (
        f'<span dir="auto" style="--weight: {weights[text]:.2f}">{escape(text)}</span>'
        for text in sorted(weights, key=str.casefold)
    )
    return f'<div class="cloud">{"".join(items)}</div>'


def marked_text(text: str, places: Iterable[Place]) -> str:
    """The start of a text, with the places marked. Overlapping ones make one mark."""
    marks: list[Place] = []
    for start, end in sorted(place for place in places if place[1] <= SHOWN_CHARACTERS):
        if marks and start < marks[-1][1]:
            marks[-1] = marks[-1][0], max(end, marks[-1][1])
        else:
            marks.append((start, end))
    parts, done = [], 0
    for start, end in marks:
        parts.append(f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>")
        done = end
    return f'<div class="text" tabindex="0">{"".join(parts)}{escape(text[done:SHOWN_CHARACTERS])}</div>'


def hits(found: Hits, n_documents: int) -> str:
    """How often a phrase was found and in which forms, and its first place in each document."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for document, places in found:
        text = document.text
        for spelling in (" ".join(text[start:end].split()) for start, end in places):
            spellings[normalize(spelling)][spelling] += 1
    forms = sorted(spellings.values(), key=Counter.total, reverse=True)
    named = ", ".join(f"<bdi>“{escape(form.most_common(1)[0][0])}”</bdi> {form.total():,}" for form in forms[:_FORMS])
    rest = f" and {plural(len(forms) - _FORMS, 'other')}" * (len(forms) > _FORMS)
    times = plural(sum(len(places) for _, places in found), "time")
    shown = sorted(found, key=lambda hit: -len(hit[1]))[:SHOWN_HITS]
    more = paragraph(f"These are the first {SHOWN_HITS}. The report has more.", "quiet") * (len(found) > SHOWN_HITS)
    return (
        f'<p class="found">Found {times} in {len(found):,} of {plural(n_documents, "document")}. '
        f'<span class="quiet">Forms counted: {named}{rest}.</span></p>'
        f'<div class="hits" tabindex="0">{"".join(_hit(*hit) for hit in shown)}{more}</div>'
    )


def group_list(groups: Iterable[Group]) -> str:
    rows = (
        f'<p><b><bdi>{escape(group.name)}</bdi></b> <span class="quiet">· {plural(group.size, "document")}</span>'
        f'<span class="context" dir="auto">{escape(" · ".join(p.text for p in group.phrases))}</span></p>'
        for group in groups
    )
    return f'<div class="hits overview" tabindex="0">{"".join(rows)}</div>'


def saving_script(name: str, content: str) -> str:
    """Makes the browser save a file. No two scripts are alike, since Streamlit runs only one that has changed."""
    encoded = base64.b64encode(content.encode(errors="replace")).decode()
    return f"""<script data-once="{uuid4()}">{{
        const bytes = Uint8Array.from(atob("{encoded}"), (letter) => letter.charCodeAt(0));
        const href = URL.createObjectURL(new Blob([bytes], {{ type: "application/octet-stream" }}));
        Object.assign(document.createElement("a"), {{ href, download: {json.dumps(name)} }}).click();
    }}</script>"""


def _hit(document: Document, places: Sequence[Place]) -> str:
    text, (start, end) = document.text, places[0]
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = "… " + (before[:15].partition(" ")[2] + before[15:] if " " in before[:15] else before)
    if end + _CONTEXT < len(text):
        after = (after.rpartition(" ")[0] if " " in after[-15:] else after) + " …"
    return (
        f'<p><b><bdi>{escape(str(document.id))}</bdi></b> <span class="quiet">· {plural(len(places), "time")}</span>'
        f'<span class="context" dir="auto">{escape(before)}<mark class="hit">{escape(text[start:end])}</mark>'
        f"{escape(after)}</span></p>"
    )
