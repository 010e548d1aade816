"""The keywords of one long text, as the report charts them."""

import re
from itertools import chain
from typing import Any

import numpy as np

from ..files.corpus import Document
from ..words.arrays import Array
from ..words.lexicon import normalize
from . import charts
from .concordance import concordance, own_setting

MAX_KEYWORDS = 50


def long_text(document: Document, stops: Any, phrases: Any, keywords: Any) -> dict[str, Any]:
    profiles = keywords.profiles(document.content, _keywords(document, stops, phrases, keywords))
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


def _keywords(document: Document, stops: Any, phrases: Any, keywords: Any) -> list[str]:
    """As many as there are keyphrases, without added stop words, or words that stand mostly in excluded phrases."""
    added = stops.added_words - stops.kept_words if stops else frozenset()
    is_excluded = _excluded_characters(document, phrases)
    chosen = [
        keyword.text
        for keyword in keywords.extract([document.content])[0]
        if normalize(keyword.text, keywords.nlp.lang) not in added
        and is_excluded[[start for start, _ in keyword.offsets]].mean() <= 0.5
    ]
    return chosen[: min(phrases.top or MAX_KEYWORDS, MAX_KEYWORDS)]


def _excluded_characters(document: Document, phrases: Any) -> Array:
    """An excluded phrase counts in any form. A keyword may be half a hyphenated word, so it counts there too."""
    entries, text = list(filter(str.strip, own_setting(phrases, "exclude"))), document.text
    (found,) = concordance(phrases, entries, [document.content])
    places = list(chain.from_iterable(found.values()))
    if entries:
        as_written = "|".join(r"\s+".join(map(re.escape, entry.split())) for entry in entries)
        places += [match.span() for match in re.finditer(rf"\b(?:{as_written})\b", text, re.IGNORECASE)]
    is_excluded = np.zeros(len(text), bool)
    for start, end in places:
        is_excluded[start:end] = True
    return is_excluded
