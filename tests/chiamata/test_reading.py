"""Which move of Briscola chiamata a typed text is."""

import pytest

from cardrules import chiamata
from tests.support import error_of
from tests.support.readings import read_as

PASSES = ["pass"] * 4


def after_bids(*bids, bidding="ranks", **options):
    hands = ["Ah Kh Kd 7s 6s 5c 4c 4d", 8, 8, 8, 8]
    return chiamata.position(chiamata.Rules(bidding=bidding), hands=hands, bids=bids, **options)


STATES = {
    "opening": after_bids(),
    "after a king": after_bids("bid K"),
    "after a 2": after_bids("bid 2"),
    "points": after_bids(bidding="points"),
    "points, after 65": after_bids("bid 65", bidding="points"),
    "subito al due": after_bids(bidding="two"),
    "calling a king": after_bids("bid K", *PASSES),
    "calling any card": after_bids("bid 70", *PASSES, bidding="points"),
    "calling a 2": after_bids("bid 70", *PASSES, bidding="two"),
    "playing": after_bids("bid K", *PASSES, called="Ks"),
}


@pytest.mark.parametrize(
    ("when", "text", "answer"),
    [
        ("opening", "il re", "bid K"),
        ("opening", "chiamo il re", "bid K"),
        ("opening", "chiamo la donna", "bid Q"),
        ("opening", "chiamo i re", "bad_move"),
        ("opening", "chiamo re e fante", "bad_move"),
        ("opening", "gioco l'asso", "Ah"),
        ("opening", "chiamo il re di coppe", "call Kh"),
        ("after a 2", "offro 70", "bid 2 70"),
        ("after a 2", "due a 70", "bid 2 70"),
        ("after a 2", "Bid 70!", "bid 2 70"),
        ("after a king", "offro 70", "bid 70"),
        ("points", "offro 70", "bid 70"),
        ("points", "a 70", "bid 70"),
        ("points", "due a 70", "bid 2 70"),
        ("points, after 65", "offro 70", "bid 70"),
        ("subito al due", "due a 70", "bid 70"),
        ("subito al due", "re a 70", "bid K 70"),
        ("calling a king", "offro il fante", "bid J"),
        ("calling a king", "chiamo 70", "bid 70"),
    ],
)
def test_a_spoken_bid_leaves_out_only_what_the_table_knows(when, text, answer):
    assert read_as(STATES[when], text, "it") == answer


@pytest.mark.parametrize("when", ["after a 2", "subito al due"])
@pytest.mark.parametrize("text", ["bid 2 70", "bid 70", "bid 61", "bid 120", "bid 2 120", "bid K"])
def test_the_notation_of_a_bid_says_exactly_what_is_bid(when, text):
    assert read_as(STATES[when], text) == text


@pytest.mark.parametrize("text", ["bid 121", "bid 2 121", "bid 60", "bid 2 60"])
def test_a_target_that_no_deal_can_have_is_no_legal_bid(text):
    for state in (STATES["after a 2"], STATES["points"]):
        assert not chiamata.is_legal(state, text)


@pytest.mark.parametrize(
    ("when", "text", "answer"),
    [
        ("calling a king", "call spades", "call Ks"),
        ("calling a king", "king of spades", "call Ks"),
        ("calling a king", "bid Ks", "call Ks"),
        ("calling a king", "call the ace of spades", "call As"),
        ("calling a king", "call the king", "ambiguous"),
        ("calling a king", "call the ace", "bad_card"),
        ("calling a king", "K♠", "Ks"),
        ("calling a king", "play the ace", "Ah"),
        ("calling a 2", "call spades", "call 2s"),
        ("calling any card", "call spades", "ambiguous"),
        ("calling any card", "call the 3 of spades", "call 3s"),
        ("playing", "call spades", "call Ks"),
        ("playing", "king of hearts", "Kh"),
        ("playing", "the ace", "Ah"),
        ("playing", "the jack", "not_in_hand"),
        ("playing", "bid Kh", "bad_move"),
    ],
)
def test_the_bid_settles_the_rank_of_a_call_and_the_hand_settles_a_play(when, text, answer):
    assert read_as(STATES[when], text) == answer


@pytest.mark.parametrize(
    ("when", "text", "answer"),
    [
        ("opening", "go with the ace", "bid A"),
        ("calling a king", "go with the king of hearts", "call Kh"),
        ("playing", "go with the king of hearts", "Kh"),
    ],
)
def test_a_verb_that_bids_calls_and_plays_does_what_the_phase_asks_for(when, text, answer):
    assert read_as(STATES[when], text) == answer


@pytest.mark.parametrize(
    ("when", "examples"),
    [
        ("opening", "'bid A' or 'pass'"),
        ("after a king", "'bid Q' or 'pass'"),
        ("calling a king", "'call K♥'"),
        ("calling any card", "'call 2♥'"),
        ("playing", "'3♥'"),
    ],
)
def test_a_player_who_is_not_understood_gets_examples_that_suit_the_phase(when, examples):
    error = error_of(chiamata.parse_move, STATES[when], "pass?")
    assert str(error).endswith(f"try {examples}.")
