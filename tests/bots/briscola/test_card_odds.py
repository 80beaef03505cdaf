"""How one play changes the odds that its player holds each card. Clubs are trumps."""

from itertools import product
from math import log
from statistics import fmean

import pytest

from cardrules import briscola
from cardrules._core.cards import Suit
from cardrules._core.tricks import PACK, PACK_INDEX
from cardrules.bots._briscola import card_odds
from cardrules.bots._briscola.card_odds import Play, chance_of_choice, kind_of, note_play, rows_for
from cardrules.bots._briscola.past import past_of, take_back
from cardrules.bots._network import shipped_matrix
from cardrules.bots._tricks.masks import NO_CARD, SUIT_NUMBERS, as_mask
from tests.bots.tricks.positions import view_of
from tests.support import cards, played


def numbers(names):
    return [PACK_INDEX[card] for card in cards(names)]


def of_suit(suit):
    return [PACK_INDEX[card] for card in PACK if card.suit is suit]


UNPLAYED = "Ac 4c Ah 4d"
LEAD = Play(
    card=numbers("4s")[0],
    trump=SUIT_NUMBERS[Suit.CLUBS],
    best=NO_CARD,
    pot=0,
    was_partner_winning=False,
    still_to_play=1,
    tricks_left=10,
    unplayed=as_mask(cards(UNPLAYED)),
)
ANSWER = LEAD._replace(best=numbers("5h")[0], still_to_play=0)


def no_preferences():
    return [[0.0] * card_odds.KINDS for _ in range(card_odds.ROWS)]


def odds_after(play, logits, before=(1, 1, 1, 1), played_card=1):
    """The odds of the `UNPLAYED` cards after the play."""
    odds = [1.0] * 40
    for card, value in zip(numbers(UNPLAYED), before, strict=True):
        odds[card] = value
    odds[play.card] = played_card
    note_play(odds, play, logits)
    return [odds[card] for card in numbers(UNPLAYED)]


@pytest.mark.parametrize("players", [2, 4])
def test_the_learned_logits_have_a_row_for_each_circumstance_and_a_column_for_each_kind(players):
    logits = shipped_matrix("cardrules.bots._briscola", f"briscola-{players}", "play_logits")
    assert (len(logits), len(logits[0])) == (card_odds.ROWS, card_odds.KINDS)


def test_each_circumstance_of_a_play_has_its_own_row_in_the_order_of_training():
    partners = (False, True)
    by_best = [LEAD] + [
        LEAD._replace(best=best, was_partner_winning=partner)
        for partner, best in product(partners, of_suit(Suit.HEARTS) + of_suit(Suit.CLUBS))
    ]
    by_tricks_left = [
        play._replace(tricks_left=left) for play, left in product((LEAD, ANSWER), range(1, 21))
    ]
    by_pot = [
        ANSWER._replace(pot=pot, still_to_play=later, was_partner_winning=partner)
        for pot, later, partner in product((0, 2, 7, 11, 22), range(4), partners)
    ]
    groups = enumerate([by_best, by_tricks_left, by_pot])
    assert [rows_for(play)[group] for group, plays in groups for play in plays] == [
        *range(card_odds.ROWS)
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"pot": 2}, {"pot": 4}),
        ({"pot": 5}, {"pot": 9}),
        ({"pot": 10}, {"pot": 19}),
        ({"pot": 20}, {"pot": 54}),
        ({"still_to_play": 3}, {"still_to_play": 5}),
        ({"best": numbers("Kh")[0]}, {"best": numbers("Ks")[0]}),
    ],
    ids=str,
)
def test_like_circumstances_share_their_rows(one, other):
    assert rows_for(ANSWER._replace(**one)) == rows_for(ANSWER._replace(**other))


@pytest.mark.parametrize("trump", [Suit.CLUBS, Suit.SPADES])
def test_a_kind_of_card_is_a_rank_of_trumps_or_of_the_best_cards_suit_or_of_another(trump):
    def kinds(suit, play):
        return [kind_of(card, play._replace(trump=SUIT_NUMBERS[trump])) for card in of_suit(suit)]

    (other,) = {Suit.CLUBS, Suit.SPADES} - {trump}
    in_order = kinds(trump, ANSWER) + kinds(Suit.HEARTS, ANSWER) + kinds(other, ANSWER)
    assert in_order == [*range(card_odds.KINDS)]
    assert kinds(Suit.DIAMONDS, ANSWER) == kinds(other, ANSWER) == kinds(Suit.HEARTS, LEAD)


def test_the_odds_of_a_choice_are_the_product_of_those_in_each_row():
    logits = [[log(2), 0], [0, log(1 / 3)], [log(2), log(4)], [9, 0]]  # 2 to 1, 3 to 1 and 1 to 2
    assert chance_of_choice(logits, (0, 1, 2), 0, 1) == pytest.approx(3 / 4)
    assert chance_of_choice(logits, (0, 1, 2), 1, 0) == pytest.approx(1 / 4)


def test_a_card_that_would_surely_have_been_played_becomes_unlikely_but_not_impossible():
    logits = no_preferences()
    logits[rows_for(ANSWER)[0]][kind_of(numbers("Ah")[0], ANSWER)] = 50
    ace_of_trumps, trump, ace, blank = odds = odds_after(ANSWER, logits)
    assert ace_of_trumps == trump == blank
    assert blank / 20 < ace < blank / 5
    assert fmean(odds) == pytest.approx(1)


@pytest.mark.parametrize(
    ("tricks_left", "played_card", "forgotten"),
    [
        pytest.param(10, 1, 1 / 3, id="one card in three is new"),
        pytest.param(10, 0, 0, id="the new card was played"),
        pytest.param(10, 1e9, 1 / 2, id="an old card was played"),
        pytest.param(3, 1, 1 / 3, id="after the last draw"),
        pytest.param(2, 1, 0, id="no card was drawn"),
    ],
)
def test_the_odds_go_back_towards_even_by_the_share_of_the_hand_that_is_new(
    tricks_left, played_card, forgotten
):
    before = (2.5, 1, 0.4, 0.1)
    play = LEAD._replace(tricks_left=tricks_left)
    expected = [fmean((old, 1), weights=(1 - forgotten, forgotten)) for old in before]
    assert odds_after(play, no_preferences(), before, played_card) == pytest.approx(expected)


def test_the_last_card_of_a_deal_changes_no_odds():
    last = LEAD._replace(unplayed=0, tricks_left=1)
    assert odds_after(last, no_preferences(), (4, 3, 2, 1)) == [4, 3, 2, 1]


@pytest.mark.parametrize("players", [2, 4, 6])
def test_each_play_is_taken_back_to_the_table_that_its_player_found(players):
    record = played(briscola.new_game(briscola.Rules(players=players), seed=1))
    *states, now, _ = record.states()
    past = past_of(view_of(now))
    for number, state in reversed(list(enumerate(states))):
        past, seat, play = take_back(past)
        assert (seat, PACK[play.card]) == (state.to_move, record.moves[number])
        assert play.pot == sum(map(briscola.card_points, state.trick))
        assert play.still_to_play == players - 1 - number % players
        assert play.tricks_left == len(record.moves) // players - number // players
        assert play.unplayed == as_mask(set(PACK) - set(record.moves[: number + 1]))
        if state.trick:
            place = briscola.trick_winner(state.trick, state.trump)
            winner = (state.leader + place) % players
            assert PACK[play.best] is state.trick[place]
            assert play.was_partner_winning == (state.side_of(winner) == state.side_of(seat))
        else:
            assert (play.best, play.was_partner_winning) == (NO_CARD, False)
    assert not past.tricks
