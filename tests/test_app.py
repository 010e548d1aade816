import io
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
import spacy
from browsing import NAME, TEXT, chromium, watched_page
from playwright.sync_api import expect

from spacy_stopwordness.components.stopwords import LearnedStopwords
from spacy_stopwordness.files import results
from spacy_stopwordness.files.corpus import Corpus
from spacy_stopwordness.views.workbench import Workbench

expect.set_options(timeout=90_000)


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
        page.wait_for_selector(".listed")
        yield page


def settle(page):
    page.wait_for_timeout(400)
    page.wait_for_selector("[data-test-script-state=notRunning]")


def click(page, label):
    page.get_by_text(label, exact=True).click()
    settle(page)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).blur()
    settle(page)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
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


def test_the_downloaded_config_reproduces_the_result(page, texts, tmp_path, monkeypatch):
    listed = page.locator(".listed span")
    expected = spacy.blank("en").add_pipe("learned_stopwords").fit(texts)
    expect(listed).to_have_text(expected.ranked_stop_words)
    for _ in range(8):
        page.get_by_role("slider").press("ArrowRight")
    expect(listed).to_have_text(expected.recut(-0.1).ranked_stop_words)
    enter(page, "Keep these words", "The, class")
    enter(page, "Add these words", "us$")
    expect(page.locator(".message")).to_contain_text("cannot hold")
    enter(page, "Add these words", "tuple café 50%")
    expect(listed.first).not_to_have_text("the")
    page.get_by_role("combobox", name="Preset").click()
    page.get_by_role("option", name="scientific").click()
    settle(page)
    click(page, "Single settings")
    enter(page, "Most words in a phrase", "2")
    enter(page, "Never these phrases", "special methods, [x] %(y)s")
    click(page, "Rank a phrase lower if many documents have it")
    shown = listed.all_text_contents()
    click(page, "Download")
    code = page.locator("pre code").text_content()

    monkeypatch.chdir(tmp_path)
    Path("config.cfg").write_text(download(page, "config.cfg"), "utf-8")
    names = {}
    exec(code.replace("my_texts", ":demo:"), names)
    stops, phrases = map(names["nlp"].get_pipe, ["learned_stopwords", "keyphrases"])
    assert stops.ranked_stop_words == shown == download(page, "stopwords.txt").splitlines()
    assert {"tuple", "50%", "café"} <= stops.stop_words
    assert phrases.settings["max_length"] == 2
    assert phrases.frequencies
    assert download(page, "keyphrases.tsv") == tsv(phrases, list(Corpus(":demo:")))
    assert "Keyphrases of the collection" in download(page, "report.html")


def test_users_text_stays_text_and_bad_input_gets_a_message(page):
    click(page, "Paste text")
    expect(page.locator(".message")).to_have_text("Give some text to begin.")
    enter(page, "Your text", "?!")
    expect(page.locator(".message")).to_contain_text("no words")
    enter(page, "Your text", TEXT)
    expect(page.locator(".message")).to_contain_text("too little text")
    click(page, "Documents")
    assert page.locator(".text").text_content() == TEXT
    assert any(mark.startswith("ash glaze") for mark in page.locator(".text mark").all_text_contents())
    expect(page.locator(".role-mark text", has_text="constructor").first).to_be_visible()

    click(page, "Upload files")
    content = json.dumps({"id": NAME, "text": "الرئيس في المدينة\n茶的产地"}).encode()
    page.set_input_files("input[type=file]", {"name": "a.jsonl", "mimeType": "text/plain", "buffer": content})
    expect(page.locator(".text")).to_have_text("الرئيس في المدينة\n茶的产地")
    page.get_by_role("combobox", name="Document").click()
    expect(page.get_by_role("option")).to_have_text(f"1. {NAME}")
    page.keyboard.press("Escape")
    page.set_input_files("input[type=file]", {"name": f"{NAME}.txt", "mimeType": "text/plain", "buffer": b"%PDF-1"})
    expect(page.locator(".message")).to_contain_text(f"{NAME}.txt is not a text file")
    assert page.locator("img").count() == 0


def test_settings_change_without_a_recount(monkeypatch):
    counted, count = [], LearnedStopwords.count
    monkeypatch.setattr(LearnedStopwords, "count", lambda self, texts: counted.append(1) or count(self, texts))
    bench, sizes = Workbench(list(Corpus(":demo:")), "en"), []
    for slope, keep in (-0.5, []), (-0.1, []), (-0.1, ["the"]):
        bench.set_stop_words("tdf", slope, keep=keep)
        sizes.append(len(bench.stops.stop_words))
    assert sizes[0] < sizes[1] == sizes[2] + 1
    assert len(counted) == 1


def test_results_follow_the_settings_there_and_back():
    bench = Workbench(list(Corpus(":demo:"))[:12], "en")
    bench.set_stop_words("tdf", -0.5)
    bench.set_keyphrases(fit=True, ranker="rules")
    first = bench.keyphrases(0)
    bench.set_keyphrases(ranker="rules")
    assert bench.keyphrases(0) != first
    bench.set_keyphrases(fit=True, ranker="rules")
    assert bench.keyphrases(0) == first
