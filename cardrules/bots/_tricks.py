"""Playing a card to a trick by rules of thumb, in both Briscolas."""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil, comb
from random import Random
from typing import Any, NamedTuple, TypeAlias

from cardrules import briscola, chiamata
from cardrules._core.cards import Card, Cards, Suit
from cardrules._core.contract import spec_of, unseen_by
from cardrules._core.sides import find_side
from cardrules._core.tricks import (
    DRAWING_ORDER,
    PACK,
    POINTS,
    STRENGTH,
    beats,
    best_card,
    points_in,
)
from cardrules.bots._worlds import best_of, mean_results, share_of

TrickView: TypeAlias = briscola.View | chiamata.View

# In points, from the 2 to the ace: what it costs to part with a card, and to lead it. Tuned by self-play.
_KEEP_PLAIN = (0, 0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.07, 1, 1.2)
_KEEP_TRUMP = (5, 5.1, 5.2, 5.3, 5.4, 6, 7, 8, 12.5, 19)
_LEAD_PLAIN = (1, 1.1, 1.2, 1.3, 1.4, 0.5, 2.4, 7, 11, 14)
_LEAD_TRUMP = (4, 4.5, 5, 5.5, 6, 9, 10, 12, 16, 17)
_TEMPO = 1.5  # whoever takes a trick has to lead the next
_HALF = 60
_PLAYOUTS = 0.9  # for a unit of effort
_POINTS_TO_COME = 2  # from each player who has yet to play
_PARTNER_HELPS = 0.7  # how often a partner who could save a trick does


class Costs(NamedTuple):
    """What cards are worth under one suit of trumps."""

    keep: dict[Card, float]
    lead: dict[Card, float]
    answer: dict[
        Card, dict[Card, float]
    ]  # with two players: by the card led, what each answer gains


@cache
def costs(trump: Suit | None) -> Costs:
    keep = {
        card: (_KEEP_TRUMP if card.suit is trump else _KEEP_PLAIN)[STRENGTH[card]] for card in PACK
    }
    lead = {
        card: (_LEAD_TRUMP if card.suit is trump else _LEAD_PLAIN)[STRENGTH[card]] for card in PACK
    }

    def gain(led: Card, card: Card) -> float:
        return (1 if beats(card, led, trump) else -1) * (
            POINTS[led] + POINTS[card] - _TEMPO
        ) - keep[card]

    return Costs(keep, lead, {led: {card: gain(led, card) for card in PACK} for led in PACK})


def _friendship(view: TrickView) -> list[float]:
    """By seat, the chance that it is on the viewer's side."""
    me, seats = view.to_move, range(view.rules.players)
    if isinstance(view, briscola.View):
        return [float(view.side_of(seat) == view.side_of(me)) for seat in seats]
    if view.partner is not None:
        callers = (view.caller, view.partner)
        return [float((seat in callers) == (me in callers)) for seat in seats]
    return [
        1 if seat == me else 1 / 4 if me == view.caller else 0 if seat == view.caller else 2 / 3
        for seat in seats
    ]


def _winning_seat(view: TrickView, trick: Cards) -> int:
    return (view.leader + trick.index(best_card(trick, view.trump))) % view.rules.players


def passive(view: TrickView) -> Card:
    """The card with the fewest points; of those, no trump, and then the weakest."""
    return min(view.hand, key=lambda card: (POINTS[card], card.suit is view.trump, STRENGTH[card]))


def greedy(view: TrickView) -> Card:
    """Lead the cheapest card; answer with the best swing in points, the cheapest on a tie."""
    cheapest_first = sorted(view.hand, key=lambda card: (card.suit is view.trump, STRENGTH[card]))
    if not view.trick:
        return cheapest_first[0]
    friends = _friendship(view)

    def swing(card: Card) -> int:
        trick = (*view.trick, card)
        return points_in(trick) * (1 if friends[_winning_seat(view, trick)] > 0.5 else -1)

    return max(cheapest_first, key=swing)


def heuristic(view: TrickView) -> Card:
    """The card that is worth most."""
    worth = worths(view)
    return max(worth, key=worth.__getitem__)


def worths(view: TrickView) -> dict[Card, float]:
    """For each card, the points that it gains in this trick, less what it would be worth later."""
    if isinstance(view, briscola.View) and view.rules.players == 2 and view.trick:
        return {card: _answer_worth(view, card) for card in view.hand}
    unseen = unseen_by(view)
    if view.rules.players == 2:
        return {card: _lead_worth(view, card, unseen) for card in view.hand}
    friends = _friendship(view)
    return {card: _table_worth(view, card, unseen, friends) for card in view.hand}


def _answer_worth(view: briscola.View, card: Card) -> float:
    led, table = view.trick[0], costs(view.trump)
    takes = beats(card, led, view.trump)
    worth, sign = table.answer[led][card], 1 if takes else -1
    if view.points[view.to_move if takes else view.leader] + POINTS[led] + POINTS[card] > _HALF:
        worth += sign * 100
    if view.trump_card and view.stock_size == 2:
        _, gets_turned_card = DRAWING_ORDER[2][view.to_move if takes else view.leader][-1]
        worth += (1 if gets_turned_card == view.to_move else -1) * table.keep[view.trump_card] / 2
    return worth


def _lead_worth(view: TrickView, card: Card, unseen: Sequence[Card]) -> float:
    """Minus the best answer that the other player can be expected to hold."""
    table, other = costs(view.trump), 1 - view.to_move
    answers = table.answer[card]
    certain = max((answers[held] for held in view.known[other]), default=-100)
    hidden = view.hand_sizes[other] - len(view.known[other])
    expected = certain
    if hidden:
        gains = sorted(max(answers[held], certain) for held in unseen)
        expected = sum(gain * comb(weaker, hidden - 1) for weaker, gain in enumerate(gains)) / comb(
            len(gains), hidden
        )
    return -expected - table.keep[card] - table.lead[card] / 2


def _table_worth(
    view: TrickView, card: Card, unseen: Sequence[Card], friends: Sequence[float]
) -> float:
    """The points that the side can expect from the trick, with the players still to come."""
    trick, players = (*view.trick, card), view.rules.players
    best, pot = best_card(trick, view.trump), points_in(trick)
    ours = friends[_winning_seat(view, trick)]
    higher = sum(beats(other, best, view.trump) for other in unseen)
    keen = min(1, 0.2 + 0.08 * pot)  # nobody spends a trump on nothing
    for place in range(len(trick), players):
        seat = (view.leader + place) % players
        hidden = view.hand_sizes[seat] - len(view.known[seat])
        can = 1 - comb(len(unseen) - higher, hidden) / comb(len(unseen), hidden)
        takes = keen * (
            1 if any(beats(other, best, view.trump) for other in view.known[seat]) else can
        )
        ours += takes * (friends[seat] * (1 - ours) * _PARTNER_HELPS - (1 - friends[seat]) * ours)
    return (2 * ours - 1) * (pot + _POINTS_TO_COME * (players - len(trick))) - costs(
        view.trump
    ).keep[card]


def quick_card(state: briscola.State | chiamata.State, sides: Sequence[int]) -> Card:
    """A fair card at a glance, for playouts. `sides` gives each seat's side."""
    hand, trick, table = state.hands[state.to_move], state.trick, costs(state.trump)
    if not trick:
        return min(hand, key=table.lead.__getitem__)
    if len(sides) == 2:
        return max(hand, key=table.answer[trick[0]].__getitem__)
    best, pot = best_card(trick, state.trump), points_in(trick)
    safe = 1 if len(trick) == len(sides) - 1 else 0.6
    is_ours = sides[(state.leader + trick.index(best)) % len(sides)] == sides[state.to_move]
    standing = (safe if safe == 1 or best.suit is state.trump else 0) if is_ours else -1

    def worth(card: Card) -> float:
        share = (
            (safe if safe == 1 or card.suit is state.trump else -0.3)
            if beats(card, best, state.trump)
            else standing
        )
        return share * (pot + POINTS[card]) - table.keep[card]

    return max(hand, key=worth)


def played_out(state: Any) -> Any:
    """The end of the deal, with `quick_card` in every seat. Trumps must be known."""
    game = spec_of(state).game
    sides = game.score(state).sides
    by_seat = [find_side(sides, seat) for seat in range(state.rules.players)]
    while not state.is_over:
        state = game.apply_move(state, quick_card(state, by_seat))
    return state


def search(view: TrickView, rng: Random, usual: Card, effort: int) -> Any:
    """The `usual` card, unless playouts show that another is better."""

    def result(state: Any) -> float:
        score = spec_of(view).game.score(played_out(state))
        return float(
            score.payoffs[view.to_move]
            + (score.points[find_side(score.sides, view.to_move)] - _HALF) / 15
        )

    moves = [usual, *(card for card in view.hand if card is not usual)]
    return best_of(view, rng, moves, ceil(effort * _PLAYOUTS / len(moves)), result)


def chances(
    view: TrickView, rng: Random, effort: int, finish: Callable[[Any], Any] = played_out
) -> tuple[float, ...]:
    """For each legal move, its share of the wins in playouts."""
    worlds = ceil(effort * 4 * _PLAYOUTS / max(len(view.legal_moves), 4))
    return mean_results(view, rng, worlds, lambda state: share_of(finish(state), view.to_move))
