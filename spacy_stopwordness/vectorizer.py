"""Keyphrases as features for scikit-learn."""
# ruff: noqa: E402

from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import count
from numbers import Integral, Real
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from . import extras

extras.require("sklearn", "sklearn", "KeyphraseVectorizer")

from scipy.sparse import csc_matrix, csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from .algorithms.collections.glossary import nominate_terms, rank_terms
from .algorithms.collections.table import PhraseTable
from .algorithms.collections.transcript import Nominations
from .components.base import last_of
from .components.keyphrases import Keyphrases
from .languages.detection import phrase_pipeline
from .words.arrays import Array

Texts = Iterable[str | Doc]


class KeyphraseVectorizer(TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[call-arg]
    """Turns texts into a sparse matrix that counts the corpus's keyphrases.

    A phrase's inflections and spellings are one feature, named by the commonest of them. Features are in the
    alphabetical order of their names.

    Parameters
    ----------
    lang : str or None
        A language code. None is English, or the language of `nlp`.
    nlp : Language or None
        A pipeline, which is left as it is. Its last `keyphrases` component is used, with its settings, if it has one.
    min_df, max_df : int or float
        The fewest and the most documents that a feature may be in: a number of them, or as a float their share.
    max_features : int or None
        Keeps so many of the phrases, those that `collection` ranks first.
    processes : int
        How many processes share the work. The result is the same for any number.

    Attributes
    ----------
    vocabulary_ : dict of str to int
        The column of each feature.

    Examples
    --------
    >>> vectorizer = KeyphraseVectorizer(lang="en", min_df=2)
    >>> vectorizer.fit_transform(["An ash glaze.", "The kiln.", "Two ash glazes."]).toarray().tolist()
    [[1], [0], [1]]
    >>> vectorizer.get_feature_names_out().tolist()
    ['ash glaze']
    """

    def __init__(
        self,
        lang: str | None = None,
        *,
        nlp: Language | None = None,
        min_df: float = 1,
        max_df: float = 1.0,
        max_features: int | None = None,
        processes: int = 1,
    ) -> None:
        self.lang = lang
        self.nlp = nlp
        self.min_df = min_df
        self.max_df = max_df
        self.max_features = max_features
        self.processes = processes

    def fit(self, raw_documents: Texts, y: Any = None) -> "KeyphraseVectorizer":
        """Find the features.

        Parameters
        ----------
        raw_documents : iterable of str or Doc
            Read once. A missing cell is an empty document.
        y : ignored
        """
        self.fit_transform(raw_documents)
        return self

    def fit_transform(self, raw_documents: Texts, y: Any = None) -> csr_matrix:
        """As `fit` and then `transform`, with one reading of the texts."""
        self._check_parameters()
        phrases = self._component()
        with phrases.transcript(_checked(raw_documents), nominate_terms, processes=self.processes) as transcript:
            keys, _ = rank_terms(transcript, phrases.extractor)
            table = PhraseTable.of(transcript, keys, phrases.extractor.lists)
            kept = self._within_limits(table.n_holders, transcript.n_documents)
            names = table.texts(kept)
        # Under lemma grouping, two phrases may be spelled alike. The better one keeps the name.
        named = dict(zip(reversed(names), kept[::-1].tolist(), strict=True))
        self.vocabulary_ = dict(zip(sorted(named), count()))
        kept = np.fromiter(map(named.__getitem__, self.vocabulary_), np.int64)
        self._phrases, self._keys, self._longest = phrases, keys.take(kept), transcript.longest
        return _as_matrix(table)[:, kept].tocsr()

    def transform(self, raw_documents: Texts) -> csr_matrix:
        """A row for each text, with the number of times that each feature stands in it.

        Parameters
        ----------
        raw_documents : iterable of str or Doc
            Read once. A missing cell is an empty document.
        """
        check_is_fitted(self)
        phrases, texts = self._phrases, _checked(raw_documents)
        with phrases.transcript(texts, lambda *_: Nominations.none(), processes=self.processes) as transcript:
            return _as_matrix(PhraseTable.of(transcript, self._keys, phrases.extractor.lists, self._longest)).tocsr()

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """The name of each column."""
        check_is_fitted(self)
        return np.array(list(self.vocabulary_), object)

    def build_tokenizer(self) -> Callable[[str], list[str]]:
        """Cuts a text at white space. BERTopic's `approximate_distribution` makes its windows with this."""
        return str.split

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _check_parameters(self) -> None:
        for name, value in {"min_df": self.min_df, "max_df": self.max_df}.items():
            if not isinstance(value, Real) or value < 0 or (value > 1 and not isinstance(value, Integral)):  # type: ignore[operator]
                raise ValueError(f"{name} must be a number of documents, or a share from 0.0 to 1.0, not {value!r}.")
        if self.max_features is not None and (not isinstance(self.max_features, Integral) or self.max_features < 1):
            raise ValueError(f"max_features must be 1 or more, or None, not {self.max_features!r}.")
        if not isinstance(self.nlp, Language | None) or not isinstance(self.lang, str | None):
            raise TypeError('Give lang a code, as in lang="de", or nlp a pipeline, as in nlp=spacy.load(name).')
        if self.nlp and self.lang not in (None, self.nlp.lang):
            raise ValueError(f"lang is {self.lang!r}, but the language of nlp is {self.nlp.lang!r}. Give one of them.")

    def _component(self) -> Keyphrases:
        if self.nlp and (own := last_of(self.nlp.pipeline, "keyphrases")):
            return own
        nlp = deepcopy(self.nlp) if self.nlp else phrase_pipeline(self.lang or "en")
        return nlp.add_pipe("keyphrases")  # type: ignore[return-value]

    def _within_limits(self, n_holders: Array, n_documents: int) -> Array:
        if not n_holders.any():
            raise ValueError("The vocabulary is empty: the texts hold no phrases.")
        least, most = (df if isinstance(df, Integral) else df * n_documents for df in (self.min_df, self.max_df))
        kept = ((n_holders >= max(least, 1)) & (n_holders <= most)).nonzero()[0]
        if not len(kept):
            raise ValueError(
                f"No phrase is in at least {least:g} and at most {most:g} of the {n_documents:,} documents. "
                "Try a lower min_df or a higher max_df."
            )
        return kept[: self.max_features]


def _checked(texts: Texts) -> Texts:
    if isinstance(texts, str):
        raise ValueError("Give a list of texts, not one string.")
    return texts


def _as_matrix(table: PhraseTable) -> csc_matrix:
    shape = table.transcript.n_documents, len(table.keys)
    return csc_matrix((table.counts, table.documents, table.offsets), shape, np.int64)
