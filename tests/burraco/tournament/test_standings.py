"""Points, ties, byes, penalties and withdrawals."""

from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import to_dict
from cardrules.burraco import Place, Tournament
from tests.burraco.tournament.evenings import each_round, tournament, tournaments, with_margins


def points(evening):
    return {it.name: (it.victory_points, it.match_points) for it in evening.standings}


def ranks(evening):
    return " ".join(f"{place.rank}{place.name}" for place in evening.standings)


def levelled(evening, names):
    """The tournament, with those entrants adjusted to the same points at the top."""
    for name in names:
        victory, match = points(evening)[name]
        evening = evening.adjust(name, victory_points=100 - victory, match_points=-match)
    return evening


def test_a_result_gives_victory_points_and_match_points():
    evening = tournament("ABCD", "danese").report({"B": 610, "A": 1250})
    assert evening.standings == (
        Place(1, "A", 15, 640),
        Place(2, "B", 5, -640),
        Place(3, "C", 0, 0),
        Place(3, "D", 0, 0),
    )
    assert not evening.is_over
    assert evening.report({"C": 0, "D": 0}).is_over


@given(tournaments(), st.integers().map(Random))
def test_the_victory_points_of_a_table_add_up_to_20(evening, rng):
    before = points(evening)
    for ended in each_round(evening, rng):
        now = points(ended)
        gains = {
            name: (now[name][0] - old[0], now[name][1] - old[1]) for name, old in before.items()
        }
        for first, second in ended.tables:
            assert tuple(map(sum, zip(gains[first], gains[second], strict=True))) == (20, 0)
        assert ended.resting is None or gains[ended.resting] == evening.bye
        assert list(now.values()) == sorted(now.values(), reverse=True)
        before = now


@pytest.mark.parametrize(("deals", "bye"), [(2, (14, 305)), (3, (14, 355)), (4, (12, 305))])
def test_a_bye_counts_once_its_round_has_a_result(deals, bye):
    evening = tournament("ABC", "danese", deals=deals)
    assert points(evening)["C"] == (0, 0)
    assert points(with_margins(evening, 0))["C"] == bye


def test_a_club_may_have_its_own_scale_and_bye():
    evening = tournament("ABC", "danese", deals=5, table=range(10), bye=[11, 50])
    assert points(with_margins(evening, 5)) == {"A": (15, 5), "C": (11, 50), "B": (5, -5)}


def test_a_correction_changes_the_standings_and_no_pairing():
    second = with_margins(tournament("ABCD", "danese", "danese"), 900, 400).next_round()
    corrected = second.report({"A": 0, "B": 900}, round=0)
    assert (ranks(second), ranks(corrected)) == ("1A 2C 3D 4B", "1B 2C 3D 4A")
    assert corrected.tables == second.tables


def test_adjustments_add_up_and_may_follow_the_last_round():
    evening = with_margins(tournament("AB", "danese"), 100)
    evening = evening.adjust("A", victory_points=-2).adjust("A", victory_points=-1, match_points=5)
    assert (evening.is_over, points(evening)) == (True, {"B": (9, -100), "A": (8, 105)})


def test_of_exactly_two_who_are_level_the_one_who_won_their_meeting_is_ahead():
    evening = with_margins(tournament("ABCD", "mitchell", "mitchell"), -100, 0).next_round()
    evening = with_margins(evening, 900, 0)  # so A has the best win
    assert ranks(levelled(evening, "AB")).startswith("1B 2A")
    assert ranks(levelled(evening, "ABC")).startswith("1A 2B 3C")


def test_then_the_best_win_decides_and_then_the_best_loss():
    evening = with_margins(tournament("ABCDEFG", "danese"), 100, 300, 100)
    assert ranks(levelled(evening, "ACEG")).startswith("1C 2A 2E 4G")  # G's bye is no win
    assert ranks(levelled(evening, "BDF")).startswith("1B 1F 3D")


def test_whoever_was_to_meet_a_withdrawn_entrant_gets_a_walkover():
    evening = tournament("ABCD", "mitchell", "mitchell").withdraw("B").report({"C": 0, "D": 0})
    assert (points(evening)["A"], points(evening)["B"]) == ((14, 355), (0, 0))
    evening = evening.next_round().report({"A": 0, "D": 0})
    assert (evening.is_over, points(evening)["C"]) == (True, (24, 355))


def test_a_walkover_is_no_rest():
    evening = tournament("ABCD", "danese", "danese").withdraw("B").report({"C": 0, "D": 0})
    assert evening.adjust("A", victory_points=-14).next_round().resting == "A"


def test_a_withdrawn_entrant_keeps_what_they_scored_and_gets_no_more():
    first = with_margins(tournament("ABC", "mitchell", "mitchell"), 640)
    assert points(first.withdraw("A").withdraw("C")) == points(first)
    second = first.withdraw("B").next_round()
    assert (second.resting, points(with_margins(second, 0))["B"]) == (None, (5, -640))


def test_a_result_may_be_reported_after_one_of_the_two_has_left():
    evening = tournament("AB", "danese").withdraw("B").report({"A": 0, "B": 640})
    assert points(evening) == {"B": (15, 640), "A": (5, -640)}


def test_a_tournament_as_text():
    evening = tournament("ABCDEFGHI", "mitchell", "danese")
    evening = evening.withdraw("D").withdraw("E").withdraw("F").report({"A": 1250, "B": -10})
    text = evening.render(lang="it")
    assert text.splitlines()[:4] + text.splitlines()[10:] == [
        "Classifica",
        "Pos.  Partecipante  Victory Point  Match Point",
        "1     A                        19         1260",
        "2     C                        14          355",
        "5     H                         0            0",
        "",
        "Turno 1 di 2",
        "Tavolo  Partecipante  Avversario  Risultato",
        "1       A             B           1250 : -10",
        "2       C             D           a tavolino",
        "3       E             F           non giocato",
        "4       G             H",
        "        I                         riposo",
    ]
    assert "D (ritiro)" in text
    assert repr(evening) == "<Tournament of 9 entrants: round 1 of 2>"


def test_names_stay_text():
    names = ["<b>{0}</b> & co", "\x1b[2J\nB"]
    evening = Tournament(names, rounds=["danese"])
    html = ElementTree.fromstring(f"<div>{evening._repr_html_()}</div>")
    assert [cell.text for cell in html.iter("td")][-3:-1] == [names[0], "\\x1b[2J\\nB"]
    assert "\x1b" not in evening.render()
    assert evening.tables == (tuple(names),)


def test_after_the_same_best_win_no_loss_is_better_than_the_smallest():
    evening = with_margins(tournament("ABCDEF", "mitchell", "mitchell"), 300, 300, 300)
    evening = with_margins(evening.next_round(), -1, 0, -200)
    assert ranks(levelled(evening, "ACE")).startswith("1C 2A 3E")


def test_the_loser_by_one_point_gets_the_smaller_share():
    evening = with_margins(tournament("AB", "danese", table=range(10)), -1)
    assert points(evening) == {"B": (11, 1), "A": (9, -1)}


def test_penalties_in_match_points_add_up():
    evening = tournament("AB", "danese").adjust("A", match_points=-100)
    assert points(evening.adjust("A", match_points=-100))["A"] == (0, -200)


@pytest.mark.parametrize(("name", "forfeits"), [("A", False), ("C", True)])
def test_only_an_entrant_with_no_result_yet_is_stored_as_forfeiting_the_round(name, forfeits):
    evening = tournament("ABCD", "danese").report({"A": 0, "B": 0}).withdraw(name)
    stored = {it["name"]: it["forfeits"] for it in to_dict(evening)["entrants"]}
    assert stored[name] == forfeits
