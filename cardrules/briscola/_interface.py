"""What a table's buttons and panels ask of Briscola. Each call takes a view, so none can leak."""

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


def moves_for(view: View, cards: CardsLike) -> tuple[Move, ...]:
    """The legal moves that use exactly these cards: playing one, or giving it in the swap.

    ```pycon
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> briscola.moves_for(view, "Kc"), briscola.moves_for(view, "Kc 7h")
    ((<Kc>,), ())

    ```
    """
    check_type(view, View)
    selected = as_cards(cards, has_forty_cards=True)
    moves = []
    for move in view.legal_moves:
        spent = cards_shown(view, move).spent
        if spent == selected:
            moves.append(move)
    return tuple(moves)


def menu(view: View) -> tuple[Move, ...]:
    """The moves for a row of buttons: the cards as `sorted_hand` has them, and then the swap.

    It is empty unless it is the viewer's turn.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.menu(briscola.observe(briscola.new_game(seed=7), 0))
    (<Kc>, <2c>, <7h>)

    ```
    """
    moves: list[Move] = [*sorted_hand(view), SwapTrump()]
    return tuple(move for move in moves if move in view.legal_moves)


def sorted_hand(view: View, *, by: Literal["suit", "rank"] = "suit") -> tuple[Card, ...]:
    """The viewer's hand: the trumps, and then the rest `by` suit or rank, the strongest first.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=["Kd 3h 2s", 3], trump="7s")
    >>> briscola.sorted_hand(briscola.observe(state, 0), by="rank")
    (<2s>, <3h>, <Kd>)

    ```

    Raises:
        SetupError: `by` is neither (`bad_argument`).
    """
    check_type(view, View)
    check_choice(by, "by", ["suit", "rank"], "bad_argument")
    return as_held(view.hand, view.trump, view.rules.ranking, by)


def points_so_far(view: View) -> tuple[int, ...]:
    """By side, the points of the tricks taken.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=[3, 3], trump="7c", taken=["Ah 4h", ""])
    >>> briscola.points_so_far(briscola.observe(state, None))
    (11, 0)

    ```
    """
    check_type(view, View)
    return view.points


def explain(rules: Rules, *, lang: str = "en") -> str:
    """How to play under these options, in a few paragraphs.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.explain(briscola.Rules()).splitlines()[0]
    'Briscola, for 2 players, each for themselves, with 40 cards.'

    ```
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
    return wording_for(rules, lang, None).lines(paragraphs, "\n\n")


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
