"""A match: one deal after another, on a sheet."""

from __future__ import annotations

from typing import Any, Generic

import attrs

from cardrules._base.arguments import own_rules, seat_number
from cardrules._cards.shuffles import Seed, seed_text, shuffle
from cardrules._history.record import M, Record, S
from cardrules._history.sheet import Sheet
from cardrules._table.values import BaseRules
from cardrules._words.messages import Message
from cardrules.errors import SetupError


@attrs.frozen
class Match(Generic[S, M]):
    """A match, and the one value that a bot has to store. A game's `new_match` starts one.

    It holds secrets, the deals to come among them.

    ```pycon
    >>> from cardrules import briscola
    >>> match = briscola.new_match(seed=7)
    >>> while not match.is_over:
    ...     if match.state.is_over:
    ...         match = match.next_deal()
    ...     match = match.play(briscola.legal_moves(match.state)[0])
    >>> max(match.sheet.totals)
    2

    ```
    """

    sheet: Sheet
    """The points of the finished deals."""
    record: Record[S, M]
    """The current deal."""
    _seed: str = attrs.field(repr=False)
    _shuffles: int = attrs.field(repr=False)  # before this deal's; a deal thrown in counts too

    @property
    def state(self) -> S:
        """The current deal's state."""
        return self.record.state

    @property
    def is_over(self) -> bool:
        """Whether the match has ended. `sheet.winner` says who won."""
        return self.sheet.is_over

    def play(self, move: M | str, *, seat: int | None = None, lang: str = "en") -> Match[S, M]:
        """The match after one move. It takes and raises what `apply_move` does.

        The move that ends a deal writes its row on the sheet.
        """
        record = self.record.play(move, seat=seat, lang=lang)
        row = row_for(record)
        return Match(self.sheet if row is None else self.sheet.add(row), record, self._seed, self._shuffles)

    def next_deal(self) -> Match[S, M]:
        """The match with its next deal dealt, and the next seat first.

        Raises:
            SetupError: The deal is still on (`deal_not_over`), or the match has ended (`match_over`).
        """
        if self.is_over:
            raise SetupError("match_over", Message("The match is over."))
        if not self.state.is_over:
            raise SetupError("deal_not_over", Message("This deal must be finished before the next one is dealt."))
        rules, first = self.state.rules, self.record.start.to_move
        if not self.state._is_void:
            first = (first + 1) % rules.players
        shuffles = self._shuffles + 1
        return Match(self.sheet, deal_of_match(rules, self._seed, shuffles, first), self._seed, shuffles)


def row_for(record: Record[Any, Any]) -> tuple[int, ...] | None:
    """The row that the deal has put on its match's sheet, if any."""
    state = record.state
    return state.rules._spec.game.score(state).match_points if state.is_over and not state._is_void else None


def deal_of_match(rules: BaseRules, seed: str, shuffles: int, first: int) -> Record[Any, Any]:
    """A match's deal. Stored matches depend on how its seed is made, so that cannot change."""
    state = rules._spec.game.new_game(rules, deck=shuffle(rules._pack, f"{seed}/{shuffles}"), first=first)
    return Record(state, (), state)


def start_match(
    rules: BaseRules, cls: type, seed: Seed, first: int, target: int | None, deals: int | None
) -> Match[Any, Any]:
    """A match at its first deal, under rules that must be a `cls`."""
    own_rules(rules, cls)
    if target is None and deals is None:
        target, deals = rules._match_target, rules._match_deals
    # A member of a (str, Enum) formats as "Day.MON", and that is the seed that such matches are dealt from.
    text = seed_text(format(seed) if isinstance(seed, str) else seed)
    record = deal_of_match(rules, text, 0, seat_number(first, rules.players, "first"))
    columns = len(rules._spec.game.score(record.state).match_points)
    return Match(Sheet(columns, target=target, deals=deals), record, text, 0)
