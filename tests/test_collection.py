"""`collection` and `compare`."""

import json
import pickle
import random
import re
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import spacy
import wordfreq

from spacy_stopwordness.languages.rarity import rarities

SUBJECTS = ["ash glaze", "gas burner", "tea bowl"]
FOOTERS = [
    "This message is confidential property of Acme Pottery Holdings.",
    "This email may hold privileged information. Notify the system administrator if you are not the intended "
    "recipient. Acme Pottery Holdings accepts no legal liability for message {}.",
]
FRAMES = ["We looked at the {} again.", "The {} is here.", "I asked about the {}.", "She has a {}.", "It is my {}."]
COMPLAINTS = {
    "theft": ["My card was stolen.", "It got stolen on the bus.", "Stolen! Please help.", "I think it is stolen."],
    "fault": ["The app is not working.", "It is not working.", "Still not working today.", "My PIN is not working."],
    "praise": ["The app is working.", "It is working well.", "My card is working.", "All working here."],
}


def component(lang="en", **config):
    return spacy.blank(lang).add_pipe("keyphrases", config=config)


@pytest.fixture(scope="module")
def phrases():
    return component()


def by_key(found):
    return {phrase.key: phrase for phrase in found}


def test_counts_equal_a_plain_count_of_every_inflection_and_spelling(phrases):
    pick = random.Random(0).choice
    forms = ["exchange rate", "exchange rates", "Exchange Rate", "exchange-rate", "exchange\nrate", "rate", "top-up"]
    frames = [*FRAMES, "Their foreign {} policy failed.", "They {} it.", "A top up, an exchange. Rate the {}."]
    texts = [" ".join(pick(frames).format(pick(forms)) for _ in range(pick([0, 1, 3, 300]))) for _ in range(150)]
    found = by_key(phrases.collection(texts, top=None))
    for key, pattern in {"exchange rate": r"exchange[\s-]rate", "rate": r"(?<!-)rate", "top up": "top[ -]up"}.items():
        counts = [len(re.findall(pattern, text, re.I)) for text in texts]
        assert (found[key].count, found[key].documents) == (sum(counts), tuple(np.nonzero(counts)[0]))


def test_what_is_another_thing_is_not_counted(phrases):
    texts = [
        "The WHO report is out. We trust the WHO.",
        "Those who came.",
        "It is renewable energy.",
        "Not renewable energy.",
    ]
    found = by_key(phrases.collection([*texts, "Ask the WHO."], top=None))
    assert found["who"].documents == (0, 4) and found["renewable energy"].documents == (2,)


def test_the_usual_spelling_and_the_key_of_the_documents(phrases):
    texts = ["Ash glazes run.", "Ash glazes melt.", "Ash glazes crack.", "It is an ash glaze.", "I like ash glaze."]
    best = phrases.collection(texts)[0]
    assert (best.text, best.count, best.key) == ("ash glaze", 5, phrases.extract(texts)[-1][0].key)


@pytest.mark.parametrize("footer", FOOTERS)
@pytest.mark.parametrize("frames", [FRAMES, FRAMES[:1]])
@pytest.mark.parametrize("fit", [False, True])
def test_subjects_come_before_a_footer(footer, frames, fit):
    notes = [f"{frames[n % len(frames)].format(SUBJECTS[n % 3])}\n\n{footer.format(n)}" for n in range(30)]
    phrases = component().fit(notes) if fit else component()
    assert sorted(phrase.text for phrase in phrases.collection(notes, top=3)) == SUBJECTS


@pytest.mark.parametrize("layout", ["Interviewer: {}\nRespondent: {}", "BACKGROUND: {} CONCLUSIONS: {}"])
def test_subjects_come_before_labels(phrases, layout):
    texts = [layout.format(FRAMES[n % 5].format(SUBJECTS[n % 3]), "So it is.") for n in range(30)]
    for corpus in texts, "\n".join(texts):
        assert sorted(phrase.text for phrase in phrases.collection(corpus, top=3)) == SUBJECTS


def test_a_subject_of_every_document_stays_though_it_is_a_learned_stop_word():
    places = ["hill", "coast", "farm", "roof", "plain", "ridge", "island", "field"]
    texts = [f"{frame.format('card')} The wind turbine is on the {place}." for frame in FRAMES for place in places] * 5
    nlp = spacy.blank("en")
    stops = nlp.add_pipe("learned_stopwords", config={"cutoff": "mean"}).fit(texts)
    assert "card" in stops.stop_words
    found = nlp.add_pipe("keyphrases").fit(texts).collection(texts, top=2)
    assert {phrase.text for phrase in found} == {"card", "wind turbine"}


def test_one_long_text_gives_a_whole_glossary_in_any_number_of_processes(phrases, texts):
    found = phrases.collection("\n\n".join(texts), top=None)
    scores = [phrase.score for phrase in found]
    assert len(by_key(found)) == len(found) > 1000 and scores == sorted(scores, reverse=True)
    assert phrases.collection(iter(texts), top=None, processes=2)[:50] == phrases.collection(texts, top=50)


def test_each_gets_what_extract_gives(phrases, texts):
    seen = []
    assert phrases.collection(texts[:9], each=seen.append) == phrases.collection(texts[:9])
    assert seen == phrases.extract(texts[:9])


def test_memory_does_not_follow_the_length_of_the_text(phrases, monkeypatch):
    monkeypatch.setattr("spacy_stopwordness.algorithms.collections.transcript._IN_MEMORY", 1)
    text, peaks = "It was as it is, and so it will be for all of us. " * 2000 + "The kiln.", []
    for n_texts in 1, 9, 36:
        tracemalloc.start()
        assert phrases.collection(text for _ in range(n_texts))[0].count == n_texts
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 0.1 * 27 * len(text)


def test_lists_steer_a_collection():
    texts = ["The kiln is hot.", "The oven is cold.", "A tea bowl is in the ovens."]
    found = component(synonyms=[["kiln", "oven"]], exclude=["tea bowl"]).collection(texts)
    assert (found[0].key, found[0].documents) == ("kiln", (0, 1, 2)) and "tea bowl" not in by_key(found)
    assert [(p.text, p.count) for p in component(vocabulary=["is in"]).collection(texts)] == [("is in", 1)]
    assert [p.text for p in component(min_length=2).collection(texts)] == ["tea bowl"]


@pytest.mark.parametrize("texts", [[], [""], [None, " ", "?!", "and of the"]])
def test_no_phrases(phrases, texts):
    assert phrases.collection(texts) == []
    assert phrases.compare(["", "?", "of"] * 2, [1, 1, 1, 2, 2, 2]) == {1: [], 2: []}


def test_records_are_rows_and_select_the_rows_of_a_filtered_frame(phrases):
    frame = pd.DataFrame({"text": ["A kiln.", "An ash glaze.", None, "Ash glazes."]})[1:]
    found = phrases.collection(frame["text"])
    assert list(pd.DataFrame(found)) == ["text", "score", "count", "documents", "key"]
    assert list(frame.iloc[list(found[0].documents)].index) == [1, 3]
    assert pickle.loads(pickle.dumps(found)) == found and len({*found, *found}) == len(json.loads(json.dumps(found)))


def test_rarity_is_wordfreqs_and_a_language_may_lack_it():
    words = ["company", "Saturday", "the", "turbine"]
    assert rarities(words, "en") == pytest.approx([(8 - wordfreq.zipf_frequency(w, "en")) / 5 for w in words])
    assert component("eu").collection(["Labea beroa da.", "Labea, labea."])[0].key.startswith("labe")


def complaints():
    return [text for texts in COMPLAINTS.values() for text in texts], np.repeat(list(COMPLAINTS), 4).tolist()


@pytest.mark.parametrize("preset", ["general", "scientific", "feedback", "terms"])
def test_compare_finds_what_is_said_with_its_negation(preset):
    found = component(preset=preset).compare(*complaints())
    assert {group: [(p.text, p.count, p.documents) for p in records] for group, records in found.items()} == {
        "fault": [("not working", 4, (4, 5, 6, 7))],
        "praise": [("working", 4, (8, 9, 10, 11))],
        "theft": [("stolen", 4, (0, 1, 2, 3))],
    }


def test_compare_repeats_nothing_and_leaves_out_what_is_shared_or_rare(phrases):
    texts = ["The exchange rate is in the app. I saw a hidden fee."] * 9 + ["A zeppelin, a zeppelin."] * 2
    found = phrases.compare(texts + ["The cash machine is in the app."] * 9, [1] * 11 + [2] * 9)
    assert [p.text for p in found[2]] == ["cash machine"]
    assert (
        len(found[1]) == 2
        and "exchange rate" in by_key(found[1])
        and "hidden fee" in found[1][0].text + found[1][1].text
    )


def test_compare_in_processes_and_with_missing_groups(phrases):
    texts, groups = complaints()
    assert phrases.compare(iter(texts * 400), iter(groups * 400), processes=2) == phrases.compare(
        texts * 400, groups * 400
    )
    ratings = pd.Series([1] * 4 + [None] * 4 + [5] * 4)
    found = phrases.compare(pd.Series(texts), ratings, top=1)
    assert {group: records[0].documents for group, records in found.items()} == {1: (0, 1, 2, 3), 5: (8, 9, 10, 11)}
    with pytest.warns(UserWarning, match="1 of the 4 groups has fewer than 3"):
        assert phrases.compare([*texts, "A kiln."], [*groups, 7])[7] == []


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        (["a"] * 12, "only the group 'a'"),
        ([None] * 12, "no group"),
        (["a", "b"], "12 texts, but 2 values"),
        (range(12), "fewer than 3 texts"),
        ("rating", "a value for each text"),
    ],
)
def test_compare_names_what_is_wrong_with_the_groups(phrases, groups, message):
    for texts in complaints()[0], iter(complaints()[0]):
        with pytest.raises((ValueError, TypeError), match=message):
            phrases.compare(texts, groups)


def test_compare_gives_whole_sayings(phrases):
    said = ["It stopped working.", "I got no refund.", "The app is not working.", "Not good quality."]
    texts = [f"{first} {second}" for first in said for second in said if first != second]
    found = phrases.compare(texts + ["It is good quality."] * 12, [1] * 12 + [5] * 12)
    assert {p.text for p in found[1]} == {"stopped working", "no refund", "app is not working", "Not good quality"}
    chinese = component("zh").compare(["电池不好用。"] * 3 + ["屏幕很漂亮。"] * 3, [1, 1, 1, 5, 5, 5])
    assert [p.text for p in chinese[5]] == ["屏幕很漂亮"]
