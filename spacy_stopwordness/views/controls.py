"""The app's inputs: the texts, and the settings in the sidebar."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import spacy.lang
import streamlit as st

from ..algorithms.stopwords.cutoffs import DEFAULT_SLOPE
from ..components.presets import PRESETS, read_preset
from ..files.corpus import DEMO, SPLITS, Corpus, Document, read_bytes
from ..files.sources import Source
from ..files.word_lists import read_phrases, read_words
from .workbench import Workbench

_MEASURES = {
    "tdf": "Frequent and widespread",
    "function_words": "Function words",
    "domain": "Function and domain words",
}


def choose_texts() -> Workbench | None:
    """None until the user gives some text. The same texts keep their workbench, and so their counts."""
    languages = _languages()
    lang = st.sidebar.selectbox("Language", languages, list(languages).index("en"), format_func=languages.__getitem__)
    source = st.radio("Texts", ["Python's reference", "Paste text", "Upload files"], horizontal=True)
    files: list[Any] = []
    text, reading = "", {}
    if source == "Paste text":
        text = st.text_area("Your text", height=130, key="text", placeholder="Paste here, then click outside the box")
    elif source == "Upload files":
        files = st.file_uploader("Text, CSV, TSV, JSON or Parquet files", accept_multiple_files=True)
    if source != "Python's reference":
        reading = _reading_options(tables=source == "Upload files")
        if not text.strip() and not files:
            return None
    key = source, lang, text, [file.file_id for file in files], reading
    if st.session_state.get("input") != key:
        documents: list[Document] = list(Corpus(DEMO)) if not text and not files else []
        pasted = [("pasted text", text.encode(errors="replace"))] if text else []
        for name, data in pasted + [(file.name, file.getvalue()) for file in files]:
            documents += read_bytes(name, data, **reading, format="text" if text else None)
        for_config = {name: reading.get(name) for name in ("text_field", "split")}
        st.session_state.update(workbench=Workbench(documents, lang, for_config), input=key)
    return st.session_state["workbench"]


def apply(bench: Workbench, stop: dict[str, Any], phrase: dict[str, Any]) -> None:
    """Reads the typed lists only now, when an error can no longer keep a control from being drawn."""
    stop |= {name: read_words(_typed(stop[name])) for name in ("keep", "add")}
    phrase |= {"exclude": read_phrases(_typed(phrase["exclude"]))}
    bench.set_stop_words(**stop)
    bench.set_keyphrases(**phrase)


def stop_settings() -> dict[str, Any]:
    st.subheader("Stop words")
    measure = st.selectbox("Kind of list", _MEASURES, format_func=_MEASURES.__getitem__)
    hint = "Nearer to 0 gives a longer list."
    slope = st.slider("Slope", -2.0, -0.05, DEFAULT_SLOPE, 0.05, help=hint, disabled=measure != "tdf")
    return {
        "measure": measure,
        "slope": round(slope, 2) if measure == "tdf" else None,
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
        if settings["ranker"] == "rules":
            number("length_preference", "Preference for long phrases", -10.0, 10.0, step=0.25)
            number("position_boost", "Boost for an early first occurrence", 0.0, 1000.0, step=0.5)
            number("acronym_boost", "Boost for acronyms", 0.0, 1000.0, step=0.5)
            number("specificity", "Preference for specific phrases", 0.0, 1.0, step=0.1)
    return settings


def _reading_options(tables: bool) -> dict[str, Any]:
    with st.expander("How to read it"):
        options = {"split": st.selectbox("One document for each", [None, *SPLITS], format_func=lambda s: s or "text")}
        for name in ("text", "id", "date") if tables else ():
            typed = st.text_input(f"A table's {name} column", placeholder="Found by itself, if it is obvious")
            options[f"{name}_field"] = typed.strip() or None
    return options


def _typed(text: str) -> Source:
    if "$" in text:
        raise ValueError('A word or phrase cannot hold "$", which spaCy\'s configs do not keep as typed.')
    return Source.of_bytes("What you typed", text.encode(errors="replace"))


@cache
def _languages() -> dict[str, str]:
    """Names by code, from spaCy's source files: importing every language takes seconds."""
    names = {}
    for path in Path(spacy.lang.__file__).parent.glob("*/__init__.py"):
        if found := re.search(r"^class (\w+)\(Language\)", path.read_text("utf-8"), re.MULTILINE):
            names[path.parent.name] = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", found[1])
    return dict(sorted(names.items(), key=lambda item: item[1])) | {"xx": "Any other language"}
