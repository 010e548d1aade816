"""Finds the words of Chinese text, which spaCy's blank pipeline cuts into single characters."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, registry
from spacy.vocab import Vocab

from ..words.prose import Segmenter

CHINESE_TOKENIZER = "spacy_stopwordness.chinese.v1"


def segmenter_of(lang: str) -> Segmenter | None:
    return _segment_chinese if lang == "zh" else None


def _segment_chinese(text: str) -> list[str]:
    """The words, signs and spaces of the text. No character is lost."""
    import rjieba  # its dictionary takes a moment to load

    return rjieba.cut(text)


class ChineseTokenizer(DummyTokenizer):
    """For stop lists and keywords, which count a pipeline's tokens. Keyphrases find words with any tokenizer."""

    segmenter = "rjieba"

    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        words = _segment_chinese(text)
        return Doc(self.vocab, words=words, spaces=[False] * len(words))


@registry.tokenizers(CHINESE_TOKENIZER)
def make_chinese_tokenizer() -> Callable[[Language], ChineseTokenizer]:
    return lambda nlp: ChineseTokenizer(nlp.vocab)
