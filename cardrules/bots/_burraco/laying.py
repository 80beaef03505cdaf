"""Rules of thumb for which cards to lay."""

from math import inf
from typing import NamedTuple

from cardrules._core.cards import Card, Cards
from cardrules._core.tuples import without
from cardrules.bots._burraco.moves import (
    Lay,
    StateOrView,
    could_close,
    count_wilds,
    legal_lays,
    shortlist,
)
from cardrules.bots._burraco.points import scaled
from cardrules.bots._burraco.style import Style
from cardrules.burraco import (
    Attach,
    Meld,
    MeldKind,
    OpenMeld,
    Rules,
    State,
    apply_move,
    legal_moves,
)
from cardrules.burraco._spec import (
    SMALLEST_BURRACO,
    WILDS,
    accepted_by,
    bonus_of,
    can_get_pozzetto,
    is_brazilian,
    open_meld,
    with_card,
)

# So that a huge hand costs little more than a large one.
_MOST_LAYS_AT_ONCE = 80
_MOST_LAYS_IN_ALL = 400


class RatedLay(NamedTuple):
    lay: Lay
    worth: float


def best_lay(position: StateOrView, hand: Cards, style: Style) -> RatedLay | None:
    """The legal lay that looks best for the player to move, who holds `hand`."""
    wilds = count_wilds(hand)
    wild_cost = _wild_cost(position, style) - style.spare_wild * (wilds - 1)
    rated = []
    for lay in shortlist(legal_lays(position), _MOST_LAYS_AT_ONCE):
        left = without(hand, lay.cards)
        if len(left) <= wilds and _strands_wilds(position, lay, left):
            continue
        if isinstance(lay, Attach):
            worth = _attachment_worth(position, lay, left, wild_cost, style)
        else:
            worth = _opening_worth(position, lay, left, wild_cost, style)
        rated.append(RatedLay(lay, worth))
    return max(rated, key=lambda each: each.worth, default=None)


def left_after_laying(state: State, style: Style, least: float = -inf) -> Cards | None:
    """The hand after every lay that is worth more than `least`, the best first.

    `None` if the player can then go out, or has more good lays than are worth counting.
    """
    pozzetti = state.pozzetti
    weighed = 0
    while weighed < _MOST_LAYS_IN_ALL:
        hand = state.hands[state.to_move]
        if len(hand) <= 1 or state.pozzetti != pozzetti:
            return None
        best = best_lay(state, hand, style)
        if best is None or best.worth <= least:
            return hand
        weighed += len(legal_moves(state))
        state = apply_move(state, best.lay)
    return None


def could_join(card: Card, meld: Meld) -> bool:
    """Whether the meld is a run of the card's suit that lacks it, and is no burraco yet."""
    if meld.kind is not MeldKind.RUN or meld.grade or card in meld.cards:
        return False
    return _inner_card(meld).suit is card.suit


def _inner_card(run: Meld) -> Card:
    """The run's second card, or its third if the second is its wild."""
    return run.cards[2 if run.wild_index == 1 else 1]


def _wild_cost(position: StateOrView, style: Style) -> float:
    side = position.side_of(position.to_move)
    if could_close(position, side):
        return style.wild_to_close
    return style.wild if can_get_pozzetto(position, side) else style.wild_to_build


def _strands_wilds(position: StateOrView, lay: Lay, left: Cards) -> bool:
    """Whether the lay leaves only wilds, of which one would have to be thrown away."""
    if not left or count_wilds(left) < len(left):
        return False
    side = position.side_of(position.to_move)
    if not can_get_pozzetto(position, side) and not is_brazilian(position.rules):
        return True
    room = len([meld for meld in position.melds[side] if meld.wild is None])
    if isinstance(lay, OpenMeld):
        room += 1
    return room - count_wilds(lay.cards) < len(left)


def _attachment_worth(
    position: StateOrView, lay: Attach, left: Cards, wild_cost: float, style: Style
) -> float:
    old = position.melds[position.side_of(position.to_move)][lay.meld]
    new = _filled(_with_card(old, lay.cards[0]), left)
    worth = _meld_worth(position.rules, new, style) - _meld_worth(position.rules, old, style)
    if new.wild and not old.wild:
        worth -= wild_cost
    return worth


def _opening_worth(
    position: StateOrView, lay: OpenMeld, left: Cards, wild_cost: float, style: Style
) -> float:
    new = _filled(open_meld(lay.cards, position.rules), left)
    worth = _meld_worth(position.rules, new, style) - style.opening
    if new.wild:
        worth -= wild_cost
    if new.kind is not MeldKind.RUN:
        return worth
    melds = position.melds[position.side_of(position.to_move)]
    if any(could_join(_inner_card(new), meld) for meld in melds):
        return worth + (style.run - style.second_run)
    return worth + style.run


def _filled(meld: Meld, hand: Cards) -> Meld:
    """The meld with every natural card of `hand` that it will take."""
    for card in accepted_by(meld):
        if card in hand and card not in WILDS:
            return _filled(_with_card(meld, card), without(hand, (card,)))
    return meld


def _with_card(meld: Meld, card: Card) -> Meld:
    longer = with_card(meld, card)
    assert longer, "The rules have said that the card fits."
    return longer


def _meld_worth(rules: Rules, meld: Meld, style: Style) -> float:
    size = len(meld.cards)
    growth = style.growth * min(size, SMALLEST_BURRACO) ** 2
    return size + growth + style.bonus * scaled(bonus_of(rules, meld), rules) / 100
