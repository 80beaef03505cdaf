"""Burraco Internazionale, and the options that it is made of."""

from functools import partial
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import Rank, SetupError, burraco
from cardrules.burraco import INTERNATIONAL_RULES, Attach, Meld, OpenMeld, Rules, TakePile, position
from cardrules.burraco._spec import allows_set
from tests.support import after, cards, error_of, listed, refusal

MUST_MELD, STRICT = Rules(pile="must_meld"), Rules(strict_semi_clean=True)


def international(hand, *melds, **options):
    return position(INTERNATIONAL_RULES, hands=[hand, 5, 5, 5], melds=[melds, []], **options)


def test_the_international_rules():
    due = Rules(
        players=4, sets="aces_and_threes", pile="must_meld", clean_to_close=True, semi_clean=False
    )
    assert due == INTERNATIONAL_RULES


def test_only_aces_and_threes_make_sets():
    state = international("Kc Kd Ks 3c 3d JK Ac Ad As", has_drawn=True)
    error = error_of(after, state, "meld Kc Kd Ks")
    assert (error.code, error.cards) == ("set_not_allowed", cards("Kc Kd Ks"))
    assert str(error) == "You cannot meld K♣ K♦ K♠: at this table only aces and threes make sets."
    assert len(after(state, "meld 3c 3d JK", "meld Ac Ad As").melds[0]) == 2


def test_whole_melds_and_the_bots_know_which_sets_are_allowed():
    state = international("Kc Kd Ks 3c 3d 3h Ac Ad As 9h", "3s 3s 3d", has_drawn=True)
    opened = [
        move for move in burraco.legal_moves(state, whole_melds=True) if isinstance(move, OpenMeld)
    ]
    assert opened == [OpenMeld("Ac Ad As")]
    assert [rank for rank in Rank if allows_set(state.rules, rank, state.melds[0])] == [Rank.ACE]


def test_the_pile_is_taken_and_a_card_attached_in_italian():
    state = burraco.apply_move(
        international("6c Qd 9s", "7c 8c 9c", "7h 8h 9h", discards="6h"), "raccolgo", lang="it"
    )
    assert burraco.apply_move(state, "lego 6c", lang="it") == after(
        state, "attach 6h"
    )  # c is for cuori


def test_with_no_sets_a_false_meld_is_still_named_first_and_runs_are_played():
    state = position(Rules(sets="none"), hands=["Ac Ad As 2c JK Kc 5d", 5], has_drawn=True)
    codes = [
        refusal(state, f"meld {it}") for it in ("Ac Ad As", "Ac Ad 2c JK", "Ac Ad Kc", "Ac Ad")
    ]
    assert codes == ["set_not_allowed", "too_many_wilds", "not_a_meld", "too_few_cards"]
    assert "only runs" in str(error_of(after, state, "meld Ac Ad As"))
    assert "meld Ac Kc JK" in listed(state)


def test_a_set_that_the_rules_forbid_is_in_no_position_and_passes_no_check():
    tally = partial(burraco.tally, Rules(sets="none"), melds=["Kc Kd Ks"], check=True)
    for error in (error_of(international, 5, "3h 4h 5h", "Kc Kd Ks"), error_of(tally)):
        assert (type(error), error.code, error.cards) == (
            SetupError,
            "set_not_allowed",
            cards("Kc Kd Ks"),
        )


def test_the_pile_may_be_taken_for_a_card_in_hand_and_that_card_must_then_be_laid():
    state = after(international("6h Qd 9s", "7h 8h 9h", discards="Kc"), "take")
    assert (state.must_meld, listed(state)) == (True, ["attach 6h to 1"])
    assert [refusal(state, f"discard {card}") for card in ("Qd", "Kc", "As")] == [
        "must_meld",
        "must_meld",
        "not_in_hand",
    ]
    assert error_of(after, state, "discard Qd").cards == cards("Qd")
    assert burraco.render(burraco.observe(state, 0)).endswith("to meld or attach.")
    state = after(state, "attach 6h")
    assert (state.must_meld, refusal(state, "discard Kc"), "discard Qd" in listed(state)) == (
        False,
        "rediscard",
        True,
    )


def test_a_pile_that_gives_no_meld_may_not_be_taken_and_a_draw_binds_to_nothing():
    state = international("6c Qd 9s", "7h 8h 9h", discards="Kc Kd Ks")
    assert (listed(state), refusal(state, "take"), after(state, "draw").must_meld) == (
        ["draw"],
        "cannot_take",
        False,
    )
    assert "take" in listed(international("JK Qd 9s", "7h 8h 9h", discards="Kc"))


def test_a_meld_that_would_be_a_dead_end_does_not_allow_taking():
    assert listed(international("6h", "7h 8h 9h", discards="Kc")) == ["draw"]
    assert listed(international("6h", "7h 8h 9h", discards="Kc Kd")) == ["draw", "take"]
    assert listed(international("Qd", "7h 8h 9h", discards="6h", pozzetto_taken=[True, False])) == [
        "draw"
    ]


def test_a_semi_clean_burraco_scores_100_and_does_not_close():
    meld = "JK 3h 4h 5h 6h 7h 8h 9h"
    assert burraco.tally(INTERNATIONAL_RULES, melds=[meld]).burracos == 100
    state = international("10h Kc", meld, has_drawn=True, pozzetto_taken=[True, False])
    assert refusal(state, "attach 10h") == "needs_burraco"


@pytest.mark.parametrize(
    ("meld", "usual", "strict"),
    [
        ("JK 3h 4h 5h 6h 7h 8h 9h", "semi_clean", "semi_clean"),
        ("Ah 2h 3h 4h 5h 6h 7h JK", "semi_clean", "semi_clean"),
        ("JK 3h 4h 5h 6h 7h 8h 9h 10h", "semi_clean", "semi_clean"),
        ("3h JK 5h 6h 7h 8h 9h 10h Jh", "semi_clean", "dirty"),
        ("3h 4h 5h 6h 7h 8h 9h JK Jh", "semi_clean", "dirty"),
        ("Kc Kc Kd Kd Kh Kh Ks JK", "semi_clean", "semi_clean"),
        ("Kc Kc Kd Kd Kh Kh Ks Ks JK", "semi_clean", "dirty"),
        ("3h 4h 5h 6h 7h 8h 9h", "clean", "clean"),
        ("JK 3h 4h 5h 6h 7h 8h", "dirty", "dirty"),
        ("3h 4h 5h", None, None),
    ],
)
def test_a_strict_semi_clean_burraco(meld, usual, strict):
    assert (Rules().grade(Meld(meld)), STRICT.grade(Meld(meld))) == (usual, strict)
    assert (
        burraco.tally(STRICT, melds=[meld]).burracos
        == {"semi_clean": 150, "dirty": 100, "clean": 200, None: 0}[strict]
    )


def legal_lays(state):
    """Every choice of cards, tried as a new meld and on each old one."""
    hand, melds = state.hands[0], range(len(state.melds[0]))
    for chosen in (
        chosen for size in range(1, min(len(hand), 5) + 1) for chosen in combinations(hand, size)
    ):
        lays = OpenMeld(chosen), *(Attach(index, chosen) for index in melds)
        yield from (lay for lay in lays if burraco.is_legal(state, lay))


def can_end_the_turn(state):
    can_discard = any(burraco.is_legal(state, burraco.Discard(card)) for card in state.hands[0])
    return can_discard or any(can_end_the_turn(after(state, lay)) for lay in legal_lays(state))


@settings(max_examples=settings().max_examples * 10)
@given(
    held=st.lists(
        st.sampled_from(cards("Ah 2h 3h 4h 6h 7h Kh JK 2s 3c 3d Kd")),
        min_size=2,
        max_size=5,
        unique=True,
    ),
    in_pile=st.integers(1, 4),
    melds=st.sampled_from(
        [[], ["4h 5h 6h"], ["3c 3s 3s"], ["7h 8h 9h 10h Jh Qh"], ["4s 5s 6s 7s 8s 9s JK"]]
    ),
    pozzetto=st.booleans(),
    options=st.fixed_dictionaries(
        {
            "clean_to_close": st.booleans(),
            "allow_rediscard": st.booleans(),
            "sets": st.sampled_from(["any", "aces_and_threes"]),
        }
    ),
)
def test_take_is_listed_exactly_when_the_turn_can_be_finished_with_a_meld(
    held, in_pile, melds, pozzetto, options
):
    pile, hand = held[: min(in_pile, len(held) - 1)], held[min(in_pile, len(held) - 1) :]
    table = {
        "hands": [hand, 5],
        "discards": pile,
        "melds": [melds, []],
        "pozzetto_taken": [pozzetto, False],
    }
    free, state = (
        after(position(Rules(**options), **table), "take"),
        position(Rules(pile="must_meld", **options), **table),
    )
    can_finish = any(can_end_the_turn(after(free, lay)) for lay in legal_lays(free))
    assert (
        (TakePile() in burraco.legal_moves(state)) == burraco.is_legal(state, "take") == can_finish
    )
    assert not can_finish or can_end_the_turn(after(state, "take"))


@pytest.mark.parametrize("size", [2, 3, 12])
def test_an_unseen_hand_that_must_meld_is_always_given_a_meld(size):
    table = {"hands": [size, 5], "melds": [["3h 4h JK"], []], "has_drawn": True, "must_meld": True}
    for seed in range(10):
        view = burraco.observe(
            position(Rules(pile="must_meld", sets="none"), seed=seed, **table), 1
        )
        sample = burraco.sample_state(view, Random(seed))
        assert (bool(listed(sample)), burraco.observe(sample, 1)) == (True, view)


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        (Rules(), {"has_drawn": True}, "needs the option"),
        (MUST_MELD, {}, "need has_drawn"),
        (MUST_MELD, {"has_drawn": True, "hands": ["3h Kc", 5]}, "cannot"),
    ],
)
def test_a_position_that_must_meld_and_cannot(rules, options, cause):
    assert cause in str(
        error_of(position, rules, **{"hands": [5, 5], "must_meld": True, **options})
    )


def test_the_refusals_around_the_pile_say_what_to_do():
    before = international("6h Qd 9s", "7h 8h 9h", discards="Kc")
    taken, useless = after(before, "take"), international("6c Qd 9s", "7h 8h 9h", discards="Kc")
    assert error_of(after, before, "discard Qd").details["phase"] == "draw"
    assert error_of(after, taken, "draw").details["phase"] == "play"
    assert (
        str(error_of(after, useless, "take"))
        == "You may take the pile only if you can then meld or attach."
    )
    assert str(error_of(after, taken, "discard Qd")).startswith(
        "You have taken the pile, so you must meld or attach"
    )
    assert type(error_of(burraco.apply_move, before, TakePile(), lang="fr")) is SetupError
