"""What the picture of a table says and marks, beside its cards."""

import json
import re
import zlib
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from cardrules import briscola, burraco, chiamata, french_deck, svg
from cardrules.svg._layout import label
from tests.support import after, error_of
from tests.svg.test_drawing import SVG, cards_in, extents, marked, words_in, zone


def table(state, game, seat=0, **options):
    return ElementTree.fromstring(svg.table(game.observe(state, seat), **options))


def lines_in(node):
    return [it.text for it in node.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("most_lines", "lines"),
    [(3, ["one two", "three", "four"]), (2, ["one two", "thre…"]), (1, ["one tw…"])],
)
def test_text_breaks_between_words_and_says_where_it_was_cut(most_lines, lines):
    markup = label("one two three four", 62, most_lines=most_lines).markup
    assert re.findall(">([^<]+)</text>", markup) == lines


def test_a_long_name_takes_one_line_under_its_card_in_the_trick():
    root = table(briscola.new_game(), briscola, names=["Maria Antonietta Rossi", "Bea"])
    (trick,) = zone(root, "trick")
    assert lines_in(trick)[:2] == ["Mari…", "Bea"]


def test_only_the_wild_card_of_a_meld_is_not_white():
    meld = ElementTree.fromstring(burraco.Meld("5h 2c 7h")._repr_svg_())
    papers = [card.find(f"{SVG}rect").get("fill") for card in marked(meld, "card")]
    assert [paper == "#fff" for paper in papers] == [True, False, True]


@pytest.mark.parametrize("pack", ["french", "italian"])
@pytest.mark.parametrize("card", ["JK", "Kh"])
def test_of_a_covered_card_only_the_corner_is_drawn(card, pack):
    row = ElementTree.fromstring(svg.cards([*french_deck()[:20], *[card] * 2][::-1], pack=pack))
    covered = marked(row, "card")[0]
    (whole,) = marked(ElementTree.fromstring(svg.card(card, pack=pack)), "card")
    assert len(list(covered.iter())) < len(list(whole.iter())) / 2


def test_a_long_pile_is_spread_over_the_room_beside_the_stock():
    root = table(burraco.position(hands=[11, 11], discards=15), burraco)
    (pile,) = zone(root, "pile")
    boxes = extents(pile)
    assert len({top for _, top, _, _ in boxes}) == 1
    assert 270 < boxes[-1][2] - boxes[0][0] < 290


def test_the_last_trick_moves_aside_once_the_next_is_led():
    state = briscola.position(hands=["Ah 4s 5d", "2h 6s 7d"], trump="7c")
    finished = table(after(state, "Ah", "2h"), briscola)
    assert [cards_in(it) for it in zone(finished, "last_trick")] == [["Ah", "2h"]]
    assert zone(finished, "trick") == []

    led = table(after(state, "Ah", "2h", "4s"), briscola)
    (aside,) = zone(led, "last_trick")
    assert (cards_in(aside), lines_in(aside)) == (["Ah", "2h"], ["Last trick"])
    assert [cards_in(it) for it in zone(led, "trick")] == [["4s"]]


def test_the_called_card_is_drawn_but_cannot_be_tapped():
    state = after(chiamata.new_game(seed=7), "bid A", *["pass"] * 4)
    assert zone(table(state, chiamata), "called") == []
    (called,) = zone(table(after(state, "call Ah"), chiamata), "called")
    assert (cards_in(called), lines_in(called)) == ([], ["Trumps: hearts"])


def test_cards_that_were_seen_earlier_say_so_and_open_hands_do_not():
    taken = after(burraco.position(hands=[11, 11], discards="7h"), "take")
    assert "already seen" in words_in(svg.table(burraco.observe(taken, 1)))
    open_hands = briscola.new_game(briscola.Rules(open_hands=True))
    assert "already seen" not in words_in(svg.table(briscola.observe(open_hands, 1)))


def test_a_replay_has_a_picture_of_each_position_with_every_hand_open():
    record = briscola.new_record(briscola.new_game(seed=7))
    record = record.play(record.state.hands[0][0])
    packed = re.search(r'atob\("(.*?)"\)', record.to_html())[1]
    stored = json.loads(zlib.decompress(b64decode(packed)))
    for frame, state in zip(stored["frames"], record.states(), strict=True):
        picture = "".join(stored["pieces"][number] for number in frame)
        hands = [set(cards_in(it)) for it in zone(ElementTree.fromstring(picture), "seat")]
        assert hands == [set(map(str, hand)) for hand in state.hands]
        assert "already seen" not in picture


def test_cards_on_their_own_have_no_default_pack_to_fall_back_on():
    assert str(error_of(svg.card, "Ah", pack=None)).endswith("'italian', not None.")
