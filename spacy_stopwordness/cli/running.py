"""What every command does alike: groups of options, messages, errors and progress."""

import inspect
import os
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import wraps
from typing import Any, TypeVar

import typer
from thinc.api import ConfigValidationError

from ..errors import is_refusal
from . import Stopped

Item = TypeVar("Item")
_CLOSED_PIPE = 13  # SIGPIPE
_FIRST_REPORT, _NEXT_REPORTS = 3, 10  # seconds


def note(message: object) -> None:
    """Results go to standard output, and everything else here."""
    print(message, file=sys.stderr)


def command(function: Callable[..., None]) -> Callable[..., None]:
    """Fits a function to Typer. A parameter whose type is a dataclass stands for the options in its fields."""
    parameters = inspect.signature(function).parameters
    groups: dict[str, Any] = {name: p.annotation for name, p in parameters.items() if is_dataclass(p.annotation)}

    @wraps(function)
    def run(**values: Any) -> None:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: note(f"Warning: {message}")
            try:
                _gather(values, groups)
                function(**values)
            except BrokenPipeError:
                raise Stopped(_CLOSED_PIPE) from None
            except ConfigValidationError as error:
                note("Error: " + "\n".join(line for line in str(error).strip().splitlines() if line[:1] != "{"))
                raise typer.Exit(1) from error
            except MemoryError as error:
                note("Error: There is not enough memory for this input. Split it into smaller files or documents.")
                raise typer.Exit(1) from error
            except (ValueError, OSError, ImportError) as error:
                if isinstance(error, ValueError) and not is_refusal(error):
                    raise
                note(f"Error: {str(error).strip()}")
                raise typer.Exit(1) from error

    flat = [p for name, p in parameters.items() if name not in groups]
    flat += [p for group in groups.values() for p in inspect.signature(group).parameters.values()]
    run.__signature__ = inspect.Signature([p.replace(kind=p.KEYWORD_ONLY) for p in flat])  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in flat}
    return run


def _gather(values: dict[str, Any], groups: dict[str, Any]) -> None:
    """Puts the options into their groups. A field that is no option gets the command's parameter of its name."""
    for name, group in groups.items():
        values[name] = group(**{field.name: values.pop(field.name) for field in fields(group) if field.init})
    for name, group in groups.items():
        for field in fields(group):
            if not field.init and field.name in values:
                setattr(values[name], field.name, values[field.name])


class Progress:
    """In its block, says now and then how far the work is. Quick work says nothing."""

    def __init__(self, task: str) -> None:
        self.task = task
        self.documents = 0
        self._done = threading.Event()

    def __enter__(self) -> "Progress":
        threading.Thread(target=self._report, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()

    def track(self, contents: Iterable[Item]) -> Iterator[Item]:
        for content in contents:
            self.documents += 1
            yield content

    def _report(self) -> None:
        start, wait = time.monotonic(), _FIRST_REPORT
        while not self._done.wait(wait):
            read = f", at document {self.documents:,}" if self.documents else ""
            # Not through sys.stderr: a worker that forks while this thread holds its lock would hang.
            os.write(2, f"{self.task}: {time.monotonic() - start:.0f} s{read}\n".encode())
            wait = _NEXT_REPORTS
