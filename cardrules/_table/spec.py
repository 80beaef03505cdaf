"""What generic code may ask of a game, beyond its public calls."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from cardrules._cards.cards import Cards
from cardrules._words.messages import Message

if TYPE_CHECKING:
    from cardrules._table.reading import Reader


class GameSpec(NamedTuple):
    """One for each game, made in its `_spec`. Any rules lead to it, as `rules._spec`."""

    name: str
    # The game's module, which has its classes and its calls.
    game: Any
    # The pack that it is played with in Italy: "french" or "italian".
    home_pack: str
    # Refuses a move that the player to move may not make.
    check_move: Callable[[Any, Any], object]
    # Who must do what in a view, or else the result, given the seats' names.
    status: Callable[[Any, Any], list[Message]]
    # Each class of move, and its `type` in JSON.
    move_types: Mapping[type, str]
    # All that `legal_moves` can list, under any options. An environment's actions depend on the order.
    every_move: Callable[[], Sequence[Any]]
    # Refuses a state that is neither a deal that can go on nor a finished one.
    check_state: Callable[[Any], None]
    # No deal under these rules has more moves.
    longest_deal: Callable[[Any], int]
    # For a table and a move: the cards that it takes from its maker's hand, and others that it proves to be there.
    cards_shown: Callable[[Any, Any], tuple[Cards, Cards]]
    # For a view and another seat's move: unseen cards to try in that hand, of which one allows it if any can.
    guesses: Callable[[Any, Any], Iterable[Cards]] = lambda view, move: ()
    # What a picture of a view must say in words, given the seats' names: an auction, or each side's count.
    summary: Callable[[Any, Any], list[Message]] = lambda view, who: []
    # A class that is built from its `cards` alone, as a meld is, and all its values.
    pieces: Mapping[type, Callable[[], Iterable[Any]]] = {}

    def reader(self) -> "Reader":
        """What reads the game's typed moves. It loads on first use, so that a program pays only for what it calls."""
        found: Reader = import_module(f"{self.game.__name__}._reading").READER
        return found
