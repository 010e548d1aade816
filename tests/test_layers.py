"""Imports point down only."""

import ast
from importlib.util import resolve_name

from conftest import ROOT

LAYERS = ["words", "languages", "algorithms", "components", "training", "files", "views", "cli"]


def imports(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_imports_point_down():
    for height, layer in enumerate(LAYERS):
        paths = list((ROOT / "spacy_stopwordness" / layer).rglob("*.py"))
        assert paths
        for path in paths:
            for top, *rest in imports(path):
                assert not (top == "spacy_stopwordness" and rest[0] in LAYERS[height + 1 :]), (path, rest)
                assert not (layer == "algorithms" and top in ("spacy", "pathlib")), path
