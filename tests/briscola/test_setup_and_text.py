import pytest

from cardrules import SetupError, briscola
from cardrules.briscola import position
from tests.support import after, cards, error_of, seen


def test_a_position_fills_the_unknown_places_from_its_seed():
    one, other = (
        position(hands=["Ah ? ?", 3], trump="7c", stock="2d", known=["", "Kd"], seed=seed)
        for seed in (1, 2)
    )
    assert one != other
    assert (one.hands[0][0], one.stock[0], one.stock[-1], one.hands[1][0]) == cards("Ah 2d 7c Kd")
    assert (one.stock_size, one.taken, one.known) == (34, ((), ()), ((), cards("Kd")))


def test_cards_with_no_other_place_go_to_the_sides_in_turn():
    assert list(map(len, position(hands=[3, 3], trump="7c", stock_size=4).taken)) == [16, 14]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hands": ["Ah Ah ?", 3]}, "A♥"),
        ({"hands": ["8h ? ?", 3]}, "8♥, not in this pack"),
        ({"hands": [3]}, "2 entries"),
        ({"hands": [4, 4]}, "at most 3"),
        ({"hands": [2, 2]}, "while there is a stock"),
        ({"hands": [3, 1], "trump": "c"}, "out of step"),
        ({"hands": [0, 0], "trump": "c"}, "no legal move|nobody"),
        ({"trick": "4h 5h"}, "fewer than 2"),
        ({"stock_size": 3}, "multiple of 2"),
        ({"stock_size": 0}, "must be a suit"),
        ({"stock_size": 38}, "more cards"),
        ({"trump": "c", "stock": "4h"}, "turned card"),
        ({"trump": "JK"}, "not in this pack"),
        ({"hands": ["Ah 2h 3h", 3], "known": ["4h", ""]}, "known"),
        ({"to_move": 2}, "to_move"),
    ],
)
def test_a_position_that_cannot_go_on_names_the_cause(options, cause):
    with pytest.raises(SetupError, match=cause):
        position(**{"hands": [3, 3], "trump": "7c", **options})


@pytest.mark.parametrize(
    "text", ["3h", "play 3H", " Gioca il tre di coppe! ", "3♥️", "three of cups", "3\u00a0♥"]
)
def test_a_card_as_people_type_it(text):
    assert briscola.parse_move(briscola.new_game(seed=7), text) == cards("3h")[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "bad_move"), ("swap 3h", "bad_move"), ("3h 4h", "bad_card"), ("gioca 3c", "ambiguous")],
)
def test_text_that_is_no_one_move(text, code):
    assert error_of(briscola.parse_move, briscola.new_game(seed=7), text).code == code


def test_a_trick_as_events_words_and_a_table():
    state = after(position(hands=["Ah 4s 5s", "2c Kh 6d"], trump="7c", stock="3d 4d"), "Ah")
    assert seen(state, "2c", seat=0) == [
        ("play", 1, "2c"),
        ("trick", 1, "Ah 2c"),
        ("draw", 1, ""),
        ("draw", 0, "4d"),
    ]
    assert briscola.describe(state, "2c", names=["N", "S"]) == (
        "S plays 2♣. S takes the trick (11 points). S draws 1 card. N draws 1 card."
    )
    assert briscola.render(
        briscola.observe(after(state, "2c", "6d"), 0), names=["N", "S"]
    ).splitlines() == [
        "Trumps: ♣ (7♣ turned)",
        "Stock: 32 cards",
        "Points: N (0); S (11)",
        "Last trick: A♥ 2♣, to S for 11 points",
        "On the table: 6♦ (S)",
        "N (you): 4♦ 4♠ 5♠",
        "S: 2 cards",
        "N to play.",
    ]


def test_a_stock_may_be_given_with_the_turned_card_at_its_end():
    state = position(hands=[3, 3], trump="7c", stock="3d 4d 5d 7c", stock_size=4)
    assert state.stock == cards("3d 4d 5d 7c")


@pytest.mark.parametrize(
    ("text", "lang"), [("gioco il 10 di coppe", "en"), ("gioco il dieci", "it")]
)
def test_an_italian_suit_or_an_italian_player_makes_the_ten_the_king(text, lang):
    state = position(hands=["Kh 2c 4s", 3], trump="7c")
    assert briscola.apply_move(state, text, lang=lang).trick == cards("Kh")


@pytest.mark.parametrize(("players", "is_told"), [(2, False), (3, False), (4, True), (6, True)])
def test_the_rules_speak_of_partners_only_where_there_are_some(players, is_told):
    rules = briscola.Rules(players=players, partners_see_last_hands=True)
    assert ("partners see" in briscola.explain(rules)) == is_told


@pytest.mark.parametrize(
    ("lang", "label"), [("en", "Q♥"), ("it", "Cavallo di coppe"), ("pt", "Q♥")]
)
def test_only_italian_names_the_italian_pack_by_default(lang, label):
    assert briscola.move_text(*cards("Qh"), lang=lang) == label


@pytest.mark.parametrize(("players", "told"), [(3, "2♣ is left out"), (6, "four 2s are left out")])
def test_the_rules_name_the_cards_that_are_left_out(players, told):
    assert told in briscola.explain(briscola.Rules(players=players))
    assert "left out" not in briscola.explain(briscola.Rules(players=4))


@pytest.mark.parametrize("top", ["4c", "Ks"])
def test_a_stock_that_does_not_end_in_the_turned_card_is_kept_whole(top):
    assert position(hands=[3, 3], trump="7c", stock=top, stock_size=2).stock == cards(f"{top} 7c")
