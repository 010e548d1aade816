"""The app's page, which Streamlit runs as a script after every change.

Users' text goes only into `markup`, charts and options: most other elements of Streamlit read Markdown.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from spacy_stopwordness.views import charts, controls, inputs, markup, reproduce, theme, words
from spacy_stopwordness.views.concordance import Places
from spacy_stopwordness.views.report import MAX_STOP_WORDS
from spacy_stopwordness.views.workbench import Workbench


def main() -> None:
    st.set_page_config("Keyphrases and stop words", layout="wide")
    st.html(f"<style>{theme.stylesheet('app.css')}</style>")
    st.subheader("Keyphrases and stop words", anchor=False)
    inputs.remember()
    # Controls that are not drawn forget their values, so they are drawn even with no texts.
    with st.sidebar:
        lang = inputs.choose_language()
        phrase_settings, stop_settings = controls.phrase_settings(), controls.stop_settings()
        hints = st.empty()
    source, texts = inputs.choose_texts()
    views: dict[str, Callable[[Workbench], None]] = {
        "Keyphrases": _keyphrases,
        "Documents": _documents,
        "Groups": _groups,
        "Stop words": _stop_words,
        "Download": partial(_download, is_pasted=source == inputs.PASTE),
    }
    view = _choose_view(list(views))
    if not texts.documents:
        st.html(markup.message("There is no text to read yet." if texts.notes else "Give some text to begin."))
        return
    try:
        with st.spinner("Counting words"):
            bench = inputs.workbench(source, texts, lang)
            if said := controls.apply(bench, stop_settings, phrase_settings):
                hints.html(markup.message(*said))
        st.html(markup.paragraph(f"{words.plural(len(bench.documents), 'document')}. {bench.language_note}", "quiet"))
        with st.container(key=f"view {view}"):
            views[view](bench)
    except (ValueError, ImportError) as error:
        st.html(markup.message(str(error)))


def _choose_view(names: list[str]) -> str:
    state = st.session_state
    # A click on the current view would leave none chosen.
    state["view"] = state["last view"] = state.get("view") or state.get("last view", names[0])
    return st.segmented_control("View", names, key="view", label_visibility="collapsed") or names[0]


def _keyphrases(bench: Workbench) -> None:
    if len(bench.documents) == 1:
        _document(bench, 0)
        return
    with st.spinner("Extracting keyphrases"):
        phrases, places = bench.collection_with_places()
    if not phrases:
        st.html(markup.message("No keyphrases were found."))
        return
    left, right = st.columns(2, gap="large")
    _chart(left, charts.bars(phrases), "Keyphrases of the collection")
    left.html(markup.cloud(phrases))
    with right:
        _hits(bench, places, _choose_phrase(phrases, "collection"), range(len(bench.documents)))


def _documents(bench: Workbench) -> None:
    # Streamlit tells options apart by their labels, and two documents may have one name.
    names = [f"{number}. {document.id}" for number, document in enumerate(bench.documents, 1)]
    key = inputs.remembered(f"document {names[0]}", names)
    _document(bench, names.index(st.selectbox("Document", names, key=key)))


def _document(bench: Workbench, index: int) -> None:
    with st.spinner("Extracting keyphrases"):
        phrases, text = bench.keyphrases(index), bench.documents[index].text
    left, right = st.columns([3, 2], gap="large")
    left.html(markup.marked_text(text, (place for phrase in phrases for place in phrase.offsets)))
    if len(text) > markup.SHOWN_CHARACTERS:
        left.caption(f"These are the first {markup.SHOWN_CHARACTERS:,} characters. The keyphrases are those of all.")
    if phrases:
        _chart(right, charts.bars(phrases), f"Keyphrases of {bench.documents[index].id}")
        right.html(markup.cloud(phrases))
    else:
        right.html(markup.message("No keyphrases were found."))


def _groups(bench: Workbench) -> None:
    with st.spinner("Comparing the groups"):
        groups, places = bench.groups()
    if not groups:
        advice = "Upload a table, and under “Compare groups by” choose a column with two values or more"
        st.html(markup.message(f"{advice}, such as a product, a rating or a date, to see what sets each group apart."))
        return
    by_name = {group.name: group for group in groups}
    left, right = st.columns(2, gap="large")
    group = by_name[left.selectbox("Group", by_name, key=inputs.remembered("shown group", list(by_name)))]
    if group.phrases:
        _chart(left, charts.contrasts(group.phrases), f"What sets “{group.name}” apart")
        left.caption("The share of its documents that have the phrase, against that of the other groups (thin bar).")
        members = [index for index, document in enumerate(bench.documents) if document.group == group.name]
        with right:
            _hits(bench, places, _choose_phrase(group.phrases, "group"), members)
    else:
        left.html(markup.message("No phrase sets this group apart."))
    st.markdown("**All groups**")
    st.html(markup.group_list(groups))
    if ungrouped := len(bench.documents) - sum(group.size for group in groups):
        st.caption(f"The groups leave out {words.plural(ungrouped, 'document')} with no group.")


def _stop_words(bench: Workbench) -> None:
    stops = bench.stops
    if not stops.is_fitted:
        st.html(markup.message("This is too little text to learn stop words from: give it a few thousand words."))
        return
    reasons, listed = words.Reasons(stops), stops.ranked_stop_words[:MAX_STOP_WORDS]
    st.html(markup.paragraph(f"{words.describe_list(stops)} {words.describe_curve(stops, words.Curve.of(stops))}"))
    label = "Why is a word on the list, or not?"
    typed = st.text_input(label, placeholder="Look up any word", max_chars=300, key=inputs.remembered("word")).strip()
    if typed:
        st.html(markup.reasons(reasons.explain(typed, [document.text for document in bench.documents])))
    left, right = st.columns(2)
    left.markdown("**The list**" if len(listed) == len(stops.stop_words) else f"**The list's first {len(listed):,}**")
    left.html(markup.word_list(((word, reasons.why(word)) for word in listed), "listed"))
    right.markdown("**Just beyond the cut**")
    right.html(markup.word_list((word, reasons.why(word)) for word in reasons.beyond()))
    left, right = st.columns(2)
    _chart(left, charts.stopword_curve(stops), "Stop word scores")
    _chart(right, charts.stopword_curve(stops, close_up=True), "Stop word scores around the cut")


def _download(bench: Workbench, is_pasted: bool) -> None:
    files: dict[str, tuple[str, Callable[[], str]]] = {
        "keyphrases.tsv": ("Each document's keyphrases", bench.tsv),
        "collection.tsv": ("The collection's keyphrases", bench.collection_tsv),
        "groups.tsv": ("What sets each group apart", bench.groups_tsv),
        "stopwords.txt": ("The stop list", partial(bench.stops.export, "text")),
        "report.html": ("A report to search offline", bench.report),
        "config.cfg": ("The settings, for Python", partial(reproduce.config, bench)),
        inputs.PASTED_NAME: ("Your text, for Python", inputs.pasted_text),
    }
    if not any(document.group for document in bench.documents):
        del files["groups.tsv"]
    if not is_pasted:
        del files[inputs.PASTED_NAME]
    # Streamlit's own download button gives the file of the run before, without a word that was typed just now.
    clicked = [name for name, (label, _) in files.items() if st.button(f"{label}: {name}", key=name, width=380)]
    st.markdown("For the same results in Python, run this in a folder with `config.cfg` and your texts.")
    st.code(reproduce.python_lines(bench))
    for name in clicked:
        with st.spinner(f"Making {name}"):
            script = markup.saving_script(name, files[name][1]())
        st.html(script, unsafe_allow_javascript=True)


def _choose_phrase(phrases: Sequence[Any], name: str) -> str:
    keys = {" ".join(phrase.text.split()): phrase.key for phrase in phrases}
    return keys[st.selectbox("The texts behind", keys, key=inputs.remembered(f"phrase {name}", list(keys)))]


def _hits(bench: Workbench, places: list[Places], key: str, indexes: Sequence[int]) -> None:
    found = [(bench.documents[index], places[index][key]) for index in indexes if key in places[index]]
    st.html(markup.hits(found, len(indexes)))


def _chart(place: Any, chart: Any, title: str) -> None:
    place.vega_lite_chart(spec=chart.properties(title=title).to_dict(validate=False), theme=None)


if __name__ == "__main__":
    main()
