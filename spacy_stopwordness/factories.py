"""spaCy's entry points. Everyone who makes a pipeline imports this module, so the work is imported late."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry

from .algorithms import measures, registries  # noqa: F401 (measures registers its functions)
from .algorithms.stopwords import cutoffs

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


_PRESET_SETTINGS = (
    *(
        "candidates",
        "patterns",
        "extra_patterns",
        "group_by",
        "min_count",
        "min_count_long",
        "max_length",
        "join_acronyms",
        "fragment_boost",
    ),
    *("nested_deduction", "idf", "length_preference", "position_boost", "pattern_boosts", "unmatched_boost"),
    *("suffix_boosts", "acronym_boost", "specificity"),
)
KEYPHRASE_DEFAULTS: dict[str, Any] = {
    "preset": "general",
    "top": 10,
    "ranker": None,
    "language_file": None,
    "synonyms": [],
    "exclude": [],
    **dict.fromkeys(_PRESET_SETTINGS),  # null takes the preset's value
}


@Language.factory(
    "keyphrases",
    assigns=["doc._.keyphrases", "doc.spans"],
    default_config={**KEYPHRASE_DEFAULTS, "scorer": {"@scorers": "spacy_stopwordness.keyphrase_scorer.v1"}},
    default_score_weights={"keyphrases_f@10": 1.0, "keyphrases_f@5": 0.0, "keyphrases_f@15": 0.0},
)
def make_keyphrases(
    nlp: Language,
    name: str,
    preset: str,
    top: int | None,
    ranker: Any,
    language_file: str | None,
    synonyms: list[list[str]],
    exclude: list[str],
    candidates: str | None,
    patterns: list[str] | None,
    extra_patterns: list[str] | None,
    group_by: str | None,
    min_count: int | None,
    min_count_long: int | None,
    max_length: int | None,
    join_acronyms: bool | None,
    fragment_boost: float | None,
    nested_deduction: float | None,
    idf: str | None,
    length_preference: float | None,
    position_boost: float | None,
    pattern_boosts: list[Any] | None,
    unmatched_boost: float | None,
    suffix_boosts: dict[str, float] | None,
    acronym_boost: float | None,
    specificity: float | None,
    scorer: Callable[..., Any] | None,
) -> Any:
    config = dict(locals())  # spaCy validates a config against this signature, so each setting is named in it
    from .components.keyphrases import Keyphrases

    return Keyphrases(**config)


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


KEYWORD_DEFAULTS: dict[str, Any] = {
    "measure": "combined",
    "top": 10,
    "threshold": None,
    "min_count": 1,
    "parts": 15,
    "min_length": 20_000,
}


@Language.factory("fractal_keywords", assigns=["doc._.keywords"], default_config=KEYWORD_DEFAULTS)
def make_fractal_keywords(
    nlp: Language,
    name: str,
    measure: str,
    top: int | None,
    threshold: float | None,
    min_count: int,
    parts: int,
    min_length: int,
) -> Any:
    from .components.keywords import FractalKeywords

    return FractalKeywords(
        nlp,
        name,
        measure=measure,
        top=top,
        threshold=threshold,
        min_count=min_count,
        parts=parts,
        min_length=min_length,
    )


@registry.readers("spacy_stopwordness.corpus.v1")
def make_corpus_reader(path: str | None, text_field: str | None = None, split: str | None = None) -> Any:
    from .files.corpus import corpus_reader

    return corpus_reader(path, text_field=text_field, split=split)
