"""A stored tournament goes on as the original does, and a damaged one is refused."""

import pickle
from random import Random

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardrules import FormatError, Sheet, dumps, from_dict, json_schema, loads, to_dict
from cardrules.burraco import Place, Tournament
from tests.burraco.tournament.evenings import (
    tournament,
    tournaments,
    with_margins,
    with_random_results,
)
from tests.support import DATA, error_of

FIRST = with_margins(tournament("ABCDE", "mitchell", "danese", "danese"), 900, 400)
SECOND = FIRST.adjust("A", victory_points=-2).next_round().withdraw("D")


def at_every_stage(evening, seed, pass_on):
    """Play an evening with penalties, withdrawals and corrections, and list its stages."""
    rng = Random(seed)
    first_table = evening.tables[0]
    withdrawn = set()
    stages = []
    while not evening.is_over:
        for is_after_the_results in (False, True):
            if is_after_the_results:
                evening = with_random_results(evening, rng, withdrawn)
            name = rng.choice(evening.names)
            if rng.random() < 0.2 and name not in withdrawn:
                evening = evening.withdraw(name)
                withdrawn.add(name)
            evening = evening.adjust(name, victory_points=rng.randint(-3, 3))
            if rng.random() < 0.3:
                evening = evening.report({it: rng.randrange(2000) for it in first_table}, round=0)
            evening = pass_on(evening)
            stages.append((evening, evening.standings))
        if not evening.is_over:
            evening = evening.next_round()
    return stages


@given(tournaments(), st.integers())
def test_a_stored_tournament_goes_on_as_the_original_does(evening, seed):
    stored = at_every_stage(evening, seed, lambda it: loads(dumps(it), Tournament))
    assert stored == at_every_stage(evening, seed, lambda it: it)


def test_a_file_of_format_1_has_the_same_standings():
    evening = loads((DATA / "format-1" / "burraco-tournament.json").read_bytes())
    assert evening == SECOND
    assert evening.standings[0] == Place(1, "A", 15, 900)


def test_the_largest_tournament_fits_in_a_save():
    names = [chr(0x1F300 + number) * 100 for number in range(400)]  # 12 bytes a character
    data = to_dict(Tournament(names, rounds=["mitchell"] * 40))
    for entrant in data["entrants"]:
        entrant["adjustment"] = [-(10**6)] * 2
    data["played"] = []
    for number in range(40):  # much quicker than 8,000 calls of `report`
        tables = [[2 * table, 2 * ((table - number) % 200) + 1] for table in range(200)]
        data["played"].append({"tables": tables, "results": [[-(10**6)] * 2] * 200})
    largest = from_dict(data)
    assert largest.is_over
    assert loads(dumps(largest)) == largest


def test_a_tournament_fits_its_schema_and_goes_through_pydantic_and_pickle():
    Draft202012Validator.check_schema(schema := json_schema(Tournament))
    Draft202012Validator(schema).validate(to_dict(SECOND))
    assert not Draft202012Validator(schema).is_valid(to_dict(SECOND) | {"rounds": ["swiss"]})
    adapter = pydantic.TypeAdapter(Tournament)
    assert adapter.validate_json(adapter.dump_json(SECOND)) == SECOND
    assert pickle.loads(pickle.dumps(SECOND)) == SECOND
    assert error_of(loads, dumps(SECOND), Sheet).code == "wrong_kind"


def test_a_place_is_written_for_a_client():
    written = to_dict(FIRST.standings[0])
    assert written == {"rank": 1, "name": "A", "victory_points": 17, "match_points": 900}
    Draft202012Validator(json_schema(Place)).validate(written)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["game"], "briscola", "no tournaments"),
        (["rounds"], ["mitchell"], "1 to 1 rounds"),
        (["rounds"], ["danese", "mitchell"], "before any other"),
        (["scale"], [1, 2], "ten rising"),
        (["played"], [], "1 to 3 rounds"),
        (["entrants", 1, "name"], "a", "twice"),
        (["entrants", 0, "adjustment"], [0, 10**7], "too large"),
        (["entrants", 0, "forfeits"], True, "has not withdrawn"),
        (["entrants", 0, "withdrawn_in"], 2, "withdrawn_in"),
        (["entrants", 0, "withdrawn_in"], 0, "played[1] is not a pairing"),
        (["played", 0, "tables"], [[0, 3], [2, 1]], "played[0] is not a pairing"),
        (["played", 1, "tables", 0], [0, 99], "played[1] is not a pairing"),
        (["played", 1, "resting"], None, "played[1] is not a pairing"),
        (["played", 0, "results"], [[1, 0]], "a result for each table"),
        (["played", 0, "results", 1], None, "results[1] is missing"),
        (["played", 0, "results", 1], [10**7, 0], "too large"),
        (["played", 0, "results", 1], ["1", 0], "played[0].results[1][0]"),
    ],
)
def test_a_damaged_tournament_is_refused(path, value, cause):
    data = inner = to_dict(SECOND)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    error = error_of(from_dict, data)
    assert (type(error), error.code) == (FormatError, "bad_field")
    assert cause in str(error)
