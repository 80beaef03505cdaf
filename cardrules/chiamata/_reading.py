"""Which moves of Briscola chiamata fit what was said."""

from collections.abc import Iterable

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.messages import Message
from cardrules._core.tricks import PACK
from cardrules._text.grammar import NoMoveError, Said
from cardrules._text.phrases import Named, needs_more
from cardrules._text.trick_reader import EXAMPLE, TrickReader
from cardrules.chiamata._auction import LADDERS, bids_over, called_rank, last_bid
from cardrules.chiamata._rules import LOWEST_TARGET, Bidding
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View, bid_label


class ChiamataReader(TrickReader):
    def fits(self, table: State | View, said: Said, hand: Cards | None) -> Iterable[Move]:
        verbs = said.verbs
        if "pass" in verbs:
            if not said.only_has():
                raise NoMoveError
            return [Pass()]
        has_suit = any(named.suit for named in said.cards)
        # At an Italian table a bid is spoken as a call with no suit, or with no verb at all: "chiamo il re", "re".
        may_bid = "bid" in verbs and ("call" not in verbs or said.points is not None)
        if not has_suit and (
            may_bid or (table.phase is Phase.BID and (not verbs or "bid" in verbs))
        ):
            return [_bid(table, said)]
        is_spoken = any(
            len(named.word) > 2 for named in said.cards
        )  # "Kh" alone is the notation for playing it
        if "call" in verbs or (
            table.phase is Phase.CALL and ("bid" in verbs or (not verbs and is_spoken))
        ):
            return _calls(table, self.one_card(said))
        return self.cards_to_play(said, hand)

    def narrowed(self, table: State | View, moves: list[Move]) -> list[Move]:
        """The a of "a 70" is the ace or a preposition, as this kind of auction needs."""
        return (
            [move for move in moves if move in LADDERS[table.rules.bidding]] or moves
            if len(moves) > 1
            else moves
        )

    def examples(self, table: State | View) -> list[Move]:
        if table.phase is Phase.BID:
            return [*bids_over(table.rules.bidding, last_bid(table))[:1], Pass()]
        return (
            [Call(Card(called_rank(table) or Rank.TWO, Suit.HEARTS))]
            if table.phase is Phase.CALL
            else [EXAMPLE]
        )

    def label(self, move: Move) -> Message:
        if isinstance(move, Bid):
            return bid_label(move)
        if isinstance(move, Call):
            return Message("call {card}", card=move.card)
        return Message("pass") if isinstance(move, Pass) else super().label(move)


def _bid(table: State | View, said: Said) -> Bid:
    if len(said.cards) > 1 or not said.only_has("cards", "points") or said.only_has():
        raise NoMoveError
    is_implied = (
        table.rules.bidding is Bidding.TWO and said.points and said.verbs != {"bid"}
    )  # "due a 70"
    if said.cards and not (
        is_implied and said.cards[0].ranks == (Rank.TWO,)
    ):  # "la donna" alone is the rank between the king and the jack
        return Bid(max(said.cards[0].ranks), LOWEST_TARGET if said.points is None else said.points)
    assert said.points is not None
    last = last_bid(table)
    # Once a 2 has been bid, players name only the target. But "bid 70" is the notation of an auction by points.
    return Bid(
        Rank.TWO if last and last.rank is Rank.TWO and said.verbs != {"bid"} else None, said.points
    )


def _calls(table: State | View, named: Named) -> list[Call]:
    """The bid settles the rank, and the hand never does."""
    if named.is_complete:
        return [Call(named.options[0])]
    rank = called_rank(table)
    if not (
        cards := [card for card in named.options if card in PACK and rank in (None, card.rank)]
    ):
        raise needs_more(named)
    return [*map(Call, cards)]


READER = ChiamataReader()
