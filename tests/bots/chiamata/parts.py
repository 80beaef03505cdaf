"""Reading parts of the network's inputs for a view."""

import pytest

from cardrules.bots._chiamata.network import question_for


def part(view, start, size):
    return question_for(view).inputs[start : start + size]


def rows(view, start, count, size):
    return [part(view, start + number * size, size) for number in range(count)]


def marked(view, start, size):
    """The places of the ones, in a part that has only ones and zeros."""
    numbers = part(view, start, size)
    assert set(numbers) <= {0, 1}
    return [place for place, number in enumerate(numbers) if number]


def cards_at(view, start, suits):
    """The cards that forty inputs name, if the suits come in this order."""
    names = [rank + suit for suit in suits for rank in "A234567JQK"]
    return " ".join(names[place] for place in marked(view, start, 40))


def climbed(numbers):
    """The steps of a scale that have been begun. The later ones must be zeros."""
    count = len([number for number in numbers if number])
    assert not any(numbers[count:])
    return pytest.approx(numbers[:count])
