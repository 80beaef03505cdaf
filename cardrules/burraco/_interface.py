"""What a table's buttons and panels ask of Burraco. Each call takes a view, so none can leak."""

from typing import Literal

from cardrules._core.arguments import check_rules, check_type
from cardrules._core.cards import Card, Cards, CardsLike, in_order
from cardrules._core.options import check_choice
from cardrules._core.packs import rest_of_pack
from cardrules._core.tuples import without
from cardrules._core.turns import passes
from cardrules._text.reading.notation import as_cards
from cardrules.burraco._legality import check_move
from cardrules.burraco._listing import legal_moves, whole_lays
from cardrules.burraco._melds.layout import WILDS
from cardrules.burraco._melds.meld import Meld, open_meld
from cardrules.burraco._melds.steps import steps
from cardrules.burraco._rules import Rules, has_closed_pile, pack_for
from cardrules.burraco._scoring import count
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Lay,
    Move,
    OpenMeld,
    TakePile,
    View,
    as_lay,
    as_take,
)

_LONGEST_MENU = 25
_ROOM_FOR_MELDS = 10  # in a menu, however many cards could be discarded


def moves_for(view: View, cards: CardsLike) -> tuple[Move, ...]:
    """The legal moves that use exactly these cards: a new meld, each attachment, a discard.

    With no cards, they are the draw and the taking of the pile. With the pile closed, `cards` are
    those from the hand, and a take lays the top card with them.

    ```pycon
    >>> from cardrules import burraco
    >>> melds = [["3h 4h 5h", "6c 6d 6s"], []]
    >>> state = burraco.position(hands=["6h Kc Qd", 11], melds=melds, has_drawn=True)
    >>> burraco.moves_for(burraco.observe(state, 0), "6h")
    (Attach(0, '6h'), Attach(1, '6h'), Discard('6h'))

    ```
    """
    check_type(view, View)
    selected = as_cards(cards)
    candidates: list[Move] = []
    if not selected:
        candidates += [Draw(), TakePile()]
    if has_closed_pile(view.rules) and view.discards:
        candidates += map(as_take, _lays_of(view, (*selected, view.discards[-1])))
    candidates += _lays_of(view, selected)
    if len(selected) == 1:
        candidates.append(Discard(selected[0]))
    return tuple(move for move in candidates if passes(check_move, view, move))


def _lays_of(view: View, cards: Cards) -> list[Lay]:
    """The cards as a new meld, and attached to each meld of the side to move, legal or not."""
    melds = view.melds[view.side_of(view.to_move)]
    return [OpenMeld(cards), *(Attach(index, cards) for index in range(len(melds)))]


def melds_in(
    cards: CardsLike, *, rules: Rules = Rules(), whole_melds: bool = False, lang: str = "en"
) -> tuple[Meld, ...]:
    """List the melds that some cards could open, whoever's turn it is.

    Use it to judge a hand, or a hand together with the pile. It looks at the cards alone: to
    learn what may be laid now, use `legal_moves`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.melds_in("3h 4h 5h 6h Kc")
    (Meld('3h 4h 5h'), Meld('4h 5h 6h'))

    ```

    Args:
        cards: The cards, or their text.
        rules: The options of the game, which say what sets are allowed.
        whole_melds: Whether to list melds of every length, and not only those of three cards.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        Each meld once, the runs before the sets. Two of them may need the same card.

    Raises:
        ParseError: The text is not a list of cards.
        SetupError: The packs of these rules do not have all these cards (`bad_card`).
    """
    check_rules(rules, Rules)
    hand = in_order(as_cards(cards, lang))
    rest_of_pack(hand, pack_for(rules), "The hand", "bad_card")
    lays = whole_lays(rules, hand, ()) if whole_melds else steps(rules, hand, ())
    return tuple([open_meld(lay.cards, rules) for lay in lays])


def menu(view: View) -> tuple[Move, ...]:
    """The moves for a page of buttons, 25 at most: melds, attachments, and then discards.

    Longer melds come first, and discards are in the order of `sorted_hand`. Where there are too
    many moves, it leaves out parts of melds and the discards of useful cards; `moves_for` still
    finds those. It is empty unless it is the viewer's turn.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h 6h Kc", 11], has_drawn=True)
    >>> [str(move) for move in burraco.menu(burraco.observe(state, 0))[:4]]
    ['meld 3h 4h 5h 6h', 'meld 3h 4h 5h', 'meld 4h 5h 6h', 'discard Kc']

    ```
    """
    check_type(view, View)
    moves = legal_moves(view, whole_melds=True)
    if not view.has_drawn:
        takes = [as_lay(move) for move in moves if isinstance(move, TakePile) and move.cards]
        if takes:
            return (Draw(), *map(as_take, _best_lays(takes, _LONGEST_MENU - 1)))
        return moves
    lays = [move for move in moves if isinstance(move, OpenMeld | Attach)]
    discards = [move for move in moves if isinstance(move, Discard)]
    lays = _best_lays(lays, max(_ROOM_FOR_MELDS, _LONGEST_MENU - len(discards)))
    discards = _best_discards(view, discards, _LONGEST_MENU - len(lays))
    return (*lays, *discards)


def _best_lays(lays: list[Lay], room: int) -> list[Lay]:
    """As many as there is room for: whole melds rather than parts, and with few wilds."""
    parts: set[tuple[int, Cards]] = set()
    for lay in lays:
        naturals = [card for card in lay.cards if card not in WILDS]
        parts.update((_place_of(lay), without(lay.cards, [card])) for card in naturals)

    def merit(lay: Lay) -> tuple[bool, int, int]:
        is_part = (_place_of(lay), lay.cards) in parts
        wilds = [card for card in lay.cards if card in WILDS]
        return is_part, len(wilds), -len(lay.cards)

    best = sorted(lays, key=merit)[:room]
    return sorted(best, key=lambda lay: (_place_of(lay), -len(lay.cards)))


def _place_of(lay: Lay) -> int:
    """The index of the meld that takes the cards. A new meld comes before them all."""
    return lay.meld if isinstance(lay, Attach) else -1


def _best_discards(view: View, discards: list[Discard], room: int) -> list[Discard]:
    """As many as there is room for: loose cards rather than those that can be laid, or wilds."""
    useful: set[Card] = set()
    for move in view.legal_moves:
        if isinstance(move, OpenMeld | Attach):
            useful.update(move.cards)
    best = sorted(discards, key=lambda move: (move.card in WILDS, move.card in useful))[:room]
    hand = sorted_hand(view)
    return sorted(best, key=lambda move: hand.index(move.card))


def sorted_hand(view: View, *, by: Literal["suit", "rank"] = "suit") -> tuple[Card, ...]:
    """The viewer's hand `by` suit or rank, from ace to king, and then the 2s and jokers.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["JK 2c Kc 4h 3s", 11])
    >>> burraco.sorted_hand(burraco.observe(state, 0), by="rank")
    (<3s>, <4h>, <Kc>, <2c>, <JK>)

    ```

    Raises:
        SetupError: `by` is neither (`bad_argument`).
    """
    check_type(view, View)
    check_choice(by, "by", ["suit", "rank"], "bad_argument")
    hand = in_order(view.hand)
    naturals = [card for card in hand if card not in WILDS]
    wilds = [card for card in hand if card in WILDS]
    if by == "rank":
        naturals.sort(key=lambda card: card.rank)
    return (*naturals, *wilds)


def points_so_far(view: View) -> tuple[int, ...]:
    """By side, its melded cards and its burracos; once the deal is over, its whole score.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=[4, 11], melds=[["3h 4h 5h 6h 7h 8h 9h"], []])
    >>> burraco.points_so_far(burraco.observe(state, None))
    (245, 0)

    ```
    """
    check_type(view, View)
    if view.score is not None:
        return view.score.points
    return tuple(
        count(view.rules, melds, 0, closed=False, pays=False).total for melds in view.melds
    )


def explain(rules: Rules, *, lang: str = "en") -> str:
    """How to play under these options, in a few paragraphs.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.explain(burraco.Rules()).splitlines()[0]
    'Burraco, for 2 players, with 108 cards. Each gets 11. Jokers and 2s are wild.'

    ```
    """
    # Imported here, to keep the package's import quick.
    from cardrules.burraco._explaining import rules_in_words

    check_rules(rules, Rules)
    return rules_in_words(rules, lang)
