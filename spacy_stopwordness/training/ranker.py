"""Trains a keyphrase ranker from documents and the keyphrases that people gave them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..algorithms.phrases.candidates import Candidates
from ..algorithms.phrases.extractor import Extractor
from ..algorithms.phrases.features import BLOCKS, MIN_DOCUMENTS, table
from ..algorithms.phrases.frequencies import DocumentFrequencies
from ..algorithms.phrases.learned import LearnedRanker
from ..algorithms.phrases.learned_words import LearnedWords
from ..algorithms.phrases.tagging import likeliest
from ..algorithms.phrases.usage import Usage
from ..components.base import find_component
from ..components.keyphrases import Keyphrases
from ..components.presets import write_ranker
from ..evaluation import answer_numbers, stem
from ..languages.detection import blank_pipeline
from ..languages.files import read_language
from ..words.arrays import Array
from ..words.lexicon import Lexicon
from ..words.pieces import batched
from ..words.tokens import Annotation, Tokens
from .network import fit_network

_HIDDEN, _MEMBERS = (48, 16), 3
_EPOCHS = 8
_PENALTY = 0.1
_PHRASE_WEIGHT = 1.5  # readers would rather have a whole phrase than a word that is as likely to be right
_BACKGROUND_WEIGHT = 0.2
_SMALL_CORPUS = 3 * MIN_DOCUMENTS
_MOST_KEYPHRASES = 25_000  # of a set; a larger one is sampled
_OTHERS_PER_KEYPHRASE = 12
# One network serves with any tags and with none, and on very short texts. It meets each text in these ways and weights.
_VIEWS = {"built-in tags": 0.65, "sure tags": 0.15, "no tags": 0.1, "sentences": 0.3}
_OPENING = 200  # words of a document whose sentences also serve as very short texts


@dataclass(frozen=True)
class Labelled:
    """A document to train on.

    Parameters
    ----------
    text : str or Doc
    keyphrases : list of list of str
        For each keyphrase, its accepted forms.
    stemmed : bool
        Whether the keyphrases are stems already.
    lang : str or None
        The language's code, if it is not the pipeline's.

    Examples
    --------
    >>> Labelled("Ash glazes melt early.", [["ash glaze"]]).keyphrases
    [['ash glaze']]
    """

    text: str | Doc
    keyphrases: list[list[str]]
    stemmed: bool = False
    lang: str | None = None


class TrainedRanker(LearnedRanker):
    def to_disk(self, path: str | Path) -> None:
        """The path then serves as the `ranker` setting of `keyphrases`."""
        write_ranker(self, path)


@dataclass
class Examples:
    """One set's candidates: a column of features for each, whether it is a keyphrase, its weight and its document."""

    names: tuple[str, ...]
    columns: Array
    labels: Array
    weights: Array
    documents: Array

    def __getitem__(self, chosen: Array) -> "Examples":
        return Examples(self.names, *(array[..., chosen] for array in self._arrays))

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        return cls(
            parts[0].names,
            *(np.concatenate(arrays, axis=-1) for arrays in zip(*(p._arrays for p in parts), strict=True)),
        )

    @property
    def _arrays(self) -> tuple[Array, ...]:
        return self.columns, self.labels, self.weights, self.documents


def train_ranker(
    nlp: Language, sets: Sequence[Sequence[Labelled]], seed: int = 0, background: Sequence[Sequence[Labelled]] = ()
) -> TrainedRanker:
    """Trains on the candidates of the pipeline's `keyphrases`.

    Parameters
    ----------
    nlp : Language
        Documents in another language are read by a blank pipeline with the same settings.
    sets : list of list of Labelled
        Each has its own IDF, and weighs as the square root of its size, so that a large one drowns no other.
    seed : int
        The same seed and data give the same weights.
    background : list of list of Labelled
        Sets of other kinds of text. They count for little, but steady a ranker that has few documents of its own.

    Examples
    --------
    >>> import spacy
    >>> nlp = spacy.blank("en")
    >>> _ = nlp.add_pipe("keyphrases")
    >>> ranker = train_ranker(nlp, [[Labelled("Ash glazes melt in the kiln.", [["ash glaze"]])] * 20])
    """
    component = find_component(nlp, Keyphrases.kind)
    if component is None:
        raise ValueError('Training needs a pipeline with a "keyphrases" component.')
    own, others = (
        [collect_examples(component, documents, seed) for documents in group] for group in (sets, background)
    )
    return fit_ranker(own, seed, others)


def fit_ranker(sets: Sequence[Examples | None], seed: int, background: Sequence[Examples | None] = ()) -> TrainedRanker:
    weighted = [
        replace(examples, weights=examples.weights * share / examples.weights[examples.labels].sum() ** 0.5)
        for share, group in [(1, sets), (_BACKGROUND_WEIGHT, background)]
        for examples in group
        if examples and examples.labels.any()
    ]
    if not weighted:
        raise ValueError("There is nothing to learn from: none of the given keyphrases is a candidate in its text.")
    joined = Examples.joined(weighted)
    is_word = joined.columns[joined.names.index("shape: one word")] > 0
    weights = joined.weights * np.where(joined.labels & ~is_word, _PHRASE_WEIGHT, 1)
    weights /= weights.mean()
    settings: dict[str, Any] = {
        "hidden": _HIDDEN,
        "epochs": _EPOCHS,
        "penalty": _PENALTY,
        "members": _MEMBERS,
        "seed": seed,
    }
    return TrainedRanker(fit_network(joined.names, joined.columns, joined.labels, weights, **settings))


def collect_examples(component: Keyphrases, documents: Sequence[Labelled], seed: int) -> Examples | None:
    """None if the set has no candidates."""
    rng, own_lang = np.random.default_rng(seed), component.nlp.lang or ""
    share = min(1, _MOST_KEYPHRASES / max(1, sum(len(document.keyphrases) for document in documents)))
    drawn = np.flatnonzero(rng.random(len(documents)) < share).tolist()

    def lang_of(number: int) -> str:
        return documents[number].lang or own_lang

    parts = []
    for lang, run in groupby(sorted(drawn, key=lang_of), lang_of):
        numbers = np.array(list(run))
        same = component if lang == own_lang else blank_pipeline(lang).add_pipe("keyphrases", config=component.settings)
        for examples in _examples_in_one_language(same, [documents[number] for number in numbers], rng):  # type: ignore[arg-type]
            parts.append(replace(examples, documents=numbers[examples.documents]))
    return Examples.joined(parts) if parts else None


def _examples_in_one_language(
    component: Keyphrases, documents: list[Labelled], rng: np.random.Generator
) -> Iterator[Examples]:
    extractor, learned, lang = component.extractor, component.learned_words(), component.nlp.lang or ""
    answers = [answer_numbers(document.keyphrases, lang, document.stemmed) for document in documents]
    # Small batches, since each also serves as a small corpus for IDF.
    groups = (documents[start : start + _SMALL_CORPUS] for start in range(0, len(documents), _SMALL_CORPUS))
    batches = [component.read(batch) for group in groups for batch in batched([d.text for d in group], 10**7)]
    all_units = (extractor.units(tokens, learned) for tokens in batches)
    small_corpora = [DocumentFrequencies.of(units, extractor.spans(units)) for units in all_units]
    whole_set, passed = DocumentFrequencies.merge(small_corpora), 0
    for tokens, small_corpus in zip(batches, small_corpora, strict=True):
        for view, candidates in _views(extractor, learned, tokens):
            if not len(candidates):
                continue
            in_batch = tokens.offsets.searchsorted(candidates.first.starts, "right") - 1
            pairs = zip(
                extractor.describe(candidates, np.arange(len(candidates))).texts, in_batch.tolist(), strict=True
            )
            labels = np.array([stem(text, lang) in answers[passed + document] for text, document in pairs])
            # Other candidates far outnumber the keyphrases, so a sample stands for them.
            others_share = min(1, _OTHERS_PER_KEYPHRASE * (labels.sum() + 1) / len(labels))
            chances = np.where(labels, 1, others_share) * min(1, 2 * _VIEWS[view])
            drawn = rng.random(len(labels)) < chances
            if view == "sentences":
                drawn &= _in_telling_sentences(candidates, labels, tokens.offsets[in_batch])
            names, columns = _features(candidates, [None, small_corpus, whole_set], rng)
            yield Examples(names, columns, labels, _VIEWS[view] / chances, passed + in_batch)[drawn]
        passed += tokens.n_documents


def _views(extractor: Extractor, learned: LearnedWords, tokens: Tokens) -> Iterator[tuple[str, Candidates]]:
    raw = replace(tokens, annotation=None)
    units = extractor.units(raw, learned)
    yield "built-in tags", extractor.candidates(units)
    sentences = np.append(np.flatnonzero(units.starts_sentence), len(units))
    yield "sentences", extractor.candidates(extractor.units(replace(raw, offsets=sentences), learned))

    if not (tokens.annotation and tokens.annotation.tagged.any()):  # our likeliest tags stand in for a pipeline's
        tags, nothing = likeliest(units.probabilities), np.zeros(len(units), bool)
        tokens = replace(tokens, annotation=Annotation(tags, tags, tokens.forms, nothing, nothing, units.lengths > 0))
    yield "sure tags", extractor.candidates(extractor.units(tokens, learned))

    # As a language would see the text that has a stop list and no more. What is known of forms is kept in a lexicon.
    bare = replace(extractor, language=replace(extractor.language, data=read_language("xx"), tagger=None), lists=None)
    present, forms = np.unique(tokens.forms, return_inverse=True)
    lexicon = Lexicon(tokens.lexicon.lang)
    lexicon.form_ids.numbers([tokens.lexicon.forms[form] for form in present.tolist()])
    yield "no tags", bare.candidates(bare.units(replace(raw, lexicon=lexicon, forms=forms)))


def _in_telling_sentences(candidates: Candidates, labels: Array, document_starts: Array) -> Array:
    """Short texts, such as tickets, want whole phrases. A document's opening sentences that have one stand for them."""
    has_phrase = np.bincount(candidates.documents, labels & (candidates.sizes > 1)) > 0
    return has_phrase[candidates.documents] & (candidates.first.starts - document_starts < _OPENING)


def _features(
    candidates: Candidates, corpora: list[DocumentFrequencies | None], rng: np.random.Generator
) -> tuple[tuple[str, ...], Array]:
    """One network serves with no `fit`, with a small corpus and with a large one, so each example has one of them."""
    everything = slice(0, len(candidates))
    names, columns = table(Usage(candidates, None), everything, BLOCKS)
    choices = rng.choice(len(corpora), len(candidates), p=[0.55, 0.1, 0.35])
    for number, corpus in enumerate(corpora):
        own_names, values = table(Usage(candidates, corpus), everything, ["corpus"])
        first = names.index(own_names[0])
        np.copyto(columns[first : first + len(own_names)], values, where=choices == number)
    return names, columns
