"""One request, with the ways to answer it."""

from random import Random

import attrs

from .letters import Button, Letter, Request
from .store import Store
from .tables import Table
from .words import say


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
        return self.store.table_in(self.request.chat_id)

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
        return seat

    def message_to_edit(self, chat_id: int) -> int | None:
        """The message whose button was pressed, if it is in that chat."""
        if chat_id == self.request.chat_id:
            return self.request.pressed_on
        return None

    def reply(self, text: str, buttons: list[list[Button]] | None = None) -> None:
        """Answer in the chat that asked, in place of the message whose button was pressed."""
        if buttons is None:
            buttons = []
        self.store.post(Letter(self.request.chat_id, text, buttons, self.request.pressed_on))

    def whisper(self, table: Table, seat: int, letter: Letter) -> None:
        """Send a private letter. If the bot may not write to that player, the group is told."""
        if table.is_in_group:
            person = table.people[seat]
            notice = say(
                self.store.language_of(person.user_id),
                "{name}, I cannot send you your cards. Open {link} and press Start.",
                name=person.name,
                link=f"https://t.me/{self.bot_name}?start=cards",
            )
            letter = attrs.evolve(letter, if_undelivered=Letter(table.chat_id, notice))
        self.store.post(letter)
