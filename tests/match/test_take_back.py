"""Which moves may be taken back: those that gave nothing away, while the deal is on."""

import pytest

from cardrules import briscola, burraco, dumps, loads
from tests.support import cards, error_of
from tests.support.matches import match_from

DEAL_IS_OVER = "The deal is over, so no move can be taken back."
NEW_CARD = "That move brought out a new card, so it cannot be taken back."
ANSWERED = "Another player has moved since, so your move cannot be taken back."
NOT_YOURS = "You can take back only the last move, and only if it was yours."


def why_not(match, seat):
    error = error_of(match.take_back, seat)
    assert error.code == "cannot_take_back"
    return str(error)


def test_a_card_led_may_be_taken_back_by_its_player_alone():
    state = briscola.position(hands=["Ah 4s 5s", 3], trump="7c")
    match = match_from(state, "Ah")
    assert match.take_back(0).state == state
    assert why_not(match, 1) == NOT_YOURS


def test_a_meld_may_be_taken_back_but_not_the_draw_before_it():
    state = burraco.position(hands=["3h 4h 5h Kc Qs", 11])
    match = match_from(state, "draw", "meld 3h 4h 5h").take_back(0)
    assert match.state == burraco.apply_move(state, "draw")
    assert why_not(match, 0) == NEW_CARD


def test_a_draw_from_burracos_stock_may_not_be_taken_back():
    assert why_not(burraco.new_match(seed=7).play("draw"), 0) == NEW_CARD


def test_a_meld_that_brings_the_pozzetto_may_not_be_taken_back():
    state = burraco.position(hands=["3h 4h 5h", 11], has_drawn=True)
    assert why_not(match_from(state, "meld 3h 4h 5h"), 0) == NEW_CARD


@pytest.mark.parametrize(("reply", "drawn"), [("Ah", "5d"), ("2h", "7c")])
def test_the_card_that_brings_briscolas_last_draw_may_not_be_taken_back(reply, drawn):
    """The loser draws only the turned card, which is no news. But the winner sees a new one."""
    state = briscola.position(hands=["Kh 4s 5s", "Ah 2h 6s"], trump="7c", stock="5d", stock_size=2)
    match = match_from(state, "Kh", reply)
    assert match.state.hands[1][-1:] == cards(drawn)
    assert why_not(match, 1) == NEW_CARD


def test_with_open_hands_a_card_that_turns_up_the_stocks_next_may_not_be_taken_back():
    rules = briscola.Rules(open_hands=True)
    state = briscola.position(rules, hands=["Kh 4s 5s", "Ah 2h 6s"], trump="7c")
    assert why_not(match_from(state, "Kh", "2h"), 1) == NEW_CARD


def test_once_the_stock_is_gone_a_card_that_ends_a_trick_may_be_taken_back():
    state = briscola.position(hands=["Kh 4s", "2h 6s"], trump="clubs")
    match = match_from(state, "Kh", "2h")
    assert match.take_back(1).state == briscola.apply_move(state, "Kh")


def test_the_last_card_of_a_deal_may_not_be_taken_back_though_the_match_goes_on():
    match = match_from(briscola.position(hands=["Kh", "2h"], trump="clubs"), "Kh", "2h")
    assert match.state.is_over
    assert not match.is_over
    assert why_not(match, 1) == DEAL_IS_OVER
    assert why_not(match.next_deal(), 1) == NOT_YOURS


@pytest.mark.parametrize("resigning", [0, 1])
def test_no_move_may_be_taken_back_after_a_resignation(resigning):
    match = match_from(briscola.position(hands=["Ah 4s 5s", 3], trump="7c"), "Ah")
    assert why_not(match.resign(resigning), 0) == DEAL_IS_OVER


def test_a_move_may_not_be_taken_back_once_it_was_answered_though_the_answer_was():
    match = briscola.new_match(briscola.Rules(players=4), seed=1)
    led, answer = match.state.hands[0][0], match.state.hands[1][0]
    match = match.play(led).play(answer).take_back(1)
    assert why_not(match, 0) == why_not(loads(dumps(match)), 0) == ANSWERED
    assert match.play(answer).take_back(1).state == match.state


def test_the_moves_of_one_turn_may_be_taken_back_one_by_one_across_an_adjustment():
    state = burraco.position(hands=["3h 4h 5h 6h Kc Qs", 11], has_drawn=True)
    match = match_from(state, "meld 3h 4h 5h", "attach 6h to 1").take_back(0).adjust([5, 0])
    assert match.take_back(0).state == state


def test_a_move_may_be_taken_back_though_another_player_took_one_back_before_it():
    match = briscola.new_match(briscola.Rules(players=4), seed=1)
    led, answer = match.state.hands[0][0], match.state.hands[1][0]
    match = match.play(led).take_back(0).play(led)
    assert match.play(answer).take_back(1).state == match.state
