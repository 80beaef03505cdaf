"""The bots play another ranking as the usual game with its cards renamed."""

import attrs
import pytest

from cardrules import briscola
from cardrules._core.tricks import PLAYS_AS
from cardrules.bots import analyse, heuristic_bot, hint
from cardrules.bots._briscola.renaming import real_move, usual_move, usual_view
from tests.bots.tricks.positions import at_briscola, choice, view_of
from tests.support import played


@pytest.mark.parametrize(
    "rules",
    [
        briscola.Rules(ranking="bisca", open_hands=True),
        briscola.Rules(ranking="jack_high", swap_trump=True),
    ],
    ids=["bisca", "jack high"],
)
def test_a_renamed_view_is_that_of_the_renamed_deal(rules):
    def renamed(cards):
        return tuple(PLAYS_AS[rules.ranking][card] for card in cards)

    record = played(briscola.new_game(rules, seed=3))
    usual = attrs.evolve(
        record.start,
        rules=attrs.evolve(rules, ranking="briscola"),
        hands=tuple(map(renamed, record.start.hands)),
        stock=renamed(record.start.stock),
    )
    for state, move in zip(record.states(), record.moves, strict=False):
        view = view_of(state)
        assert usual_view(view) == view_of(usual)
        assert real_move(view, usual_move(view, move)) == move
        usual = briscola.apply_move(usual, usual_move(view, move))


def test_in_bisca_the_seven_takes_the_king_and_the_advice_says_so():
    view = at_briscola("3h 7h 4s", "Kh", trump="5c", rules=briscola.BISCA_RULES)
    assert choice(heuristic_bot, view) == "7h"
    assert str(analyse(view, effort=3)[0].move) == "7h"
    assert hint(view, effort=1).text == "7♥. It takes the trick, which is worth 14 points."
