"""The commands that open a table and fill its seats."""

import attrs

from cardrules import BaseRules, SetupError, game_of

from . import absence, screens
from .announcing import go_on
from .card_table import GAMES, USUAL_LEVEL, Computer, Person, Table
from .context import Context, Refused
from .letters import Button, Letter

MOST_PLAYERS = 6


def new(context: Context) -> None:
    """/new burraco 4. It asks for whatever is left out."""
    request = context.request
    check_is_free(context)
    old_table = context.store.table_in(request.chat_id)
    if old_table is not None and old_table.is_in_use:
        raise Refused(context.say("This chat already has a table: see /table."))

    game, _, players = " ".join(request.argument.lower().split()).partition(" ")
    if game not in GAMES:
        context.reply(context.say("Which game?"), screens.game_buttons("new", request.lang))
        return
    choices = rules_by_players(GAMES[game])
    if not players and len(choices) == 1:
        [players] = choices
    if players not in choices:
        buttons = [Button(count, f"/new {game} {count}") for count in choices]
        context.reply(context.say("How many players?"), [buttons])
        return

    rules = choices[players]
    match = game_of(rules).new_match(rules, seed=context.rng.getrandbits(128))
    table = context.store.open_table(request.chat_id, game, request.lang, match)
    table.topic_id = request.topic_id
    take_seat(context, table)


def join(context: Context) -> None:
    """Take a free seat, or take one's own back from a bot."""
    table = context.table()
    seat = table.seat_of(context.request.user_id)
    if seat is not None and table.people[seat].is_away:
        check_is_free(context)
        absence.come_back(context, table, seat)
    else:
        table = table_with_room(context)
        check_is_free(context)
        take_seat(context, table)


def add_one_bot(context: Context) -> None:
    """/bot 3. Partners sit alternately, so this lets two people play on one side."""
    add_bots(context, table_with_room(context), 1)


def fill_with_bots(context: Context) -> None:
    """/bots 3"""
    table = table_with_room(context)
    add_bots(context, table, table.free_seats)


def leave(context: Context, table: Table) -> None:
    """Give up a seat before the match has started."""
    person = table.players.pop(context.seat_at(table))
    context.store.save(table)
    context.reply(context.say("{name} has left the table.", name=person.name))


def rules_by_players(rules: BaseRules) -> dict[str, BaseRules]:
    """These rules for each number of players that the library takes."""
    choices = {}
    for players in range(2, MOST_PLAYERS + 1):
        try:
            choices[str(players)] = attrs.evolve(rules, players=players)
        except SetupError:
            continue
    return choices


def check_is_free(context: Context) -> None:
    """A user has one seat at a time, so that what they type in private can mean only one table."""
    user_id = context.request.user_id
    table = context.store.table_of(user_id)
    if table is not None and not table.match.is_over and not table.is_away(user_id):
        raise Refused(context.say("You already have a seat. To give it up, send me /resign."))


def table_with_room(context: Context) -> Table:
    table = context.table()
    if not table.free_seats:
        raise Refused(context.say("The table is full."))
    return table


def take_seat(context: Context, table: Table) -> None:
    request = context.request
    table.players.append(Person(request.user_id, table.name_for(request.name)))
    context.store.set_table_of(request.user_id, table)
    show_seats(context, table)
    if table.is_in_group and table.free_seats:
        # This finds out, before the deal, whether the bot may write to them.
        welcome = Letter(
            request.user_id, context.say("You have a seat. Your cards will come here.")
        )
        context.whisper(table, context.seat_at(table), welcome)


def add_bots(context: Context, table: Table, count: int) -> None:
    context.seat_at(table)  # only a player may choose the company
    levels = {str(level): level for level in screens.LEVELS}
    levels[""] = USUAL_LEVEL
    if context.request.argument not in levels:
        raise Refused(context.say("A bot's level is a number from 1 to 5."))
    for _ in range(count):
        table.players.append(Computer(levels[context.request.argument], table.name_for("Bot")))
    show_seats(context, table)


def show_seats(context: Context, table: Table) -> None:
    """Show who has a seat, and start the match if everybody has."""
    lobby = attrs.evolve(screens.lobby(table), replaces=context.message_to_edit(table.chat_id))
    if table.is_in_group:
        text = context.say("I may not write there. Send /table in an open topic, or /resign here.")
        lobby = attrs.evolve(lobby, if_undelivered=Letter(context.request.user_id, text))
    context.store.post(context.addressed(lobby, table.topic_id))
    table.touch()
    if table.free_seats:
        context.store.save(table)
    else:
        go_on(context, table, table.match)
