"""What the network is told of the play.

Seats are counted from the viewer, who is seat 0 here. Clubs are trumps, and their ace is called
unless another card is named. Numbers are scaled as they were in training.
"""

import pytest

from cardrules import chiamata
from cardrules.bots._chiamata import inputs as layout
from cardrules.bots._chiamata.network import question_for
from tests.bots.chiamata.parts import cards_at, climbed, marked, part, rows
from tests.bots.tricks.positions import at_chiamata, view_of
from tests.support import after

FRIEND, RIVAL, UNKNOWN = [1, 0, 0], [0, 1, 0], [0, 0, 1]
NOBODY = [0, 0, 0]
AS_PARTNER = {"called": "Kc", "partner": 0}


def playing(hand, trick="", **setup):
    """Seat 1 has called, and its partner is seat 2."""
    return at_chiamata(hand, trick, **{"caller": 1, "partner": 2, **setup})


def first_trick(trick="", **setup):
    return playing("Kc 4c Ah 5h Qs 2s 7s 2d", trick, **setup)


def fifth_trick(trick="", **setup):
    """The seats have 10, 21, 4, 0 and 11 points."""
    taken = ["3h 2h 4h 5h 6h", "Ad 3d 2d 4d 5d", "Kd 6d 7d 7h 2s", "", "As 4s 5s 6s 7s"]
    return playing("Kc 4c Ah Qs", trick, taken=taken, **setup)


def by_output(view):
    """The cards in hand, in the order of their outputs."""
    return " ".join(map(str, sorted(view.hand, key=question_for(view).moves.get)))


# The cards


def test_trumps_come_first_and_then_the_suit_that_is_winning():
    view = first_trick("3d 4s")
    hand, telling, winning, best = (
        cards_at(view, layout._CARD_SETS + 40 * number, "cdsh") for number in range(4)
    )
    assert hand == "4c Kc 2d 2s 7s Qs Ah 5h"
    assert telling == "Ac 2c 3c 5c 6c 7c Jc Qc Ad As 3s 3h"
    assert (winning, best) == ("4c Kc", "3d")


def test_suits_that_are_held_alike_go_by_the_cards_that_are_gone():
    taken = ["Ks 5s 6s 7s Js", "Qh 5h 6h 7h Jh", "Qd 5d 6d 7d 4d", "2c 4c 5c 6c 7c", ""]
    view = playing("Kc 2s 2h 2d", taken=taken)
    assert by_output(view) == "Kc 2s 2h 2d"


def test_a_leader_has_no_card_to_beat():
    view = first_trick()
    assert cards_at(view, layout._CARD_SETS, "cshd") == "4c Kc 2s 7s Qs Ah 5h 2d"
    assert marked(view, layout._CARD_SETS + 80, 80) == []
    assert not any(part(view, layout._WINNER, 15) + part(view, layout._POT, 21))


def test_each_card_in_hand_has_the_output_of_its_input():
    view = first_trick("3d 4s")
    assert sorted(question_for(view).moves.values()) == marked(view, layout._CARD_SETS, 40)
    assert by_output(view) == "4c Kc 2d 2s 7s Qs Ah 5h"


@pytest.mark.parametrize(
    ("called", "partner", "trick", "place"),
    [("Qc", 2, "", 18), ("Kc", 0, "", 9), ("3c", 4, "3c", 2)],
)
def test_the_called_rank_is_marked_apart_while_the_card_is_unseen(called, partner, trick, place):
    view = first_trick(trick, called=called, partner=partner)
    assert marked(view, layout._CALLED, 20) == [place]


def test_the_trumps_and_the_points_are_summed_up():
    assert part(fifth_trick("Jc"), layout._SUMMARY, 8) == [
        7 / 4,  # the unseen trumps: A 3 Q 7 6 5 2
        3 / 4,  # those that would win
        24 / 16,  # their points
        30 / 40,  # the unseen points in the other suits
        2 / 2,  # the trumps in hand
        4 / 12,  # their points
        14 / 16,  # the other points in hand
        1,
    ]


@pytest.mark.parametrize(
    ("called", "partner", "trick", "could_win"),
    [("Qc", 2, "Jc", 1), ("Qc", 2, "3c", 0), ("Qc", 2, "", 0), ("Kc", 0, "Jc", 0)],
)
def test_an_unseen_called_card_is_marked_if_it_could_take_the_trick(
    called, partner, trick, could_win
):
    view = fifth_trick(trick, called=called, partner=partner)
    assert part(view, layout._SUMMARY, 8)[-1] == could_win


# The sides


@pytest.mark.parametrize(
    ("setup", "role"),
    [
        ({"caller": 0}, 0),
        ({"caller": 0, **AS_PARTNER}, 0),
        ({"caller": 3, **AS_PARTNER}, 1),
        ({"caller": 3}, 2),
    ],
    ids=["caller", "caller alone", "partner", "defender"],
)
def test_the_callers_seat_and_the_place_in_the_trick_are_told_by_role(setup, role):
    view = first_trick("3d 4s", **setup)
    assert marked(view, layout._ROLE, 3) == [role]
    assert marked(view, layout._CALLER, 15) == [5 * role + setup["caller"]]
    assert marked(view, layout._PLACE_IN_TRICK, 15) == [5 * role + 2]


@pytest.mark.parametrize(
    ("trick", "setup", "to_come"),
    [
        ("", {}, [RIVAL, UNKNOWN, UNKNOWN, UNKNOWN]),
        ("", {"caller": 0}, [UNKNOWN] * 4),
        ("", {"caller": 4, **AS_PARTNER}, [RIVAL, RIVAL, RIVAL, FRIEND]),
        ("Ac", {"partner": 4}, [RIVAL, FRIEND, FRIEND]),
        ("Ac", {"caller": 0, "partner": 4}, [RIVAL] * 3),
        ("3d 4s 5s", {}, [RIVAL]),
    ],
)
def test_those_yet_to_play_are_friends_rivals_or_unknown(trick, setup, to_come):
    last, *others = rows(first_trick(trick, **setup), layout._TO_COME, 5, 3)
    assert others == to_come + [NOBODY] * len(trick.split())
    assert last == to_come[-1]


def test_a_viewer_who_plays_last_is_a_friend():
    assert rows(first_trick("3d 4s 5s 6s"), layout._TO_COME, 5, 3) == [FRIEND, *[NOBODY] * 4]


@pytest.mark.parametrize(
    ("trick", "setup", "winner", "relation", "pot"),
    [
        ("4d", {}, 4, UNKNOWN, []),
        ("Qd 4s", {"caller": 3}, 3, RIVAL, [1, 1 / 3]),
        ("4d Kd Qh", {"caller": 3, **AS_PARTNER}, 3, FRIEND, [1, 1, 2 / 5]),
        ("3d Js 2c", {}, 4, UNKNOWN, [1, 1, 1, 2 / 5]),
        ("Ad 3d 4d 4s", {}, 1, RIVAL, [1, 1, 1, 1, 6 / 7]),
        ("3d Ad Kd", {}, 3, UNKNOWN, [1] * 5 + [3 / 10]),
    ],
)
def test_the_points_in_the_trick_are_told_by_the_side_that_is_winning_them(
    trick, setup, winner, relation, pot
):
    view = first_trick(trick, **setup)
    expected = [relation if seat in (0, winner) else NOBODY for seat in range(5)]
    assert rows(view, layout._WINNER, 5, 3) == expected
    for is_so, steps in zip(relation, rows(view, layout._POT, 3, 7), strict=True):
        assert climbed(steps) == (pot if is_so else [])


def test_the_tricks_left_are_told_and_each_seats_points_and_whether_it_has_bid():
    view = fifth_trick()
    assert marked(view, layout._TRICKS_LEFT, 8) == [3]
    seats = [row[:2] for row in rows(view, layout._EACH_SEAT, 5, 8)]
    assert seats == [[10 / 30, 0], [21 / 30, 1], [4 / 30, 0], [0, 0], [11 / 30, 0]]


@pytest.mark.parametrize(
    ("setup", "lead", "own", "other"),
    [
        # A defender needs 60 less 10, and the caller 61 less 21.
        ({}, 10 - 21, [1] * 6 + [5 / 16], [1] * 5 + [8 / 13]),
        # The caller needs 70 less 10, and the others 51.
        ({"caller": 0, "target": 70}, 10, [1] * 6 + [15 / 16], [1] * 6 + [6 / 16]),
        # The partner knows both sides: they need 61 less 31, and 60 less 15.
        (AS_PARTNER, 31 - 15, [1] * 4 + [8 / 10], [1] * 6),
        # A high target leaves the defenders little to do.
        ({"target": 100, **AS_PARTNER}, 31 - 15, [1] * 7, [1, 3 / 5]),
        ({"target": 105, **AS_PARTNER}, 31 - 15, [1] * 7, [1 / 3]),
        ({"target": 101}, 10 - 21, [1, 1, 2 / 6], [1] * 7),
        ({"target": 91}, 10 - 21, [1, 1, 1, 6 / 8], [1] * 7),
    ],
)
def test_a_sides_need_counts_only_the_points_of_those_known_to_be_on_it(setup, lead, own, other):
    view = fifth_trick(**setup)
    assert question_for(view).known_lead == lead
    assert [climbed(steps) for steps in rows(view, layout._SIDES_NEED, 2, 8)] == [own, other]


@pytest.mark.parametrize(("target", "is_enough"), [(100, 0), (101, 1), (102, 1)])
def test_a_trick_is_marked_if_it_would_give_a_side_all_that_it_needs(target, is_enough):
    own, other = rows(fifth_trick("3s", target=target), layout._SIDES_NEED, 2, 8)
    assert (own[-1], other[-1]) == (is_enough, 0)


# What each seat has done with its cards

HABITS = ["fed caller", "fed another", "fed early", "beat caller", "beat another", "trumps"]


def habits_in(view):
    """By seat, its habits that are not 0, in points. Early is before the caller has played."""
    return [
        {name: round(10 * value) for name, value in zip(HABITS, row[2:], strict=True) if value}
        for row in rows(view, layout._EACH_SEAT, 5, 8)
    ]


@pytest.mark.parametrize(
    ("caller", "trick", "habits"),
    [
        (1, "Ad Kd Js 3s", [{"fed another": 11}, *({"fed caller": n} for n in (4, 2, 10))]),
        (
            3,
            "Kd Js Ad Qd",
            [{"fed early": 4}, {"fed early": 2}, {"fed another": 11}, {"fed caller": 3}],
        ),
        (2, "Ad 4d Kd 4s", [{"fed early": 11}, {}, {"fed another": 4}, {}]),
        (
            1,
            "4d Jc 3c Qc",
            [
                {},
                {"beat caller": 8, "trumps": 4},
                {"beat another": 8, "trumps": 4},
                {"fed another": 3, "trumps": 4},
            ],
        ),
        (4, "Jc 4d 4s 5s", [{"fed early": 2, "trumps": 4}, {}, {}, {}]),
    ],
)
def test_a_card_is_put_down_to_whom_it_feeds_or_beats(caller, trick, habits):
    assert habits_in(first_trick(trick, caller=caller, **AS_PARTNER)) == [{}, *habits]


def test_habits_add_up_over_the_tricks():
    hands = [f"{held} ? ? ? ? ? ?" for held in ("Ah 3h", "2c 4c", "Kh Qh", "4h 5h", "6h 7h")]
    state = chiamata.position(hands=hands, bids=["bid A", *["pass"] * 4], called="Ac")
    state = after(state, "Ah", "2c", "Kh", "4h", "6h", "4c", "Qh", "5h", "7h")
    assert habits_in(view_of(state))[:3] == [
        {"fed another": 11},
        {"beat caller": 8, "trumps": 8},
        {"fed another": 4, "fed early": 3},
    ]
