"""Checking that a stored tournament is one that the calls could have made."""

from collections.abc import Sequence
from itertools import chain

from cardrules.burraco._tournament.arguments import MOST_POINTS
from cardrules.burraco._tournament.pairing import next_round_of
from cardrules.burraco._tournament.rounds import Entrant, Round, System, missing_results
from cardrules.errors import SetupError


def check_progress(
    systems: Sequence[System], entrants: Sequence[Entrant], played: Sequence[Round]
) -> None:
    """Refuse entrants and rounds that do not agree with each other, or with the systems."""
    _require(1 <= len(played) <= len(systems), f"played must have 1 to {len(systems)} rounds.")
    for index, entrant in enumerate(entrants):
        _check_entrant(entrant, len(played), f"entrants[{index}]")
    for number, round in enumerate(played):
        where = f"played[{number}]"
        is_paired = _could_be_paired(round, systems[number], entrants, played[:number])
        _require(is_paired, f"{where} is not a pairing that its system gives.")
        _check_results(round, number, entrants, where)
        for table in missing_results(round, number, entrants):
            is_current = number == len(played) - 1
            have_left = any(entrants[it].withdrawn_in == number for it in round.tables[table])
            _require(is_current and not have_left, f"{where}.results[{table}] is missing.")


def _check_entrant(entrant: Entrant, rounds: int, where: str) -> None:
    _require(_are_in_range(entrant.adjustment), f"{where}.adjustment is too large.")
    if entrant.withdrawn_in is None:
        _require(not entrant.forfeits, f"{where} forfeits, but has not withdrawn.")
    else:
        _require(0 <= entrant.withdrawn_in < rounds, f"{where}.withdrawn_in is no round so far.")


def _could_be_paired(
    round: Round, system: System, entrants: Sequence[Entrant], earlier: Sequence[Round]
) -> bool:
    """The standings that a Danese round went by may have been corrected since, so any will do."""
    left = [index for index, entrant in enumerate(entrants) if entrant.is_entered_in(len(earlier))]
    ranking = left
    if earlier and system.startswith("danese"):
        ranking = list(chain.from_iterable(round.tables))
        if round.resting is not None:
            ranking.append(round.resting)
        if sorted(ranking) != left:
            return False
    due = next_round_of(system, len(entrants), earlier, ranking)
    return (round.tables, round.resting) == (due.tables, due.resting)


def _check_results(round: Round, number: int, entrants: Sequence[Entrant], where: str) -> None:
    _require(len(round.results) == len(round.tables), f"{where} needs a result for each table.")
    for table, totals in enumerate(round.results):
        if totals is not None:
            have_met = all(entrants[it].is_entered_in(number) for it in round.tables[table])
            _require(have_met, f"{where}.results[{table}] is of an entrant who had withdrawn.")
            _require(_are_in_range(totals), f"{where}.results[{table}] is too large.")


def _are_in_range(points: tuple[int, int]) -> bool:
    return max(map(abs, points)) <= MOST_POINTS


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise SetupError("bad_tournament", fault)
