"""Train Briscola's network by PPO against itself. A critic that sees the hidden cards judges its moves."""

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from cardrules import briscola
from cardrules.bots._trained.briscola_inputs import CARDS, INPUTS
from cardrules.envs.batch import Batch
from examples.training.briscola_tables import SECRETS, gather, solved_margins
from examples.training.common import arguments, layers, resume, save, set_rate

TABLES, MINIBATCH = 1024, 2048
LAMBDA, CLIP = 0.7, 0.2
MARGIN = 0.3 / 60  # what a point of lead adds to the 1 of a win


def log_odds(outputs: torch.Tensor, inputs: torch.Tensor) -> torch.Tensor:
    """The first forty outputs are the cards, as the first forty inputs are the hand. The last is the chance to win."""
    return outputs[:, :CARDS].masked_fill(inputs[:, :CARDS] == 0, -1e9).log_softmax(1)


@torch.no_grad()
def play(batch: Batch, actor: torch.nn.Module, critic: torch.nn.Module) -> list[torch.Tensor]:
    """A deal at each table. For each move: the inputs, the card, its odds, its advantage, the return and the win."""
    is_solved = batch.encoding.rules.players == 2  # the last three tricks then need no learning
    steps = []
    for _ in range(CARDS - 6 * is_solved):
        rows, actions = gather(batch)
        inputs, sign = torch.from_numpy(rows), torch.from_numpy(1 - 2 * (batch.to_move % 2)).float()
        odds = log_odds(actor(inputs[:, :INPUTS]), inputs)
        card = torch.multinomial(odds.exp(), 1)
        steps.append((inputs, card, odds.gather(1, card), sign, critic(inputs)[:, 0] * sign))
        rewards, _ = batch.step(np.take_along_axis(actions, card.numpy(), 1)[:, 0])
    margin = torch.tensor(solved_margins(batch) if is_solved else rewards[:, 0])
    if is_solved:
        batch.playout()
    samples, later = [], margin.sign() + MARGIN * margin  # as side 0 sees it
    for inputs, card, odds, sign, value in reversed(steps):
        samples.append(
            (
                inputs,
                card,
                odds,
                (later - value) * sign,
                later * sign,
                (margin.sign() * sign + 1) / 2,
            )
        )
        later = LAMBDA * later + (1 - LAMBDA) * value
    return [torch.cat(parts) for parts in zip(*samples, strict=True)]


def main() -> None:
    given = arguments("briscola", __doc__, rounds=1400, tables=[2, 4])
    batch = Batch(
        "briscola",
        TABLES,
        briscola.Rules(players=given.players),
        seed=f"training {given.seed}",
        reward="margin",
    )
    actor, critic = layers(INPUTS, 256, 128, CARDS + 1), layers(INPUTS + SECRETS, 128, 64, 1)
    if given.resume:
        resume(actor, given)
    optimiser = torch.optim.Adam([*actor.parameters(), *critic.parameters()], fused=True)
    for number in range(1, given.rounds + 1):
        left = 1 - (number - 1) / given.rounds
        set_rate(optimiser, 0.00002 + 0.002 * left)
        samples = play(batch, actor, critic)
        samples[3] /= samples[3].std()
        for part in torch.split(torch.randperm(len(samples[0])), MINIBATCH):
            inputs, card, old_odds, advantage, due, won = (tensor[part] for tensor in samples)
            outputs = actor(inputs[:, :INPUTS])
            odds = log_odds(outputs, inputs)
            ratio = (odds.gather(1, card) - old_odds)[:, 0].exp()
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
            entropy, error = -(odds.exp() * odds).sum(1).mean(), mse_loss(critic(inputs)[:, 0], due)
            chance = binary_cross_entropy_with_logits(outputs[:, CARDS], won)
            optimiser.zero_grad()
            torch.autograd.backward(error + chance / 2 - gain - (0.005 + 0.055 * left) * entropy)
            optimiser.step()
        if number % 100 == 0 or number == given.rounds:
            print(
                f"{number * TABLES:,} deals: entropy {entropy:.3f}, critic's error {error:.3f}",
                flush=True,
            )
            save(actor, given, number * TABLES)


if __name__ == "__main__":
    main()
