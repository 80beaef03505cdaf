"""Mutation testing: make small changes to a copy of the package, and see whether a test fails.

    python -m tests.mutation --seed 1 --sample 200 [paths]

It needs pytest-cov and a POSIX system. The suite runs once under coverage, in some minutes.
A mutant that is said to survive has passed the tests that fit in `--budget`, and maybe not all.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

from tests.mutation.choosing import LOG, Chooser, run_suite
from tests.mutation.mutants import Mutant, mutants_of, sample
from tests.mutation.running import SURVIVED, verdict_on

ROOT = Path(__file__).parents[2]
NOT_COPIED = shutil.ignore_patterns(".*", "build", "dist", "site", "venv")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    add = parser.add_argument
    add("paths", nargs="*", default=["cardrules"], help="files or folders to mutate")
    add("--seed", type=int, default=1)
    add("--sample", type=int, default=200, help="how many mutants, shared evenly among the rooms")
    add("--budget", type=float, default=30, help="seconds of tests for each, timed under coverage")
    add("--jobs", type=int, default=1)
    add("--keep", type=Path, help="a folder for the copy and its coverage, reused if it has them")
    add("--survivors-of", type=Path, help="an earlier run's output: try only its survivors")
    add("--tests", nargs="+", help="run these files of tests, instead of asking coverage")
    return parser.parse_args()


def chosen_mutants(tree: Path, options: argparse.Namespace) -> list[Mutant]:
    mutants = []
    for file in sorted((tree / "cardrules").rglob("*.py")):
        path = file.relative_to(tree)
        if any(path.is_relative_to(wanted) for wanted in options.paths):
            mutants += mutants_of(tree, path.as_posix())
    print(f"{len(mutants)} mutants to sample from", flush=True)
    mutants = sample(mutants, options.sample, options.seed)
    if options.survivors_of:
        lines = options.survivors_of.read_text(encoding="utf-8").splitlines()
        return [mutant for mutant in mutants if f"{mutant}\t{SURVIVED}" in lines]
    return mutants


def try_mutants(options: argparse.Namespace, scratch: Path) -> dict[Mutant, str]:
    """Each mutant's verdict, which is also printed as soon as it is known."""
    tree = (options.keep or scratch / "tree").resolve()
    if not (tree / "cardrules").exists():
        shutil.copytree(ROOT, tree, ignore=NOT_COPIED, dirs_exist_ok=True)
    mutants = chosen_mutants(tree, options)
    if options.tests:
        tests = dict.fromkeys(mutants, options.tests)
    else:
        if not (tree / LOG).exists():
            run_suite(tree, options.jobs)
        chooser = Chooser(tree)
        tests = {mutant: chooser.tests_for(mutant, options.budget) for mutant in mutants}

    free_copies = SimpleQueue()
    for job in range(options.jobs):
        free_copies.put(shutil.copytree(tree, scratch / f"job-{job}", ignore=NOT_COPIED))

    def try_one(mutant: Mutant) -> str:
        copy = free_copies.get()
        try:
            verdict = verdict_on(mutant, copy, tests[mutant], timeout=2 * options.budget + 20)
        finally:
            free_copies.put(copy)
        print(f"{mutant}\t{verdict}", flush=True)
        return verdict

    with ThreadPoolExecutor(options.jobs) as pool:
        return dict(zip(mutants, pool.map(try_one, mutants), strict=True))


def print_shares(verdicts: dict[Mutant, str]) -> None:
    tried = Counter(mutant.room for mutant in verdicts)
    killed = Counter(mutant.room for mutant, verdict in verdicts.items() if verdict != SURVIVED)
    print("\nKilled or timed out:")
    for room in sorted(tried):
        print(f"{room:24} {killed[room]:4} of {tried[room]}")
    print(f"{'all':24} {killed.total():4} of {tried.total()}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_shares(try_mutants(parse_options(), Path(folder).resolve()))
