"""A weak level errs, but never throws a wild away for nothing, nor leaves a closing unmade."""

from functools import cache
from random import Random

import pytest

from cardrules import bots, burraco, parse_cards
from cardrules.bots._burraco.going_out import way_to_close
from cardrules.burraco import is_wild
from tests.benchmarks.burraco_habits import habits
from tests.bots.burraco.positions import RULE_SETS, view_of

LEVELS = [1, 2, 3, 4]
READY = {"melds": [["4h 5h 6h 7h 8h 9h 10h", "5s 6s 7s"], []], "pozzetto_taken": [True, False]}
NEAR_THE_TABLE = parse_cards("2h 3h 3h Jh Qh Kh 2s 3s 4s 4s 8s 9s 10s 8c 8d 9c 10c Jc JK JK 2d")


@cache
def can_close(state):
    """By trying every order of the smallest moves."""
    for move in burraco.legal_moves(state):
        if isinstance(move, burraco.Draw):
            continue
        if isinstance(move, burraco.TakePile) and move.cards and state.pile_size > 1:
            continue  # it brings cards that the player cannot see
        after = burraco.apply_move(state, move)
        if after.ending == "closed":
            return True
        if not isinstance(move, burraco.Discard) and can_close(after):
            return True
    return False


def endgames(table, count):
    """Small hands that lie near the side's melds, of which many can close and many just cannot."""
    rng = Random(table)
    for _ in range(count):
        cards = rng.sample(NEAR_THE_TABLE, rng.randint(3, 7))
        in_pile = rng.randint(1, 2)
        yield burraco.position(
            RULE_SETS[table],
            hands=[cards[in_pile:] + ["Kd"] * rng.randint(0, 1), 11],
            discards=cards[:in_pile],
            **READY,
        )


def turn_of(level, state, seed=0):
    return bots.take_turn(burraco.new_record(state), bots.level(level), Random(seed))


@pytest.mark.parametrize("table", ["usual", "aberto", "stbl"])
def test_each_weak_level_closes_whenever_a_full_search_finds_that_it_can(table):
    answers = set()
    for number, state in enumerate(endgames(table, 40)):
        answers.add(can_close(state))
        assert (way_to_close(state) is not None) == can_close(state)
        if can_close(state):
            assert turn_of(LEVELS[number % 4], state).state.ending == "closed"
    assert answers == {True, False}


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_closes_where_laying_the_first_meld_in_sight_would_not(level):
    state = burraco.position(hands=["8s 8c 8d 9c 10c 9d 10d Kd", 11], has_drawn=True, **READY)
    assert turn_of(level, state).state.ending == "closed"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["JK 2c 4c 9d", "8s JK 2c 2d", "Kd JK"])
def test_a_level_discards_no_wild_and_does_not_leave_itself_only_wilds(level, hand):
    table = {"melds": [["5s 6s 7s JK"], []], "pozzetto_taken": [True, False], "has_drawn": True}
    state = burraco.position(hands=[hand, 11], **table)
    for seed in range(5):
        assert not is_wild(turn_of(level, state, seed).moves[-1].card)


@pytest.mark.parametrize("table", ["usual", "international", "stbl"])
def test_in_whole_deals_level_1_discards_a_wild_only_as_its_last_card_or_its_only_move(table):
    rules = RULE_SETS[table]
    for seed in range(3):
        start = burraco.new_game(rules, seed=seed)
        record = bots.play(start, [bots.level(1)] * rules.players, Random(seed))
        for state, move in zip(record.states(), record.moves, strict=False):
            if isinstance(move, burraco.Discard) and is_wild(move.card):
                is_last_card = len(state.hands[state.to_move]) == 1
                assert is_last_card or all(is_wild(it.card) for it in burraco.legal_moves(state))


@pytest.mark.parametrize("level", [2, 3, 4, 5])
@pytest.mark.parametrize(
    "rules", [burraco.ABERTO_RULES, burraco.REALE_RULES], ids=["aberto", "reale"]
)
@pytest.mark.parametrize(
    ("melds", "hand"),
    [
        (["4h 5h 6h 7h 8h 9h 10h"], "2c Qh Kh 4c 9d"),
        (["4h 5h 6h 7h 8h 9h 10h", "4s 5s 6s"], "2c 2d 2d 4c 9d"),
        (["4h 5h 6h 7h 8h 9h", "4s 5s 2d"], "2c Jh Qh 4c 9d Ks"),
        (["2h 3h 4h 5h 6h 7h 8h"], "10h Jh 4c 9d"),  # the 10 would make the 2 a wild
    ],
)
def test_no_level_from_2_up_spoils_the_only_clean_run(level, rules, melds, hand):
    table = {"melds": [melds, []], "pozzetto_taken": [True, True], "has_drawn": True}
    state = burraco.position(rules, hands=[hand, 3], **table)
    for seed in range(3):
        assert turn_of(level, state, seed).state.melds[0][0].wild is None


@pytest.mark.parametrize("level", [2, 3, 4, 5])
@pytest.mark.parametrize(
    ("rules", "hands", "pile"),
    [
        (burraco.STBL_RULES, ["2c 4c 9d Ks", 3], "Qd Qh"),
        (burraco.INTERNATIONAL_RULES, ["4c 9d Ks", 3, 3, 3], "Qd 2c"),
    ],
)
def test_nor_does_it_take_a_pile_that_makes_it_do_so(level, rules, hands, pile):
    table = {"melds": [["4h 5h 6h 7h 8h 9h 10h"], []], "pozzetto_taken": [True, True]}
    state = burraco.position(rules, hands=hands, discards=pile, **table)
    assert len(burraco.legal_moves(state)) > 1
    assert turn_of(level, state).moves[0] == burraco.Draw()


def test_a_wild_may_go_on_a_second_clean_burraco_or_on_the_way_to_the_pozzetto():
    table = {"has_drawn": True, "rules": burraco.ABERTO_RULES}
    two = [["4h 5h 6h 7h 8h 9h 10h", "4s 5s 6s 7s 8s 9s 10s"], []]
    spare = burraco.position(hands=["JK 4c 9d", 3], melds=two, **table)
    assert [meld.wild for meld in turn_of(2, spare).state.melds[0]].count(None) == 1
    nearly_out = burraco.position(hands=["JK 8h 4c", 3], melds=[["4h 5h 6h"], []], **table)
    assert turn_of(2, nearly_out).state.pozzetto_taken[0]


def test_greedy_still_spoils_its_only_clean_run():
    table = {"melds": [["4h 5h 6h 7h 8h 9h 10h"], []], "has_drawn": True}
    view = view_of(burraco.ABERTO_RULES, hands=["JK 4c 9d", 3], **table)
    assert str(bots.greedy_bot(view, Random(0))) == "attach JK to 1"


def test_level_3_takes_the_pile_in_at_most_three_turns_of_five():
    counts = habits(bots.level(3), burraco.Rules(), deals=12, seed="habits")
    assert 0.3 < counts["takes"] / counts["turns"] < 0.6
