"""Tables and encodings that are easy to misread."""

import io
import json
from datetime import datetime

import pytest

from spacy_stopwordness.files.columns import ColumnError
from spacy_stopwordness.files.corpus import Corpus, Document, read_bytes
from spacy_stopwordness.files.sources import Source

A, B, C = TEXTS = ["The glaze cracked on the rim", "My kiln will not heat up", "The clay arrived dry and hard"]
RUSSIAN = "Старая печь быстро остыла, и мы пошли домой пить чай."


def corpus_of(name, content, **reading):
    return Corpus(Source.of_bytes(name, content.encode() if isinstance(content, str) else content), **reading)


def texts_of(name, content, **reading):
    return list(corpus_of(name, content, **reading).contents())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("25°C", "utf-8"),
        ("\uf0b7 clay\n\uf0b7 glaze", "utf-8"),
        ("plain words\n" * 30_000 + "25°C", "utf-8"),
        ("plain words\n" * 30_000 + RUSSIAN, "cp1251"),
        (RUSSIAN, "utf-32"),
        (RUSSIAN, "utf-16"),
        (A, "utf-16-le"),
        ("Fırın çok sıcak değildi, ağır çamur hâlâ ıslaktı ve sır akmadı.", "cp1254"),
        ("亚马逊雨林是世界上最大的雨林，位于南美洲。", "gbk"),
        ("東京の天気は晴れです。明日は雨が降るでしょう。", "shift_jis"),
    ],
    ids=lambda value: value[-12:],
)
def test_encodings_are_detected_and_named_unless_unicode(text, encoding):
    corpus = corpus_of("a.txt", text.encode(encoding))
    assert list(corpus.contents()) == [text]
    assert len(corpus.notes()) == (not encoding.startswith("utf"))


def test_a_given_encoding_is_used():
    corpus = corpus_of("a.txt", "печь".encode("cp866"), encoding="cp866")
    assert (list(corpus.contents()), corpus.notes()) == (["печь"], [])
    with pytest.raises(ValueError, match="line 2: this is not utf-8"):
        texts_of("a.txt", "clay\ncafé au lait".encode("cp1252"), encoding="utf-8")
    for unknown in "russian", "base64":
        with pytest.raises(ValueError, match="Unknown encoding"):
            texts_of("a.txt", A, encoding=unknown)


@pytest.mark.parametrize("cell", ["text", "ID", "comment"])
@pytest.mark.parametrize("newline", ["\n", "\r\r\n"])
@pytest.mark.parametrize("column", ["description", "Problem"])
def test_a_cell_of_data_makes_no_header(cell, newline, column):
    rows = [f"ticket,channel,{column}", f"1,{cell},{A}", f"2,mail,{B}", f"3,{cell},{C}"]
    assert texts_of("a.csv", newline.join(rows)) == TEXTS


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("id,product,comment\n1,Large blue glazed mug,Great\n2,Small red clay bowl,Too thin", ["Great", "Too thin"]),
        ("id,product,reviewText\n1,Large blue glazed mug,Great", ["Great"]),
        (f"document,description\na.pdf,{A}\nb.pdf,{B}", [A, B]),
        (f"review,words\n5,{A}\n4,{B}", [A, B]),
        (f"Timestamp,What did you think of the course?\n2024/03/25 10:00,{A}\n2024/03/26 11:00,{B}", [A, B]),
        (f"What did you think of the course?\n{A}\n{B}", [A, B]),
        (f"Timestamp,Tell us what you thought of it.\n2024/03/25,{A}\n2024/03/26,{B}", [A, B]),
        ("feedback\nGood,fast\nBad,slow", ["Good,fast", "Bad,slow"]),
        ("Answer\nGood, fast\nBad, slow", ["Good, fast", "Bad, slow"]),
        (
            'Answer\nFine\nGood, fast\n"Bad, slow"\nDry, hard, cold',
            ["Fine", "Good, fast", "Bad, slow", "Dry, hard, cold"],
        ),
        (f"Kiln log\nName,Remark\nAnn,{A}\nBo,{B}", [A, B]),
        (f"Reviews\n\nName,Remark\nAnn,{A}\nBo,{B}", [A, B]),
        (f"Exported:,today\n\nid,text\n1,{A}", [A]),
        (f"```csv\ntext\n{A}\n```\n", [A]),
        (f",text\n0,{A}\n1,{B}", [A, B]),
        (f"#,Remark\n1,{A}\n2,{B}", [A, B]),
    ],
)
def test_the_text_column_is_found(content, expected):
    assert texts_of("a.csv", content) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"1,text,{A}\n2,mail,{B}", "no header"),
        ("A17,Good mug\nA18,Bad bowl", "no header"),
        (f"{A}, sadly\n{B}, again", "no header"),
        ("nr,Produkt,Kommentar\n1,Die große blaue Tasse,Sehr gut\n2,Die große blaue Tasse,Zu dünn", "several columns"),
        (f"abstract,body\n{A},{B}", "several columns"),
        (f"id,text\n1,{A}, sadly\n2,{B}, again", "line 2: 3 cells"),
    ],
)
def test_what_is_unclear_is_not_guessed(content, message):
    with pytest.raises(ValueError, match=message):
        texts_of("a.csv", content)


def test_quotes_in_a_tsv_file():
    assert texts_of("a.tsv", 'id\ttext\n1\t"Big mug\n2\tFine\n3\tIt is 12"\n') == ['"Big mug', "Fine", 'It is 12"']
    assert texts_of("a.tsv", 'text\tid\n"Big mug\t1\nIt is 12"\t2\n') == ['"Big mug', 'It is 12"']
    assert texts_of("a.tsv", 'id\ttext\n1\t"Big mug\nIt is 12"""\n2\tFine\n') == ['Big mug\nIt is 12"', "Fine"]


RECORDS = [{"id": "a", "text": A}, {"id": "b", "text": B}]


@pytest.mark.parametrize("name", ["a.json", "stdin"])
@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "value",
    [
        RECORDS,
        {"id": ["a", "b"], "text": [A, B]},
        {"id": {"0": "a", "1": "b"}, "text": {"0": A, "1": B}},
        {"a": {"text": A}, "b": {"text": B}},
        {"columns": ["id", "text"], "index": [0, 1], "data": [["a", A], ["b", B]]},
        {"data": RECORDS},
        {"message": "Request completed", "data": RECORDS},
        {"links": [{"url": "https://example.org/reviews?page=2"}], "result": {"count": 2, "items": RECORDS}},
    ],
)
def test_shapes_of_json(value, indent, name):
    assert read_bytes(name, json.dumps(value, indent=indent).encode()) == [Document("a", A), Document("b", B)]


def test_a_list_in_a_file_named_jsonl():
    assert texts_of("a.jsonl", json.dumps(RECORDS, indent=1)) == [A, B]


def test_one_document_or_several_lists_in_json():
    assert texts_of("a.json", json.dumps({"text": A, "entities": [{"text": "rim"}], "tags": [B, C]})) == [A]
    assert texts_of("a.json", json.dumps({"id": 1, "body": [A, B]})) == [f"{A}\n\n{B}"]
    with pytest.raises(ValueError, match="'train' or in 'test'"):
        texts_of("a.json", json.dumps({"train": RECORDS, "test": RECORDS}))


def test_excels_unicode_text_is_a_table():
    content = f"key\tRemark\r\nk\t{A}\r\nl\t{B}\r\n"
    found = read_bytes("a.txt", content.encode("utf-16"), text_field="remark", id_field="key")
    assert found == [Document("k", A), Document("l", B)]
    assert texts_of("a.txt", content.replace("Remark", "text").encode("utf-16")) == [A, B]
    prose = f"Abstract\t{A}\n{B}\n\t{C}\n"
    assert texts_of("a.txt", prose) == [prose]


@pytest.mark.parametrize(
    ("name", "reading", "message"),
    [
        *(("a.txt", {option: "x"}, "no column 'x'") for option in ("text_field", "id_field", "date_field")),
        *(("a.csv", {option: "x"}, "no column 'x'") for option in ("group_field", "keep_fields")),
        ("a.md", {"group_field": "text"}, "not a table"),
        ("a.csv", {"split": "line"}, "cannot be split"),
        ("a.parquet", {"encoding": "cp1251"}, "does not apply"),
    ],
)
def test_no_option_is_ignored(name, reading, message):
    with pytest.raises(ValueError, match=message):
        texts_of(name, f"text\n{A}", **reading)


def test_groups_kept_cells_and_empty_rows():
    rows = [{"text": A, "stars": 5.0, "tags": ["x"]}, {"text": None, "stars": None}, {"text": B, "stars": " 5"}]
    corpus = corpus_of("a.json", json.dumps(rows), group_field="Stars", keep_fields=["tags"])
    assert [document[3:] for document in corpus] == [
        ("5", {"tags": ["x"]}),
        (None, {"tags": None}),
        ("5", {"tags": None}),
    ]
    assert (corpus.empty_rows, corpus.notes()) == (1, ["1 row has no text."])


def test_an_error_carries_the_columns():
    corpus = corpus_of("a.csv", f"question,answer\n{A},{B}")
    with pytest.raises(ColumnError) as caught:
        list(corpus)
    assert (caught.value.role, caught.value.columns) == ("text", corpus.columns()) == ("text", ["question", "answer"])
    assert "--" not in caught.value.problem


def test_parquet_with_awkward_columns():
    pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    columns = {
        "id": [b"\xff\x00\x81"],
        "date": pyarrow.array([1711324800_000000001], pyarrow.timestamp("ns")),
        "born": pyarrow.array([-800_000], pyarrow.date32()),
        "seen": pyarrow.array([[1]], pyarrow.list_(pyarrow.timestamp("ns"))),
        "day": [datetime(1500, 3, 1).date()],
        "words": [A],
    }
    stream = io.BytesIO()
    parquet.write_table(pyarrow.table(columns), stream)
    assert read_bytes("a.parquet", stream.getvalue(), group_field="day:year") == [
        Document("ff0081", A, "2024-03-25 00:00:00.000000001", "1500")
    ]
