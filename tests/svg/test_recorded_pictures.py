"""No picture changes by accident. The manual's pictures show only a few cards and two tables.

After a change that is meant, and has been looked at: python -m tests.svg.test_recorded_pictures
"""

import hashlib
import json
from functools import partial

import pytest

from cardrules import GAMES, french_deck, svg
from tests.promises.test_playthroughs import DEALS
from tests.support import DATA

RECORDED = DATA / "pictures.json"


def digest(pictures):
    return hashlib.sha256("".join(pictures).encode()).hexdigest()[:16]


def every_card(pack):
    return [svg.card(card, pack=pack) for card in french_deck(jokers=1)]


def every_corner(pack):
    """A row so long that each card covers all but the corner of the one before."""
    return [svg.cards(french_deck(jokers=1)[::-1], pack=pack)]


def tables_of(deal):
    """The table at every seventh move, counted back from the end, for a player and a spectator."""
    game = GAMES[deal["game"]]
    start = game.new_game(game.Rules(**deal["options"]), seed="pinned", first=1)
    record = game.new_record(start)
    for move in deal["moves"].split(", "):
        record = record.play(move)
    states = record.states()[::-7]
    return [svg.table(game.observe(state, seat)) for state in states for seat in (1, None)]


DRAWINGS = {f"{pack} cards": partial(every_card, pack) for pack in ("french", "italian")}
DRAWINGS |= {f"{pack} corners": partial(every_corner, pack) for pack in ("french", "italian")}
DRAWINGS |= {f"{deal['game']} {deal['options']}": partial(tables_of, deal) for deal in DEALS}


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_cards_and_the_tables_are_drawn_as_recorded(name, tmp_path):
    pictures = DRAWINGS[name]()
    if digest(pictures) != json.loads(RECORDED.read_text(encoding="utf-8"))[name]:
        page = tmp_path / "pictures.html"
        page.write_text("<!doctype html><meta charset=utf-8>" + "\n".join(pictures), "utf-8")
        pytest.fail(f"These pictures have changed. Look at them: {page.as_uri()}")


if __name__ == "__main__":
    digests = {name: digest(draw()) for name, draw in DRAWINGS.items()}
    RECORDED.write_text(json.dumps(digests, indent=2) + "\n", encoding="utf-8")
