"""The solver of Briscola's last tricks."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from cardrules import briscola
from cardrules._core.tricks import PACK
from cardrules.bots import analyse, expert_bot
from cardrules.bots._briscola import solver
from tests.bots.tricks.positions import at_briscola, choice
from tests.support import cards, played

OPEN = briscola.Rules(open_hands=True)


def by_every_line(state, side):
    """The side's final points under perfect play, with no line left out."""
    if state.is_over:
        return briscola.score(state).points[side]
    moves = briscola.legal_moves(state)
    ends = [by_every_line(briscola.apply_move(state, move), side) for move in moves]
    return max(ends) if state.side_of(state.to_move) == side else min(ends)


@pytest.mark.parametrize(("players", "cards_left"), [(2, 6), (2, 7), (4, 8)])
def test_the_solver_finds_what_trying_every_line_does(players, cards_left):
    for seed in range(5):
        start = briscola.new_game(briscola.Rules(players=players), seed=seed)
        state = played(start).states()[40 - cards_left]
        for side in (0, 1):
            points = by_every_line(state, side)
            outlook = solver.solved_outlook(state, side)
            assert outlook.points == points - (120 - points)
            assert outlook.chance == solver.solved_share(state, side)


@pytest.mark.parametrize(
    ("pile", "points", "share"),
    [
        ("", 0, 0),
        ("Ac Ad Ah As 3c Qc Jc 2d", 59, 0),
        ("Ac Ad Ah As 3c Kc Jc 2d", 60, 0.5),
        ("Ac Ad Ah As 3c Kc Qc 2d", 61, 1),
        ("Ac Ad Ah As 3c 3d 3h 3s Kc Kd Kh Ks Qc Qd Qh Qs Jc Jd Jh Js", 120, 1),
    ],
)
def test_sixty_points_are_a_draw(pile, points, share):
    rest = [card for card in PACK if card not in cards(f"2c 4c {pile}")]
    state = briscola.position(hands=["2c", "4c"], trump="c", taken=[pile, rest])
    assert solver.solve(state, 0) == points
    assert solver.solved_share(state, 0) == solver.solved_outlook(state, 0).chance == share


@pytest.mark.parametrize(
    ("options", "hand", "trick", "stock_size", "is_solved"),
    [
        ({}, "4s 5s 6s", "4h", 2, False),
        ({}, "4s 5s 6s", "", 0, True),
        ({"open_hands": True}, "4s 5s 6s", "4h", 6, False),
        ({"open_hands": True}, "4s 5s 6s", "", 4, True),
        ({"players": 3, "open_hands": True}, "4s", "", 0, False),
        ({"players": 4}, "4s", "4h", 0, False),
        ({"players": 4}, "4s", "4h 5h", 0, True),
        ({"players": 4, "partners_see_last_hands": True}, "4s", "", 0, False),
        ({"players": 4, "partners_see_last_hands": True}, "4s", "4h", 0, True),
        ({"players": 4, "open_hands": True}, "4s 5s 6s", "4h 5h 6h", 4, False),
        ({"players": 4, "open_hands": True}, "4s 5s 6s", "", 0, True),
        ({"players": 6, "open_hands": True}, "4s 5s 6s", "4h 5h 6h", 0, False),
        ({"players": 6, "open_hands": True}, "4s 5s 6s", "4h 5h 6h 7h", 0, True),
    ],
    ids=str,
)
def test_an_ending_is_solved_once_it_is_short_and_nothing_that_matters_is_hidden(
    options, hand, trick, stock_size, is_solved
):
    view = at_briscola(hand, trick, rules=briscola.Rules(**options), stock_size=stock_size)
    assert solver.is_within_reach(view) == is_solved


@pytest.mark.parametrize("stock", ["", "Ah 7c", "Ah Kh Qh 7c"])
def test_the_possible_states_are_every_order_of_the_face_down_cards(stock):
    whole = cards(stock)
    view = at_briscola("4s 5s 6s", rules=OPEN, stock=stock, stock_size=len(whole))
    stocks = [state.stock for state in solver.possible_states(view, Random(0))]
    orders = [(*whole[:1], *middle, *whole[-1:]) for middle in permutations(whole[1:-1])]
    assert Counter(stocks) == Counter(orders)


def test_the_expert_takes_the_most_points_in_an_ending_that_is_won_anyway():
    view = at_briscola(
        "5h Ah", "Kh", stock_size=0, shown={1: "2c"}, taken=["Ac 3c As 3s Ad 3d", ""]
    )
    assert [(it.chance, it.error) for it in analyse(view)] == [(1, 0), (1, 0)]
    assert choice(expert_bot, view) == "Ah"
