"""The report: one HTML file that holds its data, its scripts and its styles."""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from ..algorithms.keywords.boxes import Profile
from ..components.stopwords import MIN_WORDS
from ..files.corpus import Document, describe_skipped
from ..files.dates import parse_dates
from . import charts, words
from .survey import Entry, Survey
from .words import plural

TEMPLATES = Path(__file__).parent / "templates"
MAX_DATA_BYTES = 6_300_000  # packed; with base64 and a megabyte of scripts, the file stays under 10 MB
MAX_STOP_WORDS = 2_000
_SHORTEST_TEXT = 100  # rather than cut texts to less, leave documents out


def make_report(
    documents: Iterable[Document],
    stops: Any,
    phrases: Any,
    keywords: Any,
    *,
    title: str = "Your texts",
    skipped: Mapping[str, str] | None = None,
    processes: int = 1,
) -> str:
    """Reads `documents` once. The three components are ready to use; `stops` may be None or unfitted."""
    survey = Survey.of(documents, phrases, processes)
    if not survey.n_documents:
        raise ValueError("The input holds no documents.")
    if not survey.collection and not any(map(str.isalpha, chain.from_iterable(e.text for e in survey.entries))):
        raise ValueError("The input holds no words.")
    fitted = bool(stops and stops.is_fitted)
    dates, notes = _dates(survey.entries)
    data: dict[str, Any] = {
        "charts": _charts(stops if fitted else None, survey, list(dates.values())),
        "collection": [{"text": " ".join(p.text.split())} for p in survey.collection],
        "long": [_long_text(document, keywords) for *_, document in sorted(survey.long_texts, reverse=True)],
    }
    data["long"] = [text for text in data["long"] if text["words"]]
    page: dict[str, Any] = {"has_long": bool(data["long"]), "has_dates": bool(dates)}
    if fitted:
        reasons = words.Reasons(stops)
        data |= {"listed": reasons.listed(MAX_STOP_WORDS), "beyond": reasons.beyond()}
        page |= {"summary": words.describe_list(stops), "method": words.describe_curve(stops, words.Curve.of(stops))}
        if len(stops.stop_words) > MAX_STOP_WORDS:
            notes.append(f"The list shows the first {MAX_STOP_WORDS:,} of {len(stops.stop_words):,} stop words.")
    elif stops:
        page["unlearned"] = f"With under {MIN_WORDS} words, there is too little text to learn stop words from."
    else:
        page["unlearned"] = "This pipeline learns no stop words."
    packed = _pack_within_limit(data, survey, dates)
    notes = _left_out(survey) + notes + describe_skipped(dict(skipped or {})).splitlines()
    return _render(packed, title=title, notes=notes, documents=plural(survey.n_documents, "document"), **page)


def _charts(stops: Any, survey: Survey, dates: list[date]) -> dict[str, Any]:
    """Those made here without real rows get them in the browser."""
    made = {
        "bars": charts.bars(survey.collection),
        "cloud": charts.cloud(survey.collection, height=340),
        "smallCloud": charts.cloud([], height=250),
        "occurrences": charts.occurrences({}),
        "boxes": charts.box_counts(Profile.of("", np.array([0]), 1)),
    }
    if stops:
        made |= {"curve": charts.stopword_curve(stops), "closeUp": charts.stopword_curve(stops, close_up=True)}
    if dates:
        made["timeline"] = charts.timeline([], dates)
    return {name: chart.to_dict(validate=False) for name, chart in made.items()}


def _dates(entries: list[Entry]) -> tuple[dict[int, date], list[str]]:
    """By document number, and what the reader should know of them."""
    try:
        parsed = parse_dates(entry.date for entry in entries)
    except ValueError as error:
        return {}, [f"There is no timeline. {error}"]
    dates = {entry.number: day for entry, day in zip(entries, parsed, strict=True) if day}
    undated = len(entries) - len(dates)
    return dates, [f"The timeline leaves out {plural(undated, 'document')} with no date."] * bool(dates and undated)


def _long_text(document: Document, keywords: Any) -> dict[str, Any]:
    profiles = keywords.profiles(document.content, [word.text for word in keywords.extract([document.content])[0][:20]])
    least = keywords.settings["min_length"]
    by_count = keywords.settings["measure"] == "combined" and any(p.length < least for p in profiles.values())
    return {
        "id": str(document.id),
        "note": f"Under {least:,} words, bursts say little, so these were chosen mainly by their counts." * by_count,
        "occurrences": charts.occurrence_rows(profiles),
        "words": [
            {"word": word, "count": p.count, "fractality": round(p.fractality, 1), "boxes": charts.box_rows(p)}
            for word, p in profiles.items()
        ],
    }


def _pack_within_limit(data: dict[str, Any], survey: Survey, dates: dict[int, date]) -> bytes:
    while True:
        packed = _pack(data | _documents(survey, dates))
        if len(packed) <= MAX_DATA_BYTES:
            return packed
        texts = len(_pack([entry.text for entry in survey.entries[::10]])) * 10
        characters = int(survey.characters * min(0.97, 0.97 - (len(packed) - MAX_DATA_BYTES) / texts))
        characters = max(characters, survey.characters // 3)
        if characters >= _SHORTEST_TEXT * len(survey.entries):
            survey.shorten(characters)
        elif len(survey.entries) > 1:
            survey.thin()
        else:
            raise ValueError("The keyphrases alone are too many for a report. Ask for fewer, with --top.")


def _documents(survey: Survey, dates: dict[int, date]) -> dict[str, Any]:
    """A list for each field, and marks as steps from one edge to the next, because these pack best."""
    entries, stride = survey.entries, survey.stride
    return {
        "ids": [entry.id for entry in entries],
        "dates": [dates[entry.number].isoformat() if entry.number in dates else None for entry in entries],
        "writtenDates": [entry.date for entry in entries],
        "texts": [entry.text for entry in entries],
        "missing": [entry.length - len(entry.text) for entry in entries],
        "phrases": [entry.phrases for entry in entries],
        "marks": [[b - a for a, b in pairwise(chain([0], *entry.marks))] for entry in entries],
        "holders": [[n // stride for n in phrase.documents if n % stride == 0] for phrase in survey.collection],
    }


def _pack(data: Any) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return gzip.compress(text.encode(errors="replace"), compresslevel=6, mtime=0)


def _left_out(survey: Survey) -> list[str]:
    notes = []
    if survey.stride > 1:
        notes.append(
            f"Search, the timeline and the documents cover one document in {survey.stride}: "
            f"{len(survey.entries):,} of {survey.n_documents:,}. Stop words and the collection's phrases come from all."
        )
    if cut := sum(entry.length > len(entry.text) for entry in survey.entries):
        notes.append(
            f"Of {plural(cut, 'document')}, only the first {survey.longest_kept:,} characters are here to read "
            "and search. Keyphrases and their counts come from the whole texts."
        )
    if survey.n_long > len(survey.long_texts):
        notes.append(f"Keywords are charted for the {len(survey.long_texts)} longest of {survey.n_long:,} long texts.")
    return notes


def _render(packed: bytes, **page: Any) -> str:
    import jinja2
    import vl_convert

    version = ".".join(charts.alt.VEGALITE_VERSION.split(".")[:2])
    libraries = vl_convert.javascript_bundle(vl_version=version)  # type: ignore[call-arg]
    scripts = [libraries, (TEMPLATES / "report.js").read_text("utf-8")]
    # The page's policy lets these two scripts run, and nothing load.
    hashes = [base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts]
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True)
    html = environment.get_template("report.html").render(
        data=base64.b64encode(packed).decode(), scripts=scripts, hashes=hashes, **page
    )
    return html.encode(errors="replace").decode()
