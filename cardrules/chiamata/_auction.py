"""The auction and the call."""

from functools import cache

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.messages import Message, sentence
from cardrules._core.tricks import PACK, WEAKEST_FIRST
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import refusal
from cardrules.chiamata._rules import HIGHEST_TARGET, LOWEST_TARGET, PLAYERS, Bidding
from cardrules.chiamata._state import Bid, Pass, Phase, State, View, changed

_TARGETS = range(LOWEST_TARGET, HIGHEST_TARGET + 1)

# Every bid of each kind of auction, from the lowest.
LADDERS = {
    Bidding.RANKS: (
        *(Bid(rank) for rank in WEAKEST_FIRST[:0:-1]),
        *(Bid(Rank.TWO, target) for target in _TARGETS),
    ),
    **dict.fromkeys([Bidding.POINTS, Bidding.TWO], tuple(Bid(None, target) for target in _TARGETS)),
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
        if last.rank is None or last.target > LOWEST_TARGET:
            fault = sentence("Your bid must beat the last one, which was {target} points.")
        else:
            fault = sentence("Your bid must beat the last one, which was 'bid {rank}'.")
        raise refusal(table, "bid_too_low", Message(fault, rank=last.rank, target=last.target))
    if ladder[0].rank is None:
        fault = sentence("At this table a bid names only a target, from {lowest} to {highest}.")
    elif bid.rank not in WEAKEST_FIRST:
        fault = sentence("At this table a bid names a rank: {_ranks:or}.")
    else:
        fault = sentence(
            "The target is {lowest} until a 2 has been bid; then a 2 may raise it, up to {highest}."
        )
    facts = {
        "lowest": LOWEST_TARGET,
        "highest": HIGHEST_TARGET,
        "_ranks": [*reversed(WEAKEST_FIRST)],
    }
    raise refusal(table, "bad_target", Message(fault, **facts))


def speak(state: State, move: Bid | Pass) -> State:
    """The state after a legal bid or a pass."""
    bids = (*state.bids, (state.to_move, move))
    passed = [seat for seat, said in bids if isinstance(said, Pass)]
    in_turn = [(state.to_move + step) % PLAYERS for step in range(1, PLAYERS + 1)]
    left = [seat for seat in in_turn if seat not in passed]
    if not left:
        return changed(state, bids=bids, to_move=in_turn[0], phase=Phase.OVER, is_over=True)
    state = changed(
        state,
        bids=bids,
        to_move=left[0],
        target=move.target if isinstance(move, Bid) else state.target,
    )
    return (
        changed(state, phase=Phase.CALL, caller=left[0])
        if len(left) == 1 and last_bid(state)
        else state
    )


def called_rank(table: State | View) -> Rank | None:
    """The rank that the auction has fixed for the call, if any."""
    bid = last_bid(table)
    return Rank.TWO if table.rules.bidding is Bidding.TWO else bid.rank if bid else None


def callable_cards(table: State | View, hand: Cards) -> Cards:
    """The cards that a caller with `hand` may call."""
    if (rank := called_rank(table)) is None:
        return PACK
    cards = [Card(rank, suit) for suit in Suit]
    if _may_call_higher(table):
        cards += [
            without(tuple(Card(rank, suit) for rank in WEAKEST_FIRST), hand)[0] for suit in Suit
        ]
    return tuple(card for card in PACK if card in cards)


def _may_call_higher(table: State | View) -> bool:
    """Whether the rank of 2 was bid, so that a caller who holds a 2 may call the weakest card that they lack."""
    bid = last_bid(table)
    return bid is not None and bid.rank is Rank.TWO


def check_call(table: State | View, hand: Cards, card: Card) -> None:
    """Refuse a card that a caller with `hand` may not call."""
    if card in callable_cards(table, hand):
        return
    if (rank := called_rank(table)) is None:
        fault = sentence("You cannot call {card}: call a card of the Italian pack.")
    elif table.rules.bidding is Bidding.TWO:
        fault = sentence("You cannot call {card}: at this table the call is always a 2.")
    elif _may_call_higher(table):
        fault = sentence(
            "You cannot call {card}: call a 2, or the weakest card that you lack in a suit whose 2 you hold."
        )
    else:
        fault = sentence("You cannot call {card}: call a card of the rank that you bid, {rank}.")
    raise refusal(table, "bad_call", Message(fault, card=card, rank=rank), [card])


def proof(table: State | View, called: Card | None) -> Cards:
    """The weaker cards that a call above the 2 that was bid shows to be the caller's."""
    if called not in PACK or not _may_call_higher(table):
        return ()
    return tuple(
        Card(rank, called.suit) for rank in WEAKEST_FIRST[: WEAKEST_FIRST.index(called.rank)]
    )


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
