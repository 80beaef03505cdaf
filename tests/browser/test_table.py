"""The page looks and moves as a card table does, and everybody can read it."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from cardrules import briscola, burraco, chiamata
from tests.browser.matches import finished, played, saved

COUNT_FLIERS = """() => {
    window.fliers = 0;
    window.watcher?.disconnect();
    window.watcher = new MutationObserver((changes) => {
        for (const change of changes) window.fliers += change.addedNodes.length;
    });
    window.watcher.observe(document.body, { childList: true });
}"""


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


def test_a_computer_has_room_for_whole_cards_in_twenty_melds(computer):
    computer.sit_at(saved("burraco-crowded-4"))
    cards = computer.page.locator(".meld .card")
    assert min(cards.evaluate_all("all => all.map((it) => it.offsetHeight)")) >= 68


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


def test_the_last_trick_shows_who_played_each_card_and_who_took_it(phone):
    match = played(
        briscola.new_match(briscola.Rules(players=4), seed=3),
        lambda it: it.step > 4 and it.view(0).last_trick.leader == 1,
    )
    last = match.view(0).last_trick
    assert last.winner != last.leader
    phone.sit_at(match)
    assert phone.cards(".last-trick .card") == [str(card) for card in last.cards]
    assert phone.page.locator(".last-trick abbr").all_inner_texts() == ["E", "N", "W", "S"]
    winner = ["South", "East", "North", "West"][last.winner]
    assert f"{winner} took it" in phone.text(".last-trick")
    assert phone.text(".last-trick [data-won]").strip() == winner[0]


@pytest.mark.parametrize(
    ("lang", "role"),
    [("en", "caller's partner"), ("it", "socio"), ("pt", "parceiro de quem chamou")],
)
def test_the_callers_partner_is_not_marked_as_the_players_own(phone, lang, role):
    deals = (
        played(chiamata.new_match(seed=seed), lambda it: it.view(0).partner is not None)
        for seed in range(20)
    )
    match = next(it for it in deals if len({0, it.view(0).caller, it.view(0).partner}) == 3)
    phone.sit_at(match).set(lang=lang)
    assert phone.text("[data-role=callersPartner]") == role


def scenes(player):
    """Shows each kind of table and each panel in turn."""
    auction = played(chiamata.new_match(seed=5), lambda it: it.step > 0)
    tricks = played(chiamata.new_match(seed=5), lambda it: it.step > 25)
    for match in (auction, tricks, saved("burraco-crowded-4")):
        yield player.sit_at(match)
    player.press("#hint")
    yield player.wait()
    for command in ("rules", "settings", "chooseMatch"):
        player.open_panel(f"header [data-do={command}]")
        yield player
        player.close_panel()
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
