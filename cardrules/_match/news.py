"""A match's changes, as one viewer sees them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

import attrs

from cardrules._core.bases import Event, Score
from cardrules._core.contract import spec_of
from cardrules._core.json_values import Value
from cardrules._core.type_variables import M, S
from cardrules._match.history import Entries, kind_of
from cardrules._match.record import row_for
from cardrules._match.replay import Change, PastDeals, replay
from cardrules._match.sheet import Row


@attrs.frozen
class News(Value):
    """One change in a match, as one viewer sees it. `Match.news` gives these."""

    step: int
    """The match's step after the change. A client keeps the last one that it has seen."""
    kind: Literal["deal", "move", "take_back", "resign", "adjust", "gap"]
    """What changed.

    A `"gap"` stands for changes that a save did not keep, because it was too long or too old.
    After one, draw the table again from the view.
    """
    seat: int | None = None
    """Who moved, took a move back or resigned."""
    events: tuple[Event, ...] = ()
    """What the viewer sees of a move."""
    score: Score | None = None
    """The deal's result, where the move ended it or threw it in."""


class Report(NamedTuple):
    """A piece of news, with the public facts that it takes to tell it in words."""

    news: News
    points: Row | None = None
    """What it added to the sheet."""
    first: int = 0
    """In a new deal, the seat that starts."""


class _Stretch(NamedTuple):
    """The part of one deal whose steps are known."""

    place: int
    """Its index among the past deals; their number, for the current deal."""
    step: int
    """The step of the dealing, or else of the gap."""
    skipped: int
    """How many of its entries lie before that step: those up to the gap, if it has one."""


def reports(
    past: PastDeals[S, M],
    start: S,
    current: Entries,
    *,
    step: int,
    since: int,
    viewer: int | None,
) -> Iterator[Report]:
    """A report of each change after `since`, in a match at `step`, whose deal began at `start`.

    It replays only the deals that have such a change.
    """
    if since >= step:
        return
    stretches = _stretches(past, current, step, since)

    last_lost = _last_lost_step(past, stretches[0])
    if last_lost is not None and last_lost > since:
        yield Report(News(last_lost, "gap"))

    for stretch in stretches:
        if stretch.place == len(past):
            changes = replay(start, current, "current")
            first = start.to_move
        else:
            changes = past.changes(stretch.place)
            first = changes[0].before.to_move
        if not stretch.skipped and stretch.step > since:
            yield Report(News(stretch.step, "deal"), first=first)
        for number, change in enumerate(changes[stretch.skipped :], stretch.step + 1):
            if number > since:
                yield _report(number, change, viewer)


def _last_lost_step(past: PastDeals[S, M], oldest: _Stretch) -> int | None:
    """The step of the last change before `oldest`, if the save has not kept that change."""
    if oldest.skipped:
        return oldest.step
    if oldest.place == 0 and past.dropped:
        return oldest.step - 1
    return None


def _stretches(past: PastDeals[S, M], current: Entries, step: int, since: int) -> list[_Stretch]:
    """The deals that have a change after `since`, oldest first. Steps are counted from the end."""
    found = [_stretch(len(past), current, step)]
    for place in reversed(range(len(past))):
        later = found[-1]
        last_step = later.step - 1
        if later.skipped or last_step <= since:
            break
        found.append(_stretch(place, past.entries(place), last_step))
    return found[::-1]


def _stretch(place: int, entries: Entries, last_step: int) -> _Stretch:
    skipped = 0
    for number, entry in enumerate(entries, 1):
        if kind_of(entry) == "gap":
            skipped = number
    return _Stretch(place, last_step - (len(entries) - skipped), skipped)


def _report(step: int, change: Change, viewer: int | None) -> Report:
    if change.move is None:
        return Report(News(step, change.kind, change.seat), change.points)
    game = spec_of(change.before).game
    events = game.events(change.before, change.move, seat=viewer)
    score = game.score(change.after) if change.after.is_over else None
    return Report(News(step, "move", change.seat, events, score), row_for(change.after))
