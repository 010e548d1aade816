"""The phrases that set each group of documents apart from the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ...languages import shapes as s
from ...languages.rules import LanguageRules
from ...words.arrays import Array, lengths_of, owners, run_offsets
from ...words.prose import UNSPACED_LANGUAGES
from ..phrases.candidates import find_candidates
from ..phrases.demotion import is_empty
from ..phrases.extractor import Extractor
from ..phrases.units import Units
from .table import Findings, PhraseTable, nominated_keys
from .tally import Tally
from .transcript import Nominations, Transcript

MIN_TEXTS = 3  # of its group, which a phrase must stand in
NO_GROUP = -1
# "stolen", "works perfectly", "easy to use" and "cancel my order"
_SAYINGS = ["VERB|ADJ", "VERB ADV", "ADJ PART VERB", "VERB DET|PRON? ADJ? NOUN|PROPN+"]
_LIFT = 1.5  # times as common in the group as in the rest
_CHI_SQUARED = 3.84  # chance gives as much once in twenty times
_SHORTLIST = 6  # phrases that are tried for each that is wanted
_REST = 4  # times the group's weight, at least
_WHOLE = 0.2  # the bonus for a second word, and for a third
_OWN = 0.05  # the weight of a phrase's own F1, which orders those that add nothing
_LOSS = 0.01  # of F1, which a later phrase may cost


@lru_cache(maxsize=1)
def _with_sayings(extractor: Extractor, patterns: tuple[str, ...]) -> Extractor:
    """The extractor, finding what is said as well as what is named."""
    settings = extractor.settings
    extra = list(dict.fromkeys([*settings.extra_patterns, *patterns, *_SAYINGS]))
    # It is the group that must repeat a phrase, not one text.
    return replace(extractor, settings=replace(settings, candidates="patterns", extra_patterns=extra, min_count=1))


def nominate_all(patterns: tuple[str, ...], units: Units, extractor: Extractor) -> Nominations:
    """Every candidate, also of these further patterns, once in each document. The groups will say what matters."""
    extractor = _with_sayings(extractor, patterns)
    excluded = extractor.lists.excluded if extractor.lists else np.zeros(0, np.uint64)
    candidates = find_candidates(units, extractor.spans(units), extractor.settings, excluded, long_bar=False)
    if not len(candidates):
        return Nominations.none()
    is_cut_short = (units.has(s.NEGATION) & units.precedes(units.content)).take(candidates.first.ends - 1)  # "got no"
    spans = candidates.first[~(is_empty(candidates) | is_cut_short) | extractor.has_vocabulary]
    return Nominations.of(spans.starts, spans.ends, np.ones(len(spans)))


def contrast(transcript: Transcript, extractor: Extractor, groups: Array, top: int | None) -> tuple[Findings, Array]:
    """The groups' phrases one group after another, and how many each has. `groups` numbers each document's."""
    table = PhraseTable.of(transcript, _repeated_keys(transcript, extractor), extractor.lists)
    sizes = np.bincount(groups[groups != NO_GROUP])
    shortlists = list(_shortlists(table, groups, sizes, top))
    listed = np.unique(np.concatenate(shortlists))
    stems = (_words_of(key, extractor.language) for key in table.readable_keys(listed))
    words = dict(zip(listed.tolist(), stems, strict=True))
    picks = [
        _pick(table, shortlist, [words[phrase] for phrase in shortlist.tolist()], groups, group, sizes, top)
        for group, shortlist in enumerate(shortlists)
    ]
    n_picks = np.array([len(phrases) for phrases, _ in picks])
    phrases, scores = map(np.concatenate, zip(*picks, strict=True))
    cells, rows = table.cells(phrases), np.arange(len(phrases)).repeat(table.n_holders.take(phrases))
    is_own = groups.take(table.documents.take(cells)) == np.arange(len(sizes)).repeat(n_picks).take(rows)
    return Findings.of(table, phrases, scores, cells[is_own], np.bincount(rows[is_own])), n_picks


def _repeated_keys(transcript: Transcript, extractor: Extractor) -> Array:
    """In order of appearance."""
    tally = Tally.total(
        Tally(
            nominated_keys(stretch, extractor.lists),
            stretch.nominations.weights.astype(np.int64),
            stretch.places(stretch.nominations.starts, stretch.nominations.lengths),
        )
        for stretch in transcript
    )
    tally = tally[tally.sums > 1]
    return tally.keys.take(tally.firsts.argsort())


def _shortlists(table: PhraseTable, groups: Array, sizes: Array, top: int | None) -> Iterator[Array]:
    """For each group, the best of the phrases that it uses more than the rest do, and by more than chance."""
    of_cells = groups.take(table.documents)
    pairs = np.sort((of_cells.astype(np.int64) << 32 | owners(table.offsets))[of_cells != NO_GROUP])
    runs = run_offsets(pairs)
    pairs, inside = pairs.take(runs[:-1]), np.diff(runs)
    group, phrases = pairs >> 32, pairs & 0xFFFFFFFF
    holders, n_texts, size = np.bincount(phrases, inside).take(phrases), float(sizes.sum()), sizes.take(group)
    outside, rest = holders - inside, n_texts - size
    excess = inside * rest - outside * size
    is_telling = (inside >= MIN_TEXTS) & (inside * rest > _LIFT * outside * size)
    is_telling &= n_texts * excess**2 >= _CHI_SQUARED * size * rest * holders * (n_texts - holders)
    merit = _f1(np.array([inside, outside * _cost_of_outsider(size, n_texts)]), size)
    order = is_telling.nonzero()[0]
    order = order.take(np.lexsort((-merit.take(order), group.take(order))))
    for ranked in np.split(phrases.take(order), group.take(order).searchsorted(np.arange(1, len(sizes)))):
        yield ranked[: top and _SHORTLIST * max(top, 10)]


def _pick(
    table: PhraseTable,
    phrases: Array,
    words: list[frozenset[str]],
    groups: Array,
    group: int,
    sizes: Array,
    top: int | None,
) -> tuple[Array, Array]:
    """One at a time, the phrase that adds most to the F1 with which the phrases together pick out the group's texts.

    A phrase's score is its own F1, but at most that of the one before it.
    """
    documents = table.documents.take(table.cells(phrases))
    rows = np.arange(len(phrases)).repeat(table.n_holders.take(phrases))
    of_cells = groups.take(documents)
    grouped = of_cells != NO_GROUP
    documents, slots = documents[grouped], (2 * rows + (of_cells != group))[grouped]
    size, cost = sizes[group], _cost_of_outsider(sizes[group], sizes.sum())

    def claims(entries: Array) -> Array:
        """Of these entries, for each phrase: a row for the group's texts, and one for the cost of the others."""
        return np.bincount(slots[entries], minlength=2 * len(phrases)).reshape(-1, 2).T * np.array([[1], [cost]])

    is_unclaimed, is_open = np.ones(len(slots), bool), np.ones(len(phrases), bool)
    own, claimed, picked = claims(is_unclaimed), np.zeros((2, 1)), list[int]()
    own_f1 = _f1(own, size)
    preference = 1 + _WHOLE * (lengths_of(words).clip(1, 3) - 1)
    while len(picked) != top:
        new = claims(is_unclaimed)
        gains = _f1(claimed + new, size) - _f1(claimed, size)
        eligible = is_open & (gains >= -_LOSS)
        if not eligible.any():
            break
        best = int(np.where(eligible, (gains + _OWN * own_f1) * preference, -np.inf).argmax())
        picked.append(best)
        claimed += new[:, [best]]
        beside_best = np.isin(documents, documents[slots >> 1 == best], kind="table")
        is_unclaimed &= ~beside_best
        is_open &= ~_repeat(words[best], words, claims(beside_best)[0] > own[0] / 2)
    return phrases[picked], np.minimum.accumulate(own_f1[picked])


def _repeat(picked: frozenset[str], words: list[frozenset[str]], mostly_beside: Array) -> Array:
    """The phrases that say a picked one again: inside or around it, or with a word of it and in the same texts."""
    is_nested = np.array([picked <= others or others <= picked for others in words])
    return is_nested | mostly_beside & [not picked.isdisjoint(others) for others in words]


def _words_of(key: str, language: LanguageRules) -> frozenset[str]:
    """Stems, so that "declined" repeats "decline". Where words have no spaces between them, characters."""
    return frozenset(key if language.lang in UNSPACED_LANGUAGES else language.inflector.stems(key.split()))


def _f1(claims: Array, size: Array) -> Array:
    inside, outside = claims
    return 2 * inside / (inside + outside + size)


def _cost_of_outsider(size: Array, n_texts: float) -> Array:
    """Any common word picks out a group that is half the corpus, so the rest is made to weigh several times as much."""
    return np.maximum(1, _REST * size / (n_texts - size))
