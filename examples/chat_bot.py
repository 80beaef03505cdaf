"""A match for each group chat, kept in SQLite. A Telegram or Discord bot would call only `Table.handle`."""

import json
import sqlite3
import sys
from contextlib import closing, suppress
from random import Random
from time import time
from typing import Any

from cardrules import CardRulesError, FormatError, Match, bots, dumps, game_of, get_game, loads

ITALIAN = {
    "nuova": "new",
    "entro": "join",
    "tavolo": "table",
    "annulla": "undo",
    "abbandono": "resign",
}
SAY = {
    "en": ["Say 'new briscola 2', 'new burraco 4' or 'new chiamata 5'; then 'join' or 'bot'; then a move, 'table', "
           "'undo' or 'resign'.", "This table is in use.", "Free seats: {}.", "Totals: {}.", "The match is over."],
    "it": ["Scrivi 'nuova briscola 2', 'nuova burraco 4' o 'nuova chiamata 5'; poi 'entro' o 'bot'; poi una mossa, "
           "'tavolo', 'annulla' o 'abbandono'.", "Il tavolo è occupato.", "Posti liberi: {}.", "Totali: {}.", "Fine."],
}  # fmt: skip
HELP, BUSY, FREE, TOTALS, OVER = range(5)
ABANDONED = 24 * 3600  # seconds without a move, after which anybody may start afresh
Replies = list[tuple[Any, str]]  # to a user in private, or to None for the whole chat


class Table:
    def __init__(self, path: str) -> None:
        self.path = path

    def handle(
        self, user: int | str, text: str, message_id: int | str | None = None, chat: int | str = 0
    ) -> Replies:
        """The replies to one message. Chat services may deliver one twice: pass its id, and it counts once."""
        with (
            closing(sqlite3.connect(self.path)) as db,
            db,
        ):  # one transaction, so a crash changes nothing
            db.execute("BEGIN IMMEDIATE")
            db.execute("CREATE TABLE IF NOT EXISTS chats (id TEXT PRIMARY KEY, json TEXT NOT NULL)")
            stored = db.execute("SELECT json FROM chats WHERE id = ?", [str(chat)]).fetchone()
            room: Any = (
                json.loads(stored[0])
                if stored
                else {"lang": "en", "match": "", "users": [], "seen": []}
            )
            if message_id is not None and message_id in room["seen"]:
                return []
            try:
                replies = answer(room, user, text.strip())
            except CardRulesError as error:
                choices, lang = getattr(error, "candidates", ()), room["lang"]
                room.setdefault("choices", {})[str(user)] = {
                    str(n): str(move) for n, move in enumerate(choices, 1)
                }
                menu = [
                    f"{n}) {get_game(room['game']).move_text(it, lang=lang)}"
                    for n, it in enumerate(choices, 1)
                ]
                replies = [(user, "\n".join([error.message(lang), *menu]))]
            room["seen"] = [*room["seen"][-999:], message_id]
            db.execute("REPLACE INTO chats VALUES (?, ?)", [str(chat), json.dumps(room)])
            return replies


def answer(room: dict[str, Any], user: int | str, text: str) -> Replies:
    word, *more = text.lower().removeprefix("/").split() or [""]
    command, users, match = ITALIAN.get(word, word), room["users"], None
    with suppress(FormatError):  # a damaged match counts as none
        match = loads(room["match"], Match)
    if command == "new" and len(more) == 2 and more[1] in list("23456"):
        if match and not match.is_over and time() - room["time"] < ABANDONED:
            return [(user, SAY[room["lang"]][BUSY])]
        match = get_game(more[0]).new_match(get_game(more[0]).Rules(players=int(more[1])))
        room.update(lang="it" if word in ITALIAN else "en", game=more[0], users=[user])
        return go_on(room, match, 0)
    free, seat = (
        match and match.state.rules.players - len(users),
        users.index(user) if user in users else None,
    )
    if match and free and not match.is_over and command == ("join" if seat is None else "bot"):
        users.append(user if seat is None else None)
        return go_on(room, match, 0)
    if match is None or seat is None or (free and command != "resign") or word in ("help", "aiuto"):
        return [(user, SAY[room["lang"]][HELP])]
    if command == "table" and not more:
        return [table(room, match, seat)]
    if command in ("undo", "resign") and not more:
        return go_on(
            room,
            match.take_back(seat) if command == "undo" else match.resign(seat),
            len(match.record.moves),
        )
    chosen = room["choices"].get(str(user), {}).get(text)  # the library's own text is English
    return go_on(
        room,
        match.play(chosen or text, seat=seat, lang="en" if chosen else room["lang"]),
        len(match.record.moves),
    )


def go_on(room: dict[str, Any], match: Match[Any, Any], told: int) -> Replies:
    """Let the bots play, tell of the moves from number `told` on, and show the next player the table."""
    users, say, free = (
        room["users"],
        SAY[room["lang"]],
        match.state.rules.players - len(room["users"]),
    )
    while not (free or match.is_over or match.state.is_over) and users[match.state.to_move] is None:
        match = bots.take_turn(match, bots.expert_bot, Random())
    room.update(match=dumps(match), time=time(), choices={})
    played = list(zip(match.record.states(), match.record.moves, strict=False))[told:]
    story: Replies = [(None, game_of(match).describe(*step, **words(room))) for step in played]
    if match.is_over or match.state.is_over:
        story.append((None, say[TOTALS].format(" / ".join(map(str, match.sheet.totals)))))
        return (
            [*story, (None, say[OVER])]
            if match.is_over
            else story + go_on(room, match.next_deal(), 0)
        )
    return [
        *story,
        (None, say[FREE].format(free)) if free else table(room, match, match.state.to_move),
    ]


def table(room: dict[str, Any], match: Match[Any, Any], seat: int) -> tuple[Any, str]:
    return room["users"][seat], game_of(match).render(
        game_of(match).observe(match.state, seat), **words(room)
    )


def words(room: dict[str, Any]) -> dict[str, Any]:
    return {
        "lang": room["lang"],
        "names": ["Bot" if user is None else user for user in room["users"]],
    }


if __name__ == "__main__":
    print("Type 'name: message'.", SAY["en"][HELP])
    for name, _, message in (line.partition(":") for line in sys.stdin):
        for to, reply in Table(sys.argv[1] if sys.argv[1:] else "table.sqlite").handle(
            name.strip(), message
        ):
            print("[to all]" if to is None else f"[to {to!r}]", reply)
