"""What the components share: saving, and finding their place in the pipeline."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from spacy.language import Language
from spacy.training import Example
from spacy.util import raise_error

from .. import saving
from ..words.lexicon import normalize

_Self = TypeVar("_Self", bound="Component")
_FILE = "state.msgpack"
_CUSTOM = "<registry block>"


class Component(ABC):
    kind: ClassVar[str]  # the factory's name

    def __init__(self, nlp: Language, name: str) -> None:
        self.nlp = nlp
        self.name = name
        self.error_handler: Callable[..., Any] = raise_error
        # True while `spacy.load` builds this component. Reading `nlp.meta` would overwrite what was loaded.
        self._being_loaded = name in nlp._meta.get("components", ())

    def get_error_handler(self) -> Callable[..., Any]:
        return self.error_handler

    def set_error_handler(self, error_handler: Callable[..., Any]) -> None:
        self.error_handler = error_handler

    @abstractmethod
    def _state(self) -> dict[str, Any]:
        """Plain data and arrays."""

    @abstractmethod
    def _restore(self, state: dict[str, Any]) -> None: ...

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return saving.dumps(self.kind, self._state())

    def from_bytes(self: _Self, data: bytes, *, exclude: Iterable[str] = ()) -> _Self:
        self._restore(saving.loads(self.kind, data))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        saving.write(self.kind, Path(path, _FILE), self._state())

    def from_disk(self: _Self, path: str | Path, *, exclude: Iterable[str] = ()) -> _Self:
        self._restore(saving.read(self.kind, Path(path, _FILE)))
        return self

    def _adopt(self, own: dict[str, Any], saved: dict[str, Any]) -> tuple[dict[str, Any], set[str]]:
        """The settings after loading, and the names of those that override the saved ones.

        Under `spacy.load` the config decides. Otherwise a setting that is still at its default takes the saved value.
        """
        defaults = {} if self._being_loaded else self.nlp.get_factory_meta(self.kind).default_config or {}
        self._being_loaded = False
        differing = {name for name, value in plain_settings(own).items() if value != saved.get(name, value)}
        unset = {name for name in differing if name in defaults and own[name] == defaults[name]}
        # spaCy's config file doubles each "$" in a list, so there the saved value is the true one.
        unset |= {name for name in differing if "$" in str(saved[name]) and "$$" in str(own[name])}
        adopted = {name: saved[name] for name in unset if saved[name] != _CUSTOM}
        self._update_config(**adopted)
        return own | adopted, differing - unset

    def _update_config(self, **settings: Any) -> None:
        """Keeps the pipeline's config true after a setting changes at run time."""
        if dict(self.nlp.components).get(self.name) is self:
            self.nlp.get_pipe_config(self.name).update(settings)

    def _pipes_before(self) -> list[str]:
        """The enabled components of other packages that run before this one."""
        names = self.nlp.component_names
        before = names[: names.index(self.name)] if self.name in names else []
        return [name for name, pipe in self.nlp.pipeline if name in before and not isinstance(pipe, Component)]

    def _retokenizing_pipes(self) -> list[str]:
        """What a text must go through to get the tokens that this component will see."""
        before = self._pipes_before()
        return before if any(self.nlp.get_pipe_meta(name).retokenizes for name in before) else []

    def _normalized(self, words: Iterable[str]) -> set[str]:
        """A bare string is one word."""
        words = [words] if isinstance(words, str) else list(words)
        for word in words:
            if not isinstance(word, str):
                raise TypeError(f"A word must be a str, not {word!r}.")
        return {normalize(word.strip(), self.nlp.lang or "") for word in words} - {""}


def find_component(nlp: Language, kind: str) -> Any:
    """The pipeline's component of this kind, or None."""
    return next((pipe for _, pipe in nlp.pipeline if isinstance(pipe, Component) and pipe.kind == kind), None)


def documents_of(corpus: Any, nlp: Language) -> Iterator[Any]:
    """The documents of a corpus in `[initialize]`: texts, Docs, or a spaCy reader that makes Examples."""
    documents = corpus(nlp) if callable(corpus) else corpus
    for document in [documents] if isinstance(documents, str) else documents:
        yield document.predicted if isinstance(document, Example) else document


def plain_settings(settings: dict[str, Any]) -> dict[str, Any]:
    """Settings as they are saved. What a registry block made is rebuilt from the pipeline's config instead."""
    plain = (str, int, float, list, dict, type(None))
    return {name: value if isinstance(value, plain) else _CUSTOM for name, value in settings.items()}
