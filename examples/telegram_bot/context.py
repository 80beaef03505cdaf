"""One request, with the ways to answer it."""

import re
from collections.abc import Sequence
from random import Random

import attrs

from .card_table import Table
from .letters import Button, Letter, Request
from .store import Store
from .words import say

COMMAND = re.compile(r"(?<!\S)/[a-z]+\b")


class Refused(Exception):
    """A request that cannot be met. Its text is in the user's language."""


@attrs.frozen
class Context:
    request: Request
    store: Store
    rng: Random
    bot_name: str

    def say(self, sentence: str, **facts: object) -> str:
        """The sentence in the user's language."""
        return say(self.request.lang, sentence, **facts)

    def find_table(self) -> Table | None:
        """The group's table; in private, the one that the user sits at."""
        if self.request.is_private:
            return self.store.table_of(self.request.user_id)
        table = self.store.table_in(self.request.chat_id)
        if table is not None:
            table.topic_id = self.request.topic_id  # once saved, its news follows the players
        return table

    def table(self) -> Table:
        table = self.find_table()
        if table is None:
            raise Refused(self.say("There is no table here. Start one with /new."))
        return table

    def table_in_play(self) -> Table:
        table = self.table()
        if table.free_seats:
            raise Refused(self.say("The match starts when every seat is taken: /join or /bots."))
        return table

    def seat_at(self, table: Table) -> int:
        seat = table.seat_of(self.request.user_id)
        if seat is None:
            raise Refused(self.say("You have no seat at this table."))
        if table.people[seat].is_away:
            raise Refused(self.say("A bot has your seat. To take it back, send /join."))
        return seat

    def message_to_edit(self, chat_id: int) -> int | None:
        """The message whose button was pressed, if it is in that chat."""
        if chat_id == self.request.chat_id:
            return self.request.pressed_on
        return None

    def reply(self, text: str, buttons: Sequence[list[Button]] = ()) -> None:
        """Answer where the user asked, in place of the message whose button was pressed."""
        request = self.request
        letter = Letter(request.chat_id, text, list(buttons), request.pressed_on)
        self.store.post(self.addressed(letter, request.topic_id))

    def tell_table(self, table: Table, text: str, buttons: Sequence[list[Button]] = ()) -> None:
        """Write in the table's chat, wherever the request came from."""
        self.store.post(self.addressed(Letter(table.chat_id, text, list(buttons)), table.topic_id))

    def whisper(self, table: Table, seat: int, letter: Letter) -> None:
        """Send a private letter. If the bot may not write to that player, the group is told."""
        if table.is_in_group:
            person = table.people[seat]
            text = say(
                self.store.language_of(person.user_id),
                "{name}, I cannot send you your cards. Open {link} and press Start.",
                name=person.name,
                link=f"https://t.me/{self.bot_name}?start=cards",
            )
            notice = Letter(table.chat_id, text, topic_id=table.topic_id)
            letter = attrs.evolve(letter, if_undelivered=notice)
        self.store.post(letter)

    def addressed(self, letter: Letter, topic_id: int | None) -> Letter:
        """The letter in that topic. In a group, each command that it mentions names this bot.

        Telegram may not pass a bare /new on to a bot in privacy mode, which is the default.
        """
        text = letter.text
        if letter.chat_id < 0:
            text = COMMAND.sub(rf"\g<0>@{self.bot_name}", text)
        return attrs.evolve(letter, text=text, topic_id=topic_id)
