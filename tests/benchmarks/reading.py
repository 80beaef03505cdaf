"""Reading typed moves: its speed beside the last release's, and 200,000 made-up messages."""

import gc
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random
from time import process_time

from cardrules import GAMES, CardRulesError, burraco, game_of
from cardrules._text.vocabulary import languages
from tests.benchmarks.speed import sample_states
from tests.benchmarks.timing import rates, report
from tests.text.messages import some_message, worded

INPUTS = 200_000
FROM_HUGE_HANDS = 2000
TIMED_TEXTS = 4000
VAGUE = product(
    ["calo", "attacco"],
    ["scala", "tris", "burraco"],
    ["", "con la matta", "con la matta e la pinella"],
)
WORST = [
    *map(" ".join, VAGUE),
    "calo 3 4 5 6 7 8 9 10 J Q K matta pinella",
    "calo dal 3 all'asso con la matta e la matta",
    "calo due re, due re, due re, matta matta",
    "attacco 4 re con la matta",
    "calo " + "a q " * 240,
    "attacco " + "🃏" * 990,
    "calo " + "3-5 " * 240,
    "attacco " + "a " * 490,
    "calo " + "3h" * 490,
    "ciao " * 190 + "pesco",
]
KINDS = {
    "Notation": lambda state, move, lang, rng: str(move),
    "Moves in words": lambda state, move, lang, rng: worded(move, lang, rng),
    "Jumbles": lambda state, move, lang, rng: some_message(state, rng, lang=lang),
}


def main():
    for kind in KINDS:
        measure_speed(kind)
    fuzz()


def measure_speed(kind):
    """Texts in English and Italian, read from the view of the player to move."""
    rng = Random(0)
    states = positions()
    texts = []
    for _ in range(TIMED_TEXTS):
        index = rng.randrange(len(states))
        state, lang = states[index], rng.choice(["en", "it"])
        move = rng.choice(game_of(state).legal_moves(state))
        texts.append((index, KINDS[kind](state, move, lang, rng), lang))
    speed = rates({kind: reading(texts)}, rounds=30)[kind]
    report(f"{kind}, read", speed, "a second")


def positions():
    """Every position of some random deals."""
    states = []
    for game, seed in product(GAMES.values(), range(5)):
        rng = Random(seed)
        state = game.new_game(seed=seed)
        while not state.is_over:
            states.append(state)
            state = game.apply_move(state, rng.choice(sorted(game.legal_moves(state), key=str)))
    return states


def reading(texts):
    """A job that reads one text."""
    tables = []
    for state in positions():
        game = game_of(state)
        tables.append((game, game.observe(state, state.to_move)))

    def job(number):
        index, text, lang = texts[number % len(texts)]
        game, view = tables[index]
        with suppress(CardRulesError):
            game.parse_move(view, text, lang=lang)
        return 1

    return job


def fuzz():
    rng = Random(0)
    melds = [["6h 7h 8h", "9s 10s Js", "Kc Kd Kh", "4c 4d JK"], []]
    huge = [
        burraco.position(hands=[70, 1], melds=melds, has_drawn=True, seed=seed)
        for seed in range(20)
    ]
    tables = [*map(sample_states, GAMES.values()), huge]
    for lang in languages():  # the first text loads the words
        burraco.is_legal(huge[0], "a", lang=lang)
    found = Counter()
    slowest = (0, "")
    gc.disable()  # a full collection would be charged to whichever text it fell on
    for number in range(INPUTS):
        if number % 10_000 == 0:
            gc.collect()
        if number < FROM_HUGE_HANDS:
            state, lang, text = rng.choice(huge), "it", WORST[number % len(WORST)]
        else:
            state, lang = rng.choice(tables[number % len(tables)]), rng.choice(languages())
            text = some_message(state, rng, rng.choice([2, 3, 6, 12, 200]), lang)
        start = process_time()
        found[outcome(state, text, lang)] += 1
        slowest = max(slowest, (process_time() - start, text))
    gc.enable()
    print(dict(found.most_common()))
    report(f"The slowest of {INPUTS:,} texts, {slowest[1][:60]!r}", slowest[0] * 1000, "ms")


def outcome(state, text, lang):
    try:
        game_of(state).apply_move(state, text, seat=state.to_move, lang=lang)
    except CardRulesError as error:
        error.message(lang)  # the wording is part of the answer
        return error.code
    return "a move"
