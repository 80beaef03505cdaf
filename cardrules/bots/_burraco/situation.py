"""What the mover knows just after a move, as the numbers that the network's inputs are made from.

Points are scaled to the usual scores, which the network learned with.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardrules._core.cards import ALL_CARDS, BIT, Card, Cards, Rank, mask_of
from cardrules._core.sides import Sides, find_side
from cardrules.bots._burraco.masks import HIGH_ACES, LOW_ACES, NOTHING, Held, line_of
from cardrules.bots._burraco.moves import draws_left
from cardrules.bots._burraco.points import scaled, scaled_cards
from cardrules.burraco import (
    Draw,
    Grade,
    Meld,
    MeldKind,
    Move,
    Rules,
    State,
    View,
    apply_move,
    unseen,
)
from cardrules.burraco._spec import (
    WILDS,
    accepted_by,
    allows_set,
    bonus_of,
    can_get_pozzetto,
    lets_close,
    points_in,
    stall_turns,
    under,
)


class MeldFacts(NamedTuple):
    """A meld on the table, as the rules judge it."""

    takes: int
    """The mask of the cards that can be attached."""
    line: int
    """A run's natural cards. It is 0 for a set."""
    rank: int
    """A set's rank, as a bit of one row. It is 0 for a run."""
    length: int
    points: int
    """With its bonus."""
    has_wild: bool
    has_free_wild: bool
    """Whether it is a run with its wild at an end, from where it can move to fill a gap."""
    has_own_two: bool
    """Whether it is a run whose wild is the 2 of its suit, which may yet turn natural."""
    is_clean: bool
    lets_close: bool


class RuleFacts(NamedTuple):
    """The options that the network is told of."""

    set_ranks: int
    """The ranks that may make a set, as the bits of one row."""
    pile_binds: bool
    """Whether the pile can be taken only by somebody who then melds."""
    needs_clean: bool
    closing: int
    no_pozzetto: int
    """What a side pays for a pozzetto not taken."""


class Player(NamedTuple):
    """Somebody else at the table."""

    known: Held
    """The cards that are known to be in that hand."""
    size: int


NOBODY = Player(NOTHING, 0)


class Situation(NamedTuple):
    """All that the mover knows after a move, but for the melds."""

    rules: RuleFacts
    hand: Held
    pile: Held
    unseen: Held
    rival: Player
    """The next player of another side."""
    other_rival: Player
    partner: Player
    has_pozzetto: bool
    """Whether the side has taken its pozzetto, or none is left to take."""
    rival_has_pozzetto: bool
    draws_left: int
    turns_to_stall: int
    will_draw: bool
    """Whether the move is a draw. Its card is still unseen, and is not in `hand`."""
    has_new_pozzetto: bool
    """Whether the move took a pozzetto. Its cards are still unseen, and `hand` is empty."""
    is_turn_over: bool
    is_deal_over: bool
    must_meld: bool


class Position(NamedTuple):
    """A situation, with the melds of the mover's side and of the rival's."""

    now: Situation
    own: Sequence[MeldFacts]
    rival: Sequence[MeldFacts]


def positions_after(view: View, state: State, moves: Sequence[Move]) -> Iterator[Position]:
    """The position after each move. `state` is any state that gives the view.

    Nothing that the viewer cannot see is read from it.
    """
    rules = view.rules
    options = rule_facts(rules)
    hidden = held(unseen(view), rules)
    seating = _seating(view, view.sides)
    for move in moves:
        will_draw = isinstance(move, Draw)
        after = state if will_draw else apply_move(state, move)
        # The first pozzetto of a game for three can change the sides.
        seats = seating if after.sides == view.sides else _seating(view, after.sides)
        has_new_pozzetto = after.pozzetto_taken != view.pozzetto_taken
        now = Situation(
            rules=options,
            hand=NOTHING if has_new_pozzetto else held(after.hands[view.to_move], rules),
            pile=held(after.discards, rules),
            unseen=hidden,
            rival=seats.rival,
            other_rival=seats.other_rival,
            partner=seats.partner,
            has_pozzetto=not can_get_pozzetto(after, seats.side),
            rival_has_pozzetto=not can_get_pozzetto(after, seats.rival_side),
            draws_left=draws_left(after),
            turns_to_stall=stall_turns(rules) - after.idle_turns,
            will_draw=will_draw,
            has_new_pozzetto=has_new_pozzetto,
            is_turn_over=after.to_move != view.to_move,
            is_deal_over=after.is_over,
            must_meld=after.must_meld,
        )
        own = _side_facts(after.melds[seats.side], rules)
        yield Position(now, own, _side_facts(after.melds[seats.rival_side], rules))


class _Seating(NamedTuple):
    """Who is with the mover, and who against."""

    side: int
    rival_side: int
    rival: Player
    other_rival: Player
    partner: Player


def _seating(view: View, sides: Sides) -> _Seating:
    players = view.rules.players
    side = find_side(sides, view.to_move)
    others = [(view.to_move + step) % players for step in range(1, players)]
    partners = [seat for seat in others if seat in sides[side]]
    rivals = [seat for seat in others if seat not in partners]
    return _Seating(
        side=side,
        rival_side=find_side(sides, rivals[0]),
        rival=_first_player(view, rivals),
        other_rival=_first_player(view, rivals[1:]),
        partner=_first_player(view, partners),
    )


def _first_player(view: View, seats: Sequence[int]) -> Player:
    if not seats:
        return NOBODY
    return Player(held(view.known[seats[0]], view.rules), view.hand_sizes[seats[0]])


@lru_cache(maxsize=256)
def held(cards: Cards, rules: Rules) -> Held:
    """The cards, counted."""
    worths = scaled_cards(rules)
    once = twice = wilds = points = 0
    for card in cards:
        points += worths[card]
        if card in WILDS:
            wilds += 1
        else:
            twice |= once & BIT[card]
            once |= BIT[card]
    return Held(once, twice, wilds, len(cards), points)


@lru_cache(maxsize=256)
def _side_facts(melds: tuple[Meld, ...], rules: Rules) -> tuple[MeldFacts, ...]:
    return tuple(meld_facts(meld, rules) for meld in melds)


@lru_cache(maxsize=4096)
def meld_facts(meld: Meld, rules: Rules) -> MeldFacts:
    """What the network is told of a meld, under these rules and not its own."""
    meld = under(rules, meld)
    naturals = [card for index, card in enumerate(meld.cards) if index != meld.wild_index]
    is_run = meld.kind is MeldKind.RUN
    line = rank = 0
    if is_run:
        other_end = HIGH_ACES if meld.cards[0].rank is Rank.ACE else LOW_ACES
        line = line_of(mask_of(naturals)) & ~other_end
    else:
        rank = _rank_bit(naturals[0].rank)
    return MeldFacts(
        takes=mask_of(accepted_by(meld)),
        line=line,
        rank=rank,
        length=len(meld.cards),
        points=scaled(points_in(meld.cards, rules) + bonus_of(rules, meld), rules),
        has_wild=meld.wild is not None,
        has_free_wild=is_run and meld.wild_index in (0, len(meld.cards) - 1),
        has_own_two=is_run and meld.wild is Card(Rank.TWO, naturals[0].suit),
        is_clean=meld.grade is Grade.CLEAN,
        lets_close=lets_close(rules, meld),
    )


@lru_cache(maxsize=16)
def rule_facts(rules: Rules) -> RuleFacts:
    """What the network is told of the options."""
    natural_ranks = {card.rank for card in ALL_CARDS if card not in WILDS}
    return RuleFacts(
        set_ranks=sum(_rank_bit(rank) for rank in natural_ranks if allows_set(rules, rank)),
        pile_binds=rules.pile != "free",
        needs_clean=rules.clean_to_close,
        closing=scaled(rules.scoring.closing, rules),
        no_pozzetto=scaled(rules.scoring.no_pozzetto, rules),
    )


def _rank_bit(rank: Rank) -> int:
    return 1 << (rank - Rank.ACE)
