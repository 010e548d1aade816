"""Every example in the README and the docs runs, and prints what the page says.

`python` blocks run in order, and a `text` block right after one is its output. In `sh` blocks, the lines that start
with `stopwordness` run. `console` blocks need data, a model or a server of the reader's own, and only have to parse.
"""

import re
import shlex
import subprocess
import sys

import pytest
from conftest import ROOT

from spacy_stopwordness import factories

README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [README, ROOT / "CHANGELOG.md", *MANUAL]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?", re.MULTILINE | re.DOTALL)
COMMAND = [sys.executable, "-m", "spacy_stopwordness"]


def commands(code):
    return [line for line in code.replace("\\\n", "").splitlines() if line.startswith("stopwordness ")]


@each_page
def test_examples(page, tmp_path, monkeypatch, capsys, texts):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus").mkdir()
    for number, text in enumerate(texts[:30]):
        (tmp_path / f"corpus/{number}.txt").write_text(text, encoding="utf-8")
    (tmp_path / "book.txt").write_text("\n\n".join(texts), encoding="utf-8")
    namespace = {}
    for block in BLOCK.finditer(page.read_text(encoding="utf-8")):
        language, code, output = block.groups()
        if language == "python":
            exec(code, namespace)
            printed = capsys.readouterr().out
            assert output is None or printed == output
        for line in commands(code) if language == "sh" else ():
            done = subprocess.run(
                shlex.join(COMMAND) + line.removeprefix("stopwordness"), shell=True, capture_output=True
            )
            assert done.returncode == 0, (line, done.stderr)


def test_commands_that_cannot_run_here_use_real_options():
    used = {}
    for page in PAGES:
        for language, code, _ in BLOCK.findall(page.read_text(encoding="utf-8")):
            for _, name, *arguments in map(shlex.split, commands(code) if language == "console" else ()):
                used.setdefault(name, set()).update(argument for argument in arguments if argument.startswith("--"))
    assert used
    for name, options in used.items():
        known = subprocess.check_output([*COMMAND, name, "--help"], text=True)
        assert options <= set(re.findall(r"--[\w-]+", known)), name


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_links_to_every_page():
    readme = README.read_text(encoding="utf-8")
    assert [page for page in MANUAL if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("keyphrases", factories.KEYPHRASE_SETTINGS),
        ("stopwords", factories.STOPWORD_SETTINGS),
        ("keywords", factories.KEYWORD_SETTINGS),
    ],
)
def test_the_reference_names_every_setting(name, settings):
    page = (ROOT / f"docs/reference/{name}.md").read_text(encoding="utf-8")
    assert [setting for setting in settings if f"`{setting}`" not in page] == []
