"""What the bots ask about moves, cards and points."""

import pytest

from cardrules import burraco, parse_cards
from cardrules._core.cards import ALL_CARDS, JOKER
from cardrules.bots._burraco.mates import count_mates, mates_under
from cardrules.bots._burraco.moves import draws_left, is_last_turn, is_part, shortlist
from cardrules.bots._burraco.points import final_lead, scale_of, scaled, scaled_cards
from cardrules.burraco import Attach, Discard, Draw, OpenMeld, Rules, Scoring, TakePile
from tests.bots.burraco.seated import BURRACO, FOUR, LOOSE, TWO, drawn, seated


@pytest.mark.parametrize(
    ("step", "whole", "answer"),
    [
        (OpenMeld("4h 5h 6h"), OpenMeld("4h 5h 6h 7h"), True),
        (OpenMeld("4h 5h 6h"), OpenMeld("4h 5h 6h"), True),
        (OpenMeld("4h 5h 6h 7h"), OpenMeld("4h 5h 6h"), False),
        (OpenMeld("4h 4h 4c"), OpenMeld("4h 4c 4d 4s"), False),
        (Attach(1, "7h"), Attach(1, "7h 8h"), True),
        (Attach(0, "7h"), Attach(1, "7h 8h"), False),
        (Attach(1, "7h"), Attach(0, "7h 8h"), False),
        (Attach(0, "7h"), OpenMeld("7h 8h 9h"), False),
        (TakePile(cards="7h", meld=0), TakePile(cards="7h 8h", meld=0), True),
        (TakePile(), TakePile(cards="7h 8h 9h"), False),
        (Discard("7h"), OpenMeld("7h 8h 9h"), False),
        (OpenMeld("7h 8h 9h"), Draw(), False),
    ],
)
def test_a_part_of_a_move_lays_some_of_its_cards_in_the_same_place(step, whole, answer):
    assert is_part(step, whole) == answer


def test_a_shortlist_has_natural_lays_first_then_discards_then_the_uses_of_a_wild():
    moves = [Discard("JK"), Attach(0, "JK"), Discard("4c"), OpenMeld("4h 5h 6h"), Attach(0, "7s")]
    assert shortlist(moves, 5) == shortlist(moves, 6) == moves
    assert shortlist(moves, 4) == [moves[3], moves[4], Discard("4c"), Attach(0, "JK")]


def test_a_shortlist_keeps_the_draw_and_the_takes_that_need_no_wild():
    natural = TakePile(cards="4h 5h 6h")
    with_a_wild = TakePile(cards="4h 5h JK")
    assert shortlist([Draw(), with_a_wild, natural], 2) == [Draw(), natural]


def test_the_last_two_cards_of_an_italian_stock_are_never_drawn():
    assert draws_left(drawn(LOOSE, stock_size=9)) == 7
    assert is_last_turn(drawn(LOOSE, stock_size=2))
    assert not is_last_turn(drawn(LOOSE, stock_size=3))
    assert not is_last_turn(seated(LOOSE, stock_size=3))


@pytest.mark.parametrize(
    ("taken", "draws"), [([True, True], 0), ([True, False], 11), ([False, False], 22)]
)
def test_in_brazil_each_pozzetto_that_is_left_is_more_stock(taken, draws):
    table = {"rules": burraco.ABERTO_RULES, "taken": taken}
    assert draws_left(drawn(LOOSE, stock_size=3, **table)) == 3 + draws
    assert is_last_turn(drawn(LOOSE, stock_size=0, **table)) == (draws == 0)


@pytest.mark.parametrize("rules", [TWO, burraco.INTERNATIONAL_RULES, burraco.ABERTO_RULES])
def test_two_cards_are_mates_if_a_joker_makes_a_meld_of_them(rules):
    def makes_a_meld(*cards):
        try:
            return bool(burraco.Meld([*cards, "JK"], rules=rules))
        except ValueError:
            return False

    naturals = [card for card in ALL_CARDS if not burraco.is_wild(card)]
    for card in parse_cards("Ah 3h 4h 8c Jd Qs Ks"):
        mates = {other for other in naturals if makes_a_meld(card, other)}
        assert set(mates_under(rules)[card]) == mates


def test_the_ace_is_next_to_the_king_and_two_ranks_from_the_queen_and_the_3():
    [ace] = parse_cards("Ah")
    distances = {str(card): ranks for card, ranks in mates_under(TWO)[ace].items()}
    assert distances == {"Ac": 0, "Ad": 0, "Ah": 0, "As": 0, "Kh": 1, "Qh": 2, "3h": 2}
    assert count_mates(ace, parse_cards("Kh Kh 2h JK 4h"), TWO) == 2


def test_usual_points_are_not_scaled():
    assert scale_of(TWO) == scale_of(FOUR) == 1
    assert scaled(35, TWO) == 35


@pytest.mark.parametrize("bonus", ["dirty", "clean", "closing", "no_pozzetto"])
def test_the_larger_a_houses_bonuses_the_less_a_card_counts(bonus):
    # One of each card and of each bonus comes to 1,010 points, so this doubles the stakes.
    rules = Rules(scoring=Scoring(**{bonus: getattr(Scoring(), bonus) + 1010}))
    assert scale_of(rules) == 0.5
    assert scaled_cards(rules)[JOKER] == 15


def test_the_final_lead_is_over_the_best_other_side():
    state = burraco.position(
        Rules(players=3, soloist=False),
        hands=["4c", "Kd", "Ad"],
        melds=[[BURRACO], ["4h 5h 6h"], ["9c 9d 9h"]],
        pozzetto_taken=[True] * 3,
        has_drawn=True,
    )
    end = burraco.apply_move(state, "discard 4c")
    assert burraco.score(end).points == (365, 5, 15)
    assert [final_lead(end, seat) for seat in range(3)] == [350, -360, -350]


def test_partners_have_the_same_final_lead():
    state = drawn("4c", [BURRACO], rules=FOUR, taken=[True, True], other=2)
    end = burraco.apply_move(state, "discard 4c")
    ours, theirs = burraco.score(end).points
    assert [final_lead(end, seat) for seat in range(4)] == [ours - theirs, theirs - ours] * 2


def test_against_a_soloist_each_partner_counts_half_of_the_sides_points():
    state = burraco.position(
        Rules(players=3),
        hands=["Kd", "4c", "Kh"],
        melds=[[BURRACO], ["9c 9d 9h 9h"]],
        soloist_seat=1,
        pozzetto_taken=[True, True],
        to_move=1,
        has_drawn=True,
    )
    end = burraco.apply_move(state, "discard 4c")
    assert burraco.score(end).points == (365, 20)
    assert [final_lead(end, seat) for seat in range(3)] == [-355, 355, -355]
