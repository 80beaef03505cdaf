"""Quick playouts, for three players and for open hands. Clubs are trumps."""

from random import Random

import pytest

from cardrules import briscola
from cardrules._core.tricks import PACK
from cardrules.bots import heuristic_bot
from cardrules.bots._briscola import playouts
from tests.bots.tricks.positions import at_briscola, choice, view_of
from tests.support import cards

OPEN = briscola.Rules(open_hands=True)
THREE = briscola.Rules(players=3, removed_two="d")


@pytest.mark.parametrize(
    ("rules", "hand", "trick", "card"),
    [
        pytest.param(OPEN, "Ah 2c 4s", "", "4s", id="it leads a blank"),
        pytest.param(OPEN, "4s Ah 2c", "Kh", "Ah", id="it takes in suit"),
        pytest.param(OPEN, "4s 2c 6c", "Ah", "2c", id="it trumps an ace"),
        pytest.param(OPEN, "5h 6s 2c", "4h", "6s", id="with two, it avoids the lead"),
        pytest.param(THREE, "4s Ah 2c", "Kh 4h", "Ah", id="last, it takes in suit"),
        pytest.param(THREE, "4s 2c 5s", "Qh 4h", "2c", id="last, it trumps a queen"),
        pytest.param(THREE, "4s 2c 5s", "Jh 4h", "4s", id="but not a jack"),
        pytest.param(THREE, "As Ks 4s", "Kh 4h", "4s", id="it gives the fewest points"),
        pytest.param(THREE, "As 4s 2c", "4h Kc", "4s", id="and keeps its trump"),
        pytest.param(THREE, "4s 2c 5s", "Kh", "2c", id="second, it trumps a king"),
        pytest.param(THREE, "4s 2c 5s", "Qh", "4s", id="but not a queen"),
        pytest.param(THREE, "4s Ah 5s", "4h", "4s", id="second, it risks no ace"),
        pytest.param(THREE, "4s Qh 5s", "Jh", "Qh", id="but a queen for a jack"),
        pytest.param(THREE, "4s Ah 2c", "3h", "2c", id="and trumps rather than risk one"),
    ],
)
def test_a_quick_card(rules, hand, trick, card):
    state = briscola.sample_state(at_briscola(hand, trick, rules=rules), Random(0))
    assert str(playouts._quick_card(state)) == card


def ending(hands, trick, own_pile):
    """The view of seat 0 with open hands and no stock. Seat 1 has taken all the other cards."""
    rest = [card for card in PACK if card not in cards(" ".join([*hands, trick, own_pile]))]
    state = briscola.position(OPEN, hands=hands, trick=trick, trump="c", taken=[own_pile, rest])
    return view_of(state)


def test_a_move_is_rated_by_the_end_of_the_deal():
    # With 38 points, taking the ace of hearts brings 22. Waiting for the 3 of trumps brings 21.
    view = ending(["Ac 4s", "3c"], "Ah", "As Ad 3s Ks Jd 2d")
    take, wait = playouts.rate(view, cards("Ac 4s"), Random(0), 10)
    assert (take.chance, take.points) == (0.5, 60 - 60)
    assert (wait.chance, wait.points) == (0, 59 - 61)


def test_more_effort_rates_a_move_in_more_samples():
    view = at_briscola("4s 5s", rules=THREE, stock_size=0)
    few, many = (playouts.rate(view, cards("4s"), Random(0), effort)[0] for effort in (1, 20))
    assert len(few.by_sample) == 1
    assert 10 < len(many.by_sample) <= 20


@pytest.mark.parametrize(
    "own_pile", ["Ad 2d", "Ad Ah 3s 3d Ks Kd Kh Qs Qd Qh"], ids=["lost", "won"]
)
def test_a_search_overrules_the_heuristic_for_a_point_unless_it_has_only_one_sample(own_pile):
    view = ending(["2c 4s", "As"], "3h", own_pile)  # the trump takes the 3 now, or the ace later
    assert choice(heuristic_bot, view) == "2c"
    assert [str(playouts.search(view, Random(0), effort)) for effort in (1, 3)] == ["2c", "4s"]


@pytest.mark.parametrize(("effort", "samples"), [(20, 6), (100, 30)])
def test_a_search_shares_its_effort_between_the_cards_and_tries_the_heuristics_first(
    monkeypatch, effort, samples
):
    monkeypatch.setattr(playouts, "best_in", lambda states, moves, result: (len(states), moves))
    view = at_briscola("4s Ah 2c", "Kh", rules=OPEN)
    assert playouts.search(view, Random(0), effort) == (samples, [*cards("Ah 4s 2c")])
