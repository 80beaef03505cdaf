"""What the buttons and panels of an interface ask of Burraco. None of it can leak a card."""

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


def moves_for(view: View, cards: CardsLike, *, lang: str = "en") -> tuple[Move, ...]:
    """Find the legal moves that use exactly the cards that a player has selected.

    The cards may open a meld, be attached to one, or be discarded. With no cards selected, the
    moves are the draw and the taking of the pile. If the pile is closed, select only the cards from
    the hand: a take lays the pile's top card with them.

    ```pycon
    >>> from cardrules import burraco
    >>> melds = [["3h 4h 5h", "6c 6d 6s"], []]
    >>> state = burraco.position(hands=["6h Kc Qd", 11], melds=melds, has_drawn=True)
    >>> burraco.moves_for(burraco.observe(state, 0), "6h")
    (Attach(0, '6h'), Attach(1, '6h'), Discard('6h'))

    ```

    Args:
        view: The player's view.
        cards: The selected cards, or their text.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The moves. There are none if it is not the viewer's turn.

    Raises:
        ParseError: The text is not a list of cards.
        SetupError: There is no such language (`bad_argument`).
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    selected = as_cards(cards, lang)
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
    """Choose and order the legal moves that are worth a button, as in a chat.

    New melds come first, then attachments, then discards in the order of `sorted_hand`. If there
    are too many moves, it leaves out melds that are part of a longer one, and the discards of
    useful cards. `moves_for` still finds those.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h 6h Kc", 11], has_drawn=True)
    >>> [str(move) for move in burraco.menu(burraco.observe(state, 0))[:4]]
    ['meld 3h 4h 5h 6h', 'meld 3h 4h 5h', 'meld 4h 5h 6h', 'discard Kc']

    ```

    Args:
        view: The player's view.

    Returns:
        At most 25 moves. There are none if it is not the viewer's turn.

    Raises:
        TypeError: The view is not one of this game.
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
    """Sort the viewer's hand as a player would hold it.

    The cards go from ace to king, with the 2s and jokers last.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["JK 2c Kc 4h 3s", 11])
    >>> burraco.sorted_hand(burraco.observe(state, 0), by="rank")
    (<3s>, <4h>, <Kc>, <2c>, <JK>)

    ```

    Args:
        view: The player's view.
        by: Whether to group the other cards by `"suit"` or by `"rank"`.

    Returns:
        The cards of the hand. A spectator has none.

    Raises:
        SetupError: `by` is neither of the two (`bad_argument`).
        TypeError: The view is not one of this game.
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
    """Count the points that everybody can see, for a running score.

    They are the melded cards and the bonuses for burracos. Once the deal is over, they are the
    whole score.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=[4, 11], melds=[["3h 4h 5h 6h 7h 8h 9h"], []])
    >>> burraco.points_so_far(burraco.observe(state, None))
    (245, 0)

    ```

    Args:
        view: Anybody's view.

    Returns:
        The points, by side.

    Raises:
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    if view.score is not None:
        return view.score.points
    return tuple(
        count(view.rules, melds, 0, closed=False, pays=False).total for melds in view.melds
    )


def explain(rules: Rules, *, lang: str = "en", pack: str | None = None) -> str:
    """Write the rules for a player, as they are under these options.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.explain(burraco.Rules()).splitlines()[0]
    'Burraco, for 2 players, with 108 cards. Each gets 11. Jokers and 2s are wild.'

    ```

    Args:
        rules: The options of the game.
        lang: The language to write in: `"en"`, `"it"` or `"pt"`.
        pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers of that
            language do in this game.

    Returns:
        A few paragraphs of plain text, with a blank line between them.

    Raises:
        SetupError: The rules are not of this game (`bad_rules`), or there is no such language or
            pack (`bad_argument`).
    """
    # Imported here, to keep the package's import quick.
    from cardrules.burraco._explaining import rules_in_words

    check_rules(rules, Rules)
    return rules_in_words(rules, lang, pack)
