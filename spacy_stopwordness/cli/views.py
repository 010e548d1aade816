"""`stopwordness report` and `stopwordness app`"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from .. import views
from ..components.base import find_component
from ..files.corpus import DEMO, Document
from ..files.output import writing
from .options import Idf, Input, PhraseOptions, Settings, StopOptions, Top, Workers, given, option, parse_settings
from .pipeline import PipelineOptions, component, prepare_keyphrases
from .running import Progress, note


def report(
    source: Input,
    pipeline: PipelineOptions,
    phrase: PhraseOptions,
    stop: StopOptions,
    workers: Workers,
    output: Annotated[Path, option("The HTML file to write, or - for standard output.", "--output", "-o")],
    title: Annotated[str | None, option("The heading. By default, the input's name.", metavar="TEXT")] = None,
    top: Top = None,
    idf: Idf = False,
    assignments: Settings = None,
) -> None:
    """Write one HTML file with the stop words, keyphrases and keywords of a corpus, to read and search offline."""
    views.require("report")
    from ..views.report import make_report

    settings = phrase.settings() | given(top=top) | parse_settings(assignments)
    nlp = pipeline.load()
    with (
        source.open(nlp) as corpus,
        writing(output, corpus.files + phrase.files + stop.files + pipeline.files) as stream,
        workers.start() as processes,
    ):
        phrases = prepare_keyphrases(nlp, corpus, stop.settings(), settings, idf=idf, processes=processes)
        components = find_component(nlp, "learned_stopwords"), phrases, component(nlp, "fractal_keywords", {})
        with Progress("Extracting") as progress:

            def documents() -> Iterator[Document]:
                for progress.documents, document in enumerate(corpus, 1):
                    yield document

            title = title or _title(source.paths or [])
            stream.write(
                make_report(documents(), *components, title=title, skipped=corpus.skipped, processes=processes)
            )
    if str(output) != "-":
        note(f"Wrote {output}. It holds the texts themselves, so share it only with those who may read them.")


def app(
    host: Annotated[str, option("Listen on this address. By default, only this computer can connect.")] = "127.0.0.1",
    port: Annotated[int | None, option("8501, or the next free port, by default.", min=1, max=65535)] = None,
    browser: Annotated[bool, option("Open the app in a web browser.")] = True,
) -> None:
    """Start a web app on this computer, to try settings on your texts and download the results."""
    views.require("app")
    from ..views.server import serve

    serve(host, port, browser)


def _title(paths: list[str]) -> str:
    special = {DEMO: "Python's reference", "-": "Standard input"}
    names = [special.get(path) or os.path.basename(os.path.abspath(path)) for path in paths]
    return ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1:,} more"
