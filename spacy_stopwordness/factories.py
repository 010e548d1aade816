"""spaCy's entry points. Everyone who makes a pipeline imports this module, so the work is imported late.

Each component's settings are one table, from the name to the type and the default.
"""

from collections.abc import Callable
from dataclasses import fields
from inspect import Parameter, Signature
from typing import Any

from spacy.language import Language
from spacy.util import registry

from .algorithms import measures, registries  # noqa: F401 (measures registers its functions)
from .algorithms.phrases.settings import Settings
from .algorithms.stopwords import cutoffs

# Lets a config say {"@stopword_measures": ...}.
for _registry in (registries.measures, registries.cutoffs, registries.rankers):
    setattr(registry, _registry.namespace[-1], _registry)

Table = dict[str, tuple[Any, Any]]

STOPWORD_SETTINGS: Table = {
    "measure": (Any, "tdf"),
    "cutoff": (Any, None),
    "slope": (float, cutoffs.DEFAULT_SLOPE),
    "base": (str | None, None),
    "keep": (list[str], []),
    "add": (list[str], []),
    "set_is_stop": (bool, False),
}
KEYPHRASE_SETTINGS: Table = {
    "preset": (str, "general"),
    "top": (int | None, 10),
    "ranker": (Any, None),
    "language_file": (str | None, None),
    "synonyms": (list[list[str]], []),
    "exclude": (list[str], []),
    "vocabulary": (list[str] | None, None),
    "exclude_entities": (list[str], []),
    "tagger": (str | None, "auto"),
    "spans_key": (str, "keyphrases"),
    # Null takes the preset's value.
    **{setting.name: (setting.type | None, None) for setting in fields(Settings)},  # type: ignore[operator]
    "scorer": (Callable[..., Any] | None, {"@scorers": "spacy_stopwordness.keyphrase_scorer.v1"}),
}
KEYWORD_SETTINGS: Table = {
    "measure": (str, "combined"),
    "top": (int | None, 10),
    "threshold": (float | None, None),
    "min_count": (int, 1),
    "parts": (int, 15),
    "min_length": (int, 20_000),
}


def _declare(function: Any, types: dict[str, Any]) -> Any:
    """spaCy validates a config against the signature of the function that takes it."""
    parameters = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=kind) for name, kind in types.items()]
    function.__signature__, function.__annotations__ = Signature(parameters), types
    return function


def _factory(kind: str, settings: Table, **meta: Any) -> Callable[[Any], Any]:
    """Registers a component's factory, and a function by which spaCy validates and resolves its settings alone."""
    types = {name: annotation for name, (annotation, _) in settings.items()}
    defaults = {name: default for name, (_, default) in settings.items()}
    registry.misc.register(registries.versioned(f"{kind}_settings"), func=_declare(lambda **given: given, types))
    register = Language.factory(kind, default_config=defaults, **meta)
    return lambda make: register(_declare(make, {"nlp": Language, "name": str, **types}))


@_factory("learned_stopwords", STOPWORD_SETTINGS, assigns=["token._.is_learned_stop", "token._.stopwordness"])
def make_learned_stopwords(nlp: Language, name: str, **settings: Any) -> Any:
    from .components.stopwords import LearnedStopwords

    return LearnedStopwords(nlp, name, **settings)


# Training does not change keyphrases, so they have no part in its score.
@_factory(
    "keyphrases",
    KEYPHRASE_SETTINGS,
    assigns=["doc._.keyphrases", "doc.spans"],
    default_score_weights=dict.fromkeys(["keyphrases_f@5", "keyphrases_f@10", "keyphrases_f@15"]),
)
def make_keyphrases(nlp: Language, name: str, **settings: Any) -> Any:
    from .components.keyphrases import Keyphrases

    return Keyphrases(nlp, name, **settings)


@_factory("fractal_keywords", KEYWORD_SETTINGS, assigns=["doc._.keywords"])
def make_fractal_keywords(nlp: Language, name: str, **settings: Any) -> Any:
    from .components.keywords import FractalKeywords

    return FractalKeywords(nlp, name, **settings)


@registry.tokenizers("spacy_stopwordness.letters.v1")
def make_letters_tokenizer() -> Callable[[Language], Any]:
    from .words.letters import LettersTokenizer

    return lambda nlp: LettersTokenizer(nlp.vocab)


@registry.scorers("spacy_stopwordness.keyphrase_scorer.v1")
def make_keyphrase_scorer() -> Callable[..., Any]:
    from .evaluation import score_examples

    return score_examples


@registries.rankers.register(registries.versioned("rules"))
def make_rules_ranker() -> Any:
    from .algorithms.phrases.rules import RulesRanker

    return RulesRanker()


@registries.rankers.register(registries.versioned("learned"))
def make_learned_ranker(weights: str = "general") -> Any:
    from .components.presets import read_ranker

    return read_ranker(weights)


@registry.readers("spacy_stopwordness.corpus.v1")
def make_corpus_reader(
    path: str | list[str] | None,
    text_field: str | list[str] | None = None,
    split: str | None = None,
    id_field: str | None = None,
    date_field: str | None = None,
    group_field: str | None = None,
    encoding: str | None = None,
) -> Any:
    reading = dict(locals())  # spaCy validates a config against this signature, so each option is named in it
    from .files.corpus import corpus_reader

    return corpus_reader(**reading)
