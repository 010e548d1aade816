"""How the report looks and is handled: by keyboard, on a phone, in the dark, and in Firefox."""

import shutil
import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlparse
from urllib.request import url2pathname
from xml.etree import ElementTree

import pytest
from browsing import PHONE, TICKETS, boxes, brightness, chromium, open_report, search, watched_page, write_report
from conftest import unavailable
from PIL import Image
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def address(tmp_path_factory, texts):
    """A report with every section."""
    book = "".join(f"{text}\n\nThe saggar number {n}.\n\n" for n, text in enumerate(texts[:20]))
    records = [*TICKETS, {"id": "book", "product": "", "text": book}]
    dated = [record | {"date": f"{2000 + n % 12}"} for n, record in enumerate(records)]
    return write_report(tmp_path_factory.mktemp("report"), dated, "--group-field", "product", "--title", "My shop")


@pytest.fixture
def page(browser, address, request):
    with watched_page(browser, (address, "blob:"), **getattr(request, "param", {})) as page:
        yield open_report(page, address)


def tab_to(page, selector, most):
    for _ in range(most):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"{selector} is more than {most} Tabs away")


def texts_of(svg):
    return ["".join(text.itertext()) for text in ElementTree.parse(svg).iterfind(".//{*}text")]


def test_a_keyphrase_and_its_text_are_a_few_keys_away(page):
    tab_to(page, "#bars [role=button]", 8)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    second = page.locator("#bars .role-mark text").nth(1).text_content()
    expect(page.locator("#query")).to_have_value(second)
    expect(page.locator("#results button").first).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#document-text")).to_be_focused()
    expect(page.locator("#document-name b")).to_have_text(page.locator("#results b").nth(1).text_content())

    search(page, "refund", len(TICKETS))
    page.locator("#results button").first.focus()
    tab_to(page, "#document-text", 2)


def test_back_undoes_a_choice_and_stays_in_the_report(page):
    page.locator("#cloud .cloud button").first.click()
    chosen, first = page.input_value("#query"), page.inner_text("#document-name")
    search(page, "refund", len(TICKETS))
    page.get_by_role("link", name="Stop words").click()
    page.go_back()
    expect(page.locator("#query")).to_have_value("refund")
    page.go_back()
    expect(page.locator("#query")).to_have_value(chosen)
    expect(page.locator("#document-name")).to_have_text(first)
    page.go_back()
    expect(page.locator("#found")).to_have_text(f"{len(TICKETS) + 1} documents.")
    expect(page.locator("#cloud")).to_be_in_viewport()


def test_a_search_in_a_book_steps_from_hit_to_hit(page):
    search(page, "saggar", 1)
    for button, number in ("Next hit", 1), ("Previous hit", 0), ("Previous hit", 19), ("Next hit", 0):
        page.get_by_role("button", name=button).click()
        expect(page.locator("#step")).to_have_text(f"Hit {number + 1} of 20")
        (hit,), (box,) = boxes(page.locator(".current")), boxes(page.locator("#document-text"))
        assert box["top"] < hit["top"] < hit["bottom"] < box["bottom"]
        following = page.locator(".current").evaluate(
            "mark => { const r = new Range(); r.selectNode(mark.parentNode); r.setStartAfter(mark); return `${r}`; }"
        )
        assert following.startswith(f" number {number}.")


@pytest.mark.parametrize("page", [{"color_scheme": "dark"}], indirect=True)
def test_a_dark_page_saves_light_charts_with_names_and_titles(page, tmp_path):
    assert brightness(page.screenshot())[1] < 40
    for label in "#bars .role-mark text", "#timeline .role-axis-label text", "#cloud .cloud button", "#listed button":
        _, ground, letters = brightness(page.locator(label).first.screenshot())
        assert ground < 90 < 140 < letters, label

    def save(button):
        page.wait_for_timeout(150)  # Chromium drops downloads that come faster than ten a second
        with page.expect_download() as started:
            button.press("Enter")
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        return path

    saved = {path.name: texts_of(path) for path in map(save, page.get_by_role("button", name="Save as SVG").all())}
    assert len(saved) == page.locator("figure").count() == 12
    assert all("My shop" in "".join(texts) for texts in saved.values())
    labels = page.locator("#bars .role-mark text").all_text_contents()
    assert {"Keyphrases", *labels} <= set(saved["keyphrases-my-shop.svg"])
    assert {"What sets “wheel” apart", "67% vs 10%"} <= set(saved["what-sets-wheel-apart-my-shop.svg"])
    picture = save(page.locator("#bars").get_by_role("button", name="Save as PNG"))
    assert (picture.name, Image.open(picture).width) == ("keyphrases-my-shop.png", 1280)
    letters, ground, _ = brightness(picture.read_bytes())
    assert (ground, letters < 60) == (255, True)


def test_over_http_only_the_chart_is_saved(browser, address):
    handler = partial(SimpleHTTPRequestHandler, directory=Path(url2pathname(urlparse(address).path)).parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        home = f"http://127.0.0.1:{server.server_port}"
        try:
            with watched_page(browser, home) as page, page.expect_download() as started:
                open_report(page, f"{home}/report.html").get_by_role("button", name="Save as PNG").first.press("Enter")
                assert Image.open(started.value.path()).format == "PNG"
        finally:
            server.shutdown()


@pytest.mark.parametrize("page", [{"viewport": PHONE, "has_touch": True, "is_mobile": True}], indirect=True)
def test_a_phone_shows_everything_at_a_size_to_read(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert max(box["right"] for box in boxes(page.locator("nav a"))) <= PHONE["width"]
    assert min(box["height"] for box in boxes(page.locator(".cloud button, #bars .role-mark text"))) >= 14
    for button in page.locator("#bars .saving button").all():
        darkest, _, lightest = brightness(button.screenshot())
        assert lightest - darkest > 100
    page.locator("#bars [role=button]").first.tap()
    page.locator("#results button").nth(1).tap()
    expect(page.locator("#document-text .hit").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#document-name")).to_be_in_viewport()

    page.set_viewport_size({"width": 700, "height": 360})
    page.wait_for_function("() => document.querySelector('#bars svg').clientWidth > 600")


def test_firefox_opens_the_file_and_saves_a_chart(address, tmp_path):
    """Playwright cannot drive a Firefox that it did not build."""
    from marionette_driver import By, Keys, Wait
    from marionette_driver.marionette import Marionette

    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        unavailable("needs Firefox on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    saving["browser.download.alwaysOpenPanel"] = False
    firefox = Marionette(bin=program, port=port, headless=True, prefs=saving, gecko_log=str(tmp_path / "log"))
    try:
        firefox.start_session()
        firefox.navigate(address)
        Wait(firefox, 60).until(lambda _: not firefox.find_element(By.ID, "status").is_displayed())
        rows = firefox.find_elements(By.CSS_SELECTOR, "#bars [role=button]")
        label = firefox.find_element(By.CSS_SELECTOR, "#bars .role-mark text").text
        rows[0].send_keys(Keys.ENTER)
        assert firefox.find_element(By.ID, "query").get_property("value") == label
        assert firefox.find_element(By.CSS_SELECTOR, "#document-text .hit").is_displayed()
        for button in firefox.find_elements(By.CSS_SELECTOR, "#bars .saving button"):
            button.send_keys(Keys.ENTER)
        files = [Path(tmp_path, f"keyphrases-my-shop.{suffix}") for suffix in ("svg", "png")]
        Wait(firefox, 60).until(lambda _: all(path.exists() and path.stat().st_size for path in files))
    finally:
        firefox.instance.close(clean=True)
    assert {"Keyphrases", label} <= set(texts_of(files[0]))
    assert brightness(files[1].read_bytes())[:2] < (60, 256)
    assert Image.open(files[1]).width == 1280
