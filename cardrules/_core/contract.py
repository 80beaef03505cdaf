"""The contract between a game and generic code, and the way from a value to its game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar, overload

from cardrules._core.bases import BaseRules, BaseState, BaseView, Event
from cardrules._core.cards import Card, Cards
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message, Name
from cardrules._core.type_variables import M, R, S, V

if TYPE_CHECKING:
    from cardrules._shared.game import Game

S_contra = TypeVar("S_contra", bound=BaseState, contravariant=True)
V_contra = TypeVar("V_contra", bound=BaseView, contravariant=True)


class MoveReader(Protocol[S_contra, V_contra, M]):
    """Reads the typed moves of one game, and words its buttons."""

    def parse(self, state: S_contra | V_contra, text: str, lang: str) -> M:
        """The move that the text means. A state's hands are never read; a view's own hand is."""
        ...

    def read_for_mover(
        self, state: S_contra | V_contra, text: str, seat: int | EllipsisType | None, lang: str
    ) -> M:
        """The move that the player to move means. With no `seat`, anybody may have typed it."""
        ...

    def read_as_seen(
        self, view: V_contra, text: str, lang: str, could_happen: Callable[[M], bool]
    ) -> M:
        """The move that a viewer saw the player to move make."""
        ...

    def label(self, move: M) -> Message:
        """What a button for the move says."""
        ...


class MatchLength(NamedTuple):
    """A match runs to a `target`, or else for a number of `deals`."""

    target: int | None = None
    deals: int | None = None


class CardsShown(NamedTuple):
    """What a move shows of its maker's hand."""

    spent: Cards = ()
    """The cards that leave it."""
    proved: Cards = ()
    """Others that must be in it, or the move would not be legal."""


class GameSpec(NamedTuple, Generic[R, S, V, M]):
    """What generic code may ask of a game, beyond its public calls.

    Each game makes one in its `_spec`, and registers it in its `__init__`.
    """

    name: str
    game: "Game[R, S, V, M]"
    """The game's module, which has its classes and its public calls."""

    # Cards and deals
    pack: Callable[[R], Cards]
    """The cards in play, in the order that a seed shuffles."""
    home_pack: str
    """The pack that it is played with in Italy: "french" or "italian"."""
    match_length: Callable[[R], MatchLength]
    """How long a match is, unless the caller says."""
    longest_deal: Callable[[R], int]
    """No deal under these rules has more moves."""
    check_state: Callable[[S], None]
    """Refuses a state that is neither a deal that can go on nor a finished one."""
    is_between_rounds: Callable[[S], bool]
    """Whether the next move starts a trick or a turn."""

    # Moves
    move_types: Mapping[type, str]
    """Each class of move, and its `type` in JSON."""
    every_move: Callable[[], Sequence[M]]
    """All that `legal_moves` can list. An environment's actions depend on the order."""
    check_move: Callable[[S | V, M], object]
    """Refuses a move that the player to move may not make."""
    cards_shown: Callable[[S | V, M], CardsShown]

    # What a viewer knows
    events: Callable[[S, M, int | None], tuple[Event, ...]]
    """What a seat, or a spectator, sees of a move. An illegal move is refused.

    In every game, an event that turns a player's cards up is of the kind "show".
    """
    on_table: Callable[[V], Mapping[str, Iterable[Card]]]
    """The cards that the viewer knows to be in no hand, by where they lie."""
    unseen: Callable[[V], list[Card]]
    """The cards whose place the viewer does not know, in the order of the pack."""

    # Text
    reader: Callable[[], MoveReader[S, V, M]]
    """Gives the game's reader, which loads on first use."""
    status: Callable[[V, Sequence[Name]], list[Message]]
    """Who must do what, or else the result, given the seats' names."""
    tell: Callable[[Sequence[Event], int | None, Sequence[Name]], list[list[Message]]]
    """What a viewer saw of some moves in a row, as a paragraph for each trick or turn."""
    sentences: Callable[[M, S], Mapping[str, str]]
    """Given a move and the state after it, the id of a sentence for each kind of event."""
    already_in: Mapping[str, str]
    """For each place of `on_table`, the id of a sentence that says that a `card` is there."""

    # What only some games have
    summary: Callable[[V, Sequence[Name]], list[Message]] = lambda view, who: []
    """What a picture must say in words: an auction, or each side's count."""
    explain_result: Callable[[V, Sequence[Name]], list[Message]] = lambda view, who: []
    """For a finished deal, what its points alone do not say."""
    guesses: Callable[[V, M], Iterable[Cards]] = lambda view, move: ()
    """For `follow`, where a move is legal only with some other cards in its maker's hand.

    `follow` makes that hand up. It tries each of these groups of unseen cards in it, until the
    move is legal. So one of them must allow the move, if any hand does.
    """
    check_can_follow: Callable[[V], None] = lambda view: None
    """Refuses a view under whose rules `follow` makes no sense."""
    cards_named: Callable[[M], Cards] = lambda move: ()
    """The cards of a move that may name some that are not in its maker's hand."""
    is_void: Callable[[S], bool] | None = None
    """Whether a deal was thrown in, so that it does not count in a match."""
    ranking: Callable[[R], str] | None = None
    """In a game of tricks, the name of the order of the cards."""
    sorts_hands: bool = False
    """Whether a state's hands are sorted. If not, they keep the order of dealing."""
    signs: Mapping[str, str] = {}
    """For the commonest words of long deals, a sign that no move's text has. Saves depend on it."""
    pieces: Mapping[type, Callable[[Cards], Sequence[object]]] = {}
    """The classes that are stored by their `cards`, as a meld is.

    Each has a function that gives the value under each of the rules that write it differently.
    """
    as_shown: Callable[[V], V] = lambda view: view
    """A stored view without the cards that `observe` would not show. Older saves have some."""
    turn_goes_on: Callable[[M, S], bool] = lambda move, after: False
    """Whether the player who made the move, which led to this state, is still in the same turn."""


AnySpec: TypeAlias = GameSpec[BaseRules, BaseState, BaseView, BaseMove]

_BY_RULES: dict[type, GameSpec[Any, Any, Any, Any]] = {}


def register(spec: GameSpec[R, S, V, M]) -> None:
    """Let `spec_of` find this game from its values."""
    _BY_RULES[spec.game.Rules] = spec


@overload
def spec_of(value: S) -> GameSpec[BaseRules, S, BaseView, BaseMove]: ...
@overload
def spec_of(value: V) -> GameSpec[BaseRules, BaseState, V, BaseMove]: ...
@overload
def spec_of(value: R) -> GameSpec[R, BaseState, BaseView, BaseMove]: ...
@overload
def spec_of(value: BaseRules | BaseState | BaseView) -> AnySpec: ...
def spec_of(value: BaseRules | BaseState | BaseView) -> GameSpec[Any, Any, Any, Any]:
    """The spec of the game that rules, a state or a view belong to."""
    rules = value if isinstance(value, BaseRules) else value.rules
    return _BY_RULES.get(type(rules)) or spec_for(type(rules))


def spec_for(rules_class: type[R]) -> GameSpec[R, BaseState, BaseView, BaseMove]:
    """The spec of the game whose `Rules` this class is, or derives from."""
    for cls in rules_class.__mro__:
        if cls in _BY_RULES:
            return _BY_RULES[cls]
    raise TypeError(f"{rules_class.__name__} is not the Rules of any game.")


def pack_of(rules: BaseRules) -> Cards:
    """The cards in play under these rules, in the order that a seed shuffles."""
    return spec_of(rules).pack(rules)


def unseen_by(view: BaseView) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the pack."""
    return spec_of(view).unseen(view)


def is_void(state: BaseState) -> bool:
    """Whether the deal was thrown in, so that it does not count in a match."""
    rule = spec_of(state).is_void
    return rule is not None and rule(state)


def ranking_of(rules: BaseRules) -> str:
    """The name of the order of the cards, under the rules of a game of tricks."""
    ranking = spec_of(rules).ranking
    assert ranking is not None
    return ranking(rules)
