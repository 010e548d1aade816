"""The `keyphrases` component."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import chain, islice, pairwise
from typing import Any, TypeVar

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import minibatch

from .. import parallel, records
from ..algorithms.phrases import edges
from ..algorithms.phrases.candidates import Candidates
from ..algorithms.phrases.collection import Ballot, CollectionPhrase, elect
from ..algorithms.phrases.forms import Grammar
from ..algorithms.phrases.frequencies import DocumentFrequencies
from ..algorithms.phrases.learned import LearnedRanker
from ..algorithms.phrases.rules import Context
from ..algorithms.phrases.selection import best, describe, fragment_factors
from ..algorithms.phrases.settings import SETTING_NAMES, Settings
from ..evaluation import KEY, SPANS_KEY, register_extension
from ..records import Keyphrase
from ..words.arrays import Array
from ..words.pieces import batched
from ..words.tokens import Tokens
from . import presets
from .base import Component, documents_of, plain_settings
from .finder import Finder

Result = TypeVar("Result")
Texts = Iterable[str | Doc]
_BATCH_CHARACTERS = 120_000  # small enough for the feature table to stay in the processor's cache


@dataclass(frozen=True)
class Explanation:
    """Under the rules ranker, the score is the product of the factors. Under a learned one, each is an odds ratio."""

    text: str
    score: float
    factors: dict[str, float]


class Keyphrases(Component):
    """Finds and ranks the keyphrases of each document."""

    kind = "keyphrases"

    def __init__(self, nlp: Language, name: str, *, scorer: Callable[..., Any] | None, **config: Any) -> None:
        super().__init__(nlp, name)
        self.scorer = scorer
        self.frequencies: DocumentFrequencies | None = None
        self._config = config
        self._resolved: tuple[Finder, Any] | None = None
        register_extension()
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
        """For each text, the records that `nlp.pipe` would give. Texts may be longer than `nlp.max_length`."""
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
        """The keyphrases of all the texts together, best first, with the texts in which each occurs.

        `each` is called with each text's own records in turn, which saves a second pass for them.
        """
        _checked_top(top)
        ballots = []
        for ballot, found in self._map(partial(self._ballot, with_records=bool(each)), texts, processes):
            ballots.append(ballot)
            if each:
                for phrases in found:
                    each(phrases)
        return elect(ballots, top)

    def fit(self, corpus: Texts, *, processes: int = 1) -> "Keyphrases":
        """Learn in how many documents each phrase occurs, for IDF. On failure nothing changes."""
        frequencies = DocumentFrequencies.merge(self._map(self._frequencies, corpus, processes))
        if not len(frequencies.keys):
            raise ValueError("The corpus is empty: it holds no phrases. Give it some text to learn IDF from.")
        self.frequencies = frequencies
        return self

    def initialize(
        self, get_examples: Callable[..., Any] | None = None, *, nlp: Language | None = None, corpus: Any = None
    ) -> None:
        """Fits on the `corpus` of `[initialize]`, if there is one. Never on the examples: they may be a dummy."""
        self.nlp = self.finder.nlp = nlp or self.nlp
        if corpus is not None:
            self.fit(documents_of(corpus, self.nlp))

    def explain(self, text: str | Doc) -> list[Explanation]:
        """The keyphrases of one text, each with what raised or lowered its score."""
        candidates, _ = self.finder.candidates(self.read([text]))
        if not len(candidates):
            return []
        context = self._context()
        scores, factors = self.ranker.scores(candidates, context), self.ranker.factors(candidates, context)
        factors["fragment"] = fragment_factors(candidates, scores, context.settings.fragment_boost)
        scores = scores * factors["fragment"]
        chosen, _ = best(candidates, scores, self.top)
        return [
            Explanation(phrase, float(scores[index]), {name: float(values[index]) for name, values in factors.items()})
            for index, (phrase, _) in zip(chosen, describe(candidates, chosen), strict=True)
        ]

    def trim(self, span: Span) -> Span | None:
        """The span without its unacceptable first and last words, or None if nothing is left."""
        # Two tokens on each side show whether the span cuts a hyphenated word.
        around = span.doc[max(span.start - 2, 0) : span.end + 2]
        words, spaces = [token.text for token in around], [bool(token.whitespace_) for token in around]
        units = self.finder.units(self.read([Doc(span.vocab, words, spaces, pos=[token.pos_ for token in around])]))
        places = np.array([token.i for token in around if not token.is_space], np.int64)
        firsts, lasts = places[units.bounds[:-1]], places[units.bounds[1:] - 1]
        (start,), (end,) = edges.trim(units, firsts.searchsorted([span.start]), lasts.searchsorted([span.end]))
        return Span(span.doc, firsts[start], lasts[end - 1] + 1, span.label) if start < end else None

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return self.scorer(examples) if self.scorer else {}

    @property
    def top(self) -> int | None:
        return self._config["top"]

    @property
    def finder(self) -> Finder:
        return (self._resolved or self._resolve())[0]

    @property
    def ranker(self) -> Any:
        return (self._resolved or self._resolve())[1]

    @property
    def settings(self) -> dict[str, Any]:
        """The preset's settings, with the config's over them."""
        return asdict(self.finder.settings)

    def read(self, batch: list[Any], processes: int = 1) -> Tokens:
        """A batch of texts or Docs as this component sees it: after the components that come before it."""
        pipes = self._pipes_before() if isinstance(batch[0], str) else ()
        return self.finder.read(batch, pipes, processes)

    def _resolve(self, saved: dict[str, Any] | None = None) -> tuple[Finder, Any]:
        """Reads what the config names, but for what `saved` already holds."""
        config, saved = self._config, saved or {}
        _checked_top(config["top"])
        preset = saved.get("preset") or presets.read_preset(config["preset"])
        settings = Settings(**{name: preset[name] if config[name] is None else config[name] for name in SETTING_NAMES})
        language = saved.get("language_file") or presets.read_language(self.nlp.lang or "", config["language_file"])
        stop_words = saved.get("stop_words", self._normalized(self.nlp.Defaults.stop_words))
        grammar = Grammar(self.nlp.lang or "", language, frozenset(stop_words))
        if saved.get("ranker"):
            ranker: Any = LearnedRanker.from_dict(saved["ranker"])
        else:
            ranker = presets.make_ranker(config["ranker"] or preset["ranker"], preset["weights"])
        self._preset = preset
        self._resolved = Finder(self.nlp, settings, grammar, config["synonyms"], config["exclude"]), ranker
        return self._resolved

    def _map(self, work: Callable[[Tokens], Result], texts: Texts, processes: int) -> Iterator[Result]:
        if processes == 1:
            return self._each_batch(work, texts)
        if self._pipes_before() and isinstance(texts, str | Sequence | Iterator):
            rest = iter([texts] if isinstance(texts, str) else texts)
            head = list(islice(rest, 2))
            if len(head) == 1:  # one long text is tagged in slices, side by side
                return self._each_batch(work, head, min(processes, os.cpu_count() or 1))
            texts = chain(head, rest)
        return chain.from_iterable(parallel.parts(partial(self._all_batches, work), texts, processes))

    def _each_batch(self, work: Callable[[Tokens], Result], texts: Texts, processes: int = 1) -> Iterator[Result]:
        for batch in batched(texts, _BATCH_CHARACTERS):
            yield from map(work, self.read(batch, processes).by_tagging())

    def _all_batches(self, work: Callable[[Tokens], Result], texts: Texts) -> list[Result]:
        return list(self._each_batch(work, texts))

    def _context(self) -> Context:
        return Context(self.finder.settings, self.finder.patterns, self.frequencies)

    def _scores(self, candidates: Candidates) -> Array:
        if not len(candidates):
            return np.zeros(0)
        scores = self.ranker.scores(candidates, self._context())
        return scores * fragment_factors(candidates, scores, self.finder.settings.fragment_boost)

    def _records(self, tokens: Tokens) -> list[list[Keyphrase]]:
        candidates, _ = self.finder.candidates(tokens)
        return self._best_records(candidates, self._scores(candidates))

    def _best_records(self, candidates: Candidates, scores: Array) -> list[list[Keyphrase]]:
        chosen, offsets = best(candidates, scores, self.top)
        described = zip(describe(candidates, chosen), scores[chosen].tolist(), strict=True)
        found = [Keyphrase(text, score, places) for (text, places), score in described]
        return [found[start:end] for start, end in pairwise(offsets.tolist())]

    def _ballot(self, tokens: Tokens, with_records: bool) -> tuple[Ballot, list[list[Keyphrase]]]:
        candidates, spans = self.finder.candidates(tokens)
        scores = self._scores(candidates)
        ballot = Ballot.of(candidates, scores, spans, self.finder.common_words())
        return ballot, self._best_records(candidates, scores) if with_records else []

    def _frequencies(self, tokens: Tokens) -> DocumentFrequencies:
        units = self.finder.units(tokens)
        return DocumentFrequencies.of(units, self.finder.spans(units))

    def _annotate(self, docs: list[Doc]) -> list[Doc]:
        found = chain.from_iterable(map(self._records, self.read(docs).by_tagging()))
        for doc, phrases in zip(docs, found, strict=True):
            records.store(doc, KEY, phrases)
            places = sorted(place for phrase in phrases for place in phrase.offsets)
            doc.spans[SPANS_KEY] = [doc.char_span(start, end, "KEYPHRASE") for start, end in places]  # type: ignore[misc]
        return docs

    def _state(self) -> dict[str, Any]:
        grammar, ranker = self.finder.grammar, self.ranker
        return {
            "config": plain_settings(self._config),
            "preset": self._preset,
            "language_file": grammar.data,
            "stop_words": sorted(grammar.stop_words),
            "ranker": ranker.to_dict() if isinstance(ranker, LearnedRanker) else None,
            "frequencies": self.frequencies and vars(self.frequencies),
        }

    def _restore(self, state: dict[str, Any]) -> None:
        self._config, changed = self._adopt(self._config, state["config"])
        if "preset" in changed and self._config["ranker"] in (None, "learned"):
            changed.add("ranker")
        self._resolve({name: value for name, value in state.items() if name not in changed})
        # Frequencies are those of phrases as they were grouped then.
        fits = state["frequencies"] and self.finder.settings.group_by == (
            state["config"]["group_by"] or state["preset"]["group_by"]
        )
        self.frequencies = DocumentFrequencies(**state["frequencies"]) if fits else None


def _checked_top(top: int | None) -> int | None:
    if top is not None and top < 1:
        raise ValueError(f"top must be 1 or more, or null to keep all phrases, not {top}.")
    return top
