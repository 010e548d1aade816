"""Output files are written whole or not at all, and never over an input."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ..saving import replacing


def check_output(path: str | Path | None, inputs: Iterable[str | Path] = ()) -> None:
    """Call this before long work, so that a bad path costs no time."""
    if path is None or str(path) == "-":
        return
    path = Path(path)
    if path.is_dir():
        raise ValueError(f"The output {path} is a folder. Name a file.")
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder {path.parent} to write {path.name} in.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise PermissionError(f"There is no permission to write {path}.")
    if path.is_file() and any(os.path.exists(other) and path.samefile(other) for other in inputs):
        raise ValueError(f"{path} is an input, so it will not be overwritten. Choose another output.")


@contextmanager
def writing(path: str | Path | None, inputs: Iterable[str | Path] = (), encoding: str = "utf-8") -> Iterator[IO[str]]:
    """A text stream that becomes the file if the block succeeds. With no path, or "-", it is standard output."""
    check_output(path, inputs)
    if path is None or str(path) == "-":
        yield sys.stdout
        sys.stdout.flush()
    elif os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe must not be replaced
        with open(path, "w", encoding=encoding, newline="") as stream:
            yield stream
    else:
        target = Path(path).resolve()
        with replacing(target) as temporary, open(temporary, "w", encoding=encoding, newline="") as stream:
            if target.exists():
                shutil.copymode(target, temporary)
            yield stream
