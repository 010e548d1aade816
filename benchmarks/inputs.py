"""One corpus at a usual size and at ten times that, and the files that hold it."""

import csv
import gzip
import html
import json
import random
import textwrap

import docx
import fpdf
import openpyxl
import pyarrow.parquet
import spacy
from spacy.tokens import DocBin


def corpora(data):
    """200,000 words of news and papers in 400 documents, and 2 million other words."""
    sets = ("kpcrowd-news", "citeulike180", "semeval2010-train", "inspec-train")
    lines = (line for name in sets for line in (data / f"keyphrases/{name}.jsonl").read_bytes().splitlines())
    words = " ".join(json.loads(line)["text"] for line in lines).split()
    texts = [" ".join(filter(str.isprintable, words[start : start + 500])) for start in range(0, 2_200_000, 500)]
    return texts[::11], [text for number, text in enumerate(texts) if number % 11]


def groups_of(texts):
    """Ten stretches of the corpus, which differ in subject."""
    return [10 * number // len(texts) for number in range(len(texts))]


def vocabulary_of(texts):
    words, rng = sorted({word for text in texts for word in text.split() if word.isalpha()}), random.Random(0)
    return [" ".join(rng.sample(words, rng.randint(1, 3))) for _ in range(100_000)]


def rows_of(texts):
    return [("text", "part"), *zip(texts, groups_of(texts), strict=True)]


def write_table(path, texts, encoding="utf-8"):
    with open(path, "w", encoding=encoding, errors="replace", newline="") as stream:
        csv.writer(stream, delimiter="," if path.suffix == ".csv" else "\t").writerows(rows_of(texts))


def json_lines(texts):
    return "".join(json.dumps({"text": text}) + "\n" for text in texts).encode()


def write_folder(path, texts):
    path.mkdir(exist_ok=True)
    for number, text in enumerate(texts):
        (path / f"{number}.txt").write_text(text, "utf-8")


def write_workbook(path, texts):
    workbook = openpyxl.Workbook()
    for row in rows_of([text.lstrip("=") for text in texts]):
        workbook.active.append(row)
    workbook.save(path)


def write_word_file(path, texts):
    document = docx.Document()
    for text in texts:
        document.add_paragraph(text)
    document.save(path)


def write_pdf(path, texts):
    """A page for each text."""
    pdf = fpdf.FPDF()
    pdf.set_font("Helvetica", size=9)
    for text in texts:
        pdf.add_page()
        for number, line in enumerate(textwrap.wrap(text.encode("latin-1", "ignore").decode("latin-1"), 110)):
            pdf.text(15, 15 + 4 * number, line)
    pdf.output(path)


def write_page(path, texts):
    path.write_text("".join(f"<p>{html.escape(text)}</p>" for text in texts), "utf-8")


FORMATS = {
    "folder": write_folder,
    "a.jsonl": lambda path, texts: path.write_bytes(json_lines(texts)),
    "a.jsonl.gz": lambda path, texts: path.write_bytes(gzip.compress(json_lines(texts))),
    "a.csv": write_table,
    "a.cp1252.csv": lambda path, texts: write_table(path, texts, "cp1252"),
    "a.tsv": write_table,
    "a.parquet": lambda path, texts: pyarrow.parquet.write_table(pyarrow.table({"text": texts}), path),
    "a.spacy": lambda path, texts: DocBin(docs=spacy.blank("en").pipe(texts)).to_disk(path),
    "a.xlsx": write_workbook,
    "a.docx": write_word_file,
    "a.pdf": write_pdf,
    "a.html": write_page,
}
