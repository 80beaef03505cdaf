"""The words that each language builds by rule: numbers, ordinals and the forms of verbs."""

import pytest

from cardrules import briscola, burraco, chiamata, game_of, parse_card
from cardrules._text.languages import by_words
from tests.support import error_of
from tests.support.readings import read_as

AUCTION = chiamata.new_game(chiamata.Rules(bidding="points"), seed=1)
TEN_SETS = burraco.position(
    hands=["JK 4c 5d", 11],
    melds=[
        [
            f"{rank}c {rank}d {rank}h"
            for rank in ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"]
        ],
        [],
    ],
    has_drawn=True,
)
TO_DRAW = burraco.position(hands=[11, 11], discards="4c 9h")
TO_LAY = burraco.position(hands=["6h Kc 9d", 11], melds=[["3h 4h 5h"], []], has_drawn=True)
TO_LEAD = briscola.position(hands=["Kc 4h 3s", 3], trump="6d")
POINTS = [61, 70, 73, 88, 99, 100]


@pytest.mark.parametrize(
    ("lang", "numbers"),
    [
        ("en", "sixty-one, seventy, seventy three, eighty-eight, ninety nine, a hundred"),
        ("it", "sessantuno, settanta, settantatré, ottantotto, novantanove, cento"),
        ("pt", "sessenta e um, setenta, setenta e três, oitenta e oito, noventa e nove, cem"),
    ],
)
def test_the_points_of_a_bid_may_be_spelled(lang, numbers):
    bids = [chiamata.parse_move(AUCTION, text, lang=lang) for text in numbers.split(", ")]
    assert [bid.target for bid in bids] == POINTS


@pytest.mark.parametrize(
    ("lang", "numbers"),
    [
        ("it", "centodue, centodieci, centoventi"),
        ("pt", "cento e dois, cento e dez, cento e vinte"),
    ],
)
def test_points_over_a_hundred_may_be_spelled(lang, numbers):
    bids = [chiamata.parse_move(AUCTION, text, lang=lang) for text in numbers.split(", ")]
    assert [bid.target for bid in bids] == [102, 110, 120]


@pytest.mark.parametrize(
    ("lang", "text", "numbers"),
    [
        ("en", "add JK to meld {}", "one two three four five six seven eight nine ten"),
        (
            "en",
            "add JK to the {}",
            "first second third fourth fifth sixth seventh eighth ninth last",
        ),
        ("en", "add JK to the {}", "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th"),
        ("it", "lego JK al gioco {}", "uno due tre quattro cinque sei sette otto nove dieci"),
        ("it", "lego JK al {}", "primo secondo terzo quarto quinto sesto settimo 8o nono decimo"),
        ("it", "lego JK alla {}", "prima 2a terza quarta quinta sesta settima ottava nona ultima"),
        ("pt", "junto JK no jogo {}", "um dois três quatro cinco seis sete oito nove dez"),
        (
            "pt",
            "junto JK no {}",
            "1º segundo terceiro quarto quinto sexto sétimo oitavo nono último",
        ),
    ],
)
def test_a_meld_may_be_named_by_its_number_or_its_place(lang, text, numbers):
    moves = [burraco.parse_move(TEN_SETS, text.format(it), lang=lang) for it in numbers.split()]
    assert [move.meld for move in moves] == list(range(10))


@pytest.mark.parametrize(
    ("lang", "text", "eleven", "twelve"),
    [
        ("en", "{} face cards", "eleven", "twelve"),
        ("it", "{} figure", "undici", "dodici"),
        ("pt", "{} figuras", "onze", "doze"),
    ],
)
def test_cards_may_be_counted_in_words_up_to_twelve(lang, text, eleven, twelve):
    assert burraco.tally(in_hand=text.format(eleven), lang=lang).in_hand == -110
    assert burraco.tally(in_hand=text.format(twelve), lang=lang).in_hand == -120


@pytest.mark.parametrize(
    ("lang", "text", "kings"),
    [
        ("en", "a pair of kings", 2),
        ("it", "una coppia di re", 2),
        ("pt", "um par de reis", 2),
        ("pt", "duas damas", 2),
        ("en", "three of a kind, kings", 3),
        ("en", "four of a kind, kings", 4),
        ("it", "poker di re", 4),
        ("pt", "quadra de reis", 4),
    ],
)
def test_a_word_for_a_group_counts_its_cards(lang, text, kings):
    assert burraco.tally(in_hand=text, lang=lang).in_hand == -10 * kings


@pytest.mark.parametrize(
    ("state", "lang", "texts", "move"),
    [
        (TO_DRAW, "en", "draws, drawing, I'm drawing, I am drawing", "draw"),
        (
            TO_DRAW,
            "en",
            "takes the pile, taking the pile, grabbing the pile, goes for the pile",
            "take",
        ),
        (TO_LAY, "en", "attaches 6h, laying off 6h, lays off 6h, putting 6h", "attach 6h to 1"),
        (TO_LAY, "en", "tosses Kc, gets rid of Kc, I'm getting rid of Kc", "discard Kc"),
        (TO_DRAW, "it", "pesco, pesca, peschiamo, pescando, pescare, pescarne una", "draw"),
        (TO_DRAW, "it", "prendo tutto, prende tutto, prendi tutto, prendiamo tutto", "take"),
        (TO_DRAW, "it", "raccolgo, raccoglie, raccogliamo, raccoglierle, raccoglile", "take"),
        (TO_LAY, "it", "leghiamo il 6, agganciamo il 6, aggiungendo il 6", "attach 6h to 1"),
        (TO_LEAD, "it", "giochiamo il re, lanciamo il re, tiriamo il re", "Kc"),
        (TO_DRAW, "pt", "compro, compra, comprando, vou comprar", "draw"),
        (TO_DRAW, "pt", "recolho, recolhe, recolhendo, vou recolher", "take"),
        (TO_LEAD, "pt", "ponho o rei, põe o rei, saindo o rei, vou pôr o rei", "Kc"),
    ],
)
def test_a_verb_is_read_in_each_of_its_forms(state, lang, texts, move):
    game = game_of(state)
    view = game.observe(state, 0)
    for text in texts.split(", "):
        assert str(game.parse_move(view, text, lang=lang)) == move, text


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("it", "gioco il 10", "Kc"),
        ("en", "play the 10", "not_in_hand"),
        ("pt", "jogo o 10", "not_in_hand"),
    ],
)
def test_only_in_italian_is_a_10_with_no_suit_the_king_of_briscola(lang, text, answer):
    assert read_as(TO_LEAD, text, lang) == answer


@pytest.mark.parametrize("lang", ["it", "IT", "it-CH", "it_IT.UTF-8", "it-Latn-IT"])
def test_a_language_is_found_by_the_first_part_of_its_tag(lang):
    assert parse_card("3c", lang=lang) == parse_card("3h")


@pytest.mark.parametrize("lang", ["de", "de-IT", "", "it-", "italian", None, 7])
def test_an_unknown_language_is_refused_with_those_that_are_known(lang):
    error = error_of(parse_card, "3c", lang=lang)
    assert error.code == "bad_argument"
    assert "'en', 'it' or 'pt'" in str(error)


def test_a_vocabulary_with_a_word_too_few_does_not_load():
    with pytest.raises(ValueError, match="shorter"):
        by_words(range(3), "zero one")
