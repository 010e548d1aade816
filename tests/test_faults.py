"""How a command ends when something other than its input goes wrong."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from spacy_stopwordness import parallel
from spacy_stopwordness.errors import is_refusal
from spacy_stopwordness.files.corpus import Corpus
from spacy_stopwordness.words.pieces import cut

COMMAND = [sys.executable, "-m", "spacy_stopwordness"]


@pytest.mark.parametrize("processes", [1, 2])
@pytest.mark.parametrize(
    ("work", "expected"),
    [
        (lambda part: Corpus([], split="word"), True),
        (lambda part: int("kiln"), False),
        (lambda part: json.loads("{"), False),
    ],
)
def test_only_our_own_raise_is_a_refusal(work, expected, processes):
    with pytest.raises(ValueError) as caught:
        list(parallel.parts(work, ["clay"], processes))
    assert is_refusal(caught.value) == expected


def test_an_error_that_a_call_raises_in_our_code_is_no_refusal():
    class Broken(str):
        def __len__(self):
            return -1

    with pytest.raises(ValueError) as caught:
        list(cut(Broken(), 10))
    assert not is_refusal(caught.value)


def test_a_fault_is_shown_as_one():
    script = (
        "from spacy_stopwordness.cli import main; from spacy_stopwordness.files import results;"
        "results.write_keyphrases = lambda *_, **__: int('kiln'); main(['keywords', '-', '--lang', 'en'])"
    )
    result = subprocess.run([sys.executable, "-c", script], input="Wet clay.", capture_output=True, text=True)
    assert result.returncode == 70
    assert "Traceback" in result.stderr
    assert "a fault in spacy-stopwordness" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(
    ("target", "name", "processes", "status"),
    [
        ("command", "SIGINT", "2", 130),
        ("command", "SIGHUP", "1", 129),
        ("worker", "SIGKILL", "2", 1),
        ("worker", "SIGTERM", "2", 1),
    ],
)
def test_a_signal_ends_the_command_and_leaves_no_file(tmp_path, texts, target, name, processes, status):
    psutil = pytest.importorskip("psutil")
    corpus = tmp_path / "long.jsonl"
    corpus.write_text("".join(json.dumps(text) + "\n" for text in texts) * 50)
    arguments = [*COMMAND, "keyphrases", corpus, "-o", tmp_path / "out.jsonl", "--processes", processes]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None and not any(path.stat().st_size for path in tmp_path.glob(".*.part")):
                time.sleep(0.02)
            pid = process.pid if target == "command" else psutil.Process(process.pid).children(recursive=True)[-1].pid
            os.kill(pid, getattr(signal, name))
            messages = process.communicate(timeout=60)[1]  # ends only when the workers have too
        finally:
            process.kill()
    assert process.returncode == status
    assert "Traceback" not in messages
    assert ("worker process died" in messages) == (target == "worker")
    assert list(tmp_path.iterdir()) == [corpus]
