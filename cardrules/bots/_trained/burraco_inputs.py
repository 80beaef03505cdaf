"""What Burraco's networks see: the position just after a move, as its maker knows it, in numbers that know no suits.

A set of cards is a mask with a row of thirteen bits for each suit. In a line, each row is sixteen bits wide, and has
its ace at both ends, so that neighbours in a run are neighbours in the mask.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cardrules._core.cards import ALL_CARDS, Rank
from cardrules.burraco import Meld, MeldKind, Rules
from cardrules.burraco._spec import WILDS, accepted_by, allows_set, bonus_of, lets_close

_SIDE, _CARDS, _REST = 24, 16, 37
INPUTS = 2 * _SIDE + 4 * _CARDS + _REST
# The outputs are the chance to win, and the final lead in units of so many points. A move is judged by both.
LEAD_SCALE, LEAD_WEIGHT = 300, 0.5

_ROW = (1 << 13) - 1
_EVERY_SUIT = sum(1 << 13 * suit for suit in range(4))
BIT = {card: 1 << index for index, card in enumerate(ALL_CARDS)}
_NATURALS = sum(bit for card, bit in BIT.items() if card not in WILDS)
_IN_A_LINE = sum((1 << 14) - 1 << 16 * suit for suit in range(4))


class MeldFacts(NamedTuple):
    takes: int
    line: int  # a run's natural cards
    rank: int  # a set's, as a bit of one row
    length: int
    has_wild: int
    can_bridge: int  # its wild is free
    points: int  # with its bonus
    is_clean: int
    closes: int


class Held(NamedTuple):
    """Some cards."""

    once: int
    twice: int
    wilds: int
    size: int


class Situation(NamedTuple):
    """The rest of what the mover knows. The rival is the next player of another side."""

    hand: Held
    pile: Held
    with_rival: Held  # the cards that are known to be in that hand
    with_partner: Held
    hand_points: int
    gone_twice: int  # the cards of which no copy is unseen
    set_ranks: int  # those that the rules allow
    rival_size: int
    other_rival_size: int
    partner_size: int
    has_pozzetto: int
    rival_has_pozzetto: int
    stock_size: int
    turns_to_stall: int
    will_draw: int  # the move is a draw, whose card is still unseen
    has_new_pozzetto: int  # and so is that
    is_turn_over: int
    is_deal_over: int
    must_meld: int
    pile_binds: int
    needs_clean: int


@lru_cache(maxsize=1 << 12)
def facts_of(meld: Meld, rules: Rules) -> MeldFacts:
    naturals = sum({BIT[card] for index, card in enumerate(meld.cards) if index != meld.wild_index})
    is_run, line = meld.kind is MeldKind.RUN, _line(naturals)
    low_aces = sum(1 << 16 * suit for suit in range(4))
    return MeldFacts(
        takes=sum(BIT[card] for card in accepted_by(meld.cards)),
        line=(line & ~(low_aces << 13 if meld.cards[0].rank is Rank.ACE else low_aces)) * is_run,
        rank=0 if is_run else 1 << meld.cards[0].rank - 1,
        length=len(meld.cards),
        has_wild=int(meld.wild is not None),
        can_bridge=int(is_run and meld.wild_index in (0, len(meld.cards) - 1)),
        points=meld.points + bonus_of(rules, meld),
        is_clean=int(meld.grade == "clean"),
        closes=int(lets_close(rules, meld)),
    )


@lru_cache(maxsize=16)
def set_ranks_of(rules: Rules) -> int:
    return sum(
        1 << rank - 1
        for rank in Rank
        if rank not in (Rank.TWO, Rank.JOKER) and allows_set(rules, rank)
    )


def describe(
    now: Situation, own: Sequence[MeldFacts], rival: Sequence[MeldFacts], inputs: Any
) -> None:
    """Write the numbers into `inputs`, which must be zeros. `own` and `rival` are the two sides' melds."""
    own_takes, own_points = _side(own, now.gone_twice, inputs, 0)
    rival_takes, rival_points = _side(rival, now.gone_twice, inputs, _SIDE)
    at = 2 * _SIDE
    _cards(now.hand, own, now.set_ranks, inputs, at)
    _cards(_joined(now.hand, now.pile), own, now.set_ranks, inputs, at + _CARDS)
    _cards(_joined(now.with_rival, now.pile), rival, now.set_ranks, inputs, at + 2 * _CARDS)
    _cards(now.with_rival, rival, now.set_ranks, inputs, at + 3 * _CARDS)
    at += 4 * _CARDS
    for size in (now.hand.size, now.rival_size, now.other_rival_size, now.partner_size):
        inputs[at], inputs[at + 1], inputs[at + 2], inputs[at + 3] = (
            size / 10,
            size == 1,
            size == 2,
            0 < size < 5,
        )
        at += 4
    numbers = (
        (own_points - rival_points) / 300,
        now.hand_points / 100,
        _among(now.hand, rival_takes) / 3,
        _among(now.pile, own_takes) / 3,
        _among(now.pile, rival_takes) / 3,
        _among(now.with_partner, own_takes) / 3,
        now.with_partner.wilds / 2,
        now.stock_size / 40,
        1 / (now.stock_size - 1.0),
        1 / (now.turns_to_stall + 1.0),
        now.set_ranks.bit_count() / 12,
    )
    flags = (
        now.has_pozzetto,
        now.rival_has_pozzetto,
        now.will_draw,
        now.has_new_pozzetto,
        now.is_turn_over,
    )
    for number in numbers:
        inputs[at], at = number, at + 1
    for flag in (
        *flags,
        now.is_deal_over,
        now.must_meld,
        now.pile_binds,
        now.needs_clean,
        int(now.partner_size > 0),
    ):
        inputs[at], at = flag, at + 1


def _side(melds: Sequence[MeldFacts], gone: int, inputs: Any, at: int) -> tuple[int, int]:
    """A side's melds, counted by length, kind and wild. Gives the cards that they take, and their points."""
    takes = points = finishers = helpers = 0
    for meld in melds:
        takes, points = takes | meld.takes, points + meld.points
        if meld.length < 7:
            inputs[at + meld.length - 3 + 4 * meld.has_wild + 8 * (meld.rank > 0)] += 0.5
            finishers |= meld.takes * (meld.length == 6)
            helpers |= meld.takes * (meld.length == 5)
        else:
            inputs[at + 16 + meld.is_clean] += 0.5
            inputs[at + 18] = max(inputs[at + 18], meld.closes)
    live = _NATURALS & ~gone
    inputs[at + 19], inputs[at + 20] = points / 300, len(melds) / 6
    inputs[at + 21] = (takes & live).bit_count() / 12
    inputs[at + 22], inputs[at + 23] = (
        (finishers & live).bit_count() / 3,
        (helpers & live).bit_count() / 4,
    )
    return takes, points


def _cards(held: Held, melds: Sequence[MeldFacts], set_ranks: int, inputs: Any, at: int) -> None:
    """What some cards could do for a side: among themselves, and on its melds."""
    if not held.size:
        return
    naturals = held.once & _NATURALS
    line = _line(naturals)
    takes = on_runs = gained = finished = nearly = longest = 0
    for meld in melds:
        takes, on_runs, set_ranks = takes | meld.takes, on_runs | meld.line, set_ranks & ~meld.rank
        more = with_wild = _among(held, meld.rank * _EVERY_SUIT)
        if meld.line:
            grown = _grown(meld.line, line)
            bridged = _grown((grown << 1 | grown | grown >> 1) & _IN_A_LINE, line)
            more = (grown ^ meld.line).bit_count()
            with_wild = max((bridged ^ meld.line).bit_count() - 2, more)
            more = with_wild if meld.can_bridge else more
        gained += more
        if meld.length < 7:
            best = with_wild + 1 if held.wilds and not meld.has_wild else more
            finished, nearly = (
                finished + (meld.length + more >= 7),
                nearly + (meld.length + best >= 7),
            )
            longest = max(longest, meld.length + best)

    one = two = three = four = 0  # the ranks that are held so often
    for cards in (naturals, held.twice & _NATURALS):
        for suit in range(4 if cards else 0):
            row = cards >> 13 * suit & set_ranks
            one, two, three, four = (
                one | row,
                two | one & row,
                three | two & row,
                four | three & row,
            )
    neighbours = line & line >> 1
    near = line << 1 | line >> 1 | line << 2 | line >> 2
    beside_runs = on_runs << 2 | on_runs >> 2 | on_runs << 3 | on_runs >> 3
    numbers = (
        held.size / 10,
        held.wilds / 2,
        two.bit_count() / 3,
        three.bit_count() / 2,
        four.bit_count() / 1,
        neighbours.bit_count() / 3,
        (line & line >> 2 & ~(line >> 1)).bit_count() / 3,
        (neighbours & line >> 2).bit_count() / 2,
        (neighbours & neighbours >> 2).bit_count() / 1,
        _among(held, takes) / 3,
        (line & beside_runs & ~on_runs).bit_count() / 3,
        (_line(naturals & ~takes & ~(two * _EVERY_SUIT)) & ~near).bit_count() / 3,
        gained / 4,
        finished / 1,
        nearly / 1,
        min(longest, 8) / 7,
    )
    for number in numbers:
        inputs[at], at = number, at + 1


def _joined(one: Held, other: Held) -> Held:
    twice = one.twice | other.twice | one.once & other.once
    return Held(one.once | other.once, twice, one.wilds + other.wilds, one.size + other.size)


def _among(held: Held, cards: int) -> int:
    """How many of the natural cards held are among `cards`."""
    return (held.once & cards & _NATURALS).bit_count() + (
        held.twice & cards & _NATURALS
    ).bit_count()


def _line(cards: int) -> int:
    line = (
        cards & _ROW
        | (cards >> 13 & _ROW) << 16
        | (cards >> 26 & _ROW) << 32
        | (cards >> 39 & _ROW) << 48
    )
    return line | (line & 0x0001_0001_0001_0001) << 13


def _grown(run: int, line: int) -> int:
    """`run`, with the cards of `line` that continue it."""
    more = (run << 1 | run >> 1) & line & ~run
    while more:
        run |= more
        more = (run << 1 | run >> 1) & line & ~run
    return run
