"""spaCy's entry points. Everyone who makes a pipeline imports this module, so the work is imported late."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry

from .algorithms import cutoffs, measures, registries  # noqa: F401 (measures registers its functions)

# Lets a config say {"@stopword_measures": ...}.
for _registry in (registries.measures, registries.cutoffs, registries.rankers):
    setattr(registry, _registry.namespace[-1], _registry)

STOPWORD_DEFAULTS: dict[str, Any] = {
    "measure": "tdf",
    "cutoff": None,
    "slope": cutoffs.DEFAULT_SLOPE,
    "base": None,
    "keep": [],
    "add": [],
    "set_is_stop": False,
}


@Language.factory(
    "learned_stopwords",
    assigns=["token._.is_learned_stop", "token._.stopwordness"],
    default_config=STOPWORD_DEFAULTS,
)
def make_learned_stopwords(
    nlp: Language,
    name: str,
    measure: Any,
    cutoff: Any,
    slope: float,
    base: str | None,
    keep: list[str],
    add: list[str],
    set_is_stop: bool,
) -> Any:
    from .components.stopwords import LearnedStopwords

    return LearnedStopwords(
        nlp, name, measure=measure, cutoff=cutoff, slope=slope, base=base, keep=keep, add=add, set_is_stop=set_is_stop
    )


@registry.tokenizers("spacy_stopwordness.letters.v1")
def make_letters_tokenizer() -> Callable[[Language], Any]:
    from .words.letters import LettersTokenizer

    return lambda nlp: LettersTokenizer(nlp.vocab)


KEYWORD_DEFAULTS: dict[str, Any] = {"measure": "combined", "top": 10, "threshold": None, "min_count": 1, "parts": 15}


@Language.factory("fractal_keywords", assigns=["doc._.keywords"], default_config=KEYWORD_DEFAULTS)
def make_fractal_keywords(
    nlp: Language, name: str, measure: str, top: int | None, threshold: float | None, min_count: int, parts: int
) -> Any:
    from .components.keywords import FractalKeywords

    return FractalKeywords(nlp, name, measure=measure, top=top, threshold=threshold, min_count=min_count, parts=parts)


@registry.readers("spacy_stopwordness.corpus.v1")
def make_corpus_reader(path: str | None, text_field: str | None = None, split: str | None = None) -> Any:
    from .files.corpus import corpus_reader

    return corpus_reader(path, text_field=text_field, split=split)
