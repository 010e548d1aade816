"""`stopwordness keywords`"""

from functools import partial
from typing import Annotated

from ..algorithms.keywords.ranking import MEASURES
from ..files import results
from .extracting import each_document
from .options import KeptInput, Offsets, ResultOutput, Settings, Top, Workers, given, option, parse_settings
from .pipeline import PipelineOptions, component


def keywords(
    source: KeptInput,
    output: ResultOutput,
    pipeline: PipelineOptions,
    workers: Workers,
    top: Top = None,
    measure: Annotated[str | None, option("combined by default.", metavar="|".join(MEASURES))] = None,
    threshold: Annotated[float | None, option("Keep all words that score this or more.", metavar="NUMBER")] = None,
    min_count: Annotated[int | None, option("Leave out words that occur less often.", metavar="N")] = None,
    offsets: Offsets = False,
    assignments: Settings = None,
) -> None:
    """Print the keywords of each long text, by how its words cluster. It needs no corpus, tagger or stop list."""
    settings = given(top=top, measure=measure, threshold=threshold, min_count=min_count)
    if threshold is not None:
        settings["top"] = top
    nlp = pipeline.load()
    finder = component(nlp, "fractal_keywords", settings | parse_settings(assignments))
    with source.open(nlp) as corpus, output.open(corpus.files + pipeline.files) as stream, workers.start() as processes:
        found = each_document("Extracting", corpus, partial(finder.stream, processes=processes))
        results.write_keyphrases(
            stream, found, output.chosen_format, name="keyword", offsets=offsets, dates=bool(source.date_field)
        )
