"""Knowing what this package wrote, so that a folder's results are not read back as its documents."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_HEAD = 4096  # bytes
_OUTPUTS = re.compile(
    r"""
      (.*\n){0,2}?(.*[,\t ])?rank[,\t ]+key(phrase|word)[,\t ]+\w  # results as a table, CSV or TSV
    | word\tscore\tis_stop\n
    | \s*(at[,\t ]+precision|cut[,\t ]+at|size[,\t ]+P)[,\t ]         # figures
    | \{("group":[ ][^{]*)?"rank":[ ]1,[ ]"keyphrase":[ ]
    | \{"(id|group)":[ ](?!.*"(?i:text|body|abstract|content|comment|review)":[ ])
      .*"key(phrase|word)s":[ ]\[.*\](\}\n|,[ ]"scores")
    | (?s:<!doctype[ ]html>.*:[ ](keyphrases[ ]and[ ]stop[ ]words|stop[ ]words[ ]and[ ]keyphrases)</title>)  # a report
    """,
    re.VERBOSE,
)
_STOP_LIST_SUFFIXES = ("", ".txt", ".json")
_STOP_WORD = re.compile(r"[^\s,;!?。，]{1,30}")


def is_earlier_output(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if os.path.samestat(os.fstat(sys.stdout.fileno()), path.stat()):  # as after `> results.txt`
            return True
    with open(path, "rb") as stream:
        head = stream.read(_HEAD).decode("utf-8-sig", "ignore").replace("\r\n", "\n")
    return bool(_OUTPUTS.match(head)) or (path.suffix.lower() in _STOP_LIST_SUFFIXES and _is_stop_list(head))


def _is_stop_list(head: str) -> bool:
    """Distinct words in lower case, the shortest of them very short, on lines of their own or as JSON."""
    words = re.findall(r'"([^"]*)"', head) if re.match(r'\[\s*"', head) else head.split("\n")[:-1]
    if len(words) < 3 or len(set(words)) < len(words) or min(map(len, words)) > 3:
        return False
    return all(_STOP_WORD.fullmatch(word) and word == word.lower() for word in words)
