import json
import random
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
import spacy
import vl_convert
from browsing import NAME, TEXT, chromium, watched_page
from conftest import ROOT
from playwright.sync_api import expect
from spacy import displacy
from typer.testing import CliRunner

from spacy_stopwordness.cli.commands import app
from spacy_stopwordness.files.corpus import Corpus
from spacy_stopwordness.views import charts, report, survey
from spacy_stopwordness.views.words import Curve, Reasons

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def show(browser, tmp_path):
    """Makes a report of these records or paths, and opens it."""
    address = (tmp_path / "report.html").as_uri()
    with watched_page(browser, address) as page:

        def show(records, *arguments):
            Path("in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
            result = invoke(*["in.jsonl"] * bool(records), *arguments, "-o", "report.html")
            assert result.exit_code == 0, result.stderr
            page.goto(address)
            expect(page.locator("#status")).to_be_hidden()
            return page

        yield show


def invoke(*arguments):
    return CliRunner().invoke(app, ["report", *arguments], catch_exceptions=False)


def labels(page, chart):
    return page.locator(f"#{chart} .role-mark text").all_text_contents()


def search(page, query, found):
    page.fill("#query", query)
    page.evaluate("document.getElementById('whole').onchange()")  # without the pause for typing
    expect(page.locator("#found")).to_contain_text(f"Found in {found} of")


def fitted(texts, **config):
    nlp = spacy.blank("en")
    return nlp.add_pipe("learned_stopwords", config=config).fit(texts), nlp.add_pipe("keyphrases")


def test_the_report_shows_what_the_components_find(show, texts):
    page, (stops, phrases) = show([], ":demo:"), fitted(texts)
    assert page.locator("#listed button").all_text_contents() == stops.ranked_stop_words
    assert page.locator("#beyond button").first.text_content() == stops.ranking[len(stops.stop_words)][0]
    assert page.locator("#close-up [aria-label=Tangent]").count() == 1
    page.locator("#listed button").first.click()
    assert f"scores {stops.ranking[0][1]:,.0f}, which is rank 1. That is above the cut" in page.inner_text("#why")

    collection = phrases.collection(texts)
    assert labels(page, "cloud") == labels(page, "bars")[:20] == [phrase.text for phrase in collection]
    assert labels(page, "document-cloud") == [" ".join(k.text.split()) for k in phrases.extract(texts[:1])[0]]
    page.locator("#cloud .role-mark text").first.click()
    assert page.input_value("#query") == collection[0].text
    assert int(page.inner_text("#found").split()[2]) >= len(collection[0].documents)

    keywords = spacy.blank("en").add_pipe("fractal_keywords").extract([max(texts, key=len)])[0]
    assert labels(page, "occurrences") == [keyword.text for keyword in keywords]
    page.select_option("#long-word", index=1)
    assert f"occurs {keywords[1].count} times" in page.inner_text("#fractality")
    assert page.locator("#timeline").count() == 0
    assert "Nothing" in page.inner_text("#left-out")

    page.set_viewport_size({"width": 360, "height": 700})
    page.locator("#results button").nth(1).click()
    for _ in range(100):
        if page.evaluate("document.documentElement.scrollWidth") <= 360:
            break
        page.wait_for_timeout(100)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_users_text_stays_text(show):
    Path("texts").mkdir()
    Path("texts", f"{NAME}.txt").write_text(TEXT, "utf-8")
    Path("texts", f"{NAME}.png").write_bytes(b"")
    page = show([], "texts", "--title", TEXT)
    assert page.text_content("#document-text") == page.text_content("h1") == TEXT
    assert NAME in page.inner_text("#document-name")
    assert f"{NAME}.png" in page.inner_text("#left-out")
    assert "too little text" in page.inner_text("#stop-words")
    assert "constructor" in labels(page, "bars")
    assert any(mark.startswith("ash glaze") for mark in page.locator("#document-text mark").all_text_contents())
    search(page, "</script><script>alert(1)", 1)
    assert page.locator("body img").count() == 0


def test_search_gives_context_and_a_timeline(show):
    rows = [
        ("1909-01-01", "The Café\nRoyal isn’t open."),
        ("1909-12-31", "A cafe\u0301 royal opened. The café royal isn't new."),
        ("1921-06-01", "Both café royalists left."),
        (None, "No café royal here. الرئيس في المدينة. 茶的产地和茶的价格"),
    ]
    page = show([{"id": f"letter {n}", "date": day, "text": text} for n, (day, text) in enumerate(rows)])
    search(page, "café royal", 3)
    assert page.locator("#results b").all_text_contents() == ["letter 1", "letter 0", "letter 3"]
    assert page.locator("#results .context").first.text_content() == rows[1][1]
    bars = page.locator("#timeline .mark-rect.role-mark path")
    expect(bars).to_have_count(1)
    assert "Documents per year: 2" in bars.get_attribute("aria-label")
    assert "year: 1909" in bars.get_attribute("aria-label")
    assert "1 document with no date" in page.inner_text("#left-out")
    for query, found in ("isn't", 2), ("产地", 1), ("في", 1), ("caf", 0), (".*", 0), ("letter 2", 0):
        search(page, query, found)
    assert page.text_content("#document-text") == rows[2][1]
    page.uncheck("#whole")
    search(page, "café royal", 4)


def test_unclear_dates_cost_only_the_timeline(show):
    page = show([{"date": "01/02/2024", "text": "Ash glaze runs."}])
    assert "There is no timeline. The date '01/02/2024'" in page.inner_text("#left-out")


def test_a_report_keeps_to_its_size_and_says_what_it_left_out(show, monkeypatch, texts):
    monkeypatch.setattr(report, "MAX_DATA_BYTES", 30_000)
    monkeypatch.setattr(survey, "MAX_DOCUMENTS", 50)
    monkeypatch.setattr(survey, "MAX_LONG_TEXTS", 1)
    page = show([], ":demo:")
    assert len(page.text_content("#data")) <= 30_000 * 4 / 3
    for note in "one document in 2", "only the first", "the 1 longest of":
        assert note in page.inner_text("#left-out")
    best = fitted(texts)[1].collection(texts)[0]
    page.locator("#cloud .role-mark text").first.click()
    assert int(page.inner_text("#found").split()[2]) >= sum(number % 2 == 0 for number in best.documents)


def test_the_corpus_is_read_twice_and_processes_change_nothing(monkeypatch):
    readings, read = [], Corpus.__iter__
    monkeypatch.setattr(Corpus, "__iter__", lambda self: readings.append(1) or read(self))
    alone = invoke(":demo:", "-o", "-").stdout
    assert len(readings) == 2
    assert len(alone) > 1e6
    assert invoke(":demo:", "-o", "-", "--processes", "2").stdout == alone


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.txt", b"", "no words"), ("a.jsonl", b"", "no documents"), ("a.txt", b"%PDF-1.4", "not a text file")],
)
def test_bad_input_gets_a_message_and_leaves_the_old_report(name, content, message):
    Path(name).write_bytes(content)
    Path("report.html").write_text("old")
    result = invoke(name, "-o", "report.html")
    assert (result.exit_code, Path("report.html").read_text()) == (1, "old")
    assert message in result.stderr


@pytest.mark.parametrize(("line", "module"), [("report :demo: -o report.html", "altair"), ("app", "streamlit")])
def test_a_missing_extra_is_named(monkeypatch, line, module):
    monkeypatch.setitem(sys.modules, module, None)
    result = CliRunner().invoke(app, line.split())
    assert result.exit_code == 1
    assert f'pip install "spacy-stopwordness[{line.split()[0]}]"' in result.stderr


@pytest.mark.parametrize("slope", [-2, -0.5, -0.1])
def test_the_tangent_touches_the_curve_at_the_cut(texts, slope):
    stops = fitted(texts, slope=slope)[0]
    curve = Curve.of(stops)
    assert [word for word, score in stops.ranking if score > curve.scores[curve.cut]] == stops.learned_words
    for place, score in enumerate(curve.scores[: len(curve.scores) // 2]):
        assert score >= curve.scores[curve.cut] + curve.slope * (place - curve.cut) - 1e-6


@pytest.mark.parametrize("config", [{"cutoff": "mean"}, {"measure": "idf"}, {"measure": "function_words"}])
def test_other_cutoffs_have_no_tangent(texts, config):
    stops = fitted(texts, **config)[0]
    assert Curve.of(stops).slope is None
    assert ">cut<" in vl_convert.vegalite_to_svg(charts.stopword_curve(stops, close_up=True).to_dict())


def test_each_word_has_its_reason(texts):
    reasons = Reasons(fitted(texts, base="language", keep=["the"], add=["kiln"])[0])
    expected = {"The": "keep it", "kiln": "added", "of": "above the cut", "whereafter": "own list", "tuple": "beyond"}
    for word, reason in expected.items():
        assert reason in reasons.why(word)


@pytest.mark.filterwarnings("ignore:The corpus is too small")
def test_the_charts_display_in_a_notebook(texts):
    stops, phrases = fitted(texts[:10])
    found = phrases.extract(["The ash glaze runs. Thick ash glaze."])[0]
    profiles = spacy.blank("en").add_pipe("fractal_keywords").profiles(texts[0], ["assert"])
    days = [date(1500 + random.Random(n).randrange(300), 5, 1) for n in range(9)]
    for chart, label in [
        (charts.stopword_curve(stops), ">the<"),
        (charts.stopword_curve(fitted(["kiln"])[0], close_up=True), ">kiln<"),
        (charts.bars(found), ">ash glaze<"),
        (charts.cloud(found), ">ash glaze<"),
        (charts.timeline(days), "per decade"),
        (charts.timeline([date(2024, 2, 29)]), "29 Feb 2024"),
        (charts.occurrences(profiles), ">assert<"),
        (charts.box_counts(profiles["assert"]), ">Shuffled<"),
    ]:
        assert "text/html" in chart._repr_mimebundle_()
        assert label in vl_convert.vegalite_to_svg(chart.to_dict())


def test_displacy_shows_the_spans():
    nlp = spacy.blank("en")
    nlp.add_pipe("keyphrases")
    doc = nlp(TEXT)
    html = displacy.render(doc, style="span", options={"spans_key": "keyphrases"}, jupyter=False)
    assert html.count("KEYPHRASE") == len(doc.spans["keyphrases"]) > 0
    assert "<script>" not in html


def test_the_project_makes_a_report(texts):
    shutil.copy(ROOT / "project.yml", ".")
    nlp = spacy.blank("en")
    nlp.add_pipe("learned_stopwords").fit(texts[:5])
    Path("output").mkdir()
    nlp.to_disk("output/pipeline")
    Path("a.txt").write_text(TEXT, "utf-8")
    subprocess.run([sys.executable, "-m", "spacy", "project", "run", "report", ".", "--vars.corpus=a.txt"], check=True)
    assert "words in 5 documents" in Path("output/report.html").read_text("utf-8")
