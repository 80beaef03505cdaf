"""The Telegram example in real groups: privacy mode, forums, and players who go away."""

import asyncio
import re
import time

import pytest

from examples.telegram_bot import words
from examples.telegram_bot.letters import Letter
from tests.examples.bot_api import GENERAL, message_json
from tests.examples.club import EAST, GROUP, NORTH, SOUTH, at_the_club, user

WEST = user(4, "West")
TOPIC = 7
TIME_FOR_A_MOVE = 5 * 60


# Privacy mode


@at_the_club
async def test_a_group_is_greeted_once_with_a_command_that_reaches_the_bot(club):
    assert club.api.type(EAST, GROUP, "/new") is None
    await club.settle()
    club.api.change_membership(EAST, GROUP, "left", "member")
    await club.settle()
    club.api.change_membership(EAST, GROUP, "member", "kicked")
    club.api.change_membership(EAST, 2, "kicked", "member")
    club.api.opened.add(2)
    await club.settle()
    [greeting] = club.texts(GROUP)
    assert greeting.startswith("Ciao!")
    assert club.texts(2) == []

    club.api.chats[GROUP].spoke_last = False
    club.api.type(EAST, GROUP, re.search(r"/new\S*", greeting)[0])
    await club.settle()
    assert club.last(GROUP).text == "Quale gioco?"


@at_the_club
async def test_every_command_that_a_group_is_shown_names_the_bot(club):
    for text in ("/help", "/table", "/new briscola 3", "/new", "/hint"):
        await club.type(NORTH, text, GROUP)
    await club.type(EAST, "/join", GROUP)
    await club.type(NORTH, "/bots", GROUP)
    shown = re.findall(r"(?<!\S)/\w+(@TheBot\b)?", "\n".join(club.texts(GROUP)))
    assert len(shown) > len(words.COMMANDS)
    assert set(shown) == {"@TheBot"}
    assert "@" not in await club.type(NORTH, "/help")


@at_the_club
async def test_a_players_reply_to_the_bot_is_a_move(club):
    await club.seat("briscola 2", NORTH, EAST)
    card = club.match().state.hands[0][0]
    told = await club.type(NORTH, str(card), GROUP, reply_to=message_json(club.last(GROUP)))
    assert club.match().record.moves == (card,)
    assert card.symbol in told


@at_the_club
async def test_other_replies_play_nothing_and_get_no_answer_in_the_group(club):
    await club.seat("briscola 2", NORTH, EAST)
    club.api.chats[GROUP].bot_is_admin = True
    card = str(club.match().state.hands[0][0])
    bots_message = message_json(club.last(GROUP))
    assert await club.type(NORTH, card, GROUP, reply_to=bots_message | {"from": EAST}) == ""
    assert await club.type(SOUTH, card, GROUP, reply_to=bots_message) == ""
    assert await club.type(NORTH, "what a deal", GROUP, reply_to=bots_message) == ""
    assert club.match().step == 0


# Forums


def topics_of(club):
    return [message.topic for message in club.api.chats[GROUP].messages]


async def start_in_a_forum(club):
    club.api.chats[GROUP].topics = {GENERAL: "closed", TOPIC: "open", 8: "open"}
    await club.type(NORTH, "/new", GROUP, topic=TOPIC)
    await club.press(NORTH, club.last(GROUP), "Briscola")
    await club.press(NORTH, club.last(GROUP), "2")
    assert "I cannot send you your cards" in club.last(GROUP).text
    await club.type(NORTH, "/start")
    await club.press(NORTH, club.api.chats[GROUP].messages[0], "🤖 1")


@at_the_club
async def test_a_forum_whose_general_topic_is_closed_is_answered_where_it_asked(club):
    await start_in_a_forum(club)
    await club.move(NORTH)
    assert topics_of(club) == [TOPIC] * 4

    club.send(EAST, GROUP, "/table", topic=8)
    club.send(EAST, GROUP, "/standings", topic=TOPIC)
    club.send(EAST, GROUP, "/rules", topic=8)
    await club.move(NORTH)
    assert topics_of(club)[4:] == [8, TOPIC, 8, TOPIC]


@at_the_club
async def test_a_player_can_move_the_table_out_of_a_topic_that_was_closed(club):
    await start_in_a_forum(club)
    club.api.chats[GROUP].topics[TOPIC] = "closed"
    await club.type(NORTH, "/table", GROUP, topic=8)
    await club.move(NORTH)
    assert topics_of(club)[3:] == [8, 8]


@at_the_club
async def test_a_user_who_is_seated_where_the_bot_may_not_write_is_told_in_private(club):
    club.api.chats[GROUP].topics[GENERAL] = "closed"  # an admin can still write there
    club.api.opened.add(1)
    await club.type(NORTH, "/new briscola 2", GROUP)
    assert "I may not write there" in club.last(1).text


@at_the_club
async def test_every_part_of_a_long_text_goes_to_its_topic(club):
    club.api.chats[GROUP].topics[TOPIC] = "open"
    text = "".join(f"{number}\n" for number in range(2000))
    with club.store.transaction():
        club.store.post(Letter(GROUP, text, topic_id=TOPIC))
    await club.type(NORTH, "/help")
    assert len(topics_of(club)) > 1
    assert set(topics_of(club)) == {TOPIC}


@at_the_club
async def test_the_thread_of_a_reply_is_not_taken_for_a_topic(club):
    await club.type(NORTH, "/help", GROUP)
    reply_to = message_json(club.last(GROUP))
    assert await club.type(NORTH, "/new", GROUP, reply_to=reply_to) == "Which game?"


# A player who goes away


@pytest.mark.parametrize("command", ["/skip", "/replace"])
@at_the_club
async def test_a_bot_steps_in_only_after_the_stated_time_and_at_another_players_word(club, command):
    await club.seat("briscola 2", NORTH, WEST)
    assert "5 minutes" in "".join(club.texts(GROUP))
    began = club.store.table_in(GROUP).changed_at
    assert await club.type(WEST, command, GROUP) == "North has 5 min left."
    await asyncio.sleep(began + TIME_FOR_A_MOVE - time.time() - 20)
    assert await club.type(WEST, command, GROUP) == "North has 1 min left."
    await asyncio.sleep(20)
    assert await club.type(NORTH, command, GROUP) == "It is your own turn."
    assert await club.type(user(5, "A"), command, GROUP) == "You have no seat at this table."
    assert club.match().step == 0
    await club.type(WEST, command, GROUP)
    assert club.match().step == 1

    club.set_match(club.match().resign(0))
    assert "The match is over" in await club.type(WEST, command, GROUP)


@pytest.mark.parametrize("has_drawn", [False, True])
@at_the_club
async def test_skip_plays_one_turn_and_leaves_the_player_their_seat(club, has_drawn):
    await club.seat("burraco 3", NORTH, EAST, WEST)
    if has_drawn:
        await club.type(NORTH, "draw")
    await asyncio.sleep(TIME_FOR_A_MOVE)
    club.send(EAST, 2, "/skip")  # in private, and at the same moment as another player
    told = await club.type(WEST, "/skip", GROUP)
    assert told.count("A bot plays this turn for North.") == 1
    assert {news.seat for news in club.match().news()} == {0}
    assert club.match().state.to_move == 1

    while club.match().state.to_move != 0:
        await club.move([NORTH, EAST, WEST][club.match().state.to_move])
    await club.move(NORTH)


async def replace_north(club):
    await club.seat("briscola 2", NORTH, WEST)
    await asyncio.sleep(TIME_FOR_A_MOVE)
    await club.type(WEST, "/replace", GROUP)


@at_the_club
async def test_a_match_is_played_to_its_end_after_a_player_has_left_and_blocked_the_bot(club):
    await club.seat("briscola 2", NORTH, WEST)
    club.set_match(club.match().adjust([1, 1]))
    club.api.announce(GROUP, **{"from": NORTH, "left_chat_member": NORTH})
    club.api.change_membership(NORTH, 1, "member", "kicked")
    await asyncio.sleep(TIME_FOR_A_MOVE)
    assert "A bot plays for North" in await club.type(WEST, "/replace", GROUP)
    await club.stop()
    await asyncio.sleep(10)
    club.start()
    while not club.match().is_over:
        await club.move(WEST)
    assert club.match().resigned_by is None
    assert "cannot send you" not in "".join(club.texts(GROUP))


@pytest.mark.parametrize("chat", [1, GROUP], ids=["private", "group"])
@at_the_club
async def test_a_player_whose_seat_a_bot_has_taken_can_come_back(club, chat):
    await replace_north(club)
    notice = next(it for it in club.api.chats[chat].messages if "I am back" in it.buttons)
    await club.move(WEST)
    for command in ("/undo", "/replace", "/resign", "Ah"):
        assert "A bot has your seat" in await club.type(NORTH, command)
    if chat == GROUP:
        assert await club.press(SOUTH, notice, "I am back") == "A mesa está completa."

    step = club.match().step
    await club.press(NORTH, notice, "I am back")
    assert club.last(GROUP).text == "North is back."
    assert all(card.symbol in club.texts(1)[-1] for card in club.match().state.hands[0])
    while club.match().state.to_move == 1:
        await club.move(WEST)  # on the buttons from before
    assert {news.seat for news in club.match().news(since=step)} == {1}
    await club.move(NORTH)


@at_the_club
async def test_a_player_who_is_away_may_play_elsewhere_but_at_one_table_at_a_time(club):
    await replace_north(club)
    assert "Free seats: 1." in await club.type(NORTH, "/new burraco 2")
    assert "You already have a seat" in await club.type(NORTH, "/join", GROUP)
    await club.type(NORTH, "/resign")
    assert await club.type(NORTH, "/join", GROUP) == "North is back."
    assert "Trumps" in await club.type(NORTH, "/table")
