"""A deal as text that people read, paste and edit."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import FormatError, briscola, burraco, game_of, parse_record, testing
from tests.support import DATA, error_of, every_game, played

FOLDER = DATA / "deal-text-1"
RECORD = played(briscola.new_game(seed=7))
TEXT = RECORD.to_text()


@every_game
@given(data=st.data(), seed=st.integers())
def test_a_record_from_any_position_comes_back(game, data, seed):
    start = data.draw(testing.states(game))
    for record in (
        game.new_record(start),
        played(start, seed),
        played(game.new_game(start.rules, seed=seed), seed),
    ):
        assert parse_record(record.to_text()) == record


def test_a_deal_of_briscola_fits_in_a_chat_message():
    assert len(TEXT) < 500


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_a_text_of_format_1_opens_whole(path):
    record = parse_record(path.read_bytes())
    points = " ".join(map(str, game_of(record).score(record.state).points))
    assert (record.state.is_over, path.read_text().splitlines()[-1]) == (
        True,
        f"# points: {points}",
    )


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.encode("utf-16"),
        TEXT.upper().encode("utf-8-sig"),
        "Semifinal: North against South\n\n" + TEXT.replace("\n", "  # a note\n\n"),
        "```\n" + TEXT + "```",
        "".join(f"> {line}\n" for line in TEXT.splitlines()),
        TEXT.replace(",", ";").replace(" ", "\u00a0"),
        re.sub(r"\n\d+\. ", " ", TEXT).replace(",", ""),
    ],
    ids=lambda _: "",
)
def test_the_text_as_people_save_and_edit_it_gives_the_same_record(saved):
    assert parse_record(saved) == RECORD


def test_a_hand_of_burraco_may_be_edited_in_any_order():
    record = burraco.new_record(burraco.position(hands=["3h 4h 5h", 11]))
    assert parse_record(record.to_text().replace("hands: 3h 4h 5h", "hands: 5h 3h 4h")) == record


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("cardrules deal 1", "a deal", 1, "starts with"),
        ("briscola", "scopa", 2, "'scopa'"),
        ("players=2", "players=9", 3, "players must be"),
        ("players=2", "players", 3, "each option once"),
        ("players=2", "jokers=2", 3, "no option 'jokers'"),
        ("hands: ", "hands: Xy ", 4, "'xy'"),
        ("hands: ", "hands: Ad ", 6, "A♦"),
        ("trump: clubs", "trump: stars", 5, "'stars'"),
        ("trump: clubs", "trump: hearts", 5, "trump must be"),
        ("trump: clubs", "trump clubs", 5, "A field"),
        ("trump: clubs", "game: briscola", 5, "twice"),
        ("trump: clubs", "[: clubs", 5, "no such field"),
        ("trump: clubs\n", "", 6, "'trump:' is missing"),
        ("\n3. ", "\n3. swap, ", 10, "does not play with the swap"),
        ("# points", "Ah #", 28, "over"),
        (TEXT[TEXT.index("moves") :], "", 6, "cut short"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cause(old, new, line, cause):
    error = error_of(parse_record, TEXT.replace(old, new))
    assert (type(error), error.code, error.details["line"]) == (FormatError, "bad_line", line)
    assert re.search(f"^Line {line}: .*{cause}", str(error))


def test_it_has_the_limits_of_loads():
    assert error_of(parse_record, TEXT + " " * 2**20).code == "too_large"
    assert error_of(parse_record, TEXT.replace("deal 1", "deal 2")).code == "newer_format"


def test_each_line_of_burraco_is_one_turn():
    record = played(burraco.new_game(seed=1))
    lines = record.to_text().partition("moves:\n")[2].splitlines()
    turns = [line for line in lines if line[0].isdigit()]
    assert [line.split()[1].rstrip(",;") for line in turns] == [
        str(turn.moves[0]) for turn in record.turns
    ]
