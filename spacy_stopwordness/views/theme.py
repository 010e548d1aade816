"""The colours of the charts, the report and the app, in the light theme and in the dark one."""

from pathlib import Path

TEMPLATES = Path(__file__).parent / "templates"
COLOURS = {
    "paper": ("#ffffff", "#12171d"),
    "panel": ("#f2f6fa", "#1d2630"),
    "rule": ("#e3e8ee", "#303b47"),
    "grey": ("#9aa7b4", "#6f7d8c"),
    "muted": ("#5d6b7a", "#a3b0bd"),
    "ink": ("#1d2733", "#e4eaf0"),
    "pale": ("#cfe3f4", "#24486a"),
    "blue": ("#1f6299", "#7db8ea"),
    "accent": ("#226aa5", "#3d88c7"),  # white letters must show on it
    "orange": ("#b8500f", "#f0a066"),
    "phrase": ("#ffe9a8", "#54471a"),
    "hit": ("#ffc37a", "#8a4a10"),
}
PAPER, RULE, GREY, MUTED, INK, PALE, BLUE, ORANGE = (
    COLOURS[name][0] for name in ("paper", "rule", "grey", "muted", "ink", "pale", "blue", "orange")
)


def stylesheet(*names: str) -> str:
    """The colours, the shared styles, and these templates.

    Charts are drawn in the light colours, and only CSS makes them dark, so a saved chart always suits a white page.
    """
    rules = [":root { " + " ".join(f"--{name}: light-dark({a}, {b});" for name, (a, b) in COLOURS.items()) + " }"]
    rules += [
        f'svg.marks [{paint}="{light}"] {{ {paint}: var(--{name}); }}'
        for name, (light, _) in COLOURS.items()
        for paint in ("fill", "stroke")
    ]
    return "\n".join(rules + [(TEMPLATES / name).read_text("utf-8") for name in ("shared.css", *names)])
