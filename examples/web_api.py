"""A whole back end, on FastAPI and SQLite. With the `examples` extra: uvicorn examples.web_api:app"""

import os
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Annotated, Any, Literal

from fastapi import Body, FastAPI, Header, HTTPException, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from cardrules import (
    BaseRules,
    BaseView,
    CardRulesError,
    Event,
    Match,
    Sheet,
    dumps,
    game_of,
    loads,
    to_dict,
)

SCHEMA = """
CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, match INTEGER NOT NULL, seat INTEGER NOT NULL);
"""
app = FastAPI(title="Card tables")
Token = Annotated[str, Header(description="The secret of one seat.")]


class Table(BaseModel):
    """All that one seat is told. A `Match` or a `State` here would give away every hand."""

    step: int
    view: BaseView
    events: Sequence[Sequence[Event]]
    sheet: Sheet
    is_over: bool
    winner: int | None


class Action(BaseModel):
    step: int
    do: Literal["play", "take_back", "resign", "next_deal"] = "play"
    move: str = ""
    lang: Literal["en", "it"] = "en"


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    with (
        closing(sqlite3.connect(os.environ.get("CARD_TABLES", "tables.sqlite"), timeout=30)) as db,
        db,
    ):
        db.executescript(SCHEMA)
        db.execute(
            "BEGIN IMMEDIATE"
        )  # requests that come at once take turns, and all but one are then stale
        yield db


def seated(db: sqlite3.Connection, token: str) -> tuple[int, int, Match[Any, Any]]:
    query = "SELECT id, seat, json FROM seats JOIN matches ON id = match WHERE token = ?"
    if not (found := db.execute(query, [token]).fetchone()):
        raise HTTPException(403, "No seat has that token.")
    return found[0], found[1], loads(found[2], Match)


def table_for(match: Match[Any, Any], seat: int, since: int) -> Table:
    seen: Any = {
        "view": game_of(match).observe(match.state, seat),
        "events": match.record.events(seat, since=since),
    }
    return Table(
        **seen, step=match.step, sheet=match.sheet, is_over=match.is_over, winner=match.winner
    )


@app.exception_handler(CardRulesError)
def refuse(request: Request, error: CardRulesError) -> JSONResponse:
    body = to_dict(error) | {"message": error.message(getattr(request.state, "lang", "en"))}
    return JSONResponse(body, 409 if error.code == "stale_step" else 400)


@app.post("/matches")
def create(rules: Annotated[BaseRules, Body(embed=True)]) -> list[str]:
    """Start a match, and give each seat's token."""
    tokens = [secrets.token_urlsafe() for _ in range(rules.players)]
    with transaction() as db:
        row = db.execute(
            "INSERT INTO matches (json) VALUES (?)", [dumps(game_of(rules).new_match(rules))]
        )
        db.executemany(
            "INSERT INTO seats VALUES (?, ?, ?)",
            [(it, row.lastrowid, n) for n, it in enumerate(tokens)],
        )
    return tokens


@app.get("/table")
def look(token: Token, since: int = 0) -> Table:
    """The table, and the events of this deal's moves from number `since` on."""
    with transaction() as db:
        _, seat, match = seated(db, token)
    return table_for(match, seat, since)


@app.post("/table")
def act(token: Token, action: Action, request: Request) -> Table:
    request.state.lang = action.lang
    with transaction() as db:
        number, seat, match = seated(db, token)
        if action.do == "play":
            after = match.play(action.move, seat=seat, lang=action.lang, step=action.step)
        elif action.do == "next_deal":
            after = match.next_deal(step=action.step)
        else:
            after = getattr(match, action.do)(seat, step=action.step)
        db.execute("UPDATE matches SET json = ? WHERE id = ?", [dumps(after), number])
    return table_for(after, seat, len(match.record.moves))
