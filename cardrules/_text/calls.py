"""The calls that take or give text, as far as they are the same in every game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar, cast

from cardrules._core.arguments import seat_number
from cardrules._core.cards import Cards, CardsLike
from cardrules._core.contract import spec_for, spec_of
from cardrules._core.following import state_allowing, view_after
from cardrules._core.messages import Message
from cardrules._core.quoting import quote
from cardrules._core.turns import Mover, check_deal_is_on, passes
from cardrules._core.value import BaseMove
from cardrules._core.values import BaseRules, BaseState, BaseView
from cardrules._text.narration import hand_lines, narrate, seat_names
from cardrules._text.notation import as_cards
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang
from cardrules._text.wording import Wording, capitalised
from cardrules.errors import CardRulesError, IllegalMoveError, SetupError

S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
M = TypeVar("M", bound=BaseMove)


def as_move(table: BaseState | BaseView, move: M | str, seat: Mover, lang: str) -> M:
    """A caller's `move`, which may be the text of the player to move. It need not be legal."""
    if lang != DEFAULT_LANG:
        check_lang(lang)
    if not isinstance(move, str):
        return move
    return cast(M, spec_of(table).reader().read_for_mover(table, move, seat, lang))


def why_not_move(
    table: BaseState | BaseView, move: BaseMove | str, lang: str
) -> CardRulesError | None:
    """What `why_not` does."""
    check_lang(lang)
    try:
        spec_of(table).check_move(table, as_move(table, move, ..., lang))
    except CardRulesError as error:
        return error
    return None


def allows(table: BaseState | BaseView, move: BaseMove | str, lang: str) -> bool:
    """What `is_legal` does."""
    return why_not_move(table, move, lang) is None


def follow_move(
    view: V,
    move: BaseMove | str,
    seat: int | None,
    drawn: CardsLike,
    shown: Mapping[int, CardsLike] | None,
    lang: str,
) -> V:
    """What `follow` does."""
    check_deal_is_on(view)
    if seat is not None and seat_number(seat, view.rules.players) != view.to_move:
        fault = Message("It is the turn of seat {to_move}.", to_move=view.to_move)
        raise IllegalMoveError("not_your_turn", fault)
    check_lang(lang)

    def could_happen(candidate: BaseMove) -> bool:
        return passes(state_allowing, view, candidate)

    if isinstance(move, str):
        move = spec_of(view).reader().read_as_seen(view, move, lang, could_happen)
    before = state_allowing(view, move)
    return view_after(
        view, before, move, _read_cards(drawn, view, lang), _read_shown(shown, view, lang)
    )


def _read_cards(cards: CardsLike, view: BaseView, lang: str) -> Cards:
    return as_cards(cards, lang, has_forty_cards=spec_of(view).home_pack == "italian")


def _read_shown(
    shown: Mapping[int, CardsLike] | None, view: BaseView, lang: str
) -> dict[int, Cards]:
    if shown is None:
        return {}
    if not isinstance(shown, Mapping):
        raise SetupError(
            "bad_argument", "shown must map each seat to its hand, as in {1: 'Ah Kd'}."
        )
    players = view.rules.players
    return {
        seat_number(seat, players): _read_cards(hand, view, lang) for seat, hand in shown.items()
    }


def wording_for(rules: BaseRules, lang: str, pack: str | None) -> Wording:
    """A caller's `lang` and `pack`, checked, for the game of these rules."""
    return Wording(lang, pack, spec_of(rules).home_pack)


def label_of(rules_class: type[BaseRules], move: BaseMove, lang: str, pack: str | None) -> str:
    """What `move_text` does."""
    spec = spec_for(rules_class)
    if type(move) not in spec.move_types:
        raise TypeError(f"Expected a move of {spec.name}, not {quote(move)}.")
    wording = Wording(lang, pack, spec.home_pack)
    return capitalised(wording.say(spec.reader().label(move)))


def description_of(
    state: S,
    move: M | str,
    sentences: Callable[[M, S], Mapping[str, str]],
    names: Sequence[str] | None,
    lang: str,
    pack: str | None,
) -> str:
    """What `describe` does.

    Given the move and the state after it, `sentences` has a message's id for each kind of event.
    """
    game = spec_of(state).game
    wording = wording_for(state.rules, lang, pack)
    made = as_move(state, move, ..., lang)
    after = game.apply_move(state, made)
    who = seat_names(names, state.rules.players)
    told = narrate(game.events(state, made), sentences(made, after), game.score(after), who)
    return wording.lines(told, " ")


def table_text(
    view: BaseView,
    lines: Iterable[Message],
    names: Sequence[str] | None,
    lang: str,
    pack: str | None,
) -> str:
    """What `render` does: the game's own `lines`, the hands, and who must do what."""
    wording = wording_for(view.rules, lang, pack)
    who = seat_names(names, view.rules.players)
    status = wording.lines(spec_of(view).status(view, who), " ")
    return wording.lines([*lines, *hand_lines(view, who), status])
