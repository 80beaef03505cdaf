"""Counting one side at a real table, where there is no state."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import gcd

from cardrules._core.arguments import as_int, check_rules, flag
from cardrules._core.cards import Card, Cards, CardsLike, in_order
from cardrules._core.messages import Message, sentence
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._text.reading.notation import as_cards
from cardrules._text.vocabulary import check_lang
from cardrules.burraco._legality import has_burraco
from cardrules.burraco._melds.meld import Meld, Melds, open_meld
from cardrules.burraco._rules import (
    Rules,
    has_soloist,
    is_brazilian,
    pack_for,
    points_in,
    points_table,
)
from cardrules.burraco._scoring import count
from cardrules.burraco._soundness import check_sets
from cardrules.burraco._state import Tally
from cardrules.errors import SetupError


def tally(
    rules: Rules = Rules(),
    *,
    melds: Iterable[Meld | CardsLike] = (),
    in_hand: CardsLike | int = (),
    closed: bool = False,
    pozzetto_penalty: bool = False,
    check: bool = True,
    lang: str = "en",
) -> Tally:
    """One side's score, for a scorekeeper who has no `State`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.tally(melds=["3h 4h 5h 6h 7h 8h 9h", "Kc Kd JK"], in_hand="As 4c")
    Tally(melded=95, burracos=200, closing=0, in_hand=-20, pozzetto=0, total=275)

    ```

    Args:
        rules: The options, which decide the scores.
        melds: The side's melds. A set needs no suits: `"three kings"`, `"K K K joker"`.
        in_hand: The cards left in its hands, with or without suits, or what they are worth. A
            pozzetto that was taken but not played counts here in the Italian flow, and not in the
            Brazilian.
        closed: Whether it closed.
        pozzetto_penalty: Whether it pays for a pozzetto not taken or, in the Brazilian flow, not
            played.
        check: Whether to refuse what no deal could leave, such as closing with no burraco.
            A side that closed may have cards in hand, since they may be a partner's.
        lang: The language of cards that are given as text.

    Raises:
        SetupError: A meld is none, an argument is of the wrong kind, or `check` finds a fault.
        ParseError: Some text is no card.
    """
    check_rules(rules, Rules)
    check_lang(lang)
    laid, held, worth = _read_side(rules, melds, in_hand, lang)
    closed = flag(closed, "closed")
    pays = flag(pozzetto_penalty, "pozzetto_penalty")
    if flag(check, "check"):
        _check_cards(rules, laid, held, worth)
        check_sets(rules, laid, pooled=2 if has_soloist(rules) else 1)
        if closed:
            _check_closing(rules, laid, pays)
    return count(rules, laid, worth, closed=closed, pays=pays)


def as_melds(rules: Rules, melds: Iterable[Meld | CardsLike]) -> Melds:
    """Melds that a caller gave as themselves or as their cards."""
    return tuple(
        open_meld(in_order(as_cards(cards)), rules, SetupError) for cards in _cards_of(melds)
    )


def _cards_of(melds: Iterable[Meld | CardsLike]) -> list[CardsLike]:
    if isinstance(melds, str) or not isinstance(melds, Iterable):
        fault = "A side's melds must be a list, such as ['3h 4h 5h', '9c 9d 9s']."
        raise SetupError("bad_argument", fault)
    return [meld.cards if isinstance(meld, Meld) else meld for meld in melds]


def _read_side(
    rules: Rules, melds: Iterable[Meld | CardsLike], in_hand: CardsLike | int, lang: str
) -> tuple[Melds, Cards, int]:
    """A scorekeeper's melds, the cards left in hand as far as they are named, and their worth."""
    # Imported here, so that only a program that keeps score loads the grammar.
    from cardrules.burraco._scorekeepers_text import cards_to_count

    if isinstance(in_hand, str) and in_hand.strip().isdecimal() and len(in_hand) < LONGEST_TEXT:
        in_hand = int(in_hand)
    if isinstance(in_hand, Card | Iterable):
        laid, held = cards_to_count(_cards_of(melds), in_hand, lang)
        return as_melds(rules, laid), held, points_in(held, rules)
    laid, _ = cards_to_count(_cards_of(melds), (), lang)
    return as_melds(rules, laid), (), _check_worth(rules, in_hand)


def _check_worth(rules: Rules, in_hand: int) -> int:
    worth = as_int(in_hand)
    most = points_in(pack_for(rules), rules)
    if worth is None or not 0 <= worth <= most:
        fault = sentence(
            "The cards in hand are worth a whole number from 0 to {most}, not {value:quoted}."
        )
        raise SetupError("bad_argument", Message(fault, most=most, value=in_hand))
    return worth


def _check_cards(rules: Rules, melds: Melds, held: Cards, worth: int) -> None:
    """Refuse more copies of a card than there are, and a worth that no cards have."""
    pack = pack_for(rules)
    for card, copies in Counter(chain(held, *(meld.cards for meld in melds))).items():
        most = pack.count(card)
        if copies > most:
            fault = Message("The packs have only {count} of {card:list}.", count=most, card=card)
            raise SetupError("bad_position", fault, [card])
    points = points_table(rules)
    unit = gcd(*(points[card] for card in pack))
    if worth and worth % unit:
        fault = Message("No cards are worth {points} points.", points=worth)
        raise SetupError("bad_position", fault)


def _check_closing(rules: Rules, melds: Melds, pays: bool) -> None:
    """Refuse a side that cannot have closed."""
    if pays and not is_brazilian(rules):
        raise SetupError("bad_position", Message("A side that has closed has taken its pozzetto."))
    if not has_burraco(rules, melds):
        fault = Message("A side cannot have closed without a burraco that allows it.")
        raise SetupError("needs_burraco", fault)
