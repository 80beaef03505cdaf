"""Files that a release wrote must open in every later one. Never change the files."""

import json
from pathlib import Path

import pytest

from cardrules import GAMES, loads, to_dict
from tests.support import cards

FOLDER = Path(__file__).parents[1] / "data" / "format-1"


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_file_of_format_1_opens_whole(path):
    assert to_dict(loads(path.read_bytes())) == json.loads(path.read_text())


@pytest.mark.parametrize(
    ("name", "row", "hand"),
    [
        ("briscola", (1, 0), "7d 5s 4s"),
        ("chiamata", (1, -1, 2, -1, -1), "Jh 7h 5c"),
        ("burraco", (510, 630), "2c 3c 7c"),
    ],
)
def test_a_stored_match_goes_on_to_the_same_score_and_the_same_next_deal(name, row, hand):
    match = loads((FOLDER / f"{name}-match.json").read_bytes())
    while not match.state.is_over:
        match = match.play(min(GAMES[name].legal_moves(match.state), key=str))
    assert (match.sheet.rows, match.next_deal().state.hands[0][:3]) == ((row,), cards(hand))
