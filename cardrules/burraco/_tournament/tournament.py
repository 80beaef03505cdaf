"""A tournament, and the calls that run it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import attrs

from cardrules._core.messages import Message, Plural, sentence
from cardrules._core.numbers import number_between
from cardrules._core.packs import seed_text, shuffle
from cardrules._core.quoting import safe_text
from cardrules._core.tournaments import BaseTournament
from cardrules._core.tuples import replaced
from cardrules._text.writing.wording import Wording
from cardrules.burraco._tournament.arguments import (
    checked_names,
    checked_points,
    checked_scoring,
    checked_systems,
    find_name,
    named_twice,
)
from cardrules.burraco._tournament.pairing import next_round_of
from cardrules.burraco._tournament.ranking import Place, ranked
from cardrules.burraco._tournament.rounds import (
    Entrant,
    Round,
    System,
    missing_results,
    resting_in,
    scored_as_byes,
)
from cardrules.burraco._tournament.soundness import check_progress
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from cardrules._text.writing.grids import Grid

_MOST_NAMED = 5  # of the tables that an error lists; the others have only their numbers
_BAD_ROUND = sentence("The round must be a whole number from {low} to {high}, not {value:quoted}.")


@attrs.frozen(init=False, repr=False)
class Tournament(BaseTournament):
    """A club's tournament. It pairs the entrants, takes their results and ranks them.

    An entrant is a name, which stands for a pair or for one player. In each round, two entrants
    meet at each table and play a few deals. A tournament never changes: each method that writes
    in it returns a new one. `dumps` stores it, and a notebook shows it as a table.

    ```pycon
    >>> from cardrules import burraco
    >>> evening = burraco.Tournament(["A", "B", "C", "D"], rounds=["mitchell", "danese"])
    >>> evening.tables
    (('A', 'B'), ('C', 'D'))
    >>> evening = evening.report({"A": 1250, "B": 610}).report({"C": 700, "D": 905})
    >>> evening.standings[0]
    Place(rank=1, name='A', victory_points=15, match_points=640)
    >>> evening.next_round().tables
    (('A', 'D'), ('C', 'B'))

    ```

    Args:
        names: From 2 to 400 different names, each of up to 100 characters. Capitals and extra
            spaces do not make two names different, here or in any method.
        rounds: The pairing system of each round, for up to 40 rounds: `"mitchell"`, `"danese"`
            or `"danese_modified"`. Mitchell rounds come first, and there may be as many as there
            are tables, counting a bye as one. Or give `"round_robin"` in place of the list, for
            up to 40 entrants.
        deals: How many deals a round has. Any number but 2, 3 or 4 needs a `table` and a `bye`.
        seed: If it is given, the order of the names is drawn by lot from it. The first round
            pairs the first name with the second, the third with the fourth, and so on.
        table: A club's own scale of victory points, as for `victory_points`. It is kept as `scale`.
        bye: The victory points and the match points of an entrant who has no opponent. For 2, 3
            and 4 deals the default is `(14, 305)`, `(14, 355)` and `(12, 305)`.

    Raises:
        SetupError: A name is empty, too long or there twice (`bad_name`), the seed is neither a
            number nor text (`bad_seed`), or another argument is wrong (`bad_tournament`).
    """

    rounds: tuple[System, ...]
    """The pairing system of each round."""
    deals: int
    """How many deals a round has."""
    scale: tuple[int, ...]
    """The scale of victory points: the largest difference for 10, 11, and so on up to 19."""
    bye: tuple[int, int]
    """The victory points and the match points of a bye or a walkover."""
    _entrants: tuple[Entrant, ...]
    _played: tuple[Round, ...]  # the current round too

    def __init__(
        self,
        names: Iterable[str],
        *,
        rounds: Iterable[str] | str,
        deals: int = 3,
        seed: int | str | None = None,
        table: Sequence[int] | None = None,
        bye: Sequence[int] | None = None,
    ) -> None:
        order = checked_names(names)
        if seed is not None:
            order = shuffle(order, seed_text(seed))
        systems = checked_systems(rounds, len(order))
        first_round = next_round_of(systems[0], len(order), (), range(len(order)))
        entrants = tuple(map(Entrant, order))
        self.__attrs_init__(systems, *checked_scoring(deals, table, bye), entrants, (first_round,))

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"round {self.round + 1} of {len(self.rounds)}"
        return f"<Tournament of {len(self._entrants)} entrants: {stage}>"

    def _repr_html_(self) -> str:
        parts = [f"<p><b>{title}</b></p>{grid.as_html()}" for title, grid in self._grids("en")]
        return "".join(parts)

    def _check_stored_(self) -> None:
        Tournament(self.names, rounds=self.rounds, deals=self.deals, table=self.scale, bye=self.bye)
        check_progress(self.rounds, self._entrants, self._played)

    @property
    def names(self) -> tuple[str, ...]:
        """The entrants in order of entry, or as they were drawn by lot. Withdrawn ones too."""
        return tuple([entrant.name for entrant in self._entrants])

    @property
    def round(self) -> int:
        """The current round. The first is 0."""
        return len(self._played) - 1

    @property
    def tables(self) -> tuple[tuple[str, str], ...]:
        """The two entrants at each table of the current round, in table order.

        A table whose result is a walkover keeps its place and both its names.
        """
        names = self.names
        return tuple((names[first], names[second]) for first, second in self._played[-1].tables)

    @property
    def resting(self) -> str | None:
        """The entrant who has the bye in the current round, or `None`."""
        index = resting_in(self._played[-1], self.round, self._entrants)
        return None if index is None else self._entrants[index].name

    @property
    def is_over(self) -> bool:
        """Whether the last round has all its results."""
        return len(self._played) == len(self.rounds) and not self._missing_results()

    @property
    def standings(self) -> tuple[Place, ...]:
        """A `Place` for each entrant, the best first.

        The order is by victory points, then match points. If exactly two are then tied and they
        have met, their result decides. Next come the largest win and the smallest loss. Entrants
        who are still tied share the rank. A bye or a walkover counts once its round has a result.
        """
        return tuple(self._places().values())

    def report(self, points: Mapping[str, int], *, round: int | None = None) -> Tournament:
        """Write down the result of one table, or correct it.

        A correction changes the standings, but no pairing that has been made.

        Args:
            points: The two entrants' totals for the round, by name: `{"A": 1250, "B": 610}`.
            round: The round, counted from 0. The default is the current one.

        Returns:
            The tournament with that result.

        Raises:
            SetupError: A name is unknown or there twice (`bad_name`). Or there is no such round,
                the two did not meet in it, or a total is not a whole number within a million of
                zero (`bad_result`).
        """
        number = self.round
        if round is not None:
            number = number_between(round, 0, self.round, "bad_result", _BAD_ROUND)
        totals = self._totals_by_entrant(points)
        paired = self._played[number]
        table = self._table_of(*totals, number=number)
        first, second = paired.tables[table]
        results = replaced(paired.results, table, (totals[first], totals[second]))
        played = replaced(self._played, number, attrs.evolve(paired, results=results))
        return self._holding(self._entrants, played)

    def next_round(self) -> Tournament:
        """Pair the next round.

        Returns:
            The tournament in its next round, with new `tables`.

        Raises:
            SetupError: Some tables have no result yet (`round_not_over`), or the last round has
                been played (`tournament_over`). The first error's `details["tables"]` has the
                tables' numbers, counted from 1.
        """
        if missing := self._missing_results():
            raise SetupError("round_not_over", _results_are_missing(missing, self.tables))
        if self.is_over:
            raise SetupError("tournament_over", Message("The tournament has no more rounds."))
        ranking = [it for it in self._places() if self._entrants[it].withdrawn_in is None]
        system = self.rounds[self.round + 1]
        paired = next_round_of(system, len(self._entrants), self._played, ranking)
        return self._holding(self._entrants, (*self._played, paired))

    def adjust(self, name: str, *, victory_points: int = 0, match_points: int = 0) -> Tournament:
        """Give an entrant a penalty or a bonus, at any time. It adds to any earlier one.

        Args:
            name: The entrant.
            victory_points: What to add to their victory points. A penalty is negative.
            match_points: What to add to their match points. This changes no victory points.

        Returns:
            The tournament with the adjustment in its standings.

        Raises:
            SetupError: The name is unknown (`bad_name`), or the points are not whole numbers that
                add up to within a million of zero (`bad_result`).
        """
        index = find_name(name, self.names)
        victory, match = self._entrants[index].adjustment
        adjustment = (
            checked_points(victory + checked_points(victory_points)),
            checked_points(match + checked_points(match_points)),
        )
        return self._with_entrant(index, attrs.evolve(self._entrants[index], adjustment=adjustment))

    def withdraw(self, name: str) -> Tournament:
        """Take an entrant out of the rest of the tournament.

        They stay in the standings with the points that they have. A Danese round pairs only those
        who are left. Whoever was already due to meet them gets a walkover, which scores as a bye.
        If they did play the current round, its result can still be reported.

        Args:
            name: The entrant.

        Returns:
            The tournament after the withdrawal.

        Raises:
            SetupError: The name is unknown, or that entrant has already withdrawn (`bad_name`).
        """
        index = find_name(name, self.names)
        entrant = self._entrants[index]
        if entrant.withdrawn_in is not None:
            fault = Message("{name:quoted} has already withdrawn.", name=entrant.name)
            raise SetupError("bad_name", fault)
        current = self._played[-1]
        scored = scored_as_byes(current, self.round, self._entrants)
        for pair, totals in zip(current.tables, current.results, strict=True):
            if totals is not None:
                scored += pair
        withdrawn = attrs.evolve(entrant, withdrawn_in=self.round, forfeits=index not in scored)
        return self._with_entrant(index, withdrawn)

    def render(self, *, lang: str = "en") -> str:
        """Write out the standings and the current round, lined up for a font of fixed width.

        Args:
            lang: The language: `"en"`, `"it"` or `"pt"`.

        Returns:
            The text. It counts rounds and tables from 1.

        Raises:
            SetupError: There is no such language (`bad_argument`).
        """
        return "\n\n".join(f"{title}\n{grid.as_text()}" for title, grid in self._grids(lang))

    def _grids(self, lang: str) -> list[tuple[str, Grid]]:
        """What is shown, under its titles."""
        from cardrules.burraco._tournament.text import standings_grid, tables_grid  # few need it

        wording = Wording(lang)
        standings = Message("Final standings") if self.is_over else Message("Standings")
        stage = Message("Round {round} of {rounds}", round=self.round + 1, rounds=len(self.rounds))
        return [
            (wording.say(standings), standings_grid(self._places(), self._entrants, wording)),
            (
                wording.say(stage),
                tables_grid(self._played[-1], self.round, self._entrants, wording),
            ),
        ]

    def _places(self) -> dict[int, Place]:
        return ranked(self._entrants, self._played, self.scale, self.bye)

    def _missing_results(self) -> list[int]:
        return missing_results(self._played[-1], self.round, self._entrants)

    def _totals_by_entrant(self, points: Mapping[str, int]) -> dict[int, int]:
        if not isinstance(points, Mapping) or len(points) != 2:
            fault = Message("A result is the two totals of one table, each under its name.")
            raise SetupError("bad_result", fault)
        names = self.names
        totals = {find_name(name, names): checked_points(total) for name, total in points.items()}
        if len(totals) != 2:
            raise named_twice(next(iter(points)))
        return totals

    def _table_of(self, *pair: int, number: int) -> int:
        """Where two entrants met in that round."""
        entrants = [self._entrants[index] for index in pair]
        for entrant in entrants:
            if not entrant.is_entered_in(number):
                fault = Message("{name:quoted} withdrew before that round.", name=entrant.name)
                raise SetupError("bad_result", fault)
        for table, seated in enumerate(self._played[number].tables):
            if seated in (pair, pair[::-1]):
                return table
        fault = Message(
            "{first:quoted} and {second:quoted} did not meet in that round.",
            first=entrants[0].name,
            second=entrants[1].name,
        )
        raise SetupError("bad_result", fault)

    def _with_entrant(self, index: int, entrant: Entrant) -> Tournament:
        return self._holding(replaced(self._entrants, index, entrant), self._played)

    def _holding(self, entrants: tuple[Entrant, ...], played: tuple[Round, ...]) -> Tournament:
        """The tournament with these contents, unchecked. The constructor makes only new ones."""
        new = object.__new__(Tournament)
        new.__attrs_init__(self.rounds, self.deals, self.scale, self.bye, entrants, played)
        return new


def _results_are_missing(missing: Sequence[int], tables: Sequence[tuple[str, str]]) -> Message:
    numbers = [table + 1 for table in missing]
    shown = list(map(str, numbers))
    for place, table in enumerate(missing[:_MOST_NAMED]):
        shown[place] += f" ({' – '.join(map(safe_text, tables[table]))})"
    return Plural(
        "The result of table {_tables} is missing.",
        "The results of tables {_tables} are missing.",
        count=len(missing),
        tables=numbers,
        _tables=shown,
    )
