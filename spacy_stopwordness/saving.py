"""The one format of everything that is saved: checksummed msgpack with plain arrays. Loading runs no code."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

import srsly

from .migrations import migrate

FORMAT_VERSION = 2


def dumps(kind: str, content: dict[str, Any]) -> bytes:
    body = zlib.compress(srsly.msgpack_dumps(content), 1)
    return srsly.msgpack_dumps({"kind": kind, "format_version": FORMAT_VERSION, "body": body})


def loads(kind: str, data: bytes, source: object = "The saved data") -> dict[str, Any]:
    """The content that `dumps` was given, in today's format. `source` names the data in errors."""
    try:
        envelope = srsly.msgpack_loads(data)
        found, version = envelope["kind"], int(envelope["format_version"])
        if found == kind and version <= FORMAT_VERSION:
            return migrate(kind, srsly.msgpack_loads(zlib.decompress(envelope["body"])), version, FORMAT_VERSION)
    except (ValueError, KeyError, TypeError, zlib.error, srsly.msgpack.UnpackException) as error:
        raise ValueError(f"{source} is damaged, or does not hold saved {kind} data ({error!r}).") from error
    if found != kind:
        raise ValueError(f"{source} holds saved {found} data, where {kind} data is needed.")
    raise ValueError(f"{source} has format version {version}. Upgrade spacy-stopwordness to open it.")


def read(kind: str, path: str | Path) -> dict[str, Any]:
    return loads(kind, Path(path).read_bytes(), path)


def write(kind: str, path: str | Path, content: dict[str, Any]) -> None:
    with replacing(Path(path)) as temporary:
        temporary.write_bytes(dumps(kind, content))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path that becomes `path` if the block succeeds, so a file is written whole or not at all."""
    temporary = path.with_name(f".{path.name}.{uuid4().hex}.part")
    try:
        yield temporary
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
