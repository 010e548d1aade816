"""`stopwordness learn`"""

from contextlib import nullcontext
from pathlib import Path
from typing import IO, Annotated, Any

from .. import exports
from ..files import results
from ..files.counts import load_counts, save_counts
from ..files.output import check_output, writing
from .options import Input, OutputPath, Settings, StopOptions, Top, Workers, option, parse_settings
from .pipeline import PipelineOptions, component, count_words
from .running import note

_FORMATS = (*exports.FORMATS, "scores")
_SHOWN = 20


def learn(
    source: Input,
    pipeline: PipelineOptions,
    stop: StopOptions,
    workers: Workers,
    output: OutputPath = None,
    format: Annotated[str | None, option(f"{', '.join(_FORMATS)}. Text by default.", metavar="NAME")] = None,
    top: Top = None,
    assignments: Settings = None,
    counts: Annotated[list[Path] | None, option("Start from saved counts. Repeat it to merge.", metavar="FILE")] = None,
    counts_output: Annotated[Path | None, option("Save the counts too.", "--save-counts", metavar="FILE")] = None,
) -> None:
    """Learn a stop list, and print it, most stop-like first."""
    format = format or ("json" if output and output.suffix.lower() == ".json" else "text")
    if format not in _FORMATS:
        raise ValueError(f"Unknown format {format!r}. Choose from: {', '.join(_FORMATS)}.")
    if output and counts_output and output.resolve() == counts_output.resolve():
        raise ValueError("--output and --save-counts name the same file.")
    nlp = pipeline.load()
    stops = component(nlp, "learned_stopwords", stop.settings(top) | parse_settings(assignments))
    needs_corpus = source.paths or not (counts or stops.is_fitted)
    with source.open(nlp) if needs_corpus else nullcontext() as corpus:
        inputs = [*(corpus.files if corpus else []), *(counts or []), *stop.files, *pipeline.files]
        for path in output, counts_output:
            check_output(path, inputs)
        parts = [load_counts(counts, nlp)] if counts else []
        if corpus:
            with workers.start() as processes:
                parts.append(count_words(stops, corpus.contents(), processes))
    if parts:
        stops.fit_counts(sum(parts[1:], parts[0]))
    if counts_output:
        save_counts(counts_output, stops.counts, nlp)
    with writing(output) as stream:
        _write(stream, stops, format)
    if format in exports.SEARCH_ENGINES and stops.searchable_words:
        note(
            f"Left out, as they are no function words and people may search for them: "
            f"{', '.join(stops.searchable_words)}. To put one back, give --add WORD."
        )
    note(_summary(stops.summary(), has_list=bool(nlp.Defaults.stop_words)))


def _write(stream: IO[str], stops: Any, format: str) -> None:
    if format == "scores":
        rows = ([word, score, word in stops.stop_words] for word, score in stops.ranking)
        results.write_rows(stream, ["word", "score", "is_stop"], rows, "tsv")
    elif format == "sklearn":
        stream.write(exports.export(stops.export(format), "json"))
    else:
        stream.write(stops.export(format))


def _summary(summary: dict[str, Any], has_list: bool) -> str:
    documents, new = summary["documents"], summary["not_in_language_list"]
    text = (
        f"{summary['size']:,} stop words cover {summary['coverage']:.0%} of the {summary['tokens']:,} words "
        f"in {documents:,} document{'s' * (documents != 1)}."
    )
    if not has_list:
        return f"{text} spaCy has no list for this language."
    more = f" and {len(new) - _SHOWN:,} more" * (len(new) > _SHOWN)
    return f"{text} Not in the language's own list: {', '.join(new[:_SHOWN]) or 'none'}{more}."
