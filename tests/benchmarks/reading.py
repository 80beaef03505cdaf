"""The parser on 200,000 made-up messages: what comes out, and the longest that one takes."""

import gc
from collections import Counter
from itertools import product
from random import Random
from time import process_time

from cardrules import GAMES, CardRulesError, burraco, game_of
from tests.benchmarks.speed import sample_states
from tests.benchmarks.timing import report
from tests.words.messages import some_message

INPUTS = 200_000
WORST = [
    *map(
        " ".join,
        product(["calo", "attacco"], ["scala", "tris", "burraco"], ["", "con la matta", "con la matta e la pinella"]),
    ),
    *("calo 3 4 5 6 7 8 9 10 J Q K matta pinella", "calo dal 3 all'asso con la matta e la matta"),
    *("calo due re, due re, due re, matta matta", "attacco 4 re con la matta"),
    *(
        "calo " + "a q " * 240,
        "attacco " + "🃏" * 990,
        "calo " + "3-5 " * 240,
        "attacco " + "a " * 490,
        "calo " + "3h" * 490,
    ),
]


def main():
    rng, found, slowest = Random(0), Counter(), (0, "")
    melds = [["6h 7h 8h", "9s 10s Js", "Kc Kd Kh", "4c 4d JK"], []]
    huge = [burraco.position(hands=[70, 1], melds=melds, has_drawn=True, seed=seed) for seed in range(20)]
    tables = [*map(sample_states, GAMES.values()), huge]
    burraco.is_legal(huge[0], "a", lang="it")  # the first text loads the vocabularies
    gc.disable()  # a full collection would be charged to whichever text it fell on
    for number in range(INPUTS):
        if number % 10_000 == 0:
            gc.collect()
        state = rng.choice(huge if number < 2000 else tables[number % len(tables)])
        text = WORST[number % len(WORST)] if number < 2000 else some_message(state, rng, rng.choice([3, 6, 12, 200]))
        start = process_time()
        try:
            game_of(state).apply_move(state, text, seat=state.to_move, lang=rng.choice(["en", "it"]))
            found["a move"] += 1
        except CardRulesError as error:
            found[error.message("it") and error.code] += 1
        slowest = max(slowest, (process_time() - start, text))
    gc.enable()
    print(dict(found.most_common()))
    report(f"The slowest of {INPUTS:,} texts, {slowest[1][:60]!r}", slowest[0] * 1000, "ms")
