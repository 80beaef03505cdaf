"""The network's inputs that count melds and cards. Their units are those of training."""

from itertools import product

import pytest

from cardrules import burraco
from cardrules.bots._burraco import counts
from cardrules.bots._burraco.situation import Player, rule_facts
from tests.bots.burraco.facts import ANY_SET, EMPTY, NO_SET, laid, not_zero, only, some, written
from tests.bots.burraco.positions import BURRACO

SHAPES = [
    f"{wild} {kind} of {length}"
    for kind, wild, length in product(("run", "set"), ("natural", "wild"), range(3, 7))
]
MELDS = dict.fromkeys(SHAPES, 2) | {"dirty": 2, "clean": 2, "can close": 1, "points": 300}
MELDS |= {"melds": 6, "fitting": 12, "finishing": 3, "helping": 4}


@pytest.mark.parametrize(
    ("melds", "points", "found"),
    [
        (["4h 5h 6h", "4s 5s 6s"], 30, {"natural run of 3": 2}),
        (["4h 5h 6h 7h 8h 9h", "4s 5s JK"], 80, {"natural run of 6": 1, "wild run of 3": 1}),
        (["Kc Kd Ks Kh", "9c 9d 9s 9h JK"], 110, {"natural set of 4": 1, "wild set of 5": 1}),
        ([BURRACO, "4s 5s 6s"], 265, {"clean": 1, "natural run of 3": 1, "can close": 1}),
        ([BURRACO, "3s 4s 5s 6s 7s 8s 9s 10s"], 505, {"clean": 2, "can close": 1}),
        (["4h 5h 6h JK 8h 9h 10h"], 175, {"dirty": 1, "can close": 1}),
    ],
)
def test_a_meld_is_counted_by_its_shape_or_as_a_burraco(melds, points, found):
    counted = written(counts.write_melds, MELDS, laid(*melds), some(""))
    assert not_zero(counted) == {"melds": len(melds), "points": points, **found}


def test_the_unseen_cards_that_fit_are_counted_by_how_near_their_meld_is_to_a_burraco():
    melds = laid(BURRACO, "4s 5s 6s 7s 8s 9s", "Kc Kd Ks Kh Kh", "4c 5c 6c 7c")
    unseen = some("Jh 3s 3s 10s Kc Kd Ks 8c Qd JK")
    counted = written(counts.write_melds, MELDS, melds, unseen)
    assert only(counted, "fitting", "finishing", "helping") == (7, 2, 3)


GROWTH = {"attached": 4, "burracos": 1, "burracos with a wild": 1, "longest": 7}
CARDS = {"cards": 10, "wilds": 2, "pairs": 3, "threes": 2, "fours": 1}
CARDS |= {"two in a row": 3, "one apart": 3, "three in a row": 2, "four in a row": 1}
CARDS |= {"fitting": 3, "near a run": 3, "lonely": 3} | GROWTH


def counted_in(hand, melds=(), set_ranks=ANY_SET):
    return written(counts.write_cards, CARDS, some(hand), laid(*melds), set_ranks)


def test_no_cards_count_for_nothing_whatever_the_melds():
    assert not_zero(counted_in("", ["4h 5h 6h"])) == {}


@pytest.mark.parametrize(
    ("hand", "found"),
    [
        ("5h 8h Ks JK 2d", {"wilds": 2, "lonely": 3}),
        ("5h 6h", {"two in a row": 1}),
        ("5h 7h", {"one apart": 1}),
        ("5h 6h 7h", {"two in a row": 2, "three in a row": 1}),
        ("5h 6h 8h 9h", {"two in a row": 2, "one apart": 1}),
        ("5h 6h 7h 8h", {"two in a row": 3, "three in a row": 2, "four in a row": 1}),
        ("9c 9d 4s 4s", {"pairs": 2}),
        ("9c 9c 9d", {"pairs": 1, "threes": 1}),
        ("9c 9c 9d 9d", {"pairs": 1, "threes": 1, "fours": 1}),
    ],
)
def test_cards_are_counted_by_what_they_make_among_themselves(hand, found):
    assert not_zero(counted_in(hand)) == {"cards": len(hand.split()), **found}


def test_a_pair_counts_only_if_it_could_become_a_new_set():
    names = ("pairs", "fitting", "lonely")
    assert only(counted_in("9c 9c 9d", set_ranks=NO_SET), *names) == (0, 0, 2)
    assert only(counted_in("9c 9c 9d", ["9h 9s 9s"]), *names) == (0, 3, 0)
    assert only(counted_in("9c 9c 9d", ["Kh Ks Ks"]), *names) == (1, 0, 0)


@pytest.mark.parametrize(
    ("card", "found"),
    [
        ("8h", (1, 1, 0)),
        ("9h", (0, 1, 1)),
        ("10h", (0, 1, 1)),
        ("Jh", (0, 0, 1)),
        ("7h", (0, 0, 1)),
        ("3h", (0, 1, 1)),
        ("4c", (0, 0, 1)),
        ("8c", (0, 1, 1)),
    ],
)
def test_a_card_is_near_a_run_within_three_ranks(card, found):
    counted = counted_in(card, ["5h 6h 7h", "4c JK 6c"])
    assert only(counted, "fitting", "near a run", "lonely") == found


@pytest.mark.parametrize(
    ("melds", "hand", "growth"),
    [
        (["5h 6h 7h"], "8h 9h 10h", (3, 0, 0, 6)),
        (["5h 6h 7h"], "4h 8h 9h 10h", (4, 1, 1, 7)),
        (["5h 6h 7h"], "8h 9h 10h Jh Qh Kh", (6, 1, 1, 8)),  # longer than 8 counts as 8
        (["5h 6h 7h"], "8h 9h 10h JK", (3, 0, 1, 7)),
        (["Qh Kh Ah"], "Jh JK", (1, 0, 0, 5)),
        # A gap is crossed by a wild from the hand, or by one that is free to move.
        (["5h 6h 7h"], "9h 10h Jh", (0, 0, 0, 3)),
        (["5h 6h 7h"], "9h 10h Jh JK", (0, 0, 1, 7)),
        (["5h 6h 7h JK"], "9h 10h Jh JK", (3, 1, 1, 7)),
        (["5h JK 7h"], "8h 10h Jh JK", (1, 0, 0, 4)),
        (["Kc Kd Ks Kh"], "Kc Kd JK", (2, 0, 1, 7)),
        ([BURRACO, "Kc Kd Ks"], "Jh Kh", (2, 0, 0, 4)),
        (["3h 4h 5h 6h 7h 8h 9h 10h"], "Jh", (1, 0, 0, 0)),
        (["4h 5h 6h 7h 8h 9h", "4s 5s 6s 7s 8s 9s", "4c 5c 6c"], "3h 3s", (2, 2, 2, 7)),
    ],
)
def test_how_far_cards_would_take_the_melds_towards_burracos(melds, hand, growth):
    assert only(counted_in(hand, melds), *GROWTH) == growth


SIZE = {"size": 10, "one": 1, "two": 1, "few": 1}


@pytest.mark.parametrize(
    ("size", "marks"),
    [(0, []), (1, ["one", "few"]), (2, ["two", "few"]), (4, ["few"]), (5, []), (6, [])],
)
def test_a_hand_of_under_five_cards_is_marked(size, marks):
    counted = written(counts.write_size, SIZE, size)
    assert counted.pop("size") == pytest.approx(size)
    assert not_zero(counted) == dict.fromkeys(marks, 1)


STAGES = [
    "has_pozzetto",
    "rival_has_pozzetto",
    "will_draw",
    "has_new_pozzetto",
    "is_turn_over",
    "is_deal_over",
    "must_meld",
]
OPTIONS = ["pile binds", "needs clean", "has a partner"]
USES = ["hand for rival", "pile for own", "pile for rival", "partner for own"]
TABLE = {"lead": 300, "in hand": 100} | dict.fromkeys(USES, 3) | {"partner's wilds": 2}
TABLE |= {"draws": 40, "near the end": 1, "near a stall": 1, "ranks for sets": 12}
TABLE |= dict.fromkeys(STAGES + OPTIONS, 1)


def table_of(own=(), rival=(), **now):
    return written(counts.write_table, TABLE, EMPTY._replace(**now), laid(*own), laid(*rival))


def test_each_sides_melds_are_tried_with_the_cards_that_could_come_to_them():
    counted = table_of(
        ["Kc Kd Ks"],
        ["4h 5h 6h"],
        hand=some("7h Kh Ac"),
        pile=some("Kc Kd 3h 3h 7h"),
        partner=Player(some("Kh Ks Kc Kd JK"), 9),
    )
    assert only(counted, "lead", "in hand", *USES, "partner's wilds") == (15, 30, 1, 2, 3, 4, 1)


@pytest.mark.parametrize(
    ("left", "found"), [(0, (2, 1, 1)), (5, (7, 1 / 6, 1 / 6)), (9, (11, 1 / 10, 1 / 7))]
)
def test_the_end_of_the_stock_looms_as_it_nears_and_a_stall_from_six_turns_off(left, found):
    counted = table_of(draws_left=left, turns_to_stall=left)
    assert only(counted, "draws", "near the end", "near a stall") == found


@pytest.mark.parametrize("stage", STAGES)
def test_each_stage_of_the_deal_has_its_own_mark(stage):
    counted = table_of(**{stage: True})
    assert [name for name in STAGES if counted[name]] == [stage]


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({}, (12, 0, 0, 0)),
        ({"rules": rule_facts(burraco.STBL_RULES)}, (0, 1, 1, 0)),
        ({"rules": rule_facts(burraco.FECHADO_RULES)}, (12, 1, 0, 0)),
        ({"rules": rule_facts(burraco.INTERNATIONAL_RULES)}, (2, 1, 1, 0)),
        ({"partner": Player(some(""), 1)}, (12, 0, 0, 1)),
    ],
)
def test_the_options_are_told(now, found):
    assert only(table_of(**now), "ranks for sets", *OPTIONS) == found


def test_each_part_says_how_many_inputs_it_writes():
    said = [counts.MELDS_INPUTS, counts.CARDS_INPUTS, counts.SIZE_INPUTS, counts.TABLE_INPUTS]
    assert said == [len(part) for part in (MELDS, CARDS, SIZE, TABLE)]
