"""The app's settings, in the sidebar."""

from typing import Any

import streamlit as st

from ..algorithms.stopwords.cutoffs import DEFAULT_SLOPE
from ..components.presets import PRESETS, read_preset
from ..files.sources import Source
from ..files.word_lists import read_phrases, read_words
from ..words.lexicon import normalize
from .words import tokens_of
from .workbench import Workbench

_MEASURES = {
    "tdf": "Frequent and widespread",
    "function_words": "Function words",
    "domain": "Function and domain words",
}


def apply(bench: Workbench, stop: dict[str, Any], phrase: dict[str, Any]) -> list[str]:
    """Reads the typed lists only now, when an error can no longer keep a control from being drawn.

    Returns what the user should know of how their words were read.
    """
    stop |= {name: read_words(_typed(stop[name])) for name in ("keep", "add")}
    phrase["exclude"] = read_phrases(_typed(phrase["exclude"]))
    bench.set_stop_words(**stop)
    bench.set_keyphrases(**phrase)
    hints = []
    for entry in stop["keep"]:
        parts = tokens_of(bench.nlp, entry)
        if listed := [part for part in parts if normalize(part, bench.nlp.lang or "") in bench.stops.stop_words]:
            hints.append(
                f"“{entry}” is read as {_quoted(parts)}, and kept where they stand together. "
                f"The list still has {_quoted(listed)}: type that here too, to take it off."
            )
    return hints


def stop_settings() -> dict[str, Any]:
    st.subheader("Stop words")
    measure = st.selectbox("Kind of list", _MEASURES, format_func=_MEASURES.__getitem__)
    hint = "Nearer to 0 gives a longer list."
    slope = st.slider("Slope", -2.0, -0.05, DEFAULT_SLOPE, 0.05, help=hint, disabled=measure != "tdf")
    return {
        "measure": measure,
        "slope": round(slope, 2),
        "base": "language" if st.checkbox("Add the language's own list") else None,
        "keep": st.text_input("Keep these words", placeholder="not, never"),
        "add": st.text_input("Add these words", placeholder="chapter, page"),
    }


def phrase_settings() -> dict[str, Any]:
    """A single setting starts at the preset's value, and goes back to it when the preset changes."""
    st.subheader("Keyphrases")
    name = st.selectbox("Preset", PRESETS)
    preset = read_preset(name)
    settings: dict[str, Any] = {"preset": name, "top": st.number_input("Phrases for each document", 1, 50, 10)}

    def choice(setting: str, label: str, options: list[str]) -> None:
        options = list(dict.fromkeys([*options, preset[setting]]))
        settings[setting] = st.selectbox(label, options, options.index(preset[setting]), key=f"{name} {setting}")

    def number(setting: str, label: str, lowest: float, highest: float, **more: Any) -> None:
        start = type(lowest)(preset[setting])
        settings[setting] = st.number_input(label, lowest, highest, start, key=f"{name} {setting}", **more)

    with st.expander("Single settings"):
        number("max_length", "Most words in a phrase", 1, 20)
        number("min_count", "Fewest occurrences", 1, 1000)
        choice("group_by", "Count as one phrase those with the same", ["stem", "form"])
        settings["exclude"] = st.text_input("Never these phrases", placeholder="et al, see also")
        settings["fit"] = st.checkbox("Rank a phrase lower if many documents have it")
        choice("ranker", "Ranker", ["learned", "rules"])
        settings |= dict.fromkeys(["length_preference", "position_boost", "acronym_boost", "specificity"])
        if settings["ranker"] == "rules":
            number("length_preference", "Preference for long phrases", -10.0, 10.0, step=0.25)
            number("position_boost", "Boost for an early first occurrence", 0.0, 1000.0, step=0.5)
            number("acronym_boost", "Boost for acronyms", 0.0, 1000.0, step=0.5)
            number("specificity", "Preference for specific phrases", 0.0, 1.0, step=0.1)
    return settings


def _quoted(words: list[str]) -> str:
    return " and ".join(f"“{word}”" for word in words)


def _typed(text: str) -> Source:
    return Source.of_bytes("What you typed", text.encode(errors="replace"))
