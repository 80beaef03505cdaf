"""Loading a tournament."""

from cardrules._core.contract import AnySpec
from cardrules._core.tournaments import BaseTournament
from cardrules._games import SPECS
from cardrules._storage.faults import FieldError, Json, at, with_keys
from cardrules._storage.fields import read
from cardrules._storage.keys import Annotation, stored_fields


def _tournament_class(spec: AnySpec) -> type[BaseTournament] | None:
    """The game's `Tournament`, if it has one."""
    return getattr(spec.game, "Tournament", None)


def game_of_tournament(tournament: BaseTournament) -> str:
    """The name of the game that a tournament is of."""
    classes = type(tournament).__mro__
    return next(name for name, spec in SPECS.items() if _tournament_class(spec) in classes)


def read_tournament(data: Json, spec: AnySpec) -> BaseTournament:
    """Load a tournament, which must pass its own class's check."""
    cls = _tournament_class(spec)
    if cls is None:
        raise FieldError(f"{spec.name} has no tournaments.", "game")
    fields = stored_fields(cls)
    given = with_keys(data, fields)
    tournament = object.__new__(cls)  # the constructor makes only new ones
    for key, field in fields.items():
        annotation: Annotation = field.type
        object.__setattr__(tournament, field.name, at(key, read, given[key], annotation))
    tournament._check_stored_()
    return tournament
