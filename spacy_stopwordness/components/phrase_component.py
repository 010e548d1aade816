"""What `keyphrases` stands on: its extractor, made from the config or a saved state, and its way of reading."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

import numpy as np
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.tokens import Doc

from .. import parallel
from ..algorithms.network import Network
from ..algorithms.phrases.extractor import Extractor
from ..algorithms.phrases.frequencies import DocumentFrequencies
from ..algorithms.phrases.learned import LearnedRanker
from ..algorithms.phrases.learned_words import NO_WORDS, LearnedWords
from ..algorithms.phrases.lists import PhraseLists, check_entries
from ..algorithms.phrases.settings import Settings
from ..algorithms.phrases.units import Units
from ..function_words import find_function_words, shipped_network
from ..languages.files import layered, read_language
from ..languages.rules import LanguageRules
from ..languages.segmenters import segmenter_of
from ..languages.tagger import Tagger
from ..words.pieces import batched
from ..words.prose import ProseReader
from ..words.reader import read_prose
from ..words.tokens import Tokens
from . import marks, presets
from .base import Component, Learner, last_of, stays_here

Result = TypeVar("Result")
Texts = Iterable[str | Doc]
Work = Callable[[Tokens, LearnedWords], Result]
BATCH_CHARACTERS = 400_000  # each batch has a fixed cost, and larger ones gain no more


class PhraseComponent(Learner):
    """Resolves, saves and restores an extractor, and hands it a corpus in batches."""

    parts = ("preset", "language_file", "stop_words", "ranker", "tagger", "network", "frequencies")

    def __init__(self, nlp: Language, name: str, settings: dict[str, Any]) -> None:
        super().__init__(nlp, name, settings)
        self.frequencies: DocumentFrequencies | None = None
        self._resolved: Extractor | None = None
        # A saved pipeline holds what its files said, and may be loaded where they are gone.
        try:
            self._resolve()
        except FileNotFoundError:
            if not self._being_loaded:
                raise

    @property
    def extractor(self) -> Extractor:
        extractor, config = self._resolved or self._resolve(), self._config
        if not extractor.lists and (config["synonyms"] or config["exclude"] or config["vocabulary"] is not None):
            # Read on first use, since the lemmatizer of a saved pipeline may be loaded after this component.
            extractor.lists = PhraseLists.of(
                config["synonyms"], config["exclude"], config["vocabulary"], self._read_entries
            )
        return extractor

    @property
    def ranker(self) -> Any:
        return (self._resolved or self._resolve()).ranker

    @property
    def settings(self) -> dict[str, Any]:
        """The preset's settings, with the config's over them."""
        return asdict((self._resolved or self._resolve()).settings)

    def read(self, batch: list[Any], processes: int = 1) -> Tokens:
        """A batch of texts or Docs as this component sees it: after the components that come before it."""
        pipes = self._pipes_before() if isinstance(batch[0], str) else ()
        lemmas = self.extractor.settings.group_by == "lemma"
        if self._config["exclude_entities"]:
            self._require_entities(batch)
        return read_prose(self.nlp, self._reader, batch, pipes, lemmas, processes)

    def learned_words(self, doc: Doc | None = None) -> LearnedWords:
        """The words of the `learned_stopwords` that applies: the last before this component, or else the last after it.

        A Doc on its way through a pipeline shows by its marks which one ran on it, if any did.
        """
        before, after = (last_of(pipes, "learned_stopwords") for pipes in self._neighbours())
        own = (before or after).for_keyphrases if before or after else NO_WORDS
        if doc is None:
            return own
        if marks.fingerprint(doc) is not None:
            return marks.words_of(doc) or own
        return own if not before and doc.vocab is self.nlp.vocab else NO_WORDS

    def _resolve(self, saved: dict[str, Any] | None = None) -> Extractor:
        """Reads what the config names, but for what `saved` already holds."""
        config, saved, lang = self._config, saved or {}, self.nlp.lang or ""
        check_top(config["top"])
        if not (self._being_loaded or saved):  # what was saved with such an entry must still open
            check_entries(config["exclude"], config["vocabulary"])
        preset = saved.get("preset") or presets.read_preset(config["preset"])
        if saved.get("language_file"):
            data = layered(read_language(lang), saved["language_file"])
        else:
            data = read_language(lang, config["language_file"])
        if saved.get("ranker"):
            ranker: Any = LearnedRanker.from_dict(saved["ranker"])
        else:
            ranker = presets.make_ranker(config["ranker"] or preset["ranker"], preset["weights"])
        tagger = (
            Tagger.from_dict(saved["tagger"]) if saved.get("tagger") else presets.make_tagger(config["tagger"], lang)
        )
        stop_words = frozenset(saved.get("stop_words", self._normalized(self.nlp.Defaults.stop_words)))
        network = None
        if not (tagger or stop_words):
            network = Network.from_dict(saved["network"]) if saved.get("network") else shipped_network()
        extractor = Extractor(
            LanguageRules(lang, data, stop_words, tagger),
            Settings.of(preset, config),
            ranker,
            has_vocabulary=config["vocabulary"] is not None,
            excluded_entities=np.array(list(map(get_string_id, config["exclude_entities"])), np.uint64),
            find_function_words=partial(find_function_words, network=network) if network else None,
        )
        self._preset, self._network, self._resolved = preset, network, extractor
        self._reader = ProseReader(lang, segmenter_of(lang))  # its caches hold for these settings only
        return extractor

    def _read_entries(self, phrases: list[str]) -> list[Units]:
        extractor, runs = self._resolved or self._resolve(), [[]]  # type: ignore[var-annotated]
        if lemmas := extractor.settings.group_by == "lemma":
            runs.append([name for name, pipe in self.nlp.pipeline if not isinstance(pipe, Component)])
        return [extractor.units(read_prose(self.nlp, self._reader, phrases, pipes, lemmas)) for pipes in runs]

    def _require_entities(self, batch: list[Any]) -> None:
        finds_entities = any("doc.ents" in self.nlp.get_pipe_meta(name).assigns for name in self._pipes_before())
        if not finds_entities and isinstance(batch[0], str):
            raise ValueError(
                f'exclude_entities needs a component such as "ner" or "entity_ruler" before {self.name}. '
                "Use a trained pipeline, such as en_core_web_sm."
            )

    def _map(self, work: Work[Result], texts: Texts, processes: int) -> Iterator[Result]:
        if stays_here(texts, processes):
            return self._each_batch(work, texts)
        if self._pipes_before() and isinstance(texts, str | Sequence | Iterator):
            rest = iter([texts] if isinstance(texts, str) else texts)
            head = list(islice(rest, 2))
            if len(head) == 1:  # one long text is tagged in slices, side by side
                return self._each_batch(work, head, min(processes, os.cpu_count() or 1))
            texts = chain(head, rest)
        return chain.from_iterable(parallel.parts(partial(self._all_batches, work), texts, processes))

    def _each_batch(self, work: Work[Result], texts: Texts, processes: int = 1) -> Iterator[Result]:
        for batch in batched(texts, BATCH_CHARACTERS):
            yield work(self.read(batch, processes), self.learned_words())

    def _all_batches(self, work: Work[Result], texts: Texts) -> list[Result]:
        return list(self._each_batch(work, texts))

    def _parts(self) -> dict[str, Any]:
        extractor = self._resolved or self._resolve()
        language, ranker = extractor.language, extractor.ranker
        return {
            "preset": self._preset,
            "language_file": language.data,
            "stop_words": sorted(language.stop_words),
            "ranker": ranker.to_dict() if isinstance(ranker, LearnedRanker) else None,
            "tagger": language.tagger and language.tagger.to_dict(),
            "network": self._network and self._network.to_dict(),
            "frequencies": self.frequencies
            and {"group_by": extractor.settings.group_by, "table": vars(self.frequencies)},
        }

    def _restore(self, state: dict[str, Any], changed: set[str], allow_reset: bool) -> None:
        if changed & {"exclude", "vocabulary"} and not self._being_loaded:
            check_entries(self._config["exclude"], self._config["vocabulary"])
        if "preset" in changed and self._config["ranker"] in (None, "learned"):
            changed = changed | {"ranker"}
        self._resolve({name: part for name, part in state.items() if name not in changed})
        if "frequencies" in state:
            saved = state["frequencies"]
            # They are those of phrases as they were grouped then.
            fits = saved and saved["group_by"] == self.settings["group_by"]
            self.frequencies = DocumentFrequencies(**saved["table"]) if fits else None


def check_top(top: int | None) -> None:
    if top is not None and top < 1:
        raise ValueError(f"top must be 1 or more, or null to keep all phrases, not {top}.")
