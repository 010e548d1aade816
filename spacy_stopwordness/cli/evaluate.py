"""`stopwordness evaluate`"""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from spacy.language import Language

from ..evaluation import score_keyphrases
from ..files import results, word_lists
from ..files.corpus import Corpus
from ..files.labelled import LabelledDocument, read_labelled
from .options import (
    Idf,
    Input,
    KeyphraseField,
    PhraseOptions,
    ResultOutput,
    Settings,
    StopOptions,
    Top,
    Workers,
    given,
    option,
    parse_settings,
)
from .pipeline import PipelineOptions, component, count_words, detected_language, prepare_keyphrases
from .running import Progress, note

Figures = list[dict[str, Any]]
_SCORED = 15  # keyphrases a document
_SAMPLED = 100  # documents, to detect their language


def evaluate(
    source: Input,
    output: ResultOutput,
    pipeline: PipelineOptions,
    phrase: PhraseOptions,
    stop: StopOptions,
    workers: Workers,
    reference: Annotated[
        str | None, option("Score the stop list against this one, or against spaCy's.", metavar="FILE|language")
    ] = None,
    glossary: Annotated[Path | None, option("Score one text's keywords against these.", metavar="FILE")] = None,
    keyphrase_field: KeyphraseField = None,
    idf: Idf = False,
    top: Top = None,
    assignments: Settings = None,
) -> None:
    """Score keyphrases against those of labelled documents, or a stop list or keywords against a word list."""
    if reference and glossary:
        raise ValueError("Give either --reference, for a stop list, or --glossary, for keywords.")
    for_phrases = vars(phrase) | {"idf": idf, "keyphrase_field": keyphrase_field}
    if reference:
        _refuse("--reference", for_phrases)
    if glossary:
        _refuse("--glossary", for_phrases | vars(stop) | {"measure": None, "top": top})
    settings = parse_settings(assignments)
    inputs = [Path(path) for path in (reference, glossary) if path] + phrase.files + stop.files + pipeline.files
    with source.open() as corpus, output.open(corpus.files + inputs) as stream, workers.start() as processes:
        if reference:
            figures = _stop_list(pipeline.load(), corpus, reference, stop.settings(top) | settings, processes)
        elif glossary:
            figures = _keywords(pipeline.load(), corpus, glossary, given(measure=stop.measure) | settings)
        else:
            documents = read_labelled(corpus, keyphrase_field)
            nlp, texts = pipeline.load(language_of(documents, pipeline)), [document.text for document in documents]
            settings = phrase.settings() | {"top": top or _SCORED} | settings
            phrases = prepare_keyphrases(nlp, texts, stop.settings(), settings, idf=idf, processes=processes)
            figures = _keyphrases(documents, partial(phrases.stream, processes=processes), nlp.lang or "")
        results.write_rows(stream, list(figures[0]), (list(row.values()) for row in figures), output.chosen_format)


def language_of(documents: list[LabelledDocument], pipeline: PipelineOptions) -> str | None:
    """The one that the documents state, or else the detected one. None if the user chose."""
    if pipeline.lang or pipeline.model:
        return None
    languages = sorted({document.lang for document in documents if document.lang})
    if len(languages) > 1:
        raise ValueError(f"The documents are in several languages ({', '.join(languages)}). Choose one with --lang.")
    if not languages:
        return detected_language(document.text for document in documents[:: len(documents) // _SAMPLED + 1])
    note(f"The language is that of the labelled documents ({languages[0]}).")
    return languages[0]


def _refuse(chosen: str, options: dict[str, Any]) -> None:
    if idle := [name for name, value in options.items() if value]:
        raise ValueError(f"--{idle[0].replace('_', '-')} has no effect with {chosen}.")


def _keyphrases(documents: list[LabelledDocument], stream: Any, lang: str) -> Figures:
    if len({document.stemmed for document in documents}) > 1:
        raise ValueError("Some documents have stemmed keyphrases and some do not. Score each set by itself.")
    with Progress("Extracting") as progress:
        found = stream(progress.track(document.text for document in documents))
        predicted = [[phrase.text for phrase in phrases] for phrases in found]
    gold = [document.keyphrases for document in documents]
    scores = score_keyphrases(predicted, gold, lang, stemmed=documents[0].stemmed)
    return [{"at": at, "precision": p, "recall": r, "f1": f1} for at, (p, r, f1) in scores.items()]


def _stop_list(nlp: Language, corpus: Corpus, reference: str, settings: dict[str, Any], processes: int) -> Figures:
    expected = nlp.Defaults.stop_words if reference == "language" else word_lists.read_words(reference)
    if not expected:
        raise ValueError(
            f"spaCy has no stop list for {nlp.lang!r}." if reference == "language" else f"{reference} is empty."
        )
    stops = component(nlp, "learned_stopwords", settings)
    if not stops.is_fitted:
        stops.fit_counts(count_words(stops, corpus.contents(), processes))
    return [{"size": len(stops.stop_words), **stops.compare(expected)}]


def _keywords(nlp: Language, corpus: Corpus, glossary: Path, settings: dict[str, Any]) -> Figures:
    texts = list(islice(corpus.contents(), 2))
    if len(texts) != 1:
        raise ValueError("A glossary belongs to one text. Give exactly one document.")
    scores = component(nlp, "fractal_keywords", settings).evaluate(texts[0], word_lists.read_phrases(glossary))
    # The two methods differ in their first figure, which says where the ranking is cut.
    return [
        {"cut": cut, "at": at, **dict(figures)}
        for rows in scores.values()
        for (cut, at), *figures in map(dict.items, rows)
    ]
