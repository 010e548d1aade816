"""The beginning and end rules, and the "terms" preset."""

from collections import Counter
from itertools import pairwise

import pytest
import spacy
from conftest import load_model
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

USEFUL = [
    *["after installing the operating system", "can uninstall the program", "cannot uninstall the program"],
    *["won't start the program", "early binding", "late binding", "slow CPU", "intermittent failures"],
    *["several users", "all CDROM drives", "how to install an anti-virus package", "when to look for updates"],
    *["how do I fix my computer", "Both the computers", "either freezing or crashing", "Microsoft Word version 3.0"],
    *["Windows 3.1", "Manufacturing (UK division)", "Transmission Control Protocol (TCP)", "empty disk", "one user"],
    *["computer shuts down slowly", "uninstall the program immediately"],
]
TRIMMED = {
    "and the operating system of the": "operating system",
    "of the system": "system",
    "version three": "version",
    "version 3": "version 3",
    ", the kiln .\n": "kiln",
    "Control Protocol (TCP": "Control Protocol",
    "TCP) and the header": "header",
    "(the kiln)": "kiln",
    "kiln (of [the] glaze": "kiln",
    "and of the": None,
    "after all": None,
    "3": None,
    "": None,
}
BLANK = spacy.blank("en")
TERMS = BLANK.create_pipe("keyphrases", config={"preset": "terms", "top": None})


@pytest.fixture(scope="module", params=["blank", "tagged"])
def nlp(request):
    return BLANK if request.param == "blank" else load_model("en_core_web_sm")


def trimmed(nlp, text):
    doc = nlp(text) if isinstance(text, str) else text
    span = nlp.create_pipe("keyphrases").trim(doc[:])
    return span and span.text


@pytest.mark.parametrize(("text", "expected"), [*zip(USEFUL, USEFUL, strict=True), *TRIMMED.items()])
def test_english(nlp, text, expected):
    assert trimmed(nlp, text) == expected


def test_trim_never_splits_a_hyphenated_word():
    doc = BLANK("Buy a wood-fired kiln for the well-built flue")
    assert TERMS.trim(doc[4:9]).text == "kiln"


@pytest.mark.parametrize(
    "text",
    ["dopo aver installato il sistema", "non può avviare il programma", "tutti i dischi", "come installare Word 3"],
)
def test_italian(text):
    assert trimmed(spacy.blank("it"), f"e il {text} della") == text


def test_other_languages_go_by_tags():
    nlp = spacy.blank("de")
    words, tags = ["und", "nach", "der", "Installation", "des", "drei"], ["CCONJ", "ADP", "DET", "NOUN", "DET", "NUM"]
    assert trimmed(nlp, Doc(nlp.vocab, words, pos=tags)) == "nach der Installation"


@given(st.lists(st.sampled_from(["kiln", "the", "after", "3", "slowly", "(", ")", ","]), max_size=10))
def test_trimming_is_final_and_leaves_brackets_balanced(words):
    if span := TERMS.trim(Doc(BLANK.vocab, words)[:]):
        assert TERMS.trim(span) == span
        depth = 0
        for token in span:
            depth += {"(": 1, ")": -1}.get(token.text, 0)
            assert depth >= 0
        assert depth == 0


def test_terms_are_repeats_of_any_shape(nlp):
    text = "I cannot uninstall the program today. If you cannot uninstall the program, call. "
    text += "Use the Transmission Control Protocol (TCP) here, or a Transmission Control Protocol (TCP) there."
    found = {phrase.text: phrase.count for phrase in TERMS.extract([nlp(text)])[0]}
    assert found == {"cannot uninstall the program": 2, "Transmission Control Protocol (TCP)": 2}


def tseng(words):
    """The paper's list of overlapping n-grams, merged until it is empty. None marks a gap."""
    final, grams = set(), [(word,) for word in words]
    while any(grams):
        counts = Counter(grams)
        frequent = [gram if gram and counts[gram] > 1 else None for gram in grams]
        merged = [left + right[-1:] if left and right else None for left, right in pairwise(frequent)]
        merged = [gram if merged.count(gram) > 1 else None for gram in merged]
        used = [None, *merged, None]
        final |= {gram for place, gram in enumerate(frequent) if gram and not used[place] and not used[place + 1]}
        grams = merged
    return {" ".join(gram) for gram in final}


@given(st.lists(st.sampled_from(["kiln", "clay", "ash"]), max_size=11))
def test_terms_are_tsengs(words):
    assert {phrase.text for phrase in TERMS.extract([" ".join(words)])[0]} == tseng(words)
