"""Briscola chiamata as plain text, in and out."""

from collections.abc import Mapping, Sequence

from cardrules._core.arguments import check_type
from cardrules._core.contract import MoveReader
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.writing.narration import (
    by_name,
    n_points,
    named_points,
    result,
    seat_names,
    status,
    table_text,
)
from cardrules._text.writing.tricks import PLAYS, TAKES_THE_TRICK, trick_lines
from cardrules.chiamata._play import STAKE_STEPS, is_sweep, stake_for
from cardrules.chiamata._rules import LOWEST_TARGET
from cardrules.chiamata._state import Bid, Move, Phase, State, View, is_thrown_in
from cardrules.chiamata._view import EventKind

SENTENCES: dict[str, str] = {
    EventKind.PLAY: PLAYS,
    EventKind.TRICK: TAKES_THE_TRICK,
    EventKind.BID: sentence("{who} bids {rank} for {points}."),
    EventKind.PASS: sentence("{who} passes."),
    EventKind.CALLER: sentence("{who} wins the auction."),
    EventKind.CALL: sentence("{who} calls {cards}."),
    EventKind.SHOW: sentence("That shows that {who} holds {cards}."),
    EventKind.PARTNER: sentence("That is the called card."),
}
BID_OF_POINTS = sentence("{who} bids {points}.")
_TASKS = {
    Phase.BID: sentence("{who} to bid or pass."),
    Phase.CALL: sentence("{who} to call a card."),
    Phase.PLAY: sentence("{who} to play a card."),
}
_THROWN_IN = sentence("Everybody has passed, so the deal is thrown in.")


def reader() -> MoveReader[State, View, Move]:
    """The game's reader. It is imported here, so that only a program that reads loads it."""
    from cardrules.chiamata._reading import READER

    return READER


def sentences_for(move: Move, after: State) -> Mapping[str, str]:
    """The sentence for each kind of event of the move."""
    if isinstance(move, Bid) and move.rank is None:
        return SENTENCES | {EventKind.BID: BID_OF_POINTS}
    if is_thrown_in(after):
        return SENTENCES | {EventKind.END: _THROWN_IN}
    return SENTENCES


def render(
    view: View, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """Write the table as plain text, for a terminal, a chat or a language model.

    ```pycon
    >>> from cardrules import chiamata
    >>> state = chiamata.apply_move(chiamata.new_game(), "bid K")
    >>> chiamata.render(chiamata.observe(state, None)).splitlines()[0]
    'Auction: Seat 0: bid K'

    ```

    Args:
        view: What a player or a spectator sees.
        names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
        lang: The language to write in: `"en"`, `"it"` or `"pt"`.
        pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers of that
            language do in this game.

    Returns:
        Several lines, of which the last says who must move or who has won. They show the viewer's
        hand, so they are for that viewer alone.

    Raises:
        SetupError: `names`, `lang` or `pack` is not valid (`bad_argument`).
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    who = seat_names(names, view.rules.players)
    lines = contract_lines(view, who)
    if view.called:
        lines.append(Message("Points: {totals:parts}", totals=named_points(who, view.points)))
    lines += trick_lines(view.leader, view.trick, view.last_trick, who)
    return table_text(view, lines, names, lang, pack)


def contract_lines(view: View, who: Sequence[Name]) -> list[Message]:
    """The auction so far; or, after the call, what came of it."""
    if view.called is None or view.caller is None:
        return [_auction_line(view, who)]
    call = Message(
        "{who} called {card} and needs {points}",
        who=who[view.caller],
        card=view.called,
        points=n_points(view.target),
    )
    if view.partner is None:
        return [call, Message("Partner: secret")]
    if view.partner == view.caller:
        return [call, Message("Partner: none")]
    return [call, Message("Partner: {who}", who=who[view.partner])]


def _auction_line(view: View, who: Sequence[Name]) -> Message:
    """What each seat said last."""
    if not view.bids:
        return Message("Auction: no bid yet")
    latest = {}
    for seat, move in view.bids:
        latest[seat] = bid_label(move) if isinstance(move, Bid) else Message("pass")
    speakers = [who[seat] for seat in latest]
    return Message("Auction: {bids:parts}", bids=by_name(speakers, latest.values()))


def bid_label(bid: Bid) -> Message:
    """What a button for the bid says."""
    if bid.rank is None:
        return Message("bid {points}", points=n_points(bid.target))
    if bid.target == LOWEST_TARGET:
        return Message("bid {rank}", rank=bid.rank, target=bid.target)
    return Message("bid {rank} for {target}", rank=bid.rank, target=bid.target)


def status_of(view: View, who: Sequence[Name]) -> list[Message]:
    """Who must do what, or else the result."""
    if is_thrown_in(view):
        return [Message(_THROWN_IN)]
    if view.score is not None:
        return result(view.score, who)
    return status(view, who, _TASKS[view.phase])


def explain_result(view: View, who: Sequence[Name]) -> list[Message]:
    """The call, the partner and the stake of a finished deal."""
    if view.caller is None or view.partner is None:
        return [Message(_THROWN_IN)]
    told = [
        Message(
            "{who} called {card}, and needed {points}.",
            who=who[view.caller],
            card=view.called,
            points=n_points(view.target),
        )
    ]
    if view.partner == view.caller:
        told.append(Message("The caller held that card, and so played alone against four."))
    else:
        told.append(Message("The caller's partner was {who}.", who=who[view.partner]))

    stake = stake_for(view.target)
    if stake > 1:
        reason = sentence("The stake is multiplied by {stake} for a target above {step}.")
        last_step_passed = max(step for step in STAKE_STEPS if step < view.target)
        told.append(Message(reason, stake=stake, step=last_step_passed))
    if is_sweep(view):
        told.append(Message("The stake is doubled, because one side took every trick."))
    return told
