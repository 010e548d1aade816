"""Starts the app."""

from pathlib import Path
from typing import Any

from streamlit import config, net_util
from streamlit.web import cli

from .charts import BLUE, INK

_LOOPBACK = ["127.0.0.1", "localhost", "[::1]"]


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
        "theme.base": "light",
        "theme.primaryColor": BLUE,
        "theme.textColor": INK,
        **({"server.port": port} if port else {}),
    }
    flags = [f"--{name}={value}" for name, value in settings.items()]
    if host in _LOOPBACK and "server.allowedHosts" in config.get_config_options():
        flags += [f"--server.allowedHosts={name}" for name in _LOOPBACK]
    # Streamlit would ask a web service for this computer's public address, and has no setting against it.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None
    cli.main(["run", str(Path(__file__).with_name("app.py")), *flags], prog_name="streamlit")
