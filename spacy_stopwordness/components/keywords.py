"""The `fractal_keywords` component."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from numbers import Integral, Real
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from .. import doc_records, parallel
from ..algorithms.keywords import glossary as glossary_scores
from ..algorithms.keywords.boxes import Profile
from ..algorithms.keywords.ranking import MEASURES, Occurrences, score, select, shared_ranks, weighted_counts
from ..records import Keyphrase, RankedWord
from ..words.arrays import Array, offsets_of, owners, ranges, runs_of
from ..words.lexicon import normalize
from ..words.reader import read
from ..words.segmentation import is_address
from ..words.spellings import usual_spellings
from ..words.tokens import Tokens
from .base import Component, stays_here

MAX_PARTS = 1_000_000


class FractalKeywords(Component):
    """Finds the keywords of one long text by how its words cluster.

    Parameters
    ----------
    measure : str
        How words are scored. docs/reference/keywords.md lists the measures.
    top : int or None
        How many words to keep. None keeps all.
    threshold : float or None
        The lowest score to keep.
    min_count : int
        The occurrences that a word needs.
    parts : int
        Into how many parts the entropy measure cuts the text.
    min_length : int
        A text of fewer words leaves out stop words, and "combined" ranks it by weighted counts.

    Examples
    --------
    >>> import spacy
    >>> nlp = spacy.blank("en")
    >>> keywords = nlp.add_pipe("fractal_keywords")
    >>> nlp("The kiln is a kiln.")._.keywords[0].text
    'kiln'
    """

    kind = "fractal_keywords"
    parts = ("stop_words",)

    def __init__(self, nlp: Language, name: str, **settings: Any) -> None:
        super().__init__(nlp, name, settings)
        self.settings = _checked(self._config)
        self._stop_words = frozenset(self._normalized(nlp.Defaults.stop_words))
        doc_records.register_keywords()

    def __call__(self, doc: Doc) -> Doc:
        doc_records.store(doc, doc_records.KEYWORDS, self.extract([doc])[0])
        return doc

    def extract(self, texts: Iterable[str | Doc], *, processes: int = 1) -> list[list[Keyphrase]]:
        """For each text or Doc, of any length, what `doc._.keywords` would hold.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> keywords = spacy.blank("en").add_pipe("fractal_keywords")
        >>> keywords.extract(["The kiln is a kiln."])[0][0].offsets
        ((4, 8), (14, 18))
        """
        return list(self.stream(texts, processes=processes))

    def stream(self, texts: Iterable[str | Doc], *, processes: int = 1) -> Iterator[list[Keyphrase]]:
        """As `extract`, but lazily, a batch at a time."""
        if stays_here(texts, processes):
            return self._stream_here(texts)
        return chain.from_iterable(parallel.parts(self.extract, texts, processes))

    def ranking(self, text: str | Doc) -> list[RankedWord]:
        """Every word by the measure alone, best first, however short the text. Equal scores share a rank.

        Parameters
        ----------
        text : str or Doc
            One document, of any length.

        Examples
        --------
        >>> import spacy
        >>> keywords = spacy.blank("en").add_pipe("fractal_keywords")
        >>> sorted(ranked.word for ranked in keywords.ranking("The kiln, the kiln."))
        ['kiln', 'the']
        """
        words, scores, counts = self._ranked(text)
        return list(map(RankedWord, words, scores.tolist(), counts.tolist(), shared_ranks(scores).tolist()))

    def profile(self, text: str | Doc, word: str) -> Profile:
        """Where a word stands in the text, and its box counts.

        Parameters
        ----------
        text : str or Doc
            One document, of any length.
        word : str
            In any letter case.

        Examples
        --------
        >>> import spacy
        >>> keywords = spacy.blank("en").add_pipe("fractal_keywords")
        >>> keywords.profile("The kiln is a kiln.", "Kiln").positions.tolist()
        [1, 4]
        """
        for profile in self.profiles(text, [word]).values():
            return profile
        raise ValueError(f"{word!r} is not a word of this text.")

    def profiles(self, text: str | Doc, words: Iterable[str]) -> dict[str, Profile]:
        """Many words' profiles from one reading, under the words as given. Those that the text lacks are left out.

        Parameters
        ----------
        text : str or Doc
            One document, of any length.
        words : iterable of str
            In any letter case.

        Examples
        --------
        >>> import spacy
        >>> keywords = spacy.blank("en").add_pipe("fractal_keywords")
        >>> list(keywords.profiles("The kiln is a kiln.", ["Kiln", "clay"]))
        ['Kiln']
        """
        found, vocabulary = self._occurrences(text)
        groups = {word: group for group, word in enumerate(vocabulary)}
        profiles = {}
        for given in [words] if isinstance(words, str) else words:
            for word in self._normalized([given]) & groups.keys():
                start, end = found.offsets[groups[word] : groups[word] + 2]
                profiles[given] = Profile.of(word, found.positions[start:end].copy(), len(found.positions))
        return profiles

    def evaluate(
        self,
        text: str | Doc,
        glossary: Iterable[str],
        *,
        cutoffs: Iterable[int] = range(1, 11),
        percents: Iterable[float] = range(2, 21, 2),
    ) -> dict[str, list[glossary_scores.Row]]:
        """The ranking's scores against a glossary, whose phrases count as their words. Absent words are left out.

        Parameters
        ----------
        text : str or Doc
            One document, of any length.
        glossary : iterable of str
            The terms that should rank first.
        cutoffs : iterable of int
            The frequency cut-offs at which to score.
        percents : iterable of float
            The top shares of the vocabulary at which to score.

        Examples
        --------
        >>> import spacy
        >>> keywords = spacy.blank("en").add_pipe("fractal_keywords")
        >>> list(keywords.evaluate("The kiln is a kiln.", ["kiln"]))
        ['by_frequency', 'by_share']
        """
        entries = read(self.nlp, glossary, pipes=self._retokenizing_pipes())
        wanted = {batch.lexicon.words[word] for batch in entries for word in batch.words.ids.tolist()}
        words, scores, counts = self._ranked(text)
        in_glossary = np.array([word in wanted for word in words], bool)
        if not in_glossary.any():
            raise ValueError(f"None of the glossary's {len(wanted)} words occurs in the text.")
        return {
            "by_frequency": glossary_scores.by_frequency(scores, counts, in_glossary, cutoffs),
            "by_share": glossary_scores.by_share(scores, in_glossary, percents),
        }

    def _occurrences(self, text: str | Doc) -> tuple[Occurrences, list[str]]:
        """The groups of one text, and the word of each."""
        if not isinstance(text, str | Doc):
            raise TypeError(f"Give one text, as a str or a Doc, not {type(text).__name__}.")
        words = next(read(self.nlp, text, pipes=self._retokenizing_pipes())).words
        found = Occurrences.of(words)
        return found, [words.vocabulary[word] for word in found.words.tolist()]

    def _ranked(self, text: str | Doc) -> tuple[list[str], Array, Array]:
        found, words = self._occurrences(text)
        scores = score(found, self.settings["measure"], self.settings["parts"])
        order = found.best_first(scores)
        return [words[group] for group in order.tolist()], scores[order], found.counts[order]

    def _stream_here(self, texts: Iterable[str | Doc]) -> Iterator[list[Keyphrase]]:
        for tokens in read(self.nlp, texts, layout=True, pipes=self._retokenizing_pipes()):
            yield from self._keywords(tokens)

    def _keywords(self, tokens: Tokens) -> list[list[Keyphrase]]:
        settings, lexicon = self.settings, tokens.lexicon
        found = Occurrences.of(tokens.words)
        word_tokens = tokens.words.is_word.nonzero()[0]
        forms = tokens.forms[word_tokens[found.places[found.offsets[:-1]]]]
        scores = score(found, settings["measure"], settings["parts"])
        allowed = (found.counts >= settings["min_count"]) & ~lexicon.column(
            "address", lambda new: list(map(is_address, new)), bool
        )[forms]
        is_short = found.lengths < settings["min_length"]
        if is_short.any():
            allowed &= ~(is_short & lexicon.column("keyword_stop", self._listed, bool, self._stop_words)[forms])
            if settings["measure"] == "combined":
                characters = lexicon.column("keyword_length", self._word_lengths, np.int32)[forms]
                scores = np.where(is_short, weighted_counts(found, characters, bool(self._stop_words)), scores)
        if settings["threshold"] is not None:
            allowed &= scores >= settings["threshold"]
        chosen = select(found, scores, allowed, settings["top"])
        counts = found.counts[chosen]
        places = word_tokens[found.places[ranges(found.offsets[chosen], counts)]]
        keys = [tokens.words.vocabulary[word] for word in found.words[chosen].tolist()]
        made = _records(tokens, places, counts, scores[chosen], keys)
        results: list[list[Keyphrase]] = [[] for _ in range(tokens.n_documents)]
        for document, record in zip(found.documents[chosen].tolist(), made, strict=True):
            results[document].append(record)
        return results

    def _listed(self, forms: list[str]) -> list[bool]:
        return [normalize(form, self.nlp.lang or "") in self._stop_words for form in forms]

    def _word_lengths(self, forms: list[str]) -> list[int]:
        return [len(normalize(form, self.nlp.lang or "")) for form in forms]

    def _parts(self) -> dict[str, Any]:
        return {"stop_words": sorted(self._stop_words)}

    def _restore(self, state: dict[str, Any], changed: set[str], allow_reset: bool) -> None:
        self.settings = _checked(self._config)
        self._stop_words = frozenset(state.get("stop_words", self._stop_words))


def _records(tokens: Tokens, places: Array, counts: Array, scores: Array, keys: list[str]) -> Iterator[Keyphrase]:
    """`places` holds the tokens of each keyword in turn. Its text is its commonest form, the earliest on ties."""
    assert tokens.layout
    forms, starts = tokens.forms[places], tokens.layout.starts[places]
    offsets = tuple(zip(starts.tolist(), (starts + tokens.lexicon.lengths[forms]).tolist(), strict=True))
    edges = offsets_of(counts)
    shown = forms[usual_spellings(owners(edges), forms, np.ones(len(forms), np.int32))] if len(forms) else forms
    texts = map(tokens.lexicon.forms.__getitem__, shown.tolist())
    return map(Keyphrase, texts, scores.tolist(), runs_of(offsets, edges), keys)


def _checked(settings: dict[str, Any]) -> dict[str, Any]:
    if settings["measure"] not in MEASURES:
        raise ValueError(f"Unknown measure {settings['measure']!r}. Choose from: {', '.join(MEASURES)}.")
    for name, least in ("top", 1), ("min_count", 1), ("parts", 2), ("min_length", 0):
        value = settings[name]
        if not (isinstance(value, Integral) and int(value) >= least) and (name, value) != ("top", None):
            raise ValueError(f"{name} must be a whole number of {least} or more, not {value!r}.")
    if settings["parts"] > MAX_PARTS:
        raise ValueError(f"parts must be at most {MAX_PARTS:,}, not {settings['parts']:,}.")
    threshold = settings["threshold"]
    if threshold is not None and (not isinstance(threshold, Real) or math.isnan(threshold)):
        raise ValueError(f"threshold must be a number or null, not {threshold!r}.")
    return settings
