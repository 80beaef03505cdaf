"""Starting Briscola: a new deal, or a position that must be sound."""

from collections.abc import Sequence

from cardrules._core.arguments import check_rules, one_each, seat_number
from cardrules._core.cards import Card, Cards, CardsLike, Suit
from cardrules._core.frozen import freeze
from cardrules._core.hidden import draw_from
from cardrules._core.packs import deal_hands
from cardrules._core.positions import (
    Places,
    check_common,
    check_in_step,
    check_taken,
    fill,
    padded,
    require,
    share_out,
    spare_cards,
)
from cardrules._text.reading.notation import as_suit
from cardrules._text.reading.positions import (
    PlacesLike,
    deck_to_deal,
    read_hands,
    read_one,
    read_places,
    read_taken,
)
from cardrules.briscola._rules import HAND_SIZE, SIDES, Rules, pack_for
from cardrules.briscola._state import State, new_state


def new_game(
    rules: Rules = Rules(),
    *,
    seed: int | str | None = None,
    deck: CardsLike | None = None,
    first: int = 0,
    lang: str = "en",
) -> State:
    """Shuffle and deal: three cards to each player, and one turned up to set the trumps.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.new_game(briscola.Rules(players=4), seed=7).hands[0]
    (<2c>, <7h>, <Ks>)

    ```

    Args:
        rules: The options of the game.
        seed: Gives the same deal every time. Without it, the shuffle is unpredictable.
        deck: The whole pack, top card first, in place of a shuffle.
        first: The seat that gets the first card and leads.
        lang: The language of `deck`, if it is text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The state before the first move.

    Raises:
        SetupError: The rules (`bad_rules`), the seed (`bad_seed`), the deck (`bad_deck`), the
            seat (`bad_seat`) or the language (`bad_argument`) is not valid.
    """
    check_rules(rules, Rules)
    players = rules.players
    first = seat_number(first, players, "first")
    cards = deck_to_deal(pack_for(rules), seed, deck, lang)
    # After the hands, one card is turned up, and goes under the stock.
    dealt = players * HAND_SIZE
    turned = cards[dealt]

    state = new_state()
    state.rules = rules
    state.hands = deal_hands(cards, players, HAND_SIZE, first)
    state.known = ((),) * players
    state.to_move = first
    state.is_over = False
    state.trump = turned.suit
    state.trick = ()
    state.last_trick = None
    state.tricks = ()
    state.taken = ((),) * len(SIDES[players])
    state.stock = (*cards[dealt + 1 :], turned)
    return freeze(state, State)


def position(
    rules: Rules = Rules(),
    *,
    hands: Sequence[PlacesLike],
    trump: Card | Suit | str,
    trick: CardsLike = (),
    taken: Sequence[PlacesLike] | None = None,
    stock: CardsLike = (),
    stock_size: int | None = None,
    to_move: int = 0,
    known: Sequence[CardsLike] | None = None,
    seed: int | str | None = 0,
    lang: str = "en",
) -> State:
    """Set up a position in the middle of a deal, for a test, a puzzle or advice.

    Name the cards that matter. The others are dealt at random.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=["Ah ?", 1], trump="spades", trick="3h")
    >>> state.leader, state.stock_size, len(state.hands[0])
    (1, 0, 2)

    ```

    Args:
        rules: The options of the game.
        hands: By seat: its cards (`?` is an unknown one), or a number of unknown cards.
        trump: The turned card, or a suit once the stock is gone.
        trick: The cards of the trick so far.
        taken: The cards won, by side. Cards with no other place go here, the sides in turn.
        stock: The top of the stock.
        stock_size: Its size with the turned card. By default it has all the cards not named.
        to_move: The seat to move.
        known: By seat, the cards that everybody knows to be in that hand.
        seed: Decides which cards fill the unknown places.
        lang: The language of the cards that are given as text: `"en"`, `"it"` or `"pt"`.

    Returns:
        A state from which the deal can be played to its end.

    Raises:
        SetupError: The arguments describe no position that a deal could go on from
            (`bad_position`), or the rules, a seat, the seed or the language is not valid.
    """
    check_rules(rules, Rules)
    players = rules.players
    hand_places, known_cards = read_hands(hands, known, players, lang)
    pile_places = read_taken(taken, len(SIDES[players]), players, "side", lang)
    trick_places = read_places(trick, "trick", lang)
    stock_places = read_places(stock, "stock", lang)
    suit, turned = _read_trump(trump, lang)
    if turned:
        stock_places = _above_the_turned_card(stock_places, turned[0], stock_size)
    else:
        fault = "While there is a stock, trump must be the turned card."
        require(not stock_places and not stock_size, fault)

    # The cards that are not named fill the unknown places, in this order.
    spare = spare_cards(
        pack_for(rules), seed, *hand_places, *pile_places, trick_places, stock_places, turned
    )
    filled_hands = tuple(fill(hand, spare) for hand in hand_places)
    piles = [fill(pile, spare) for pile in pile_places]
    played = fill(trick_places, spare)
    to_draw = fill(stock_places, spare)
    if turned and stock_size is None:
        to_draw += draw_from(spare, len(spare))

    assert suit is not None  # `spare_cards` has refused a joker
    state = State(
        rules=rules,
        hands=filled_hands,
        known=tuple(known_cards),
        to_move=seat_number(to_move, players, "to_move"),
        is_over=False,
        trump=suit,
        trick=played,
        last_trick=None,
        taken=share_out(piles, spare, players),
        stock=to_draw + turned,
    )
    require(any(filled_hands), "The hands are empty, so nobody has a legal move.")
    check_state(state)
    return state


def _read_trump(trump: Card | Suit | str, lang: str) -> tuple[Suit | None, Cards]:
    """The suit of trumps, and the turned card if the caller named one."""
    suit = as_suit(trump) if isinstance(trump, str) else None
    if suit is not None:
        return suit, ()
    turned = read_one(trump, "trump", lang)
    return turned.suit, (turned,)


def _above_the_turned_card(stock: Places, turned: Card, stock_size: int | None) -> Places:
    """The places of the stock but the last. A caller may name the turned card there too."""
    if stock and stock[-1] is turned:
        stock = stock[:-1]
    if stock_size is None:
        return stock
    require(stock_size != 0, "Once the stock is gone, trump must be a suit.")
    return padded([*stock, None], stock_size, "stock_size")[:-1]


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    players = state.rules.players
    check_common(state, pack_for(state.rules), state.trick, state.stock, *state.taken)
    one_each(state.taken, len(state.sides), "taken", "side")
    hand_size = len(state.hands[state.to_move])
    require(hand_size <= HAND_SIZE, f"hands hold at most {HAND_SIZE} cards.")
    check_in_step(state, state.trick)
    if state.stock:
        require(hand_size == HAND_SIZE, f"hands hold {HAND_SIZE} cards while there is a stock.")
        require(
            state.stock[-1].suit is state.trump, "trump must be the suit of the stock's last card."
        )
    require(
        len(state.stock) % players == 0, f"The size of the stock must be a multiple of {players}."
    )
    check_taken(state)
    require(
        state.is_over == (hand_size == 0),
        "The deal is_over when the hands are empty, and only then.",
    )
