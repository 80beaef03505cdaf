"""The matcher behind the grammar, with small grammars of its own."""

import re
from itertools import product

import pytest

from cardrules._text.reading.patterns import Rules
from cardrules._text.roles import Role
from tests.support import error_of

ROLES = {"r": Role.RANK, "s": Role.SUIT, "o": Role.OF}


def words(*letters):
    """A word for each argument, with a role for each of its letters."""
    return [frozenset(ROLES[letter] for letter in word) for word in letters]


@pytest.mark.parametrize(
    ("body", "expression"),
    [
        ("RANK SUIT", "rs"),
        ("RANK | SUIT OF | OF", "r|so|o"),
        ("RANK OF? SUIT?", "ro?s?"),
        ("RANK* SUIT", "r*s"),
        ("(RANK (OF | SUIT)?)* OF", "(r(o|s)?)*o"),
        ("suit? slot:RANK suit*  # SUIT", "(o?s)?r(o?s)*"),
    ],
)
def test_a_rule_fits_the_texts_that_the_same_regular_expression_does(body, expression):
    rules = Rules(f"text = {body}\nsuit = OF? SUIT")
    for length in range(5):
        for letters in product(ROLES, repeat=length):
            fits = re.fullmatch(expression, "".join(letters)) is not None
            assert bool(rules.ways("text", words(*letters))) == fits, letters


def test_each_way_gives_each_word_its_innermost_slot_and_one_role():
    rules = Rules("text = outer:(RANK inner:SUIT? RANK?) OF")
    assert set(rules.ways("text", words("r", "rs", "o"))) == {
        (("outer", Role.RANK), ("inner", Role.SUIT), ("", Role.OF)),
        (("outer", Role.RANK), ("outer", Role.RANK), ("", Role.OF)),
    }


def test_choices_that_label_the_words_alike_are_one_way():
    rules = Rules("text = RANK* RANK* | RANK RANK")
    assert rules.ways("text", words("r", "r")) == [(("", Role.RANK), ("", Role.RANK))]


def test_words_that_fit_in_very_many_ways_are_refused():
    rules = Rules("text = (RANK | SUIT | OF)*")
    assert len(rules.ways("text", words("rso", *["rs"] * 4))) == 3 * 2**4
    assert error_of(rules.ways, "text", words(*["rs"] * 6)).code == "ambiguous"


@pytest.mark.parametrize(("text", "count"), [("s", 0), ("rr", 1), ("ro", 2), ("roso", 3)])
def test_the_words_that_fit_are_counted_up_to_the_first_that_does_not(text, count):
    assert Rules("text = RANK OF SUIT").words_that_fit("text", words(*text)) == count
