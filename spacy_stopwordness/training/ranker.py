"""Trains a keyphrase ranker from documents and the keyphrases that people gave them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..algorithms.phrases.candidates import Candidates
from ..algorithms.phrases.features import MIN_DOCUMENTS, Features, table
from ..algorithms.phrases.frequencies import DocumentFrequencies
from ..algorithms.phrases.learned import NEUTRAL, TAGGED, UNTAGGED, LearnedRanker
from ..algorithms.phrases.selection import describe
from ..components.base import find_component
from ..components.finder import Finder
from ..components.keyphrases import Keyphrases
from ..components.presets import read_language, write_ranker
from ..evaluation import answer_numbers, stem
from ..words.arrays import Array
from ..words.pieces import batched
from ..words.tokens import Tokens
from .network import fit_network

_HIDDEN = (48,)  # deeper or wider networks learn a few hundred documents by heart
_EPOCHS = 10
_PENALTIES = {TAGGED: 0.5, UNTAGGED: 0.5, NEUTRAL: 1.0}
_SMALL_CORPUS = 3 * MIN_DOCUMENTS


@dataclass(frozen=True)
class Labelled:
    """Each keyphrase is a list of accepted forms. `stemmed` says that they are stems already."""

    text: str | Doc
    keyphrases: list[list[str]]
    stemmed: bool = False


class TrainedRanker(LearnedRanker):
    def to_disk(self, path: str | Path) -> None:
        """The path then serves as the `ranker` setting of `keyphrases`."""
        write_ranker(self, path)


@dataclass
class Examples:
    """One set's candidates: a column of features for each, whether it is a keyphrase, and its document."""

    names: list[str]
    columns: Array
    labels: Array
    documents: Array


def train_ranker(nlp: Language, sets: Sequence[Sequence[Labelled]], seed: int = 0) -> TrainedRanker:
    """Trains on the candidates of the pipeline's `keyphrases`. Each set has its own IDF.

    A set weighs as the square root of its number of keyphrases, so that a large one does not drown the others.
    """
    component = find_component(nlp, Keyphrases.kind)
    if component is None:
        raise ValueError('Training needs a pipeline with a "keyphrases" component.')
    return fit_ranker(nlp.lang or "", [collect_examples(component, documents, seed) for documents in sets], seed)


def fit_ranker(lang: str, sets: Sequence[dict[str, Examples]], seed: int) -> TrainedRanker:
    networks = {}
    for mode, penalty in _PENALTIES.items():
        if parts := [examples[mode] for examples in sets if mode in examples and examples[mode].labels.any()]:
            weights = np.concatenate([np.full(len(part.labels), part.labels.sum() ** -0.5) for part in parts])
            columns = np.concatenate([part.columns for part in parts], axis=1)
            labels = np.concatenate([part.labels for part in parts])
            networks[mode] = fit_network(
                parts[0].names,
                columns,
                labels,
                weights / weights.mean(),
                hidden=_HIDDEN,
                epochs=_EPOCHS,
                penalty=penalty,
                seed=seed,
            )
    if UNTAGGED not in networks:
        raise ValueError("There is nothing to learn from: none of the given keyphrases is a candidate in its text.")
    return TrainedRanker(lang, networks)


def collect_examples(component: Keyphrases, documents: Sequence[Labelled], seed: int) -> dict[str, Examples]:
    """The set's examples for each network that it can train."""
    texts = [document.text for document in documents]
    # Small parts, since each also serves as a small corpus for IDF.
    groups = (texts[start : start + _SMALL_CORPUS] for start in range(0, len(texts), _SMALL_CORPUS))
    batches = [component.read(batch) for group in groups for batch in batched(group, 10**7)]
    answers = [answer_numbers(doc.keyphrases, component.nlp.lang or "", doc.stemmed) for doc in documents]
    rng = np.random.default_rng(seed)
    examples = {}
    finder = component.finder
    if batches and all(tokens.annotation and tokens.annotation.tagged.any() for tokens in batches):
        examples[TAGGED] = _examples(finder, batches, answers, False, rng)
    untagged = [replace(tokens, annotation=None) for tokens in batches]
    examples[UNTAGGED] = _examples(finder, untagged, answers, False, rng)
    # The same texts as a language would see them that has a stop list and no more.
    bare = replace(finder.grammar, data=read_language("xx", None))
    examples[NEUTRAL] = _examples(Finder(finder.nlp, finder.settings, bare, [], []), untagged, answers, True, rng)
    return {mode: found for mode, found in examples.items() if found}


def _examples(
    finder: Finder, batches: list[Tokens], answers: list[dict[str, int]], neutral: bool, rng: np.random.Generator
) -> Examples | None:
    found = list(_candidates(finder, batches))
    whole_set = DocumentFrequencies.merge(frequencies for _, frequencies, _ in found)
    parts = []
    for candidates, small_corpus, passed in found:
        if not len(candidates):
            continue
        documents, lang = candidates.documents + passed, finder.grammar.lang
        described = zip(describe(candidates, np.arange(len(candidates))), documents.tolist(), strict=True)
        labels = np.array([stem(text, lang) in answers[document] for (text, _), document in described])
        # One network serves with no `fit`, with a small corpus and with a large one.
        corpus = rng.choice(3, len(labels), p=[0.45, 0.1, 0.45])
        features = Features(candidates, neutral)
        blocks = [features.of_corpus(frequencies) for frequencies in (None, small_corpus, whole_set)]
        names, columns = table([*features.of_text(), (blocks[0][0], corpus.choose([rows for _, rows in blocks]))])
        parts.append((columns, labels, documents))
    if not parts:
        return None
    return Examples(names, *(np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True)))


def _candidates(finder: Finder, batches: list[Tokens]) -> Iterator[tuple[Candidates, DocumentFrequencies, int]]:
    """Each batch's candidates and document frequencies, and the number of documents before it."""
    passed = 0
    for tokens in batches:
        candidates, spans = finder.candidates(tokens)
        yield candidates, DocumentFrequencies.of(candidates.units, spans), passed
        passed += tokens.n_documents
