"""On a phone, held either way, all is in sight, can be read, and can be hit."""

from functools import cache

import pytest

from cardrules import briscola, burraco, chiamata
from tests.browser.matches import (
    about_to_call,
    finished,
    only_discarding,
    played,
    saved,
    with_a_pile_of,
)
from tests.browser.player import SIDEWAYS, UNDER_THE_BROWSERS_BAR, UPRIGHT

each_way = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS, UNDER_THE_BROWSERS_BAR], ids=str)

# The parts of which a corner is off the screen, scrolled away or under something else.
OUT_OF_SIGHT = """parts => parts.filter((part) => {
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    const [x, y] = [Math.min(width / 2, 8), Math.min(height / 2, 8)];
    const isSeen = (spot) => part.contains(document.elementFromPoint(...spot));
    return ![[left + x, top + y], [right - x, bottom - y]].every(isSeen);
}).map((part) => part.outerHTML.slice(0, 100))"""
# How wide and how high a part of each card can be hit, measured near its top left corner.
ROOM_TO_HIT = """cards => cards.map((card) => {
    const box = card.getBoundingClientRect();
    const hits = (length, spot) => Array.from({ length }, (_, at) => spot(at + 0.5))
        .filter((it) => card.contains(document.elementFromPoint(...it))).length;
    return [
        hits(card.offsetWidth, (x) => [box.left + x, box.top + 14]),
        hits(card.offsetHeight, (y) => [box.left + 14, box.top + y]),
    ];
})"""
SIZES = "all => all.map((it) => [it.offsetWidth, it.offsetHeight])"
IS_CUT = "it => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1"

CONTROLS = "#page button:visible:not(#felt *, #show-story), #status, #level-name"
ON_THE_FELT = (
    ".plate, .slot [data-card], .auction button, .last-trick .card, .contract, .side > p,"
    " .meld, .middle button, .deck .count"
)


def out_of_sight(player, selector):
    parts = player.page.locator(selector)
    assert parts.count() > 0
    return parts.evaluate_all(OUT_OF_SIGHT)


def least(sizes):
    """The least of the widths, and of the heights."""
    widths, heights = zip(*sizes, strict=True)
    return min(widths), min(heights)


def check_can_be_read(player, cards):
    """Each card shows at least a corner, of a picture that is large enough."""
    width, height = least(player.page.eval_on_selector_all(cards, SIZES))
    assert (width >= 15, height >= 28) == (True, True)
    _, picture_height = least(player.page.eval_on_selector_all(f"{cards} img", SIZES))
    assert picture_height >= 70


@cache
def turns():
    """A turn of the player's at each kind of table."""

    def in_a_trick(match):
        return match.view(0).last_trick and len(match.state.trick) >= match.state.rules.players // 2

    tables = [briscola.Rules(players=players, swap_trump=True) for players in (2, 3, 4, 6)]
    return [
        *(played(briscola.new_match(rules, seed=3), in_a_trick) for rules in tables),
        played(chiamata.new_match(seed=5), lambda it: it.step > 0),
        played(chiamata.new_match(seed=5), lambda it: it.step > 35),
        burraco.new_match(burraco.Rules(players=3), seed=3),
        saved("burraco-crowded-4"),
    ]


@each_way
def test_a_whole_turn_of_every_game_fits(phone, size):
    phone.resize(size).set(lang="pt")  # which has the longest words
    for match in turns():
        assert not match.state.is_over
        phone.sit_at(match)
        assert not phone.page.eval_on_selector("html", IS_CUT)
        assert not phone.page.eval_on_selector("#status", IS_CUT)
        assert out_of_sight(phone, f"{CONTROLS}, {ON_THE_FELT}") == []
        width, height = least(phone.page.eval_on_selector_all("#hand .card", ROOM_TO_HIT))
        assert (width >= 35, height >= 30) == (True, True)


@pytest.mark.parametrize("size", [SIDEWAYS, UNDER_THE_BROWSERS_BAR], ids=str)
def test_a_turn_is_played_sideways_by_a_hint_and_by_hand(phone, size):
    match = burraco.new_match(seed=3)
    phone.resize(size).sit_at(match).set(lang="it")
    phone.press("#hint")
    assert phone.wait().text("#follow-hint") == "Gioca"
    assert out_of_sight(phone, "#notice-text, #follow-hint") == []
    phone.press("#follow-hint")
    view = phone.match.view(0)
    discard = next(move for move in view.legal_moves if isinstance(move, burraco.Discard))
    phone.make(discard, view)
    assert phone.match.record.moves[1] == discard


@each_way
def test_the_panels_fit(phone, size):
    phone.resize(size).sit_at(saved("burraco-crowded-4")).set(lang="pt")
    for command in ("rules", "settings", "chooseMatch", "story", "score"):
        phone.open_panel(f"#page [data-do={command}]")
        assert out_of_sight(phone, "dialog[open] :is(h2, button, label):visible") == []
        phone.close_panel()

    phone.sit_at(finished(burraco.new_match(seed=3)))
    assert out_of_sight(phone, "#score-panel :is(button, [data-kind=total] > *)") == []


@each_way
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_meld_of_a_crowded_table_can_be_read(phone, size, players):
    match = saved(f"burraco-crowded-{players}")
    phone.resize(size).sit_at(match)
    assert out_of_sight(phone, ".meld") == []
    check_can_be_read(phone, ".meld .card:not(.tucked)")

    # However far it is closed up, it shows its ends and its wild.
    for side, melds in enumerate(match.state.melds):
        for index, meld in enumerate(melds):
            shown = phone.cards(f"[data-place=meld-{side}-{index}] .card:not(.tucked)")
            assert (shown[0], shown[-1]) == (str(meld.cards[0]), str(meld.cards[-1]))
            assert meld.wild is None or str(meld.wild) in shown


@each_way
def test_each_card_of_a_long_pile_can_be_read(phone, size):
    phone.resize(size).sit_at(with_a_pile_of(24))
    assert out_of_sight(phone, ".discards .card") == []
    check_can_be_read(phone, ".discards .card")


@each_way
def test_a_closed_pile_shows_its_top_card_and_its_size(phone, size):
    match = burraco.new_match(burraco.STBL_RULES, seed=3)
    match = only_discarding(match, until=lambda it: len(it.state.discards) == 4)
    phone.resize(size).sit_at(match)
    assert phone.cards(".discards .card") == [str(match.state.discards[-1])]
    assert phone.text(".discards .count") == "4"
    assert out_of_sight(phone, ".discards .count") == []


@each_way
@pytest.mark.parametrize("pile", [3, 13])
def test_each_card_of_a_long_hand_can_be_hit(phone, size, pile):
    phone.resize(size).sit_at(with_a_pile_of(pile).play("take"))
    room = phone.page.eval_on_selector_all("#hand .card", ROOM_TO_HIT)
    assert len(room) == 11 + pile
    width, height = least(room)
    assert (width >= 35, height >= 28) == (True, True)


@each_way
def test_each_of_the_twelve_cards_to_call_is_big_enough_to_hit(phone, size):
    phone.resize(size).sit_at(about_to_call())
    room = phone.page.eval_on_selector_all(".calls .card", ROOM_TO_HIT)
    assert len(room) == 12
    assert min(least(room)) >= 44
    assert out_of_sight(phone, ".calls button, .plate:visible") == []


@each_way
def test_the_whole_round_of_three_bots_is_one_tap_away(phone, size):
    phone.resize(size).sit_at(saved("burraco-crowded-4"))
    assert phone.page.locator("[data-place=pile] [data-new]").count() > 0
    phone.open_panel("#show-story")  # it lies over the log
    assert phone.panels == ["story-panel"]
    round_ = "#story p:nth-last-child(-n + 3)"
    told = phone.page.locator(round_).all_inner_texts()
    assert [turn.split()[0] for turn in told] == ["West", "North", "East"]
    assert out_of_sight(phone, round_) == []


def test_the_table_is_laid_out_again_when_the_phone_is_turned(phone):
    phone.sit_at(saved("burraco-crowded-2")).resize(SIDEWAYS)
    assert out_of_sight(phone, ".meld, #hand .card") == []
