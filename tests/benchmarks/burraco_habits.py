"""How each of Burraco's levels plays, as a person across the table would notice it."""

from collections import Counter
from random import Random

from cardrules import bots, burraco
from tests.benchmarks.strength import SEED

RULE_SETS = {
    "burraco for 2": burraco.Rules(),
    "burraco for 4": burraco.Rules(players=4),
    "buraco aberto": burraco.ABERTO_RULES,
}


def counts_in(record):
    """What seat 0 did in a deal."""
    counts = Counter()
    taken = ()
    for state, move in zip(record.states(), record.moves, strict=False):
        if state.to_move != 0:
            continue
        hand = state.hands[0]
        counts["largest hand"] = max(counts["largest hand"], len(hand))
        if not state.has_drawn:
            taken = state.discards if isinstance(move, burraco.TakePile) else ()
            counts["turns"] += 1
            counts["takes"] += bool(taken)
        elif isinstance(move, burraco.Discard):
            is_wild = burraco.is_wild(move.card)
            fits = any(meld.takes(move.card) for meld in state.melds[state.side_of(0)])
            counts["throws the top card back"] += move.card in taken[-1:]
            counts["throws a wild"] += is_wild and len(hand) > 1
            counts["throws a fitting card"] += fits and not is_wild and len(hand) > 2
    counts["no pozzetto"] = int(not record.state.pozzetto_taken[record.state.side_of(0)])
    return counts


def habits(bot, rules, deals, seed=SEED):
    """The sum of those counts, over deals in which level 2 has the other side."""
    total = Counter()
    for number in range(deals):
        start = burraco.new_game(rules, seed=f"{seed} {number}", first=number % rules.players)
        players = [bot, bots.level(2)] * (rules.players // 2)
        total.update(counts_in(bots.play(start, players, Random(number))))
    return total


def summary(counts, deals):
    by_turn = ["takes", "throws the top card back", "throws a wild", "throws a fitting card"]
    shares = ", ".join(f"{name} {counts[name] / counts['turns']:.1%}" for name in by_turn)
    return (
        f"in {counts['turns']:,} turns {shares}; no pozzetto {counts['no pozzetto'] / deals:.0%}, "
        f"largest hand {counts['largest hand'] / deals:.0f}"
    )


def main(deals=30):
    for name, rules in RULE_SETS.items():
        for level in range(1, 6):
            counts = habits(bots.level(level), rules, deals)
            print(f"{name}, level {level}, {deals} deals: {summary(counts, deals)}", flush=True)
