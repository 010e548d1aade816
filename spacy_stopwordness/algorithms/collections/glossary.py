"""A collection's terms: the phrases that its passages are about, and that ordinary language seldom uses."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...languages import shapes as s
from ...languages.rarity import rarities
from ...words.arrays import Array, offsets_of, ranges, run_offsets
from ...words.hashes import group
from ...words.tokens import TAG
from ..phrases.extractor import Extractor
from ..phrases.keys import within
from ..phrases.learned import LearnedRanker
from ..phrases.learned_words import NO_WORDS
from ..phrases.units import Units
from .boilerplate import Boilerplate
from .table import Findings, PhraseTable, nominated_keys
from .tally import Tally
from .transcript import CONTENT, Nominations, Stretch, Transcript

_PASSAGE = 450  # units
_SINGLE_WORD = 1.8  # rankers prefer phrases more than a glossary does
_SINGLE_NAME = 0.45  # a surname is rare without being a term
_WIDESPREAD = 0.05  # a phrase in this share of the documents keeps half of its score
# A single word is the more general, the more documents have it, so up to this many it gains less than a phrase does.
_GENERAL_FROM, _GENERALITY = 30, 0.4
_PRECISION = 1 << 32  # votes are summed as whole numbers of such parts


def nominate_terms(units: Units, extractor: Extractor) -> Nominations:
    """The keyphrases of each passage. A word that is common in the corpus may be its subject, so it is not demoted."""
    candidates = extractor.candidates(_in_passages(units) if extractor.settings.min_count == 1 else units)
    if not len(candidates):
        return Nominations.none()
    scores, _ = extractor.scores(candidates, NO_WORDS, None)
    kept, votes = (scores >= 0).take(candidates.owners), scores.clip(0)
    if not isinstance(extractor.ranker, LearnedRanker):  # then a score means something only beside the best
        votes = votes / np.maximum(candidates.largest_in_document(votes), 1e-12)
    is_name = ((units.tags == TAG["PROPN"]) & ~units.has(s.UPPER)).take(candidates.first.starts)
    votes = votes**0.75 * np.where(candidates.sizes > 1, 1, np.where(is_name, _SINGLE_NAME, _SINGLE_WORD))
    shares = (votes / candidates.counts).take(candidates.owners[kept])
    return Nominations.of(candidates.spans.starts[kept], candidates.spans.ends[kept], shares)


def rank_terms(transcript: Transcript, extractor: Extractor) -> tuple[Array, Array]:
    """The keys of all nominated phrases, best first, and their scores. Of equals, the one that stands first wins."""
    boilerplate, rarity = Boilerplate(transcript), rarities(transcript.forms, extractor.language.lang)

    def votes() -> Iterator[Tally]:
        for stretch in transcript:
            starts, lengths, weights = vars(stretch.nominations).values()
            weights = weights * boilerplate.discounts(stretch).take(starts) * _termhood(stretch, rarity)
            keys, sums = nominated_keys(stretch, extractor.lists), np.zeros((len(starts), 3), np.int64)
            sums[:, 0] = np.ceil(weights * _PRECISION)
            sums[group(within(stretch.documents.take(starts), keys))[1], 1] = 1
            sums[:, 2] = lengths > 1
            yield Tally(keys, sums, stretch.places(starts, lengths))

    tally = Tally.total(votes(), 3)
    sums, n_voters, as_phrase = tally.sums.T
    scores = sums / _PRECISION * n_voters / (n_voters + _WIDESPREAD * transcript.n_documents)
    scores *= np.where(as_phrase, 1, np.minimum(n_voters, _GENERAL_FROM) ** -_GENERALITY)
    order = np.lexsort((tally.firsts, -scores))
    return tally.keys.take(order), scores.take(order)


def glossary(transcript: Transcript, extractor: Extractor, top: int | None) -> Findings:
    keys, scores = rank_terms(transcript, extractor)
    table = PhraseTable.of(transcript, keys[:top], extractor.lists)
    phrases = table.n_holders.nonzero()[0]
    return Findings.of(table, phrases, scores.take(phrases), table.cells(phrases), table.n_holders.take(phrases))


def _in_passages(units: Units) -> Units:
    """The same units, with each long document as several, so that a book has as much to say as many articles."""
    if units.lengths.max() < 2 * _PASSAGE:
        return units
    starts = units.starts_sentence.nonzero()[0]
    documents = units.documents.take(starts)
    firsts, lengths = units.offsets.take(documents), units.lengths.take(documents)
    passages = firsts + (starts - firsts) * (lengths // _PASSAGE) // lengths
    offsets = np.append(starts.take(run_offsets(passages)[:-1]), len(units))
    return replace(units, tokens=replace(units.tokens, offsets=offsets))


def _termhood(stretch: Stretch, rarity: Array) -> Array:
    """Up to 1 for each nomination. A term has a rare word, and no everyday one as "new blade" has."""
    starts, lengths = stretch.nominations.starts, stretch.nominations.lengths
    inside, bounds = ranges(starts, lengths), offsets_of(lengths)[:-1]
    of_words, is_content = rarity.take(stretch.words.take(inside)), stretch.has(CONTENT).take(inside)
    rarest = np.maximum.reduceat(of_words * is_content, bounds)
    commonest = np.minimum.reduceat(np.where(is_content, of_words, 1), bounds)
    whole = np.where(lengths > 1, 0.4 + 0.6 * rarest, rarest)  # "interest rate" is rarer than either word
    return whole**4 * commonest**1.5
