"""The charts and the reasons, without a browser."""

import random
from datetime import date

import pytest
import spacy
import vl_convert
from browsing import TEXT, fitted
from spacy import displacy

from spacy_stopwordness.views import charts
from spacy_stopwordness.views.dating import Dating
from spacy_stopwordness.views.groups import Contrast, Share
from spacy_stopwordness.views.words import Curve, Reasons


@pytest.mark.parametrize("slope", [-2, -0.5, -0.1])
def test_the_tangent_touches_the_curve_at_the_cut(texts, slope):
    stops = fitted(texts, slope=slope)[0]
    curve = Curve.of(stops)
    assert [word for word, score in stops.ranking if score > curve.scores[curve.cut]] == stops.learned_words
    for place, score in enumerate(curve.scores[: len(curve.scores) // 2]):
        assert score >= curve.scores[curve.cut] + curve.slope * (place - curve.cut) - 1e-6


@pytest.mark.parametrize("config", [{"cutoff": "mean"}, {"measure": "idf"}, {"measure": "function_words"}])
def test_other_cutoffs_have_no_tangent(texts, config):
    stops = fitted(texts, **config)[0]
    assert Curve.of(stops).slope is None
    assert ">cut<" in vl_convert.vegalite_to_svg(charts.stopword_curve(stops, close_up=True).to_dict())


def test_each_word_has_its_reason(texts):
    reasons = Reasons(fitted(texts, base="language", keep=["the"], add=["kiln"])[0])
    expected = {"The": "keep it", "kiln": "added", "of": "above the cut", "whereafter": "own list", "tuple": "beyond"}
    for word, reason in expected.items():
        assert reason in reasons.why(word)


@pytest.mark.filterwarnings("ignore:The corpus is too small")
def test_the_charts_display_in_a_notebook(texts):
    stops, phrases = fitted(texts[:10])
    found = phrases.extract(["The ash glaze runs. Thick ash glaze."])[0]
    profiles = spacy.blank("en").add_pipe("fractal_keywords").profiles(texts[0], ["assert"])
    days = [date(1500 + random.Random(n).randrange(300), 5, 1) for n in range(9)]
    for chart, label in [
        (charts.stopword_curve(stops), ">the<"),
        (charts.stopword_curve(fitted(["kiln"])[0], close_up=True), ">kiln<"),
        (charts.bars(found), f">{found[0].text}<"),
        (charts.cloud(found), f">{found[0].text}<"),
        (charts.contrasts([Contrast("kiln", "kiln", Share(3, 4), Share(1, 300))]), ">75% vs &lt;1%<"),
        (charts.timeline([date(2024, 1, 1), date(2024, 2, 1)]), ">Feb 2024<"),
        (charts.timeline(days), "per decade"),
        (charts.timeline([date(2024, 2, 29)]), "29 Feb 2024"),
        (charts.occurrences(profiles), ">assert<"),
        (charts.box_counts(profiles["assert"]), ">Shuffled<"),
    ]:
        assert "text/html" in chart._repr_mimebundle_()
        assert label in vl_convert.vegalite_to_svg(chart.to_dict())


def test_displacy_shows_the_spans():
    nlp = spacy.blank("en")
    nlp.add_pipe("keyphrases")
    doc = nlp(TEXT)
    html = displacy.render(doc, style="span", options={"spans_key": "keyphrases"}, jupyter=False)
    assert html.count("KEYPHRASE") == len(doc.spans["keyphrases"]) > 0
    assert "<script>" not in html


def test_numbers_and_phrases_can_be_looked_up(texts):
    texts = [*texts[:20], "In 2011 we left New\nYork. We don’t miss NEW YORK, or 20110 New Yorkers.", "I don't. 2011!"]
    reasons = Reasons(fitted(texts, add=["n't"])[0])
    ((_, number),) = reasons.explain("2011", texts)
    assert number.startswith("It occurs 2 times in 2 of 22 documents. It has no letter")
    (_, whole), (first, _), (second, why) = reasons.explain("New York", texts)
    assert whole.startswith("It occurs 2 times in 1 of 22 documents.")
    assert (first, second) == ("New", "York")
    assert "occurs 2 times" in why
    assert "You added it" in dict(reasons.explain("don't", texts))["n't"]
    assert "It does not occur in these texts" in dict(reasons.explain("saffron", texts))["saffron"]


@pytest.mark.parametrize(
    ("written", "period", "counted", "note"),
    [
        (["2024-01", "2024-02", "2024-02"], "month", 3, ""),
        (["2024-01", "2024-01", "2024-01-15"], "month", 3, ""),
        (["2024-01-02", "2024-01-09", "2024"], "day", 2, "1 document whose date names no day"),
        (["2021", "2022", "n/a", None], "year", 2, "2 documents with no date, such as one dated 'n/a'"),
        (["01/02/2024"], None, 0, "There is no timeline. The date '01/02/2024'"),
        ([None], None, 0, ""),
    ],
)
def test_a_timeline_is_no_finer_than_its_dates(written, period, counted, note):
    dating = Dating.of(written)
    assert (dating.period, len(list(filter(None, dating.days)))) == (period, counted)
    assert note in " ".join(dating.notes)
    assert bool(note) == bool(dating.notes)


@pytest.mark.parametrize(("count", "percent"), [(0, "0%"), (1, "<1%"), (500, "50%"), (999, ">99%"), (1000, "100%")])
def test_only_none_and_all_are_0_and_100_percent(count, percent):
    assert Share(count, 1000).percent == percent
