"""Which lines of a pasted deal are moves, which are chat, and which line is blamed."""

import pytest

from cardrules import briscola, burraco, parse_record, parse_records
from tests.support import error_of

START = """\
cardrules deal 1
game: briscola
rules: players=2
hands: 2c Kc 7h / Ah As Qs
trump: clubs
stock: Ad Ks 4d 5h Ac 5c Kd 6h 4h 3h 4c Js 2h 6c Jh 2s 5d Qc 3s Jd 4s Jc Qd 3c 6s 6d 3d 7d Kh \
2d 7s 5s Qh 7c
moves:
"""
TRICKS = ["7h, Ah", "Qs, Ks", "4d, Ad", "5h, Kc", "Kd, Ac", "4h, 3h", "2c, 6h", "2h, 6c"]

BURRACO = burraco.new_record(
    burraco.position(hands=["6h 7h JK Kc Kd Qs", 11], melds=[["3h 4h 5h"], []], has_drawn=True)
).to_text()


def numbered(numbers):
    """The first tricks, under these numbers. A trick whose number is 0 gets none."""
    labels = [f"{number}. " if number else "" for number in numbers]
    return START + "".join(
        f"{label}{trick}\n" for label, trick in zip(labels, TRICKS, strict=False)
    )


def moves_of(record):
    return ", ".join(map(str, record.moves))


def test_a_deal_is_written_with_a_line_for_each_trick_and_no_points_until_it_ends():
    record = briscola.new_record(briscola.new_game(seed=7))
    for card in ("7h", "Ah", "Qs"):
        record = record.play(card)
    assert record.to_text() == START + "1. 7h, Ah\n2. Qs\n"


@pytest.mark.parametrize(
    ("numbers", "lost"),
    [
        ([1, 3], 2),
        ([1, 2, 3, 6], 4),
        ([1, 2, 9, 10], 3),
        ([1, 2, 4, 5, 6, 8, 9, 10], 3),
    ],
    ids=str,
)
def test_a_rare_skip_in_the_numbers_is_a_lost_line(numbers, lost):
    error = error_of(parse_record, numbered(numbers))
    assert f"numbered {lost} is missing" in str(error)
    assert error.details["line"] == START.count("\n") + lost


@pytest.mark.parametrize(
    "numbers",
    [[1, 2, 3, 7], [2, 3, 5], [0, 1, 3], [1, 3, 4, 6], [1, 2, 4, 5, 6, 8, 9]],
    ids=str,
)
def test_numbers_that_do_not_count_the_lines_show_no_loss(numbers):
    assert moves_of(parse_record(numbered(numbers))) == ", ".join(TRICKS[: len(numbers)])


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("1. attach 6h\n7h to 1", "attach 6h 7h to 1"),
        ("1. attach 6h\n7h to 1, discard Qs\n2. draw", "attach 6h 7h to 1, discard Qs, draw"),
        # `to_text` would have written neither of these on one line.
        ("1. attach 6h\n7h on 1", "attach 6h to 1, attach 7h to 1"),
        ("1. attach 6h\n7h to 1\n2. discard Qs", "attach 6h to 1, attach 7h to 1, discard Qs"),
        ("1. attach 6h to\n#1, discard Qs", "attach 6h to 1, discard Qs"),
    ],
)
def test_two_lines_are_one_move_if_they_join_into_a_line_as_it_is_written(lines, moves):
    assert moves_of(parse_record(BURRACO + lines)) == moves


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("the seven of hearts", "7h"),
        ("the seven of hearts\nWell played\nthe ace of hearts", "7h"),
        ("the seven of hearts\nthe ace of hearts\nthe queen of spades\nBye", "7h, Ah, Qs"),
        ("1. 7h, Ah\nThe final\n2026", "7h, Ah"),
    ],
)
def test_among_several_deals_an_unfinished_one_goes_on_until_the_first_line_of_chat(lines, moves):
    [record] = parse_records(START + lines)
    assert moves_of(record) == moves


@pytest.mark.parametrize("line", ["2. the queen", "discard Qs", "attach JK to 1", "take", "Qs"])
def test_a_move_in_notation_below_a_line_of_chat_is_never_dropped_in_silence(line):
    error = error_of(parse_records, f"{BURRACO}1. attach 6h to 1\nxyzzy\n{line}")
    assert error.code == "bad_line"


def test_a_heading_within_chat_starts_a_deal_only_if_the_game_is_on_the_next_line():
    text = "Good evening\n" * 20 + START + "That was my cardrules deal 1\nGood night"
    assert parse_records(text) == (parse_record(START),)


def test_below_a_heading_of_its_own_the_fields_may_come_in_any_order():
    heading, *fields, moves = START.splitlines()
    assert parse_record("\n".join([heading, *reversed(fields), moves])) == parse_record(START)


def test_a_mistake_in_a_wrapped_field_is_blamed_on_its_first_line():
    assert error_of(parse_record, START.replace(" 3s Jd", "\nXy Jd")).details["line"] == 6


def test_a_field_of_brackets_without_end_is_refused():
    text = START.replace("trump: clubs", "trump: " + "[" * 100_000)
    assert error_of(parse_record, text).details["line"] == 5


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("hands: 2c", "hands: Xy", "'xy'"),
        ("hands: 2c", "hands: Ad", "A♦"),
        ("moves:", 'last_trick: {"colour": 1}\nmoves:', "'last_trick'"),
    ],
)
def test_a_refusal_in_another_language_still_names_what_is_wrong(old, new, named):
    assert named in error_of(parse_record, START.replace(old, new)).message("it")


@pytest.mark.parametrize("semi_clean", [True, False])
def test_a_meld_in_the_text_gets_the_grade_that_the_deals_rules_give_it(semi_clean):
    rules = burraco.Rules(semi_clean=semi_clean)
    state = burraco.position(rules, hands=[5, 5], melds=[["3h 4h 5h 6h 7h 8h 9h JK"], []])
    [meld] = parse_record(burraco.new_record(state).to_text()).start.melds[0]
    assert meld.grade == ("semi_clean" if semi_clean else "dirty")
