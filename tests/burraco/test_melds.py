import pickle
from itertools import combinations, product

import pytest
from hypothesis import given

from cardrules import (
    JOKER,
    CardRulesError,
    IllegalMoveError,
    SetupError,
    Suit,
    burraco,
    dumps,
    french_deck,
    loads,
    testing,
)
from cardrules.burraco import Meld
from cardrules.burraco._melds.meld import accepted_by, growths, shortfall, with_card
from cardrules.burraco._melds.openings import SET_RANKS, runs_in, sets_in
from tests.burraco import oracle
from tests.support import DATA, cards, error_of

CASES = (DATA / "burraco-melds.txt").read_text().splitlines()[1:]
PACK = french_deck(2, 4)


def meld_or_none(cards):
    try:
        return Meld(cards)
    except SetupError:
        return None


@pytest.mark.parametrize("case", CASES)
def test_the_referees_cases(case):
    steps, answer = case.split(" => ")
    first, *more = steps.split(" + ")
    try:
        meld = Meld(first)
        while more:
            meld = meld.attach(more.pop(0))
    except CardRulesError as error:
        found = None if more else error.code
    else:
        found = meld.grade or "legal"
    assert found == answer


def test_every_choice_of_hearts_and_wilds_agrees_with_the_oracle():
    suit = [oracle.HEARTS[place] for place in range(1, 14)]
    extras = [(), *combinations(oracle.WILDS, 1), *combinations(oracle.WILDS, 2), cards("5h")]
    for size, extra in product(range(14), extras):
        for chosen in combinations(suit, size):
            meld, run = meld_or_none(chosen + extra), oracle.on_the_table(chosen + extra)
            if run:
                assert (meld.kind, (meld.cards, meld.wild_index), meld.grade) == (
                    "run",
                    run.laid,
                    run.grade,
                )
                assert meld.wild is run.wild
            else:
                assert meld is None or (
                    meld.kind == "set" and meld.cards[:2] == cards("5h 5h") and len(meld.cards) == 3
                )


def test_every_attachment_to_a_run_of_hearts_agrees_with_the_oracle():
    for held in oracle.READINGS:
        meld, run = Meld(held), oracle.on_the_table(held)
        for card in {*oracle.HEARTS.values(), *oracle.WILDS, *cards("5s As")}:
            assert (card in accepted_by(meld)) == oracle.takes(run, card), (meld, card)
            if oracle.takes(run, card):
                assert meld.attach(card) == Meld([*held, card])
            else:
                assert isinstance(error_of(meld.attach, card), IllegalMoveError)


def test_what_a_set_takes_at_a_glance_is_what_the_rule_lets_on():
    for held in sets_in(PACK, SET_RANKS[0], 14):
        laid = Meld(held)
        assert accepted_by(laid) == tuple(
            card for card in sorted(set(PACK)) if with_card(laid, card)
        )


def test_the_list_of_melds_in_a_hand_is_exactly_the_melds():
    hand = tuple(card for card in PACK if card.suit is Suit.HEARTS or card in oracle.WILDS)
    for most in (3, 14):
        assert sorted(runs_in(hand, Suit.HEARTS, most)) == sorted(
            run for run in oracle.READINGS if len(run) <= most
        )
    for rank in SET_RANKS:
        pool = sorted([*(card for card in PACK if card.rank is rank), *cards("2c 2d 2h 2s JK")])
        choices = {chosen for size in range(len(pool)) for chosen in combinations(pool, size)}
        melds = [
            chosen for chosen in choices if (meld := meld_or_none(chosen)) and meld.kind == "set"
        ]
        assert sorted(sets_in(PACK, rank, 14)) == sorted(melds)
        assert (
            len(melds) == 66 + 76 * 5
        )  # choices of three or more naturals; of two or more, with each wild


@pytest.mark.parametrize(
    "melds", [oracle.READINGS, sets_in(PACK, SET_RANKS[0], 14)], ids=["runs", "sets"]
)
def test_every_meld_can_be_built_from_three_cards_by_single_steps(melds):
    reached = {Meld(held) for held in melds if len(held) == 3}
    reached |= {Meld(start.cards + more) for start in reached for more in growths(start, PACK)}
    assert reached >= set(map(Meld, melds))


@pytest.mark.parametrize(
    ("given_cards", "laid", "kind", "wild_index"),
    [
        ("7s JK 6s", "JK 6s 7s", "run", 0),
        ("JK 2h Ah", "Ah 2h JK", "run", 2),
        ("Ah JK Kh", "JK Kh Ah", "run", 0),
        ("2h 3h 4h", "2h 3h 4h", "run", None),
        ("2c 9s 9c", "9c 9s 2c", "set", 2),
        ("9s 9c 9s", "9c 9s 9s", "set", None),
    ],
)
def test_how_a_meld_lies(given_cards, laid, kind, wild_index):
    meld = Meld(given_cards)
    assert (str(meld), repr(meld), meld.kind, meld.wild_index) == (
        laid,
        f"Meld('{laid}')",
        kind,
        wild_index,
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("2c 2c 2d 2d 2h 2h 2s", "too_many_wilds"),
        ("9c 9c 9c", "not_a_meld"),
        ("9c 9c 2c JK", "not_a_meld"),
        ("", "too_few_cards"),
        ("3h " * 300, "not_a_meld"),
    ],
)
def test_cards_that_are_no_meld(text, code):
    error = error_of(Meld, text)
    assert (type(error), error.code, error.cards) == (SetupError, code, tuple(sorted(cards(text))))


def test_several_cards_go_on_in_whichever_order_works():
    assert Meld("6c JK 8c").attach("10c 7c") == Meld("6c 7c 8c JK 10c")
    assert error_of(Meld("6c JK 8c").attach, "10c Jc").code == "does_not_fit"
    assert error_of(Meld("3h 4h 2h 6h").attach, "7h JK").code == "wild_locked"
    assert error_of(Meld("3h 4h 5h").attach, "").code == "too_few_cards"
    assert len(Meld("3h 4h 5h").attach("Ah 2h 6h 7h 8h 9h 10h Jh Qh Kh JK").cards) == 14


def test_a_locked_wild_says_which_card_frees_it():
    error = error_of(Meld("3h 4h 2h 6h").attach, JOKER)
    assert str(error) == "JK cannot be attached to 3♥ 4♥ 2♥ 6♥: only 5♥ can move its 2♥."
    assert error.cards == (JOKER,)


def test_laying_out_afresh_can_free_a_wild_that_stood_for_the_king():
    assert (
        str(Meld("3h 4h 5h 6h 7h 8h 9h 10h Jh Qh JK Ah").attach("2h"))
        == "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh JK"
    )


def test_the_points_of_the_cards():
    row = cards("JK 2h Ah Kh Qh Jh 10h 9h 8h 7h 6h 5h 4h 3h")
    assert [burraco.card_points(card) for card in row] == [30, 20, 15] + [10] * 6 + [5] * 5
    assert Meld("Ah 2h 3h JK").points == 70


@given(testing.melds())
def test_a_meld_depends_only_on_its_cards(meld):
    other = Meld(reversed(meld.cards))
    assert (other, hash(other), other.wild_index) == (meld, hash(meld), meld.wild_index)
    assert pickle.loads(pickle.dumps(meld)).grade == meld.grade


def test_a_meld_has_the_grade_and_the_points_of_its_rules_and_is_equal_by_its_cards():
    rules = burraco.Rules(semi_clean=False, scoring=burraco.Scoring(joker=50))
    usual = Meld("3h 4h 5h 6h 7h 8h 9h JK")
    short = Meld("3h 4h 5h 6h 7h 8h 9h", rules=rules)
    state = burraco.position(rules, hands=["JK Kc Qd", 11], melds=[[short], []], has_drawn=True)
    played = burraco.apply_move(state, "attach JK")
    on_table = played.melds[0][0]
    for meld in (
        on_table,
        burraco.position(rules, hands=[11, 11], melds=[[usual], []]).melds[0][0],
        loads(dumps(played)).melds[0][0],
        loads(dumps(burraco.observe(played, 1))).melds[0][0],
        pickle.loads(pickle.dumps(on_table)),
        Meld(usual.cards, rules=rules),
        short.attach("JK"),
    ):
        assert (meld, meld.grade, meld.points) == (usual, "dirty", 95)
    assert (usual.grade, usual.points) == ("semi_clean", 75)
    assert burraco.Rules().grade(on_table) == short.attach("JK", rules=burraco.Rules()).grade
    assert burraco.score(played).tallies[0].burracos == rules.scoring.dirty


def test_a_two_in_its_own_place_excuses_only_itself():
    assert Meld("2h 3h 4h JK").wild is JOKER
    assert error_of(Meld, "2h 3h 4h JK JK").code == "too_many_wilds"


def test_a_free_two_goes_to_its_own_place_when_another_wild_stands_for_the_three():
    assert Meld("2h 4h 5h").takes("JK")
    assert not Meld("2s 4h 5h").takes("JK")
    assert not Meld("2h 5h 6h").takes("JK")


@pytest.mark.parametrize(
    ("ace_to_ace", "aces", "longest"), [(True, "Ah Ah", 14), (True, "Ah", 13), (False, "Ah Ah", 13)]
)
def test_a_run_of_fourteen_needs_the_option_and_both_aces(ace_to_ace, aces, longest):
    rules = burraco.Rules(ace_to_ace=ace_to_ace)
    hand = f"{aces} 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"
    melds = burraco.melds_in(hand, rules=rules, whole_melds=True)
    assert max(len(meld.cards) for meld in melds) == longest


@pytest.mark.parametrize("ace_to_ace", [True, False])
def test_the_second_ace_goes_on_with_other_cards_only_under_the_option(ace_to_ace):
    run = Meld("Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh", rules=burraco.Rules(ace_to_ace=ace_to_ace))
    assert run.takes("Kh Ah") == ace_to_ace


@pytest.mark.parametrize(("size", "lacking"), [(3, 4), (6, 1), (7, 0), (8, 0)])
def test_how_many_cards_a_meld_lacks_to_be_a_burraco(size, lacking):
    assert shortfall(Meld(cards("3h 4h 5h 6h 7h 8h 9h 10h")[:size])) == lacking
