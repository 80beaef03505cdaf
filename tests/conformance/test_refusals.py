"""Each refusal tells the player which cards, and which rule."""

import pytest

from cardrules import briscola, burraco, chiamata, game_of
from tests.support import after, cards, error_of

TRICKS = briscola.position(hands=["Ah 2c 4s", 3], trump="7c")
AUCTION, POINTS = (
    chiamata.new_game(chiamata.Rules(bidding=kind), seed=1) for kind in ("ranks", "points")
)
PASSES = ["pass"] * 4
MELDING = burraco.position(
    hands=["9h 9h 9s Kc 2s JK", 5], melds=[["9c 9d JK"], []], has_drawn=True, picked="Kc"
)


def closing(hand, **options):
    table = {"melds": [["3h 4h 5h"], []], "pozzetto_taken": [True, False], "has_drawn": True}
    return burraco.position(burraco.Rules(**options), hands=[hand, 5], **table)


@pytest.mark.parametrize(
    ("state", "move", "sentence", "concerned"),
    [
        (after(AUCTION, "pass", *PASSES), "pass", "The deal is over.", ""),
        (TRICKS, "swap", "This table does not play with the swap.", ""),
        (AUCTION, "Ah", "You must bid or pass now.", ""),
        (
            AUCTION,
            "bid 70",
            "At this table a bid names a rank: A, 3, K, Q, J, 7, 6, 5, 4 or 2.",
            "",
        ),
        (
            AUCTION,
            "bid K 70",
            "The target is 61 until a 2 has been bid; then a 2 may raise it, up to 120.",
            "",
        ),
        (POINTS, "bid K", "At this table a bid names only a target, from 61 to 120.", ""),
        (
            after(AUCTION, "bid K"),
            "bid A",
            "Your bid must beat the last one, which was 'bid K'.",
            "",
        ),
        (
            after(AUCTION, "bid K", *PASSES),
            "call Ah",
            "You cannot call A♥: call a card of the rank that you bid, K.",
            "Ah",
        ),
        (
            after(POINTS, "bid 61", *PASSES),
            "call 8h",
            "You cannot call 8♥: call a card of the Italian pack.",
            "8h",
        ),
        (
            after(AUCTION, "bid 2", *PASSES),
            "call Ah",
            "You cannot call A♥: call a 2, "
            "or the weakest card that you lack in a suit whose 2 you hold.",
            "Ah",
        ),
        (burraco.new_game(seed=1), "discard Kc", "First draw a card or take the pile.", ""),
        (MELDING, "draw", "You have already drawn: meld, attach or discard.", ""),
        (MELDING, "attach 9h to 2", "There is no such meld: your side has 1 meld.", "9h"),
        (MELDING, "meld 9h 9s", "A meld needs at least 3 cards, not 2.", "9h 9s"),
        (MELDING, burraco.Attach(0, ""), "Name at least one card to attach.", ""),
        (
            MELDING,
            "meld Kc 2s JK",
            "A meld may have only one wild card, and K♣ 2♠ JK has more.",
            "Kc 2s JK",
        ),
        (
            MELDING,
            "attach 2s",
            "2♠ cannot be attached to 9♣ 9♦ JK: a meld may have only one wild card.",
            "2s",
        ),
        (
            MELDING,
            "attach Kc",
            "K♣ cannot be attached to 9♣ 9♦ JK: it does not fit that set.",
            "Kc",
        ),
        (
            MELDING,
            "meld 9h 9h 9s",
            "Your side already has a set of that rank, so 9♥ 9♥ 9♠ cannot open another.",
            "9h 9h 9s",
        ),
        (
            MELDING,
            "discard Kc",
            "You cannot discard K♣: the card of a one-card pile cannot go back in the same turn.",
            "Kc",
        ),
        (
            closing("6h 7h"),
            "attach 6h 7h",
            "That would leave you no card: you must keep a card to discard.",
            "6h 7h",
        ),
        (
            closing("6h Kc"),
            "attach 6h",
            "That would leave you only K♣: your side needs a burraco before it can close.",
            "Kc",
        ),
        (
            closing("6h Kc", clean_to_close=True),
            "attach 6h",
            "That would leave you only K♣: your side needs a clean burraco before it can close.",
            "Kc",
        ),
    ],
)
def test_the_sentence_and_the_cards_of_a_refusal(state, move, sentence, concerned):
    error = error_of(game_of(state).apply_move, state, move)
    assert (str(error), error.cards) == (sentence, cards(concerned))
