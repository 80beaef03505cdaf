"""Which reason is given for a card, where several would be true. Clubs are trumps."""

import pytest

from cardrules._text.writing.wording import Wording
from cardrules.bots._players import coach_for
from tests.bots.tricks.positions import at_briscola, at_chiamata, with_points


def reason(view):
    """The reason for the first card in hand."""
    return Wording("en").say(coach_for(view).reason(view, view.hand[0]))


@pytest.mark.parametrize(
    ("hand", "text"),
    [
        ("Ac 4s 5s", "Nobody can beat it."),
        ("4s Ac 5s", "It is worth no points, so you risk none by leading it."),
        ("Js Qs Ah", "None of your cards risks fewer points."),
        ("3c 4s 5s", "Only 1 card that others may hold can beat it."),
        ("Kc 4s 5s", "Only 2 cards that others may hold can beat it."),
        ("Qc 4s 5h", "It lets you keep 5♥ 4♠ for later."),
        ("Jc 4s Kc", "It saves your best trump, K♣, for later."),
        ("Qc 4s 2c", "It lets you keep 4♠ 2♣ for later."),
        ("Ah 4s 5s", "Nobody can take it without spending a trump."),
        ("3h 2c 4c", "It saves your best trump, 4♣, for later."),
    ],
)
def test_the_reason_for_a_lead(hand, text):
    assert reason(at_briscola(hand)) == text


def test_a_last_card_needs_no_other_reason():
    assert reason(at_briscola("Ac", stock_size=0)) == "It is your last card."


@pytest.mark.parametrize(
    ("held", "text"),
    [
        ("4d 5d 6d", "Nobody can beat it."),
        ("2c 5d 6d", "Only 1 card that others may hold can beat it."),
        ("4d 5d", "Nobody can take it without spending a trump."),
    ],
)
def test_a_hand_that_is_seen_holds_no_other_threats(held, text):
    assert reason(at_briscola("Ah 4s 5s", shown={1: held})) == text


@pytest.mark.parametrize(
    ("players", "hand", "trick", "text"),
    [
        (2, "Ah 4s 5s", "Kh", "It takes the trick, which is worth 15 points."),
        (2, "5h 4s 6s", "4h", "It lets you keep 6♠ 4♠ for later."),
        (4, "Ac 4s 5s", "Kh", "It beats K♥, and nobody after you can beat it."),
        (4, "5h 4s 6s", "4h", "It beats 4♥ without putting any points at risk."),
        (4, "2c 4s 5s", "Kh", "It beats K♥, in a trick that is worth 4 points so far."),
        (4, "2c 4s 5s", "Kh 4h", "It makes your side's trick harder to take."),
        (4, "Jc 4s 5s", "Kh 4h", "It beats K♥, in a trick that is worth 6 points so far."),
    ],
)
def test_the_reason_for_taking_a_trick(players, hand, trick, text):
    assert reason(at_briscola(hand, trick, players)) == text


@pytest.mark.parametrize(
    ("points", "wins_the_deal"), [(45, False), (46, True), (59, True), (60, True), (61, False)]
)
def test_a_trick_wins_the_deal_if_it_takes_the_side_past_sixty(points, wins_the_deal):
    text = reason(with_points(at_briscola("Ah 4s 5s", "Kh"), points, 0))
    assert text.endswith("enough points to win the deal.") == wins_the_deal


@pytest.mark.parametrize(
    ("players", "hand", "trick", "text"),
    [
        (2, "4s Js Qs", "Kh", "You cannot beat K♥, and no card gives fewer points away."),
        (2, "3s As Ad", "Kh", "You cannot beat K♥, and no card gives fewer points away."),
        (2, "Js 4s Qs", "Kh", "It lets you keep Q♠ 4♠ for later."),
        (2, "4s 2c Kc", "Kh", "There is little in this trick: let it go, and keep K♣ for later."),
        (2, "Js 2c 4s", "Jh", "There is little in this trick: let it go, and keep 2♣ for later."),
        (2, "Js 2c 4s", "Qh", "It saves your best trump, 2♣, for later."),
        (4, "4s 2c 4c", "Ah", "Even 4♣ could be beaten in this trick, so keep it for later."),
        (4, "4s 2c Ac", "Ah", "It saves your best trump, A♣, for later."),
        (4, "Js 4s 5s", "Ah 4h", "Your side is winning the trick so far, and it adds 2 points."),
        (
            4,
            "4s Js 5s",
            "Ah 4h",
            "Your side is winning the trick so far, so you can save your other cards.",
        ),
        (
            4,
            "3s 4s 5s",
            "4h",
            "Your side may still take this trick after you, and it adds 10 points.",
        ),
        (
            4,
            "As 4s 5s",
            "4h",
            "Your side may still take this trick after you, and it adds 11 points.",
        ),
        (4, "Ks 4s 5s", "4h", "It lets you keep 5♠ 4♠ for later."),
        (4, "As 4s 5s", "Ac", "It lets you keep 5♠ 4♠ for later."),
        (3, "As 4s 5s", "4h", "It lets you keep 5♠ 4♠ for later."),
    ],
)
def test_the_reason_for_letting_a_trick_go(players, hand, trick, text):
    assert reason(at_briscola(hand, trick, players)) == text


@pytest.mark.parametrize(
    ("players", "stock_size", "is_for_the_turned_card"),
    [(2, 4, False), (2, 2, True), (2, 0, False), (4, 4, False)],
)
def test_two_players_lose_the_last_trick_with_a_draw_for_the_turned_card(
    players, stock_size, is_for_the_turned_card
):
    text = reason(at_briscola("4s 5s 6s", "Kh", players, stock_size=stock_size))
    assert (
        text.startswith("Whoever loses this trick draws the turned card") == is_for_the_turned_card
    )


@pytest.mark.parametrize(
    ("caller", "partner", "trick", "start"),
    [
        (3, 2, "Kh", "The player who is winning the trick may well be on your side"),
        (4, 2, "Kh", "Your side may still take this trick after you"),
        (0, 2, "Kh", "It lets you keep"),
        (1, 2, "Kh 4h 5h 6h", "It lets you keep"),
    ],
)
def test_a_defender_feeds_anybody_but_the_caller_while_the_partner_is_secret(
    caller, partner, trick, start
):
    assert reason(at_chiamata("As 4s", trick, caller=caller, partner=partner)).startswith(start)
