"""Cuts a Cosmic Ray session down to a seeded sample: python -m tests.mutation.sample SESSION SEED

Each place in the code is as likely as the next, however many mutants its operator has.
"""

import ast
import sys
from collections import defaultdict
from functools import cache
from random import Random

from cosmic_ray.work_db import use_db

SIZE = 300


@cache
def inert_places_in(path):
    """Where the file has code for a type checker or a cache, which changes no behaviour."""
    types = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        types += [getattr(node, "annotation", None), getattr(node, "returns", None)]
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            types += [node.test, *node.body]
        elif "overload" in map(ast.unparse, getattr(node, "decorator_list", [])):
            types += [node, *node.decorator_list]
        elif isinstance(node, ast.FunctionDef):
            types += [mark for mark in node.decorator_list if "cache" in ast.unparse(mark)]
    # One column earlier, since the place of a decorator is that of its "@".
    return [
        ((node.lineno, node.col_offset - 1), (node.end_lineno, node.end_col_offset))
        for node in types
        if node is not None
    ]


def sample(items, seed):
    by_place = defaultdict(list)
    for item in sorted(items, key=lambda item: item.mutations[0].operator_name):
        (change,) = item.mutations
        place = tuple(change.start_pos)
        if not any(start <= place < end for start, end in inert_places_in(change.module_path)):
            by_place[change.module_path, place].append(item)
    rng = Random(seed)
    return [rng.choice(by_place[place]) for place in rng.sample(sorted(by_place), SIZE)]


if __name__ == "__main__":
    with use_db(sys.argv[1]) as session:
        chosen = sample(session.work_items, int(sys.argv[2]))
        session.clear()
        session.add_work_items(chosen)
