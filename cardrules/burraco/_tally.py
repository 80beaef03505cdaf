"""Counting one side at a real table, where there is no state."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import gcd

from cardrules._core.arguments import as_int, check_rules, check_type, flag
from cardrules._core.cards import Card, Cards, CardsLike, in_order
from cardrules._core.messages import Message, sentence
from cardrules._text.reading.notation import as_cards
from cardrules._text.vocabulary import check_lang
from cardrules.burraco._legality import has_burraco
from cardrules.burraco._melds.layout import Grade
from cardrules.burraco._melds.meld import Meld, Melds, open_meld
from cardrules.burraco._rules import (
    Rules,
    has_soloist,
    is_brazilian,
    pack_for,
    points_by_card,
    points_in,
    sides_for,
)
from cardrules.burraco._scoring import count
from cardrules.burraco._soundness import check_sets
from cardrules.burraco._state import Tally
from cardrules.errors import SetupError

_BAD_HAND = sentence(
    "The cards in hand are worth a whole number from 0 to {most}, not {value:quoted}."
)
_BAD_MELDED = sentence(
    "The cards on the table are worth a whole number from 0 to {most}, not {value:quoted}."
)


def tally(
    rules: Rules = Rules(),
    *,
    melds: Iterable[Meld | CardsLike] = (),
    clean: int = 0,
    semi_clean: int = 0,
    dirty: int = 0,
    melded: int | str | None = None,
    in_hand: CardsLike | int = (),
    closed: bool = False,
    pozzetto_penalty: bool = False,
    check: bool = True,
    lang: str = "en",
) -> Tally:
    """Count one side's score for a deal that was played with real cards.

    Describe what the side has on the table in one of two ways. Either give what a scorecard has:
    the number of burracos of each grade, and the points of the `melded` cards. Or list its `melds`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.tally(clean=2, dirty=1, melded=385, closed=True).total
    985
    >>> burraco.tally(melds=["3h 4h 5h 6h 7h 8h 9h", "Kc Kd JK"], in_hand="As 4c")
    Tally(melded=95, burracos=200, closing=0, in_hand=-20, pozzetto=0, total=275)

    ```

    Args:
        rules: The options, which decide the scores.
        melds: The side's melds. A set needs no suits: `"three kings"`, `"K K K joker"`.
        clean: How many clean burracos it has. Each gets the usual bonus, so list the `melds` if
            the rules give one of them more for its length.
        semi_clean: How many semi-clean burracos it has. They score as dirty ones under rules that
            lack this grade.
        dirty: How many dirty burracos it has.
        melded: What all its cards on the table are worth, those of its burracos included, without
            any bonus: `385` or `"385 points"`.
        in_hand: The cards left in its hands, with or without suits. Or what they are worth, with
            or without a minus sign: `45`, `"-45"`, `"45 points"`, `"nothing"`. A pozzetto that was
            taken but not played counts here under Italian rules, and not under Brazilian ones.
        closed: Whether it closed.
        pozzetto_penalty: Whether it pays for a pozzetto that it did not take or, under Brazilian
            rules, did not play.
        check: Whether to refuse a count that no deal could give, such as closing with no burraco.
            A side that closed may have cards in hand, since they may be a partner's.
        lang: The language of anything that is given as text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The side's score, item by item, and its `total`.

    Raises:
        SetupError: An argument is wrong, or both ways are used (`bad_argument`). Or some cards are
            not a meld (the code is that of `Meld`). Or `check` finds an impossible count
            (`bad_position`, `needs_burraco`, `duplicate_set` or `set_not_allowed`).
        ParseError: Some text is not a list of cards.
    """
    check_rules(rules, Rules)
    lang = check_lang(lang)
    closed = flag(closed, "closed")
    pays = flag(pozzetto_penalty, "pozzetto_penalty")
    check = flag(check, "check")
    laid, held, worth = _read_side(rules, melds, in_hand, lang)
    if check:
        _check_copies(rules, laid, held)
        check_sets(rules, laid, pooled=2 if has_soloist(rules) else 1)

    points = None
    burracos = {Grade.CLEAN: clean, Grade.SEMI_CLEAN: semi_clean, Grade.DIRTY: dirty}
    if melded is not None or any(as_int(number) != 0 for number in burracos.values()):
        if laid:
            fault = Message("Give either the melds, or the burracos and their points, not both.")
            raise SetupError("bad_argument", fault)
        laid, points = _read_scorecard(rules, burracos, melded, lang, check=check)

    counted = count(rules, laid, worth, closed=closed, pays=pays, melded=points)
    if check:
        _check_points(rules, [counted])
        if closed:
            _check_closing(rules, laid, pays)
    return counted


def check_tallies(tallies: Iterable[Tally], *, rules: Rules = Rules()) -> None:
    """Check that the counts of all the sides could come from one deal.

    `tally` checks each side by itself. This finds the mistakes that show only together: two sides
    that closed, cards left to a player who closed and has no partner, more points than the packs
    hold, and a pozzetto penalty that the rules waive because nobody took one.

    ```pycon
    >>> from cardrules import burraco
    >>> we = burraco.tally(clean=1, melded=240, in_hand=15, closed=True)
    >>> they = burraco.tally(melded=130, in_hand=60)
    >>> burraco.check_tallies([we, they], rules=burraco.Rules(players=4))

    ```

    Args:
        tallies: What `tally` gave for each side. If one player was alone against two, that player
            comes first.
        rules: The options. The default is for two players, so give `Rules(players=4)` for pairs.

    Raises:
        SetupError: No deal could give these counts (`bad_position`), or there is not one for each
            side (`bad_argument`).
        TypeError: One of them is not a `Tally`.
    """
    check_rules(rules, Rules)
    given = list(tallies) if isinstance(tallies, Iterable) else [tallies]
    for counted in given:
        check_type(counted, Tally)
    is_one_against_two = has_soloist(rules) and len(given) == 2
    sides = sides_for(rules, 0 if is_one_against_two else None)
    if len(given) != len(sides):
        fault = Message("A deal needs one count for each of its {sides} sides.", sides=len(sides))
        raise SetupError("bad_argument", fault)

    if len([counted for counted in given if counted.closing]) > 1:
        raise SetupError("bad_position", Message("Only one side can close."))
    if is_one_against_two and given[0].pozzetto:
        fault = Message("The player who is alone against two has taken a pozzetto.")
        raise SetupError("bad_position", fault)
    if has_soloist(rules) and not is_one_against_two and any(side.closing for side in given):
        fault = Message("Once a pozzetto is taken, one plays against two: give two counts.")
        raise SetupError("bad_position", fault)
    for seats, counted in zip(sides, given, strict=True):
        if len(seats) == 1 and counted.closing and counted.in_hand:
            fault = Message("A player who closes and has no partner has no cards left in hand.")
            raise SetupError("bad_position", fault)
    can_all_pay = rules.penalty_if_none_taken or is_brazilian(rules)
    if not can_all_pay and all(counted.pozzetto for counted in given):
        fault = Message("If no side took a pozzetto, none pays for it under these rules.")
        raise SetupError("bad_position", fault)
    _check_points(rules, given)


def as_melds(rules: Rules, melds: Iterable[Meld | CardsLike], lang: str = "en") -> Melds:
    """Melds that a caller gave as themselves or as their cards."""
    return tuple(
        open_meld(in_order(as_cards(cards, lang)), rules, SetupError) for cards in _cards_of(melds)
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

    points = _as_points(in_hand, lang)
    if points is None and isinstance(in_hand, Card | Iterable):
        laid, held = cards_to_count(_cards_of(melds), in_hand, lang)
        return as_melds(rules, laid), held, points_in(held, rules)
    laid, _ = cards_to_count(_cards_of(melds), (), lang)
    worth = None if points is None else abs(points)  # they always count against the side
    return as_melds(rules, laid), (), _checked_worth(rules, worth, in_hand, _BAD_HAND)


def _read_scorecard(
    rules: Rules, counts: dict[Grade, int], melded: int | str | None, lang: str, *, check: bool
) -> tuple[Melds, int]:
    """Melds that stand for the burracos of a scorecard, and the points on its table."""
    from cardrules.burraco._scorecard import burracos_named, check_scorecard

    burracos = burracos_named(rules, counts)
    if melded is None and check:
        fault = Message(
            "Give the points of the cards on the table too, with those of the burracos."
        )
        raise SetupError("bad_argument", fault)
    points = 0 if melded is None else _as_points(melded, lang)
    points = _checked_worth(rules, points, melded, _BAD_MELDED)
    if check:
        check_scorecard(rules, burracos, points)
    return burracos, points


def _as_points(given: object, lang: str) -> int | None:
    from cardrules._text.reading.points import read_points

    return read_points(given, lang) if isinstance(given, str) else as_int(given)


def _checked_worth(rules: Rules, worth: int | None, given: object, fault: str) -> int:
    most = points_in(pack_for(rules), rules)
    if worth is None or not 0 <= worth <= most:
        raise SetupError("bad_argument", Message(fault, most=most, value=given))
    return worth


def _check_copies(rules: Rules, melds: Melds, held: Cards) -> None:
    """Refuse more copies of a card than there are."""
    pack = pack_for(rules)
    for card, copies in Counter(chain(held, *(meld.cards for meld in melds))).items():
        most = pack.count(card)
        if copies > most:
            fault = Message("The packs have only {count} of {card:list}.", count=most, card=card)
            raise SetupError("bad_position", fault, [card])


def _check_points(rules: Rules, tallies: Iterable[Tally]) -> None:
    """Refuse points that no cards add up to."""
    pack = pack_for(rules)
    unit = gcd(*map(points_by_card(rules).__getitem__, pack))
    total = 0
    for counted in tallies:
        for points in (counted.melded, -counted.in_hand):
            total += points
            if unit and points % unit:
                not_a_multiple = sentence(
                    "No cards are worth {points} points: every card is worth a multiple of {unit}."
                )
                raise SetupError("bad_position", Message(not_a_multiple, points=points, unit=unit))
    most = points_in(pack, rules)
    if total > most:
        too_many = sentence("Those cards come to {points} points, and the packs hold only {most}.")
        raise SetupError("bad_position", Message(too_many, points=total, most=most))


def _check_closing(rules: Rules, melds: Melds, pays: bool) -> None:
    """Refuse a side that cannot have closed."""
    if pays and not is_brazilian(rules):
        raise SetupError("bad_position", Message("A side that has closed has taken its pozzetto."))
    if not has_burraco(rules, melds):
        fault = Message("A side cannot have closed without a burraco that allows it.")
        raise SetupError("needs_burraco", fault)
