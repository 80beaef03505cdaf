from collections import Counter
from itertools import chain
from random import Random

import pytest

from cardrules import JOKER, ParseError, SetupError, burraco, from_dict, to_dict
from cardrules.burraco import Attach, Discard, Draw, OpenMeld, Rules, TakePile, position
from tests.conformance.places import is_wild
from tests.support import after, cards, error_of, refusal, seen

CLEAN = "3s 4s 5s 6s 7s 8s 9s"
TABLE = position(hands=["6h 9h JK Kc", 11], melds=[["9c 9d 9s", "3h 4h 5h"], []], has_drawn=True)


def test_a_position_puts_the_cards_left_over_in_the_stock_or_under_the_pile():
    assert (position(hands=[11, 11]).stock_size, len(position(hands=[11, 11]).discards)) == (63, 1)
    state = position(hands=[11, 11], discards="Kc", stock="Ah", stock_size=5)
    assert (state.stock_size, len(state.discards), (state.discards[-1], state.stock[0])) == (
        5,
        59,
        cards("Kc Ah"),
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hands": ["Kh Kh Kh", 11]}, "2 of K♥"),
        ({"hands": [0, 11]}, "empty"),
        ({"hands": [60, 40]}, "more cards"),
        ({"melds": [["3h 4h 6h"], []]}, "neither a set"),
        ({"melds": [["9c 9c 9d", "9h 9h 9s"], []]}, "more sets of one rank"),
        ({"melds": ["3h 4h 5h", []]}, "must be a list"),
        ({"melds": [["3h 4h 5x"], []]}, "In melds"),
        ({"stock_size": 2}, "ended by 'stock'"),
        ({"stock_size": 1, "has_drawn": True}, "fewer than 2"),
        ({"idle_turns": 6}, "ended by 'stall'"),
        ({"idle_turns": -1}, "idle_turns"),
        ({"picked": "Kc"}, "has_drawn"),
        ({"pozzetto_taken": [1, 0]}, "True or False"),
        ({"soloist_seat": 0}, "three players"),
        (
            {
                "hands": ["JK", 11],
                "melds": [[CLEAN], []],
                "pozzetto_taken": [True, False],
                "has_drawn": True,
            },
            "no legal",
        ),
        (
            {"rules": Rules(players=3), "hands": [5, 5, 5], "pozzetto_taken": [True, False, False]},
            "soloist_seat",
        ),
    ],
)
def test_a_position_that_cannot_go_on_names_the_cause(options, cause):
    with pytest.raises(SetupError, match=cause):
        position(**{"hands": [11, 11], **options})


def test_an_unseen_last_card_that_must_close_is_never_wild_and_the_wilds_spread_evenly():
    state = position(
        hands=[1, "Kc"], melds=[[CLEAN], []], pozzetto_taken=[True, False], has_drawn=True
    )
    view, rng = burraco.observe(state, 1), Random(0)
    samples = [burraco.sample_state(view, rng) for _ in range(3000)]
    assert not any(is_wild(sample.hands[0][0]) for sample in samples)
    share = Counter(is_wild(sample.pozzetti[0][0]) for sample in samples)[True] / len(samples)
    assert share == pytest.approx(12 / 99, abs=0.02)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("PESCA", Draw()),
        ("draw a card", Draw()),
        ("take the pile", TakePile()),
        ("Raccogli", TakePile()),
        ("cala 5♥️,3♥️,4♥️", OpenMeld("3h 4h 5h")),
        ("meld jolly, nove di fiori, nine of spades", OpenMeld("9c 9s JK")),
        ("attach 6h", Attach(1, "6h")),
        ("attach 9h", Attach(0, "9h")),
        ("attacca a♥ a 2", Attach(1, "Ah")),
        ("attacco 6 di cuori e il jolly alla 2", Attach(1, "6h JK")),
        ("attach JK 6h to meld #2", Attach(1, "6h JK")),
        ("\tscarta\u00a0K♣ ", Discard("Kc")),
    ],
)
def test_a_move_as_people_type_it(text, move):
    assert burraco.parse_move(TABLE, text) == move


@pytest.mark.parametrize(
    ("text", "code", "advice"),
    [
        ("attach JK", "ambiguous", "'attach JK to 1' or 'attach JK to 2'"),
        ("attach Kc", "does_not_fit", "none of"),
        ("scarta Kc", "ambiguous", "suit in full"),
        ("discard 3b", "bad_card", "name or symbol"),
        ("Kc", "bad_move", "'discard K♣'"),
        ("draw Kc", "bad_move", "'draw'"),
        ("attach meld", "bad_move", "'attach"),
        ("attach 6h 2", "bad_card", "needs a suit"),
        ("discard Kc 6h", "bad_card", "One card"),
    ],
)
def test_text_that_is_no_one_move(text, code, advice):
    error = error_of(burraco.apply_move, TABLE, text)
    assert (type(error), error.code, advice in str(error)) == (ParseError, code, True)


def test_a_third_copy_is_named_as_the_fault():
    error = error_of(burraco.Meld, "9h 9h 9h")
    assert (error.code, str(error)) == ("not_a_meld", "The two packs have only two of 9♥.")
    assert "neither a set" in str(error_of(burraco.Meld, "9h 9h 4c"))


def test_the_language_decides_the_suit_letter_and_text_counts_melds_from_one():
    assert burraco.parse_move(TABLE, "scarta Kc", lang="it") == Discard("Kh")
    assert refusal(TABLE, "attach 6h to 0") == refusal(TABLE, "attach 6h to 3") == "no_such_meld"
    assert [repr(move) for move in (OpenMeld("4h 3h JK"), Attach(0, JOKER), Discard(JOKER))] == [
        "OpenMeld('3h 4h JK')",
        "Attach(0, 'JK')",
        "Discard('JK')",
    ]


def test_only_the_mover_sees_a_drawn_card_or_a_pozzetto():
    state = position(Rules(players=4), hands=[1, 5, 5, 5], stock="Ah", discards="Kc Kd")
    assert [seen(state, "draw", seat) for seat in (0, 2)] == [
        [("draw", 0, "Ah")],
        [("draw", 0, "")],
    ]
    assert seen(state, "take") == [("take", 0, "Kc Kd")]
    state = position(hands=["Kc", 5], has_drawn=True)
    own, other = (burraco.events(state, "discard Kc", seat=seat)[1] for seat in (0, 1))
    assert (own.kind, own.cards, other.cards, other.count) == (
        "pozzetto",
        after(state, "discard Kc").hands[0],
        (),
        11,
    )


def test_the_end_of_a_deal_in_words_and_as_a_table():
    state = position(
        hands=["9s Kc", "Ah 4d"],
        melds=[[CLEAN[:-3]], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
        discards="Qd",
    )
    names = ["N", "S"]
    assert burraco.describe(state, "attach 9s", names=names) == (
        "N attaches 9♠ to meld 1. Meld 1 is now a burraco worth 200 points."
    )
    state = after(state, "attach 9s")
    assert burraco.describe(state, "discard Kc", names=names) == (
        "N discards K♣. N closes. S is left with 4♦ A♥. The deal is over (N: 345; S: -120). N wins."
    )
    assert burraco.render(
        burraco.observe(after(state, "discard Kc"), 0), names=names
    ).splitlines() == [
        "Stock: 86 cards",
        "Pile: Q♦ K♣",
        "Melds of N (pozzetto taken):",
        "  1. 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ (clean burraco)",
        "  melded 45, burracos 200, closing 100, in hand 0, pozzetto 0, total 345",
        "Melds of S (pozzetto not taken): none",
        "  melded 0, burracos 0, closing 0, in hand -20, pozzetto -100, total -120",
        "N (you): 0 cards",
        "S: 4♦ A♥",
        "The deal is over (N: 345; S: -120). N wins.",
    ]


def test_a_bad_option_is_told_the_values_that_it_may_have():
    assert "a whole number from 1 to 10," in str(error_of(Rules, stall_rounds=0))
    assert "'any', 'aces_and_threes' or 'none'," in str(error_of(Rules, sets="some"))
    with pytest.raises(TypeError):
        burraco.Scoring(30)


def test_a_list_of_cards_may_have_unknown_ones():
    hand = position(hands=[["Ah", "?", JOKER], 11]).hands[0]
    assert len(hand) == 3
    assert set(cards("Ah JK")) <= set(hand)


def test_a_stored_deal_cannot_have_been_closed_with_a_wild():
    state = position(
        hands=["4c", 11],
        melds=[[CLEAN], []],
        discards="9d 9h 2d",
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    data = to_dict(after(state, "discard 4c"))
    data["discards"][-2:] = ["4c", "2d"]
    assert error_of(from_dict, data).code == "bad_field"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"melds": [[7], []]}, "In melds: "),
        ({"pozzetti_left": -1}, "pozzetti_left must be a whole number from 0 to 2"),
        (
            {"hands": [12, 11], "pozzetto_taken": [True, False], "unplayed": [0]},
            "it must hold 11 cards",
        ),
    ],
)
def test_a_brazilian_position_with_a_wrong_argument(options, cause):
    error = error_of(burraco.position, burraco.ABERTO_RULES, **{"hands": [11, 11], **options})
    assert (error.code, cause in str(error)) == ("bad_position", True)


def test_the_stored_seats_with_an_unplayed_pozzetto_are_in_order():
    both = {"pozzetto_taken": [True, True], "unplayed": [1, 0]}
    data = to_dict(burraco.position(burraco.ABERTO_RULES, hands=[11, 11], **both))
    assert "must be sorted" in str(error_of(from_dict, data | {"unplayed": [1, 0]}))


def test_only_two_who_joined_against_a_soloist_may_have_two_sets_of_a_rank():
    melds = [[], ["9c 9c 9d", "9d 9h 9h"]]
    three = burraco.position(burraco.Rules(players=3), hands=[5] * 3, melds=melds, soloist_seat=0)
    assert len(three.melds[1]) == 2
    error = error_of(burraco.position, burraco.Rules(players=4), hands=[5] * 4, melds=melds)
    assert error.code == "duplicate_set"


@pytest.mark.parametrize("taken", [0, 1, 2, 3])
def test_three_who_play_alone_have_a_pozzetto_each(taken):
    rules = burraco.Rules(players=3, soloist=False)
    flags = [seat < taken for seat in range(3)]
    assert burraco.position(rules, hands=[5] * 3, pozzetto_taken=flags).pozzetti_left == 3 - taken


def test_a_deal_without_jokers_has_two_of_each_card():
    state = burraco.new_game(Rules(jokers=False), seed=1)
    dealt = Counter(chain(*state.hands, *state.pozzetti, state.discards, state.stock))
    assert (len(dealt), set(dealt.values())) == (52, {2})
