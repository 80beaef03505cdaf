"""What a seat cannot see changes nothing that it is given; and samples respect what it can see."""

from collections import Counter
from random import Random

import attrs
from hypothesis import given
from hypothesis import strategies as st

from cardrules import IllegalMoveError, briscola, dumps, loads, testing
from tests.conformance.moves import attempts
from tests.conformance.places import card_at, exchanged, hidden_places
from tests.support import every_game, played

pytestmark = every_game
seeds = st.integers(0, 2**32)
OWN_TO_A_VIEW = {
    "seat",
    "hand",
    "hand_sizes",
    "known",
    "legal_moves",
    "score",
    "points",
    "partner",
    "next_card",
    "exposed",
    "standing",
}


def viewers(state):
    return [None, *range(state.rules.players)]


def sees_a_partner(view):
    """A view that shows a partner's whole hand does not say which of it the others know."""
    return (
        getattr(view.rules, "partners_see_last_hands", False)
        and view.rules.players > 3
        and not view.stock_size
    )


def answer(game, state, move, seat):
    try:
        game.apply_move(state, move, seat=seat)
    except IllegalMoveError as error:
        return error.code, str(error), error.cards
    return None


@given(data=st.data(), seed=seeds)
def test_hidden_cards_change_no_view_and_no_refusal(game, data, seed):
    state, rng = data.draw(testing.states(game)), Random(seed)
    moves = attempts(state, rng)
    for seat in viewers(state):
        other = exchanged(state, seat, rng)
        view, twin = game.observe(state, seat), game.observe(other, seat)
        assert (view, dumps(view), game.render(view)) == (twin, dumps(twin), game.render(twin))
        for move in [] if seat is None else moves if seat == state.to_move else moves[:5]:
            assert answer(game, state, move, seat) == answer(game, other, move, seat)


@given(data=st.data(), seed=seeds)
def test_hidden_cards_change_no_event(game, data, seed):
    start, rng = game.new_game(data.draw(testing.rules(game)), seed=seed), Random(seed)
    record = played(start, seed)
    steps = list(zip(record.states(), record.moves, record.states()[1:], strict=False))
    rare = [step for step in steps if len(game.events(*step[:2])) > 1]
    for state, move, following in [
        *rng.sample(steps, 4),
        *rng.sample(rare, min(len(rare), 3)),
        *steps[-7:],
    ]:
        for seat in viewers(state):
            # The move may show a card; every card that is still hidden after it may be anywhere.
            shown = Counter(card_at(state, place) for place in hidden_places(state, seat))
            shown.subtract(card_at(following, place) for place in hidden_places(following, seat))
            keep = [place for place in hidden_places(state, seat) if shown[card_at(state, place)]]
            other = exchanged(state, seat, rng, keep)
            if game.is_legal(
                other, move
            ):  # a closing card or a call may depend on the rest of the hand
                assert game.events(other, move, seat=seat) == game.events(state, move, seat=seat)
                assert seat is not None or game.describe(other, move) == game.describe(state, move)


@given(data=st.data())
def test_a_view_has_every_public_field_of_the_state(game, data):
    state = data.draw(testing.states(game))
    for seat in viewers(state):
        view = game.observe(state, seat)
        for name in attrs.fields_dict(game.View).keys() - OWN_TO_A_VIEW:
            public = getattr(state, name)
            if name == "discards" and state.rules.pile == "top_card":
                public = public[-1:]
            assert getattr(view, name) == public, name
        assert (view.seat, view.hand_sizes) == (seat, tuple(map(len, state.hands)))
        if hasattr(view, "points"):
            assert view.points == tuple(
                sum(game.card_points(card, rules=state.rules) for card in pile)
                for pile in state.taken
            )
        hidden = Counter(
            holder for field, holder, _ in hidden_places(state, seat) if field == "hands"
        )
        assert [len(hand) - hidden[holder] for holder, hand in enumerate(state.hands)] == list(
            map(len, view.known)
        )
        assert (view.hand, view.exposed) == (
            ((), ()) if seat is None else (state.hands[seat], state.known[seat])
        )
        assert view.legal_moves == (game.legal_moves(state) if seat == state.to_move else ())
        assert view.score == (game.score(state) if state.is_over else None)


@given(data=st.data(), seed=seeds)
def test_a_sample_gives_the_same_view_and_plays_to_the_end(game, data, seed):
    state, rng = data.draw(testing.states(game)), Random(seed)
    for seat in viewers(state):
        view = game.observe(state, seat)
        sample = game.sample_state(view, rng)
        assert game.observe(sample, seat) == view
        assert game.observe(sample, None).known == game.observe(
            state, None
        ).known or sees_a_partner(view)
        assert loads(dumps(sample)) == sample
    assert game.playout(sample, rng).is_over


def test_an_unseen_card_is_equally_likely_in_each_unseen_place(game):
    states = played(
        game.new_game(briscola.Rules(players=4) if game is briscola else game.Rules(), seed=3)
    ).states()
    state, rng, rounds = states[min(13, len(states) // 3)], Random(0), 3000
    view, places = game.observe(state, 0), hidden_places(state, 0)
    unseen = Counter(card_at(state, place) for place in places)

    def spot(place):  # the order within a hand means nothing
        return place[:2] if place[0] == "hands" else place

    sizes, found = Counter(map(spot, places)), Counter()
    for _ in range(rounds):
        sample = game.sample_state(view, rng)
        found.update((card_at(sample, place), spot(place)) for place in hidden_places(sample, 0))
    expected = {
        (card, at): rounds * unseen[card] * sizes[at] / len(places)
        for card in unseen
        for at in sizes
    }
    chi_square = sum((found[cell] - due) ** 2 / due for cell, due in expected.items())
    assert chi_square < len(expected) + 4 * (2 * len(expected)) ** 0.5


def test_names_stay_text(game):
    state = game.new_game(seed=1)
    names = ["\x1b[2J{cards}\n" + "x" * 500] * state.rules.players
    view = game.observe(state, 0)
    for text in (
        game.render(view, names=names),
        game.describe(state, view.legal_moves[0], names=names),
    ):
        assert "\\x1b[2J{cards}\\n" in text
        assert "\x1b" not in text
        assert "x" * 50 not in text
