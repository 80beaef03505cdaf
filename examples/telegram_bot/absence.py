"""The commands for a player who keeps the table waiting, and for their return."""

import math
import time

from cardrules import bots

from .announcing import go_on, show_hand
from .card_table import MINUTES_FOR_A_MOVE, Person, Table
from .context import Context, Refused
from .letters import Button, Letter
from .words import say


def skip(context: Context) -> None:
    """A bot plays this one turn, and commits the player to as little as it can."""
    table = context.table_in_play()
    late = late_player(context, table)
    context.tell_table(table, say(table.lang, "A bot plays this turn for {name}.", name=late.name))
    go_on(context, table, bots.take_turn(table.match, bots.passive_bot, context.rng))


def replace(context: Context) -> None:
    """A bot plays every turn, until the player comes back."""
    table = context.table_in_play()
    late = late_player(context, table)
    late.is_away = True
    context.tell_table(table, *notice_of_absence(late, table.lang))
    lang = context.store.language_of(late.user_id)
    context.store.post(Letter(late.user_id, *notice_of_absence(late, lang)))
    go_on(context, table, table.match)


def come_back(context: Context, table: Table, seat: int) -> None:
    person = table.people[seat]
    person.is_away = False
    person.seen_step = table.match.step  # the group has had the story
    context.store.set_table_of(person.user_id, table)
    context.tell_table(table, say(table.lang, "{name} is back.", name=person.name))
    show_hand(context, table, seat)
    context.store.save(table)


def late_player(context: Context, table: Table) -> Person:
    """The player to move, if their time is up. Another player must ask, so one always remains."""
    seat = context.seat_at(table)
    if table.match.is_over:
        raise Refused(context.say("The match is over. Start another with /new."))
    if seat == table.match.state.to_move:
        raise Refused(context.say("It is your own turn."))

    person = table.people[table.match.state.to_move]
    minutes_left = math.ceil(MINUTES_FOR_A_MOVE - (time.time() - table.changed_at) / 60)
    if minutes_left > 0:
        raise Refused(
            context.say("{name} has {minutes} min left.", name=person.name, minutes=minutes_left)
        )
    return person


def notice_of_absence(person: Person, lang: str) -> tuple[str, list[list[Button]]]:
    text = say(lang, "A bot plays for {name}, who can come back with /join.", name=person.name)
    return text, [[Button(say(lang, "I am back"), "/join")]]
