"""A match, and how the person at the page has asked to see it."""

from typing import Any, Literal, TypeAlias

import attrs

from cardrules import Match, burraco, game_of

from .presets import choice_of

Json: TypeAlias = dict[str, Any]

SEAT = 0  # the person's; bots have the others

# Where each seat is, by the number of players. The Briscolas go round anticlockwise.
_ANTICLOCKWISE = {
    2: ["S", "N"],
    3: ["S", "E", "W"],
    4: ["S", "E", "N", "W"],
    5: ["S", "SE", "NE", "NW", "SW"],
    6: ["S", "SE", "NE", "N", "NW", "SW"],
}


@attrs.frozen
class Settings:
    lang: str
    level: int = attrs.field(converter=int)  # the page sends it as text
    order: Literal["suit", "rank"]
    pack: Literal["usual", "italian", "french"]
    compass: dict[str, str]
    """The names of the points of the compass in that language. Seats are named for them."""


class Sitting:
    def __init__(self, match: Match[Any, Any], settings: Settings) -> None:
        self.match = match
        self.settings = settings
        self.lang = settings.lang
        self.game = game_of(match)
        self.view = match.view(SEAT)
        self.choice = choice_of(self.view.rules)
        self.points_of_compass = self._points_of_compass()
        self.names = [settings.compass[point] for point in self.points_of_compass]
        self.pack = self._pack()
        # The keywords of each call that tells or draws the deal.
        self.wording: Json = {"names": self.names, "lang": self.lang, "pack": self.pack}

    @property
    def is_over(self) -> bool:
        """Whether the deal, or the whole match, has ended."""
        return self.match.is_over or self.match.state.is_over

    @property
    def is_bots_turn(self) -> bool:
        return not self.is_over and self.view.to_move != SEAT

    def label(self, move: object) -> str:
        return self.game.move_text(move, lang=self.lang, pack=self.pack)

    def side_name(self, seats: tuple[int, ...]) -> str:
        return " + ".join(self.names[seat] for seat in seats)

    def _points_of_compass(self) -> list[str]:
        own, *others = _ANTICLOCKWISE[self.view.rules.players]
        if isinstance(self.view, burraco.View):
            others.reverse()
        return [own, *others]

    def _pack(self) -> str:
        if isinstance(self.view, burraco.View):
            return "french"  # its cards overlap, so they need that pack's large corners
        if self.settings.pack != "usual":
            return self.settings.pack
        return "french" if self.choice.preset == "bisca" else "italian"
