"""The `stopwordness` command. spaCy's own command line imports this package, so it loads nothing until it runs."""

import os
import signal
import sys
from typing import Any


class Stopped(BaseException):
    """Ctrl-C, a request to terminate, or a closed pipe. Its argument is the signal's number."""


def main(arguments: list[str] | None = None, name: str = "stopwordness") -> None:
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, _stop)
    stdout: Any = sys.stdout
    stdout.reconfigure(encoding="utf-8")
    try:
        from .commands import app

        app(arguments, prog_name=name)
    except Stopped as stopped:
        # Partial files are gone by now. An orderly exit would wait for workers, and flush to a closed pipe.
        os._exit(128 + stopped.args[0])


def _stop(number: int, frame: Any) -> None:
    raise Stopped(number)
