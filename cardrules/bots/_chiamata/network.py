"""Asking chiamata's network about a view."""

from math import inf
from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules._core.tricks import PACK, PACK_INDEX, beats, best_card
from cardrules.bots._chiamata import inputs as layout
from cardrules.bots._chiamata.auction import bids_of
from cardrules.bots._chiamata.inputs import NO_BID, NOBODY, SEATS, Auction, Seen
from cardrules.bots._contract import Outlook
from cardrules.bots._network import chance_of, shipped_network
from cardrules.bots._tricks.guessing import Guesses, guesses_at_trumps, recent_tricks
from cardrules.bots._tricks.masks import NO_CARD, SUITS, as_mask, place_of, suit_of
from cardrules.bots._tricks.thumb import playable, winning_seat
from cardrules.chiamata import Bid, Bidding, Call, Move, Pass, Phase, View
from cardrules.chiamata._spec import LADDERS

_KINDS = {
    Bidding.RANKS: layout.BY_RANKS,
    Bidding.POINTS: layout.BY_POINTS,
    Bidding.TWO: layout.FOR_A_TWO,
}
_LEVELS = {
    bidding: {bid: level for level, bid in enumerate(ladder)} for bidding, ladder in LADDERS.items()
}


class Question(NamedTuple):
    """A view, as the network is shown it."""

    inputs: list[float]
    moves: dict[Move, int]  # those that the network thinks of, and the output of each
    known_lead: int  # the points that the viewer can count, which the network leaves out


class Opinion(NamedTuple):
    """The network's answer about a view."""

    view: View
    question: Question
    outputs: list[float]

    def logit(self, move: Move) -> float:
        """The logarithm of the odds of making the move. Some bids and calls are never made."""
        moves = self.question.moves
        return self.outputs[moves[move]] if move in moves else -inf

    def favourites(self) -> list[Move]:
        """The moves that the network thinks of, the best first."""
        return sorted(self.question.moves, key=self.logit, reverse=True)

    def outlook(self) -> Outlook:
        lead = self.question.known_lead + layout.LEAD_UNIT * self.outputs[layout.LEAD]
        return Outlook(chance_of(self.outputs[layout.CHANCE]), lead)

    def guesses(self) -> Guesses:
        """Who is likely to hold which trumps, by the auction and the play so far."""
        return guesses_at_trumps(self.view, self.outputs[layout.GUESSES :])


def opinion_of(view: View) -> Opinion:
    question = question_for(view)
    return Opinion(view, question, shipped_network(__package__, "chiamata-5")(question.inputs))


def question_for(view: View) -> Question:
    if view.called is None:
        return _in_auction(view)
    return _in_play(view, view.called)


def _from_viewer(view: View, seat: int | None) -> int:
    return NOBODY if seat is None else (seat - view.to_move) % SEATS


def _seats_that_said(view: View, kind: type[Bid | Pass]) -> int:
    seats = {_from_viewer(view, seat) for seat, said in view.bids if isinstance(said, kind)}
    return sum(1 << seat for seat in seats)


def _in_auction(view: View) -> Question:
    level = NO_BID
    top_bidder = None
    for seat, said in view.bids:
        if isinstance(said, Bid):
            level = _LEVELS[view.rules.bidding][said]
            top_bidder = seat
    seen = Auction(
        hand=as_mask(view.hand),
        kind=_KINDS[view.rules.bidding],
        level=level,
        is_calling=view.phase is Phase.CALL,
        passed=_seats_that_said(view, Pass),
        have_bid=_seats_that_said(view, Bid),
        top_bidder=_from_viewer(view, top_bidder),
        first=_from_viewer(view, view.leader),
    )
    inputs = [0.0] * layout.INPUTS
    places = [0] * SUITS
    layout.describe_auction(seen, inputs, places)

    moves: dict[Move, int] = {}
    if seen.is_calling:
        for suit in range(SUITS):
            card = PACK[layout.card_to_call(seen.hand, suit, seen.kind, level)]
            moves[Call(card)] = layout.FIRST_CALL + places[suit]
    else:
        moves[Pass()] = layout.PASS
        bids = bids_of(view)
        for number, step in enumerate(layout.RAISES):
            if step <= len(bids):
                moves[bids[step - 1]] = layout.FIRST_RAISE + number
    return Question(inputs, moves, 0)


def _in_play(view: View, called: Card) -> Question:
    best = NO_CARD
    winner = None
    if view.trick:
        best = PACK_INDEX[best_card(view.trick, view.trump)]
        winner = winning_seat(view, view.trick)
    seen = Seen(
        hand=as_mask(view.hand),
        gone=sum(map(as_mask, view.taken)),
        trick=as_mask(view.trick),
        best=best,
        winner=_from_viewer(view, winner),
        called=PACK_INDEX[called],
        target=view.target,
        caller=_from_viewer(view, view.caller),
        partner=_from_viewer(view, view.partner),
        have_bid=_seats_that_said(view, Bid),
    )
    inputs = [0.0] * layout.INPUTS
    places = [0] * SUITS
    points = [view.points[(view.to_move + step) % SEATS] for step in range(SEATS)]
    layout.describe_play(seen, points, inputs, places)
    for seat, habits in enumerate(_habits(view, seen)):
        layout.describe_seat(seat, points[seat], habits, inputs)

    moves: dict[Move, int] = {card: place_of(PACK_INDEX[card], places) for card in playable(view)}
    own, other = layout.known_points(seen, points)
    return Question(inputs, moves, own - other)


def _habits(view: View, seen: Seen) -> list[list[int]]:
    """For each seat, the totals of its plays that suggest its side. The viewer comes first."""
    habits = [[0] * layout.HABITS for _ in range(SEATS)]
    trump = suit_of(seen.called)
    for trick in recent_tricks(view):
        leader = _from_viewer(view, trick.leader)
        callers_place = (seen.caller - leader) % SEATS
        best = NO_CARD
        is_caller_winning = False
        for place, card in enumerate(trick.cards):
            own = habits[(leader + place) % SEATS]
            index = PACK_INDEX[card]
            layout.note_play(own, index, best, trump, is_caller_winning, place < callers_place)
            if best == NO_CARD or beats(card, PACK[best], view.trump):
                best = index
                is_caller_winning = place == callers_place
    return habits
