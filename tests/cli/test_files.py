"""`review` and `replay`, and the files that they read."""

import json
from pathlib import Path
from random import Random

import pytest

from cardrules import bots, briscola, chiamata, dumps
from tests.support import played

POSITION = briscola.position(hands=["Ah 4s 5d", 2], trick="2c", trump="7c")
BLUNDER = briscola.new_record(POSITION).play("Ah")
DEAL = played(briscola.new_game(seed=7))


def saved(text, name="deal.txt"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def finished(match):
    return bots.advance(
        match, dict.fromkeys(range(match.state.rules.players), bots.greedy_bot), Random(0)
    )


@pytest.mark.parametrize(
    ("lang", "heading"), [("en", "Deal 1, seat 0"), ("it", "Smazzata 1, posto 0")]
)
def test_a_review_has_the_coachs_remarks(command, lang, heading):
    [remark] = bots.review(BLUNDER, 0)
    assert remark.grade == "blunder"
    shown = command("review", saved(BLUNDER.to_text()), "--lang", lang).output
    assert shown == f"{heading}\n  1. {remark.text(lang=lang)}\n"


def test_a_review_is_of_the_seat_that_is_asked_for(command):
    file = saved(BLUNDER.to_text())
    shown = command("review", file, "--seat", "1").output
    assert shown == "Deal 1, seat 1\nThis player had no choice to make.\n"
    assert "seat" in command("review", file, "--seat", "2").fault()


def test_a_match_is_reviewed_deal_by_deal_with_the_standing_before_each(command, monkeypatch):
    match = chiamata.new_match(seed=7, deals=3).adjust([5, 0, 0, 0, 0])
    standings = [match.view(0).standing]
    for _ in range(5):
        match = match.play("pass")
    for _ in range(2):
        match = match.next_deal()
        standings.append(match.view(0).standing)
        match = finished(match.play("bid A")).adjust([0, 1, 0, 0, 0])
    assert len(set(standings)) == 2

    asked = []
    monkeypatch.setattr(
        bots, "review", lambda *given, standing: asked.append((given[0], standing)) or ()
    )
    shown = command("review", saved(dumps(match.next_deal()))).output
    assert asked == list(zip(match.deals, standings, strict=True))
    assert "\n\nDeal 3, seat 0\n" in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        DEAL.to_text(),
        "{Final} è\n" + DEAL.to_text().upper(),
        json.dumps(json.loads(dumps(DEAL)), indent=2),
    ],
    ids=["text", "titled", "json"],
)
def test_a_file_or_standard_input_is_read_however_it_was_saved(command, text, encoding):
    data = text.replace("\n", "\r\n").encode(encoding)
    Path("deal").write_bytes(data)
    assert command("replay", "deal", "-o", "page.html").output == ""
    assert Path("page.html").read_text(encoding="utf-8") == DEAL.to_html()
    assert command("replay", "-", "-o", "-", stdin=data).output == DEAL.to_html()


def test_a_replay_is_of_the_last_deal_played_unless_another_is_asked_for(command):
    match = finished(finished(briscola.new_match(seed=7, deals=3)).next_deal()).next_deal()
    first, second, _ = match.deals
    for text in (dumps(match), f"{first.to_text()}\nAnd then\n{second.to_text()}"):
        replay = ["replay", saved(text), "-o", "-", "--lang", "pt"]
        assert command(*replay).output == second.to_html(lang="pt")
        assert command(*replay, "--deal", "1").output == first.to_html(lang="pt")
        for number in ("0", "-1", "4"):
            assert f"Não há rodada {number}" in command(*replay, "--deal", number).fault()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "A deal starts with the line 'cardrules deal 1'"),
        (dumps(DEAL)[:-20], "cut short"),
        (dumps(DEAL).replace('"format": 1', '"format": 9'), "upgrade"),
        (dumps(DEAL.state), "no moves"),
        (BLUNDER.to_text().replace("1. Ah", "1. \x1b[2J[red]"), r"\x1b"),
        (dumps(DEAL).replace('"moves"', r'"\u001b[2J": 1, "moves"'), r"\x1b"),
        (DEAL.to_text() + " " * 2**20, "1 MiB"),
    ],
    ids=["empty", "cut", "newer", "state", "escape", "escape in json", "huge"],
)
def test_a_bad_file_is_refused_with_the_cause_and_the_old_page_stays(command, text, cause):
    saved("the old page", "page.html")
    assert cause in command("review", saved(text)).fault()
    assert cause in command("replay", saved(text), "-o", "page.html").fault()
    assert Path("page.html").read_text(encoding="utf-8") == "the old page"


def test_a_mistake_in_a_file_is_told_in_the_users_language(command):
    assert command("review", saved("ciao"), "--lang", "it").fault().startswith("Riga 1: ")


def test_a_path_that_cannot_be_used_is_named(command):
    file = saved(DEAL.to_text())
    assert command("review", "lost.txt").fault().startswith("Cannot read 'lost.txt': ")
    assert command("review", ".").fault().startswith("Cannot read '.': ")
    assert command("replay", file, "-o", "no/page").fault().startswith("Cannot write 'no/page': ")


def test_a_replay_never_overwrites_its_own_deal(command):
    file = saved(DEAL.to_text())
    assert "would overwrite" in command("replay", file, "-o", f"./{file}").fault()
    assert Path(file).read_text(encoding="utf-8") == DEAL.to_text()


def headings(command, text, *options):
    shown = command("review", saved(text), "--seat", "1", *options).output
    return [line.partition(",")[0] for line in shown.splitlines() if line.startswith("Deal")]


def test_deals_are_numbered_from_1_and_a_last_one_without_moves_is_left_out(command):
    played_one, unplayed = BLUNDER.to_text(), BLUNDER.undo().to_text()
    assert headings(command, dumps(BLUNDER)) == headings(command, unplayed) == ["Deal 1"]
    assert headings(command, played_one * 2) == ["Deal 1", "Deal 2"]
    assert headings(command, played_one + unplayed) == ["Deal 1"]
    assert headings(command, played_one + unplayed, "--deal", "2") == ["Deal 2"]


def test_a_remark_has_the_number_of_its_move_in_the_deal(command):
    record = briscola.new_record(briscola.new_game(seed=7))
    for seat in (0, 1):
        record = record.play(record.state.hands[seat][0])
    assert "\n  2. " in command("review", saved(record.to_text()), "--seat", "1").output


def test_a_mistake_after_the_only_deal_is_not_passed_over(command):
    assert "Line" in command("review", saved(BLUNDER.to_text() + "\nsomething else")).fault()
