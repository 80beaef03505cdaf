"""Whole states that agree with a view. They follow from the view alone, so judging is steady."""

from random import Random

from cardrules.burraco import State, View, sample_state


def guesses(view: View, count: int) -> list[State]:
    """Some ways in which the unseen cards may lie."""
    rng = Random(0)
    return [sample_state(view, rng) for _ in range(count)]


def any_guess(view: View) -> State:
    """A state to try moves in, where the unseen cards do not matter."""
    return sample_state(view, Random(0))
