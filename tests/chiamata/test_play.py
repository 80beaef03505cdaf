from collections import Counter
from random import Random

import pytest

from cardrules import Rank, SetupError, chiamata, dumps, loads
from cardrules.chiamata import Bid, Call, Pass, Rules, position
from tests.chiamata.deals import PASSES, POINTS, START, won
from tests.support import after, cards, error_of, listed, refusal, seen


def test_bids_name_ever_weaker_ranks_and_may_jump():
    assert listed(START) == ["pass", *(f"bid {rank}" for rank in "A3KQJ76542")]
    assert listed(after(START, "bid 6")) == ["pass", "bid 5", "bid 4", "bid 2"]


def test_once_a_two_is_bid_the_target_rises_up_to_120():
    assert listed(after(START, "bid 2")) == [
        "pass",
        *(f"bid 2 {target}" for target in range(62, 121)),
    ]
    state = after(START, "bid 2", "bid 2 120")
    assert (listed(state), state.target) == (["pass"], 120)


@pytest.mark.parametrize(
    ("before", "bid", "code"),
    [
        ([], "bid K 70", "bad_target"),
        ([], "bid 2 70", "bad_target"),
        ([], "bid 70", "bad_target"),
        ([], "bid 8", "bad_target"),
        (["bid 2"], "bid 2 121", "bad_target"),
        (["bid 2"], "bid 2 60", "bad_target"),
        (["bid 2"], "bid 4 62", "bad_target"),
        (["bid K"], "bid K", "bid_too_low"),
        (["bid K"], "bid 3", "bid_too_low"),
        (["bid 2"], "bid 2", "bid_too_low"),
        (["bid 2", "bid 2 70"], "bid 2 65", "bid_too_low"),
    ],
)
def test_a_bid_that_is_refused(before, bid, code):
    assert refusal(after(START, *before), bid) == code


def test_an_auction_by_points_names_only_targets_and_any_card_may_be_called():
    state = chiamata.new_game(POINTS, seed=1)
    assert listed(state) == ["pass", *(f"bid {target}" for target in range(61, 121))]
    state = after(state, "bid 70")
    assert [refusal(state, bid) for bid in ("bid 70", "bid 121", "bid K")] == [
        "bid_too_low",
        "bad_target",
        "bad_target",
    ]
    state = after(state, *PASSES)
    assert (len(listed(state)), state.target, refusal(state, "call 8h")) == (40, 70, "bad_call")


def test_a_pass_is_final_and_the_last_bidder_left_calls():
    state = after(chiamata.new_game(seed=1, first=3), "pass", "bid A", "bid 3", "pass", "pass")
    assert (state.to_move, state.caller, state.phase) == (4, None, "bid")
    state = after(state, "pass")
    assert (state.to_move, state.caller, state.phase, state.leader) == (0, 0, "call", 3)
    state = after(state, "call 3h")
    assert (state.to_move, state.trump, state.phase) == (3, "hearts", "play")
    assert after(START, *PASSES, "bid A").caller == 4


def test_each_phase_takes_only_its_own_moves():
    calling = won("bid K")
    for state, wrong in [
        (START, ["Ah", "call Ah"]),
        (calling, ["pass", "Ah"]),
        (after(calling, "call Kh"), ["bid 2"]),
    ]:
        assert {refusal(state, move) for move in wrong} == {"wrong_phase"}


def test_when_all_pass_the_deal_is_thrown_in_and_the_same_seat_is_first_again():
    match = first = chiamata.new_match(seed=1, first=2)
    for _ in range(5):
        match = match.play("pass")
    score = chiamata.score(match.state)
    assert (match.state.phase, match.state.to_move, match.sheet.rows, match.sheet.deals) == (
        "over",
        2,
        (),
        5,
    )
    assert (len(score.sides), score.winner, score.points, score.payoffs) == (
        5,
        None,
        (0,) * 5,
        (0,) * 5,
    )
    assert match.state.bids == tuple((seat, Pass()) for seat in (2, 3, 4, 0, 1))
    again = loads(dumps(match)).next_deal()
    assert (again.state.to_move, again.state.hands != first.state.hands) == (2, True)


def test_the_call_is_of_the_rank_bid():
    assert listed(won("bid K")) == ["call Kc", "call Kd", "call Kh", "call Ks"]
    assert refusal(won("bid K"), "call Ah") == "bad_call"


def test_a_caller_who_bid_and_holds_the_two_may_call_the_weakest_card_that_they_lack():
    state = won("bid 2", "2h 4h 6h 4d Ac As 3c 3s")
    assert listed(state) == ["call 2c", "call 2d", "call 2h", "call 5h", "call 2s"]
    assert (
        refusal(state, "call 7h")
        == refusal(state, "call 4h")
        == refusal(state, "call 5d")
        == "bad_call"
    )
    assert seen(state, "call 5h") == [("call", 0, "5h"), ("show", 0, "2h 4h")]
    state, rng = after(state, "call 5h"), Random(0)
    assert state.known[0] == cards("2h 4h")
    partners = Counter(
        chiamata.sample_state(chiamata.observe(state, None), rng).partner for _ in range(2000)
    )
    assert (sorted(partners), min(partners.values()) > 430) == ([1, 2, 3, 4], True)


def test_the_called_suit_is_trumps_and_the_winner_of_a_trick_leads_the_next():
    state = won("bid K", hands=["Ac 4d", "3c 5d", "2h 6d", "Kh 7d", "4c 2d"], called="Kh")
    state = after(state, "Ac", "3c", "2h", "7d", "4c")
    assert state.last_trick == chiamata.Trick(0, cards("Ac 3c 2h 7d 4c"), 2, 21)
    assert (state.to_move, state.phase, state.taken[2][-5:]) == (2, "play", state.last_trick.cards)
    assert after(state, "6d", "Kh", "2d", "4d", "5d").phase == "over"


def test_the_partner_is_secret_until_the_called_card_falls():
    state = won("bid K", hands=["4c ?", "5c ?", "Kh ?", 2, 2], called="Kh")
    assert [chiamata.observe(state, seat).partner for seat in (None, 0, 1, 2)] == [
        None,
        None,
        None,
        2,
    ]
    assert "Partner: secret" in chiamata.render(chiamata.observe(state, 0))
    state = after(state, "4c", "5c")
    assert seen(state, "Kh") == [("play", 2, "Kh"), ("partner", 2, "Kh")]
    assert chiamata.observe(after(state, "Kh"), None).partner == 2


def test_only_the_holder_learns_at_the_call():
    state = won("bid K", hands=[8, 8, "Kh ? ? ? ? ? ? ?", 8, 8])
    assert [len(seen(state, "call Kh", seat)) for seat in (None, 0, 1, 2)] == [1, 1, 1, 2]


SIXTY = "Ac Ad 3c 3d Kc Kd Qc Qd Jc Jd", "Ah As 3h 3s Kh Ks Qh Qs Jh Js"


def finished(target, partner, taken):
    """Seat 0 called K♣, and takes a last trick that is worth nothing."""
    hands = ["7c", "4h", "5h", "6h", "7h"]
    state = won(
        f"bid {target}", rules=POINTS, hands=hands, called="Kc", partner=partner, taken=taken
    )
    return after(state, *hands)


def test_the_callers_side_needs_its_target_so_there_is_no_draw():
    state = finished(61, 2, [SIXTY[0], SIXTY[1], 0, 0, 0])
    score = chiamata.observe(state, 4).score
    assert (score.sides, score.points, score.winner) == (((0, 2), (1, 3, 4)), (60, 60), 1)
    assert (score.match_points, score.payoffs) == ((-2, 1, -1, 1, 1), (-1, 1, -1, 1, 1))
    assert (
        chiamata.score(finished(64, 2, [SIXTY[0], SIXTY[1].replace("Kh", ""), "Kh", 0, 0])).winner
        == 0
    )


@pytest.mark.parametrize(
    ("target", "stake"),
    [(61, 1), (70, 1), (71, 2), (80, 2), (81, 3), (90, 3), (91, 4), (100, 4), (101, 5), (120, 5)],
)
def test_the_target_multiplies_the_match_points_and_all_eight_tricks_double_them(target, stake):
    all_points = " ".join(SIXTY)
    assert chiamata.score(finished(target, 2, [all_points, 0, 0, 0, 0])).match_points[:3] == (
        2 * stake,
        -stake,
        stake,
    )
    assert (
        chiamata.score(finished(target, 2, [all_points, 0, 15, 0, 0])).match_points[0] == 4 * stake
    )


def test_a_lone_caller_wins_or_loses_four():
    score = chiamata.score(finished(61, 0, [SIXTY[0], SIXTY[1], 0, 0, 0]))
    assert (score.sides, score.match_points) == (((0,), (1, 2, 3, 4)), (-4, 1, 1, 1, 1))


def test_the_defenders_taking_every_trick_doubles_too():
    hands = ["4h", "7c", "5h", "6h", "7h"]
    state = won("bid K", hands=hands, called="Kc", partner=2, taken=[0, 35, 0, 0, 0])
    assert chiamata.score(after(state, *hands)).match_points == (-4, 2, -2, 2, 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bids": ["bid K", "bid A"]}, "must beat"),
        ({"bids": ["pass"] * 5}, "everybody has passed"),
        ({"bids": [(1, "pass")]}, "seat 0 is next"),
        ({"bids": "pass"}, "must be a list"),
        ({"bids": ["bid K", *PASSES, "call Kh"]}, "after the auction"),
        ({"bids": ["bid K"], "called": "Kh"}, "finish the auction"),
        ({"hands": [7] * 5}, "Before the call"),
        ({"called": "Ah"}, "rank that was bid"),
        ({"called": "8h"}, "Italian pack"),
        ({"called": "Kh", "hands": [7] * 5, "taken": ["Kh", 0, 0, 0, 0]}, "partner is needed"),
        ({"called": "Kh", "hands": ["Kh", 1, 1, 1, 1], "partner": 2}, "partner must be"),
        ({"bids": ["bid 2", *PASSES], "called": "4h", "hands": [1, "2h", 1, 1, 1]}, "weaker cards"),
    ],
)
def test_a_position_that_cannot_go_on_names_the_cause(options, cause):
    with pytest.raises(SetupError, match=cause):
        won("bid K", **options)


def test_a_position_takes_the_bids_of_a_state_and_places_the_called_card():
    state = after(START, "bid 2", *PASSES)
    assert position(hands=state.hands, bids=state.bids) == state
    proved = position(hands=[8] * 5, bids=state.bids, called="5h", partner=3)
    assert (proved.known[0], cards("5h")[0] in proved.hands[3]) == (cards("2h 4h"), True)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("PASSO", Pass()),
        ("bid king", Bid(Rank.KING)),
        ("chiamo il re", Bid("K")),
        ("offro due a 70", Bid("2", 70)),
        ("bid 70", Bid(None, 70)),
        ("chiamo tre di coppe", Call("3h")),
        ("gioca 3♥", cards("3h")[0]),
    ],
)
def test_a_move_as_people_type_it(text, move):
    assert chiamata.parse_move(START, text) == move


@pytest.mark.parametrize("text", ["bid", "bid Kh", "bid 2 many", "pass K", "call", "pas"])
def test_text_that_is_no_move(text):
    assert error_of(chiamata.parse_move, START, text).code == "bad_move"


def test_the_text_says_that_a_deal_is_thrown_in():
    last = after(START, *["pass"] * 4)
    assert (
        chiamata.describe(last, "pass")
        == "Seat 4 passes. Everybody has passed, so the deal is thrown in."
    )
    assert chiamata.render(chiamata.observe(after(last, "pass"), 0)).endswith(
        "the deal is thrown in."
    )


def test_at_a_table_that_bids_points_the_italian_a_is_no_ace():
    assert chiamata.parse_move(chiamata.new_game(POINTS), "chiamo a 70") == Bid(None, 70)


def test_the_cards_that_a_call_proved_may_have_been_played():
    state = won("bid 2", hands=[1] * 5, called="5h")
    assert (state.known[0], cards("4h")[0] in state.taken[0]) == (cards("2h"), True)


def test_the_auction_in_words():
    state = after(START, "pass", "bid K", "pass", "pass")
    assert chiamata.describe(state, "pass", names=list("ABCDE")) == "E passes. B wins the auction."
    assert chiamata.render(chiamata.observe(state, None), names=list("ABCDE")).splitlines()[
        ::6
    ] == [
        "Auction: A: pass; B: bid K; C: pass; D: pass",
        "E to bid or pass.",
    ]


def test_subito_al_due_bids_points_and_calls_a_two_even_ones_own():
    two = Rules(bidding="two")
    assert listed(chiamata.new_game(two)) == listed(chiamata.new_game(POINTS))
    state = won("bid 70", "2h 4h ? ? ? ? ? ?", rules=two)
    assert listed(state) == ["call 2c", "call 2d", "call 2h", "call 2s"]
    assert (refusal(state, "call 5h"), "always a 2" in str(error_of(after, state, "call Ah"))) == (
        "bad_call",
        True,
    )
    assert (after(state, "chiamo coppe").partner, after(state, "call 2h").known[0]) == (0, ())
    assert chiamata.parse_move(chiamata.new_game(two), "due a 70") == Bid(None, 70)
    assert after(chiamata.new_game(two), "pass", *PASSES).is_over


def test_the_language_is_checked_even_with_a_move_that_is_no_text():
    assert error_of(chiamata.apply_move, START, Pass(), lang="xx").code == "bad_argument"
