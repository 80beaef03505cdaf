"""Random play to the end of a deal, with a fast path for two players."""

from functools import cache
from math import floor
from random import Random

from cardrules._core.arguments import check_type, random_method
from cardrules._core.cards import Card, Suit
from cardrules._core.tricks import PACK, beats, finish_trick
from cardrules._core.turns import play_at_random
from cardrules.briscola._play import apply_move, legal_moves
from cardrules.briscola._state import State, make_state


def playout(state: State, rng: Random) -> State:
    """The final state, after moves chosen evenly from the legal ones.

    ```pycon
    >>> from random import Random
    >>> from cardrules import briscola
    >>> briscola.playout(briscola.new_game(seed=7), Random(1)).is_over
    True

    ```
    """
    check_type(state, State)
    if (
        state.is_over
        or state.rules.players > 2
        or state.rules.swap_trump
        or state.rules.ranking != "briscola"
    ):
        return play_at_random(state, rng, legal_moves, apply_move)
    if state.trick:
        hand = state.hands[state.to_move]
        state = apply_move(state, hand[floor(random_method(rng)() * len(hand))])
    return state if state.is_over else _whole_tricks_for_two(state, rng)


@cache
def _beaten_by(trump: Suit) -> dict[Card, frozenset[Card]]:
    return {led: frozenset(card for card in PACK if beats(card, led, trump)) for led in PACK}


def _whole_tricks_for_two(state: State, rng: Random) -> State:
    """The plain rules on lists, with no state in between. A property test holds the two equal."""
    random, takers = random_method(rng), _beaten_by(state.trump)
    leader = state.to_move
    hand, other_hand = [*state.hands[leader]], [*state.hands[1 - leader]]
    pile, other_pile = [*state.taken[leader]], [*state.taken[1 - leader]]
    stock = iter(state.stock)
    for top, second in zip(stock, stock):  # noqa: B905 (the stock is even, and a keyword is slow)
        led = hand.pop(floor(random() * 3.0))
        answer = other_hand.pop(floor(random() * 3.0))
        if answer in takers[led]:
            hand, other_hand = other_hand, hand
            pile, other_pile = other_pile, pile
            leader = 1 - leader
        pile.append(led)
        pile.append(answer)
        hand.append(top)
        other_hand.append(second)
    for size in range(len(hand), 0, -1):
        follower = 1 - leader
        led = hand.pop(floor(random() * size))
        answer = other_hand.pop(floor(random() * size))
        if answer in takers[led]:
            hand, other_hand, pile, other_pile, leader = (
                other_hand,
                hand,
                other_pile,
                pile,
                follower,
            )
        pile += led, answer
    taken = (tuple(other_pile), tuple(pile)) if leader else (tuple(pile), tuple(other_pile))
    last = finish_trick(follower, (led, answer), state.trump)
    return make_state(
        ((), ()), ((), ()), leader, True, state.rules, state.trump, (), last, taken, ()
    )
