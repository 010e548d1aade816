"""The `keyphrases` component."""

import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain, groupby, islice
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import minibatch

from .. import doc_records
from ..algorithms.collections.contrast import contrast, nominate_all
from ..algorithms.collections.glossary import glossary, nominate_terms
from ..algorithms.collections.table import Findings
from ..algorithms.collections.transcript import Nominations, Reading, Transcript, transcribe
from ..algorithms.phrases import edges
from ..algorithms.phrases.extractor import Chosen, Extractor
from ..algorithms.phrases.frequencies import DocumentFrequencies
from ..algorithms.phrases.learned_words import LearnedWords
from ..algorithms.phrases.units import Units
from ..records import CollectionPhrase, Explanation, Keyphrase
from ..words.arrays import runs_of
from ..words.pieces import batched
from ..words.tokens import Tokens
from . import marks, presets
from .groups import check_groups, number_groups
from .phrase_component import BATCH_CHARACTERS, PhraseComponent, Texts, check_top

Nominate = Callable[[Units, Extractor], Nominations]


class Keyphrases(PhraseComponent):
    """Finds and ranks the keyphrases of each document.

    Parameters
    ----------
    preset : str
        The kind of text, such as "general", "scientific" or "news", or the path of a YAML file.
    top : int or None
        How many phrases to keep. None keeps all.
    ranker : str, registry block or None
        "learned", "rules" or the path of a trained ranker. None takes the preset's.
    language_file : str or None
        The path of your own word classes and patterns.
    synonyms : list of list of str
        Phrases that count as one.
    exclude : list of str
        Phrases to leave out, with their inflections and synonyms.
    vocabulary : list of str or None
        The only phrases to find, in any inflection, whatever their tags or stop words.
    exclude_entities : list of str
        Entity labels, such as "PERSON", whose spans are no keyphrases.
    tagger : str or None
        "auto" is the built-in tagger, which serves where a Doc has no tags. Or the path of a trained one, or None.
    spans_key : str
        Where the results go, in `doc.spans` and `doc._.keyphrases_by_key`.
    **settings
        Any setting of the preset, such as `max_length`. docs/reference/keyphrases.md lists them.

    Examples
    --------
    >>> import spacy
    >>> nlp = spacy.blank("en")
    >>> phrases = nlp.add_pipe("keyphrases", config={"top": 1})
    >>> nlp("It is an ash glaze.")._.keyphrases[0].text
    'ash glaze'
    """

    kind = "keyphrases"

    def __init__(self, nlp: Language, name: str, **settings: Any) -> None:
        super().__init__(nlp, name, settings)
        self._told_of_shared_key = False
        doc_records.register_keyphrases()

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate([doc])[0]

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for group in minibatch(docs, batch_size):
            for batch in batched(group, BATCH_CHARACTERS):
                try:
                    done = self._annotate(batch)
                except Exception as error:
                    self.error_handler(self.name, self, batch, error)
                else:
                    yield from done

    def extract(self, texts: Texts, *, processes: int = 1) -> list[list[Keyphrase]]:
        """For each text, the records that `nlp.pipe` would give. Texts may be longer than `nlp.max_length`.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> [found[0].text for found in phrases.extract(["An ash glaze.", "The kiln."])]
        ['ash glaze', 'kiln']
        """
        return list(self.stream(texts, processes=processes))

    def stream(self, texts: Texts, *, processes: int = 1) -> Iterator[list[Keyphrase]]:
        """As `extract`, but lazily, for corpora that do not fit in memory."""
        return chain.from_iterable(map(_as_records, self._map(self._chosen, texts, processes)))

    def collection(
        self,
        texts: Texts,
        *,
        top: int | None = 20,
        processes: int = 1,
        each: Callable[[list[Keyphrase]], None] | None = None,
    ) -> list[CollectionPhrase]:
        """The terms of all the texts together, as for a glossary, best first, with the texts in which each occurs.

        `each` is called with each text's own records in turn, which saves a second pass for them.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once. A bare str is one document.
        top : int or None
            How many phrases to return. None returns all.
        processes : int
            How many processes share the work. The result is the same for any number.
        each : callable or None
            Takes a list of Keyphrase.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> best = phrases.collection(["An ash glaze.", "The kiln.", "Ash glazes."])[0]
        >>> list(best.documents)
        [0, 2]
        """
        check_top(top)
        with self.transcript(texts, nominate_terms, processes=processes, each=each) as transcript:
            return _as_collection(glossary(transcript, self.extractor, top))

    def compare(
        self, texts: Texts, groups: Iterable[Hashable], top: int | None = 10, *, processes: int = 1
    ) -> dict[Any, list[CollectionPhrase]]:
        """For each group, the phrases that set its texts apart from the rest, best first.

        They include what is said, such as "stolen" and "not working", whatever the preset. Each stands in three of the
        group's texts or more, and its `count` and `documents` are those of the group.

        Parameters
        ----------
        texts : iterable of str or Doc
            Read once.
        groups : iterable
            A value for each text, such as its rating or year. A text whose value is missing is left out.
        top : int or None
            The most phrases for a group. None gives all that add something.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> found = phrases.compare(["It is not working."] * 3 + ["It has a nice glaze."] * 3, [1, 1, 1, 5, 5, 5])
        >>> found[5][0].text, found[5][0].documents
        ('nice glaze', (3, 4, 5))
        """
        check_top(top)
        check_groups(groups, texts)
        nominate = partial(nominate_all, tuple(presets.read_preset("feedback")["extra_patterns"]))
        with self.transcript(texts, nominate, processes=processes) as transcript:
            names, numbers = number_groups(groups, transcript.n_documents)
            findings, sizes = contrast(transcript, self.extractor, numbers, top)
        records = iter(_as_collection(findings))
        return {name: list(islice(records, size)) for name, size in zip(names, sizes.tolist(), strict=True)}

    def transcript(
        self,
        texts: Texts,
        nominate: Nominate,
        *,
        processes: int = 1,
        each: Callable[[list[Keyphrase]], None] | None = None,
    ) -> AbstractContextManager[Transcript]:
        """The texts as this component reads them, from which a table of documents by phrases is made."""

        def readings() -> Iterator[Reading]:
            for reading, chosen in self._map(partial(self._reading, nominate, bool(each)), texts, processes):
                for phrases in _as_records(chosen) if chosen else ():
                    each(phrases)  # type: ignore[misc]
                yield reading

        return transcribe(readings())

    def fit(self, corpus: Texts, *, processes: int = 1) -> "Keyphrases":
        """Learn in how many documents each phrase occurs, for IDF. On failure nothing changes.

        Parameters
        ----------
        corpus : iterable of str or Doc
            Read once. A bare str is one document.
        processes : int
            How many processes share the work. The result is the same for any number.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> phrases.fit(["An ash glaze.", "The kiln."]) is phrases
        True
        """
        frequencies = DocumentFrequencies.merge(self._map(self._frequencies, corpus, processes))
        if not len(frequencies.keys):
            raise ValueError("The corpus is empty: it holds no phrases. Give it some text to learn IDF from.")
        self.frequencies = frequencies
        return self

    def explain(self, text: str | Doc) -> list[Explanation]:
        """The keyphrases of one text, each with what raised or lowered its score.

        Parameters
        ----------
        text : str or Doc
            One document, of any length.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> phrases.explain("An ash glaze.")[0].text
        'ash glaze'
        """
        extractor, learned = self.extractor, self.learned_words()
        units = extractor.units(self.read(next(batched([text]))), learned)
        chosen = extractor.choose(units, learned, self.frequencies, self.top, explain=True)
        return [
            Explanation(phrase, score, {name: float(values[rank]) for name, values in chosen.factors.items()})
            for rank, (phrase, score) in enumerate(zip(chosen.descriptions.texts, chosen.scores, strict=True))
        ]

    def trim(self, span: Span) -> Span | None:
        """The span without its unacceptable first and last words, or None if nothing is left.

        Parameters
        ----------
        span : Span
            Any span, such as a noun chunk.

        Examples
        --------
        >>> import spacy
        >>> phrases = spacy.blank("en").add_pipe("keyphrases")
        >>> phrases.trim(phrases.nlp("and the ash glaze of")[:])
        ash glaze
        """
        # The tokens on each side show whether the span cuts a word, and help to tag it.
        around = span.doc[max(span.start - 3, 0) : span.end + 3]
        words, spaces = [token.text for token in around], [bool(token.whitespace_) for token in around]
        tokens = self.read([Doc(span.vocab, words, spaces, pos=[token.pos_ for token in around])])
        units = self.extractor.units(tokens, self.learned_words())
        starts = units.layout.starts + around.start_char
        ends = starts + tokens.lexicon.lengths[tokens.forms]
        inside = starts.searchsorted([span.start_char]), ends.searchsorted([span.end_char], "right")
        (first,), (end,) = edges.trim(units, *inside)
        if first >= end:
            return None
        return span.doc.char_span(starts[first], ends[end - 1], span.label, alignment_mode="expand")

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        """The figures of `nlp.evaluate`: precision, recall and F1 at 5, 10 and 15."""
        own_key = {} if self.spans_key == doc_records.SPANS_KEY else {"spans_key": self.spans_key}
        return self.scorer(examples, **own_key) if self.scorer else {}

    @property
    def scorer(self) -> Callable[..., Any] | None:
        return self._config["scorer"]

    @property
    def spans_key(self) -> str:
        return self._config["spans_key"]

    @property
    def top(self) -> int | None:
        return self._config["top"]

    def _chosen(self, tokens: Tokens, learned: LearnedWords) -> Chosen:
        extractor = self.extractor
        return extractor.choose(extractor.units(tokens, learned), learned, self.frequencies, self.top)

    def _reading(
        self, nominate: Nominate, with_chosen: bool, tokens: Tokens, learned: LearnedWords
    ) -> tuple[Reading, Chosen | None]:
        extractor = self.extractor
        units = extractor.units(tokens, learned)
        reading = Reading.of(units, extractor, nominate(units, extractor))
        return reading, extractor.choose(units, learned, self.frequencies, self.top) if with_chosen else None

    def _frequencies(self, tokens: Tokens, learned: LearnedWords) -> DocumentFrequencies:
        units = self.extractor.units(tokens, learned)
        return DocumentFrequencies.of(units, self.extractor.spans(units))

    def _annotate(self, docs: list[Doc]) -> list[Doc]:
        self._warn_of_shared_key()
        for _, alike in groupby(docs, lambda doc: (doc.vocab, marks.fingerprint(doc))):
            group = list(alike)
            learned = self.learned_words(group[0])
            found = _as_records(self._chosen(self.read(group), learned))
            for doc, phrases in zip(group, found, strict=True):
                doc_records.annotate(doc, self.spans_key, phrases)
        return docs

    def _warn_of_shared_key(self) -> None:
        for name, pipe in self._neighbours()[0]:
            if isinstance(pipe, Keyphrases) and pipe.spans_key == self.spans_key and not self._told_of_shared_key:
                self._told_of_shared_key = True
                message = f"{self.name} replaces the results of {name}. To keep both, give it a spans_key of its own."
                warnings.warn(message, stacklevel=4)


def _as_records(chosen: Chosen) -> list[list[Keyphrase]]:
    described = chosen.descriptions
    records = list(map(Keyphrase, described.texts, chosen.scores, described.occurrences(), described.keys))
    return list(runs_of(records, chosen.offsets))


def _as_collection(findings: Findings) -> list[CollectionPhrase]:
    return list(map(CollectionPhrase, *vars(findings).values()))
