"""The pipeline that a command works with."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..components.base import Component, find_component
from ..components.config import check_names
from ..components.stopwords import MIN_WORDS
from ..files.counts import language_of_counts
from ..languages.detection import blank_pipeline, describe_detection, detect_language
from ..words.counts import Counts
from .options import Input, option
from .running import Progress, note

NO_DOCUMENTS = "The input holds no documents."


@dataclass
class PipelineOptions:
    lang: Annotated[str | None, option("The language of the texts. By default it is detected.", metavar="CODE")] = None
    model: Annotated[
        str | None, option("A spaCy pipeline to work on, such as en_core_web_sm, or its folder.", metavar="NAME")
    ] = None
    letters: Annotated[bool, option("Split as the papers do: a word is a run of letters.", "--letters")] = False
    # The command's parameters of these names, if it has them.
    source: Input | None = field(default=None, init=False)
    counts: list[Path] | None = field(default=None, init=False)

    def load(self, lang: str | None = None) -> Language:
        """`lang` is the language to use when the user gave none. Without either, the input tells it."""
        if self.model:
            return self._load_model(self.model)
        return blank_pipeline(self.lang or lang or self._language_of_input(), letters=self.letters)

    @property
    def files(self) -> list[Path]:
        return list(Path(self.model).rglob("*")) if self.model else []

    def _language_of_input(self) -> str:
        if self.counts:
            lang = language_of_counts(self.counts[0])
            note(f"The language is that of the saved counts ({lang}).")
            return lang
        return detected_language(self.source.corpus.sample()) if self.source else "en"

    def _load_model(self, model: str) -> Language:
        if self.letters:
            raise ValueError("--letters makes a blank pipeline, so it cannot go with --model.")
        if not Path(model).exists() and not model.startswith("blank:") and not spacy.util.is_package(model):
            raise ValueError(
                f"There is no pipeline {model!r}. If it is one of spaCy's: python -m spacy download {model}"
            )
        if model.startswith("blank:"):
            nlp = blank_pipeline(model.removeprefix("blank:"))
        else:
            try:
                nlp = spacy.load(model)
            except ValueError as error:
                raise ValueError(f"The pipeline {model} cannot be loaded. {error}") from error
        if self.lang and self.lang != nlp.lang:
            raise ValueError(f"--lang is {self.lang!r}, but the language of {model} is {nlp.lang!r}.")
        return nlp


def detected_language(texts: Iterable[str]) -> str:
    lang = detect_language(texts)
    note(f"{describe_detection(lang)} To choose another, give --lang.")
    return lang or "en"


def component(nlp: Language, kind: str, settings: dict[str, Any]) -> Any:
    """The pipeline's component of this kind, added if need be. What it had learned outlasts new settings."""
    found = find_component(nlp, kind)
    if not found:
        check_names(kind, nlp.get_factory_meta(kind).default_config or {}, settings)
        later = find_component(nlp, "keyphrases") if kind == "learned_stopwords" else None
        return nlp.add_pipe(kind, config=settings, before=later and later.name)
    if kind == "learned_stopwords":  # words on the command line join the saved ones
        lists = [name for name in ("keep", "add") if isinstance(settings.get(name), list)]
        settings = settings | {name: found.settings[name] + settings[name] for name in lists}
    # Another measure may need other counts, and then it learns from the input.
    return found.reconfigure(allow_reset=True, **settings) if settings else found


def count_words(stops: Any, contents: Iterable[str | Doc], processes: int) -> Counts:
    with Progress("Counting words") as progress:
        counts = stops.count(progress.track(contents), processes=processes)
    if not counts.n_documents:
        raise ValueError(NO_DOCUMENTS)
    return counts


def prepare_keyphrases(
    nlp: Language,
    corpus: Iterable[Any],
    stop_settings: dict[str, Any],
    settings: dict[str, Any],
    *,
    idf: bool = False,
    processes: int = 1,
) -> Any:
    """The `keyphrases` component, with stop words learned from the corpus unless the pipeline has its own.

    `corpus` holds texts, Docs or Documents, and may be read twice.
    """
    as_saved = find_component(nlp, "keyphrases") and not find_component(nlp, "learned_stopwords") and not stop_settings
    stops = None if as_saved else component(nlp, "learned_stopwords", stop_settings)
    phrases = component(nlp, "keyphrases", settings)
    others = [name for name, pipe in nlp.pipeline if not isinstance(pipe, Component)]
    if others[-1:] == ["ner"] and not nlp.get_pipe_config(phrases.name)["exclude_entities"]:
        nlp.disable_pipe("ner")  # a third of the time, and nothing else reads entities
    if stops and not stops.is_fitted:
        counts = count_words(stops, (getattr(item, "content", item) for item in corpus), processes)
        if counts.n_tokens >= MIN_WORDS:
            stops.fit_counts(counts)
    if idf:
        with Progress("Counting phrases") as progress:
            phrases.fit(progress.track(getattr(item, "content", item) for item in corpus), processes=processes)
    return phrases
