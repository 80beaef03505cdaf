"""Burraco as its kernel has it: the rules as tables of numbers, and a state as a record."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np

from cardrules import burraco
from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank, in_order
from cardrules._core.contract import pack_of, spec_for
from cardrules._core.sides import usual_sides
from cardrules.burraco import Attach, Ending, Meld, MeldKind, OpenMeld, Rules, State
from cardrules.burraco._spec import (
    NEVER_DRAWN,
    WILDS,
    accepted_by,
    allows_set,
    bonus_of,
    every_meld,
    has_soloist,
    lets_close,
    open_meld,
    stall_turns,
)
from cardrules.envs._burraco import MOST_MELDS
from cardrules.envs._slots import FIRST_SLOT, GROUPS, SHOWN_AT, SLOTS, place_of
from cardrules.envs.batch._burraco_kernel import run
from cardrules.envs.batch._burraco_turn import CARDS, PACK_SIZE
from cardrules.envs.batch._engines import offsets
from cardrules.envs.batch._tools import NONE, Array, Row, row_type
from cardrules.envs.encoding import Encoding

__all__ = ["MOST_MOVES", "TABLE", "from_state", "lookup", "rules_row", "run", "to_state"]

_SEATS, _SIDES = 4, 3
_INDEX = {card: index for index, card in enumerate(ALL_CARDS)}
_ENDINGS = (None, Ending.CLOSED, Ending.STOCK, Ending.STALL)
_ENCODING = Encoding("burraco", version=1)
_OPENINGS = [move for move in _ENCODING.moves if isinstance(move, OpenMeld)]
_MELDS: list[Meld] = sorted(every_meld(), key=place_of)
_ROWS = {in_order(meld.cards): row for row, meld in enumerate(_MELDS)}

MOST_MOVES = len(spec_for(Rules).every_move())
TABLE = row_type(
    rng=np.uint64,
    **dict.fromkeys(
        ["once", "twice"], (np.int64, _SEATS)
    ),  # by seat: the cards held, and those held twice or more
    **dict.fromkeys(["sizes", "side_of"], (np.int32, _SEATS)),
    **dict.fromkeys(["opened", "has_pozzetto", "points"], (np.int32, _SIDES)),
    **dict.fromkeys(
        ["to_move", "has_drawn", "picked", "must_meld", "idle_turns", "ending"], np.int32
    ),
    **dict.fromkeys(["sides", "pozzetti_taken", "in_pile", "top"], np.int32),
    melds=(np.int16, (_SIDES, MOST_MELDS)),
    **dict.fromkeys(["hands", "known"], (np.int8, (_SEATS, CARDS))),  # how many of each card
    **dict.fromkeys(["deck", "pile"], (np.int8, PACK_SIZE)),  # the stock is the deck from `top` on
    pozzetti=(np.int8, 33),
)
_MELD = row_type(
    takes=np.int64,
    bars=np.int32,  # the bit of its group, if it keeps its side from opening another such set
    points=np.int16,  # with its bonus
    **dict.fromkeys(["first_slot", "size", "low", "has_wild", "grade", "closes"], np.int8),
    cards=(np.int8, 14),
    next=(np.int16, CARDS),  # by card, the meld after it is attached
)
_RULES = row_type(
    **dict.fromkeys(
        ["players", "sides", "stall_turns", "never_drawn", "closing", "no_pozzetto", "wilds"],
        np.int64,
    ),
    **dict.fromkeys(
        ["barred", "in_pozzetti", *(f"at_{name}" for name in _ENCODING.slices)], np.int64
    ),
    **dict.fromkeys(
        ["allow_rediscard", "penalty_if_none_taken", "must_meld", "has_soloist", "pays_margin"],
        np.bool_,
    ),
    pozzetti=(np.int64, _SIDES + 1),  # where each starts among a table's
    pack=(np.int8, PACK_SIZE),
    points=(np.int32, CARDS),
    seconds=(np.int64, CARDS),  # by the first card of an opening, the cards that can be its second
    thirds=(np.int64, (CARDS, CARDS)),
    opening_of=(np.int16, (CARDS, CARDS, CARDS)),
    **dict.fromkeys(["opening_melds", "opening_groups"], (np.int32, len(_OPENINGS))),
    attach_actions=(np.int16, (SLOTS, CARDS)),
    **dict.fromkeys(["action_slots", "action_cards"], (np.int8, len(_ENCODING.moves))),
    shown_at=(np.int8, SLOTS),
)


def _mask(cards: Iterable[Card]) -> int:
    return sum({1 << _INDEX[card] for card in cards})


def _indices(cards: Iterable[Card]) -> list[int]:
    return [_INDEX[card] for card in cards]


def _cards(indices: Array) -> Cards:
    return tuple([ALL_CARDS[index] for index in indices.tolist()])


@cache
def _melds_under_any_rules() -> Array:
    melds = np.zeros(len(_MELDS), _MELD)
    places = [place_of(meld) for meld in _MELDS]
    melds["takes"] = [_mask(accepted_by(meld.cards)) for meld in _MELDS]
    melds["first_slot"], melds["low"] = (
        [FIRST_SLOT[place[0]] for place in places],
        [place[1] for place in places],
    )
    melds["size"], melds["has_wild"] = (
        [len(it.cards) for it in _MELDS],
        [it.wild is not None for it in _MELDS],
    )
    cards, following = melds["cards"], melds["next"]
    for row, meld in enumerate(_MELDS):
        cards[row, : len(meld.cards)] = _indices(meld.cards)
        for card in accepted_by(meld.cards):  # how a meld lies depends only on its cards
            following[row, _INDEX[card]] = _ROWS[in_order((*meld.cards, card))]
    return melds


@lru_cache(maxsize=8)
def lookup(rules: Rules) -> Array:
    """A row for every meld that there is."""
    melds, grades = (
        _melds_under_any_rules().copy(),
        {None: NONE} | {it: at for at, it in enumerate(burraco.Grade)},
    )
    melds["points"] = [meld.points + bonus_of(rules, meld) for meld in _MELDS]
    melds["grade"] = [grades[rules.grade(meld)] for meld in _MELDS]
    melds["closes"] = [lets_close(rules, meld) for meld in _MELDS]
    bars = (
        it.kind is MeldKind.SET and not allows_set(rules, it.cards[0].rank, (it,)) for it in _MELDS
    )
    melds["bars"] = [does << place_of(meld)[0] for meld, does in zip(_MELDS, bars, strict=True)]
    return melds


@cache
def _moves_row() -> Array:
    array = np.zeros(1, _RULES)
    row = array[0]
    for opening, move in enumerate(_OPENINGS):
        first, second, third = _indices(move.cards)
        row["seconds"][first] |= 1 << second
        row["thirds"][first, second] |= 1 << third
        row["opening_of"][first, second, third], row["opening_melds"][opening] = (
            opening,
            _ROWS[move.cards],
        )
        row["opening_groups"][opening] = 1 << place_of(open_meld(move.cards))[0]
    for action, move in enumerate(_ENCODING.moves):
        if isinstance(move, Attach):
            row["attach_actions"][move.meld, _INDEX[move.cards[0]]] = action
            row["action_slots"][action], row["action_cards"][action] = (
                move.meld,
                _INDEX[move.cards[0]],
            )
    row["shown_at"] = [SHOWN_AT.get(slot, NONE) for slot in range(SLOTS)]
    return array


@lru_cache(maxsize=8)
def _pozzetti_bounds(rules: Rules) -> list[int]:
    return [*accumulate(map(len, burraco.new_game(rules, seed=0).pozzetti), initial=0)]


def rules_row(encoding: Encoding) -> Array:
    rules: Any = encoding.rules
    array, bounds = _moves_row().copy(), _pozzetti_bounds(rules)
    row, items = array[0], burraco.tally(rules, closed=True, pozzetto_penalty=True)
    offsets(encoding, row)
    for name in ("players", "allow_rediscard", "penalty_if_none_taken"):
        row[name] = getattr(rules, name)
    row["sides"], row["must_meld"] = len(usual_sides(rules.players)), rules.pile == "must_meld"
    row["stall_turns"], row["never_drawn"], row["has_soloist"] = (
        stall_turns(rules),
        NEVER_DRAWN,
        has_soloist(rules),
    )
    row["closing"], row["no_pozzetto"], row["wilds"] = items.closing, items.pozzetto, _mask(WILDS)
    row["barred"] = sum(
        1 << at
        for at, it in enumerate(GROUPS)
        if isinstance(it, Rank) and not allows_set(rules, it)
    )
    row["pozzetti"][: len(bounds)], row["in_pozzetti"] = bounds, bounds[-1]
    row["pack"], row["points"] = (
        _indices(pack_of(rules)),
        [burraco.card_points(card) for card in ALL_CARDS],
    )
    return array


def from_state(table: Row, state: State) -> None:
    for seat, hand in enumerate(state.hands):
        for name, cards in (("hands", hand), ("known", state.known[seat])):
            table[name][seat] = np.bincount(np.array(_indices(cards), int), minlength=CARDS)
        table["once"][seat], table["twice"][seat] = (
            _mask(hand),
            _mask(it for it in hand if hand.count(it) > 1),
        )
        table["sizes"][seat], table["side_of"][seat] = len(hand), state.side_of(seat)
    for side, melds in enumerate(state.melds):
        table["melds"][side, : len(melds)] = [_ROWS[in_order(meld.cards)] for meld in melds]
        table["opened"][side], table["has_pozzetto"][side] = len(melds), state.pozzetto_taken[side]
    for name in ("to_move", "has_drawn", "must_meld", "idle_turns"):
        table[name] = getattr(state, name)
    table["picked"], table["sides"] = (
        _INDEX[state.picked] if state.picked else NONE,
        len(state.sides),
    )
    table["pozzetti_taken"], table["in_pile"] = sum(state.pozzetto_taken), len(state.discards)
    table["pile"][: len(state.discards)] = _indices(state.discards)
    table["top"] = PACK_SIZE - len(state.stock)
    table["deck"][table["top"] :] = _indices(state.stock)
    spare = _indices(chain(*state.pozzetti))
    table["pozzetti"][_pozzetti_bounds(state.rules)[-1] - len(spare) :][: len(spare)] = spare


def to_state(table: Row, rules: Rules) -> State:
    seats, sides = range(rules.players), range(table["sides"])
    hands, known = (
        tuple(_cards(np.repeat(range(CARDS), table[it][seat])) for seat in seats)
        for it in ("hands", "known")
    )
    bounds = _pozzetti_bounds(rules)[table["pozzetti_taken"] :]
    return State(
        rules=rules,
        hands=hands,
        known=known,
        to_move=int(table["to_move"]),
        is_over=bool(table["ending"]),
        sides=tuple(
            tuple(seat for seat in seats if table["side_of"][seat] == side) for side in sides
        ),
        melds=tuple(
            tuple(_MELDS[row] for row in table["melds"][side, : table["opened"][side]])
            for side in sides
        ),
        pozzetto_taken=tuple(bool(table["has_pozzetto"][side]) for side in sides),
        discards=_cards(table["pile"][: table["in_pile"]]),
        has_drawn=bool(table["has_drawn"]),
        picked=None if table["picked"] == NONE else ALL_CARDS[table["picked"]],
        idle_turns=int(table["idle_turns"]),
        ending=_ENDINGS[table["ending"]],
        stock=_cards(table["deck"][table["top"] :]),
        pozzetti=tuple(_cards(table["pozzetti"][start:stop]) for start, stop in pairwise(bounds)),
        must_meld=bool(table["must_meld"]),
    )
