"""The move that a good player would make, laid as a person lays it."""

from random import Random

from cardrules._core.cards import Cards
from cardrules._core.tuples import without
from cardrules.bots._burraco.closing import calls_for_closing, narrowed
from cardrules.bots._burraco.forecasts import MOST_WEIGHED, ranked
from cardrules.bots._burraco.going_out import empties_hand, forces_closing, way_to_close
from cardrules.bots._burraco.guesses import any_guess
from cardrules.bots._burraco.kinds import Kind, kind_of
from cardrules.bots._burraco.moves import (
    could_close,
    is_last_turn,
    is_part,
    lay_in,
    place_of,
    shortlist,
    with_moves,
)
from cardrules.bots._burraco.ratings import point_worth, rate
from cardrules.bots._burraco.sense import keeping_a_clean_meld, keeping_wilds
from cardrules.burraco import (
    Attach,
    Discard,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    apply_move,
    is_legal,
    is_wild,
    observe,
)


def choices(view: View) -> list[Move]:
    """The moves that a hint may give. Each meld has all the natural cards that fit it."""
    if not is_last_turn(view):
        view = keeping_wilds(keeping_a_clean_meld(view))
        if could_close(view, view.side_of(view.to_move)):
            view = _keeping_what_fits(view)
    steps = shortlist(view.legal_moves, MOST_WEIGHED)
    return list(dict.fromkeys(_filled(view, step) for step in steps))


def suggest(view: View, rng: Random, effort: int) -> Move:
    """The best conventional move, with whatever the expert would next attach to the same meld."""
    state = any_guess(view)
    closes = calls_for_closing(view)
    if closes and (way := way_to_close(state)):
        return way[0]
    view = narrowed(view, closes)
    moves = choices(view)
    if closes is False:  # a whole meld may close where its first step does not
        moves = [move for move in moves if not forces_closing(state, move)] or [*view.legal_moves]
    if len(moves) == 1:
        return moves[0]
    if is_last_turn(view):
        ratings = rate(view, moves, rng, effort)
        worths = [rating.chance + point_worth(view) * rating.points for rating in ratings]
        return moves[worths.index(max(worths))]
    move = _conventional(view, moves)
    while closes is None and (cards := _attached_next(view, state, move)):
        move = _filled(view, _with_cards(move, cards))
    return move


def first_step(view: View, move: Move) -> Move:
    """The listed move that lays some of the move's cards in the same place, or else the move."""
    if move in view.legal_moves:
        return move
    return next((step for step in view.legal_moves if is_part(step, move)), move)


def _conventional(view: View, moves: list[Move]) -> Move:
    """The best move, but no discard while natural cards can be laid.

    The expert often holds them back, since another expert would read them.
    """
    best, *others = [forecast.move for forecast in ranked(view, moves)]
    if not isinstance(best, Discard):
        return best
    return next((move for move in others if kind_of(view, move) is Kind.NATURAL_LAY), best)


def _keeping_what_fits(view: View) -> View:
    kept = [move for move in view.legal_moves if kind_of(view, move) is not Kind.FITTING_DISCARD]
    return with_moves(view, kept)


def _attached_next(view: View, state: State, move: Move) -> Cards:
    """The cards that the expert would next add to the move's meld, if the move could take them."""
    lay = lay_in(move)
    if lay is None or empties_hand(state, move):
        return ()
    after = apply_move(state, move)
    place = place_of(lay)
    if place is None:
        place = len(after.melds[view.side_of(view.to_move)]) - 1
    following = ranked(observe(after, view.to_move))[0].move
    if not isinstance(following, Attach) or following.meld != place:
        return ()
    return following.cards if is_legal(view, _with_cards(move, following.cards)) else ()


def _filled(view: View, move: Move) -> Move:
    """A move that lays cards, with every natural card of the hand that it can take besides."""
    lay = lay_in(move)
    if lay is None:
        return move
    held = view.hand
    if isinstance(move, TakePile):
        held += view.discards  # of a closed pile, only the top card
    for card in dict.fromkeys(without(held, lay.cards)):
        longer = _with_cards(move, (card,))
        if not is_wild(card) and is_legal(view, longer):
            return _filled(view, longer)
    return move


def _with_cards(move: Move, cards: Cards) -> Move:
    if isinstance(move, Attach):
        return Attach(move.meld, move.cards + cards)
    if isinstance(move, TakePile):
        return TakePile(cards=move.cards + cards, meld=move.meld)
    assert isinstance(move, OpenMeld), "Only these moves lay cards."
    return OpenMeld(move.cards + cards)
