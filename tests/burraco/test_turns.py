import json
from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import burraco, french_deck, shuffled, testing
from cardrules.burraco import Attach, Meld, OpenMeld, Rules, position
from tests.support import DATA, after, cards, error_of, listed, played, refusal, seen

DEALS = json.loads((DATA / "burraco-deals.json").read_text())
SIX, CLEAN, DIRTY = "4h 5h 6h 7h 8h 9h", "3s 4s 5s 6s 7s 8s 9s", "3s 4s 5s JK 7s 8s 9s"


def turn(hand, *melds, pozzetto=False, rules=Rules(), **options):  # noqa: B008
    """Seat 0 has drawn, and holds `hand`."""
    options = {
        "hands": [hand, 11],
        "melds": [melds, []],
        "pozzetto_taken": [pozzetto, False],
        **options,
    }
    return position(rules, **{"has_drawn": True, **options})


@pytest.mark.parametrize("deal", DEALS, ids=[str(deal["rules"]) for deal in DEALS])
def test_the_referees_deals(deal):
    state, counts = (
        burraco.new_game(Rules(**deal["rules"]), deck=deal["deck"], first=deal["first"]),
        [],
    )
    for move in deal["moves"]:
        counts.append(len(burraco.legal_moves(state)))
        state = burraco.apply_move(state, move)
    assert counts == deal["legal_move_counts"]
    assert (state.ending, list(burraco.score(state).points)) == (deal["ending"], deal["points"])


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (Rules(), [11, 11]),
        (Rules(players=4), [11, 11]),
        (Rules(players=3), [18, 11]),
        (Rules(players=3, soloist=False), [11, 11, 11]),
    ],
)
def test_the_deal_is_hands_then_pozzetti_then_a_turned_card(rules, sizes):
    deck = shuffled(french_deck(2, 4), 1)
    state = burraco.new_game(rules, deck=deck)
    assert list(map(len, state.pozzetti)) == sizes
    assert sum(state.pozzetti, ()) + state.discards + state.stock == deck[11 * rules.players :]
    assert (len(state.discards), state.has_drawn, state.idle_turns, state.picked) == (
        1,
        False,
        0,
        None,
    )


def test_a_turn_is_one_draw_then_melds_then_a_discard():
    state = turn("3h 4h 5h Kc", has_drawn=False, stock="Qd")
    assert listed(state) == ["draw", "take"]
    assert {refusal(state, move) for move in ("discard Kc", "meld 3h 4h 5h", "attach As to 9")} == {
        "wrong_phase"
    }
    state = after(state, "draw")
    assert refusal(state, "draw") == refusal(state, "take") == "wrong_phase"
    state = after(state, "meld 3h 4h 5h", "discard Kc")
    assert (state.hands[0], state.discards[-1:], state.to_move, state.has_drawn) == (
        cards("Qd"),
        cards("Kc"),
        1,
        False,
    )


def test_copies_are_counted():
    error = error_of(burraco.apply_move, turn("5c 5d Kc Kd"), "meld 5c 5c 5d")
    assert (error.code, str(error)) == ("not_in_hand", "You hold only 1 of 5♣.")


def test_only_the_sides_own_melds_take_cards():
    state = turn("6h Kc Kd", melds=[[], ["3h 4h 5h"]])
    assert refusal(state, "attach 6h to 1") == refusal(state, Attach(-1, "6h")) == "no_such_meld"
    assert refusal(state, "attach 7h to 1") == "not_in_hand"
    state = position(
        Rules(players=4),
        hands=[5, 5, "6h Kc Kd", 5],
        melds=[["3h 4h 5h"], []],
        to_move=2,
        has_drawn=True,
    )
    assert after(state, "attach 6h").melds[0] == (Meld("3h 4h 5h 6h"),)


def test_a_side_may_not_open_a_second_set_of_a_rank():
    assert refusal(turn("9h 9h 9s", "9c 9d JK", pozzetto=True), "meld 9h 9h 9s") == "duplicate_set"
    assert "meld 9h 9h 9s" in listed(
        turn("9h 9h 9s", "9c 10c Jc", melds=[["9c 10c Jc"], ["9c 9d JK"]])
    )
    assert "meld 9h 9h 9s" in listed(
        turn("9h 9h 9s", "9c 9d JK", rules=Rules(allow_duplicate_sets=True))
    )
    assert "meld 9h 10h Jh" in listed(turn("9h 10h Jh", "9c 9d JK", "9h 10h Jh"))


def test_a_pile_that_is_taken_is_known_until_it_is_played():
    state = after(turn("5c Kd", has_drawn=False, discards="5c 9h"), "take")
    assert (state.known[0], state.discards, state.picked) == (cards("5c 9h"), (), None)
    assert after(state, "discard 5c").known[0] == cards("9h")


def test_the_card_of_a_one_card_pile_may_not_go_straight_back():
    state = after(turn("Kd Qs", has_drawn=False, discards="5c"), "take")
    assert (refusal(state, "discard 5c"), listed(state)) == (
        "rediscard",
        ["discard Kd", "discard Qs"],
    )
    assert after(state, "discard Kd").picked is None
    assert "discard 5c" in listed(turn("5c Kd", picked="5c", rules=Rules(allow_rediscard=True)))


@pytest.mark.parametrize("card", ["5c", "JK"])
def test_a_twin_lifts_the_ban_and_so_does_melding_a_copy(card):
    state = after(turn(f"{card} Kd", "5d 5h 5s", has_drawn=False, discards=card), "take")
    assert f"discard {card}" in listed(state)
    state = after(state, f"attach {card}")
    assert (state.picked, f"discard {card}" in listed(state)) == (None, True)


def test_melding_the_whole_hand_takes_the_pozzetto_and_the_turn_goes_on():
    before = turn("3h 4h 5h")
    state = after(before, "meld 3h 4h 5h")
    assert (state.hands[0], state.pozzetti) == (
        tuple(sorted(before.pozzetti[0])),
        before.pozzetti[1:],
    )
    assert (state.to_move, state.has_drawn, state.pozzetto_taken) == (0, True, (True, False))


@pytest.mark.parametrize("last", ["Kc", "JK", "2d"])
def test_discarding_the_last_card_even_a_wild_takes_the_pozzetto_and_ends_the_turn(last):
    state = after(turn(last), f"discard {last}")
    assert (len(state.hands[0]), state.to_move, state.pozzetto_taken, state.is_over) == (
        11,
        1,
        (True, False),
        False,
    )


def test_the_attachment_that_makes_the_burraco_allows_closing():
    state = after(turn("10h Kc", SIX, pozzetto=True), "attach 10h", "discard Kc")
    assert (state.ending, state.is_over, state.to_move, listed(state)) == ("closed", True, 1, [])


@pytest.mark.parametrize(
    ("hand", "melds", "picked", "code"),
    [
        ("10h Kc", ["7h 8h 9h"], None, "needs_burraco"),
        ("10h JK", ["7h 8h 9h"], None, "needs_burraco"),
        ("10h JK", [SIX], None, "wild_closing_discard"),
        ("10h 2c", [SIX], "2c", "wild_closing_discard"),
        ("10h Kc", [SIX], "Kc", "rediscard"),
        ("10h Jh", [SIX], "Jh", "rediscard"),
    ],
)
def test_a_meld_may_not_leave_one_card_that_cannot_close(hand, melds, picked, code):
    state = turn(hand, *melds, pozzetto=True, picked=picked)
    assert (refusal(state, "attach 10h"), "attach 10h to 1" in listed(state)) == (code, False)


def test_after_the_pozzetto_a_card_must_be_kept_to_discard():
    assert refusal(turn("Kc Kd Kh", CLEAN, pozzetto=True), "meld Kc Kd Kh") == "must_keep_discard"
    assert refusal(turn("10s Js", CLEAN, pozzetto=True), "attach 10s Js") == "must_keep_discard"
    assert listed(turn("10s", CLEAN, pozzetto=True)) == ["discard 10s"]


def test_before_the_pozzetto_the_banned_card_may_be_left_only_if_it_can_be_attached():
    assert refusal(turn("3h 4h 5h Kc", picked="Kc"), "meld 3h 4h 5h") == "rediscard"
    state = after(turn("3h 4h 5h 7h JK", picked="7h"), "meld 4h 5h JK", "attach 3h")
    assert (listed(state), refusal(state, "discard 7h")) == (["attach 7h to 1"], "rediscard")


def test_a_dead_end_is_explained():
    error = error_of(burraco.apply_move, turn("10h JK", SIX, pozzetto=True), "attach 10h")
    assert str(error) == "That would leave you only JK: you cannot close by discarding a wild card."
    assert error.cards == cards("JK")


def test_closing_may_need_a_clean_burraco():
    strict = Rules(clean_to_close=True)
    assert "attach 10s to 1" in listed(turn("10s Kc", DIRTY, pozzetto=True))
    assert "attach 10s to 1" in listed(turn("10s Kc", CLEAN, pozzetto=True, rules=strict))
    assert (
        refusal(turn("10s Kc", DIRTY, pozzetto=True, rules=strict), "attach 10s") == "needs_burraco"
    )
    assert (
        refusal(turn("JK Kc", CLEAN, pozzetto=True, rules=strict), "attach JK") == "needs_burraco"
    )


def test_the_turn_that_draws_the_third_last_card_is_the_last():
    assert not after(turn("Kc Kd", has_drawn=False, stock_size=4), "draw", "discard Kc").is_over
    assert not after(turn("Kc Kd", has_drawn=False, stock_size=3), "take", "discard Kc").is_over
    assert (
        after(turn("Kc Kd", has_drawn=False, stock_size=3), "draw", "discard Kc").ending == "stock"
    )
    assert after(turn("Kc", CLEAN, pozzetto=True, stock_size=2), "discard Kc").ending == "closed"


@pytest.mark.parametrize(("players", "rounds"), [(2, 3), (2, 1), (3, 10), (4, 2)])
def test_taking_the_pile_for_ever_stalls(players, rounds):
    state, turns = burraco.new_game(Rules(players=players, stall_rounds=rounds), seed=1), 0
    while not state.is_over:
        state = after(state, "take")
        state, turns = after(state, burraco.legal_moves(state)[-1]), turns + 1
    assert (state.ending, turns) == ("stall", players * rounds)


@pytest.mark.parametrize("moves", [["draw"], ["take", "meld 3h 4h 5h"], ["take", "attach 10s"]])
def test_a_draw_or_a_meld_starts_the_stall_count_again(moves):
    state = after(
        turn("3h 4h 5h 10s Kc", CLEAN, has_drawn=False, discards="Qd", idle_turns=5),
        *moves,
        "discard Kc",
    )
    assert (state.idle_turns, state.is_over) == (0, False)


def test_the_first_to_the_pozzetto_plays_alone_and_the_others_pool_their_melds():
    melds = [["9c 9d 9h"], ["3h 4h 5h"], ["9s 9s JK", "Kc Kd Kh"]]
    state = position(Rules(players=3), hands=[5, "6h", 5], melds=melds, to_move=1, has_drawn=True)
    assert [kind for kind, _, _ in seen(state, "attach 6h")] == ["attach", "pozzetto", "soloist"]
    state = after(state, "attach 6h")
    assert (state.sides, state.pozzetto_taken, len(state.hands[1])) == (
        ((1,), (0, 2)),
        (True, False),
        18,
    )
    assert [list(map(str, side)) for side in state.melds] == [["3h 4h 5h 6h"], melds[0] + melds[2]]


def test_without_a_soloist_each_of_three_has_a_pozzetto():
    state = after(
        position(Rules(players=3, soloist=False), hands=[5, "6h", 5], to_move=1, has_drawn=True),
        "discard 6h",
    )
    assert (state.sides, state.pozzetto_taken, len(state.hands[1])) == (
        ((0,), (1,), (2,)),
        (False, True, False),
        11,
    )


def test_all_endings_and_both_ways_to_the_pozzetto_occur_in_play():
    found = Counter()
    for seed in range(60):
        record = played(
            burraco.new_game(Rules(stall_rounds=1 + seed % 3), seed=seed), seed, greed=seed % 2
        )
        states = record.states()
        found[record.state.ending] += 1
        for before, following in zip(states, states[1:], strict=False):  # noqa: RUF007
            found["flying" if following.has_drawn else "by discard"] += (
                before.pozzetti != following.pozzetti
            )
    assert set(+found) == {"closed", "stock", "stall", "flying", "by discard"}


def by_steps(state, move):
    """Every state that listed steps reach by laying the move's cards on that one meld."""
    side = state.side_of(state.to_move)
    index, opening = (move.meld, 0) if isinstance(move, Attach) else (len(state.melds[side]), 3)
    for order in set(permutations(move.cards)) if len(move.cards) >= opening else ():
        now = state
        for step in [
            *([OpenMeld(order[:3])] if opening else []),
            *(Attach(index, card) for card in order[opening:]),
        ]:
            if step not in burraco.legal_moves(now):
                break
            now = burraco.apply_move(now, step)
        else:
            yield now


@settings(max_examples=settings().max_examples * 4)
@given(
    hand=st.lists(
        st.sampled_from(cards("Ah 2h 3h 4h 5h 6h 7h Kh JK 2s 5c 5d")),
        min_size=2,
        max_size=5,
        unique=True,
    ),
    meld=st.sampled_from(["3h 4h 2h 6h", "2h 3h 4h", "JK 6h 7h", "5s 5s 5c", "7h 8h 9h 10h Jh Qh"]),
    pozzetto=st.booleans(),
    is_picked=st.booleans(),
)
def test_a_whole_meld_is_legal_exactly_when_its_steps_are_and_gives_the_same_state(
    hand, meld, pozzetto, is_picked
):
    state = turn(hand, meld, pozzetto=pozzetto, picked=hand[0] if is_picked else None)
    whole = burraco.legal_moves(state, whole_melds=True)
    for chosen in (chosen for size in range(len(hand)) for chosen in combinations(hand, size + 1)):
        for move in (OpenMeld(chosen), Attach(0, chosen)):
            reached = set(by_steps(state, move))
            assert burraco.is_legal(state, move) == (move in whole) == bool(reached)
            assert not reached or reached == {burraco.apply_move(state, move)}


@given(testing.states(burraco))
def test_the_short_list_is_the_smallest_steps_of_the_whole_one(state):
    whole = burraco.legal_moves(state, whole_melds=True)
    steps = [
        move
        for move in whole
        if len(getattr(move, "cards", ())) <= (3 if isinstance(move, OpenMeld) else 1)
    ]
    assert Counter(burraco.legal_moves(state)) == Counter(steps)
    assert burraco.legal_moves(burraco.observe(state, state.to_move), whole_melds=True) == whole
    assert burraco.legal_moves(burraco.observe(state, None), whole_melds=True) == ()


def test_a_meld_from_four_cards_that_leaves_a_dead_end_is_not_listed():
    state = burraco.position(
        hands=["3h 4h 5h Kc", 11], pozzetto_taken=[True, False], has_drawn=True
    )
    assert [move for move in listed(state) if not move.startswith("discard")] == []


def test_a_side_without_melds_is_told_that_it_has_none():
    state = burraco.position(hands=["3h Kc Qd", 11], has_drawn=True)
    error = error_of(after, state, burraco.Attach(0, "3h"))
    assert (error.code, error.details["count"]) == ("no_such_meld", 0)


def test_laying_the_last_card_is_refused_for_the_discard_whatever_burraco_closing_needs():
    state = burraco.position(
        Rules(clean_to_close=True),
        hands=["3h 4h 5h", 11],
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    assert "you must keep a card to discard" in str(error_of(after, state, "meld 3h 4h 5h"))
