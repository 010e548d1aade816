"""Charts, and the report and the app that show them. All need the extra `report`; the app needs `app` too."""

from importlib.util import find_spec

_EXTRAS = {"report": ("altair", "vl_convert"), "app": ("altair", "vl_convert", "streamlit")}


def require(extra: str) -> None:
    if missing := [module for module in _EXTRAS[extra] if not find_spec(module)]:
        raise ImportError(
            f"This needs the extra {extra!r}, because {missing[0]} is not installed: "
            f'pip install "spacy-stopwordness[{extra}]"'
        )
