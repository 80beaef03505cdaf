"""Builds the Play page, and serves it to the system's Chromium and Firefox: pytest tests/browser

Pyodide takes seconds to start, so the tests share one page for a computer and one for a phone.
"""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from examples.play_page.build import build
from tests.browser.player import COMPUTER, PHONE, SLOWEST, Player


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # as a CDN does
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build(site)
    assert (site / "pyodide").exists(), "These tests need npm, to fetch Pyodide."
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=SLOWEST)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def shared(chromium, address):
    """Gives the player at a computer or at a phone, whose page is loaded on first use."""
    players = {}

    def get(device):
        if device not in players:
            options = {"computer": COMPUTER, "phone": PHONE}[device]
            page = chromium.new_context(**options).new_page()
            players[device] = Player(page, by_touch=device == "phone").open(address)
        return players[device]

    return get


def lent(player):
    player.reset()
    yield player
    assert player.errors == []


@pytest.fixture
def computer(shared):
    yield from lent(shared("computer"))


@pytest.fixture
def phone(shared):
    yield from lent(shared("phone"))


@pytest.fixture(params=["computer", "phone"])
def player(request):
    """Each in turn: by pointer, and by touch."""
    return request.getfixturevalue(request.param)
