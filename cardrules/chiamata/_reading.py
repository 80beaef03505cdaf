"""Which moves of Briscola chiamata fit what was said."""

from collections.abc import Iterable, Sequence

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.messages import Message
from cardrules._core.tricks import PACK
from cardrules._text.reading.notation import BY_NOTATION, RANKS_BY_NOTATION
from cardrules._text.reading.phrases import Named, needs_more
from cardrules._text.reading.reader import Reader
from cardrules._text.reading.said import Action, Said
from cardrules._text.reading.setting import NoMoveError, Setting
from cardrules._text.reading.tricks import EXAMPLE, card_label, cards_to_play, one_card
from cardrules._text.roles import Role
from cardrules.chiamata._auction import LADDERS, bids_over, called_rank, last_bid
from cardrules.chiamata._rules import HIGHEST_TARGET, LOWEST_TARGET, Bidding
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View
from cardrules.chiamata._text import bid_label

_TARGETS = {str(target) for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1)}


class ChiamataReader(Reader[State, View, Move]):
    def setting(self, state: State | View, lang: str) -> Setting:
        return Setting(lang, "chiamata", has_forty_cards=True, trump=state.trump)

    def fits(self, state: State | View, said: Said, hand: Cards | None) -> Iterable[Move]:
        if said.action is Action.PASS:
            return [Pass()]
        if said.action is Action.PLAY:
            return cards_to_play(said, hand)
        if _is_a_bid(state, said):
            return [_bid(state, said)]
        if _is_a_call(state, said):
            return _calls(state, one_card(said))
        return cards_to_play(said, hand)

    def nearest(self, state: State | View, said: Said, hand: Cards | None) -> Move:
        return said.cards[0].options[0]

    def from_notation(self, state: State | View, words: Sequence[str]) -> Move | None:
        match words:
            case ["pass"]:
                return Pass()
            case ["call", card] if card in BY_NOTATION:
                return Call(BY_NOTATION[card])
            case ["bid", rank] if rank in RANKS_BY_NOTATION:
                return Bid(RANKS_BY_NOTATION[rank])
            case ["bid", target] if target in _TARGETS:
                return Bid(None, int(target))
            case ["bid", "2", target] if target in _TARGETS:
                return Bid(Rank.TWO, int(target))
        return BY_NOTATION.get(words[0])

    def narrowed(self, state: State | View, moves: list[Move]) -> list[Move]:
        """The a of "a 70" is the ace or a preposition, and "go with" bids or plays."""
        possible: list[Move]
        if state.phase is Phase.BID:
            possible = [move for move in moves if move in LADDERS[state.rules.bidding]]
        else:
            kind = Call if state.phase is Phase.CALL else Card
            possible = [move for move in moves if isinstance(move, kind)]
        if not possible:
            return moves  # the rules will say what is wrong with them
        return possible

    def examples(self, state: State | View) -> list[Move]:
        if state.phase is Phase.BID:
            return [*bids_over(state.rules.bidding, last_bid(state))[:1], Pass()]
        if state.phase is Phase.CALL:
            rank = called_rank(state)
            return [Call(Card(Rank.TWO if rank is None else rank, Suit.HEARTS))]
        return [EXAMPLE]

    def label(self, move: Move) -> Message:
        if isinstance(move, Bid):
            return bid_label(move)
        if isinstance(move, Call):
            return Message("call {card}", card=move.card)
        if isinstance(move, Pass):
            return Message("pass")
        return card_label(move)


def _is_a_bid(state: State | View, said: Said) -> bool:
    """At an Italian table a bid is spoken as a call with no suit, or with no verb: "re"."""
    if any(named.suit for named in said.cards):
        return False
    if Role.BID in said.verbs and (Role.CALL not in said.verbs or said.points is not None):
        return True
    return state.phase is Phase.BID and (said.action is None or Role.BID in said.verbs)


def _is_a_call(state: State | View, said: Said) -> bool:
    if Role.CALL in said.verbs:
        return True
    # "Kh" and "K♥" alone are the notation for playing the card.
    is_spoken = any(named.is_spelled for named in said.cards)
    return state.phase is Phase.CALL and (Role.BID in said.verbs or is_spoken)


def _bid(state: State | View, said: Said) -> Bid:
    """A spoken bid may leave out what the table knows, which its notation never does."""
    if len(said.cards) > 1 or any(named.is_plural for named in said.cards):
        raise NoMoveError
    if said.cards:
        rank = max(said.cards[0].ranks)  # "la donna" is the rank between the king and the jack
        if said.points is None:
            return Bid(rank, LOWEST_TARGET)
        if rank is Rank.TWO and state.rules.bidding is Bidding.TWO:  # "due a 70"
            return Bid(None, said.points)
        return Bid(rank, said.points)
    if said.points is None:
        raise NoMoveError
    last = last_bid(state)
    if last is not None and last.rank is Rank.TWO:  # now only the target rises
        return Bid(Rank.TWO, said.points)
    return Bid(None, said.points)


def _calls(state: State | View, named: Named) -> list[Call]:
    """The bid settles the rank, and the hand never does."""
    if named.is_complete:
        return [Call(named.options[0])]
    rank = called_rank(state)
    cards = [card for card in named.options if card in PACK and rank in (None, card.rank)]
    if not cards:
        raise needs_more(named)
    return [Call(card) for card in cards]


READER = ChiamataReader()
