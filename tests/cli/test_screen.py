"""What the terminal game shows, line by line, and which keys it takes."""

import pytest

from cardrules import bots, briscola, burraco, chiamata
from cardrules._cli.terminal import burraco_table, trick_table
from cardrules._cli.terminal.app import CardTable
from cardrules._cli.terminal.drawing import YELLOW, ink
from cardrules._cli.terminal.hand import hand_lines, prompt_lines
from cardrules._cli.terminal.sitting import Sitting
from tests.cli.test_play import WIDTH, asynchronous, press, screen, shows, sit, sit_at
from tests.support import cards


def plain(lines):
    return [line.plain.rstrip() for line in lines]


def prompt(sitting):
    return prompt_lines(sitting, WIDTH)[0].plain


def select(sitting, text):
    for card in cards(text):
        sitting.pick(sitting.hand.index(card))


def finish_deal(sitting):
    while not sitting.view.is_over:
        sitting.pick(0)


def test_red_suits_black_suits_and_the_joker_each_have_their_ink():
    clubs, diamonds, hearts, spades, joker = map(ink, cards("Ac Ad Ah As JK"))
    assert clubs == spades == "#000000"
    assert diamonds == hearts
    assert len({clubs, hearts, joker}) == 3


def test_each_card_has_its_key_under_it_and_a_long_hand_goes_on_in_the_next_row():
    sitting = sit_at(burraco.position(hands=["3c 4c 5c 6c 10c", 11]))
    select(sitting, "4c")
    assert plain(hand_lines(sitting, 14)) == [
        " 3♣   4♣   5♣",
        " 1    2▲   3",
        " 6♣  10♣",
        " 4    5",
    ]


def test_while_moves_are_on_offer_the_keys_are_theirs():
    sitting = sit_at(briscola.position(hands=["Kh Ks 4d", 3], trump="7c"))
    sitting.play("king")
    assert plain(prompt_lines(sitting, WIDTH)) == [sitting.answer, "1  K♥   2  K♠"]
    assert plain(hand_lines(sitting, WIDTH))[1] == ""


@pytest.mark.parametrize(
    ("state", "start"),
    [
        (briscola.new_game(), "Click a card"),
        (chiamata.new_game(), "Click a move"),
        (burraco.position(hands=[11, 11]), "Draw a card, or take the pile"),
        (burraco.position(burraco.STBL_RULES, hands=[11, 11]), "Draw a card, or select"),
        (burraco.position(hands=[11, 11], has_drawn=True), "Select cards"),
    ],
)
def test_the_prompt_says_what_to_do(state, start):
    assert prompt(sit_at(state)).startswith(start)


def test_a_seed_repeats_the_bots_and_the_later_matches_and_each_match_opens_with_its_deal():
    def evening():
        sitting = Sitting(briscola.Rules(), bots.random_bot, "7", "en")
        openings = [sitting.news]
        ends = []
        while len(openings) < 3:
            finish_deal(sitting)
            ends.append(sitting.match.record)
            is_over = sitting.match.is_over
            assert prompt(sitting).endswith("a new match." if is_over else "the next deal.")
            sitting.next_deal()
            if is_over:
                openings.append(sitting.news)
        assert all(news[0].startswith("Deal 1") for news in openings)
        assert len({record.start for record in ends}) == len(ends)
        return ends

    assert evening() == evening()


def test_a_key_past_the_hand_does_nothing():
    sitting = sit("briscola")
    sitting.pick(3)
    assert (sitting.match.step, sitting.answer) == (0, "")


def test_a_trick_shows_who_led_and_only_open_hands_have_a_column():
    state = briscola.position(briscola.Rules(players=3), hands=[3, 2, 2], trump="7c", trick="Ah 4d")
    heading, _, leader, follower = plain(trick_table.table_lines(sit_at(state)))[2:]
    assert ("> A♥" in leader, ">" in follower, "In hand" in heading) == (True, False, False)

    sitting = sit("scoperta")
    heading, own, other = plain(trick_table.table_lines(sitting))[2:]
    assert heading.endswith("In hand")
    assert own.endswith("0")
    assert other.endswith(" ".join(card.symbol for card in sitting.view.known[1]))


MELDS = [["3h 4h 5h", "Kc Kd Ks"], ["3h 4h 5h"]]


def test_the_persons_melds_come_last_and_those_that_take_the_selection_stand_out():
    state = burraco.position(
        hands=["6h 9s Qs", 7], melds=MELDS, pozzetto_taken=[False, True], has_drawn=True
    )
    sitting = sit_at(state)
    select(sitting, "6h")
    lines = burraco_table.table_lines(sitting, WIDTH)[1:]
    words = [" ".join(line.split()) for line in plain(lines)]
    theirs, ours = burraco.points_so_far(sitting.view)[::-1]
    assert words == [
        f"Bot 1 (7) Points {theirs} pozzetto taken",
        "1: 3♥ 4♥ 5♥",
        f"South (3) Points {ours} pozzetto not taken",
        "1+ 3♥ 4♥ 5♥ 2: K♣ K♦ K♠",
    ]
    their_styles, our_styles = ([span.style for span in line.spans] for line in lines[1::2])
    assert sum(YELLOW in str(style) for style in our_styles) == 3
    clicks = [
        [style.meta["@click"] for style in styles if not isinstance(style, str)]
        for styles in (their_styles, our_styles)
    ]
    assert clicks == [[], ["app.lay_on(0)", "app.lay_on(1)"]]


def test_the_selection_is_attached_at_once_if_one_meld_takes_it():
    sitting = sit_at(burraco.position(hands=["6h 9s Qs", 7], melds=MELDS, has_drawn=True))
    for use in (sitting.attach, sitting.meld, lambda: sitting.lay_on(0)):
        sitting.answer = ""
        use()
        assert sitting.answer == "First select the cards."
    sitting.discard()
    assert sitting.answer == "Select one card to discard."

    select(sitting, "6h")
    sitting.lay_on(1)
    assert sitting.answer == burraco.why_not(sitting.view, "attach 6h to 2").message("en")
    sitting.attach()
    assert sitting.match.record.moves == (burraco.Attach(0, "6h"),)


def closed_pile():
    position = {"hands": ["6h 9s Qs 4d", 11], "melds": [["3h 4h 5h"], []], "discards": "Jc 7h"}
    return sit_at(burraco.position(burraco.STBL_RULES, **position))


def test_a_click_on_a_meld_takes_a_closed_pile_with_the_selection():
    sitting = closed_pile()
    select(sitting, "6h")
    sitting.lay_on(0)
    assert sitting.match.record.moves == (burraco.TakePile(meld=0, cards="6h 7h"),)


@pytest.mark.parametrize(("selected", "laid"), [("", ""), ("9s Qs", "9s Qs 7h")])
def test_a_closed_pile_that_cannot_be_taken_is_refused_with_the_cause(selected, laid):
    sitting = closed_pile()
    select(sitting, selected)
    sitting.take()
    refusal = burraco.why_not(sitting.view, burraco.TakePile(cards=laid))
    assert sitting.answer == refusal.message("en")


def keys_that_work(app):
    actions = ["swap", "next_deal", "hint", "type", "rules", "back", "quit", "draw"]
    return {action for action in actions if app.check_action(action, ())}


@asynchronous
async def test_the_rules_and_the_typed_line_each_take_over_the_keys_until_escape():
    sitting = sit_at(briscola.position(hands=["Kh Ks 4d", 3], trump="7c"))
    at_the_table = {"hint", "type", "rules", "quit"}
    async with CardTable(sitting).run_test(size=(80, 10)) as pilot:
        app = pilot.app
        assert keys_that_work(app) == at_the_table

        await app.run_action("rules")
        await pilot.pause()
        assert keys_that_work(app) == {"rules", "back"}
        assert app.check_action("interrupt", ())
        assert not shows(app, "Click a card")
        top = screen(app)
        await press(pilot, "down")
        assert screen(app)[0][:WIDTH] == top[1][:WIDTH]
        await app.run_action("back")
        assert keys_that_work(app) == at_the_table

        await press(pilot, "enter")
        assert keys_that_work(app) == {"back"}
        assert shows(app, f"such as: {sitting.view.legal_moves[0].symbol}")
        await press(pilot, "escape")
        assert not shows(app, "such as")

        finish_deal(sitting)
        assert keys_that_work(app) == {"next_deal", "rules", "quit"}


@pytest.mark.parametrize(("value", "has_colours"), [("1", False), ("", True)])
def test_an_empty_no_color_does_not_count(monkeypatch, value, has_colours):
    monkeypatch.setenv("NO_COLOR", value)
    assert CardTable(sit("briscola")).ansi_color != has_colours
