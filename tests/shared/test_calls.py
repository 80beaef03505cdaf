"""The calls that are written once, as each game's module shows them."""

import doctest
import inspect
import pickle
from collections import Counter
from typing import get_type_hints

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules
from cardrules import PRESETS, briscola, burraco, chiamata, game_of, svg, testing
from tests.conformance.places import card_at, hidden_places
from tests.support import after, cards, error_of, every_game

SHARED = [name for name, call in vars(briscola).items() if hasattr(call, "__wrapped__")]
NAMES = list("ABCDE")


@every_game
@pytest.mark.parametrize("name", SHARED)
def test_a_shared_call_is_a_function_of_the_game_with_an_example_that_runs(game, name):
    call = getattr(game, name)
    assert pickle.loads(pickle.dumps(call)) is call
    assert "self" not in inspect.signature(call).parameters
    assert not any("~" in str(hint) for hint in get_type_hints(call).values()), "a type variable"

    session = call.__doc__.split("```")[1].removeprefix("pycon")
    example = doctest.DocTestParser().get_doctest(session, {}, name, None, None)
    assert doctest.DocTestRunner().run(example) == (0, session.count(">>>"))
    assert f"{name}(" in session


@every_game
@given(data=st.data())
def test_the_unseen_cards_are_those_in_the_places_that_the_viewer_cannot_see(game, data):
    state = data.draw(testing.states(game))
    for seat in [None, *range(state.rules.players)]:
        view = game.observe(state, seat)
        unseen = Counter(game.unseen(view))
        hidden = Counter(card_at(state, place) for place in hidden_places(state, seat))
        if getattr(state.rules, "pile", None) == "top_card":
            assert unseen >= hidden  # nobody is reminded of what was taken with a closed pile
        else:
            assert unseen == hidden


def test_every_game_publishes_each_shared_call():
    written = [name for name, call in vars(cardrules.Game).items() if "Args:" in str(call.__doc__)]
    assert sorted(SHARED) == sorted(written) != []


def test_each_preset_is_another_set_of_rules():
    assert len(set(PRESETS.values())) == len(PRESETS) == 14
    assert [game_of(rules) for rules in PRESETS.values()] == (
        [briscola] * 4 + [chiamata] * 3 + [burraco] * 7
    )


@pytest.mark.parametrize(
    "read",
    [
        lambda text, lang: briscola.position(hands=[text, 1], trump="clubs", lang=lang).hands[0],
        lambda text, lang: briscola.position(hands=[3, 3], trump=text, lang=lang).trump_card,
        lambda text, lang: burraco.position(hands=[9, 9], discards=text, lang=lang).discards,
        lambda text, lang: chiamata.position(hands=[text + " ?" * 7, *[8] * 4], lang=lang).hands,
        lambda text, lang: briscola.moves_for(HOLDS_BOTH, text, lang=lang),
        lambda text, lang: briscola.trick_winner(["4h", text], "spades", lang=lang),
        lambda text, lang: cardrules.shuffled(text, 1, lang=lang),
        lambda text, lang: svg.card(text, lang=lang).partition("data-card")[2][:6],
    ],
)
def test_a_call_that_takes_cards_reads_them_in_its_language(read):
    assert read("3c", "it") == read("3h", "en") != read("3c", "en")
    assert error_of(read, "3c", "xx").code == "bad_argument"


HOLDS_BOTH = briscola.observe(briscola.position(hands=["3c 3h 4s", 3], trump="7s"), 0)


def test_other_calls_that_take_a_language():
    assert burraco.card_points("ás de paus", lang="pt") == 15
    assert briscola.card_points("valete de copas", lang="pt") == 2
    state = burraco.position(hands=[4, 11], melds=[["3c 4c 5c"], []], lang="it")
    assert state.melds[0][0].cards == cards("3h 4h 5h")
    deck = [card.name("pt") for card in cardrules.italian_deck()]
    assert briscola.new_game(deck=deck, lang="pt") == briscola.new_game(
        deck=cardrules.italian_deck()
    )
    assert error_of(briscola.new_game, lang="xx").code == "bad_argument"
    assert error_of(burraco.is_wild, cardrules.JOKER, lang="xx").code == "bad_argument"


@pytest.mark.parametrize("game", [briscola, chiamata])
def test_the_rules_name_the_cards_of_the_pack(game):
    assert "A, 3, K, Q, J" in game.explain(game.Rules())
    assert "ace, three, king, knight, jack" in game.explain(game.Rules(), pack="italian")


def end_of_chiamata(target, partner, others_tricks):
    """Seat 0 has called the ace of hearts, which takes the last trick."""
    hands = ["4s", "5s", "6s", "7s", "2s"]
    hands[partner] = "Ah"
    state = chiamata.position(
        chiamata.Rules(bidding="points"),
        hands=hands,
        bids=[f"bid {target}", *["pass"] * 4],
        called="Ah",
        taken=[35 - 5 * others_tricks, 0, 0, 0, 5 * others_tricks],
    )
    return after(state, *hands)


@pytest.mark.parametrize(
    ("target", "partner", "others_tricks", "stake", "told"),
    [
        (70, 2, 1, 1, "The caller's partner was C."),
        (61, 0, 1, 1, "The caller held that card, and so played alone against four."),
        (71, 2, 1, 2, "was C. The stake is multiplied by 2 for a target above 70."),
        (61, 2, 0, 2, "was C. The stake is doubled, because one side took every trick."),
        (101, 2, 1, 5, "was C. The stake is multiplied by 5 for a target above 100."),
    ],
)
def test_the_result_of_chiamata_explains_the_stake(target, partner, others_tricks, stake, told):
    end = end_of_chiamata(target, partner, others_tricks)
    text = chiamata.explain_result(chiamata.observe(end, None), names=NAMES)
    assert text.startswith(f"A called A♥, and needed {target} points. ")
    assert text.endswith(told)
    assert abs(chiamata.score(end).match_points[4]) == stake


def test_the_result_of_burraco_says_how_it_ended_and_whose_points_are_halved():
    state = burraco.position(
        burraco.Rules(players=3),
        hands=[5, "4c", 5],
        melds=[["3h 4h 5h 6h 7h 8h 9h"], []],
        soloist_seat=1,
        to_move=1,
        has_drawn=True,
    )
    assert burraco.explain_result(burraco.observe(state, 0)) == ""
    end = burraco.observe(after(state, "discard 4c"), 0)
    assert burraco.explain_result(end, names=NAMES[:3]) == (
        "B closes. A and C played together, so each scores half of their points."
    )

    state = burraco.position(hands=["4c 5d", 11], discards="9s Js")
    while not state.is_over:
        state = after(state, "take")
        state = after(state, burraco.legal_moves(state)[-1])
    assert burraco.explain_result(burraco.observe(state, None)) == "Play has stalled."
