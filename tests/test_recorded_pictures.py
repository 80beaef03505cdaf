"""No picture changes by accident. The manual's pictures show only a few cards and two tables.

After a change that is meant, and has been looked at: python -m tests.test_recorded_pictures
"""

import hashlib
import json
from pathlib import Path

from cardrules import GAMES, french_deck, svg
from tests.promises.test_playthroughs import DEALS

RECORDED = Path(__file__).parent / "data" / "pictures.json"


def digest(pictures):
    return hashlib.sha256("".join(pictures).encode()).hexdigest()[:16]


def every_card(pack):
    return digest(svg.card(card, pack=pack) for card in french_deck(jokers=1))


def tables_of(deal):
    """The table at every seventh move, counted back from the end, for a player and a spectator."""
    game = GAMES[deal["game"]]
    start = game.new_game(game.Rules(**deal["options"]), seed="pinned", first=1)
    record = game.new_record(start)
    for move in deal["moves"].split(", "):
        record = record.play(move)
    states = record.states()[::-7]
    return digest(svg.table(game.observe(state, seat)) for state in states for seat in (1, None))


def digests():
    found = {f"{pack} cards": every_card(pack) for pack in ("french", "italian")}
    for deal in DEALS:
        if deal["version"] == 0:
            found[f"{deal['game']} {deal['options']}"] = tables_of(deal)
    return found


def test_the_cards_and_the_tables_are_drawn_as_recorded():
    assert digests() == json.loads(RECORDED.read_text(encoding="utf-8"))


if __name__ == "__main__":
    RECORDED.write_text(json.dumps(digests(), indent=2) + "\n", encoding="utf-8")
