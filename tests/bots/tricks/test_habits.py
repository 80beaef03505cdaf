"""Which card the quick bots play to a trick. Clubs are trumps."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from random import Random
from statistics import fmean

import attrs
import pytest

from cardrules import briscola
from cardrules.bots import greedy_bot, heuristic_bot, level, passive_bot
from cardrules.bots._tricks import thumb
from tests.bots.tricks.positions import at_briscola, at_chiamata, choice, with_points
from tests.support import cards


def choices(bot, view):
    """What the bot plays, in whatever order the moves are listed."""
    orders = permutations(view.legal_moves)
    return {choice(bot, attrs.evolve(view, legal_moves=order)) for order in orders}


def assert_order(bot, order, trick="", players=2, trump="7c"):
    """Of any two neighbours in `order`, the bot plays the first."""
    names = order.split()
    for first, second in pairwise(names):
        view = at_briscola(f"{first} {second} 4d", trick, players, trump=trump)
        two_cards = attrs.evolve(view, legal_moves=cards(f"{first} {second}"))
        assert choices(bot, two_cards) == {first}


def test_the_passive_bot_gives_the_fewest_points_and_then_keeps_its_trumps():
    assert_order(passive_bot, "2h 4s 7h 2c 6c Jh Jc Qh Kh Kc 3h 3c Ah Ac")


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("Ah 6h 2c", "5h", "6h"),
        ("Kc 2c 4s", "5h", "2c"),
        ("2c Ks 4s", "Ah 4h", "2c"),
        ("2c Ks 4s", "Ac", "4s"),
        ("2c As 4c", "Ac", "As"),
    ],
)
def test_level_1_takes_any_trick_with_its_cheapest_taker_and_never_throws_a_trump(
    hand, trick, card
):
    assert choices(level(1), at_briscola(hand, trick, 4)) == {card}


def test_level_1_leads_each_card_as_often_as_the_next():
    view = at_briscola("Ac Kh 4s")
    rng = Random(0)
    led = Counter(level(1)(view, rng) for _ in range(300))
    assert [led[card] for card in view.hand] == pytest.approx([100] * 3, abs=25)


@pytest.mark.parametrize(("caller", "partner", "card"), [(3, 2, "Ad"), (4, 2, "4s"), (0, 4, "4s")])
def test_the_greedy_bot_feeds_a_player_who_is_more_likely_a_friend_than_not(caller, partner, card):
    assert choices(greedy_bot, at_chiamata("Ad 4s", "Kh", caller=caller, partner=partner)) == {card}


# The heuristic, with two players


def test_the_order_in_which_cards_are_given_up_to_a_trick_that_is_lost():
    order = "2h 4h 5h 6h 7h Jh Qh Kh 2c 4c 5c 6c 7c Jc Qc 3h Ah 3c"
    assert_order(heuristic_bot, order, trick="Ac", trump="Kc")


@pytest.mark.parametrize("trump", ["4c", "4d", "4h", "4s"])
def test_no_suit_but_trumps_is_worth_keeping(trump):
    for plain in "cdhs".replace(trump[-1], ""):
        view = at_briscola(f"2{trump[-1]} 6{plain} 7{plain}", trump=trump)
        assert choices(passive_bot, view) == choices(heuristic_bot, view) == {f"6{plain}"}


def test_a_three_is_taken_in_suit_or_else_with_a_low_trump_and_never_let_go():
    assert_order(heuristic_bot, "Ah 2c 4c 5c 6c 7c Ac 2s", trick="3h", trump="Kc")


@pytest.mark.parametrize("trump", ["2c", "4c", "5c", "6c", "Jc", "Qc", "Kc", "3c", "Ac"])
def test_any_trump_is_spent_on_a_three_and_none_on_a_jack(trump):
    hand = f"{trump} 5s 6s"
    assert choices(heuristic_bot, at_briscola(hand, "3h")) == {trump}
    assert choices(heuristic_bot, at_briscola(hand, "Jh")) == {"5s"}


@pytest.mark.parametrize(
    ("hand", "led", "card"),
    [("5h 6s 7s", "4h", "6s"), ("Qh 6s 7s", "4h", "6s"), ("Kh 6s 7s", "4h", "Kh")],
)
def test_a_blank_is_taken_only_for_points_that_pay_for_having_to_lead(hand, led, card):
    assert choices(heuristic_bot, at_briscola(hand, led)) == {card}


@pytest.mark.parametrize(("points", "card"), [(47, "5s"), (48, "Ac"), (49, "Ac")])
def test_the_ace_of_trumps_takes_a_jack_if_that_wins_the_deal(points, card):
    view = with_points(at_briscola("Ac 5s 6s", "Jh"), points, 0)
    assert choices(heuristic_bot, view) == {card}


@pytest.mark.parametrize(("rival", "card"), [(56, "Js"), (57, "Ac"), (60, "Ac")])
def test_the_ace_of_trumps_takes_a_jack_if_letting_it_go_loses_the_deal(rival, card):
    view = with_points(at_briscola("Ac Js Qd", "Jh"), 0, rival)
    assert choices(heuristic_bot, view) == {card}


@pytest.mark.parametrize(
    ("turned", "stock_size", "hand", "led", "card"),
    [
        ("Ac", 4, "Ah 5s 6s", "4h", "Ah"),
        ("Ac", 2, "Ah 5s 6s", "4h", "5s"),
        ("Ac", 2, "Ah 5s 6s", "3h", "Ah"),
        ("Ac", 2, "2c 5s 6s", "Ah", "5s"),
        ("3c", 2, "2c 5s 6s", "Ah", "2c"),
        ("3c", 2, "3h 5s 6s", "Qh", "5s"),
        ("3c", 2, "3h 5s 6s", "Kh", "3h"),
        ("7c", 2, "Ah 5s 6s", "4h", "Ah"),
    ],
)
def test_the_last_trick_before_the_stock_ends_is_lost_on_purpose_for_a_good_turned_card(
    turned, stock_size, hand, led, card
):
    view = with_points(at_briscola(hand, led, trump=turned, stock_size=stock_size), 30, 30)
    assert choices(heuristic_bot, view) == {card}


def test_weak_cards_are_led_before_strong_ones_and_plain_cards_before_trumps():
    assert_order(heuristic_bot, "2h 4h 5h 6h 7h Kh 3h Ah 2c 4c 5c 6c Jc Qc Kc 3c Ac")


@pytest.mark.parametrize("picture", ["Jh", "Qh"])
def test_a_low_picture_is_led_before_a_blank_since_fewer_cards_take_it(picture):
    assert_order(heuristic_bot, f"{picture} 2h")


@pytest.mark.parametrize(("held", "card"), [("4s 5s 6s", "Ah"), ("4s 5s 2c", "4d")])
def test_an_ace_is_led_if_the_other_player_is_seen_to_have_no_trump(held, card):
    assert choices(heuristic_bot, at_briscola("Ah 4d Kc", shown={1: held})) == {card}


def with_each_hand(view, seat):
    """The view as it would be if the seat showed its hand, for each hand that it may hold."""
    hidden = view.hand_sizes[seat] - len(view.known[seat])
    for rest in combinations(briscola.unseen(view), hidden):
        known = list(view.known)
        known[seat] += rest
        yield attrs.evolve(view, known=tuple(known))


@pytest.mark.parametrize("shown", ["", "Kh", "2c 4h"])
def test_a_lead_is_worth_its_mean_over_every_hand_that_may_answer_it(shown):
    def worth(view, card):
        return thumb._lead_worth(view, card, briscola.unseen(view))

    view = at_briscola("Ah 4d Jc", stock_size=6, shown={1: shown})
    for card in view.hand:
        mean = fmean(worth(each, card) for each in with_each_hand(view, 1))
        assert worth(view, card) == pytest.approx(mean)


# The heuristic, with more players


@pytest.mark.parametrize("shown", ["", "4s", "2c"])
@pytest.mark.parametrize("players", [3, 4])
def test_a_card_is_worth_its_mean_over_every_hand_that_the_last_player_may_hold(players, shown):
    def worth(view, card):
        return thumb._table_worth(view, card, briscola.unseen(view), thumb.friendships(view))

    trick = "Kh" if players == 3 else "Kh 5h"
    rules = briscola.Rules(players=players, removed_two="d")
    view = at_briscola("3h 4d Jc", trick, stock_size=0, rules=rules, shown={1: shown})
    for card in view.hand:
        mean = fmean(worth(each, card) for each in with_each_hand(view, 1))
        assert worth(view, card) == pytest.approx(mean)


def worth_of_a_blank(trick, shown):
    """The points that a side of four expects from the trick, if it plays a card that costs none."""
    view = at_briscola("2s 4s 5s", trick, 4, shown=shown)
    return thumb._table_worth(view, view.hand[0], briscola.unseen(view), thumb.friendships(view))


BLANKS = "4d 5d 6d"


@pytest.mark.parametrize(
    ("trick", "shown", "points"),
    [
        pytest.param("4h Ah Kh", {}, 15, id="the partner has it"),
        pytest.param("Ah 4h Kh", {}, -15, id="a rival has it"),
        pytest.param("Ah 4h", {1: BLANKS}, 11 + 2, id="the last player adds a little"),
        pytest.param("Ah 3h", {1: "2c"}, -21 - 2, id="a rich trick is surely trumped"),
        pytest.param("", {1: BLANKS, 2: "Ac", 3: "4h 5h 6h"}, 3 * 2, id="only by the partner"),
    ],
)
def test_what_a_trick_is_worth_when_its_winner_is_certain(trick, shown, points):
    assert worth_of_a_blank(trick, shown) == pytest.approx(points)


def test_a_rival_is_the_likelier_to_spend_a_trump_the_richer_the_trick_is():
    def share_kept(trick):
        return worth_of_a_blank(trick, {1: "2c"}) / worth_of_a_blank(trick, {1: BLANKS})

    assert 1 > share_kept("5h 4h") > 0 > share_kept("Kh 4h") > share_kept("Kh Qh") > -1


def test_a_partner_who_can_save_a_trick_is_likely_to_but_not_certain():
    lost = worth_of_a_blank("Ah", {1: BLANKS, 2: "4h 5h 6h"})
    assert 0 < worth_of_a_blank("Ah", {1: BLANKS, 2: "2c"}) < -lost


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        pytest.param("2c 4s 5s", "Qh 4h 5h", "2c", id="last, it trumps a queen"),
        pytest.param("2c 4s 5s", "Jh 4h 5h", "4s", id="but not a jack"),
        pytest.param("2c 4s 5s", "4h Ah 5h", "4s", id="nor its partner's ace"),
        pytest.param("Kh 6h 5s", "4h 2h 5h", "Kh", id="last, it takes with points"),
        pytest.param("Ad 4s 5s", "Ac 4h", "Ad", id="it feeds a partner's top trump"),
        pytest.param("Ad 4s 5s", "Kh 4h", "4s", id="but not a king that may be trumped"),
        pytest.param("Ad 4s 5s", "Ac", "4s", id="nor a rival"),
        pytest.param("Kc 2c 5s", "4h Ah", "Kc", id="it trumps an ace high before a rival"),
        pytest.param("Ah Jh 5s", "", "5s", id="it leads no points"),
        pytest.param("2c 4s Ac", "", "4s", id="and no trump"),
    ],
)
def test_the_heuristic_in_a_game_of_four(hand, trick, card):
    assert choices(heuristic_bot, at_briscola(hand, trick, 4)) == {card}


@pytest.mark.parametrize(
    ("trick", "shown", "card"),
    [
        ("Kh 4h", {1: "6s 7s Js"}, "Ad"),
        ("Kh 4h", {1: "2c"}, "4s"),
        ("Kh", {1: "6s 7s Js", 2: "Ac"}, "Ad"),
        ("Kh", {1: "6s 7s Js", 2: "6d 7d Jd"}, "4s"),
    ],
)
def test_an_ace_is_fed_by_what_the_later_players_are_seen_to_hold(trick, shown, card):
    assert choices(heuristic_bot, at_briscola("Ad 4s 5s", trick, 4, shown=shown)) == {card}


@pytest.mark.parametrize(
    ("caller", "partner", "trick", "chances"),
    [
        (0, 2, "", [1, 1 / 4, 1 / 4, 1 / 4, 1 / 4]),
        (3, 2, "", [1, 2 / 3, 2 / 3, 0, 2 / 3]),
        (3, 0, "", [1, 0, 0, 1, 0]),
        (3, 4, "Ac", [1, 1, 1, 0, 0]),
        (0, 4, "Ac", [1, 0, 0, 0, 1]),
    ],
    ids=["caller", "defender", "partner", "defender who knows", "caller who knows"],
)
def test_the_chance_that_each_seat_is_a_friend_in_chiamata(caller, partner, trick, chances):
    hand = "Ac 4s" if partner == 0 else "5s 4s"
    view = at_chiamata(hand, trick, caller=caller, partner=partner)
    assert thumb.friendships(view) == pytest.approx(chances)
