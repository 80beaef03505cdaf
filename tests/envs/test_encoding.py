"""Actions and observations. The released versions never change."""

import hashlib
import pickle
from random import Random

import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import GAMES, briscola, burraco
from cardrules._core.options import choices_of
from cardrules.envs.encoding import Encoding
from tests.conformance.places import exchanged
from tests.envs.rule_sets import states
from tests.support import ROOT, error_of, played

PINS_OF_VERSION_1 = {
    "briscola": "601360360ef2",
    "chiamata": "c90ec3191c19",
    "burraco": "b7f2b2d056d4",
}
pytestmark = pytest.mark.parametrize("name", GAMES)


def test_only_the_listed_moves_have_numbers(name):
    encoding = Encoding(name)
    state = GAMES[name].new_game(seed=1)
    for bad in (-1, len(encoding.moves), 1.0, None):
        assert error_of(encoding.move, bad, state).code == "bad_action"
    assert error_of(encoding.action, burraco.OpenMeld("3h 4h 5h 6h"), state).code == "bad_argument"


def test_version_1_is_the_default_and_the_only_one(name):
    assert Encoding(name).version == Encoding(name, version=1).version == 1
    assert error_of(Encoding, name, version=0).code == "bad_argument"


def digest_of_version_1(name):
    """Of the observations and masks along one deal at every table, played with no bot."""
    game = GAMES[name]
    digest = hashlib.sha256()
    for players in choices_of(attrs.fields(game.Rules).players):
        state = game.new_game(game.Rules(players=players), seed=5)
        rng = Random(5)
        encoding = Encoding(name, state.rules)
        while not state.is_over:
            view = game.observe(state, state.to_move)
            digest.update(np.rint(encoding.observation(view) * 10_000).astype("<i4").tobytes())
            actions = np.flatnonzero(encoding.mask(view))
            digest.update(actions.astype("<i4").tobytes())
            action = actions[int(rng.random() * len(actions))]
            state = game.apply_move(state, encoding.move(action, view))
    return digest.hexdigest()[:12]


def test_version_1_keeps_its_numbering_and_its_observations(name):
    assert digest_of_version_1(name) == PINS_OF_VERSION_1[name]


def test_a_policy_becomes_a_bot_that_survives_pickling(name):
    game = GAMES[name]
    encoding = Encoding(name)
    view = game.observe(game.new_game(seed=1), 0)
    bot = pickle.loads(pickle.dumps(encoding.bot(first_legal)))
    assert encoding.action(bot(view, Random(0)), view) == encoding.mask(view).argmax()
    assert error_of(encoding.move, 0).code == "bad_argument"


def first_legal(observation, mask):
    return mask.argmax()


@given(data=st.data(), seed=st.integers())
def test_the_mask_is_the_legal_moves_and_hidden_cards_change_no_observation(name, data, seed):
    game = GAMES[name]
    state = data.draw(states(game))
    encoding = Encoding(name, state.rules)
    for seat in [None, *range(state.rules.players)]:
        view = game.observe(state, seat)
        twin = game.observe(exchanged(state, seat, Random(seed)), seat)
        actions = np.flatnonzero(encoding.mask(view))
        assert {encoding.move(action, view) for action in actions} == set(view.legal_moves)
        numbers = encoding.observation(view)
        assert np.array_equal(numbers, encoding.observation(twin))
        assert (numbers.dtype, numbers.shape) == (np.float32, (encoding.size,))
        assert 0 == numbers.min() <= numbers.max() <= 1


def test_seats_are_counted_from_the_viewer(name):
    game = GAMES[name]
    encoding = Encoding(name)
    record = played(game.new_game(seed=2))
    turned = game.new_game(seed=2, first=1)
    for state, move in zip(record.states(), record.moves, strict=False):
        assert np.array_equal(
            encoding.observation(game.observe(state, 0)),
            encoding.observation(game.observe(turned, 1)),
        )
        turned = game.apply_move(turned, move)


def test_a_view_of_other_rules_is_refused(name):
    game = GAMES[name]
    options = {"bidding": "points"} if name == "chiamata" else {"players": 4}
    view = game.observe(game.new_game(game.Rules(**options)), 0)
    assert error_of(Encoding(name).observation, view).code == "bad_rules"


def test_the_manual_lists_every_slice_in_order(name):
    page = (ROOT / "docs" / "reference" / "encoding.md").read_text(encoding="utf-8")
    rules = {"briscola": briscola.Rules(open_hands=True), "burraco": burraco.ABERTO_RULES}.get(name)
    place = 0
    for part in Encoding(name, rules).slices:
        place = page.index(f"| `{part}` |", place)
    assert place > 0
