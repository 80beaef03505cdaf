"""The games as OpenSpiel's own tools expect them."""

import pickle
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from cardrules import briscola, burraco, french_deck, italian_deck
from tests.envs.rule_sets import every_rule_set, seeds
from tests.support import after, error_of

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts  # noqa: E402
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

from cardrules.envs import openspiel  # noqa: E402


def load(name, rules):
    return pyspiel.load_game(f"cardrules_{name}", openspiel._parameters(rules))


def dealt(game, rng):
    state = game.new_initial_state()
    while state.is_chance_node():
        actions, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(actions, odds)[0])
    return state


def play(state, rng, moves):
    for _ in range(moves):
        if not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return state


@every_rule_set
def test_it_passes_openspiels_own_simulation(name, rules):
    game = load(name, rules)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).encoding.rules == rules


def test_house_scores_are_parameters_and_the_closed_pile_is_refused():
    game = pyspiel.load_game("cardrules_burraco(scoring.two=25,scoring.run_of_13=-1,jokers=False)")
    assert game.encoding.rules == burraco.Rules(scoring=burraco.Scoring(two=25), jokers=False)
    assert "pile='top_card'" in str(error_of(load, "burraco", burraco.STBL_RULES))


@pytest.mark.parametrize("name", ["briscola", "chiamata"])
def test_it_writes_a_playthrough(name):
    text = generate_playthrough.playthrough(f"cardrules_{name}", None, seed=1)
    assert "IsTerminal() = True" in text


def dealt_from(game, deck):
    state = game.new_initial_state()
    for card in deck:
        state.apply_action(french_deck().index(card))
    return state


@pytest.mark.parametrize("recalls", [False, True])
@pytest.mark.parametrize("is_public", [False, True])
@pytest.mark.parametrize("private", ["NONE", "SINGLE_PLAYER", "ALL_PLAYERS"])
def test_every_kind_of_observer_sees_what_it_should_and_no_more(recalls, is_public, private):
    game = pyspiel.load_game("cardrules_briscola")
    kind = pyspiel.IIGObservationType(is_public, recalls, getattr(pyspiel.PrivateInfoType, private))
    observer = make_observation(game, kind)

    def notices_exchange(one, other):
        """Of the cards at two places of the deck, to seat 0."""
        deck = list(italian_deck())
        before = observer.string_from(dealt_from(game, deck), 0)
        deck[one], deck[other] = deck[other], deck[one]
        return observer.string_from(dealt_from(game, deck), 0) != before

    own, others, own_second, turned, in_stock, deep_in_stock = 0, 1, 2, 6, 20, 30
    assert notices_exchange(own, deep_in_stock) == (private != "NONE")
    assert notices_exchange(others, deep_in_stock) == (private == "ALL_PLAYERS")
    assert notices_exchange(turned, deep_in_stock) == is_public
    assert not notices_exchange(in_stock, deep_in_stock)
    assert not notices_exchange(own, own_second)
    has_tensor = is_public and not recalls and private != "ALL_PLAYERS"
    assert (observer.tensor is not None) == has_tensor


def check_resampling(state, seat, rng):
    other = openspiel.resampler(rng)(state, seat)
    replayed = state.get_game().new_initial_state()
    for action in other.history():
        replayed.apply_action(action)
    assert str(replayed) == str(other)
    assert other._deal.state.known == state._deal.state.known
    assert other.information_state_string(seat) == state.information_state_string(seat)


@every_rule_set
@settings(max_examples=settings().max_examples // 5)
@given(seed=seeds)
def test_a_resampled_state_is_a_real_one_in_which_all_remember_what_they_saw(name, rules, seed):
    rng = Random(seed)
    state = play(dealt(load(name, rules), rng), rng, moves=rng.randrange(60))
    check_resampling(state, rng.randrange(rules.players), rng)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_state_is_resampled_after_a_pozzetto_has_become_the_stock(seat):
    rng = Random(0)
    state = dealt(load("burraco", burraco.ABERTO_RULES), rng)
    while state._deal.state.pozzetti_left or state._deal.state.stock_size > 5:
        state.apply_action(state.legal_actions()[0])  # it draws and discards
    check_resampling(state, seat, rng)


@every_rule_set
def test_a_resampled_state_is_the_same_to_its_player_and_tells_nothing_of_the_true_one(name, rules):
    rng = Random(0)
    state = play(dealt(load(name, rules), rng), rng, moves=12)
    mover = state.current_player()
    samples = [openspiel.resampler(rng)(state, mover) for _ in range(2)]
    for sample in samples:
        assert sample.information_state_string(mover) == state.information_state_string(mover)
        assert sample.observation_tensor(mover) == state.observation_tensor(mover)
        assert sample.legal_actions() == state.legal_actions()
    one, other = (openspiel.resampler(Random(5))(sample, mover) for sample in samples)
    for seat in range(rules.players):
        assert one.information_state_string(seat) == other.information_state_string(seat)


def test_a_card_that_was_played_may_have_been_dealt_in_any_place_of_its_hand():
    state = dealt_from(pyspiel.load_game("cardrules_briscola"), italian_deck())
    state.apply_action(0)  # the ace of clubs
    resample = openspiel.resampler(Random(0))
    assert {resample(state, 1).history().index(0) for _ in range(20)} == {0, 2, 4}


def test_openspiels_own_search_beats_random_play():
    game = pyspiel.load_game("cardrules_briscola")
    rng = Random(0)
    numpy_rng = np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, numpy_rng)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.5, 12, random_state=numpy_rng)
    bot.set_resampler(openspiel.resampler(rng))
    payoffs = []
    for deal in range(6):
        seat = deal % 2
        state = dealt(game, rng)
        while not state.is_terminal():
            is_bots_turn = state.current_player() == seat
            state.apply_action(
                bot.step(state) if is_bots_turn else rng.choice(state.legal_actions())
            )
        payoffs.append(state.returns()[seat])
    assert np.mean(payoffs) > 0.2


def test_the_default_observer_gives_the_observation_and_not_the_history():
    game = pyspiel.load_game("cardrules_briscola")
    state = play(dealt(game, Random(1)), Random(1), 6)
    assert make_observation(game).string_from(state, 0) == state.observation_string(0)
    assert state.observation_string(0) != state.information_state_string(0)


@pytest.mark.parametrize("name", ["briscola", "chiamata"])
def test_outcome_sampling_gives_finite_values_in_the_briscolas(name):
    solver = OutcomeSamplingSolver(pyspiel.load_game(f"cardrules_{name}"))
    solver.iteration()
    assert np.isfinite(np.concatenate([np.ravel(it) for it in solver._infostates.values()])).all()


@pytest.mark.parametrize(
    ("name", "players", "is_zero_sum"),
    [("briscola", 2, True), ("briscola", 3, False), ("burraco", 4, True), ("chiamata", 5, False)],
)
def test_a_game_is_zero_sum_if_its_sides_are_as_large_as_each_other(name, players, is_zero_sum):
    game = pyspiel.load_game(f"cardrules_{name}(players={players})")
    assert (game.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM) == is_zero_sum
    assert game.utility_sum() == (0 if is_zero_sum else None)
    assert (game.min_utility(), game.max_utility()) == (-1, 1)


def test_a_game_says_which_observations_it_has_and_which_version():
    game = pyspiel.load_game("cardrules_briscola")
    kind = game.get_type()
    assert kind.provides_observation_string
    assert kind.provides_observation_tensor
    assert kind.provides_information_state_string
    assert not kind.provides_information_state_tensor
    assert game.get_parameters()["version"] == type(game)().encoding.version == 1
    assert error_of(pyspiel.load_game, "cardrules_briscola(version=2)").code == "bad_argument"


def test_chance_deals_each_card_as_often_as_the_pack_has_it():
    state = pyspiel.load_game("cardrules_burraco").new_initial_state()
    ace, joker = 0, 52
    state.apply_action(ace)
    odds = dict(state.chance_outcomes())
    assert [odds[ace], odds[1], odds[joker]] == pytest.approx([1 / 107, 2 / 107, 4 / 107])
    state.apply_action(ace)
    for action in (ace, 53, -2):
        assert error_of(state.apply_action, action).code == "bad_action"
    assert str(state) == "Shuffling: Ac Ac"


def test_during_the_shuffle_nobody_sees_a_card_or_has_won():
    game = pyspiel.load_game("cardrules_briscola")
    state = dealt_from(game, italian_deck()[:3])
    assert state.returns() == [0, 0]
    assert not any(state.observation_tensor(1))
    assert state.observation_string(1) == "Seat 1 waits for card 4 of the shuffle."
    for is_public, text in [(True, "All wait for card 4 of the shuffle."), (False, "")]:
        kind = pyspiel.IIGObservationType(is_public, False, pyspiel.PrivateInfoType.NONE)
        assert make_observation(game, kind).string_from(state, 1) == text
    assert error_of(openspiel.resampler(Random(0)), state, 0).code == "bad_argument"


def test_an_action_is_named_by_its_card():
    game = pyspiel.load_game("cardrules_briscola")
    shuffling = game.new_initial_state()
    assert shuffling.action_to_string(pyspiel.PlayerId.CHANCE, 0) == "deal Ac"
    assert shuffling.action_to_string(0, 0) == "Ac"
    spades_are_trumps = dealt_from(game, italian_deck()[::-1])
    assert spades_are_trumps.action_to_string(0, 0) == "As"


def one_trick_in(game):
    """Seat 0 is dealt Ac 3c 5c, takes the 2 with the ace, and draws the jack."""
    state = dealt_from(game, italian_deck())
    state.apply_action(0)
    state.apply_action(1)
    return state


@pytest.mark.parametrize(
    ("recalls", "text"), [(False, "Seat 0: 3c 5c Jc"), (True, "Seat 0: Ac 3c 5c|3c 5c|3c 5c Jc")]
)
def test_a_private_observer_has_the_hand_or_each_hand_so_far(recalls, text):
    game = pyspiel.load_game("cardrules_briscola")
    kind = pyspiel.IIGObservationType(False, recalls, pyspiel.PrivateInfoType.SINGLE_PLAYER)
    assert make_observation(game, kind).string_from(one_trick_in(game), 0) == text


@pytest.mark.parametrize(("private", "viewer"), [("SINGLE_PLAYER", 1), ("NONE", None)])
def test_the_tensor_and_the_string_are_of_the_present_view(private, viewer):
    game = pyspiel.load_game("cardrules_briscola")
    kind = pyspiel.IIGObservationType(True, False, getattr(pyspiel.PrivateInfoType, private))
    observer = make_observation(game, kind)
    state = one_trick_in(game)
    observer.set_from(state, 1)
    view = briscola.observe(after(briscola.new_game(deck=italian_deck()), "Ac", "2c"), viewer)
    assert np.array_equal(observer.tensor, game.encoding.observation(view))
    assert observer.string_from(state, 1) == briscola.render(view)


def test_with_open_hands_a_player_remembers_the_top_of_the_stock():
    game = pyspiel.load_game("cardrules_briscola(open_hands=True)")
    assert "3c 5c Jc/4c 6c Qc/Kc" in one_trick_in(game).information_state_string(0)
