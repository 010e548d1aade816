"""The extractor that each language is measured beside."""

import spacy

_YAKE_CODES = {"cs": "cz", "nb": "no"}
_WITHOUT_A_LIST = ("he",)


def peer_name(lang):
    return "jieba" if lang == "zh" else "yake-rust"


def peer(lang, longest=3):
    """A function from a text to its 15 best phrases."""
    if lang == "zh":
        from jieba.analyse import extract_tags

        return lambda text: extract_tags(text, 15)
    import yake_rust

    if lang in _WITHOUT_A_LIST:
        yake = yake_rust.Yake(stopwords=set(spacy.util.get_lang_class(lang).Defaults.stop_words), ngrams=longest)
    else:
        yake = yake_rust.Yake(language=_YAKE_CODES.get(lang, lang), ngrams=longest)
    return lambda text: [phrase for phrase, _ in yake.get_n_best(text, n=15)]
