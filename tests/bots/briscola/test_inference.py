"""What Briscola's bots read from the others' plays, and how they search by it."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import briscola
from cardrules._core.tricks import PACK, PACK_INDEX
from cardrules.bots import expert_bot
from cardrules.bots._briscola import expert, inference, rollouts
from cardrules.bots._briscola.inference import inferred_samples, kept_pairs, seen_at, their_turns
from cardrules.bots._briscola.network import opinion_of, seen_in
from cardrules.bots._briscola.past import odds_after, past_of
from cardrules.bots._briscola.rollouts import Rollouts, is_late
from cardrules.bots._briscola.solver import solved_outlook
from cardrules.bots._samples import best_in
from cardrules.bots._tricks.masks import as_mask
from tests.bots.tricks.positions import view_of
from tests.support import after, cards, played


def after_an_ace_is_let_go():
    """Clubs are trumps. Seat 1 has thrown a blank on an ace, so it had none."""
    start = briscola.position(hands=["Ah 5d 6d", "4s 5s 6s"], trump="7c")
    return view_of(after(start, "Ah", "4s"))


def test_a_seat_that_lets_an_ace_go_is_unlikely_to_hold_a_low_trump():
    odds = odds_after(past_of(after_an_ace_is_let_go()))[1]
    trump, plain = (odds[PACK_INDEX[card]] for card in cards("4c 4d"))
    assert 0 < trump < plain / 2


def test_without_a_past_the_odds_are_even():
    state = briscola.position(hands=["Ah 5d 6d", 3], taken=["As 3s", "Ks Qs"], trump="7c")
    assert odds_after(past_of(view_of(state))) == ((1,) * 40,) * 2


@pytest.mark.parametrize("players", [2, 4])
def test_the_odds_favour_the_cards_that_are_really_kept(players):
    """Odds that were of no use would have a mean of 1."""
    held = []
    for seed in range(6):
        state = briscola.new_game(briscola.Rules(players=players), seed=seed)
        while state.stock_size > players:
            seat = state.to_move
            move = expert_bot(view_of(state), Random(0))
            kept = [card for card in state.hands[seat] if card is not move]
            state = briscola.apply_move(state, move)
            odds = odds_after(past_of(view_of(state)))[seat]
            held += [odds[PACK_INDEX[card]] for card in kept]
    assert sum(held) / len(held) > 1.1


@settings(max_examples=10)
@given(seed=st.integers())
def test_each_past_turn_is_rebuilt_as_its_player_saw_it(seed):
    record = played(briscola.new_game(seed=seed))
    states = record.states()[:34]
    for now in (32, 33):
        view = view_of(states[now])
        theirs = [number for number in range(now) if states[number].to_move != view.seat]
        for number, turn in zip(reversed(theirs), their_turns(view), strict=True):
            then = view_of(states[number])
            assert PACK[turn.play.card] is record.moves[number]
            assert seen_at(turn, as_mask(then.hand) ^ 1 << turn.play.card) == seen_in(then)
            odds = odds_after(past_of(then))
            assert (turn.own_odds, turn.rival_odds) == (odds[then.seat], odds[view.seat])


def test_a_pairs_weight_is_the_sum_over_every_way_that_it_could_have_been_drawn(monkeypatch):
    def chance(turn, a, b):
        return 1 + (turn.play.card + a * b) % 7

    monkeypatch.setattr(inference, "_chance_of_play", chance)
    view = view_of(played(briscola.new_game(seed=1)).states()[4])
    second, first = their_turns(view)
    weights = kept_pairs(view, 2000)
    assert len(weights) == 32 * 31 / 2
    for pair, weight in weights.items():
        kept_before = combinations([*pair, second.play.card], 2)
        ways = sum(3 * chance(first, *earlier) for earlier in kept_before)
        assert weight == pytest.approx(ways * chance(second, *pair))


def test_with_no_questions_a_pair_is_as_likely_as_the_other_players_odds_of_its_cards():
    view = after_an_ace_is_let_go()
    odds = odds_after(past_of(view))[1]
    weights = kept_pairs(view, 0)
    assert weights == {frozenset((a, b)): odds[a] * odds[b] for a, b in weights}


@pytest.mark.parametrize("number", [2, 3, 20, 21])
def test_the_chances_of_a_players_three_cards_follow_the_network_and_add_up_to_one(number):
    states = played(briscola.new_game(seed=1)).states()
    then = view_of(states[number])
    later = next(state for state in states[number:] if state.to_move != then.seat)
    turn = list(their_turns(view_of(later)))[-1 - number // 2]
    (played_card,) = (card for card in then.hand if PACK_INDEX[card] == turn.play.card)
    chances = []
    for card in opinion_of(then).favourites():
        unplayed = turn.play.unplayed ^ as_mask([played_card]) ^ as_mask([card])
        play = turn.play._replace(card=PACK_INDEX[card], unplayed=unplayed)
        kept = [PACK_INDEX[held] for held in then.hand if held is not card]
        chances.append(inference._chance_of_play(turn._replace(play=play), *kept))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > chances[1] > chances[2] > 0.01


@pytest.mark.parametrize(
    ("most", "asked"), [(0, 0), (35, 15), (36, 15 + 21), (10_000, 15 + 21 + 28 + 36)]
)
def test_inference_keeps_to_its_budget(monkeypatch, most, asked):
    questions = []
    monkeypatch.setattr(inference, "_chance_of_play", lambda *it: questions.append(it) or 1)
    kept_pairs(view_of(played(briscola.new_game(seed=1)).states()[30]), most)
    assert len(questions) == asked


def test_inferred_samples_seldom_give_a_trump_to_one_who_let_an_ace_go():
    samples = inferred_samples(after_an_ace_is_let_go(), 400, 1000, Random(0))
    trumps = Counter(sum(card.suit is it.trump for card in it.hands[1]) for it in samples)
    # Dealt evenly, 62% of the hands would have one. The new card alone gives 26%.
    assert 0.2 < 1 - trumps[0] / 400 < 0.45


@settings(max_examples=10)
@given(seed=st.integers(), number=st.integers(0, 33))
def test_an_inferred_sample_gives_the_view(seed, number):
    view = view_of(played(briscola.new_game(seed=seed)).states()[number])
    samples = inferred_samples(view, 5, 30, Random(seed))
    assert len(samples) == 5
    for sample in samples:
        assert view_of(sample) == view
        held = [card for part in (*sample.hands, *sample.taken) for card in part]
        assert Counter([*held, *sample.trick, *sample.stock]) == Counter(PACK)


@pytest.mark.parametrize(
    "rules",
    [briscola.Rules(swap_trump=True), briscola.Rules(players=4, open_hands=True, swap_trump=True)],
    ids=str,
)
@pytest.mark.parametrize("number", [8, 27, 31])
def test_rollouts_that_share_their_answers_give_what_each_would_alone(rules, number):
    view = view_of(played(briscola.new_game(rules, seed=4)).states()[number])
    rng = Random(0)
    shared = Rollouts()
    for _ in range(8):
        sample = briscola.sample_state(view, rng)
        for move in view.legal_moves:
            alone = Rollouts().outlook(sample, move)
            assert shared.outlook(sample, move) == alone
            if is_late(view):
                assert shared.late_share(sample, move) == alone.chance


@pytest.mark.parametrize("seed", range(5))
def test_a_rollout_solves_the_tricks_after_the_last_draw(seed, monkeypatch):
    monkeypatch.delattr(rollouts, "opinion_of")
    state = played(briscola.new_game(seed=seed)).states()[33]
    for move in briscola.legal_moves(state):
        assert Rollouts().outlook(state, move) == solved_outlook(after(state, move), state.to_move)


def test_a_search_gives_up_a_poor_move_and_overrules_only_for_a_clear_gain():
    tried = Counter()

    def judge(sample, move):
        tried[move] += 1
        luck = 1 if sample % 2 else -1
        return {"usual": 0, "poor": luck - 1, "lucky": luck + 0.05, "good": luck + 0.5}[move]

    assert best_in(range(64), ["usual", "poor", "lucky"], judge) == "usual"
    assert tried == {"usual": 64, "poor": 16, "lucky": 64}
    assert best_in(range(64), ["usual", "good", "lucky"], judge) == "good"


def test_the_experts_samples_leave_a_swapped_card_with_the_player_who_took_it(monkeypatch):
    searched = []

    def first_card(samples, cards, judge):
        searched.extend(samples)
        return cards[0]

    monkeypatch.setattr(expert, "best_in", first_card)
    for seed in range(60):
        state = played(briscola.new_game(briscola.Rules(swap_trump=True), seed=seed)).states()[-9]
        view = view_of(state)
        if view.known[1 - view.seat]:
            before = len(searched)
            expert_bot(view, Random(0))
            for sample in searched[before:]:
                assert set(view.known[1 - view.seat]) <= set(sample.hands[1 - view.seat])
    assert searched
