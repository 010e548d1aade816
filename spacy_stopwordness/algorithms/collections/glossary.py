"""A collection's terms: the phrases that its passages are about, and that ordinary language seldom uses."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...languages.rarity import rarities
from ...words.arrays import Array, offsets_of, ranges, run_offsets
from ..phrases.candidates import Candidates
from ..phrases.extractor import Extractor
from ..phrases.learned import LearnedRanker
from ..phrases.learned_words import NO_WORDS
from ..phrases.units import Units
from .boilerplate import Boilerplate
from .table import Findings, PhraseTable, nominated_keys
from .tally import Tally
from .transcript import CONTENT, Nominations, Transcript

P = dict(piece=450, rar=2, single=1, frag=0, pw=1, cnt=0, floor=0, least=0, long=1, spread=0)
_PASSAGE = 450  # units
_PRECISION = 1 << 30


def nominate_terms(units: Units, extractor: Extractor) -> Nominations:
    """The keyphrases of each passage. A word that is common in the corpus may be its subject, so it is not demoted."""
    candidates = extractor.candidates(_in_passages(units) if extractor.settings.min_count == 1 else units)
    if not len(candidates):
        return Nominations.none()
    scores, _ = extractor.scores(candidates, NO_WORDS, None)
    if P["frag"]:
        scores = np.where(scores < 0, P["frag"] * extractor.ranker.scores(candidates, extractor.context(None)), scores)
    weights = _as_shares(candidates, scores.clip(0), extractor) ** P["pw"] / candidates.counts ** (1 - P["cnt"])
    kept = (scores >= 0).take(candidates.owners)
    spans = candidates.spans
    return Nominations.of(spans.starts[kept], spans.ends[kept], weights.take(candidates.owners[kept]))


def rank_terms(transcript: Transcript, extractor: Extractor) -> tuple[Array, Array]:
    """The keys of all nominated phrases, best first, and their scores. Of equals, the one that stands first wins."""
    boilerplate, rarity = Boilerplate(transcript), rarities(transcript.forms, extractor.language.lang)

    def votes() -> Iterator[Tally]:
        for stretch in transcript:
            starts, lengths, weights = vars(stretch.nominations).values()
            of_units = rarity.take(stretch.words) * stretch.has(CONTENT)
            rarest = np.maximum.reduceat(of_units.take(ranges(starts, lengths)), offsets_of(lengths)[:-1])
            weights = weights * (discounts := boilerplate.discounts(stretch).take(starts)) * rarest ** P["rar"]
            weights = weights * np.where(lengths == 1, P["single"], np.where(lengths > 2, P["long"], 1))
            of_units[~stretch.has(CONTENT)] = 1
            weights = (
                weights
                * np.minimum.reduceat(of_units.take(ranges(starts, lengths)), offsets_of(lengths)[:-1]) ** P["least"]
            )
            keys = nominated_keys(stretch, extractor.lists)
            yield Tally(
                keys,
                (np.column_stack([weights, discounts]) * _PRECISION).astype(np.int64),
                stretch.places(starts, lengths),
            )

    tally = Tally.total(votes(), 2)
    sums, uses = tally.sums.T / _PRECISION
    scores = sums * uses ** P["spread"]
    order = np.lexsort((tally.firsts, -scores))
    return tally.keys.take(order), scores.take(order)


def glossary(transcript: Transcript, extractor: Extractor, top: int | None) -> Findings:
    keys, scores = rank_terms(transcript, extractor)
    table = PhraseTable.of(transcript, keys[:top], extractor.lists)
    phrases = table.n_holders.nonzero()[0]
    return Findings.of(table, phrases, scores.take(phrases), table.cells(phrases), table.n_holders.take(phrases))


def _in_passages(units: Units) -> Units:
    """The same units, with each long document as several, so that a book has as much to say as many articles."""
    if units.lengths.max() < 2 * P["piece"]:
        return units
    starts = units.starts_sentence.nonzero()[0]
    documents = units.documents.take(starts)
    firsts, lengths = units.offsets.take(documents), units.lengths.take(documents)
    passages = firsts + (starts - firsts) * (lengths // P["piece"]) // lengths
    offsets = np.append(starts.take(run_offsets(passages)[:-1]), len(units))
    return replace(units, tokens=replace(units.tokens, offsets=offsets))


def _as_shares(candidates: Candidates, scores: Array, extractor: Extractor) -> Array:
    """A learned score is a probability. Any other means something only beside the best of its passage."""
    if isinstance(extractor.ranker, LearnedRanker):
        return scores
    return scores / np.maximum(candidates.largest_in_document(scores), 1e-12)
