"""`keyphrases --group-field`, tags, and the options that steer."""

import csv
import io
import json
from pathlib import Path

import pytest
import spacy
from test_cli import invoke, records, run

ROWS = [
    *[("My card was stolen.", "=cmd()", "2023-01-05"), ("It got stolen.", "=cmd()", "2023-02-05")] * 2,
    *[("Exchange rates rose.", "rates", "2024-01-05"), ("I like the exchange rate.", "rates", "2024-03-05")] * 2,
    ("A kiln.", "", ""),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open("a.csv", "w", newline="") as file:
        csv.writer(file).writerows([("id", "text", "tag", "date"), *((f"r{n}", *row) for n, row in enumerate(ROWS))])


def table(line):
    return list(csv.DictReader(io.StringIO(run(f"{line} --format csv").lstrip("\ufeff"))))


def test_groups_in_every_format():
    line = "keyphrases a.csv --group-field tag"
    assert [(row["group"], row["keyphrases"], row["counts"], row["ids"]) for row in records(line)] == [
        ("=cmd()", ["stolen"], [4], [["r0", "r1", "r2", "r3"]]),
        ("rates", ["exchange rate"], [4], [["r4", "r5", "r6", "r7"]]),
    ]
    assert [(row["group"], row["keyphrase"], row["documents"]) for row in table(line)] == [
        ("'=cmd()", "stolen", "4"),
        ("rates", "exchange rate", "4"),
    ]
    result = invoke(line)
    assert result.stdout.split()[:8] == ["=cmd()", "rank", "keyphrase", "score", "count", "documents", "1", "stolen"]
    assert "left out: 1 of 9" in result.stderr


def test_a_date_is_a_group_and_the_results_are_not_read_back():
    for name in "groups.csv", "groups.jsonl", "groups.jsonl":
        run(f"keyphrases . --group-field date:year -o {name}")
    assert [json.loads(line)["group"] for line in Path("groups.jsonl").read_text().splitlines()] == ["2023", "2024"]


@pytest.mark.parametrize(
    ("options", "message"),
    [("id", "fewer than 3"), ("tag --collection", "only one"), ("tag --keep-field id", "--group-field"), ("x", "x")],
)
def test_refusals(options, message):
    result = invoke(f"keyphrases a.csv --group-field {options}")
    assert result.exit_code and message in result.stderr


def test_one_tag_for_the_spellings_of_a_phrase():
    rows = [row for row in table("keyphrases a.csv --keep-field tag") if row["key"] == "exchange rate"]
    assert {row["keyphrase"] for row in rows} == {"Exchange rates", "exchange rate"}
    assert {(row["tag"], row["input_tag"]) for row in rows} == {("exchange rate", "rates")}


def test_options_that_steer():
    def found(options):
        return {row["key"] for row in records(f"keyphrases a.csv --collection {options}")}

    assert found("--vocabulary kilns,card --tagger none") == {"kiln", "card"}
    assert "exchange rate" in found("--min-length 2") and "kiln" not in found("--min-length 2")
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler", name="ner").add_patterns([{"label": "PRODUCT", "pattern": "kiln"}])
    nlp.to_disk("model")
    assert found("--model model") - found("--model model --exclude-entities PERSON,PRODUCT") == {"kiln"}


def test_a_kept_object_with_line_breaks_stays_on_its_row():
    Path("b.jsonl").write_text(json.dumps({"text": "An ash glaze.", "more": {"a\nb": "c\nd"}}))
    assert [(row["more"], row["tag"]) for row in table("keyphrases b.jsonl --keep-field more")] == [
        ("a b c d", "ash glaze")
    ]
