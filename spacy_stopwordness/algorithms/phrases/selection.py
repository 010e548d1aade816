"""The best candidates of each document: whole phrases, without their pieces."""

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array, offsets_of, ranges
from .candidates import Candidates
from .spans import MATCHED, PLAUSIBLE

# A whole phrase takes the place of a piece that never stands without it, if it has a share of the piece's score. The
# share is the smaller, the surer the tags are that its words belong together, and the larger, the longer it is.
_COHESIONS, _SHARES, _FOR_EACH_WORD, _SHARE_FOR_A_NAME = (80, 220), (0.8, 0.1), 1.3, 0.02
_JUST_ABOVE = 1.001
_PADDED = 0.4  # of the score of a phrase inside it, under which a longer one adds nothing
_DOUBTFUL = 0.3  # of the document's best score, under which a phrase needs its likeliest tags to match a pattern


def overlap_factors(candidates: Candidates, scores: Array, fragment_boost: float) -> dict[str, Array]:
    """Factors that put a whole phrase before its pieces, and that multiply each piece by `fragment_boost`."""
    if fragment_boost == 1:
        return {}
    earlier, later = _twins(candidates)
    lifted = _lift_whole_phrases(candidates, scores, earlier, later)
    is_fragment = _lose_to_a_twin(lifted, earlier, later)
    is_fragment |= _always_cut_a_better_phrase(candidates, lifted, ~is_fragment)
    # Words that are probably no noun phrase at all stay only where there is little else.
    is_doubtful = candidates.total(candidates.spans.fits == MATCHED) == 0
    is_fragment |= is_doubtful & (lifted < _DOUBTFUL * candidates.largest_in_document(lifted))
    whole = np.divide(lifted, scores, out=np.ones(len(scores)), where=scores > 0)
    return {"whole phrase": whole, "fragment": np.where(is_fragment, fragment_boost, 1.0)}


def best(candidates: Candidates, scores: Array, top: int | None) -> tuple[Array, Array]:
    """The chosen candidates, best first within each document, and the documents' offsets among them.

    A negative score leaves a candidate out. Of equal scores, the phrase that starts first wins, and then the shorter.
    """
    eligible = (scores >= 0).nonzero()[0]
    documents = candidates.documents.take(eligible)
    order = eligible.take(np.lexsort((-scores.take(eligible), documents)))
    sizes = np.bincount(documents, minlength=len(candidates.units.lengths))
    taken = sizes if top is None else np.minimum(sizes, top)
    return order.take(ranges(offsets_of(sizes)[:-1], taken)), offsets_of(taken)


def _twins(candidates: Candidates) -> tuple[Array, Array]:
    """The pairs that are two cuts of one stretch of text: they overlap where they first occur, and have one count."""
    first, numbers = candidates.first, np.arange(len(candidates))
    n_overlapping = first.starts.searchsorted(first.ends) - numbers - 1
    earlier, later = numbers.repeat(n_overlapping), ranges(numbers + 1, n_overlapping)
    are_twins = candidates.counts.take(earlier) == candidates.counts.take(later)
    return earlier[are_twins], later[are_twins]


def _lift_whole_phrases(candidates: Candidates, scores: Array, earlier: Array, later: Array) -> Array:
    """The scores, with "Bank of England" just above "England" if that stands nowhere else."""
    first = candidates.first
    same_start = first.starts.take(earlier) == first.starts.take(later)
    is_nested = same_start | (first.ends.take(later) <= first.ends.take(earlier))
    wholes, pieces = np.where(same_start, later, earlier)[is_nested], np.where(same_start, earlier, later)[is_nested]
    piece_scores = scores.take(pieces)
    is_close = scores.take(wholes) >= _needed_shares(candidates).take(wholes) * piece_scores
    # Of two wholes that are lifted above one piece, the longer wins.
    margins = _JUST_ABOVE ** candidates.sizes.take(wholes)
    lifted = scores.copy()
    np.maximum.at(lifted, wholes, piece_scores * margins * is_close * (piece_scores >= scores.take(wholes)))
    return lifted


def _needed_shares(candidates: Candidates) -> Array:
    units = candidates.units
    is_capital = units.has(s.CAPITAL) & ~units.has(s.TIME) & (units.kinds == KIND["content"])
    in_name = units.in_name | is_capital & units.follows(is_capital)  # "Main Street" has an adjective
    is_name = np.logical_and.reduce(in_name.take(candidates.gaps))
    share_plausible = candidates.total(candidates.spans.fits >= PLAUSIBLE) / candidates.counts
    shares = np.interp(candidates.cohesion * share_plausible, _COHESIONS, _SHARES) * _FOR_EACH_WORD ** np.maximum(
        candidates.sizes - 2, 0
    )
    return np.where(is_name, _SHARE_FOR_A_NAME, np.minimum(shares, _SHARES[0]))


def _lose_to_a_twin(scores: Array, earlier: Array, later: Array) -> Array:
    """Going from the best candidate down, each one that is still in play puts its twins out. Done in rounds."""
    later_wins = scores.take(later) > scores.take(earlier)
    winners, losers = np.where(later_wins, later, earlier), np.where(later_wins, earlier, later)
    is_out = np.zeros(len(scores), bool)
    while len(winners):
        is_challenged = np.zeros(len(scores), bool)
        is_challenged[losers] = True
        is_out[losers[~is_challenged.take(winners)]] = True
        in_play = ~(is_out.take(winners) | is_out.take(losers))
        winners, losers = winners[in_play], losers[in_play]
    return is_out


def _always_cut_a_better_phrase(candidates: Candidates, scores: Array, in_play: Array) -> Array:
    """As "glaze" does in a text that has only "ash glaze" and "glaze test", and "follow Bank" before "of America".

    So does a phrase that only pads a far better one, as "glaze test today" does.
    """
    spans, own = candidates.spans, scores.take(candidates.owners)
    joining = (in_play.take(candidates.owners) & (spans.ends - spans.starts > 1)).nonzero()[0]
    starts, n_gaps = spans.starts.take(joining), (spans.ends - spans.starts - 1).take(joining)
    bonds = np.zeros(len(candidates.units) + 1)  # for the gap before each unit, the best phrase across it
    np.maximum.at(bonds, ranges(starts + 1, n_gaps), own.take(joining).repeat(n_gaps))
    cuts = np.maximum(bonds.take(spans.starts), bonds.take(spans.ends)) > own
    inner = np.maximum(bonds.take(spans.starts + 1), bonds.take(spans.ends - 1))
    return candidates.total(cuts | (own < _PADDED * inner)) == candidates.counts
