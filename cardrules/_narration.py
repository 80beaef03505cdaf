"""The parts of `describe` and `render` that are the same in every game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from cardrules._cards import RANK_LETTERS, Cards
from cardrules._text import count, listing, seat_names, show
from cardrules._tricks import Trick
from cardrules._values import BaseView, Event, Score

K = TypeVar("K", bound=str)

TRICK_SENTENCES = {"play": "{who} plays {cards}.", "trick": "{who} takes the trick ({points}).", "end": "{result}"}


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


def trick_lines(leader: int, trick: Cards, last_trick: Trick | None, who: Sequence[str]) -> list[str]:
    """The last trick, and the one on the table."""
    lines = []
    if last_trick:
        taker, points = who[last_trick.winner], count(last_trick.points, "point")
        lines.append(f"Last trick: {show(last_trick.cards)}, to {taker} for {points}")
    if trick:
        played = (f"{card.symbol} ({who[(leader + place) % len(who)]})" for place, card in enumerate(trick))
        lines.append(f"On the table: {', '.join(played)}")
    return lines
