"""A slow referee for the runs of hearts. It lists every run there is, and looks cards up."""

from collections import defaultdict
from typing import NamedTuple

from cardrules import JOKER, Card, Rank, Suit, parse_cards

HEARTS = {place: Card(Rank(1 if place == 14 else place), Suit.HEARTS) for place in range(1, 15)}
WILDS = (JOKER, *parse_cards("2h 2s"))


class Run(NamedTuple):
    naturals: tuple  # their places: a low ace is 1, a high one 14
    wild: Card | None
    lock: int | None

    @property
    def ace(self):
        return {1, 14} & set(self.naturals)

    @property
    def laid(self):
        """The cards from low to high, and the index of the wild."""
        row = [HEARTS[place] for place in self.naturals]
        if self.wild is None:
            return tuple(row), None
        index = self.lock - self.naturals[0] if self.lock else len(row) if 1 in self.naturals else 0
        return (*row[:index], self.wild, *row[index:]), index

    @property
    def grade(self):
        if len(self.laid[0]) < 7:
            return None
        if self.wild is None:
            return "clean"
        seven_in_a_row = any(set(range(low, low + 7)) <= set(self.naturals) for low in range(1, 9))
        return "semi_clean" if seven_in_a_row else "dirty"


def _every_run():
    for low in range(1, 15):
        for high in range(low + 1, 15 - (low == 1)):
            places = tuple(range(low, high + 1))
            if len(places) >= 3:
                yield Run(places, None, None)
            for wild in WILDS:
                yield Run(places, wild, None)
                for lock in places[1:-1]:
                    yield Run(tuple(place for place in places if place != lock), wild, lock)


READINGS = defaultdict(list)
for _run in _every_run():
    READINGS[tuple(sorted(_run.laid[0]))].append(_run)
READINGS = dict(READINGS)


def on_the_table(cards):
    """The run that the cards make, or `None`."""
    runs = READINGS.get(tuple(sorted(cards)), [])
    runs = [run for run in runs if run.wild is None] or runs
    runs = [run for run in runs if run.grade == "semi_clean"] or runs
    runs = [run for run in runs if 14 not in run.naturals] or runs
    assert len(runs) <= 1
    return runs[0] if runs else None


def takes(run, card):
    for new in READINGS.get(tuple(sorted([*run.laid[0], card])), []):
        wild_stays = (new.wild, new.lock) == (run.wild, run.lock)
        if run.ace <= new.ace and (run.lock is None or wild_stays or card is HEARTS[run.lock]):
            return True
    return False
