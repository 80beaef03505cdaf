"""The parts of `describe`, `render` and `tell` that are the same in every game."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from cardrules._core.arguments import one_each
from cardrules._core.cards import in_order
from cardrules._core.contract import spec_of
from cardrules._core.messages import Message, Name, Plural
from cardrules._core.quoting import safe_text
from cardrules._text.writing.wording import wording_for

if TYPE_CHECKING:
    from cardrules._core.bases import BaseView, Event, Score


def seat_names(names: Sequence[str] | None, players: int) -> list[Name]:
    """What to call each seat."""
    if names is None:
        return [Message("Seat {seat}", seat=seat) for seat in range(players)]
    given = one_each(names, players, "names", "seat", "bad_argument")
    return [safe_text(str(name)) for name in given]


def side_name(seats: Iterable[int], who: Sequence[Name]) -> list[Name]:
    """A fact that is worded as "North and South"."""
    return [who[seat] for seat in seats]


def own_name(view: BaseView, seat: int, who: Sequence[Name]) -> Name:
    """A seat's name, which says so if it is the viewer's."""
    if seat == view.seat:
        return Message("{who} (you)", who=who[seat])
    return who[seat]


def by_name(names: Iterable[object], values: Iterable[object]) -> list[Message]:
    """Each name with its value, as in "North: 3 cards", for a `:parts` placeholder."""
    pairs = zip(names, values, strict=True)
    return [Message("{name}: {value}", name=name, value=value) for name, value in pairs]


def named_points(names: Iterable[object], points: Iterable[object]) -> list[Message]:
    """Each name with its points, as in "North (70)", for a list that follows a colon."""
    pairs = zip(names, points, strict=True)
    return [Message("{name} ({value})", name=name, value=value) for name, value in pairs]


def n_cards(count: int) -> Message:
    return Plural("{count} card", "{count} cards", count=count)


def n_points(count: int) -> Message:
    return Plural("{count} point", "{count} points", count=count)


def narrate(
    events: Iterable[Event], sentences: Mapping[str, str], score: Score, who: Sequence[Name]
) -> list[Message]:
    """A sentence for each event.

    `sentences` are ids, by kind. The end of the deal, unless they have one for it, is the result.
    """
    told = []
    for event in events:
        if event.kind in sentences:
            told.append(event_sentence(sentences[event.kind], event, who))
        else:
            told += result(score, who)
    return told


def event_sentence(id: str, event: Event, who: Sequence[Name]) -> Message:
    """The sentence `id`, with every fact of the event that it might use."""
    facts: dict[str, object] = {"rank": event.rank}
    if event.seat is not None:
        facts["who"] = who[event.seat]
    if event.count is not None:
        facts["count"] = n_cards(event.count)
        facts["cards"] = facts["count"]  # "1 card", unless the viewer sees which
    if event.cards:
        facts["cards"] = event.cards
        facts["first"] = event.cards[:1]
        facts["last"] = event.cards[-1:]
    if event.meld is not None:
        facts["meld"] = event.meld + 1
    if event.points is not None:
        facts["points"] = n_points(event.points)
    return Message(id, **facts)


def rounds(
    events: Iterable[Event], *, starts: Container[str], ends: Container[str]
) -> list[list[Event]]:
    """The events, grouped into tricks or turns.

    A new group begins at an event of a kind in `starts`, once the group has had one in `ends`.
    """
    found: list[list[Event]] = []
    has_ended = False
    for event in events:
        if not found or (has_ended and event.kind in starts):
            found.append([])
            has_ended = False
        found[-1].append(event)
        if event.kind in ends:
            has_ended = True
    return found


def result(score: Score, who: Sequence[Name]) -> list[Message]:
    """The sentences that give a finished deal's points and winner."""
    if score.winner is None:
        return [_points_of(score, who), Message("Nobody wins.")]
    winners = side_name(score.sides[score.winner], who)
    verdict = Plural("{who} wins.", "{who} win.", count=len(winners), who=winners)
    return [_points_of(score, who), verdict, *_match_points(score, who)]


def result_in_match(score: Score, who: Sequence[Name]) -> list[Message]:
    """The sentences that give a deal's result in a match, whose own winner may be another."""
    if score.winner is None:
        return [_points_of(score, who), Message("Nobody wins the deal.")]
    winners = side_name(score.sides[score.winner], who)
    verdict = Plural("{who} wins the deal.", "{who} win the deal.", count=len(winners), who=winners)
    return [_points_of(score, who), verdict, *_match_points(score, who)]


def _points_of(score: Score, who: Sequence[Name]) -> Message:
    sides = [side_name(seats, who) for seats in score.sides]
    return Message("The deal is over ({totals:parts}).", totals=by_name(sides, score.points))


def _match_points(score: Score, who: Sequence[Name]) -> list[Message]:
    """The sheet's row, where it goes by seat, so that the sides' points do not explain it."""
    if len(score.match_points) == len(score.sides):
        return []
    return [Message("Match points: {row:list}.", row=named_points(who, score.match_points))]


def hand_lines(view: BaseView, who: Sequence[Name]) -> list[Message]:
    """A line for each hand, with as much of it as the viewer knows."""
    lines = []
    for seat, (known, size) in enumerate(zip(view.known, view.hand_sizes, strict=True)):
        name = own_name(view, seat, who)
        count = n_cards(size)
        if not known:
            line = Message("{name}: {value}", name=name, value=count)
        elif len(known) == size:
            line = Message("{name}: {cards:list}", name=name, cards=in_order(known))
        else:
            line = Message("{name}: {count}, with {cards}", name=name, count=count, cards=known)
        lines.append(line)
    return lines


def status(view: BaseView, who: Sequence[Name], task: str) -> list[Message]:
    """Who must do what, or else the result. `task` is the id of the sentence."""
    if view.score is not None:
        return result(view.score, who)
    return [Message(task, who=who[view.to_move])]


def table_text(
    view: BaseView,
    lines: Iterable[Message],
    names: Sequence[str] | None,
    lang: str,
    pack: str | None,
) -> str:
    """A view as plain text: the game's own `lines`, the hands, and who must do what."""
    wording = wording_for(view.rules, lang, pack)
    who = seat_names(names, view.rules.players)
    status = wording.lines(spec_of(view).status(view, who), " ")
    return wording.lines([*lines, *hand_lines(view, who), status])
