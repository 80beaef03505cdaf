"""Checking what the director of a tournament types."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import get_args

from cardrules._core.arguments import as_list
from cardrules._core.messages import Message, Plural, sentence
from cardrules._core.numbers import number_between
from cardrules._match.sheet import BAD_DEALS, BAD_SCORE
from cardrules.burraco._tournament.pairing import round_robin_length, table_count
from cardrules.burraco._tournament.points import (
    ALL_VICTORY_POINTS,
    USUAL_BYES,
    USUAL_STEPS,
    checked_steps,
)
from cardrules.burraco._tournament.rounds import System
from cardrules.errors import SetupError

# With all of these at their limit, a save still fits in what `loads` takes.
MOST_ENTRANTS = 400
MOST_ROUNDS = 40
LONGEST_NAME = 100
MOST_POINTS = 1_000_000

_MOST_DEALS = 100
_SYSTEMS: tuple[System, ...] = get_args(System)


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """The entrants' names, of which no two may look alike."""
    given = _up_to(MOST_ENTRANTS, names)
    if len(given) < 2:
        fault = Message("A tournament needs a list of 2 to {most} names.", most=MOST_ENTRANTS)
        raise SetupError("bad_tournament", fault)
    seen = set()
    for name in given:
        plain = _plain(name)
        if plain in seen:
            raise named_twice(name)
        seen.add(plain)
    return given


def find_name(name: str, names: Sequence[str]) -> int:
    """The index of a name, however its capitals and spaces were typed."""
    if isinstance(name, str) and name in names:
        return names.index(name)
    plain = _plain(name)
    for index, known in enumerate(names):
        if _plain(known) == plain:
            return index
    raise SetupError("bad_name", Message("No entrant is called {name:quoted}.", name=name))


def named_twice(name: str) -> SetupError:
    return SetupError("bad_name", Message("The name {name:quoted} is there twice.", name=name))


def _plain(name: str) -> str:
    """What names are compared by."""
    words = []
    if isinstance(name, str) and len(name) <= LONGEST_NAME:
        visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
        words = unicodedata.normalize("NFC", visible).casefold().split()
    if not words:
        fault = sentence("A name is text of 1 to {most} characters, not {name:quoted}.")
        raise SetupError("bad_name", Message(fault, most=LONGEST_NAME, name=name))
    return " ".join(words)


def checked_systems(rounds: Iterable[str], entrants: int) -> tuple[System, ...]:
    """The system of each round."""
    if isinstance(rounds, str) and _system(rounds) == "round_robin":
        systems = (_system(rounds),) * round_robin_length(entrants)
    else:
        systems = tuple(map(_system, _up_to(MOST_ROUNDS, rounds)))
    if fault := _fault_in(systems, entrants):
        raise SetupError("bad_tournament", fault)
    return systems


def _system(name: str) -> System:
    for system in _SYSTEMS:
        if isinstance(name, str) and name.strip().lower() == system:
            return system
    fault = sentence("A pairing system is {_systems:or}, not {value:quoted}.")
    raise SetupError("bad_tournament", Message(fault, _systems=list(_SYSTEMS), value=name))


def _fault_in(systems: Sequence[System], entrants: int) -> Message | None:
    """Why so many entrants cannot play these rounds, if they cannot."""
    if not systems:
        fault = sentence("The rounds must be a list of 1 to {most} pairing systems.")
        return Message(fault, most=MOST_ROUNDS)

    if "round_robin" in systems:
        if round_robin_length(entrants) > MOST_ROUNDS:
            return Message("A round robin takes {most} entrants at most.", most=MOST_ROUNDS)
        if len(set(systems)) > 1 or len(systems) != round_robin_length(entrants):
            return Message("A round robin is a whole tournament, and goes with no other rounds.")

    mitchells = systems.count("mitchell")
    if "mitchell" in systems[mitchells:]:
        return Message("Mitchell rounds must come before any other.")
    if mitchells > table_count(entrants):
        return Plural(
            "{entrants} entrants can play only {count} Mitchell round.",
            "{entrants} entrants can play only {count} Mitchell rounds.",
            count=table_count(entrants),
            entrants=entrants,
        )
    return None


def _up_to(most: int, values: Iterable[str]) -> tuple[str, ...]:
    """The values; none if there are too many, or they are in no order that is always the same."""
    if isinstance(values, str | bytes | Set | Mapping) or not isinstance(values, Iterable):
        return ()
    given = tuple(islice(values, most + 1))
    return given if len(given) <= most else ()


def checked_scoring(
    deals: int, scale: Sequence[int] | None, bye: Sequence[int] | None
) -> tuple[int, tuple[int, ...], tuple[int, int]]:
    """The deals of a round, the scale of victory points and the score of a bye."""
    deals = number_between(deals, 1, _MOST_DEALS, "bad_tournament", BAD_DEALS)
    if scale is None:
        scale = USUAL_STEPS.get(deals)
    if bye is None:
        bye = USUAL_BYES.get(deals)
    if scale is None or bye is None:
        fault = Message(
            "Unless a round has 2, 3 or 4 deals, "
            "give a scale of victory points and the score of a bye."
        )
        raise SetupError("bad_tournament", fault)
    return deals, checked_steps(scale, "bad_tournament"), _checked_bye(bye)


def _checked_bye(bye: Sequence[int]) -> tuple[int, int]:
    given = as_list(bye, 2)
    if given is None:
        fault = Message("The score of a bye is two numbers: victory points, then match points.")
        raise SetupError("bad_tournament", fault)
    return (
        number_between(given[0], 0, ALL_VICTORY_POINTS, "bad_tournament", BAD_SCORE),
        checked_points(given[1], "bad_tournament"),
    )


def checked_points(points: int, code: str = "bad_result") -> int:
    """A total, or an arbiter's points."""
    return number_between(points, -MOST_POINTS, MOST_POINTS, code, BAD_SCORE)
