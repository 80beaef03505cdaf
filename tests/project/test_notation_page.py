"""The examples in the tables of the page on notation are read as the page says."""

from contextlib import suppress

import pytest

from cardrules import CardRulesError, briscola, burraco, chiamata, game_of, parse_card
from tests.project.pages import code_in, rows

PAGE = "reference/notation"
LANGUAGES = {"English": "en", "Italian": "it", "Portuguese": "pt"}
NAMES = {"parse_card": parse_card, **vars(briscola), **vars(chiamata), **vars(burraco)}

MELDS = ["Qc Qd Qh", "3d 4d 5d"]
PILE = "4s 9c 5h"
BIDDER = ["3h 7h Js Ks Kc 3d 6d Ad", 8, 8, 8, 8]
STATES = [
    briscola.position(briscola.BRISCA_RULES, hands=["Ah Qh 7d", 3], trump="5h"),
    briscola.position(briscola.BRISCA_RULES, hands=["7h 3c 4c", 3], trump="Ah", taken=[2, 0]),
    briscola.position(briscola.BISCA_RULES, hands=["7s Jc 3h", 3], trump="5h"),
    chiamata.position(hands=BIDDER),
    chiamata.position(hands=BIDDER, bids=["bid 2"], first=4),
    chiamata.position(chiamata.Rules(bidding="points"), hands=BIDDER),
    chiamata.position(hands=BIDDER, bids=["bid 3", "pass", "pass", "pass", "pass"]),
    burraco.position(hands=["6h 7h Kc", 11], discards=PILE),
    burraco.position(burraco.STBL_RULES, hands=["6h 7h Kc", 11], discards=PILE),
    burraco.position(
        burraco.STBL_RULES, hands=[11, 11], melds=[["4h 5h 6h"], []], discards="9c 7h"
    ),
    burraco.position(
        hands=["3h 4h 5h Kc Kd Kh JK 6d Qs As 7c", 11],
        melds=[MELDS, []],
        has_drawn=True,
        discards=PILE,
    ),
    burraco.position(
        hands=["2s 6h 9c", 11], melds=[["3h 4h 5h"], []], has_drawn=True, discards=PILE
    ),
    burraco.position(
        hands=["4c", 11],
        melds=[["4d 5d 6d 7d 8d 9d 10d"], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
        discards=PILE,
    ),
]


def readings(text, lang):
    """The legal moves that the text means at any of the tables above."""
    moves = []
    for state in STATES:
        with suppress(CardRulesError):
            moves += game_of(state).new_record(state).play(text, seat=0, lang=lang).moves
    return moves


@pytest.mark.parametrize("row", rows(PAGE, "Move", "Notation", "Italian", "Portuguese"), ids=str)
def test_each_move_has_the_texts_in_its_row(row):
    code, notation, italian, portuguese = (cell.strip("`") for cell in row)
    move = eval(code, NAMES)
    assert str(move) == notation
    assert move in readings(italian, "it")
    assert move in readings(portuguese, "pt")


@pytest.mark.parametrize(("column", "lang"), LANGUAGES.items())
def test_the_moves_that_people_may_type_are_read(column, lang):
    texts = [text for _, cell in rows(PAGE, "A player may", column) for text in code_in(cell)]
    assert [text for text in texts if not readings(text, lang)] == []


@pytest.mark.parametrize("lang", LANGUAGES.values())
def test_the_messages_that_are_refused_are_no_move(lang):
    texts = [text for _, cell in rows(PAGE, "The message has", "Example") for text in code_in(cell)]
    assert [text for text in texts if readings(text, lang)] == []
