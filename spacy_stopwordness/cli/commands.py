"""The list of commands."""

import typer

from . import views
from .evaluate import evaluate
from .keyphrases import keyphrases
from .keywords import keywords
from .learn import learn
from .running import command
from .train import train

app = typer.Typer(
    help="Learn stop words from your texts, and extract keyphrases. Try: stopwordness keyphrases :demo: --collection",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for function in (learn, keyphrases, keywords, evaluate, train, views.report, views.app):
    app.command()(command(function))
