"""The entries of `add` and `keep` that are not simply one token."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from spacy.language import Language
from spacy.tokens import Token

from ..words.lexicon import normalize

Place = tuple[str, int, bool]  # an entry, where in it a token starts, and whether the entry is a stop word


def check_entries(nlp: Language, setting: str, entries: Iterable[str]) -> None:
    """Refuses an entry of several words, unless the pipeline can make one token of them, and one that is not text."""
    merges = any(nlp.get_pipe_meta(name).retokenizes for name in nlp.pipe_names)
    for entry in entries:
        if entry.encode(errors="replace").decode() != entry:
            raise ValueError(f"The entry {entry!r} of `{setting}` holds half of a surrogate pair. Type it again.")
        if len(entry.split()) > 1 and not merges and len(nlp.make_doc(entry.strip())) > 1:
            other = "exclude" if setting == "add" else "vocabulary"
            raise ValueError(
                f"The entry {entry!r} of `{setting}` is more than one word, and a stop list holds single words. "
                f"Give each word by itself, or give the phrase to the `{other}` setting of keyphrases."
            )


def places_of_pieces(nlp: Language, added: Collection[str], kept: Collection[str]) -> dict[str, list[Place]]:
    """For each token of an entry that the tokenizer cuts, such as "e-mail", its places. Kept entries come first."""
    places = defaultdict(list)
    for entry in [*sorted(kept), *sorted(set(added).difference(kept))]:
        if len(pieces := nlp.make_doc(entry)) > 1:
            for piece in pieces:
                if piece.text not in kept:
                    places[piece.text].append((entry, piece.idx, entry not in kept))
    return dict(places)


def is_stop_in_entry(token: Token, places: Iterable[Place], otherwise: bool) -> bool:
    """What the entry says that the token is a piece of, where it stands."""
    for entry, offset, is_stop in places:
        start = token.idx - offset
        span = token.doc.char_span(start, start + len(entry)) if start >= 0 else None
        if span and normalize(span.text, token.vocab.lang or "") == entry:
            return is_stop
    return otherwise
