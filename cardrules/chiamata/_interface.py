"""What the buttons and panels of an interface ask of chiamata. None of it can leak a card."""

from typing import Literal

from cardrules._core.arguments import check_rules, check_type
from cardrules._core.cards import Card, Cards, CardsLike, Suit
from cardrules._core.messages import Message, sentence
from cardrules._core.options import check_choice
from cardrules._core.tricks import PACK, as_held, strongest_first
from cardrules._text.reading.notation import as_cards
from cardrules._text.writing.tricks import trick_rules
from cardrules._text.writing.wording import wording_for
from cardrules.chiamata._auction import called_rank
from cardrules.chiamata._play import STAKE_STEPS
from cardrules.chiamata._rules import (
    HAND_SIZE,
    HIGHEST_TARGET,
    LOWEST_TARGET,
    USUAL_DEALS,
    Bidding,
    Rules,
)
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, View

_BIDS_IN_A_MENU = 5
_CALLS_IN_A_SUIT = 3

_AUCTIONS = {
    Bidding.RANKS: sentence(
        "In turn, bid a weaker rank than the last bid, or pass for good. Once a 2 has been bid, "
        "bids raise the target, from {lowest} up to {highest}. The last bidder calls a card of "
        "that rank. After a bid of the 2, a caller who holds a suit's 2 may call the weakest card "
        "of that suit that they lack."
    ),
    Bidding.POINTS: sentence(
        "In turn, bid a higher target than the last bid, from {lowest} up to {highest}, or pass "
        "for good. The last bidder calls any card."
    ),
    Bidding.TWO: sentence(
        "In turn, bid a higher target than the last bid, from {lowest} up to {highest}, or pass "
        "for good. The last bidder calls a 2."
    ),
}


def moves_for(view: View, cards: CardsLike, *, lang: str = "en") -> tuple[Move, ...]:
    """Find the legal moves that use exactly the cards that a player has selected.

    A card can be played or called. With no cards selected, the moves are the pass and the bids.

    ```pycon
    >>> from cardrules import chiamata
    >>> state = chiamata.position(hands=[8] * 5, bids=["bid K", *["pass"] * 4])
    >>> chiamata.moves_for(chiamata.observe(state, 0), "Kh")
    (Call('Kh'),)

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
    selected = as_cards(cards, lang, has_forty_cards=True)
    return tuple(move for move in view.legal_moves if _cards_of(move) == selected)


def _cards_of(move: Move) -> Cards:
    if isinstance(move, Card):
        return (move,)
    if isinstance(move, Call):
        return (move.card,)
    return ()


def menu(view: View) -> tuple[Move, ...]:
    """Choose and order the legal moves that are worth a button, as in a chat.

    In the auction they are the next five bids and the pass. Then come the cards to call: where any
    card may be called, the three strongest that the caller lacks in each suit. In play they are the
    cards in the order of `sorted_hand`.

    ```pycon
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 0)
    >>> [str(move) for move in chiamata.menu(view)]
    ['bid A', 'bid 3', 'bid K', 'bid Q', 'bid J', 'pass']

    ```

    Args:
        view: The player's view.

    Returns:
        At most 25 moves. There are none if it is not the viewer's turn.

    Raises:
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    if not view.legal_moves:
        return ()
    if view.phase is Phase.BID:
        bids = [move for move in view.legal_moves if isinstance(move, Bid)]
        return (*bids[:_BIDS_IN_A_MENU], Pass())
    if view.phase is Phase.PLAY:
        return sorted_hand(view)
    if called_rank(view) is not None:
        return view.legal_moves
    calls: list[Move] = []
    for suit in Suit:
        lacking = [card for card in PACK if card.suit is suit and card not in view.hand]
        calls += map(Call, strongest_first(lacking)[:_CALLS_IN_A_SUIT])
    return tuple(calls)


def sorted_hand(view: View, *, by: Literal["suit", "rank"] = "suit") -> tuple[Card, ...]:
    """Sort the viewer's hand as a player would hold it.

    The trumps come first, and the stronger cards come before the weaker.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.sorted_hand(chiamata.observe(chiamata.new_game(seed=7), 0))
    (<3c>, <6c>, <2c>, <Kh>, <5h>, <4h>, <3s>, <Qs>)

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
    return as_held(view.hand, view.trump, "briscola", by)


def points_so_far(view: View) -> tuple[int, ...]:
    """Count the points that everybody can see, for a running score.

    They are the points of the tricks taken. The result is the same for every viewer, so it cannot
    give the secret partner away.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.points_so_far(chiamata.observe(chiamata.new_game(), None))
    (0, 0, 0, 0, 0)

    ```

    Args:
        view: Anybody's view.

    Returns:
        The points by seat while the partner is secret. After that they are by side, with the
        caller's side first.

    Raises:
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    only_viewer_knows = view.called in view.hand and view.called not in view.exposed
    if view.partner is None or only_viewer_knows:
        return view.points
    return tuple(sum(view.points[seat] for seat in seats) for seats in view.sides)


def explain(rules: Rules, *, lang: str = "en", pack: str | None = None) -> str:
    """Write the rules for a player, as they are under these options.

    ```pycon
    >>> from cardrules import chiamata
    >>> "calls a 2" in chiamata.explain(chiamata.Rules(bidding="two"))
    True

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
    check_rules(rules, Rules)
    paragraphs = [
        Message(
            "Briscola chiamata, for five players with {count} cards each. An auction decides who "
            "calls a card. If everybody passes, the deal is thrown in.",
            count=HAND_SIZE,
        ),
        Message(_AUCTIONS[rules.bidding], lowest=LOWEST_TARGET, highest=HIGHEST_TARGET),
        Message(
            "The suit of the called card is trumps. Whoever holds it is the caller's partner, in "
            "secret until it is played. A caller who holds it plays alone."
        ),
        *trick_rules("briscola"),
        Message(
            "The caller's side wins if it takes its target, which is at least {lowest} points. "
            "Each player then wins or pays 1, and the caller 2, or 4 if alone. That stake grows "
            "by as much again for a target above each of {steps}, and is doubled if one side "
            "takes every trick. A match usually has {deals} deals.",
            lowest=LOWEST_TARGET,
            steps=list(STAKE_STEPS),
            deals=USUAL_DEALS,
        ),
    ]
    return wording_for(rules, lang, pack).lines(paragraphs, "\n\n")
