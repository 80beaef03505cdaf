"""The page looks and moves as a card table does, and everybody can read it."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from cardrules import briscola, burraco, chiamata
from tests.browser.player import SPOT, finished, played

COUNT_FLIERS = """() => {
    window.fliers = 0;
    window.watcher?.disconnect();
    window.watcher = new MutationObserver((changes) => {
        for (const change of changes) window.fliers += change.addedNodes.length;
    });
    window.watcher.observe(document.body, { childList: true });
}"""
# How wide a part of a card can be hit, along a line near its top.
WIDTH_TO_HIT = """card => {
    const box = card.getBoundingClientRect();
    const columns = Array.from({ length: box.width }, (_, x) => box.left + x + 0.5);
    return columns.filter((x) => card.contains(document.elementFromPoint(x, box.top + 14))).length;
}"""


def late_burraco():
    """Four play, both sides have many melds, and the player is to draw."""

    def is_late(match):
        return min(map(len, match.state.melds)) >= 5 and not match.state.has_drawn

    deals = (played(burraco.new_match(burraco.Rules(players=4), seed=n), is_late) for n in range(9))
    return next(match for match in deals if not match.state.is_over)


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_partner_sits_opposite_and_each_card_lies_before_its_player(player):
    match = played(
        briscola.new_match(briscola.Rules(players=4), seed=3), lambda it: len(it.state.trick) == 3
    )
    player.sit_at(match)
    assert "partner" in player.text(".seat[data-compass=N]")
    east, north, west = (
        centre(player, f'.slot [data-card="{card}"]') for card in match.state.trick
    )
    assert west[0] < north[0] < east[0]
    assert north[1] < east[1] == west[1]
    assert centre(player, ".seat[data-compass=E]")[0] > east[0]
    turned = player.page.locator("[data-place=trump] .card").bounding_box()
    assert turned["width"] > turned["height"], "It lies across the stock."


@pytest.mark.parametrize(("motion", "is_moving"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_the_reader_asks_for_stillness(computer, motion, is_moving):
    match = briscola.new_match(seed=1)
    computer.sit_at(match).page.emulate_media(reduced_motion=motion)
    felt = computer.page.locator("#felt").bounding_box()
    computer.page.evaluate(COUNT_FLIERS)
    computer.select(match.state.hands[0][:1])
    (drawn,) = set(computer.match.state.hands[0]) - set(match.state.hands[0])
    # Two cards are played, two are won and two are drawn.
    assert (computer.page.evaluate("fliers") >= 6) == is_moving
    assert computer.page.get_attribute("#hand [data-new]", "data-card") == str(drawn)
    assert computer.page.locator("#felt").bounding_box() == felt


def test_a_finished_trick_stays_to_be_seen(computer):
    match = played(briscola.new_match(seed=1), lambda it: it.state.trick)
    computer.sit_at(match).set_pace(2)
    computer.select(match.state.hands[0][:1])
    computer.page.wait_for_selector(".slot.winner")
    assert computer.page.locator(".slot [data-card]").count() == 2
    computer.set_pace(0)


def test_late_burraco_on_a_phone_needs_no_scrolling(phone):
    match = late_burraco()
    phone.sit_at(match)
    size = phone.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    assert size == [375, 667]
    cards = phone.page.locator(".meld .card")
    assert cards.count() == sum(len(meld.cards) for side in match.state.melds for meld in side)
    assert None not in cards.evaluate_all(f"all => all.map({SPOT.replace('16)', '5)')})")

    # What the bots just did is told, and marked.
    assert "East" in phone.text("#log p:last-child")
    assert phone.spot("#log p:last-child")
    assert phone.page.locator("[data-place=pile] [data-new]").count() > 0


@pytest.mark.parametrize("size", [14, 24])
def test_each_card_of_a_long_hand_can_be_hit_on_a_phone(phone, size):
    def is_long(match):
        return len(match.state.hands[0]) >= size

    match = burraco.new_match(seed=3)
    while not is_long(match):  # everybody hoards
        match = match.play(
            "take" if match.state.to_move == 0 and len(match.state.discards) > 3 else "draw"
        )
        if not (is_long(match) and match.state.to_move == 0):
            match = match.play(match.view(match.state.to_move).legal_moves[-1])
    phone.sit_at(match)
    widths = phone.page.locator("#hand .card").evaluate_all(f"all => all.map({WIDTH_TO_HIT})")
    assert len(widths) >= size
    assert min(widths) >= 35


def scenes(player):
    """Shows each kind of table and each panel in turn."""
    auction = played(chiamata.new_match(seed=5), lambda it: it.step > 0)
    tricks = played(chiamata.new_match(seed=5), lambda it: it.step > 25)
    for match in (auction, tricks, late_burraco()):
        yield player.sit_at(match)
    player.press("#hint")
    yield player.wait()
    for command in ("rules", "settings", "chooseMatch"):
        player.press(f"header [data-do={command}]")
        player.page.wait_for_selector("dialog[open]")
        yield player
        player.page.keyboard.press("Escape")
    yield player.sit_at(finished(burraco.new_match(seed=3)))


@pytest.mark.parametrize(("device", "scheme"), [("computer", "light"), ("phone", "dark")])
def test_axe_finds_no_fault(request, device, scheme):
    player = request.getfixturevalue(device)
    player.page.emulate_media(color_scheme=scheme)
    for _ in scenes(player):
        results = Axe().run(player.page)
        assert results.violations_count == 0, results.generate_report()


def test_italian_and_portuguese_leave_no_english(computer):
    def words_shown(lang):
        computer.set(lang=lang)
        return {word for _ in scenes(computer) for word in computer.page.evaluate(WORDS_SHOWN)}

    english = words_shown("en")
    assert len(english) > 200
    assert words_shown("it") & english <= IN_EVERY_LANGUAGE
    assert words_shown("pt") & english <= IN_EVERY_LANGUAGE | {"bronze", "total", "usual"}


WORDS_SHOWN = """() => {
    const labelled = [...document.querySelectorAll("#page :is([aria-label], [alt], [title])")];
    const labels = labelled.map((node) => node.ariaLabel ?? node.alt ?? node.title);
    return [document.body.innerText, ...labels].join(" ").toLowerCase().match(/\\p{L}{3,}/gu);
}"""
# The names of games, rules, keys and languages.
IN_EVERY_LANGUAGE = {
    *("briscola", "chiamata", "burraco", "buraco", "pozzetto", "pozzetti", "enter"),
    *("internazionale", "reale", "aberto", "stbl", "fechado", "english", "italiano", "português"),
}
