"""The app in a browser. What it works on is tested without one in test_workbench.py."""

import csv
import io
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from browsing import (
    NAME,
    PHONE,
    TEXT,
    TICKETS,
    boxes,
    brightness,
    chromium,
    drawn_bars,
    fitted,
    named_forms,
    watched_page,
)
from playwright.sync_api import expect

from spacy_stopwordness.files import results
from spacy_stopwordness.files.corpus import Corpus

NEWS = "Headline,Article\n" + "Kiln prices rise again,The price of an electric kiln rose by a third this spring.\n" * 3


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """The app, for a user whose own settings for Streamlit ask for usage data and another address."""
    folder = tmp_path_factory.mktemp("app")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "spacy_stopwordness", "app", "--no-browser", "--port", str(port)]
    own = {"STREAMLIT_BROWSER_GATHER_USAGE_STATS": "true", "STREAMLIT_SERVER_ADDRESS": "127.0.0.2"}
    log = folder / "log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=os.environ | own, stdout=output, stderr=output)
    try:
        for _ in range(1200):
            if "URL:" in log.read_text() or process.poll() is not None:
                break
            time.sleep(0.1)
        assert f"http://127.0.0.1:{port}" in log.read_text()
        yield port
    finally:
        process.terminate()
        process.wait(60)
    assert "Traceback" not in log.read_text()


@pytest.fixture
def page(browser, server):
    with watched_page(browser, f"http://127.0.0.1:{server}") as page:
        page.goto(f"http://127.0.0.1:{server}")
        page.wait_for_selector(".found")
        yield page


def settle(page):
    page.wait_for_timeout(250)
    page.wait_for_selector("[data-test-script-state=notRunning]")


def click(page, label):
    page.get_by_text(label, exact=True).last.click()
    settle(page)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).blur()
    settle(page)


def pick(page, label, option):
    page.get_by_role("combobox", name=label, exact=True).click()
    page.get_by_role("option", name=option, exact=True).click()
    if label == "Text columns":  # its list stays open
        page.keyboard.press("Escape")
    settle(page)


def upload(page, name, content):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "text/plain", "buffer": content.encode()})
    settle(page)


def as_csv(records):
    stream = io.StringIO()
    csv.writer(stream).writerows([records[0], *(record.values() for record in records)])
    return stream.getvalue()


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    assert started.value.suggested_filename == name
    return Path(started.value.path()).read_text("utf-8")


def tsv(phrases, documents):
    stream = io.StringIO()
    results.write_keyphrases(stream, zip(documents, phrases.extract(d.text for d in documents), strict=True))
    return stream.getvalue()


def test_it_listens_on_loopback_alone(server):
    table = Path("/proc/net/tcp")
    if not table.exists():
        pytest.skip("needs Linux, to list sockets")
    rows = [line.split() for path in table.parent.glob("tcp*") for line in path.read_text().splitlines()]
    listening = [row[1] for row in rows if row[1].endswith(f":{server:04X}") and row[3] == "0A"]
    assert listening == [f"0100007F:{server:04X}"]


def test_it_opens_on_the_keyphrases_in_the_systems_theme(page, texts):
    collection = fitted(texts)[1].collection(texts)
    bars = drawn_bars(page.locator(".vega-embed"))
    assert [bar[:2] for bar in bars] == [(phrase.text, f"{phrase.count:,}×") for phrase in collection]
    assert bars[-1][2] / bars[0][2] == pytest.approx(collection[-1].score / collection[0].score, abs=0.01)
    pick(page, "The texts behind", collection[1].text)
    expect(page.locator(".found")).to_contain_text(f"{collection[1].count} times in {len(collection[1].documents)} of")
    assert sum(named_forms(page.inner_text(".found")).values()) == collection[1].count
    assert brightness(page.locator(".vega-embed").screenshot())[1] > 200

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    page.reload()
    label = page.locator(".role-mark text").first
    expect(label).to_be_visible()
    _, ground, letters = brightness(label.screenshot())
    assert ground < 90 < 180 < letters
    assert brightness(page.screenshot())[1] < 60
    assert max(box["right"] for box in boxes(page.locator(".vega-embed, [role=radio], .cloud span"))) <= PHONE["width"]


def test_pasted_text_shows_its_keyphrases_at_once_and_stays_text(page):
    click(page, "Paste text")
    expect(page.locator(".message")).to_have_text("Give some text to begin.")
    enter(page, "Your text", "?!")
    expect(page.locator(".message")).to_contain_text("no words")
    enter(page, "Your text", TEXT)
    expect(page.locator(".text mark", has_text="ash glaze").first).to_be_in_viewport(ratio=1)
    assert page.locator(".text").text_content() == TEXT
    expect(page.locator(".role-mark text", has_text="constructor").first).to_be_visible()
    enter(page, "Your text", "Der Ofen in der Werkstatt wurde von dieser Firma gebaut, und er ist noch nicht kalt.")
    expect(page.get_by_text("The language was detected as German (de).")).to_be_visible()
    click(page, "Stop words")
    expect(page.locator(".message")).to_contain_text("too little text")

    click(page, "Upload files")
    click(page, "Documents")
    upload(page, "a.jsonl", json.dumps({"id": NAME, "text": "الرئيس في المدينة\n茶的产地"}))
    expect(page.locator(".text")).to_have_text("الرئيس في المدينة\n茶的产地")
    page.get_by_role("combobox", name="Document", exact=True).click()
    expect(page.get_by_role("option")).to_have_text(f"1. {NAME}")
    page.keyboard.press("Escape")
    upload(page, f"{NAME}.txt", "\0" * 99)
    expect(page.locator(".message")).to_contain_text(f"Skipped {NAME}.txt: it is not a text file")
    assert page.locator("img").count() == 0


def test_input_and_choices_survive_any_change_of_source_or_view(page):
    click(page, "Paste text")
    enter(page, "Your text", "The ash glaze runs.")
    click(page, "Upload files")
    upload(page, "news.csv", NEWS + "Clay is short,Potters cannot find enough stoneware clay for the autumn.\n,\n")
    expect(page.locator(".message").first).to_contain_text("choose its text columns above")
    assert "--" not in page.locator(".message").first.inner_text()
    pick(page, "Text columns", "Headline")
    pick(page, "Text columns", "Article")
    click(page, "Documents")
    pick(page, "Document", "4. news.csv:4")
    chosen = "Clay is short\n\nPotters cannot find enough stoneware clay for the autumn."
    expect(page.locator(".text")).to_have_text(chosen)

    upload(page, "kiln.svg", "<svg><text>A kiln</text></svg>")
    upload(page, "empty.txt", " ")
    for note in "Skipped kiln.svg", "Skipped empty.txt":
        expect(page.locator(".message")).to_contain_text(note)
    click(page, "Documents")
    expect(page.get_by_role("radio", name="Documents")).to_be_checked()
    click(page, "Stop words")
    click(page, "Paste text")
    click(page, "Documents")
    expect(page.get_by_label("Your text")).to_have_value("The ash glaze runs.")
    expect(page.locator(".text")).to_have_text("The ash glaze runs.")
    expect(page.locator("[data-testid=stFileUploader]")).to_be_hidden()
    click(page, "Upload files")
    expect(page.locator(".text")).to_have_text(chosen)


def test_groups_are_charted_with_the_texts_behind_each_phrase(page):
    click(page, "Upload files")
    upload(page, "tickets.csv", as_csv(TICKETS))
    click(page, "Groups")
    expect(page.locator(".message")).to_contain_text("Compare groups by")
    pick(page, "Compare groups by", "product")
    pick(page, "Group", "wheel")
    expect(page.locator(".vega-embed").get_by_text("What sets “wheel” apart")).to_be_visible()
    expect(page.locator(".vega-embed").get_by_text("67% vs 10%").first).to_be_visible()  # 16 of 24, and 4 of 42
    label = next(label for label, figure, _ in drawn_bars(page.locator(".vega-embed")) if figure == "67% vs 10%")
    pick(page, "The texts behind", label)
    expect(page.locator(".found")).to_contain_text("Found 16 times in 16 of 24 documents.")
    assert set(page.locator(".hits mark").all_text_contents()) == {"foot pedal", "Foot pedals"}
    click(page, "Download")
    assert f"\t{label}\t16\t24\t4\t42\n" in download(page, "groups.tsv")


def test_each_kind_of_list_has_its_curve(page):
    click(page, "Stop words")
    for kind, tangents in ("Function words", 0), ("Function and domain words", 0), ("Frequent and widespread", 2):
        pick(page, "Kind of list", kind)
        expect(page.locator("[aria-label=Tangent]")).to_have_count(tangents)
        expect(page.locator(".mark-rule.role-mark line")).to_have_count(2)  # one cut in each chart
        for chart in page.locator(".vega-embed").all():
            expect(chart.locator(".mark-symbol path").nth(30)).to_be_attached()
            dots = boxes(chart.locator(".mark-symbol path"))
            assert dots[-1]["x"] - dots[0]["x"] > 200
            assert dots[-1]["y"] - dots[0]["y"] > 30
    enter(page, "Why is a word on the list, or not?", "for example")
    expect(page.locator(".message b")).to_have_text(["for example", "for", "example"])
    enter(page, "Add these words", "n't")
    expect(page.locator(".listed").get_by_text("n't", exact=True)).to_be_visible()
    enter(page, "Keep these words", "don't")
    expect(page.get_by_text("“don't” is read as “do” and “n't”")).to_contain_text("The list still has “n't”")


def test_the_downloads_and_the_python_give_what_is_shown(page, texts, tmp_path, monkeypatch, capsys):
    click(page, "Stop words")
    listed, expected = page.locator(".listed span"), fitted(texts)[0]
    expect(listed).to_have_text(expected.ranked_stop_words)
    for _ in range(8):
        page.get_by_role("slider").press("ArrowRight")
    expect(listed).to_have_text(expected.recut(-0.1).ranked_stop_words)
    enter(page, "Keep these words", "The, class")
    enter(page, "Add these words", "tuple café a$ap")
    expect(listed.last).to_have_text("café")
    pick(page, "Preset", "feedback")
    click(page, "Single settings")
    enter(page, "Most words in a phrase", "2")
    enter(page, "Never these phrases", "special methods, [x] %(y)s, ${price}")
    click(page, "Rank a phrase lower if many documents have it")
    shown = listed.all_text_contents()
    click(page, "Download")
    expect(page.locator("pre code")).to_contain_text("phrases.fit")

    monkeypatch.chdir(tmp_path)
    Path("config.cfg").write_text(download(page, "config.cfg"), "utf-8")
    names = {}
    exec(page.locator("pre code").text_content(), names)
    assert str(shown) in capsys.readouterr().out
    assert shown == download(page, "stopwords.txt").splitlines()
    assert {"tuple", "a$ap", "café"} <= set(shown)
    assert names["phrases"].settings["max_length"] == 2
    assert download(page, "keyphrases.tsv") == tsv(names["phrases"], list(Corpus(":demo:")))
    assert "Keyphrases of the collection" in download(page, "report.html")

    for word in "saffron", "cobalt":  # with no Enter, and no pause
        page.get_by_label("Add these words").fill(word)
        assert word in download(page, "stopwords.txt").splitlines()
