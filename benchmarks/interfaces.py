"""The commands and the app at a usual size and at ten times that, in seconds by the clock.

usage: python benchmarks/interfaces.py DATA [commands] [app]

Needs benchmarks/requirements.txt and the `test` extra, and Chromium for the app.
"""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inputs import FORMATS, corpora, vocabulary_of
from playwright.sync_api import sync_playwright

STOPWORDNESS = [sys.executable, "-m", "spacy_stopwordness"]
FILES = ("a.csv", "a.cp1252.csv", "a.xlsx", "a.docx", "a.pdf", "a.html")
COMMANDS = [
    "learn a.csv",
    "learn a.csv --measure function_words",
    "learn a.csv --measure domain",
    *(f"keyphrases {name}" for name in FILES),
    "keyphrases a.csv --tagger none",
    "keyphrases a.csv --preset feedback",
    "keyphrases a.csv --min-length 2",
    "keyphrases a.csv --idf",
    "keyphrases a.csv --vocabulary vocabulary.txt",
    "keyphrases a.csv --keep-field part --format csv",
    "keyphrases a.csv --collection",
    "keyphrases a.csv --group-field part",
    "keywords a.docx",
    "report a.csv --group-field part -o report.html",
]


def commands(folder):
    for command in COMMANDS:
        start = time.perf_counter()
        subprocess.run([*STOPWORDNESS, *command.split()], cwd=folder, check=True, capture_output=True)
        yield f"`{command}`", time.perf_counter() - start


def steps(page, folder):
    """What a user does, one thing after another."""

    def click(label):
        page.get_by_text(label, exact=True).last.click()

    def pick(label, option):
        page.get_by_role("combobox", name=label, exact=True).click()
        page.get_by_role("option", name=option, exact=True).click()

    def enter(label, text):
        page.get_by_label(label, exact=True).fill(text)
        page.get_by_label(label, exact=True).blur()

    def download(name):
        with page.expect_download():
            page.get_by_role("button", name=name).click()

    def upload():
        page.set_input_files("input[type=file]", folder / "a.xlsx")
        page.wait_for_selector("text=Compare groups by")

    return {
        "Open the upload": lambda: click("Upload files"),
        "Upload a workbook, and see its keyphrases": upload,
        "Choose the `feedback` preset": lambda: pick("Preset", "feedback"),
        "Open a document": lambda: click("Documents"),
        "Choose a column of groups": lambda: pick("Compare groups by", "part"),
        "Compare the groups": lambda: click("Groups"),
        "See the stop words": lambda: click("Stop words"),
        "Look up a word": lambda: enter("Why is a word on the list, or not?", "system"),
        "Choose the `domain` list": lambda: pick("Kind of list", "Function and domain words"),
        "Open the downloads": lambda: click("Download"),
        "Download each document's keyphrases": lambda: download("keyphrases.tsv"),
        "Download the report": lambda: download("report.html"),
    }


def app(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*STOPWORDNESS, "app", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            next(line for line in server.stdout if "URL:" in line)
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(600_000)
            page.goto(f"http://127.0.0.1:{port}")
            page.wait_for_selector(".found")
            for label, step in steps(page, folder).items():
                start = time.perf_counter()
                step()
                page.wait_for_timeout(250)  # until the page shows that it is running
                page.wait_for_selector("[data-test-script-state=notRunning]")
                yield label, time.perf_counter() - start
        finally:
            server.terminate()


def write_inputs(folder, texts):
    folder.mkdir()
    for name in FILES:
        FORMATS[name](folder / name, texts)
    (folder / "vocabulary.txt").write_text("\n".join(vocabulary_of(texts)), "utf-8")


if __name__ == "__main__":
    print("| What | Usual | Ten times |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as temporary:
        folders = Path(temporary, "usual"), Path(temporary, "tenfold")
        for folder, texts in zip(folders, corpora(Path(sys.argv[1])), strict=True):
            write_inputs(folder, texts)
        for part in commands, app:
            if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
                usual = dict(part(folders[0]))
                for label, seconds in part(folders[1]):
                    print(f"| {label} | {usual[label]:.1f} | {seconds:.1f} |", flush=True)
