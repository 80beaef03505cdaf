"""Each game is played to the end, by pointer and by touch."""

import pytest
from playwright.sync_api import expect

from cardrules import briscola, burraco, chiamata, parse_record
from tests.browser.matches import finished, played

SELECTED = "#hand [aria-pressed=true]"


def check_result(player, match):
    """The panel has the deal's points, which its items add up to, and the match's sheet."""
    points = list(match.view(0).score.points)
    rows = {}
    for row in player.page.locator("#items tr[data-kind]").all():
        cells = row.locator("td").all_inner_texts()
        rows[row.get_attribute("data-kind")] = [int(it.replace("−", "-")) for it in cells if it]
    rows.pop("needed", None)
    assert player.page.is_visible("#score-panel")
    assert rows.pop("total") == points
    assert [sum(column) for column in zip(*rows.values(), strict=True)] == points
    totals = player.text("#score-panel .sheet [data-kind=total]").replace("−", "-").split()
    assert totals == ["Total", *map(str, match.sheet.totals)]


def test_briscola(player):
    players = 4 if player.by_touch else 2
    player.sit_at(briscola.new_match(briscola.Rules(players=players, swap_trump=True), seed=3))
    check_result(player, player.play_the_deal())


def test_chiamata(player):
    bidding = "points" if player.by_touch else "ranks"
    player.sit_at(chiamata.new_match(chiamata.Rules(bidding=bidding), seed=2))
    # A bid beyond the few buttons, and so high that the player goes on to call.
    bid = chiamata.Bid(None, 110) if player.by_touch else chiamata.Bid("2")
    player.make(bid, player.match.view(0))
    assert player.match.record.moves[0] == bid
    check_result(player, player.play_the_deal())


def test_burraco(player):
    rules = burraco.FECHADO_RULES if player.by_touch else burraco.Rules()
    player.sit_at(burraco.new_match(rules, seed=5))  # a short deal
    check_result(player, player.play_the_deal())


def test_a_finished_deal_is_replayed_and_copied_and_the_next_is_dealt(computer):
    match = finished(briscola.new_match(seed=1))
    computer.sit_at(briscola.new_match(seed=1)).sit_at(match)
    computer.open_panel("#replay")
    replay = computer.page.frame_locator("#text iframe")
    replay.locator("[aria-current]").wait_for()
    replay.locator("#forward").click()
    expect(replay.locator("[data-zone=trick] [data-card]")).to_have_attribute(
        "data-card", str(match.record.moves[0])
    )
    computer.press("#text-panel .close")
    computer.page.wait_for_selector("#score-panel[open]")

    computer.press("#copy")
    computer.page.wait_for_selector("#text :text('The deal is copied.')")
    assert parse_record(computer.page.evaluate("navigator.clipboard.readText()")) == match.record
    computer.close_panel(then="score-panel")

    computer.press("#next-deal")
    assert list(computer.match.past_deals) == [match.record]
    assert computer.panels == []


@pytest.mark.parametrize("start", ["draw", "take"])
def test_the_selected_cards_stay_selected_until_a_card_leaves_the_hand(phone, start):
    match = burraco.new_match(seed=3)
    meld = burraco.melds_in(match.state.hands[0])[0]
    phone.sit_at(match).select(meld.cards)
    phone.press(f"#moves [data-target={start}]")
    assert sorted(phone.wait().cards(SELECTED)) == sorted(map(str, meld.cards))
    phone.page.wait_for_selector("#moves [data-target=meld].open")
    phone.press("#moves [data-target=meld]")
    assert phone.match.state.melds[0] == (meld,)
    assert phone.cards(SELECTED) == []


def test_the_twin_of_a_discarded_card_is_not_left_selected(phone):
    def twins(match):
        hand = match.state.hands[0]
        return [card for card in hand if hand.count(card) == 2]

    deals = (burraco.new_match(seed=seed).play("draw") for seed in range(9))
    match = next(filter(twins, deals))
    phone.sit_at(match).select(twins(match)[:1])
    phone.press("#moves [data-target=discard]")
    assert str(twins(match)[0]) in phone.wait().cards("#hand .card")
    assert phone.cards(SELECTED) == []


def test_a_pozzetto_that_has_the_twin_of_the_discard_comes_with_nothing_selected(phone):
    def is_about_to_get_the_twin(match):
        state = match.state
        hand = state.hands[0]
        is_last_card = state.has_drawn and len(hand) == 1 and not state.pozzetto_taken[0]
        return is_last_card and hand[0] in match.play(burraco.Discard(hand[0])).state.hands[0]

    deals = (played(burraco.new_match(seed=seed), is_about_to_get_the_twin) for seed in range(99))
    match = next(it for it in deals if not it.state.is_over)
    (card,) = match.state.hands[0]
    phone.sit_at(match).make(burraco.Discard(card), match.view(0))
    assert str(card) in phone.wait().cards("#hand .card")
    assert phone.cards(SELECTED) == []


def test_a_refusal_gives_its_reason_and_a_meld_can_be_taken_back(computer):
    match = played(
        burraco.new_match(seed=3),
        lambda it: isinstance(burraco.menu(it.view(0))[0], burraco.OpenMeld),
    )
    computer.sit_at(match).set(lang="it")
    computer.press("#arena [data-target=draw]")
    assert "Hai già pescato" in computer.wait().text("#notice")

    meld = burraco.menu(match.view(0))[0]
    computer.select(meld.cards)
    computer.page.wait_for_selector("#moves [data-target=meld].open")
    computer.press("#moves [data-target=meld]")
    assert computer.match.record.moves[-1] == meld
    computer.press("#take-back")
    assert computer.match.state == match.state


@pytest.mark.parametrize("game", [briscola, burraco])
def test_a_hint_lights_its_cards_and_gives_its_reason(computer, game):
    match = played(game.new_match(seed=3), lambda it: it.step > 0)
    computer.sit_at(match).press("#hint")
    assert computer.wait().text("#notice-text").count(".") >= 2  # the move, and why
    lit = computer.cards("#hand .hinted")
    computer.press("#follow-hint")
    move = computer.match.record.moves[match.step]
    assert lit
    assert set(lit) <= set(str(move).split())


@pytest.mark.parametrize("game", [briscola, chiamata, burraco])
def test_the_strongest_bots_run_in_a_browser(computer, game):
    computer.set(level="5")
    assert computer.sit_at(game.new_match(seed=1, first=1)).match.state.to_move == 0


def test_the_keys_play(computer):
    match = burraco.new_match(seed=3)
    computer.sit_at(match).page.keyboard.press("d")
    computer.wait().page.keyboard.press("s")
    by_rank = burraco.sorted_hand(computer.match.view(0), by="rank")
    computer.page.locator("#hand .card").first.focus()
    for key in ("ArrowRight", "Enter", "2", "3", "x"):
        computer.page.keyboard.press(key)
    assert computer.match.record.moves[:2] == (burraco.Draw(), burraco.Discard(by_rank[2]))
