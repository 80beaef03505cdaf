"""The games in OpenSpiel. It needs the `openspiel` extra.

Importing it registers `cardrules_briscola`, `cardrules_chiamata` and `cardrules_burraco`, whose
parameters are the fields of `Rules`, and the encoding's `version`.
A serialised state is a pickle: never load a stranger's.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import groupby
from random import Random
from typing import Any

import attrs

from cardrules._core.cards import ALL_CARDS, Cards, in_order, spell
from cardrules._core.contract import pack_of, spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.options import choices_of
from cardrules._games import GAMES
from cardrules.envs._games import ENCODERS
from cardrules.envs._histories import other_deck
from cardrules.envs._options import rewards
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel

    from cardrules.envs.encoding import Encoding

__all__ = ["resampler"]

_Type = pyspiel.GameType


@attrs.frozen
class _Deal:
    """All that a state remembers."""

    deck: Cards = ()  # as far as chance has shuffled it
    states: tuple[Any, ...] = ()  # from the deal on
    moves: str = ""

    @property
    def state(self) -> Any:
        return self.states[-1] if self.states else None

    def recalled(self, seat: int | None) -> str:
        """All that a seat has been shown, in order."""
        return "|".join(
            [_text(self.states[0], seat), *(_shown(state, seat) for state in self.states[1:])]
        )

    def __deepcopy__(self, _: object) -> "_Deal":
        return self  # OpenSpiel clones by deep copy, and nothing here can change


def _game_type(name: str, players: tuple[int, ...]) -> Any:
    defaults = attrs.asdict(GAMES[name].Rules()) | {"version": 0}
    return _Type(
        short_name=f"cardrules_{name}",
        long_name=f"cardrules {name.title()}",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_Type.Information.IMPERFECT_INFORMATION,
        utility=_Type.Utility.GENERAL_SUM
        if any(number % 2 for number in players)
        else _Type.Utility.ZERO_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=max(players),
        min_num_players=min(players),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            key: str(it) if isinstance(it, StrEnum) else it for key, it in defaults.items()
        },
    )


class _Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel has no types
    name: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = dict(params or {})
        version, rules = options.pop("version", 0), GAMES[self.name].Rules(**options)
        self.encoding = Encoding(self.name, rules, version=version)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.moves),
            max_chance_outcomes=len(ALL_CARDS),
            num_players=rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if rules.players % 2 else 0.0,
            max_game_length=spec_of(rules).longest_deal(rules),
        )
        super().__init__(_game_type(self.name, (rules.players,)), info, params or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        kind = iig_obs_type if isinstance(iig_obs_type, pyspiel.IIGObservationType) else None
        return _Observer(self.encoding, kind or pyspiel.IIGObservationType(perfect_recall=False))


def _load(text: str) -> Any:
    return pyspiel.load_game(text)


class _State(pyspiel.State):  # type: ignore[misc]
    """Chance first puts the whole deck in order, a card at a time; then the deal is played."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._deal, self._encoding = _Deal(), game.encoding

    def current_player(self) -> Any:
        state = self._deal.state
        return (
            pyspiel.PlayerId.CHANCE
            if state is None
            else pyspiel.PlayerId.TERMINAL
            if state.is_over
            else state.to_move
        )

    def is_terminal(self) -> bool:
        return bool(self._deal.state and self._deal.state.is_over)

    def returns(self) -> list[float]:
        return (
            rewards(self._deal.state, "payoff")
            if self._deal.state
            else [0.0] * self._encoding.rules.players
        )

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = Counter(pack_of(self._encoding.rules)) - Counter(self._deal.deck)
        total = left.total()
        return [
            (action, left[card] / total) for action, card in enumerate(ALL_CARDS) if card in left
        ]

    def _legal_actions(self, player: int) -> list[int]:
        state = self._deal.state
        return sorted(
            [self._encoding.action(move, state) for move in spec_of(state).game.legal_moves(state)]
        )

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {ALL_CARDS[action]}"
        return str(
            self._encoding.move(action, self._deal.state)
            if self._deal.state
            else self._encoding.moves[action]
        )

    def _apply_action(self, action: int) -> None:
        deal, rules = self._deal, self._encoding.rules
        game = spec_of(rules).game
        if deal.state is None:
            card = ALL_CARDS[action] if 0 <= action < len(ALL_CARDS) else None
            if card is None or deal.deck.count(card) >= pack_of(rules).count(card):
                raise IllegalMoveError("bad_action", f"Chance has no outcome {action} here.")
            deck = (*deal.deck, card)
            self._deal = _Deal(
                deck, () if len(deck) < len(pack_of(rules)) else (game.new_game(rules, deck=deck),)
            )
        else:
            move = self._encoding.move(action, deal.state)
            self._deal = _Deal(
                deal.deck, (*deal.states, game.apply_move(deal.state, move)), f"{deal.moves}{move};"
            )

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A real state, history and all, that `player` cannot tell from this one."""
        deal, rules = self._deal, self._encoding.rules
        if deal.state is None:
            raise SetupError(
                "bad_argument", "A state can be resampled only once the cards are dealt."
            )
        actions = self.history()[len(deal.deck) :]
        deck = other_deck(
            rules,
            deal.deck,
            [*map(self._encoding.move, actions, deal.states)],
            player,
            Random(sampler()),
        )
        other: _State = self.get_game().new_initial_state()
        for action in [*map(ALL_CARDS.index, deck), *actions]:
            other.apply_action(action)
        return other

    def __str__(self) -> str:
        deal = self._deal
        if deal.state is None:
            return f"Shuffling: {spell(deal.deck)}"
        return "\n".join([_text(deal.state, None), *map(spell, deal.state.hands), deal.moves])


def _text(state: Any, seat: int | None) -> str:
    return str(spec_of(state).game.render(spec_of(state).game.observe(state, seat)))


def _shown(state: Any, seat: int | None) -> str:
    """What a seat knows of the hands. With the moves, which are public, it gives all that the seat has seen."""
    view = spec_of(state).game.observe(state, seat)
    hands = "/".join([spell(in_order(cards)) for cards in view.known])
    return hands + (f"/{view.next_card}" if getattr(view, "next_card", None) else "")


class _Observer:
    """Any kind of observer. Only the present table, as one seat or a spectator sees it, has a tensor."""

    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._encoding, self._recalls, self._is_public = (
            encoding,
            kind.perfect_recall,
            kind.public_info,
        )
        self._is_own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._sees_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        self.tensor, self.dict = None, {}
        if self._is_public and not self._recalls and not self._sees_all:
            self.tensor = np.zeros(encoding.size, np.float32)
            self.dict = {name: self.tensor[part] for name, part in encoding.slices.items()}

    def set_from(self, state: _State, player: int) -> None:
        table, game = state._deal.state, spec_of(self._encoding.rules).game
        if self.tensor is not None:
            seat = player if self._is_own else None
            self.tensor[:] = self._encoding.observation(game.observe(table, seat)) if table else 0

    def string_from(self, state: _State, player: int) -> str:
        deal = state._deal
        if deal.state is None:
            waiting = f"Seat {player} waits" if self._is_own else "All wait"
            return (
                f"{waiting} for card {len(deal.deck) + 1} of the shuffle."
                if self._is_public
                else ""
            )
        seats: Sequence[Any] = (
            range(deal.state.rules.players) if self._sees_all else [player] if self._is_own else []
        )
        if not self._is_public:
            return "\n".join(self._hands_held(deal, seat) for seat in seats)
        if self._recalls:
            return "\n".join([*map(deal.recalled, seats or [None]), deal.moves])
        return "\n".join(_text(deal.state, seat) for seat in [*seats] or [None])

    def _hands_held(self, deal: _Deal, seat: int) -> str:
        """The seat's hand or, with perfect recall, each hand that it has held."""
        states = deal.states if self._recalls else deal.states[-1:]
        hands = (spell(in_order(state.hands[seat])) for state in states)
        return f"Seat {seat}: " + "|".join(hand for hand, _ in groupby(hands))


def resampler(rng: Random) -> Callable[[Any, int], Any]:
    """A function for `ISMCTSBot.set_resampler`, which makes that bot's play repeat with `rng`.

    ```pycon
    >>> from random import Random
    >>> import pyspiel
    >>> from cardrules.envs.openspiel import resampler
    >>> state = pyspiel.load_game("cardrules_briscola").new_initial_state()
    >>> while state.is_chance_node():
    ...     state.apply_action(state.legal_actions()[0])
    >>> resampler(Random(1))(state, 0).information_state_string(0) == state.information_state_string(0)
    True

    ```
    """
    return lambda state, player: state.resample_from_infostate(player, rng.random)


# The classes are kept in a global, so that they outlive OpenSpiel's registry at exit.
_CLASSES = {name: type(f"_{name.title()}Game", (_Game,), {"name": name}) for name in ENCODERS}
for _name, _cls in _CLASSES.items():
    pyspiel.register_game(
        _game_type(_name, tuple(choices_of(attrs.fields(GAMES[_name].Rules).players))), _cls
    )
