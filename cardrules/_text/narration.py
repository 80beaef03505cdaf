"""The parts of `describe` and `render` that are the same in every game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from cardrules._core.arguments import one_each
from cardrules._core.cards import in_order
from cardrules._core.messages import Message, Name, Plural, sentence
from cardrules._core.quoting import safe_text

if TYPE_CHECKING:
    from cardrules._core.values import BaseView, Event, Score


def seat_names(names: Sequence[str] | None, players: int) -> list[Name]:
    """What to call each seat."""
    if names is None:
        return [Message("Seat {seat}", seat=seat) for seat in range(players)]
    return [
        safe_text(str(name)) for name in one_each(names, players, "names", "seat", "bad_argument")
    ]


def narrate(
    events: Iterable[Event], sentences: Mapping[str, str], score: Score, who: Sequence[Name]
) -> list[Message]:
    """A sentence for each event. `sentences` are ids, by kind; the end, unless they have one, is the result."""
    told = []
    for event in events:
        if event.kind not in sentences:
            told += result(score, who)
            continue
        facts = {
            "who": "" if event.seat is None else who[event.seat],
            "cards": event.cards or n_cards(event.count or 0),
            "count": n_cards(event.count or 0),
            "first": event.cards[:1],
            "last": event.cards[-1:],
            "meld": (event.meld or 0) + 1,
            "points": n_points(event.points or 0),
            "rank": event.rank,
        }
        told.append(Message(sentences[event.kind], **facts))
    return told


def side_name(seats: Iterable[int], who: Sequence[Name]) -> list[Name]:
    """A fact that is worded as "North and South"."""
    return [who[seat] for seat in seats]


def by_name(names: Iterable[object], values: Iterable[object]) -> list[Message]:
    """Each name with its value, for a `:parts` placeholder."""
    return [
        Message("{name}: {value}", name=name, value=value)
        for name, value in zip(names, values, strict=True)
    ]


def result(score: Score, who: Sequence[Name]) -> list[Message]:
    """The sentences that give a finished deal's points and winner."""
    totals = by_name((side_name(seats, who) for seats in score.sides), score.points)
    told = [Message("The deal is over ({totals:parts}).", totals=totals)]
    if score.winner is None:
        return [*told, Message("Nobody wins.")]
    winners = side_name(score.sides[score.winner], who)
    told.append(Plural("{who} wins.", "{who} win.", count=len(winners), who=winners))
    if len(score.match_points) != len(score.sides):  # the points alone do not explain the result
        row = [
            Message("{name} {value}", name=name, value=it)
            for name, it in zip(who, score.match_points, strict=True)
        ]
        told.append(Message("Match points: {row:list}.", row=row))
    return told


def hand_lines(view: BaseView, who: Sequence[Name]) -> list[Message]:
    """A line for each hand, with as much of it as the viewer knows."""
    lines = []
    for seat, (known, size) in enumerate(zip(view.known, view.hand_sizes, strict=True)):
        name = own_name(view, seat, who)
        if known and len(known) == size:
            lines.append(Message("{name}: {cards:list}", name=name, cards=in_order(known)))
        elif known:
            lines.append(
                Message(
                    "{name}: {count}, with {cards}", name=name, count=n_cards(size), cards=known
                )
            )
        else:
            lines += by_name([name], [n_cards(size)])
    return lines


def own_name(view: BaseView, seat: int, who: Sequence[Name]) -> Name:
    """A seat's name, which says so if it is the viewer's."""
    return Message("{who} (you)", who=who[seat]) if seat == view.seat else who[seat]


def status(view: BaseView, who: Sequence[Name], task: str) -> list[Message]:
    """Who must do what, or else the result. `task` is the id of the sentence."""
    return [Message(task, who=who[view.to_move])] if view.score is None else result(view.score, who)


_GRADES = {
    "dirty": sentence("dirty burraco"),
    "semi_clean": sentence("semi-clean burraco"),
    "clean": sentence("clean burraco"),
}


def n_cards(count: int) -> Message:
    return Plural("{count} card", "{count} cards", count=count)


def n_points(count: int) -> Message:
    return Plural("{count} point", "{count} points", count=count)


def grade_name(grade: str) -> Message:
    return Message(_GRADES[grade])


def pozzetto_state(is_taken: bool) -> Message:
    return Message("pozzetto taken") if is_taken else Message("pozzetto not taken")
