"""Counting a deal from a scorecard, and checking the sides' counts together."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import SetupError, burraco, testing
from cardrules.burraco import Grade, Rules, Scoring, Tally, check_tallies, tally
from tests.support import error_of, played

PAIRS = Rules(players=4)
CLOSER = tally(clean=1, melded=200, closed=True)
CLOSER_WITH_CARDS = tally(clean=1, melded=200, in_hand=15, closed=True)
LOSER = tally(melded=100, in_hand=40)
NO_POZZETTO = tally(in_hand=40, pozzetto_penalty=True)


def test_two_clean_one_dirty_closed_385_points():
    assert tally(clean=2, dirty=1, melded=385, closed=True) == Tally(385, 500, 100, 0, 0, 985)
    assert tally(dirty=1, melded="385 punti", lang="it").total == 485


@pytest.mark.parametrize(
    ("rules", "bonus"),
    [(Rules(), 150), (burraco.HOME_RULES, 100), (Rules(scoring=Scoring(semi_clean=120)), 120)],
)
def test_a_semi_clean_burraco_scores_as_the_rules_say(rules, bonus):
    assert tally(rules, semi_clean=1, melded=100).burracos == bonus


@pytest.mark.parametrize(
    ("lang", "texts", "points"),
    [
        ("it", ["45 punti", "-45", "meno 45", " 45  PUNTI. ", "\u221245"], 45),
        ("en", ["45 points", "- 45", "minus 45", "45pts", -45], 45),
        ("pt-BR", ["45 pontos", "menos 45 pontos"], 45),
        ("it", ["niente", "Nulla", "zero", "0", "nessuna carta"], 0),
        ("en", ["nothing", "none", "no cards"], 0),
        ("pt", ["nada", "nenhuma", "sem cartas"], 0),
    ],
)
def test_what_a_hand_is_worth_as_people_say_it(lang, texts, points):
    assert {tally(in_hand=text, lang=lang).in_hand for text in texts} == {-points}


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ({"melded": 383}, "multiple of 5"),
        ({"melded": 10}, "No meld is worth 10"),
        ({"clean": 1, "melded": 30}, "at least 35"),
        ({"dirty": 1, "melded": 45}, "at least 50"),
        ({"semi_clean": 1, "melded": 50}, "at least 55"),
        ({"clean": 6, "melded": 215}, "at least 220"),  # there are only 40 cards of 5 points
        ({"melded": 1000, "in_hand": 85}, "hold only 1080"),
        ({"dirty": 13, "melded": 1000}, "so many burracos"),
        ({"clean": 15, "melded": 1000}, "so many burracos"),
        ({"semi_clean": 12, "clean": 2, "melded": 1000}, "so many burracos"),
        ({"melded": 200, "closed": True}, "without a burraco"),
        (
            {"rules": Rules(clean_to_close=True), "dirty": 2, "melded": 200, "closed": True},
            "without a burraco",
        ),
        ({"clean": 1}, "points of the cards on the table"),
    ],
)
def test_a_count_that_no_cards_could_give_is_refused_with_its_cause(card, cause):
    assert tally(check=False, **card).total > 0
    error = error_of(tally, **card)
    assert (type(error), cause in str(error)) == (SetupError, True)
    assert str(error) not in (error.message("it"), error.message("pt"))


@pytest.mark.parametrize(
    "card",
    [
        {"melded": 15},
        {"clean": 1, "melded": 35},
        {"dirty": 1, "melded": 50},
        {"dirty": 12, "melded": 1000},
        {"melded": 1000, "in_hand": 80},
        {"rules": Rules(scoring=Scoring(ace=11)), "melded": 383},
    ],
)
def test_a_count_at_the_limit_is_taken(card):
    assert tally(**card).melded == card["melded"]


@pytest.mark.parametrize(
    "card",
    [
        {"melds": ["3h 4h 5h"], "melded": 15},
        {"melds": ["3h 4h 5h"], "clean": 1},
        {"clean": -1, "melded": 100},
        {"clean": True, "melded": 100},
        {"dirty": "two", "melded": 100},
        {"melded": -100},
        {"melded": 1085},
        {"melded": "3h 4h 5h"},
    ],
)
def test_a_scorecard_that_is_wrongly_filled_in_is_refused_even_unchecked(card):
    assert error_of(tally, check=False, **card).code == "bad_argument"


@given(testing.states(burraco), st.integers())
def test_the_scorecards_of_any_real_deal_pass_the_checks_and_give_its_score(state, seed):
    end = played(state, seed, greed=1).state
    tallies = burraco.score(end).tallies
    for melds, due in zip(end.melds, tallies, strict=True):
        grades = Counter(meld.grade for meld in melds)
        counted = tally(
            end.rules,
            clean=grades[Grade.CLEAN],
            semi_clean=grades[Grade.SEMI_CLEAN],
            dirty=grades[Grade.DIRTY],
            melded=due.melded,
            in_hand=due.in_hand,
            closed=bool(due.closing),
            pozzetto_penalty=bool(due.pozzetto),
        )
        longest = max((len(meld.cards) for meld in melds), default=0)
        may_have_a_bonus_for_length = longest >= (8 if end.rules.royal_bonuses else 13)
        assert counted == due or may_have_a_bonus_for_length
    check_tallies(tallies, rules=end.rules)


@pytest.mark.parametrize(
    ("tallies", "rules", "cause"),
    [
        ([CLOSER, CLOSER], PAIRS, "Only one side"),
        ([LOSER, CLOSER_WITH_CARDS], Rules(), "no cards left"),
        ([CLOSER_WITH_CARDS, LOSER], Rules(players=3), "no cards left"),
        ([NO_POZZETTO, NO_POZZETTO], PAIRS, "none pays"),
        ([tally(melded=600), tally(melded=500)], PAIRS, "come to 1100"),
        ([CLOSER], PAIRS, "each of its 2 sides"),
        ([CLOSER, LOSER, LOSER], PAIRS, "each of its 2 sides"),
    ],
)
def test_counts_that_no_deal_could_give_together(tallies, rules, cause):
    assert cause in str(error_of(check_tallies, tallies, rules=rules))


def test_counts_that_only_some_rules_allow():
    assert check_tallies([CLOSER_WITH_CARDS, LOSER], rules=PAIRS) is None
    assert check_tallies([LOSER, CLOSER_WITH_CARDS], rules=Rules(players=3)) is None
    assert check_tallies([NO_POZZETTO] * 2, rules=Rules(penalty_if_none_taken=True)) is None
    assert check_tallies([NO_POZZETTO] * 2, rules=burraco.ABERTO_RULES) is None


def test_totals_are_not_tallies():
    with pytest.raises(TypeError, match="Tally"):
        check_tallies([500, 60])


def test_with_three_players_the_first_pozzetto_makes_one_of_them_play_alone():
    three = Rules(players=3)
    pays = tally(in_hand=50, pozzetto_penalty=True)
    closer = tally(clean=1, melded=100, closed=True)
    assert "has taken a pozzetto" in str(error_of(check_tallies, [pays, LOSER], rules=three))
    assert "give two counts" in str(error_of(check_tallies, [closer, pays, pays], rules=three))
    assert check_tallies([closer, pays, pays], rules=Rules(players=3, soloist=False)) is None


CHEAP_ACES = Scoring(ace=1)
CHEAP_HIGH_CARDS = Scoring(ace=0, high=1)


@pytest.mark.parametrize(
    ("rules", "least"),
    [
        (Rules(scoring=CHEAP_ACES), 3),  # three aces
        (Rules(scoring=CHEAP_ACES, sets="none"), 15),  # 3 4 5
        (Rules(scoring=CHEAP_HIGH_CARDS, sets="none"), 2),  # Q K A
    ],
)
def test_the_cheapest_meld_follows_the_house_scores(rules, least):
    assert tally(rules, melded=least).total == least
    assert "No meld is worth" in str(error_of(tally, rules, melded=least - 1))


def test_an_unchecked_scorecard_has_the_burracos_that_108_cards_could_make_at_most():
    assert tally(clean=15, check=False) == Tally(0, 3000, 0, 0, 0, 3000)
    assert error_of(tally, clean=16, check=False).code == "bad_argument"


@pytest.mark.parametrize("card", [{"clean": -1}, {"melded": -1}])
def test_a_negative_number_is_refused_by_itself(card):
    assert error_of(tally, check=False, **card).code == "bad_argument"


def test_two_against_one_may_have_a_set_of_a_rank_from_each_of_them():
    sets = ["9c 9c 9d", "9d 9h 9h", "9s 9s JK"]
    assert tally(Rules(players=3), melds=sets[:2]).melded == 60
    assert error_of(tally, Rules(players=3), melds=sets).code == "duplicate_set"


@pytest.mark.parametrize(
    ("meld", "points"),
    [("3 4", 15), ("3h 4h 5h 6h 7h pinella", 45), ("4h 5h 6h 7h 8h 9h 10h pinella", 70)],
)
def test_a_meld_may_leave_out_what_cannot_change_its_worth(meld, points):
    assert tally(melds=[meld]).melded == points


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ({"melds": ["3 4 joker"]}, "'3' needs a suit"),
        ({"melds": ["3h 4h 5h 6h 7h 8h pinella"]}, "'pinella' needs a suit"),
        ({"melds": ["3h 4h 5h 6h 7h 8h 9h pinella"]}, "'pinella' needs a suit"),
        ({"melds": ["a set of king and a joker"]}, "'king' could be several cards"),
        ({"melds": ["2 2 joker"]}, "only one wild card"),
        ({"in_hand": "a wild"}, "the joker or a 2"),
    ],
)
def test_what_could_change_the_worth_must_be_said(side, cause):
    assert cause in str(error_of(tally, **side))
