"""Whether to close, for a player who minds the match.

The answer is `True` to close in this turn, `False` to play on, and `None` if the match has no say.
"""

from collections import Counter
from functools import lru_cache, reduce
from statistics import fmean

from cardrules._core.bases import Standing
from cardrules.bots._burraco.forecasts import forecasts
from cardrules.bots._burraco.going_out import forces_closing, step_towards_closing, way_to_close
from cardrules.bots._burraco.guesses import any_guess, guesses
from cardrules.bots._burraco.moves import is_last_turn, legal_discards, with_moves
from cardrules.bots._burraco.points import final_lead, scale_of
from cardrules.bots._burraco.standing import Result, plays_for_margin, result_of
from cardrules.burraco import Draw, State, View, apply_move

_GUESSES = 24  # at the other hands, whose cards count against their holders
_LIKELY = 0.75


def calls_for_closing(view: View) -> bool | None:
    """Close if that is likely to win the match, and play on if it is likely to lose it."""
    if view.standing is None or is_last_turn(view):
        return None
    return _likely_to_win(view, view.standing)


@lru_cache(maxsize=4)
def _likely_to_win(view: View, standing: Standing) -> bool | None:
    """The coach asks this for each move. `standing` is in the key, as equal views differ in it."""
    results = Counter(result_of(view, end) for end in _ends_on_closing(view))
    if results[Result.WON] >= _LIKELY * _GUESSES:
        return True
    if results[Result.LOST] >= _LIKELY * _GUESSES:
        return False
    return None


def margin_calls_for_closing(view: View) -> bool | None:
    """As `calls_for_closing`. Failing that, in a round, whichever leaves the larger margin."""
    closes = calls_for_closing(view)
    if closes is not None or not plays_for_margin(view):
        return closes
    ends = _ends_on_closing(view)
    if not ends:
        return None
    waits = legal_discards(view) if view.has_drawn else [Draw()]
    is_forced = view.has_drawn and len(view.hand) == 1
    if is_forced or is_last_turn(view):
        return True
    lead = scale_of(view.rules) * fmean(final_lead(end, view.to_move) for end in ends)
    return all(lead >= forecast.lead for forecast in forecasts(view, waits))


def narrowed(view: View, closes: bool | None) -> View:
    """The view with only those legal moves that agree with an answer, if there are any."""
    if closes is None:
        return view
    state = any_guess(view)
    if closes:
        step = step_towards_closing(state)
        return view if step is None else with_moves(view, [step])
    return with_moves(view, [move for move in view.legal_moves if not forces_closing(state, move)])


def _ends_on_closing(view: View) -> list[State]:
    """The ends to which closing in this turn may lead; none if the viewer cannot close."""
    way = way_to_close(any_guess(view))
    if way is None:
        return []
    return [reduce(apply_move, way, state) for state in guesses(view, _GUESSES)]
