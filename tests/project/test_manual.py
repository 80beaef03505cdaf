"""The guides lead to the reference."""

import pytest

from docs._tools import links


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
