"""How stop-like each word is, by the measures that Ferilli (2021) compares. Higher is always more stop-like."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..words.arrays import Array, offsets_of, owners
from ..words.counts import SAMPLE, Counts
from ..words.statistics import FIXED_POINT
from .registries import measures, versioned
from .stopwords.cutoffs import Cutoff, threshold


@dataclass(frozen=True)
class Measure:
    """`score` gives a number for each of `counts.words`, from the statistics named in `needs`."""

    score: Callable[..., Array]
    needs: tuple[str, ...] = ("frequency", "documents")
    cutoff: str | Cutoff = "slope"  # used when the config names none
    trained: bool = False  # `score` then takes the function-word network after the counts
    weights: str | None = None  # the file of that network, if it is not the shipped one


def _tdf(counts: Counts) -> Array:
    return counts["frequency"].astype(float) * counts["documents"]


def _tf(counts: Counts) -> Array:
    return counts["frequency"]


def _ntf(counts: Counts) -> Array:
    return np.log(counts["frequency"] / counts.n_tokens)


def _idf(counts: Counts) -> Array:
    return np.log(counts["documents"] / counts.n_documents)


def _nidf(counts: Counts) -> Array:
    return np.log((counts["documents"] + 0.5) / (counts.n_documents - counts["documents"] + 0.5))


def _tf_idf(counts: Counts) -> Array:
    return counts["frequency"] * _idf(counts)


def _entropy(counts: Counts) -> Array:
    entropy = np.log(counts["frequency"]) - counts["count_log_count"] / FIXED_POINT / counts["frequency"]
    return entropy.round(5).clip(0)  # rounded to the counts' own precision, so that equal spreads tie


def _random_sampling(counts: Counts, samples: int, kept: int, seed: int) -> Array:
    """Words that diverge least from the corpus, in the documents that hold a random word, score highest."""
    documents = counts.sample or []
    row_of = {word: row for row, word in enumerate(counts.words)}
    words = np.array([row_of[word] for document in documents for word in document.words])
    frequencies = np.array([n for document in documents for n in document.counts])
    holders = owners(offsets_of([len(document.words) for document in documents]))
    in_corpus = counts["frequency"] / counts.n_tokens
    weights, times = np.zeros((2, len(counts.words)))
    for drawn in np.random.default_rng(seed).choice(np.unique(words), samples):
        chosen = np.isin(holders, holders[words == drawn], kind="table")
        in_sample = np.bincount(words[chosen], frequencies[chosen])
        present = in_sample.nonzero()[0]
        shares = in_sample[present] / in_sample.sum()
        divergence = shares * np.log2(shares / in_corpus[present])
        least = divergence.argsort(kind="stable")[:kept]
        weights[present[least]] += divergence[least] / (np.abs(divergence).max() or 1)
        times[present[least]] += 1
    return np.where(times > 0, 1 - weights / np.maximum(times, 1), 0)


@measures.register(versioned("trs"))
def term_based_random_sampling(samples: int = 100, kept: int = 200, seed: int = 0) -> Measure:
    return Measure(partial(_random_sampling, samples=samples, kept=kept, seed=seed), (SAMPLE,), "top_n")


@measures.register(versioned("function_words"))
def function_words(weights: str | None = None) -> Measure:
    from .stopwords.function_words import NEEDS, THRESHOLD, score_function_words

    score = partial(score_function_words, use_tags=not weights)  # the user's own network is not overruled
    return Measure(score, NEEDS, threshold(THRESHOLD), trained=True, weights=weights)


@measures.register(versioned("domain"))
def domain(weights: str | None = None) -> Measure:
    from .stopwords.domain import NEEDS, THRESHOLD, score_domain_words

    score = partial(score_domain_words, use_tags=not weights)
    return Measure(score, NEEDS, threshold(THRESHOLD), trained=True, weights=weights)


def _register(name: str, measure: Measure) -> None:
    measures.register(versioned(name), func=lambda: measure)


_register("tdf", Measure(_tdf))
_register("tf", Measure(_tf, ()))
_register("ntf", Measure(_ntf, (), "top_n"))
_register("idf", Measure(_idf, cutoff="top_n"))
_register("nidf", Measure(_nidf, cutoff="top_n"))
_register("tf_idf", Measure(_tf_idf, cutoff="top_n"))
_register("entropy", Measure(_entropy, ("count_log_count",), "top_n"))
