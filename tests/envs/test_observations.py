"""Each part of an observation, and each action, as the manual's page on the encoding has it."""

from random import Random

import attrs
import numpy as np
import pytest

from cardrules import briscola, burraco, chiamata, french_deck, game_of, italian_deck, parse_card
from cardrules.envs._options import rewards, worst_reward
from cardrules.envs.encoding import Encoding
from tests.support import after, error_of


class Observed:
    """A seat's observation, read back as counts and cards."""

    def __init__(self, state, seat):
        game = game_of(state)
        self.encoding = Encoding(game, state.rules)
        self.numbers = self.encoding.observation(game.observe(state, seat))
        if game is burraco:
            self.order = french_deck(jokers=1)
        else:  # trumps first
            suits = [card.suit for card in italian_deck()]
            start = 0 if state.trump is None else suits.index(state.trump)
            self.order = italian_deck()[start:] + italian_deck()[:start]

    def counts(self, name, divisor=1):
        counts = self.numbers[self.encoding.slices[name]] * divisor
        assert np.allclose(counts, counts.round(), atol=1e-4)
        return counts.round().astype(int).tolist()

    def cards(self, name, divisor=1):
        """The cards of each row, as text."""
        rows = np.reshape(self.counts(name, divisor), (-1, len(self.order)))
        return [" ".join(np.repeat(list(map(str, self.order)), row)) for row in rows]

    def by_place(self, name, divisor=1):
        return {place: count for place, count in enumerate(self.counts(name, divisor)) if count}


def test_briscola_for_four_as_the_third_player_of_a_trick_sees_it():
    hands = ["2d 7h 3c", "Ad 4s 5c", "Kd 6s 6c", "5d Ks 2h"]
    state = briscola.position(briscola.Rules(players=4), hands=hands, trump="4h", stock="As Js 4c")
    state = after(state, "2d", "Ad", "Kd", "5d", "4s", "6s")
    seen = Observed(state, 3)
    assert seen.cards("hand") == ["2h Ks 4c"]
    assert seen.counts("hand_sizes", 3) == [3, 3, 2, 2]
    assert seen.counts("to_move") == [1, 0, 0, 0]
    assert seen.counts("leader") == [0, 0, 1, 0]
    assert seen.cards("trick") == ["", "", "4s", "6s"]
    assert seen.cards("played") == ["5d", "2d", "Ad", "Kd"]
    assert seen.cards("takers") == ["2h Ks"]
    assert seen.counts("points", 120) == [15, 0]
    assert seen.cards("trump_card") == ["4h"]
    assert seen.counts("stock_size", 40) == [24]
    assert sum(seen.counts("unseen")) == 40 - 3 - 6 - 1

    spectator = Observed(state, None)
    assert spectator.cards("played") == ["2d", "Ad", "Kd", "5d"]
    assert spectator.counts("to_move") == [0, 0, 0, 1]
    assert spectator.counts("hand_sizes", 3) == [3, 2, 2, 3]
    assert spectator.counts("points", 120) == [0, 15]


def test_open_hands_show_the_other_hands_and_the_next_card():
    rules = briscola.Rules(players=3, open_hands=True)
    hands = ["Ac 4c 5c", "Ad 4d 5d", "As 4s 5s"]
    seen = Observed(briscola.position(rules, hands=hands, trump="7h", stock="Kh"), 1)
    assert seen.cards("known") == ["As 4s 5s", "Ac 4c 5c"]
    assert seen.cards("next_card") == ["Kh"]
    assert seen.cards("takers") == [""]


def test_in_bisca_the_seven_takes_the_king():
    rules = briscola.Rules(ranking="bisca")
    state = briscola.position(rules, hands=["7d 3d 4s", 2], trump="2h", trick="Kd")
    assert Observed(state, 0).cards("takers") == ["7d"]


def test_an_auction_has_each_seats_last_bid_and_then_the_call():
    state = chiamata.position(hands=[8, 8, "2h ? ? ? ? ? ? ?", 8, 8])
    state = after(state, "bid A", "bid K", "bid 2", "pass", "pass", "bid 2 62")
    seen = Observed(state, 1)
    assert seen.counts("phase") == [1, 0, 0, 0]
    assert seen.counts("passed") == [0, 0, 1, 1, 0]
    assert seen.by_place("bid_ranks") == {7: 1, 10: 1, 40: 1}  # the king is eighth from the 2
    assert seen.counts("bid_targets", 120) == [61, 61, 0, 0, 62]
    assert seen.cards("called") == [""]

    state = after(state, "pass", "pass", "call 2h")
    partner = Observed(state, 2)
    assert partner.counts("phase") == [0, 0, 1, 0]
    assert partner.counts("hand_sizes", 8) == [8] * 5
    assert partner.counts("caller") == [0, 0, 0, 1, 0]
    assert partner.cards("called") == ["2h"]
    assert partner.counts("partner") == [1, 0, 0, 0, 0]
    assert partner.counts("target", 120) == [62]
    assert Observed(state, 1).counts("partner") == [0] * 5


MELDS = [["9d 10d Jd", "Kc Kd 2h", "JK 4d 5d"], ["3s 4s 5s 6s 7s 8s 9s", "Ac Ad Ah"]]


def test_burraco_for_four_as_the_second_side_sees_it():
    state = burraco.position(
        burraco.Rules(players=4),
        hands=[4, 5, 6, "7h 7h JK"],
        melds=MELDS,
        discards="8c 8c Qh",
        pozzetto_taken=[True, False],
        idle_turns=3,
    )
    seen = Observed(state, 3)
    assert seen.cards("hand", 4) == ["7h 7h JK"]
    assert seen.counts("hand_sizes", 108) == [3, 4, 5, 6]
    assert seen.counts("own_side") == [1, 0, 1, 0]
    assert seen.counts("pozzetto_taken") == [0, 1, 0, 1]
    assert seen.cards("discards", 4) == ["8c 8c Qh"]
    assert seen.counts("stock_size", 108) == [state.stock_size] == [57]
    assert seen.counts("idle_turns", 4 * state.rules.stall_rounds) == [3]
    assert seen.counts("has_drawn") == seen.counts("must_meld") == [0]


def test_melds_are_described_by_suit_or_rank_with_the_viewers_side_first():
    seen = Observed(burraco.position(hands=[5, 5], melds=MELDS), 1)
    assert seen.counts("burracos", 15) == [0, 0, 1, 0, 0, 0]
    assert seen.cards("melded", 4)[0] == "Ac Ad Ah 3s 4s 5s 6s 7s 8s 9s"
    assert seen.cards("takes")[0] == "Ac 2c Ad 2d Ah 2h As 2s 10s JK"
    # A side has four places for each suit, and then two for each rank.
    spades, aces, their_diamonds, their_kings = 12, 16, 40 + 4, 40 + 38
    assert seen.by_place("meld_sizes", 14) == {
        spades: 7,
        aces: 3,
        their_diamonds: 3,
        their_diamonds + 1: 3,
        their_kings: 3,
    }
    assert seen.by_place("meld_wilds") == {their_diamonds: 1, their_kings: 1}
    assert seen.by_place("run_lows", 13) == {spades: 3, 16 + 4: 4, 16 + 5: 9}


def test_each_grade_of_burraco_is_counted_for_its_side():
    dirty, semi_clean = "3c 4c 5c JK 7c 8c 9c", "JK 3d 4d 5d 6d 7d 8d 9d"
    melds = [[semi_clean], [dirty, "3h 4h 5h JK 7h 8h 9h", "3s 4s 5s 6s 7s 8s 9s"]]
    seen = Observed(burraco.position(hands=[5, 5], melds=melds), 0)
    assert seen.counts("burracos", 15) == [0, 1, 0, 2, 0, 1]


def test_a_fifth_run_of_one_suit_has_no_place_of_its_own():
    runs = ["3c 4c 5c", "3c 4c 5c", "6c 7c 8c", "6c 7c 8c", "9c 10c Jc Qc"]
    seen = Observed(burraco.position(hands=[5, 5], melds=[runs, []]), 0)
    assert seen.by_place("meld_sizes", 14) == {0: 3, 1: 3, 2: 3, 3: 3}


def test_a_pile_of_one_card_that_was_taken_is_picked_and_known():
    state = burraco.position(
        burraco.Rules(pile="must_meld"), hands=["5h 6h Kc 9s", 11], discards="7h"
    )
    seen = Observed(after(state, "take"), 1)
    assert seen.cards("picked") == seen.cards("known", 4) == ["7h"]
    assert seen.counts("has_drawn") == seen.counts("must_meld") == [1]


def test_buraco_has_the_pozzetti_left_and_who_has_not_played_theirs():
    state = burraco.position(burraco.ABERTO_RULES, hands=["Kc", 11], has_drawn=True)
    seen = Observed(after(state, "discard Kc"), 1)
    assert seen.counts("pozzetti_left", 2) == [1]
    assert seen.counts("unplayed") == [0, 1]


def test_one_encoding_follows_the_melds_from_view_to_view():
    encoding = Encoding("burraco")
    for melds in (MELDS, MELDS[::-1], [[], []], MELDS):
        state = burraco.position(hands=[5, 5], melds=melds)
        for seat in (0, 1, None):
            numbers = encoding.observation(burraco.observe(state, seat))
            assert np.array_equal(numbers, Observed(state, seat).numbers)


@pytest.mark.parametrize(
    ("move", "action"),
    [
        ("draw", 0),
        ("discard JK", 54),
        ("attach 3d to 3", 1387 + 17 * 12 + 3),  # after the 2 of clubs, the ace and the 2
        ("attach Qd to 1", 1387 + 17 * 13 + 12),
        ("attach JK to 2", 2203 + 9 * 44 + 8),
    ],
)
def test_an_attachment_is_numbered_by_the_slot_of_its_meld(move, action):
    state = burraco.position(hands=[5, 5], melds=MELDS)
    encoding = Encoding("burraco")
    assert encoding.action(move, state) == action
    assert str(encoding.move(action, state)) == move


def test_there_is_no_attachment_to_a_meld_that_the_side_lacks():
    state = burraco.position(hands=["Ac 5h 6h", 5], melds=MELDS, has_drawn=True)
    encoding = Encoding("burraco")
    to_a_run_of_clubs = encoding.move(1387, state)
    assert error_of(burraco.apply_move, state, to_a_run_of_clubs).code == "no_such_meld"
    assert error_of(encoding.action, burraco.Attach(3, "JK"), state).code == "bad_argument"


def test_the_last_card_and_the_first_other_action_of_a_briscola():
    state = briscola.position(hands=[3, 3], trump="7h")
    encoding = Encoding("briscola")
    assert encoding.move(39, state) == parse_card("Kd")
    assert encoding.move(40, state) == briscola.SwapTrump()
    assert str(error_of(encoding.move, np.int64(41), state)).endswith("below 41, not 41.")
    assert str(error_of(encoding.move, "Kd", state)).endswith("not 'Kd'.")


def test_a_mask_is_the_same_under_other_rules_but_a_closed_pile_is_refused():
    position = {"hands": ["6h 7h Kc Qd", 11], "discards": "4h 9c 5h"}
    mask = Encoding("burraco").mask
    open_pile = burraco.observe(burraco.position(burraco.ABERTO_RULES, **position), 0)
    assert np.flatnonzero(mask(open_pile)).tolist() == [0, 1]
    closed_pile = burraco.observe(burraco.position(burraco.STBL_RULES, **position), 0)
    assert error_of(mask, closed_pile).code == "bad_rules"


def test_rules_that_are_equal_will_do_for_an_observation():
    view = briscola.observe(briscola.new_game(briscola.Rules(players=3)), 0)
    encoding = Encoding("briscola", attrs.evolve(view.rules))
    assert encoding.observation(view).shape == (encoding.size,)


def test_a_policy_must_be_a_function_and_is_asked_only_on_its_turn():
    encoding = Encoding("briscola")
    with pytest.raises(TypeError, match="policy must be a function"):
        encoding.bot("greedy")
    waiting = briscola.observe(briscola.new_game(), 1)
    assert error_of(encoding.bot(pytest.fail), waiting, Random(0)).code == "not_your_turn"


def test_in_chiamata_the_margin_is_measured_from_the_target():
    state = after(chiamata.new_game(seed=1), "bid 2", "bid 2 70", "pass", "pass", "pass", "pass")
    state = chiamata.playout(state, Random(0))
    callers = {state.caller, state.partner}
    lead = sum(chiamata.observe(state, None).points[seat] for seat in callers) - 70 + 0.5
    assert rewards(state, "margin") == [lead if seat in callers else -lead for seat in range(5)]


def test_with_three_sides_the_margin_is_over_the_best_other():
    state = briscola.playout(briscola.new_game(briscola.Rules(players=3), seed=1), Random(0))
    low, middle, high = sorted(briscola.score(state).points)
    assert sorted(rewards(state, "margin")) == [low - high, middle - high, high - middle]


def test_no_loss_at_burraco_is_worse_than_every_card_and_bonus_against_one():
    scoring = burraco.Scoring(clean=1000, closing=70, no_pozzetto=30)
    # 4 jokers, and 8 of each rank: the 2, the ace, six from the 8 up and five below it.
    cards = 4 * 30 + 8 * (20 + 15 + 6 * 10 + 5 * 5)
    burracos = 108 // 7
    worst = worst_reward(burraco.Rules(scoring=scoring), "margin")
    assert worst == -(cards + burracos * 1000 + 70 + 30)
