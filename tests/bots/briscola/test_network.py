"""What Briscola's network is shown, and how its answer is read. Clubs are trumps."""

from math import log

import pytest

from cardrules import briscola
from cardrules._core.tricks import PACK, PACK_INDEX
from cardrules.bots._briscola import inputs as layout
from cardrules.bots._briscola.network import (
    Opinion,
    has_network,
    inputs_for,
    opinion_of,
    question_for,
    seen_in,
)
from cardrules.bots._tricks.masks import as_mask
from tests.bots.tricks.positions import at_briscola, view_of, with_points
from tests.support import cards

RANKS = [str(card)[:-1] for card in PACK[:10]]
EVEN = [1.0] * 40


def groups_in(inputs, suits):
    """The inputs that are not 0, by group and by name, as the shipped networks learned them.

    `suits` has the suits' letters in the order that they are expected in.
    """
    pack = [rank + suit for suit in suits for rank in RANKS]
    trumps = pack[:10]
    steps = [20, 32, 42, 49, 54, 58, 60, 61, "wins with this trick"]
    odds = [*pack, "trumps", "loads"]
    summary = ["partner", "pot", "stock", "lead", "trumps out", "share of trumps"]
    summary += ["trump points out", "plain points out", "points in hand", "trumps in hand"]
    names = {
        **dict.fromkeys(["hand", "unseen", "takers", "best", "rest of trick"], pack),
        **dict.fromkeys(["turned", "with rivals", "with partners"], trumps),
        **dict.fromkeys(["own score", "rival score"], steps),
        "tricks left": range(1, 21),
        "still to play": range(4),
        "summary": summary,
        "plain ranks": RANKS,
        "trumps by takers": range(10),
        **dict.fromkeys(["next seat", "partner", "last seat"], odds),
    }
    assert len(inputs) == sum(map(len, names.values()))
    values = iter(inputs)
    return {
        group: {name: value for name, value in zip(members, values, strict=False) if value}
        for group, members in names.items()
    }


def ones(names):
    return dict.fromkeys(names.split(), 1)


def late_in_a_game_of_four():
    """Seat 0 plays third to the last trick before the last draw. Its side has 45 points to 23."""
    taken = [
        "Ah 3h Ad Ks Kd Qh Jh 2h 2d 2s 4d 5d",
        "As 3s Jd 4s 5s 6s 7s 6d 7d 4c 5c 6c",
    ]
    hands = ["Kc 4h Qs", "3c 2c 3d", "Qc 5h", "Jc 6h"]
    state = briscola.position(
        briscola.Rules(players=4),
        hands=hands,
        known=["", "3c", "Qc", ""],
        trick="Kh 7h",
        taken=taken,
        trump="Ac",
    )
    return view_of(state)


def test_the_inputs_for_a_position():
    inputs, _ = inputs_for(late_in_a_game_of_four())
    groups = groups_in(inputs, "chsd")
    for watched in ("next seat", "partner", "last seat"):
        del groups[watched]
    assert groups.pop("summary") == pytest.approx(
        {
            "partner": 1,
            "pot": 4 / 16,
            "stock": 4 / 32,
            "lead": (45 - 23) / 32,
            "trumps out": 3 / 8,
            "share of trumps": 2 * 3 / 8,
            "trump points out": 2 / 32,
            "plain points out": (10 + 3 + 2) / 64,
            "points in hand": (4 + 3) / 16,
            "trumps in hand": 1 / 2,
        }
    )
    assert groups == {
        "hand": ones("Kc 4h Qs"),
        "unseen": ones("2c 7c Jc 5h 6h Js 3d Qd"),
        "takers": ones("Kc"),
        "best": ones("Kh"),
        "rest of trick": ones("7h"),
        "turned": ones("Ac"),
        "with rivals": ones("3c"),
        "with partners": ones("Qc"),
        "own score": {20: 1, 32: 1, 42: 1, 49: 3 / 7},
        "rival score": {20: 1, 32: 3 / 12},
        "tricks left": {4: 1},
        "still to play": {1: 1},
        "plain ranks": ones("4 Q"),
        "trumps by takers": {2: 1},
    }


def test_the_inputs_for_the_first_lead_of_six_players():
    inputs, _ = inputs_for(at_briscola("Ah 4s 4d", players=6))
    groups = groups_in(inputs, "csdh")
    assert groups["still to play"] == {3: 1}  # as many as the network for four knows
    assert groups["tricks left"] == {6: 1}
    assert groups["plain ranks"] == {"A": 1, "4": 2}
    assert "partner" not in groups["summary"]
    for group in ("takers", "best", "rest of trick", "own score", "next seat", "partner"):
        assert not groups[group]


@pytest.mark.parametrize(
    ("points", "pot", "steps"),
    [
        (0, 0, []),
        (5, 0, [5 / 20]),
        (37, 0, [1, 1, 5 / 10]),
        (50, 10, [1, 1, 1, 1, 1 / 5]),
        (50, 11, [1, 1, 1, 1, 1 / 5, 0, 0, 0, 1]),
        (55, 0, [1, 1, 1, 1, 1, 1 / 4]),
        (59, 0, [1, 1, 1, 1, 1, 1, 1 / 2]),
        (60, 0, [1] * 7),
        (61, 0, [1] * 9),
        (90, 0, [1] * 9),
    ],
)
def test_a_score_is_shown_in_steps_and_by_whether_the_trick_would_win(points, pot, steps):
    inputs = [0] * 12
    layout.describe_score(inputs, 3, points, pot)
    assert inputs == [0, 0, 0, *steps, *[0] * (9 - len(steps))]


@pytest.mark.parametrize(("players", "plain_cards"), [(2, {"Qd": -1 / 2}), (4, {})])
def test_odds_are_shown_by_how_far_they_are_from_even(players, plain_cards):
    odds = [2.0] * 40
    for name, value in {"Jc": 6, "2c": 0, "3d": 3, "7c": 1, "Qd": 0, "Kc": 99}.items():
        odds[PACK_INDEX[cards(name)[0]]] = value  # the mean of the eight unseen cards stays 2
    seen = seen_in(late_in_a_game_of_four())._replace(players=players)
    inputs, _ = question_for(seen, [EVEN, EVEN, odds])
    groups = groups_in(inputs, "chsd")
    assert groups["next seat"] == groups["partner"] == {}
    assert groups["last seat"] == {
        "Jc": 1,
        "2c": -1 / 2,
        "7c": -1 / 4,
        "3d": 1 / 4,
        **plain_cards,
        "trumps": 1 / 4,
        "loads": 1 / 4,
    }


@pytest.mark.parametrize("seat", range(4))
def test_shown_trumps_are_with_a_partner_or_a_rival_and_other_shown_cards_count_as_unseen(seat):
    hands = ["2c 4h 5h", "4c 4s 5s", "5c 4d 5d", "6c 6h 6s"]
    rules = briscola.Rules(players=4, open_hands=True)
    view = view_of(briscola.position(rules, hands=hands, trump="7c", stock="Ah", to_move=seat))
    own, left, partner, right = (as_mask(cards(hands[(seat + step) % 4])) for step in range(4))
    seen = seen_in(view)
    assert (seen.hand, seen.with_partners, seen.with_rivals) == (own, partner, left | right)
    assert seen.unseen == as_mask(set(PACK) - set(cards("2c 4c 5c 6c 7c " + hands[seat])))


@pytest.mark.parametrize(
    ("players", "with_closed_hands", "with_open_hands"),
    [(2, True, False), (3, False, False), (4, True, True), (6, True, True)],
)
def test_which_rules_have_a_network(players, with_closed_hands, with_open_hands):
    for open_hands, expected in enumerate([with_closed_hands, with_open_hands]):
        rules = briscola.Rules(players=players, open_hands=bool(open_hands))
        assert has_network(view_of(briscola.new_game(rules, seed=1))) == expected


@pytest.mark.parametrize(("seat", "lead"), [(0, 20), (1, -20)])
def test_an_outlook_adds_the_lead_to_come_to_that_of_the_viewers_side(seat, lead):
    view = with_points(view_of(briscola.new_game(seed=1, first=seat)), 30, 10)
    outputs = [0.0] * 40 + [log(3), -0.5] + [0.0] * 40
    assert Opinion(view, outputs, [0, 1, 2, 3]).outlook() == pytest.approx((3 / 4, lead - 15))


@pytest.mark.parametrize(
    ("players", "seats", "suits"), [(2, [1], "cdhs"), (4, [1, 2, 3], "c"), (6, [], "")]
)
def test_the_network_guesses_at_every_card_for_two_and_at_trumps_for_four(players, seats, suits):
    view = at_briscola("Ah 4s 5s", players=players)
    hidden = [card for card in briscola.unseen(view) if str(card)[-1] in suits]
    assert set(opinion_of(view).guesses()) == {(seat, card) for seat in seats for card in hidden}


@pytest.mark.parametrize("players", [2, 4])
def test_the_shipped_networks_have_as_many_outputs_as_training_gives_one(players):
    assert len(opinion_of(at_briscola("Ah 4s 5s", players=players)).outputs) == layout.OUTPUTS


@pytest.mark.parametrize(("unseen", "share"), [("", 0), ("2c", 1), ("2c 5h", 1 / 2)])
def test_the_share_of_trumps_among_the_last_unseen_cards(unseen, share):
    seen = seen_in(late_in_a_game_of_four())._replace(unseen=as_mask(cards(unseen)))
    inputs, _ = question_for(seen, [EVEN] * 3)
    assert groups_in(inputs, "chsd")["summary"].get("share of trumps", 0) == 2 * share
