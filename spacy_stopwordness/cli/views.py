"""`stopwordness report` and `stopwordness app`"""

import os
import re
import shlex
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

from ..components.base import find_component
from ..extras import require
from ..files.corpus import DEMO, Document
from ..files.output import writing
from .options import (
    GroupedInput,
    Idf,
    PhraseOptions,
    Settings,
    StopOptions,
    Top,
    Workers,
    given,
    option,
    parse_settings,
)
from .pipeline import PipelineOptions, component, prepare_keyphrases
from .running import Progress, note


def report(
    source: GroupedInput,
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
    """Write one HTML file with the keyphrases, keywords and stop words of a corpus, to read and search offline."""
    require("report", "altair", "The report")
    from ..views.dating import unused_date_column
    from ..views.report import make_report

    settings = phrase.settings() | given(top=top) | parse_settings(assignments)
    nlp = pipeline.load()
    with (
        source.open(nlp) as corpus,
        writing(output, corpus.files + phrase.files + stop.files + pipeline.files) as stream,
        workers.start() as processes,
    ):
        phrases = prepare_keyphrases(nlp, corpus, stop.settings(), settings, idf=idf, processes=processes)
        keywords = component(nlp, "fractal_keywords", {"top": None})
        components = find_component(nlp, "learned_stopwords"), phrases, keywords
        column = unused_date_column(corpus)
        hints = [f"There is no timeline. For one, add: --date-field {shlex.quote(column)}"] if column else []
        shorten = _path_shortener(source.paths or [])
        with Progress("Extracting") as progress:

            def documents() -> Iterator[Document]:
                for progress.documents, document in enumerate(corpus, 1):
                    yield document._replace(id=shorten(str(document.id)))

            def notes() -> Iterator[str]:
                yield from hints
                yield from map(shorten, corpus.notes())

            title = title or _title(source.paths or [])
            stream.write(make_report(documents(), *components, title=title, notes=notes(), processes=processes))
    for hint in hints:
        note(hint)
    if str(output) != "-":
        note(f"Wrote {output}. It holds the texts themselves, so share it only with those who may read them.")


def app(
    host: Annotated[str, option("Listen on this address. By default, only this computer can connect.")] = "127.0.0.1",
    port: Annotated[int | None, option("8501, or the next free port, by default.", min=1, max=65535)] = None,
    browser: Annotated[bool, option("Open the app in a web browser.")] = True,
) -> None:
    """Start a web app on this computer, to try settings on your texts and download the results."""
    require("app", "streamlit", "The app")
    from ..views.server import serve

    serve(host, port, browser)


def _title(paths: list[str]) -> str:
    special = {DEMO: "Python's reference", "-": "Standard input"}
    names = [special.get(path) or os.path.basename(os.path.abspath(path)) for path in paths]
    return ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1:,} more"


def _path_shortener(paths: list[str]) -> Callable[[str], str]:
    """Takes out of a name or a note the folders above what the user named, since a report is for sharing.

    A single folder goes too. Paths that end alike keep as much as tells them apart.
    """
    namesakes, shown = defaultdict(set), {}
    for path in map(Path, paths):
        namesakes[path.name].add(path)
    for path in map(Path, paths):
        alike = namesakes[path.name] - {path}
        ends = (path.parts[-depth:] for depth in range(1, len(path.parts)))
        end = next((end for end in ends if all(other.parts[-len(end) :] != end for other in alike)), path.parts)
        shown[str(path)] = str(Path(*end))
    if len(paths) == 1 and os.path.isdir(paths[0]):
        shown = {os.path.join(Path(paths[0]), ""): ""}
    pattern = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, sorted(shown, key=len, reverse=True)))})")
    return lambda text: pattern.sub(lambda found: shown[found[0]], text)
