"""The network's inputs that count what is there: melds, the cards held, and the sizes of hands.

No input tells one suit from another. Each is divided by a number that keeps it near 1. Training
compiles these functions, so they keep to what Numba can do.
"""

from collections.abc import Sequence
from typing import TypeAlias

from cardrules.bots._burraco.masks import (
    Held,
    among,
    beside,
    cards_of_ranks,
    grown,
    line_of,
    repeated_ranks,
)
from cardrules.bots._burraco.remembering import Inputs, remembered
from cardrules.bots._burraco.situation import MeldFacts, Situation
from cardrules.burraco._spec import SMALLEST_BURRACO, SMALLEST_MELD

Melds: TypeAlias = Sequence[MeldFacts]

# A meld that is no burraco yet is counted by its length, its wild and its kind.
_LENGTHS = SMALLEST_BURRACO - SMALLEST_MELD
_SHAPES = 4 * _LENGTHS
# How many inputs each of the functions below writes.
MELDS_INPUTS = _SHAPES + 8
CARDS_INPUTS = 16
SIZE_INPUTS = 4
TABLE_INPUTS = 21

_FAR_FROM_A_STALL = 6


def write(inputs: Inputs, at: int, numbers: Sequence[float]) -> int:
    """Put the numbers into `inputs` from the index `at` on, and give the index after them."""
    for number in numbers:
        inputs[at] = number
        at += 1
    return at


def flag(is_so: bool) -> float:
    """A truth as an input. Numba cannot call `float` on one."""
    return 1.0 if is_so else 0.0


def taken_by(melds: Melds) -> int:
    """The mask of the cards that some meld takes."""
    takes = 0
    for meld in melds:
        takes |= meld.takes
    return takes


def points_of(melds: Melds) -> int:
    points = 0
    for meld in melds:
        points += meld.points
    return points


@remembered
def write_melds(inputs: Inputs, at: int, melds: Melds, unseen: Held) -> int:
    """A side's melds, and how many cards that they need can still turn up."""
    dirty = clean = 0
    can_close = False
    finishers = helpers = 0  # the cards taken by melds one card short of a burraco, and two short
    for meld in melds:
        lacking = SMALLEST_BURRACO - meld.length
        can_close |= meld.lets_close
        if lacking > 0:
            inputs[at + _shape(meld)] += 0.5
        elif meld.is_clean:
            clean += 1
        else:
            dirty += 1
        if lacking == 1:
            finishers |= meld.takes
        elif lacking == 2:
            helpers |= meld.takes
    numbers = (
        dirty / 2,
        clean / 2,
        flag(can_close),
        points_of(melds) / 300,
        len(melds) / 6,
        (taken_by(melds) & unseen.once).bit_count() / 12,
        (finishers & unseen.once).bit_count() / 3,
        (helpers & unseen.once).bit_count() / 4,
    )
    return write(inputs, at + _SHAPES, numbers)


def _shape(meld: MeldFacts) -> int:
    shape = meld.length - SMALLEST_MELD
    if meld.has_wild:
        shape += _LENGTHS
    if meld.rank:
        shape += 2 * _LENGTHS
    return shape


@remembered
def write_cards(inputs: Inputs, at: int, cards: Held, melds: Melds, set_ranks: int) -> int:
    """What some cards could do for a side: among themselves, and on its melds."""
    if not cards.size:
        return at + CARDS_INPUTS
    takes = on_runs = 0
    for meld in melds:
        takes |= meld.takes
        on_runs |= meld.line
        set_ranks &= ~meld.rank
    for_sets = cards_of_ranks(set_ranks)
    _, pairs, threes, fours = repeated_ranks(cards.once & for_sets, cards.twice & for_sets)

    line = line_of(cards.once)
    two_in_a_row = line & line >> 1
    one_apart = line & line >> 2 & ~(line >> 1)
    three_in_a_row = two_in_a_row & line >> 2
    four_in_a_row = two_in_a_row & two_in_a_row >> 2
    near_runs = line & (beside(on_runs, 2) | beside(on_runs, 3)) & ~on_runs
    unmatched = line_of(cards.once & ~takes & ~cards_of_ranks(pairs))
    lonely = unmatched & ~beside(line, 1) & ~beside(line, 2)
    numbers = (
        cards.size / 10,
        cards.wilds / 2,
        pairs.bit_count() / 3,
        threes.bit_count() / 2,
        float(fours.bit_count()),
        two_in_a_row.bit_count() / 3,
        one_apart.bit_count() / 3,
        three_in_a_row.bit_count() / 2,
        float(four_in_a_row.bit_count()),
        among(cards, takes) / 3,
        near_runs.bit_count() / 3,
        lonely.bit_count() / 3,
    )
    at = write(inputs, at, numbers)
    return write(inputs, at, _growth(cards, line, melds))


def _growth(cards: Held, line: int, melds: Melds) -> tuple[float, float, float, float]:
    """How far the cards, whose line is given, would take the melds towards burracos."""
    attached = burracos = burracos_with_wild = longest = 0
    for meld in melds:
        plain, bridged = _gains(meld, cards, line)
        gain = bridged if meld.has_free_wild else plain
        attached += gain
        if meld.length >= SMALLEST_BURRACO:
            continue
        best_gain = gain
        if cards.wilds and not meld.has_wild:
            best_gain = bridged + 1
        if meld.length + gain >= SMALLEST_BURRACO:
            burracos += 1
        if meld.length + best_gain >= SMALLEST_BURRACO:
            burracos_with_wild += 1
        longest = max(longest, meld.length + best_gain)
    return (
        attached / 4,
        float(burracos),
        float(burracos_with_wild),
        min(longest, SMALLEST_BURRACO + 1) / SMALLEST_BURRACO,
    )


def _gains(meld: MeldFacts, cards: Held, line: int) -> tuple[int, int]:
    """About how many of the cards go on the meld: as it is, and if a wild filled a gap."""
    if meld.rank:
        count = among(cards, cards_of_ranks(meld.rank))
        return count, count
    run = grown(meld.line, line)
    plain = (run ^ meld.line).bit_count()
    past_both_gaps = grown(run | beside(run, 1), line)
    return plain, max(plain, (past_both_gaps ^ meld.line).bit_count() - 2)


@remembered
def write_size(inputs: Inputs, at: int, size: int) -> int:
    """The size of a hand, and whether it is nearly empty."""
    return write(inputs, at, (size / 10, flag(size == 1), flag(size == 2), flag(0 < size < 5)))


def write_table(inputs: Inputs, at: int, now: Situation, own: Melds, rival: Melds) -> int:
    """The score, who can use whose cards, the stage of the deal, and the options."""
    own_takes = taken_by(own)
    rival_takes = taken_by(rival)
    numbers = (
        (points_of(own) - points_of(rival)) / 300,
        now.hand.points / 100,
        among(now.hand, rival_takes) / 3,
        among(now.pile, own_takes) / 3,
        among(now.pile, rival_takes) / 3,
        among(now.partner.known, own_takes) / 3,
        now.partner.known.wilds / 2,
        (now.draws_left + 2) / 40,
        1 / (now.draws_left + 1),
        1 / (min(now.turns_to_stall, _FAR_FROM_A_STALL) + 1),
        now.rules.set_ranks.bit_count() / 12,
        flag(now.has_pozzetto),
        flag(now.rival_has_pozzetto),
        flag(now.will_draw),
        flag(now.has_new_pozzetto),
        flag(now.is_turn_over),
        flag(now.is_deal_over),
        flag(now.must_meld),
        flag(now.rules.pile_binds),
        flag(now.rules.needs_clean),
        flag(now.partner.size > 0),
    )
    return write(inputs, at, numbers)
