from xml.etree import ElementTree

from cardrules import briscola, burraco
from tests.support import after


def shown(score):
    html = ElementTree.fromstring(score._repr_html_())
    return [[cell.text or "" for cell in row] for row in html.iter("tr")]


def test_a_notebook_shows_a_score_with_a_row_for_each_side():
    state = burraco.position(
        burraco.Rules(players=4), hands=["Kc JK", "3d", "Ah", "4d"], has_drawn=True, stock_size=2
    )
    assert shown(burraco.score(after(state, "discard Kc"))) == [
        ["Side", "Seats", "Points", "Result"],
        ["0", "0, 2", "-45", ""],
        ["1", "1, 3", "-10", "wins"],
    ]


def test_a_score_shows_no_winner_until_the_deal_is_over():
    rows = shown(briscola.score(briscola.new_game(seed=1)))
    assert rows[1:] == [["0", "0", "0", ""], ["1", "1", "0", ""]]
