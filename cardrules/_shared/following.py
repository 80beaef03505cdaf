"""Following a deal from one seat's view, where there is no state.

The rules are not written again. A state is made up that agrees with the view and the move, the move
is applied to it, and the cards that it made up for the viewer are replaced with the real ones.
"""

from collections.abc import Iterable, Mapping
from itertools import chain
from random import Random
from typing import cast

import attrs

from cardrules._core.arguments import seat_number
from cardrules._core.bases import BaseState, BaseView, Event
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.contract import spec_of, unseen_by
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message, sentence
from cardrules._core.tuples import replaced, shared, without
from cardrules._core.turns import check_deal_is_on, in_pack_of, not_a_move, passes
from cardrules._core.type_variables import V
from cardrules._text.reading.notation import as_cards
from cardrules._text.vocabulary import check_lang
from cardrules.errors import IllegalMoveError, SetupError


def view_after_seen_move(
    view: V,
    move: BaseMove | str,
    seat: int | None,
    drawn: CardsLike,
    shown: Mapping[int, CardsLike] | None,
    lang: str,
) -> V:
    """The view after a move that the viewer saw, given what the move dealt and turned up."""
    check_deal_is_on(view)
    if seat is not None and seat_number(seat, view.rules.players) != view.to_move:
        fault = Message("It is the turn of seat {to_move}.", to_move=view.to_move)
        raise IllegalMoveError("not_your_turn", fault)
    check_lang(lang)

    def could_happen(candidate: BaseMove) -> bool:
        return passes(_state_allowing, view, candidate)

    if isinstance(move, str):
        move = spec_of(view).reader().read_as_seen(view, move, lang, could_happen)
    before = _state_allowing(view, move)
    after = _view_after(
        view, before, move, _read_cards(drawn, view, lang), _read_shown(shown, view, lang)
    )
    return after if view.standing is None else attrs.evolve(after, standing=view.standing)


def _state_allowing(view: BaseView, move: BaseMove) -> BaseState:
    """A made-up state that gives `view`, and in which `move` is legal."""
    spec = spec_of(view)
    if type(move) not in spec.move_types:
        raise not_a_move(move, spec.name)
    spent, proved = spec.cards_shown(view, move)
    holding = _with_mover_holding(view, spent + proved)
    known_to_all = spec.game.sample_state(view, Random(0)).known

    refusals = []
    for guess in chain(spec.guesses(holding, move), [()]):
        guessed = _with_mover_holding(holding, holding.known[view.to_move] + guess)
        # A card that was put in the mover's hand has not become known to the others.
        state = attrs.evolve(spec.game.sample_state(guessed, Random(0)), known=known_to_all)
        try:
            spec.check_move(state, move)
        except IllegalMoveError as error:
            refusals.append(error)
        else:
            return state
    named = spent + proved + spec.cards_named(move)
    raise in_pack_of(view, _explained(refusals[0], holding, named))


def _view_after(
    view: V, before: BaseState, move: BaseMove, drawn: Cards, shown: Mapping[int, Cards]
) -> V:
    """The view after `move`, which is legal in the made-up state `before`."""
    spec = spec_of(view)
    game = spec.game
    after = game.apply_move(before, move)
    seen = game.observe(after, view.seat)
    known = list(seen.known)
    new_cards: list[Card] = []

    # The viewer gets the cards that were really dealt, in place of the made-up ones.
    if view.seat is not None:
        made_up = _dealt_face_down(before, move, view.seat)
        dealt_face_up = without(after.known[view.seat], before.known[view.seat])
        new_cards += _check_drawn(drawn, len(made_up), dealt_face_up)
        known[view.seat] = (*without(seen.hand, made_up), *new_cards)
    elif drawn:
        raise SetupError("bad_argument", "drawn must be empty: a spectator is dealt no card.")

    # Likewise for the hands that the move turns up.
    turned_up = set()
    for event in game.events(before, move, seat=view.seat):
        if event.kind == "show" and event.seat is not None and event.seat != view.seat:
            turned_up.add(event.seat)
    for holder, hand in shown.items():
        if holder in turned_up:
            _check_shown(holder, hand, after.known[holder], seen.hand_sizes[holder])
            new_cards += without(hand, after.known[holder])
            known[holder] = hand
        elif len(known[holder]) == seen.hand_sizes[holder]:
            _check_shown(holder, hand, known[holder], seen.hand_sizes[holder])
        else:
            raise _not_the_hand_shown(holder)
    for holder in sorted(turned_up - set(shown)):
        if without(known[holder], after.known[holder]):
            fault = f"This move turns up the hand of seat {holder}: give it in shown."
            raise SetupError("cards_needed", fault)

    spent = spec.cards_shown(view, move).spent
    _check_were_unseen(_with_mover_holding(view, spent), tuple(new_cards))

    # A round trip through a state works out the legal moves and the score of the real cards.
    own_hand = () if view.seat is None else known[view.seat]
    real = attrs.evolve(seen, hand=own_hand, known=tuple(known))
    return cast(V, game.observe(game.sample_state(real, Random(0)), view.seat))


def _with_mover_holding(view: V, cards: Cards) -> V:
    """The view, with as many of `cards` known to be in the mover's hand as can be there."""
    known = view.known[view.to_move]
    room = view.hand_sizes[view.to_move] - len(known)
    possible = shared(without(cards, known), unseen_by(view))[:room]
    if not possible:
        return view
    return attrs.evolve(view, known=replaced(view.known, view.to_move, known + possible))


def _explained(error: IllegalMoveError, holding: BaseView, named: Cards) -> IllegalMoveError:
    """The refusal, with where a missing card lies, and with no card that was made up."""
    if error.code == "not_in_hand":
        return IllegalMoveError(error.code, _why_not_held(holding, error.cards[0]), error.cards)
    made_up = without(error.cards, named + holding.known[holding.to_move])
    if made_up:
        fault = Message("That would leave a last card with which the turn cannot end.")
        return IllegalMoveError(error.code, fault)
    return error


def _why_not_held(view: BaseView, card: Card) -> Message:
    if card not in unseen_by(view):
        return _whereabouts(view, card)
    # The mover's hand has no room for it.
    held = view.known[view.to_move]
    fault = sentence("{card} cannot be there: seat {holder} holds only {held}.")
    return Message(fault, card=card, place="unseen", holder=view.to_move, held=held)


def _whereabouts(view: BaseView, card: Card) -> Message:
    """Where the viewer knows the card to be."""
    spec = spec_of(view)
    for place, cards in spec.on_table(view).items():
        if card in cards:
            return Message(spec.already_in[place], card=card, place=place, holder=None)
    for holder, known in enumerate(view.known):
        if card in known:
            fault = sentence("{card} cannot be there: it is in the hand of seat {holder}.")
            return Message(fault, card=card, place="hand", holder=holder)
    fault = sentence("{card} cannot be there: this pack has no such card left.")
    return Message(fault, card=card, place="nowhere", holder=None)


def _dealt_face_down(before: BaseState, move: BaseMove, seat: int) -> Cards:
    """The cards that the move deals to `seat`, and that a spectator does not see."""
    game = spec_of(before).game
    seen_by_seat = _received(game.events(before, move, seat=seat), seat)
    seen_by_all = _received(game.events(before, move), seat)
    return without(seen_by_seat, seen_by_all)


def _received(events: Iterable[Event], seat: int) -> Cards:
    """The cards that come into the hand of `seat`."""
    cards: list[Card] = []
    for event in events:
        if event.seat == seat and event.count:
            cards += event.cards
    return tuple(cards)


def _check_drawn(drawn: Cards, due: int, dealt_face_up: Cards) -> Cards:
    """The `due` cards that were dealt face down. The caller may name those dealt face up too."""
    if len(drawn) > due:
        drawn = without(drawn, dealt_face_up)
    if len(drawn) < due:
        fault = f"This move deals the viewer cards: drawn must have {due}, not {len(drawn)}."
        raise SetupError("cards_needed", fault)
    if len(drawn) > due:
        fault = f"drawn has {len(drawn)}, but this move deals the viewer {due} face down."
        raise SetupError("bad_argument", fault)
    return drawn


def _check_shown(holder: int, hand: Cards, known: Cards, size: int) -> None:
    """Refuse a hand of the wrong size, or one that lacks a card that is known to be there."""
    if len(hand) != size or without(known, hand):
        raise _not_the_hand_shown(holder)


def _not_the_hand_shown(holder: int) -> SetupError:
    fault = f"shown[{holder}] is not the whole hand that this move turns up there."
    return SetupError("bad_argument", fault)


def _check_were_unseen(view: BaseView, cards: Cards) -> None:
    """Refuse a card that comes to light though the viewer knew it to be elsewhere."""
    impossible = without(cards, unseen_by(view))
    if impossible:
        card = impossible[0]
        raise in_pack_of(view, SetupError("bad_card", _whereabouts(view, card), [card]))


def _read_cards(cards: CardsLike, view: BaseView, lang: str) -> Cards:
    return as_cards(cards, lang, has_forty_cards=spec_of(view).home_pack == "italian")


def _read_shown(
    shown: Mapping[int, CardsLike] | None, view: BaseView, lang: str
) -> dict[int, Cards]:
    if shown is None:
        return {}
    if not isinstance(shown, Mapping):
        raise SetupError(
            "bad_argument", "shown must map each seat to its hand, as in {1: 'Ah Kd'}."
        )
    players = view.rules.players
    return {
        seat_number(seat, players): _read_cards(hand, view, lang) for seat, hand in shown.items()
    }
