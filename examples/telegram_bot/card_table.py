"""A table: a match, and who sits at it."""

import time
from typing import Any, TypeAlias

import attrs

from cardrules import PRESETS, BaseRules, Match

AnyMatch: TypeAlias = Match[Any, Any]

GAMES: dict[str, BaseRules] = {**PRESETS}
"""The rules on offer, by the word that follows /new. Add your own house rules here."""

MINUTES_FOR_A_MOVE = 5  # then the others may have a bot play instead
ABANDONED_AFTER = 24 * 3600  # seconds
USUAL_LEVEL = 3
LONGEST_NAME = 24


@attrs.define
class Person:
    user_id: int
    """Telegram gives a user's private chat the same number."""
    name: str
    seen_step: int = -1
    """The last step of the match that this person has been told of in private."""
    is_away: bool = False
    """Whether a bot plays in this seat until the person comes back."""


@attrs.define
class Computer:
    level: int
    name: str


@attrs.define
class Table:
    id: int
    chat_id: int
    game: str
    lang: str
    """The language of the group's messages, which is that of whoever opened the table."""
    match: AnyMatch
    players: list[Person | Computer] = attrs.Factory(list)
    """By seat."""
    told_step: int = -1
    """The last step of the match that the group has been told of."""
    offers: dict[str, str] = attrs.Factory(dict)
    """The moves on this step's buttons, by key. A long meld would not fit in a button itself."""
    changed_at: float = attrs.Factory(time.time)
    topic_id: int | None = None
    """In a forum, the topic that gets the table's news."""

    @property
    def is_in_group(self) -> bool:
        return self.chat_id < 0

    @property
    def free_seats(self) -> int:
        seats: int = self.match.state.rules.players
        return seats - len(self.players)

    @property
    def is_in_use(self) -> bool:
        if self.match.is_over or not self.people:
            return False
        return time.time() - self.changed_at < ABANDONED_AFTER

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> dict[int, Person]:
        """By seat."""
        return {seat: it for seat, it in enumerate(self.players) if isinstance(it, Person)}

    @property
    def bot_levels(self) -> dict[int, int]:
        """The level of each seat that a bot plays, for good or for a person who is away."""
        levels = {}
        for seat, player in enumerate(self.players):
            if isinstance(player, Computer):
                levels[seat] = player.level
            elif player.is_away:
                levels[seat] = USUAL_LEVEL
        return levels

    def seat_of(self, user_id: int) -> int | None:
        for seat, person in self.people.items():
            if person.user_id == user_id:
                return seat
        return None

    def is_away(self, user_id: int) -> bool:
        return any(it.user_id == user_id and it.is_away for it in self.people.values())

    def name_for(self, wanted: str) -> str:
        """That name, as plain text on one line, and unlike any other at the table."""
        printable = "".join(letter for letter in wanted if letter.isprintable())
        # Even in plain text, Telegram would make a link of a /command, an @user or a web.site.
        for mark in "/@.":
            printable = printable.replace(mark, " ")
        plain = " ".join(printable.split())[:LONGEST_NAME].strip()
        if not plain:
            plain = "?"

        name = plain
        number = 1
        while name in self.names:
            number += 1
            name = f"{plain} {number}"
        return name

    def touch(self) -> None:
        """Note a change, which puts every button out of date."""
        self.offers.clear()
        self.changed_at = time.time()

    def offer(self, move: object) -> str:
        """Remember a move that is going on a button, and give its key.

        The key names the table and the step, so that no later button can have the same.
        """
        for key, offered in self.offers.items():
            if offered == str(move):
                return key
        key = f"{self.id}-{self.match.step}-{len(self.offers)}"
        self.offers[key] = str(move)
        return key
