"""What the components share: settings, saving, and finding their place in the pipeline."""

import sys
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import raise_error

from .. import saving
from ..words.lexicon import normalize
from . import config

_Self = TypeVar("_Self", bound="Component")
_FILE = "state.msgpack"


class Component(ABC):
    """The base of the three components. Make them with `nlp.add_pipe`."""

    kind: ClassVar[str]  # the factory's name
    parts: ClassVar[tuple[str, ...]]  # of the saved state, besides "settings"

    def __init__(self, nlp: Language, name: str, settings: dict[str, Any]) -> None:
        self.nlp = nlp
        self.error_handler: Callable[..., Any] = raise_error
        self._name = name
        self._config = config.unescaped(settings)
        self._edits: dict[str, Any] = {}  # the settings that changed after the config was read, as it must hold them
        # True while `spacy.load` builds this component. Reading `nlp.meta` would overwrite what was loaded.
        self._being_loaded = name in nlp._meta.get("components", ())

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        """spaCy sets this once the component is in the pipeline, which is the first time that it has a config there."""
        self._name = name
        self._write_config()

    def get_error_handler(self) -> Callable[..., Any]:
        return self.error_handler

    def set_error_handler(self, error_handler: Callable[..., Any]) -> None:
        self.error_handler = error_handler

    def reconfigure(self: _Self, *, allow_reset: bool = False, **settings: Any) -> _Self:
        """Change settings, here and in the pipeline's config. What was learned stays. On failure nothing changes.

        Parameters
        ----------
        allow_reset : bool
            Where what was learned cannot serve the new settings, forget it instead of raising ValueError.
        **settings
            As in the `config` of `add_pipe`. Those that are not named keep their values.

        Examples
        --------
        >>> import spacy
        >>> spacy.blank("en").add_pipe("keyphrases").reconfigure(preset="news", top=3).top
        3
        """
        values = config.resolved(self.kind, self._defaults, settings)
        self._change(values, self._state(), set(settings), allow_reset)
        self._edits |= {name: config.escaped(value) for name, value in settings.items()}
        self._write_config()
        return self

    def bind(self: _Self, nlp: Language) -> _Self:
        """Work for another pipeline from now on. Call this after `nlp.add_pipe(name, source=other)`.

        spaCy does not tell a sourced component where it went. Without this, methods that take texts, such as `extract`
        and `fit`, go on reading them with the tokenizer and the components of the source.

        Parameters
        ----------
        nlp : Language
            The pipeline that the component was added to.

        Examples
        --------
        >>> import spacy
        >>> source, nlp = spacy.blank("en"), spacy.blank("en")
        >>> _ = source.add_pipe("keyphrases")
        >>> nlp.add_pipe("keyphrases", source=source).bind(nlp).nlp is nlp
        True
        """
        if nlp is self.nlp:
            return self
        if not any(pipe is self for _, pipe in nlp.components):
            raise ValueError(f"{self.name} is not in this pipeline. Add it first: nlp.add_pipe(name, source=other).")
        state, self.nlp = self._state(), nlp
        self._change({}, state, set())
        self._write_config()
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The settings and all that was learned or read from files.

        Parameters
        ----------
        exclude : iterable of str
            What to leave out: "settings", or names in the component's `parts`.

        Examples
        --------
        >>> import spacy
        >>> data = spacy.blank("en").add_pipe("keyphrases", config={"top": 3}).to_bytes(exclude=["frequencies"])
        >>> spacy.blank("en").add_pipe("keyphrases").from_bytes(data).top
        3
        """
        return saving.dumps(self.kind, self._to_save(exclude, {}))

    def from_bytes(self: _Self, data: bytes, *, exclude: Iterable[str] = ()) -> _Self:
        """Load what `to_bytes` gave. A setting that is not at its default stays.

        Parameters
        ----------
        data : bytes
        exclude : iterable of str
            What not to load, as in `to_bytes`.
        """
        self._load(self._without(saving.loads(self.kind, data), exclude), None)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """As `to_bytes`, into the folder `path`."""
        Path(path).mkdir(parents=True, exist_ok=True)
        saving.write(self.kind, Path(path, _FILE), self._to_save(exclude, config.in_file(Path(path))))

    def from_disk(self: _Self, path: str | Path, *, exclude: Iterable[str] = ()) -> _Self:
        """As `from_bytes`, from the folder `path`."""
        self._load(self._without(saving.read(self.kind, Path(path, _FILE)), exclude), Path(path))
        return self

    @abstractmethod
    def _parts(self) -> dict[str, Any]:
        """Plain data and arrays, under the names in `parts`."""

    @abstractmethod
    def _restore(self, state: dict[str, Any], changed: set[str], allow_reset: bool) -> None:
        """Set the component up by `self._config`, with those parts of a state that outlast the `changed` settings.

        Any part may be missing. Attributes are replaced and never changed in place, so that a failure can be undone.
        """

    def _state(self) -> dict[str, Any]:
        return {"settings": config.plain(self._config), **self._parts()}

    def _to_save(self, exclude: Iterable[str], in_file: dict[str, Any]) -> dict[str, Any]:
        """A sourced component cannot update its new pipeline's config, so the state tells where that file is behind."""
        state = self._state()
        outdated = {name: in_file[name] for name, own in state["settings"].items() if in_file.get(name, own) != own}
        return self._without(state, exclude) | {"outdated": outdated}

    def _without(self, state: dict[str, Any], exclude: Iterable[str]) -> dict[str, Any]:
        names, known = {exclude} if isinstance(exclude, str) else set(exclude), ("settings", *self.parts)
        if unknown := names - {"vocab", *known}:  # spaCy excludes "vocab" from every component
            warnings.warn(f"{self.name} saves no {min(unknown)!r}. It can exclude: {', '.join(known)}.", stacklevel=3)
        return {name: part for name, part in state.items() if name not in names}

    def _load(self, state: dict[str, Any], folder: Path | None) -> None:
        """A saved setting applies unless the user chose another: for `spacy.load` in the config, or else at all."""
        own = config.plain(self._config)
        saved = {name: value for name, value in state.get("settings", {}).items() if name in own}
        not_chosen = state.get("outdated", {}) if self._being_loaded else self._defaults
        joined = self._joined(saved, folder if "outdated" not in state else None)
        changed = {
            name
            for name in saved.keys() - joined.keys()
            if not config.same(own[name], saved[name]) and own[name] != not_chosen.get(name, saved[name])
        }
        adopted = {
            name: value
            for name, value in (saved | joined).items()
            if name not in changed and value not in (own[name], config.CUSTOM)
        }
        self._change(adopted, state, changed)
        self._being_loaded = False
        self._edit(**adopted)

    def _joined(self, saved: dict[str, Any], format_1_folder: Path | None) -> dict[str, Any]:
        """The settings in which both the saved value and the component's own count."""
        return {}

    def _change(self, values: dict[str, Any], state: dict[str, Any], changed: set[str], reset: bool = False) -> None:
        before = dict(vars(self))
        try:
            self._config = self._config | values
            self._restore(state, changed, reset)
        except BaseException:
            vars(self).update(before)
            raise

    def _edit(self, **settings: Any) -> None:
        """Records plain settings that the caller applies."""
        self._config = self._config | settings
        self._edits |= {name: config.escaped(value) for name, value in settings.items()}
        self._write_config()

    def _write_config(self) -> None:
        """Keeps the pipeline's config true and loadable. Its variables and registry blocks stay as they are."""
        for name, pipe in self.nlp.components:
            if pipe is self:
                written = self.nlp.get_pipe_config(name)
                literal = [setting for setting, value in self._config.items() if written.get(setting) == value]
                written.update({setting: config.escaped(written.get(setting)) for setting in literal} | self._edits)

    @property
    def _defaults(self) -> dict[str, Any]:
        return self.nlp.get_factory_meta(self.kind).default_config or {}

    def _neighbours(self) -> tuple[list[tuple[str, Any]], list[tuple[str, Any]]]:
        """The enabled components before this one and after it. Sourcing can rename it, so its name is no guide."""
        components, disabled = self.nlp.components, self.nlp.disabled
        place = next((place for place, (_, pipe) in enumerate(components) if pipe is self), None)
        if place is None:
            return [], []
        before = [(name, pipe) for name, pipe in components[:place] if name not in disabled]
        return before, [(name, pipe) for name, pipe in components[place + 1 :] if name not in disabled]

    def _pipes_before(self) -> list[str]:
        """The enabled components of other packages that run before this one."""
        return [name for name, pipe in self._neighbours()[0] if not isinstance(pipe, Component)]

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


class Learner(Component):
    """A component that learns from a corpus."""

    @abstractmethod
    def fit(self, corpus: Iterable[str | Doc]) -> Any: ...

    def initialize(
        self, get_examples: Callable[..., Any] | None = None, *, nlp: Language | None = None, corpus: Any = None
    ) -> None:
        """Fits on the `corpus` of `[initialize]`, if there is one. Never on the examples: they may be a dummy."""
        if nlp:
            self.bind(nlp)
        if corpus is not None:
            self.fit(_documents_of(corpus, self.nlp))


def find_component(nlp: Language, kind: str) -> Any:
    """The pipeline's last enabled component of this kind, which has the last word on a Doc, or None."""
    return last_of(nlp.pipeline, kind)


def last_of(pipes: Collection[tuple[str, Any]], kind: str) -> Any:
    found = [pipe for _, pipe in pipes if isinstance(pipe, Component) and pipe.kind == kind]
    return found[-1] if found else None


def stays_here(corpus: Any, processes: int) -> bool:
    """Whether this process works on the corpus. A Dask bag is worked on by partition, wherever those are."""
    bags = sys.modules.get("dask.bag")
    return processes == 1 and not (bags and isinstance(corpus, bags.Bag))


def _documents_of(corpus: Any, nlp: Language) -> Iterator[Any]:
    """The documents of a corpus in `[initialize]`: texts, Docs, or a spaCy reader that makes Examples."""
    documents = corpus(nlp) if callable(corpus) else corpus
    for document in [documents] if isinstance(documents, str) else documents:
        yield document.predicted if isinstance(document, Example) else document
