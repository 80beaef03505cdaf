"""What a programmer is told about a wrong argument."""

import inspect
from typing import get_args

import numpy as np
import pytest

from cardrules import Sheet, briscola, burraco, chiamata, parse_card
from cardrules._core.extras import needs_extra
from cardrules._core.options import check_choice
from cardrules._core.quoting import listing, quote
from tests.support import error_of

STATE = briscola.new_game(seed=1)


@pytest.mark.parametrize(
    ("call", "value", "told"),
    [
        (
            briscola.render,
            STATE,
            "a briscola.View, not a briscola.State: observe(state, seat) gives one",
        ),
        (briscola.score, burraco.Rules(), "a briscola.State, not a burraco.Rules"),
        (briscola.legal_moves, 7, "a briscola.State or a briscola.View, not an int"),
        (briscola.score, "7", "a briscola.State, not a str"),
        (briscola.score, Sheet(), "a briscola.State, not a Sheet"),
        (briscola.score, np.zeros(1), "a briscola.State, not a ndarray"),
        (briscola.score, inspect.Signature(), "a briscola.State, not a Signature"),
    ],
)
def test_a_value_of_the_wrong_class_is_named_as_a_user_would_import_it(call, value, told):
    with pytest.raises(TypeError) as caught:
        call(value)
    assert str(caught.value) == f"Expected {told}."


def test_an_array_is_no_whole_number_but_may_be_a_row():
    assert error_of(Sheet, np.array([2, 3])).code == "bad_match"
    assert Sheet().add(np.array([2, 3])).totals == (2, 3)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("x" * 40, f"'{'x' * 40}'"),
        ("x" * 41, f"'{'x' * 40}…'"),
        (10**20, "100000000000000000000"),
        (10**20 + 1, "a huge number"),
        (-(10**21), "a huge number"),
        (None, "None"),
        (np.int8(3), "3"),
        (np.zeros(2), "a value of type ndarray"),
        (parse_card("Ah"), "a value of type Card"),
    ],
)
def test_a_value_is_quoted_only_as_far_as_it_is_short(value, shown):
    assert quote(value) == shown


@pytest.mark.parametrize(("words", "text"), [("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_a_list_in_words(words, text):
    assert listing(words) == text


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ([1, 2, 3, 4, 5], "1, 2, 3, 4 or 5"),
        ([1, 2, 3, 4, 5, 6], "a whole number from 1 to 6"),
        (list("abcdef"), "'a', 'b', 'c', 'd', 'e' or 'f'"),
    ],
)
def test_the_choices_are_listed_unless_they_are_many_numbers(values, told):
    assert str(error_of(check_choice, 0, "size", values)) == f"size must be {told}, not 0."


@pytest.mark.parametrize(
    ("rules", "ranges"),
    [
        (briscola.Rules, {"players": "2 to 6"}),
        (chiamata.Rules, {"players": "5 to 5"}),
        (burraco.Rules, {"players": "2 to 4", "stall_rounds": "1 to 10"}),
    ],
)
def test_the_signature_of_the_rules_gives_the_range_of_each_number(rules, ranges):
    annotated = {
        name: repr(get_args(parameter.annotation)[1])
        for name, parameter in inspect.signature(rules).parameters.items()
        if hasattr(parameter.annotation, "__metadata__")
    }
    assert annotated == ranges


def test_a_missing_package_is_named_with_the_extra_that_brings_it():
    advice = r"needs absent_package\. Install it with: pip install 'cardrules\[arena\]'"
    with pytest.raises(ModuleNotFoundError, match=advice), needs_extra("arena"):
        import absent_package  # noqa: F401


@pytest.mark.parametrize(("target", "detail"), [(2**53 - 1, 2**53 - 1), (2**53, str(2**53))])
def test_a_number_that_javascript_could_round_is_text_in_the_details(target, detail):
    assert error_of(Sheet, target=target).details["value"] == detail
