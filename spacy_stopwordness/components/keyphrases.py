"""The `keyphrases` component."""

import os
import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict
from functools import partial
from itertools import chain, groupby, islice, pairwise
from typing import Any, TypeVar

import numpy as np
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import minibatch

from .. import doc_records, parallel
from ..algorithms.collections.contrast import contrast, nominate_all, with_sayings
from ..algorithms.collections.glossary import glossary, nominate_terms
from ..algorithms.collections.table import Findings
from ..algorithms.collections.transcript import Nominations, Reading, Transcript, transcribe
from ..algorithms.network import Network
from ..algorithms.phrases import edges
from ..algorithms.phrases.extractor import Chosen, Extractor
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
from ..records import CollectionPhrase, Explanation, Keyphrase
from ..words.pieces import batched
from ..words.prose import ProseReader
from ..words.reader import read_prose
from ..words.tokens import Tokens
from . import marks, presets
from .base import Component, documents_of, last_of, stays_here
from .groups import check_groups, number_groups

Result = TypeVar("Result")
Texts = Iterable[str | Doc]
Work = Callable[[Tokens, LearnedWords], Result]
Nominate = Callable[[Units, Extractor], Nominations]
_BATCH_CHARACTERS = 120_000  # small enough for the feature table to stay in the processor's cache


class Keyphrases(Component):
    """Finds and ranks the keyphrases of each document.

    Parameters
    ----------
    preset : str
        The kind of text, such as "general", "scientific" or "news", or the path of a YAML file.
    top : int or None
        How many phrases to keep. None keeps all.
    ranker : str, registry block or None
        "learned", "rules" or the path of a trained ranker. None takes the preset's.
    language_file : str or None
        The path of your own word classes and patterns.
    synonyms : list of list of str
        Phrases that count as one.
    exclude : list of str
        Phrases to leave out, with their inflections and synonyms.
    vocabulary : list of str or None
        The only phrases to find, in any inflection, whatever their tags or stop words.
    exclude_entities : list of str
        Entity labels, such as "PERSON", whose spans are no keyphrases.
    tagger : str or None
        "auto" is the built-in tagger, which serves where a Doc has no tags. Or the path of a trained one, or None.
    spans_key : str
        Where the results go, in `doc.spans` and `doc._.keyphrases_by_key`.
    **settings
        Any setting of the preset, such as `max_length`. docs/keyphrases.md lists them.

    Examples
    --------
    >>> import spacy
    >>> nlp = spacy.blank("en")
    >>> phrases = nlp.add_pipe("keyphrases", config={"top": 1})
    >>> nlp("It is an ash glaze.")._.keyphrases[0].text
    'ash glaze'
    """

    kind = "keyphrases"
    parts = ("preset", "language_file", "stop_words", "ranker", "tagger", "network", "frequencies")

    def __init__(self, nlp: Language, name: str, **settings: Any) -> None:
        super().__init__(nlp, name, settings)
        self.frequencies: DocumentFrequencies | None = None
        self._resolved: Extractor | None = None
        self._told_of_shared_key = False
        doc_records.register_keyphrases()
        # A saved pipeline holds what its files said, and may be loaded where they are gone.
        try:
            self._resolve()
        except FileNotFoundError:
            if not self._being_loaded:
                raise

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate([doc])[0]

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for group in minibatch(docs, batch_size):
            for batch in batched(group, _BATCH_CHARACTERS):
                try:
                    done = self._annotate(batch)
                except Exception as error:
                    self.error_handler(self.name, self, batch, error)
                else:
                    yield from done

    def extract(self, texts: Texts, *, processes: int = 1) -> list[list[Keyphrase]]:
        """For each text, the records that `nlp.pipe` would give. Texts may be longer than `nlp.max_length`.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> [found[0].text for found in phrases.extract(["An ash glaze.", "The kiln."])]
        ['ash glaze', 'kiln']
        """
        return list(self.stream(texts, processes=processes))

    def stream(self, texts: Texts, *, processes: int = 1) -> Iterator[list[Keyphrase]]:
        """As `extract`, but lazily, for corpora that do not fit in memory."""
        return chain.from_iterable(self._map(self._records, texts, processes))

    def collection(
        self,
        texts: Texts,
        *,
        top: int | None = 20,
        processes: int = 1,
        each: Callable[[list[Keyphrase]], None] | None = None,
    ) -> list[CollectionPhrase]:
        """The terms of all the texts together, as for a glossary, best first, with the texts in which each occurs.

        `each` is called with each text's own records in turn, which saves a second pass for them.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once. A bare str is one document.
        top : int or None
            How many phrases to return. None returns all.
        processes : int
            How many processes share the work. The result is the same for any number.
        each : callable or None
            Takes a list of Keyphrase.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> best = phrases.collection(["An ash glaze.", "The kiln.", "Ash glazes."])[0]
        >>> list(best.documents)
        [0, 2]
        """
        _checked_top(top)
        with self.transcript(texts, nominate_terms, processes=processes, each=each) as transcript:
            return _as_collection(glossary(transcript, self.extractor, top))

    def compare(
        self, texts: Texts, groups: Iterable[Hashable], top: int | None = 10, *, processes: int = 1
    ) -> dict[Any, list[CollectionPhrase]]:
        """For each group, the phrases that set its texts apart from the rest, best first.

        They include what is said, such as "stolen" and "not working", whatever the preset. Each stands in three of the
        group's texts or more, and its `count` and `documents` are those of the group.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once.
        groups : iterable
            A value for each text, such as its rating or year. A text whose value is missing is left out.
        top : int or None
            The most phrases for a group. None gives all that add something.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> found = phrases.compare(["It is not working."] * 3 + ["It has a nice glaze."] * 3, [1, 1, 1, 5, 5, 5])
        >>> found[5][0].text, found[5][0].documents
        ('nice glaze', (3, 4, 5))
        """
        _checked_top(top)
        check_groups(groups, texts)
        extractor = with_sayings(self.extractor, presets.read_preset("feedback")["extra_patterns"])
        with self.transcript(texts, lambda units, _: nominate_all(units, extractor), processes=processes) as transcript:
            names, numbers = number_groups(groups, transcript.n_documents)
            findings, sizes = contrast(transcript, extractor, numbers, top)
        records = iter(_as_collection(findings))
        return {name: list(islice(records, size)) for name, size in zip(names, sizes.tolist(), strict=True)}

    def transcript(
        self,
        texts: Texts,
        nominate: Nominate,
        *,
        processes: int = 1,
        each: Callable[[list[Keyphrase]], None] | None = None,
    ) -> AbstractContextManager[Transcript]:
        """The texts as this component reads them, from which a table of documents by phrases is made."""

        def readings() -> Iterator[Reading]:
            for reading, found in self._map(partial(self._reading, nominate, bool(each)), texts, processes):
                for phrases in found:
                    each(phrases)  # type: ignore[misc]
                yield reading

        return transcribe(readings())

    def fit(self, corpus: Texts, *, processes: int = 1) -> "Keyphrases":
        """Learn in how many documents each phrase occurs, for IDF. On failure nothing changes.

        Parameters
        ----------
        corpus : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> phrases.fit(["An ash glaze.", "The kiln."]) is phrases
        True
        """
        frequencies = DocumentFrequencies.merge(self._map(self._frequencies, corpus, processes))
        if not len(frequencies.keys):
            raise ValueError("The corpus is empty: it holds no phrases. Give it some text to learn IDF from.")
        self.frequencies = frequencies
        return self

    def initialize(
        self, get_examples: Callable[..., Any] | None = None, *, nlp: Language | None = None, corpus: Any = None
    ) -> None:
        """Fits on the `corpus` of `[initialize]`, if there is one. Never on the examples: they may be a dummy."""
        if nlp:
            self.bind(nlp)
        if corpus is not None:
            self.fit(documents_of(corpus, self.nlp))

    def explain(self, text: str | Doc) -> list[Explanation]:
        """The keyphrases of one text, each with what raised or lowered its score.

        Parameters
        ----------
        text : str or Doc
            One document, of any length.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> phrases.explain("An ash glaze.")[0].text
        'ash glaze'
        """
        extractor, learned = self.extractor, self.learned_words()
        candidates = extractor.candidates(extractor.units(self.read(next(batched([text]))), learned))
        if not len(candidates):
            return []
        scores, adjustments = extractor.scores(candidates, learned, self.frequencies)
        factors = self.ranker.factors(candidates, extractor.context(self.frequencies)) | adjustments
        chosen = extractor.choose(candidates, scores, self.top)
        return [
            Explanation(phrase, score, {name: float(values[index]) for name, values in factors.items()})
            for index, phrase, score in zip(chosen.candidates, chosen.descriptions.texts, chosen.scores, strict=True)
        ]

    def trim(self, span: Span) -> Span | None:
        """The span without its unacceptable first and last words, or None if nothing is left.

        Parameters
        ----------
        span : Span
            Any span, such as a noun chunk.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> phrases.trim(phrases.nlp("and the ash glaze of")[:])
        ash glaze
        """
        # The tokens on each side show whether the span cuts a word, and help to tag it.
        around = span.doc[max(span.start - 3, 0) : span.end + 3]
        words, spaces = [token.text for token in around], [bool(token.whitespace_) for token in around]
        tokens = self.read([Doc(span.vocab, words, spaces, pos=[token.pos_ for token in around])])
        units = self.extractor.units(tokens, self.learned_words())
        starts = units.layout.starts + around.start_char
        ends = starts + tokens.lexicon.lengths[tokens.forms]
        inside = starts.searchsorted([span.start_char]), ends.searchsorted([span.end_char], "right")
        (first,), (end,) = edges.trim(units, *inside)
        if first >= end:
            return None
        return span.doc.char_span(starts[first], ends[end - 1], span.label, alignment_mode="expand")

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        """The figures of `nlp.evaluate`: precision, recall and F1 at 5, 10 and 15."""
        own_key = {} if self.spans_key == doc_records.SPANS_KEY else {"spans_key": self.spans_key}
        return self.scorer(examples, **own_key) if self.scorer else {}

    @property
    def scorer(self) -> Callable[..., Any] | None:
        return self._config["scorer"]

    @property
    def spans_key(self) -> str:
        return self._config["spans_key"]

    @property
    def top(self) -> int | None:
        return self._config["top"]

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
        _checked_top(config["top"])
        check_entries(config["synonyms"], config["exclude"], config["vocabulary"])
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
        for batch in batched(texts, _BATCH_CHARACTERS):
            yield work(self.read(batch, processes), self.learned_words())

    def _all_batches(self, work: Work[Result], texts: Texts) -> list[Result]:
        return list(self._each_batch(work, texts))

    def _records(self, tokens: Tokens, learned: LearnedWords) -> list[list[Keyphrase]]:
        return self._records_of(self.extractor.units(tokens, learned), learned)

    def _records_of(self, units: Units, learned: LearnedWords) -> list[list[Keyphrase]]:
        extractor = self.extractor
        candidates = extractor.candidates(units)
        scores, _ = extractor.scores(candidates, learned, self.frequencies)
        return _as_records(extractor.choose(candidates, scores, self.top))

    def _reading(
        self, nominate: Nominate, with_records: bool, tokens: Tokens, learned: LearnedWords
    ) -> tuple[Reading, list[list[Keyphrase]]]:
        extractor = self.extractor
        units = extractor.units(tokens, learned)
        reading = Reading.of(units, extractor, nominate(units, extractor))
        return reading, self._records_of(units, learned) if with_records else []

    def _frequencies(self, tokens: Tokens, learned: LearnedWords) -> DocumentFrequencies:
        units = self.extractor.units(tokens, learned)
        return DocumentFrequencies.of(units, self.extractor.spans(units))

    def _annotate(self, docs: list[Doc]) -> list[Doc]:
        self._warn_of_shared_key()
        for _, alike in groupby(docs, lambda doc: (doc.vocab, marks.fingerprint(doc))):
            group = list(alike)
            learned = self.learned_words(group[0])
            found = self._records(self.read(group), learned)
            for doc, phrases in zip(group, found, strict=True):
                doc_records.annotate(doc, self.spans_key, phrases)
        return docs

    def _warn_of_shared_key(self) -> None:
        for name, pipe in self._neighbours()[0]:
            if isinstance(pipe, Keyphrases) and pipe.spans_key == self.spans_key and not self._told_of_shared_key:
                self._told_of_shared_key = True
                message = f"{self.name} replaces the results of {name}. To keep both, give it a spans_key of its own."
                warnings.warn(message, stacklevel=4)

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
        if "preset" in changed and self._config["ranker"] in (None, "learned"):
            changed = changed | {"ranker"}
        self._resolve({name: part for name, part in state.items() if name not in changed})
        if "frequencies" in state:
            saved = state["frequencies"]
            # They are those of phrases as they were grouped then.
            fits = saved and saved["group_by"] == self.settings["group_by"]
            self.frequencies = DocumentFrequencies(**saved["table"]) if fits else None


def _as_records(chosen: Chosen) -> list[list[Keyphrase]]:
    described = chosen.descriptions
    records = list(map(Keyphrase, described.texts, chosen.scores, described.offsets, described.keys))
    return [records[start:end] for start, end in pairwise(chosen.offsets.tolist())]


def _as_collection(findings: Findings) -> list[CollectionPhrase]:
    return list(map(CollectionPhrase, *vars(findings).values()))


def _checked_top(top: int | None) -> int | None:
    if top is not None and top < 1:
        raise ValueError(f"top must be 1 or more, or null to keep all phrases, not {top}.")
    return top
