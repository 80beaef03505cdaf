"""The positions at which the messages of `data/chat.jsonl` are typed, by the seat to move.

POSITIONS maps a key to a state, and GAMES maps it to the game's module.
"""

from cardrules import briscola, burraco, chiamata

_HAND = "As 3s Qs 6s Kc 7d 2h Jh"
_WON = ["bid J", *["pass"] * 4]
_POINTS = chiamata.Rules(bidding="points")
_TABLE = [["6c 7c 8c", "Kc Kd Ks", "9h 10h Jh"], ["4s 5s 6s"]]

_STATES = {
    briscola: {
        # Leading; diamonds are trumps.
        "b5": briscola.position(hands=["Kc 4h 3s", 3], trump="6d"),
        # Following the 3 of clubs; hearts are trumps.
        "b6": briscola.position(hands=["Ac 6h Qs", 2], trump="Jh", trick="3c"),
        # The swap is open; spades are trumps.
        "b7": briscola.position(
            briscola.BRISCA_RULES, hands=["7s Jc 5d", 3], trump="Ks", taken=["4h 6h", ""]
        ),
        # Four play; clubs are trumps.
        "b8": briscola.position(
            briscola.Rules(players=4), hands=["2c Kh 7d", 3, 2, 2], trump="Qc", trick="5s As"
        ),
    },
    chiamata: {
        # The king has been bid.
        "c6": chiamata.position(hands=[8, _HAND, 8, 8, 8], bids=["bid K"]),
        # The 2 has been bid.
        "c7": chiamata.position(hands=[8, 8, _HAND, 8, 8], bids=["bid 6", "bid 2"]),
        # An auction in points, at 72.
        "c8": chiamata.position(_POINTS, hands=[8, _HAND, 8, 8, 8], bids=["bid 72"]),
        # To call a jack.
        "c9": chiamata.position(hands=["As 3s Qs Ad Kd 6c 2h 4h", 8, 8, 8, 8], bids=_WON),
        # Leading the first trick; spades are trumps.
        "c10": chiamata.position(hands=[_HAND, 8, 8, 8, 8], bids=_WON, called="Js"),
    },
    burraco: {
        # To draw or take.
        "u6": burraco.position(
            hands=["3d 4d 9s 9d Qh Ac 5h 7s Jd 10c 8s", 11], melds=_TABLE, discards="5d Qc 9c 4h"
        ),
        # Drawn, with new melds in hand and none on the table.
        "u7": burraco.position(
            hands=["7s 8s 9s 10s Qc Qd Qh 4d 5d JK 3c Ah", 11], discards="6h", has_drawn=True
        ),
        # Drawn, with cards to attach.
        "u8": burraco.position(
            hands=["5c 9c 10c Kh Qh 8h 2d 3s Ad", 11], melds=_TABLE, discards="7d", has_drawn=True
        ),
        # One card left, which closes.
        "u9": burraco.position(
            hands=["9d", 6],
            melds=[["3s 4s 5s 6s 7s 8s 9s"], []],
            pozzetto_taken=[True, True],
            has_drawn=True,
        ),
        # Four play; drawn, with melds to open and cards to attach.
        "u10": burraco.position(
            burraco.Rules(players=4),
            hands=["5c 5h 5s 10c Jc Qc 2s 6h 7h Jd 7d", 11, 11, 11],
            melds=[["8d 9d 10d", "4c 4h 4s"], []],
            discards="Ks",
            has_drawn=True,
        ),
    },
}
POSITIONS = {key: state for states in _STATES.values() for key, state in states.items()}
GAMES = {key: game for game, states in _STATES.items() for key in states}
