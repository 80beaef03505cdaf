"""Columns in a terminal and in a notebook."""

from xml.etree import ElementTree

from cardrules import Sheet, briscola


def alignments(value):
    headings = ElementTree.fromstring(value._repr_html_()).iter("th")
    return [heading.get("style").removeprefix("text-align: ") for heading in headings]


def test_a_notebook_has_labels_on_the_left_and_numbers_on_the_right():
    assert alignments(Sheet()) == ["left", "right", "right"]
    assert alignments(briscola.score(briscola.new_game(seed=1)))[:3] == ["left", "left", "right"]


def test_an_accent_inside_a_name_takes_no_place():
    typed = Sheet().render(names=["Ine\u0302s", "Ugo"])
    assert typed.replace("\u0302", "") == Sheet().render(names=["Ines", "Ugo"])
