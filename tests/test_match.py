"""A match on a server: steps, take-backs and resignations."""

from collections import Counter
from operator import methodcaller
from random import Random

import attrs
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
    Sheet,
    bots,
    briscola,
    burraco,
    chiamata,
    dumps,
    loads,
    testing,
)
from tests.conformance.places import card_at, hidden_places
from tests.support import error_of, every_game, mixed_bot, played


def hidden_from(state, seat):
    return Counter(card_at(state, place) for place in hidden_places(state, seat))


def undealt(state, seat):
    return {place for place in hidden_places(state, seat) if place[0] != "hands"}


def brought_out_a_card(before, after, seat):
    has_seen_more = hidden_from(before, seat) != hidden_from(after, seat)
    return has_seen_more or undealt(before, seat) != undealt(after, seat)


class Server(RuleBasedStateMachine):
    """The match lives only as text. Clients send requests, old ones again, and ones out of turn."""

    def __init__(self, game, take_backs):
        super().__init__()
        self.game = game
        self.take_backs = take_backs  # how often each case was met, over all the runs

    @initialize(data=st.data(), seed=st.integers())
    def start(self, data, seed):
        self.rng = Random(seed)
        rules = data.draw(testing.rules(self.game))
        self.stored = dumps(self.game.new_match(rules, seed=seed, deals=2))
        self.sent, self.moves = [], []  # the requests that were taken, and the moves that should stand

    @property
    def match(self):
        return loads(self.stored, Match)

    def send(self, name, *arguments, **options):
        before = self.match
        request = methodcaller(name, *arguments, step=before.step, **options)
        after = request(before)
        assert after.step > before.step
        self.stored = dumps(after)
        self.sent.append(request)
        return after

    def choose_move(self, state):
        return mixed_bot(0.7)(self.game.observe(state, state.to_move), self.rng)

    @rule(number=st.sampled_from([1, 1, 2, 9, 30]))
    def play(self, number):
        for _ in range(number):
            if (match := self.match).is_over:
                assert error_of(match.play, "anything").code == "game_over"
            elif match.state.is_over:
                self.send("next_deal")
                self.moves = []
            else:
                self.moves.append(self.choose_move(match.state))
                self.send("play", str(self.moves[-1]), seat=match.state.to_move)

    @precondition(lambda self: self.sent)
    @rule(age=st.integers(1, 5))
    def send_again(self, age):
        assert error_of(self.sent[-min(age, len(self.sent))], self.match).code == "stale_step"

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
        elif brought_out_a_card(before, match.state, seat):
            case = "new card"
        else:
            case = "allowed"
        self.take_backs[case] += 1

        if case == "allowed":
            assert self.send("take_back", seat).state == before
            self.moves.pop()
        else:
            assert error_of(match.take_back, seat).code == "cannot_take_back"

    @rule(number=st.integers(1, 6))
    def play_and_regret(self, number):
        """Each move is asked back at once. The one made in its place stands."""
        for _ in range(number):
            self.play(1)
            self.take_back(is_own=True)
            self.play(1)

    @precondition(lambda self: not self.match.is_over)
    @rule()
    def finish_the_deal_and_regret(self):
        match = self.match
        while not match.state.is_over:
            self.moves.append(self.choose_move(match.state))
            match = match.play(self.moves[-1])
        self.stored = dumps(match)
        self.take_back(is_own=True)

    @precondition(lambda self: len(self.sent) > 20)
    @rule(seat=st.integers(0, 1))
    def resign(self, seat):
        if self.match.is_over:
            assert error_of(self.match.resign, seat).code == "match_over"
        else:
            assert self.send("resign", seat).winner != seat
            self.take_back(is_own=True)

    @invariant()
    def no_move_counts_twice(self):
        assert self.match.record.moves == tuple(self.moves)


class TestServer:
    @every_game
    def test_requests_in_any_order(self, game):
        take_backs = Counter()
        options = settings(max_examples=settings().max_examples // 2, stateful_step_count=20)
        run_state_machine_as_test(lambda: Server(game, take_backs), settings=options)

        # The runs prove nothing about a case that they never met.
        assert take_backs["allowed"] >= 20
        assert take_backs.keys() >= {"another's move", "resigned", "deal over"}
        assert game is chiamata or take_backs["new card"] >= 10


def test_a_resent_meld_is_not_played_twice_with_the_twins():
    state = burraco.position(hands=["5h 5h 6h 6h 7h 7h Kc Kd", 11], has_drawn=True)
    match = attrs.evolve(burraco.new_match(), record=burraco.new_record(state)).play("meld 5h 6h 7h", step=0)
    error = error_of(match.play, "meld 5h 6h 7h", seat=1, step=0)
    assert (type(error), error.code, error.details) == (IllegalMoveError, "stale_step", {"step": 1})
    assert error_of(match.play, "meld 5h 6h 7h", step="1").code == "bad_argument"


def test_after_a_resignation_the_best_of_the_others_wins():
    match = briscola.new_match(briscola.Rules(players=3))
    assert match.resign(0).winner is None
    match = attrs.evolve(match, sheet=Sheet(3).add([2, 0, 1]))
    assert [match.resign(seat).winner for seat in range(3)] == [2, 0, 0]
    assert briscola.new_match(briscola.Rules(players=4)).resign(3).winner == 0


@every_game
def test_a_client_catches_up_on_the_events_that_it_missed(game):
    record = played(game.new_game(seed=1))
    due = [game.events(state, move, seat=1) for state, move in zip(record.states(), record.moves, strict=False)]
    assert (list(record.events(1, since=3)), record.events(since=10_000)) == (due[3:], ())
    assert {error_of(record.events, 9).code, error_of(record.events, since=-1).code} == {"bad_seat", "bad_argument"}


@every_game
@given(data=st.data())
def test_a_passive_bot_finishes_its_turn_and_never_melds_by_choice(game, data):
    record = game.new_record(data.draw(testing.states(game)))
    if record.state.is_over:
        assert error_of(bots.take_turn, record, bots.passive_bot, Random(0)).code == "game_over"
        return
    after = bots.take_turn(record, bots.passive_bot, Random(0))
    assert after.state.is_over or after.state.to_move != record.state.to_move
    for state, move in zip(after.states(), after.moves, strict=False):
        has_discard = any(isinstance(it, burraco.Discard) for it in game.legal_moves(state))
        assert state.to_move == record.state.to_move
        assert not str(move).startswith(("take", "bid", "swap", *(("meld", "attach") * has_discard)))


def test_a_passive_bot_plays_its_cheapest_card():
    view = briscola.observe(briscola.position(hands=["Ah 2c Jd", 3], trump="7c"), 0)
    assert str(bots.passive_bot(view, Random(0))) == "2c"


def test_a_corrected_sheet_is_added_up_again_and_may_not_end_before_its_last_row():
    sheet = Sheet(target=100).add([40, 0]).add([60, 5])
    assert (sheet.replace(0, [4, 0]).totals, sheet.replace(-1, [6, 5]).is_over) == ((64, 5), False)
    assert error_of(sheet.replace, 0, [400, 0]).code == "match_over"
    assert {error_of(sheet.replace, *bad).code for bad in [(2, [1, 1]), (-3, [1, 1]), ("0", [1, 1]), (0, [1])]} == {
        "bad_match"
    }
