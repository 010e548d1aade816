"""Text as people really write it: names, markup, PDFs, lists and negation, with default settings and no model."""

import csv
from functools import cache

import pytest
import spacy
from conftest import read_jsonl
from hypothesis import given
from hypothesis import strategies as st

from spacy_stopwordness.components.presets import PRESETS
from spacy_stopwordness.words import markup, segmentation


@cache
def component(lang="en", **config):
    return spacy.blank(lang).add_pipe("keyphrases", config=config)


def found(text, lang="en", **config):
    phrases = component(lang, **config)
    (records,) = phrases.extract([text])
    assert records == phrases.nlp(text)._.keyphrases
    return {record.text: record for record in records}


def words_in(phrases):
    return {word for phrase in phrases for word in phrase.lower().split()}


@pytest.mark.parametrize(
    ("lang", "text", "wanted", "unwanted"),
    [
        (
            "en",
            "The U.S. Navy has new ships. Sailors in the U.S. Navy learn Node.js.",
            "U.S. Navy|Node.js",
            "Navy|U.S.",
        ),
        ("en", "We build it with ASP.NET, Socket.io, C++ and C#.", "ASP.NET|Socket.io|C++|C#", "C|NET"),
        (
            "en",
            "Bank of America raised its mortgage rates. Other lenders may follow Bank of America.",
            "Bank of America|mortgage rates",
            "Bank|America",
        ),
        ("en", "We saw the Statue of Liberty.", "Statue of Liberty", "Statue|Liberty"),
        ("en", "The Bank of England held interest rates on Thursday.", "Bank of England", "Thursday|England|Bank"),
        ("en", "Procter & Gamble sells baby powder.", "Procter & Gamble", "Gamble"),
        ("en", "An ash glaze melts at a low temperature.", "ash glaze", "ash glaze melts"),
        ("de", "Die Zentralbank hat den Leitzins erhöht.", "Leitzins", "Leitzins erhöht"),
        ("ar", "ذَهَبَ الطالب إِلَى الجامعة والمكتبة الوطنية.", "المكتبة الوطنية", "إِلَى"),
        ("en", "They met John F. Kennedy in Dallas.", "John F. Kennedy", "John F|Kennedy"),
        (
            "en",
            "Back pain is common in the call center. The call center offers help with back pain.",
            "back pain|call center",
            "pain|center",
        ),
        ("en", "The drug has side effects. Ask at the front desk.", "side effects|front desk", "effects|desk"),
        ("en", "I never install third party apps.", "", "party"),
        ("en", "It blocks third party apps.", "third party apps", "party apps"),
        ("en", "Why did my top up fail?", "top up", "top"),
        ("en", "A superb owl watched the Super Bowl.", "superb owl|Super Bowl", ""),
        ("en", "Take vitamin A. Bake at 200C. Serve.", "vitamin A", "vitamin A.|200C."),
        ("en", "red clay\nblue slip\nwhite sand", "red clay|blue slip|white sand", "clay blue"),
        ("en", "John Smith\nMain Street\nSpringfield", "John Smith|Main Street|Springfield", ""),
        ("en", "Kiln Safety\nGas burners need a flame\nsensor.", "Kiln Safety|flame sensor", "Safety Gas"),
        (
            "en",
            "The tanker ran aground and spilled its oil in Prince William\n"
            "Sound, where it spread over the fishing grounds\nof the village.",
            "Prince William Sound",
            "",
        ),
        (
            "de",
            "Die Metropolregion Los Angeles ist groß. Südkalifornien besteht aus acht Regionen.",
            "Südkalifornien",
            "Angeles",
        ),
        (
            "fr",
            "Le gouvernement a présenté mercredi un projet de loi sur la réforme des retraites.",
            "projet de loi|réforme des retraites",
            "présenté mercredi|mercredi",
        ),
        ("fr", "L'entreprise n'a pas d'argent.", "entreprise|argent", "L'entreprise|d'argent"),
        ("es", "El Gobierno aprobó el martes la ley de vivienda.", "ley de vivienda", "Gobierno aprobó|martes"),
        ("ru", "Спрос на жильё заметно снизится.", "", "жильё заметно снизится|снизится"),
        ("zh", "亚马逊雨林是世界上最大的雨林。亚马逊雨林位于南美洲。", "亚马逊雨林", "亚马|逊雨林|亚马逊雨"),
    ],
)
def test_whole_phrases(lang, text, wanted, unwanted):
    phrases = found(text, lang)
    assert set(filter(None, wanted.split("|"))) <= set(phrases)
    assert not set(unwanted.split("|")) & set(phrases)


def test_a_piece_is_left_out():
    assert list(found("What is the identity verification process?")) == ["identity verification process"]
    assert len(found("What is the identity verification process?", fragment_boost=0.3)) == 6


def test_dates_and_empty_words_do_not_lead():
    assert (
        next(iter(found("Last week a good thing came on Monday. Last week, on Monday, the thing was a kiln.")))
        == "kiln"
    )


def test_a_name_outlives_an_added_stop_word():
    nlp = spacy.blank("en")
    nlp.add_pipe("learned_stopwords", config={"add": ["who"]})
    phrases = nlp.add_pipe("keyphrases").extract("The WHO report names those who test UNESCO sites.")[0]
    assert any(phrase.text.startswith("WHO report") for phrase in phrases)


def test_forms_are_inflections_and_spellings():
    text = "Information is informal. The researchers did the research, in-form or not. A researcher wants information."
    counts = {phrase.lower(): record.count for phrase, record in found(text, top=None).items()}
    assert (counts["information"], counts["researchers"], counts["research"]) == (2, 2, 1)
    keys = {next(iter(found(f"It is the {form}.").values())).key for form in ["top-up", "top up", "Top-ups", "topup"]}
    assert keys == {"top up"}


def test_a_phrase_has_every_place_where_it_stands():
    text = "Ash glaze runs; thick ash glaze runs more. They report it in the report."
    for phrase, record in found(text, top=None, fragment_boost=1).items():
        assert record.count == text.lower().count(phrase.lower()) or phrase == "run"


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        ("Delayed &amp; lost my bag &amp; no refund<br />Never again", "refund", "amp br"),
        (
            '<p class="note">The <b>gas</b> burner</p><script>var kiln</script><!-- draft -->',
            "gas burner",
            "note kiln draft p",
        ),
        ("Kilns\n~~~~~\n\nThe gas burner.\n\n~~~\nimport clay\n~~~\n", "gas burner", "clay"),
        ("A caf&eacute; by the kiln&nbsp;shed", "café", "eacute nbsp"),
        (
            "## Kiln care\n\n- Check the **gas burner**\n- Read the [firing chart](docs/chart.md)",
            "gas burner|firing chart",
            "docs chart.md md",
        ),
        (
            "---\ntitle: Draft notes\nlayout: post\n---\nThe *gas* burner\n\n```python\nimport clay\n```\n",
            "gas burner",
            "title draft layout clay python",
        ),
        ("Fresh mugs from the kiln #woodfired #pottery\n\nMore bowls soon 🔥 #woodfired", "#woodfired", ""),
        ("i dont like the lid and it doesnt fit, im sure the glaze is fine", "glaze", "nt m dont im doesnt"),
        ("We ordered the ceramic insu-\nlation.", "ceramic insulation", "insu lation"),
        ("A wood-fired kiln is a wood-\nfired kiln.", "wood-fired kiln", "fired woodfired"),
    ],
)
def test_markup_and_typing(text, wanted, unwanted):
    phrases = found(text)
    assert set(wanted.split("|")) <= set(phrases) and not words_in(phrases) & set(unwanted.split())


@pytest.mark.parametrize(
    "spelling",
    ["ﬁring chamber", "firing cham-\nber", "firing cham-\r\n  ber"]
    + [
        form.format(unseen)
        for unseen in "\xad\u200b\u200e\u2060\ufeff"
        for form in ("fir{}ing chamber", "firing{} chamber")
    ],
)
def test_what_pdfs_do_to_words(spelling):
    text = f"The {spelling} is hot. Sweep the firing chamber after use."
    assert [text[start:end] for start, end in found(text)["firing chamber"].offsets] == [spelling, "firing chamber"]


PIECES = [
    "<b>",
    "</b>",
    "<br>",
    "&amp;",
    "&#",
    ";",
    "```",
    "\n",
    "-",
    "*",
    "_",
    "[",
    "](",
    ")",
    "kiln",
    " ",
    "'s",
    ".",
    "@",
    "\u200b",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text())
def test_no_character_moves(text):
    assert len(markup.plain(text)) == len(text)
    assert "".join(segmentation.split_chunks(text.split(), "en")) == "".join(text.split())


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("lang", "text", "praise"),
    [
        ("en", "Not good quality. Not easy to use. It isn't a good product, never good quality.", "good easy"),
        ("de", "Keine gute Qualität. Das ist nicht gute Arbeit.", "gute"),
        ("es", "No es de buena calidad. Nunca buena calidad.", "buena"),
        ("fr", "Pas de bonne qualité. Ce n'est pas un bon produit.", "bonne bon"),
        ("it", "Non è di buona qualità. Mai buona qualità.", "buona"),
        ("nl", "Geen goede kwaliteit. Nooit goede kwaliteit.", "goede"),
        ("pt", "Não é de boa qualidade. Nunca boa qualidade.", "boa"),
        ("ru", "Не хорошее качество. Нет хорошего качества.", "хорошее хорошего"),
    ],
)
def test_no_preset_drops_a_negation(preset, lang, text, praise):
    negators = set(component(lang).extractor.language.data["words"]["negations"].split())
    phrases = found(text, lang, preset=preset, top=None)
    assert all(words_in([phrase]) & negators for phrase in phrases if words_in([phrase]) & set(praise.split()))
    assert preset != "feedback" or words_in(phrases) & set(praise.split())


@pytest.mark.parametrize(
    ("lang", "text", "said"),
    [
        ("en", "Not good quality. Not easy to use.", "Not good quality"),
        (
            "en",
            "The speaker stopped working after a week. It won't charge and I got no refund.",
            "stopped working|won't charge|no refund",
        ),
        ("en", "The battery dies within an hour.", "battery dies"),
        ("de", "Der Akku lädt nicht. Ich habe keine Rückerstattung bekommen.", "Akku lädt nicht|keine Rückerstattung"),
        ("es", "La batería no funciona. Sin reembolso.", "no funciona|Sin reembolso"),
        ("fr", "La batterie ne charge pas. Aucun remboursement.", "ne charge pas|Aucun remboursement"),
        ("it", "La batteria non funziona. Nessun rimborso.", "non funziona|Nessun rimborso"),
        ("nl", "De batterij werkt niet. Geen terugbetaling.", "werkt niet|Geen terugbetaling"),
        ("pt", "A bateria não carrega. Sem reembolso.", "não carrega|Sem reembolso"),
        ("ru", "Батарея не заряжается. Нет возврата денег.", "не заряжается|Нет возврата"),
        ("sv", "Högtalaren slutade fungera.", "slutade fungera"),
    ],
)
def test_feedback_gives_what_is_said(lang, text, said):
    phrases = found(text, lang, preset="feedback")
    assert all(any(part in phrase for phrase in phrases) for part in said.split("|"))


@pytest.mark.parametrize(
    "text",
    [
        "BACKGROUND: We fired the kiln. CONCLUSIONS: It cracked.",
        "Interviewer: Is it the kiln?\nAnna: Yes.\nInterviewer: Why?\nAnna: It is.\nInterviewer: So?\nAnna: Yes.",
    ],
)
def test_labels_do_not_outrank_subjects(text):
    assert next(iter(found(text))) == "kiln"


def test_a_footer_that_the_corpus_repeats_does_not_outrank_subjects():
    footer = "Confidential Material of Acme Holdings. All rights reserved by the legal department."
    notes = [f"We checked the {subject} again.\n\n{footer}" for subject in ["ash glaze", "gas burner", "tea bowl"] * 10]
    phrases = spacy.blank("en").add_pipe("keyphrases").fit(notes)
    assert {records[0].text for records in phrases.extract(notes)} == {"ash glaze", "gas burner", "tea bowl"}


def test_learned_function_words_of_another_language_are_at_no_edge(data):
    nlp = spacy.blank("en")
    corpus = [
        document["text"] for lang in ("en", "de") for document in read_jsonl(data / f"reviews/{lang}.jsonl")[:150]
    ]
    stops, phrases = nlp.add_pipe("learned_stopwords").fit(corpus), nlp.add_pipe("keyphrases")
    learned = {"der", "ist", "mit", "dem"} & stops.stop_words
    records = phrases.extract("Der Ofen ist mit dem Ton in der Werkstatt.")[0]
    edges = {record.text.lower().split()[edge] for record in records for edge in (0, -1)}
    assert len(learned) >= 3 and "werkstatt" in edges and not edges & learned


def test_fitting_never_takes_a_texts_last_phrase(data):
    with open(data / "tickets/banking77.csv", encoding="utf-8") as rows:
        questions = [row["text"] for row in csv.DictReader(rows)]
    nlp = spacy.blank("en")
    stops, phrases = nlp.add_pipe("learned_stopwords"), nlp.add_pipe("keyphrases")
    before = list(map(bool, phrases.extract(questions)))
    assert "card" in stops.fit(questions).stop_words
    assert list(map(bool, phrases.fit(questions).extract(questions))) == before
    assert [phrase.text for phrase in phrases.extract("I need to activate my card.")[0]] == ["card"]


def test_an_added_preposition_changes_nothing_else(tmp_path):
    (tmp_path / "fr.yml").write_text("words:\n  prepositions: envers\n")
    text = "La prise en charge des patients est lente. Nous attendons une prise en charge."
    assert "prise en charge" in found(text, "fr") == found(text, "fr", language_file=str(tmp_path / "fr.yml"))
