"""The page starts: from an old save, and without npm. Or else it says that it cannot."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardrules import Match, loads
from examples.play_page.build import build
from tests.browser.conftest import serving
from tests.browser.player import Player

# What the first version of the page left in a browser, in the middle of a second deal.
RELEASED = json.loads((Path(__file__).parent / "released_storage.json").read_text(encoding="utf-8"))


def test_without_npm_pyodide_comes_from_a_cdn_and_a_released_save_opens(
    chromium, address, tmp_path, monkeypatch
):
    stand_in = f"{address}pyodide/"
    monkeypatch.setenv("PATH", "")
    build(tmp_path / "site", cdn=stand_in, cache=tmp_path / "empty")
    assert not (tmp_path / "site" / "pyodide").exists()

    with serving(tmp_path / "site") as own_address, chromium.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(RELEASED)})")
        player = Player(page).open(own_address)

        match = loads(RELEASED["cardrules.match"], Match)
        assert player.text("#totals b") == " : ".join(map(str, match.sheet.totals))
        assert player.text("#status").startswith("Tocca a te")
        assert page.is_checked('#settings-panel [name=level][value="2"]')
        player.press("[data-place=stock]")
        assert player.match.state == match.play("draw").state
        assert player.errors == []


@pytest.mark.parametrize("file", ["*.wasm", "words/it.json", "js/worker.js", "js/hand.js"])
def test_the_page_says_so_if_a_file_fails_to_load(chromium, address, file):
    with chromium.new_context() as context:
        context.route(f"**/{file}", lambda route: route.fulfill(status=503, body="Try later."))
        page = context.new_page()
        page.goto(address)
        expect(page.get_by_text("reload the page")).to_be_visible()
        expect(page.get_by_text("ricarica la pagina")).to_be_visible()
