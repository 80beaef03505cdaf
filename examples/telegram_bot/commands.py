"""What each command does. A button sends a command too."""

from collections.abc import Callable

from cardrules import CardRulesError, bots, game_of

from . import absence, screens, seating
from .announcing import go_on, show_hand
from .card_table import GAMES
from .context import Context, Refused
from .letters import Button, Letter


def handle(context: Context) -> str | None:
    """Do what the request asks. If it is a button that is refused, give the reason."""
    request = context.request
    try:
        if request.command is None:
            hear_words(context)
        elif request.command in HANDLERS:
            HANDLERS[request.command](context)
        elif request.is_private:  # in a group, it may be meant for another bot
            show_help(context)
        return None
    except Refused as refusal:
        reason = str(refusal)
    except CardRulesError as error:
        reason = error.message(request.lang)
    if request.pressed_on is not None:
        return reason
    context.reply(reason)
    return None


def start(context: Context) -> None:
    """Telegram sends this when somebody opens a private chat, perhaps to get their cards."""
    table = context.find_table()
    if table is None or table.match.is_over:
        show_help(context)
    elif table.free_seats and context.request.is_private:
        context.reply(context.say("You have a seat. Your cards will come here."))
    else:
        show_table(context)


def greet(context: Context) -> None:
    """Somebody has added the bot to a group."""
    context.reply(context.say("Hello! To play Briscola or Burraco here, send /new or see /help."))


def show_help(context: Context) -> None:
    context.reply(screens.help_text(context.request.lang))


def show_table(context: Context) -> None:
    table = context.table()
    if table.seat_of(context.request.user_id) is not None:
        context.store.save(table)  # a player can move the table to this topic
    if table.free_seats:
        lobby = screens.lobby(table)
        context.reply(lobby.text, lobby.buttons)
    elif context.request.is_private:
        show_hand(context, table, context.seat_at(table))
        context.store.save(table)
    else:
        context.reply(screens.position(table, None, context.request.lang))


def show_rules(context: Context) -> None:
    """/rules for those of this table, or /rules bisca."""
    request = context.request
    table = context.find_table()
    if request.argument.lower() in GAMES:
        rules = GAMES[request.argument.lower()]
    elif table is not None and not request.argument:
        rules = table.match.state.rules
    else:
        context.reply(context.say("Which game?"), screens.game_buttons("rules", request.lang))
        return
    context.reply(game_of(rules).explain(rules, lang=request.lang))


def show_standings(context: Context) -> None:
    table = context.table_in_play()
    context.reply(table.match.standings(names=table.names, lang=context.request.lang))


def hear_words(context: Context) -> None:
    """Words alone are a move: in private, or when a player replies to the bot in the group."""
    table = context.find_table()
    is_playing = (
        table is not None
        and table.seat_of(context.request.user_id) is not None
        and not table.match.is_over
    )
    if context.request.is_private or is_playing:
        play_typed(context)


def play_typed(context: Context) -> None:
    """/play meld three fives; discard the king"""
    request = context.request
    table = context.table_in_play()
    seat = context.seat_at(table)
    try:
        match = table.match.play_turn(request.argument, seat=seat, lang=request.lang)
    except CardRulesError as error:
        # A refusal may give away the player's own cards, so it never goes to the group.
        buttons = []
        is_one_move = ";" not in request.argument and "\n" not in request.argument
        if is_one_move:  # a button would drop the other moves
            buttons = screens.move_buttons(table, error.candidates, request.lang)
        context.whisper(table, seat, Letter(request.user_id, error.message(request.lang), buttons))
        context.store.save(table)
    else:
        go_on(context, table, match)


def play_pressed(context: Context) -> None:
    """/move KEY, from a button in the private chat."""
    table = context.table_in_play()
    seat = context.seat_at(table)
    move = table.offers.get(context.request.argument)
    if move is None or not context.request.is_private:
        raise Refused(context.say("That button is out of date. /table shows your cards."))
    go_on(context, table, table.match.play(move, seat=seat))


def give_hint(context: Context) -> None:
    request = context.request
    table = context.table_in_play()
    seat = context.seat_at(table)
    if table.match.is_over:
        raise Refused(screens.position(table, None, request.lang))
    hint = bots.hint(table.match.view(seat), lang=request.lang)
    buttons = screens.move_buttons(table, [hint.move], request.lang)
    context.whisper(table, seat, Letter(request.user_id, hint.text, buttons))
    context.store.save(table)


def take_back(context: Context) -> None:
    table = context.table_in_play()
    go_on(context, table, table.match.take_back(context.seat_at(table)))


def resign(context: Context) -> None:
    """It asks first, since one touch on the word /resign in any message sends it."""
    table = context.table()
    seat = context.seat_at(table)
    if table.free_seats:
        seating.leave(context, table)
        return
    resigned = table.match.resign(seat)
    confirmation = f"{table.id} {seat}"
    if context.request.pressed_on is None:
        question = context.say("{name}, do you give up the match?", name=table.names[seat])
        context.reply(question, [[Button(context.say("Resign"), f"/resign {confirmation}")]])
    elif context.request.argument == confirmation:
        go_on(context, table, resigned)
    else:
        raise Refused(context.say("That button is not yours."))


HANDLERS: dict[str, Callable[[Context], None]] = {
    "start": start,
    "hello": greet,
    "help": show_help,
    "new": seating.new,
    "join": seating.join,
    "bot": seating.add_one_bot,
    "bots": seating.fill_with_bots,
    "table": show_table,
    "rules": show_rules,
    "standings": show_standings,
    "play": play_typed,
    "move": play_pressed,
    "hint": give_hint,
    "undo": take_back,
    "skip": absence.skip,
    "replace": absence.replace,
    "resign": resign,
}
