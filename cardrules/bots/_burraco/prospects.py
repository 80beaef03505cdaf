"""The network's inputs that look ahead: what could be laid, what could turn up, and the dangers.

They are quick estimates, and need not be exact: the network learns how far to trust them.
Training compiles these functions, so they keep to what Numba can do.
"""

from cardrules.bots._burraco.counts import Melds, flag, points_of, write
from cardrules.bots._burraco.masks import (
    Held,
    among,
    beside,
    cards_of_ranks,
    grown,
    line_of,
    mask_from,
    repeated_ranks,
    stretches,
)
from cardrules.bots._burraco.remembering import Inputs, remembered
from cardrules.bots._burraco.situation import Player, Situation
from cardrules.burraco._spec import SMALLEST_BURRACO

# A meld is counted by the cards that it would still lack, from 0 to 3 or more, and by its wild.
_MOST_LACKING = 3
_LACKS = 2 * (_MOST_LACKING + 1)
# How many inputs each of the functions below writes.
LEFTOVER_INPUTS = 12
BURRACO_INPUTS = 2 * _LACKS + 6
DANGER_INPUTS = 12
ENDING_INPUTS = 13


@remembered
def write_leftovers(
    inputs: Inputs, at: int, cards: Held, melds: Melds, unseen: Held, set_ranks: int
) -> int:
    """How near a player who laid all that these cards allow would come to an empty hand."""
    if not cards.size:
        return at + LEFTOVER_INPUTS
    run_takes = on_runs = ranks_down = 0
    for meld in melds:
        ranks_down |= meld.rank
        on_runs |= meld.line
        if meld.line:
            run_takes |= meld.takes

    # Lay the runs first, and then the sets.
    line = line_of(cards.once)
    three_in_a_row = line & line >> 1 & line >> 2
    laid_line = three_in_a_row | three_in_a_row << 1 | three_in_a_row << 2
    laid_line |= grown(line & line_of(run_takes), line)
    in_runs = mask_from(laid_line)
    once = cards.once & ~in_runs | cards.twice
    twice = cards.twice & ~in_runs
    _, pairs, threes, _ = repeated_ranks(once, twice)
    in_sets = cards_of_ranks(ranks_down | threes & set_ranks)
    once &= ~in_sets
    twice &= ~in_sets
    left = once.bit_count() + twice.bit_count()

    # A wild lays a couple of what is left, or else one card that lies near a run.
    pairs &= set_ranks & ~threes & ~ranks_down
    single = line_of(once & ~cards_of_ranks(pairs))
    starts = single & (single >> 1 | single >> 2)
    couples = pairs.bit_count() + (starts & ~(starts << 1) & ~(starts << 2)).bit_count()
    all_runs = on_runs | laid_line
    near = (single & beside(all_runs, 2) & ~all_runs).bit_count()
    couples_laid = min(cards.wilds, couples)
    fewest = max(left - 2 * couples_laid - min(cards.wilds - couples_laid, near), 0)

    left_line = line_of(once)
    in_a_row = left_line & left_line >> 1
    gaps = (left_line & left_line >> 2) << 1 | left_line >> 1 & all_runs << 1
    gaps |= left_line << 1 & all_runs >> 1
    ends = beside(in_a_row | in_a_row << 1, 1) & ~left_line
    unlocking = mask_from(gaps | ends) | cards_of_ranks(pairs)
    fitting = run_takes | in_sets | mask_from(beside(laid_line, 1) & ~laid_line)
    numbers = (
        (cards.size - cards.wilds - left) / 5,
        left / 6,
        fewest / 6,
        flag(left <= 1),
        flag(fewest <= 1),
        flag(fewest <= 2),
        flag(fewest <= 3),
        couples / 3,
        (cards.wilds - couples_laid) / 2,
        (left_line & all_runs).bit_count() / 2,
        4 * _share(unseen, unlocking),
        4 * _share(unseen, unlocking | fitting),
    )
    return write(inputs, at, numbers)


@remembered
def write_burracos(inputs: Inputs, at: int, cards: Held, melds: Melds, unseen: Held) -> int:
    """How near these cards bring a side to burracos, and how many that it lacks can turn up."""
    line = line_of(cards.once)
    in_suits = line
    for meld in melds:
        if meld.length >= SMALLEST_BURRACO:
            continue
        if meld.rank:
            wanted = cards_of_ranks(meld.rank)
            gain = among(cards, wanted)
        else:
            in_suits |= meld.line
            run = grown(meld.line | line & line_of(meld.takes), line)
            gain = (run ^ meld.line).bit_count()
            wanted = mask_from(beside(run, 1) & ~run)
        place = at + min(max(SMALLEST_BURRACO - meld.length - gain, 0), _MOST_LACKING)
        if meld.has_wild:
            place += _MOST_LACKING + 1
        inputs[place] += 0.5
        inputs[place + _LACKS] += among(unseen, wanted) / 8

    four, five, six, seven = stretches(in_suits)
    _, _, _, possible = stretches(in_suits | line_of(unseen.once))
    numbers = (
        four.bit_count() / 10,
        five.bit_count() / 6,
        six.bit_count() / 3,
        seven.bit_count() / 2,
        (four & possible).bit_count() / 8,
        (five & possible).bit_count() / 4,
    )
    return write(inputs, at + 2 * _LACKS, numbers)


def write_dangers(inputs: Inputs, at: int, now: Situation, rival: Melds) -> int:
    """What the rival's hidden cards might make of the pile, and of the discards to come."""
    unseen = now.unseen
    hidden = (now.rival.size - now.rival.known.size) / max(unseen.size, 1)
    on_runs = takes = 0
    for meld in rival:
        on_runs |= meld.line
        takes |= meld.takes
    near_runs = mask_from(beside(on_runs, 2) & ~on_runs)
    known_line = line_of(now.rival.known.once)
    known_ranks, _, _, _ = repeated_ranks(now.rival.known.once, 0)
    mates = mask_from(beside(known_line, 1)) | cards_of_ranks(known_ranks & now.rules.set_ranks)

    line = line_of(now.pile.once)
    ranks, _, _, _ = repeated_ranks(now.pile.once, 0)
    numbers = (
        4 * hidden,
        unseen.wilds / 6,
        hidden * unseen.wilds,
        hidden * among(unseen, takes) / 2,
        hidden * among(unseen, cards_of_ranks(ranks & now.rules.set_ranks)) / 2,
        hidden * among(unseen, mask_from(beside(line, 1))),
        hidden * among(unseen, mask_from(beside(line, 2))),
        among(now.pile, near_runs) / 2,
        among(now.pile, mates) / 2,
        now.pile.points / 50,
        flag(now.pile.size == 1),
        (now.hand.size - now.hand.wilds - among(now.hand, takes | near_runs | mates)) / 5,
    )
    return write(inputs, at, numbers)


def write_ending(inputs: Inputs, at: int, now: Situation, own: Melds, rival: Melds) -> int:
    """The lead if the deal ended now, how soon it may, and the wilds that can still move."""
    lead = float(points_of(own) - points_of(rival) - now.hand.points)
    lead += _points_held(now.rival, now.unseen) + _points_held(now.other_rival, now.unseen)
    lead -= _points_held(now.partner, now.unseen)
    if now.has_pozzetto and not now.rival_has_pozzetto:
        lead += now.rules.no_pozzetto
    if now.rival_has_pozzetto and not now.has_pozzetto:
        lead -= now.rules.no_pozzetto
    if now.is_deal_over and not now.hand.size and not now.has_new_pozzetto:
        lead += now.rules.closing

    can_close, own_twos, free_wilds = _wilds_and_closing(own)
    rival_can_close, rival_twos, rival_free_wilds = _wilds_and_closing(rival)
    is_ready = can_close and now.has_pozzetto
    is_rival_ready = rival_can_close and now.rival_has_pozzetto
    ahead = lead / (abs(lead) + 100)
    numbers = (
        lead / 300,
        ahead,
        ahead * flag(now.is_deal_over),
        flag(is_ready),
        flag(is_rival_ready),
        2 * flag(is_ready) / (now.hand.size + 1),
        2 * flag(is_rival_ready) / (now.rival.size + 1),
        flag(is_rival_ready) * now.hand.points / 100,
        (now.draws_left % 2) * 4 / (now.draws_left + 3),
        own_twos / 2,
        free_wilds / 2,
        rival_twos / 2,
        rival_free_wilds / 2,
    )
    return write(inputs, at, numbers)


def _share(unseen: Held, mask: int) -> float:
    """The chance that the next card to turn up is in the mask."""
    return among(unseen, mask) / max(unseen.size, 1)


def _points_held(player: Player, unseen: Held) -> float:
    """The points to expect in somebody's hand."""
    hidden = player.size - player.known.size
    return player.known.points + hidden * unseen.points / max(unseen.size, 1)


def _wilds_and_closing(melds: Melds) -> tuple[bool, int, int]:
    """Whether a meld lets its side close, how many 2s may turn natural, and the free wilds."""
    can_close = False
    own_twos = free_wilds = 0
    for meld in melds:
        can_close |= meld.lets_close
        if meld.has_own_two:
            own_twos += 1
        if meld.has_free_wild:
            free_wilds += 1
    return can_close, own_twos, free_wilds
