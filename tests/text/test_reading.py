"""What holds of reading typed moves, in every game."""

import re
from functools import partial
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import CardRulesError, ParseError, briscola, burraco, dumps, loads, testing
from cardrules._core.contract import spec_of
from cardrules._text.vocabulary import languages
from tests.conformance.places import exchanged
from tests.support import cards, error_of, every_game
from tests.text.messages import some_message

LANGS = languages()
PACKS = ("french", "italian")
seeds = st.integers(0, 2**32)
TURN = burraco.position(
    hands=["3h 4h 6h Kc Kd 9h JK", 11], melds=[["9c 9d 9s", "5d 6d 7d"], []], has_drawn=True
)


def outcome(call, *arguments, **options):
    try:
        return call(*arguments, **options)
    except CardRulesError as error:
        return (
            error.code,
            str(error),
            error.message("it"),
            error.cards,
            error.details,
            getattr(error, "candidates", ()),
        )


@every_game
@given(data=st.data())
def test_a_label_parses_back_in_every_language_and_both_packs(game, data):
    state = data.draw(testing.states(game))
    view, moves = game.observe(state, state.to_move), game.legal_moves(state)
    for move, lang, pack in product(moves[:: 1 + len(moves) // 8], LANGS, (None, *PACKS)):
        text = game.move_text(move, lang=lang, pack=pack)
        assert (
            game.parse_move(state, text, lang=lang)
            == game.parse_move(view, text, lang=lang)
            == move
        )
        assert game.apply_move(state, text, lang=lang) == game.apply_move(state, move)


@every_game
def test_the_label_of_every_move_parses_back_with_no_help_from_the_hand(game):
    state = game.new_game(seed=1)
    for move, lang, pack in product(spec_of(state).every_move()[:1500:7], LANGS, PACKS):
        assert game.parse_move(state, game.move_text(move, lang=lang, pack=pack), lang=lang) == move


@every_game
@given(data=st.data(), seed=seeds)
def test_candidates_are_distinct_legal_moves_and_no_reading_depends_on_hidden_cards(
    game, data, seed
):
    state, rng = data.draw(testing.states(game)), Random(seed)
    mover, waiting = state.to_move, (state.to_move + 1) % state.rules.players
    for _ in range(25):
        options = {"lang": rng.choice(LANGS)}
        text = some_message(state, rng, **options)
        found = outcome(game.apply_move, state, text, seat=mover, **options)
        if isinstance(found, tuple):
            assert len(set(found[-1])) == len(found[-1]) <= 10
            assert all(game.is_legal(state, move) for move in found[-1])
            assert found == outcome(
                game.apply_move, exchanged(state, mover, rng), text, seat=mover, **options
            )
        other = exchanged(state, waiting, rng)
        assert outcome(game.parse_move, state, text, **options) == outcome(
            game.parse_move, other, text, **options
        )
        answers = [
            outcome(game.apply_move, each, text, seat=waiting, **options) for each in (state, other)
        ]
        assert answers[0] == answers[1]


@pytest.mark.parametrize(
    ("text", "code"),
    [("scarto il re", "ambiguous"), ("calo 3 4 6", "not_a_meld"), ("attacco il 3", "does_not_fit")],
)
def test_where_no_mover_was_checked_a_refusal_tells_nothing_of_the_hand(text, code):
    for call in (burraco.apply_move, burraco.describe, partial(burraco.events, seat=1)):
        error = error_of(call, TURN, text)
        assert (error.code, error.cards, error.details, getattr(error, "candidates", ())) == (
            code,
            (),
            {},
            (),
        )
        assert not re.search("[♣♦♥♠]", str(error))
    assert re.search("[♣♦♥♠]", str(error_of(burraco.apply_move, TURN, text, seat=0)))


def test_a_state_alone_is_read_by_public_facts_and_a_move_by_the_hand_too():
    assert error_of(burraco.parse_move, TURN, "scarto il 6").code == "bad_card"
    assert burraco.parse_move(TURN, "attacco l'otto") == burraco.Attach(1, "8d")
    assert burraco.apply_move(TURN, "scarto il 6") == burraco.apply_move(TURN, "discard 6h")
    error = error_of(burraco.parse_move, burraco.observe(TURN, 0), "scarto il 7")
    assert (type(error), error.code) == (ParseError, "not_in_hand")


def test_the_librarys_own_text_is_not_taken_for_another_move_in_italian():
    state = burraco.position(hands=["Kc Kh 4h 5d", 11], has_drawn=True)
    error = error_of(burraco.apply_move, state, "discard Kc", seat=0, lang="it")
    assert (error.code, list(map(str, error.candidates))) == (
        "ambiguous",
        ["discard Kc", "discard Kh"],
    )
    assert burraco.parse_move(state, "discard Kc", lang="it") == burraco.Discard("Kh")
    for text, meant in [("scarto Kc", "Kh"), ("discard 4c", "4h"), ("discard 5d", "5d")]:
        assert burraco.apply_move(state, text, lang="it").discards[-1:] == cards(meant)


def test_a_record_and_a_match_keep_the_move_that_the_hand_settled():
    match = briscola.new_match(seed=7)
    card = next(
        card
        for card in match.state.hands[0]
        if [it.rank for it in match.state.hands[0]].count(card.rank) == 1
    )
    match = match.play(card.name("it", pack="italian").split()[0], seat=0, lang="it")
    assert match.record.moves == loads(dumps(match)).record.moves == (card,)


def test_a_scorekeeper_may_type_in_italian():
    assert burraco.tally(
        melds=["3-4-5c", ["Kf", "Kp", "jolly"]], in_hand="Aq", lang="it"
    ) == burraco.tally(melds=["3h 4h 5h", "Kc Ks JK"], in_hand="Ad")
