"""Starting Briscola chiamata: a deal, a position, a record or a match."""

from collections.abc import Iterable, Sequence
from itertools import chain

from cardrules._base.arguments import own_rules, seat_number
from cardrules._base.tuples import without
from cardrules._cards.cards import Card, Cards, CardsLike
from cardrules._cards.shuffles import Seed, seed_text, shuffle
from cardrules._history.match import Match, start_match
from cardrules._history.record import Record, start_record
from cardrules._table.dealing import deal_hands, deck_to_deal
from cardrules._table.positions import (
    Places,
    PlacesLike,
    fill,
    put_in,
    read_hands,
    read_one,
    read_places,
    require,
    spare_cards,
)
from cardrules._tricks.positions import read_taken, share_out, whole_tricks
from cardrules._tricks.tricks import PACK
from cardrules.chiamata._auction import proof
from cardrules.chiamata._checks import before_the_auction, check_state, replay_auction, whereabouts
from cardrules.chiamata._moves import Bid, Move, Pass
from cardrules.chiamata._rules import HAND_SIZE, PLAYERS, Rules
from cardrules.chiamata._state import Phase, State, changed


def new_game(
    rules: Rules = Rules(), *, seed: int | str | None = None, deck: CardsLike | None = None, first: int = 0
) -> State:
    """The state after the deal, with the auction to come.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.new_game(seed=7).hands[0]
    (<2c>, <Qs>, <5h>, <4h>, <6c>, <3s>, <3c>, <Kh>)

    ```

    Args:
        rules: The options.
        seed: Gives the same deal every time. Without it, the shuffle is unpredictable.
        deck: The whole pack, top card first, in place of a shuffle.
        first: The seat that gets the first card, speaks first and leads.

    Raises:
        SetupError: The rules, the seed, the deck or the seat is bad.
    """
    own_rules(rules, Rules)
    first = seat_number(first, PLAYERS, "first")
    return before_the_auction(rules, deal_hands(deck_to_deal(PACK, seed, deck), PLAYERS, HAND_SIZE, first), first)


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
) -> State:
    """A state in the middle of a deal, for tests, puzzles and advice.

    ```pycon
    >>> from cardrules import chiamata
    >>> state = chiamata.position(hands=[2, 2, "Kh ?", 2, 2], bids=["bid K", *["pass"] * 4], called="Kh")
    >>> state.caller, state.partner
    (0, 2)

    ```

    Args:
        rules: The options.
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

    Raises:
        SetupError: The deal could not go on from there.
    """
    own_rules(rules, Rules)
    first = seat_number(first, PLAYERS, "first")
    require(isinstance(bids, Iterable) and not isinstance(bids, str), "bids must be a list, such as ['bid K', 'pass'].")
    state = replay_auction(rules, first, map(_seat_and_move, bids))
    require(not state.is_over, "In bids everybody has passed, so nobody has a legal move.")
    places, public = read_hands(hands, known, PLAYERS)
    piles, played = read_taken(taken, PLAYERS, PLAYERS, "seat"), read_places(trick, "trick")
    partner = None if partner is None else seat_number(partner, PLAYERS, "partner")
    if called is not None:
        card, caller = read_one(called, "called"), state.to_move
        require(card in PACK, "called must be a card of the Italian pack.")
        shown, named = proof(state, card), [*chain(*places, *piles, played)]
        _place_proof(tuple(weaker for weaker in shown if weaker not in named), places[caller], piles[caller])
        public[caller] += tuple(weaker for weaker in without(shown, public[caller]) if weaker in places[caller])
        if card not in named:
            # A call that proves weaker cards also proves that the caller lacks this one.
            seats = [seat for seat in range(PLAYERS) if partner in (None, seat) and not (shown and seat == caller)]
            _give(card, [places[seat] for seat in seats], piles, seed)
        state = changed(state, phase=Phase.PLAY, called=card, to_move=(first + len(played)) % PLAYERS)

    spare = spare_cards(PACK, seed, *places, *piles, played)
    filled, won = tuple(fill(hand, spare) for hand in places), [fill(pile, spare) for pile in piles]
    state = changed(
        state,
        hands=filled,
        known=tuple(public),
        trick=fill(played, spare),
        taken=share_out(won, spare, PLAYERS),
        to_move=state.to_move if to_move is None else seat_number(to_move, PLAYERS, "to_move"),
    )
    state = changed(state, partner=whereabouts(state) if partner is None else partner)
    require(any(filled), "The hands are empty, so nobody has a legal move.")
    require(called is None or state.partner is not None, "partner is needed once the called card is in taken.")
    check_state(state)
    return state


def _seat_and_move(bid: Bid | Pass | str | tuple[int, Bid | Pass | str]) -> tuple[int | None, Bid | Pass | str]:
    if not isinstance(bid, tuple | list):
        return None, bid
    require(len(bid) == 2, "Each of bids must be a move, or a pair of a seat and a move.")
    return seat_number(bid[0], PLAYERS, "A seat in bids"), bid[1]


def _place_proof(cards: Cards, hand: Places, pile: Places) -> None:
    """Give the caller the cards that the call proved. Those that the hand has no room for have been played."""
    room = hand.count(None)
    put_in(hand, cards[:room], "called")
    pile += whole_tricks([*cards[room:]], PLAYERS)


def _give(card: Card, hands: list[Places], piles: list[Places], seed: Seed) -> None:
    """Put `card` in an unknown place of `hands`, or else of `piles`, if there is one."""
    for choice in (hands, piles):
        if with_room := [places for places in choice for place in places if place is None]:
            put_in(shuffle(with_room, seed_text(seed))[0], (card,), "called")
            return


def new_record(state: State) -> Record[State, Move]:
    """A history that starts at `state`.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.new_record(chiamata.new_game(seed=7)).play("bid K").moves
    (Bid('K', 61),)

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
    """A match at its first deal. It runs for `deals` deals (5 by default), or to `target` match points.

    A deal in which everybody passes does not count.

    ```pycon
    >>> from cardrules import chiamata
    >>> match = chiamata.new_match(deals=3, seed=7)
    >>> match.play(chiamata.legal_moves(match.state)[0], seat=0).step, match.sheet.totals
    (1, (0, 0, 0, 0, 0))

    ```

    Raises:
        SetupError: The rules, the seed, the seat or the length is bad.
    """
    return start_match(rules, Rules, seed, first, target, deals)
