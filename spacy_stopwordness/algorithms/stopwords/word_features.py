"""The features of a word. None depends on a script or a language.

Sums over words are of whole numbers, so that they do not depend on the order of the rows.
"""

import numpy as np

from ...words.arrays import Array, run_offsets
from ...words.behaviour import BEHAVIOUR, BIT_CHANCES, KINDS, WINDOWS
from .profiles import AFFIX_LETTERS, Profiles, Spectrum

LARGEST_CORPUS = 40_000  # words; a larger one is scaled down to this, about the largest that training sees
_EDGES, _SIDES = ("start", "end"), ("after", "before")
_STANDARDISED = ("length", "again_32", "again_256", "again_2048", "after_variety", "before_variety", "before_stop")
_STEPS = 1024

_SOME_NEIGHBOURS = np.concatenate([[0], np.geomspace(1, 1e6, 200)])
_NEIGHBOURS_OF_BITS = np.interp(
    np.arange(len(BIT_CHANCES) + 1), (1 - (1 - BIT_CHANCES) ** _SOME_NEIGHBOURS[:, None]).sum(axis=1), _SOME_NEIGHBOURS
)


def own_features(profiles: Profiles, rows: Array) -> dict[str, Array]:
    """What each of `rows` does, against what chance and the other words of its corpus do."""
    corpus, size, count = profiles.corpus[rows], profiles.size[rows], profiles.frequency[rows]
    scale = np.minimum(1, LARGEST_CORPUS / size)
    own = dict(zip(BEHAVIOUR, profiles.behaviour[rows].T, strict=True))
    usual = dict(zip(BEHAVIOUR, profiles.totals(profiles.behaviour)[corpus].T / size, strict=True))
    length = np.minimum(profiles.spelling["length"], 15)
    usual_length = profiles.totals(length * profiles.frequency)[corpus] / size

    def surprise(observed: Array, expected: Array) -> Array:
        return np.log((observed * scale + 0.7) / (expected * scale + 0.7))

    spectrum = Spectrum(profiles)
    features = {
        "size": np.log(size * scale),
        "count": np.log(count * scale),
        "share": np.log(count / size),
        "share_of_commoner": spectrum.tokens_above(rows) / size,
        "rank": np.log1p(spectrum.words_above(rows)),
        "length": np.log(length[rows]),
        "relative_length": length[rows] / usual_length,
        "capital_inside": own["capital_inside"] * scale / (own["inside"] * scale + 0.5),
        "capital": own["capital"] / count,
    }
    for name in BEHAVIOUR:
        if name.startswith(("after", "before")):
            features[name] = surprise(own[name], count * usual[name])
    for side in ("after", "before"):
        features[f"{side}_stop"] = (own[f"{side}_end"] + own[f"{side}_comma"]) / count
        features[f"{side}_any_sign"] = features[f"{side}_stop"] + own[f"{side}_sign"] / count
    for window in WINDOWS:
        room = own[f"room_{window}"] / count
        by_chance = count * -np.expm1(-room * (count - 1) / size)
        features[f"again_{window}"] = surprise(own[f"again_{window}"], by_chance)
    # In very short documents no word comes back soon, which is then no sign of an even spread.
    features["short_documents"] = 1 - usual[f"room_{WINDOWS[1]}"] / WINDOWS[1]
    distinct = _NEIGHBOURS_OF_BITS[_bits_of(profiles.neighbours[rows]).sum(axis=2)].T
    variety = spectrum.variety(rows)
    for side, different in zip(("after", "before"), distinct, strict=True):
        beside = sum(own[f"{side}_{kind}"] for kind in KINDS[KINDS.index("capital") :])
        features[f"{side}_variety"] = np.log((np.minimum(different, beside) + 0.5) / (beside**variety + 0.5))
    for name in _STANDARDISED:
        centred = features[name] - _mean_in(corpus, features[name])
        features[f"standard_{name}"] = centred / np.sqrt(_mean_in(corpus, centred**2) + 0.01)
    return features | _affix_features(profiles, rows)


def kin_features(profiles: Profiles, rows: Array, chances: Array) -> dict[str, Array]:
    """What a first guess says of each word, and of the words that share its affixes or its neighbours.

    This is how the model learns a language's own patterns, such as which endings its verbs have.
    """
    corpus = profiles.corpus[rows]
    usual = _mean_in(corpus, chances)
    excess = np.rint((chances - usual) * _STEPS)
    features = {"guess": chances, "usual_guess": usual, "all_guesses": np.log1p(usual * np.bincount(corpus)[corpus])}
    for edge in _EDGES:
        for letters in range(1, AFFIX_LETTERS + 1):
            groups = profiles.affix_groups(rows, edge, letters)
            features[f"kin_{edge}_{letters}"] = 5 * _mean_of_others(groups, excess) / _STEPS
    offsets = run_offsets(corpus)
    for side, masks in zip(_SIDES, profiles.neighbours[rows].transpose(1, 0, 2), strict=True):
        features[f"kin_{side}"] = _among_sharers(masks, offsets, excess) * 20 / _STEPS
    return features


def _affix_features(profiles: Profiles, rows: Array) -> dict[str, Array]:
    """How frequent the words are that start, or end, with the same two letters."""
    scaled = profiles.frequency * np.minimum(1, LARGEST_CORPUS / profiles.size)
    seen = np.flatnonzero(scaled >= 0.5)
    logs, places = np.rint(np.log(scaled[seen]).clip(0) * _STEPS), seen.searchsorted(rows)
    return {
        f"same_{edge}": _mean_of_others(profiles.affix_groups(seen, edge, 2), logs)[places] / _STEPS for edge in _EDGES
    }


def _among_sharers(masks: Array, offsets: Array, values: Array) -> Array:
    """Over each row's bits, the mean value of the other rows of its corpus that have the bit too."""
    rows, bits = _bits_of(masks).nonzero()
    n_bits = np.bincount(rows, minlength=len(masks))
    groups = (offsets.searchsorted(rows, "right") - 1) * len(BIT_CHANCES) + bits
    weights = np.rint(64 / np.sqrt(n_bits + 1))[rows]  # a word with many neighbours says little about each
    weighted = weights * values[rows]
    others = (np.bincount(groups, weighted)[groups] - weighted) / (np.bincount(groups, weights)[groups] - weights + 64)
    return np.bincount(rows, np.rint(others), len(masks)) / (n_bits + 1)


def _bits_of(masks: Array) -> Array:
    """The last axis, bit by bit."""
    return np.unpackbits(np.ascontiguousarray(masks, "<u8").view(np.uint8), axis=-1)


def _mean_in(groups: Array, values: Array) -> Array:
    return np.bincount(groups, np.rint(values * _STEPS))[groups] / np.bincount(groups)[groups] / _STEPS


def _mean_of_others(groups: Array, whole_numbers: Array) -> Array:
    """The mean over each item's group, with the item's own value taken as 0."""
    return (np.bincount(groups, whole_numbers)[groups] - whole_numbers) / np.bincount(groups)[groups]
