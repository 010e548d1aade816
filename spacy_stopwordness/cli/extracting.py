"""From a corpus to each document's results, without holding either in memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.tokens import Doc

from ..files.corpus import Document
from .pipeline import NO_DOCUMENTS
from .running import Progress


def each_document(
    task: str, corpus: Iterable[Document], stream: Callable[[Iterator[str | Doc]], Iterable[Any]]
) -> Iterator[tuple[Document, Any]]:
    """Pairs each document, emptied of its text, with the result that `stream` gives for it."""
    waiting: deque[Document] = deque()

    def contents() -> Iterator[str | Doc]:
        for document in corpus:
            waiting.append(document._replace(content=""))
            yield document.content

    with Progress(task) as progress:
        for result in stream(progress.track(contents())):
            yield waiting.popleft(), result
    if not progress.documents:
        raise ValueError(NO_DOCUMENTS)
