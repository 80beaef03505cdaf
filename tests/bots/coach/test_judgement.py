"""How hints, analyses and reviews follow from ratings, which are made up here."""

from math import inf

import attrs
import pytest

from cardrules import briscola
from cardrules.bots import Remark, analyse, hint, review
from cardrules.bots._contract import GameBots, Outlook, Rating
from cardrules.bots._judgement import Judgement
from cardrules.bots._players import _BY_GAME
from tests.support import cards

STATE = briscola.position(hands=["Ah 4s 6d", 3], trump="7c")
VIEW = briscola.observe(STATE, 0)
ACE, FOUR, SIX = cards("Ah 4s 6d")
BRISCOLA = _BY_GAME["briscola"]


def exact(chance, points=0):
    return Rating(chance, points, 0)


def make_up_coach(monkeypatch, *looks, **settings):
    """A coach that suggests the ace. Each look is the ratings of the ace, the 4 and the 6.

    The first is given at a low effort, and the last at the usual one. It returns a list that
    grows by the moves of each call for ratings.
    """
    asked = []

    def rate(view, moves, rng, effort):
        asked.append(set(moves))
        look = looks[0] if effort < 100 else looks[-1]
        return [look[(ACE, FOUR, SIX).index(move)] for move in moves]

    needed = ("passive", "greedy", "heuristic", "expert", "lower_levels", "reason")
    borrowed = {name: getattr(BRISCOLA, name) for name in needed}
    bots = GameBots(rate=rate, suggest=lambda view, rng, effort: ACE, **borrowed, **settings)
    monkeypatch.setitem(_BY_GAME, "briscola", bots)
    return asked


def gap_between(rating, rivals_rating):
    return Judgement(VIEW).compare(ACE, FOUR, rating, rivals_rating)


def remark_on(move):
    [remark] = review(briscola.new_record(STATE).play(move), 0)
    return remark


# The gap between two moves


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0.039, "fine"), (0.04, "doubtful"), (0.089, "doubtful"), (0.09, "blunder")],
)
def test_a_grade_begins_at_its_threshold(monkeypatch, loss, grade):
    make_up_coach(monkeypatch)
    gap = gap_between(exact(0), exact(loss))
    assert (gap.grade, gap.is_clear) == (grade, grade != "fine")


@pytest.mark.parametrize(
    ("rating", "rivals_rating", "worth"),
    [
        (exact(0.5, 3), exact(0.6, 13), 0.002),
        (exact(0.5, 3), exact(0.5, 3.5), 0.002),
        (exact(0.5, 3), exact(0.496, 13), 0.002),
        # Points that are bought with chance, and points that the rival gives up.
        (exact(0.5, 3), exact(0.494, 13), 0.001),
        (exact(1, 3), exact(0.95, 13), 0.001),
        (exact(0.5, 3), exact(0.6, 2.5), 0.001),
        # The same side is all but certain to win after either move, or it is not.
        (exact(0, 3), exact(0.1, 13), 0.003),
        (exact(0, 3), exact(0.11, 13), 0.002),
        (exact(0.9, 3), exact(1, 13), 0.003),
        (exact(0.89, 3), exact(1, 13), 0.002),
        (exact(0, 3), exact(1, 13), 0.002),
    ],
)
def test_points_count_for_more_if_they_are_free_and_most_if_the_winner_is_certain(
    monkeypatch, rating, rivals_rating, worth
):
    make_up_coach(
        monkeypatch,
        point_worth=lambda view: 0.001,
        free_point_worth=0.002,
        decided_point_worth=0.003,
    )
    gap = gap_between(rating, rivals_rating)
    assert (gap.cost - gap.loss) / gap.points == pytest.approx(worth)


@pytest.mark.parametrize(("chance", "is_clear"), [(0.5, False), (1, True)])
def test_a_few_points_are_a_clear_gain_only_once_the_winner_is_certain(
    monkeypatch, chance, is_clear
):
    make_up_coach(monkeypatch, free_point_worth=0.002)
    gap = gap_between(exact(chance, 10), exact(chance, 12))
    assert (gap.grade, gap.is_clear) == ("fine", is_clear)
    assert not gap_between(exact(chance, 10), exact(chance, 10)).is_clear


def in_samples(*outlooks):
    return Rating(0, 0, 0.5, tuple(Outlook(*outlook) for outlook in outlooks))


@pytest.mark.parametrize(
    ("rating", "rivals_rating"),
    [
        (Rating(0, 0, 0.075), Rating(0, 0, 0.1)),
        (Rating(0, 0, 0.5, gap_error=0.125), Rating(0, 0, 0.5, gap_error=0.125)),
        (Rating(0, 0, 0.075, (Outlook(0, 0),) * 2), Rating(0, 0, 0.1)),
        (Rating(0, 0, 0.075), Rating(0, 0, 0.1, (Outlook(0, 0),) * 2)),
        # The costs in the two samples are 0.1 + 0.02 and 0.3 + 0.07.
        (in_samples((0.5, 3), (0.2, -4)), in_samples((0.6, 5), (0.5, 3))),
    ],
)
def test_a_gap_counts_only_beyond_twice_its_error(monkeypatch, rating, rivals_rating):
    """In each of these the error is 0.125."""
    make_up_coach(monkeypatch, point_worth=lambda view: 0.01)
    assert not gap_between(rating, rivals_rating._replace(chance=0.24)).is_clear
    assert gap_between(rating, rivals_rating._replace(chance=0.26)).is_clear


# The hint


@pytest.mark.parametrize(
    ("first", "second", "hinted"),
    [
        ((0.5, 0.6, 0.7), (0.5, 0.6, 0.7), SIX),
        ((0.5, 0.7, 0.6), (0.5, 0.6, 0.7), FOUR),  # only the likeliest rival gets a second look
        ((0.5, 0.7, 0.6), (0.5, 0.5, 0.7), ACE),  # the first look was lucky
        ((0.5, 0.521, 0.4), (0.5, 0.7, 0.4), FOUR),
        ((0.5, 0.519, 0.4), (0.5, 0.7, 0.4), ACE),  # too slight a gap for a second look
    ],
)
def test_a_rival_is_hinted_only_if_a_second_look_confirms_it(monkeypatch, first, second, hinted):
    make_up_coach(monkeypatch, [*map(exact, first)], [*map(exact, second)])
    assert hint(VIEW).move is hinted


def test_a_slight_gap_that_seems_clear_gets_a_second_look_too(monkeypatch):
    first = [exact(1, 10), exact(1, 12), exact(1, 0)]
    make_up_coach(monkeypatch, first, first, decided_point_worth=0.003)
    assert hint(VIEW).move is FOUR
    make_up_coach(monkeypatch, first, [exact(1, 10)] * 3, decided_point_worth=0.003)
    assert hint(VIEW).move is ACE


def test_a_rival_that_could_not_count_is_not_rated(monkeypatch):
    def margin(view, move, rival):
        return inf if rival is SIX else 0

    asked = make_up_coach(monkeypatch, [exact(0.5), exact(0.6), exact(0.7)], margin=margin)
    assert Judgement(VIEW).recommended() is FOUR
    assert asked == [{ACE, FOUR}, {ACE, FOUR}]


def test_a_review_takes_no_second_look_at_a_gap_that_could_not_count(monkeypatch):
    asked = make_up_coach(monkeypatch, [exact(0.7), exact(0.5)], margin=lambda *_: inf)
    remark = remark_on(FOUR)
    assert (remark.grade, remark.loss, asked) == ("fine", pytest.approx(0.2), [{ACE, FOUR}])


def test_a_review_rates_a_move_that_the_coach_would_never_choose(monkeypatch):
    make_up_coach(monkeypatch, [*map(exact, (0.7, 0.6, 0.5))], choices=lambda view: [ACE, FOUR])
    remark = remark_on(SIX)
    assert (remark.best, remark.loss) == (ACE, pytest.approx(0.2))


def test_the_second_look_has_new_samples_and_so_has_another_hand(monkeypatch):
    luck = []

    def rate(view, moves, rng, effort):
        luck.append(rng.random())
        return [exact(0.5 if move is ACE else 0.7) for move in moves]

    make_up_coach(monkeypatch)
    monkeypatch.setitem(_BY_GAME, "briscola", attrs.evolve(_BY_GAME["briscola"], rate=rate))
    other = briscola.observe(briscola.position(hands=["Ah 4s 5d", 3], trump="7c"), 0)
    for view in (VIEW, other):
        Judgement(view).recommended()
    assert len(set(luck)) == len(luck) == 4


# The analysis


@pytest.mark.parametrize(
    ("error", "moves", "advice"),
    [
        (0.01, None, [(ACE, 0.5), (FOUR, 0.5), (SIX, 0.4)]),
        (0, None, [(FOUR, 0.52), (ACE, 0.5), (SIX, 0.4)]),
        (0.01, [SIX, FOUR], [(FOUR, 0.52), (SIX, 0.4)]),
        (0.01, [FOUR], [(FOUR, 0.52)]),
    ],
)
def test_a_move_comes_before_the_hint_only_by_a_gap_that_is_no_luck(
    monkeypatch, error, moves, advice
):
    ratings = [Rating(0.5, 0, error), Rating(0.52, 9, error), Rating(0.4, 0, error)]
    make_up_coach(monkeypatch, ratings)
    assert [(it.move, it.chance) for it in analyse(VIEW, moves=moves)] == advice


def test_of_two_moves_the_hint_comes_first_wherever_it_is_given(monkeypatch):
    make_up_coach(monkeypatch, [Rating(0.5, 0, 0.01), Rating(0.52, 9, 0.01), exact(0)])
    assert [it.move for it in analyse(VIEW, moves=[FOUR, ACE])] == [ACE, FOUR]


def test_an_analysis_keeps_a_clear_gap_that_the_hints_first_look_missed(monkeypatch):
    second = [Rating(chance, 0, 0.01) for chance in (0.5, 0.7, 0.4)]
    make_up_coach(monkeypatch, [exact(0.5)] * 3, second)
    assert (hint(VIEW).move, analyse(VIEW)[0].move, analyse(VIEW)[0].chance) == (ACE, FOUR, 0.7)


def test_an_analysis_of_one_move_rates_no_other(monkeypatch):
    asked = make_up_coach(monkeypatch, [exact(0.5)] * 3)
    analyse(VIEW, moves=[SIX])
    assert asked == [{SIX}]


# The remark


@pytest.mark.parametrize(
    ("four", "figures"),
    [
        (exact(0.25, 1), (ACE, 0.25, "blunder", 4)),
        (exact(0.5, 5), (ACE, 0, "fine", 0)),
        (exact(0.51, -95), (ACE, 0, "blunder", 100)),  # no loss is below 0
        (exact(0.51, 1), (FOUR, 0, "best", 0)),
    ],
)
def test_a_remark_has_what_the_move_gave_up(monkeypatch, four, figures):
    make_up_coach(monkeypatch, [exact(0.5, 5), four, exact(0)], point_worth=lambda view: 0.002)
    remark = remark_on(FOUR)
    assert (remark.best, remark.loss, remark.grade, remark.points) == figures


@pytest.mark.parametrize(("seat", "numbers"), [(0, [0]), (1, [1])])
def test_a_review_is_of_one_seats_moves_only(seat, numbers):
    state = briscola.position(hands=["Ah 4s 6d", "Kh 5s 7d"], trump="7c")
    record = briscola.new_record(state).play("Ah").play("5s")
    assert [remark.number for remark in review(record, seat, effort=1)] == numbers


CHANCE = "It lowers your chance of winning by"


@pytest.mark.parametrize(
    ("grade", "loss", "words"),
    [
        ("fine", 0.039, "About as good"),
        ("fine", 0.04, "the coach cannot be sure"),
        ("doubtful", 0.019, "It costs about 13 points of the final margin."),
        ("doubtful", 0.02, f"{CHANCE} 2 percentage points, and costs about 13 points"),
        ("doubtful", 0.039, f"{CHANCE} 4 percentage points, and costs about 13 points"),
        ("doubtful", 0.04, f"{CHANCE} 4 percentage points."),
        ("blunder", 0.089, f"{CHANCE} 9 percentage points, and costs about 13 points"),
        ("blunder", 0.09, f"{CHANCE} 9 percentage points."),
        ("blunder", 1, f"{CHANCE} 100 percentage points."),
    ],
)
def test_a_remark_names_the_points_unless_the_chance_alone_earned_the_grade(grade, loss, words):
    assert words in Remark(0, ACE, FOUR, loss, grade, 12.6, VIEW).text()


@pytest.mark.parametrize(
    ("grade", "text"),
    [
        ("fine", "A♥: a fine move. About as good: 4♠."),
        ("doubtful", "A♥: doubtful. Better: 4♠."),
    ],
)
def test_a_remark_without_a_view_gives_no_reason(grade, text):
    assert Remark(0, ACE, FOUR, 0.05, grade).text() == text
