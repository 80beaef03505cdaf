"""Lists of cards, where no hand can settle what the words leave open."""

import pytest

from cardrules import briscola, burraco, parse_cards
from tests.support import cards, error_of


@pytest.mark.parametrize(
    ("lang", "text", "meant"),
    [
        ("it", "J Q K di picche", "Js Qs Ks"),
        ("it", "3-4-5c", "3h 4h 5h"),
        ("it", "3 4 5 q", "3d 4d 5d"),
        ("it", "scala di fiori dal 9 al fante", "9c 10c Jc"),
        ("it", "due assi di cuori", "Ah Ah"),
        ("it", "re di cuori e di picche", "Kh Ks"),
        ("en", "[3h, 4h, 🃏]", "3h 4h JK"),
        ("it", "3 4 5 a cuori", "3h 4h 5h"),
        ("it", "2 3 4 di cuori", "2h 3h 4h"),
        ("en", "K♠ A 2♠", "Ks As 2s"),
        ("en", "A Q K of hearts", "Ah Qh Kh"),
        ("en", "a 2 3 of clubs", "Ac 2c 3c"),
        ("pt", "as 2 3 de paus", "Ac 2c 3c"),
        ("pt", "7e 7o 7c e o curingão", "7s 7d 7h JK"),
    ],
)
def test_a_list(lang, text, meant):
    assert parse_cards(text, lang=lang) == cards(meant)


@pytest.mark.parametrize("text", ["6p-5p-4p-J-2p", "9p 10p J Qp", "3-5 di cuori", "6c (2)"])
def test_a_list_that_could_be_two(text):
    assert error_of(parse_cards, text, lang="it").code == "ambiguous"


def test_in_the_briscolas_the_ten_of_an_italian_suit_is_the_king():
    assert briscola.trick_winner("dieci di bastoni, tre di bastoni", "spade") == 1
    assert briscola.card_points("dieci di bastoni") == 4
    assert parse_cards("dieci di bastoni") == cards("10c")


@pytest.mark.parametrize(
    ("lang", "text", "points"),
    [
        ("it", "J Q K di picche", 30),
        ("it", "2 assi, 3 figure e un jolly", 90),
        ("it", "3 re 2 pinelle", 70),
        ("it", "asso, 7, 4", 25),
        ("en", "A 5 7", 25),
        ("en", "2d, king", 30),
        ("pt", "2 de ouros, rei", 30),
        ("en", "9 a 8", 35),
        ("it", "tre re e due jolly", 90),
        ("en", "a a joker", 60),
        ("en", "two kings, a joker and a five", 55),
        ("pt", "dois ases e uma dama", 40),
    ],
)
def test_a_scorekeeper_may_leave_out_the_suits_of_a_hand(lang, text, points):
    assert burraco.tally(in_hand=text, lang=lang).in_hand == -points


def test_a_scorekeeper_may_leave_out_the_suits_of_a_set():
    assert burraco.tally(melds=["tris di re", "Q Q Q jolly"], lang="it").melded == 90
    seven = burraco.tally(melds=["sette re"], in_hand="Kf", lang="it")
    assert (seven.melded, seven.burracos) == (70, 200)
    nine = {"melds": ["sette re"], "in_hand": "due re", "lang": "it"}
    assert error_of(burraco.tally, **nine).code == "bad_position"


@pytest.mark.parametrize(
    "told",
    [
        {"melds": ["3 4 5"]},
        {"melds": ["tris di re col jolly"]},
        {"melds": ["burraco di re"]},
        {"melds": ["K K matta"]},
        {"melds": ["K K J"]},
        {"in_hand": "gli assi"},
        {"in_hand": "3 7"},
        {"in_hand": "cinque asso"},
        {"in_hand": "cuori"},
    ],
)
def test_what_would_change_the_count_may_not_be_left_out(told):
    assert error_of(burraco.tally, lang="it", **told).code in ("bad_card", "ambiguous")


def test_another_seats_card_in_a_log_is_read_in_its_language_alone():
    view = briscola.observe(briscola.position(hands=[3, "Ah 2d 3s"], trump="5s"), 1)
    assert briscola.follow(view, "6c", lang="it").trick == cards("6h")


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "5 king", "ambiguous"),
        ("en", "3 seven", "ambiguous"),
        ("it", "3 asso", "ambiguous"),
        ("en", "5 kings", 50),
        ("it", "3 sette", 15),
        ("it", "4 jolly", 120),
        ("it", "6 jolly", 35),  # there are only four, so it is a 6 and a joker
        ("en", "9 kings", "bad_card"),
        ("en", "5 jokers", "bad_card"),
    ],
)
def test_a_number_counts_only_a_plural_and_only_as_many_as_the_packs_hold(lang, text, answer):
    if isinstance(answer, int):
        assert burraco.tally(in_hand=text, lang=lang).in_hand == -answer
    else:
        assert error_of(burraco.tally, in_hand=text, lang=lang).code == answer


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("it", "dal 4 al 10 di picche col jolly"),
        ("en", "4 to 10 of spades with the joker"),
        ("en", "joker, 4-10 of spades"),
        ("pt", "do 4 ao 10 de espadas com o curingão"),
    ],
)
def test_a_wild_beside_a_range_may_be_one_of_its_cards(lang, text):
    assert error_of(burraco.tally, melds=[text], lang=lang).code == "ambiguous"
    assert error_of(burraco.Meld, text, lang=lang).code == "ambiguous"


def test_a_wild_that_is_added_to_a_range_is_one_more_card():
    assert len(burraco.Meld("dal 4 al 10 di picche e il jolly", lang="it").cards) == 8
    assert len(burraco.Meld("dal 2 al 8 di picche", lang="it").cards) == 7


def test_a_pinella_needs_its_suit_only_where_it_could_make_a_burraco_clean():
    assert burraco.tally(melds=["5 6 pinella 8 di cuori"], lang="it").total == 40
    assert burraco.tally(melds=["5 6 pinella 8 9 10 J di cuori"], lang="it").burracos == 100
    assert error_of(burraco.tally, melds=["pinella 3 4 5 6 7 8 di cuori"], lang="it")


@pytest.mark.parametrize(
    ("lang", "card"), [("pt-BR", "Ae"), ("it_IT.UTF-8", "Ap"), ("EN-us", "As")]
)
def test_a_language_may_have_a_region(lang, card):
    plain = lang[:2].lower()
    state = burraco.position(hands=["As Kc", 11], has_drawn=True)
    view = burraco.observe(state, 0)
    label = burraco.move_text(burraco.Discard("As"), lang=lang)
    assert parse_cards(f"{card} 3♥", lang=lang) == parse_cards("As 3h")
    assert burraco.parse_move(view, label, lang=lang) == burraco.Discard("As")
    assert burraco.render(view, lang=lang) == burraco.render(view, lang=plain)
    assert burraco.tally(in_hand=f"{card} 3♥", lang=lang).total == -20
    assert error_of(burraco.render, view, lang=f"x{lang}").code == "bad_argument"


@pytest.mark.parametrize(
    ("lang", "text", "meant"),
    [
        ("it", "scala di picche dal 4 al 7 con il jolly al posto del 6", "4s 5s JK 7s"),
        ("it", "4 5 7 di picche con la pinella di cuori al posto del 6", "4s 5s 2h 7s"),
        ("en", "4 to 7 of spades with the joker as the 4", "JK 5s 6s 7s"),
        ("en", "4 to 7 of spades with the joker in place of the 8", "4s 5s 6s 7s JK"),
        ("en", "Qs Ks and the joker as the ace", "Qs Ks JK"),
        ("pt", "do 4 ao 7 de espadas com o curingão no lugar do 5", "4s JK 6s 7s"),
        ("en", "joker as 2s", "JK As 2s"),
        ("en", "4h 5h and the joker as the 6", "4h 5h JK"),
        ("en", "9h 10h and the joker as the 8", "9h 10h JK"),
        ("en", "Ah 2h and the joker as the king", "Ah 2h JK"),
        ("en", "4h 5h and 2s as the 6", "4h 5h 2s"),
        ("en", "the joker as the 3, and the 4 and 5 of hearts", "JK 4h 5h"),
        ("pt", "4o 5o e o 2 de paus de curinga", "4d 5d 2c"),
    ],
)
def test_a_list_may_say_what_its_wild_stands_for(lang, text, meant):
    assert sorted(parse_cards(text, lang=lang)) == sorted(cards(meant))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("scala di picche dal 4 al 10 con il folly al posto del 7", "folly"),
        ("scala di picche dal 4 al 10 con il jolly al posto dello zio", "zio"),
        ("scala di picche dal 4 al 10 con il jolly al posto dek 7", "dek"),
        ("scala di picche dal 4 al 10 con il re al posto del 7", "re"),
        ("scala di picche dal 4 al 10 con il jolly al posto della donna", "donna"),
        ("4 5 6 di picche con il jolly al posto del 7c", "7c"),
        ("4p 5p con il jolly al posto del 6 e la pinella al posto del 7", "7"),
        ("scala di picche pesco 4 5 6", "pesco"),
        ("scala di picche dal 4 al", "al"),
    ],
)
def test_an_error_names_the_word_that_was_not_understood(text, word):
    error = error_of(burraco.tally, melds=[text], lang="it")
    assert (error.code, error.details["word"]) == ("bad_card", word)
    assert f"'{word}'" in error.message("it")


@pytest.mark.parametrize(
    "text",
    [
        "4 5 6 7 di picche con il jolly al posto del 6",
        "dal 4 al 10 di picche con il jolly al posto del 7 di cuori",
        "dal 4 al 7 di picche, 6 di cuori e il jolly al posto del 6",
    ],
)
def test_a_wild_cannot_stand_for_a_card_that_is_there_or_of_another_suit(text):
    assert error_of(burraco.tally, melds=[text], lang="it").code == "ambiguous"


@pytest.mark.parametrize(
    "text",
    [
        "4h 5h and the joker as the 9",
        "4h 5h and the joker as the 6, 2c as the 7",
        "4h 5h and the joker in place of both 6",
        "4 5 and the 2 in place of the 6h of hearts",
        "4h 5h and the 2 in place of the 6 of hearts",
    ],
)
def test_a_list_is_refused_unless_one_known_wild_stands_for_one_neighbour(text):
    assert error_of(parse_cards, text).code == "bad_card"


@pytest.mark.parametrize("text", ["from 3h to 5d", "from 3h to 3h", "from 3h to JK"])
def test_a_range_needs_two_ends_of_one_suit(text):
    assert str(error_of(parse_cards, text)).startswith("No run goes from")
