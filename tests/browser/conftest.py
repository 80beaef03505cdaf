"""Serves the built manual to Chromium. Run `mkdocs build`, and then `pytest tests/browser`."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SITE = Path(__file__).parents[2] / "site"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address():
    assert (SITE / "assets" / "play" / "pyodide").exists(), "Build the manual first, where npm is installed."
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/play/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def new_page(browser):
    """Makes pages, and fails the test if a script raised on one."""
    pages, errors = [], []

    def make(**options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield make
    for page in pages:
        page.close()
    assert errors == []
