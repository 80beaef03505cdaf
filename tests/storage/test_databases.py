"""What stores do to the data that they are given, and what older saves lack."""

import json
from decimal import Decimal
from random import Random

import pytest

from cardrules import briscola, burraco, dumps, from_dict, loads, to_dict
from tests.storage.samples import values
from tests.support import DATA, cards, error_of

VALUES = values()
MIGRATED = DATA / "format-1" / "migrated"


def through(data, number=int, dropped=()):
    if isinstance(data, dict):
        return {key: through(it, number, dropped) for key, it in data.items() if it not in dropped}
    if isinstance(data, list):
        return [through(item, number, dropped) for item in data]
    return number(data) if type(data) is int else data


@pytest.mark.parametrize("name", VALUES)
def test_other_kinds_of_number_dropped_nulls_an_id_and_a_memoryview_change_nothing(name):
    value = VALUES[name]
    data = to_dict(value)
    for stored in (
        through(data, float),
        through(data, Decimal),
        through(data, dropped=[None]),
        {"_id": 7, **data},
    ):
        assert repr(from_dict(stored)) == repr(value)
    assert loads(memoryview(dumps(value).encode())) == value


@pytest.mark.parametrize(
    "number", [0.5, Decimal("0.5"), float("nan"), float("inf"), Decimal("sNaN"), Decimal("1e99999")]
)
def test_a_number_that_is_not_whole_is_refused(number):
    assert "In to_move" in str(
        error_of(from_dict, to_dict(VALUES["burraco-state"]) | {"to_move": number})
    )


def test_a_store_that_drops_empty_lists_is_told_to_keep_the_text():
    assert "keep the text" in str(
        error_of(from_dict, through(to_dict(briscola.new_game()), dropped=[[]]))
    )


@pytest.mark.parametrize("kind", ["view", "state"])
def test_a_melds_grade_is_written_as_the_rules_score_it_and_older_saves_still_open(kind):
    old = json.loads((MIGRATED / f"home-{kind}.json").read_text())
    new = to_dict(value := from_dict(old))
    assert [data["melds"][0][0]["grade"] for data in (old, new)] == ["semi_clean", "dirty"]
    assert from_dict(new) == value
    assert "grade" in str(error_of(from_dict, new | {"rules": new["rules"] | {"semi_clean": True}}))


def test_a_view_saved_without_exposed_has_none_and_its_picked_card_is_still_known():
    view = loads((MIGRATED / "home-view.json").read_text())
    assert (view.exposed, burraco.sample_state(view, Random(0)).known[0]) == ((), cards("5c"))
    assert "In exposed" in str(error_of(from_dict, to_dict(view) | {"exposed": ["Ah"]}))
