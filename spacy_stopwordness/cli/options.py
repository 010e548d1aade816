"""Options that several commands share. A command takes a group by naming its class as a parameter's type."""

import json
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import IO, Annotated, Any

from spacy.language import Language
from typer import Argument, Option

from .. import parallel
from ..components.presets import PRESETS
from ..files import output, results, word_lists
from ..files.corpus import DEMO, FORMATS, Corpus
from ..files.sources import Source
from .running import note


def option(help: str, *names: str, metavar: str | None = None, **settings: Any) -> Any:
    return Option(*names, help=help, metavar=metavar, show_default=False, **settings)


OutputPath = Annotated[Path | None, option("Write to this file, not to standard output.", "--output", "-o")]
Top = Annotated[int | None, option("How many to keep.", metavar="N", min=1)]
Settings = Annotated[
    list[str] | None, option("Any setting of the component, such as min_count=2.", "--set", metavar="NAME=VALUE")
]
Offsets = Annotated[bool, option("Give the characters at which each occurrence starts and ends.", "--offsets")]
Idf = Annotated[bool, option("Rank a phrase lower if many of the documents have it.", "--idf")]
KeyphraseField = Annotated[str | None, option("The column that holds the right keyphrases.", metavar="NAME")]


def given(**settings: Any) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


def parse_settings(assignments: list[str] | None) -> dict[str, Any]:
    """As in spaCy's own overrides, a value is JSON, or else a string."""
    settings = {}
    for assignment in assignments or ():
        name, equals, value = assignment.partition("=")
        if not equals:
            raise ValueError(f"--set takes NAME=VALUE, such as min_count=2, not {assignment!r}.")
        name = name.strip().replace("-", "_")
        try:
            settings[name] = json.loads(value.lower() if value in ("True", "False") else value)
        except ValueError:
            settings[name] = value
    return settings


@dataclass
class Input:
    paths: Annotated[
        list[str] | None,
        Argument(help=f"Files, folders, - for standard input, or {DEMO} for Python's reference.", metavar="PATH"),
    ] = None
    text_field: Annotated[
        list[str] | None, option("The column that holds the text. Repeat it to join columns.", metavar="NAME")
    ] = None
    id_field: Annotated[str | None, option("The column that names each document.", metavar="NAME")] = None
    date_field: Annotated[str | None, option("The column that dates each document.", metavar="NAME")] = None
    split: Annotated[str | None, option("Make several documents of a text file.", metavar="line|paragraph")] = None
    input_format: Annotated[
        str | None, option("For input whose name does not tell.", metavar="|".join(dict.fromkeys(FORMATS.values())))
    ] = None
    encoding: Annotated[str | None, option("Such as cp1251, in place of the detected one.", metavar="NAME")] = None

    @cached_property
    def corpus(self) -> Corpus:
        """It is made once, since standard input can be read only once."""
        if not self.paths:
            raise ValueError(
                f"Give a file or a folder, or - to read standard input. To try it on Python's reference, give {DEMO}"
            )
        reading = {field.name: getattr(self, field.name) for field in fields(self)}
        return Corpus(reading.pop("paths"), format=reading.pop("input_format"), **reading)

    @contextmanager
    def open(self, nlp: Language | None = None) -> Iterator[Corpus]:
        """The corpus. At the end of the block, says what was skipped or guessed."""
        corpus = self.corpus
        if nlp:
            corpus.reading = replace(corpus.reading, vocab=nlp.vocab)
        try:
            yield corpus
        finally:
            for message in corpus.notes():
                note(message)


@dataclass
class KeptInput(Input):
    """For a command that gives results for each document."""

    keep_fields: Annotated[
        list[str] | None,
        option("Copy this column into the results. Repeatable.", "--keep-field", metavar="NAME"),
    ] = None


@dataclass
class GroupedInput(Input):
    """For a command that compares groups."""

    group_field: Annotated[
        str | None, option("Compare by this column. For dates, NAME:year or NAME:month.", metavar="NAME")
    ] = None


@dataclass
class Workers:
    processes: Annotated[int, option("Work in this many processes.", metavar="N", min=1)] = 1
    scheduler: Annotated[str | None, option("Work on this Dask cluster.", metavar="ADDRESS")] = None

    def start(self) -> AbstractContextManager[int]:
        """Yields what to pass as `processes`."""
        if self.scheduler and self.processes > 1:
            raise ValueError("Give either --processes, for this computer, or --scheduler, for a cluster.")
        return parallel.cluster(self.scheduler) if self.scheduler else nullcontext(self.processes)


@dataclass
class ResultOutput:
    path: OutputPath = None
    format: Annotated[
        str | None, option("By default from the output's name, or else a table.", metavar="|".join(results.FORMATS))
    ] = None

    @property
    def chosen_format(self) -> str:
        suffix = self.path.suffix[1:].lower() if self.path else ""
        if not self.format and suffix in ("json", "xlsx", "parquet", "gz"):
            raise ValueError(f"Results cannot be written as .{suffix}. Name a .csv, .tsv or .jsonl file.")
        return results.check_format(self.format or (suffix if suffix in results.FORMATS else "table"))

    def open(self, inputs: list[Path]) -> AbstractContextManager[IO[str]]:
        # Without the byte order mark, Excel garbles a CSV file's accents.
        return output.writing(self.path, inputs, "utf-8-sig" if self.chosen_format == "csv" else "utf-8")


@dataclass
class StopOptions:
    measure: Annotated[str | None, option("Such as tdf (the default), function_words or domain.", metavar="NAME")] = (
        None
    )
    cutoff: Annotated[str | None, option("slope, largest_gap, mean or top_n.", metavar="NAME")] = None
    slope: Annotated[float | None, option("-0.5 by default. -0.25 gives a longer list.", metavar="NUMBER")] = None
    base: Annotated[str | None, option("Add the language's own stop list.", metavar="language")] = None
    keep: Annotated[list[str] | None, option("Never stop words: a file, or a,b,c.", metavar="WORDS")] = None
    add: Annotated[list[str] | None, option("Always stop words: a file, or a,b,c.", metavar="WORDS")] = None

    def settings(self, top: int | None = None) -> dict[str, Any]:
        """The config of `learned_stopwords`, as far as the user gave it."""
        cutoffs = {self.cutoff, "slope" if self.slope is not None else None, "top_n" if top else None} - {None}
        if len(cutoffs) > 1:
            raise ValueError("--slope, --top and --cutoff each say where the list ends. Give one of them.")
        block = {"@stopword_cutoffs": "spacy_stopwordness.top_n.v1", "n": top}
        return given(
            measure=self.measure,
            cutoff=block if top else next(iter(cutoffs), None),
            slope=self.slope,
            base=self.base,
            keep=_entries(self.keep, word_lists.read_words),
            add=_entries(self.add, word_lists.read_words),
        )

    @property
    def files(self) -> list[Path]:
        return [Path(value) for value in (self.keep or []) + (self.add or [])]


@dataclass
class PhraseOptions:
    preset: Annotated[
        str | None, option(f"{', '.join(PRESETS)} or a YAML file. general by default.", metavar="NAME")
    ] = None
    ranker: Annotated[str | None, option("rules, learned, or a file that `train` wrote.", metavar="NAME")] = None
    synonyms: Annotated[Path | None, option("On each line, phrases that count as one.", metavar="FILE")] = None
    exclude: Annotated[list[str] | None, option("Never keyphrases: a file, or a,b,c.", metavar="PHRASES")] = None
    language_file: Annotated[str | None, option("Your own patterns and edge words.", metavar="FILE")] = None
    vocabulary: Annotated[list[str] | None, option("The only keyphrases: a file, or a,b,c.", metavar="PHRASES")] = None
    min_length: Annotated[int | None, option("The fewest words in a phrase.", metavar="N", min=1)] = None
    exclude_entities: Annotated[
        list[str] | None, option("Such as PERSON,DATE. It needs a --model that finds them.", metavar="LABELS")
    ] = None

    def settings(self) -> dict[str, Any]:
        """The config of `keyphrases`, as far as the user gave it."""
        return given(
            preset=self.preset,
            ranker=self.ranker,
            synonyms=self.synonyms and word_lists.read_groups(self.synonyms),
            exclude=_entries(self.exclude, word_lists.read_phrases),
            language_file=self.language_file,
            vocabulary=_entries(self.vocabulary, word_lists.read_phrases),
            min_length=self.min_length,
            exclude_entities=self.exclude_entities and " ".join(self.exclude_entities).replace(",", " ").split(),
        )

    @property
    def files(self) -> list[Path]:
        named = [self.preset, self.ranker, self.synonyms, self.language_file]
        named += [*(self.exclude or []), *(self.vocabulary or [])]
        return [Path(value) for value in named if value]


def _entries(values: list[str] | None, read: Any) -> list[str] | None:
    """Each value is a file, or the entries themselves. A mistyped file name must not pass for a word."""
    if not values:
        return None
    entries = []
    for value in values:
        is_file = os.path.exists(value) and not os.path.isdir(value)
        looks_like_file = os.path.isdir(os.path.dirname(value)) or value.lower().endswith(word_lists.SUFFIXES)
        entries += read(
            value if is_file or looks_like_file else Source.of_bytes(f"The list {value[:40]!r}", value.encode())
        )
    return entries
