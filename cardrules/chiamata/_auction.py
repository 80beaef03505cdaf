"""The auction and the call."""

from functools import cache

from cardrules._core.cards import Card, Cards, Rank, Suit, in_order
from cardrules._core.frozen import freeze
from cardrules._core.messages import Message, sentence
from cardrules._core.tricks import PACK, WEAKEST_FIRST
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import refusal
from cardrules.chiamata._rules import HIGHEST_TARGET, LOWEST_TARGET, PLAYERS, Bidding
from cardrules.chiamata._state import Bid, Pass, Phase, State, View, draft_of

_TARGETS = range(LOWEST_TARGET, HIGHEST_TARGET + 1)
_RANKS = WEAKEST_FIRST[::-1]  # in the order of bidding, from the ace down to the 2
_BIDS_ABOVE_THE_TWO = tuple(Bid(rank) for rank in _RANKS if rank is not Rank.TWO)
_BIDS_OF_THE_TWO = tuple(Bid(Rank.TWO, target) for target in _TARGETS)
_BIDS_OF_POINTS = tuple(Bid(None, target) for target in _TARGETS)
_LOWEST_BID_OF_THE_TWO = Bid(Rank.TWO)

LADDERS = {
    Bidding.RANKS: _BIDS_ABOVE_THE_TWO + _BIDS_OF_THE_TWO,
    Bidding.POINTS: _BIDS_OF_POINTS,
    Bidding.TWO: _BIDS_OF_POINTS,
}
"""Every bid of each kind of auction, from the lowest."""


def last_bid(state: State | View) -> Bid | None:
    """The bid that stands, if any."""
    for _, move in reversed(state.bids):
        if isinstance(move, Bid):
            return move
    return None


@cache
def bids_over(bidding: Bidding, last: Bid | None) -> tuple[Bid, ...]:
    """The bids that may follow `last`."""
    higher = LADDERS[bidding]
    if last is not None:
        higher = higher[higher.index(last) + 1 :]
    if _LOWEST_BID_OF_THE_TWO in higher:  # the target rises only once a 2 has been bid
        return higher[: higher.index(_LOWEST_BID_OF_THE_TWO) + 1]
    return higher


def check_bid(state: State | View, bid: Bid) -> None:
    """Refuse a bid that may not be made now."""
    last = last_bid(state)
    if bid in bids_over(state.rules.bidding, last):
        return
    ladder = LADDERS[state.rules.bidding]
    if last is not None and bid in ladder and ladder.index(bid) <= ladder.index(last):
        raise refusal(state, "bid_too_low", _must_beat(last))
    raise refusal(state, "bad_target", _how_to_bid(state.rules.bidding, bid))


def _must_beat(last: Bid) -> Message:
    if last.rank is None or last.target > LOWEST_TARGET:
        fault = sentence("Your bid must beat the last one, which was {target} points.")
    else:
        fault = sentence("Your bid must beat the last one, which was 'bid {rank}'.")
    return Message(fault, rank=last.rank, target=last.target)


def _how_to_bid(bidding: Bidding, bid: Bid) -> Message:
    if bidding is not Bidding.RANKS:
        fault = sentence("At this table a bid names only a target, from {lowest} to {highest}.")
    elif bid.rank not in _RANKS:
        fault = sentence("At this table a bid names a rank: {_ranks:or}.")
    else:
        fault = sentence(
            "The target is {lowest} until a 2 has been bid; then a 2 may raise it, up to {highest}."
        )
    return Message(fault, lowest=LOWEST_TARGET, highest=HIGHEST_TARGET, _ranks=list(_RANKS))


def after_bid_or_pass(state: State, move: Bid | Pass) -> State:
    """The state after a legal bid or a pass."""
    after = draft_of(state)
    after.bids = (*state.bids, (state.to_move, move))
    if isinstance(move, Bid):
        after.target = move.target

    # The next to speak is the first seat after the speaker that has not passed.
    passed = [seat for seat, said in after.bids if isinstance(said, Pass)]
    in_turn = [(state.to_move + step) % PLAYERS for step in range(1, PLAYERS + 1)]
    still_in = [seat for seat in in_turn if seat not in passed]
    if not still_in:  # the deal is thrown in
        after.to_move = in_turn[0]
        after.phase = Phase.OVER
        after.is_over = True
    else:
        after.to_move = still_in[0]
        if len(still_in) == 1 and last_bid(after) is not None:  # that seat has won the auction
            after.phase = Phase.CALL
            after.caller = still_in[0]
    return freeze(after, State)


def called_rank(state: State | View) -> Rank | None:
    """The rank that the auction has fixed for the call, if any."""
    if state.rules.bidding is Bidding.TWO:
        return Rank.TWO
    bid = last_bid(state)
    return None if bid is None else bid.rank


def callable_cards(state: State | View, hand: Cards) -> Cards:
    """The cards that a caller with `hand` may call."""
    rank = called_rank(state)
    if rank is None:
        return PACK
    cards = {Card(rank, suit) for suit in Suit}
    if _may_call_higher(state):
        cards |= {_weakest_lacking(suit, hand) for suit in Suit}
    return in_order(cards)


def _weakest_lacking(suit: Suit, hand: Cards) -> Card:
    cards = (Card(rank, suit) for rank in WEAKEST_FIRST)
    return next(card for card in cards if card not in hand)


def _may_call_higher(state: State | View) -> bool:
    """Whether a 2 was bid, so that a caller who holds it may call the weakest card they lack."""
    bid = last_bid(state)
    return bid is not None and bid.rank is Rank.TWO


def check_call(state: State | View, hand: Cards, card: Card) -> None:
    """Refuse a card that a caller with `hand` may not call."""
    if card in callable_cards(state, hand):
        return
    rank = called_rank(state)
    if rank is None:
        fault = sentence("You cannot call {card}: call a card of the Italian pack.")
    elif state.rules.bidding is Bidding.TWO:
        fault = sentence("You cannot call {card}: at this table the call is always a 2.")
    elif _may_call_higher(state):
        fault = sentence(
            "You cannot call {card}: call a 2, "
            "or the weakest card that you lack in a suit whose 2 you hold."
        )
    else:
        fault = sentence("You cannot call {card}: call a card of the rank that you bid, {rank}.")
    raise refusal(state, "bad_call", Message(fault, card=card, rank=rank), [card])


def proved_by_call(state: State | View, called: Card | None) -> Cards:
    """The cards that a call shows the caller to hold.

    After a bid of the 2, a stronger card may be called only by somebody who holds every weaker
    card of its suit. No other call proves anything.
    """
    if called not in PACK or not _may_call_higher(state):
        return ()
    return _weaker_in_suit(called)


@cache
def _weaker_in_suit(card: Card) -> Cards:
    weaker_ranks = WEAKEST_FIRST[: WEAKEST_FIRST.index(card.rank)]
    return tuple(Card(rank, card.suit) for rank in weaker_ranks)


def holder(hands: tuple[Cards, ...], card: Card | None) -> int | None:
    """The seat that holds `card`, if any."""
    for seat, hand in enumerate(hands):
        if card in hand:
            return seat
    return None


def after_call(state: State, card: Card) -> State:
    """The state after a legal call."""
    caller = state.to_move
    newly_known = without(proved_by_call(state, card), state.known[caller])
    after = draft_of(state)
    after.phase = Phase.PLAY
    after.called = card
    after.partner = holder(state.hands, card)
    after.known = replaced(state.known, caller, state.known[caller] + newly_known)
    after.to_move = state.leader
    return freeze(after, State)
