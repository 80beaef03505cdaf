"""Working out the other player's hand, in Briscola for two while there is a stock.

Each pair of cards that they may have kept has a weight. At each of their plays it is multiplied by
the chance that the network, with that pair, would have played that card. This is sharper than the
odds of single cards, but asks the network about every pair, so it goes back only a few plays.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, exp, fsum
from random import Random
from typing import NamedTuple

import attrs

from cardrules._core.packs import mix
from cardrules._core.tricks import PACK, PACK_BIT, PACK_INDEX, points_in
from cardrules.bots._briscola.card_odds import Play
from cardrules.bots._briscola.inputs import Seen
from cardrules.bots._briscola.network import answer_to, question_for
from cardrules.bots._briscola.past import Odds, odds_after, past_of, take_back
from cardrules.bots._tricks.guessing import draw_evenly
from cardrules.bots._tricks.masks import NO_CARD, cards_over, place_of
from cardrules.briscola import State, View, sample_state, unseen
from cardrules.briscola._spec import HAND_SIZE

_MOST_TURNS = 4  # by then, most of the hand has changed
_CARELESS = 0.05  # the share of plays taken to be at random, so that no pair is ruled out
_TRUST = 0.5  # in the network's logits, since the other player is not that network


class Turn(NamedTuple):
    """One of the other player's plays, with all that they knew then but their hand.

    A view does not say when the turned card was swapped, so a swap is taken never to have happened.
    """

    play: Play
    turned: int
    own_points: int
    rival_points: int
    own_odds: Odds
    rival_odds: Odds


def inferred_samples(view: View, count: int, most_questions: int, rng: Random) -> list[State]:
    """Samples in which each hand of the other player comes as often as it is likely.

    It must not be called while one of their cards is known.
    """
    weights = kept_pairs(view, most_questions)
    hidden = unseen(view)
    template = sample_state(view, rng)
    other = 1 - view.to_move
    newly_drawn = view.hand_sizes[other] - 2
    samples = []
    for pair in draw_evenly(list(weights), list(weights.values()), count, rng):
        rest = mix([card for card in hidden if PACK_INDEX[card] not in pair], rng)
        held = [*(PACK[card] for card in pair), *rest[:newly_drawn]]
        hands = [view.hand, view.hand]
        hands[other] = tuple(sorted(held, key=PACK_INDEX.__getitem__))  # so like samples are equal
        stock = (*rest[newly_drawn:], template.stock[-1])
        samples.append(attrs.evolve(template, hands=tuple(hands), stock=stock))
    return mix(samples, rng)


def kept_pairs(view: View, most_questions: int) -> dict[frozenset[int], float]:
    """The weight of each pair of cards that the other player may have kept at their last play."""
    cards = [PACK_INDEX[card] for card in unseen(view)]
    odds = odds_after(past_of(view))[1 - view.to_move]
    turns: list[Turn] = []
    for turn in their_turns(view):
        most_questions -= comb(len(cards), 2)
        if most_questions < 0 or len(turns) == _MOST_TURNS:
            break
        turns.append(turn)
        cards.append(turn.play.card)
        odds = turn.own_odds

    # The odds of single cards stand in for the plays before those.
    weights = {frozenset((a, b)): odds[a] * odds[b] for a, b in combinations(cards, 2)}
    for turn in reversed(turns):
        played = cards.pop()
        earlier, weights = weights, {}
        for a, b in combinations(cards, 2):
            # Any one of the three may be the card that was drawn.
            held = fsum(earlier[frozenset(pair)] for pair in combinations((a, b, played), 2))
            weights[frozenset((a, b))] = held * _chance_of_play(turn, a, b)
    return weights


def their_turns(view: View) -> Iterator[Turn]:
    """The other player's turns, the latest first."""
    assert view.trump_card, "There is a stock."
    other = 1 - view.to_move
    points = list(view.points)
    past = past_of(view)
    winner = view.leader
    while past.tricks:
        leader, cards = past.tricks[0]
        if len(cards) == 2:
            points[winner] -= points_in(cards)
            winner = leader
        past, seat, play = take_back(past)
        if seat == other:
            odds = odds_after(past)
            yield Turn(
                play=play,
                turned=PACK_BIT[view.trump_card],
                own_points=points[other],
                rival_points=points[view.to_move],
                own_odds=odds[other],
                rival_odds=odds[view.to_move],
            )


@lru_cache(maxsize=2048)
def _chance_of_play(turn: Turn, kept: int, also_kept: int) -> float:
    """How likely the play was with these two cards kept. The next turn asks much the same again."""
    seen = seen_at(turn, 1 << kept | 1 << also_kept)
    inputs, places = question_for(seen, [turn.rival_odds])
    outputs = answer_to(inputs, seen.players)
    played, *others = (
        exp(_TRUST * outputs[place_of(card, places)]) for card in (turn.play.card, kept, also_kept)
    )
    return _CARELESS / HAND_SIZE + (1 - _CARELESS) * played / (played + fsum(others))


def seen_at(turn: Turn, kept: int) -> Seen:
    """What the player saw at that turn, if they kept the cards of this mask."""
    play = turn.play
    hand = kept | 1 << play.card
    return Seen(
        players=2,
        trump=play.trump,
        hand=hand,
        unseen=play.unplayed & ~hand & ~turn.turned,
        takers=hand & cards_over(play.best, play.trump),
        best=0 if play.best == NO_CARD else 1 << play.best,
        rest_of_trick=0,
        turned=turn.turned,
        with_rivals=0,
        with_partners=0,
        is_partner_winning=False,
        still_to_play=play.still_to_play,
        own_points=turn.own_points,
        rival_points=turn.rival_points,
        tricks_left=play.tricks_left,
        stock_size=2 * (play.tricks_left - HAND_SIZE),
    )
