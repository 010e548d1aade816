"""The config and the lines of Python that give the app's results without the app."""

from typing import Any

from .workbench import Workbench

_NO_READER = "# A config's reader cannot read these columns. Fit the components with the Python that the app shows.\n\n"


def config(bench: Workbench) -> str:
    """A spaCy config. If its reader can read the texts, `initialize` learns the same from those at `paths.corpus`."""
    made, readings = bench.nlp.config.copy(), bench.texts.readings
    paths = [path for own, _ in readings for path in own]
    # The reader reads all tables alike, and "$" opens a variable in a config.
    columns = {options["text_field"] for _, options in readings if "text_field" in options}
    if len(columns) > 1 or "$" in str(columns):
        return _NO_READER + made.to_str(interpolate=False) + "\n"
    made["paths"]["corpus"] = None if "$" in str(paths) else paths
    chosen = {name: value for _, options in readings for name, value in _plain(options).items()}
    reader = {"@readers": "spacy_stopwordness.corpus.v1", "path": "${paths.corpus}"}
    reader |= {name: chosen[name] for name in ("text_field", "split") if name in chosen}
    made["initialize"]["components"] = {name: {"corpus": dict(reader)} for name in _learners(bench)}
    return made.to_str(interpolate=False) + "\n"


def python_lines(bench: Workbench) -> str:
    """A script to run in a folder with config.cfg and the texts."""
    lines = [
        "import spacy",
        "from spacy_stopwordness import Corpus",
        "",
        'nlp = spacy.util.load_model_from_config(spacy.util.load_config("config.cfg"), auto_fill=True)',
        'stops, phrases = nlp.get_pipe("learned_stopwords"), nlp.get_pipe("keyphrases")',
    ]
    for number, (paths, options) in enumerate(bench.texts.readings):
        arguments = [repr(paths), *(f"{name}={value!r}" for name, value in _plain(options).items())]
        lines.append(f"documents {'+=' if number else '='} list(Corpus({', '.join(arguments)}))")
    lines.append("texts = [document.content for document in documents]")
    lines += [f"{variable}.fit(texts)" for variable in _learners(bench).values()]
    lines += [
        "",
        'print("Stop words:", stops.ranked_stop_words)',
        'print("Keyphrases:", [phrase.text for phrase in phrases.collection(texts)])',
        "for document, found in zip(documents, phrases.stream(texts)):",
        "    print(document.id, [phrase.text for phrase in found])",
    ]
    return "\n".join(lines) + "\n"


def _learners(bench: Workbench) -> dict[str, str]:
    """The components that were fitted, each with its name in the script."""
    fitted = [("learned_stopwords", "stops")] * bench.stops.is_fitted + [("keyphrases", "phrases")] * bench.uses_idf
    return dict(fitted)


def _plain(options: dict[str, Any]) -> dict[str, Any]:
    columns = options.get("text_field")
    return options | ({"text_field": columns[0] if len(columns) == 1 else list(columns)} if columns else {})
