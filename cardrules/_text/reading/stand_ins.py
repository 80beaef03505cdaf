"""A list of cards that says what its wild stands for: "4 to 10 of spades, the joker as the 7"."""

from collections.abc import Sequence
from itertools import pairwise

from cardrules._core.cards import Rank
from cardrules._core.messages import Message, sentence
from cardrules._text.reading.lexicon import Word
from cardrules._text.reading.patterns import Way
from cardrules._text.reading.phrases import Named, Phrase, Reading, read_phrase
from cardrules._text.reading.said import by_slot
from cardrules._text.reading.setting import NoMoveError, Setting, list_in_doubt, out_of_place
from cardrules._text.roles import FACES, SUITS, Role
from cardrules.errors import ParseError

_NOT_WILD = sentence("{word:quoted} is not a wild card, so it cannot stand for another.")
_NO_PLACE = sentence("A wild card cannot stand for {word:quoted} beside those cards.")


def wilds_placed(words: Sequence[Word], way: Way) -> int:
    """How many wilds are said to stand for a card, if the words are read in this way."""
    return len([owner for owner in _owners(words, way) if owner.could_be_wild])


def read_with_stand_in(words: Sequence[Word], way: Way, setting: Setting) -> list[Phrase]:
    """The cards, with the wild among them and without the card that it stands for."""
    slots = by_slot(words, way)
    owner = _owners(words, way)[0]
    if not owner.could_be_wild:
        raise ParseError("bad_card", Message(_NOT_WILD, word=owner.text))
    for before, label in pairwise(way):
        leaves_its_suit = label.slot == "cards" and label.role in SUITS | {Role.OF, Role.IN}
        if before.slot == "stand_in" and leaves_its_suit:  # "the 2 as the 7 of spades" is no 2♠
            raise NoMoveError
    faces = [word for role, word in slots["stand_in"] if role in FACES | {Role.WILD}]
    if len(faces) > 1:
        raise out_of_place(faces[1].text)
    if any(part.is_a_count for part in slots["stand_in"]):  # "in place of both 6"
        raise NoMoveError
    if slots["stand_in"][0].role is Role.WILD:  # "o 2 de curinga" names no other card
        return read_phrase(slots["cards"], setting)

    (missing,) = read_phrase(slots["stand_in"], setting)[0].cards
    phrases = read_phrase(slots["cards"], setting, is_wild_placed=True)
    return [phrase._replace(cards=_without(missing, phrase.cards)) for phrase in phrases]


def _owners(words: Sequence[Word], way: Way) -> list[Word]:
    """The cards that are said to stand for others."""
    owners = []
    faces: list[Word] = []
    for word, (slot, role) in zip(words, way, strict=True):
        if slot == "stand_in" and faces:
            owners.append(faces[-1])
            faces = []
        elif slot == "cards" and role in FACES:
            faces.append(word)
    return owners


def _without(missing: Named, cards: Reading) -> Reading:
    """A range loses the card. If it was named by itself, as in "three kings", it may be there."""
    same_rank = [named for named in cards if named.ranks == missing.ranks]
    if not same_rank:
        if not any(_are_neighbours(missing, named) for named in cards):
            raise ParseError("bad_card", Message(_NO_PLACE, word=missing.word))
        return cards
    first = same_rank[0]
    if len(same_rank) > 1 or not first.is_in_range or missing.suit not in (None, first.suit):
        raise list_in_doubt()
    return tuple(named for named in cards if named is not first)


def _are_neighbours(missing: Named, named: Named) -> bool:
    """Whether the two could lie side by side in a run."""
    if Rank.JOKER in named.ranks:
        return False
    if missing.suit and named.suit and missing.suit is not named.suit:
        return False
    steps = {abs(one - other) for one in missing.ranks for other in named.ranks}
    return 1 in steps or Rank.KING - Rank.ACE in steps
