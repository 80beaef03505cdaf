"""Playing a turn of Burraco by rules of thumb: the draw, when to lay, and the discard."""

from math import inf
from random import Random

from cardrules._core.cards import Card
from cardrules._core.tuples import without
from cardrules.bots._burraco.going_out import empties_hand
from cardrules.bots._burraco.laying import RatedLay, best_lay, could_join, left_after_laying
from cardrules.bots._burraco.mates import count_mates, mates_under
from cardrules.bots._burraco.moves import (
    Lay,
    cheapest_take,
    could_close,
    count_wilds,
    draws_left,
    is_last_turn,
    legal_discards,
)
from cardrules.bots._burraco.points import final_lead, scaled, scaled_cards
from cardrules.bots._burraco.style import Style, style_for
from cardrules.burraco import (
    Attach,
    Draw,
    Move,
    TakePile,
    View,
    apply_move,
    legal_moves,
    sample_state,
)
from cardrules.burraco._spec import WILDS, accepted_by, can_get_pozzetto, shortfall

_FEW_DRAWS = 2
_FEW_CARDS = 3
_NEARLY_A_BURRACO = 2  # cards short of one
_SAFE_LEAD = 20  # the other hands are a guess
_SAMPLES_FOR_CLOSING = 3
_KEEP_A_WILD = 100  # more than any natural card is worth


def heuristic(view: View, rng: Random) -> Move:
    """The move that the rules of thumb give."""
    style = style_for(view.rules)
    if not view.has_drawn:
        return _draw_or_take(view, rng, style)
    discards = legal_discards(view)
    best = best_lay(view, view.hand, style)
    if best:
        would_lose_a_wild = all(move.card in WILDS for move in discards)
        if would_lose_a_wild or _should_lay(view, best, rng, style):
            return best.lay
    if not discards:
        return view.legal_moves[0]
    return min(discards, key=lambda move: _reluctance(view, move.card, style))


def _may_end(view: View) -> bool:
    """Whether this turn may well be the viewer's last."""
    if draws_left(view) <= _FEW_DRAWS:
        return True
    for side, seats in enumerate(view.sides):
        is_nearly_out = min(view.hand_sizes[seat] for seat in seats) <= _FEW_CARDS
        if view.to_move not in seats and is_nearly_out and could_close(view, side):
            return True
    return False


def _draw_or_take(view: View, rng: Random, style: Style) -> Move:
    is_stalling = view.idle_turns > view.rules.players
    take = cheapest_take(view)
    if is_stalling or take is None:
        return Draw()
    return take if _pile_worth(view, take, rng, style) > style.draw else Draw()


def _pile_worth(view: View, take: TakePile, rng: Random, style: Style) -> float:
    sample = sample_state(view, rng)
    if empties_hand(sample, take):
        return inf
    taken = apply_move(sample, take)
    hand = taken.hands[view.to_move]
    # Trying to go out is slow, so only a hand of a meld for each wild, and one more, is tried.
    might_go_out = len(hand) <= 3 * count_wilds(hand) + 4
    if might_go_out and left_after_laying(taken, style) is None:
        return inf
    left = left_after_laying(taken, style, least=0)
    if left is None:
        return inf

    pile = sample.discards  # of a closed pile, the buried cards are a guess
    laid = len(take.cards) + len(hand) - len(left)
    is_one_plain_card = len(pile) == 1 and pile[0] not in WILDS
    if not laid and (taken.must_meld or is_one_plain_card):
        return -inf  # a card from the stock may at least be useful
    cost = _cost_of_a_card_left(view, style)
    worth = style.pile_laid * laid + style.pile_wild * count_wilds(pile)
    worth -= style.wild * count_wilds(take.cards)
    for card in pile:
        if card in left and card not in WILDS:
            mates = count_mates(card, without(left, (card,)), view.rules)
            worth += style.pile_mate * min(mates, 2) - cost
    return worth


def _cost_of_a_card_left(view: View, style: Style) -> float:
    """The cost of each card of the pile that would stay in hand."""
    side = view.side_of(view.to_move)
    cost = style.pile_left
    if _may_end(view):
        cost += style.pile_left_in_danger
    if len(view.hand) <= _FEW_CARDS:
        needs_cards = not can_get_pozzetto(view, side) and not could_close(view, side)
        if needs_cards:
            cost -= style.pile_left_near_out
        else:
            cost += style.pile_left_near_out
    if could_close(view, side):
        cost += style.pile_left_to_close
    return cost


def _should_lay(view: View, best: RatedLay, rng: Random, style: Style) -> bool:
    lay, worth = best
    side = view.side_of(view.to_move)
    left = len(view.hand) - len(lay.cards)
    if not can_get_pozzetto(view, side):
        if left <= 1:
            return is_last_turn(view) or _lead_on_closing(view, lay, rng) > _SAFE_LEAD
        if left <= _FEW_CARDS and not could_close(view, side) and not _may_end(view):
            # With one card and no burraco, nothing more could be laid. So the last cards go only
            # to a meld that is nearly one.
            if worth <= 0 or not isinstance(lay, Attach):
                return False
            return shortfall(view.melds[side][lay.meld]) <= _NEARLY_A_BURRACO
    if worth > 0 or (_may_end(view) and worth > -style.wild):
        return True
    # As for the pile, but this is asked more rarely, so a wild may stand for a meld of four.
    might_go_out = len(view.hand) <= 4 * count_wilds(view.hand) + 4
    return might_go_out and left_after_laying(sample_state(view, rng), style) is None


def _lead_on_closing(view: View, lay: Lay, rng: Random) -> int:
    """The lead of the viewer's side if it closed after this lay, in the worst of a few samples."""
    leads = []
    for _ in range(_SAMPLES_FOR_CLOSING):
        state = apply_move(sample_state(view, rng), lay)
        if not state.is_over:
            state = apply_move(state, legal_moves(state)[-1])  # any move with the last card closes
        leads.append(final_lead(state, view.to_move))
    return scaled(min(leads), view.rules)


def _reluctance(view: View, card: Card, style: Style) -> float:
    """How much better it is to keep the card than to discard it."""
    points = scaled_cards(view.rules)[card]
    if card in WILDS:
        return _KEEP_A_WILD + points
    mates = mates_under(view.rules)[card]
    by_distance = (style.pair, style.neighbour, style.one_apart)
    kept = without(view.hand, (card,))
    worth = sum([by_distance[mates[other]] for other in kept if other in mates])
    worth -= style.dear * points / 10
    for meld in view.melds[view.side_of(view.to_move)]:
        if could_join(card, meld) and count_mates(card, meld.cards, view.rules):
            worth += style.near_own_run

    following = (view.to_move + 1) % view.rules.players
    for meld in view.melds[view.side_of(following)]:
        if card not in accepted_by(meld):
            continue
        if 0 < shortfall(meld) <= _NEARLY_A_BURRACO:
            worth += style.feeds + style.feeds_burraco
        else:
            worth += style.feeds
    return worth + style.feeds_known * min(count_mates(card, view.known[following], view.rules), 3)
