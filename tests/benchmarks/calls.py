"""The calls around the rules: the bots' loops, and what analysts and servers ask."""

from random import Random

import attrs

from cardrules import bots, briscola, burraco
from tests.benchmarks.timing import rates, report
from tests.support import played
from tests.support.matches import match_from, play_match

rng = Random(0)


def by_hand(seed):
    state = briscola.new_game(seed=seed)
    while not state.is_over:
        view = briscola.observe(state, state.to_move)
        state = briscola.apply_move(state, bots.random_bot(view, rng))
    return 1


def by_play(seed):
    return bool(bots.play(briscola.new_game(seed=seed), [bots.random_bot] * 2, rng))


def by_advance(seed):
    seated = {0: bots.random_bot, 1: bots.random_bot}
    return bool(bots.advance(briscola.new_match(seed=seed), seated, rng))


def loops():
    found = rates({"by hand": by_hand, "bots.play": by_play, "bots.advance": by_advance}, 30)
    for name in ("bots.play", "bots.advance"):
        ratio = found["by hand"] / found[name]
        report(f"{name}, a deal of Briscola", 1e6 / found[name], "µs", ratio, "a loop by hand")


def cost(label, small, large):
    found = rates(
        {"small": lambda _: small() is not None, "large": lambda _: large() is not None}, 4
    )
    print(f"{label:<24}{1e3 / found['small']:>12.3f} ms{1e3 / found['large']:>12.3f} ms")


def longest_deal():
    rules = attrs.evolve(burraco.ABERTO_RULES, players=4)
    deals = [played(burraco.new_game(rules, seed=seed), seed, greed=0.2) for seed in range(20)]
    return max(deals, key=lambda record: len(record.moves))


def records():
    small, large = played(briscola.new_game(seed=1)), longest_deal()
    print(f"A deal of Briscola, and one of Buraco with {len(large.moves)} moves")
    cost("Record.turns", lambda: small.turns, lambda: large.turns)
    cost("Record.rows", small.rows, large.rows)
    cost("Record.tell", small.tell, large.tell)
    cost("Record.to_html", small.to_html, large.to_html)
    report("The larger page", len(large.to_html().encode()) / 1000, "kB")


def hands():
    few, many = (burraco.position(hands=[size, 1], has_drawn=True, seed=3) for size in (11, 60))
    small, large = burraco.observe(few, 0), burraco.observe(many, 0)
    print("A hand of 11 cards, and one of 60")
    cost("unseen", lambda: burraco.unseen(small), lambda: burraco.unseen(large))
    cost("melds_in", lambda: burraco.melds_in(small.hand), lambda: burraco.melds_in(large.hand))
    cost(
        "melds_in, whole",
        lambda: burraco.melds_in(small.hand, whole_melds=True),
        lambda: burraco.melds_in(large.hand, whole_melds=True),
    )
    run = burraco.Meld("5h 6h 7h")
    cost(
        "Meld.takes, each card",
        lambda: list(map(run.takes, small.hand)),
        lambda: list(map(run.takes, large.hand)),
    )
    cost("play_turn", greedy_turn(match_from(few)), greedy_turn(match_from(many)))


def greedy_turn(match):
    """A job that sends the greedy bot's first twenty moves as one text."""
    later = bots.take_turn(match, bots.greedy_bot, rng)
    moves = later.record.moves[:20]
    text = "; ".join(map(str, moves))
    return lambda: match.play_turn(text)


def matches():
    small, large = (play_match(briscola.new_match(seed=1, deals=deals)) for deals in (3, 300))
    print("A match of 3 deals, and one of 300")
    cost("Match.deals, all", lambda: list(small.deals), lambda: list(large.deals))
    cost("Match.view", lambda: small.view(0), lambda: large.view(0))
    cost("standing_before(0)", lambda: small.standing_before(0), lambda: large.standing_before(0))


def main():
    loops()
    records()
    hands()
    matches()
