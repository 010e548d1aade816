"""The results of `keyphrases` and `fractal_keywords`."""

from dataclasses import dataclass, field, fields
from operator import itemgetter
from typing import Any, NamedTuple, NoReturn

from spacy.tokens import Doc, Span

Offsets = tuple[tuple[int, int], ...]


@dataclass(frozen=True, init=False)
class Keyphrase(dict[str, Any]):
    """A phrase or word of one document.

    It is frozen. It is also a dict of its attributes, so it goes into `json.dumps` and `pandas.DataFrame` as it is.

    Parameters
    ----------
    text : str
        The phrase, in a form that the document contains.
    score : float
        Higher is better.
    offsets : tuple of (int, int)
        The start and end characters of each occurrence.
    key : str
        The same for one phrase in every document, whatever its case or spelling.

    Attributes
    ----------
    count : int
        The number of occurrences.

    Examples
    --------
    >>> phrase = Keyphrase("Ash glaze", 0.8, ((0, 9), (22, 31)), "ash glaze")
    >>> phrase.count, phrase["text"]
    (2, 'Ash glaze')
    """

    __slots__ = ()
    text: str
    score: float
    count: int = field(init=False, repr=False)
    offsets: Offsets
    key: str

    def __init__(self, text: str, score: float, offsets: Offsets, key: str = "") -> None:
        dict.__init__(self, text=text, score=score, count=len(offsets), offsets=offsets, key=key)

    def __reduce__(self) -> tuple[Any, ...]:
        return Keyphrase, (self["text"], self["score"], self["offsets"], self["key"])

    def spans_in(self, doc: Doc, label: str = "") -> list[Span]:
        """The occurrences as Spans. One that starts or ends inside a token takes the whole token.

        Parameters
        ----------
        doc : Doc
            The Doc that this came from, or another with the same text.
        label : str
            The label of the Spans.

        Examples
        --------
        >>> import spacy
        >>> Keyphrase("Ash glaze", 0.8, ((0, 9),)).spans_in(spacy.blank("en")("Ash glaze runs."))
        [Ash glaze]
        """
        spans = (doc.char_span(start, end, label, alignment_mode="expand") for start, end in self.offsets)
        return [span for span in spans if span is not None]


@dataclass(frozen=True, init=False)
class CollectionPhrase(dict[str, Any]):
    """A phrase of a whole collection, or of one group of its texts.

    It is frozen. It is also a dict of its attributes, so it goes into `json.dumps` and `pandas.DataFrame` as it is.

    Parameters
    ----------
    text : str
        The phrase, in its commonest spelling.
    score : float
        Higher is better.
    count : int
        The number of occurrences, in any inflection or spelling.
    documents : tuple of int
        The position of each text that has it, from 0. Select a DataFrame's rows with `df.iloc[list(documents)]`.
    key : str
        The same as the phrase's `Keyphrase.key` in each document.

    Examples
    --------
    >>> phrase = CollectionPhrase("ash glaze", 1.5, 3, (0, 2), "ash glaze")
    >>> phrase.documents, phrase["count"]
    ((0, 2), 3)
    """

    __slots__ = ()
    text: str
    score: float
    count: int
    documents: tuple[int, ...]
    key: str

    def __init__(self, text: str, score: float, count: int, documents: tuple[int, ...], key: str = "") -> None:
        dict.__init__(self, text=text, score=score, count=count, documents=documents, key=key)

    def __reduce__(self) -> tuple[Any, ...]:
        return CollectionPhrase, tuple(self.values())


def _refuse_change(record: Any, *_: Any, **__: Any) -> NoReturn:
    raise TypeError(f"A {type(record).__name__} is frozen. dict(record) gives a copy that can be changed.")


for _record in (Keyphrase, CollectionPhrase):
    for _field in fields(_record):
        setattr(_record, _field.name, property(itemgetter(_field.name)))
    for _method in ("__setitem__", "__delitem__", "__ior__", "clear", "pop", "popitem", "setdefault", "update"):
        setattr(_record, _method, _refuse_change)


@dataclass(frozen=True)
class Explanation:
    """A keyphrase, with what raised or lowered its score.

    Parameters
    ----------
    text : str
    score : float
    factors : dict of str to float
        Under the rules ranker, the score is their product. Under a learned one, each is an odds ratio.

    Examples
    --------
    >>> import spacy
    >>> rules = spacy.blank("en").add_pipe("keyphrases", config={"ranker": "rules"})
    >>> rules.explain("Ash glaze, ash glaze.")[0].factors["count"]
    2.0
    """

    text: str
    score: float
    factors: dict[str, float]


class RankedWord(NamedTuple):
    """A word of `FractalKeywords.ranking`.

    Parameters
    ----------
    word : str
        In lower case.
    score : float
        By the component's measure.
    count : int
        The number of occurrences.
    rank : int
        From 1. Equal scores share a rank.

    Examples
    --------
    >>> import spacy
    >>> spacy.blank("en").add_pipe("fractal_keywords").ranking("Kiln, kiln.")[0].count
    2
    """

    word: str
    score: float
    count: int  # type: ignore[assignment]
    rank: int
