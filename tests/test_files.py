import csv
import gzip
import io
import json
import os
import stat

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_stopwordness.files import sources, word_lists
from spacy_stopwordness.files.corpus import DEMO, Corpus, Document, read_bytes
from spacy_stopwordness.files.labelled import read_labelled
from spacy_stopwordness.files.output import writing
from spacy_stopwordness.files.results import write_keyphrases
from spacy_stopwordness.files.sources import Source
from spacy_stopwordness.records import Keyphrase

TEXTS = ["The café’s kiln cools, slowly; it is naïve to rush.", 'She said "mind the façade".\nThen the glaze set.']
ROWS = [["a", "2024-03-25", "Zoë Müller", TEXTS[0]], ["b", "2024-04-02", "Ann Lee", TEXTS[1]]]
EXPECTED = [Document(row[0], row[3], row[1]) for row in ROWS]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def table(rows, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


def texts_of(name, content, **reading):
    data = content.encode() if isinstance(content, str) else content
    return [document.text for document in read_bytes(name, data, **reading)]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_in_any_encoding(encoding, newline):
    data = TEXTS[1].replace("\n", newline).encode(encoding)
    assert texts_of("a.txt", data) == texts_of("a.md.gz", gzip.compress(data)) == [TEXTS[1]]


def test_the_first_accent_may_come_late():
    data = ("plain words\n" * 100_000 + TEXTS[0]).encode("cp1252")
    assert texts_of("a.txt", data, split="line")[-1] == TEXTS[0]


def test_a_late_change_of_encoding_names_its_line():
    with pytest.raises(ValueError, match=r"a\.txt, line 20001: this is not utf-8"):
        texts_of("a.txt", "un café\n".encode() * 20_000 + "un thé noir".encode("cp1252"))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("column", ["text", " TEXT ", "Field notes"])
@pytest.mark.parametrize("above", [[], [["Kiln log, spring"], []], [["Exported:", "today", "", ""], ["", "", "", ""]]])
def test_tables_as_spreadsheets_save_them(encoding, separator, column, above):
    rows = [*above, ["ID", "Date", "Author", column], ROWS[0], ["", "", "", ""], ROWS[1], []]
    assert read_bytes("a.csv", table(rows, separator).encode(encoding)) == EXPECTED


@given(st.lists(st.text('ab ,;\t|"\n', min_size=1).map(lambda text: f"a{text}"), min_size=1), st.sampled_from(",;\t"))
def test_any_cell_survives(cells, separator):
    assert texts_of("a.csv", table([["id", "text"], *enumerate(cells)], separator)) == cells


@pytest.mark.parametrize("above", ["", "sep=,\n", "Kiln log\n\n", "# Exported today\n"])
def test_one_column_may_hold_bare_commas(above):
    lines = ["Clay shrinks, as it dries", "Glaze melts, when it is hot"]
    assert texts_of("a.csv", above + "\n".join(["notes", *lines])) == lines


def test_a_tsv_file_need_not_quote():
    assert texts_of("a.tsv", 'id\ttext\n1\t"Hot," she said\n2\t"Cold\n') == ['"Hot," she said', '"Cold']


def test_choosing_columns():
    content = table([["key", "title", "summary"], ["k", "On the firing of wet clay", TEXTS[0]]])
    with pytest.raises(ValueError, match=r"'key', 'title', 'summary'.*--text-field"):
        texts_of("a.csv", content)
    with pytest.raises(ValueError, match=r"no column 'body'.*'summary'"):
        texts_of("a.csv", content, text_field="body")
    documents = read_bytes("a.csv", content.encode(), text_field=["Title", "summary"], id_field="key")
    assert documents == [Document("k", f"On the firing of wet clay\n\n{TEXTS[0]}", None)]


def test_a_table_without_a_header_loses_no_row():
    content = table([["ham", TEXTS[0]], ["spam", TEXTS[1]]], "\t")
    with pytest.raises(ValueError, match="may have no header"):
        texts_of("a.tsv", content)
    assert texts_of("a.tsv", content, text_field="2") == TEXTS


def test_json_parquet_and_docbin_agree():
    parquet = pytest.importorskip("pyarrow.parquet")
    import pyarrow

    records = [{"id": id, "text": text, "date": day} for id, text, day, *_ in EXPECTED]
    lines = "\n\n".join(map(json.dumps, records)).encode()
    stream = io.BytesIO()
    parquet.write_table(pyarrow.Table.from_pylist(records), stream)
    files = {"a.jsonl": lines, "a.JSONL.gz": gzip.compress(lines), "unnamed": lines, "a.parquet": stream.getvalue()}
    for name, data in (files | {"a.json": json.dumps(records, indent=1).encode()}).items():
        assert read_bytes(name, data) == EXPECTED, name
    assert texts_of("a.spacy", DocBin(docs=spacy.blank("en").pipe(TEXTS)).to_bytes()) == TEXTS


def test_odd_json_values():
    documents = read_bytes("a.jsonl", rb'{"id": 0, "text": null}' + b"\n" + rb'{"Text": "half \ud83d"}')
    assert documents == [Document(0, ""), Document("a.jsonl:2", "half \ufffd")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n\n{"text": ', "a.jsonl, line 3: not one valid JSON"),
        ("a.jsonl", '{"text": "a"}\n{"body": "b"}', "a.jsonl, line 2: there is no 'text'"),
        ("a.jsonl", '{"text": "a"}\n[1]', "a.jsonl, line 2: expected an object"),
        ("a.csv", 'id,text\n1,"a\nb"\n2,c,d\n3,e\n', "a.csv, line 4: 3 cells"),
        ("a.csv", 'id,text\n1,a\n2,"b\n3,c\n', "a.csv, line 3: a quoted cell"),
        ("a.txt.gz", gzip.compress(b"clay " * 100)[:-9], "damaged gzip"),
        ("a.spacy", "clay", "a.spacy is damaged"),
        ("a.parquet", "clay", "a.parquet"),
        ("a.pdf", "%PDF-1.4", "a.pdf is damaged"),
    ],
)
def test_bad_input_names_its_place(name, content, message):
    with pytest.raises(ValueError, match=message):
        texts_of(name, content)


def test_splitting_and_the_limit_for_one_document(monkeypatch):
    content = "one\ntwo\n \n\nthree\n"
    monkeypatch.setattr(sources, "MAX_DOCUMENT_CHARACTERS", 10)
    with pytest.raises(ValueError, match=r"limit of 10 characters.*--split"):
        texts_of("a.txt", content)
    assert texts_of("a.txt", content, split="paragraph") == ["one\ntwo", "three"]
    assert [document.id for document in read_bytes("a", content.encode(), split="line")] == ["a:1", "a:2", "a:5"]


def test_stray_files_in_a_folder_are_skipped_and_reported(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    (tmp_path / "sub" / "2020-05-01 b.MD").write_text("second")
    (tmp_path / "a.txt").write_text("first")
    stray = {".DS_Store": b"\0\0\1", "photo.png": b"\x89PNG", "program": b"\0\1\2\3" * 9, "sizes.csv": b"n,m\n1,2\n"}
    for name, data in stray.items():
        (tmp_path / name).write_bytes(data)
    corpus = Corpus(tmp_path)
    assert [document[1:3] for document in corpus] == [("first", None), ("second", "2020-05-01")]
    assert {os.path.basename(name) for name in corpus.skipped} == {*stray, "loop"}
    assert list(corpus.contents()) == ["first", "second"]


def test_the_embedded_corpus(texts):
    assert list(Corpus(DEMO).contents()) == texts


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# Our list\r\nthe \r\n\r\nété | summer\r\nword\r\n"),
        ("a.txt", "the, été; word"),
        ("a.txt", "the été word"),
        ("a.csv", '"the"\n"été"\n"word"\n'),
        ("a.csv", "Our list;\n;\nStop words;Count\nthe;9\nété;2\nword;1\n"),
        ("a.json", '["the", "été", "word"]'),
        ("a.txt", "['the', 'été',\n 'word']"),
        ("a.csv", "Details,Values\nword,count\nthe,9\nété,3\nword,1\n"),
        ("a.py", "STOP = ('the', 'été', 'word')"),
        ("a.txt", "#comment, and more\nthe\n#old\nété\nword"),
    ],
)
@pytest.mark.filterwarnings("ignore:Read .* in the encoding")
def test_word_lists(name, content, encoding):
    assert word_lists.read_words(Source.of_bytes(name, content.encode(encoding))) == ["the", "été", "word"]


@pytest.mark.parametrize(
    "content",
    [
        "term,alias\nkiln,oven\nkiln wash,batt wash\n",
        "Our terms;;\n;;\nTerm;Also called;Notes\nkiln;oven;hot\nkiln wash;batt wash;white\n",
        "sep=,\nkiln,oven\nkiln wash,batt wash\n",
        "Forms,\nalias,term,status\noven,kiln,checked\nbatt wash,kiln wash,checked\n",
    ],
)
def test_synonyms_in_a_sheet(content):
    groups = word_lists.read_groups(Source.of_bytes("a.csv", content.encode()))
    assert groups == [["kiln", "oven"], ["kiln wash", "batt wash"]]


def test_typed_hashtags_are_no_comment():
    assert word_lists.read_phrases(Source.of_bytes("-", b"#woodfired, #pottery")) == ["#woodfired", "#pottery"]


def test_synonym_groups():
    groups = word_lists.read_groups(Source.of_bytes("a.txt", b"kiln, pottery  oven\n\nC#\tC sharp\n"))
    assert groups == [["kiln", "pottery oven"], ["C#", "C sharp"]]


@pytest.mark.parametrize("cell", ["ash glaze; kiln", "ash glaze, kiln", "['ash glaze', 'kiln']"])
def test_labelled_tables(tmp_path, cell):
    (tmp_path / "a.csv").write_text(table([["Abstract", "Keywords"], [TEXTS[0], cell]]), encoding="utf-8")
    assert read_labelled(Corpus(tmp_path)) == [(TEXTS[0], [["ash glaze"], ["kiln"]], False, None)]


@pytest.mark.parametrize(("format", "separator"), [("csv", ","), ("tsv", "\t")])
def test_a_formula_stays_text_in_a_spreadsheet(format, separator):
    stream = io.StringIO()
    write_keyphrases(stream, [("@home", [Keyphrase('=SUM(A1,\n"B")', -1.5, ((0, 4),))])], format)
    rows = list(csv.reader(io.StringIO(stream.getvalue()), delimiter=separator))
    assert rows[0] == ["id", "rank", "keyphrase", "score", "count", "key", "tag"]
    assert rows[1:] == [["'@home", "1", '\'=SUM(A1, "B")', "-1.5", "1", "", '\'=SUM(A1, "B")']]


def test_output_is_whole_or_absent_and_never_an_input(tmp_path):
    path, link = tmp_path / "out.txt", tmp_path / "link.txt"
    path.write_text("old")
    path.chmod(0o600)
    link.symlink_to(path)
    with pytest.raises(KeyboardInterrupt), writing(path) as stream:
        stream.write("half")
        raise KeyboardInterrupt
    with pytest.raises(ValueError, match="is an input"), writing(link, [path]):
        pass
    assert path.read_text() == "old"
    with writing(link) as stream:
        stream.write("new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", 0o600)
    assert sorted(tmp_path.iterdir()) == [link, path]
