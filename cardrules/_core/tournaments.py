"""What storage knows of a tournament, whichever game has one."""

from cardrules._core.json_values import Value


class BaseTournament(Value):
    """The base of a game's `Tournament`. All its attrs fields are stored, the private ones too."""

    __slots__ = ()

    def _check_stored_(self) -> None:
        """Refuse fields that were loaded, unless the tournament's own calls could give them."""
        raise NotImplementedError
