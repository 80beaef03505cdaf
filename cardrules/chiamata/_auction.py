"""The auction and the call."""

from functools import cache

from cardrules._base.tuples import replaced, without
from cardrules._cards.cards import RANK_LETTERS, Card, Cards, Rank, Suit
from cardrules._tricks.tricks import PACK, WEAKEST_FIRST
from cardrules.chiamata._moves import Bid, Pass
from cardrules.chiamata._rules import HIGHEST_TARGET, LOWEST_TARGET, PLAYERS, Bidding
from cardrules.chiamata._state import Phase, State, View, changed
from cardrules.errors import IllegalMoveError

_TARGETS = range(LOWEST_TARGET, HIGHEST_TARGET + 1)

# Every bid of each kind of auction, from the lowest.
LADDERS = {
    Bidding.RANKS: (*(Bid(rank) for rank in WEAKEST_FIRST[:0:-1]), *(Bid(Rank.TWO, target) for target in _TARGETS)),
    Bidding.POINTS: tuple(Bid(None, target) for target in _TARGETS),
}
_PLAIN_TWO = Bid(Rank.TWO)


def last_bid(table: State | View) -> Bid | None:
    """The bid that stands, if any."""
    return next((move for _, move in reversed(table.bids) if isinstance(move, Bid)), None)


@cache
def bids_over(bidding: Bidding, last: Bid | None) -> tuple[Bid, ...]:
    """The bids that may follow `last`."""
    ladder = LADDERS[bidding]
    higher = ladder[ladder.index(last) + 1 :] if last else ladder
    # The target rises only once a 2 has been bid.
    return higher[: higher.index(_PLAIN_TWO) + 1] if _PLAIN_TWO in higher else higher


def check_bid(table: State | View, bid: Bid) -> None:
    """Refuse a bid that may not be made now."""
    bidding, last = table.rules.bidding, last_bid(table)
    if bid in bids_over(bidding, last):
        return
    ladder = LADDERS[bidding]
    if last and bid in ladder[: ladder.index(last) + 1]:
        raise IllegalMoveError("bid_too_low", f"Your bid must beat the last one, which was '{last}'.")
    if bidding is Bidding.POINTS:
        fault = f"At this table a bid names only a target, from {LOWEST_TARGET} to {HIGHEST_TARGET}."
    elif bid.rank not in WEAKEST_FIRST:
        fault = "At this table a bid names a rank: A, 3, K, Q, J, 7, 6, 5, 4 or 2."
    else:
        fault = f"The target is {LOWEST_TARGET} until a 2 has been bid; then a 2 may raise it, up to {HIGHEST_TARGET}."
    raise IllegalMoveError("bad_target", fault)


def speak(state: State, move: Bid | Pass) -> State:
    """The state after a legal bid or a pass."""
    bids = (*state.bids, (state.to_move, move))
    passed = [seat for seat, said in bids if isinstance(said, Pass)]
    in_turn = [(state.to_move + step) % PLAYERS for step in range(1, PLAYERS + 1)]
    left = [seat for seat in in_turn if seat not in passed]
    if not left:
        return changed(state, bids=bids, to_move=in_turn[0], phase=Phase.OVER, is_over=True)
    state = changed(state, bids=bids, to_move=left[0], target=move.target if isinstance(move, Bid) else state.target)
    return changed(state, phase=Phase.CALL, caller=left[0]) if len(left) == 1 and last_bid(state) else state


def callable_cards(table: State | View, hand: Cards) -> Cards:
    """The cards that a caller with `hand` may call."""
    bid = last_bid(table)
    if bid is None or bid.rank is None:
        return PACK
    cards = [Card(bid.rank, suit) for suit in Suit]
    if bid.rank is Rank.TWO:
        cards += [without(tuple(Card(rank, suit) for rank in WEAKEST_FIRST), hand)[0] for suit in Suit]
    return tuple(card for card in PACK if card in cards)


def check_call(table: State | View, hand: Cards, card: Card) -> None:
    """Refuse a card that a caller with `hand` may not call."""
    if card in callable_cards(table, hand):
        return
    bid = last_bid(table)
    if bid is None or bid.rank is None:
        due = "a card of the Italian pack"
    elif bid.rank is Rank.TWO:
        due = "a 2, or the weakest card that you lack in a suit whose 2 you hold"
    else:
        due = f"a card of the rank that you bid, {RANK_LETTERS[bid.rank]}"
    raise IllegalMoveError("bad_call", f"You cannot call {card.symbol}: call {due}.", [card])


def proof(table: State | View, called: Card | None) -> Cards:
    """The weaker cards that a call above the 2 that was bid shows to be the caller's."""
    bid = last_bid(table)
    if called not in PACK or bid is None or bid.rank is not Rank.TWO:
        return ()
    return tuple(Card(rank, called.suit) for rank in WEAKEST_FIRST[: WEAKEST_FIRST.index(called.rank)])


def holder(hands: tuple[Cards, ...], card: Card | None) -> int | None:
    """The seat that holds `card`, if any."""
    return next((seat for seat, hand in enumerate(hands) if card in hand), None)


def call(state: State, card: Card) -> State:
    """The state after a legal call."""
    shown = state.known[state.to_move]
    return changed(
        state,
        phase=Phase.PLAY,
        called=card,
        partner=holder(state.hands, card),
        known=replaced(state.known, state.to_move, shown + without(proof(state, card), shown)),
        to_move=state.leader,
    )
