import hashlib
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import GAMES, burraco, loads, testing
from cardrules.envs.encoding import Encoding
from tests.conformance.places import exchanged
from tests.support import error_of, played

ROOT = Path(__file__).parents[2]
PINS = {
    "briscola": (41, 333, "de3398ef404e"),
    "chiamata": (210, 739, "6f27e58c4e64"),
    "burraco": (3295, 4045, "21117ac2168c"),
}
pytestmark = pytest.mark.parametrize("name", GAMES)


def test_the_numbering_round_trips(name):
    encoding = Encoding(name)
    assert [encoding.action(encoding.move(action)) for action in np.arange(len(encoding.moves))] == [
        *range(len(encoding.moves))
    ]
    assert {error_of(encoding.move, bad).code for bad in (-1, len(encoding.moves), 1.0, None)} == {"bad_action"}
    assert error_of(encoding.action, burraco.OpenMeld("3h 4h 5h 6h")).code == "bad_argument"


def test_version_0_keeps_its_numbering_and_its_observations(name):
    encoding, view = Encoding(name), loads((ROOT / "tests/data/format-1" / f"{name}-view.json").read_text())
    numbers = [round(float(number), 4) for number in encoding.observation(view)]
    digest = hashlib.sha256(f"{list(map(str, encoding.moves))}{numbers}".encode()).hexdigest()[:12]
    assert (len(encoding.moves), encoding.size, digest) == PINS[name]


@given(data=st.data(), seed=st.integers())
def test_the_mask_is_the_legal_moves_and_hidden_cards_change_no_observation(name, data, seed):
    game = GAMES[name]
    state = data.draw(testing.states(game))
    encoding = Encoding(name, state.rules)
    for seat in [None, *range(state.rules.players)]:
        view, twin = game.observe(state, seat), game.observe(exchanged(state, seat, Random(seed)), seat)
        numbers = encoding.observation(view)
        assert {encoding.move(action) for action in np.flatnonzero(encoding.mask(view))} == set(view.legal_moves)
        assert np.array_equal(numbers, encoding.observation(twin))
        assert (numbers.dtype, numbers.shape, numbers.min(), numbers.max() <= 1) == (
            np.float32,
            (encoding.size,),
            0,
            True,
        )


def test_seats_are_counted_from_the_viewer(name):
    game, encoding = GAMES[name], Encoding(name)
    record, turned = played(game.new_game(seed=2)), game.new_game(seed=2, first=1)
    for state, move in zip(record.states(), record.moves, strict=False):
        assert np.array_equal(
            encoding.observation(game.observe(state, 0)), encoding.observation(game.observe(turned, 1))
        )
        turned = game.apply_move(turned, move)


def test_a_view_of_other_rules_is_refused(name):
    game = GAMES[name]
    view = game.observe(game.new_game(game.Rules(**{"bidding": "points"} if name == "chiamata" else {"players": 4})), 0)
    assert error_of(Encoding(name).observation, view).code == "bad_rules"


def test_every_slice_is_documented(name):
    page = (ROOT / "docs" / "reference" / "encoding.md").read_text()
    assert [part for part in Encoding(name).slices if f"| `{part}` |" not in page] == []
