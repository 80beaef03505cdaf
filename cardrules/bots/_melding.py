"""Playing Burraco by rules of thumb."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank
from cardrules._core.tuples import without
from cardrules.burraco import (
    Attach,
    Discard,
    Draw,
    Meld,
    MeldKind,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    apply_move,
    card_points,
    legal_moves,
    sample_state,
    score,
)
from cardrules.burraco._spec import (
    NEVER_DRAWN,
    WILDS,
    accepted_by,
    bonus_of,
    lets_close,
    open_meld,
    shortfall,
    with_card,
)

Lay: TypeAlias = OpenMeld | Attach
M = TypeVar("M", bound=Move)

POINTS = {card: card_points(card) for card in ALL_CARDS}


class _Weights(NamedTuple):
    """What things are worth, in cards laid. Tuned by play against `greedy`."""

    # Laying cards
    bonus: float = 2.5  # for 100 points of a burraco's bonus
    growth: float = 0.08  # for the square of a meld's length, up to a burraco's
    wild: float = 7.1  # the cost of using a wild, before the pozzetto
    wild_to_build: float = 6.7  # the same after it, with no burraco yet
    wild_to_close: float = 4.3  # and with one
    spare_wild: float = 0.7  # how much each further wild in hand lowers that cost
    opening: float = 1.2  # the cost of one more meld
    run: float = -0.1
    rival_run: float = 0.7  # the cost of a run that might have joined another
    # Taking the pile
    pile_laid: float = 1.3
    pile_wild: float = 3.7
    pile_mate: float = 0.5
    pile_left: float = -0.6  # the cost of a card that stays in hand; two players do well to hoard
    pile_left_near_out: float = 0.8  # more, when the hand is nearly gone
    pile_left_to_close: float = 0.6  # more, when the side could close
    pile_left_in_danger: float = 2.2  # more, when the deal may end
    draw: float = 0.2
    # Discarding
    pair: float = 0.8
    neighbour: float = 1.3
    one_apart: float = 0.6
    near_own_run: float = 0.4
    feeds: float = 2.0
    feeds_burraco: float = 2.6
    feeds_known: float = 1.0
    dear: float = 0.3  # for 10 points


_FOR_TWO = _Weights()
# With more players a deal is shorter, so a hand must not grow as large.
_FOR_MORE = _Weights(
    bonus=3.5,
    wild=5.6,
    wild_to_build=3.0,
    wild_to_close=2.8,
    run=0.5,
    rival_run=0.2,
    pile_wild=7.0,
    pile_left=0.4,
    draw=1.1,
    feeds=0.9,
    feeds_known=0.6,
    dear=-0.3,
)
_LATE_STOCK = 4
_FEW_CARDS = 3
_SAFE_LEAD = 20  # the other hands are a guess
_ROOM_TO_BUILD = 3
_LONG_ENOUGH = 7
_MOST_LAYS_AT_ONCE, _MOST_LAYS_WEIGHED = (
    80,
    400,
)  # so that a huge hand costs little more than a large one


def _gap(one: Card, other: Card) -> int:
    """How far apart two ranks lie in a run."""
    places = [(1, 14) if card.rank is Rank.ACE else (card.rank,) for card in (one, other)]
    return min(abs(first - second) for first in places[0] for second in places[1])


# For each natural card, the cards that could share a meld of three with it, and how far off they lie.
_NATURALS = [card for card in ALL_CARDS if card not in WILDS]
_MATES = {
    card: {
        other: _gap(card, other)
        for other in _NATURALS
        if other.rank is card.rank or (other.suit is card.suit and _gap(card, other) <= 2)
    }
    for card in _NATURALS
}


def passive(view: View, rng: Random) -> Move:
    discards = sorted(_discards(view), key=lambda move: POINTS[move.card])
    return discards[0] if discards else view.legal_moves[0]


def greedy(view: View, rng: Random) -> Move:
    """Take the pile if one of its cards can be melded at once, meld everything, discard the dearest."""
    if view.legal_moves == (Draw(),):
        return Draw()
    if not view.has_drawn:
        after = apply_move(sample_state(view, rng), TakePile())
        return (
            TakePile()
            if any(card in view.discards for lay in _lays(after) for card in lay.cards)
            else Draw()
        )
    if lays := _lays(view):
        return min(lays, key=lambda lay: _wilds_in(lay.cards))
    return max(_discards(view), key=lambda move: (move.card not in WILDS, POINTS[move.card]))


def heuristic(view: View, rng: Random) -> Move:
    weights = _FOR_TWO if view.rules.players == 2 else _FOR_MORE
    if not view.has_drawn:
        is_stalling = view.idle_turns > view.rules.players
        return (
            TakePile()
            if not is_stalling and _pile_worth(view, weights, rng) > weights.draw
            else Draw()
        )
    discards = _discards(view)
    worth, lay = _best_lay(view, view.hand, weights)
    if lay and (
        all(move.card in WILDS for move in discards) or _should_lay(view, lay, worth, weights, rng)
    ):
        return lay
    return (
        min(discards, key=lambda move: _reluctance(view, move.card, weights))
        if discards
        else view.legal_moves[0]
    )


def shortlist(moves: Sequence[M], most: int) -> Sequence[M]:
    """The moves as they are; or, of too many, the `most` that look best."""
    return moves if len(moves) <= most else sorted(moves, key=_first_glance)[:most]


def _first_glance(move: Move) -> tuple[int, bool]:
    """A key that puts attachments and openings of natural cards before discards, and those before the use of a wild."""
    cards = (move.card,) if isinstance(move, Discard) else getattr(move, "cards", ())
    return _wilds_in(cards), isinstance(move, Discard)


def _lays(table: State | View) -> list[Lay]:
    return [move for move in legal_moves(table) if isinstance(move, (OpenMeld, Attach))]


def _discards(view: View) -> list[Discard]:
    return [move for move in view.legal_moves if isinstance(move, Discard)]


def _wilds_in(cards: Cards) -> int:
    return sum([card in WILDS for card in cards])


def _rivals(view: View) -> list[int]:
    return [side for side, seats in enumerate(view.sides) if view.to_move not in seats]


def _could_close(table: State | View, side: int) -> bool:
    return table.pozzetto_taken[side] and any(
        lets_close(table.rules, meld) for meld in table.melds[side]
    )


def _may_end(view: View) -> bool:
    """Whether this turn may well be the viewer's last."""
    return view.stock_size <= _LATE_STOCK or any(
        _could_close(view, side)
        and min(view.hand_sizes[seat] for seat in view.sides[side]) <= _FEW_CARDS
        for side in _rivals(view)
    )


def _best_lay(table: State | View, hand: Cards, weights: _Weights) -> tuple[float, Lay | None]:
    side = table.side_of(table.to_move)
    wild_cost = weights.wild_to_build if table.pozzetto_taken[side] else weights.wild
    wild_cost = weights.wild_to_close if _could_close(table, side) else wild_cost
    wilds = _wilds_in(hand)
    wild_cost -= weights.spare_wild * (wilds - 1)
    melds = table.melds[side]
    best: tuple[float, Lay | None] = (-inf, None)
    for lay in shortlist(_lays(table), _MOST_LAYS_AT_ONCE):
        if len(hand) <= len(lay.cards) + wilds and _strands_wilds(
            table, without(hand, lay.cards), lay
        ):
            continue
        if isinstance(lay, Attach):
            old = melds[lay.meld]
            new = _filled(with_card(old.cards, lay.cards[0]) or old, without(hand, lay.cards))
            worth = _meld_worth(table, new, weights) - _meld_worth(table, old, weights)
            worth -= wild_cost * (new.wild_index is not None and old.wild_index is None)
        else:
            new = _filled(open_meld(lay.cards), without(hand, lay.cards))
            worth = (
                _meld_worth(table, new, weights)
                - weights.opening
                - wild_cost * (new.wild_index is not None)
            )
            if new.kind is MeldKind.RUN:
                worth += weights.run - weights.rival_run * any(
                    _is_run_beside(meld, new.cards[1]) for meld in melds
                )
        if worth > best[0]:
            best = worth, lay
    return best


def _strands_wilds(table: State | View, left: Cards, lay: Lay) -> bool:
    """Whether the lay leaves only wilds, of which one would have to be thrown away."""
    if _wilds_in(left) < len(left) or not left:
        return False
    side = table.side_of(table.to_move)
    room = (
        sum(meld.wild is None for meld in table.melds[side])
        + isinstance(lay, OpenMeld)
        - _wilds_in(lay.cards)
    )
    return table.pozzetto_taken[side] or room < len(left)


def _is_run_beside(meld: Meld, card: Card) -> bool:
    return (
        meld.kind is MeldKind.RUN
        and not meld.grade
        and card not in meld.cards
        and meld.cards[1].suit is card.suit
    )


def _filled(meld: Meld, hand: Cards) -> Meld:
    """The meld with every natural card of `hand` that it will take."""
    while card := next(
        (card for card in accepted_by(meld.cards) if card in hand and card not in WILDS), None
    ):
        meld, hand = with_card(meld.cards, card) or meld, without(hand, (card,))
    return meld


def _meld_worth(table: State | View, meld: Meld, weights: _Weights) -> float:
    size = len(meld.cards)
    return (
        size
        + weights.growth * min(size, _LONG_ENOUGH) ** 2
        + weights.bonus * bonus_of(table.rules, meld) / 100
    )


def _should_lay(view: View, lay: Lay, worth: float, weights: _Weights, rng: Random) -> bool:
    side, left = view.side_of(view.to_move), len(view.hand) - len(lay.cards)
    if view.pozzetto_taken[side] and left == 1:
        return view.stock_size <= NEVER_DRAWN or _lead_on_closing(view, lay, rng) > _SAFE_LEAD
    if (
        view.pozzetto_taken[side]
        and left <= _ROOM_TO_BUILD
        and not _could_close(view, side)
        and not _may_end(view)
    ):
        # With one card left and no burraco, nothing more could be laid. So only the longest meld gets the last cards.
        return worth > 0 and isinstance(lay, Attach) and shortfall(view.melds[side][lay.meld]) <= 2
    if worth > 0 or (_may_end(view) and worth > -weights.wild):
        return True
    if len(view.hand) > 4 * _wilds_in(view.hand) + 4:
        return False
    return _left_after_laying(sample_state(view, rng), weights, -inf) is None


def _lead_on_closing(view: View, lay: Lay, rng: Random) -> float:
    """The lead of the viewer's side if it closed after this lay, in the worst of a few sampled worlds."""
    leads = []
    for _ in range(3):
        state = apply_move(sample_state(view, rng), lay)
        end = score(apply_move(state, Discard(state.hands[view.to_move][0])))
        points = [end.match_points[seats[0] % len(end.match_points)] for seats in end.sides]
        leads.append(points.pop(state.side_of(view.to_move)) - max(points))
    return min(leads)


def _left_after_laying(state: State, weights: _Weights, least: float) -> Cards | None:
    """The hand after every lay worth more than `least`, the best first.

    `None` if the player can then go out, or has more good lays than are worth counting.
    """
    pozzetti, weighed = state.pozzetti, 0
    while (
        len(hand := state.hands[state.to_move]) > 1
        and state.pozzetti is pozzetti
        and weighed < _MOST_LAYS_WEIGHED
    ):
        worth, lay = _best_lay(state, hand, weights)
        if lay is None or worth <= least:
            return hand
        weighed += len(legal_moves(state))
        state = apply_move(state, lay)
    return None


def _pile_worth(view: View, weights: _Weights, rng: Random) -> float:
    taken = apply_move(sample_state(view, rng), TakePile())
    size = len(view.hand) + len(view.discards)
    is_short = size <= 3 * _wilds_in(taken.hands[view.to_move]) + 4
    if is_short and _left_after_laying(taken, weights, -inf) is None:
        return inf
    left = _left_after_laying(taken, weights, 0)
    if left is None:
        return inf
    if len(left) == size and (
        taken.must_meld or (len(view.discards) == 1 and not _wilds_in(view.discards))
    ):
        return -inf  # a card from the stock may at least be useful
    cost = weights.pile_left + weights.pile_left_in_danger * _may_end(view)
    side = view.side_of(view.to_move)
    needs_cards = view.pozzetto_taken[side] and not _could_close(view, side)
    cost += weights.pile_left_near_out * (len(view.hand) <= _FEW_CARDS) * (-1 if needs_cards else 1)
    cost += weights.pile_left_to_close * _could_close(view, side)
    worth = weights.pile_laid * (size - len(left)) + weights.pile_wild * _wilds_in(view.discards)
    for card in view.discards:
        if card in left and card not in WILDS:
            worth += (
                weights.pile_mate * min(2, sum([other in _MATES[card] for other in left]) - 1)
                - cost
            )
    return worth


def _reluctance(view: View, card: Card, weights: _Weights) -> float:
    """How much better it is to keep the card than to discard it."""
    if card in WILDS:
        return 100 + POINTS[card]
    mates, keep = _MATES[card], (weights.pair, weights.neighbour, weights.one_apart)
    worth = (
        sum([keep[mates[other]] for other in view.hand if other in mates])
        - weights.dear * POINTS[card] / 10
    )
    for meld in view.melds[view.side_of(view.to_move)]:
        if _is_run_beside(meld, card) and any(other in mates for other in meld.cards):
            worth += weights.near_own_run
    following = (view.to_move + 1) % len(view.known)
    for meld in view.melds[view.side_of(following)]:
        if card in accepted_by(meld.cards):
            worth += weights.feeds + weights.feeds_burraco * (0 < shortfall(meld) <= 2)
    return worth + weights.feeds_known * min(
        3, sum([other in mates for other in view.known[following]])
    )
