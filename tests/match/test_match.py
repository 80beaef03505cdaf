"""A match on a server: steps, take-backs, adjustments, resignations, and clients that poll."""

import sys
from collections import Counter
from functools import partial
from operator import methodcaller
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cardrules import (
    IllegalMoveError,
    Match,
    News,
    bots,
    briscola,
    burraco,
    dumps,
    loads,
    testing,
)
from tests.conformance.places import card_at, hidden_places
from tests.support import error_of, every_game, mixed_bot, played
from tests.support.matches import match_from, play_deal


def hidden_from(state, seat):
    return Counter(card_at(state, place) for place in hidden_places(state, seat))


def undealt(state, seat):
    return {place for place in hidden_places(state, seat) if place[0] != "hands"}


def brought_out_a_card(before, after, seat):
    if hidden_from(before, seat) != hidden_from(after, seat):
        return True
    if undealt(before, seat) != undealt(after, seat):
        return True
    is_pile_closed = getattr(before.rules, "pile", None) == "top_card"
    return is_pile_closed and len(before.discards) > 1 and not after.discards


class Server(RuleBasedStateMachine):
    """The match lives only as text. Clients send requests, old ones again, and ones out of turn.

    One client polls for news. The machine keeps its own account of what that client is due.
    """

    def __init__(self, game, met):
        super().__init__()
        self.game = game
        self.met = met  # how often each case came up, over all the runs

    @initialize(data=st.data(), seed=st.integers(), viewer=st.sampled_from([None, 0, 1]))
    def start(self, data, seed, viewer):
        self.rng = Random(seed)
        rules = data.draw(testing.rules(self.game))
        self.save(self.game.new_match(rules, seed=seed, deals=3))
        self.sent = []  # the requests that were taken
        self.moves = []  # the moves that should stand
        self.is_answered = []  # for each of them, whether another seat has moved since
        self.movers = []
        self.finished = []  # the records of the past deals
        self.viewer = viewer
        self.due = [News(0, "deal")]
        self.last_seen = -1

    def save(self, match):
        self.match = loads(dumps(match), Match)
        assert self.match == match

    def send(self, name, *arguments, **options):
        request = methodcaller(name, *arguments, step=self.match.step, **options)
        self.sent.append(request)
        self.save(request(self.match))

    def expect(self, kind, seat=None, events=(), score=None):
        self.due.append(News(self.due[-1].step + 1, kind, seat, events, score))
        self.met[kind] += 1

    def note_a_move(self, state):
        """Choose a move, and write down what it should bring."""
        mover = state.to_move
        move = mixed_bot(0.7)(self.game.observe(state, mover), self.rng)
        after = self.game.apply_move(state, move)
        score = self.game.score(after) if after.is_over else None
        self.expect("move", mover, self.game.events(state, move, seat=self.viewer), score)
        for index, seat in enumerate(self.movers):
            self.is_answered[index] |= seat != mover
        self.moves.append(move)
        self.movers.append(mover)
        self.is_answered.append(False)
        return move

    @rule(number=st.sampled_from([1, 1, 2, 9, 30]))
    def play(self, number):
        for _ in range(number):
            match = self.match
            if match.is_over:
                assert error_of(match.play, "anything").code == "game_over"
                assert match.view(match.state.to_move).legal_moves == ()
            elif match.state.is_over:
                self.send("next_deal")
                self.expect("deal")
                self.finished.append(match.record)
                self.moves, self.movers, self.is_answered = [], [], []
            else:
                self.send("play", str(self.note_a_move(match.state)), seat=match.state.to_move)

    @precondition(lambda self: self.sent)
    @rule(age=st.integers(1, 5))
    def send_again(self, age):
        request = self.sent[-min(age, len(self.sent))]
        assert error_of(request, self.match).code == "stale_step"

    @rule(is_own=st.booleans())
    def take_back(self, is_own):
        match = self.match
        before = match.record.states()[-2:][0]
        seat = before.to_move if is_own else (before.to_move + 1) % before.rules.players
        if not is_own:
            case = "another's move"
        elif match.resigned_by is not None:
            case = "resigned"
        elif match.state.is_over:
            case = "deal over"
        elif not self.moves:
            case = "no move"
        elif self.is_answered[-1]:
            case = "answered"
        elif brought_out_a_card(before, match.state, seat):
            case = "new card"
        else:
            case = "allowed"
        self.met[case] += 1

        if case != "allowed":
            assert error_of(match.take_back, seat).code == "cannot_take_back"
            return
        self.send("take_back", seat)
        assert self.match.state == before
        self.expect("take_back", seat)
        del self.moves[-1], self.movers[-1], self.is_answered[-1]

    @rule(number=st.integers(1, 6))
    def play_and_regret(self, number):
        """Each move is asked back at once, and the one before it too. Then others are made."""
        for _ in range(number):
            self.play(1)
            self.take_back(is_own=True)
            self.take_back(is_own=True)
            self.play(2)

    @precondition(lambda self: not self.match.is_over)
    @rule()
    def finish_the_deal_and_regret(self):
        match = self.match
        while not match.state.is_over:
            match = match.play(self.note_a_move(match.state))
        self.save(match)
        self.take_back(is_own=True)

    @rule(points=st.integers(-50, 50))
    def adjust(self, points):
        before = self.match.sheet
        row = [points] + [0] * (before.columns - 1)
        takes_late_penalties = before.deals is not None and self.match.resigned_by is None
        if self.match.is_over and not takes_late_penalties:
            assert error_of(self.match.adjust, row).code == "match_over"
            return
        self.send("adjust", row)
        self.expect("adjust")
        after = self.match.sheet
        assert (after.rows, after.totals[0]) == (before.rows, before.totals[0] + points)

    @precondition(lambda self: len(self.sent) > 20)
    @rule(seat=st.integers(0, 1))
    def resign(self, seat):
        if self.match.is_over:
            assert error_of(self.match.resign, seat).code == "match_over"
            return
        self.send("resign", seat)
        self.expect("resign", seat)
        assert self.match.winner != seat
        self.take_back(is_own=True)

    @rule()
    def poll(self):
        news = self.match.news(self.viewer, since=self.last_seen)
        assert list(news) == self.due[self.last_seen + 1 :]
        assert bool(self.match.tell(self.viewer, since=self.last_seen)) == bool(news)
        if news:
            self.last_seen = news[-1].step

    @invariant()
    def no_move_counts_twice(self):
        assert self.match.record.moves == tuple(self.moves)
        assert self.match.step == self.due[-1].step

    def teardown(self):
        if hasattr(self, "due") and sys.exception() is None:
            self.poll()
            assert list(self.match.past_deals) == self.finished


@every_game
def test_requests_in_any_order_reach_a_polling_client_once_each(game):
    met = Counter()
    options = settings(max_examples=settings().max_examples // 3, stateful_step_count=20)
    run_state_machine_as_test(lambda: Server(game, met), settings=options)

    # The runs prove nothing about a case that they never met.
    assert met["allowed"] >= 20
    assert met.keys() >= {"another's move", "resigned", "deal over", "answered", "deal", "adjust"}
    if game in (briscola, burraco):  # the games that draw cards
        assert met["new card"] >= 10


def test_a_resent_meld_is_not_played_twice_with_the_twins():
    state = burraco.position(hands=["5h 5h 6h 6h 7h 7h Kc Kd", 11], has_drawn=True)
    match = match_from(state).play("meld 5h 6h 7h", step=0)
    error = error_of(match.play, "meld 5h 6h 7h", seat=1, step=0)
    assert (type(error), error.code, error.details) == (IllegalMoveError, "stale_step", {"step": 1})
    assert error_of(match.play, "meld 5h 6h 7h", step="1").code == "bad_argument"


def test_after_a_resignation_the_best_of_the_others_wins():
    match = briscola.new_match(briscola.Rules(players=3), target=9)
    assert match.resign(0).winner is None
    assert [match.adjust([2, 0, 1]).resign(seat).winner for seat in range(3)] == [2, 0, 0]
    assert briscola.new_match(briscola.Rules(players=4)).resign(3).winner == 0


def test_an_adjustment_that_reaches_the_target_ends_the_match_in_the_middle_of_a_deal():
    match = loads(dumps(burraco.new_match(seed=1).play("take").adjust([0, 2005])), Match)
    assert (match.is_over, match.winner, match.state.is_over) == (True, 1, False)
    assert error_of(match.play, "discard Kc").code == "game_over"
    assert error_of(match.take_back, 0).code == "cannot_take_back"
    assert error_of(match.adjust, [0, -10]).code == "match_over"


def test_a_bad_adjustment():
    match = burraco.new_match()
    assert error_of(match.adjust, [1, 2, 3]).code == "bad_match"
    assert error_of(match.adjust, [1, 2], step=1).code == "stale_step"


@every_game
def test_a_view_has_no_moves_once_the_match_is_over_and_can_be_stored(game):
    match = game.new_match(seed=1)
    assert match.view(0) == game.observe(match.state, 0)
    view = match.resign(1).view(0)
    assert view == attrs.evolve(match.view(0), legal_moves=())
    assert (game.menu(view), game.moves_for(view, view.hand[:1])) == ((), ())
    assert loads(dumps(view)) == view
    assert error_of(match.view, 9).code == "bad_seat"


@every_game
def test_no_call_finds_a_move_in_the_view_of_a_match_that_is_over(game):
    match = game.new_match(seed=1)
    move = game.legal_moves(match.state)[0]
    view = match.resign(1).view(0)
    assert str(error_of(bots.random_bot, view, Random(0))) == "The match is over."
    assert game.moves_for(view, ()) == ()
    for given_move in (move, str(move)):
        assert not game.is_legal(view, given_move)
        assert game.why_not(view, given_move).code == "game_over"


def test_past_deals_are_a_sequence_of_records():
    match = briscola.new_match(seed=1, deals=9)
    assert (match.past_deals, bool(match.past_deals)) == ((), False)
    records = []
    for _ in range(3):
        match = play_deal(match)
        records.append(match.record)
        match = match.next_deal()
    past = match.past_deals
    assert (len(past), past[-1], past[1:]) == (3, records[-1], tuple(records[1:]))
    assert past == records
    assert past != records[::-1]
    with pytest.raises(IndexError, match="3 of these deals"):
        past[3]


@every_game
def test_a_client_catches_up_on_the_events_that_it_missed(game):
    record = played(game.new_game(seed=1))
    made = zip(record.states(), record.moves, strict=False)
    due = [game.events(state, move, seat=1) for state, move in made]
    assert list(record.events(1, since=3)) == due[3:]
    assert record.events(since=10_000) == ()
    assert error_of(record.events, 9).code == "bad_seat"
    assert error_of(record.events, since=-1).code == "bad_argument"


@every_game
@given(data=st.data())
def test_a_passive_bot_finishes_its_turn_and_never_melds_by_choice(game, data):
    record = game.new_record(data.draw(testing.states(game)))
    if record.state.is_over:
        assert error_of(bots.take_turn, record, bots.passive_bot, Random(0)).code == "game_over"
        return
    after = bots.take_turn(record, bots.passive_bot, Random(0))
    if game is burraco:
        assert after.state.is_over or after.state.to_move != record.state.to_move
    else:
        assert len(after.moves) == 1
    for state, move in zip(after.states(), after.moves, strict=False):
        assert state.to_move == record.state.to_move
        assert not str(move).startswith(("take", "bid", "swap"))
        if any(isinstance(it, burraco.Discard) for it in game.legal_moves(state)):
            assert isinstance(move, burraco.Discard)


def test_a_passive_bot_plays_its_cheapest_card():
    view = briscola.observe(briscola.position(hands=["Ah 2c Jd", 3], trump="7c"), 0)
    assert str(bots.passive_bot(view, Random(0))) == "2c"


def test_a_turn_of_briscola_is_one_card_after_any_swap_even_if_it_wins_the_trick():
    state = briscola.position(
        briscola.BRISCA_RULES, hands=["7c Ah 4s", 2], trick="Kh", trump="Ac", taken=["2h 4h", ""]
    )
    record = bots.take_turn(briscola.new_record(state), bots.heuristic_bot, Random(0))
    assert (list(map(str, record.moves)), record.state.to_move) == (["swap", "Ah"], 0)


@every_game
def test_a_spectator_cannot_move(game):
    match = game.new_match(seed=1)
    move = game.legal_moves(match.state)[0]
    for play in (match.play, match.record.play, partial(game.apply_move, match.state)):
        assert error_of(play, move, seat=None).code == "not_your_turn"
        assert error_of(play, str(move), seat=None).code == "not_your_turn"
        assert play(move) == play(move, seat=0)


def test_a_match_of_bisca_goes_to_4():
    assert briscola.new_match(briscola.BISCA_RULES).sheet.target == 4
    assert briscola.new_match(briscola.BISCA_RULES, target=2).sheet.target == 2


def test_a_match_or_a_record_in_a_log_is_one_line_with_no_card():
    match = burraco.new_match(seed="secret").play("draw").adjust([50, 0])
    assert f"{match}" == repr(match) == "<Match of burraco: deal 1, step 2, totals (50, 0)>"
    assert f"{match.record}" == "<Record of burraco: seat 0 to move after 1 move>"
    assert repr(match.resign(0)) == "<Match of burraco: over, step 3, totals (50, 0)>"


@pytest.mark.parametrize(("seat", "winner"), [(0, 1), (1, 0), (2, 1), (3, 0)])
def test_whoever_resigns_loses_the_match_for_their_own_side(seat, winner):
    assert burraco.new_match(burraco.Rules(players=4)).resign(seat).winner == winner
