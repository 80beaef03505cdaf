"""Of all that is true of a move, its reason tells what matters most."""

import pytest

from cardrules import Standing, burraco
from cardrules._text.writing.wording import wording_for
from cardrules.bots._burraco.reasons import reason
from cardrules.burraco import ABERTO_RULES, STBL_RULES, Rules
from tests.bots.burraco.positions import BURRACO, READY, view_of


def told(move, hand, rules=None, **table):
    view = view_of(rules, **{"hands": [hand, 11], **table})
    message = reason(view, burraco.parse_move(view, move))
    return wording_for(view.rules, "en", None).say(message)


@pytest.mark.parametrize(
    ("rules", "pile", "text"),
    [
        (ABERTO_RULES, "", "The pile is empty."),
        (STBL_RULES, "6h 9s", "You cannot take the pile now."),
        (Rules(), "9s", "No card of the pile could be melded at once."),
        (Rules(), "6h", "The pile has only 1 card, and the stock may give you a better one."),
        (Rules(), "6h 9s 7c", "Taking the pile would give you 3 more cards to get rid of."),
        (STBL_RULES, "9s 7c 6h", "Taking the pile would give you 3 more cards to get rid of."),
    ],
)
def test_why_to_draw(rules, pile, text):
    assert told("draw", "4h 5h Kc Qd", rules, discards=pile) == text


@pytest.mark.parametrize(
    ("pile", "text"),
    [
        ("Jc 7s 6h JK 2c", "The pile holds a wild card: JK."),
        ("Jc 7s 6h 3h", "The pile holds 6♥, which you can meld at once."),
        ("Jc 7s 3s", "The pile holds 7♠, which fits an opponent's meld."),
        ("8d Jc 7h", "The pile holds J♣, which goes with your hand."),
        ("8d 9s", "It gives you 2 more cards to build melds with."),
        ("8d", "It gives you 1 more card to build melds with."),
    ],
)
def test_why_to_take_the_pile(pile, text):
    assert told("take", "4h 5h Kc Qd", discards=pile, melds=[[], ["4s 5s 6s"]]) == text


@pytest.mark.parametrize(
    ("pile", "text"),
    [
        ("9s 6h", "It wins you the whole pile, of 2 cards."),
        ("6h", "It opens a meld that your side can then add to."),
    ],
)
def test_why_to_take_a_closed_pile(pile, text):
    assert told("take and meld 4h 5h 6h", "4h 5h Kc Qd", STBL_RULES, discards=pile) == text


@pytest.mark.parametrize(
    ("run", "move", "text"),
    [
        ("4h 5h 6h", "meld 3c 4c 5c", "It opens a meld that your side can then add to."),
        ("4h 5h 6h", "meld 3c 4c 5c 6c", "The meld then has 4 cards, and lacks 3 for a burraco."),
        ("4h 5h 6h", "meld 3c 4c 5c 6c 7c 8c 9c", "It makes a burraco, with a bonus of 200."),
        ("4h 5h 6h", "attach 3h to 2", "The meld then has 4 cards, and lacks 3 for a burraco."),
        ("4h 5h 6h 7h 8h JK", "attach 3h to 2", "It makes a burraco, with a bonus of 100."),
        ("4h 5h 6h 7h 8h 9h JK", "attach 3h to 2", "It raises the burraco's bonus to 150."),
        (BURRACO, "attach 3h to 2", "It lengthens a burraco, and leaves you 10 cards."),
        (BURRACO, "attach JK to 2", "It lengthens a burraco, and leaves you 10 cards."),
    ],
)
def test_why_to_lay_cards(run, move, text):
    melds = [["Ac Ad As", run, "Qc Qd Qs"], []]
    assert told(move, "3h 3c 4c 5c 6c 7c 8c 9c JK Kd 7s", melds=melds, has_drawn=True) == text


def test_a_long_new_meld_is_told_of_and_not_an_older_one():
    table = {"melds": [["Ac Ad As", BURRACO], []], "has_drawn": True}
    text = told("meld 3c 4c 5c 6c 7c", "3c 4c 5c 6c 7c Kd 7s", **table)
    assert text == "The meld then has 5 cards, and lacks 2 for a burraco."


@pytest.mark.parametrize(
    ("move", "hand", "has_pozzetto", "text"),
    [
        ("attach Jh", "Jh", False, "It empties your hand, so you take the pozzetto."),
        ("discard 4c", "4c", False, "It empties your hand, so you take the pozzetto."),
        ("discard 4c", "4c", True, "It empties your hand, and closes the deal."),
        ("attach Jh", "Jh Qh 4c", True, "You can then close in this turn."),
        (
            "attach Jh",
            "Jh Qh 4c",
            False,
            "You can then empty your hand in this turn, and take the pozzetto.",
        ),
    ],
)
def test_going_out_comes_before_any_other_reason(move, hand, has_pozzetto, text):
    table = READY | {"pozzetto_taken": [has_pozzetto, not has_pozzetto], "has_drawn": True}
    assert told(move, hand, **table) == text


def test_going_out_is_a_reason_to_take_a_pile_only_if_all_its_cards_are_shown():
    closing = "You can then close in this turn."
    assert told("take", "Qh 4c", discards="Jh Kh", **READY) == closing
    take = "take and attach Jh to 1"
    assert told(take, "Qh 4c", STBL_RULES, discards="Jh", **READY) == closing
    # Nearly any buried card would do as the closing discard, but the player cannot be sure.
    text = told(take, "Qh", STBL_RULES, discards="Kh Jh", **READY)
    assert text == "It wins you the whole pile, of 2 cards."


def test_a_discard_is_not_praised_for_what_the_next_player_can_do():
    table = {"hands": ["4c 9d", "Qs"], "known": ["", "Qs"], "has_drawn": True}
    assert told("discard 4c", None, **table) == "It goes with no natural card that you hold."


@pytest.mark.parametrize(
    ("totals", "move", "text"),
    [
        (
            (1900, 0),
            "attach Jh",
            "You can then close in this turn, which should win you the match.",
        ),
        ((0, 2000), "discard 4c", "Closing now would probably lose you the match, so play on."),
        ((0, 2000), "attach Jh", "You can then close in this turn."),
    ],
)
def test_the_match_is_a_reason_only_for_a_move_that_serves_it(totals, move, text):
    table = READY | {"melds": [[BURRACO], ["3s 4s 5s 6s 7s 8s 9s"]], "hands": ["Jh 4c", 2]}
    assert told(move, None, standing=Standing(totals, 2005), has_drawn=True, **table) == text


LOOSE = "It goes with no natural card that you hold"


@pytest.mark.parametrize(
    ("card", "theirs", "text"),
    [
        ("7s", ["Ac Ad As"], f"{LOOSE}, and fits no opponent's meld."),
        ("7s", ["Ac Ad As", "4s 5s 6s"], f"{LOOSE}."),
        ("7s", [], f"{LOOSE}."),
        ("4h", ["Ac Ad As"], "It fits no opponent's meld."),
        ("Kc", [], "You hold another K♣."),
        ("4h", [], "It is the easiest card to spare, and leaves you 4 cards."),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_why_to_discard_this_card(card, theirs, text, seat):
    hands = ["4h 6h Kc Kc 7s", 11]
    melds = [["9c 9d 9s"], theirs]
    if seat == 1:
        hands.reverse()
        melds.reverse()
    table = {"hands": hands, "melds": melds, "to_move": seat, "has_drawn": True}
    assert told(f"discard {card}", None, **table) == text


def test_a_wild_is_discarded_for_want_of_another_card():
    no_other = "You have no natural card that you may discard."
    assert told("discard 2c", "2c JK", has_drawn=True) == no_other
    assert told("discard 2c", "2c 9s", picked="9s", known=["9s", ""], has_drawn=True) == no_other
    assert told("discard 2c", "2c 9s", has_drawn=True).startswith("It is the easiest card")


def test_the_last_discard_of_a_deal_saves_its_points():
    text = told("discard Ac", "Ac 4h", stock_size=2, has_drawn=True)
    assert text == "The deal ends with this turn, and it would cost you 15 points."


CAN_WAIT = "Laying more can wait: the cards in your hand may still make longer melds."


@pytest.mark.parametrize(
    ("run", "has_pozzetto", "text"),
    [
        ("4h 5h 6h", False, CAN_WAIT),
        (BURRACO, True, CAN_WAIT),
        ("4h 5h 6h", True, "You cannot close yet, so keep cards in hand to build a burraco with."),
    ],
)
def test_why_to_end_the_turn_with_a_natural_card_unlaid(run, has_pozzetto, text):
    table = {"melds": [[run], []], "pozzetto_taken": [has_pozzetto, False], "has_drawn": True}
    assert told("discard Kc", "3h Kc 9d", **table) == text


def test_a_wild_that_could_be_laid_needs_no_excuse():
    assert told("discard Kc", "JK Kc 9d", has_drawn=True, **READY) == f"{LOOSE}."
