"""Where the app's texts come from. Nothing that the user gave is lost by a change of source or of view."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import spacy.lang
import streamlit as st

from ..files.corpus import SPLITS
from . import markup
from .uploads import Texts, Uploads
from .workbench import Workbench

DEMO, PASTE, UPLOAD = SOURCES = "Python's reference", "Paste text", "Upload files"
PASTED_NAME = "pasted.txt"
_PICKERS = {
    "group": ("Compare groups by", "No groups"),
    "date": ("Date column", "Automatic"),
    "id": ("Name column", "Automatic"),
}
_REMEMBERED = "remembered "


def remember() -> None:
    """Streamlit forgets the value of a control that is not drawn, unless each run sets it again."""
    for key in list(st.session_state):
        if str(key).startswith(_REMEMBERED):
            st.session_state[key] = st.session_state[key]


def remembered(name: str, options: Sequence[Any] | None = None) -> str:
    """The key for a control that keeps its value while it is not drawn, as far as that is still among its options."""
    key = _REMEMBERED + name
    value = st.session_state.get(key)
    if options is not None and key in st.session_state:
        if isinstance(value, list):
            st.session_state[key] = [item for item in value if item in options]
        elif value not in options:
            del st.session_state[key]
    return key


def choose_language() -> str | None:
    names = {"": "Detect it"} | _languages()
    return st.selectbox("Language", names, format_func=names.__getitem__) or None


def choose_texts() -> tuple[str, Texts]:
    """The source and its texts, which are read once."""
    source = st.radio("Texts", SOURCES, horizontal=True, label_visibility="collapsed")
    # An uploader's files cannot be put back, so each source's controls are always there, and CSS hides them.
    with st.container(key="paste" if source == PASTE else "unchosen-paste"):
        pasted = _paste()
    with st.container(key="upload" if source == UPLOAD else "unchosen-upload"):
        uploaded = _upload()
    return source, {PASTE: pasted, UPLOAD: uploaded}.get(source) or _cached("demo", None, Texts.demo)


def workbench(source: str, texts: Texts, lang: str | None) -> Workbench:
    """Each source keeps its own, and so its counts and results."""
    return _cached(f"workbench {source}", (id(texts), lang), lambda: Workbench(texts, lang))


def pasted_text() -> str:
    return st.session_state["text"]


def _paste() -> Texts:
    text = st.text_area("Your text", height=110, key="text", placeholder="Paste here", label_visibility="collapsed")
    with st.container(horizontal=True):
        st.button("Read the text", type="primary")  # leaving the box is what sends it
        split = _split("paste", label_visibility="collapsed", width=250)
    files = [(PASTED_NAME, text.encode(errors="replace"))] if text.strip() else []
    return _cached("pasted", (text, split), lambda: Uploads(files).read(split=split))


def _upload() -> Texts:
    label = "Text, Word, PDF and HTML files, or tables: Excel, CSV, TSV, JSON and Parquet"
    files = st.file_uploader(label, accept_multiple_files=True, key="files")
    ids = [file.file_id for file in files]
    uploads = _cached("uploads", ids, lambda: Uploads((file.name, file.getvalue()) for file in files))
    choices = _reading_choices(uploads) if files else {}
    texts = _cached("uploaded", (ids, choices), lambda: uploads.read(**choices))
    if texts.notes:
        st.html(markup.message(*texts.notes))
    return texts


def _reading_choices(uploads: Uploads) -> dict[str, Any]:
    choices: dict[str, Any] = {}
    with st.container(horizontal=True):
        if columns := uploads.columns:
            key = remembered("text", columns)
            choices["text_field"] = st.multiselect("Text columns", columns, key=key, placeholder="Automatic")
            for role, (label, hint) in _PICKERS.items():
                key = remembered(role, columns)
                choices[f"{role}_field"] = st.selectbox(label, columns, None, key=key, placeholder=hint)
        if uploads.has_plain_texts:
            choices["split"] = _split("upload", width=230)
    return choices


def _split(source: str, **style: Any) -> str | None:
    names = {"Each text is a document": None} | {f"Each {split} is a document": split for split in SPLITS}
    return names[st.selectbox("Text files", names, key=remembered(f"split {source}"), **style)]


def _cached(name: str, depends_on: Any, make: Callable[[], Any]) -> Any:
    if name not in st.session_state or st.session_state[name][0] != depends_on:
        st.session_state[name] = depends_on, make()
    return st.session_state[name][1]


@cache
def _languages() -> dict[str, str]:
    """Names by code, from spaCy's source files: importing every language takes seconds."""
    names = {}
    for path in Path(spacy.lang.__file__).parent.glob("*/__init__.py"):
        if found := re.search(r"^class (\w+)\(Language\)", path.read_text("utf-8"), re.MULTILINE):
            names[path.parent.name] = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", found[1])
    return dict(sorted(names.items(), key=lambda item: item[1])) | {"xx": "Any other language"}
