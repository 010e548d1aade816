"""`keyphrases` with default settings, on the cases that users of other tools stumble over."""

import os
import re
import subprocess
import sys
from itertools import chain

import pytest
import spacy
from conftest import LETTERS, load_model
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

PRESETS = ("general", "scientific", "news", "historical", "feedback")


def pipeline(lang="en", **config):
    nlp = spacy.blank(lang)
    return nlp, nlp.add_pipe("keyphrases", config=config)


@pytest.fixture(scope="module", params=["blank learned", "blank rules", "tagged learned", "tagged rules"])
def nlp(request):
    kind, ranker = request.param.split()
    nlp = spacy.blank("en") if kind == "blank" else load_model("en_core_web_sm")
    nlp.add_pipe("keyphrases", config={"top": None, "ranker": ranker})
    return nlp


def counts(doc):
    return {phrase.text: phrase.count for phrase in doc._.keyphrases}


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        ("COVID-19 closed the studio. H5N1 and COVID-19 worry vets.", {"COVID-19": 2, "H5N1": 1}, ["19", "COVID-"]),
        ("A wood-fired kiln needs a well-built flue.", {"wood-fired kiln": 1}, ["fired kiln", "wood", "built flue"]),
        ("The glaze test failed. Each glaze test costs money. Our glaze test ended.", {"glaze test": 3}, []),
        ("Kiln safety\r\n\r\nGas burners need a flame\r\nsensor.", {"flame sensor": 1}, ["safety Gas"]),
        ("wet clay -- dry clay ... *** cold kiln", {"wet clay": 1, "dry clay": 1, "cold kiln": 1}, ["clay dry"]),
        ("One tea bowl cracked. Two tea bowls survived.", {"tea bowl": 2}, ["tea bowls", "Two tea bowls"]),
        ("The WHO report names those who test UNESCO sites.", {"WHO report": 1, "UNESCO sites": 1}, ["who"]),
        ("Kilns are sold in the U.S. Prices are high.", {"Prices": 1}, ["U.S. Prices"]),
        (
            "A colour model is a map. The color models are in the data set, or dataset.",
            {"colour model": 2},
            ["dataset"],
        ),
        ("We like Windows 3.1 and/or the kiln.", {"Windows 3.1": 1}, ["3.1", "and/or"]),
        ("We bought clay. Prices rose.", {"clay": 1, "Prices": 1}, ["clay. Prices", "clay Prices"]),
    ],
)
def test_where_phrases_start_and_end(nlp, text, wanted, unwanted):
    found = counts(nlp(text))
    assert wanted.items() <= found.items()
    assert not set(unwanted) & set(found)


@pytest.mark.parametrize("address", ["https://example.org/kiln/cone-six", "[it](https://example.org/kiln/cone-six)"])
def test_addresses_are_no_keyphrases(nlp, address):
    letters = spacy.blank("en", config=LETTERS)
    letters.add_pipe("keyphrases")
    for one in (nlp, letters):
        found = counts(one(f"Firing charts are at {address} or from desk@example.org."))
        assert set(found) in ({"Firing charts"}, {"charts"})


def test_offsets_and_spans_slice_the_text(nlp):
    doc = nlp("🔥 Ash glaze runs; thick ash glaze runs more.")
    phrase = next(phrase for phrase in doc._.keyphrases if phrase.text == "ash glaze" or phrase.text == "Ash glaze")
    assert [doc.text[start:end] for start, end in phrase.offsets] == ["Ash glaze", "ash glaze"]
    assert [(span.start, span.end) for span in phrase.spans_in(doc)] == [(1, 3), (6, 8)]
    places = [(span.start_char, span.end_char) for span in doc.spans["keyphrases"]]
    assert places == sorted(chain.from_iterable(phrase.offsets for phrase in doc._.keyphrases))


@pytest.mark.parametrize("preset", [*PRESETS, "terms"])
@pytest.mark.parametrize("lang", ["en", "xx"])
def test_nothing_in_gives_nothing_out(preset, lang):
    nlp, phrases = pipeline(lang, preset=preset)
    texts = ["", " ", "?!", "1 2 3", *(["and of the", "of the of the"] if lang == "en" else [])]
    assert [nlp(text)._.keyphrases for text in texts] == phrases.extract(texts) == [[]] * len(texts)
    assert [len(doc._.keyphrases) for doc in nlp.pipe([*texts, "kiln. kiln"])] == [0] * len(texts) + [1]
    assert phrases.collection(texts) == phrases.extract([]) == phrases.explain("") == []


def test_an_acronym_joins_its_long_form(nlp):
    text = "We use the Transmission Control Protocol (TCP) for quality of service (QoS). TCP is old, and so is QoS."
    found = counts(nlp(text))
    assert found["Transmission Control Protocol"] == found["quality of service"] == 3
    assert not {"TCP", "QoS"} & set(found)
    assert "UK" in counts(nlp("We visited the kiln factory (UK) today."))


def test_tagged_chinese_and_russian():
    nlp, _ = pipeline("zh")
    words, tags = (
        ["茶", "的", "产地", "和", "茶", "的", "价格"],
        ["NOUN", "PART", "NOUN", "CCONJ", "NOUN", "PART", "NOUN"],
    )
    assert counts(nlp(Doc(nlp.vocab, words, [False] * 7, pos=tags))) == {"茶": 2, "产地": 1, "价格": 1}
    nlp, _ = pipeline("ru")
    doc = Doc(nlp.vocab, ["Старая", "печь", "быстро", "остыла", "."], pos=["ADJ", "NOUN", "ADV", "VERB", "PUNCT"])
    assert set(counts(nlp(doc))) == {"Старая печь"}
    assert "Старая печь" in counts(nlp("Старая печь быстро остыла."))


def test_a_language_without_a_list_uses_function_words(texts):
    nlp = spacy.blank("xx")
    stops, phrases = nlp.add_pipe("learned_stopwords"), nlp.add_pipe("keyphrases")
    for corpus in ([max(texts, key=len)], texts):
        edges = {word for phrase in chain(*phrases.extract(corpus)) for word in phrase.text.lower().split()[::-1][:1]}
        assert len(edges) > 3 and not edges & {"the", "of", "a", "is", "and", "to", "in"}
        stops.fit(texts)


def test_a_learned_word_ranks_last_alone_but_stays_in_phrases():
    nlp = spacy.blank("en")
    stops, _ = nlp.add_pipe("learned_stopwords"), nlp.add_pipe("keyphrases", config={"top": None})
    text = "The operating system is a system for the kiln, or for systems."
    before = {phrase.text: phrase.score for phrase in nlp.get_pipe("keyphrases").extract(text)[0]}
    stops.fit([f"The system and the system of w{n} w{n // 2} w{n // 3} w{n // 5} w{n // 8}" for n in range(60)])
    assert "system" in stops.stop_words and list(counts(nlp(text)))[-1] == "system"
    assert nlp(text)._.keyphrases[-1].score < before["system"] / 10
    assert {"operating system", "kiln"} < set(counts(nlp(text)))
    assert list(counts(nlp("It is the system."))) == ["system"]
    assert next(iter(counts(nlp("the system, " * 400 + text)))) == "system"  # here it is the subject
    stops.keep_words(["system"])
    stops.add_words(["kiln"])
    assert set(counts(nlp(text))) == {"operating system", "system"}


@pytest.mark.parametrize("fit", [False, True])
def test_the_whale_outlives_its_own_stop_list(data, fit):
    nlp = spacy.blank("en")
    stops, phrases = nlp.add_pipe("learned_stopwords"), nlp.add_pipe("keyphrases")
    book = (data / "books/en/M-D.txt").read_text(encoding="utf-8")
    if fit:
        assert "whale" in stops.fit(book).stop_words
    assert "whale" in [phrase.text for phrase in phrases.extract(book)[0]]


WORDS = "kiln Kilns glaze test of the and WHO wood-fired (GT) Glaze 3.1 U.S. é new result we rational"
PARTS = [*WORDS.split(), *" " * 12, *".,()-\n\n"]
PIPELINES = [pipeline(top=None), pipeline(preset="terms"), pipeline(preset="historical"), pipeline("xx")]


@pytest.mark.parametrize(("nlp", "phrases"), PIPELINES)
@settings(max_examples=150)
@given(st.lists(st.lists(st.sampled_from(PARTS), max_size=30).map("".join), max_size=4))
def test_a_result_depends_on_neither_batch_nor_road(nlp, phrases, texts):
    alone = [nlp(text)._.keyphrases for text in texts]
    assert alone == phrases.extract(texts) == [doc._.keyphrases for doc in nlp.pipe(texts)]
    for text, found in zip(texts, alone, strict=True):
        assert [phrase.score for phrase in found] == sorted((phrase.score for phrase in found), reverse=True)
        for phrase in found:
            occurrences = [text[start:end] for start, end in phrase.offsets]
            assert phrase.text in [" ".join(o.split()) for o in occurrences] or re.search(r"-\s", "".join(occurrences))
            assert not any("\n\n" in occurrence.replace(" ", "") for occurrence in occurrences)


def test_real_texts_give_the_same_by_every_road(nlp, texts):
    phrases, some = nlp.get_pipe("keyphrases"), texts[:16]
    alone = [nlp(text)._.keyphrases for text in some]
    assert phrases.extract(some) == phrases.extract(some, processes=2) == alone


def test_tagged_and_untagged_docs_share_a_batch():
    nlp, phrases = pipeline()
    tags = ["DET", "NOUN", "VERB"], None, ["DET", "PRON", "NOUN"]
    docs = [Doc(nlp.vocab, ["The", "clay", "cracked"], pos=own) for own in tags]
    assert [found[0].text for found in phrases.extract(docs)] == ["clay", "clay", "cracked"]
    assert not docs[1].has_annotation("POS")


def test_one_long_text_in_several_processes(english_tagger, texts):
    phrases, text = english_tagger.add_pipe("keyphrases"), "\n\n".join(texts)[:20_000]
    english_tagger.max_length = 5_000
    assert phrases.extract([text], processes=2) == phrases.extract([text]) != [[]]


def test_collection():
    _, phrases = pipeline(min_count=2)
    texts = ["Ash glaze. Ash glaze.", "Red clay. Red clay. The ash glazes.", "", "An ash glaze, an ash glaze."]
    found = phrases.collection(iter(texts), top=2)
    assert [(phrase.text.lower(), phrase.count, phrase.documents) for phrase in found] == [
        ("ash glaze", 5, (0, 1, 3)),
        ("red clay", 2, (1,)),
    ]
    many = texts * 3000
    assert phrases.collection(many, processes=2) == phrases.collection(many)


def test_hash_seed_changes_nothing():
    script = "import spacy; n = spacy.blank('en'); n.add_pipe('keyphrases', config={'top': 2});"
    script += "print(n('Red clay. Blue slip. White sand.')._.keyphrases)"
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1 and outputs.pop().count(b"Keyphrase(") == 2


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"preset": "legal"}, "Unknown preset 'legal'.*scientific"),
        ({"ranker": "best"}, "Unknown ranker 'best'.*learned, rules"),
        ({"top": 0}, "top must be"),
        ({"tagger": "best"}, "Unknown tagger 'best'"),
        ({"min_length": 9}, "min_length is 9"),
        ({"vocabulary": []}, "vocabulary is empty"),
        ({"exclude": ["..."]}, "'...' in exclude can never match"),
        ({"max_length": 0}, "max_length must be"),
        ({"group_by": "root"}, "Unknown group_by"),
        ({"patterns": ["NN+"]}, "Unknown tag 'NN'"),
        ({"pattern_boosts": ["NOUN"]}, "A boost is"),
        ({"ranker": "no/such.msgpack"}, "such.msgpack"),
    ],
)
def test_bad_settings(config, message):
    with pytest.raises((ValueError, FileNotFoundError), match=message):
        pipeline(**config)
