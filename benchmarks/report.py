"""The report's size, the time to make it, and the time to open and search it in headless Chromium.

python benchmarks/report.py DATA
"""

import json
import random
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

CORPORA = [(1_000, 150), (10_000, 150), (10_000, 600), (100_000, 150)]  # documents, and words in each
SEARCH = """() => {
    const start = performance.now();
    go({ query: "system" });
    return (performance.now() - start) / 1000;
}"""


def write_corpus(path: Path, words: list[str], documents: int, length: int) -> None:
    """Dated passages from random places. They overlap too far apart for gzip to gain by it."""
    rng = random.Random(0)
    with path.open("w", encoding="utf-8") as stream:
        for number in range(documents):
            start = rng.randrange(len(words) - length)
            date = f"{rng.randint(1990, 2020)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
            print(json.dumps({"id": number, "date": date, "text": "".join(words[start : start + length])}), file=stream)


def open_report(browser: Any, path: Path) -> tuple[float, float, str]:
    page = browser.new_page()
    start = time.perf_counter()
    page.goto(path.as_uri())
    page.wait_for_selector("#status", state="hidden")
    measured = time.perf_counter() - start, page.evaluate(SEARCH), " ".join(page.locator(".note").all_inner_texts())
    page.close()
    return measured


def main(data: str) -> None:
    words = []
    for name in "semeval2010-train", "citeulike180", "kpcrowd-news", "inspec-train":
        with Path(data, "keyphrases", f"{name}.jsonl").open(encoding="utf-8") as lines:
            words += [word for line in lines for word in re.findall(r"\S+\s*", json.loads(line)["text"] + "\n\n")]
    print("| Documents | Words each | Making, CPU s | File, MB | Opening, s | A search, s | Left out |")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        corpus, report = Path(folder, "corpus.jsonl"), Path(folder, "report.html")
        for documents, length in CORPORA:
            write_corpus(corpus, words, documents, length)
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            command = [sys.executable, "-m", "spacy_stopwordness", "report", str(corpus), "-o", str(report)]
            subprocess.run(command, check=True, capture_output=True)
            making = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
            opening, searching, notes = zip(*(open_report(browser, report) for _ in range(3)), strict=True)
            print(
                f"| {documents:,} | {length} | {making:.1f} | {report.stat().st_size / 1e6:.1f} "
                f"| {statistics.median(opening):.1f} | {statistics.median(searching):.2f} | {notes[0] or 'nothing'} |",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1])
