"""Whole turns: `Match.play_turn` and `Record.turns`."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardrules import CardRulesError, Turn, bots, briscola, burraco, chiamata, dumps, testing
from tests.conformance.places import exchanged
from tests.support import error_of, every_game, mixed_bot, played
from tests.support.matches import match_from

seeds = st.integers(0, 2**32)
AFTER_THE_DRAW = burraco.position(hands=["3h 4h 5h 6h Kc Qd", 11], has_drawn=True)
TURN = ["meld 3h 4h 5h", "attach 6h to 1", "discard Kc"]


@pytest.mark.parametrize(
    "moves",
    [
        TURN,
        (burraco.OpenMeld("3h 4h 5h"), "attach 6h", burraco.Discard("Kc")),
        "meld 3h 4h 5h; attach 6h to 1; discard Kc",
        "MELD 3h 4h 5h\r\n\r\nattach 6h to 1;\ndiscard Kc;\n",
    ],
)
def test_a_turn_is_its_moves_one_by_one(moves):
    whole = match_from(AFTER_THE_DRAW).play_turn(moves, seat=0, step=0)
    assert whole == match_from(AFTER_THE_DRAW, *TURN)


def test_a_turn_in_another_language():
    whole = match_from(AFTER_THE_DRAW).play_turn("calo 3 4 5 6 di cuori; scarto il re", lang="it")
    assert whole.record.moves == (burraco.OpenMeld("3h 4h 5h 6h"), burraco.Discard("Kc"))


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (burraco.new_game(seed=7), "draw; discard 3c"),
        (burraco.new_game(seed=7), "draw; nonsense"),
        (AFTER_THE_DRAW, "discard Kc; draw"),
        (burraco.position(hands=["3h 4h 5h", 11], has_drawn=True), "meld 3h 4h 5h; discard Kc"),
        (
            burraco.position(burraco.STBL_RULES, hands=["3h 4h Kc Qd", 11], discards="9s 5h"),
            "take and meld 3h 4h 5h; discard 9s",
        ),
        (briscola.position(hands=["Ah 4s 5s", "2c Kh 6d"], trump="7c"), "Ah; 2c"),
        (briscola.position(hands=["Ah 4s", "2c"], trump="hearts", trick="3h"), "Ah; 4s"),
        (chiamata.new_game(seed=7), "bid K; pass"),
    ],
)
def test_nothing_may_follow_a_new_card_or_the_end_of_the_turn(state, moves):
    error = error_of(match_from(state).play_turn, moves)
    assert error.code == "one_move_at_a_time"
    assert str(error).startswith("Move 1 ")


def test_a_swap_and_a_card_are_one_turn():
    hands = ["7c 4s 5s", 3]
    state = briscola.position(briscola.BRISCA_RULES, hands=hands, trump="Ac", taken=["Ah 4h", ""])
    record = match_from(state).play_turn("swap; 4s").record
    assert record.turns == (Turn(0, record.moves),)
    assert len(record.moves) == 2


@pytest.mark.parametrize(
    ("moves", "options", "code"),
    [
        ([], {}, "bad_argument"),
        (" ; ", {}, "bad_move"),
        (TURN, {"seat": 1}, "not_your_turn"),
        (TURN, {"seat": None}, "not_your_turn"),
        (TURN, {"step": 3}, "stale_step"),
        ("meld 3h 4h 5h; discard 9s", {}, "not_in_hand"),
        (";" * 10_001, {}, "too_long"),
    ],
    ids=range(7),
)
def test_a_bad_turn_is_refused(moves, options, code):
    assert error_of(match_from(AFTER_THE_DRAW).play_turn, moves, **options).code == code


def test_one_move_is_not_a_turn():
    with pytest.raises(TypeError, match="list of moves"):
        match_from(AFTER_THE_DRAW).play_turn(burraco.Discard("Kc"))


def answer(match, moves):
    try:
        match.play_turn(moves, seat=match.state.to_move)
    except CardRulesError as error:
        return type(error), error.code, str(error), error.cards, error.details, error.candidates
    return None


def next_moves(game, state, rng):
    """Some moves that really could follow, so those after a draw name the card that it brings."""
    moves = []
    while not state.is_over and len(moves) < 6:
        moves.append(mixed_bot(0.7)(game.observe(state, state.to_move), rng))
        state = game.apply_move(state, moves[-1])
    return moves


@every_game
@given(data=st.data(), seed=seeds)
def test_a_refused_turn_tells_nothing_of_a_hidden_card_and_changes_nothing(game, data, seed):
    state = data.draw(testing.states(game))
    assume(not state.is_over)
    rng = Random(seed)
    match = match_from(state)
    twin = match_from(exchanged(state, state.to_move, rng))
    saved = dumps(match.record)

    moves = next_moves(game, state, rng)
    turns = [moves[:length] for length in range(1, len(moves) + 1)]
    turns.append(rng.sample(moves, len(moves)))
    for turn in turns:
        assert answer(match, turn) == answer(twin, turn)
        text = "; ".join(map(str, turn))
        assert answer(match, text) == answer(twin, text)
    assert (dumps(match.record), match.step) == (saved, 0)


@every_game
@given(data=st.data(), seed=seeds)
def test_a_records_turns_are_those_that_take_turn_plays(game, data, seed):
    record = game.new_record(game.new_game(data.draw(testing.rules(game)), seed=seed))
    assert record.turns == ()
    rng = Random(seed)
    due = []
    while not record.state.is_over and len(due) < 15:
        later = bots.take_turn(record, mixed_bot(0.8), rng)
        due.append(Turn(record.state.to_move, later.moves[len(record.moves) :]))
        record = later
    assert record.turns == tuple(due)


def test_the_winner_of_a_trick_who_leads_again_has_two_turns():
    turns = played(briscola.new_game(seed=7)).turns
    assert [len(turn.moves) for turn in turns] == [1] * 40
    assert any(turns[index].seat == turns[index + 1].seat for index in range(39))


def test_a_turn_may_have_ten_thousand_characters():
    match = match_from(AFTER_THE_DRAW)
    assert match.play_turn("discard Kc".ljust(10_000, ";")) == match.play("discard Kc")
