"""The `learned_stopwords` component."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.lookups import Lookups
from spacy.tokens import Doc
from spacy.vocab import Vocab

from .. import exports, parallel
from ..algorithms.phrases.learned_words import MIN_DOCUMENTS, LearnedWords
from ..algorithms.stopwords.stop_list import compare_lists
from ..function_words import function_words_in
from ..languages.stop_lists import language_function_words
from ..words import counts as counting
from ..words.counts import Counts
from ..words.reader import read_batch
from . import entries, marks
from .base import last_of
from .stopword_component import StopwordComponent

MIN_WORDS_ALONE = 1_000  # for a Doc to be its own corpus
MIN_WORDS = 100  # under this, `fit` warns
# What sourced components have put into other pipelines' Vocabs, by name. A Vocab itself takes no weak reference.
_installed: WeakKeyDictionary[Lookups, dict[str, marks.Marker]] = WeakKeyDictionary()


class LearnedStopwords(StopwordComponent):
    """Learns a stop list from a corpus, and marks tokens by it.

    Parameters
    ----------
    measure : str or registry block
        How words are ranked. docs/reference/stopwords.md lists the measures and cutoffs.
    cutoff : str, registry block or None
        Where the list ends. None takes the measure's.
    slope : float
        For the "slope" cutoff. Negative; nearer to 0 gives a longer list.
    base : str or None
        "language" adds spaCy's list for the language.
    keep, add : list of str
        Words that are never, or always, stop words. `keep` wins. One that the tokenizer cuts, such as "e-mail", counts
        where its pieces stand together. An entry of several words is refused.
    set_is_stop : bool
        Also set `token.is_stop`.

    Examples
    --------
    >>> import spacy
    >>> from spacy_stopwordness.embedded import texts
    >>> nlp = spacy.blank("en")
    >>> stops = nlp.add_pipe("learned_stopwords").fit(texts())
    >>> [token._.is_learned_stop for token in nlp("The kiln")]
    [True, False]
    """

    kind = "learned_stopwords"

    def __init__(self, nlp: Language, name: str, **settings: Any) -> None:
        super().__init__(nlp, name, settings)
        self._told_to_fit = self._has_set_is_stop = False
        marks.register_extensions()
        self._restore({}, {"keep", "add"}, False)

    def __call__(self, doc: Doc) -> Doc:
        if doc.vocab is not self.nlp.vocab:
            installed = _installed.setdefault(doc.vocab.lookups, {})
            if installed.get(self.name) is not self._marker:
                self._install(doc.vocab)
                installed[self.name] = self._marker
        (self._marker if self._learned else self._marker_for(doc)).mark(doc, self.for_keyphrases)
        return doc

    def fit(self, corpus: Iterable[str | Doc], *, processes: int = 1) -> "LearnedStopwords":
        """Learn from texts or Docs, read once. This replaces what was learned; on failure nothing changes.

        Parameters
        ----------
        corpus : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> from spacy_stopwordness.embedded import texts
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> "the" in stops.fit(texts()).stop_words
        True
        """
        return self.fit_counts(self.count(corpus, processes=processes))

    def partial_fit(self, corpus: Iterable[str | Doc], *, processes: int = 1) -> "LearnedStopwords":
        """Add to what was learned. The result is that of one `fit` on all the documents.

        Parameters
        ----------
        corpus : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> from spacy_stopwordness.embedded import texts
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.fit(texts()[:5]).partial_fit(texts()[5:9]).counts.n_documents
        9
        """
        counts = self.count(corpus, processes=processes)
        return self.fit_counts(self._learned.counts + counts if self._learned else counts)

    def count(self, corpus: Iterable[str | Doc], *, processes: int = 1) -> Counts:
        """What the measure needs to know of a corpus. Counts add up with `+`; nothing is learned yet.

        Parameters
        ----------
        corpus : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> (stops.count(["The kiln."]) + stops.count(["The clay."])).n_tokens
        4
        """
        if self._uses_network:
            self._network()  # so that a bad weights file is refused before the corpus is used up
        return counting.merge(parallel.parts(self._count_here, corpus, processes))

    def fit_counts(self, counts: Counts) -> "LearnedStopwords":
        """Learn from counts, without their corpus.

        Parameters
        ----------
        counts : Counts
            From `count`, with the same measure.

        Examples
        --------
        >>> import spacy
        >>> from spacy_stopwordness.embedded import texts
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.fit_counts(stops.count(texts())).is_fitted
        True
        """
        if not counts.words:
            cause = "its documents hold no words" if counts.n_documents else "it has no documents"
            raise ValueError(f"The corpus is empty: {cause}. Give it some text to learn stop words from.")
        learned = self._learn(counts)
        if counts.n_tokens < MIN_WORDS:
            warnings.warn(
                f"The corpus is too small to learn stop words from: it has {counts.n_tokens} words. "
                'Give it a few thousand, or set base="language" to start from the language\'s own list.',
                stacklevel=2,
            )
        self._learned = learned
        self._apply()
        return self

    def recut(self, slope: float) -> "LearnedStopwords":
        """Cut the learned ranking at another slope, without counting again.

        Parameters
        ----------
        slope : float
            Negative; nearer to 0 gives a longer list.

        Examples
        --------
        >>> import spacy
        >>> from spacy_stopwordness.embedded import texts
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.fit(texts()).stop_words < stops.recut(-0.05).stop_words
        True
        """
        learned = self._require_learned()
        self._configure(self.settings | {"cutoff": "slope", "slope": slope})
        self._learned = replace(learned, words=learned.ranking.cut(self._cutoff))
        self._edit(cutoff="slope", slope=float(slope))
        self._apply()
        return self

    def keep_words(self, words: Iterable[str]) -> None:
        """Never treat these as stop words. This wins over `add_words`.

        Parameters
        ----------
        words : iterable of str
            In any letter case.

        Examples
        --------
        >>> import spacy
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.keep_words(["Not"])
        >>> sorted(stops.kept_words)
        ['not']
        """
        self._edit(keep=self.settings["keep"] + self._new_entries("keep", words))
        self._apply()

    def add_words(self, words: Iterable[str]) -> None:
        """Always treat these as stop words.

        Parameters
        ----------
        words : iterable of str
            In any letter case.

        Examples
        --------
        >>> import spacy
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.add_words(["Kiln"])
        >>> sorted(stops.stop_words)
        ['kiln']
        """
        self._edit(add=self.settings["add"] + self._new_entries("add", words))
        self._apply()

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self._config)

    @property
    def is_fitted(self) -> bool:
        return self._learned is not None

    @property
    def counts(self) -> Counts:
        return self._require_learned().counts

    @property
    def learned_words(self) -> list[str]:
        """The words above the cutoff, most stop-like first, before `base`, `add` and `keep` apply."""
        return list(self._learned.words) if self._learned else []

    @property
    def function_words(self) -> frozenset[str]:
        """The corpus's function words, but for kept ones, if the measure is trained or the language has no list."""
        return frozenset(self._learned.function_words if self._learned else ()) - self.kept_words

    @property
    def learned_function_words(self) -> frozenset[str]:
        """The learned words that are function words in any language of the corpus, but for kept ones."""
        return self._learned.learned_function_words - self.kept_words if self._learned else frozenset()

    @property
    def searchable_words(self) -> list[str]:
        """The learned stop words that exports for search engines leave out, as people may search for them."""
        exported = self.learned_function_words | self.added_words | self._base_words
        return [word for word in self.learned_words if word in self.stop_words and word not in exported]

    @cached_property
    def for_keyphrases(self) -> LearnedWords:
        """What a `keyphrases` component takes from this one. It is worked out on first use, not by `fit`."""
        shares = self.learned_shares if self._learned and self.counts.n_documents >= MIN_DOCUMENTS else {}
        return LearnedWords(self.added_words, self.kept_words, self.function_words, self.learned_function_words, shares)

    @property
    def learned_shares(self) -> dict[str, float]:
        """For each learned word that is not kept, its share of the corpus's words."""
        return self._learned_shares

    @property
    def ranked_stop_words(self) -> list[str]:
        """`stop_words`, most stop-like first; those that the corpus lacks come last."""
        ranked = self._learned.ranked(self.stop_words) if self._learned else []
        return ranked + sorted(self.stop_words.difference(ranked))

    @property
    def ranking(self) -> list[tuple[str, float]]:
        """(word, score) for every word of the corpus, most stop-like first."""
        if not self._learned:
            return []
        return list(zip(self._learned.ranking.words, self._learned.ranking.scores.tolist(), strict=True))

    def summary(self) -> dict[str, Any]:
        """The list's size, the share of the corpus's words that it covers, and what the language's list lacks."""
        counts, known = self.counts, self._language_words()
        return {
            "documents": counts.n_documents,
            "tokens": counts.n_tokens,
            "size": len(self.stop_words),
            "coverage": float(counts["frequency"][counts.rows_of(self.stop_words)].sum() / counts.n_tokens),
            "not_in_language_list": [word for word in self.ranked_stop_words if word not in known],
        }

    def compare(self, reference: Iterable[str], at: Iterable[int] = (10, 50, 100)) -> dict[str, float]:
        """P, R and P+R of `stop_words`, and P@n and R@n of the ranking, against a reference list.

        Parameters
        ----------
        reference : iterable of str
            The other list.
        at : iterable of int
            The values of n.

        Examples
        --------
        >>> import spacy
        >>> from spacy_stopwordness.embedded import texts
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.fit(texts()).compare(["the"])["R"]
        1.0
        """
        return compare_lists(self.stop_words, self._require_learned().ranking.words, self._normalized(reference), at)

    def export(self, format: str) -> Any:
        """The list fitted to another tool's tokenizer and file format.

        The formats of search engines leave out `searchable_words`. `add_words` puts one back.

        Parameters
        ----------
        format : str
            The tool, such as "sklearn".

        Examples
        --------
        >>> import spacy
        >>> stops = spacy.blank("en").add_pipe("learned_stopwords")
        >>> stops.add_words(["kiln"])
        >>> stops.export("sklearn")
        ['kiln']
        """
        left_out = set(self.searchable_words if format in exports.SEARCH_ENGINES else ())
        counts = self._learned.counts if self._learned else counting.merge([])
        return exports.export(
            [word for word in self.ranked_stop_words if word not in left_out],
            format,
            lang=self._lang,
            kept=self.kept_words | left_out,
            frequency=counts.frequency_of,
            spellings=counts.spellings,
        )

    def _with_settings(self, words: Iterable[str]) -> frozenset[str]:
        """These words and those of `base` and `add`, without those of `keep`."""
        return self._base_words.union(self.added_words, words) - self.kept_words

    def _make_marker(self, words: Iterable[str], stopwordness: dict[str, float]) -> marks.Marker:
        return marks.Marker(self.nlp, self._with_settings(words), self.kept_words, stopwordness, self._places)

    def _apply(self) -> None:
        learned = self._learned
        self.kept_words = frozenset(self._normalized(self._config["keep"]))
        self.added_words = frozenset(self._normalized(self._config["add"]))
        self.stop_words = self._with_settings(self.learned_words)
        self._learned_shares = learned.shares(self.kept_words) if learned else {}
        self._places = entries.places_of_pieces(self.nlp, self.added_words, self.kept_words)
        self._marker = self._make_marker(self.learned_words, learned.ranking.stopwordness() if learned else {})
        self._marks_function_words = False
        vars(self).pop("for_keyphrases", None)
        self._install(self.nlp.vocab)

    def _install(self, vocab: Vocab) -> None:
        if vocab is not self.nlp.vocab or not last_of(self._neighbours()[1], self.kind):  # marks follow the last list
            self._marker.publish(vocab)
        if self._config["set_is_stop"]:
            marks.set_is_stop(vocab, self._marker)
            self._has_set_is_stop = True
        elif self._has_set_is_stop:
            marks.reset_is_stop(vocab)

    def _marker_for(self, doc: Doc) -> marks.Marker:
        """Without `fit`, a Doc that is long enough is its own corpus. A shorter one gets its function words marked."""
        counts = counting.merge([self._collect([doc], self._measure.needs)]) if len(doc) >= MIN_WORDS_ALONE else None
        if counts and counts.n_tokens >= MIN_WORDS_ALONE:
            learned = self._learn(counts)
            return self._make_marker(learned.words, learned.ranking.stopwordness())
        if not self._told_to_fit:
            self._told_to_fit = True
            warnings.warn(
                f"{self.name} learns nothing from a text under {MIN_WORDS_ALONE:,} words, so it marks function words "
                f'there. To learn your own list, call nlp.get_pipe("{self.name}").fit(texts) first.',
                stacklevel=3,
            )
        if not self.nlp.Defaults.stop_words:
            tokens = read_batch(self.nlp, [doc], layout=True)
            return self._make_marker(function_words_in(tokens, self._network()), {})
        if not self._marks_function_words:  # not sooner, since it takes the tagger
            self._marker = self._make_marker(language_function_words(self._lang), {})
            self._marks_function_words = True
            self._install(self.nlp.vocab)
        return self._marker
