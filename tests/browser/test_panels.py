"""The panels: one at a time, and none changes anything that it does not say."""

import pytest

from cardrules import briscola
from tests.browser.matches import before_the_last_move, played, saved
from tests.browser.player import SIDEWAYS

# Stops the page's next pause, until the test calls `goOn()`.
HOLD_THE_NEXT_PAUSE = """() => {
    const later = window.setTimeout;
    window.goOn = null;
    window.setTimeout = (work) => {
        window.setTimeout = later;
        window.goOn = work;
    };
}"""


def stored_level(player):
    return player.page.evaluate("localStorage.getItem('cardrules.level')")


def test_a_level_picked_for_a_new_match_counts_only_once_that_starts(phone):
    match = played(briscola.new_match(seed=1), lambda it: it.step > 0)
    phone.sit_at(match).open_panel("#new-match")
    phone.press('#choice [name=level][value="5"]')
    phone.press("#keep-playing")
    assert phone.match == match
    assert (phone.text("#level-name"), stored_level(phone)) == ("Level: Easy", "2")

    phone.open_panel("#new-match")
    assert phone.page.is_checked('#choice [name=level][value="2"]')
    phone.press('#choice [name=level][value="1"]')
    phone.press("#choice [value=burraco]")
    phone.press("#start")
    assert (phone.wait().text("#level-name"), stored_level(phone)) == ("Level: Beginner", "1")
    assert phone.page.is_checked('#settings [name=level][value="1"]')


@pytest.mark.parametrize("panel", ["match-panel", "settings-panel"])
def test_the_result_waits_for_a_panel_that_was_opened_during_the_last_trick(computer, panel):
    match, last_move = before_the_last_move(briscola.new_match(seed=3))
    computer.sit_at(match).page.evaluate(HOLD_THE_NEXT_PAUSE)
    computer.select([last_move])
    computer.page.wait_for_selector(".slot.winner")
    if panel == "match-panel":
        computer.page.keyboard.press("n")
    else:
        computer.press("[data-do=settings]")
    computer.page.evaluate("goOn()")

    assert computer.match.state.is_over
    assert computer.panels == [panel]
    computer.press(f"#{panel} [data-do=close]")
    computer.page.wait_for_selector("#score-panel[open]")
    assert computer.panels == ["score-panel"]
    computer.close_panel()


def test_the_result_of_a_tied_match_of_chiamata(phone):
    phone.sit_at(briscola.new_match(seed=1)).sit_at(saved("chiamata-tied-winners"))
    assert phone.text("#headline") == "You lose the match"
    assert "Northwest and Southwest share the win" in phone.text("#score-panel .standings")
    assert "ace of swords" in phone.text("#deal-story")
    assert phone.spot("#deal-story")

    phone.open_panel("#another-match")
    assert phone.panels == ["match-panel"]
    phone.close_panel(then="score-panel")


def test_a_review_shows_each_mistake_with_its_table_and_nothing_else(phone):
    match = briscola.new_match(seed=1)
    while not match.state.is_over:  # everybody throws the first card
        match = match.play(match.state.hands[match.state.to_move][0])
    phone.sit_at(briscola.new_match(seed=1)).sit_at(match).open_panel("#review")
    assert phone.panels == ["text-panel"]

    captions = phone.page.locator(".mistake figcaption").all_inner_texts()
    assert phone.text("#text p") == f"Mistakes: {len(captions)}. Choices made: 19."
    assert 0 < len(captions) < 19
    assert [text for text in captions if "Better:" not in text] == []
    widths = phone.page.eval_on_selector_all(
        ".mistake img", "all => Promise.all(all.map(it => it.decode().then(() => it.width)))"
    )
    assert len(widths) == len(captions)
    assert 300 < min(widths) <= max(widths) < 375

    # The hand is at the foot of the picture, so all of its height must be in sight.
    picture = phone.resize(SIDEWAYS).page.locator(".mistake img").first.bounding_box()
    assert picture["y"] + picture["height"] < SIDEWAYS[1]
