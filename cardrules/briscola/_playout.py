"""Random play to the end of a deal, with a fast path for two players."""

from functools import cache
from math import floor
from random import Random

from cardrules._core.arguments import check_type, random_method
from cardrules._core.cards import Card, Suit
from cardrules._core.frozen import freeze
from cardrules._core.tricks import PACK, Trick, finish_trick
from cardrules._core.turns import play_at_random
from cardrules.briscola._play import after_move, legal_moves
from cardrules.briscola._rules import Rules
from cardrules.briscola._state import State, new_state


def playout(state: State, rng: Random) -> State:
    """Play the deal to its end, with each move chosen at random from the legal ones.

    ```pycon
    >>> from random import Random
    >>> from cardrules import briscola
    >>> briscola.playout(briscola.new_game(seed=7), Random(1)).is_over
    True

    ```

    Args:
        state: The state to start from.
        rng: The source of randomness.

    Returns:
        The state at the end of the deal.

    Raises:
        TypeError: The state is not one of this game, or `rng` is not a `random.Random`.
    """
    check_type(state, State)
    if state.is_over or type(state.rules) is not Rules or not _has_a_fast_path(state.rules):
        return play_at_random(state, rng, legal_moves, after_move)
    if state.trick:  # the fast path starts at a lead
        hand = state.hands[state.to_move]
        random = random_method(rng)
        state = after_move(state, hand[floor(random() * len(hand))])
    if state.is_over:
        return state
    return _whole_tricks_for_two(state, rng)


@cache
def _has_a_fast_path(rules: Rules) -> bool:
    """Whether two play by the usual rules. The options copied here change no move and no trick."""
    return rules == Rules(
        open_hands=rules.open_hands,
        partners_see_last_hands=rules.partners_see_last_hands,
        match_points=rules.match_points,
        removed_two=rules.removed_two,
    )


@cache
def _tricks_for_two(trump: Suit) -> list[dict[Card, dict[Card, Trick]]]:
    """Every trick, by its leader, the card led and the answer."""
    by_leader = []
    for leader in (0, 1):
        by_card_led = {}
        for led in PACK:
            by_card_led[led] = {card: finish_trick(1 - leader, (led, card), trump) for card in PACK}
        by_leader.append(by_card_led)
    return by_leader


def _whole_tricks_for_two(state: State, rng: Random) -> State:
    """The plain rules on lists, with no state in between. A property test holds the two equal."""
    random = random_method(rng)
    every_trick = _tricks_for_two(state.trump)
    tricks = list(state.tricks)
    # `hand` and `pile` are always the leader's, so they change places when the lead does.
    leader = state.to_move
    hand = list(state.hands[leader])
    pile = list(state.taken[leader])
    other_hand = list(state.hands[1 - leader])
    other_pile = list(state.taken[1 - leader])

    # While there is a stock, each hand has three cards.
    stock = iter(state.stock)
    for top in stock:
        led = hand.pop(floor(random() * 3.0))
        answer = other_hand.pop(floor(random() * 3.0))
        trick = every_trick[leader][led][answer]
        tricks.append(trick)
        if trick.winner != leader:
            hand, other_hand = other_hand, hand
            pile, other_pile = other_pile, pile
            leader = trick.winner
        pile.append(led)
        pile.append(answer)
        hand.append(top)
        other_hand.append(next(stock))

    # Then the hands are played out.
    for size in range(len(hand), 0, -1):
        led = hand.pop(floor(random() * size))
        answer = other_hand.pop(floor(random() * size))
        trick = every_trick[leader][led][answer]
        tricks.append(trick)
        if trick.winner != leader:
            hand, other_hand = other_hand, hand
            pile, other_pile = other_pile, pile
            leader = trick.winner
        pile.append(led)
        pile.append(answer)

    end = new_state()
    end.rules = state.rules
    end.trump = state.trump
    end.is_over = True
    end.to_move = leader
    end.hands = end.known = ((), ())
    end.trick = end.stock = ()
    end.last_trick = tricks[-1]
    end.tricks = tuple(tricks)
    if leader == 0:
        end.taken = (tuple(pile), tuple(other_pile))
    else:
        end.taken = (tuple(other_pile), tuple(pile))
    return freeze(end, State)
