"""What a match's memory costs: the size of its save, a late request, and a very long match."""

from random import Random
from statistics import median
from time import process_time

from cardrules import GAMES, Match, bots, burraco, dumps, loads
from tests.benchmarks.timing import rates, report
from tests.support.matches import play_deal, play_match

SEEDS = 100
LATE_DEAL = 100
MID_DEAL = 30
LONG_MATCH = 5000


def sizes():
    rules = burraco.Rules(players=4)
    matches = [play_match(burraco.new_match(rules, seed=seed)) for seed in range(SEEDS)]
    kibibytes = [len(dumps(match)) / 1024 for match in matches]
    report(f"Burraco for four to 2005, median of {SEEDS} saves", median(kibibytes), "KiB")
    report("  the largest", max(kibibytes), "KiB")


def request_after(match, moves):
    """A job that serves the next request, that many moves into the match's deal."""
    rng = Random(0)
    for _ in range(moves):
        match = match.play(bots.greedy_bot(match.view(match.state.to_move), rng))
    move = bots.greedy_bot(match.view(match.state.to_move), rng)
    text = dumps(match)

    def serve(_):
        before = loads(text, Match)
        after = before.play(move)
        return bool(after.tell(since=before.step)) and bool(dumps(after))

    return serve


def late_requests(name, game):
    first = late = game.new_match(seed=0, deals=LONG_MATCH)
    for _ in range(LATE_DEAL - 1):
        late = play_deal(late).next_deal()
    while len(play_deal(late).record.moves) <= MID_DEAL:  # a deal that is thrown in will not do
        late = play_deal(late).next_deal()
    for moves in (0, MID_DEAL):
        jobs = {"first": request_after(first, moves), "late": request_after(late, moves)}
        speed = rates(jobs, 15)
        label = f"{name}: a request in deal {LATE_DEAL}, after {moves} moves"
        report(label, 1000 / speed["late"], "ms", speed["first"] / speed["late"], "deal 1")


def long_match(name, game):
    match = play_match(game.new_match(seed=0, deals=LONG_MATCH))
    start = process_time()
    text = dumps(match)
    loaded = loads(text, Match)
    spent = process_time() - start
    assert loaded.sheet == match.sheet
    assert loaded.past_deals[0] == match.past_deals[-len(loaded.past_deals)]
    report(f"{name}: {LONG_MATCH:,} deals, saved", len(text) / 1024, "KiB")
    report("  past deals whose moves are kept", len(loaded.past_deals), "deals")
    report("  saving and loading", spent * 1000, "ms")


def main():
    sizes()
    for name, game in GAMES.items():
        late_requests(name, game)
    for name, game in GAMES.items():
        long_match(name, game)
