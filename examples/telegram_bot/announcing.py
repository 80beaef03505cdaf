"""After a change: the bots play, and everybody is told."""

from cardrules import bots

from . import screens
from .card_table import AnyMatch, Table
from .context import Context
from .letters import Letter


def go_on(context: Context, table: Table, match: AnyMatch) -> None:
    """Put the changed match on the table, play up to a person's turn, and tell of it."""
    computers = {seat: bots.level(level) for seat, level in table.bot_levels.items()}
    match = bots.advance(match, computers, context.rng)
    while match.state.is_over and not match.is_over:
        match = bots.advance(match.next_deal(), computers, context.rng)

    table.match = match
    table.touch()

    if table.is_in_group and not is_in_mid_turn(match, table.told_step):
        context.tell_table(table, screens.group_news(table))
        table.told_step = match.step

    for seat, person in table.people.items():
        if person.is_away:
            continue
        has_acted = person.user_id == context.request.user_id
        is_to_move = seat == match.state.to_move
        if has_acted or is_to_move or has_new_deal(match, person.seen_step) or match.is_over:
            show_hand(context, table, seat)
    context.store.save(table)


def show_hand(context: Context, table: Table, seat: int) -> None:
    """Send a player their news, the table and their buttons. The caller must save the table."""
    person = table.people[seat]
    lang = context.store.language_of(person.user_id)
    text = screens.private_news(table, seat, lang)
    replaces = context.message_to_edit(person.user_id)

    if text and has_new_deal(table.match, person.seen_step):
        # A deal's score stays in a message of its own, where the next move will not edit it away.
        context.store.post(Letter(person.user_id, text, replaces=replaces))
        text = ""
        replaces = None
    if not (text and table.match.is_over):  # the last news has the standings already
        text = f"{text}\n\n{screens.position(table, seat, lang)}".strip()

    buttons = screens.menu(table, seat, lang)
    context.whisper(table, seat, Letter(person.user_id, text, buttons, replaces))
    person.seen_step = table.match.step


def is_in_mid_turn(match: AnyMatch, since: int) -> bool:
    """Whether all the news is of a turn that is still going on, and so can wait for its end."""
    for news in match.news(since=since):
        if news.kind != "move" or news.seat != match.state.to_move:
            return False
        if any(event.kind == "trick" for event in news.events):
            return False
    return not match.is_over


def has_new_deal(match: AnyMatch, since: int) -> bool:
    return any(news.kind == "deal" for news in match.news(since=since))
