"""`stopwordness train`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ..extras import require
from ..files.labelled import read_labelled
from ..files.output import check_output
from ..languages.detection import describe_detection, detect_language
from ..training.treebanks import read_treebank, treebanks_in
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
    tagger: Annotated[
        bool, option("Train a part-of-speech tagger on treebanks (.conllu or .jsonl) instead.", "--tagger")
    ] = False,
    untagged: Annotated[
        list[str] | None,
        option("With --tagger, also learn from these texts, as --model tags them. Repeatable.", metavar="PATH"),
    ] = None,
    background: Annotated[
        list[str] | None, option("A set of another kind of text, which counts for little. Repeatable.", metavar="PATH")
    ] = None,
    seed: Annotated[int, option("The same seed and data give the same weights.", metavar="N", min=0)] = 0,
    assignments: Settings = None,
) -> None:
    """Train a keyphrase ranker on labelled documents. Each PATH is one set of them."""
    require("train", "sklearn", "Training")
    if tagger and function_words:
        raise ValueError("Choose one of --tagger and --function-words.")
    if bool(untagged) != bool(tagger and pipeline.model):
        raise ValueError("To learn from a pipeline's tags, give all of --tagger, --model NAME and --untagged PATH.")
    if background and (tagger or function_words):
        raise ValueError("--background is for training a ranker.")
    if str(output) == "-":
        raise ValueError("Weights cannot go to standard output. Name a file.")
    if function_words:
        _train_function_words(source.paths or [], output, seed)
        return
    if tagger:
        _train_tagger(source, untagged, pipeline, output, seed)
        return
    from ..training.ranker import Labelled, train_ranker

    sets, own = [], source.paths or []
    for paths in [[path] for path in [*own, *(background or [])]] if own else [[]]:
        with replace(source, paths=paths).open() as corpus:
            check_output(output, corpus.files + phrase.files + pipeline.files)
            sets.append(read_labelled(corpus, keyphrase_field))
    nlp = pipeline.load(language_of(sets[0][:1], pipeline))
    component(nlp, "keyphrases", phrase.settings() | parse_settings(assignments))
    # A document's own language counts unless the user names one.
    labelled = [
        [Labelled(item.text, item.keyphrases, item.stemmed, None if pipeline.lang else item.lang) for item in documents]
        for documents in sets
    ]
    with Progress("Training"):
        train_ranker(nlp, labelled[: len(own)], seed, labelled[len(own) :]).to_disk(output)
    note(f"Trained on {sum(map(len, sets)):,} documents. Use it with: stopwordness keyphrases PATH --ranker {output}")


def _train_function_words(paths: list[str], output: Path, seed: int) -> None:
    from ..training.function_words import train_function_words

    if len(paths) != 1 or not Path(paths[0]).is_dir():
        raise ValueError("--function-words takes one folder of treebanks.")
    check_output(output, treebanks_in(paths[0]))
    with Progress("Training"):
        train_function_words(Path(paths[0]), output, seed)


def _train_tagger(
    source: Input, untagged: list[str] | None, pipeline: PipelineOptions, output: Path, seed: int
) -> None:
    for module in ("wordfreq", "simplemma"):
        require("train", module, "Training a tagger")
    from ..training.tagger import tagged_by, train_tagger

    paths = [
        file for path in map(Path, source.paths or []) for file in (treebanks_in(path) if path.is_dir() else [path])
    ]
    if not paths:
        raise ValueError("--tagger needs treebanks of one language: .conllu or .jsonl files, or a folder of them.")
    check_output(output, paths + pipeline.files)
    treebanks = list(map(read_treebank, paths))
    lang, guessed = pipeline.lang, []
    if untagged:
        nlp = pipeline.load()
        with replace(source, paths=untagged).open() as corpus, Progress("Tagging") as progress:
            check_output(output, corpus.files)
            texts = progress.track(document.content for document in corpus)
            lang, guessed = nlp.lang, tagged_by(nlp, map(str, texts))
    if not lang:
        found = {detect_language(document.text for document in treebank) for treebank in treebanks} - {None}
        if len(found) > 1:
            names = ", ".join(sorted(map(str, found)))
            raise ValueError(
                f"A tagger is for one language, but these look like {names}. If they are one, give --lang."
            )
        lang = next(iter(found), None)
        note(describe_detection(lang))
    documents = [document for treebank in treebanks for document in treebank]
    with Progress("Training"):
        train_tagger(documents, lang or "en", seed, guessed).to_disk(output)
    words = sum(len(document.words) for document in documents + guessed)
    note(f"Trained on {words:,} words. Use it with: stopwordness keyphrases PATH --set tagger={output}")
