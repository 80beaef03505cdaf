"""Files that a release wrote must open in every later one. Never change the files."""

import json

import pytest

from cardrules import GAMES, burraco, dumps, loads, to_dict
from tests.support import DATA, cards

FOLDER = DATA / "format-1"


def cut_to(new, old):
    """`new` without the keys that have been added since `old` was written."""
    if isinstance(old, dict):
        return {key: cut_to(new[key], value) for key, value in old.items()}
    return [cut_to(*pair) for pair in zip(new, old, strict=True)] if isinstance(old, list) else new


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_a_file_of_format_1_opens_whole(path):
    value, stored = loads(path.read_bytes()), json.loads(path.read_text())
    assert cut_to(to_dict(value), stored) == stored
    assert loads(dumps(value)) == value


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


def test_a_stored_view_keeps_its_buried_cards_but_no_new_view_has_them():
    stored = loads((FOLDER / "burraco-closed-pile-view.json").read_bytes())
    state = loads((FOLDER / "burraco-closed-pile-state.json").read_bytes())
    view = burraco.observe(state, 0)
    assert (stored.discards, stored.pile_size) == (state.discards, len(state.discards))
    assert stored.known[1] == state.known[1] != ()
    assert (view.discards, view.known[1], view.exposed) == (state.discards[-1:], (), ())
    assert burraco.render(stored) == burraco.render(view)
