"""`review`."""

from random import Random
from statistics import fmean

import attrs
import pytest

from cardrules import Standing, briscola, burraco, chiamata, game_of
from cardrules.bots import analyse, expert_bot, hint, play, review
from cardrules.bots._contract import Outlook, Rating
from cardrules.bots._players import _BY_GAME
from tests.bots.coach import every_coached_game
from tests.bots.coach.planted import planted_blunder
from tests.support import cards, error_of, played

RULES = [briscola.Rules(), briscola.Rules(players=4), chiamata.Rules()]


def deal_of_experts(rules, seed):
    start = game_of(rules).new_game(rules, seed=seed)
    return play(start, [expert_bot] * rules.players, Random(seed))


def remark_on(state, move, effort=100):
    record = game_of(state).new_record(state).play(move)
    (remark,) = review(record, state.to_move, Random(0), effort=effort)
    return remark


@pytest.mark.parametrize("rules", RULES, ids=str)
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


@pytest.mark.parametrize("rules", RULES, ids=str)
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


def sampled(*outlooks):
    """A rating from the outlook in each sample, with a wide error of its own."""
    chances, points = zip(*outlooks, strict=True)
    return Rating(fmean(chances), fmean(points), 0.1, tuple(Outlook(*it) for it in outlooks))


OPENING = briscola.position(hands=["Ah 4s", "2c 5d"], trump="clubs", stock_size=0)
ACE, FOUR = cards("Ah 4s")


def coach_who_rates(monkeypatch, ace, four, usual=FOUR, **changes):
    """Briscola's coach, with these ratings for the two cards of `OPENING`."""
    changes["rate"] = lambda view, moves, rng, effort: [ace if it is ACE else four for it in moves]
    changes["suggest"] = lambda view, rng, effort: usual
    monkeypatch.setitem(_BY_GAME, "briscola", attrs.evolve(_BY_GAME["briscola"], **changes))


@pytest.mark.parametrize(
    ("ace", "four", "grade"),
    [
        (Rating(0.5, 0, 0.01), Rating(0.49, 0, 0.01), "best"),
        (Rating(0.5, 0, 0), Rating(0.52, 0, 0), "fine"),
        (Rating(0.5, 0, 0.01), Rating(0.56, 0, 0.01), "doubtful"),
        (Rating(0.5, 0, 0.01), Rating(0.65, 0, 0.01), "blunder"),
        # The same loss, but within the noise; and then with noise that the two moves share.
        (Rating(0.5, 0, 0.1), Rating(0.65, 0, 0.1), "fine"),
        (sampled((0.4, 0), (0.6, 0)), sampled((0.54, 0), (0.76, 0)), "blunder"),
        (sampled((0.4, 0), (0.6, 0)), sampled((0.76, 0), (0.54, 0)), "fine"),
        (Rating(0.5, 0, 0.1, gap_error=0.01), Rating(0.65, 0, 0.1, gap_error=0.01), "blunder"),
        # Points count a little, unless they are bought with chance.
        (Rating(0.5, 0, 0), Rating(0.5, 0, 0), "fine"),
        (Rating(0.5, 0, 0), Rating(0.5, 8, 0), "fine"),
        (Rating(0.5, 0, 0), Rating(0.56, 10, 0), "blunder"),
        (Rating(0.5, 0, 0), Rating(0.48, 40, 0), "best"),
        # They decide once the winner is certain, if they are beyond their own noise.
        (Rating(0, -40, 0), Rating(0, -20, 0), "blunder"),
        (Rating(1, 20, 0), Rating(1, 28, 0), "doubtful"),
        (sampled((1, 20), (1, 20)), sampled((1, 10), (1, 70)), "fine"),
        (Rating(1, 10, 0), Rating(0.98, 40, 0), "best"),
    ],
)
def test_a_grade_goes_by_the_loss_and_its_noise(monkeypatch, ace, four, grade):
    coach_who_rates(monkeypatch, ace, four)
    remark = remark_on(OPENING, ACE)
    assert remark.grade == grade
    assert remark.loss == pytest.approx(max(four.chance - ace.chance, 0))


def test_a_gap_within_the_games_margin_neither_changes_the_hint_nor_is_blamed(monkeypatch):
    ratings = Rating(0.5, 0, 0.01), Rating(0.65, 0, 0.01)
    view = briscola.observe(OPENING, 0)
    for margin, hinted, grade in [(0.1, FOUR, "blunder"), (0.2, ACE, "fine")]:
        coach_who_rates(monkeypatch, *ratings, usual=ACE, margin=lambda *_, it=margin: it)
        assert hint(view).move is analyse(view)[0].move is hinted
        coach_who_rates(monkeypatch, *ratings, margin=lambda *_, it=margin: it)
        assert remark_on(OPENING, ACE).grade == grade


def test_a_remark_has_the_view_that_a_hint_had():
    match = briscola.new_match(seed=1)
    view = match.view(0)
    record = match.play(view.hand[0]).record
    (remark,) = review(record, 0, standing=match.standing_before(0))
    assert (remark.view, remark.view.standing) == (view, view.standing)
    assert review(record, 0)[0].view.standing is None


REASON = " Better: 4♠. It is worth no points, so you risk none by leading it."
CHANCE = "It lowers your chance of winning by"


@pytest.mark.parametrize(
    ("ace", "four", "text"),
    [
        ((0.5, 0), (0.51, 0), "a fine move. About as good: 4♠."),
        ((0.5, 0), (0.562, 5), f"doubtful. {CHANCE} 6 percentage points.{REASON}"),
        ((0.5, 0), (0.7, 20), f"a blunder. {CHANCE} 20 percentage points.{REASON}"),
        (
            (0, -40),
            (0.01, -20),
            f"a blunder. It costs about 20 points of the final margin.{REASON}",
        ),
        (
            (0.02, -30),
            (0.08, -20),
            f"a blunder. {CHANCE} 6 percentage points, and costs about 10 points of the final "
            f"margin.{REASON}",
        ),
    ],
)
def test_a_remark_quotes_the_figure_that_earned_its_grade(monkeypatch, ace, four, text):
    coach_who_rates(monkeypatch, Rating(*ace, 0), Rating(*four, 0))
    remark = remark_on(OPENING, ACE)
    assert remark.text() == f"A♥: {text}"
    assert remark.text(lang="it").startswith("Asso di coppe: ")
    assert remark.text(lang="it", pack="french").startswith("A♥: ")


def test_a_move_that_may_have_lost_much_is_not_called_about_as_good(monkeypatch):
    coach_who_rates(monkeypatch, Rating(0.5, 0, 0.1), Rating(0.65, 0, 0.1))
    text = remark_on(OPENING, ACE).text()
    assert text == "A♥: a reasonable move. 4♠ may be better, but the coach cannot be sure."


def test_a_bad_review_is_refused_and_an_empty_one_is_empty():
    record = briscola.new_record(briscola.new_game(seed=1))
    assert review(record, 0, Random(0)) == ()
    assert error_of(review, record, 2, Random(0)).code == "bad_seat"
    assert error_of(review, record, 0, Random(0), effort=0).code == "bad_argument"
    assert error_of(review, record, 0, standing=Standing((1, 0, 0), 2)).code == "bad_argument"
    with pytest.raises(TypeError, match="Record"):
        review(record.state, 0, Random(0))
