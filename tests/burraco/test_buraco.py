"""House scores, runs from ace to ace, and the Brazilian flow."""

import pickle
from random import Random

import attrs
import pytest

from cardrules import JOKER, burraco, dumps, french_deck, from_dict, loads, to_dict
from cardrules.burraco import (
    ABERTO_RULES,
    FECHADO_RULES,
    REALE_RULES,
    STBL_RULES,
    Meld,
    OpenMeld,
    Rules,
    Scoring,
    position,
    tally,
)
from tests.burraco.deals import check_deal, some_rules
from tests.support import after, cards, error_of, listed, refusal, seen

FOR_FOUR = attrs.evolve(ABERTO_RULES, players=4)
SUIT = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"
FIVE = "4h 5h 6h 7h 8h"
SEVEN = "4h 5h 6h 7h 8h 9h 10h"


def turn(hand, *melds, rules=ABERTO_RULES, **options):
    """Seat 0 has drawn."""
    return position(rules, hands=[hand, 5], melds=[melds, []], has_drawn=True, **options)


def late(hand, *melds, **options):
    """Seat 0 has drawn, and has its pozzetto."""
    return turn(hand, *melds, pozzetto_taken=[True, False], **options)


def worth(meld, rules=ABERTO_RULES):
    count = tally(rules, melds=[meld], check=True)
    return count.melded, count.burracos


def closed_with(state):
    assert state.ending == "closed"
    return burraco.score(state).points[0]


# The options


@pytest.mark.parametrize(("rules", "size"), [(ABERTO_RULES, 64), (FOR_FOUR, 42), (REALE_RULES, 59)])
def test_case_1_the_first_stock(rules, size):
    assert burraco.new_game(rules, seed=1).stock_size == size


def test_the_presets():
    scoring = Scoring(two=10, run_of_13=500, run_of_14=1000)
    runs_only = {"ace_to_ace": True, "sets": "none", "semi_clean": False, "clean_to_close": True}
    assert Rules(jokers=False, scoring=scoring, **runs_only) == REALE_RULES
    scoring = attrs.evolve(scoring, joker=20)
    aberto = Rules(flow="brazilian", allow_rediscard=True, scoring=scoring, **runs_only)
    stbl = attrs.evolve(aberto, pile="top_card")
    fechado = attrs.evolve(stbl, sets="any", allow_duplicate_sets=True, clean_to_close=False)
    assert (aberto, stbl, fechado) == (ABERTO_RULES, STBL_RULES, FECHADO_RULES)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"flow": "brazilian", "players": 3}, "not 3"),
        ({"flow": "brazilian", "pile": "must_meld"}, "must_meld"),
        ({"pile": "top_card"}, "brazilian"),
        ({"royal_bonuses": True, "ace_to_ace": True}, "ace_to_ace"),
        ({"royal_bonuses": True, "scoring": Scoring(run_of_13=0)}, "run_of_13"),
        ({"scoring": {"two": 25}}, "Scoring"),
    ],
)
def test_options_that_clash_are_refused(options, cause):
    error = error_of(Rules, **options)
    assert error.code == "bad_rules"
    assert cause in str(error)


@pytest.mark.parametrize("name", attrs.fields_dict(Scoring))
def test_a_score_is_a_whole_number_up_to_10000(name):
    bad = [-1, 10_001, 1.0, "5", True]
    if not name.startswith("run_of"):
        bad.append(None)
    for value in bad:
        error = error_of(Scoring, **{name: value})
        assert (error.code, name in str(error)) == ("bad_rules", True)
    assert [getattr(Scoring(**{name: value}), name) for value in (0, 10_000)] == [0, 10_000]


def test_case_8_house_scores():
    house = Rules(scoring=Scoring(two=25, clean=300))
    meld = Meld("2h 3h 4h 5h 6h 7h 8h", rules=house)
    assert worth(meld, house) == (60, 300)
    assert (burraco.card_points("2c", rules=house), meld.points) == (25, 60)


def test_house_scores_reach_every_item_of_a_deal():
    rules = Rules(scoring=Scoring(low=1, high=2, clean=30, closing=400, no_pozzetto=5000))
    state = position(
        rules,
        hands=["Kc", "Kd 3d"],
        melds=[[SEVEN], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    tallies = burraco.score(after(state, "discard Kc")).tallies
    assert list(map(attrs.astuple, tallies)) == [
        (10, 30, 400, 0, 0, 440),
        (0, 0, 0, -3, -5000, -5003),
    ]


def test_a_checked_worth_goes_by_the_house_scores():
    assert tally(Rules(scoring=Scoring(low=1)), in_hand=7, check=True).total == -7
    assert error_of(tally, Rules(), in_hand=7, check=True).code == "bad_position"
    nothing = Rules(scoring=Scoring(joker=0, two=0, ace=0, high=0, low=0))
    assert tally(nothing, in_hand="Kc", check=True).total == 0
    assert error_of(tally, nothing, in_hand=5, check=True).code == "bad_argument"


def test_a_burraco_is_announced_though_it_has_no_bonus():
    state = turn("10h Kc Kd", "4h 5h 6h 7h 8h 9h", rules=Rules(scoring=Scoring(clean=0)))
    assert [kind for kind, _, _ in seen(state, "attach 10h")] == ["attach", "burraco"]


def test_a_table_without_jokers_has_none_anywhere():
    assert burraco.new_game(REALE_RULES, deck=french_deck(2)).stock_size == 59
    assert error_of(burraco.new_game, REALE_RULES, deck=french_deck(2, 4)).code == "bad_deck"
    assert error_of(position, REALE_RULES, hands=["JK", 11]).code == "bad_position"
    assert error_of(tally, REALE_RULES, in_hand="JK", check=True).code == "bad_position"
    assert error_of(Meld, "3h 4h JK", rules=REALE_RULES).code == "not_a_meld"
    assert error_of(Meld("3h 4h 5h").attach, JOKER, rules=REALE_RULES).code == "does_not_fit"


def test_a_match_goes_to_3000_in_the_brazilian_flow():
    targets = [burraco.new_match(rules).sheet.target for rules in (ABERTO_RULES, REALE_RULES)]
    assert targets == [3000, 2005]


# Melds


def test_cases_2_and_3_a_whole_suit_takes_a_second_ace():
    assert worth(SUIT) == (110, 500)
    meld = Meld(SUIT).attach("Ah", rules=ABERTO_RULES)
    assert (str(meld), worth(meld)) == (f"{SUIT} Ah", (125, 1000))
    assert error_of(Meld(SUIT).attach, "Ah").code == "does_not_fit"
    assert "attach Ah to 1" in listed(turn("Ah Kc Kd", SUIT))
    assert refusal(turn("Ah Kc Kd", SUIT, rules=Rules()), "attach Ah to 1") == "does_not_fit"


def test_cases_4_and_5_a_wild_between_the_aces_stays_there():
    meld = Meld(SUIT.replace("7h", "JK"))
    assert worth(meld) == (125, 100)
    meld = meld.attach("Ah", rules=ABERTO_RULES)
    assert worth(meld) == (140, 100)
    assert error_of(meld.attach, "7h", rules=ABERTO_RULES).code == "does_not_fit"


def test_case_6_no_burraco_is_semi_clean():
    assert worth("JK 3h 4h 5h 6h 7h 8h 9h") == (65, 100)


def test_case_7_only_fechado_has_sets():
    kings = "Kc Kc Kd Kd Kh Kh Ks"
    assert refusal(turn(f"{kings} 3c 4d"), OpenMeld(kings)) == "set_not_allowed"
    assert error_of(Meld, kings, rules=ABERTO_RULES).code == "set_not_allowed"
    assert worth(kings, FECHADO_RULES) == (70, 200)


def test_a_run_from_ace_to_ace_is_laid_whole_or_not_at_all():
    state = turn(f"{SUIT} Ah Kc Kd")
    assert OpenMeld(f"{SUIT} Ah") in burraco.legal_moves(state, whole_melds=True)
    assert refusal(state, OpenMeld(f"{SUIT} Ah".replace("Kh", ""))) == "not_a_meld"
    state = turn("Qh Kh Ah Kc Kd", SUIT.replace(" Qh Kh", ""))
    assert refusal(state, "attach Qh Ah to 1") == "does_not_fit"
    assert len(after(state, "attach Qh Kh Ah to 1").melds[0][0].cards) == 14


def test_a_run_from_ace_to_ace_is_kept_only_where_the_rules_have_it():
    meld = Meld(f"{SUIT} Ah", rules=ABERTO_RULES)
    assert pickle.loads(pickle.dumps(meld)) == meld
    assert error_of(Meld, meld.cards).code == error_of(tally, melds=[meld]).code == "not_a_meld"
    state = turn("Kc Kd", meld)
    assert loads(dumps(state)) == state
    data = to_dict(state)
    data["rules"]["ace_to_ace"] = False
    assert "ace_to_ace" in str(error_of(from_dict, data))


# The Brazilian flow


def test_no_card_is_turned_up_and_an_empty_pile_cannot_be_taken():
    for state in (burraco.new_game(ABERTO_RULES), position(ABERTO_RULES, hands=[11, 11])):
        assert (state.discards, listed(state)) == ((), ["draw"])
        assert refusal(state, "take") == "cannot_take"
        assert burraco.render(burraco.observe(state, 0)).endswith("Seat 0 to draw.")


def test_case_9_an_attachment_closes():
    state = after(late("9h 10h", FIVE), "attach 9h")
    assert listed(state) == ["attach 10h to 1"]
    kinds = [kind for kind, _, _ in seen(state, "attach 10h")]
    assert kinds == ["attach", "burraco", "close", "show", "end"]
    final = after(state, "attach 10h")
    assert (closed_with(final), final.to_move, final.has_drawn) == (350, 1, False)
    assert loads(dumps(final)) == final


def test_case_10_a_last_card_must_be_able_to_go():
    assert refusal(late("9h Kc", FIVE), "attach 9h") == "needs_burraco"
    assert refusal(late("9h 10h", "5h 6h 7h 8h"), "attach 9h 10h") == "needs_burraco"


def test_case_11_a_wild_closes_unless_it_spoils_the_only_clean_burraco():
    state = late("JK", SEVEN)
    assert closed_with(after(state, "discard JK")) == 350
    assert refusal(state, "attach JK") == "needs_burraco"
    assert closed_with(after(late("JK", SEVEN, rules=FECHADO_RULES), "attach JK")) == 270


def test_a_banned_last_card_may_stay_only_if_it_can_be_attached():
    rules = attrs.evolve(ABERTO_RULES, allow_rediscard=False)
    assert refusal(late("Jh Kc", SEVEN, rules=rules, picked="Kc"), "attach Jh") == "rediscard"
    state = after(late("Jh Qh", SEVEN, rules=rules, picked="Qh"), "attach Jh")
    assert listed(state) == ["attach Qh to 1"]


def test_case_12_an_unplayed_pozzetto_costs_the_penalty_and_not_its_cards():
    state = position(
        FOR_FOUR,
        hands=[3, "Kd", "Kc", "Ac 2d"],
        melds=[[SEVEN], ["5s 6s 7s"]],
        stock="Jh",
        pozzetto_taken=[True, False],
        to_move=1,
        has_drawn=True,
    )
    state = after(state, "discard Kd")
    assert state.unplayed == burraco.observe(state, None).unplayed == (1,)
    assert "pozzetto taken, not played" in burraco.render(burraco.observe(state, 0))
    final = after(state, "draw", "attach Jh", "discard Kc")
    assert attrs.astuple(burraco.score(final).tallies[1]) == (15, 0, 0, -25, -100, -110)


def test_a_pozzetto_is_played_once_its_seat_draws_or_takes():
    state = after(turn("Kd", stock="3c"), "discard Kd", "draw", "discard 3c")
    assert state.unplayed == (0,)
    assert after(state, "draw").unplayed == after(state, "take").unplayed == ()
    assert after(turn("3c 4c 5c"), "meld 3c 4c 5c").unplayed == ()
    assert after(turn("Kd", rules=Rules()), "discard Kd").unplayed == ()


def test_a_side_may_have_closed_and_pay_only_in_the_brazilian_flow():
    side = {"melds": [SEVEN], "closed": True, "pozzetto_penalty": True, "check": True}
    assert tally(ABERTO_RULES, **side).total == 250
    assert error_of(tally, REALE_RULES, **side).code == "bad_position"


def test_case_13_the_first_pozzetto_left_becomes_the_stock():
    state = turn("Kc Kd", stock_size=0)
    later = after(state, "discard Kc")
    assert (later.stock, later.pozzetti) == (state.pozzetti[0], state.pozzetti[1:])
    assert (later.stock_size, burraco.observe(later, 0).pozzetti_left) == (11, 1)
    restock = burraco.events(state, "discard Kc", seat=0)[-1]
    assert (restock.kind, restock.seat, restock.count, restock.cards) == ("restock", None, 11, ())
    assert burraco.describe(state, "discard Kc").endswith("becomes the stock (11 cards).")


def test_a_pozzetto_won_by_the_discard_is_taken_before_the_next_becomes_the_stock():
    state = turn("Kc", stock_size=0)
    later = after(state, "discard Kc")
    assert (later.hands[0], later.stock) == (tuple(sorted(state.pozzetti[0])), state.pozzetti[1])
    assert [kind for kind, _, _ in seen(state, "discard Kc")] == ["discard", "pozzetto", "restock"]


def test_case_14_with_no_pozzetto_left_a_side_closes_without_one():
    final = after(turn("Kc", SEVEN, pozzetti_left=0), "discard Kc")
    assert closed_with(final) == 350
    assert [count.pozzetto for count in burraco.score(final).tallies] == [0, 0]
    assert refusal(turn("9h Kc", FIVE, pozzetti_left=0), "attach 9h") == "needs_burraco"


def test_case_15_it_pays_if_the_other_side_took_one():
    state = turn("Kc", SEVEN, pozzetto_taken=[False, True], pozzetti_left=0)
    assert closed_with(after(state, "discard Kc")) == 250


def test_case_16_a_discard_wins_the_last_pozzetto_and_the_stock_ends_the_deal():
    final = after(turn("Kc", pozzetto_taken=[False, True], stock_size=0), "discard Kc")
    assert final.ending == "stock"
    assert attrs.astuple(burraco.score(final).tallies[0]) == (0, 0, 0, 0, -100, -100)
    assert loads(dumps(final)) == final


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        (Rules(), {"pozzetti_left": 0}, "pozzetti must"),
        (ABERTO_RULES, {"pozzetti_left": 2}, "pozzetti_left"),
        (ABERTO_RULES, {"stock_size": 0}, "would have become"),
        (ABERTO_RULES, {"stock_size": 0, "pozzetti_left": 0}, "would have ended by 'stock'"),
        (Rules(), {"unplayed": [0]}, "brazilian"),
        (ABERTO_RULES, {"unplayed": 0}, "list of seats"),
        (ABERTO_RULES, {"unplayed": [2]}, "unplayed must be"),
        (ABERTO_RULES, {"unplayed": [1]}, "no pozzetto"),
        (ABERTO_RULES, {"unplayed": [0, 0]}, "one seat of a side"),
        (ABERTO_RULES, {"unplayed": [0], "has_drawn": True}, "has drawn"),
        (ABERTO_RULES, {"unplayed": [0], "hands": [10, 11]}, "11 cards"),
        (ABERTO_RULES, {"unplayed": [0], "known": ["Kc", ""]}, "none of them known"),
        (STBL_RULES, {"picked": "Kc", "has_drawn": True}, "top_card"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(rules, options, cause):
    given = {"hands": [11, 11], "pozzetto_taken": [True, False], **options}
    assert cause in str(error_of(position, rules, **given))


def test_a_stored_deal_cannot_have_closed_with_a_pozzetto_to_take():
    data = to_dict(after(late("JK", SEVEN), "discard JK"))
    data["pozzetto_taken"] = [False, False]
    assert "could not close" in str(error_of(from_dict, data))


def test_an_older_view_has_the_pozzetti_that_were_not_taken():
    view = burraco.observe(late("Kc Kd", rules=Rules()), 0)
    data = to_dict(view)
    del data["pozzetti_left"], data["unplayed"]
    assert (from_dict(data), view.pozzetti_left) == (view, 1)


def test_a_spectator_follows_a_last_card_that_only_an_attachment_can_shed():
    view = burraco.follow(burraco.observe(late("9h 10h", FIVE), None), "attach 9h to 1")
    samples = {burraco.sample_state(view, Random(seed)).hands[0] for seed in range(30)}
    assert samples == {cards("3h"), cards("10h")}
    assert late(1, f"{FIVE} 9h").hands[0] in samples
    short = burraco.observe(late("9h 10h", "5h 6h 7h 8h"), None)
    assert error_of(burraco.follow, short, "attach 9h to 1").code == "needs_burraco"


@pytest.mark.parametrize("seed", range(16))
def test_a_deal_has_no_dead_end_and_loses_or_leaks_no_card(seed):
    rng = Random(seed)
    assert check_deal(some_rules(rng), rng).is_over


@pytest.mark.parametrize(("option", "ace"), [("run_of_13", ""), ("run_of_14", " Ah")])
def test_a_bonus_of_nothing_for_a_whole_suit_is_not_the_usual_bonus(option, ace):
    rules = Rules(ace_to_ace=True, scoring=Scoring(**{option: 0}))
    whole_suit = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh" + ace
    assert burraco.tally(rules, melds=[whole_suit]).burracos == 0


def test_a_bonus_of_nothing_for_a_whole_suit_clashes_with_the_royal_bonuses_too():
    assert error_of(Rules, royal_bonuses=True, scoring=Scoring(run_of_13=0)).code == "bad_rules"
