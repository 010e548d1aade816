"""Trains a part-of-speech tagger on treebanks.

A small treebank has few words and one style. So each pass sees it changed: other common words stand in for its own, and
some sentences lose their capitals or full stop, or are all in capitals.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix
from spacy.language import Language

from ..languages.spelling import KIND_BITS, SMALL, STOP, shape_of
from ..languages.tagger import N_ROWS, N_TAGS, PLACE_OFFSETS, STEPS, Tagger, features_of, usual_features, windows_of
from ..words.arrays import Array, offsets_of, shifted
from ..words.numbering import Numbering
from ..words.tokens import UNIVERSAL_TAGS
from .alignment import resegmented
from .treebanks import Tagged
from .vocabulary import OPEN_TAGS, Vocabulary, vocabulary_of

_TAG_NUMBERS = {tag: number for number, tag in enumerate(UNIVERSAL_TAGS[1:])}
_UNTAGGED = -1
_TOKENS_SEEN = 700_000
_PASSES = (3, 20)  # the fewest and the most
_TREEBANK_COPIES = 3
_WORDS_A_DOC = 10_000
_BATCH = 512
_RATE = 0.2
_DROPOUT = 0.25
_CONFIDENCE = 0.6  # makes up for dropout and overfitting: on unseen text, 90% sure is then 90% right
_MOST_WEIGHTS = 200_000  # so that the file stays under 250 kB

_CASES = (str, str.lower, str.capitalize, str.upper)  # the last three are in the order of SMALL, CAPITAL and CAPITALS
_CASE_SHARES = (0.75, 0.13, 0.07, 0.05)
_UNSTOPPED = 0.3  # the share of sentences that end a paragraph with no full stop
_RUN_ON = 0.05  # and of those that run into the next
_SECOND_TAG = 0.3
_REPLACED = 0.6
_LEAST_SHARE = 0.1  # of a word's uses, for it to stand in for that tag
_FEWEST_FOR_GUESSING = 1000  # distinct words


def train_tagger(documents: Sequence[Tagged], lang: str, seed: int = 0, guessed: Sequence[Tagged] = ()) -> Tagger:
    """A tagger for the language with the code `lang`. The same documents and seed give the same weights.

    Parameters
    ----------
    documents : sequence of Tagged
        Treebank documents, as `read_treebank` gives them.
    guessed : sequence of Tagged
        More documents, from `tagged_by`. They count less, since no person checked them.

    Examples
    --------
    >>> train_tagger(read_treebank("cy_ccg-ud-train.conllu"), "cy").to_disk("cy.msgpack")  # doctest: +SKIP
    """
    random = np.random.default_rng(seed)
    lessons = _Lessons([*documents] * (_TREEBANK_COPIES if guessed else 1) + [*guessed], lang)
    features = features_of([*lessons.numbering.items_seen, ""]).T.astype(np.int32)  # the last is OUTSIDE
    places = [features[:, first:end] for first, end in pairwise(PLACE_OFFSETS)]
    own = len(places) // 2
    weights = np.zeros((N_ROWS, N_TAGS), np.float32)
    squares = np.full_like(weights, 0.1)
    for _ in range(np.clip(_TOKENS_SEEN // len(lessons.forms), *_PASSES)):
        windows, tags = lessons.varied(random)
        usual = np.add.reduce([weights.take(rows, axis=0) for rows in places[own].T]).argmax(axis=1)
        order = random.permutation(np.flatnonzero(tags != _UNTAGGED))
        for batch in np.split(order, range(_BATCH, len(order), _BATCH)):
            window = windows[:, batch]
            rows = [place[forms] for place, forms in zip(places, window, strict=True)]
            rows += usual_features(*usual[window[own - 1 : own + 2]])
            _learn(weights, squares, np.column_stack(rows), tags[batch], random)
    worth = np.abs(weights) * squares**0.25  # a weight that is often used is worth more
    weights[worth <= np.partition(worth, -_MOST_WEIGHTS, axis=None)[-_MOST_WEIGHTS]] = 0
    return Tagger(lang, np.rint(weights * STEPS * _CONFIDENCE).clip(-127, 127).astype(np.int8))


def tagged_by(nlp: Language, texts: Iterable[str]) -> list[Tagged]:
    """Texts with a trained pipeline's tags, to learn from as if they were a treebank's."""
    pieces = (
        " ".join(words[at : at + _WORDS_A_DOC])
        for words in map(str.split, texts)
        for at in range(0, len(words), _WORDS_A_DOC)
    )
    documents = []
    for doc in nlp.pipe(pieces, batch_size=16):
        if not doc.has_annotation("POS"):
            raise ValueError("The pipeline gives no part-of-speech tags to learn from.")
        documents.append(Tagged(doc.text, [token.text for token in doc], [token.pos_ for token in doc]))
    return documents


def _learn(weights: Array, squares: Array, rows: Array, tags: Array, random: np.random.Generator) -> None:
    """One step of AdaGrad on the log loss, with some features left out."""
    used, columns = np.unique(rows.ravel(), return_inverse=True)
    kept = (random.random(len(columns)) >= _DROPOUT).astype(np.float32)
    matrix = csr_matrix((kept, columns, np.arange(len(rows) + 1) * rows.shape[1]), (len(rows), len(used)))
    current = weights.take(used, axis=0)
    scores = matrix @ current
    errors = np.exp(scores - scores.max(axis=1, keepdims=True))
    errors /= errors.sum(axis=1, keepdims=True)
    errors[np.arange(len(rows)), tags] -= 1
    gradient = matrix.T @ errors
    squares[used] = total = squares.take(used, axis=0) + gradient**2
    weights[used] = current - _RATE * gradient / np.sqrt(total)


class _Lessons:
    """The documents end to end, each twice: in its own words, and in those that phrases are made of."""

    def __init__(self, documents: Sequence[Tagged], lang: str) -> None:
        views = [(document.words, document.tags, document.tags) for document in documents]
        views += [resegmented(document, lang) for document in documents]
        words, firsts, seconds = ([item for view in views for item in view[part]] for part in range(3))
        self.tags, self.second_tags = (
            np.array([_TAG_NUMBERS.get(tag, _UNTAGGED) for tag in tags], int) for tags in (firsts, seconds)
        )
        if len(set(self.tags.tolist()) - {_UNTAGGED}) < 2:
            raise ValueError("Training a tagger needs words with at least two different Universal Dependencies tags.")
        self.numbering = Numbering()
        self.forms = self.numbering.numbers(words)
        kinds = np.array([shape_of(form) & KIND_BITS for form in self.numbering.items_seen])[self.forms]
        self.stops = kinds == STOP
        self.own_cases = np.maximum(kinds - SMALL + 1, 0)
        self.opens = np.isin(np.arange(len(words)), offsets_of([len(view[0]) for view in views]))
        self.sentences = (self.opens | shifted(self.stops, 1, True)).cumsum() - 1

        counts = _tag_counts(documents)
        vocabulary = vocabulary_of(lang) if len(counts) >= _FEWEST_FOR_GUESSING else None
        self.stand_ins = vocabulary and _StandIns(vocabulary, counts, self.numbering)
        seen = list(self.numbering.items_seen)
        self.in_case = np.array([self.numbering.numbers(list(map(case, seen))) for case in _CASES])

    def varied(self, random: np.random.Generator) -> tuple[Array, Array]:
        """The windows and tags of one pass."""
        forms = self.forms.copy()
        cases = random.choice(len(_CASES), self.sentences[-1] + 1, p=_CASE_SHARES)[self.sentences]
        if self.stand_ins:
            chosen = np.flatnonzero((self.own_cases > 0) & (random.random(len(forms)) < _REPLACED))
            found, stand_ins = self.stand_ins.draw(forms[chosen], self.tags[chosen], random)
            chosen = chosen[found]
            forms[chosen] = stand_ins
            cases[chosen] = np.where(cases[chosen], cases[chosen], self.own_cases[chosen])
        tags = np.where(random.random(len(forms)) < _SECOND_TAG, self.second_tags, self.tags)
        chance = random.random(len(forms))
        opens = self.opens | shifted(self.stops & (chance < _UNSTOPPED), 1, True)
        kept = ~self.stops | (chance >= _UNSTOPPED + _RUN_ON)
        kept[0] = True
        return windows_of(self.in_case[cases, forms][kept], opens[kept]), tags[kept]


def _tag_counts(documents: Sequence[Tagged]) -> dict[str, Array]:
    columns = {tag: OPEN_TAGS.index(tag) if tag in OPEN_TAGS else -1 for tag in _TAG_NUMBERS}
    counts: dict[str, Array] = defaultdict(lambda: np.zeros(len(OPEN_TAGS) + 1))
    for document in documents:
        for word, tag in zip(document.words, document.tags, strict=True):
            if word[:1].isalpha() and tag in columns:
                counts[word.casefold()][columns[tag]] += 1
    return counts


class _StandIns:
    """Common words to put in the place of others. They have the same tag and last letter, so they mostly agree."""

    def __init__(self, vocabulary: Vocabulary, counts: dict[str, Array], numbering: Numbering) -> None:
        words, shares = vocabulary.guess(counts)
        rows, columns = (shares >= _LEAST_SHARE).nonzero()
        forms = numbering.numbers(words)[rows]
        inflects = vocabulary.lang != "zh"
        # A hyphenated word stays, since the common words have none.
        endings = [form if "-" in form else form[-1:].casefold() * inflects for form in numbering.items_seen]
        self._endings = Numbering().numbers(endings)
        keys = self._keys_of(forms, np.array([_TAG_NUMBERS[tag] for tag in OPEN_TAGS])[columns])
        order = keys.argsort(kind="stable")
        chances = shares[rows, columns] * np.sqrt([vocabulary.frequencies[word] for word in words])[rows]
        self._keys, self._forms, self._running = keys[order], forms[order], np.append(0, chances[order].cumsum())

    def _keys_of(self, forms: Array, tags: Array) -> Array:
        return self._endings[forms] * (N_TAGS + 1) + tags

    def draw(self, forms: Array, tags: Array, random: np.random.Generator) -> tuple[Array, Array]:
        """Which of the tokens can be replaced, and a form for each of those."""
        keys = self._keys_of(forms, tags)
        low, high = (self._running[self._keys.searchsorted(keys, side)] for side in ("left", "right"))
        found = high > low
        return found, self._forms[self._running.searchsorted(random.uniform(low[found], high[found]), "right") - 1]
