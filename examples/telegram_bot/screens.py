"""What the group and the players are shown.

The group is shown only what a spectator sees (`seat=None`), and a seat's view goes only to that
person's private chat. So no hand can leak.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from cardrules import game_of

from .card_table import GAMES, MINUTES_FOR_A_MOVE, Table
from .letters import Button, Letter
from .words import COMMANDS, TITLES, say

LEVELS = range(1, 6)
BUTTONS_IN_A_ROW = 4
LETTERS_IN_A_ROW = 36  # about what a phone shows


def help_text(lang: str) -> str:
    lines = [say(lang, "I host Briscola and Burraco, in a group or in private."), ""]
    for name, meaning in COMMANDS.items():
        lines.append(f"/{name} – {say(lang, meaning)}")
    lines.append("")
    lines.append(say(lang, "Your cards come in private. Press a button there, or type your move."))
    lines.append(time_limit(lang))
    return "\n".join(lines)


def time_limit(lang: str) -> str:
    return say(
        lang,
        "If a player does not move for {minutes} minutes, the others can /skip or /replace them.",
        minutes=MINUTES_FOR_A_MOVE,
    )


def game_buttons(command: str, lang: str) -> list[list[Button]]:
    return in_rows(Button(title_of(game, lang), f"/{command} {game}") for game in GAMES)


def title_of(game: str, lang: str) -> str:
    return say(lang, TITLES.get(game, game.capitalize()))


def lobby(table: Table) -> Letter:
    """Who has a seat, with buttons to fill the others."""
    lines = [title_of(table.game, table.lang)]
    for number, name in enumerate(table.names, 1):
        lines.append(f"{number}. {name}")
    if not table.free_seats:
        if len(table.people) > 1:
            lines.append(time_limit(table.lang))
        return Letter(table.chat_id, "\n".join(lines))

    lines.append(say(table.lang, "Free seats: {count}.", count=table.free_seats))
    lines.append(say(table.lang, "To fill them with bots, choose a level: 1 is the easiest."))
    buttons = [[Button(f"🤖 {level}", f"/bots {level}") for level in LEVELS]]
    if table.is_in_group:
        buttons.insert(0, [Button(say(table.lang, "Join"), "/join")])
    return Letter(table.chat_id, "\n".join(lines), buttons)


def group_news(table: Table) -> str:
    """All that has happened since the group was last told, in one message."""
    match = table.match
    paragraphs = list(match.tell(since=table.told_step, names=table.names, lang=table.lang))
    if not match.is_over:
        name = table.names[match.state.to_move]
        paragraphs.append(say(table.lang, "It is the turn of {name}.", name=name))
    return "\n".join(paragraphs)


def private_news(table: Table, seat: int, lang: str) -> str:
    """All that has happened since this seat was last told, with the cards that it drew."""
    since = table.people[seat].seen_step
    return "\n".join(table.match.tell(seat, since=since, names=table.names, lang=lang))


def position(table: Table, seat: int | None, lang: str) -> str:
    """The table as that seat sees it, or else how the match ended."""
    if table.match.is_over:
        return table.match.standings(names=table.names, lang=lang)
    return game_of(table.match).render(table.match.view(seat), names=table.names, lang=lang)


def menu(table: Table, seat: int, lang: str) -> list[list[Button]]:
    moves = game_of(table.match).menu(table.match.view(seat))
    return move_buttons(table, moves, lang)


def move_buttons(table: Table, moves: Sequence[Any], lang: str) -> list[list[Button]]:
    """The table remembers these moves, so the caller must save it."""
    buttons = []
    for move in moves:
        label = game_of(table.match).move_text(move, lang=lang)
        buttons.append(Button(label, f"/move {table.offer(move)}"))
    return in_rows(buttons)


def in_rows(buttons: Iterable[Button]) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and fits_in_a_row([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def fits_in_a_row(buttons: Sequence[Button]) -> bool:
    # The buttons of a row are all as wide as each other.
    widest = max(len(button.label) for button in buttons)
    return len(buttons) <= BUTTONS_IN_A_ROW and widest * len(buttons) <= LETTERS_IN_A_ROW
