"""Following a deal from one seat's view, where there is no state.

The rules are not written again. A state is made up that agrees with the view and the move, the move is applied
to it, and the cards that it made up for the viewer are replaced with the real ones.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain
from random import Random
from typing import Any

import attrs

from cardrules._base.arguments import seat_number
from cardrules._base.tuples import replaced, without
from cardrules._cards.cards import Card, Cards, CardsLike
from cardrules._table.turns import hand_to_play, in_pack_of, not_a_move, passes
from cardrules._table.values import BaseView, Event
from cardrules._words.messages import Message, sentence
from cardrules._words.notation import as_cards
from cardrules._words.vocabulary import vocabulary
from cardrules.errors import IllegalMoveError, SetupError

_PLACES = {
    "hand": sentence("{card} cannot be there: it is in the hand of seat {holder}."),
    "trick": sentence("{card} cannot be there: it has been played to this trick."),
    "taken": sentence("{card} cannot be there: it was played to an earlier trick."),
    "turned": sentence("{card} cannot be there: it is the turned card, under the stock."),
    "discards": sentence("{card} cannot be there: it is in the pile."),
    "melds": sentence("{card} cannot be there: it is in a meld."),
    "nowhere": sentence("{card} cannot be there: this pack has no such card left."),
    "unseen": sentence("{card} cannot be there: seat {holder} holds only {held}."),
}


def follow_move(
    view: Any, move: object, seat: int | None, drawn: CardsLike, shown: Mapping[int, CardsLike] | None, lang: str
) -> Any:
    """What every game's `follow` does."""
    game = view.rules._spec.game
    if view.is_over:
        hand_to_play(view, None)
    if seat is not None and seat_number(seat, view.rules.players) != view.to_move:
        raise IllegalMoveError("not_your_turn", Message("It is the turn of seat {to_move}.", to_move=view.to_move))
    vocabulary(lang)
    if isinstance(move, str):
        could_happen = partial(passes, _world_for, view)
        move = view.rules._spec.reader().read_as_seen(view, move, lang, could_happen)
    before, informed = _world_for(view, move)
    after = game.apply_move(before, move)
    events, public = (game.events(before, move, seat=viewer) for viewer in (view.seat, None))

    seen = game.observe(after, view.seat)
    known = [*seen.known]
    new: list[Card] = []
    if view.seat is not None:
        made_up = without(_received(events, view.seat), _received(public, view.seat))
        in_sight = without(after.known[view.seat], before.known[view.seat])
        new += _drawn(as_cards(drawn, lang), len(made_up), in_sight)
        known[view.seat] = (*without(seen.hand, made_up), *new)
    elif as_cards(drawn, lang):
        raise SetupError("bad_argument", "drawn must be empty: a spectator is dealt no card.")
    turned_up = {event.seat for event in events if event.kind == "show" and event.seat != view.seat}
    for holder, hand in _shown(shown, view, lang).items():
        certain = after.known[holder] if holder in turned_up else known[holder]
        if (
            len(hand) != seen.hand_sizes[holder]
            or without(certain, hand)
            or (holder not in turned_up and without(hand, certain))
        ):
            raise SetupError("bad_argument", f"shown[{holder}] is not the whole hand that this move turns up there.")
        if holder in turned_up:
            known[holder], turned_up = hand, turned_up - {holder}
            new += without(hand, certain)
    for holder in turned_up:
        if without(known[holder], after.known[holder]):
            raise SetupError("cards_needed", f"This move turns up the hand of seat {holder}: give it in shown.")
    for card in without(tuple(new), informed._unseen())[:1]:
        raise in_pack_of(view, SetupError("bad_card", _whereabouts(informed, card, may_be_unseen=False), [card]))
    hand = () if view.seat is None else known[view.seat]
    return game.observe(game.sample_state(attrs.evolve(seen, hand=hand, known=tuple(known)), Random(0)), view.seat)


def _world_for(view: Any, move: object) -> tuple[Any, Any]:
    """A state that gives `view` and allows `move`; and the view, with the cards that the move spends put in place."""
    spec, mover = view.rules._spec, view.to_move
    if type(move) not in spec.move_types:
        raise not_a_move(move, spec.name)
    spent, kept = spec.cards_shown(view, move)
    informed = _holding(view, spent)
    known, refusals = spec.game.sample_state(view, Random(0)).known, []
    holding = _holding(view, spent + kept)
    for guess in chain(spec.guesses(holding, move), [()]):
        world = spec.game.sample_state(_holding(holding, holding.known[mover] + guess), Random(0))
        try:
            spec.check_move(world := attrs.evolve(world, known=known), move)
        except IllegalMoveError as error:
            refusals.append(error)
        else:
            return world, informed
    raise in_pack_of(view, _explained(refusals[0], holding, spent + kept))


def _holding(view: Any, cards: Cards) -> Any:
    """The view, with as many of `cards` known to be in the mover's hand as can be there."""
    known = view.known[view.to_move]
    lacking = without(cards, known)
    possible = without(lacking, without(lacking, view._unseen()))[: view.hand_sizes[view.to_move] - len(known)]
    return attrs.evolve(view, known=replaced(view.known, view.to_move, known + possible)) if possible else view


def _explained(error: IllegalMoveError, holding: Any, named: Cards) -> IllegalMoveError:
    """The refusal, with where a missing card lies, and with no card that was made up."""
    if error.code == "not_in_hand":
        return IllegalMoveError(error.code, _whereabouts(holding, error.cards[0]), error.cards)
    if error.code != "bad_call" and without(error.cards, named + holding.known[holding.to_move]):
        return IllegalMoveError(error.code, Message("That would leave a last card with which the turn cannot end."))
    return error


def _whereabouts(view: Any, card: Card, *, may_be_unseen: bool = True) -> Message:
    if may_be_unseen and card in view._unseen():  # the mover's hand has no room for it
        return Message(_PLACES["unseen"], card=card, place="unseen", holder=view.to_move, held=view.known[view.to_move])
    places: list[tuple[str, int | None]] = [(place, None) for place, cards in view._on_table().items() if card in cards]
    places += [("hand", holder) for holder, known in enumerate(view.known) if card in known]
    place, holder = places[0] if places else ("nowhere", None)
    return Message(_PLACES[place], card=card, place=place, holder=holder)


def _received(events: Iterable[Event], seat: int) -> Cards:
    return tuple(chain(*(event.cards for event in events if event.count and event.seat == seat)))


def _drawn(given: Cards, due: int, in_sight: Cards) -> Cards:
    """The cards that were dealt face down. Those that came into the hand in everybody's sight may be given too."""
    cards = without(given, in_sight) if len(given) > due else given
    if len(cards) < due:
        raise SetupError("cards_needed", f"This move deals the viewer cards: drawn must have {due}, not {len(cards)}.")
    if len(cards) > due:
        raise SetupError("bad_argument", f"drawn has {len(cards)}, but this move deals the viewer {due} face down.")
    return cards


def _shown(shown: Mapping[int, CardsLike] | None, view: BaseView, lang: str) -> dict[int, Cards]:
    if not isinstance(shown, Mapping | None):
        raise SetupError("bad_argument", "shown must map each seat to its hand, as in {1: 'Ah Kd'}.")
    return {seat_number(seat, view.rules.players): as_cards(hand, lang) for seat, hand in (shown or {}).items()}
