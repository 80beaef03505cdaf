"""Burraco's bots in plain Python, on seeds that nobody tuned them on."""

from collections import Counter
from random import Random

from cardrules import JOKER, bots, burraco
from cardrules.arena import duel

SEED = "published"


def report(title, first, second, rules, deals):
    result = duel(burraco, first, second, rules=rules, deals=deals, seed=SEED)
    print(f"{title}, {deals:,} deals: {result}", flush=True)


def buraco(deals=200):
    for name, rules in {"aberto": burraco.ABERTO_RULES, "STBL": burraco.STBL_RULES}.items():
        report(f"{name}, expert against greedy", bots.expert_bot, bots.greedy_bot, rules, deals)


def levels(deals=200):
    for players in (2, 4):
        rules = burraco.Rules(players=players)
        title = f"burraco for {players}"
        report(f"{title}, level 1 against random", bots.level(1), bots.random_bot, rules, deals)
        report(f"{title}, greedy against level 1", bots.greedy_bot, bots.level(1), rules, deals)
        for level in range(2, 6):
            pair = bots.level(level), bots.level(level - 1)
            report(f"{title}, level {level} against {level - 1}", *pair, rules, deals)


def can_plant(state):
    """Whether one could throw a joker to a run of the next player's, and keep other cards."""
    if not state.has_drawn or not burraco.is_legal(state, burraco.Discard(JOKER)):
        return False
    theirs = state.melds[state.side_of((state.to_move + 1) % state.rules.players)]
    takes_it = any(meld.kind == "run" and meld.wild is None for meld in theirs)
    return takes_it and len(state.hands[state.to_move]) > 1


def review(deals=25):
    for players in (2, 4):
        own, planted = Counter(), Counter()
        for number in range(deals):
            start = burraco.new_game(burraco.Rules(players=players), seed=f"{SEED} {number}")
            rng = Random(number)
            record = bots.play(start, [bots.expert_bot] * players, rng)
            own.update(remark.grade for remark in bots.review(record, number % players, rng))
            for state in filter(can_plant, record.states()[:-1]):
                thrown = burraco.new_record(state).play(burraco.Discard(JOKER))
                planted.update(remark.grade for remark in bots.review(thrown, state.to_move, rng))
        for name, grades in {"the expert's moves": own, "planted blunders": planted}.items():
            share = grades["blunder"] / grades.total()
            print(f"burraco for {players}, {name}: {share:.1%} blunders in {dict(grades)}")
