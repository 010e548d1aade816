"""`stopwordness keyphrases`"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Annotated, Any

from spacy.tokens import Doc

from .. import parallel
from ..files import results
from ..files.corpus import Corpus
from .extracting import each_document
from .options import (
    GroupedInput,
    Idf,
    KeptInput,
    Offsets,
    PhraseOptions,
    ResultOutput,
    Settings,
    StopOptions,
    Top,
    Workers,
    given,
    option,
    parse_settings,
)
from .pipeline import NO_DOCUMENTS, PipelineOptions, prepare_keyphrases
from .running import Progress, note


@dataclass
class PhraseInput(GroupedInput, KeptInput):
    """The results are for each document, or else for each group."""


def keyphrases(
    source: PhraseInput,
    output: ResultOutput,
    pipeline: PipelineOptions,
    phrase: PhraseOptions,
    stop: StopOptions,
    workers: Workers,
    top: Top = None,
    idf: Idf = False,
    tagger: Annotated[str | None, option("auto, none, or the file of a trained tagger.", metavar="NAME")] = None,
    collection: Annotated[bool, option("One list for all the documents together.", "--collection")] = False,
    explain: Annotated[bool, option("Show what raised or lowered each score.", "--explain")] = False,
    offsets: Offsets = False,
    assignments: Settings = None,
) -> None:
    """Print the keyphrases of each document, best first. Stop words are learned from the input first."""
    grouped = source.group_field is not None
    if collection + grouped + explain + offsets > 1:
        raise ValueError("Give only one of --collection, --group-field, --explain and --offsets.")
    together = "--collection" if collection else "--group-field" if grouped else None
    if together and source.keep_fields:
        raise ValueError(f"--keep-field copies a column for each document, so it cannot go with {together}.")
    settings = phrase.settings() | given(top=None if together else top) | parse_settings(assignments)
    if tagger:
        settings["tagger"] = None if tagger in ("none", "null") else tagger
    inputs = phrase.files + stop.files + pipeline.files + ([Path(tagger)] if tagger else [])
    nlp, format = pipeline.load(), output.chosen_format
    with (
        source.open(nlp) as corpus,
        output.open(corpus.files + inputs) as stream,
        workers.start() as processes,
    ):
        phrases = prepare_keyphrases(nlp, corpus, stop.settings(), settings, idf=idf, processes=processes)
        if together:
            _write_together(stream, phrases, corpus, format, grouped, processes=processes, **given(top=top))
            return
        extract = partial(_explain, phrases) if explain else phrases.stream
        found = each_document("Extracting", corpus, partial(extract, processes=processes))
        results.write_keyphrases(stream, found, format, offsets=offsets, factors=explain, dates=bool(source.date_field))


def _explain(phrases: Any, contents: Iterator[str | Doc], processes: int) -> Iterator[Any]:
    if processes == 1:
        return map(phrases.explain, contents)
    return chain.from_iterable(parallel.parts(lambda part: list(map(phrases.explain, part)), contents, processes))


def _write_together(stream: IO[str], phrases: Any, corpus: Corpus, format: str, grouped: bool, **settings: Any) -> None:
    ids, groups = [], []

    def contents() -> Iterator[str | Doc]:
        for document in corpus:
            ids.append(document.id)
            groups.append(document.group and sys.intern(document.group))
            yield document.content
        if not ids:
            raise ValueError(NO_DOCUMENTS)

    with Progress("Extracting") as progress:
        texts = progress.track(contents())
        # `compare` reads the groups after the texts, by when the list is full.
        found = phrases.compare(texts, groups, **settings) if grouped else phrases.collection(texts, **settings)
    if grouped and (n_missing := groups.count(None)):
        note(f"Rows that have no group are left out: {n_missing:,} of {len(groups):,}.")
    (results.write_groups if grouped else results.write_collection)(stream, found, ids, format)
