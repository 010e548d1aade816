"""Documents with the keyphrases that people gave them, for scoring and training."""

import ast
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from . import tables
from .cells import as_text
from .columns import Table
from .corpus import Corpus
from .sources import NotText, Source

_NAMES = ("keyphrases", "keywords", "tags", "author keywords")


class LabelledDocument(NamedTuple):
    text: str
    keyphrases: list[list[str]]  # the accepted forms of each
    stemmed: bool
    lang: str | None


def read_labelled(corpus: Corpus, field: str | None = None) -> list[LabelledDocument]:
    """The rows of the corpus's tables. `field` names the column of keyphrases, if it is not obvious."""
    documents = list(corpus.read_with(lambda source: _rows(source, corpus, field)))
    if not any(document.keyphrases for document in documents):
        raise ValueError('There are no labelled documents. Give a table with "text" and "keyphrases" columns.')
    return documents


def _rows(source: Source, corpus: Corpus, field: str | None) -> Iterator[LabelledDocument]:
    format = corpus.reading.format_of(source)
    if format not in tables.FORMATS:
        raise NotText(f'{source.name} holds no keyphrases. Use JSON Lines or a table, with "text" and "keyphrases".')
    table = Table(source, format, corpus.reading.text_fields, [*([field] if field else _NAMES), "stemmed", "lang"])
    column = table.column(field or table.find(_NAMES[0], _NAMES) or _NAMES[0], "keyphrase")
    stemmed, lang = (table.find(name, [name]) for name in ("stemmed", "lang"))
    rows = list(table)
    values = [table.cell(cells, column) for _, _, cells in rows]
    written = "".join(value.strip() for value in values if isinstance(value, str))
    separator = next((sign for sign in ";|\n" if sign in written), ",")
    for (place, text, cells), value in zip(rows, values, strict=True):
        try:
            keyphrases = _keyphrases(value, separator)
        except (ValueError, SyntaxError) as error:
            raise ValueError(
                f"{source.name}, {place}: {column!r} must be a list of phrases, or phrases between semicolons."
            ) from error
        is_stemmed = as_text(table.cell(cells, stemmed)).strip().lower() in ("true", "1", "yes")
        yield LabelledDocument(text, keyphrases, is_stemmed, as_text(table.cell(cells, lang)).strip().lower() or None)


def _keyphrases(value: Any, separator: str) -> list[list[str]]:
    if isinstance(value, str):
        # pandas writes a list into a CSV cell as Python prints it.
        is_list = re.match(r"""\s*\[[\s\[]*["'\]]""", value)
        value = ast.literal_eval(value.strip()) if is_list else value.split(separator)
    if not isinstance(value, list | None):
        raise ValueError
    groups = [entry if isinstance(entry, list) else [entry] for entry in value or ()]
    if any(isinstance(form, dict | list) for group in groups for form in group):
        raise ValueError
    return [forms for group in groups if (forms := [form for entry in group if (form := as_text(entry).strip())])]
