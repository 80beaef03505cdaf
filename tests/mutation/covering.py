"""Cosmic Ray's test command. It runs the tests that bear on the mutated line, the quickest first.

The whole suite would take minutes for each mutant. So this reads `.coverage` and `.coverage-times`,
from one run of the suite, and `git diff` tells it the line.
"""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from coverage import CoverageData

BUDGET = 25  # seconds for the tests that reach a mutant, as they were timed under coverage
STATEMENT = 3  # lines around the change, since coverage notes a statement at only some of its lines
DURATION = re.compile(r"^([\d.]+)s (?:setup|call|teardown) +(.+)$", re.MULTILINE)


def file_of(test):
    return test.partition("::")[0]


def unit_of(test):
    """The examples of a page or a module share their names, so they run only all together."""
    return test if test.startswith("tests/") else file_of(test)


def mutated_place():
    diff = subprocess.check_output(["git", "diff", "--unified=0", "cardrules"], text=True)
    place = re.search(r"^--- a/(.+)\n.*\n@@ -(\d+)", diff, re.MULTILINE)
    if place is None:
        return "cardrules/errors.py", 1  # no mutant, as in `cosmic-ray baseline`
    return place[1], int(place[2])


def quickest_first(tests, seconds):
    """Each file of tests gets the same share of the time, and spends it on its quickest."""
    spent = Counter()
    ends_at = {}
    for test in sorted(tests, key=lambda test: (seconds[test], test)):
        spent[file_of(test)] += seconds[test]
        ends_at[test] = spent[file_of(test)]
    return sorted(ends_at, key=ends_at.get)


def own_tests(path, tests):
    """The tests of the folder that mirrors the file's.

    Coverage misses them where the code runs only once: at import, or behind a cache.
    """
    names = [part.strip("_").removesuffix(".py") for part in Path(path).parts[1:]]
    for depth in (2, 1):
        folder = Path("tests", *names[:depth])
        if folder.is_dir():
            return {test for test in tests if Path(file_of(test)).parent == folder}
    return set()


def tests_for(path, mutated):
    """The tests that reach the line or its file, within the budget, and then the file's own."""
    seconds = Counter()
    for duration, test in DURATION.findall(Path(".coverage-times").read_text(encoding="utf-8")):
        seconds[unit_of(test)] += max(float(duration), 0.005)

    coverage = CoverageData()
    coverage.read()
    of_line, nearby, of_file = set(), set(), set()
    for line, contexts in coverage.contexts_by_lineno(path).items():
        tests = {unit_of(context.rpartition("|")[0]) for context in contexts if context}
        of_file |= tests
        if line == mutated:
            of_line |= tests
        if abs(line - mutated) <= STATEMENT:
            nearby |= tests

    first = of_line or nearby
    later = (of_file or set(seconds)) - first
    chosen = []
    budget = BUDGET
    for test in quickest_first(first, seconds) + quickest_first(later, seconds):
        if seconds[test] <= budget:
            chosen.append(test)
            budget -= seconds[test]
    return chosen + quickest_first(own_tests(path, seconds) - set(chosen), seconds)


class Selection:
    """Has pytest run just these tests, in this order."""

    def __init__(self, tests):
        self.places = {test: place for place, test in enumerate(tests)}

    def pytest_collection_modifyitems(self, items):
        wanted = [item for item in items if unit_of(item.nodeid) in self.places]
        items[:] = sorted(wanted, key=lambda item: self.places[unit_of(item.nodeid)])


def main():
    os.environ.update(HYPOTHESIS_PROFILE="mutation", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    options = ["-x", "-q", "--tb=no", "-p", "no:cacheprovider", "-p", "xdist"]
    tests = tests_for(*mutated_place())
    # Collecting a file takes longer than killing most mutants, so a few tests go first.
    for part in tests[:8], tests[8:]:
        files = sorted({file_of(test) for test in part})
        if part and pytest.main([*options, *files], [Selection(part)]):
            sys.exit("A test failed.")


if __name__ == "__main__":
    main()
