"""The games in OpenSpiel. It needs the `openspiel` extra.

Importing it registers `cardrules_briscola`, `cardrules_chiamata` and `cardrules_burraco`. Their
parameters are the fields of `Rules`, and the encoding's `version`. Burraco's scores are
`scoring.joker`, `scoring.two` and so on, with -1 for `None`.

A serialised state is a pickle, which can run code: never load one that you do not trust.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import Any

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.bases import BaseRules, BaseState
from cardrules._core.cards import ALL_CARDS, INDEX, Cards, in_order, spell
from cardrules._core.contract import pack_of, spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.options import choices_of
from cardrules._games import GAMES
from cardrules._storage.deals import flat_options, nested_options
from cardrules.envs._games import ENCODERS, encoder_of
from cardrules.envs._histories import other_deck
from cardrules.envs._options import read_rules, rewards
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel

    from cardrules.envs.encoding import Encoding

__all__ = ["resampler"]

_Type = pyspiel.GameType
_NONE = -1  # OpenSpiel's parameters have no `None`


def _parameters(rules: BaseRules) -> dict[str, Any]:
    """The options as OpenSpiel takes them: flat, and of plain types."""
    return {name: _NONE if value is None else value for name, value in flat_options(rules).items()}


def _options(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """OpenSpiel's parameters as a dict of options, nested again and with `None` for -1."""
    options = dict(parameters)
    for name, value in parameters.items():
        if "." in name and value == _NONE:
            options[name] = None
    return nested_options(options)


def _is_zero_sum(players: int) -> bool:
    """With an odd number of players, the winners and the losers differ in number."""
    return players % 2 == 0


def _game_type(name: str, players: Sequence[int]) -> Any:
    is_zero_sum = all(map(_is_zero_sum, players))
    return _Type(
        short_name=f"cardrules_{name}",
        long_name=f"cardrules {name.title()}",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_Type.Information.IMPERFECT_INFORMATION,
        utility=_Type.Utility.ZERO_SUM if is_zero_sum else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=max(players),
        min_num_players=min(players),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(GAMES[name].Rules()) | {"version": 1},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel has no types
    """One game under one rule set. Each game has a subclass, which sets its `name`."""

    name: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        parameters = {} if params is None else params
        options = _options(parameters)
        version = options.pop("version", 1)
        rules = read_rules(self.name, options)
        self.encoding = Encoding(self.name, rules, version=version)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.moves),
            max_chance_outcomes=len(ALL_CARDS),
            num_players=rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if _is_zero_sum(rules.players) else None,
            max_game_length=spec_of(rules).longest_deal(rules),
        )
        super().__init__(_game_type(self.name, [rules.players]), info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            iig_obs_type = pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(self.encoding, iig_obs_type)


def _load(text: str) -> Any:
    """The game that a pickle names."""
    return pyspiel.load_game(text)


@attrs.frozen
class _Deal:
    """All that a state remembers."""

    deck: Cards = ()  # as far as chance has shuffled it
    states: tuple[BaseState, ...] = ()  # from the deal on
    moves: str = ""  # as text, each followed by a semicolon

    @property
    def state(self) -> BaseState | None:
        return self.states[-1] if self.states else None

    def recalled(self, seat: int | None) -> str:
        """All that a seat has been shown, in order."""
        start, *later = self.states
        return "|".join([_view_text(start, seat), *(_known_text(state, seat) for state in later)])

    def __deepcopy__(self, _: object) -> "_Deal":
        return self  # OpenSpiel clones by deep copy, and nothing here can change


class _State(pyspiel.State):  # type: ignore[misc]
    """Chance first puts the whole deck in order, a card at a time; then the deal is played."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._deal = _Deal()
        self._encoding = game.encoding

    def current_player(self) -> Any:
        state = self._deal.state
        if state is None:
            return pyspiel.PlayerId.CHANCE
        if state.is_over:
            return pyspiel.PlayerId.TERMINAL
        return state.to_move

    def is_terminal(self) -> bool:
        state = self._deal.state
        return state is not None and state.is_over

    def returns(self) -> list[float]:
        state = self._deal.state
        if state is None:
            return [0.0] * self._encoding.rules.players
        return rewards(state, "payoff")

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = Counter(pack_of(self._encoding.rules)) - Counter(self._deal.deck)
        total = left.total()
        return sorted((INDEX[card], copies / total) for card, copies in left.items())

    def _legal_actions(self, player: int) -> list[int]:
        state = self._deal.states[-1]
        moves = spec_of(state).game.legal_moves(state)
        return sorted([self._encoding.action(move, state) for move in moves])

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {ALL_CARDS[action]}"
        if self._deal.state is None:
            return str(self._encoding.moves[action])
        return str(self._encoding.move(action, self._deal.state))

    def _apply_action(self, action: int) -> None:
        deal = self._deal
        if deal.state is None:
            self._add_to_deck(action)
            return
        move = self._encoding.move(action, deal.state)
        after = spec_of(deal.state).game.apply_move(deal.state, move)
        self._deal = _Deal(deal.deck, (*deal.states, after), f"{deal.moves}{move};")

    def _add_to_deck(self, action: int) -> None:
        rules = self._encoding.rules
        pack = pack_of(rules)
        card = ALL_CARDS[action] if 0 <= action < len(ALL_CARDS) else None
        if card is None or self._deal.deck.count(card) >= pack.count(card):
            raise IllegalMoveError("bad_action", f"Chance has no outcome {action} here.")
        deck = (*self._deal.deck, card)
        if len(deck) < len(pack):
            self._deal = _Deal(deck)
        else:
            self._deal = _Deal(deck, (spec_of(rules).game.new_game(rules, deck=deck),))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A real state, history and all, that `player` cannot tell from this one."""
        deal = self._deal
        if deal.state is None:
            fault = "A state can be resampled only once the cards are dealt."
            raise SetupError("bad_argument", fault)
        actions = self.history()[len(deal.deck) :]
        moves = list(map(self._encoding.move, actions, deal.states))
        deck = other_deck(self._encoding.rules, deal.deck, moves, player, Random(sampler()))
        other: _State = self.get_game().new_initial_state()
        for card in deck:
            other.apply_action(INDEX[card])
        for action in actions:
            other.apply_action(action)
        return other

    def __str__(self) -> str:
        deal = self._deal
        if deal.state is None:
            return f"Shuffling: {spell(deal.deck)}"
        return "\n".join([_view_text(deal.state, None), *map(spell, deal.state.hands), deal.moves])


def _view_text(state: BaseState, seat: int | None) -> str:
    game = spec_of(state).game
    return game.render(game.observe(state, seat))


def _known_text(state: BaseState, seat: int | None) -> str:
    """What a seat knows of the hands. With the moves, it gives all that the seat has seen."""
    view = spec_of(state).game.observe(state, seat)
    parts = [spell(in_order(cards)) for cards in view.known]
    next_card = encoder_of(state.rules).next_card(view)
    if next_card is not None:
        parts.append(str(next_card))
    return "/".join(parts)


class _Observer:
    """Any kind of observer. Only the present view, of one seat or a spectator, has a tensor."""

    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._encoding = encoding
        self._recalls = kind.perfect_recall
        self._is_public = kind.public_info
        self._sees_own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._sees_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        self.tensor = None
        self.dict = {}
        if self._is_public and not self._recalls and not self._sees_all:
            self.tensor = np.zeros(encoding.size, np.float32)
            self.dict = {name: self.tensor[part] for name, part in encoding.slices.items()}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is None:
            return
        dealt = state._deal.state
        if dealt is None:
            self.tensor[:] = 0
            return
        view = spec_of(dealt).game.observe(dealt, player if self._sees_own else None)
        self.tensor[:] = self._encoding.observation(view)

    def string_from(self, state: _State, player: int) -> str:
        deal = state._deal
        if deal.state is None:
            return self._while_shuffling(deal, player)
        seats = self._seats_seen(player)
        if not self._is_public:
            return "\n".join(self._hands_held(deal, seat) for seat in seats)
        viewers: Sequence[int | None] = seats
        if not seats:
            viewers = [None]  # a spectator
        if self._recalls:
            return "\n".join([*map(deal.recalled, viewers), deal.moves])
        return "\n".join(_view_text(deal.state, viewer) for viewer in viewers)

    def _seats_seen(self, player: int) -> Sequence[int]:
        if self._sees_all:
            return range(self._encoding.rules.players)
        return [player] if self._sees_own else []

    def _while_shuffling(self, deal: _Deal, player: int) -> str:
        if not self._is_public:
            return ""
        waiting = f"Seat {player} waits" if self._sees_own else "All wait"
        return f"{waiting} for card {len(deal.deck) + 1} of the shuffle."

    def _hands_held(self, deal: _Deal, seat: int) -> str:
        """The seat's hand or, with perfect recall, each hand that it has held."""
        states = deal.states if self._recalls else deal.states[-1:]
        hands = (spell(in_order(state.hands[seat])) for state in states)
        return f"Seat {seat}: " + "|".join(hand for hand, _ in groupby(hands))


def resampler(rng: Random) -> Callable[[Any, int], Any]:
    """Make a function for OpenSpiel's `ISMCTSBot.set_resampler`, so that the bot's play repeats.

    ```pycon
    >>> from random import Random
    >>> import pyspiel
    >>> from cardrules.envs.openspiel import resampler
    >>> state = pyspiel.load_game("cardrules_briscola").new_initial_state()
    >>> while state.is_chance_node():
    ...     state.apply_action(state.legal_actions()[0])
    >>> other = resampler(Random(1))(state, 0)
    >>> other.information_state_string(0) == state.information_state_string(0)
    True

    ```

    Args:
        rng: The generator that deals the hidden cards.

    Returns:
        A function `(state, player) -> state`. It gives a random state, with its own history, that
            the player cannot tell from the given one.

    Raises:
        TypeError: `rng` is not a `random.Random`.
    """
    check_type(rng, Random)
    return lambda state, player: state.resample_from_infostate(player, rng.random)


def _register(name: str) -> type:
    cls = type(f"_{name.title()}Game", (_Game,), {"name": name})
    player_counts = choices_of(attrs.fields(GAMES[name].Rules).players)
    pyspiel.register_game(_game_type(name, player_counts), cls)
    return cls


# The classes are kept in a global, so that they outlive OpenSpiel's registry at exit.
_CLASSES = [_register(name) for name in ENCODERS]
