"""Segmenters for languages whose blank pipeline does not find words."""

from ..words.prose import Segmenter


def segmenter_of(lang: str) -> Segmenter | None:
    return _segment_chinese if lang == "zh" else None


def _segment_chinese(text: str) -> list[str]:
    import rjieba  # its dictionary takes a moment to load

    return rjieba.cut(text)
