"""Playing a turn of Burraco by rules of thumb: the draw, when to lay, and the discard."""

from math import inf
from random import Random

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank
from cardrules.bots._burraco.laying import RatedLay, best_lay, could_join, left_after_laying
from cardrules.bots._burraco.moves import Lay, could_close, count_wilds, legal_discards
from cardrules.bots._burraco.style import Style, style_for
from cardrules.burraco import (
    Attach,
    Discard,
    Draw,
    Move,
    TakePile,
    View,
    apply_move,
    card_points,
    sample_state,
    score,
)
from cardrules.burraco._spec import NEVER_DRAWN, WILDS, accepted_by, shortfall

_LATE_STOCK = 4
_FEW_CARDS = 3
_NEARLY_A_BURRACO = 2  # cards short of one
_SAFE_LEAD = 20  # the other hands are a guess
_WORLDS_FOR_CLOSING = 3
_KEEP_A_WILD = 100  # more than any natural card is worth


def _distance(one: Card, other: Card) -> int:
    """How far apart two ranks lie. The ace is next to the king as well as to the 2."""
    low, high = sorted((one.rank, other.rank))
    if low is Rank.ACE:
        return min(high - low, Rank.KING + 1 - high)
    return high - low


def _mates_of(card: Card) -> dict[Card, int]:
    """The natural cards that could share a meld of three with this one, and how far off each is."""
    mates = {}
    for other in ALL_CARDS:
        is_near = other.suit is card.suit and _distance(card, other) <= 2
        if other not in WILDS and (is_near or other.rank is card.rank):
            mates[other] = _distance(card, other)
    return mates


_MATES = {card: _mates_of(card) for card in ALL_CARDS if card not in WILDS}


def heuristic(view: View, rng: Random) -> Move:
    return play_in_style(view, rng, style_for(view.rules))


def play_in_style(view: View, rng: Random, style: Style) -> Move:
    """The move that the rules of thumb give, with these numbers."""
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
    if view.stock_size <= _LATE_STOCK:
        return True
    for side, seats in enumerate(view.sides):
        is_nearly_out = min(view.hand_sizes[seat] for seat in seats) <= _FEW_CARDS
        if view.to_move not in seats and is_nearly_out and could_close(view, side):
            return True
    return False


def _draw_or_take(view: View, rng: Random, style: Style) -> Move:
    is_stalling = view.idle_turns > view.rules.players
    if is_stalling or TakePile() not in view.legal_moves:
        return Draw()
    return TakePile() if _pile_worth(view, rng, style) > style.draw else Draw()


def _pile_worth(view: View, rng: Random, style: Style) -> float:
    taken = apply_move(sample_state(view, rng), TakePile())
    hand = taken.hands[view.to_move]
    might_go_out = len(hand) <= 3 * count_wilds(hand) + 4
    if might_go_out and left_after_laying(taken, style) is None:
        return inf
    left = left_after_laying(taken, style, least=0)
    if left is None:
        return inf

    pile = view.discards
    laid = len(hand) - len(left)
    is_one_plain_card = len(pile) == 1 and pile[0] not in WILDS
    if not laid and (taken.must_meld or is_one_plain_card):
        return -inf  # a card from the stock may at least be useful
    cost = _cost_of_a_card_left(view, style)
    worth = style.pile_laid * laid + style.pile_wild * count_wilds(pile)
    for card in pile:
        if card in left and card not in WILDS:
            mates = _count_mates(card, left) - 1  # it is not its own mate
            worth += style.pile_mate * min(mates, 2) - cost
    return worth


def _cost_of_a_card_left(view: View, style: Style) -> float:
    """The cost of each card of the pile that would stay in hand."""
    side = view.side_of(view.to_move)
    cost = style.pile_left
    if _may_end(view):
        cost += style.pile_left_in_danger
    if len(view.hand) <= _FEW_CARDS:
        needs_cards = view.pozzetto_taken[side] and not could_close(view, side)
        cost += -style.pile_left_near_out if needs_cards else style.pile_left_near_out
    if could_close(view, side):
        cost += style.pile_left_to_close
    return cost


def _count_mates(card: Card, cards: Cards) -> int:
    return len([other for other in cards if other in _MATES[card]])


def _should_lay(view: View, best: RatedLay, rng: Random, style: Style) -> bool:
    lay, worth = best
    side = view.side_of(view.to_move)
    left = len(view.hand) - len(lay.cards)
    if view.pozzetto_taken[side]:
        if left == 1:
            is_last_turn = view.stock_size <= NEVER_DRAWN
            return is_last_turn or _lead_on_closing(view, lay, rng) > _SAFE_LEAD
        if left <= _FEW_CARDS and not could_close(view, side) and not _may_end(view):
            # With one card and no burraco, nothing more could be laid. So the last cards go only
            # to a meld that is nearly one.
            if worth <= 0 or not isinstance(lay, Attach):
                return False
            return shortfall(view.melds[side][lay.meld]) <= _NEARLY_A_BURRACO
    if worth > 0 or (_may_end(view) and worth > -style.wild):
        return True
    might_go_out = len(view.hand) <= 4 * count_wilds(view.hand) + 4
    return might_go_out and left_after_laying(sample_state(view, rng), style) is None


def _lead_on_closing(view: View, lay: Lay, rng: Random) -> int:
    """The lead of the viewer's side if it closed after this lay, in the worst of a few worlds."""
    leads = []
    for _ in range(_WORLDS_FOR_CLOSING):
        state = apply_move(sample_state(view, rng), lay)
        state = apply_move(state, Discard(state.hands[view.to_move][0]))
        row = score(state).match_points
        points = [row[seats[0] % len(row)] for seats in state.sides]
        own = points.pop(state.side_of(view.to_move))
        leads.append(own - max(points))
    return min(leads)


def _reluctance(view: View, card: Card, style: Style) -> float:
    """How much better it is to keep the card than to discard it."""
    if card in WILDS:
        return _KEEP_A_WILD + card_points(card)
    mates = _MATES[card]
    by_distance = (style.pair, style.neighbour, style.one_apart)
    worth = sum([by_distance[mates[other]] for other in view.hand if other in mates])
    worth -= style.dear * card_points(card) / 10
    for meld in view.melds[view.side_of(view.to_move)]:
        if could_join(card, meld) and _count_mates(card, meld.cards):
            worth += style.near_own_run

    following = (view.to_move + 1) % view.rules.players
    for meld in view.melds[view.side_of(following)]:
        if card not in accepted_by(meld.cards):
            continue
        if 0 < shortfall(meld) <= _NEARLY_A_BURRACO:
            worth += style.feeds + style.feeds_burraco
        else:
            worth += style.feeds
    return worth + style.feeds_known * min(_count_mates(card, view.known[following]), 3)
