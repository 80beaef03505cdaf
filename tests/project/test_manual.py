"""The guides lead to the reference, which has every public name."""

import re

import pytest

import cardrules
from cardrules import bots
from docs._tools import links
from tests.project.pages import DOCS


@pytest.mark.parametrize("path", links.PAGES, ids=lambda path: path.name)
def test_each_name_of_the_library_in_a_guide_is_a_link(path):
    page = path.read_text(encoding="utf-8")
    assert page == links.linked(page), "Run python docs/_tools/links.py"


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Call `match.play(move)`.", "Call [`match.play(move)`][cardrules.Match.play]."),
        ("`take_back`", "[`take_back`][cardrules.Match.take_back]"),
        ("`tally`, with `seat`", "[`tally`][cardrules.burraco.tally], with `seat`"),
        ("[`dumps`](json.md)", "[`dumps`](json.md)"),
        ("```python\n# `dumps`\n```", "```python\n# `dumps`\n```"),
    ],
)
def test_what_gets_a_link(text, linked):
    assert links.linked(text) == linked


BURRACO = "```python\nburraco.new_game()\n```"
CHIAMATA = "```python\nchiamata.new_game()\n```"


@pytest.mark.parametrize(
    ("page", "target"),
    [
        (f"`render`\n\n{BURRACO}", "burraco.render"),
        (f"`view.hand`\n\n{BURRACO}", "burraco.View.hand"),
        (f"[Draw it][cardrules.briscola.render]\n\n{BURRACO}", "burraco.render"),
        (f"{BURRACO}\n\n## Next\n\n`render`\n\n{CHIAMATA}", "chiamata.render"),
        (f"{BURRACO}\n\n## Next\n\n`render`\n\n## Last\n\n{CHIAMATA}", "burraco.render"),
        (f"In Briscola, [`render`][cardrules.briscola.render]\n\n{BURRACO}", "briscola.render"),
        (f"[A trick][cardrules.briscola.Trick]\n\n{BURRACO}", "briscola.Trick"),
    ],
)
def test_a_link_opens_the_game_of_its_example(page, target):
    assert f"][cardrules.{target}]" in links.linked(page)


def page_of(module):
    return module.__name__.removeprefix("cardrules.") + ".md"


@pytest.mark.parametrize("module", [cardrules, bots, *cardrules.GAMES.values()], ids=page_of)
def test_a_modules_page_lists_exactly_its_public_names(module):
    page = (DOCS / "reference" / page_of(module)).read_text(encoding="utf-8")
    listed = re.search(r"members: \[(.*?)\]", page, re.DOTALL)[1]
    assert set(re.findall(r"\w+", listed)) == set(module.__all__) - set(cardrules.GAMES)
