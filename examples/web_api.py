"""A back end for any game, on FastAPI and SQLite, with bots and live news.

    pip install ".[examples]"
    uvicorn examples.web_api:app

Then see http://127.0.0.1:8000/docs. The variable CARD_TABLES names the database's file.
"""

import asyncio
import logging
import os
import secrets
import signal
import sqlite3
import threading
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from random import SystemRandom
from types import FrameType
from typing import Annotated, Any, Literal, Self, TypeAlias

from fastapi import Depends, FastAPI, Header, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, BeforeValidator, Field, StrictInt, WithJsonSchema, model_validator

from cardrules import (
    PRESETS,
    BaseMove,
    BaseRules,
    BaseView,
    Card,
    CardRulesError,
    Match,
    News,
    Sheet,
    bots,
    dumps,
    game_of,
    loads,
    to_dict,
)

AnyMatch: TypeAlias = Match[Any, Any]

SCHEMA = """
CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (
    token TEXT PRIMARY KEY, match INTEGER NOT NULL, seat INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS bots (
    match INTEGER, seat INTEGER, level INTEGER NOT NULL, PRIMARY KEY (match, seat)
);
"""
LOOK_EVERY = 0.2  # seconds between a stream's looks at the database


# The server

stopping = threading.Event()


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Uvicorn waits for every response before it stops, so the streams must hear Ctrl-C too."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, frame: FrameType | None) -> None:
        stopping.set()
        servers_handler = handlers[signal.Signals(number)]
        if callable(servers_handler):
            servers_handler(number, frame)

    if threading.current_thread() is threading.main_thread():  # no other may handle a signal
        for number in handlers:
            signal.signal(number, stop)
    yield


def hide_query(record: logging.LogRecord) -> bool:
    """Cut the query from a line of uvicorn's log of requests, since it may have a seat's token."""
    if isinstance(record.args, tuple):
        record.args = tuple(
            part.partition("?")[0] if isinstance(part, str) else part for part in record.args
        )
    return True


logging.getLogger("uvicorn.access").addFilter(hide_query)
app = FastAPI(title="Card tables", lifespan=lifespan, max_body_size=64 * 1024)


# What comes in and goes out


def without_fraction(number: object) -> object:
    if isinstance(number, float) and number.is_integer():
        return int(number)
    return number


# As in JSON Schema, 1.0 is an integer, but true and "1" are not.
Step = Annotated[StrictInt, BeforeValidator(without_fraction)]
Level = Annotated[StrictInt, Field(ge=1, le=5), BeforeValidator(without_fraction)]
# A query or a header can be left out, but it cannot be null.
LastStep = Annotated[int | None, Field(ge=-1), WithJsonSchema({"type": "integer", "minimum": -1})]


class NewMatch(BaseModel, extra="forbid"):
    rules: BaseRules = Field(
        description="An option that is left out has its default.",
        json_schema_extra={"required": ["format", "kind", "game"]},
    )
    bots: dict[int, Level] = Field(
        default={},
        description="The level of each bot, by seat. People take the other seats, at least one.",
        json_schema_extra={"propertyNames": {"pattern": "^[0-9]$"}},
    )

    @model_validator(mode="after")
    def check_seats(self) -> Self:
        if not set(self.bots) < set(range(self.rules.players)):
            raise ValueError("The bots must have seats of this table, and leave one for a person.")
        return self


class Action(BaseModel, extra="forbid"):
    step: Step = Field(description="The step that the client last saw.")
    do: Literal["play", "take_back", "resign", "next_deal"] = "play"
    move: str = Field(default="", max_length=1000, description="A move, or several with ;.")
    lang: Literal["en", "it", "pt"] = "en"


class Table(BaseModel):
    """All that one seat is told. A `Match` or a `State` here would give away every hand."""

    step: int
    view: BaseView
    news: Sequence[News]
    sheet: Sheet
    is_over: bool
    winner: int | None


def table_for(match: AnyMatch, seat: int, since: int) -> Table:
    return Table(
        step=match.step,
        view=match.view(seat),
        news=match.news(seat, since=since),
        sheet=match.sheet,
        is_over=match.is_over,
        winner=match.winner,
    )


# Errors


class Refusal(BaseModel):
    """A `CardRulesError`, with its message in the request's language."""

    code: str
    message: str
    cards: list[Card]
    details: dict[str, Any]
    candidates: list[BaseMove] = Field(description="The moves that unclear words may mean.")


# Without "content", FastAPI would say that the stream's errors are streams too.
DETAIL = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}
WRONG_TOKEN = {
    "description": "No seat has that token.",
    "content": {"application/json": {"schema": DETAIL}},
}
TOO_LARGE = {
    "description": "The body is over 64 KiB.",
    "content": {"text/plain": {}, "application/json": {"schema": DETAIL}},
}
REFUSED = {"description": "The rules do not allow it, or the words are no move.", "model": Refusal}
STALE = {"description": "The match has changed since that step.", "model": Refusal}
NO_MORE_NEWS = {"description": "The match is over, and the client has had all of its news."}


@app.exception_handler(RequestValidationError)
def refuse_input(request: Request, error: RequestValidationError) -> JSONResponse:
    # FastAPI's own handler sends the input back, and fails on a NaN, which JSON cannot hold.
    faults = [{key: fault[key] for key in ("type", "loc", "msg")} for fault in error.errors()]
    return JSONResponse({"detail": faults}, 422)


@app.exception_handler(400)
def refuse_unreadable_body(request: Request, error: Exception) -> JSONResponse:
    # FastAPI gives 422 for most bodies that are not JSON, but 400 for one that is not even text.
    fault = {"type": "json_invalid", "loc": ["body"], "msg": "The body cannot be read as JSON."}
    return refuse_input(request, RequestValidationError([fault]))


@app.exception_handler(405)
def refuse_method(request: Request, error: Exception) -> JSONResponse:
    # FastAPI would list only the methods of the path's first route.
    methods = app.openapi()["paths"].get(request.url.path, ["get"])
    return JSONResponse(
        {"detail": "Method Not Allowed"}, 405, {"Allow": ", ".join(methods).upper()}
    )


def check_step(step: int, match: AnyMatch, location: list[str]) -> None:
    if step > match.step:
        message = f"The match has only reached step {match.step}."
        raise RequestValidationError([{"type": "value_error", "loc": location, "msg": message}])


def refusal(error: CardRulesError, lang: str) -> JSONResponse:
    body = to_dict(error, lang=lang)
    if error.code == "stale_step":
        return JSONResponse(body, 409)
    return JSONResponse(body, 400)


# The database


@dataclass(frozen=True)
class Seat:
    match_id: int
    number: int


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    path = os.environ.get("CARD_TABLES", "tables.sqlite")
    with closing(sqlite3.connect(path, timeout=30)) as db, db:
        db.executescript(SCHEMA)
        yield db


def find_seat(token: str) -> Seat:
    with transaction() as db:
        row = db.execute("SELECT match, seat FROM seats WHERE token = ?", [token]).fetchone()
    if row is None:
        raise HTTPException(403, "No seat has that token.")
    return Seat(*row)


def read_save(match_id: int) -> str:
    with transaction() as db:
        row = db.execute("SELECT json FROM matches WHERE id = ?", [match_id]).fetchone()
    return str(row[0])


def replace_save(match_id: int, old: str, new: str) -> bool:
    """Write the new save, unless another request has changed the match since `old` was read."""
    with transaction() as db:
        query = "UPDATE matches SET json = ? WHERE id = ? AND json = ?"
        return db.execute(query, [new, match_id, old]).rowcount == 1


def read_levels(match_id: int) -> dict[int, int]:
    with transaction() as db:
        return dict(db.execute("SELECT seat, level FROM bots WHERE match = ?", [match_id]))


def seat_in_header(token: Annotated[str, Header(description="The secret of one seat.")]) -> Seat:
    return find_seat(token)


def seat_in_query(token: Annotated[str, Query(description="The secret of one seat.")]) -> Seat:
    """A browser's `EventSource` cannot set a header."""
    return find_seat(token)


# Playing


def let_bots_play(match: AnyMatch, levels: dict[int, int]) -> AnyMatch:
    players = {seat: bots.level(level) for seat, level in levels.items()}
    return bots.advance(match, players, SystemRandom())


def perform(action: Action, match: AnyMatch, seat: int) -> AnyMatch:
    if action.do == "play":
        return match.play_turn(action.move, seat=seat, lang=action.lang, step=action.step)
    if action.do == "take_back":
        return match.take_back(seat, step=action.step)
    if action.do == "resign":
        return match.resign(seat, step=action.step)
    return match.next_deal(step=action.step)


@app.get("/presets")
def list_presets() -> dict[str, BaseRules]:
    """The ready-made rules, by name. Send one to /matches, as it is or with other options."""
    return dict(PRESETS)


@app.post("/matches", responses={413: TOO_LARGE})
def create(new: NewMatch) -> list[str | None]:
    """Start a match, and give each seat's token. A bot's seat has none."""
    match = let_bots_play(game_of(new.rules).new_match(new.rules), new.bots)
    tokens: list[str | None] = []
    with transaction() as db:
        match_id = db.execute("INSERT INTO matches (json) VALUES (?)", [dumps(match)]).lastrowid
        for seat in range(new.rules.players):
            if seat in new.bots:
                db.execute("INSERT INTO bots VALUES (?, ?, ?)", [match_id, seat, new.bots[seat]])
                tokens.append(None)
            else:
                token = secrets.token_urlsafe()
                db.execute("INSERT INTO seats VALUES (?, ?, ?)", [token, match_id, seat])
                tokens.append(token)
    return tokens


@app.get("/table", responses={403: WRONG_TOKEN})
def look(
    seat: Annotated[Seat, Depends(seat_in_header)],
    since: LastStep = None,
) -> Table:
    """The table, with the news after step `since` if that is given."""
    match = loads(read_save(seat.match_id), Match)
    if since is None:
        since = match.step
    check_step(since, match, ["query", "since"])
    return table_for(match, seat.number, since)


@app.post(
    "/table",
    response_model=Table,
    responses={400: REFUSED, 403: WRONG_TOKEN, 409: STALE, 413: TOO_LARGE},
)
def act(seat: Annotated[Seat, Depends(seat_in_header)], action: Action) -> Table | JSONResponse:
    """Make a change, and let the bots answer. No lock is held while they think."""
    while True:
        save = read_save(seat.match_id)
        try:
            match = perform(action, loads(save, Match), seat.number)
        except CardRulesError as error:
            return refusal(error, action.lang)
        match = let_bots_play(match, read_levels(seat.match_id))
        if replace_save(seat.match_id, save, dumps(match)):
            return table_for(match, seat.number, action.step)
        # Another request came first, so the second try is refused with `stale_step`.


# Live news


def step_to_resume_from(
    seat: Annotated[Seat, Depends(seat_in_query)],
    since: Annotated[int, Query(ge=-1)] = -1,
    last_event_id: Annotated[LastStep, Header()] = None,
) -> int:
    """A browser that reconnects sends the id of the last event that it got."""
    location = ["query", "since"]
    if last_event_id is not None:
        since = last_event_id
        location = ["header", "last-event-id"]
    match = loads(read_save(seat.match_id), Match)
    check_step(since, match, location)
    if match.is_over and since == match.step:
        raise HTTPException(204)  # this tells the browser to stop reconnecting
    return since


@app.get(
    "/news", response_class=EventSourceResponse, responses={204: NO_MORE_NEWS, 403: WRONG_TOKEN}
)
async def follow(
    seat: Annotated[Seat, Depends(seat_in_query)],
    since: Annotated[int, Depends(step_to_resume_from)],
) -> AsyncIterator[ServerSentEvent]:
    """One event for each `News` of this seat, with its step as the id, until the match is over."""
    async for match in each_version(seat.match_id):
        for news in await asyncio.to_thread(match.news, seat.number, since=since):
            yield ServerSentEvent(data=to_dict(news), id=str(news.step))
        since = match.step
        if match.is_over:
            return


async def each_version(match_id: int) -> AsyncIterator[AnyMatch]:
    """The match now, and whenever it changes. It watches the database, so any worker may write."""
    last_save = None
    while not stopping.is_set():
        save = await asyncio.to_thread(read_save, match_id)
        if save != last_save:
            yield loads(save, Match)
            last_save = save
        await asyncio.sleep(LOOK_EVERY)
