import gzip
import json
import pickle
import unicodedata
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_stopwordness.cli.commands import app
from spacy_stopwordness.languages import tagger as model
from spacy_stopwordness.languages.spelling import TRAITS, traits_of
from spacy_stopwordness.languages.tagger import Tagger, builtin_languages, builtin_tagger, read_tagger
from spacy_stopwordness.training.alignment import resegmented
from spacy_stopwordness.training.treebanks import Tagged, read_treebank
from spacy_stopwordness.training.vocabulary import OPEN_TAGS, Vocabulary
from spacy_stopwordness.words.lexicon import Lexicon

WORDS = st.sampled_from(["The", "kiln", "runs", "hot", ".", "of", "3", "", "\ud83d", "İ", "a\0b"]) | st.text(max_size=9)
PARAGRAPHS = st.lists(st.lists(WORDS, min_size=1, max_size=7), min_size=1, max_size=4)
CONLLU = """\
# text = Er geht zum Ofen.
1 Er er PRON _ _ 2 nsubj _ _
2 geht gehen VERB _ _ 0 root _ _
2.1 geht gehen VERB _ _ _ _ _ _
3-4 zum _ _ _ _ _ _ _ _
3 zu zu ADP _ _ 5 case _ _
4 dem der DET _ _ 5 det _ _
5 Ofen Ofen NOUN _ _ 2 obl _ SpaceAfter=No
6 . . PUNCT _ _ 2 punct _ _
""".replace(" ", "\t")


def probabilities(paragraphs, tagger=None, lexicon=None):
    lexicon = lexicon or Lexicon()
    forms = lexicon.form_ids.numbers([word for paragraph in paragraphs for word in paragraph])
    opens = np.array([place == 0 for paragraph in paragraphs for place in range(len(paragraph))], bool)
    return (tagger or builtin_tagger("en")).probabilities(lexicon, forms, opens)


def words_and_tags(tagged):
    return map(list, zip(*(item.split("/") for item in tagged.split()), strict=True))


@pytest.mark.parametrize(
    ("lang", "tagged"),
    [
        ("en", "They/PRON book/VERB a/DET room/NOUN and/CCONJ read/VERB the/DET book/NOUN"),
        ("en", "Preheat/VERB the/DET wood-fired/ADJ oven/NOUN"),
        ("en", "THE/DET BATTERY/NOUN IS/AUX TERRIBLE/ADJ"),
        ("en", "Government/NOUN Raises/VERB The/DET Price/NOUN Of/ADP Fuel/NOUN"),
        ("de", "der/DET kellner/NOUN brachte/VERB eine/DET kalte/ADJ suppe/NOUN"),
        ("es", "El/DET ministro/NOUN aprobó/VERB la/DET ley/NOUN de/ADP vivienda/NOUN"),
        ("fr", "L’/DET hôtel/NOUN propose/VERB une/DET chambre/NOUN confortable/ADJ"),
        ("ru", "Цена/NOUN на/ADP жильё/NOUN заметно/ADV снизится/VERB"),
        ("zh", "我们/PRON 提出/VERB 方法/NOUN"),
    ],
)
def test_plain_sentences(lang, tagged):
    words, tags = words_and_tags(tagged)
    assert builtin_tagger(lang).tag(words) == tags


def test_languages():
    credits = (model.FOLDER / "README.md").read_text(encoding="utf-8")
    assert len(builtin_languages()) == 28
    for lang in builtin_languages():
        assert builtin_tagger(lang).lang == lang
        assert builtin_tagger(lang).tag([","]) == ["PUNCT"]
        assert (model.FOLDER / f"{lang}.msgpack").stat().st_size <= 250_000
        assert f"| {lang} | UD_" in credits
    assert builtin_tagger("no") is builtin_tagger("nb")
    assert builtin_tagger("xx") is None


@given(PARAGRAPHS)
def test_agrees_with_a_plain_sum_of_weights(paragraphs):
    weights, expected = builtin_tagger("en").weights.astype(int), []

    def scores(word, place):
        return weights[model.features_of([word])[slice(*model.PLACE_OFFSETS[place : place + 2]), 0]].sum(axis=0)

    for paragraph in paragraphs:
        padded = ["", "", *paragraph, "", ""]
        for at in range(len(paragraph)):
            total = sum(scores(word, place) for place, word in enumerate(padded[at : at + 5]))
            usual = [scores(word, 2).argmax() for word in padded[at + 1 : at + 4]]
            odds = np.exp((total + weights[model.usual_features(*usual)].sum(axis=0)) / model.STEPS)
            expected.append([0, *(255 * odds / odds.sum())])
    assert np.abs(probabilities(paragraphs) - np.array(expected)).max() < 1


def test_a_result_does_not_depend_on_its_batch(texts):
    paragraphs = [words for text in texts[:12] for line in text.split("\n\n") if (words := line.split())]
    together, lexicon = probabilities(paragraphs), Lexicon()
    alone = [probabilities([paragraph], lexicon=lexicon) for paragraph in reversed(paragraphs)]
    assert len(together) > 3000
    assert np.array_equal(together, np.concatenate(alone[::-1]))


@given(st.lists(st.text("ab", max_size=8), min_size=2, max_size=6))
def test_hashes_are_equal_where_the_letters_are(words):
    traits = dict(zip(TRAITS, traits_of(words).tolist(), strict=True))
    for name, part in {"word": slice(None), "first2": slice(2), "last3": slice(-3, None)}.items():
        letters = [word[part] for word in words]
        assert list(map(traits[name].index, traits[name])) == list(map(letters.index, letters))


def test_awkward_input():
    assert probabilities([]).shape == (0, 18)
    assert abs(int(probabilities([["x" * 1_000_000]]).sum()) - 255) < 9
    typed = [["I", f"don{mark}t", unicodedata.normalize(form, "café")] for mark, form in (("'", "NFC"), ("’", "NFD"))]
    assert np.array_equal(probabilities(typed[:1]), probabilities(typed[1:]))


def test_two_taggers_can_share_a_lexicon():
    lexicon, german = Lexicon(), builtin_tagger("de")
    probabilities([["die", "Art"]], lexicon=lexicon)
    assert np.array_equal(probabilities([["die", "Art"]], german, lexicon), probabilities([["die", "Art"]], german))


def test_copies_are_whole(tmp_path):
    tagger = builtin_tagger("fi")
    tagger.to_disk(tmp_path / "fi")
    for copy in (read_tagger(tmp_path / "fi"), pickle.loads(pickle.dumps(tagger))):
        assert copy.lang == "fi"
        assert np.array_equal(copy.weights, tagger.weights)
    sparse = np.zeros_like(tagger.weights)
    sparse[[3, 70_000, -1], -1] = 5
    assert np.array_equal(Tagger.from_dict(Tagger("xx", sparse).to_dict()).weights, sparse)


def test_conllu_gives_the_words_as_written(tmp_path):
    (tmp_path / "a.conllu.gz").write_bytes(
        gzip.compress(f"{CONLLU}\n{CONLLU}".replace("\n", "\r\n").encode("utf-8-sig"))
    )
    expected = Tagged("Er geht zum Ofen. ", *words_and_tags("Er/PRON geht/VERB zum/ADP Ofen/NOUN ./PUNCT"))
    assert read_treebank(tmp_path / "a.conllu.gz") == [expected, expected]


def test_compounds_take_the_tag_of_the_whole():
    tagged = (
        "a/DET 15/NUM -/PUNCT year/NOUN plan/NOUN for/ADP a/DET check/VERB -/PUNCT up/ADP by/ADP Dr./PROPN Li/PROPN"
    )
    words, tags, _ = resegmented(Tagged("a 15-year plan for a check-up by Dr. Li", *words_and_tags(tagged)), "en")
    found = dict(zip(words, tags, strict=True))
    assert [found[word] for word in ("15-year", "check-up", "Li")] == ["ADJ", "NOUN", "PROPN"]


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Tags that no real treebank has, so that the result can only come from these weights.
    line = {"words": ["the", "kiln", "runs", "."], "upos": ["VERB", "ADV", "SYM", "PUNCT"]}
    Path("bank.jsonl").write_text(f"{json.dumps(line)}\n" * 30)
    return lambda line: CliRunner().invoke(app, ["train", "--tagger", *line.split()], catch_exceptions=False)


def test_training_is_repeatable(train):
    assert train("bank.jsonl --lang cy -o one").exit_code == train(". --lang cy -o two").exit_code == 0
    assert Path("one").read_bytes() == Path("two").read_bytes()
    assert read_tagger("one").lang == "cy"
    assert read_tagger("one").tag(["THE", "KILN", "RUNS"]) == ["VERB", "ADV", "SYM"]


def test_training_on_a_pipelines_tags(train, english_tagger):
    Path("raw.txt").write_text("She quickly bought seven apples. " * 30)
    assert train("bank.jsonl --model en_core_web_sm --untagged raw.txt -o out").exit_code == 0
    assert read_tagger("out").tag(["She", "quickly", "bought", "seven"]) == ["PRON", "ADV", "VERB", "NUM"]


def test_a_words_relatives_give_away_its_tag():
    stems = ["".join(letters) for letters in product("bdfgk", "aeiou", "lmnp")]
    verbs = set(np.random.default_rng(0).choice(stems, 50, replace=False))
    vocabulary = Vocabulary("xx", dict.fromkeys([*stems, *(verb + "ing" for verb in sorted(verbs))], 1e-4), {})
    tags = [OPEN_TAGS.index("VERB" if stem in verbs else "NOUN") for stem in stems]
    _, shares = vocabulary.guess(dict(zip(stems[:70], np.eye(len(OPEN_TAGS) + 1)[tags], strict=False)))
    assert shares[70:100].argmax(axis=1).tolist() == tags[70:]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"words", "not named as a treebank"),
        ("a.conllu", b"1 word NOUN", "Line 1 of a.conllu is not CoNLL-U"),
        ("a.conllu", b"caf\xe9", "not UTF-8"),
        ("a.jsonl.gz", b"plain", "damaged"),
        ("a.jsonl", b"{", "not JSON"),
        ("a.jsonl", b'{"words": ["a"], "upos": ["DT"]}', "such as 'DT'"),
        ("a.jsonl", b'{"words": ["a"], "upos": ["_"]}', "at least two different"),
    ],
)
def test_bad_treebanks_are_refused(train, name, content, message):
    Path(name).write_bytes(content)
    result = train(f"{name} -o out")
    assert result.exit_code and message in result.stderr
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-o out", "needs treebanks"),
        ("bank.jsonl -o bank.jsonl", "is an input"),
        ("bank.jsonl --untagged bank.jsonl -o out", "--model NAME"),
        ("bank.jsonl --function-words -o out", "Choose one"),
    ],
)
def test_bad_options_are_refused(train, line, message):
    result = train(line)
    assert result.exit_code and message in result.stderr
