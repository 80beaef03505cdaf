"""Train Briscola's networks: python -m examples.training.briscola --out FILE

At each turn, each card is played on in the same hidden cards, and the critic says what came of it.
Luck then mostly cancels between the cards. And since the hidden cards are the real ones, the
network learns how far to trust the inferred odds.
"""

from typing import NamedTuple

import numpy as np
import torch

from cardrules.bots._briscola import card_odds
from cardrules.bots._briscola import inputs as network
from cardrules.bots._tricks.masks import CARDS, has
from cardrules.envs._tricks.kernel import hand_of
from examples.training import briscola_critic
from examples.training.briscola_critic import CHANCE, LEAD, banked, judge, settle
from examples.training.briscola_positions import (
    Game,
    Table,
    as_play,
    deal,
    game_for,
    look,
    play,
    reveal,
    tricks_left,
)
from examples.training.compiled import Array, kernel
from examples.training.learning import Learner, Plan, Stage, train
from examples.training.self_play import (
    DEALS_IN_A_ROUND,
    NO_MOVE,
    Buffers,
    Samples,
    Shape,
    buffers_for,
    exploring_move,
    favourite,
    least_logit_to_try,
    samples_for,
    start_row,
)
from examples.training.sparse_network import Layers, run

SHAPE = Shape(
    inputs=network.INPUTS,
    hidden=(256, 128),
    moves=CARDS,
    values=network.GUESSES - network.CHANCE,
    guesses=network.OUTPUTS - network.GUESSES,
)
POINT_WORTH = 0.0025  # what a point of lead adds to the 1 of a win
TRACE = 0.5  # how much of what happened later corrects the critic's values: TD's lambda
CRITICS_EMPHASIS = (0, 1, 0.5, 0)
PLAY_LOGITS_RATE = 0.002


class Team(NamedTuple):
    """The game, and the networks that learn it, with the arrays that each works in."""

    player: Layers
    critic: Layers
    game: Game
    buffers: Buffers  # for the real table
    trial_buffers: Buffers
    critics_buffers: Buffers


@kernel
def _think(table: Table, player: Layers, buffers: Buffers) -> bool:
    """Whether the player has a choice. If so, `buffers` has the network's answer."""
    buffers.inputs[:] = 0
    buffers.moves[:] = NO_MOVE
    if look(table, buffers.inputs, buffers.places, buffers.moves) == 1:
        return False
    run(player, buffers.inputs, buffers.scratch)
    return True


@kernel
def _values_after(tables: Array, card: int, tricks: int, team: Team) -> tuple[float, float]:
    """The mover's chance and lead after the card, and favourites to the end of so many tricks."""
    table, trial, buffers = tables[0], tables[1], team.trial_buffers
    tables[1] = table
    play(trial, team.game, card)
    while not trial.is_settled and tricks_left(trial) > tricks_left(table) - tricks:
        _think(trial, team.player, buffers)
        play(trial, team.game, buffers.moves[favourite(buffers)])
    return judge(trial, table.to_move, team.critic, team.critics_buffers)


@kernel
def _study_turn(tables: Array, team: Team, samples: Samples, row: int) -> None:
    """Try the cards of the first table at the second, and write what came of them."""
    table, buffers = tables[0], team.buffers
    start_row(samples, row, buffers, table.to_move)
    reveal(table, buffers.places, samples.guesses[row])
    least = least_logit_to_try(buffers)
    for output, card in enumerate(buffers.moves):
        if card == NO_MOVE or buffers.scratch.outputs[output] < least:
            continue
        # A trick of two is so short that a second is worth its time.
        chance, lead = _values_after(tables, card, 2 if table.players == 2 else 1, team)
        samples.worths[row, output] = chance + POINT_WORTH * network.LEAD_UNIT * lead
        if output == favourite(buffers):
            samples.values[row, CHANCE] = chance
            samples.values[row, LEAD] = lead - banked(table, table.to_move)


@kernel
def _study_trick(tables: Array, team: Team, samples: Samples, row: int) -> None:
    """Write what the critic should have said before this trick: what it says after."""
    table, buffers = tables[0], team.critics_buffers
    said_chance, said_lead = judge(table, table.to_move, team.critic, buffers)
    start_row(samples, row, buffers, table.to_move)
    chance, lead = _values_after(tables, team.buffers.moves[favourite(team.buffers)], 1, team)
    samples.values[row, CHANCE] = chance
    samples.values[row, LEAD] = lead - banked(table, table.to_move)
    samples.surprises[row, CHANCE] = chance - said_chance
    samples.surprises[row, LEAD] = lead - said_lead


@kernel
def _correct_by_what_followed(samples: Samples, start: int, stop: int) -> None:
    """Add to the values of each trick of a deal a part of the surprise at the next."""
    for row in range(stop - 2, start - 1, -1):
        sign = 1 if samples.seats[row] % 2 == samples.seats[row + 1] % 2 else -1
        for number in (CHANCE, LEAD):
            correction = sign * TRACE * samples.surprises[row + 1, number]
            samples.values[row, number] += correction
            samples.surprises[row, number] += correction


@kernel
def _learn_play_logits(table: Table, card: int, play_logits: Array) -> None:
    """Like the card that is played a little more than those that are kept."""
    made = as_play(table, card)
    rows = card_odds.rows_for(made)
    chosen = card_odds.kind_of(card, made)
    hand = hand_of(table, table.to_move)
    for other in range(CARDS):
        if other != card and has(hand, other):
            kept = card_odds.kind_of(other, made)
            expected = card_odds.chance_of_choice(play_logits, rows, chosen, kept)
            step = PLAY_LOGITS_RATE * (1 - expected)
            for row in rows:
                play_logits[row, chosen] += step
                play_logits[row, kept] -= step


@kernel
def _gather(tables: Array, team: Team, turns: Samples, tricks: Samples) -> tuple[int, int]:
    """Play a round, and count the samples of each kind."""
    table = tables[0]
    turn = trick = 0
    for _ in range(DEALS_IN_A_ROUND):
        first_trick = trick
        deal(table, team.game)
        while not table.is_settled:
            if _think(table, team.player, team.buffers):
                _study_turn(tables, team, turns, turn)
                turn += 1
            if table.gone and not table.in_trick:
                _study_trick(tables, team, tricks, trick)
                trick += 1
            card = exploring_move(team.buffers)
            _learn_play_logits(table, card, team.game.play_logits)
            play(table, team.game, card)
        _correct_by_what_followed(tricks, first_trick, trick)
    return turn, trick


@kernel
def _duel(tables: Array, pairs: int, team: Team, rival: Layers) -> float:
    table, buffers = tables[1], team.buffers
    won = 0.0
    for _ in range(pairs):
        deal(tables[0], team.game)
        for side in range(2):
            tables[1] = tables[0]
            while not table.is_settled:
                _think(table, team.player if table.to_move % 2 == side else rival, buffers)
                play(table, team.game, buffers.moves[favourite(buffers)])
            won += settle(table, side)[CHANCE]
    return won / (2 * pairs)


class SelfPlay:
    """Plays the rounds of Briscola, and trains the critic and the logits of plays as it goes."""

    def __init__(self, players: int) -> None:
        self.samples = samples_for(SHAPE, CARDS)
        self._game = game_for(players)
        self._tables = np.zeros(2, Table.DTYPE)
        self._critic = Learner(briscola_critic.SHAPE, CRITICS_EMPHASIS)
        self._tricks = samples_for(briscola_critic.SHAPE, card_odds.MOST_TRICKS)

    def _team(self, player: Layers) -> Team:
        critic = self._critic.arrays()
        all_buffers = buffers_for(SHAPE, player), buffers_for(SHAPE, player)
        return Team(
            player, critic, self._game, *all_buffers, buffers_for(briscola_critic.SHAPE, critic)
        )

    def gather(self, layers: Layers, stage: Stage) -> int:
        team = self._team(layers)
        turns, tricks = _gather(self._tables, team, self.samples, self._tricks)
        self._critic.learn(self._tricks, tricks, stage)
        return turns

    def duel(self, layers: Layers, rival: Layers, deals: int) -> float:
        return _duel(self._tables, deals // 2, self._team(layers), rival)

    def other_weights(self) -> dict[str, torch.Tensor]:
        return {"play_logits": torch.from_numpy(self._game.play_logits)}


PLAN = Plan("briscola", SHAPE, SelfPlay, players=[2, 4], emphasis=(16, 1, 0.1, 3))

if __name__ == "__main__":
    train(PLAN)
