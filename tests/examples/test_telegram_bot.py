"""The Telegram example's commands."""

import itertools
import re
import string
from pathlib import Path

import pytest

from cardrules import PRESETS, burraco, game_of
from examples.telegram_bot import card_table, commands, screens, words
from tests.examples.bot_api import now
from tests.examples.club import EAST, GROUP, NORTH, SOUTH, at_the_club, user


def two_of_a_rank(hand):
    """Two cards of the hand that differ only in suit."""
    pairs = itertools.combinations(sorted(set(hand), key=str), 2)
    return next(pair for pair in pairs if pair[0].rank == pair[1].rank)


# Whole matches


@at_the_club
async def test_a_burraco_turn_against_three_bots_is_one_message_in_the_group(club):
    await club.seat("burraco 4", NORTH)
    club.set_match(club.match().adjust([1500, 1500]))  # so that the match is two deals or so
    await club.type(NORTH, "draw")
    counts = []
    while not club.match().is_over:
        before = len(club.texts(GROUP))
        step = club.match().step
        while {(news.kind, news.seat) for news in club.match().news(since=step)} <= {("move", 0)}:
            if club.match().is_over:
                break
            await club.move(NORTH)
        counts.append(len(club.texts(GROUP)) - before)
    assert len(counts) > 5
    assert set(counts) == {1}
    assert club.match().standings(names=["North", "Bot", "Bot 2", "Bot 3"]) in club.last(GROUP).text


@at_the_club
async def test_a_whole_match_in_three_languages_shows_the_group_all_of_the_play_and_no_hand(club):
    people = [NORTH, EAST, SOUTH]
    await club.seat("briscola 3", *people)
    club.set_match(club.match().adjust([1, 1, 1]))
    while not (match := club.match()).is_over:
        before = len(club.texts(GROUP))
        played = match.state.to_move
        await club.move(people[played])
        [told] = club.texts(GROUP)[before:]
        after = club.match()
        assert after.news(since=match.step)[0].events[0].cards[0].symbol in told
        if not match.past_deals and not after.past_deals:
            hidden = {card for hand in after.state.hands for card in hand}
            hidden -= {card for known in after.state.known for card in known}
            assert not [card for card in hidden if card.symbol in told]

    names = ["North", "Est", "Sul"]
    for who, lang in zip(people, words.LANGUAGES, strict=True):
        assert match.standings(names=names, lang=lang) in club.last(who["id"]).text
        assert club.last(who["id"]).buttons == {}


@at_the_club
async def test_a_deal_of_chiamata_alone_in_private_keeps_its_score_on_the_screen(club):
    await club.type(EAST, "/new chiamata")
    await club.press(EAST, club.last(2), "🤖 1")
    while not club.match(2).sheet.rows:
        await club.move(EAST, chat=2)
    await club.move(EAST, chat=2)
    names = club.store.table_in(2).names
    standings = club.match(2).standings(names=names, lang="it")
    assert standings in club.api.chats[2].messages[-2].text
    assert set(club.api.chats) == {2}


@at_the_club
async def test_a_hundred_groups_play_at_once(club):
    players = {-number: user(number, f"Player {number}") for number in range(1, 101)}
    for chat, who in players.items():
        club.api.opened.add(who["id"])
        club.send(who, chat, "/new briscola 2")
        club.send(who, chat, "/bots 1")
    await club.settle()
    for _ in range(2):
        for who in players.values():
            panel = club.last(who["id"])
            club.api.press(who, panel, next(iter(panel.buttons.values())))
        began = now()
        await club.settle()
        assert now() - began < 10  # 200 messages, at 30 a second
    for chat, who in players.items():
        assert [news.seat for news in club.match(chat).news()].count(0) == 2
        assert club.last(chat).text.endswith(f"It is the turn of {who['first_name']}.")


# Commands


@at_the_club
async def test_every_game_starts_by_buttons_and_plays_in_every_language(club):
    people = [NORTH, EAST, SOUTH]
    for number, (game, rules) in enumerate(PRESETS.items()):
        who = people[number % 3]
        chat = who["id"]
        lang = words.LANGUAGES[number % 3]
        await club.type(who, "/new")
        labels = {data: label for label, data in club.last(chat).buttons.items()}
        await club.press(who, club.last(chat), labels[f"/new {game}"])
        if str(rules.players) in club.last(chat).buttons:
            await club.press(who, club.last(chat), str(rules.players))
        await club.press(who, club.last(chat), "🤖 2")
        assert club.match(chat).state.rules == rules
        assert await club.type(who, "/rules") == game_of(rules).explain(rules, lang=lang)
        await club.move(who, chat)
        await club.type(who, "/resign")
        await club.press(who, club.last(chat), words.say(lang, "Resign"))
        assert club.match(chat).resigned_by == 0


@at_the_club
async def test_a_group_is_answered_only_when_it_speaks_to_this_bot(club):
    club.api.chats[GROUP].bot_is_admin = True  # so it gets every message
    for text in ("/new@OtherBot briscola 2", "new briscola 2", "/weather", "/", "7h"):
        assert await club.type(NORTH, text, GROUP) == ""
    assert "Free seats: 3." in await club.type(NORTH, "/NEW@thebot  Burraco\n4 ", GROUP)
    assert "/standings" in await club.type(NORTH, "/weather")


@at_the_club
async def test_the_lobby_is_one_message_and_two_people_can_be_partners(club):
    club.api.opened.update([1, 2])
    await club.type(NORTH, "/new burraco 4", GROUP)
    lobby = club.last(GROUP)
    assert await club.press(NORTH, lobby, "Join") == (
        "You already have a seat. To give it up, send me /resign."
    )
    assert await club.press(EAST, lobby, "🤖 5") == "Non hai un posto a questo tavolo."
    assert "from 1 to 5" in await club.type(NORTH, "/bot 6", GROUP)
    await club.type(NORTH, "/bot", GROUP)
    sent = len(club.api.chats[GROUP].messages)
    await club.press(EAST, lobby, "Join")
    assert len(club.api.chats[GROUP].messages) == sent
    await club.press(EAST, lobby, "🤖 5")
    seats = club.api.chats[GROUP].messages[0].text.splitlines()[:5]
    assert seats == ["Burraco", "1. North", "2. Bot", "3. Est", "4. Bot 2"]
    assert club.store.table_in(GROUP).bot_levels == {1: 3, 3: 5}
    assert await club.press(SOUTH, lobby, "Join") == "A mesa está completa."


@at_the_club
async def test_a_table_is_replaced_only_once_it_is_empty_over_or_abandoned(club):
    await club.type(NORTH, "/new briscola 9", GROUP)
    assert list(club.last(GROUP).buttons) == ["2", "3", "4", "6"]
    await club.type(NORTH, "/new briscola 2", GROUP)
    assert "ha già un tavolo" in await club.type(EAST, "/new burraco 2", GROUP)
    assert "You already have a seat" in await club.type(NORTH, "/new burraco 2", -200)
    assert await club.type(NORTH, "/resign", GROUP) == "North has left the table."
    assert "Posti liberi: 1." in await club.type(EAST, "/new burraco 2", GROUP)

    table = club.store.table_in(GROUP)
    table.changed_at -= card_table.ABANDONED_AFTER
    with club.store.transaction():
        club.store.save(table)
    assert "Free seats: 1." in await club.type(NORTH, "/new bisca 2", GROUP)
    assert "non c'è un tavolo" in await club.type(EAST, "/table")


@at_the_club
async def test_a_player_without_a_private_chat_is_told_to_open_one(club):
    told = await club.type(SOUTH, "/new briscola 2", GROUP)
    assert "Sul, não consigo enviar as suas cartas. Abra https://t.me/TheBot?start=cards" in told
    assert "https://t.me/TheBot" in await club.type(SOUTH, "/bots", GROUP)
    assert club.texts(3) == []
    await club.type(SOUTH, "/start cards")
    assert len(club.last(3).buttons) == 3


@at_the_club
async def test_nothing_that_is_asked_in_the_group_shows_it_a_hand(club):
    await club.seat("burraco 2", NORTH, EAST)
    await club.type(NORTH, "draw")
    state = club.match().state
    card, _ = two_of_a_rank(state.hands[0])
    whole_hand = " ".join(map(str, state.hands[0]))
    in_private = len(club.texts(1))
    for text in ("/table", "/start", "/hint", f"/play discard {card.symbol[:-1]}"):
        await club.type(NORTH, text, GROUP)
    await club.type(NORTH, f"/play meld {whole_hand}", GROUP)
    await club.type(NORTH, f"/move {next(iter(club.store.table_in(GROUP).offers))}", GROUP)
    shown = re.findall(r"\w+[♣♦♥♠]|JK", "".join(club.texts(GROUP)))
    assert set(shown) == {state.discards[0].symbol}
    assert len(club.texts(1)) == in_private + 3


@at_the_club
async def test_the_card_drawn_is_named_only_in_private(club):
    await club.seat("burraco 2", NORTH, EAST)
    hand = club.match().state.hands[0]
    told = await club.type(NORTH, "draw")
    [drawn] = club.match().news(0)[0].events[0].cards
    assert f"North draws {drawn.symbol}" in told
    other = next(card for card in hand if card != drawn)
    assert drawn.symbol not in await club.type(NORTH, f"/play discard {other}", GROUP)
    assert drawn.symbol not in club.last(2).text.split("\n\n")[0]


@at_the_club
async def test_ambiguous_words_get_buttons_and_a_number_plays_nothing(club):
    await club.seat("burraco 2", EAST, NORTH)
    await club.type(EAST, "pesco")
    card, other = two_of_a_rank(club.match().state.hands[0])
    await club.type(EAST, f"scarto {card.symbol[:-1]}")
    question = club.last(2)
    assert {f"Scarta {card.symbol}", f"Scarta {other.symbol}"} <= set(question.buttons)
    await club.type(EAST, "2)")
    assert club.match().step == 1
    await club.press(EAST, question, f"Scarta {card.symbol}")
    assert club.match().record.moves[-1] == burraco.Discard(card)


async def after_the_draw(club):
    """North has drawn, and holds 2c 3c Kc 2d 5d 6d 2h 8h Jh As 4s 6s."""
    await club.seat("burraco 4", NORTH, EAST)
    club.set_match(burraco.new_match(burraco.Rules(players=4), seed=7))
    await club.type(NORTH, "draw")


@pytest.mark.parametrize("between", ["; ", "\n", " ;\r\n"], ids=ascii)
@pytest.mark.parametrize(
    ("chat", "command"), [(1, ""), (GROUP, "/play ")], ids=["private", "group"]
)
@at_the_club
async def test_all_the_moves_after_the_draw_go_in_one_message(club, chat, command, between):
    await after_the_draw(club)
    told = len(club.texts(GROUP))
    moves = ["meld 2d 5d 6d", "meld 2c 4s 6s", "discard Kc"]
    await club.type(NORTH, command + between.join(moves), chat)
    assert [type(move) for move in club.match().record.moves] == [
        burraco.Draw, burraco.OpenMeld, burraco.OpenMeld, burraco.Discard
    ]  # fmt: skip
    assert len(club.texts(GROUP)) == told + 1


@at_the_club
async def test_a_turn_with_a_bad_move_changes_nothing_and_offers_no_part_of_itself(club):
    await after_the_draw(club)
    assert "Q♥" in await club.type(NORTH, "meld 2d 5d 6d; discard Qh")
    await club.type(NORTH, "meld 2d 5d 6d; discard the two")
    assert club.last(1).buttons == {}  # one would discard, and lose the meld
    assert club.match().step == 1


@at_the_club
async def test_the_table_shows_only_the_top_card_of_a_closed_pile(club):
    await club.seat("fechado 2", NORTH, EAST)
    for who in (NORTH, EAST):
        await club.type(who, "/play draw" if who is NORTH else "/play pesco", GROUP)
        state = club.match().state
        card = next(it for it in state.hands[state.to_move] if it not in state.discards)
        club.set_match(club.match().play(burraco.Discard(card)))
    *buried, top = club.match().state.discards
    shown = await club.type(NORTH, "/table", GROUP)
    assert buried
    assert re.findall(r"\w+[♣♦♥♠]|JK", shown) == [top.symbol]


def test_the_longest_meld_fits_on_a_button():
    table = card_table.Table(10**9, GROUP, "burraco", "en", burraco.new_match())
    meld = burraco.OpenMeld("Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh JK")
    [[button]] = screens.move_buttons(table, [meld], "it")
    assert len(button.command.encode()) <= 64
    assert table.offers[button.command.removeprefix("/move ")] == str(meld)


@at_the_club
async def test_a_hint_comes_in_private_with_a_button_that_plays_it(club):
    await club.seat("briscola 2", NORTH, EAST)
    assert await club.type(EAST, "/hint") == "Non tocca a te."
    assert await club.type(NORTH, "/hint", GROUP) == ""
    [label] = club.last(1).buttons
    await club.press(NORTH, club.last(1), label)
    assert game_of(club.match()).move_text(club.match().record.moves[0]) == label


@at_the_club
async def test_a_take_back_is_announced_and_puts_the_old_buttons_out_of_date(club):
    await club.seat("briscola 2", NORTH, EAST)
    first_panel = club.last(1)
    await club.move(NORTH)
    easts_panel = club.last(2)
    await club.type(NORTH, "/undo")
    assert club.last(GROUP).text == "North takes a move back.\nIt is the turn of North."
    assert "out of date" in await club.press(NORTH, first_panel, next(iter(first_panel.buttons)))
    assert "non vale più" in await club.press(EAST, easts_panel, next(iter(easts_panel.buttons)))
    assert club.match().record.moves == ()


@at_the_club
async def test_only_who_asked_can_confirm_a_resignation(club):
    await club.seat("briscola 2", NORTH, EAST)
    await club.type(NORTH, "/resign", GROUP)
    question = club.last(GROUP)
    assert await club.press(EAST, question, "Resign") == "Quel pulsante non è tuo."
    assert not club.match().is_over
    await club.press(NORTH, question, "Resign")
    standings = club.match().standings(names=["North", "Est"], lang="it")
    assert club.match().winner == 1
    assert await club.type(EAST, "/standings", GROUP) == standings
    assert await club.type(EAST, "/hint") == standings


@at_the_club
async def test_the_language_follows_the_user_and_is_kept_when_telegram_does_not_say(club):
    assert await club.type(user(1, "N", "de"), "/new") == "Which game?"
    assert await club.type(user(1, "N", "pt-PT"), "/new") == "Qual jogo?"
    assert await club.type(user(1, "N", None), "/new") == "Qual jogo?"
    assert club.api.menus["it"][0] == {"command": "new", "description": "Inizia una partita"}


def test_every_sentence_has_both_translations_with_the_same_placeholders():
    source = "".join(path.read_text("utf-8") for path in Path(words.__file__).parent.glob("*.py"))
    said = set(re.findall(r'\bsay\(\s*(?:[\w.()]+,\s*)?"([^"]+)"', source))
    said |= {
        *words.COMMANDS.values(),
        "Chiamata on points",
        "Home Burraco",
        "International Burraco",
    }
    for translations in (words.ITALIAN, words.PORTUGUESE):
        assert set(translations) == said
        for english, translation in translations.items():
            assert placeholders(english) == placeholders(translation)
    assert set(words.COMMANDS) == set(commands.HANDLERS) - {"start", "hello", "move"}


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b>*x*_ {name} [a](", "<b>*x*_ {name} [a]("),
        ("'); DROP TABLE tables;--", "'); DROP TABLE tables;--"),
        ("/resign @you t.me", "resign you t me"),
        ("A\n\u202eB\x1b\ud83d", "AB"),
        ("\u200b", "?"),
        ("😀" * 64, "😀" * 24),
        ("North", "North 2"),
    ],
    ids=["markup", "sql", "links", "controls", "blank", "long", "taken"],
)
@at_the_club
async def test_a_name_stays_text(club, name, shown):
    await club.seat("briscola 2", NORTH, user(2, name))
    await club.move(NORTH)
    assert club.last(GROUP).text.endswith(f"\nIt is the turn of {shown}.")


@at_the_club
async def test_a_match_of_bisca_goes_to_4(club):
    await club.seat("bisca 2", NORTH)
    assert club.match().sheet.target == 4
