"""The rules engines against their peers."""

import pickle
import subprocess
import sys
from compileall import compile_dir
from itertools import cycle, pairwise
from pathlib import Path
from random import Random
from statistics import median

import pyspiel
from naipes.games.brisca import GameState

import cardrules
from cardrules import briscola, burraco, chiamata
from tests.benchmarks.timing import rates, report

rng = Random(0)
BATCH = 20
GIN_RUMMY = pyspiel.load_game("gin_rummy")


def deal(game, seed):
    state, moves = game.new_game(seed=seed), 0
    while not state.is_over:
        state = game.apply_move(state, rng.choice(game.legal_moves(state)))
        moves += 1
    return moves


def naipes_deal(seed):
    state = GameState.new(seed)
    while not state.is_finished():
        player = state.leader if state.pending_leader is None else state.leader.other()
        state.play_card(player, rng.randrange(len(state.hand_of(player))))


def gin_rummy_deal(_):
    state, moves = GIN_RUMMY.new_initial_state(), 0
    while (
        not state.is_terminal()
    ):  # its chance outcomes are uniform, so one choice serves for both kinds of node
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def batch(play):
    return lambda number: len([play(seed) for seed in range(number * BATCH, (number + 1) * BATCH)])


def whole_deals():
    found = rates(
        {
            "naipes": batch(naipes_deal),
            "briscola": batch(lambda seed: deal(briscola, seed)),
            "playout": batch(lambda seed: briscola.playout(briscola.new_game(seed=seed), rng)),
            "gin_rummy": gin_rummy_deal,
            "burraco": lambda seed: deal(burraco, seed),
        }
    )
    report("naipes", found["naipes"], "games/s")
    report("Briscola", found["briscola"], "games/s", found["briscola"] / found["naipes"], "naipes")
    report(
        "Briscola playout",
        found["playout"],
        "games/s",
        found["playout"] / found["naipes"],
        "naipes",
    )
    report("OpenSpiel gin_rummy", found["gin_rummy"], "moves/s")
    report(
        "Burraco", found["burraco"], "moves/s", found["burraco"] / found["gin_rummy"], "gin_rummy"
    )


def sample_states(game):
    states = []
    while len(states) < 4000:
        states.append(game.new_game(seed=len(states)))
        while not (
            state := game.apply_move(states[-1], rng.choice(game.legal_moves(states[-1])))
        ).is_over:
            states.append(state)
    return states


def views(game):
    states = sample_states(game)
    seen = [game.observe(state, state.to_move) for state in states]
    found = rates(
        {
            "step": lambda seed: deal(game, seed),
            "observe": lambda _: sum(1 for state in states if game.observe(state, state.to_move)),
            "sample_state": lambda _: sum(1 for view in seen if game.sample_state(view, rng)),
        },
        rounds=30,
    )
    for call in ("observe", "sample_state"):
        report(
            f"{game.__name__}.{call}",
            1e6 / found[call],
            "µs",
            found["step"] / found[call],
            "a step",
        )


def fresh_process(code):
    return [
        float(word)
        for word in subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ]


_BIG_HAND = """
from time import process_time
from cardrules import burraco
import pickle
for state in pickle.loads({stored!r}):
    start = process_time()
    burraco.legal_moves(state, whole_melds={whole})
    print(process_time() - start)
"""
# Linux only. getrusage would report the peak of the parent process, which a child inherits.
_MEMORY = """
import random, re
from cardrules import burraco
rng = random.Random(0)
for seed in range(1, 50_001):
    burraco.playout(burraco.new_game(seed=seed), rng)
    if seed in (30_000, 40_000, 50_000):
        print(int(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1]) / 1024)
"""
IMPORT = "from time import process_time as now; start = now(); {}; print(now() - start)"


def big_hands():
    """The worst of ten hands, with melds on the table or none, as a first call and as a second."""
    tables = zip(range(11), cycle([[], ["6h 7h 8h", "9s 10s Js", "Kc Kd Kh"]]))
    states = [
        burraco.position(hands=[70, 1], melds=[melds, []], has_drawn=True, seed=seed)
        for seed, melds in tables
    ]
    for whole in (False, True):
        # Pickled, because `position` lists the moves itself, and so fills the caches.
        runs = [
            fresh_process(_BIG_HAND.format(stored=pickle.dumps(two), whole=whole))
            for two in pairwise(states)
        ]
        for when, seconds in zip(
            ("first call", "new hand"), map(max, zip(*runs, strict=True)), strict=True
        ):
            report(f"legal_moves, 70 cards, whole_melds={whole}, {when}", seconds * 1000, "ms")


def imports():
    lines = "import attrs", "from cardrules import briscola, burraco"
    compile_dir(
        Path(cardrules.__file__).parent, quiet=1
    )  # as pip does on installing, and has done for attrs
    runs = [[fresh_process(IMPORT.format(line))[0] for line in lines] for _ in range(15)]
    base, ours = map(median, zip(*runs, strict=True))
    report(lines[1], ours * 1000, "ms", ours / base, lines[0])


def memory():
    for deals, size in zip((30_000, 40_000, 50_000), fresh_process(_MEMORY), strict=True):
        report(f"Peak memory after {deals:,} deals of Burraco", size, "MB")


def main():
    whole_deals()
    for game in (briscola, chiamata, burraco):
        views(game)
    big_hands()
    imports()
