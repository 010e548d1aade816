import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from typer.testing import CliRunner

from spacy_stopwordness.cli.commands import app

COMMAND = [sys.executable, "-m", "spacy_stopwordness"]
KILN = "The ash glaze runs. Thick ash glaze runs more. A wood-fired kiln needs a flue."
OVEN = "Der Ofen wurde von dieser Werkstatt gebaut. Die Glasur für große Schalen ist noch nicht trocken. " * 9


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, texts):
    monkeypatch.chdir(tmp_path)
    write_lines("a.jsonl", ({"id": number, "text": text} for number, text in enumerate(texts)))
    Path("kiln.txt").write_text(KILN)
    return tmp_path


def write_lines(name, records):
    Path(name).write_text("".join(json.dumps(record) + "\n" for record in records))


def invoke(line, stdin=None):
    return CliRunner().invoke(app, line.split(), input=stdin, catch_exceptions=False)


def run(line, stdin=None):
    result = invoke(line, stdin)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def records(line, stdin=None):
    return [json.loads(row) for row in run(f"{line} --format jsonl", stdin).splitlines()]


def fitted(texts, **config):
    return spacy.blank("en").add_pipe("learned_stopwords", config=config).fit(texts)


def test_learn_prints_the_list_and_reports_on_it(texts):
    result = invoke("learn a.jsonl")
    assert result.stdout.splitlines() == fitted(texts).ranked_stop_words
    assert "cover" in result.stderr
    assert "Not in the language's own list: " in result.stderr
    assert run("learn :demo: --processes 2") == result.stdout
    assert run("learn -", gzip.compress(Path("a.jsonl").read_bytes())) == result.stdout


def test_learn_options(texts):
    Path("keep.txt").write_text("The\r\n", encoding="utf-16")
    expected = fitted(texts, slope=-0.25, base="language", keep=["the"], add=["kiln", "flue"])
    found = run("learn a.jsonl --slope -0.25 --base language --keep keep.txt --add kiln,flue")
    assert found.splitlines() == expected.ranked_stop_words
    assert run("learn a.jsonl --top 7").splitlines() == [word for word, _ in expected.ranking[:7]]
    run("learn a.jsonl -o list.json")
    assert json.loads(Path("list.json").read_text()) == fitted(texts).ranked_stop_words


def test_saved_counts_merge_and_are_cut_again(texts):
    for name, part in ("one", texts[:30]), ("two", texts[30:]):
        write_lines(f"{name}.jsonl", part)
        run(f"learn {name}.jsonl --save-counts {name}.counts")
    whole = run("learn a.jsonl --slope -0.25 --format scores")
    assert run("learn --counts one.counts --counts two.counts --slope -0.25 --format scores") == whole
    assert run("learn two.jsonl --counts one.counts --slope -0.25 --format scores") == whole
    assert "language 'en'" in invoke("learn --counts one.counts --lang fr").stderr


def test_keyphrases_are_those_of_the_components(texts):
    nlp = spacy.blank("en")
    nlp.add_pipe("learned_stopwords").fit(texts)
    phrases = nlp.add_pipe("keyphrases", config={"preset": "news", "top": 4, "max_length": 2}).fit(texts)
    found = enumerate(phrases.extract(texts))
    expected = [{"id": id, "keyphrases": [phrase.text for phrase in best]} for id, best in found]
    options = "--preset news --top 4 --set max_length=2 --idf"
    assert records(f"keyphrases a.jsonl {options}") == expected
    assert records(f"keyphrases - {options} --processes 2", Path("a.jsonl").read_bytes()) == expected
    assert [(row["keyphrase"], row["ids"]) for row in records(f"keyphrases a.jsonl {options} --collection")] == [
        (phrase.text, list(phrase.documents)) for phrase in phrases.collection(texts, top=4)
    ]


def test_offsets_explanations_and_word_lists():
    (found,) = records("keyphrases kiln.txt --offsets")
    assert [KILN[slice(*places[0])].lower() for places in found["offsets"]] == list(map(str.lower, found["keyphrases"]))
    (explained,) = records("keyphrases kiln.txt --explain")
    assert explained["keyphrases"] == found["keyphrases"]
    assert all(explained["factors"])
    Path("no.txt").write_text(found["keyphrases"][0])
    assert found["keyphrases"][0] not in records("keyphrases kiln.txt --exclude no.txt")[0]["keyphrases"]


@pytest.mark.parametrize("command", ["keyphrases", "keywords"])
def test_each_document_gets_a_line_even_without_words(command):
    write_lines("b.jsonl", [{"text": "", "day": "2020"}, {"text": "?!"}])
    assert records(f"{command} b.jsonl --date-field day") == [
        {"id": "b.jsonl:1", "date": "2020", command: []},
        {"id": "b.jsonl:2", "date": None, command: []},
    ]


def test_a_saved_pipeline_is_used_as_it_is_but_for_what_is_given(texts):
    nlp = spacy.blank("en")
    stops = nlp.add_pipe("learned_stopwords").fit(texts)
    stops.add_words(["glaze"])
    phrases = nlp.add_pipe("keyphrases", config={"top": 2}).fit(texts)
    nlp.to_disk("saved")
    assert run("learn --model saved").splitlines() == stops.ranked_stop_words
    assert set(run("learn --model saved --slope -0.1").splitlines()) > stops.stop_words
    (found,) = records("keyphrases kiln.txt --model saved --offsets")
    assert found["scores"] == [phrase.score for phrase in phrases.extract(KILN)[0]]
    longer = [row["keyphrases"] for row in records("keyphrases a.jsonl --model saved --top 10")]
    assert max(map(len, longer)) == 10
    assert [row[:2] for row in longer] == [[phrase.text for phrase in best] for best in phrases.extract(texts)]


def test_a_trained_pipeline_tags_the_text(english_tagger):
    expected = english_tagger.add_pipe("keyphrases").extract(KILN)[0]
    (found,) = records("keyphrases kiln.txt --model en_core_web_sm")
    assert found["keyphrases"] == [phrase.text for phrase in expected]


def test_keywords_of_a_book_longer_than_max_length(texts):
    book = "\n".join(texts * 3)
    Path("book.txt").write_text(book, encoding="utf-8")
    nlp = spacy.blank("en")
    assert len(book) > nlp.max_length
    expected = nlp.add_pipe("fractal_keywords", config={"top": 5}).extract(book)[0]
    assert records("keywords book.txt --top 5") == [{"id": "book.txt", "keywords": [word.text for word in expected]}]


def test_evaluate_keyphrases():
    best = records("keyphrases kiln.txt")[0]["keyphrases"][0]
    Path("gold.csv").write_text(f"text,keywords\n{KILN},{best}; absent phrase\n")
    assert records("evaluate gold.csv")[0] == pytest.approx({"at": 5, "precision": 20, "recall": 50, "f1": 200 / 7})


def test_evaluate_a_stop_list_and_keywords():
    Path("list.txt").write_text("the\nkiln\n")
    (figures,) = records("evaluate a.jsonl --reference list.txt --top 10")
    assert (figures["size"], figures["P"], figures["R"]) == (10, 0.1, 0.5)
    rows = records("evaluate kiln.txt --glossary list.txt")
    assert {row["cut"] for row in rows} == {"min_count", "percent"}
    assert rows[0]["glossary"] == 2


def test_a_trained_ranker_is_seeded_and_loads(texts):
    pytest.importorskip("sklearn")
    found = records("keyphrases a.jsonl --top 3 --ranker rules")
    write_lines("gold.jsonl", ({"text": text, **row} for text, row in zip(texts, found, strict=True)))
    run("train gold.jsonl -o one")
    run("train gold.jsonl -o two")
    assert Path("one").read_bytes() == Path("two").read_bytes()
    assert records("evaluate gold.jsonl --ranker one")[0]["recall"] > 30


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("learn", ":demo:"),
        ("learn missing.txt", "no file or folder 'missing.txt'"),
        ("learn empty", "no documents"),
        ("keywords empty", "no documents"),
        ("learn a.jsonl --slope 0.5", "negative"),
        ("learn a.jsonl --slope -1 --top 3", "Give one"),
        ("learn a.jsonl --measure best", "Unknown measure 'best'"),
        ("learn a.jsonl --lang english", "no language 'english'"),
        ("learn a.jsonl --model en_missing", "no pipeline 'en_missing'"),
        ("learn a.jsonl --keep missing.txt", "missing.txt"),
        ("learn a.jsonl --split word", "Unknown split"),
        ("learn --counts kiln.txt", "kiln.txt is damaged"),
        ("learn a.jsonl -o a.jsonl", "is an input"),
        ("learn a.jsonl --save-counts a.jsonl", "is an input"),
        ("learn a.jsonl --keep kiln.txt -o kiln.txt", "is an input"),
        ("keyphrases . -o kiln.txt", "is an input"),
        ("keyphrases a.jsonl -o missing/out.csv", "no folder missing"),
        ("keyphrases a.jsonl --format xml", "Unknown format"),
        ("keyphrases a.jsonl --set size=3", "no setting 'size'"),
        ("keyphrases a.jsonl --set min_count=many", "min_count"),
        ("keyphrases a.jsonl --preset poetry -o out.csv", "poetry"),
        ("keyphrases a.jsonl --collection --keep-field id", "--keep-field"),
        ("keyphrases a.jsonl --exclude ./missing", "missing"),
        ("keyphrases kiln.txt --text-field text", "no column 'text'"),
        ("evaluate a.jsonl --reference language --idf", "--idf has no effect"),
        ("keyphrases a.jsonl --preset bad.yml", "YAML"),
        ("evaluate a.jsonl", "no column 'keyphrases'"),
        ("evaluate a.jsonl --glossary kiln.txt", "one text"),
    ],
)
def test_bad_input_gets_a_plain_message_and_changes_nothing(folder, line, message):
    Path("empty").mkdir()
    Path("bad.yml").write_text("top: [")
    before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    result = invoke(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert {path: path.stat().st_mtime_ns for path in folder.iterdir()} == before


@pytest.mark.parametrize("command", ["learn", "keyphrases", "keywords", "evaluate --reference language"])
def test_the_language_is_detected_and_named(command):
    detected, told = (invoke(f"{command} - {option}", OVEN) for option in ("", "--lang de"))
    assert "detected as German (de)" in detected.stderr
    assert "detected" not in told.stderr
    assert (detected.exit_code, detected.stdout) == (0, told.stdout)


def test_other_ways_to_know_the_language():
    assert "too short to tell its language, so it is read as English" in invoke("keyphrases -", "kiln").stderr
    run("learn - --save-counts de.counts", OVEN)
    assert run("learn --counts de.counts") == run("learn -", OVEN)
    write_lines("gold.jsonl", [{"text": OVEN, "keyphrases": ["Ofen"]}])
    assert "German (de)" in invoke("evaluate gold.jsonl").stderr
    write_lines("gold.jsonl", [{"text": OVEN, "keyphrases": ["Ofen"], "lang": "nl"}])
    assert "labelled documents (nl)" in invoke("evaluate gold.jsonl").stderr


@pytest.mark.parametrize("command", ["keyphrases", "keywords"])
def test_kept_columns_are_copied(command):
    write_lines("b.jsonl", [{"text": KILN * 9, "score": -1.23456789, "Who": "=Ann"}])
    options = "b.jsonl --keep-field score --keep-field who"
    (found,) = records(f"{command} {options}")
    assert (found["score"], found["who"]) == (-1.23456789, "=Ann")
    header, first, *_ = run(f"{command} {options} --format csv").splitlines()
    assert header.startswith("id,input_score,who,rank,")
    assert first.startswith("b.jsonl:1,-1.23456789,'=Ann,1,")


@pytest.mark.parametrize("line", ["learn --group-field id", "learn --keep-field id", "keywords --group-field id"])
def test_a_command_refuses_a_column_that_it_cannot_use(line):
    result = invoke(f"{line} a.jsonl")
    assert (result.exit_code, "No such option" in result.stderr) == (2, True)


def test_encodings_are_named_and_can_be_given():
    Path("old.txt").write_bytes(OVEN.encode("cp1252"))
    assert "Read old.txt in the encoding Windows-1252" in invoke("keyphrases old.txt").stderr
    Path("old.txt").write_bytes(OVEN.encode("cp850"))
    assert run("learn old.txt --encoding cp850 --format scores") == run("learn - --format scores", OVEN)


def test_an_entry_with_a_slash_is_no_file():
    assert "tcp/ip" in run("learn a.jsonl --add TCP/IP").lower()


def test_earlier_results_in_a_folder_are_not_read_back(texts):
    Path("in").mkdir()
    write_lines("in/a.jsonl", texts[:8])
    before = run("keyphrases in")
    outputs = {
        "learn": ["list.txt", "list.json", "scores.tsv --format scores"],
        "keyphrases": ["k.csv", "k.tsv", "k.jsonl", "k.txt", "k.csv"],
        "keyphrases --collection": ["c.csv", "c.jsonl", "c.txt"],
        "keywords": ["w.jsonl", "w.csv"],
        "evaluate --reference language": ["e.txt"],
    }
    for command, names in outputs.items():
        for name in names:
            run(f"{command} in -o in/{name}")
    after = invoke("keyphrases in")
    assert after.stdout == before
    assert "looks like a result" in after.stderr


def test_an_earlier_report_is_not_read_back():
    pytest.importorskip("altair")
    run("report kiln.txt -o report.html")
    assert "Skipped report.html: it looks like a result" in invoke("keywords .").stderr


def test_skipped_files_are_reported():
    Path("photo.png").write_bytes(b"\x89PNG")
    assert "Skipped photo.png" in invoke("learn .").stderr


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [*COMMAND, "learn", "a.jsonl", "--lang", "en"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141
