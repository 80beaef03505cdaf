"""Brisca, Bisca, and the other orders of the cards."""

from itertools import chain, combinations

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import (
    Card,
    Suit,
    bots,
    briscola,
    burraco,
    chiamata,
    italian_deck,
    parse_card,
    shuffled,
    testing,
)
from cardrules._core.contract import pack_of
from cardrules.briscola import BISCA_RULES, BRISCA_RULES, Rules
from tests.support import cards, error_of, played

ORDERS = {"briscola": "A3KQJ76542", "jack_high": "A3KJQ76542", "bisca": "A7KJQ65432"}


def test_the_presets():
    assert (Rules(swap_trump=True), Rules(ranking="bisca")) == (BRISCA_RULES, BISCA_RULES)
    error = error_of(Rules, ranking="bisca", swap_trump=True)
    assert (error.code, "The swap" in str(error)) == ("bad_rules", True)


@pytest.mark.parametrize("ranking", ORDERS)
def test_the_order_and_the_points_of_a_ranking(ranking):
    rules, order = Rules(ranking=ranking), [f"{rank}h" for rank in ORDERS[ranking]]
    assert [briscola.card_points(card, rules=rules) for card in order] == [
        11,
        10,
        4,
        3,
        2,
        0,
        0,
        0,
        0,
        0,
    ]
    for strong, weak in combinations(order, 2):
        assert [
            briscola.trick_winner(trick, "s", rules=rules)
            for trick in ([strong, weak], [weak, strong])
        ] == [0, 1]
    assert error_of(briscola.card_points, "Ah", rules=burraco.Rules()).code == "bad_rules"
    assert chiamata.card_points("Qh", rules=chiamata.Rules()) == 3


@given(testing.rules(briscola), st.integers())
def test_a_ranking_is_the_usual_game_with_its_cards_renamed(rules, seed):
    def renamed(move):
        if not isinstance(move, Card):
            return move
        return parse_card(
            ORDERS["briscola"][ORDERS[rules.ranking].index(str(move)[0])] + str(move)[1]
        )

    deck = shuffled(pack_of(rules), seed)
    record = played(briscola.new_game(rules, deck=deck), seed, greed=0)
    usual = briscola.new_game(attrs.evolve(rules, ranking="briscola"), deck=map(renamed, deck))
    for state, move in zip(record.states(), record.moves, strict=False):
        assert tuple(map(renamed, briscola.legal_moves(state))) == briscola.legal_moves(usual)
        views = [briscola.observe(it, it.to_move) for it in (state, usual)]
        assert views[0].points == views[1].points
        assert renamed(bots.heuristic_bot(views[0], None)) == bots.heuristic_bot(views[1], None)
        usual = briscola.apply_move(usual, renamed(move))
    assert briscola.score(usual) == briscola.score(record.state)


def test_a_match_on_card_points_goes_to_120_and_is_judged_after_whole_deals():
    match = briscola.new_match(Rules(match_points="cards"), seed=1)
    assert match.sheet.target == 120
    while not match.is_over:
        match = (
            match.next_deal()
            if match.state.is_over
            else match.play(match.state.hands[match.state.to_move][0])
        )
    assert (match.state.is_over, {sum(row) for row in match.sheet.rows}) == (True, {120})
    assert match.sheet.rows[-1] == briscola.score(match.state).points


@pytest.mark.parametrize(("suit", "two"), [("hearts", "2h"), ("Denari", "2d"), (Suit.SPADES, "2s")])
def test_three_players_may_leave_out_any_two(suit, two):
    state = briscola.new_game(Rules(players=3, removed_two=suit))
    assert set(italian_deck()) - {*state.stock, *chain(*state.hands)} == set(cards(two))
    assert (
        briscola.new_game(Rules(removed_two=suit), seed=1).hands == briscola.new_game(seed=1).hands
    )


def test_a_removed_two_that_is_no_suit_is_refused_by_name():
    error = error_of(Rules, players=3, removed_two="stars")
    assert (error.code, str(error).split()[0], "'stars'" in str(error)) == (
        "bad_rules",
        "removed_two",
        True,
    )
