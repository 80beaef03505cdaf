"""Packs of cards, and counting cards against one."""

from collections import Counter
from collections.abc import Iterable

from cardrules._base.arguments import whole_number
from cardrules._cards.cards import ALL_CARDS, JOKER, Card, Cards, Rank, in_order, show
from cardrules.errors import SetupError

_MOST_SHOWN = 5


def italian_deck() -> Cards:
    """The forty cards of an Italian pack, sorted: no 8, 9 or 10.

    ```pycon
    >>> from cardrules import italian_deck
    >>> italian_deck()[5:9]
    (<6c>, <7c>, <Jc>, <Qc>)

    ```
    """
    return tuple(card for card in french_deck() if not Rank.EIGHT <= card.rank <= Rank.TEN)


def french_deck(packs: int = 1, jokers: int = 0) -> Cards:
    """`packs` packs of fifty-two cards, one after the other, and then `jokers` jokers.

    ```pycon
    >>> from cardrules import french_deck
    >>> len(french_deck()), len(french_deck(packs=2, jokers=4))
    (52, 108)

    ```

    Raises:
        SetupError: `packs` is not 1 to 100, or `jokers` not 0 to 100 (`bad_deck`).
    """
    packs = whole_number(packs, "packs", 1, 100, "bad_deck")
    return ALL_CARDS[:-1] * packs + (JOKER,) * whole_number(jokers, "jokers", 0, 100, "bad_deck")


def check_whole_pack(cards: Iterable[Card], pack: Cards, what: str, code: str = "bad_position") -> None:
    """Refuse `cards` unless they are exactly the cards of `pack`."""
    missing = in_order(rest_of_pack(cards, pack, what, code))
    if missing:
        more = " …" if len(missing) > _MOST_SHOWN else ""
        shown = show(missing[:_MOST_SHOWN]) + more
        raise SetupError(code, f"{what} lacks {len(missing)} of the pack's {len(pack)} cards: {shown}.", missing)


def rest_of_pack(cards: Iterable[Card], pack: Cards, what: str, code: str = "bad_position") -> list[Card]:
    """The cards of `pack` that are not among `cards`. A card that is there too often is refused."""
    left = Counter(pack)
    for card in cards:
        if not left[card]:
            copies = pack.count(card)
            fault = f"more than the pack's {copies} of {card.symbol}" if copies else f"{card.symbol}, not in this pack"
            raise SetupError(code, f"{what} has {fault}.", [card])
        left[card] -= 1
    return list(left.elements())
