"""Starting Briscola chiamata: a new deal, or a position that must be sound."""

from collections.abc import Iterable, Sequence
from itertools import chain

import attrs

from cardrules._core.arguments import check_rules, one_each, seat_number
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.packs import Seed, deal_hands, seed_text, shuffle
from cardrules._core.positions import (
    Places,
    check_common,
    check_in_step,
    check_taken,
    fill,
    named_cards,
    put_in,
    require,
    share_out,
    spare_cards,
    whole_tricks,
)
from cardrules._core.tricks import PACK
from cardrules._core.tuples import shared, without
from cardrules._text.reading.positions import (
    PlacesLike,
    deck_to_deal,
    read_hands,
    read_one,
    read_places,
    read_taken,
)
from cardrules.chiamata._auction import callable_cards, holder, proved_by_call
from cardrules.chiamata._calls import apply_move
from cardrules.chiamata._rules import HAND_SIZE, LOWEST_TARGET, PLAYERS, Rules
from cardrules.chiamata._state import Bid, Pass, Phase, State
from cardrules.errors import IllegalMoveError, ParseError, SetupError

_CALLED_IS_NOT_IN_THE_PACK = "called must be a card of the Italian pack."


def new_game(
    rules: Rules = Rules(),
    *,
    seed: int | str | None = None,
    deck: CardsLike | None = None,
    first: int = 0,
    lang: str = "en",
) -> State:
    """Shuffle and deal eight cards to each player. The auction comes next.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.new_game(seed=7).hands[0]
    (<2c>, <Qs>, <5h>, <4h>, <6c>, <3s>, <3c>, <Kh>)

    ```

    Args:
        rules: The options of the game.
        seed: Gives the same deal every time. Without it, the shuffle is unpredictable.
        deck: The whole pack, top card first, in place of a shuffle.
        first: The seat that gets the first card, speaks first and leads.
        lang: The language of `deck`, if it is text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The state before the first move.

    Raises:
        SetupError: The rules (`bad_rules`), the seed (`bad_seed`), the deck (`bad_deck`), the
            seat (`bad_seat`) or the language (`bad_argument`) is not valid.
    """
    check_rules(rules, Rules)
    first = seat_number(first, PLAYERS, "first")
    cards = deck_to_deal(PACK, seed, deck, lang)
    return _before_the_auction(rules, deal_hands(cards, PLAYERS, HAND_SIZE, first), first)


def position(
    rules: Rules = Rules(),
    *,
    hands: Sequence[PlacesLike],
    bids: Iterable[Bid | Pass | str | tuple[int, Bid | Pass | str]] = (),
    called: Card | str | None = None,
    partner: int | None = None,
    trick: CardsLike = (),
    taken: Sequence[PlacesLike] | None = None,
    first: int = 0,
    to_move: int | None = None,
    known: Sequence[CardsLike] | None = None,
    seed: int | str | None = 0,
    lang: str = "en",
) -> State:
    """Set up a position in the middle of a deal, for a test, a puzzle or advice.

    Name the cards that matter. The others are dealt at random.

    ```pycon
    >>> from cardrules import chiamata
    >>> bids = ["bid K", "pass", "pass", "pass", "pass"]
    >>> state = chiamata.position(hands=[2, 2, "Kh ?", 2, 2], bids=bids, called="Kh")
    >>> state.caller, state.partner
    (0, 2)

    ```

    Args:
        rules: The options of the game.
        hands: By seat: its cards (`?` is an unknown one), or a number of unknown cards.
        bids: The auction so far: moves, or pairs of a seat and a move.
        called: The card called.
        partner: Who has or had it. It is needed once that card is in `taken`.
        trick: The cards of the trick so far.
        taken: The cards won, by seat. Cards with no other place go here, the seats in turn.
        first: The seat that spoke first.
        to_move: The seat to move. By default it follows from `bids`, or from `first` and `trick`.
        known: By seat, the cards that everybody knows to be in that hand.
        seed: Decides which cards fill the unknown places.
        lang: The language of the cards and bids that are text: `"en"`, `"it"` or `"pt"`.

    Returns:
        A state from which the deal can be played to its end.

    Raises:
        SetupError: The arguments describe no position that a deal could go on from
            (`bad_position`), or the rules, a seat, the seed or the language is not valid.
    """
    check_rules(rules, Rules)
    first = seat_number(first, PLAYERS, "first")
    is_list = isinstance(bids, Iterable) and not isinstance(bids, str)
    require(is_list, "bids must be a list, such as ['bid K', 'pass'].")
    state = _replay_auction(rules, first, map(_seat_and_move, bids), lang)
    require(not state.is_over, "In bids everybody has passed, so nobody has a legal move.")

    hand_places, known_cards = read_hands(hands, known, PLAYERS, lang)
    pile_places = read_taken(taken, PLAYERS, PLAYERS, "seat", lang)
    trick_places = read_places(trick, "trick", lang)
    if partner is not None:
        partner = seat_number(partner, PLAYERS, "partner")

    if called is not None:
        card = read_one(called, "called", lang)
        require(card in PACK, _CALLED_IS_NOT_IN_THE_PACK)
        caller = state.to_move
        named = named_cards(chain(*hand_places, *pile_places, trick_places))

        # The caller has, or had, the cards that the call proved.
        proved = proved_by_call(state, card)
        _place_proved(without(proved, named), hand_places[caller], pile_places[caller])
        still_held = shared(proved, named_cards(hand_places[caller]))
        known_cards[caller] += without(still_held, known_cards[caller])

        # The called card goes to the partner or, with none given, to any seat that could have it.
        if card not in named:
            seats = list(range(PLAYERS)) if partner is None else [partner]
            if proved and caller in seats:  # such a call also proves that the caller lacks it
                seats.remove(caller)
            _place_called(card, [hand_places[seat] for seat in seats], pile_places, seed)
        next_seat = (first + len(trick_places)) % PLAYERS
        state = attrs.evolve(state, phase=Phase.PLAY, called=card, to_move=next_seat)

    # The cards that are not named fill the unknown places, in this order.
    spare = spare_cards(PACK, seed, *hand_places, *pile_places, trick_places)
    filled_hands = tuple(fill(hand, spare) for hand in hand_places)
    piles = [fill(pile, spare) for pile in pile_places]
    played = fill(trick_places, spare)
    state = attrs.evolve(
        state,
        hands=filled_hands,
        known=tuple(known_cards),
        trick=played,
        taken=share_out(piles, spare, PLAYERS),
    )
    if to_move is not None:
        state = attrs.evolve(state, to_move=seat_number(to_move, PLAYERS, "to_move"))
    if partner is None:
        partner = _seat_with_called_card(state)
    state = attrs.evolve(state, partner=partner)

    require(any(filled_hands), "The hands are empty, so nobody has a legal move.")
    if called is not None:
        require(partner is not None, "partner is needed once the called card is in taken.")
    check_state(state)
    return state


def _seat_and_move(
    bid: Bid | Pass | str | tuple[int, Bid | Pass | str],
) -> tuple[int | None, Bid | Pass | str]:
    if not isinstance(bid, tuple | list):
        return None, bid
    require(len(bid) == 2, "Each of bids must be a move, or a pair of a seat and a move.")
    return seat_number(bid[0], PLAYERS, "A seat in bids"), bid[1]


def _place_proved(cards: Cards, hand: Places, pile: Places) -> None:
    """Put the cards in the caller's hand. Those that it has no room for have been played."""
    room = hand.count(None)
    put_in(hand, cards[:room], "called")
    pile += whole_tricks(list(cards[room:]), PLAYERS)


def _place_called(card: Card, hands: list[Places], piles: list[Places], seed: Seed) -> None:
    """Put `card` in an unknown place of `hands`, or else of `piles`, if there is one."""
    for group in (hands, piles):
        # Each is listed once for each of its unknown places, so that all places are equally likely.
        with_room = [places for places in group for _ in range(places.count(None))]
        if with_room:
            chosen = shuffle(with_room, seed_text(seed))[0]
            put_in(chosen, (card,), "called")
            return


def _before_the_auction(rules: Rules, hands: tuple[Cards, ...], first: int) -> State:
    """The state in which `first` has yet to speak."""
    empty: tuple[Cards, ...] = ((),) * PLAYERS
    return State(
        hands=hands,
        known=empty,
        to_move=first,
        is_over=False,
        rules=rules,
        phase=Phase.BID,
        bids=(),
        caller=None,
        called=None,
        target=LOWEST_TARGET,
        partner=None,
        trick=(),
        last_trick=None,
        taken=empty,
    )


def _replay_auction(
    rules: Rules, first: int, bids: Iterable[tuple[int | None, Bid | Pass | str]], lang: str = "en"
) -> State:
    """The state after `bids`, without any cards."""
    state = _before_the_auction(rules, ((),) * PLAYERS, first)
    for seat, move in bids:
        require(state.phase is Phase.BID, "bids go on after the auction has ended.")
        require(
            seat in (None, state.to_move),
            f"In bids, seat {state.to_move} is next to speak: see first.",
        )
        try:
            state = apply_move(state, move, lang=lang)
        except (IllegalMoveError, ParseError, TypeError) as error:
            raise SetupError("bad_position", f"In bids: {error}") from None
    return state


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    check_common(state, PACK, state.trick, *state.taken)
    one_each(state.taken, PLAYERS, "taken", "seat")
    first = state.to_move
    if state.bids:
        first = seat_number(state.bids[0][0], PLAYERS, "The first seat of bids")
    auction = _replay_auction(state.rules, first, state.bids)
    if state.called is None:
        _check_before_the_call(state, auction)
    else:
        _check_after_the_call(state, auction)


def _check_before_the_call(state: State, auction: State) -> None:
    for hand in state.hands:
        require(len(hand) == HAND_SIZE, f"Before the call, hands hold {HAND_SIZE} cards.")
    require(
        state == attrs.evolve(auction, hands=state.hands, known=state.known),
        "phase, to_move, caller, target, partner and the tricks must be as the bids leave them.",
    )


def _check_after_the_call(state: State, auction: State) -> None:
    require(auction.phase is Phase.CALL, "called needs bids that finish the auction.")
    follows_bids = state.caller == auction.caller and state.target == auction.target
    require(follows_bids, "caller and target must follow bids.")
    check_in_step(state, state.trick)
    check_taken(state)
    is_over = not any(state.hands)
    phase = Phase.OVER if is_over else Phase.PLAY
    follows_hands = state.is_over == is_over and state.phase == phase
    require(follows_hands, "is_over and phase must follow the hands.")
    _check_called_card(state, auction.to_move)


def _check_called_card(state: State, caller: int) -> None:
    """Refuse a card that `caller` could not have called, or a partner who never had it."""
    require(state.called in PACK, _CALLED_IS_NOT_IN_THE_PACK)
    proved = proved_by_call(state, state.called)
    # The caller's first hand is gone. With the proved cards, the call was legal if it ever was.
    is_callable = state.called in callable_cards(state, proved)
    require(is_callable, "called must be of the rank that was bid.")
    partner = seat_number(state.partner, PLAYERS, "partner")
    require(
        _seat_with_called_card(state) in (None, partner),
        "partner must be the seat that has or had the called card.",
    )
    if not proved:
        return
    # A position does not say who played the cards of its piles, so any may be the caller's.
    could_be_callers = [*state.known[caller], *chain(*state.taken)]
    place_in_trick = (caller - state.leader) % PLAYERS
    if place_in_trick < len(state.trick):
        could_be_callers.append(state.trick[place_in_trick])
    require(
        partner != caller and not without(proved, could_be_callers),
        "called is above the 2, so the caller must have had the weaker cards of its suit, "
        "and not it.",
    )


def _seat_with_called_card(state: State) -> int | None:
    """The seat that holds the called card or has played it to this trick, if any."""
    if state.called in state.trick:
        return (state.leader + state.trick.index(state.called)) % PLAYERS
    return holder(state.hands, state.called)
