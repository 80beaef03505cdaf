"""What a table's interface asks agrees with the rules, and shows nothing that a seat cannot see."""

from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Card, CardRulesError, testing
from cardrules._text.vocabulary import languages
from tests.conformance.moves import attempts, every_legal_move
from tests.conformance.places import exchanged
from tests.support import error_of, every_game

pytestmark = every_game
seeds = st.integers(0, 2**32)


def selected_for(game, state, move):
    """The cards that a player would point at to make the move, or `None` if no selection does."""
    if isinstance(move, Card):
        return [move]
    if hasattr(move, "card"):
        return [move.card]
    if str(move) == "swap":
        after = game.apply_move(state, move)
        return list(set(state.hands[state.to_move]) - set(after.hands[state.to_move]))
    cards = list(getattr(move, "cards", ()))
    if str(move).startswith("take and"):
        cards.remove(state.discards[-1])
    return sorted(cards)


def outcome(call, *arguments, **options):
    """The error that the call raises or returns, as values that can be compared."""
    try:
        error = call(*arguments, **options)
    except CardRulesError as raised:
        error = raised
    if not isinstance(error, CardRulesError):
        return None
    return type(error), error.code, str(error), error.cards


@given(data=st.data(), seed=seeds)
def test_moves_for_gives_exactly_the_legal_moves_that_use_a_selection(game, data, seed):
    state = data.draw(testing.states(game))
    rng = Random(seed)
    view = game.observe(state, state.to_move)
    waiting = game.observe(state, (state.to_move + 1) % state.rules.players)
    by_selection = {}
    for move in every_legal_move(state):
        by_selection.setdefault(tuple(selected_for(game, state, move)), set()).add(move)

    selections = [(), *rng.sample(list(by_selection), min(len(by_selection), 30))]
    for _ in range(20):
        selections.append(rng.sample(view.hand, rng.randint(0, min(len(view.hand), 4))))
    for selection in selections:
        shuffled = rng.sample(selection, len(selection))
        found = game.moves_for(view, shuffled)
        assert len(set(found)) == len(found)
        assert set(found) == by_selection.get(tuple(sorted(selection)), set())
        assert all(game.is_legal(view, move) for move in found)
        assert game.moves_for(waiting, shuffled) == ()


@given(data=st.data(), seed=seeds)
def test_why_not_gives_the_error_that_apply_move_raises(game, data, seed):
    state = data.draw(testing.states(game))
    rng = Random(seed)
    moves = [*attempts(state, rng), *game.legal_moves(state)]
    moves = rng.sample(moves, min(len(moves), 40))
    for seat in (state.to_move, (state.to_move + 1) % state.rules.players):
        view = game.observe(state, seat)
        for move in [*moves, *map(str, moves[:8]), "rubbish"]:
            expected = outcome(game.apply_move, state, move, seat=seat)
            assert outcome(game.why_not, view, move) == expected, move


@given(data=st.data())
def test_a_menu_is_a_few_legal_moves_and_is_never_empty_on_the_viewers_turn(game, data):
    state = data.draw(testing.states(game))
    for seat in [None, *range(state.rules.players)]:
        view = game.observe(state, seat)
        menu = game.menu(view)
        assert bool(menu) == (seat == state.to_move and not state.is_over)
        assert len(set(menu)) == len(menu) <= 25
        assert all(game.is_legal(view, move) for move in menu)


@given(data=st.data(), seed=seeds, by=st.sampled_from(["suit", "rank"]))
def test_a_sorted_hand_is_the_hand_whatever_the_order_of_dealing(game, data, seed, by):
    state = data.draw(testing.states(game))
    view = game.observe(state, 0)
    held = game.sorted_hand(view, by=by)
    assert sorted(held) == sorted(view.hand)
    dealt_otherwise = tuple(Random(seed).sample(view.hand, len(view.hand)))
    assert game.sorted_hand(attrs.evolve(view, hand=dealt_otherwise), by=by) == held
    assert game.sorted_hand(game.observe(state, None), by=by) == ()
    assert error_of(game.sorted_hand, view, by="colour").code == "bad_argument"


@given(data=st.data(), seed=seeds)
def test_the_points_so_far_are_the_same_for_everybody(game, data, seed):
    state = data.draw(testing.states(game))
    points = game.points_so_far(game.observe(state, None))
    assert game.points_so_far(game.observe(exchanged(state, None, Random(seed)), None)) == points
    for seat in range(state.rules.players):
        assert game.points_so_far(game.observe(state, seat)) == points


@given(data=st.data(), lang=st.sampled_from(languages()))
def test_the_rules_are_explained_in_under_2000_characters(game, data, lang):
    rules = data.draw(testing.rules(game))
    text = game.explain(rules, lang=lang)
    assert 0 < len(text) < 2000
    assert "{" not in text
    assert (text == game.explain(rules)) == (lang == "en")


def test_each_call_refuses_a_state_which_could_leak(game):
    state = game.new_game(seed=1)
    move = game.legal_moves(state)[0]
    for name, *more in [
        ("moves_for", ()),
        ("why_not", move),
        ("menu",),
        ("sorted_hand",),
        ("points_so_far",),
    ]:
        with pytest.raises(TypeError, match="View"):
            getattr(game, name)(state, *more)
