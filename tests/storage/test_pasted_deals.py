"""Deals as chats, mail programs and editors hand them over."""

import re
import textwrap

import pytest

from cardrules import GAMES, briscola, burraco, dumps, loads, parse_record, parse_records
from tests.support import error_of, played
from tests.text import catalogues

FINISHED = {name: played(game.new_game(seed=7), greed=1) for name, game in GAMES.items()}
BRISCOLA = FINISHED["briscola"]
TEXT = BRISCOLA.to_text()


def from_the_middle(name):
    """The second half of a deal, whose start needs every kind of field."""
    record = FINISHED[name]
    half = len(record.moves) // 2
    rest = GAMES[name].new_record(record.states()[half])
    for move in record.moves[half:-3]:
        rest = rest.play(move)
    return rest


RECORDS = [*FINISHED.values(), *map(from_the_middle, GAMES)]
every_record = pytest.mark.parametrize("record", RECORDS, ids=lambda _: "")


def wrapped(text, width, indent=""):
    options = {"initial_indent": indent, "subsequent_indent": indent, "break_long_words": False}
    return "\n".join(textwrap.fill(line, width, **options) for line in text.splitlines())


def without_line(text, label):
    return re.sub(rf"\n{label}\. .*", "", text)


@pytest.mark.parametrize(
    "pasted",
    [
        "#1 of the evening\n" + TEXT,
        TEXT.replace("rules:", "#1 of the evening\nrules:"),
        TEXT.replace("\n3. ", "\n  #2 was the mistake\n3. "),
        "[25/12/26, 21:04] Anna: " + TEXT,
        "\u200e25/12/26, 21:04 - Anna #briscola: " + TEXT,
        "Here is my cardrules deal 1\n" + TEXT,
        "Caffè del mercoledì\n".encode("cp1252") + TEXT.encode(),
    ],
    ids=lambda pasted: ascii(pasted[:16]),
)
def test_a_comment_a_chats_prefix_and_a_title_change_nothing(pasted):
    assert parse_record(pasted) == BRISCOLA


def test_within_a_move_a_number_after_a_hash_is_a_melds():
    state = burraco.position(hands=["6h Kc Kd", 11], melds=[["3h 4h 5h", "7h 8h 9h"], []])
    record = burraco.new_record(state).play("draw").play("attach 6h to 2")
    for number in ("to #2", "to\n#2"):
        assert parse_record(record.to_text().replace("to 2", number)) == record


@every_record
def test_lines_wrapped_by_a_mail_program(record):
    for width in (20, 27, 33, 40, 60, 72):
        assert parse_record(wrapped(record.to_text(), width)) == record
    assert parse_record(wrapped(record.to_text(), 50, indent="> ")) == record


def test_a_wrapped_meld_is_one_move_but_a_line_of_its_own_is_another():
    state = burraco.position(hands=["3h 4h 5h 6h Kc Qs", 11], has_drawn=True)
    start = burraco.new_record(state)
    whole = start.play("meld 3h 4h 5h 6h").play("discard Qs")
    assert parse_record(start.to_text() + "1. meld 3h 4h 5h\n6h, discard Qs") == whole
    assert parse_record(start.to_text() + "1. cala 3h 4h\n5h 6h, scarta Q♠") == whole
    assert parse_record(start.to_text() + "meld 3h 4h 5h 6h\ndiscard Qs") == whole


@every_record
def test_a_numbered_line_lost_near_the_end_is_refused(record):
    text = record.to_text()
    last = int(re.findall(r"\n(\d+)\. ", text)[-1])
    for label in (last - 1, last - 2):
        error = error_of(parse_record, without_line(text, label))
        assert error.code == "bad_line"
        assert f"numbered {label} is missing" in str(error)


@pytest.mark.parametrize(
    "renumber",
    [
        lambda number: "",
        lambda number: "1.",
        lambda number: f"{10 * number}.",
        lambda number: f"{2 * number - 1})",
        lambda number: f"{number - 1}.",
        lambda number: "9." if number == 3 else f"{number}.",
        lambda number: "60." if number == 6 else f"{number}.",
    ],
)
def test_unnumbered_and_misnumbered_lines_open(renumber):
    six_tricks = TEXT[: TEXT.index("\n7. ")]
    text = re.sub(r"(?m)^(\d+)\.", lambda found: renumber(int(found[1])), six_tricks)
    assert parse_record(text).moves == BRISCOLA.moves[:12]


def test_a_skipped_number_is_no_lost_line_if_the_deal_ends_or_the_numbers_count_moves():
    assert parse_record(TEXT.replace("\n20. ", "\n21. ")) == BRISCOLA
    start = briscola.new_record(BRISCOLA.start).to_text()
    lines = [f"{label}. {move}" for label, move in zip("12356", BRISCOLA.moves, strict=False)]
    assert parse_record(start + "\n".join(lines)).moves == BRISCOLA.moves[:5]


@pytest.mark.parametrize(
    "between", ["", "\n", "Deal 2\n", "\n[21:04] Anna: as promised, one more\n[21:05] Anna: "]
)
def test_every_deal_of_a_text(between):
    text = between + between.join(wrapped(record.to_text(), 60) + "\n" for record in RECORDS)
    assert parse_records(text + "That was all.") == tuple(RECORDS)


def test_talk_after_a_finished_deal_may_name_a_card():
    talk = "25.12.26, 21:04 - Anna: why the 3h?\nok\n25.12.26, 21:05 - Anna: "
    assert parse_records(TEXT + talk + TEXT) == (BRISCOLA, BRISCOLA)


def test_two_deals_are_not_one_and_no_deal_is_none():
    error = error_of(parse_record, TEXT + TEXT)
    assert "parse_records" in str(error)
    assert error.details["line"] == len(TEXT.splitlines()) + 1
    assert parse_records("Good evening") == ()


@pytest.mark.parametrize("last_line", ["dsicard 3h", "7. 3x", "swap"])
def test_a_bad_last_move_is_not_taken_for_the_next_deals_title(last_line):
    six_tricks = TEXT[: TEXT.index("\n7. ")]
    error = error_of(parse_records, f"{six_tricks}\n{last_line}\n{TEXT}")
    assert (error.code, error.details["line"]) == ("bad_line", 14)


@pytest.mark.parametrize("lang", catalogues.TRANSLATED)
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cardrules deal 1", "a deal"),
        ("deal 1", "deal 2"),
        ("briscola", "scopa"),
        ("players=2", "players=9"),
        ("players=2", "players"),
        ("players=2", "jokers=2"),
        ("hands: ", "hands: Xy "),
        ("hands: ", "hands: Ad "),
        ("trump: clubs", "trump: stars"),
        ("trump: clubs", "trump: hearts"),
        ("trump: clubs", "trump clubs"),
        ("trump: clubs", "game: briscola"),
        ("trump: clubs", "colour: red"),
        ("trump: clubs\n", ""),
        ("\n3. ", "\n3. swap, "),
        ("# points", TEXT + "#"),
        ("# points", " " * 2**20),
        (TEXT[TEXT.index("moves") :], ""),
        (TEXT[TEXT.index("\n18. ") : TEXT.index("\n19. ")], ""),
    ],
    ids=lambda text: text[:12],
)
def test_each_mistake_is_told_in_the_players_language(old, new, lang):
    told = error_of(parse_record, TEXT.replace(old, new)).message(lang)
    words = set(re.findall(r"\w+", re.sub(r"'[^' ]*( deal 1)?'", "", told.lower())))
    assert words.isdisjoint({"line", "the", "is", "must", "not", "has", "parse_records"}), told


@pytest.mark.parametrize("move", ["meld 2h As 2s 3s 4s", "attach 2h As 2s to 1"])
def test_the_ace_of_spades_is_a_card_in_any_letter_case(move):
    state = burraco.position(
        hands=["2h As 2s 3s 4s Kc Kd", 11], melds=[["4s 5s 6s"], []], has_drawn=True
    )
    record = burraco.new_record(state).play(move)
    assert parse_record(record.to_text().upper()) == record
    assert loads(dumps(record).lower()) == record
