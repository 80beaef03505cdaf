"""A match for a group chat, kept in SQLite between messages.

A Telegram or Discord bot would call only `Table.handle`. On the console, type `name: message`.
"""

import sqlite3
import sys
from contextlib import closing
from typing import Any, NamedTuple

from cardrules import CardRulesError, Match, dumps, game_of, get_game, loads

HELP = "Say 'new briscola 2', 'new burraco 4' or 'new chiamata 5'; then 'join', 'table', 'next', or a move."
SCHEMA = """
CREATE TABLE IF NOT EXISTS match (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (seat INTEGER PRIMARY KEY, user TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS handled (message_id TEXT PRIMARY KEY);
"""


class Reply(NamedTuple):
    to: str | None  # a user, in private; or None for the whole chat
    text: str


class Table:
    def __init__(self, path: str) -> None:
        self.path = path

    def handle(self, user: str, text: str, message_id: str | None = None) -> list[Reply]:
        """The replies to one message. Chat services may deliver one twice: pass its id, and it counts once."""
        with closing(sqlite3.connect(self.path)) as db, db:  # one transaction, so a crash changes nothing
            db.executescript(SCHEMA)
            db.execute("BEGIN IMMEDIATE")
            if message_id and not db.execute("INSERT OR IGNORE INTO handled VALUES (?)", [message_id]).rowcount:
                return []
            try:
                return answer(db, user, text)
            except CardRulesError as error:  # it comes before anything is saved
                return [Reply(user, str(error))]


def answer(db: sqlite3.Connection, user: str, text: str) -> list[Reply]:
    stored = db.execute("SELECT json FROM match").fetchone()
    match = loads(stored[0], Match) if stored else None
    users = [name for (name,) in db.execute("SELECT user FROM seats ORDER BY seat")]
    is_full = match is not None and len(users) == match.state.rules.players
    words = text.lower().split()

    if words[:1] == ["new"] and len(words) == 3 and words[2] in list("23456"):
        if match and is_full and not match.is_over:
            return [Reply(user, "Finish this match first.")]
        game = get_game(words[1])
        save(db, game.new_match(game.Rules(players=int(words[2]))))
        db.execute("DELETE FROM seats")
        db.execute("INSERT INTO seats VALUES (0, ?)", [user])
        return [Reply(None, f"A match of {words[1]} for {words[2]}: say 'join'.")]
    if match is None or words == ["help"]:
        return [Reply(user, HELP)]
    if words == ["join"] and user not in users and not is_full:
        db.execute("INSERT INTO seats VALUES (?, ?)", [len(users), user])
        users.append(user)
        missing = match.state.rules.players - len(users)
        return [Reply(None, f"Waiting for {missing} more.")] if missing else tables(match, users, users)
    if not is_full or user not in users:
        return [Reply(user, "The table is full." if is_full else "Waiting for players: they say 'join'.")]
    if words == ["table"]:
        return tables(match, users, [user])
    if words == ["next"]:
        match = save(db, match.next_deal())
        return tables(match, users, users)
    return make_move(db, match, users, user, text)


def make_move(db: sqlite3.Connection, match: Match[Any, Any], users: list[str], user: str, text: str) -> list[Reply]:
    after = save(db, match.play(text, seat=users.index(user)))
    story = Reply(None, game_of(match).describe(match.state, text, names=users))
    if not after.state.is_over:
        return [story, *tables(after, users, [users[after.state.to_move]])]
    totals = " to ".join(map(str, after.sheet.totals))
    return [story, Reply(None, f"The match ends {totals}." if after.is_over else f"It is {totals}. Say 'next'.")]


def tables(match: Match[Any, Any], users: list[str], viewers: list[str]) -> list[Reply]:
    game = game_of(match)
    return [Reply(user, game.render(game.observe(match.state, users.index(user)), names=users)) for user in viewers]


def save(db: sqlite3.Connection, match: Match[Any, Any]) -> Match[Any, Any]:
    db.execute("REPLACE INTO match VALUES (1, ?)", [dumps(match)])
    return match


def main(path: str = "table.sqlite") -> None:
    print("Type 'name: message'.", HELP)
    for line in sys.stdin:
        user, colon, text = line.partition(":")
        replies = Table(path).handle(user.strip(), text.strip()) if colon else [Reply(None, "Type 'name: message'.")]
        for reply in replies:
            print("[to all]" if reply.to is None else f"[to {reply.to!r}]", reply.text)


if __name__ == "__main__":
    main(*sys.argv[1:2])
