"""How the expert and the coach use the network's answers, which are mostly made up here."""

from math import inf, log
from random import Random

import pytest

from cardrules import bots, chiamata
from cardrules._core.tricks import PACK
from cardrules.bots._chiamata import expert, network
from cardrules.bots._chiamata import inputs as layout
from cardrules.bots._chiamata.network import opinion_of, question_for
from cardrules.bots._contract import Outlook
from cardrules.bots._network import shipped_network
from tests.bots.chiamata.positions import to_bid
from tests.bots.tricks.positions import at_chiamata, choice, with_points
from tests.support import cards

VIEW = at_chiamata("Kc Ah Qs 2d", caller=1, partner=2)
KING, ACE, QUEEN, TWO = cards("Kc Ah Qs 2d")


def make_up_network(monkeypatch, outputs):
    """Let the network give these outputs, by their index, and 0 for the others."""
    answer = [outputs.get(index, 0.0) for index in range(layout.OUTPUTS)]
    monkeypatch.setattr(network, "shipped_network", lambda *name: lambda inputs: answer)


def make_up_logits(monkeypatch, view, logits):
    moves = question_for(view).moves
    make_up_network(monkeypatch, {moves[move]: logit for move, logit in logits.items()})


def test_the_shipped_network_reads_the_last_input_and_gives_every_output():
    shipped = shipped_network("cardrules.bots._chiamata", "chiamata-5")
    inputs = question_for(VIEW).inputs
    assert len(shipped(inputs)) == layout.OUTPUTS
    assert shipped([*inputs[:-1], 9.0]) != shipped(inputs)


def test_the_expert_makes_the_networks_first_move_and_the_coach_tries_three(monkeypatch):
    make_up_logits(monkeypatch, VIEW, {KING: -1, ACE: 1, QUEEN: 3, TWO: 2})
    assert choice(bots.expert_bot, VIEW) == "Qs"
    assert expert.choices(VIEW) == [QUEEN, TWO, ACE]


def test_a_bid_that_the_network_does_not_think_of_has_no_odds():
    opinion = opinion_of(to_bid("Ah 3h"))
    assert opinion.logit(chiamata.Bid(None, 63)) == -inf < opinion.logit(chiamata.Bid(None, 64))


def test_the_lead_is_the_points_that_are_known_and_those_that_the_network_expects(monkeypatch):
    make_up_network(monkeypatch, {layout.CHANCE: log(3), layout.LEAD: 0.5})
    outlook = opinion_of(with_points(VIEW, 10, 25, 7, 0, 0)).outlook()
    assert outlook == pytest.approx((0.75, 10 - 25 + 20))
    assert opinion_of(to_bid("")).outlook().points == 20


def test_a_guess_is_read_from_the_output_of_its_seat_and_rank(monkeypatch):
    make_up_network(monkeypatch, {layout.GUESSES + 20: 3.0})
    guesses = opinion_of(VIEW).guesses()
    assert max(guesses, key=guesses.get) == (3, *cards("Ac"))


@pytest.mark.parametrize(("logit", "margin"), [(6.1, 0), (6, inf), (-9, inf)])
def test_a_gap_counts_only_if_the_network_much_prefers_the_rival(monkeypatch, logit, margin):
    make_up_logits(monkeypatch, VIEW, {KING: 1, ACE: logit})
    assert expert.margin(VIEW, KING, ACE) == margin


@pytest.mark.parametrize(
    ("hand", "points", "margin"),
    [("Kc Ah Qs", 60, inf), ("Kc Ah Qs", 61, 0), ("Kc Ah", 0, 0), ("Kc", 0, 0)],
)
def test_any_gap_counts_in_the_last_two_tricks_or_once_the_winner_is_certain(
    monkeypatch, hand, points, margin
):
    make_up_network(monkeypatch, {})
    view = with_points(at_chiamata(hand, caller=1, partner=2), 0, points, 0, 0, 0)
    assert expert.margin(view, KING, view.hand[-1]) == margin


@pytest.mark.parametrize(
    ("moves", "effort", "samples"), [(1, 1, 1), (1, 10, 6), (12, 10, 6), (13, 25, 14), (24, 10, 3)]
)
def test_beyond_twelve_moves_each_is_tried_in_fewer_samples(monkeypatch, moves, effort, samples):
    monkeypatch.setattr(expert, "_outlook_after", lambda sample, move: Outlook(0.5, 0))
    view = to_bid("")
    ratings = expert.rate(view, view.legal_moves[:moves], Random(0), effort)
    assert [len(rating.by_sample) for rating in ratings] == [samples] * moves


def test_a_move_is_rated_when_its_maker_next_has_a_choice(monkeypatch):
    # Nothing beats the ace of trumps, and the others follow with the cards that the network likes.
    hands = ["Ac 2d 4d", "3h 2s 4s", "Kh 5s 6s", "Qh 7s 2h", "Jh 4h 5h"]
    bids = ["bid A", *["pass"] * 4]
    state = chiamata.position(hands=hands, bids=bids, called="Ac")
    before = question_for(chiamata.observe(state, 0)).known_lead
    make_up_network(monkeypatch, {place: 1.0 for place in range(40) if place % 10 in (2, 7, 8, 9)})
    assert expert._outlook_after(state, *cards("Ac")) == (0.5, before + 11 + 10 + 4 + 3 + 2)


def test_with_two_cards_in_hand_a_move_is_rated_by_the_end_of_the_deal():
    # The caller is alone and has no trick yet, but takes the last two: 21 points in trumps, and 43.
    hands = ["Ac 3c", "Ah 2h", "As 2s", "Ad 2d", "3h 4h"]
    bids = ["bid A", *["pass"] * 4]
    rest = [card for card in PACK if card not in cards(" ".join(hands))]
    state = chiamata.position(hands=hands, bids=bids, called="Ac", taken=["", rest, "", "", ""])
    assert expert._outlook_after(state, *cards("3c")) == (1, 64 - 56)
