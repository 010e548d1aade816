"""What the app works on, without a browser."""

import sys
from pathlib import Path

import pytest
import spacy
from conftest import ROOT

from spacy_stopwordness.components.stopwords import LearnedStopwords
from spacy_stopwordness.views import reproduce
from spacy_stopwordness.views.uploads import Texts, Uploads
from spacy_stopwordness.views.workbench import Workbench


def table(header, *columns):
    return "\n".join([header, *(",".join(f'"{cell}"' for cell in row) for row in zip(*columns, strict=True))]).encode()


def ready(files, **choices):
    bench = Workbench(Uploads(files.items()).read(**choices))
    bench.set_stop_words()
    bench.set_keyphrases()
    return bench


@pytest.fixture
def passages(texts):
    return [" ".join(text.replace('"', "").split()[:80]) for text in texts[:12]]


def test_a_file_that_cannot_be_read_is_named_and_costs_nothing():
    files = {
        "good.csv": b"id,text\n1,The ash glaze runs.\n2,\n3,The kiln is cold.\n",
        "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(99),
        "drawing.svg": b"<svg><text>A kiln</text></svg>",
        "empty.txt": b"",
        "broken.json": b'[{"text": ',
        "broken.docx": b"PK\x03\x04" + bytes(99),
    }
    texts = Uploads(files.items()).read()
    assert [document.text for document in texts.documents] == ["The ash glaze runs.", "", "The kiln is cold."]
    assert "good.csv: 1 row has no text." in texts.notes
    for name in list(files)[1:]:
        assert sum(note.startswith(f"Skipped {name}") for note in texts.notes) == 1


def test_excel_word_pdf_and_html_are_read():
    files = {path.name: path.read_bytes() for path in (ROOT / "tests" / "samples").iterdir()}
    texts = Uploads([*files.items(), ("page.html", b"<style>p {font: Arial}</style><p>A tea bowl</p>")]).read()
    for text in "wet clay", "is cracked", "kiln cools slowly", "A tea bowl":
        assert any(text in document.text for document in texts.documents)
    assert not any("Arial" in document.text for document in texts.documents)
    assert any(note.startswith("Skipped scanned.pdf: it is a scanned PDF") for note in texts.notes)


def test_each_file_gets_the_choices_that_apply_to_it():
    files = {
        "jan.csv": b"Headline,Article,day\nCold kiln,It will not heat.,2024-01-05\n",
        "notes.log": b"One line.\nAnother line.\n",
        "feb.csv": b"Headline,Article,day\nHot kiln,It will not cool.,2024-02-07\n",
        "other.csv": b"text\nA wheel.\n",
    }
    uploads = Uploads(files.items())
    assert uploads.columns == ["Headline", "Article", "day", "text"]
    texts = uploads.read(text_field=["Headline", "Article"], group_field="day", split="line")
    assert [(document.text, document.group) for document in texts.documents] == [
        ("Cold kiln\n\nIt will not heat.", "2024-01"),
        ("Hot kiln\n\nIt will not cool.", "2024-02"),
        ("One line.", None),
        ("Another line.", None),
        ("A wheel.", None),
    ]


@pytest.mark.parametrize(
    "case", ["the id settles the text", "two text columns", "other suffixes", "a mixture", "little text"]
)
def test_the_config_and_the_python_give_the_same_results(case, passages, tmp_path, monkeypatch, capsys):
    two_columns = {"a.csv": table("Headline,Article", passages[:6], passages[6:])}
    others = {"a.log": "\n".join(passages[:9]).encode(), "it's.tex": passages[9].encode()}
    files, choices = {
        "the id settles the text": (two_columns, {"id_field": "Headline"}),
        "two text columns": (two_columns, {"text_field": ["Article", "Headline"]}),
        "other suffixes": (others, {"split": "line"}),
        "a mixture": (others | two_columns, {"split": "line", "text_field": ["Article"]}),
        "little text": ({"a.txt": b"The ash glaze runs."}, {}),
    }[case]
    bench = ready(files, **choices)
    monkeypatch.chdir(tmp_path)
    for name, content in (files | {"config.cfg": reproduce.config(bench).encode()}).items():
        Path(name).write_bytes(content)
    exec(reproduce.python_lines(bench), {})
    assert capsys.readouterr().out.splitlines() == [
        f"Stop words: {bench.stops.ranked_stop_words}",
        f"Keyphrases: {[phrase.text for phrase in bench.collection()]}",
        *(f"{d.id} {[phrase.text for phrase in bench.keyphrases(n)]}" for n, d in enumerate(bench.documents)),
    ]
    nlp = spacy.util.load_model_from_config(spacy.util.load_config("config.cfg"), auto_fill=True)
    nlp.initialize()
    assert nlp.get_pipe("learned_stopwords").ranking == bench.stops.ranking


def test_the_python_reads_tables_that_no_config_could(passages, tmp_path, monkeypatch):
    files = {"$a.csv": table("Cost in $", passages[:6]), "b.csv": table("review", passages[6:])}
    bench, names = ready(files), {}
    monkeypatch.chdir(tmp_path)
    for name, content in (files | {"config.cfg": reproduce.config(bench).encode()}).items():
        Path(name).write_bytes(content)
    exec(reproduce.python_lines(bench), names)
    assert names["texts"] == passages
    assert names["stops"].ranking == bench.stops.ranking


@pytest.mark.parametrize(
    ("lang", "module"), [("ja", "sudachipy"), ("th", "pythainlp"), ("vi", "pyvi"), ("ko", "mecab_ko")]
)
def test_a_missing_tokenizer_gets_its_install_line(lang, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=rf'pip install "\.\[{lang}\]"'):
        Workbench(Texts.demo(), lang)


def test_korean_is_detected_and_reported():
    bench = ready({"a.txt": "전기 가마는 천천히 식습니다. 전기 가마는 공방에 있습니다.".encode()})
    assert "Korean" in bench.language_note
    assert "read as Korean" in bench.report()


def test_settings_change_without_a_recount(monkeypatch):
    counted, count = [], LearnedStopwords.count
    monkeypatch.setattr(LearnedStopwords, "count", lambda self, texts: counted.append(1) or count(self, texts))
    bench, sizes = Workbench(Texts.demo(), "en"), []
    for slope, keep in (-0.5, []), (-0.1, []), (-0.1, ["the"]):
        bench.set_stop_words(measure="tdf", slope=slope, keep=keep)
        sizes.append(len(bench.stops.stop_words))
    assert sizes[0] < sizes[1] == sizes[2] + 1
    assert len(counted) == 1


def test_results_follow_the_settings_there_and_back():
    bench = Workbench(Texts(Texts.demo().documents[:12]), "en")
    bench.set_stop_words()
    bench.set_keyphrases(fit=True, ranker="rules")
    first = bench.keyphrases(0)
    bench.set_keyphrases(ranker="rules")
    assert bench.keyphrases(0) != first
    bench.set_keyphrases(fit=True, ranker="rules")
    assert bench.keyphrases(0) == first
