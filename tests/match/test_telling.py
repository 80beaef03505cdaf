"""A match in words: `tell` and `standings`. Neither they nor `news` may leak."""

from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardrules import News, briscola, burraco, chiamata, testing, to_dict
from cardrules._core.contract import unseen_by
from tests.conformance.places import card_at, exchanged, hidden_places
from tests.support import error_of, every_game, mixed_bot
from tests.support.matches import match_from, play_deal, play_match
from tests.text import catalogues

NAMES = ["North", "South"]
FIVE = list("ABCDE")


def test_a_turn_of_burraco_is_one_paragraph_and_a_meld_that_grows_is_one_meld():
    state = burraco.position(
        hands=["3h 4h 5h 6h 7h 8h 9h 10h 9c 9d Kc Qs", 11],
        melds=[["9c 9h 9s"], []],
        stock="Jd 4c",
    )
    hearts = [f"attach {rank}h to 2" for rank in range(6, 11)]
    turn = ["draw", "meld 3h 4h 5h", "attach 9c to 1", *hearts, "attach 9d to 1", "discard Kc"]
    assert match_from(state, *turn, "draw").tell(names=NAMES) == (
        "North draws a card. North melds 3♥ 4♥ 5♥ 6♥ 7♥ 8♥ 9♥ 10♥. "
        "North attaches 9♣ 9♦ to meld 1. Meld 2 is now a burraco worth 200 points. "
        "North discards K♣.",
        "South draws a card.",
    )


def test_only_the_last_bonus_of_a_turn_is_told():
    state = burraco.position(
        hands=["9h 10h Kc Qs", 11], melds=[["JK 4h 5h 6h 7h 8h"], []], has_drawn=True
    )
    [told] = match_from(state, "attach 9h to 1", "attach 10h to 1").tell()
    assert (told.count("burraco"), "150 points" in told) == (1, True)


def test_only_its_own_seat_is_told_a_card_drawn_and_the_cards_of_a_pozzetto():
    state = burraco.position(hands=["3h 4h", 11], stock="5h")
    match = match_from(state, "draw", "meld 3h 4h 5h")
    pozzetto = " ".join(card.symbol for card in match.state.hands[0])
    public = ("North draws a card. North melds 3♥ 4♥ 5♥. North takes the pozzetto (11 cards).",)
    assert match.tell(names=NAMES) == match.tell(1, names=NAMES) == public
    assert match.tell(0, names=NAMES) == (
        f"North draws 5♥. North melds 3♥ 4♥ 5♥. North takes the pozzetto ({pozzetto}).",
    )


def test_a_trick_is_one_paragraph_without_the_routine_draws():
    state = briscola.position(hands=["Ah 4s 5s", "2h 6s 7s"], trump="7c", stock="Kd 3d")
    match = match_from(state, "Ah", "2h", "4s")
    trick = "North plays A♥. South plays 2♥. North takes the trick (11 points)."
    assert match.tell(names=NAMES) == (trick, "North plays 4♠.")
    assert match.tell(1, names=NAMES) == (f"{trick} South draws 3♦.", "North plays 4♠.")
    assert match.tell(names=NAMES, since=2) == ("North plays 4♠.",)
    assert match.tell(since=2, names=NAMES, lang="it") == ("North gioca il quattro di spade.",)
    assert match.tell(since=2, names=NAMES, lang="it", pack="french") == ("North gioca 4♠.",)


def test_an_auction_is_one_paragraph_and_only_the_partner_is_told_of_the_called_card():
    match = chiamata.new_match(seed=1)
    ace = next(card for hand in match.state.hands[1:] for card in hand if str(card)[0] == "A")
    for move in ["bid A", "pass", "pass", "pass", "pass", f"call {ace}"]:
        match = match.play(move)
    [public] = match.tell(names=FIVE)
    assert public.startswith("A bids A for 61 points. B passes.")
    for seat in range(5):
        secret = " You hold the called card." if ace in match.state.hands[seat] else ""
        assert match.tell(seat, names=FIVE) == (public + secret,)


def test_a_deal_thrown_in_has_a_score_is_a_past_deal_and_is_dealt_again():
    match = chiamata.new_match(seed=1)
    for _ in range(5):
        match = match.play("pass")
    assert match.news()[-1].score == chiamata.score(match.state)
    assert match.next_deal().past_deals == [match.record]
    assert match.next_deal().tell(since=4, names=FIVE) == (
        "E passes.",
        "The deal is thrown in, and does not count. "
        "Nobody leads (A: 0; B: 0; C: 0; D: 0; E: 0). 5 deals are left.",
        "Deal 1: A starts.",
    )


def test_each_change_is_told_with_the_standings_of_its_own_time():
    match = play_deal(briscola.new_match(seed=1, target=5))
    ended = match.step
    assert briscola.score(match.state).points == (77, 43)
    match = match.adjust([-1, 2]).next_deal()
    match = match.play(match.view(1).hand[0]).take_back(1).resign(1)
    told = match.tell(since=ended - 1, names=NAMES)
    assert told[1:4] == (
        "The deal is over (North: 77; South: 43). North wins the deal. "
        "North leads by 1 (North: 1; South: 0). The match goes to 5.",
        "The score is adjusted (North: -1; South: +2). "
        "South leads by 2 (North: 0; South: 2). The match goes to 5.",
        "Deal 2: South starts.",
    )
    assert told[5:] == (
        "South takes a move back.",
        "South resigns. North wins the match (North: 0; South: 2).",
    )


@pytest.mark.parametrize(
    ("row", "standings"),
    [
        ([0, 0], "Nobody leads (A and C: 0; B and D: 0). The match goes to 2005."),
        ([-5, 90], "B and D lead by 95 (A and C: -5; B and D: 90). The match goes to 2005."),
        (
            [2005, 2005],
            "Nobody leads (A and C: 2005; B and D: 2005). "
            "The match goes on until the tie is broken.",
        ),
        (
            [2005, 0],
            "The target of 2005 is reached. A and C win the match (A and C: 2005; B and D: 0).",
        ),
    ],
)
def test_the_standings_of_a_match_to_a_target(row, standings):
    match = burraco.new_match(burraco.Rules(players=4)).adjust(row)
    assert match.standings(names=FIVE[:4]) == standings


def test_a_resignation_that_leaves_the_others_level_is_no_draw():
    match = briscola.new_match(briscola.Rules(players=3)).resign(0)
    assert match.standings(names=FIVE[:3]) == "A resigns. B and C share the win (A: 0; B: 0; C: 0)."
    assert (match.winner, match.winners) == (None, (1, 2))


def test_a_match_for_some_deals_may_end_level():
    match = briscola.new_match(seed=1, deals=1).adjust([0, 1])
    assert match.standings(names=NAMES).endswith("1 deal is left.")
    assert play_deal(match).standings(names=NAMES) == (
        "The match ends after 1 deal. The match is a draw (North: 1; South: 1)."
    )


def test_deals_are_numbered_and_counted_down_as_they_were_at_the_time():
    told = play_match(briscola.new_match(seed=1, deals=3)).tell(since=-1, names=NAMES)
    deals = [paragraph for paragraph in told if paragraph.startswith("Deal")]
    assert deals == ["Deal 1: North starts.", "Deal 2: South starts.", "Deal 3: North starts."]
    left = [paragraph.rpartition("). ")[2] for paragraph in told if "left" in paragraph]
    assert left == ["2 deals are left.", "1 deal is left."]


def test_news_begins_with_the_deal_and_is_plain_data():
    match = burraco.new_match(seed=1)
    assert (match.news(), match.news(since=-1), match.news(since=9)) == ((), (News(0, "deal"),), ())
    data = to_dict(match.resign(1).news()[0])
    assert data == {"step": 1, "kind": "resign", "seat": 1, "events": [], "score": None}


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"seat": 2}, "bad_seat"),
        ({"since": -2}, "bad_argument"),
        ({"since": "0"}, "bad_argument"),
        ({"names": ["North"]}, "bad_argument"),
        ({"lang": "xx"}, "bad_argument"),
        ({"pack": "tarot"}, "bad_argument"),
    ],
)
def test_a_bad_argument_is_refused_even_with_nothing_to_tell(options, code):
    assert error_of(burraco.new_match().tell, **options).code == code


def test_a_name_stays_text():
    [told] = burraco.new_match().resign(0).tell(names=["{who}\x1b[2J", "B"])
    assert told.startswith("{who}\\x1b[2J resigns.")


@every_game
def test_a_whole_match_is_told_in_every_language(game):
    match = play_match(game.new_match(seed=2, deals=2))
    english = match.tell(0, since=-1)
    assert english[-1].endswith(match.standings())
    for lang in catalogues.TRANSLATED:
        told = match.tell(0, since=-1, lang=lang)
        assert len(told) == len(english)
        assert not any(word in " ".join(told) for word in ("Seat", " the ", "deal", "match"))
        assert told[-1].endswith(match.standings(lang=lang))


def unseen(view):
    return Counter(unseen_by(view))


@every_game
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers(), viewer=st.sampled_from([None, 0, 1]))
def test_two_matches_that_a_viewer_cannot_tell_apart_have_the_same_news(game, data, seed, viewer):
    """Unseen cards change places, but for those that the others go on to show."""
    rng = Random(seed)
    start = game.new_game(data.draw(testing.rules(game)), seed=seed)
    match = match_from(start)
    for _ in range(rng.randrange(5, 36)):
        if not match.state.is_over:
            match = match.play(mixed_bot(0.5)(match.view(match.state.to_move), rng))

    shown = unseen(game.observe(start, viewer)) - unseen(match.view(viewer))
    kept = [place for place in hidden_places(start, viewer) if card_at(start, place) in shown]
    other = match_from(exchanged(start, viewer, rng, kept))
    for move, state in zip(match.record.moves, match.record.states()[1:], strict=True):
        assume(game.is_legal(other.state, move))
        other = other.play(move)
        assume(other.view(viewer) == game.observe(state, viewer))

    assume(other.state != match.state)
    assert other.news(viewer, since=-1) == match.news(viewer, since=-1)
    assert other.tell(viewer, since=-1) == match.tell(viewer, since=-1)


def closed_take(buried):
    state = burraco.position(
        burraco.STBL_RULES, hands=["6h 7h Kc Qd", "3s 4s 5s 6s"], discards=f"{buried} 5h"
    )
    return match_from(state, burraco.TakePile(cards="5h 6h 7h"))


def test_only_its_taker_is_told_what_was_buried_in_a_closed_pile():
    match = closed_take("4c 9c")
    assert match.tell(0, names=NAMES) == ("North takes the pile (4♣ 9♣ 5♥). North melds 5♥ 6♥ 7♥.",)
    for viewer in (None, 1):
        assert match.news(viewer) == closed_take("Jd Ks").news(viewer)
        assert match.tell(viewer, names=NAMES) == (
            "North takes the pile (3 cards, with 5♥ on top). North melds 5♥ 6♥ 7♥.",
        )


def test_a_closed_pile_cannot_be_taken_for_a_look_and_put_back():
    assert error_of(closed_take("4c 9c").take_back, 0).code == "cannot_take_back"
    assert len(closed_take("").take_back(0).state.discards) == 1


def test_a_pozzetto_that_becomes_the_stock_is_told_with_the_turn():
    state = burraco.position(burraco.ABERTO_RULES, hands=["Kc Qd", 11], stock="4c", stock_size=1)
    assert match_from(state, "draw", "discard Kc").tell(names=NAMES) == (
        "North draws a card. North discards K♣. A pozzetto becomes the stock (11 cards).",
    )


def test_an_adjustment_does_not_change_the_number_of_a_deal():
    match = play_deal(briscola.new_match(seed=1, deals=3)).adjust([0, -1]).next_deal()
    starts = [told for told in match.tell(since=-1) if told.startswith("Deal ")]
    assert starts == ["Deal 1: Seat 0 starts.", "Deal 2: Seat 1 starts."]


def test_the_lead_is_measured_over_the_second_best():
    match = burraco.new_match(burraco.Rules(players=3)).adjust([100, 70, 0])
    assert match.standings().startswith("Seat 0 leads by 30 ")


def test_the_standings_name_those_who_share_the_lead_or_the_win():
    match = chiamata.new_match(seed=1, deals=1).adjust([-4, 2, 2, -2, 2])
    assert match.standings(names=FIVE).startswith("B, C and E share the lead (A: -4; B: 2; ")
    assert match.winners == ()

    match = play_match(match)
    match = match.adjust(
        [due - now for due, now in zip([-4, 2, 2, -2, 2], match.sheet.totals, strict=True)]
    )
    assert "B, C and E share the win (A: -4; B: 2; " in match.standings(names=FIVE)
    assert (match.winner, match.winners) == (None, (1, 2, 4))


def test_a_story_counts_no_deals_left_after_the_last():
    match = play_match(briscola.new_match(seed=1, deals=1)).adjust([0, 5])
    assert "left" not in " ".join(match.tell())


def test_two_of_three_share_the_lead():
    match = briscola.new_match(briscola.Rules(players=3)).adjust([1, 0, 1])
    assert match.standings(names=FIVE[:3]).startswith("A and C share the lead ")
