"""Starting Burraco: a new deal, or a position that must be sound."""

from collections.abc import Iterable, Sequence

from cardrules._core.arguments import check_rules, flag, one_each, seat_number, whole_number
from cardrules._core.cards import Card, Cards, CardsLike, in_order
from cardrules._core.hidden import draw_from
from cardrules._core.packs import deal_hands
from cardrules._core.positions import (
    Places,
    fill,
    named_cards,
    padded,
    put_in,
    require,
    spare_cards,
)
from cardrules._core.sides import Sides, find_side
from cardrules._text.reading.positions import (
    PlacesLike,
    deck_to_deal,
    read_hands,
    read_one,
    read_places,
)
from cardrules.burraco._melds.meld import Meld, Melds
from cardrules.burraco._rules import (
    HAND_SIZE,
    Rules,
    has_soloist,
    is_brazilian,
    last_pozzetto_sizes,
    pack_for,
    pozzetti_not_taken,
    pozzetto_sizes,
    sides_for,
    stall_turns,
)
from cardrules.burraco._soundness import check_state
from cardrules.burraco._state import State
from cardrules.burraco._tally import as_melds
from cardrules.burraco._view import cards_to_lay, closing_card
from cardrules.errors import ParseError, SetupError


def new_game(
    rules: Rules = Rules(),
    *,
    seed: int | str | None = None,
    deck: CardsLike | None = None,
    first: int = 0,
    lang: str = "en",
) -> State:
    """Shuffle and deal the hands and the pozzetti, and turn up a card to start the discard pile.

    Under Brazilian rules (`flow="brazilian"`) no card is turned up.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.new_game(burraco.Rules(players=4), seed=7).hands[0]
    (<7c>, <6d>, <7d>, <Kd>, <4h>, <5h>, <Jh>, <4s>, <7s>, <9s>, <JK>)

    ```

    Args:
        rules: The options of the game.
        seed: Gives the same deal every time. Without it, the shuffle is unpredictable.
        deck: All 108 cards (104 without jokers), top card first, in place of a shuffle.
        first: The seat that gets the first card and moves first.
        lang: The language of `deck`, if it is text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The state before the first move.

    Raises:
        SetupError: The rules (`bad_rules`), the seed (`bad_seed`), the deck (`bad_deck`), the
            seat (`bad_seat`) or the language (`bad_argument`) is not valid.
    """
    check_rules(rules, Rules)
    players = rules.players
    sides = sides_for(rules)
    first = seat_number(first, players, "first")
    cards = deck_to_deal(pack_for(rules), seed, deck, lang)
    rest = list(cards[players * HAND_SIZE :])
    pozzetti = tuple(draw_from(rest, size) for size in pozzetto_sizes(rules))
    turned_up = () if is_brazilian(rules) else draw_from(rest, 1)
    return State(
        rules=rules,
        hands=tuple(map(in_order, deal_hands(cards, players, HAND_SIZE, first))),
        known=((),) * players,
        to_move=first,
        is_over=False,
        sides=sides,
        melds=((),) * len(sides),
        pozzetto_taken=(False,) * len(sides),
        discards=turned_up,
        has_drawn=False,
        picked=None,
        idle_turns=0,
        ending=None,
        stock=tuple(rest),
        pozzetti=pozzetti,
    )


def position(
    rules: Rules = Rules(),
    *,
    hands: Sequence[PlacesLike],
    melds: Sequence[Iterable[Meld | CardsLike]] | None = None,
    discards: CardsLike = (),
    stock: CardsLike = (),
    stock_size: int | None = None,
    pozzetto_taken: Sequence[bool] | None = None,
    to_move: int = 0,
    has_drawn: bool = False,
    picked: Card | str | None = None,
    must_meld: bool = False,
    idle_turns: int = 0,
    soloist_seat: int | None = None,
    known: Sequence[CardsLike] | None = None,
    seed: int | str | None = 0,
    pozzetti_left: int | None = None,
    unplayed: Iterable[int] = (),
    lang: str = "en",
) -> State:
    """Set up a position in the middle of a deal, for a test, a puzzle or advice.

    Name the cards that matter. The others are dealt at random.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(
    ...     hands=["10h Kc", 11],
    ...     melds=[["4h 5h 6h 7h 8h 9h"], []],
    ...     pozzetto_taken=[True, False],
    ...     has_drawn=True,
    ... )
    >>> burraco.is_legal(state, "attach 10h")
    True

    ```

    Args:
        rules: The options of the game.
        hands: By seat: its cards (`?` is an unknown one), or a number of unknown cards.
        melds: By side, a list of melds.
        discards: The pile, oldest first. Before the draw, an empty one gets an unknown card,
            but not in the Brazilian flow.
        stock: The top of the stock.
        stock_size: Its size; the cards left over go under the discards. By default it has all.
        pozzetto_taken: By side, whether it has taken its pozzetto.
        to_move: The seat to move.
        has_drawn: Whether that seat has drawn or taken the pile.
        picked: The card of a one-card pile that it took this turn.
        must_meld: Under `pile="must_meld"`, whether it has taken the pile and has yet to meld.
        idle_turns: The count toward the stall, with this turn if it has taken the pile.
        soloist_seat: With three players, who took the first pozzetto. There are then two sides.
        known: By seat, the cards that everybody knows to be in that hand.
        seed: Decides which cards fill the unknown places.
        pozzetti_left: How many pozzetti are left: by default, those not taken. In the Brazilian
            flow there are fewer once one has become the stock.
        unplayed: In the Brazilian flow, the seats that took a pozzetto by a discard and have yet
            to draw.
        lang: The language of the cards that are given as text: `"en"`, `"it"` or `"pt"`.

    Returns:
        A state from which the deal can be played to its end.

    Raises:
        SetupError: The arguments describe no position that a deal could go on from
            (`bad_position`), or the rules, a seat, the seed or the language is not valid.
    """
    check_rules(rules, Rules)
    to_move = seat_number(to_move, rules.players, "to_move")
    has_drawn = flag(has_drawn, "has_drawn", "bad_position")
    sides, taken = _read_sides(rules, soloist_seat, pozzetto_taken)
    laid = _read_melds(rules, melds, len(sides), lang)
    places, public = read_hands(hands, known, rules.players, lang)
    if picked is not None:
        picked = read_one(picked, "picked", lang)
        put_in(places[to_move], (picked,), "picked")
        if picked not in public[to_move]:
            public[to_move] += (picked,)
    pile = read_places(discards, "discards", lang)
    if not pile and not has_drawn and not is_brazilian(rules):
        pile = [None]
    top = read_places(stock, "stock", lang)
    if stock_size is not None:
        top = padded(top, stock_size, "stock_size")
    melded = [meld.cards for side in laid for meld in side]
    spare = spare_cards(pack_for(rules), seed, *places, pile, top, *melded)

    # The mover's unknown cards must let the turn go on.
    own_hand = places[to_move]
    own_melds = laid[find_side(sides, to_move)]
    must_meld = flag(must_meld, "must_meld", "bad_position")
    if has_drawn and own_hand == [None]:
        _deal_into(own_hand, closing_card(rules, own_melds, spare), spare)
    if must_meld:
        ways = cards_to_lay(rules, own_melds, named_cards(own_hand), spare, own_hand.count(None))
        _deal_into(own_hand, min(ways, key=len, default=()), spare)

    # A seed's cards go to the places in this order.
    filled = tuple(in_order(fill(hand, spare)) for hand in places)
    sizes = _read_pozzetti(rules, taken, pozzetti_left)
    pozzetti = tuple(fill([None] * size, spare) for size in sizes)
    face_up = fill(pile, spare)
    face_down = fill(top, spare)
    if stock_size is None:
        face_down = (*face_down, *spare)
    else:
        face_up = (*spare, *face_up)

    state = State(
        rules=rules,
        hands=filled,
        known=tuple(map(in_order, public)),
        to_move=to_move,
        is_over=False,
        sides=sides,
        melds=laid,
        pozzetto_taken=taken,
        discards=face_up,
        has_drawn=has_drawn,
        picked=picked,
        idle_turns=whole_number(idle_turns, "idle_turns", 0, stall_turns(rules), "bad_position"),
        ending=None,
        stock=face_down,
        pozzetti=pozzetti,
        must_meld=must_meld,
        unplayed=_read_unplayed(rules, unplayed),
    )
    check_state(state)
    return state


def _deal_into(hand: Places, cards: Cards, spare: list[Card]) -> None:
    """Move `cards` from `spare` to unknown places of `hand`."""
    for card in cards:
        spare.remove(card)
        hand[hand.index(None)] = card


def _read_sides(
    rules: Rules, soloist_seat: int | None, taken: Sequence[bool] | None
) -> tuple[Sides, tuple[bool, ...]]:
    """The sides, and whether each has taken its pozzetto."""
    if soloist_seat is not None:
        require(has_soloist(rules), "soloist_seat needs three players and the soloist option.")
        soloist_seat = seat_number(soloist_seat, rules.players, "soloist_seat")
    sides = sides_for(rules, soloist_seat)
    if taken is None:
        taken = [seats == (soloist_seat,) for seats in sides]
    given = one_each(taken, len(sides), "pozzetto_taken", "side")
    flags = tuple(flag(each, "pozzetto_taken", "bad_position") for each in given)
    if has_soloist(rules):
        require(
            any(flags) == (soloist_seat is not None),
            "Give soloist_seat exactly when a pozzetto has been taken.",
        )
    return sides, flags


def _read_melds(
    rules: Rules, melds: Sequence[Iterable[Meld | CardsLike]] | None, sides: int, lang: str
) -> tuple[Melds, ...]:
    if melds is None:
        return ((),) * sides
    try:
        return tuple(
            as_melds(rules, side, lang) for side in one_each(melds, sides, "melds", "side")
        )
    except (ParseError, TypeError) as error:
        raise SetupError("bad_position", f"In melds: {error}") from None


def _read_pozzetti(rules: Rules, taken: tuple[bool, ...], left: int | None) -> tuple[int, ...]:
    """The sizes of the pozzetti that are left."""
    not_taken = pozzetti_not_taken(rules, taken)
    if left is None:
        left = not_taken
    left = whole_number(left, "pozzetti_left", 0, not_taken, "bad_position")
    return last_pozzetto_sizes(rules, left)


def _read_unplayed(rules: Rules, seats: Iterable[int]) -> tuple[int, ...]:
    is_list = isinstance(seats, Iterable) and not isinstance(seats, str | bytes)
    require(is_list, "unplayed must be a list of seats.")
    return tuple(sorted(seat_number(seat, rules.players, "unplayed") for seat in seats))
