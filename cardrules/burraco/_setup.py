"""Starting Burraco: a deal, a record, a match, or a position that must be sound."""

from collections.abc import Iterable, Sequence

from cardrules._core.arguments import check_rules, flag, one_each, seat_number, whole_number
from cardrules._core.cards import Card, CardsLike, in_order
from cardrules._core.hidden import draw_from
from cardrules._core.match import Match, start_match
from cardrules._core.packs import deal_hands
from cardrules._core.positions import (
    Places,
    check_common,
    fill,
    padded,
    put_in,
    require,
    spare_cards,
)
from cardrules._core.record import Record, start_record
from cardrules._core.sides import Sides, find_side
from cardrules._text.positions import PlacesLike, deck_to_deal, read_hands, read_one, read_places
from cardrules.burraco._legality import legal_moves, why_not_close
from cardrules.burraco._melds.meld import Meld, Melds
from cardrules.burraco._play import ending_without_closing
from cardrules.burraco._rules import (
    HAND_SIZE,
    NEVER_DRAWN,
    PACK,
    Rules,
    has_soloist,
    pozzetto_sizes,
    sides_for,
    stall_turns,
)
from cardrules.burraco._scoring import as_melds, check_sets, closer
from cardrules.burraco._state import Move, State
from cardrules.burraco._view import cards_to_lay, closing_card
from cardrules.errors import ParseError, SetupError


def new_game(
    rules: Rules = Rules(),
    *,
    seed: int | str | None = None,
    deck: CardsLike | None = None,
    first: int = 0,
) -> State:
    """The state after the deal: the hands, the pozzetti, one card turned up, and the stock.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.new_game(burraco.Rules(players=4), seed=7).hands[0]
    (<7c>, <6d>, <7d>, <Kd>, <4h>, <5h>, <Jh>, <4s>, <7s>, <9s>, <JK>)

    ```

    Args:
        rules: The options.
        seed: Gives the same deal every time. Without it, the shuffle is unpredictable.
        deck: All 108 cards, top card first, in place of a shuffle.
        first: The seat that gets the first card and moves first.

    Raises:
        SetupError: The rules, the seed, the deck or the seat is bad.
    """
    check_rules(rules, Rules)
    players, sides = rules.players, sides_for(rules)
    first = seat_number(first, players, "first")
    cards = deck_to_deal(PACK, seed, deck)
    rest = list(cards[players * HAND_SIZE :])
    pozzetti = tuple(draw_from(rest, size) for size in pozzetto_sizes(rules))
    return State(
        rules=rules,
        hands=tuple(map(in_order, deal_hands(cards, players, HAND_SIZE, first))),
        known=((),) * players,
        to_move=first,
        is_over=False,
        sides=sides,
        melds=((),) * len(sides),
        pozzetto_taken=(False,) * len(sides),
        discards=(rest[0],),
        has_drawn=False,
        picked=None,
        idle_turns=0,
        ending=None,
        stock=tuple(rest[1:]),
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
) -> State:
    """A state in the middle of a deal, for tests, puzzles and advice.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(
    ...     hands=["10h Kc", 11], melds=[["4h 5h 6h 7h 8h 9h"], []], pozzetto_taken=[True, False], has_drawn=True
    ... )
    >>> burraco.is_legal(state, "attach 10h")
    True

    ```

    Args:
        rules: The options.
        hands: By seat: its cards (`?` is an unknown one), or a number of unknown cards.
        melds: By side, a list of melds.
        discards: The pile, oldest first. Before the draw, an empty one gets an unknown card.
        stock: The top of the stock.
        stock_size: Its size; the cards left over go under the discards. By default it has them all.
        pozzetto_taken: By side, whether it has taken its pozzetto.
        to_move: The seat to move.
        has_drawn: Whether that seat has drawn or taken the pile.
        picked: The card of a one-card pile that it took this turn.
        must_meld: Under `pile="must_meld"`, whether it has taken the pile and has yet to meld.
        idle_turns: The count toward the stall, with this turn if it has taken the pile.
        soloist_seat: With three players, who took the first pozzetto. There are then two sides.
        known: By seat, the cards that everybody knows to be in that hand.
        seed: Decides which cards fill the unknown places.

    Raises:
        SetupError: The deal could not go on from there.
    """
    check_rules(rules, Rules)
    to_move = seat_number(to_move, rules.players, "to_move")
    has_drawn = flag(has_drawn, "has_drawn", "bad_position")
    sides, taken = _read_sides(rules, soloist_seat, pozzetto_taken)
    laid = _read_melds(melds, len(sides))
    places, public = read_hands(hands, known, rules.players)
    if picked is not None:
        picked = read_one(picked, "picked")
        put_in(places[to_move], (picked,), "picked")
        public[to_move] += () if picked in public[to_move] else (picked,)
    pile, top = read_places(discards, "discards"), read_places(stock, "stock")
    if stock_size is not None:
        top = padded(top, stock_size, "stock_size")

    spare = spare_cards(
        PACK, seed, *places, pile, top, *(meld.cards for side in laid for meld in side)
    )
    if has_drawn and places[to_move] == [None]:
        put_in(places[to_move], closing_card(spare), "hands")
    if must_meld := flag(must_meld, "must_meld", "bad_position"):
        _put_in_a_meld(rules, laid[find_side(sides, to_move)], places[to_move], spare)
    filled = tuple(in_order(fill(hand, spare)) for hand in places)
    pozzetti = tuple(fill([None] * size, spare) for size in pozzetto_sizes(rules)[sum(taken) :])
    face_up, face_down = fill(pile or ([] if has_drawn else [None]), spare), fill(top, spare)
    state = State(
        rules=rules,
        hands=filled,
        known=tuple(map(in_order, public)),
        to_move=to_move,
        is_over=False,
        sides=sides,
        melds=laid,
        pozzetto_taken=taken,
        discards=face_up if stock_size is None else (*spare, *face_up),
        has_drawn=has_drawn,
        picked=picked,
        idle_turns=whole_number(idle_turns, "idle_turns", 0, stall_turns(rules), "bad_position"),
        ending=None,
        stock=(*face_down, *spare) if stock_size is None else face_down,
        pozzetti=pozzetti,
        must_meld=must_meld,
    )
    check_state(state)
    return state


def _put_in_a_meld(rules: Rules, melds: Melds, hand: Places, spare: list[Card]) -> None:
    """Fill as few unknown places as it takes for the hand to have something to lay."""
    named = tuple(filter(None, hand))
    for card in min(
        cards_to_lay(rules, melds, named, spare, hand.count(None)), key=len, default=()
    ):
        hand[hand.index(None)] = spare.pop(spare.index(card))


def _read_sides(
    rules: Rules, soloist_seat: int | None, taken: Sequence[bool] | None
) -> tuple[Sides, tuple[bool, ...]]:
    if soloist_seat is not None:
        require(has_soloist(rules), "soloist_seat needs three players and the soloist option.")
        soloist_seat = seat_number(soloist_seat, rules.players, "soloist_seat")
    sides = sides_for(rules, soloist_seat)
    if taken is None:
        taken = [seats == (soloist_seat,) for seats in sides]
    flags = tuple(
        flag(it, "pozzetto_taken", "bad_position")
        for it in one_each(taken, len(sides), "pozzetto_taken", "side")
    )
    if has_soloist(rules):
        require(
            any(flags) == (soloist_seat is not None),
            "Give soloist_seat exactly when a pozzetto has been taken.",
        )
    return sides, flags


def _read_melds(
    melds: Sequence[Iterable[Meld | CardsLike]] | None, sides: int
) -> tuple[Melds, ...]:
    try:
        return (
            ((),) * sides
            if melds is None
            else tuple(map(as_melds, one_each(melds, sides, "melds", "side")))
        )
    except (ParseError, TypeError) as error:
        raise SetupError("bad_position", f"In melds: {error}") from None


def new_record(state: State) -> Record[State, Move]:
    """A history that starts at `state`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.new_record(burraco.new_game(seed=7)).play("draw").moves
    (Draw(),)

    ```
    """
    return start_record(state, State)


def new_match(
    rules: Rules = Rules(),
    *,
    seed: int | str | None = None,
    first: int = 0,
    target: int | None = None,
    deals: int | None = None,
) -> Match[State, Move]:
    """A match at its first deal. It runs to `target` points (2005 by default), or for `deals` deals.

    ```pycon
    >>> from cardrules import burraco
    >>> match = burraco.new_match(target=1505, seed=7)
    >>> match.play(burraco.legal_moves(match.state)[0], seat=0).step, match.sheet.totals
    (1, (0, 0))

    ```

    Raises:
        SetupError: The rules, the seed, the seat or the length is bad.
    """
    return start_match(rules, Rules, seed, first, target, deals)


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    melded = (meld.cards for side in state.melds for meld in side)
    check_common(state, PACK, state.discards, state.stock, *state.pozzetti, *melded)
    require(
        all(cards == in_order(cards) for cards in state.hands + state.known),
        "hands and known must be sorted.",
    )
    _check_sides(state)
    for seat, hand in enumerate(state.hands):
        fault = (
            "has closed, so it must be empty" if hand else "has not closed, so it cannot be empty"
        )
        require(bool(hand) != (seat == closer(state)), f"In hands, seat {seat} {fault}.")
    require(len(state.stock) >= NEVER_DRAWN, f"The stock never has fewer than {NEVER_DRAWN} cards.")
    whole_number(state.idle_turns, "idle_turns", 0, stall_turns(state.rules), "bad_position")
    require(
        state.is_over == (state.ending is not None),
        "The deal is_over when it has an ending, and only then.",
    )
    if state.has_drawn:
        _check_mid_turn(state)
    else:
        _check_between_turns(state)


def _check_sides(state: State) -> None:
    rules = state.rules
    pooled = has_soloist(rules) and any(state.pozzetto_taken)
    choices = (
        [sides_for(rules, seat) for seat in range(rules.players)] if pooled else [sides_for(rules)]
    )
    require(
        state.sides in choices,
        "sides must have a soloist exactly when three play so and a pozzetto is taken.",
    )
    one_each(state.melds, len(state.sides), "melds", "side")
    one_each(state.pozzetto_taken, len(state.sides), "pozzetto_taken", "side")
    require(not pooled or state.pozzetto_taken[0], "pozzetto_taken must be true for the soloist.")
    sizes = pozzetto_sizes(rules)[sum(state.pozzetto_taken) :]
    require(
        tuple(map(len, state.pozzetti)) == sizes, f"pozzetti must have the sizes {list(sizes)}."
    )
    for seats, melds in zip(state.sides, state.melds, strict=True):
        check_sets(rules, melds, pooled=len(seats) if pooled else 1)


def _check_mid_turn(state: State) -> None:
    require(not state.is_over, "has_drawn must be false once the deal is over.")
    require(
        state.picked in (None, *state.known[state.to_move]),
        "picked must be a known card of the player to move.",
    )
    require(
        state.rules.pile == "must_meld" or not state.must_meld,
        "must_meld needs the option pile='must_meld'.",
    )
    cause = (
        "they must meld, and cannot"
        if state.must_meld
        else "the last card in their hand cannot be discarded"
    )
    require(legal_moves(state), f"The player to move has no legal move: {cause}.")


def _check_between_turns(state: State) -> None:
    require(state.picked is None and not state.must_meld, "picked and must_meld need has_drawn.")
    require(state.discards, "discards cannot be empty between turns.")
    if (seat := closer(state)) is not None:
        side = state.side_of(seat)
        closed = state.pozzetto_taken[side] and not why_not_close(
            state.rules, state.discards[-1], state.melds[side]
        )
        require(closed, "ending is 'closed', but that side could not close.")
    elif (due := ending_without_closing(state)) is not state.ending:
        fate = f"would have ended by '{due}'" if due else "would have no ending"
        require(
            False,
            f"With a stock of {len(state.stock)} and {state.idle_turns} idle_turns, the deal {fate}.",
        )
