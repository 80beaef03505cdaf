"""The terminal game, on a screen of 80 by 24."""

import asyncio
import functools
import re
from random import Random

import attrs
import pytest

from cardrules import PRESETS, Card, bots, briscola, burraco, chiamata, dumps, game_of, loads
from cardrules._cli.terminal import burraco_table, trick_table
from cardrules._cli.terminal.app import CardTable
from cardrules._cli.terminal.hand import KEYS, hand_lines, prompt_lines
from cardrules._cli.terminal.sitting import Sitting

WIDTH = 77  # less the margins


def asynchronous(test):
    @functools.wraps(test)
    def run(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return run


def sit(preset, lang="en", **options):
    return Sitting(attrs.evolve(PRESETS[preset], **options), bots.greedy_bot, "1", lang)


def sit_at(state, lang="en"):
    sitting = Sitting(state.rules, bots.passive_bot, "1", lang)
    record = game_of(state).new_record(state)
    sitting._go_on(attrs.evolve(sitting.match, record=record), since=0)
    return sitting


def screen(app):
    """Its lines, as the terminal gets them."""
    return [strip.text for strip in app.screen._compositor.render_strips()]


def shows(app, text):
    return text in " ".join(" ".join(screen(app)).split())


async def click(pilot, text):
    """Click the lowest place on the screen that has the text."""
    await pilot.pause()
    y, line = [(y, line) for y, line in enumerate(screen(pilot.app)) if text in line][-1]
    await pilot.click(offset=(line.index(text), y))
    await pilot.pause()


async def press(pilot, *keys):
    await pilot.press(*keys)
    await pilot.pause()


def make(sitting, move):
    """Make the move as the keys do."""
    if move in sitting.offers:
        sitting.choose(sitting.offers.index(move))
    elif isinstance(move, Card):
        sitting.pick(sitting.hand.index(move))
    elif isinstance(move, burraco.Discard):
        sitting.pick(sitting.hand.index(move.card))
        sitting.discard()
    elif isinstance(move, burraco.OpenMeld | burraco.Attach | burraco.TakePile):
        wanted = list(move.cards)
        if isinstance(move, burraco.TakePile) and wanted:
            wanted.remove(sitting.view.discards[-1])
        for place, card in enumerate(sitting.hand):
            if card in wanted:
                wanted.remove(card)
                sitting.pick(place)
        keys = {burraco.OpenMeld: sitting.meld, burraco.Attach: sitting.attach}
        keys.get(type(move), sitting.take)()
        if sitting.offers:
            sitting.choose(sitting.offers.index(move))
    else:
        sitting.play(sitting.label(move))


TABLES = [(preset, {}) for preset in PRESETS]
TABLES += [("scoperta", {"players": 6}), ("burraco", {"players": 3}), ("burraco", {"players": 4})]


@pytest.mark.parametrize(("preset", "options"), TABLES)
def test_every_preset_is_played_to_the_end_and_fits_the_width(preset, options):
    lang = ["en", "it", "pt"][TABLES.index((preset, options)) % 3]
    sitting = sit(preset, lang, **options)
    while not sitting.view.is_over:
        made = len(sitting.match.record.moves)
        move = bots.heuristic_bot(sitting.view, Random(0))
        make(sitting, move)
        assert sitting.match.record.moves[made] == move

        if sitting.game is burraco:
            table = burraco_table.table_lines(sitting, WIDTH)
        else:
            table = trick_table.table_lines(sitting)
        lines = [*table, *prompt_lines(sitting, WIDTH), *hand_lines(sitting, WIDTH)]
        assert max(line.cell_length for line in lines) <= WIDTH
    words = {"names": sitting.names, "lang": lang, "pack": "french"}
    if result := sitting.game.explain_result(sitting.view, **words):
        assert " ".join(sitting.news).count(result) == 1


def test_a_seed_keeps_its_deals_and_the_score_goes_on_until_the_match_ends():
    sitting = sit("briscola")
    assert sitting.match.record.start == briscola.new_match(seed="1").state
    starts = set()
    rows = []
    for _ in range(5):
        starts.add(sitting.match.record.start)
        assert loads(dumps(sitting.match)) == sitting.match
        while not sitting.view.is_over:
            sitting.pick(0)
        rows.append(sitting.view.score.match_points)
        assert list(sitting.match.sheet.rows) == rows
        if sitting.match.is_over:
            rows = []
        sitting.next_deal()
    assert len(rows) < len(starts) == 5


def test_the_options_reach_the_game(command, monkeypatch):
    started = []
    monkeypatch.setattr(CardTable, "run", lambda app: started.append(app.sitting))
    monkeypatch.setattr("cardrules._cli.play._is_in_terminal", lambda: True)
    line = "play Reale --players 4 --level 2 --seed [b]è --lang IT"
    assert command(*line.split()).output == ""
    [sitting] = started
    rules = attrs.evolve(burraco.REALE_RULES, players=4)
    assert sitting.match.state == burraco.new_match(rules, seed="[b]è").state
    assert (sitting.lang, sitting.opponents) == ("it", dict.fromkeys([1, 2, 3], bots.level(2)))


@asynchronous
async def test_briscola_by_key_and_by_mouse_to_the_next_deal():
    sitting = sit("briscola")
    while len(sitting.hand) > 2:
        sitting.pick(0)
    async with CardTable(sitting).run_test() as pilot:
        first, second = sitting.hand
        assert shows(pilot.app, f"Trumps {sitting.view.trump.symbol} Stock 0")
        await press(pilot, "n", "3", "d", "2")
        assert sitting.hand == (first,)
        assert shows(pilot.app, f"South plays {second.symbol}.")
        await click(pilot, first.symbol)
        assert shows(pilot.app, "Press N for the next deal.")
        await press(pilot, "1", "question_mark", "enter", "N")
        assert shows(pilot.app, "Deal 2: Bot 1 starts.")


@asynchronous
async def test_the_trump_is_swapped_with_its_key():
    rules = briscola.BRISCA_RULES
    state = briscola.position(rules, hands=["7c 4s 5d", 3], trump="Ac", taken=["2h 4h", ""])
    async with CardTable(sit_at(state)).run_test() as pilot:
        await press(pilot, "s")
        assert shows(pilot.app, "South swaps 7♣ for A♣.")


@asynchronous
async def test_chiamata_is_bid_by_key_by_mouse_and_in_words():
    sitting = sit_at(chiamata.new_game(seed=7), "it")
    opening = sitting.match
    async with CardTable(sitting).run_test() as pilot:
        for bid, way in [
            ("bid K", lambda: press(pilot, "3")),
            ("bid 3", lambda: click(pilot, sitting.label(sitting.offers[1]))),
            ("bid 4", lambda: press(pilot, "enter", *"quattro", "enter")),
        ]:
            sitting._go_on(opening, since=0)
            pilot.app.redraw()
            await way()
            assert str(sitting.match.record.moves[0]) == bid
        await press(pilot, "1")
        assert shows(pilot.app, f"Chiamata {sitting.view.called.symbol}")
        assert shows(pilot.app, "Sud (chiamante)")


def test_the_secret_partner_is_not_shown():
    sitting = sit_at(chiamata.new_game(seed=7))
    sitting.play("bid A")
    sitting.play("call Ah")
    assert sitting.match.state.partner != 0
    assert "partner" not in "".join(line.plain for line in trick_table.table_lines(sitting))


@asynchronous
async def test_burraco_with_a_refusal_a_hint_the_rules_and_a_choice_of_melds():
    melds = [["3h 4h 5h", "7h 8h 9h"], []]
    sitting = sit_at(burraco.position(hands=["6h 10h Ks Ks Kd 4c", 11], melds=melds))

    def keys(*cards):
        places = [place for place, card in enumerate(sitting.hand) if str(card) in cards]
        return [KEYS[place] for place in places]

    async with CardTable(sitting).run_test() as pilot:
        app = pilot.app
        await press(pilot, "1", "x")
        assert shows(app, "First draw a card")
        await press(pilot, "question_mark")
        assert shows(app, bots.hint(sitting.view).text)
        await press(pilot, "f1", "d")
        assert shows(app, burraco.explain(burraco.Rules())[:60])
        await press(pilot, "escape", "D", "m")
        assert shows(app, "First select the cards.")

        await press(pilot, *keys("6h")[:1])
        assert shows(app, "1+ 3♥ 4♥ 5♥ 2+ 7♥ 8♥ 9♥")
        await press(pilot, "a", "escape")
        assert (app.is_running, sitting.offers) == (True, ())
        await press(pilot, "a", "2")
        await press(pilot, *keys("10h")[:1])
        await click(pilot, "7♥ 8♥")
        await press(pilot, *keys("Ks", "Kd")[:3], "m")
        await press(pilot, *keys("4c")[:1], "x")
        made = [str(move) for move in sitting.match.record.moves[:5]]
        assert made == ["draw", "attach 6h to 2", "attach 10h to 2", "meld Kd Ks Ks", "discard 4c"]


@asynchronous
async def test_what_is_typed_stays_text():
    async with CardTable(sit("briscola")).run_test() as pilot:
        await press(pilot, "enter")
        pilot.app.query_one("Input").value = "[red]1\x1b[2J[/]"
        await press(pilot, "enter")
        assert pilot.app.sitting.match.step == 0
        assert shows(pilot.app, pilot.app.sitting.answer)
        assert "\x1b" not in "".join(screen(pilot.app))

        pilot.app.sitting.answer = "[red]a[/] [/]"
        pilot.app.redraw()
        await pilot.pause()
        assert shows(pilot.app, "[red]a[/] [/]")


@pytest.mark.parametrize(("lang", "last_key"), [("en", "Quit"), ("it", "Esci"), ("pt", "Sair")])
@asynchronous
async def test_a_full_table_of_burraco_fits_the_screen_in_each_language(lang, last_key):
    sitting = sit("burraco", lang, players=4)
    while sum(map(len, sitting.view.melds)) < 12:
        make(sitting, bots.heuristic_bot(sitting.view, Random(0)))
    async with CardTable(sitting).run_test() as pilot:
        async with asyncio.timeout(60):
            while not screen(pilot.app)[-1].strip():  # the footer is drawn last
                await pilot.pause()
        for meld in sitting.view.melds[0] + sitting.view.melds[1]:
            assert shows(pilot.app, " ".join(card.symbol for card in meld.cards))
        assert shows(pilot.app, " ".join(card.symbol for card in sitting.hand))
        assert shows(pilot.app, sitting.news[-1])
        assert last_key in screen(pilot.app)[-1]
        is_english = re.search("Stock|Pile|Points|discards|Draw", "".join(screen(pilot.app)))
        assert bool(is_english) == (lang == "en")


def test_the_end_of_a_deal_of_burraco_shows_each_sides_count():
    melds = [["3h 4h 5h 6h 7h 8h 9h"], ["Kc Kd Ks"]]
    state = burraco.position(
        hands=["4c", "Ah 5s"], melds=melds, pozzetto_taken=[True, False], has_drawn=True
    )
    sitting = sit_at(state)
    sitting.play("discard 4c")
    lines = [line.plain for line in burraco_table.table_lines(sitting, WIDTH)]
    assert lines[3] == "Melded 30, burracos 0, closing 0, in hand -20, pozzetto -100"
    assert lines[6] == "Melded 45, burracos 200, closing 100, in hand 0, pozzetto 0"


def test_in_italian_clubs_that_fit_no_meld_are_not_taken_for_cuori():
    melds = [["3h 4h 5h"], []]
    sitting = sit_at(burraco.position(hands=["6c 6h Ks", 11], melds=melds, has_drawn=True), "it")
    sitting.pick([str(card) for card in sitting.hand].index("6c"))
    sitting.attach()
    assert sitting.match.step == 0
    assert "6♣" in sitting.answer


def test_in_portuguese_an_attachment_without_a_meld_is_refused_with_its_cause():
    state = burraco.position(burraco.ABERTO_RULES, hands=["7c 6h Ks", 11], has_drawn=True)
    sitting = sit_at(state, "pt")
    sitting.pick(0)
    sitting.attach()
    assert sitting.answer == burraco.why_not(sitting.view, "attach 7c to 1").message("pt")


@asynchronous
async def test_escape_drops_the_choices_for_an_ambiguous_card_and_does_not_quit():
    sitting = sit_at(briscola.position(hands=["Kh Ks 4d", 3], trump="7c"))
    sitting.play("king")
    assert len(sitting.offers) == 2
    async with CardTable(sitting).run_test() as pilot:
        await press(pilot, "escape")
        assert (pilot.app.return_code, sitting.offers) == (None, ())


def test_a_selection_does_not_spoil_taking_an_open_pile_and_only_one_card_is_discarded():
    sitting = sit_at(burraco.position(hands=["3h 4h Ks", 11], discards="9c 5h"))
    sitting.pick(0)
    sitting.take()
    sitting.pick(0)
    sitting.pick(1)
    sitting.discard()
    assert sitting.match.record.moves == (burraco.TakePile(),)
    assert sitting.answer == sitting.say("select_one")


def test_each_card_of_the_trick_is_on_the_line_of_its_player():
    state = briscola.position(
        briscola.Rules(players=4), hands=[3, 3, 2, 2], trump="7c", trick="Ah 4d"
    )
    lines = [line.plain for line in trick_table.table_lines(sit_at(state))]
    for name, card in ("Bot 2", "A♥"), ("Bot 3", "4♦"):
        assert [name in line for line in lines if card in line] == [True]
