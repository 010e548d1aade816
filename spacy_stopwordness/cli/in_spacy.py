"""`python -m spacy stopwordness ...`"""

import typer
from spacy.cli import app

from . import main


@app.command(add_help_option=False, context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def stopwordness(context: typer.Context) -> None:
    """Learn stop words, and extract keyphrases and keywords."""
    main(context.args, "python -m spacy stopwordness")
