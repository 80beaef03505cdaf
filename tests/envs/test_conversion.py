"""States go into the records of the compiled games and come out the same. Nothing is compiled."""

import attrs

from cardrules import briscola
from cardrules.envs._briscola.conversion import GAME
from cardrules.envs._compiled.records import new_record
from tests.support import after, cards


def there_and_back(state):
    table = new_record(GAME.table_class)
    GAME.write(table, state)
    return GAME.read(table, state.rules)


def test_known_cards_keep_the_order_in_which_they_became_known():
    state = briscola.position(
        briscola.Rules(swap_trump=True),
        hands=["7c 2c 5d", 3],
        trump="Ac",
        taken=["2h 4h", ""],
    )
    state = after(state, "swap", "swap")
    assert state.known[0] == cards("Ac 7c")
    turned_round = attrs.evolve(state, hands=(state.hands[0][::-1], state.hands[1]))
    assert [there_and_back(state), there_and_back(turned_round)] == [state, turned_round]


def test_cards_that_a_position_put_in_the_piles_make_no_tricks():
    state = briscola.position(hands=["Ah 4s 5d", "3h 6s 7d"], trump="7c", taken=["2h 4h", ""])
    state = after(state, "Ah", "3h")
    assert len(state.tricks) == 1
    assert there_and_back(state) == state
