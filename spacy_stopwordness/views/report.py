"""The report: one HTML file that holds its data, its scripts and its styles."""

import base64
import gzip
import hashlib
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from ..algorithms.keywords.boxes import Profile
from ..components.stopwords import MIN_WORDS
from ..files.corpus import Document
from . import charts, theme, words
from .dating import Dating
from .groups import Group
from .long_texts import long_text
from .packing import pack_within_limit
from .sample import CorpusSample, Entry
from .words import plural

MAX_STOP_WORDS = 2_000
MAX_EXPLAINED_WORDS = 50_000
_LIBRARIES = [Path(__file__).parent / "vendor" / f"{name}.min.js.gz" for name in ("vega", "vega-lite", "vega-embed")]
_SCRIPTS = ("elements", "unpacking", "drawing", "search", "reader", "documents", "words", "start")


def make_report(
    documents: Iterable[Document],
    stops: Any,
    phrases: Any,
    keywords: Any,
    *,
    title: str = "Your texts",
    notes: Iterable[str] = (),
    processes: int = 1,
) -> str:
    """Reads `documents` once, and only then `notes`, which say what the reading left out.

    The three components are ready to use; `stops` may be None or unfitted, and `keywords` has no `top`.
    """
    sample = CorpusSample.of(documents, phrases, processes)
    if not sample.n_documents:
        raise ValueError("The input holds no documents.")
    if not sample.collection and not any(map(str.isalpha, chain.from_iterable(e.text for e in sample.entries))):
        raise ValueError("The input holds no words.")
    group_notes = _group_notes(sample)
    timeline, date_notes = _timeline(sample.entries)
    long_texts = [long_text(text, stops, phrases, keywords) for *_, text in sorted(sample.long_texts, reverse=True)]
    stop_data, stop_page, stop_notes = _stop_words(stops)
    data = {
        "title": title,
        "charts": _charts(stops if stop_data else None, timeline, sample.groups),
        "collection": _numbered(charts.phrase_rows(sample.collection), sample.collection, sample),
        "groups": [
            {"name": g.name, "size": g.size, "rows": _numbered(charts.contrast_rows(g.phrases), g.phrases, sample)}
            for g in sample.groups
        ],
        "long": [text for text in long_texts if text["words"]],
        **stop_data,
    }
    packed = pack_within_limit(data, sample)
    return _render(
        packed,
        title=title,
        notes=[*_left_out(sample), *group_notes, *date_notes, *stop_notes, *notes],
        documents=plural(sample.n_documents, "document"),
        language=type(phrases.nlp).__name__,
        has_phrases=bool(sample.collection),
        n_groups=len(sample.groups),
        has_long=bool(data["long"]),
        has_dates=bool(timeline),
        **stop_page,
    )


def _numbered(rows: charts.Rows, phrases: Sequence[Any], sample: CorpusSample) -> charts.Rows:
    return [row | {"phrase": sample.phrase_numbers[phrase.key]} for row, phrase in zip(rows, phrases, strict=True)]


def _stop_words(stops: Any) -> tuple[dict[str, Any], dict[str, str], list[str]]:
    """For the scripts, for the page, and for what is left out."""
    if not stops:
        return {}, {"unlearned": "This pipeline learns no stop words."}, []
    if not stops.is_fitted:
        return (
            {},
            {"unlearned": f"Under {MIN_WORDS} words is too little text to learn stop words from."},
            [],
        )
    reasons, notes = words.Reasons(stops), []
    data = {
        "listed": stops.ranked_stop_words[:MAX_STOP_WORDS],
        "beyond": reasons.beyond(),
        "reasons": reasons.by_reason(MAX_EXPLAINED_WORDS),
        "contractions": reasons.contractions(),
        "sentences": {"noLetter": words.NO_LETTER, "several": words.SEVERAL},
    }
    if len(stops.stop_words) > MAX_STOP_WORDS:
        notes.append(f"The list shows the first {MAX_STOP_WORDS:,} of {len(stops.stop_words):,} stop words.")
    if len(stops.counts.words) > MAX_EXPLAINED_WORDS:
        notes.append(f"The look-up has scores for the {MAX_EXPLAINED_WORDS:,} commonest words, and counts the others.")
    page = {"summary": words.describe_list(stops), "method": words.describe_curve(stops, words.Curve.of(stops))}
    return data, page, notes


def _charts(stops: Any, timeline: Any, groups: list[Group]) -> dict[str, Any]:
    """Those made here without real rows get them in the browser."""
    shares = [share.fraction for group in groups for p in group.phrases for share in (p.inside, p.outside)]
    made = {
        "bars": charts.bars([]),
        "cloud": charts.cloud([], height=340),
        "contrasts": charts.contrasts([], max(shares, default=None)),
        "occurrences": charts.occurrences({}),
        "boxes": charts.box_counts(Profile.of("", np.array([0]), 1)),
        "timeline": timeline,
        "curve": stops and charts.stopword_curve(stops),
        "closeUp": stops and charts.stopword_curve(stops, close_up=True),
    }
    return {name: chart.to_dict(validate=False) for name, chart in made.items() if chart}


def _timeline(entries: list[Entry]) -> tuple[Any, list[str]]:
    """Gives each entry its `day`. Returns the chart, if there can be one, and what the reader should know of it."""
    dating = Dating.of([entry.written_date for entry in entries])
    for entry, day in zip(entries, dating.days, strict=True):
        entry.day = day
    return dating.period and charts.timeline([], list(filter(None, dating.days)), by=dating.period), dating.notes


def _group_notes(sample: CorpusSample) -> list[str]:
    ungrouped = sum(not entry.group for entry in sample.entries)
    if not sample.groups:
        return ["There is only one group, so nothing sets it apart."] * (ungrouped < len(sample.entries))
    notes = [f"The groups leave out {plural(ungrouped, 'document')} with no group."] * bool(ungrouped)
    if sample.is_partial:
        notes.append(
            f"Groups were compared on {len(sample.entries):,} documents, and on at most {sample.longest_kept:,} "
            "characters of each. To compare them whole, run: stopwordness keyphrases --group-field NAME"
        )
    return notes


def _left_out(sample: CorpusSample) -> list[str]:
    notes = []
    if sample.stride > 1:
        notes.append(
            f"Search, the timeline and the documents cover one document in {sample.stride}: "
            f"{len(sample.entries):,} of {sample.n_documents:,}. Stop words and the collection's phrases come from all."
        )
    if cut := sum(entry.length > len(entry.text) for entry in sample.entries):
        notes.append(
            f"Of {plural(cut, 'document')}, only the first {sample.longest_kept:,} characters are here to read "
            "and search. Keyphrases and their counts come from the whole texts."
        )
    if sample.n_long > len(sample.long_texts):
        notes.append(f"Keywords are charted for the {len(sample.long_texts)} longest of {sample.n_long:,} long texts.")
    return notes


def _render(packed: bytes, **page: Any) -> str:
    scripts = [gzip.decompress(path.read_bytes()).decode().partition("//# sourceMappingURL")[0] for path in _LIBRARIES]
    scripts.append("\n".join((theme.TEMPLATES / "scripts" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS))
    # The page's policy lets these scripts run, and nothing load.
    hashes = [base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts]
    template = (theme.TEMPLATES / "report.html").read_text("utf-8")
    html = jinja2.Template(template, autoescape=True, trim_blocks=True).render(
        data=base64.b64encode(packed).decode(),
        scripts=scripts,
        hashes=hashes,
        stylesheet=theme.stylesheet("report.css"),
        **page,
    )
    return html.encode(errors="replace").decode()
