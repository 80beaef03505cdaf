"""A deal's score as rows and columns, for a notebook."""

from cardrules._core.bases import Score
from cardrules._text.writing.grids import Grid


def score_grid(score: Score) -> Grid:
    """A row for each side."""
    rows = [["Side", "Seats", "Points", "Result"]]
    for side, seats in enumerate(score.sides):
        result = "wins" if side == score.winner else ""
        rows.append([str(side), ", ".join(map(str, seats)), str(score.points[side]), result])
    return Grid(rows, text_columns=2)
