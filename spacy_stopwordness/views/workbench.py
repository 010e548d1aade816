"""What the app works on: documents, a pipeline, and results that last until a setting that they depend on changes."""

import io
import json
from collections.abc import Callable
from typing import Any

import spacy

from ..files import results
from ..files.corpus import Document
from ..records import CollectionPhrase, Keyphrase
from .report import make_report
from .survey import COLLECTION_PHRASES


class Workbench:
    """`reading` holds the options with which the documents were read, for the config."""

    def __init__(self, documents: list[Document], lang: str, reading: dict[str, Any] | None = None) -> None:
        if not documents:
            raise ValueError("The input holds no documents.")
        self.documents, self.reading = documents, reading or {}
        self.contents = [document.content for document in documents]
        self.nlp = spacy.blank(lang)
        self.stops: Any = self.nlp.add_pipe("learned_stopwords")
        self.phrases: Any = self.nlp.add_pipe("keyphrases")
        self._counts: dict[str, Any] = {}  # by measure
        self._kept: dict[str, tuple[Any, Any]] = {}
        self._idf = False

    def set_stop_words(self, measure: str, slope: float | None = None, **settings: Any) -> None:
        """Words are counted once for each measure. With no slope, the measure's own cutoff applies."""
        self._keep("stops", [measure, settings, slope is None], lambda: self._learn(measure, settings))
        if slope is not None:
            self.stops.recut(slope)

    def set_keyphrases(self, fit: bool = False, **settings: Any) -> None:
        """With `fit`, IDF is learned from the documents."""
        self._idf = fit
        self.phrases = self._keep(
            "phrases", [settings, fit], lambda: self.nlp.replace_pipe("keyphrases", "keyphrases", config=settings)
        )

    def keyphrases(self, index: int) -> list[Keyphrase]:
        return self._ready().extract([self.contents[index]])[0]

    def collection(self) -> list[CollectionPhrase]:
        return self._result("collection", lambda: self._ready().collection(self.contents, top=COLLECTION_PHRASES))

    def tsv(self) -> str:
        def write() -> str:
            stream = io.StringIO()
            results.write_keyphrases(stream, zip(self.documents, self._ready().stream(self.contents), strict=True))
            return stream.getvalue()

        return self._result("tsv", write)

    def collection_tsv(self) -> str:
        stream = io.StringIO()
        results.write_collection(stream, self.collection(), [document.id for document in self.documents])
        return stream.getvalue()

    def report(self) -> str:
        keywords = spacy.blank(self.nlp.lang or "xx").add_pipe("fractal_keywords")
        return self._result("report", lambda: make_report(self.documents, self.stops, self._ready(), keywords))

    def config(self) -> str:
        """A spaCy config whose `initialize` learns the same from the texts at `paths.corpus`."""
        config = self.nlp.config.copy()
        reader = {"@readers": "spacy_stopwordness.corpus.v1", "path": "${paths.corpus}", **self.reading}
        config["paths"]["corpus"] = None
        learners = ["learned_stopwords", "keyphrases"] if self._idf else ["learned_stopwords"]
        config["initialize"]["components"] = {name: {"corpus": dict(reader)} for name in learners}
        return config.to_str(interpolate=False) + "\n"

    def _learn(self, measure: str, settings: dict[str, Any]) -> None:
        config = {"measure": measure, **settings}
        self.stops = self.nlp.replace_pipe("learned_stopwords", "learned_stopwords", config=config)
        if measure not in self._counts:
            self._counts[measure] = self.stops.count(self.contents)
        self.stops.fit_counts(self._counts[measure])

    def _ready(self) -> Any:
        if self._idf:
            if self.phrases.frequencies is None:  # the component is new
                self._kept.pop("idf", None)
            self._result("idf", lambda: self.phrases.fit(self.contents))
        return self.phrases

    def _result(self, name: str, make: Callable[[], Any]) -> Any:
        return self._keep(name, [self._kept["phrases"][0], self._kept["stops"][0], self.stops.settings["slope"]], make)

    def _keep(self, name: str, depends_on: Any, make: Callable[[], Any]) -> Any:
        key = json.dumps(depends_on)
        if self._kept.get(name, (None,))[0] != key:
            self._kept.pop(name, None)  # if `make` fails half way, the old result no longer holds
            self._kept[name] = key, make()
        return self._kept[name][1]
