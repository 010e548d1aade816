"""Headless Chromium, for the tests of the report and the app."""

import shutil
from contextlib import contextmanager

from conftest import unavailable

NAME = "<img src=x onerror=alert(1)> **name** $x$"
TEXT = (
    "🔥 The ash glaze runs. </script><script>alert(1)</script> **Bold** [link](page.html) ![picture](picture.png)\n"
    "    &amp; `code` :smile: $x^2$ {{ 7 * 7 }} <!--\n\n"
    "Thick ash glaze runs more. The constructor, the constructor."
)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not path:
        unavailable("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def watched_page(browser, home):
    """Fails if the page raises an error, opens a dialog, or asks for anything outside `home`, which is not sent."""
    page, faults = browser.new_page(timezone_id="America/Los_Angeles"), []
    page.set_default_timeout(90_000)
    page.route(lambda url: not url.startswith(home), lambda route: (faults.append(route.request.url), route.abort()))
    page.on("websocket", lambda socket: socket.url.replace("ws", "http", 1).startswith(home) or faults.append(socket))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    yield page
    page.close()
    assert not faults
