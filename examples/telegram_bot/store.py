"""All that the bot knows, in SQLite. Nothing is kept in memory, so a restart loses nothing."""

import logging
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import cattrs
from cattrs.preconf.json import make_converter

from cardrules import Match, dumps, loads

from .card_table import AnyMatch, Table
from .letters import Letter, split

SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat_id INTEGER UNIQUE NOT NULL, json TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS users (id INTEGER PRIMARY KEY, lang TEXT NOT NULL, table_id INTEGER);
CREATE TABLE IF NOT EXISTS updates (id INTEGER PRIMARY KEY, seen_at REAL NOT NULL);
CREATE INDEX IF NOT EXISTS updates_by_time ON updates (seen_at);
CREATE TABLE IF NOT EXISTS outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat_id INTEGER NOT NULL, json TEXT NOT NULL,
    UNIQUE (chat_id, json)
);
"""
REMEMBER_UPDATES_FOR = 48 * 3600  # seconds; Telegram keeps one for 24 hours

log = logging.getLogger(__name__)
converter = make_converter()
converter.register_unstructure_hook_func(lambda cls: cls == AnyMatch, dumps)
converter.register_structure_hook_func(
    lambda cls: cls == AnyMatch, lambda text, _: loads(text, Match)
)


class Store:
    """One connection, used by one thread, so that the database is never locked."""

    def __init__(self, path: str) -> None:
        self.db = sqlite3.connect(path)
        self.db.executescript(SCHEMA)

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all that is written inside, or none of it. Never `await` inside."""
        with self.db:
            yield

    # Updates

    def note_update(self, update_id: int) -> bool:
        """Remember the update, and say whether it is new."""
        now = time.time()
        self.db.execute("DELETE FROM updates WHERE seen_at < ?", [now - REMEMBER_UPDATES_FOR])
        added = self.db.execute("INSERT OR IGNORE INTO updates VALUES (?, ?)", [update_id, now])
        return added.rowcount == 1

    # Users

    def set_language(self, user_id: int, lang: str) -> None:
        self.db.execute(
            "INSERT INTO users (id, lang) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET lang = ?",
            [user_id, lang, lang],
        )

    def language_of(self, user_id: int) -> str:
        row = self.db.execute("SELECT lang FROM users WHERE id = ?", [user_id]).fetchone()
        if row is None:
            return "en"
        return str(row[0])

    # Tables

    def open_table(self, chat_id: int, game: str, lang: str, match: AnyMatch) -> Table:
        """An empty table, in place of any that the chat had. Its id was never used before."""
        added = self.db.execute("REPLACE INTO tables (chat_id, json) VALUES (?, '')", [chat_id])
        assert added.lastrowid is not None
        return Table(added.lastrowid, chat_id, game, lang, match)

    def save(self, table: Table) -> None:
        self.db.execute(
            "UPDATE OR REPLACE tables SET chat_id = ?, json = ? WHERE id = ?",
            [table.chat_id, converter.dumps(table), table.id],
        )

    def set_table_of(self, user_id: int, table: Table) -> None:
        self.db.execute("UPDATE users SET table_id = ? WHERE id = ?", [table.id, user_id])

    def table_in(self, chat_id: int) -> Table | None:
        return self._table("SELECT json FROM tables WHERE chat_id = ?", chat_id)

    def table_of(self, user_id: int) -> Table | None:
        """The table where the user last took a seat, unless they have left it."""
        query = "SELECT json FROM tables JOIN users ON tables.id = table_id WHERE users.id = ?"
        table = self._table(query, user_id)
        if table is None or table.seat_of(user_id) is None:
            return None
        return table

    def move_table(self, old_chat_id: int, new_chat_id: int) -> None:
        """Follow a group that has become a supergroup, which has another id."""
        table = self.table_in(old_chat_id)
        if table is not None:
            table.chat_id = new_chat_id
            self.save(table)

    def _table(self, query: str, key: int) -> Table | None:
        row = self.db.execute(query, [key]).fetchone()
        if row is None:
            return None
        try:
            return converter.loads(row[0], Table)
        except (ValueError, cattrs.BaseValidationError):
            log.exception("The table of %s is damaged. It stays until /new replaces it.", key)
            return None

    # The outbox

    def post(self, letter: Letter) -> None:
        """Queue a letter. It replaces an equal one that still waits, so repeats cannot pile up."""
        for part in split(letter):
            self.db.execute(
                "REPLACE INTO outbox (chat_id, json) VALUES (?, ?)",
                [part.chat_id, converter.dumps(part)],
            )

    def chats_with_letters(self) -> list[int]:
        return [chat_id for (chat_id,) in self.db.execute("SELECT DISTINCT chat_id FROM outbox")]

    def letters_for(self, chat_id: int) -> dict[int, Letter]:
        """The letters that wait, by id, oldest first."""
        query = "SELECT id, json FROM outbox WHERE chat_id = ? ORDER BY id"
        rows = self.db.execute(query, [chat_id])
        return {letter_id: converter.loads(text, Letter) for letter_id, text in rows}

    def remove_letters(self, letter_ids: Iterable[int]) -> None:
        for letter_id in letter_ids:
            self.db.execute("DELETE FROM outbox WHERE id = ?", [letter_id])
