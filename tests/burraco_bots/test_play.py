"""How Burraco's bots play."""

from random import Random

from cardrules import bots, burraco
from cardrules.bots._burraco import laying


def test_the_heuristic_weighs_few_of_a_huge_hands_lays(monkeypatch):
    weighed = []
    meld_worth = laying._meld_worth

    def counted(*arguments):
        weighed.append(arguments)
        return meld_worth(*arguments)

    monkeypatch.setattr(laying, "_meld_worth", counted)
    view = burraco.observe(burraco.position(hands=[11, 11], discards=60), 0)
    assert bots.heuristic_bot(view, Random(0)) == burraco.TakePile()
    assert 0 < len(weighed) <= 200
