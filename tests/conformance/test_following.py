"""Following a deal gives the very views that observing it does."""

from functools import partial
from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import IllegalMoveError, SetupError, chiamata, dumps, loads, testing
from cardrules._core.tuples import without
from tests.conformance.moves import attempts
from tests.support import error_of, every_game, played

pytestmark = every_game
seeds = st.integers(0, 2**32)


def followable(game):
    return testing.rules(game).filter(lambda rules: not getattr(rules, "open_hands", False))


def what_it_shows(game, state, move, seat):
    """The `drawn` and `shown` that a viewer would report, as few as will do."""
    events, public = (game.events(state, move, seat=viewer) for viewer in (seat, None))
    drawn = []
    for own, seen_by_all in zip(events, public, strict=False):
        if own.count and own.seat == seat:
            drawn += without(own.cards, seen_by_all.cards)
    shown = {
        it.seat: it.cards
        for it in events
        if it.kind == "show" and it.seat != seat and game is not chiamata
    }
    return {"drawn": drawn, "shown": shown}


@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=seeds, greed=st.sampled_from([0.3, 0.8, 1]))
def test_following_equals_observing_at_every_move_for_every_viewer(game, data, seed, greed):
    record = played(game.new_game(data.draw(followable(game)), seed=seed), seed, greed)
    states = record.states()
    for seat in [None, *range(record.start.rules.players)]:
        view = game.observe(record.start, seat)
        for state, move, following in zip(states, record.moves, states[1:], strict=False):
            view = game.follow(
                view, move, seat=state.to_move, **what_it_shows(game, state, move, seat)
            )
            assert view == game.observe(following, seat)


@given(data=st.data(), seed=seeds)
def test_a_move_is_followed_if_any_world_allows_it_and_a_refusal_names_no_made_up_card(
    game, data, seed
):
    state, rng = data.draw(followable(game).flatmap(partial(testing.states, game))), Random(seed)
    view = game.observe(state, None)
    worlds = [state, *(game.sample_state(view, rng) for _ in range(4))]
    moves = [*attempts(state, rng), *(move for world in worlds for move in game.legal_moves(world))]
    for move in rng.sample(moves, min(len(moves), 40)):
        try:
            assert loads(dumps(followed := game.follow(view, move))) == followed
        except SetupError as error:
            assert error.code == "cards_needed"  # noqa: PT017
        except IllegalMoveError as error:
            assert not any(game.is_legal(world, move) for world in worlds)
            named = [*getattr(move, "cards", ()), getattr(move, "card", move), *chain(*view.known)]
            named += getattr(view, "discards", ())[-1:]
            assert set(error.cards) <= set(named)  # noqa: PT017


def test_the_wrong_seat_is_told_whose_turn_it_is(game):
    state = game.new_game(seed=1)
    error = error_of(game.follow, game.observe(state, None), game.legal_moves(state)[0], seat=1)
    assert (error.code, str(error), error.details) == (
        "not_your_turn",
        "It is the turn of seat 0.",
        {"to_move": 0},
    )
