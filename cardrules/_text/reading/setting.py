"""What is known besides the text, and the ways in which text can fail to be a move."""

from typing import NamedTuple

from cardrules._core.cards import Card, Rank, Suit
from cardrules._core.messages import Message, sentence
from cardrules.errors import ParseError

_EXAMPLE = Card(Rank.ACE, Suit.CLUBS)


class Setting(NamedTuple):
    """What the table adds to the words."""

    lang: str
    rule: str
    """The rule of the grammar that the whole text must fit."""
    has_forty_cards: bool = False
    trump: Suit | None = None


class NoMoveError(Exception):
    """The words make no move. The game can say what would."""

    def __init__(self, word: str | None = None) -> None:
        self.word = word


def not_a_card(word: str) -> ParseError:
    fault = sentence("{word:quoted} is not a card: name a card, such as {_example:name}.")
    return ParseError("bad_card", Message(fault, word=word, _example=_EXAMPLE))


def out_of_place(word: str) -> ParseError:
    fault = sentence("{word:quoted} does not fit there: name each card, such as {_example:name}.")
    return ParseError("bad_card", Message(fault, word=word, _example=_EXAMPLE))


def list_in_doubt() -> ParseError:
    fault = Message("That can be read in more than one way: name each card with its suit.")
    return ParseError("ambiguous", fault)


def only_a_suit(word: str) -> ParseError:
    fault = sentence("{word:quoted} is only a suit: name a card, such as {_example:name}.")
    return ParseError("bad_card", Message(fault, word=word, _example=_EXAMPLE))


def needs_a_suit(word: str) -> ParseError:
    return ParseError("bad_card", Message("{word:quoted} needs a suit of its own.", word=word))


def letter_in_doubt() -> ParseError:
    fault = sentence("The letter c could be clubs or cuori here: write the suit in full.")
    return ParseError("ambiguous", Message(fault, word="c"))


def card_or_note(word: str) -> ParseError:
    fault = sentence(
        "{word:quoted} may be another card, or a note on the one before: name each once."
    )
    return ParseError("ambiguous", Message(fault, word=word))


def too_many_ways() -> ParseError:
    fault = Message("That can be read in too many ways: name each card with its suit.")
    return ParseError("ambiguous", fault)


def one_move_at_a_time() -> ParseError:
    fault = Message("That is more than one move: make one at a time.")
    return ParseError("one_move_at_a_time", fault)
