"""What to say when a feature's optional packages are missing."""

from importlib.util import find_spec


def install_line(extra: str) -> str:
    """The package is on no index, so it is installed by path."""
    return f'In your copy of spacy-stopwordness, run: pip install ".[{extra}]"'


def require(extra: str, module: str, purpose: str) -> None:
    """`purpose` opens the message, as in "Reading Parquet"."""
    if not find_spec(module):
        raise ModuleNotFoundError(f'{purpose} needs the "{extra}" extra. {install_line(extra)}', name=module)
