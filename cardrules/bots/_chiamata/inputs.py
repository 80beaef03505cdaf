"""What chiamata's network sees and answers, in the auction and in the play.

The training script compiles these functions, so they keep to what Numba can do. Seats are counted
from the viewer, in the order of play, and a set of seats is a mask of bits.
"""

from collections.abc import MutableSequence
from typing import NamedTuple

from cardrules.bots._tricks.masks import (
    ALL_POINTS,
    CARDS,
    LOADS,
    NO_CARD,
    RANK_STRENGTH,
    RANKS,
    SUITS,
    WHOLE_PACK,
    Inputs,
    all_of,
    cards_over,
    has,
    mark_cards,
    order_suits,
    place_of,
    points_of,
    ranks_in,
    strength_of,
    suit_of,
    takes,
    total_points,
)
from cardrules.chiamata._spec import LOWEST_TARGET, PLAYERS

SEATS = PLAYERS
NOBODY = -1
_TRICKS = CARDS // SEATS

# The kinds of auction. A bid's level is its place among all the bids of its kind, from 0.
BY_RANKS, BY_POINTS, FOR_A_TWO = range(3)
NO_BID = -1
_LEVEL_OF_THE_TWO = RANKS - 1
_WEAKEST_FIRST = tuple(RANK_STRENGTH.index(strength) for strength in range(RANKS))
RAISES = (1, 2, 4)  # the bids that the network thinks of, in levels over the last

# What is added up of each seat's play, since it suggests whose side they are on.
_FED_THE_CALLER, _FED_ANOTHER, _FED_BEFORE_THE_CALLER = range(3)
_BEAT_THE_CALLER, _BEAT_ANOTHER, _TRUMPS_PLAYED = range(3, 6)
HABITS = 6

# Whose side a seat is on, as far as the viewer knows.
_FRIEND, _RIVAL, _UNKNOWN = range(3)
_RELATIONS = 3
_AS_CALLER, _AS_PARTNER, _AS_DEFENDER = range(3)

_SEAT_SIZE = 2 + HABITS  # a seat's points, whether it has bid, and its habits
_SUIT_SIZE = 4  # a suit's length, its points, and whether its call is in hand or else how strong
_BIDDER_SIZE = 3  # whether a seat has passed, has bid, and made the bid that stands
_SUMMARY_SIZE = 8

_NEEDS = (0, 3, 8, 14, 22, 32, 45, 61)  # the points that a side still needs, in steps
_POTS = (0, 2, 5, 10, 15, 22, 32)
_TARGETS = (61, 64, 67, 70, 71, 75, 80, 81, 90, 120)

# Where each group of inputs starts: first those of the auction.
_BIDDERS_HAND = 0
_TO_CALL = _BIDDERS_HAND + CARDS
_SUIT_SUMMARIES = _TO_CALL + CARDS
_KIND = _SUIT_SUMMARIES + _SUIT_SIZE * SUITS
_LEVEL = _KIND + 2 * 3
_BIDDERS = _LEVEL + RANKS + 1
_STILL_IN = _BIDDERS + _BIDDER_SIZE * SEATS
_FIRST_SEAT = _STILL_IN + SEATS
_BID_TARGET = _FIRST_SEAT + SEATS
# Then those of the play.
_CARD_SETS = _BID_TARGET + len(_TARGETS) - 1
_CALLED = _CARD_SETS + 4 * CARDS
_ROLE = _CALLED + 2 * RANKS
_CALLER = _ROLE + 3
_PLACE_IN_TRICK = _CALLER + 3 * SEATS
_WINNER = _PLACE_IN_TRICK + 3 * SEATS
_TO_COME = _WINNER + SEATS * _RELATIONS
_POT = _TO_COME + SEATS * _RELATIONS
_TRICKS_LEFT = _POT + _RELATIONS * len(_POTS)
_SIDES_NEED = _TRICKS_LEFT + _TRICKS
_TARGET = _SIDES_NEED + 2 * len(_NEEDS)
_EACH_SEAT = _TARGET + len(_TARGETS) - 1
_SUMMARY = _EACH_SEAT + SEATS * _SEAT_SIZE
INPUTS = _SUMMARY + _SUMMARY_SIZE

# The outputs begin with a logit for each card, the pass, each raise, and the call of each suit.
PASS = CARDS
FIRST_RAISE = PASS + 1
FIRST_CALL = FIRST_RAISE + len(RAISES)
CHANCE = FIRST_CALL + SUITS
LEAD = CHANCE + 1  # in units of `LEAD_UNIT` points
STAKES = LEAD + 1  # mostly the match points, halved
GUESSES = STAKES + 1  # each other seat's trumps
OUTPUTS = GUESSES + (SEATS - 1) * RANKS
LEAD_UNIT = 40


class Auction(NamedTuple):
    """What the player to bid or call knows."""

    hand: int
    kind: int
    level: int  # of the bid that stands
    is_calling: bool
    passed: int
    have_bid: int
    top_bidder: int
    first: int  # the seat that will lead


class Seen(NamedTuple):
    """What the player to play a card knows."""

    hand: int
    gone: int  # in finished tricks
    trick: int
    best: int  # the card that is winning it, or `NO_CARD`
    winner: int
    called: int
    target: int
    caller: int
    partner: int  # `NOBODY` while it is a secret
    have_bid: int


def target_of(kind: int, level: int) -> int:
    if kind == BY_RANKS:
        level -= _LEVEL_OF_THE_TWO
    return LOWEST_TARGET + max(level, 0)


def highest_bid(kind: int) -> int:
    """The level of a bid for all the points."""
    raises = ALL_POINTS - LOWEST_TARGET
    if kind != BY_RANKS:
        return raises
    return _LEVEL_OF_THE_TWO + raises


def card_to_call(hand: int, suit: int, kind: int, level: int) -> int:
    """The natural call in a suit, after winning the auction at this level."""
    if kind == FOR_A_TWO:
        return RANKS * suit + _WEAKEST_FIRST[0]
    if kind == BY_RANKS and level < _LEVEL_OF_THE_TWO:
        return RANKS * suit + _WEAKEST_FIRST[RANKS - 1 - level]
    # The strongest card that is lacking, or after the bid of a 2 the weakest.
    for step in range(RANKS):
        strength = step if kind == BY_RANKS else RANKS - 1 - step
        card = RANKS * suit + _WEAKEST_FIRST[strength]
        if not has(hand, card):
            break
    return card


def describe_auction(seen: Auction, inputs: Inputs, places: MutableSequence[int]) -> None:
    """Write the auction into `inputs`, which must be zeros, and each suit's place into `places`."""
    hand = seen.hand
    order_suits((_might(hand, 0), _might(hand, 1), _might(hand, 2), _might(hand, 3)), places)
    mark_cards(inputs, _BIDDERS_HAND, hand, places)
    level = seen.level if seen.is_calling else seen.level + 1
    for suit in range(SUITS):
        card = card_to_call(hand, suit, seen.kind, level)
        start = _SUIT_SUMMARIES + _SUIT_SIZE * places[suit]
        inputs[start] = ranks_in(hand, suit).bit_count() / 3
        inputs[start + 1] = total_points(hand & all_of(suit)) / 16
        if has(hand, card):
            inputs[start + 2] = 1
        else:
            inputs[start + 3] = strength_of(card) / 5
            inputs[_TO_CALL + place_of(card, places)] = 1

    inputs[_KIND + 2 * seen.kind + (1 if seen.is_calling else 0)] = 1
    if seen.kind == BY_RANKS:
        inputs[_LEVEL + min(seen.level, _LEVEL_OF_THE_TWO) + 1] = 1
    for seat in range(SEATS):
        if has(seen.passed, seat):
            inputs[_BIDDERS + _BIDDER_SIZE * seat] = 1
        if has(seen.have_bid, seat):
            inputs[_BIDDERS + _BIDDER_SIZE * seat + 1] = 1
        if seat == seen.top_bidder:
            inputs[_BIDDERS + _BIDDER_SIZE * seat + 2] = 1
    inputs[_STILL_IN + seen.passed.bit_count()] = 1
    inputs[_FIRST_SEAT + seen.first] = 1
    _mark_steps(inputs, _BID_TARGET, target_of(seen.kind, level), _TARGETS)


def _might(hand: int, suit: int) -> int:
    """Orders the suits by how good they would be as trumps."""
    ranks = ranks_in(hand, suit)
    return (8 * ranks.bit_count() + total_points(ranks)) << RANKS | ranks


def _mark_steps(inputs: Inputs, start: int, value: int, steps: tuple[int, ...]) -> None:
    """How much of each step the value has climbed."""
    for step in range(len(steps) - 1):
        if value > steps[step]:
            inputs[start + step] = min((value - steps[step]) / (steps[step + 1] - steps[step]), 1.0)


def note_play(
    habits: MutableSequence[int],
    card: int,
    best: int,
    trump: int,
    is_caller_winning: bool,
    is_caller_to_come: bool,
) -> None:
    """Add a card to the habits of the seat that plays it on `best`."""
    # A trump, and a trick that is trumped, count as so many points, to be on the same scale.
    if suit_of(card) == trump:
        habits[_TRUMPS_PLAYED] += 4
    if best != NO_CARD and takes(card, best, trump) and suit_of(card) == trump:
        habits[_BEAT_THE_CALLER if is_caller_winning else _BEAT_ANOTHER] += 8
    elif is_caller_to_come:
        habits[_FED_BEFORE_THE_CALLER] += points_of(card)
    else:
        habits[_FED_THE_CALLER if is_caller_winning else _FED_ANOTHER] += points_of(card)


def describe_seat(seat: int, points: int, habits: MutableSequence[int], inputs: Inputs) -> None:
    start = _EACH_SEAT + seat * _SEAT_SIZE
    inputs[start] = points / 30
    for habit in range(HABITS):
        inputs[start + 2 + habit] = habits[habit] / 10


def _relation(seen: Seen, seat: int) -> int:
    if seat == 0:
        return _FRIEND
    if seen.partner == NOBODY and seat != seen.caller:
        return _UNKNOWN
    is_viewer_calling = seen.caller == 0 or seen.partner == 0
    is_seat_calling = seat == seen.caller or seat == seen.partner
    return _FRIEND if is_seat_calling == is_viewer_calling else _RIVAL


def describe_play(
    seen: Seen, points: MutableSequence[int], inputs: Inputs, places: MutableSequence[int]
) -> None:
    """Write the play into `inputs`, which must be zeros, and each suit's place into `places`.

    Trumps come first. `points` are by seat. `describe_seat` writes the rest of the inputs.
    """
    trump = suit_of(seen.called)
    unseen = WHOLE_PACK & ~(seen.hand | seen.gone | seen.trick)
    order_suits((_weight(seen, 0), _weight(seen, 1), _weight(seen, 2), _weight(seen, 3)), places)
    best = 0 if seen.best == NO_CARD else 1 << seen.best
    over_best = cards_over(seen.best, trump)
    # Of the plain suits' unseen cards, only the aces and 3s matter much.
    telling = unseen & (all_of(trump) | LOADS)
    for number, cards in enumerate((seen.hand, telling, seen.hand & over_best, best)):
        mark_cards(inputs, _CARD_SETS + number * CARDS, cards, places)
    is_called_out = has(unseen, seen.called)
    inputs[_CALLED + (RANKS if is_called_out else 0) + seen.called % RANKS] = 1

    _describe_table(seen, inputs)
    _describe_needs(seen, points, inputs)
    _mark_steps(inputs, _TARGET, seen.target, _TARGETS)
    inputs[_TRICKS_LEFT + seen.hand.bit_count() - 1] = 1

    # Each of these is scaled to about 1.
    trumps = all_of(trump)
    summary = (
        (unseen & trumps).bit_count() / 4,
        (unseen & trumps & over_best).bit_count() / 4,
        total_points(unseen & trumps) / 16,
        total_points(unseen & ~trumps) / 40,
        (seen.hand & trumps).bit_count() / 2,
        total_points(seen.hand & trumps) / 12,
        total_points(seen.hand & ~trumps) / 16,
        1.0 if is_called_out and has(over_best, seen.called) else 0.0,
    )
    for number, value in enumerate(summary):
        inputs[_SUMMARY + number] = value


def _weight(seen: Seen, suit: int) -> int:
    """A number to sort the suits by: trumps come first, then the suit that is winning."""
    if suit == suit_of(seen.called):
        return 1 << CARDS
    if seen.best != NO_CARD and suit == suit_of(seen.best):
        return 1 << (CARDS - 1)
    return ranks_in(seen.hand, suit) << RANKS | ranks_in(seen.gone, suit)


def _describe_table(seen: Seen, inputs: Inputs) -> None:
    """Who is with whom, who is winning the trick, and who is yet to play to it."""
    role = _AS_DEFENDER
    if seen.caller == 0:
        role = _AS_CALLER
    elif seen.partner == 0:
        role = _AS_PARTNER
    played = seen.trick.bit_count()
    inputs[_ROLE + role] = 1
    inputs[_CALLER + SEATS * role + seen.caller] = 1
    inputs[_PLACE_IN_TRICK + SEATS * role + played] = 1
    for seat in range(1, SEATS - played):
        inputs[_TO_COME + seat * _RELATIONS + _relation(seen, seat)] = 1
    last = SEATS - 1 - played
    inputs[_TO_COME + _relation(seen, last)] = 1
    for seat in range(SEATS):
        if has(seen.have_bid, seat):
            inputs[_EACH_SEAT + seat * _SEAT_SIZE + 1] = 1
    if played:
        relation = _relation(seen, seen.winner)
        inputs[_WINNER + relation] = 1
        inputs[_WINNER + seen.winner * _RELATIONS + relation] = 1
        _mark_steps(inputs, _POT + relation * len(_POTS), total_points(seen.trick), _POTS)


def known_points(seen: Seen, points: MutableSequence[int]) -> tuple[int, int]:
    """The points of the viewer's known friends, and those of the known rivals."""
    own = other = 0
    for seat in range(SEATS):
        relation = _relation(seen, seat)
        if relation == _FRIEND:
            own += points[seat]
        elif relation == _RIVAL:
            other += points[seat]
    return own, other


def _describe_needs(seen: Seen, points: MutableSequence[int], inputs: Inputs) -> None:
    """The points that each side still needs, and whether this trick would give them."""
    own, other = known_points(seen, points)
    to_defeat = ALL_POINTS + 1 - seen.target
    if seen.caller == 0 or seen.partner == 0:
        needs = (seen.target - own, to_defeat - other)
    else:
        needs = (to_defeat - own, seen.target - other)
    for side, need in enumerate(needs):
        start = _SIDES_NEED + side * len(_NEEDS)
        _mark_steps(inputs, start, need, _NEEDS)
        if need <= total_points(seen.trick):
            inputs[start + len(_NEEDS) - 1] = 1
