from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Card, Suit, briscola, italian_deck, shuffled, testing
from cardrules.briscola import Rules, position
from tests.support import after, cards, error_of, listed, played, refusal, seen

SWAP = Rules(swap_trump=True)


def test_the_points_of_the_cards():
    assert [briscola.card_points(card) for card in cards("Ah 3h Kh Qh Jh 7h 6h 5h 4h 2h")] == [
        11,
        10,
        4,
        3,
        2,
    ] + [0] * 5
    assert error_of(briscola.card_points, "8h").code == "bad_card"


def test_strength_decides_a_trick_not_points():
    order = ["Ah", "3h", "Kh", "Qh", "Jh", "7h", "6h", "5h", "4h", "2h"]
    for place, strong in enumerate(order):
        for weak in order[place + 1 :]:
            assert briscola.trick_winner([strong, weak], "s") == 0
            assert briscola.trick_winner([weak, strong], "s") == 1


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("Ah 2s", 1), ("2h Ad", 0), ("2s Ah", 0), ("Ah 2s 4s 3h", 2), ("4h Ad 5h Ac", 2), ("4h", 0)],
)
def test_the_best_trump_wins_or_else_the_best_of_the_suit_led(trick, winner):
    assert briscola.trick_winner(trick, Suit.SPADES) == winner


@pytest.mark.parametrize(("trick", "trump"), [("", "s"), ("Ah", None), ("Ah", "stars")])
def test_a_trick_needs_a_card_and_a_trump(trick, trump):
    assert error_of(briscola.trick_winner, trick, trump).code == "bad_argument"


def test_a_card_of_the_french_pack_is_in_no_trick():
    error = error_of(briscola.trick_winner, "Ah 9h", "spades")
    assert (error.code, error.cards, str(error)) == (
        "bad_card",
        cards("9h"),
        "9♥ is not in the Italian pack.",
    )


def test_the_card_after_the_hands_is_turned_and_drawn_last():
    deck = shuffled(italian_deck(), 1)
    state = briscola.new_game(deck=deck)
    assert (state.trump_card, state.trump, state.stock_size) == (deck[6], deck[6].suit, 34)
    assert state.stock == (*deck[7:], deck[6])


@pytest.mark.parametrize(
    ("players", "stock", "sides"),
    [
        (2, 34, [[0], [1]]),
        (3, 30, [[0], [1], [2]]),
        (4, 28, [[0, 2], [1, 3]]),
        (6, 18, [[0, 2, 4], [1, 3, 5]]),
    ],
)
def test_every_table_deals_three_cards_each(players, stock, sides):
    state = briscola.new_game(Rules(players=players), seed=1)
    assert (
        {len(hand) for hand in state.hands},
        state.stock_size,
        list(map(list, state.sides)),
    ) == ({3}, stock, sides)


def test_five_players_are_sent_to_chiamata():
    error = error_of(Rules, players=5)
    assert (error.code, "chiamata" in str(error)) == ("bad_rules", True)


def test_there_is_no_duty_to_follow_suit():
    assert listed(position(hands=["Ah 2c 4s", 2], trump="7c", trick="5h")) == ["Ah", "2c", "4s"]


def test_a_card_not_in_hand_is_refused_not_replaced():
    error = error_of(briscola.apply_move, position(hands=["Ah 2c 4s", 3], trump="7c"), "3h")
    assert (error.code, str(error), error.cards) == (
        "not_in_hand",
        "You do not hold 3♥.",
        cards("3h"),
    )


def test_the_winner_draws_first_then_the_others_in_order_and_leads():
    state = position(
        Rules(players=4),
        hands=["4h ? ?", "5h ? ?", "Ah ? ?", "6h ? ?"],
        trump="7c",
        stock="2d 3d 4d 5d",
    )
    state = after(state, "4h", "5h", "Ah", "6h")
    assert tuple(hand[-1] for hand in state.hands) == cards("4d 5d 2d 3d")
    assert (state.to_move, state.leader, state.trick) == (2, 2, ())
    assert state.last_trick == briscola.Trick(0, cards("4h 5h Ah 6h"), 2, 11)
    assert state.taken == (cards("4h 5h Ah 6h"), ())


def test_the_loser_of_trick_17_gets_the_turned_card_and_all_know_it():
    state = position(hands=["4h 4d 4s", "5h 5d 5s"], trump="Ac", stock="2d", stock_size=2)
    assert seen(after(state, "4h"), "5h")[2:] == [("draw", 1, ""), ("draw", 0, "Ac")]
    state = after(state, "4h", "5h")
    assert (state.hands, state.known) == ((cards("4d 4s Ac"), cards("5d 5s 2d")), (cards("Ac"), ()))
    assert state.trump_card is None
    assert after(state, "5d", "Ac").known == ((), ())


def test_sixty_all_is_a_draw_and_the_deal_is_over():
    taken = ["Ac Ad 3c 3d Kc Kd Qc Qd Jc Jd", "Ah As 3h 3s Kh Ks Qh Qs Jh Js"]
    state = after(position(hands=["4h", "5h"], trump="c", taken=taken), "4h", "5h")
    score = briscola.score(state)
    assert (state.is_over, score.points, score.winner) == (True, (60, 60), None)
    assert score.payoffs == score.match_points == (0, 0)


def test_sixty_one_wins_one_match_point_and_a_match_goes_to_two():
    taken = ["Ac Ad 3c 3d Kc Kd Qc Qd Jc Jd Qh 2h", "Ah As 3h 3s Kh Ks Qs Jh Js 2s"]
    score = briscola.score(after(position(hands=["4h", "5h"], trump="c", taken=taken), "4h", "5h"))
    assert (score.points, score.winner, score.payoffs, score.match_points) == (
        (63, 57),
        0,
        (1, -1),
        (1, 0),
    )
    assert briscola.new_match().sheet.target == 2


def test_of_three_a_shared_top_score_has_no_winner():
    taken = ["Ac Ad 3c 3d Kc Kd", "Ah As 3h 3s Kh Ks", "Qc Qd Qh Qs Jc Jd Jh Js"]
    state = position(Rules(players=3), hands=["4h", "5h", "6h"], trump="c", taken=taken)
    score = briscola.score(after(state, "4h", "5h", "6h"))
    assert (score.points, score.winner, score.payoffs) == ((50, 50, 20), None, (0, 0, -1))


@given(
    testing.rules(briscola).filter(lambda rules: rules.players != 3),
    st.integers(),
    st.permutations(Suit),
)
def test_renaming_the_suits_changes_nothing_else(rules, seed, suits):
    def renamed(move):
        return (
            Card(move.rank, suits[list(Suit).index(move.suit)]) if isinstance(move, Card) else move
        )

    deck = shuffled([card for card in italian_deck() if rules.players != 6 or card.rank != 2], seed)
    record = played(briscola.new_game(rules, deck=deck), seed, greed=0)
    other = after(briscola.new_game(rules, deck=map(renamed, deck)), *map(renamed, record.moves))
    assert briscola.score(other) == briscola.score(record.state)


@given(testing.states(briscola, Rules()), st.integers())
def test_the_fast_playout_for_two_equals_the_plain_rules(state, seed):
    plain, rng = state, Random(seed)
    while hand := briscola.legal_moves(plain):
        plain = briscola.apply_move(plain, hand[int(rng.random() * len(hand))])
    assert briscola.playout(state, Random(seed)) == plain


@pytest.mark.parametrize("turned", ["Ac", "3c", "Kc", "Qc", "Jc", "7c", "6c", "5c", "4c"])
def test_the_seven_takes_a_card_with_points_and_the_two_a_small_one(turned):
    right, wrong = (
        ("7c", "2c") if briscola.card_points(turned) else ("2c", "Ac" if turned == "7c" else "7c")
    )
    state = position(SWAP, hands=[f"{right} 4h 5h", 3], trump=turned, taken=[2, 0])
    assert listed(state) == [right, "4h", "5h", "swap"]
    assert seen(state, "swap") == [("swap", 0, f"{right} {turned}")]
    state = after(state, "Scambia")
    assert (state.hands[0], state.known[0]) == (cards(f"4h 5h {turned}"), cards(turned))
    assert (state.to_move, str(state.trump_card), state.stock_size) == (0, right, 32)
    assert (
        refusal(position(SWAP, hands=[f"{wrong} 4h 5h", 3], trump=turned, taken=[2, 0]), "swap")
        == "cannot_swap"
    )


@pytest.mark.parametrize(
    ("rules", "trump", "taken", "reason"),
    [
        (Rules(), "Ac", [2, 0], "does not play with"),
        (SWAP, "Ac", [0, 2], "win a trick"),
        (SWAP, "clubs", [2, 0], "too late"),
        (SWAP, "2c", [2, 0], "No card"),
        (SWAP, "4c", [2, 0], "You need 2♣ to take 4♣"),
    ],
)
def test_a_swap_that_is_refused_says_why(rules, trump, taken, reason):
    state = position(rules, hands=["7c 4h 5h", 3], trump=trump, taken=taken)
    assert (refusal(state, "swap"), "swap" in listed(state)) == ("cannot_swap", False)
    assert reason in str(error_of(briscola.apply_move, state, "swap"))


def test_a_partners_trick_allows_the_swap():
    rules = Rules(players=4, swap_trump=True)
    assert "swap" in listed(
        position(rules, hands=[3, 3, "7c ? ?", 3], trump="Ac", taken=[4, 0], to_move=2)
    )


def test_open_hands_show_every_hand_and_the_top_of_the_stock():
    state = briscola.new_game(Rules(open_hands=True), seed=1)
    view, closed = briscola.observe(state, None), briscola.observe(briscola.new_game(seed=1), None)
    assert (view.known, view.next_card) == (state.hands, state.stock[0])
    assert (closed.known, closed.next_card) == (((), ()), None)


@pytest.mark.parametrize("shown", [False, True])
def test_partners_may_see_the_last_hands(shown):
    rules = Rules(players=4, partners_see_last_hands=shown)
    state = position(
        rules,
        hands=["4h ? ?", 2, "2d 3d", 2],
        trump="Ac",
        trick="5h 6h 7h",
        stock="2s 3s 4s",
        stock_size=4,
    )
    assert briscola.observe(state, 0).known[2] == ()
    assert (("show", 2, "2d 3d Ac") in seen(state, "4h", seat=0)) == shown
    assert briscola.observe(after(state, "4h"), 0).known[1:] == (
        (),
        cards("2d 3d Ac" if shown else "Ac"),
        (),
    )


def test_a_trick_with_a_doubled_card_or_a_doubtful_trump_is_refused():
    error = error_of(briscola.trick_winner, "4c 4c", "spades")
    assert (error.code, error.cards) == ("bad_card", cards("4c"))
    assert error_of(briscola.trick_winner, "asso di coppe, due di bastoni", "c").code == "ambiguous"
    assert (
        briscola.trick_winner("Ah 2c", "c")
        == briscola.trick_winner("asso di coppe, due di spade", "s")
        == 1
    )


def test_a_hand_that_the_viewer_only_sees_is_not_known_to_all_in_a_sampled_deal():
    rules = Rules(players=4, partners_see_last_hands=True)
    state = position(rules, hands=[3] * 4, trump="clubs", known=["Ac", "3c", "", ""])
    assert briscola.sample_state(briscola.observe(state, 0), Random(0)).known == state.known
