"""Finding the moves that empty a hand."""

from functools import reduce

import pytest

from cardrules import burraco
from cardrules.bots._burraco.going_out import (
    empties_hand,
    forces_closing,
    step_towards_closing,
    way_out,
    way_to_close,
)
from cardrules.burraco import ABERTO_RULES, STBL_RULES, Attach, Discard, Draw, OpenMeld, TakePile
from tests.bots.burraco.seated import BURRACO, drawn, seated

READY = {"own": [BURRACO, "4h 5h 6h"], "taken": [True, False]}


def words(way):
    return [str(move) for move in way]


@pytest.mark.parametrize(
    ("state", "move", "answer"),
    [
        (drawn("Kc"), Discard("Kc"), True),
        (drawn("Kc 4d"), Discard("Kc"), False),
        (drawn("Kc Kd Kh"), OpenMeld("Kc Kd Kh"), True),
        (drawn("Kc Kd Kh 4d"), OpenMeld("Kc Kd Kh"), False),
        (drawn("7h", ["4h 5h 6h"]), Attach(0, "7h"), True),
        (seated("Kc", discards="4d"), Draw(), False),
        (seated("Kc", discards="4d"), TakePile(), False),
        (seated("4h 5h", discards="6h", rules=STBL_RULES), TakePile(cards="4h 5h 6h"), True),
        (seated("4h 5h", discards="Kc 6h", rules=STBL_RULES), TakePile(cards="4h 5h 6h"), False),
        (seated("4h 5h Kc", discards="6h", rules=STBL_RULES), TakePile(cards="4h 5h 6h"), False),
    ],
)
def test_a_move_empties_the_hand_only_if_no_card_stays_or_comes(state, move, answer):
    assert empties_hand(state, move) == answer


def test_a_way_out_lays_each_meld_whole():
    assert words(way_out(drawn("4h 5h 6h 7h 8h 9h"))) == ["meld 4h 5h 6h 7h 8h 9h"]
    assert words(way_out(drawn("4h 5h 6h 7h Kc"))) == ["meld 4h 5h 6h 7h", "discard Kc"]
    assert way_out(drawn("4h 5h 6h 7h Kc 9d")) is None


def test_a_way_out_may_discard_a_card_that_fits_or_one_of_two_copies():
    assert words(way_out(drawn("7h 8h", **READY))) == ["attach 7h to 2", "discard 8h"]
    assert words(way_out(drawn("7h 7h", **READY))) == ["attach 7h to 2", "discard 7h"]


def test_a_way_out_is_looked_for_in_a_hand_of_up_to_22_cards():
    hand = "3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc"
    assert len(way_out(drawn(hand))) == 2
    assert way_out(drawn(f"{hand} Ac")) is None


def test_a_hand_full_of_wilds_that_cannot_go_out_is_given_up_after_few_positions(monkeypatch):
    tried = []

    def counted(state, move):
        tried.append(move)
        return burraco.apply_move(state, move)

    monkeypatch.setattr("cardrules.bots._burraco.going_out.apply_move", counted)
    assert way_out(drawn("JK JK JK JK 2c 2d 2s 4h 5h 6h 7h 8h 9h 4c 5c")) is None
    assert 0 < len(tried) < 500


def test_a_side_that_would_only_take_the_pozzetto_has_no_way_to_close():
    assert way_to_close(drawn("7h Kc", READY["own"])) is None
    assert step_towards_closing(drawn("7h Kc", READY["own"])) is None


def test_a_way_to_close_may_start_with_the_pile():
    way = way_to_close(seated("8h Kc", discards="7h", **READY))
    assert words(way) == ["take", "attach 7h 8h to 2", "discard Kc"]
    assert way_to_close(seated("8h Kc", discards="9d", **READY)) is None


def test_a_way_to_close_never_counts_on_the_buried_cards_of_a_closed_pile():
    table = {"rules": STBL_RULES, **READY}
    assert way_to_close(seated("8h Kc", discards="7h", **table))
    assert way_to_close(seated("8h Kc", discards="9h 7h", **table)) is None
    assert words(way_to_close(seated("4c 5c", discards="6c", **table))) == [
        "take and meld 4c 5c 6c"
    ]


@pytest.mark.parametrize(
    "hand",
    [
        "7h 8h 9h Kc",
        "4c 5c 6c 7c 8c Kd",
        "4c 5c JK 7c 8c Kd",
        "9c 9d 9h 9s Kd",
        "4c 5c 6c JK 8c Kd",
        "3c 5c 6c 7c JK Kd",
    ],
)
def test_listed_steps_lead_all_the_way_to_closing(hand):
    state = drawn(hand, **READY)
    while not state.is_over:
        step = step_towards_closing(state)
        assert step in burraco.legal_moves(state)
        state = burraco.apply_move(state, step)
    assert state.ending == "closed"


def test_no_step_is_taken_that_locks_a_wild_in_the_wrong_place():
    # The first meld in sight, 3c 2c 5c, could never take the other 2.
    state = drawn("2c 3c 5c 6c 2d JK Kd", [BURRACO, "4h 5h JK"], taken=[True, False])
    assert way_to_close(burraco.apply_move(state, "meld 2c 3c 5c")) is None
    assert way_to_close(burraco.apply_move(state, step_towards_closing(state)))


def test_a_way_that_starts_with_the_second_of_two_takes_is_found():
    state = seated("4c 5c 7c 8c Kd", discards="6c", rules=STBL_RULES, **READY)
    assert reduce(burraco.apply_move, way_to_close(state), state).ending == "closed"


@pytest.mark.parametrize(
    ("state", "move", "answer"),
    [
        (drawn("Kc", **READY), Discard("Kc"), True),
        (drawn("Kc"), Discard("Kc"), False),
        (drawn("7h Kc", **READY), Attach(1, "7h"), True),
        (drawn("7h Kc", **READY), Discard("Kc"), False),
        (drawn("7h Kc", stock_size=2, **READY), Discard("Kc"), False),
        (drawn("7h 8h Kc", **READY), Attach(1, "7h"), False),
        (drawn("7h", rules=ABERTO_RULES, **READY), Attach(1, "7h"), True),
        (seated("Kc", discards="7h", **READY), Draw(), False),
        (seated("Kc", discards="7h", **READY), TakePile(), False),
        (
            seated("Kc", discards="7h", rules=burraco.Rules(pile="must_meld"), **READY),
            TakePile(),
            True,
        ),
    ],
)
def test_a_move_forces_closing_if_the_turn_can_then_end_in_no_other_way(state, move, answer):
    assert forces_closing(state, move) == answer
