"""Today's speed as a multiple of the last release's, in one run."""

from compileall import compile_dir
from importlib import import_module
from pathlib import Path

import cardrules
from tests.benchmarks import envs
from tests.benchmarks.released import FOLDER, NAME, released
from tests.benchmarks.speed import IMPORT, deal, fresh_process, rng, sample_states
from tests.benchmarks.timing import rates, report


def jobs(package, name):
    game = package.GAMES[name]
    rng.seed(0)  # both releases get the very same work
    states = sample_states(game)
    views = [game.observe(state, state.to_move) for state in states]
    env = import_module(f"{package.__name__}.envs.pettingzoo").env(name)
    return {
        "random play": lambda seed: rng.seed(seed) or deal(game, seed),
        "playout": lambda seed: rng.seed(seed) or bool(game.playout(game.new_game(seed=seed), rng)),
        "observe": lambda _: sum(1 for state in states if game.observe(state, state.to_move)),
        "sample_state": lambda _: sum(1 for view in views if game.sample_state(view, rng)),
        "PettingZoo": lambda seed: envs.episode(env, seed),
    }


def main():
    for name in released().GAMES:
        old, new = jobs(released(), name), jobs(cardrules, name)
        for work in old:
            found = rates({"old": old[work], "new": new[work]}, rounds=60)
            report(
                f"{name}, {work}",
                found["new"],
                "a second",
                found["new"] / found["old"],
                "the release",
            )
    for folder in (FOLDER, Path(cardrules.__file__).parent):
        compile_dir(folder, quiet=1)
    path = f"import sys; sys.path.append({str(FOLDER)!r}); "
    lines = [
        path + IMPORT.format(f"from {package} import briscola, burraco")
        for package in (NAME, "cardrules")
    ]
    old, new = map(
        min, zip(*([fresh_process(line)[0] for line in lines] for _ in range(40)), strict=True)
    )
    report("import", new * 1000, "ms", new / old, "the release's time")
