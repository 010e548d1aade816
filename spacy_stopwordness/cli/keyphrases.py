"""`stopwordness keyphrases`"""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, Annotated, Any

from spacy.tokens import Doc

from .. import parallel
from ..files import results
from ..files.corpus import Corpus
from .extracting import each_document
from .options import (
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
from .running import Progress


def keyphrases(
    source: KeptInput,
    output: ResultOutput,
    pipeline: PipelineOptions,
    phrase: PhraseOptions,
    stop: StopOptions,
    workers: Workers,
    top: Top = None,
    idf: Idf = False,
    collection: Annotated[bool, option("One list for all the documents together.", "--collection")] = False,
    explain: Annotated[bool, option("Show what raised or lowered each score.", "--explain")] = False,
    offsets: Offsets = False,
    assignments: Settings = None,
) -> None:
    """Print the keyphrases of each document, best first. Stop words are learned from the input first."""
    if collection + explain + offsets > 1:
        raise ValueError("Give only one of --collection, --explain and --offsets.")
    if collection and source.keep_fields:
        raise ValueError("--keep-field copies a column for each document, so it cannot go with --collection.")
    settings = phrase.settings() | given(top=None if collection else top) | parse_settings(assignments)
    nlp, format = pipeline.load(), output.chosen_format
    with (
        source.open(nlp) as corpus,
        output.open(corpus.files + phrase.files + stop.files + pipeline.files) as stream,
        workers.start() as processes,
    ):
        phrases = prepare_keyphrases(nlp, corpus, stop.settings(), settings, idf=idf, processes=processes)
        if collection:
            _write_collection(stream, phrases, corpus, format, processes=processes, **given(top=top))
            return
        extract = partial(_explain, phrases) if explain else phrases.stream
        found = each_document("Extracting", corpus, partial(extract, processes=processes))
        results.write_keyphrases(stream, found, format, offsets=offsets, factors=explain, dates=bool(source.date_field))


def _explain(phrases: Any, contents: Iterator[str | Doc], processes: int) -> Iterator[Any]:
    if processes == 1:
        return map(phrases.explain, contents)
    return chain.from_iterable(parallel.parts(lambda part: list(map(phrases.explain, part)), contents, processes))


def _write_collection(stream: IO[str], phrases: Any, corpus: Corpus, format: str, **settings: Any) -> None:
    ids = []

    def contents() -> Iterator[str | Doc]:
        for document in corpus:
            ids.append(document.id)
            yield document.content

    with Progress("Extracting") as progress:
        found = phrases.collection(progress.track(contents()), **settings)
    if not ids:
        raise ValueError(NO_DOCUMENTS)
    results.write_collection(stream, found, ids, format)
