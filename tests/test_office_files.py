"""Workbooks, Word files, PDFs and web pages, and files that are too large to read."""

import gzip
import shutil
import subprocess
import sys
import zipfile

import pytest
from conftest import ROOT

from spacy_stopwordness import extras
from spacy_stopwordness.files import word_lists
from spacy_stopwordness.files.corpus import Corpus, Document, read_bytes

for module in "python_calamine", "mammoth", "pypdfium2", "inscriptis":
    pytest.importorskip(module)

SAMPLES = ROOT / "tests" / "samples"
MB = 1_000_000


def paragraphs(path):
    return [" ".join(text.split()) for text in Corpus(path, split="paragraph").contents()]


def repacked(sample, target, part, change):
    with zipfile.ZipFile(SAMPLES / sample) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name), compresslevel=1)
    return target


@pytest.mark.parametrize("name", ["log.xlsx", "log.xls", "log.ods"])
def test_workbooks(name):
    assert read_bytes(name, (SAMPLES / name).read_bytes(), group_field="stars") == [
        Document("1", "The café’s kiln cools slowly.", "2024-03-25", "5"),
        Document("2", "The ash glaze runs.", "2024-04-02", "4.5"),
    ]


@pytest.mark.parametrize("corner", [(1, 1), (3, 2)])
def test_a_merged_label_applies_to_each_row_and_a_merged_text_counts_once(tmp_path, corner):
    openpyxl = pytest.importorskip("openpyxl")
    book, (top, left) = openpyxl.Workbook(), corner
    rows = [
        ("Product", "Date", "Review"),
        ("mug", "2024-03-25", "It leaks."),
        (None, None, "It chips."),
        (None, None, None),
        (None, "2024-04-02", "Fine glaze."),
        (None, "2024-04-03", None),
        (None, None, "No label."),
    ]
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            book.active.cell(top + row, left + column, cell)
    for first, last, column in (1, 5, 0), (1, 2, 1), (4, 5, 2):
        book.active.merge_cells(None, top + first, left + column, top + last, left + column)
    book.save(tmp_path / "a.xlsx")
    assert [(one.group, one.date, one.text) for one in Corpus(tmp_path / "a.xlsx", group_field="product")] == [
        ("mug", "2024-03-25", "It leaks."),
        ("mug", "2024-03-25", "It chips."),
        ("mug", "2024-04-02", "Fine glaze."),
        ("mug", "2024-04-03", ""),
        (None, None, "No label."),
    ]


def test_a_sheet_with_other_columns_is_named():
    corpus = Corpus(SAMPLES / "log.xlsx")
    assert len(list(corpus)) == 2
    assert any("Skipped the sheet 'Read me'" in note for note in corpus.notes())
    assert word_lists.read_phrases(SAMPLES / "log.xlsx")[0] == "About"


def test_word_and_pdf():
    expected = ["Kiln care", "Check the gas burner & <flue>.", "wet clay", "ash glaze", "tea bowl"]
    assert paragraphs(SAMPLES / "care.docx") == expected
    assert paragraphs(SAMPLES / "care.pdf") == [
        "Kiln care",
        "The old ceramic insulation of the café is cracked.",
        "The ash glaze runs.",
    ]


@pytest.mark.parametrize("name", ["a.html", "page"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_web_page_gives_what_a_reader_sees(tmp_path, name, encoding):
    page = """<!DOCTYPE html><html><head><style>p {font-family: Arial}</style><script>var kiln;</script></head>
    <body><nav><a>Home</a></nav><h1>Kiln care</h1><p><b>C</b>heck the café&#8217;s <a href="x.html">gas
    burner</a>.</p><ul><li>wet clay<li>dry clay</ul><table><tr><td>ash glaze<td>tea bowl</table>
    <noscript>Enable scripts</noscript><p style="display: none">Hidden</p></body></html>"""
    (tmp_path / name).write_bytes(page.encode(encoding))
    expected = ["Kiln care", "Check the café’s gas burner.", "wet clay", "dry clay", "ash glaze", "tea bowl"]
    assert paragraphs(tmp_path / name) == expected


@pytest.mark.parametrize(("name", "cause"), [("scanned.pdf", "is a scanned PDF"), ("locked.pdf", "is locked")])
def test_a_pdf_without_readable_text_is_named(name, cause):
    with pytest.raises(ValueError, match=f"{name} {cause}"):
        list(Corpus(SAMPLES / name))
    folder = Corpus(SAMPLES)
    assert len(list(folder)) == 8
    assert folder.skipped[str(SAMPLES / name)].startswith(cause)


@pytest.mark.parametrize("name", ["log.xlsx", "log.xls", "log.ods", "care.docx", "care.pdf"])
def test_a_damaged_file_is_named(name):
    with pytest.raises(ValueError, match=f"{name} is damaged"):
        read_bytes(name, (SAMPLES / name).read_bytes()[:300])


@pytest.mark.parametrize("name", ["log.xlsx", "care.docx", "care.pdf"])
def test_a_missing_extra_gives_the_install_line(name, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    with pytest.raises(ValueError, match=r'pip install ".\[documents\]"'):
        list(Corpus(SAMPLES / name))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_huge_content_is_refused_within_little_memory(tmp_path):
    with open(tmp_path / "line.jsonl.gz", "wb") as stream:
        stream.writelines([gzip.compress(b'{"text": "'), *[gzip.compress(b"clay " * (2 * MB))] * 200])
    shutil.copy(tmp_path / "line.jsonl.gz", tmp_path / "line.csv.gz")
    for name in "deep.json", "deep.jsonl":
        (tmp_path / name).write_text('{"text": ' + "[" * 200_000 + "]" * 200_000 + "}")
    sheet = "xl/worksheets/sheet2.xml"
    repacked("care.docx", tmp_path / "huge.docx", "word/document.xml", lambda xml: xml + b" " * (60 * MB))
    repacked("log.xlsx", tmp_path / "huge.xlsx", sheet, lambda xml: xml + b" " * (60 * MB))
    repacked("log.xlsx", tmp_path / "wide.xlsx", sheet, lambda xml: xml.replace(b"D4", b"XFD1048576"))
    script = """if True:
        import pathlib, resource
        from spacy_stopwordness.files.corpus import Corpus
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 600_000_000,) * 2)
        for path in pathlib.Path(input()).iterdir():
            try:
                list(Corpus(path))
            except ValueError as error:
                print(error)
    """
    result = subprocess.run([sys.executable, "-c", script], input=str(tmp_path), capture_output=True, text=True)
    messages = result.stdout.splitlines()
    assert (len(messages), result.stderr) == (7, "")
    assert all("over the limit" in message or "nested too deeply" in message for message in messages), messages
