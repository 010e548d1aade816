"""`stopwordness train`"""

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from ..files.labelled import read_labelled
from ..files.output import check_output
from .evaluate import language_of
from .options import Input, KeyphraseField, PhraseOptions, Settings, option, parse_settings
from .pipeline import PipelineOptions, component
from .running import Progress, note


def train(
    source: Input,
    pipeline: PipelineOptions,
    phrase: PhraseOptions,
    output: Annotated[Path, option("The file for the weights.", "--output", "-o")],
    keyphrase_field: KeyphraseField = None,
    function_words: Annotated[
        bool, option("Train the function-word model on a folder of treebanks instead.", "--function-words")
    ] = False,
    seed: Annotated[int, option("The same seed and data give the same weights.", metavar="N", min=0)] = 0,
    assignments: Settings = None,
) -> None:
    """Train a keyphrase ranker on labelled documents. Each PATH is one set of them."""
    if not find_spec("sklearn"):
        raise ValueError('To train, run: pip install "spacy-stopwordness[train]"')
    if str(output) == "-":
        raise ValueError("Weights cannot go to standard output. Name a file.")
    if function_words:
        _train_function_words(source.paths or [], output, seed)
        return
    from ..training.ranker import Labelled, train_ranker

    sets = []
    for paths in [[path] for path in source.paths or []] or [[]]:
        with replace(source, paths=paths).open() as corpus:
            check_output(output, corpus.files + phrase.files + pipeline.files)
            sets.append(read_labelled(corpus, keyphrase_field))
    nlp = pipeline.load(language_of([document for documents in sets for document in documents], pipeline))
    component(nlp, "keyphrases", phrase.settings() | parse_settings(assignments))
    labelled = [[Labelled(item.text, item.keyphrases, item.stemmed) for item in documents] for documents in sets]
    with Progress("Training"):
        train_ranker(nlp, labelled, seed=seed).to_disk(output)
    note(f"Trained on {sum(map(len, sets)):,} documents. Use it with: stopwordness keyphrases PATH --ranker {output}")


def _train_function_words(paths: list[str], output: Path, seed: int) -> None:
    from ..training.function_words import train_function_words

    if len(paths) != 1 or not Path(paths[0]).is_dir():
        raise ValueError("--function-words takes one folder of treebanks.")
    check_output(output, Path(paths[0]).glob("*.jsonl"))
    with Progress("Training"):
        train_function_words(Path(paths[0]), output, seed)
