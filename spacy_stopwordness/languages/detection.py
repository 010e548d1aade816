"""Which language some texts are in, and a blank pipeline for it."""

from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from typing import Any

import regex
import spacy
from spacy.language import Language

from .. import extras
from ..words.prose import UNSPACED_LANGUAGES
from . import korean, segmenters

SAMPLE_CHARACTERS = 5_000_000  # texts after these are not looked at
_EXCERPTS, _EXCERPT_CHARACTERS = 100, 300
_NOT_LANGUAGE = regex.compile(r"https?://\S+|\p{C}+")
_ENOUGH_LETTERS = 100
_SURE = 0.7  # the least probability that py3langid's answer needs
# spaCy's code for the same language, or for one so close that detectors mix the two up.
_SPACY_CODES = {"no": "nb", "iw": "he", "zh-Hant": "zh", "wuu": "zh", "yue": "zh", "bs": "hr", "ku": "kmr", "sco": "en"}
_OWN_TOKENIZERS = {"ko": korean.NAME, "zh": segmenters.CHINESE_TOKENIZER}
# The modules that a language's tokenizer imports. The extra that installs them is named by the language's code.
_TOKENIZER_MODULES = {"ja": ("sudachipy", "sudachidict_core"), "th": ("pythainlp",), "vi": ("pyvi",)}


def detect_language(texts: Iterable[str]) -> str | None:
    """spaCy's code for the main language of the texts, from excerpts that are spread evenly over them.

    It is "xx" for a language that spaCy lacks, and None if there is too little text to tell.

    >>> detect_language(["Der Ofen in der Werkstatt ist noch nicht kalt."])
    'de'
    """
    code = _classify(_NOT_LANGUAGE.sub(" ", _excerpts([texts] if isinstance(texts, str) else texts)))
    if code is None:
        return None
    code = _SPACY_CODES.get(code, code)
    return code if find_spec(f"spacy.lang.{code}") else "xx"


def describe_detection(code: str | None) -> str:
    """A sentence that tells the user what came of `detect_language`."""
    if code is None:
        return "The text is too short to tell its language, so it is read as English (en)."
    if code == "xx":
        return "The text is in a language that spaCy lacks, so it is read with the rules for any language (xx)."
    return f"The language was detected as {spacy.util.get_lang_class(code).__name__} ({code})."


def blank_pipeline(lang: str, *, letters: bool = False) -> Language:
    """As `spacy.blank`, but an unknown language or a missing tokenizer gets a message that says what to do.

    With `letters`, a word is a run of letters.
    """
    if regional := regex.fullmatch(r"([A-Za-z]{2})([-_][A-Za-z]{2,4})?", lang):  # as in "pt-BR"
        lang = _SPACY_CODES.get(regional[1].lower(), regional[1].lower())
    try:
        language = spacy.util.get_lang_class(lang)
    except (ImportError, AttributeError) as error:
        raise ValueError(
            f"spaCy has no language {lang!r}. Give a code such as en or fr, or xx for any other language."
        ) from error
    if tokenizer := "spacy_stopwordness.letters.v1" if letters else _OWN_TOKENIZERS.get(str(language.lang)):
        return spacy.blank(lang, config={"nlp": {"tokenizer": {"@tokenizers": tokenizer}}})
    for module in _TOKENIZER_MODULES.get(str(language.lang), ()):
        extras.require(str(language.lang), module, f"Splitting {language.__name__} into words")
    return spacy.blank(lang)


def phrase_pipeline(lang: str) -> Language:
    """A blank pipeline for keyphrases alone. Where words have spaces, they need none of spaCy's slow tokenizers."""
    nlp = blank_pipeline(lang, letters=True)
    return blank_pipeline(lang) if nlp.lang in UNSPACED_LANGUAGES else nlp


def _excerpts(texts: Iterable[str]) -> str:
    taken, size = [], 0
    for text in texts:
        taken.append(text[:SAMPLE_CHARACTERS])
        size += len(text) + 1
        if size >= SAMPLE_CHARACTERS:
            break
    joined = "\n".join(taken)
    step = len(joined) // _EXCERPTS
    if step <= _EXCERPT_CHARACTERS:
        return joined
    return "\n".join(joined[start : start + _EXCERPT_CHARACTERS] for start in range(0, len(joined), step))


def _classify(text: str) -> str | None:
    """Doubt about a long text is between close or mixed languages, and then the likeliest is better than none."""
    # CLD2 loads at once. Where it has no wheel, py3langid is installed instead, which takes half a second.
    code, is_sure = _by_cld2(text) if find_spec("pycld2") else _by_langid(text)
    is_long = sum(map(str.isalpha, text)) >= _ENOUGH_LETTERS
    return code if code not in ("un", "zxx") and (is_sure or is_long) else None


def _by_cld2(text: str) -> tuple[str, bool]:
    import pycld2

    is_sure, _, languages = pycld2.detect(text, isPlainText=True)
    return languages[0][1], is_sure


def _by_langid(text: str) -> tuple[str, bool]:
    code, probability = _langid_model().classify(text)
    return code, probability >= _SURE


@cache
def _langid_model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
