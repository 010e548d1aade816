"""Time and peak memory of the commands on large and awkward input.

usage: python benchmarks/limits.py DATA WORK [CASE...]

The inputs are made from DATA/books/en and kept in the folder WORK, which needs 1.5 GB. With CASE, only the cases
whose names start with it are run. Needs Linux or macOS, and en_core_web_sm for the tagged book.
"""

import gzip
import json
import os
import random
import string
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice, product
from pathlib import Path

MB = 1_000_000
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
NEW_WORDS = 0.04  # the share of words that are invented
AWKWARD = [f"{kind}-x{times}.txt" for kind in ("one-word", "one-page", "no-space") for times in (1, 4)]
CASES = {
    "start-up": ("learn", "page.txt"),
    "gigabyte": ("learn", "gigabyte.jsonl"),
    "million learn": ("learn", "million.txt", "--split", "line"),
    "million keyphrases": ("keyphrases", "million.txt", "--split", "line", "--format", "jsonl"),
    **{f"file {command}": (command, "100mb.txt") for command in ("learn", "keywords", "keyphrases")},
    "tagged": ("keyphrases", "5mb.txt", "--model", "en_core_web_sm"),
    "refusal": ("learn", "gigabyte.jsonl", "--input-format", "text"),
    "refusal of a packed line": ("learn", "2gb-line.jsonl.gz"),
    "no punctuation": ("keyphrases", "distinct-words.txt", "--lang", "en"),
    "only punctuation": ("keyphrases", "punctuation.txt", "--lang", "en"),
    **{
        f"processes {command} {count}": (command, "100mb.jsonl", "--processes", count)
        for command in ("learn", "keyphrases")
        for count in "12"
    },
    **{f"awkward {name} {command}": (command, name) for name in AWKWARD for command in ("keywords", "keyphrases")},
    **{f"awkward {name} terms": ("keyphrases", name, "--preset", "terms") for name in AWKWARD},
}


def invented_word(rng: random.Random) -> str:
    """Drawn by Zipf's law from an endless vocabulary, so that new words keep coming, as they do in real text."""
    rank, word = int(min(rng.paretovariate(0.1), 1e12)) + len(SYLLABLES), ""
    while rank:
        rank, syllable = divmod(rank, len(SYLLABLES))
        word += SYLLABLES[syllable]
    return word + rng.choice(["", "", "", "", ",", "."])


def endless_words(books: str) -> Iterator[str]:
    rng, words = random.Random(0), books.split()

    def one_round() -> list[str]:
        mixed = words.copy()
        for place in rng.sample(range(len(words)), int(NEW_WORDS * len(words))):
            mixed[place] = invented_word(rng)
        return mixed

    return chain.from_iterable(iter(one_round, None))


def endless_lines(books: str, words_a_line: int) -> Iterator[str]:
    words = endless_words(books)
    while True:
        yield " ".join(islice(words, words_a_line))


def up_to(size: int, lines: Iterator[str]) -> Iterator[str]:
    while size > 0:
        line = next(lines)
        size -= len(line) + 1
        yield line


def as_json_lines(size: int, books: str) -> Iterator[str]:
    return (json.dumps({"text": text}) for text in up_to(size, endless_lines(books, 500)))


def make(data: Path, path: Path) -> None:
    if path.suffix == ".gz":
        path.write_bytes(gzip.compress(b'{"text": "') + gzip.compress(b"clay " * 2 * MB) * 200)
        return
    books = "\n\n".join(book.read_text("utf-8") for book in sorted((data / "books" / "en").iterdir()))
    page, times = books[50_000:53_000], 4 if "x4" in path.name else 1
    lines = {
        "page": lambda: [page],
        "gigabyte": lambda: as_json_lines(1000 * MB, books),
        "distinct-words": lambda: [" ".join(map("".join, islice(product(SYLLABLES, repeat=4), 10 * MB // 9)))],
        "punctuation": lambda: ["".join(random.Random(0).choices(string.punctuation, k=100_000))],
        "million": lambda: islice(endless_lines(books, 20), 1_000_000),
        "100mb": lambda: (
            as_json_lines(100 * MB, books) if path.suffix == ".jsonl" else up_to(100 * MB, endless_lines(books, 12))
        ),
        "5mb": lambda: [books[: 5 * MB]],
        "one-word": lambda: ["whale " * 100_000 * times],
        "one-page": lambda: [page] * 1000 * times,
        "no-space": lambda: ["".join(books.split())[: MB * times]],
    }[path.stem.removesuffix(f"-x{times}")]()
    with open(path, "w", encoding="utf-8") as stream:
        stream.writelines(f"{line}\n" for line in lines)


def measure(name: str, arguments: list[str]) -> None:
    start = time.perf_counter()
    command = [sys.executable, "-m", "spacy_stopwordness", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        messages = process.stderr.read().splitlines() if process.stderr else []
        _, status, usage = os.wait4(process.pid, 0)
    seconds, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    last = messages[-1][:110] if messages and (status or arguments[0] == "learn") else ""
    print(
        f"{name:40} {seconds:6.1f} s CPU {time.perf_counter() - start:6.1f} s {peak / MB:6.0f} MB  {last}", flush=True
    )


def main(data: str, work: str, *chosen: str) -> None:
    Path(work).mkdir(parents=True, exist_ok=True)
    for name, (command, file, *options) in CASES.items():
        if name.startswith(chosen or ""):
            path = Path(work, file)
            if not path.exists():
                with ProcessPoolExecutor(1) as pool:  # a command's peak memory starts from that of its parent
                    pool.submit(make, Path(data), path).result()
            measure(name, [command, str(path), *options])


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
