"""What every game's `move_text`, `describe` and `render` have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cardrules._base.text import quote
from cardrules._table.turns import as_move
from cardrules._table.values import BaseRules, BaseState, BaseView
from cardrules._words.messages import Message
from cardrules._words.narration import hand_lines, narrate, seat_names
from cardrules._words.wording import Wording, capitalised


def wording_for(rules: type[BaseRules] | BaseRules, lang: str, pack: str | None) -> Wording:
    """A caller's `lang` and `pack`, checked, for the game of these rules."""
    return Wording(lang, pack, rules._spec.home_pack)


def label_of(rules: type[BaseRules], move: object, lang: str, pack: str | None) -> str:
    """What `move_text` does."""
    if type(move) not in rules._spec.move_types:
        raise TypeError(f"Expected a move of {rules._spec.name}, not {quote(move)}.")
    return capitalised(wording_for(rules, lang, pack).say(rules._spec.reader().label(move)))


def story_of(
    state: BaseState,
    move: object,
    sentences: Callable[[Any, Any], Mapping[str, str]],
    names: Sequence[str] | None,
    lang: str,
    pack: str | None,
) -> str:
    """What `describe` does. `sentences` gives the ids by kind of event, for the move and the state after it."""
    game, wording = state.rules._spec.game, wording_for(state.rules, lang, pack)
    after = game.apply_move(state, move := as_move(state, move, None, lang))
    who = seat_names(names, state.rules.players)
    return wording.lines(narrate(game.events(state, move), sentences(move, after), game.score(after), who), " ")


def table_text(
    view: BaseView, lines: Iterable[Message], names: Sequence[str] | None, lang: str, pack: str | None
) -> str:
    """What `render` does: the game's own `lines`, the hands, and who must do what."""
    wording, who = wording_for(view.rules, lang, pack), seat_names(names, view.rules.players)
    return wording.lines([*lines, *hand_lines(view, who), wording.lines(view.rules._spec.status(view, who), " ")])
