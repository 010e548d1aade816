"""Inflections and spellings share a key, and derived words do not."""

import pickle
import random
import unicodedata
from functools import cache
from importlib.resources import files

import pytest
import yaml

from spacy_stopwordness.languages.inflection import Inflector

FOLDER = files("spacy_stopwordness") / "data" / "languages"
LANGUAGES = sorted(path.name.removesuffix(".yml") for path in FOLDER.iterdir() if path.name != "default.yml")

SAME = {
    "en": """case/cases, bus/buses, movie/movies, battery/batteries, analysis/analyses, cpu/cpus, child/children,
        knife/knives, shelf/shelves, virus/viruses, house/houses, cache/caches, beach/beaches, tomato/tomatoes,
        shoe/shoes, topic/topics, api/apis, process/processes, status/statuses, colour/colors, centres/center,
        favourites/favorite, organisations/organization, modelling/modeling, café/cafes, e-mails/email,
        non-linear/nonlinear, co-operation/cooperation, wood-fired/wood fired/woodfired, datasets/data set/data-set,
        topup/top-up/top up/top-ups/topups/top ups, websites/web site, healthcare/health care, wifi/wi-fi/wi fi,
        logins/log-in/log in, smartphone/smart phones, superbowl/super bowl, covid19/covid-19, u.s./us""",
    "es": """información/informaciones/informacion, luz/luces, clase/clases, mes/meses, ley/leyes, hotel/hoteles,
        ciudad/ciudades, cine/cines, joven/jóvenes, enlace/enlaces, tarjeta nueva/tarjetas nuevas""",
    "fr": "réforme/réformes, journal/journaux, national/nationale/nationaux, jeu/jeux, travail/travaux, œuf/oeufs",
    "it": "nazione/nazioni, banca/banche, servizio/servizi, camera pulita/camere pulite, albergo/alberghi",
    "pt": "informação/informações, hotel/hotéis, viagem/viagens, mês/meses, jornal/jornais, valor/valores",
    "de": """online-shop/onlineshops, haus/hauses/häuser/häusern, preis/preise, kurs/kurse, straße/strassen,
        freundliches personal/freundlichem personal, problem/probleme, unternehmen/unternehmens""",
    "nl": "kamer/kamers, fles/flessen, prijs/prijzen, groot/grote, mogelijkheid/mogelijkheden, web-winkel/webwinkels",
    "sv": "bil/bilen/bilar/bilarna, möjlighet/möjligheter, e-post/epost",
    "da": "hotel/hotellet/hoteller, pris/prisen/priserne",
    "nb": "bil/bilen/biler/bilene, mulighet/muligheter",
    "ru": "кредит/кредита/кредитами, жильё/жилья, новая карта/новой карты, музей/музея, прием/приёма",
    "uk": "закон/закону/законів, можливість/можливості",
    "pl": "karta/karty/kartą/karcie, system/systemu, samochód/samochodów",
    "cs": "zákon/zákona/zákonů, systém/systému",
    "sk": "mesto/mesta/mestom, možnosť/možnosti",
    "sl": "mesto/mesta/mestu, izdelek/izdelki",
    "hr": "grad/grada/gradovi, vlada/vlade",
    "ro": "oraș/oraşul/orașele, lucrare/lucrări",
    "tr": "ankara/ankara'da, kitap/kitabı/kitaplar, kalite/kalitesi, ürün/ürünler/ürünü, oda/odalar/odası",
    "id": "buku/bukunya/buku-buku",
    "ar": "فندق/الفندق/بالفندق, خدمة/الخدمات",
    "fa": "کتاب/کتابها/کتاب\u200cهای",
    "hi": "कमरा/कमरे/कमरों, कंपनी/कंपनियों",
    "fi": "talo/talossa",
}
DIFFERENT = {
    "en": """information/informal/in-form/inform, national/nation, researchers/research, news/new, training/train,
        university/universe, species/specie, superb owl/super bowl, economics/economic, 1990s/1990, four/for""",
    "es": "nacional/nación, información/informar/informal/informe, puerto/puerta",
    "fr": "national/nation, information/informer/informel, port/porte",
    "it": "nazionale/nazione, informazione/informare/informale, caso/casa",
    "pt": "nacional/nação, informação/informar/informal",
    "de": "spieler/spiel, freundlich/freund/freundlichkeit, zahlung/zahl, küche/kuchen",
    "nl": "werker/werk/werking, nationaal/natie",
    "sv": "klar/klarhet",
    "ru": "информация/информационный/информировать",
    "id": "makan/makanan, ajar/pelajaran/pengajar",
    "hi": "दोस्त/दोस्ती",
}
NEGATORS = {
    "en": "not won't wont cannot",
    "de": "nicht keinen",
    "es": "no sin",
    "fr": "n' pas",
    "it": "non senza",
    "nl": "niet geen",
    "pt": "não nao",
    "ru": "не без",
}


@cache
def language_file(lang):
    return yaml.safe_load((FOLDER / f"{lang}.yml").read_text(encoding="utf-8"))


def keys_of_groups(lang, groups):
    inflector = Inflector(lang, language_file(lang))
    for group in groups.split(","):
        yield [" ".join(inflector.base_forms(phrase.split())) for phrase in group.split("/")]


@pytest.mark.parametrize("lang", SAME)
def test_forms_of_one_word_share_a_key(lang):
    assert [keys for keys in keys_of_groups(lang, SAME[lang]) if len(set(keys)) != 1] == []


@pytest.mark.parametrize("lang", DIFFERENT)
def test_other_words_have_other_keys(lang):
    assert [keys for keys in keys_of_groups(lang, DIFFERENT[lang]) if len(set(keys)) != len(keys)] == []


def test_english_keys_are_words():
    words = ["batteries", "movies", "exercises", "networks", "top-ups", "node.js"]
    expected = ["battery", "movie", "exercise", "network", "top up", "node.js"]
    assert Inflector("en", language_file("en")).base_forms(words) == expected


def test_stems_are_those_of_saved_frequencies():
    words = ["information", "informal", "colours", "mice", "cafés", "top-ups"]
    assert Inflector("en", language_file("en")).stems(words) == ["inform", "inform", "color", "mous", "cafe", "top-up"]


def test_a_users_own_spellings_apply():
    data = language_file("en") | {"same_words": {"lorries": "trucks"}, "spellings": {"ique": "ic"}}
    assert Inflector("en", data).base_forms(["lorries", "magique"]) == ["truck", "magic"]


def test_without_rules_snowball_serves_or_words_stay():
    assert Inflector("hu", {}).base_forms(["házak"]) == ["ház"]
    assert Inflector("xx", {}).base_forms(["houses", "top-up"]) == ["houses", "top up"]


def test_a_used_inflector_pickles():
    inflector = Inflector("fi", language_file("fi"))
    keys = inflector.base_forms(["talossa"])
    assert pickle.loads(pickle.dumps(inflector)).base_forms(["talossa"]) == keys


@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_word_gets_a_key_that_its_batch_does_not_change(lang):
    rng = random.Random(0)
    words = ["".join(rng.choices("aesnы-.'1 ا", k=rng.randint(1, 7))) for _ in range(200)]
    inflector = Inflector(lang, language_file(lang))
    keys = inflector.base_forms(words)
    assert all(keys)
    assert keys == [inflector.base_forms([word])[0] for word in words]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_word_lists_are_normalized_text(lang):
    data = language_file(lang)
    assert {"times", "vague", "titles"} <= data["words"].keys()
    for listed in data["words"].values():
        assert listed == unicodedata.normalize("NFC", listed.lower())
    assert all(word.endswith(".") for word in data["words"].get("abbreviations", "").split())
    for table in [*data.get("inflections", []), data.get("irregular", {}), data.get("same_letters", {})]:
        assert all(isinstance(text, str) for pair in table.items() for text in pair)


@pytest.mark.parametrize("lang", NEGATORS)
def test_negators_are_listed(lang):
    assert set(NEGATORS[lang].split()) <= set(language_file(lang)["words"]["negations"].split())
