import pytest
from conftest import read_jsonl
from hypothesis import given
from hypothesis import strategies as st
from srsly import cloudpickle

from spacy_stopwordness import extras
from spacy_stopwordness.files.corpus import Corpus
from spacy_stopwordness.languages import detection
from spacy_stopwordness.languages.detection import blank_pipeline, detect_language

SENTENCES = {
    "en": "The kiln in the workshop is still too hot to open this morning.",
    "de": "Der Ofen in der Werkstatt ist heute Morgen noch zu heiß, um ihn zu öffnen.",
    "nb": "Ovnen på verkstedet er fortsatt for varm til å åpnes, og vi vet ikke hva vi skal gjøre etterpå.",
    "he": "התנור בסדנה עדיין חם מדי, ולכן אי אפשר לפתוח אותו הבוקר.",
    "zh": "這個工作室裡的窯爐今天早上還是太熱了，我們不能把它打開。",
    "ja": "工房の窯は今朝もまだ熱くて開けられません。",
    "ko": "작업실의 가마는 오늘 아침에도 너무 뜨거워서 열 수 없습니다.",
    "th": "เตาเผาในโรงงานยังร้อนเกินไปที่จะเปิดในเช้านี้",
    "vi": "Lò nung trong xưởng sáng nay vẫn còn quá nóng nên không thể mở được.",
    "xx": "Mae'r odyn yn y gweithdy yn dal yn rhy boeth i'w hagor y bore yma.",
}


@pytest.fixture(params=["pycld2", "py3langid"])
def detector(request, monkeypatch):
    pytest.importorskip(request.param)
    if request.param == "py3langid":
        find_spec = detection.find_spec
        monkeypatch.setattr(detection, "find_spec", lambda name: None if name == "pycld2" else find_spec(name))


def test_codes_are_spacys(detector):
    assert {lang: detect_language([f"{text}\x00\ud83d"]) for lang, text in SENTENCES.items()} == {
        lang: lang for lang in SENTENCES
    }


@pytest.mark.parametrize("texts", [[], [""], ["12 345"], ["kiln"], ["Red clay"]])
def test_too_little_text_gives_none(texts, detector):
    assert detect_language(texts) is None


def test_the_sample_is_spread(tmp_path, texts):
    german = " ".join([SENTENCES["de"]] * 100)
    assert detect_language([texts[0][:7000], *[german] * 50]) == "de"
    for number in range(200):
        (tmp_path / f"{number:03}.txt").write_text(SENTENCES["en" if number < 60 else "de"], encoding="utf-8")
    assert detect_language(Corpus(tmp_path).sample()) == "de"


def test_reviews_in_every_language(data):
    for path in (data / "reviews").glob("*.jsonl"):
        assert detect_language(row["text"] for row in read_jsonl(path)) == path.stem


@pytest.mark.parametrize(
    ("lang", "module"), [("ja", "sudachipy"), ("th", "pythainlp"), ("vi", "pyvi"), ("ko", "mecab_ko")]
)
def test_languages_with_tokenizers_of_their_own(lang, module):
    pytest.importorskip(module)
    doc = blank_pipeline(lang)(SENTENCES[lang])
    assert doc.text == SENTENCES[lang]
    assert 5 < len(doc) < len(doc.text)


@pytest.mark.parametrize("lang", ["ja", "ko", "th", "vi"])
def test_a_missing_tokenizer_gives_the_install_line(lang, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    with pytest.raises(ModuleNotFoundError, match=rf'pip install ".\[{lang}\]"'):
        blank_pipeline(lang)


@given(st.text(st.sampled_from("가마는 열었다.aB1\0\t\n\r\xa0\u3000🔥,")))
def test_korean_tokens_keep_every_character(korean, text):
    assert korean(text).text == text


def test_korean_nouns_lose_their_particles(korean):
    copy = cloudpickle.loads(cloudpickle.dumps(korean))
    assert [(token.text, token.pos_) for token in copy("학교에서")] == [("학교", "NOUN"), ("에서", "ADP")]


@pytest.fixture(scope="module")
def korean():
    pytest.importorskip("mecab_ko")
    return blank_pipeline("ko")


def test_a_code_may_have_capitals_and_a_region():
    assert [blank_pipeline(code).lang for code in ("EN", "pt-BR", "no")] == ["en", "pt", "nb"]
