"""What the buttons and panels of an interface ask of Briscola. None of it can leak a card."""

from typing import Literal

from cardrules._core.arguments import check_rules, check_type
from cardrules._core.cards import Card, CardsLike, Rank
from cardrules._core.messages import Message
from cardrules._core.options import check_choice
from cardrules._core.tricks import as_held
from cardrules._text.reading.notation import as_cards
from cardrules._text.writing.tricks import trick_rules
from cardrules._text.writing.wording import wording_for
from cardrules.briscola._play import cards_shown
from cardrules.briscola._rules import HAND_SIZE, Rules, match_length, pack_for
from cardrules.briscola._state import Move, SwapTrump, View


def moves_for(view: View, cards: CardsLike, *, lang: str = "en") -> tuple[Move, ...]:
    """Find the legal moves that use exactly the cards that a player has selected.

    A card can be played, or given for the turned card where the rules have the swap.

    ```pycon
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> briscola.moves_for(view, "Kc"), briscola.moves_for(view, "Kc 7h")
    ((<Kc>,), ())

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
    return tuple(move for move in view.legal_moves if cards_shown(view, move).spent == selected)


def menu(view: View) -> tuple[Move, ...]:
    """Choose and order the legal moves that are worth a button, as in a chat.

    They are the cards in the order of `sorted_hand`, and then the swap if it is allowed.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.menu(briscola.observe(briscola.new_game(seed=7), 0))
    (<Kc>, <2c>, <7h>)

    ```

    Args:
        view: The player's view.

    Returns:
        At most 25 moves. There are none if it is not the viewer's turn.

    Raises:
        TypeError: The view is not one of this game.
    """
    moves: list[Move] = [*sorted_hand(view), SwapTrump()]
    return tuple(move for move in moves if move in view.legal_moves)


def sorted_hand(view: View, *, by: Literal["suit", "rank"] = "suit") -> tuple[Card, ...]:
    """Sort the viewer's hand as a player would hold it.

    The trumps come first, and the stronger cards come before the weaker.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=["Kd 3h 2s", 3], trump="7s")
    >>> briscola.sorted_hand(briscola.observe(state, 0), by="rank")
    (<2s>, <3h>, <Kd>)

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
    return as_held(view.hand, view.trump, view.rules.ranking, by)


def points_so_far(view: View) -> tuple[int, ...]:
    """Count the points that everybody can see, for a running score.

    They are the points of the tricks that each side has taken.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=[3, 3], trump="7c", taken=["Ah 4h", ""])
    >>> briscola.points_so_far(briscola.observe(state, None))
    (11, 0)

    ```

    Args:
        view: Anybody's view.

    Returns:
        The points, by side.

    Raises:
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    return view.points


def explain(rules: Rules, *, lang: str = "en", pack: str | None = None) -> str:
    """Write the rules for a player, as they are under these options.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.explain(briscola.Rules()).splitlines()[0]
    'Briscola, for 2 players, each for themselves, with 40 cards.'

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
        _who_plays(rules),
        Message(
            "Each player gets {count} cards. One more is turned up under the stock, and its suit "
            "is trumps. After each trick everybody draws a card, the winner first.",
            count=HAND_SIZE,
        ),
        *trick_rules(rules.ranking),
        *_options(rules),
        _who_wins(rules),
    ]
    return wording_for(rules, lang, pack).lines(paragraphs, "\n\n")


def _who_plays(rules: Rules) -> Message:
    cards = len(pack_for(rules))
    if rules.players <= 3:
        return Message(
            "Briscola, for {players} players, each for themselves, with {cards} cards.",
            players=rules.players,
            cards=cards,
        )
    return Message(
        "Briscola, for {players} players in two sides that sit alternately, with {cards} cards.",
        players=rules.players,
        cards=cards,
    )


def _options(rules: Rules) -> list[Message]:
    paragraphs = []
    if rules.players == 3:
        two = Card(Rank.TWO, rules.removed_two)
        paragraphs.append(Message("{card} is left out of the pack.", card=two))
    if rules.players == 6:
        paragraphs.append(Message("The four 2s are left out of the pack."))
    if rules.swap_trump:
        paragraphs.append(
            Message(
                "Once your side has taken a trick, you may swap for the turned card before you "
                "play: the 7 of trumps takes one that is worth points, and the 2 any other."
            )
        )
    if rules.open_hands:
        paragraphs.append(Message("Every hand is face up, and so is the top of the stock."))
    elif rules.partners_see_last_hands and rules.players > 3:
        paragraphs.append(Message("Once the stock is gone, partners see each other's hands."))
    return paragraphs


def _who_wins(rules: Rules) -> Message:
    target = match_length(rules).target
    if rules.match_points == "cards":
        return Message(
            "The most points win the deal. A match adds up the points, usually to {target}.",
            target=target,
        )
    return Message(
        "The most points win the deal. A match counts the deals won, usually to {target}.",
        target=target,
    )
