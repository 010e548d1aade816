"""What the app works on: texts, a pipeline, and results that last until a setting that they depend on changes."""

import io
import json
from collections.abc import Callable, Iterable
from typing import Any

from ..components.stopwords import MIN_WORDS
from ..files import results
from ..languages.detection import blank_pipeline, describe_detection, detect_language
from ..records import CollectionPhrase, Keyphrase
from .concordance import Phrase, Places, concordance
from .groups import Group, compare, contrast
from .report import make_report
from .sample import COLLECTION_PHRASES
from .uploads import Texts


class Workbench:
    """With no `lang` the language is detected, and `language_note` says what came of that."""

    def __init__(self, texts: Texts, lang: str | None = None) -> None:
        self.texts, self.documents = texts, texts.documents
        self.contents = [document.content for document in self.documents]
        self.language_note = ""
        if not lang:
            lang = detect_language(document.text for document in self.documents)
            self.language_note = describe_detection(lang)
        self.nlp = blank_pipeline(lang or "en")
        self.stops: Any = self.nlp.add_pipe("learned_stopwords")
        self.phrases: Any = self.nlp.add_pipe("keyphrases")
        self.uses_idf = False
        self._counts: dict[str, Any] = {}  # by measure
        self._kept: dict[str, tuple[str, Any]] = {}

    def set_stop_words(self, **settings: Any) -> None:
        """Words are counted at most once for each measure. Too few of them teach nothing, as on the command line."""
        self._keep("stops", settings, lambda: self._learn(settings))

    def set_keyphrases(self, fit: bool = False, **settings: Any) -> None:
        """With `fit`, IDF is learned from the documents."""
        self.uses_idf = fit
        self._keep("phrases", [settings, fit], lambda: self.phrases.reconfigure(allow_reset=True, **settings))
        if not fit:
            self.phrases.frequencies = None

    def keyphrases(self, index: int) -> list[Keyphrase]:
        return self._ready().extract([self.contents[index]])[0]

    def collection(self) -> list[CollectionPhrase]:
        return self._result("collection", lambda: self._ready().collection(self.contents, top=COLLECTION_PHRASES))

    def collection_with_places(self) -> tuple[list[Phrase], list[Places]]:
        """The collection's phrases, each with the count of its places, and those places in each document."""

        def make() -> Any:
            phrases, places = list(map(Phrase.of, self.collection())), self._places(self.collection())
            return [p._replace(count=sum(len(own.get(p.key, ())) for own in places)) for p in phrases], places

        return self._result("places", make)

    def groups(self) -> tuple[list[Group], list[Places]]:
        """The groups, and for each document the places of their phrases."""

        def make() -> Any:
            names = [document.group for document in self.documents]
            compared = compare(self._ready(), self.contents, names)
            places = self._places(record for records in compared.values() for record in records)
            return contrast(compared, names, places), places

        return self._result("groups", make)

    def tsv(self) -> str:
        return _written(results.write_keyphrases, zip(self.documents, self._ready().stream(self.contents), strict=True))

    def collection_tsv(self) -> str:
        return _written(results.write_collection, self.collection(), [document.id for document in self.documents])

    def groups_tsv(self) -> str:
        header = ["group", "rank", "keyphrase", "documents", "of", "other_documents", "of_others"]
        rows = (
            [group.name, rank, p.text, p.inside.count, p.inside.total, p.outside.count, p.outside.total]
            for group in self.groups()[0]
            for rank, p in enumerate(group.phrases, 1)
        )
        return _written(results.write_rows, header, rows, "tsv")

    def report(self) -> str:
        keywords = blank_pipeline(self.nlp.lang or "xx").add_pipe("fractal_keywords", config={"top": None})
        notes = list(self.texts.notes)
        if column := self.texts.unused_date_column:
            notes.append(f"There is no timeline. For one, choose {column!r} as the date column in the app.")
        return make_report(self.documents, self.stops, self._ready(), keywords, notes=notes)

    def _learn(self, settings: dict[str, Any]) -> None:
        if self.stops.reconfigure(allow_reset=True, **settings).is_fitted:
            return
        measure = self.stops.settings["measure"]
        if measure not in self._counts:
            self._counts[measure] = self.stops.count(self.contents)
        if not self._counts[measure].n_tokens:
            raise ValueError("The input holds no words.")
        if self._counts[measure].n_tokens >= MIN_WORDS:
            self.stops.fit_counts(self._counts[measure])

    def _ready(self) -> Any:
        if self.uses_idf:
            if self.phrases.frequencies is None:
                self._kept.pop("idf", None)
            self._result("idf", lambda: self.phrases.fit(self.contents))
        return self.phrases

    def _places(self, records: Iterable[CollectionPhrase]) -> list[Places]:
        return list(concordance(self.phrases, [record.text for record in records], self.contents))

    def _result(self, name: str, make: Callable[[], Any]) -> Any:
        return self._keep(name, [self._kept["phrases"][0], self._kept["stops"][0]], make)

    def _keep(self, name: str, depends_on: Any, make: Callable[[], Any]) -> Any:
        key = json.dumps(depends_on)
        if self._kept.get(name, (None,))[0] != key:
            self._kept.pop(name, None)  # if `make` fails half way, the old result no longer holds
            self._kept[name] = key, make()
        return self._kept[name][1]


def _written(write: Callable[..., None], *arguments: Any) -> str:
    stream = io.StringIO()
    write(stream, *arguments)
    return stream.getvalue()
