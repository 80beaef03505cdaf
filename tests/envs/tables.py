import pytest

from cardrules import GAMES

_OPTIONS = [
    ("briscola", {}),
    ("briscola", {"players": 3, "swap_trump": True, "open_hands": True}),
    ("briscola", {"players": 4, "swap_trump": True, "partners_see_last_hands": True}),
    ("chiamata", {}),
    ("chiamata", {"bidding": "points"}),
    ("chiamata", {"bidding": "two"}),
    ("briscola", {"players": 3, "ranking": "bisca", "match_points": "cards", "removed_two": "spades"}),
    ("burraco", {"players": 4, "sets": "aces_and_threes", "pile": "must_meld", "strict_semi_clean": True}),
    ("burraco", {}),
    ("burraco", {"players": 3, "stall_rounds": 1}),
]
every_table = pytest.mark.parametrize(
    ("name", "rules"), [(name, GAMES[name].Rules(**options)) for name, options in _OPTIONS], ids=map(str, _OPTIONS)
)
