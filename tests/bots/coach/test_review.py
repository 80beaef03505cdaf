"""`review`."""

from random import Random

import attrs
import pytest

from cardrules import briscola, burraco, chiamata, game_of
from cardrules.bots import Remark, expert_bot, play, review
from cardrules.bots._contract import Rating
from cardrules.bots._players import _BY_GAME
from tests.bots.coach import every_coached_game
from tests.bots.coach.planted import planted_blunder
from tests.support import cards, error_of, played

TABLES = [briscola.Rules(), briscola.Rules(players=4), chiamata.Rules()]


def deal_of_experts(rules, seed):
    start = game_of(rules).new_game(rules, seed=seed)
    return play(start, [expert_bot] * rules.players, Random(seed))


def remark_on(state, move, effort=100):
    record = game_of(state).new_record(state).play(move)
    (remark,) = review(record, state.to_move, Random(0), effort=effort)
    return remark


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_there_is_a_remark_on_each_choice_and_the_expert_seldom_blunders(rules):
    game = game_of(rules)
    record = deal_of_experts(rules, 1)
    states = record.states()
    remarks = review(record, 1, Random(0), effort=40)
    choices = [
        number
        for number, state in enumerate(states)
        if state.to_move == 1 and len(game.legal_moves(state)) > 1
    ]
    assert [remark.number for remark in remarks] == choices
    for remark in remarks:
        assert remark.move == record.moves[remark.number]
        assert game.is_legal(states[remark.number], remark.best)
        assert (remark.grade == "best") == (remark.best == remark.move)
        assert 0 <= remark.loss <= 1
    assert [remark.grade for remark in remarks].count("blunder") <= 1


def test_a_review_takes_a_deal_in_which_four_cards_were_laid_at_once():
    state = burraco.position(hands=["4h 5h 6h 7h Kc Qd", 11], has_drawn=True)
    remark = remark_on(state, "meld 4h 5h 6h 7h")
    assert str(remark.move) == "meld 4h 5h 6h 7h"
    assert remark.grade != "blunder"


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_an_ace_thrown_to_a_low_trump_is_blamed(rules):
    grades = []
    seed = 0
    while len(grades) < 6:
        seed += 1
        for state in played(game_of(rules).new_game(rules, seed=seed), greed=1).states()[:25]:
            move = planted_blunder(state)
            if move is not None:
                grades.append(remark_on(state, move, effort=30).grade)
                break
    assert grades.count("blunder") + grades.count("doubtful") >= 5


@every_coached_game
def test_the_hidden_cards_do_not_change_a_remark(game):
    record = played(game.new_game(seed=2))
    for number in (0, 11, 20):
        state = record.states()[number]
        other = game.sample_state(game.observe(state, state.to_move), Random(1))
        assert other != state
        move = record.moves[number]
        records = [game.new_record(it).play(move) for it in (state, other)]
        first, second = (review(it, state.to_move, Random(0), effort=10) for it in records)
        assert first == second


@pytest.mark.parametrize(
    ("made", "better", "grade"),
    [
        (Rating(0.5, 0, 0.01), Rating(0.4, 0, 0.01), "best"),
        (Rating(0.5, 0, 0), Rating(0.52, 0, 0), "fine"),
        (Rating(0.5, 0, 0.01), Rating(0.56, 0, 0.01), "doubtful"),
        (Rating(0.5, 0, 0.01), Rating(0.65, 0, 0.01), "blunder"),
        # The same loss, but within the noise; and then with noise that the two moves share.
        (Rating(0.5, 0, 0.1), Rating(0.65, 0, 0.1), "fine"),
        (Rating(0.5, 0, 0.1, (0.4, 0.6)), Rating(0.65, 0, 0.1, (0.54, 0.76)), "blunder"),
        (Rating(0.5, 0, 0.1, (0.4, 0.6)), Rating(0.65, 0, 0.1, (0.76, 0.54)), "fine"),
        (Rating(0.5, 0, 0.1, gap_error=0.01), Rating(0.65, 0, 0.1, gap_error=0.01), "blunder"),
        # A small loss, but most of what there was.
        (Rating(0.02, 0, 0.01), Rating(0.08, 0, 0.01), "blunder"),
    ],
)
def test_a_grade_goes_by_the_loss_and_its_noise(monkeypatch, made, better, grade):
    def rate(view, moves, rng, effort):
        return [made, *[better] * (len(moves) - 1)]

    monkeypatch.setitem(_BY_GAME, "briscola", attrs.evolve(_BY_GAME["briscola"], rate=rate))
    state = briscola.new_game(seed=1)
    remark = remark_on(state, state.hands[0][0])
    assert remark.grade == grade
    assert remark.loss == pytest.approx(max(better.chance - made.chance, 0))


@pytest.mark.parametrize(
    ("seems", "efforts", "grade"),
    [(0.1, [25, 100, 300], "doubtful"), (0.3, [25, 100], "blunder"), (0.01, [25], "fine")],
)
def test_only_a_loss_near_a_blunders_gets_a_last_look(monkeypatch, seems, efforts, grade):
    asked = []

    def rate(view, moves, rng, effort):
        asked.append(effort)
        loss = seems if effort <= 100 else 0.06
        return [Rating(0.5, 0, 0.01), *[Rating(0.5 + loss, 0, 0.01)] * (len(moves) - 1)]

    monkeypatch.setitem(_BY_GAME, "briscola", attrs.evolve(_BY_GAME["briscola"], rate=rate))
    state = briscola.new_game(seed=1)
    assert remark_on(state, state.hands[0][0]).grade == grade
    assert asked == efforts


@pytest.mark.parametrize(
    ("loss", "grade", "text"),
    [
        (0.01, "fine", "A♥: a fine move. About as good: 4♠."),
        (0.062, "doubtful", "A♥: doubtful. The chance to win falls by 6 in 100. Better: 4♠."),
        (0.2, "blunder", "A♥: a blunder. The chance to win falls by 20 in 100. Better: 4♠."),
        (0.001, "blunder", "A♥: it gives points away. Better: 4♠."),
    ],
)
def test_a_remark_in_words(loss, grade, text):
    remark = Remark(3, *cards("Ah 4s"), loss, grade)
    assert remark.text() == text
    assert remark.text(lang="it").startswith("Asso di coppe: ")
    assert remark.text(lang="it", pack="french").startswith("A♥: ")


def test_a_bad_review_is_refused_and_an_empty_one_is_empty():
    record = briscola.new_record(briscola.new_game(seed=1))
    assert review(record, 0, Random(0)) == ()
    assert error_of(review, record, 2, Random(0)).code == "bad_seat"
    assert error_of(review, record, 0, Random(0), effort=0).code == "bad_argument"
    with pytest.raises(TypeError, match="Record"):
        review(record.state, 0, Random(0))
