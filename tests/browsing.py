"""Headless Chromium, for the tests of the report and the app."""

import io
import json
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import spacy
from conftest import unavailable
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

from spacy_stopwordness.cli.commands import app

expect.set_options(timeout=60_000)
PHONE = {"width": 360, "height": 700}
NAME = "<img src=x onerror=alert(1)> **name** $x$"
TEXT = (
    "🔥 The ash glaze runs. </script><script>alert(1)</script> **Bold** [link](page.html) ![picture](picture.png)\n"
    "    &amp; `code` :smile: $x^2$ {{ 7 * 7 }} <!--\n\n"
    "Thick ash glaze runs more. The constructor, the constructor."
)

_COMPLAINTS = {
    "kiln": ["The heating element failed.", "Both heating elements burnt out.", "My kiln door is loose."],
    "wheel": ["The foot pedal sticks.", "Foot pedals should not squeak.", "A splash pan cracked."],
    "glaze": ["The celadon glaze crawled.", "Celadon glazes run.", "The jar leaked on a foot pedal."],
}
TICKETS = [
    {"id": f"{product} {n}", "product": product, "text": f"{texts[n % 3]} I want a refund."}
    for (product, texts), size in zip(_COMPLAINTS.items(), (30, 24, 12), strict=True)
    for n in range(size)
]


def fitted(texts, **config):
    nlp = spacy.blank("en")
    return nlp.add_pipe("learned_stopwords", config=config).fit(texts), nlp.add_pipe("keyphrases")


def run_report(*arguments):
    return CliRunner().invoke(app, ["report", *map(str, arguments)], catch_exceptions=False)


def write_report(folder, records, *arguments):
    """Of these records, or else of the paths among the arguments. Returns its address."""
    source, report = Path(folder, "in.jsonl"), Path(folder, "report.html")
    source.write_text("".join(json.dumps(record) + "\n" for record in records))
    result = run_report(*[source] * bool(records), *arguments, "-o", report)
    assert result.exit_code == 0, result.stderr
    return report.as_uri()


def open_report(page, address):
    page.goto(address)
    expect(page.locator("#status")).to_be_hidden()
    return page


def search(page, query, documents):
    """Types into a report's search, and waits until it has run."""
    page.fill("#query", query)
    page.wait_for_function("query => history.state.query === query", arg=query)
    assert re.search(f"in {documents} of", page.inner_text("#found"))


def count_forms(forms, texts):
    """For each text, how often it has any of these as whole words: a count that owes nothing to the product."""
    choices = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    return [len(re.findall(rf"(?<!\w)(?<!\w-)(?:{choices})(?!-?\w)", text, re.IGNORECASE)) for text in texts]


def named_forms(text):
    return {form: int(count.replace(",", "")) for form, count in re.findall(r"“(.+?)” ([\d,]*\d)", text)}


def drawn_bars(chart):
    """Each row of a bar chart as it is drawn: its label, its figure and the width of its bar."""
    expect(chart.locator(".role-mark text").first).to_be_visible()
    layers = chart.locator(".mark-text.role-mark").all()
    labels, figures = (layer.locator("text").all_text_contents() for layer in layers)
    widths = [box["width"] for box in boxes(chart.locator(".mark-rect.role-mark").first.locator("path"))]
    return list(zip(labels, figures, widths, strict=True))


def boxes(elements):
    return elements.evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")


def brightness(picture):
    """The darkest, the commonest and the lightest grey of a PNG, from 0 to 255."""
    grey = Image.open(io.BytesIO(picture)).convert("L")
    return grey.getextrema()[0], max(grey.getcolors())[1], grey.getextrema()[1]


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not path:
        unavailable("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def watched_page(browser, home, **settings):
    """Fails if the page raises an error, opens a dialog, or asks for anything outside `home`, which is not sent."""
    page, faults = browser.new_page(timezone_id="America/Los_Angeles", **settings), []
    page.set_default_timeout(60_000)
    page.route(lambda url: not url.startswith(home), lambda route: (faults.append(route.request.url), route.abort()))
    page.on("websocket", lambda socket: socket.url.replace("ws", "http", 1).startswith(home) or faults.append(socket))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: (said.type == "error" or "data set" in said.text) and faults.append(said.text))
    yield page
    page.close()
    assert not faults
