"""The keyphrases of a whole collection, from those of its documents."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array, find, offsets_of, owners
from .candidates import Candidates
from .demotion import CommonWords
from .keys import group, within
from .selection import best
from .spans import Spans
from .spelling import describe

VOTES = 20  # each document votes for this many of its phrases


@dataclass(frozen=True, slots=True)
class CollectionPhrase:
    """`documents` holds the index of each text that has the phrase, and `count` its occurrences in them all."""

    text: str
    score: float
    count: int
    documents: tuple[int, ...]


@dataclass
class Ballot:
    """One batch's part: its documents' votes, and an index of all their phrases."""

    n_documents: int
    voted_keys: Array
    votes: Array
    texts: list[str]
    keys: Array
    documents: Array
    counts: Array

    @classmethod
    def of(cls, candidates: Candidates, scores: Array, spans: Spans, common: CommonWords | None) -> "Ballot":
        """A vote is the phrase's score as a share of the best score in its document."""
        chosen, offsets = best(candidates, scores, VOTES)
        votes = scores[chosen] / np.maximum(scores[chosen[offsets[owners(offsets)]]], 1e-12)
        if common:  # it may be one document's subject, but it says nothing of the corpus that taught it
            _, is_common = find(candidates.first.keys[chosen], common.keys)
            chosen, votes = chosen[~is_common], votes[~is_common]
        texts = describe(candidates, chosen).texts
        documents = candidates.units.documents[spans.starts]
        phrases, firsts = group(within(documents, spans.keys))
        index = spans.keys[firsts], documents[firsts], np.bincount(phrases).astype(np.int32)
        return cls(len(offsets) - 1, candidates.first.keys[chosen], votes, texts, *index)


def elect(ballots: Iterable[Ballot], top: int | None) -> list[CollectionPhrase]:
    """The phrases with the highest sum of votes. Ties go to the one that was voted for first."""
    ballots = list(ballots)
    texts = [text for ballot in ballots for text in ballot.texts]
    if not texts:
        return []
    keys = np.concatenate([ballot.voted_keys for ballot in ballots])
    votes = np.concatenate([ballot.votes for ballot in ballots])
    phrases, firsts = group(keys)
    scores = np.bincount(phrases, votes)
    winners = np.argsort(-scores, kind="stable")[:top]
    winners = winners[keys[firsts[winners]].argsort()]
    winning_keys = keys[firsts[winners]]

    spellings: list[dict[str, float]] = [{} for _ in winners]
    places, won = find(keys, winning_keys)
    for vote, place in zip(won.nonzero()[0].tolist(), places[won].tolist(), strict=True):
        spellings[place][texts[vote]] = spellings[place].get(texts[vote], 0) + 1

    found = []
    for ballot, passed in zip(ballots, offsets_of([ballot.n_documents for ballot in ballots]), strict=False):
        places, won = find(ballot.keys, winning_keys)
        found.append([places[won], ballot.documents[won] + passed, ballot.counts[won]])
    places, documents, counts = np.concatenate(found, axis=1)
    holders = np.split(documents[places.argsort(kind="stable")], np.bincount(places).cumsum())
    totals = np.bincount(places, counts)
    return [
        CollectionPhrase(
            max(spellings[place], key=spellings[place].__getitem__),
            float(scores[winners[place]]),
            int(totals[place]),
            tuple(holders[place].tolist()),
        )
        for place in np.lexsort((winners, -scores[winners]))
    ]
