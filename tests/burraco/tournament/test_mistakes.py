"""What a director types wrongly gets a clear error, in their language."""

from itertools import count

import pytest

from cardrules import SetupError, from_dict, to_dict
from cardrules.burraco import Tournament
from tests.burraco.tournament.evenings import tournament, with_margins
from tests.support import error_of

EVENING = Tournament(["Ada e Ugo", "Zoë", "C", "D", "E"], rounds=["mitchell", "mitchell"])
SECOND = with_margins(EVENING, 0, 0).withdraw("E").next_round()


def assert_refused(error, code, cause):
    assert (type(error), error.code) == (SetupError, code)
    assert cause in str(error)
    assert len({str(error), error.message("it"), error.message("pt")}) == 3


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ({"names": ["A"]}, "bad_tournament", "2 to 400"),
        ({"names": "AB"}, "bad_tournament", "2 to 400"),
        ({"names": {"A", "B"}}, "bad_tournament", "2 to 400"),
        ({"names": map(str, range(401))}, "bad_tournament", "2 to 400"),
        ({"names": map(str, count())}, "bad_tournament", "2 to 400"),
        ({"names": ["Ada", " ADA "]}, "bad_name", "twice"),
        ({"names": ["B", "B\u200b"]}, "bad_name", "twice"),
        ({"names": ["B", "\u200b"]}, "bad_name", "1 to 100"),
        ({"names": ["A", " "]}, "bad_name", "1 to 100"),
        ({"names": ["A", "B" * 101]}, "bad_name", "1 to 100"),
        ({"names": [1, 2]}, "bad_name", "not 1"),
        ({"rounds": []}, "bad_tournament", "1 to 40"),
        ({"rounds": "danese"}, "bad_tournament", "list of"),
        ({"rounds": ["danese"] * 41}, "bad_tournament", "1 to 40"),
        ({"rounds": ["swiss"]}, "bad_tournament", "not 'swiss'"),
        ({"rounds": ["danese", "mitchell"]}, "bad_tournament", "before any other"),
        ({"rounds": ["mitchell"] * 3}, "bad_tournament", "only 2 Mitchell rounds"),
        ({"rounds": ["round_robin", "danese"]}, "bad_tournament", "no other rounds"),
        ({"rounds": ["round_robin"] * 2}, "bad_tournament", "whole tournament"),
        ({"rounds": ["round_robin", "danese", "danese"]}, "bad_tournament", "no other rounds"),
        ({"deals": 101}, "bad_tournament", "number of deals"),
        ({"names": map(str, range(41)), "rounds": "round_robin"}, "bad_tournament", "40 entrants"),
        ({"deals": 0}, "bad_tournament", "number of deals"),
        ({"deals": 5, "bye": (10, 0)}, "bad_tournament", "give a scale"),
        ({"table": [1, 2, 3]}, "bad_tournament", "ten rising"),
        ({"bye": 14}, "bad_tournament", "two numbers"),
        ({"bye": (305, 14)}, "bad_tournament", "0 to 20"),
    ],
)
def test_a_tournament_that_cannot_be_set_up(options, code, cause):
    usual = {"names": ["A", "B", "C"], "rounds": ["danese"]}
    assert_refused(error_of(Tournament, **usual | options), code, cause)


@pytest.mark.parametrize(
    ("mistake", "code", "cause"),
    [
        (lambda: EVENING.report({"C": 1, "X": 0}), "bad_name", "called 'X'"),
        (lambda: EVENING.report({"C": 1, "c": 0}), "bad_name", "twice"),
        (lambda: EVENING.report({"C": 1, "E": 0}), "bad_result", "'C' and 'E' did not meet"),
        (lambda: EVENING.report({"C": 1}), "bad_result", "two totals"),
        (lambda: EVENING.report([1, 0]), "bad_result", "two totals"),
        (lambda: EVENING.report({"C": "1", "D": 0}), "bad_result", "not '1'"),
        (lambda: EVENING.report({"C": 10**7, "D": 0}), "bad_result", "whole number"),
        (lambda: EVENING.report({"C": 1, "D": 0}, round=1), "bad_result", "0 to 0"),
        (lambda: SECOND.report({"Ada e Ugo": 1, "E": 0}), "bad_result", "'E' withdrew"),
        (lambda: EVENING.adjust("X", victory_points=1), "bad_name", "called 'X'"),
        (lambda: EVENING.adjust("C", match_points=0.5), "bad_result", "not 0.5"),
        (lambda: SECOND.withdraw("E"), "bad_name", "already"),
        (EVENING.next_round, "round_not_over", "tables 1 (Ada e Ugo – Zoë) and 2 (C – D)"),
        (SECOND.next_round, "round_not_over", "table 2 (C – Zoë) is"),
        (SECOND.report({"C": 0, "Zoë": 0}).next_round, "tournament_over", "no more rounds"),
    ],
)
def test_a_mistake_during_the_evening(mistake, code, cause):
    assert_refused(error_of(mistake), code, cause)


def test_the_error_for_missing_results_lists_the_tables_for_a_program():
    evening = tournament("ABCDEF", "danese", "danese").report({"C": 0, "D": 0})
    assert list(error_of(evening.next_round).details["tables"]) == [1, 3]


def test_capitals_spaces_and_how_an_accent_is_typed_make_no_other_name():
    typed = EVENING.report({" ada  E ugo": 640, "ZOE\u0308": 0})
    assert typed == EVENING.report({"Ada e Ugo": 640, "Zoë": 0})


def test_a_round_may_have_a_hundred_deals():
    assert tournament("AB", "danese", deals=100, table=range(10), bye=(10, 0)).deals == 100


@pytest.mark.parametrize("sign", [1, -1])
def test_a_total_may_be_a_million_either_side_of_zero(sign):
    evening = tournament("AB", "danese")
    assert evening.report({"A": sign * 1_000_000, "B": 0}).standings[0].match_points == 1_000_000
    assert error_of(evening.report, {"A": sign * 1_000_001, "B": 0}).code == "bad_result"


def test_a_stored_first_round_pairs_the_entrants_in_their_order():
    data = to_dict(tournament("ABCD", "danese"))
    assert from_dict(data).tables == (("A", "B"), ("C", "D"))
    data["played"][0]["tables"] = [[0, 2], [1, 3]]
    assert "not a pairing that its system gives" in str(error_of(from_dict, data))


@pytest.mark.parametrize("round", [-1, 1, 2])
def test_a_stored_withdrawal_is_in_a_round_that_has_begun(round):
    data = to_dict(tournament("ABCD", "danese", "danese", "danese"))
    data["entrants"][0]["withdrawn_in"] = round
    assert "is no round so far" in str(error_of(from_dict, data))
