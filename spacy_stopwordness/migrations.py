"""Brings what an earlier release saved up to date, so that no other module knows an older format.

Each function takes one kind's content in one format version, and returns it in the next. A kind that has no function
for a version did not change then.
"""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from .algorithms.network import Network
from .languages.files import without_retired

Content = dict[str, Any]


def _learned_stopwords_from_1(state: Content) -> Content:
    """`keep` and `add` became settings like the others, and the counts a part of their own."""
    state["settings"] |= {"keep": state.pop("keep"), "add": state.pop("add")}
    state["counts"] = state["learned"] and state["learned"].pop("counts")
    return state


def _keyphrases_from_1(state: Content) -> Content:
    """The settings took the name that they have in the other components, and frequencies now tell their grouping."""
    state["settings"] = state.pop("config")
    group_by = state["settings"]["group_by"] or state["preset"]["group_by"]
    state["frequencies"] = state["frequencies"] and {"group_by": group_by, "table": state["frequencies"]}
    state["ranker"] = state["ranker"] and _ranker_from_1(state["ranker"])
    # A shipped language file gives way to its successor, which has the fixes. A user's own keeps its lists.
    own = state["settings"]["language_file"] and without_retired(state["language_file"])
    if own and own["words"].get("negations") in ("not n't never no", "non mai"):  # as shipped, in spaCy's tokens
        del own["words"]["negations"]
    state["language_file"] = own
    return state


def _ranker_from_1(ranker: Content) -> Content:
    """Every text now has tags, and features have no language, so one of the three networks serves for all."""
    tagged = ranker["networks"].get("tagged")
    network = Network.from_dict(tagged or ranker["networks"]["untagged"])
    network.features = list(map(_feature_from_1, network.features))
    return {"network": (network if tagged else _wary_of_single_links(network)).to_dict()}


def _wary_of_single_links(network: Network) -> Network:
    """Without tags, a phrase with a stop word inside was a candidate only if it was repeated.

    So this network never learned that most single ones are wrong. One more hidden unit says so.
    """
    rows = [network.features.index(name) for name in ("shape: stop", "use: once")]
    (first, first_biases), (last, last_biases) = network.in_floats()
    unit = np.zeros((len(first), 1))
    unit[rows, 0] = network.deviations[rows]  # with its bias, stop + once - 1
    weights = [np.hstack([first, unit]), np.vstack([last, [[np.log(0.1)]]])]
    biases = [np.append(first_biases, network.means[rows].sum() - 1), last_biases]
    return Network.from_floats(network.features, network.means, network.deviations, weights, biases)


def _feature_from_1(name: str) -> str:
    """The name of its successor. A feature that has none keeps its own, and is held at its mean."""
    for pattern, successor in _SUCCESSORS_OF_1:
        if match := re.fullmatch(pattern, name):
            return match.expand(successor)
    return name


_SUCCESSORS_OF_1 = [
    (r".* beside the highest|count alone|share alone|share (in one longer|of a shorter) phrase", r"rivals: \g<0>"),
    (r"count|once|\w+ position( share)?|in title|count (in|ending) .*|has acronym", r"use: \g<0>"),
    (r"(after|before) \w+", r"borders: \g<0>"),
    (r"(first|last) tag (\w+)", r"tags: \1 \2"),
    (r"has a verb", "tags: has VERB"),
    (r"has an adverb", "tags: has ADV"),
    (r"share ending in a noun", "tags: last NOUN or PROPN"),
    (r"after an adjective", "tags: previous ADJ"),
    (r"before an adjective", "tags: next ADJ"),
    (r"(one|two|three) words?|capitals|inner capital|digit|hyphen|stop|\w+ ending \d", r"shape: \g<0>"),
    (r"(generic|common) (\w+ word)", r"shape: \2 \1"),
    (r"share .*|(after|before) a .*|plural inside", r"context: \g<0>"),
    (r"(first|last|least|most) word .*|count beside rarest word", r"words: \g<0>"),
    (r"document (.*)", r"document: \1"),
    (r"fitted|corpus size|idf.*|count times idf|only here", r"corpus: \g<0>"),
]


_STEPS: dict[tuple[str, int], Callable[[Content], Content]] = {
    ("learned_stopwords", 1): _learned_stopwords_from_1,
    ("keyphrases", 1): _keyphrases_from_1,
    ("keyphrase_ranker", 1): _ranker_from_1,
}


def migrate(kind: str, content: Content, saved_version: int, version: int) -> Content:
    for step in range(max(saved_version, 1), version):
        if (kind, step) in _STEPS:
            content = _STEPS[kind, step](content)
    return content
