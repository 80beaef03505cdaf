"""Seeds, whole deals and tensors, as a release gave them. Lines may be added, and never changed.

To pin new tables: python -m tests.promises.test_playthroughs
"""

import hashlib
import json
from random import Random

import pytest

from cardrules import GAMES
from cardrules.envs.encoding import Encoding
from tests.support import DATA

PINNED = DATA / "playthroughs.jsonl"
DEALS = [json.loads(line) for line in PINNED.read_text().splitlines()]
TABLES = [
    *(("briscola", {"players": players}) for players in (2, 3, 4, 6)),
    ("briscola", {"swap_trump": True, "open_hands": True}),
    ("briscola", {"players": 6, "partners_see_last_hands": True}),
    ("chiamata", {}),
    ("chiamata", {"bidding": "points"}),
    *(("burraco", {"players": players}) for players in (2, 3, 4)),
    ("burraco", {"players": 3, "soloist": False, "stall_rounds": 1}),
    ("burraco", {"semi_clean": False, "allow_rediscard": True, "allow_duplicate_sets": True}),
    ("burraco", {"royal_bonuses": True, "clean_to_close": True, "penalty_if_none_taken": True}),
    *(
        ("briscola", {"players": 3, "removed_two": suit})
        for suit in ("diamonds", "hearts", "spades")
    ),
    ("briscola", {"ranking": "jack_high", "swap_trump": True}),
    ("briscola", {"ranking": "bisca", "match_points": "cards"}),
    ("chiamata", {"bidding": "two"}),
    (
        "burraco",
        {"players": 4, "sets": "aces_and_threes", "pile": "must_meld", "clean_to_close": True},
    ),
    ("burraco", {"sets": "none", "strict_semi_clean": True}),
]


def dealt(state):
    piles = [
        *state.hands,
        *getattr(state, "pozzetti", ()),
        *(getattr(state, it, ()) for it in ("discards", "stock")),
    ]
    return " / ".join(" ".join(map(str, pile)) for pile in piles if pile)


def playthrough(name, options, version):
    """One deal, played by a rule that no bot has a part in."""
    game, rng, moves = GAMES[name], Random(1), []
    rules, listed, tensors = game.Rules(**options), hashlib.sha256(), hashlib.sha256()
    encoding = Encoding(name, rules, version=version)
    state = start = game.new_game(rules, seed="pinned", first=1)
    while True:
        for view in (game.observe(state, seat) for seat in [None, *range(rules.players)]):
            tensors.update(encoding.observation(view).tobytes() + encoding.mask(view).tobytes())
        if not (texts := [str(move) for move in game.legal_moves(state)]):
            break
        listed.update(",".join(texts).encode())
        texts = [text for text in texts if text.startswith(("meld", "attach", "swap"))] or texts[:4]
        moves.append(texts[int(rng.random() * len(texts))])
        state = game.apply_move(state, moves[-1])
    return {
        "game": name,
        "options": options,
        "version": version,
        "deal": dealt(start),
        "deal_of_match": dealt(game.new_match(rules, seed=7).state),
        "moves": ", ".join(moves),
        "legal_moves": listed.hexdigest()[:16],
        "points": list(game.score(state).points),
        "match_points": list(game.score(state).match_points),
        "sizes": [len(encoding.moves), encoding.size],
        "tensors": tensors.hexdigest()[:16],
    }


def unpinned():
    pinned = [(deal["game"], deal["options"], deal["version"]) for deal in DEALS]
    return [(*table, 1) for table in TABLES if (*table, 1) not in pinned]


@pytest.mark.parametrize(
    "deal", DEALS, ids=lambda deal: f"{deal['game']} {deal['options']} v{deal['version']}"
)
def test_a_seed_gives_the_same_deal_the_same_play_and_the_same_tensors(deal):
    assert playthrough(deal["game"], deal["options"], deal["version"]) == deal


def test_every_table_is_pinned():
    assert unpinned() == []


if __name__ == "__main__":
    with PINNED.open("a") as file:
        file.writelines(json.dumps(playthrough(*table)) + "\n" for table in unpinned())
