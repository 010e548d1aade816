"""Starts the app."""

import os
from pathlib import Path
from typing import Any

from streamlit import net_util
from streamlit.web import cli

from .theme import COLOURS

_LOOPBACK = ["127.0.0.1", "localhost", "::1"]
_THEME = {"primaryColor": "accent", "textColor": "ink", "backgroundColor": "paper", "secondaryBackgroundColor": "panel"}


def serve(host: str, port: int | None, browser: bool) -> None:
    """As flags, these settings win over any of the user's for Streamlit."""
    if not host.strip():
        raise ValueError("--host needs an address, such as 127.0.0.1.")
    settings: dict[str, Any] = {
        "server.address": host,
        "server.headless": not browser,
        "server.showEmailPrompt": False,
        "server.fileWatcherType": "none",
        "server.enableCORS": True,
        "server.enableXsrfProtection": True,
        "browser.gatherUsageStats": False,
        "client.toolbarMode": "minimal",
        "runner.magicEnabled": False,
        "runner.fastReruns": False,  # two runs at once would share one pipeline
        **{
            f"theme.{theme}.{setting}": COLOURS[colour][number]
            for number, theme in enumerate(["light", "dark"])
            for setting, colour in _THEME.items()
        },
        **({"server.port": port} if port else {}),
    }
    flags = [f"--{name}={value}" for name, value in settings.items()]
    if host in _LOOPBACK:  # against DNS rebinding; an older Streamlit would refuse it as a flag
        os.environ["STREAMLIT_SERVER_ALLOWED_HOSTS"] = " ".join(_LOOPBACK)
    # Streamlit would ask a web service for this computer's public address, and has no setting against it.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    cli.main(["run", str(Path(__file__).with_name("app.py")), *flags], prog_name="streamlit")
