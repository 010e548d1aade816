"""The app's page, which Streamlit runs as a script after every change.

Most of Streamlit's elements read Markdown, so users' text goes only into escaped HTML, charts, tables and options.
"""

from html import escape
from typing import Any

import streamlit as st

from spacy_stopwordness.components.stopwords import MIN_WORDS
from spacy_stopwordness.views import charts, controls, words
from spacy_stopwordness.views.report import MAX_STOP_WORDS, TEMPLATES
from spacy_stopwordness.views.survey import marked
from spacy_stopwordness.views.workbench import Workbench

SHOWN_CHARACTERS = 100_000
REPRODUCE = """import spacy

config = spacy.util.load_config("config.cfg", overrides={"paths.corpus": "my_texts"})
nlp = spacy.util.load_model_from_config(config, auto_fill=True)
nlp.initialize()
"""
_STYLE = """
[data-testid=stMainBlockContainer] { padding-top: 2.5rem; max-width: 76rem; }
@media (max-width: 30rem) { [data-testid=stButtonGroup] button { padding-inline: .45rem; } }
"""


def main() -> None:
    st.set_page_config("Stop words and keyphrases", layout="wide")
    st.html(f"<style>{(TEMPLATES / 'text.css').read_text('utf-8')}{_STYLE}</style>")
    st.header("Stop words and keyphrases", anchor=False)
    problem = None
    try:
        bench = controls.choose_texts()
    except (ValueError, ImportError) as error:
        bench, problem = None, error
    # Controls that are not drawn forget their values, so they are drawn even with no texts.
    with st.sidebar:
        settings = controls.stop_settings(), controls.phrase_settings()
    views = {"Stop words": _stop_words, "Collection": _collection, "Documents": _document, "Download": _download}
    view = st.segmented_control("View", views, default="Stop words", label_visibility="collapsed")
    if not bench:
        _message(str(problem or "Give some text to begin."))
        return
    try:
        with st.spinner("Counting words"):
            controls.apply(bench, *settings)
        views[view or "Stop words"](bench)
    except ValueError as error:
        _message(str(error))


def _stop_words(bench: Workbench) -> None:
    stops = bench.stops
    if stops.counts.n_tokens < MIN_WORDS:
        _message("This is too little text to learn stop words from: give it a few thousand words. Keyphrases do work.")
    _paragraph(f"{words.describe_list(stops)} {words.describe_curve(stops, words.Curve.of(stops))}")
    reasons = words.Reasons(stops)
    listed, beyond = reasons.listed(MAX_STOP_WORDS), reasons.beyond()
    for column, title, close_up in zip(
        st.columns(2), ("The whole curve", "Around the cut"), (False, True), strict=True
    ):
        column.markdown(f"**{title}**")
        _chart(column, charts.stopword_curve(stops, close_up=close_up))
    left, right = st.columns(2)
    left.markdown("**The list**" if len(listed) == len(stops.stop_words) else f"**The list's first {len(listed):,}**")
    left.html(_word_list(listed, "words listed"))
    right.markdown("**Just beyond the cut**")
    right.html(_word_list(beyond, "words"))
    if word := st.text_input("Why is a word on the list, or not?", placeholder="Type a word").strip():
        _message(reasons.why(word))


def _collection(bench: Workbench) -> None:
    with st.spinner("Extracting keyphrases"):
        phrases = bench.collection()
    _phrase_charts(phrases, cloud_height=340)
    st.caption("To search the documents and see a timeline, download the report.")


def _document(bench: Workbench) -> None:
    # Streamlit tells options apart by their labels, and two documents may have one name.
    names = [f"{number}. {document.id}" for number, document in enumerate(bench.documents, 1)]
    index = st.selectbox("Document", range(len(names)), format_func=names.__getitem__)
    with st.spinner("Extracting keyphrases"):
        phrases, text = bench.keyphrases(index), bench.documents[index].text
    _phrase_charts(phrases, cloud_height=max(250, 14 * len(phrases)))
    parts, done = [], 0
    for start, end in marked(phrases):
        if end <= SHOWN_CHARACTERS:
            parts += [escape(text[done:start]), f"<mark>{escape(text[start:end])}</mark>"]
            done = end
    # Streamlit takes the indentation out of HTML's lines.
    body = ("".join(parts) + escape(text[done:SHOWN_CHARACTERS])).replace("\n", "&#10;")
    st.html(f'<div class="text" tabindex="0">{body}</div>')
    if len(text) > SHOWN_CHARACTERS:
        st.caption(f"These are the first {SHOWN_CHARACTERS:,} characters. The keyphrases are those of the whole text.")


def _download(bench: Workbench) -> None:
    files = {
        "stopwords.txt": ("The stop list", lambda: bench.stops.export("text")),
        "config.cfg": ("The settings, for Python", bench.config),
        "keyphrases.tsv": ("Each document's keyphrases", bench.tsv),
        "collection.tsv": ("The collection's keyphrases", bench.collection_tsv),
        "report.html": ("A report to search offline", bench.report),
    }
    for name, (label, make) in files.items():
        with st.spinner(f"Making {name}"):
            data = make().encode(errors="replace")
        st.download_button(f"{label}: {name}", data, name, on_click="ignore", width=380)
    st.markdown("For the same results in Python, put the path of your texts, or `:demo:`, in place of `my_texts`.")
    st.code(REPRODUCE)


def _phrase_charts(phrases: list[Any], cloud_height: int) -> None:
    if not phrases:
        _message("No keyphrases were found.")
        return
    left, right = st.columns(2, vertical_alignment="center")
    _chart(left, charts.bars(phrases))
    _chart(right, charts.cloud(phrases, cloud_height))


def _chart(place: Any, chart: Any) -> None:
    place.vega_lite_chart(spec=chart.to_dict(validate=False), theme=None)


def _word_list(rows: list[dict[str, Any]], classes: str) -> str:
    items = "".join(f'<span dir="auto" title="{escape(row["why"])}">{escape(row["word"])}</span>' for row in rows)
    return f'<div class="{classes}">{items or "None."}</div>'


def _paragraph(text: str) -> None:
    st.html(f"<p>{escape(text)}</p>")


def _message(text: str) -> None:
    st.html(f'<p class="message" role="status">{escape(text)}</p>')


if __name__ == "__main__":
    main()
