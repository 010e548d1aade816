"""Prints pip constraints that hold each of the package's own dependencies at its lower bound."""

import re
from pathlib import Path

import tomllib

for dependency in tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]["dependencies"]:
    print("==".join(re.match(r"([\w-]+)>=([\d.]+)", dependency).groups()))
