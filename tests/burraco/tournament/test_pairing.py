"""Who meets whom, and who rests."""

from collections import Counter
from itertools import chain, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules.burraco import Tournament
from tests.burraco.tournament.evenings import each_round, tournament, tournaments, with_margins

generators = st.integers().map(Random)


def seating(evening):
    """Such as "AB CD E", where E rests."""
    return " ".join([*map("".join, evening.tables), evening.resting or ""]).strip()


def meetings(evening):
    return set(map(frozenset, evening.tables))


@pytest.mark.parametrize(
    ("names", "rounds"),
    [
        ("ABCDEF", ["AB CD EF", "AF CB ED", "AD CF EB"]),
        ("ABCDE", ["AB CD E", "AE CB D", "AD CE B"]),
    ],
)
def test_in_mitchell_the_second_entrant_moves_up_one_table(names, rounds):
    evening = tournament(names, *["mitchell"] * 3)
    assert list(map(seating, each_round(evening, Random(0)))) == rounds


@pytest.mark.parametrize(
    ("system", "margins", "second_round"),
    [
        ("danese", (0, 900, -400), "CF AB ED"),
        ("danese_modified", (0, 900, -400), "CF AE BD"),
        # The standings are A C E F D B. If E took D, F and B would be left, and may meet.
        ("danese_modified", (900, 400, 0), "AC ED FB"),
    ],
)
def test_a_danese_round_goes_by_the_standings(system, margins, second_round):
    evening = with_margins(tournament("ABCDEF", system, system), *margins)
    assert seating(evening.next_round()) == second_round


def test_modified_danese_leaves_no_last_two_who_have_just_met():
    evening = with_margins(tournament("ABCDEF", "danese", "danese_modified"), 900, 400, 0)
    evening = evening.adjust("E", victory_points=-20).adjust("F", victory_points=-20)
    assert [place.name for place in evening.standings] == list("ACDBEF")
    assert seating(evening.next_round()) == "AC DE BF"


def test_in_danese_the_lowest_with_the_fewest_rests_has_the_bye():
    evening = with_margins(tournament("ABCDE", "danese", "danese"), 900, 400)
    assert evening.adjust("E", victory_points=-20).next_round().resting == "B"


def test_a_seed_draws_the_same_order_in_every_release():
    assert seating(tournament("ABCDEF", "danese", seed=7)) == "CB AD FE"
    assert seating(tournament("ABCDEF", "danese", seed=0)) != "AB CD EF"


def test_after_a_withdrawal_danese_pairs_only_those_who_are_left():
    evening = with_margins(tournament("ABCD", "danese", "danese"), 900, 400).withdraw("A")
    assert seating(evening.next_round()) == "CD B"


@given(tournaments(), generators)
def test_everybody_is_paired_once_in_a_round(evening, rng):
    for ended in each_round(evening, rng):
        resting = [ended.resting] if len(evening.names) % 2 else []
        assert Counter(chain(*ended.tables, resting)) == Counter(evening.names)


@given(tournaments(["mitchell", "round_robin"]), generators)
def test_mitchell_and_the_round_robin_repeat_no_meeting(evening, rng):
    met = Counter(chain.from_iterable(map(meetings, each_round(evening, rng))))
    assert set(met.values()) == {1}
    if "round_robin" in evening.rounds:
        assert len(met) == len(evening.names) * (len(evening.names) - 1) // 2


@given(tournaments(["danese_modified"]), generators)
def test_modified_danese_repeats_no_meeting_of_the_round_before(evening, rng):
    for before, after in pairwise(each_round(evening, rng)):
        assert meetings(before).isdisjoint(meetings(after)) or len(evening.names) == 2


@given(tournaments(), generators)
def test_nobody_rests_twice_before_all_have_rested(evening, rng):
    rests = dict.fromkeys(evening.names, 0)
    for ended in each_round(evening, rng):
        if ended.resting is not None:
            rests[ended.resting] += 1
        assert max(rests.values()) - min(rests.values()) <= 1


def test_the_largest_round_robin_has_39_rounds():
    assert len(Tournament(map(str, range(40)), rounds="round_robin").rounds) == 39
