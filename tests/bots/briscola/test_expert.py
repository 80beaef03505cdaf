"""When Briscola's expert trusts its network, and when it searches. Clubs are trumps."""

from math import inf, log
from random import Random

import pytest

from cardrules import briscola
from cardrules._core.tricks import PACK_INDEX
from cardrules.bots import expert_bot, heuristic_bot, level
from cardrules.bots._briscola import expert, playouts
from cardrules.bots._briscola.network import Opinion
from tests.bots.tricks.positions import at_briscola, choice, with_points
from tests.support import cards

HAND = "4s 5d 6h"
OPEN = briscola.Rules(open_hands=True)


@pytest.fixture
def network_says(monkeypatch):
    """Sets the network's logits for the cards of `HAND`, and its chance of winning."""

    def say(logits, chance=0.5):
        outputs = [0.0] * 40 + [log(chance / (1 - chance))] + [0.0] * 41
        for card, logit in zip(cards(HAND), logits, strict=True):
            outputs[PACK_INDEX[card]] = logit
        monkeypatch.setattr(expert, "opinion_of", lambda view: Opinion(view, outputs, [0, 1, 2, 3]))

    return say


@pytest.mark.parametrize(
    ("players", "stock_size", "logits", "chance", "searched"),
    [
        pytest.param(2, 6, (1, 3, 2), 0.5, "", id="too early"),
        pytest.param(4, 4, (1, 3, 2), 0.5, "", id="four players"),
        pytest.param(2, 4, (1, 3, 2), 0.5, "5d 6h 4s", id="the last two draws"),
        pytest.param(2, 4, (1, 3, 2), 0.05, "5d 6h 4s", id="nearly lost"),
        pytest.param(2, 4, (1, 3, 2), 0.95, "5d 6h 4s", id="nearly won"),
        pytest.param(2, 4, (1, 3, 2), 0.01, "", id="lost"),
        pytest.param(2, 4, (1, 3, 2), 0.99, "", id="won"),
        pytest.param(2, 4, (-7, 3, -2), 0.5, "5d 6h", id="one card is hopeless"),
        pytest.param(2, 4, (-7, 3, -6), 0.5, "", id="two are"),
        pytest.param(2, 2, (-7, 3, -6), 0.5, "5d 6h 4s", id="every card at the last draw"),
    ],
)
def test_two_players_last_draws_are_searched_while_the_deal_and_the_card_are_in_doubt(
    monkeypatch, network_says, players, stock_size, logits, chance, searched
):
    tried = []

    def first_card(samples, moves, result):
        tried.extend(moves)
        return moves[0]

    monkeypatch.setattr(expert, "best_in", first_card)
    network_says(logits, chance)
    assert choice(expert_bot, at_briscola(HAND, "", players, stock_size=stock_size)) == "5d"
    assert tried == [*cards(searched)]


def test_open_hands_get_more_playouts_than_three_players(monkeypatch):
    monkeypatch.setattr(playouts, "search", lambda view, rng, effort: effort)
    views = at_briscola(HAND, rules=OPEN), at_briscola(HAND, players=3)
    with_open_hands, with_three = (expert_bot(view, Random(0)) for view in views)
    assert with_open_hands > with_three


def test_level_4_is_the_expert_for_half_of_its_moves(monkeypatch):
    monkeypatch.setattr(expert, "expert", lambda view, rng: cards("Ac")[0])
    view = at_briscola("Ac 4s 5s")
    rng = Random(0)
    moves = [str(level(4)(view, rng)) for _ in range(200)]
    assert set(moves) == {"Ac", choice(heuristic_bot, view)}
    assert moves.count("Ac") == pytest.approx(100, abs=20)


@pytest.mark.parametrize(
    ("logits", "margin"),
    [((2, 6.5, 0), 0), ((-9, -4, 0), 0), ((2, 5.5, 0), inf), ((2, 2, 0), inf), ((9, 0, 0), inf)],
)
def test_a_gap_counts_only_if_the_network_much_prefers_the_other_card(network_says, logits, margin):
    network_says(logits)
    assert expert.margin(at_briscola(HAND), *cards("4s 5d")) == margin


@pytest.mark.parametrize(
    ("rules", "stock_size", "points", "margin"),
    [
        pytest.param(briscola.Rules(), 6, (30, 60), inf, id="before the last draws"),
        pytest.param(briscola.Rules(), 4, (30, 60), 0, id="in the last draws"),
        pytest.param(briscola.Rules(), 6, (30, 61), 0, id="a lost deal"),
        pytest.param(briscola.Rules(players=3), 6, (30, 30, 30), 0, id="three players"),
        pytest.param(briscola.Rules(players=4), 8, (30, 60), 0, id="four players"),
        pytest.param(OPEN, 6, (30, 60), 0.2, id="open hands"),
    ],
)
def test_where_a_gap_needs_confirming(network_says, rules, stock_size, points, margin):
    network_says((0, 0, 0))
    view = with_points(at_briscola(HAND, rules=rules, stock_size=stock_size), *points)
    assert expert.margin(view, *cards("4s 5d")) == margin


def test_a_gap_to_the_swap_needs_no_confirming():
    view = at_briscola("7c 4s 5s", trump="Ac", rules=briscola.BRISCA_RULES, taken=["4d 5d", ""])
    swap, card = briscola.SwapTrump(), view.hand[0]
    assert expert.margin(view, card, swap) == expert.margin(view, swap, card) == 0
