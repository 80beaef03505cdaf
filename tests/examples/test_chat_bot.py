import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from cardrules import bots, briscola, burraco, dumps, game_of, loads
from examples import chat_bot
from tests.examples.test_programs import output
from tests.words.english import english_in


@pytest.fixture
def say(tmp_path):
    """Each message goes to a bot that has just been started."""
    return lambda *message, **options: chat_bot.Table(str(tmp_path / "table.sqlite")).handle(*message, **options)


@pytest.fixture
def stored(tmp_path):
    def read(chat=0, **changes):
        with closing(sqlite3.connect(tmp_path / "table.sqlite")) as db, db:
            room = json.loads(db.execute("SELECT json FROM chats WHERE id = ?", [str(chat)]).fetchone()[0]) | changes
            db.execute("UPDATE chats SET json = ? WHERE id = ?", [json.dumps(room), str(chat)])
        return None if "match" in changes and not changes["match"].endswith("}") else loads(room["match"])

    return read


@pytest.mark.parametrize(("name", "players"), [("briscola", 2), ("chiamata", 5), ("burraco", 4)])
def test_a_whole_match_in_italian_with_repeats_and_rubbish_shows_no_english(say, stored, name, players):
    rng, told = Random(0), say(100, f"Nuova {name} {players}")
    told += say(101, "entro") + [reply for _ in range(players - 2) for reply in say(100, "bot")]
    while not (match := stored()).is_over:
        game, seat = game_of(match), match.state.to_move
        move = game.move_text(bots.heuristic_bot(game.observe(match.state, seat), rng), lang="it")
        if match.step % 7 == 0:
            for who, text in [(101 - seat, move), (100 + seat, "\x00?"), (7, "entro"), (7, "nuova briscola 2")]:
                told += (replies := say(who, text))
                assert ([to for to, _ in replies], stored()) == ([who], match)
        told += say(100 + seat, move, match.step)
        assert (say(100 + seat, move, match.step), stored().step > match.step) == ([], True)
    assert told[-1] == (None, "Fine.")
    assert english_in(" ".join(text for _, text in told)) == set()


def test_each_chat_has_its_own_table_and_language(say, stored):
    assert say("A", "new briscola 2", 0, chat=1) == [(None, "Free seats: 1.")]
    assert say("A", "nuova burraco 4", 0, chat=2) == [(None, "Posti liberi: 3.")]
    assert say("B", "new chiamata 5", chat=1) == [("B", "This table is in use.")]
    assert [game_of(stored(chat)) for chat in (1, 2)] == [briscola, burraco]


@pytest.mark.parametrize("change", [{"time": 0}, {"match": '{"format": 1'}])
def test_an_abandoned_or_damaged_match_makes_way_for_a_new_one(say, stored, change):
    say("A", "new briscola 2")
    stored(**change)
    assert say("B", "new burraco 2") == [(None, "Free seats: 1.")]


def test_numbered_choices_taking_back_and_resigning(say, stored):
    say("A", "new burraco 2")
    say("B", "join")
    stored(match=dumps(start := burraco.new_match(seed=1)))
    assert say("A", "pick up")[0][1].endswith("\n1) Draw\n2) Take the pile")
    assert say("B", "2") == [("B", "It is not your turn.")]
    assert say("A", "2")[0][1].startswith("A takes the pile")
    say("A", "undo")
    assert stored().state == start.state
    assert (say("B", "resign")[-1], stored().winner) == ((None, "The match is over."), 0)


def test_it_runs_on_the_console(tmp_path):
    text = output("chat_bot.py", str(tmp_path / "t.sqlite"), typed="hello\nA: new briscola 2\nB: join\nB: Ah\n")
    assert text.splitlines()[-1] == "[to 'B'] It is not your turn."
