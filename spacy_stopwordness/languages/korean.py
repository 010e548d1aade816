"""A Korean tokenizer that pip can install. spaCy's own needs MeCab as a separate program."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, get_words_and_spaces, registry
from spacy.vocab import Vocab

from .. import extras

NAME = "spacy_stopwordness.korean.v1"


class MecabTokenizer(DummyTokenizer):
    """Splits words from their particles and endings, and tags them."""

    def __init__(self, vocab: Vocab) -> None:
        extras.require("ko", "mecab_ko", "Splitting Korean into words")
        import mecab_ko
        from spacy.lang.ko.tag_map import TAG_MAP
        from spacy.symbols import POS

        self.vocab = vocab
        self._mecab = mecab_ko.Tagger()
        self._pos = {tag: vocab.strings[features[POS]] for tag, features in TAG_MAP.items()}
        self._pos |= dict.fromkeys(["EP", "EF", "EC", "ETN", "ETM"], "PART")  # endings, which spaCy leaves unknown

    def __reduce__(self) -> tuple[Any, ...]:
        return MecabTokenizer, (self.vocab,)

    def __call__(self, text: str) -> Doc:
        # MeCab stops at a zero byte, and makes words of some kinds of white space.
        searched = text.replace("\0", "\1")
        tags, words, end = [], [], 0
        for line in self._mecab.parse(" ".join(searched.split())).split("\n")[:-2]:
            surface, _, features = line.rpartition("\t")
            for word in surface.split():
                end = searched.index(word, end) + len(word)
                words.append(text[end - len(word) : end])
                tags.append(features.partition(",")[0].partition("+")[0])
        words, spaces = get_words_and_spaces(words, text)
        remaining = iter(tags)
        pos = ["SPACE" if word.isspace() else self._pos.get(next(remaining), "X") for word in words]
        return Doc(self.vocab, words=words, spaces=spaces, pos=pos)


@registry.tokenizers(NAME)
def make_korean_tokenizer() -> Callable[[Language], MecabTokenizer]:
    return lambda nlp: MecabTokenizer(nlp.vocab)
