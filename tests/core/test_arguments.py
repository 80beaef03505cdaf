"""Values as they really come: from NumPy, enums, subclasses and other people's keyboards."""

import enum
from random import Random, SystemRandom

import attrs
import numpy as np
import pytest

from cardrules import Sheet, bots, briscola, burraco, dumps, game_of, loads
from tests.support import DATA, error_of, every_game


@pytest.mark.parametrize(
    "name", ["Luca 🩷\u00a0B", "山\u3000田", "می\u200cخواهم", "👩\u200d👩\u200d👧", "\u200fשלום"]
)
def test_a_name_stays_as_typed(name):
    state = briscola.new_game(seed=1)
    assert briscola.describe(state, state.hands[0][0], names=[name, "x"]).startswith(
        name + " plays"
    )


@pytest.mark.parametrize(
    "mark", "\x00\t\n\r\x1b\x7f\x85\x9b\u2028\u2029\u202a\u202e\u2066\u2069\ud800"
)
def test_control_characters_line_breaks_and_direction_overrides_are_escaped(mark):
    text = briscola.render(briscola.observe(briscola.new_game(seed=1), 0), names=[f"a{mark}b", "x"])
    assert f"a{ascii(mark)[1:-1]}b" in text


@every_game
def test_numpy_values_are_taken_as_options(game):
    for field in attrs.fields(game.Rules):
        value = getattr(game.Rules(**{field.name: np.array(field.default)[()]}), field.name)
        assert (value, type(value)) == (field.default, type(field.default))


def test_numpy_values_are_taken_as_flags_rows_and_lists():
    assert burraco.tally(pozzetto_penalty=np.True_, in_hand=np.int64(35)) == burraco.tally(
        pozzetto_penalty=True, in_hand=35
    )
    assert Sheet().add(np.array([5, -5])).rows == ((5, -5),)
    state = burraco.position(
        hands=np.array([5, 5]), has_drawn=np.True_, pozzetto_taken=np.array([True, False])
    )
    assert loads(dumps(state)) == burraco.position(
        hands=[5, 5], has_drawn=True, pozzetto_taken=[True, False]
    )
    assert "not 1.5." in str(error_of(Sheet, np.float32(1.5)))


@every_game
def test_a_subclass_of_rules_plays_and_is_refused_where_it_would_be_lost(game):
    class House(game.Rules):
        pass

    match = game.new_match(House(), seed=1)
    assert game_of(match) is game
    assert bots.play(match.state, [bots.greedy_bot] * House().players, Random(0)).state.is_over
    for value in (match, match.state, House()):
        error = error_of(dumps, value)
        assert (error.code, "subclass" in str(error)) == ("bad_rules", True)


class Day(str, enum.Enum):  # noqa: UP042
    MON = "monday"


def test_a_match_seeded_with_an_enum_comes_back_and_so_does_one_that_the_release_saved():
    match = briscola.new_match(seed=Day.MON)
    match = match.play(match.state.hands[0][0])
    old = loads((DATA / "format-1/migrated/enum-seed-match.json").read_text())
    assert loads(dumps(match)) == match == old == loads(dumps(old))


def test_bots_play_with_the_systems_generator_and_ask_for_one_when_they_lack_it():
    state = burraco.new_game(seed=1)
    assert bots.play(state, [bots.greedy_bot, bots.random_bot], SystemRandom()).state.is_over
    assert (
        error_of(bots.play, state, [lambda view, rng: "pass"] * 2, SystemRandom()).code
        == "bot_failed"
    )
    for bot in (bots.random_bot, bots.greedy_bot):
        with pytest.raises(TypeError, match="rng must be a generator"):
            bot(burraco.observe(state, 0), None)
