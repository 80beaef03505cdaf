"""A tournament's standings and its current round, as rows and columns."""

from collections.abc import Mapping, Sequence

from cardrules._core.messages import Message
from cardrules._core.quoting import safe_text
from cardrules._text.writing.grids import Grid
from cardrules._text.writing.wording import Wording
from cardrules.burraco._tournament.arguments import LONGEST_NAME
from cardrules.burraco._tournament.ranking import Place
from cardrules.burraco._tournament.rounds import Entrant, Round, resting_in, unreported


def standings_grid(
    places: Mapping[int, Place], entrants: Sequence[Entrant], wording: Wording
) -> Grid:
    """A row for each entrant and their place."""
    headings = [
        Message("Rank"),
        Message("Entrant"),
        Message("Victory points"),
        Message("Match points"),
    ]
    rows = [list(map(wording.say, headings))]
    for index, place in places.items():
        name = _shown(entrants[index])
        if entrants[index].withdrawn_in is not None:
            name = wording.say(Message("{name} (withdrawn)", name=name))
        rows.append([str(place.rank), name, str(place.victory_points), str(place.match_points)])
    return Grid(rows, text_columns=2)


def tables_grid(round: Round, number: int, entrants: Sequence[Entrant], wording: Wording) -> Grid:
    """A row for each table, and one for the bye."""
    headings = [Message("Table"), Message("Entrant"), Message("Opponent"), Message("Result")]
    rows = [list(map(wording.say, headings))]
    present = unreported(round, number, entrants)
    for table, (first, second) in enumerate(round.tables):
        totals = round.results[table]
        if totals is not None:
            result = f"{totals[0]} : {totals[1]}"
        elif len(present[table]) == 2:
            result = ""
        elif present[table]:
            result = wording.say(Message("walkover"))
        else:
            result = wording.say(Message("not played"))
        rows.append([str(table + 1), _shown(entrants[first]), _shown(entrants[second]), result])
    resting = resting_in(round, number, entrants)
    if resting is not None:
        rows.append(["", _shown(entrants[resting]), "", wording.say(Message("bye"))])
    return Grid(rows, text_columns=len(headings))


def _shown(entrant: Entrant) -> str:
    """The whole name, since the names of two pairs may differ only at their ends."""
    return safe_text(entrant.name, LONGEST_NAME)
