"""Which spelling of a word or phrase is shown."""

import numpy as np

from .arrays import Array, run_offsets


def usual_spellings(owners: Array, spellings: Array, votes: Array) -> Array:
    """For each owner, in rising order, the first item of the spelling with the most votes. The earliest wins a tie."""
    order = np.lexsort((spellings, owners))
    owners, spellings = owners.take(order), spellings.take(order)
    runs = np.append(0, ((owners[1:] != owners[:-1]) | (spellings[1:] != spellings[:-1])).nonzero()[0] + 1)
    firsts, owners = order.take(runs), owners.take(runs)
    ranking = np.lexsort((firsts, -np.add.reduceat(votes.take(order), runs), owners))
    return firsts.take(ranking.take(run_offsets(owners)[:-1]))
