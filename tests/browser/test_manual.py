"""The built manual, in Chromium: its search, its links, its tables and its copy buttons."""

import re
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import expect

from docs._tools import check_reference
from tests.browser.conftest import serving
from tests.browser.player import COMPUTER, PHONE

ROOT = Path(__file__).parents[2]
FIRST_RESULT = ".md-search-result__link >> nth=0"

# The first cell of each table that is not wholly inside the page's text.
CUT_OFF_TABLES = """() => {
    const edge = document.querySelector("article").getBoundingClientRect().right + 1;
    const isCutOff = (cell) => cell.getBoundingClientRect().right > edge;
    return [...document.querySelectorAll("article table")]
        .filter((table) => table.scrollWidth > table.clientWidth + 1
            || [...table.querySelectorAll("td")].some(isCutOff))
        .map((table) => table.querySelector("td").textContent);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built without hooks, since no page but the Play page may depend on one."""
    folder = tmp_path_factory.mktemp("manual")
    build(load_config(str(ROOT / "mkdocs.yml"), site_dir=str(folder), hooks=[], strict=False))
    return folder


@pytest.fixture(scope="module")
def manual(site):
    with serving(site) as address:
        yield address


@pytest.fixture
def desktop(chromium, manual):
    with chromium.new_context(base_url=manual, **COMPUTER) as context:
        yield context.new_page()


@pytest.fixture
def mobile(chromium, manual):
    with chromium.new_context(base_url=manual, **PHONE) as context:
        yield context.new_page()


def pages_with_tables(site):
    pages = [path for path in site.rglob("index.html") if b"<table" in path.read_bytes()]
    assert len(pages) > 10
    return [path.relative_to(site).as_posix() for path in pages]


def search(page, words):
    """Type in the search box, and wait until the theme has listed its own results too."""
    field = page.locator("[data-md-component=search-query]")
    field.fill("")
    field.press_sequentially(words)
    expect(page.locator(".md-search-result__meta")).to_contain_text("matching document")


def test_search_puts_the_entry_of_that_name_first(desktop, manual):
    desktop.goto("./")
    for words, place in {
        "briscola.State": "reference/briscola/#cardrules.briscola.State",
        "Sheet.add": "reference/cardrules/#cardrules.Sheet.add",
        "Match.view": "reference/cardrules/#cardrules.Match.view",
        "pozzetto": "glossary/#pozzetto",
        "store a match": "guides/embedding/#store-a-match",
    }.items():
        search(desktop, words)
        expect(desktop.locator(FIRST_RESULT)).to_have_attribute("href", manual + place)
    desktop.keyboard.press("Enter")
    expect(desktop.locator("#store-a-match")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("words", "anchor"),
    [("Three players", "three-players"), ("locked joker real frees", "free-and-locked-wilds")],
    ids=["by its name", "by its words"],
)
def test_on_a_phone_a_result_on_the_open_page_is_scrolled_to(mobile, words, anchor):
    mobile.goto("games/burraco/#dealing")
    mobile.locator(".md-header__button[for=__search]").tap()
    search(mobile, words)
    mobile.locator(
        f".md-search-result__link[href*='games/burraco/'][href$='#{anchor}']"
    ).first.tap()
    expect(mobile.locator(".md-search__inner")).to_have_css("opacity", "0")
    mobile.wait_for_timeout(600)  # by now the theme would have scrolled back
    expect(mobile.locator(f"#{anchor}")).to_be_in_viewport()


def test_every_public_name_has_an_entry_whose_types_are_links(site):
    assert check_reference.faults(site) == []


def test_a_type_in_a_signature_leads_to_its_entry(desktop):
    desktop.goto("reference/briscola/#cardrules.briscola.score")
    signature = desktop.locator("[id='cardrules.briscola.score'] + .doc-signature")
    signature.get_by_role("link", name="Score").click()
    expect(desktop.locator("[id='cardrules.Score']")).to_be_in_viewport()


@pytest.mark.parametrize(
    "name", ["briscola.apply_move", "briscola.legal_moves", "burraco.score", "Match.play"]
)
def test_a_call_shows_its_arguments_result_and_errors(site, name):
    entry = dict(check_reference.entries(site))[f"cardrules.{name}"]
    for words in ["Parameters:", "Returns:", "Raises:", "TypeError"]:
        assert words in entry
    if name.endswith(("apply_move", "play")):
        assert "SetupError" in entry
        assert 'href="../errors/"' in entry


def test_no_table_hides_a_column(site, desktop):
    for page in pages_with_tables(site):
        desktop.set_viewport_size(COMPUTER["viewport"])
        desktop.goto(page)
        assert desktop.evaluate(CUT_OFF_TABLES) == [], page
        assert desktop.locator("table[data-stacked]").count() == 0, page

        desktop.set_viewport_size(PHONE["viewport"])
        desktop.evaluate("new Promise(requestAnimationFrame)")  # the page has seen its new size
        assert desktop.evaluate(CUT_OFF_TABLES) == [], page


def test_on_a_phone_the_victory_points_stay_a_grid(mobile):
    mobile.goto("guides/scorekeeping/#victory-points")
    table = mobile.locator("#victory-points ~ div table").first
    expect(table).to_contain_text("1250")
    expect(table.locator("thead")).to_be_visible()


def test_on_a_phone_a_wide_table_names_the_column_of_each_cell(mobile):
    mobile.goto("reference/notation/")
    row = mobile.locator("tr", has_text="SwapTrump()")
    labels = row.locator("td").evaluate_all(
        "cells => cells.map((cell) => getComputedStyle(cell, '::before').content)"
    )
    names = [re.search(r"\w+", label)[0] for label in labels]
    assert names == ["Game", "Move", "Notation", "Italian", "Portuguese"]


def test_the_copied_examples_of_a_page_are_a_program_that_runs(desktop, capsys):
    desktop.goto("./")
    copied = []
    for button in desktop.locator(".highlight:has(.gp) [data-clipboard-target]").all():
        button.click()
        copied.append(desktop.evaluate("navigator.clipboard.readText()"))
    assert len(set(copied)) > 5
    exec("\n".join(copied), {})
    assert "Stock: 34 cards" in capsys.readouterr().out
