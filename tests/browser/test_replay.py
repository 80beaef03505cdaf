"""The page that `Record.to_html` writes."""

import attrs
import pytest
from playwright.sync_api import expect

from cardrules import burraco
from tests.support import played

NAMES = ['<img src=x onerror="alert(1)">', "</script>", "$lines", "D & E"]
SCREENS = {"computer": (1280, 800), "phone": (375, 667), "sideways": (667, 375)}


@pytest.fixture(scope="module")
def record():
    rules = attrs.evolve(burraco.ABERTO_RULES, players=4)
    return played(burraco.new_game(rules, seed=1), greed=0.2)


@pytest.fixture(scope="module")
def file(record, tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "deal.html"
    path.write_text(record.to_html(names=NAMES), encoding="utf-8")
    return path


@pytest.fixture(params=SCREENS)
def page(request, chromium, file):
    width, height = SCREENS[request.param]
    context = chromium.new_context(viewport={"width": width, "height": height}, has_touch=True)
    page = context.new_page()
    surprises = []
    page.on("pageerror", lambda error: surprises.append(error))
    page.on("dialog", lambda dialog: surprises.append(dialog))
    page.on("request", lambda asked: asked.url == file.as_uri() or surprises.append(asked))
    page.goto(file.as_uri())
    page.wait_for_selector("#picture svg")
    yield page
    context.close()
    assert surprises == []


def check_shows(page, record, step):
    expect(page.locator("#story li").nth(step)).to_have_attribute("aria-current", "step")
    state = record.states()[step]
    due = [card for hand in state.hands for card in hand] + list(state.discards)
    due += [card for side in state.melds for meld in side for card in meld.cards]
    drawn = page.locator("#picture [data-card]").evaluate_all(
        "all => all.map(it => it.dataset.card)"
    )
    assert sorted(drawn) == sorted(map(str, due))


def test_a_long_deal_is_a_small_file(record, file):
    assert len(record.moves) > 200
    assert file.stat().st_size < 1_000_000


def test_the_keys_and_the_buttons_step_through_the_deal(page, record):
    last = len(record.moves)
    check_shows(page, record, 0)
    keys = [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("End", last),
        ("ArrowLeft", last - 1),
        ("Home", 0),
    ]
    for key, step in keys:
        page.keyboard.press(key)
        check_shows(page, record, step)
    for button, step in [("forward", 1), ("last", last), ("back", last - 1), ("first", 0)]:
        expect(page.locator(f"#{button}")).to_be_in_viewport(ratio=1)
        page.tap(f"#{button}")
        check_shows(page, record, step)
        expect(page.locator("[aria-current]")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_names_stay_text(page):
    expect(page.locator("#story li").nth(1)).to_contain_text(NAMES[0])
    expect(page.locator("#picture")).to_contain_text(NAMES[1])
    assert page.locator("img").count() == 0
