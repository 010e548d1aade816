"""Altair charts, for the report, the app and notebooks.

Each chart does its layout in Vega-Lite, from plain rows, so the report can give it other rows in the browser.
Users' words are only ever the values of text marks: Vega misreads a category named "constructor".
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

import numpy as np

from ..extras import require
from .periods import PERIODS, period_for
from .theme import BLUE, GREY, INK, MUTED, ORANGE, PALE, PAPER, RULE
from .words import Curve

require("report", "altair", "Drawing charts")

import altair as alt  # noqa: E402

Rows = list[dict[str, Any]]
_FONT = "system-ui, sans-serif"
_CURVE_POINTS = 600
_STRETCHES = 400  # of a long text


def stopword_curve(stops: Any, *, close_up: bool = False) -> Any:
    """The scores of a fitted `learned_stopwords` in falling order, with the tangent and the cut."""
    curve = Curve.of(stops)
    scores, cut, n = curve.scores, curve.cut, len(curve.scores)
    first, last = (cut // 4, min(n, max(5 * cut // 2, 10))) if close_up else (0, n)
    # Logarithmic steps keep the steep start whole.
    places = np.unique(np.geomspace(1, last - first, _CURVE_POINTS).round().astype(int)) + first - 1
    places = np.arange(first, last) if last - first <= _CURVE_POINTS else places
    named = {first + round(share * (last - first - 1)) for share in (0, 0.2, 0.45, 0.72)} if close_up else {0}
    rows = [
        {"place": i + 1, "score": scores[i].item(), "word": curve.words[i], "stop": i < cut, "named": i in named}
        for i in sorted({*places.tolist(), *named})
    ]
    x = alt.X("place:Q", title="Distinct scores, highest first", axis=alt.Axis(tickMinStep=1, tickCount=5, grid=False))
    x = x.scale(domain=[first, last + 1], nice=False, zero=False)
    label = "format(datum.value, abs(datum.value) < 1000 ? '~g' : '~s')"
    y = alt.Y("score:Q", title="Score", axis=alt.Axis(tickCount=5, labelExpr=label))
    low, high = min(scores[last - 1].item(), 0), scores[first].item()
    y = y.scale(domain=[low, high + 0.1 * (high - low)], nice=False)  # with room for the first word
    base = alt.Chart().encode(x, y)
    colour = alt.condition("datum.stop", alt.value(BLUE), alt.value(GREY))
    layers = [
        base.mark_line(color=GREY, strokeWidth=1),
        base.mark_circle(size=34 if close_up else 16, opacity=1).encode(
            color=colour, tooltip=["word:N", alt.Tooltip("score:Q", format=",.4~f")]
        ),
        base.transform_filter("datum.named")
        .mark_text(align="left", dx=4, dy=-11, color=INK, limit=90)
        .encode(text="word:N"),
    ]
    marker = alt.Chart(_rows("cut", [{"place": cut + 0.5}])).encode(x)
    layers += [
        marker.mark_rule(color=ORANGE, strokeDash=[4, 3]),
        marker.mark_text(text="cut", align="left", dx=5, y=44, color=ORANGE, fontWeight=600),
    ]
    if curve.slope is not None:
        ends = [{"place": i + 1, "score": scores[cut].item() + curve.slope * (i - cut)} for i in (first - 1, last)]
        tangent = alt.Chart(_rows("tangent", ends)).encode(x, y)
        layers.insert(1, tangent.mark_line(color=ORANGE, strokeWidth=1.5, clip=True, description="Tangent"))
    return _finish(layers, rows, height=260)


def bars(phrases: Iterable[Any]) -> Any:
    """Keyphrases or keywords, best first: the records of one document, or of a collection."""
    return _ranked_bars(
        phrase_rows(phrases), "score", "format(datum.count, ',') + '×'", _phrase_tooltip(), margin=56, step=25
    )


def contrasts(phrases: Iterable[Any], most: float | None = None) -> Any:
    """What sets one group apart: the share of its texts that have each phrase, over the share of the other texts.

    Charts that stand side by side need one scale: give them the share that fills the width as `most`.
    """
    tooltip = [alt.Tooltip("text:N", title="phrase"), alt.Tooltip("here:N", title="in this group")]
    tooltip.append(alt.Tooltip("elsewhere:N", title="in the others"))
    rows = contrast_rows(phrases)
    return _ranked_bars(rows, "share", "datum.shares", tooltip, margin=104, step=30, under="others", most=most)


def cloud(phrases: Iterable[Any], height: int = 300) -> Any:
    """The same records as a tag cloud: lines of phrases around the best, shrunk until the widest fits."""
    wide, capitals = (f"length(replace(datum.text, regexp('[^{r}]', 'g'), ''))" for r in ("\u2e80-\uffef", "A-ZА-Яmw"))
    zoom = "min(1.15, width / datum.widest)"  # not in a transform: Vega groups rows wrongly when they change
    layer = (
        alt.Chart()
        .transform_joinaggregate(low="min(score)", high="max(score)")
        .transform_calculate(
            weight="datum.high > datum.low ? (datum.score - datum.low) / (datum.high - datum.low) : 0.5",
            ems=f"min(26, 0.55 * length(datum.text) + 0.45 * {wide} + 0.2 * {capitals})",
            size="min(14 + 18 * pow(datum.weight, 0.7), 360 / datum.ems)",
            room="datum.size * datum.ems + 18",
        )
        .transform_window(end="sum(room)")
        .transform_joinaggregate(total="sum(room)")
        .transform_calculate(
            lines=f"min({height // 28}, ceil(sqrt(datum.total / 40)))",
            line="floor((datum.end - datum.room / 2) / datum.total * datum.lines)",
        )
        .transform_window(right="sum(room)", groupby=["line"])
        .transform_joinaggregate(length="sum(room)", groupby=["line"])
        .transform_joinaggregate(widest="max(length)")
        .transform_calculate(level="(datum.line % 2 ? -1 : 1) * ceil(datum.line / 2) + (datum.lines - 1) % 2 / 2")
        .mark_text(
            x=alt.ExprRef(f"width / 2 + {zoom} * (datum.right - datum.room / 2 - datum.length / 2)"),
            y=alt.ExprRef(f"height / 2 + datum.level * min(38 * {zoom}, height / datum.lines)"),
            fontSize=alt.ExprRef(f"datum.size * {zoom}"),
            limit=alt.ExprRef(f"27 * datum.size * {zoom}"),
            color=alt.ExprRef(f"datum.weight > 0.45 ? '{BLUE}' : datum.weight > 0.15 ? '{INK}' : '{MUTED}'"),
        )
        .encode(text="text:N", tooltip=_phrase_tooltip())
    )
    return _finish([layer], phrase_rows(phrases), height=height)


def timeline(dates: Sequence[date], all_dates: Sequence[date] = (), *, by: str | None = None) -> Any:
    """How many of `dates` fall in each day, month, year or decade: `by`, or whichever suits their range.

    The axis covers `all_dates` too.
    """
    if not dates and not all_dates:
        raise ValueError("A timeline needs at least one date.")
    if by and by not in PERIODS:
        raise ValueError(f"Unknown period {by!r}. Choose from: {', '.join(PERIODS)}.")
    covered = [*dates, *all_dates]
    period = PERIODS[by] if by else period_for(covered)
    first, last = period.number(min(covered)), period.number(max(covered))
    label = period.label.format(n="datum.value")
    spacing: Any = {"labelFlush": False, "labelOverlap": True, "labelSeparation": 8}
    axis = alt.Axis(values=period.labelled(first, last), labelExpr=label, grid=False, tickColor=GREY, **spacing)
    margin = max(0.6, (6 - last + first) / 2)  # so that a few bars are not as wide as the page
    whole = alt.ExprRef("min(4, domain('y')[1])")
    counts = (
        alt.Chart()
        .transform_calculate(number=period.expression)
        .transform_aggregate(documents="count()", groupby=["number"])
        .transform_calculate(start="datum.number - 0.44", end="datum.number + 0.44")
        .transform_calculate(period=period.label.format(n="datum.number"))
        .transform_calculate(said="datum.period + ': ' + datum.documents")
        .mark_rect(color=BLUE)
        .encode(
            alt.X("start:Q", title=None, axis=axis).scale(domain=[first - margin, last + margin], nice=False),
            alt.X2("end"),
            alt.Y("documents:Q", title=f"Documents per {period.name}", axis=alt.Axis(tickCount=whole, format="d")),
            alt.Y2(datum=0),
            tooltip=[alt.Tooltip("period:N", title=period.name), "documents:Q"],
            description="said:N",
        )
    )
    return _finish([counts], [{"date": day.isoformat()} for day in dates], height=170)


def occurrences(profiles: Mapping[str, Any]) -> Any:
    """Where each word stands along one text, from the `profiles` of `fractal_keywords`."""
    base = alt.Chart().encode(y=alt.Y("rank:O", axis=None))
    x = alt.X("place:Q", title="Place in the text", axis=alt.Axis(format="%", tickCount=4)).scale(domain=[0, 1])
    once = base.transform_window(nth="row_number()", groupby=["rank"]).transform_filter("datum.nth == 1")
    layers = [
        once.mark_rule(color=PALE, yOffset=7, aria=False),
        base.mark_tick(color=BLUE, thickness=1.5, size=13, yOffset=7).encode(
            x,
            opacity=alt.Opacity("count:Q", legend=None).scale(type="log", range=[0.5, 1]),
            tooltip=["word:N", alt.Tooltip("place:Q", format=".1%"), alt.Tooltip("count:Q", title="occurrences")],
        ),
        once.mark_text(align="left", x=2, dy=-8, color=INK, limit=alt.ExprRef("width")).encode(text="word:N"),
    ]
    return _finish(layers, occurrence_rows(profiles), height=alt.Step(34))


def box_counts(profile: Any) -> Any:
    """How many stretches of each size hold a word. The further under the shuffled line, the more it clusters."""
    colours = alt.Scale(domain=["This text", "Shuffled"], range=[BLUE, ORANGE])
    axis = alt.Axis(format="~s", values=[10**power for power in range(9)])
    layer = (
        alt.Chart()
        .mark_line(point=True)
        .encode(
            alt.X("size:Q", title="Box size, in words", axis=axis).scale(type="log", nice=False),
            alt.Y("boxes:Q", title="Boxes that hold the word", axis=axis).scale(type="log", nice=False, padding=8),
            alt.Color("text:N", scale=colours, legend=alt.Legend(title=None, orient="top-right")),
            tooltip=[alt.Tooltip("size:Q", format=","), alt.Tooltip("boxes:Q", format=",.1f")],
        )
    )
    return _finish([layer], box_rows(profile), height=300)


def phrase_rows(phrases: Iterable[Any]) -> Rows:
    return [{"text": " ".join(p.text.split()), "score": float(f"{p.score:.4g}"), "count": p.count} for p in phrases]


def contrast_rows(phrases: Iterable[Any]) -> Rows:
    return [
        {
            "text": " ".join(p.text.split()),
            "share": p.inside.fraction,
            "others": p.outside.fraction,
            "shares": f"{p.inside.percent} vs {p.outside.percent}",
            "here": str(p.inside),
            "elsewhere": str(p.outside),
        }
        for p in phrases
    ]


def occurrence_rows(profiles: Mapping[str, Any]) -> Rows:
    rows = []
    for rank, (word, profile) in enumerate(profiles.items(), 1):
        stretches, counts = np.unique(profile.positions.astype(int) * _STRETCHES // profile.length, return_counts=True)
        rows += [
            {"rank": rank, "word": word, "place": (stretch + 0.5) / _STRETCHES, "count": count}
            for stretch, count in zip(stretches.tolist(), counts.tolist(), strict=True)
        ]
    return rows


def box_rows(profile: Any) -> Rows:
    return [
        {"text": name, "size": size, "boxes": round(boxes, 2)}
        for name, values in (("This text", profile.observed), ("Shuffled", profile.shuffled))
        for size, boxes in zip(profile.sizes.tolist(), values.tolist(), strict=True)
    ]


def _phrase_tooltip() -> list[Any]:
    return [alt.Tooltip("text:N", title="phrase"), "score:Q", alt.Tooltip("count:Q", title="occurrences", format=",")]


def _ranked_bars(
    rows: Rows,
    field: str,
    figure: str,
    tooltip: list[Any],
    *,
    margin: int,
    step: int,
    under: str | None = None,
    most: float | None = None,
) -> Any:
    """A row for each phrase: its text on a bar, a `figure` in the right margin, and a thin bar `under` it."""
    base = alt.Chart().encode(y=alt.Y("rank:O", axis=None).scale(paddingInner=0.14), tooltip=tooltip)
    room, width = alt.ExprRef(f"width - {margin}"), alt.ExprRef("width")
    layers = [
        base.mark_bar(color=PALE, cornerRadiusEnd=3, aria=False).encode(_length(field, room, most)),
        # Unseen, this lets the report make a button of the whole row.
        base.mark_bar(color=BLUE, fillOpacity=0, x=0, x2=width).properties(name="choices"),
        base.mark_text(align="left", x=6, color=INK, fontSize=13, limit=room, aria=False).encode(text="text:N"),
        base.transform_calculate(figure=figure)
        .mark_text(align="right", x=width, color=MUTED, aria=False)
        .encode(text="figure:N"),
    ]
    if under:
        thin = base.mark_bar(color=ORANGE, height=3, yOffset=step * 0.43 - 1.5, aria=False)
        layers.insert(1, thin.encode(_length(under, room, most)))
    return _finish(layers, rows, height=alt.Step(step)).transform_window(rank="row_number()")


def _length(field: str, room: Any, most: float | None) -> Any:
    scale = alt.Scale(range=[0, room], domainMax=most or alt.Undefined, nice=False)
    return alt.X(f"{field}:Q", axis=None, scale=scale, stack=None)


def _rows(name: str, rows: Rows) -> Any:
    """Named rows stay in their place. Altair gathers others as `datasets`, which Streamlit mixes up between runs."""
    return alt.InlineData(rows, name=name)


def _finish(layers: list[Any], rows: Rows, height: Any) -> Any:
    chart = alt.LayerChart(layer=layers, data=_rows("rows", rows), width="container", height=height)
    lettering: Any = {"labelColor": MUTED, "titleColor": MUTED, "titleFontSize": 12, "titleFontWeight": 400}
    return (
        chart.properties(autosize=alt.AutoSizeParams(type="fit-x", contains="padding"))
        .configure(font=_FONT, background=PAPER)
        .configure_title(anchor="start", color=INK, subtitleColor=MUTED, fontSize=15, fontWeight=600)
        .configure_view(stroke=None, continuousWidth=560)
        .configure_text(fontSize=12)
        .configure_legend(labelColor=INK, labelFontSize=12)
        .configure_axis(gridColor=RULE, domainColor=RULE, tickColor=RULE, **lettering)
    )
