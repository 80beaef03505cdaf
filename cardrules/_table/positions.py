"""Reading the arguments of a `position`, and the checks that every state must pass."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeAlias

from cardrules._base.arguments import as_int, one_each, seat_number, whole_number
from cardrules._base.text import LONGEST_TEXT
from cardrules._base.tuples import without
from cardrules._cards.cards import Card, Cards, CardsLike, show
from cardrules._cards.decks import check_whole_pack, rest_of_pack
from cardrules._cards.shuffles import Seed, seed_text, shuffle
from cardrules._table.hidden import draw_from
from cardrules._table.values import BaseState
from cardrules._words.notation import as_card, as_cards
from cardrules.errors import ParseError, SetupError

PlacesLike: TypeAlias = CardsLike | int
Places: TypeAlias = list[Card | None]  # None is a card that is not named

MOST_CARDS = 200


def require(holds: object, fault: str) -> None:
    """Refuse a position, unless something holds."""
    if not holds:
        raise SetupError("bad_position", fault)


def read_places(cards: PlacesLike, name: str) -> Places:
    """Cards, some of them `?`, or a number of unknown cards."""
    if as_int(cards) is not None:
        return [None] * whole_number(cards, name, 0, MOST_CARDS, "bad_position")
    try:
        if isinstance(cards, str):
            first, *others = map(as_cards, cards.split("?")) if len(cards) <= LONGEST_TEXT else [as_cards(cards)]
            return [*first, *chain(*((None, *part) for part in others))]
        if not isinstance(cards, Sequence):
            return [*as_cards(cards)]  # type: ignore[arg-type]
        return [None if card == "?" else as_card(card) for card in cards]
    except (ParseError, TypeError) as error:
        raise SetupError("bad_position", f"In {name}: {error}") from None


def read_named(cards: CardsLike, name: str) -> Cards:
    """Cards, none of them unknown."""
    places = read_places(cards, name)
    require(None not in places, f"Every card of {name} must be named.")
    return tuple(filter(None, places))


def read_one(card: Card | str, name: str) -> Card:
    """One named card."""
    cards = read_named(card, name)
    require(len(cards) == 1, f"{name} must be one card.")
    return cards[0]


def read_hands(
    hands: Sequence[PlacesLike], known: Sequence[CardsLike] | None, players: int
) -> tuple[list[Places], list[Cards]]:
    """The hands and their known cards."""
    places = [read_places(hand, "hands") for hand in one_each(hands, players, "hands", "seat")]
    given = [()] * players if known is None else one_each(known, players, "known", "seat")
    public = [read_named(cards, "known") for cards in given]
    for hand, cards in zip(places, public, strict=True):
        put_in(hand, cards, "known")
    return places, public


def put_in(hand: Places, cards: Cards, name: str) -> None:
    """Make sure that `hand` holds `cards`. One that it does not name takes an unknown place."""
    for card in without(cards, tuple(filter(None, hand))):
        require(None in hand, f"{name} puts {card.symbol} in a hand that does not hold it.")
        hand[hand.index(None)] = card


def spare_cards(pack: Cards, seed: Seed, *places: Iterable[Card | None]) -> list[Card]:
    """The cards that a position does not name, shuffled."""
    return list(shuffle(rest_of_pack(filter(None, chain(*places)), pack, "The position"), seed_text(seed)))


def fill(places: Places, spare: list[Card]) -> Cards:
    """`places`, with cards from `spare` in the unknown ones."""
    require(places.count(None) <= len(spare), "The position needs more cards than the pack has.")
    return tuple(card or draw_from(spare, 1)[0] for card in places)


def padded(top: Places, size: object, name: str) -> Places:
    """`top`, and unknown cards after it up to `size`."""
    return top + [None] * (whole_number(size, name, len(top), MOST_CARDS, "bad_position") - len(top))


def check_common(state: BaseState, pack: Cards, *elsewhere: Iterable[Card]) -> None:
    """Refuse a state unless it has a hand for each seat, and each card in exactly one place."""
    players = state.rules.players
    seat_number(state.to_move, players, "to_move")
    hands = one_each(state.hands, players, "hands", "seat")
    for hand, known in zip(hands, one_each(state.known, players, "known", "seat"), strict=True):
        strays = without(known, hand)
        require(not strays, f"known puts {show(strays[:1])} in a hand that does not hold it.")
    check_whole_pack(chain(*hands, *elsewhere), pack, "The position")
