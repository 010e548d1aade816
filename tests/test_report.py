"""What the report says. How it looks and is handled is in test_report_page.py."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from browsing import (
    NAME,
    TEXT,
    TICKETS,
    boxes,
    chromium,
    count_forms,
    drawn_bars,
    fitted,
    named_forms,
    open_report,
    run_report,
    search,
    watched_page,
    write_report,
)
from conftest import ROOT
from playwright.sync_api import expect
from typer.testing import CliRunner

from spacy_stopwordness.cli.commands import app
from spacy_stopwordness.files.corpus import Corpus
from spacy_stopwordness.views import packing, report, sample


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
    with watched_page(browser, tmp_path.as_uri()) as page:
        yield lambda records, *arguments: open_report(page, write_report(tmp_path, records, *arguments))


def labels(page, chart):
    return page.locator(f"#{chart} .role-mark text").all_text_contents()


def look_up(page, typed):
    page.fill("#word", typed)
    expect(page.locator("#why b").first).to_have_text(typed, ignore_case=True)
    return page.inner_text("#why")


def test_the_report_shows_what_the_components_find(show, texts):
    page, (stops, phrases) = show([], ":demo:"), fitted(texts)
    assert page.locator("h2").first.inner_text() == "Keyphrases of the collection"
    collection, bars = phrases.collection(texts), drawn_bars(page.locator("#bars"))
    assert [bar[:2] for bar in bars] == [(phrase.text, f"{phrase.count:,}×") for phrase in collection]
    scores = [phrase.score / collection[0].score for phrase in collection]
    assert [width / bars[0][2] for *_, width in bars] == pytest.approx(scores, abs=0.01)
    assert sorted(page.locator("#cloud .cloud button").all_text_contents()) == sorted(bar[0] for bar in bars)
    own = [(" ".join(phrase.text.split()), f"{phrase.count}×") for phrase in phrases.extract(texts[:1])[0]]
    assert [bar[:2] for bar in drawn_bars(page.locator("#document-bars"))] == own

    for row, phrase in zip(page.locator("#bars [role=button]").all(), collection, strict=True):
        row.dispatch_event("click")
        assert page.inner_text("#found") == f"Found {phrase.count:,} times in {len(phrase.documents)} of 78 documents."
        assert sum(named_forms(page.inner_text("#forms")).values()) == phrase.count

    assert page.locator("#listed button").all_text_contents() == stops.ranked_stop_words
    assert page.locator("#beyond button").first.text_content() == stops.ranking[len(stops.stop_words)][0]
    assert page.locator("#close-up [aria-label=Tangent]").count() == 1
    page.locator("#listed button").first.click()
    assert f"scores {stops.ranking[0][1]:,.0f}, which is rank 1. That is above the cut" in page.inner_text("#why")

    keywords = spacy.blank("en").add_pipe("fractal_keywords").extract([max(texts, key=len)])[0]
    assert labels(page, "occurrences") == [keyword.text for keyword in keywords]
    page.select_option("#long-word", index=1)
    assert f"In this one form it occurs {keywords[1].count} times" in page.inner_text("#fractality")
    assert page.locator("#timeline, #groups").count() == 0
    assert "Nothing" in page.inner_text("#left-out")


def test_hits_equal_an_independent_count_of_the_named_forms(show):
    texts = [
        "🔥 Information is scarce. We need information, and a report.",
        "An informal chat kept the in-form team informed.",
        "They sent the information late, with two reports. The reports were thin.",
        "Nobody who is paid to decide reads 🔥 reports.",
        "It is an information-theoretic limit.",
        "The report is late. Read the REPORT.",
    ]
    page = show([{"id": f"note {n}", "text": text} for n, text in enumerate(texts)])
    for query, forms, documents in ("information", {"information": 3}, 2), ("report", {"report": 3, "reports": 3}, 4):
        search(page, query, documents)
        assert {form.lower(): count for form, count in named_forms(page.inner_text("#forms")).items()} == forms
        counts = count_forms(forms, texts)
        assert page.inner_text("#found") == f"Found {sum(counts)} times in {sum(map(bool, counts))} of 6 documents."
        assert ("“information-theoretic” 1" in page.inner_text("#uncounted")) == (query == "information")
    search(page, "information", 2)
    assert "With them, it stands 4 times in 3 of 6 documents" in page.inner_text("#uncounted")
    expect(page.locator("#results button").last).to_contain_text("note 4 · not counted")

    search(page, "report", 4)
    other_form = page.locator("#results button", has_text="note 3")
    expect(other_form.locator(".context")).to_have_text(texts[3])
    expect(other_form.locator("mark")).to_have_text("reports")
    other_form.click()
    expect(page.locator("#document-text .hit")).to_have_text("reports")
    page.select_option("#match", "words")
    assert page.inner_text("#found") == "Found 3 times in 2 of 6 documents."


def test_a_word_and_its_keyphrase_have_counts_that_agree(show):
    other = {"text": "It is of the kind that we see in the town, and it is as old as the hills."}
    page = show([{"text": "One case is open. Such cases are rare, and the case is closed."}] * 12 + [other] * 30)
    search(page, "case", 12)
    assert named_forms(page.inner_text("#forms")) == {"case": 24, "cases": 12}
    assert ("case", "36×") in [bar[:2] for bar in drawn_bars(page.locator("#bars"))]
    assert "In this one form it occurs 24 times" in look_up(page, "case")
    assert "In this one form it occurs 12 times" in look_up(page, "cases")


def test_an_acronym_is_marked_and_the_counts_still_agree(show):
    page = show([{"text": "A sensor network (SN) failed. The SN was old, and the SN is gone."}] * 3)
    search(page, "sensor network", 3)
    assert named_forms(page.inner_text("#forms")) == {"sensor network": 3}
    assert ("sensor network", "3×") in [bar[:2] for bar in drawn_bars(page.locator("#bars"))]
    assert ("sensor network", "4×") in [bar[:2] for bar in drawn_bars(page.locator("#document-bars"))]
    assert page.locator("#document-text mark", has_text="SN").count() == 3
    assert "include the acronyms" in page.inner_text("#document-rest")


def test_any_word_can_be_looked_up(show, texts):
    own = ["In 2011 we left New York, and we don’t miss New York.", "The constructor of the café."]
    page = show([{"text": text} for text in texts[:3] + own], "--add", "n't")
    assert "A word that occurs once is never a stop word" in look_up(page, "CAFÉ")
    assert "It occurs 1 time in 1 of 5 documents. It has no letter" in look_up(page, "2011")
    assert re.search("2 times in 1 of 5.*\nnew: .*\nyork: In this one form it occurs 2", look_up(page, "New York"))
    assert re.search("\nn't: .*You added it", look_up(page, "don't"))
    assert "It does not occur" in look_up(page, "toString")


def test_groups_are_charted_with_the_texts_behind_each_phrase(show):
    page = show([*TICKETS, {"id": "stray", "product": "", "text": "A foot pedal."}], "--group-field", "product")
    panels = page.locator(".group")
    expect(panels.locator("h3")).to_have_text(["kiln · 30 documents", "wheel · 24 documents", "glaze · 12 documents"])
    bars = drawn_bars(panels.nth(1))
    place = next(n for n, (label, *_) in enumerate(bars) if label.lower().startswith("foot pedal"))
    assert bars[place][1] == "67% vs 10%"  # 16 of 24, and 4 of 42
    thin = boxes(panels.nth(1).locator(".mark-rect.role-mark").nth(1).locator("path"))[place]
    row = panels.nth(1).get_by_role("button").nth(place)
    assert thin["width"] / bars[place][2] == pytest.approx((4 / 42) / (16 / 24), abs=0.01)
    assert boxes(row)[0]["top"] < thin["top"] < boxes(row)[0]["bottom"]
    assert not any("refund" in label for label, *_ in bars)

    row.click()
    assert page.inner_text("#found") == "Found 16 times in 16 of 24 documents of the group “wheel”."
    assert all(name.startswith("wheel") for name in page.locator("#results b").all_text_contents())
    assert "1 document with no group" in page.inner_text("#left-out")


def test_any_of_many_groups_can_be_chosen(show):
    things = ["kiln", "wheel", "glaze", "brush", "apron", NAME]
    records = [{"g": name, "text": f"My {name.split()[0].strip('<')} broke."} for name in things for _ in range(6)]
    panel = show(records, "--group-field", "g", "--lang", "en").locator(".group").first
    panel.locator("select").select_option(index=4)
    expect(panel.locator(".role-mark text").first).to_contain_text("apron")
    assert panel.locator("option").last.text_content() == f"{NAME} · 6 documents"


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
    assert any("ash glaze" in mark for mark in page.locator("#document-text mark").all_text_contents())
    search(page, "</script><script>alert(1)", 1)
    assert page.locator("body img").count() == 0


@pytest.mark.parametrize(
    ("named", "shown"),
    [
        (["a"], ["b.csv:1", "deep/c.txt"]),
        (["a/b.csv", "a/deep"], ["b.csv:1", "deep/c.txt"]),
        (["a/deep/c.txt", "other/deep/c.txt"], ["a/deep/c.txt", "other/deep/c.txt"]),
    ],
)
def test_paths_are_relative_to_what_was_named(show, tmp_path, named, shown):
    for name in "a/b.csv", "a/deep/c.txt", "a/deep/d.png", "other/deep/c.txt":
        path = Path("private", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("text\nThe ash glaze runs.")
    page = show([], *(tmp_path / "private" / name for name in named))
    assert page.locator("#results b").all_text_contents() == shown
    assert "private" not in page.evaluate("JSON.stringify(data)") + page.inner_text("body") + page.title()


def test_search_ignores_how_a_phrase_is_typed(show):
    rows = [
        "The Café\nRoyal isn’t open.",
        "A cafe\u0301 royal opened. The café royal isn't new.",
        "Both café royalists left.",
        "No café royal here. الرئيس في المدينة. 茶的产地和茶的价格",
    ]
    page = show([{"id": f"letter {n}", "text": text} for n, text in enumerate(rows)], "--lang", "en")
    page.select_option("#match", "words")
    search(page, "café royal", 3)
    assert page.locator("#results b").all_text_contents() == ["letter 1", "letter 0", "letter 3"]
    assert page.locator("#results .context").first.text_content() == rows[1]
    for query, found in ("isn't", 2), ("产地", 1), ("في", 1), ("caf", 0), (".*", 0), ("letter 2", 0):
        search(page, query, found)
    assert page.text_content("#document-text") == rows[2]
    page.select_option("#match", "part")
    search(page, "café royal", 4)


@pytest.mark.parametrize(
    "counts",
    [
        {"2021": ("2021-12-31", 1), "2022": ("2022-01-01", 3), "2028": ("2028-06-15", 2)},
        {"Jan 2024": ("2024-01", 2), "Feb 2024": ("2024-02", 1), "Mar 2024": ("2024-03", 3)},
        {"28 Feb 2024": ("2024-02-28", 1), "1 Mar 2024": ("2024-03-01", 2)},
    ],
)
def test_each_label_of_the_timeline_is_under_its_bar(show, counts):
    days = [day for day, count in counts.values() for _ in range(count)]
    page = show([{"date": day, "text": "The ash glaze runs."} for day in [*days, "n/a"]])
    bars = sorted(boxes(page.locator("#timeline .mark-rect.role-mark path")), key=lambda box: box["x"])
    for bar, (label, (_, count)) in zip(bars, counts.items(), strict=True):
        (under,) = boxes(page.locator("#timeline .role-axis-label").get_by_text(label, exact=True))
        assert under["x"] + under["width"] / 2 == pytest.approx(bar["x"] + bar["width"] / 2, abs=2)
        assert bar["height"] / count == pytest.approx(bars[0]["height"] / next(iter(counts.values()))[1], abs=1)
        assert bar["width"] > 60
    assert "1 document with no date, such as one dated 'n/a'" in page.inner_text("#left-out")


@pytest.mark.parametrize(("column", "cell"), [("published_date", "2011"), ("erstellt am", "25.03.2024")])
def test_a_column_of_dates_gets_a_hint(column, cell):
    Path("a.csv").write_text(f"text,candidate,{column}\nThe ash glaze runs.,x,{cell}\n")
    result = run_report("a.csv", "-o", "-")
    for said in result.stderr, result.stdout:
        assert re.search(f"There is no timeline. For one, add: --date-field \\S*{column}", said)
    assert "no timeline" not in run_report("a.csv", "--date-field", column, "-o", "-").output


def test_options_reach_the_long_texts(show, texts):
    licence = (
        "Project Gutenberg-tm gives this copy away. Donations go to the foundation, and the licence applies. " * 90
    )
    book = [{"text": " ".join(texts).replace("~", "")[:150_000] + licence}]
    unwanted = {"project", "gutenberg", "donations", "foundation"}
    assert unwanted <= set(map(str.lower, labels(show(book), "occurrences")))
    page = show(book, "--exclude", "Project Gutenberg,donation", "--add", "foundation", "--top", "13")
    keywords = labels(page, "occurrences")
    assert len(keywords) == 13
    assert not unwanted & set(map(str.lower, keywords))


def test_a_report_keeps_to_its_size_and_says_what_it_left_out(show, monkeypatch, texts):
    monkeypatch.setattr(packing, "MAX_DATA_BYTES", 35_000)
    monkeypatch.setattr(report, "MAX_EXPLAINED_WORDS", 100)
    monkeypatch.setattr(sample, "MAX_DOCUMENTS", 50)
    monkeypatch.setattr(sample, "MAX_LONG_TEXTS", 1)
    page = show([], ":demo:")
    assert len(page.text_content("#data")) <= 35_000 * 4 / 3 + 4
    for note in "one document in 2", "only the first", "the 1 longest of", "the 100 commonest":
        assert note in page.inner_text("#left-out")
    page.locator("#bars [role=button]").first.click()
    assert "of 39 documents. Only the part" in page.inner_text("#found")


def test_a_report_is_written_in_little_address_space():
    if sys.platform != "linux":
        pytest.skip("needs Linux, to limit the address space")
    Path("a.txt").write_text(TEXT, "utf-8")
    limited = "import resource, runpy; resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30)); "
    command = [sys.executable, "-c", limited + "runpy.run_module('spacy_stopwordness', run_name='__main__')"]
    subprocess.run([*command, "report", "a.txt", "-o", "report.html"], check=True)
    assert sorted(path.name for path in Path().iterdir()) == ["a.txt", "report.html"]


def test_the_corpus_is_read_twice_and_processes_change_nothing(monkeypatch):
    readings, read = [], Corpus.__iter__
    monkeypatch.setattr(Corpus, "__iter__", lambda self: readings.append(1) or read(self))
    alone = run_report(":demo:", "-o", "-").stdout
    assert len(readings) == 2
    assert len(alone) > 1e6
    assert run_report(":demo:", "-o", "-", "--processes", "2").stdout == alone


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.txt", b"", "no words"), ("a.jsonl", b"", "no documents"), ("a.txt", bytes(99), "not a text file")],
)
def test_bad_input_gets_a_message_and_leaves_the_old_report(name, content, message):
    Path(name).write_bytes(content)
    Path("report.html").write_text("old")
    result = run_report(name, "-o", "report.html")
    assert (result.exit_code, Path("report.html").read_text()) == (1, "old")
    assert message in result.stderr


@pytest.mark.parametrize(("line", "module"), [("report :demo: -o report.html", "altair"), ("app", "streamlit")])
def test_a_missing_extra_is_named(monkeypatch, line, module):
    monkeypatch.setitem(sys.modules, module, None)
    result = CliRunner().invoke(app, line.split())
    assert result.exit_code == 1
    assert f'pip install ".[{line.split()[0]}]"' in result.stderr


def test_the_project_makes_a_report(texts):
    shutil.copy(ROOT / "project.yml", ".")
    nlp = spacy.blank("en")
    nlp.add_pipe("learned_stopwords").fit(texts[:5])
    Path("output").mkdir()
    nlp.to_disk("output/pipeline")
    Path("a.txt").write_text(TEXT, "utf-8")
    subprocess.run([sys.executable, "-m", "spacy", "project", "run", "report", ".", "--vars.corpus=a.txt"], check=True)
    assert "words in 5 documents" in Path("output/report.html").read_text("utf-8")
