import re
import runpy
from collections import Counter
from itertools import chain
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import briscola, burraco, french_deck, parse_card, svg, testing
from cardrules._core.contract import spec_of
from tests.support import ROOT, error_of, every_game
from tests.text.english import english_in

SVG = "{http://www.w3.org/2000/svg}"
PACKS = ["french", "italian"]
TRANSFORM = re.compile(r"translate\((\S+) (\S+)\)(?: scale\((\S+)\))?")
LIMIT = 200_000  # bytes; the most is Burraco's 32 melds in the Italian pack


def marked(node, name):
    return [it for it in node.iter() if f"data-{name}" in it.attrib]


def cards_in(node):
    return [it.get("data-card") for it in marked(node, "card")]


def zone(root, name):
    return [it for it in marked(root, "zone") if it.get("data-zone") == name]


def words_in(picture):
    return " ".join(node.text or "" for node in ElementTree.fromstring(picture).iter(f"{SVG}text"))


def extents(node, x=0.0, y=0.0, scale=1.0):
    """The corners of each card, in the picture's own units."""
    moved = TRANSFORM.fullmatch(node.get("transform", ""))
    if moved:
        x += scale * float(moved[1])
        y += scale * float(moved[2])
        scale *= float(moved[3] or 1)
    if "data-card" in node.attrib:
        paper = node.find(f"{SVG}rect")
        return [(x, y, x + int(paper.get("width")) * scale, y + 96 * scale)]
    return [box for child in node for box in extents(child, x, y, scale)]


def check_readable(picture):
    """Every card is inside the picture, and no later card covers its corner."""
    root = ElementTree.fromstring(picture)
    boxes = extents(root)
    assert (root.get("width"), len(picture.encode()) < LIMIT) == ("400", True)
    for index, (left, top, right, bottom) in enumerate(boxes):
        assert 0 <= left < right - 29 < 371
        assert 0 <= top < bottom <= int(root.get("height"))
        x, y = left + (right - left) / 3, top + (bottom - top) / 2
        assert not [
            it
            for it in boxes[index + 1 :]
            if it[0] < x and it[2] > left and it[1] < y and it[3] > top
        ]


@pytest.mark.parametrize("pack", PACKS)
def test_each_card_has_its_own_drawing_and_its_name_and_needs_no_font(pack):
    drawings = set()
    for card in set(french_deck(jokers=1)):
        (drawn,) = marked(ElementTree.fromstring(picture := svg.card(card, pack=pack)), "card")
        assert (drawn.get("data-card"), drawn[0].text) == (str(card), card.name(pack=pack))
        assert "<text" not in picture
        drawings.add(b"".join(map(ElementTree.tostring, drawn[1:])))
    assert len(drawings) == 53


def test_the_italian_pack_is_narrower_and_its_courts_differ_by_more_than_their_sign():
    french, italian = (ElementTree.fromstring(svg.card("Kh", pack=pack)) for pack in PACKS)
    assert int(italian.get("width")) < 0.6 * int(italian.get("height")) < int(french.get("width"))
    for rank in "JQK":
        courts = [svg.card(rank + suit, pack="italian") for suit in "cdhs"]
        coats = {re.search(r'd="M-1[01]-1[589][QH][^"]*" fill="(#\w+)"', it)[1] for it in courts}
        assert len(coats) == 4


def test_cards_keep_their_order_and_their_copies():
    assert cards_in(ElementTree.fromstring(svg.cards("Kc 3h 3h JK"))) == ["Kc", "3h", "3h", "JK"]
    assert cards_in(ElementTree.fromstring(svg.cards([]))) == []
    assert len(cards_in(ElementTree.fromstring(svg.cards(french_deck(packs=2))))) == 104


@every_game
@given(
    data=st.data(), lang=st.sampled_from(["en", "it", "pt"]), pack=st.sampled_from([None, *PACKS])
)
def test_a_table_shows_the_views_cards_and_no_others(game, data, lang, pack):
    state = data.draw(testing.states(game))
    view = game.observe(state, data.draw(st.sampled_from([None, *range(state.rules.players)])))
    root = ElementTree.fromstring(picture := svg.table(view, lang=lang, pack=pack))
    if game is burraco and view.rules.pile == "top_card":
        view = attrs.evolve(view, discards=view.discards[-1:])
        if not view.is_over:
            view = attrs.evolve(view, known=(view.hand,))
    face_up = {
        name: cards for name, cards in spec_of(view).on_table(view).items() if name != "taken"
    }
    last = view.last_trick.cards if getattr(view, "last_trick", None) else ()
    assert Counter(cards_in(root)) == Counter(
        map(str, chain(*view.known, set(face_up.pop("turned", ())), last, *face_up.values()))
    )
    assert sorted(chain(*map(cards_in, zone(root, "hand")))) == sorted(map(str, view.hand))
    assert not re.search(r"\b(id|class|href)=|<style|<script", picture)
    assert lang == "en" or english_in(words_in(picture), lang) == set()
    check_readable(picture)


SETS = [
    f"{rank}c {rank}d {rank}h"
    for rank in ["A", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
]
RUNS = [
    " ".join(rank + suit for rank in run.split())
    for suit in "cdhs"
    for run in ("2 3 4", "5 6 7", "8 9 10", "J Q K")
]


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize(
    "table",
    [
        {"hands": [40, 3], "discards": 30},
        {"hands": [5, 5], "melds": [SETS, SETS]},
        {"hands": [1, 1], "melds": [RUNS, RUNS], "pozzetto_taken": [True, True]},
    ],
)
def test_a_crowded_table_stays_small_and_readable(table, pack):
    check_readable(svg.table(burraco.observe(burraco.position(**table), 0), pack=pack))


def test_wilds_and_burracos_are_marked_by_the_tables_rules():
    melds = [["2h 3h 4h", "JK 3s 4s 5s 6s 7s 8s 9s"], ["Kc Kd 2c"]]
    for rules, grade in [(burraco.Rules(), "semi_clean"), (burraco.HOME_RULES, "dirty")]:
        view = burraco.observe(burraco.position(rules=rules, hands=[5, 5], melds=melds), 0)
        found = {
            (side.get("data-side"), meld.get("data-meld")): (
                meld.get("data-grade"),
                [it.get("data-card") for it in marked(meld, "wild")],
            )
            for side in zone(ElementTree.fromstring(svg.table(view)), "melds")
            for meld in marked(side, "meld")
        }
        assert found == {
            ("0", "0"): (None, []),
            ("0", "1"): (grade, ["JK"]),
            ("1", "0"): (None, ["2c"]),
        }


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_each_side_of_a_burraco_table_has_its_own_name_pozzetto_and_count(seat):
    state = burraco.position(
        hands=["4c", "Kc Kd"],
        melds=[["4h 5h 6h 7h 8h 9h 10h"], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    view = burraco.observe(burraco.apply_move(state, "discard 4c"), seat)
    root = ElementTree.fromstring(svg.table(view, names=["Ada", "Bea"]))
    words = {it.get("data-side"): words_in(ElementTree.tostring(it)) for it in zone(root, "melds")}
    assert words["0"].startswith("Ada (pozzetto taken)")
    assert "melded 50, burracos 200, closing 100, in hand 0, pozzetto 0, total 350" in words["0"]
    assert words["1"].startswith("Bea (pozzetto not taken)")
    assert "melded 0, burracos 0, closing 0, in hand -20, pozzetto -100, total -120" in words["1"]


@every_game
@given(
    name=st.text(st.characters(), max_size=60)
    | st.sampled_from(["</text><script>", "a\uffff\x00&amp;", "W" * 99])
)
def test_any_name_stays_text(game, name):
    view = game.observe(game.new_game(seed=1), 0)
    root = ElementTree.fromstring(svg.table(view, names=[name] * view.rules.players).encode())
    assert {node.tag.removeprefix(SVG) for node in root.iter()} <= {
        "svg",
        "title",
        "g",
        "rect",
        "path",
        "circle",
        "text",
    }


def test_a_closed_pile_shows_its_top_card_and_a_count_and_then_keeps_its_secret():
    state = burraco.position(
        rules=burraco.STBL_RULES, hands=["6h 7h Kc Qd", 11], discards="4h 9c 5h"
    )
    root = ElementTree.fromstring(svg.table(burraco.observe(state, 1)))
    (pile,) = zone(root, "pile")
    assert (cards_in(pile), words_in(ElementTree.tostring(pile))) == (["5h"], "Pile: 3 cards")

    view = burraco.observe(burraco.apply_move(state, "take and meld 5h 6h 7h"), 1)
    (taker,) = zone(ElementTree.fromstring(svg.table(view)), "seat")
    assert cards_in(taker) == []


def test_a_table_of_buraco_has_its_mortos_and_its_house_scores():
    state = burraco.position(
        rules=attrs.evolve(burraco.ABERTO_RULES, scoring=burraco.Scoring(closing=70)),
        hands=["Kc", "4d"],
        melds=[["4h 5h 6h 7h 8h 9h 10h"], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    view = burraco.observe(burraco.apply_move(state, "discard Kc"), 0)
    assert "Pozzetti left: 1" in words_in(svg.table(view))
    assert "closing 70" in words_in(svg.table(view))
    in_portuguese = words_in(svg.table(view, lang="pt")).lower()
    assert [word for word in ("morto", "lixo", "canastra") if word not in in_portuguese] == []


def test_a_name_is_shown_as_typed():
    assert "<b>&Lu 🩷 (you)" in words_in(
        svg.table(briscola.observe(briscola.new_game(), 0), names=["<b>&Lu 🩷", "x"])
    )


def test_values_draw_themselves_in_a_notebook():
    view, card = briscola.observe(briscola.new_game(), 0), parse_card("Qh")
    assert (view._repr_svg_(), card._repr_svg_()) == (svg.table(view), svg.card(card))
    assert cards_in(ElementTree.fromstring(burraco.Meld("5h JK 3h")._repr_svg_())) == [
        "3h",
        "JK",
        "5h",
    ]


def test_bad_arguments_are_refused():
    view = briscola.observe(state := briscola.new_game(), 0)
    errors = [
        error_of(svg.card, "1x"),
        error_of(svg.card, "Ah", pack="german"),
        error_of(svg.table, view, lang="fr"),
        error_of(svg.table, view, names=["one"]),
    ]
    assert [error.code for error in errors] == ["bad_card", *["bad_argument"] * 3]
    with pytest.raises(TypeError, match="takes a view"):
        svg.table(state)


def test_the_manuals_pictures_are_todays():
    tool = runpy.run_path(str(ROOT / "docs" / "_tools" / "pictures.py"))
    assert {
        path.name: path.read_text(encoding="utf-8") for path in tool["FOLDER"].iterdir()
    } == tool["pictures"]()
