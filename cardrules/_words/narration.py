"""The parts of `describe` and `render` that are the same in every game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from cardrules._base.arguments import one_each
from cardrules._base.text import count, listing, plain
from cardrules._cards.cards import RANK_LETTERS, show

if TYPE_CHECKING:
    from cardrules._table.values import BaseView, Event, Score

K = TypeVar("K", bound=str)


def narrate(events: Iterable[Event], sentences: Mapping[K, str], score: Score, names: Sequence[str] | None) -> str:
    """One sentence for each event. `sentences` are templates, by kind."""
    who = seat_names(names, len(score.payoffs))
    templates = {str(kind): sentence for kind, sentence in sentences.items()}
    return " ".join(
        templates[event.kind].format(
            who="" if event.seat is None else who[event.seat],
            cards=show(event.cards) or count(event.count or 0, "card"),
            count=count(event.count or 0, "card"),
            first=show(event.cards[:1]),
            last=show(event.cards[-1:]),
            meld=(event.meld or 0) + 1,
            points=count(event.points or 0, "point"),
            rank=f"{RANK_LETTERS[event.rank]} for " if event.rank else "",
            result=result(score, who),
        )
        for event in events
    )


def side_name(seats: Iterable[int], who: Sequence[str]) -> str:
    """Such as "Ada and Bruno"."""
    return listing(who[seat] for seat in seats)


def result(score: Score, who: Sequence[str]) -> str:
    """The sentences that give a finished deal's points and winner."""
    totals = "; ".join(
        f"{side_name(seats, who)}: {points}" for seats, points in zip(score.sides, score.points, strict=True)
    )
    if score.winner is None:
        return f"The deal is over ({totals}). Nobody wins."
    winners, by_seat = score.sides[score.winner], ""
    if len(score.match_points) != len(score.sides):  # the points alone do not explain the result
        by_seat = f" Match points: {', '.join(map('{} {}'.format, who, score.match_points))}."
    return f"The deal is over ({totals}). {side_name(winners, who)} {'wins' if len(winners) == 1 else 'win'}.{by_seat}"


def hand_lines(view: BaseView, who: Sequence[str]) -> list[str]:
    """A line for each hand, with as much of it as the viewer knows."""
    lines = []
    for seat, (known, size) in enumerate(zip(view.known, view.hand_sizes, strict=True)):
        name = f"{who[seat]} (you)" if seat == view.seat else who[seat]
        if known and len(known) == size:
            lines.append(f"{name}: {show(sorted(known))}")
        else:
            lines.append(f"{name}: {count(size, 'card')}" + (f", with {show(known)}" if known else ""))
    return lines


def status_line(view: BaseView, who: Sequence[str], task: str) -> str:
    """Who must do what, or else the result."""
    return f"{who[view.to_move]} to {task}." if view.score is None else result(view.score, who)


def seat_names(names: Sequence[str] | None, players: int) -> list[str]:
    """What to call each seat."""
    if names is None:
        return [f"Seat {seat}" for seat in range(players)]
    return [plain(str(name)) for name in one_each(names, players, "names", "seat", "bad_argument")]
