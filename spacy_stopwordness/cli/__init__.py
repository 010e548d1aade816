"""The `stopwordness` command. spaCy's own command line imports this package, so it loads nothing until it runs."""

import gc
import os
import signal
import sys
import traceback
from typing import Any

_FAULT = 70  # the exit status for an error in the program itself


class Stopped(BaseException):
    """Ctrl-C, a request to terminate, or a closed terminal or pipe. Its argument is the signal's number."""


def main(arguments: list[str] | None = None, name: str = "stopwordness") -> None:
    _stop_on_signals()
    stdout: Any = sys.stdout
    stdout.reconfigure(encoding="utf-8")
    try:
        gc.disable()  # imports make many objects and no garbage
        from .commands import app

        gc.freeze()
        gc.set_threshold(50_000)  # results are many small objects, which hold no cycles
        gc.enable()
        app(arguments, prog_name=name)
    except Stopped as stopped:
        # Partial files are gone by now. An orderly exit would wait for workers, and flush to a closed pipe.
        os._exit(128 + stopped.args[0])
    except Exception:
        traceback.print_exc()
        print("This is a fault in spacy-stopwordness. Please report it, with the lines above.", file=sys.stderr)
        sys.exit(_FAULT)


def _stop_on_signals() -> None:
    endings = [signal.SIGTERM]
    if sys.platform != "win32":
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
            endings.append(signal.SIGHUP)
        # A worker that caught these would outlive the pool's attempt to end it.
        os.register_at_fork(after_in_child=lambda: [signal.signal(number, signal.SIG_DFL) for number in endings])
    for number in signal.SIGINT, *endings:
        signal.signal(number, _stop)


def _stop(number: int, frame: Any) -> None:
    raise Stopped(number)
