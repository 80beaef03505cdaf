"""No slip of a finger costs a player the game."""

import pytest
from playwright.sync_api import expect

from cardrules import briscola, burraco, chiamata, dumps, game_of
from tests.browser.matches import before_the_last_move, finished, played
from tests.browser.player import Player


def test_a_double_click_on_a_card_that_wins_a_trick_is_one_move(computer):
    def winning_cards(match):
        if not match.state.trick:
            return []
        return [card for card in match.state.hands[0] if match.play(card).state.to_move == 0]

    match = played(briscola.new_match(seed=1), winning_cards)
    card = winning_cards(match)[0]
    computer.sit_at(match).double_click(f'#hand [data-card="{card}"]')
    assert computer.match.record.moves == (*match.record.moves, card)


def test_a_double_click_on_a_bid_is_one_bid_and_the_pass_keeps_its_place(computer):
    computer.sit_at(chiamata.new_match(seed=5))
    place = computer.spot(".auction .pass")
    computer.double_click('.auction [data-move="bid A"]')
    own_bids = [bid for seat, bid in computer.match.state.bids if seat == 0]
    assert own_bids == [chiamata.Bid("A")]
    assert computer.spot(".auction .pass") == place


def test_a_double_click_on_next_deal_deals_once(computer):
    match = finished(burraco.new_match(seed=3))
    computer.sit_at(burraco.new_match(seed=3)).sit_at(match).double_click("#next-deal")
    after = computer.match
    assert (after.sheet, len(after.past_deals)) == (match.sheet, 1)
    assert [news for news in after.news(since=match.step) if news.seat == 0] == []
    assert computer.page.locator("dialog[open], [aria-pressed=true], #notice:visible").count() == 0


def test_n_asks_before_it_throws_play_away_and_a_setting_never_does(computer):
    match = played(briscola.new_match(seed=1), lambda it: it.step >= 30)
    computer.sit_at(match).page.keyboard.press("n")
    assert "Give it up" in computer.text("#warning")
    computer.page.keyboard.press("n")
    computer.page.keyboard.press("Enter")
    computer.press("#choice [value=burraco]")
    computer.press("#keep-playing")
    assert computer.match == match

    computer.press("[data-do=settings]")
    for choice in ("lang][value=it", 'level][value="5"', "order][value=rank", "pack][value=french"):
        computer.press(f"#settings-panel [name={choice}]")
    assert computer.match == match


def test_n_after_a_finished_deal_deals_at_once(computer):
    match = finished(briscola.new_match(seed=1))
    computer.sit_at(match).page.keyboard.press("n")
    assert (computer.match.sheet, computer.match.state.stock_size) == (match.sheet, 34)


def test_an_older_tab_catches_up(computer):
    match, last_move = before_the_last_move(briscola.new_match(seed=3))
    assert match.state.to_move == 0
    computer.sit_at(match)

    # A tab that has slept has heard nothing of the other's saves.
    page = computer.page.context.new_page()
    page.add_init_script(
        "addEventListener('storage', (it) => window.isAwake || it.stopImmediatePropagation())"
    )
    older = Player(page).open(computer.page.url)
    computer.page.bring_to_front()
    computer.make(last_move, match.view(0))
    computer.wait().press("#next-deal")
    newer = computer.match

    page.bring_to_front()
    older.make(last_move, match.view(0))
    assert older.match == newer
    assert "another tab" in older.text("#notice")
    assert page.locator("#hand .card").count() == 3

    # One that is awake follows by itself.
    page.evaluate("window.isAwake = true")
    computer.page.bring_to_front()
    computer.start("burraco")
    expect(page.locator("#game-name")).to_have_text("Burraco")
    page.close()


def test_brisca_stays_brisca_and_bisca_goes_to_four(computer):
    computer.sit_at(briscola.new_match(seed=1))
    assert computer.start("briscola", "brisca").state.rules == briscola.BRISCA_RULES
    assert computer.text("#preset-name").startswith("Brisca")
    computer.press("#new-match")
    assert computer.page.is_checked("#choice [value=brisca]")
    computer.press("#keep-playing")
    match = computer.start("briscola", "bisca")
    assert (match.state.rules, match.sheet.target) == (briscola.BISCA_RULES, 4)


def test_p_does_not_leave_and_a_letter_does_not_change_a_setting(computer):
    match = burraco.new_match(seed=3)
    address = computer.sit_at(match).page.url
    computer.page.keyboard.press("p")
    computer.press("[data-do=settings]")
    computer.page.focus("#settings-panel [name=lang]:checked")
    for key in "pidnh1":
        computer.page.keyboard.press(key)
    assert (computer.match, computer.page.url) == (match, address)
    assert computer.page.is_checked("#settings-panel [value=en]")


@pytest.mark.parametrize("is_quick", [True, False])
def test_tapping_discard_twice_is_one_discard(phone, is_quick):
    match = burraco.new_match(seed=3).play("draw")
    card = match.state.hands[0][0]
    phone.sit_at(match).set(lang="it")
    button = "#moves [data-target=discard]"
    place = phone.spot(button)
    phone.select([card])
    phone.press(button, times=2 if is_quick else 1)
    if not is_quick:
        phone.wait().press(button)
    own_moves = [news for news in phone.match.news(since=match.step) if news.seat == 0]
    assert [news.events[0].cards for news in own_moves] == [(card,)]
    assert (phone.text(button), phone.spot(button)) == ("Scarta", place)


def test_a_double_click_on_the_pile_with_a_card_selected_only_takes_it(computer):
    match = burraco.new_match(seed=3)
    computer.sit_at(match).select(match.state.hands[0][:1])
    computer.double_click("[data-place=pile]")
    assert computer.match.record.moves == (burraco.TakePile(),)
    assert not computer.page.is_visible("#notice"), "The second click did not reach the pile."


def test_losing_the_match_but_winning_its_last_deal_says_who_won_the_match(computer):
    seeds = (finished(burraco.new_match(seed=seed)) for seed in range(99))
    seed, won = next(
        it
        for it in enumerate(seeds)
        if it[1].view(0).score.winner == 0 and it[1].sheet.totals[1] > 5
    )
    match = burraco.new_match(seed=seed).adjust([0, 2000])
    for move in won.record.moves:
        match = match.play(move)
    assert match.winner == 1

    computer.sit_at(burraco.new_match(seed=seed)).sit_at(match)
    assert computer.text("#headline") == "You lose the match"
    assert "North wins the match" in computer.text("#score-panel .standings")
    assert computer.page.is_disabled("#next-deal")
    computer.press("#another-match")
    assert computer.text("#warning") == ""
    computer.press("#start")
    assert (game_of(computer.match), computer.match.step) == (burraco, 0)


def test_a_damaged_save_of_burraco_says_so_even_after_escape_and_starts_burraco(computer):
    damaged = dumps(burraco.new_match(seed=3))[:-40]
    computer.sit_at(briscola.new_match(seed=1)).sit_at(damaged)
    assert "damaged" in computer.text("#warning")
    assert computer.page.evaluate("localStorage.getItem('cardrules.match')") == damaged

    computer.close_panel()
    assert "damaged" in computer.page.inner_text("body")
    computer.open_panel("#damaged button")
    computer.press("#start")
    assert game_of(computer.match) is burraco
