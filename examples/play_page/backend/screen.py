"""Everything that the page draws. It is made from the person's view, so it holds no secret."""

import attrs

from cardrules import IllegalMoveError, briscola, burraco, chiamata

from . import melds, scores, tricks
from .happenings import Marks
from .sitting import SEAT, Json, Sitting


def screen(sitting: Sitting) -> Json:
    match = sitting.match
    view = sitting.view
    marks = Marks(sitting)
    return {
        "choice": attrs.asdict(sitting.choice),
        "pack": sitting.pack,
        "seats": _seats(sitting),
        "hand": _hand(sitting, marks),
        "table": _table(sitting, marks),
        "log": match.record.tell(SEAT, **sitting.wording),
        "sheet": scores.sheet(sitting),
        "result": scores.result(sitting),
        "toMove": None if sitting.is_over else view.to_move,
        "isOwnTurn": bool(view.legal_moves),
        "isBotsTurn": sitting.is_bots_turn,
        "canTakeBack": _can_take_back(sitting),
        "isUnderWay": match.step > 0 and not match.is_over,
    }


def _seats(sitting: Sitting) -> list[Json]:
    seats = zip(sitting.names, sitting.points_of_compass, sitting.view.hand_sizes, strict=True)
    return [{"name": name, "compass": point, "handSize": size} for name, point, size in seats]


def _hand(sitting: Sitting, marks: Marks) -> list[Json]:
    cards = sitting.game.sorted_hand(sitting.view, by=sitting.settings.order)
    hand = marks.on(f"seat-{SEAT}", cards)
    return melds.with_wilds(hand) if isinstance(sitting.view, burraco.View) else hand


def _table(sitting: Sitting, marks: Marks) -> Json:
    view = sitting.view
    if isinstance(view, briscola.View):
        return tricks.briscola_table(view)
    if isinstance(view, chiamata.View):
        return tricks.chiamata_table(view, sitting)
    return melds.burraco_table(view, sitting, marks)


def _can_take_back(sitting: Sitting) -> bool:
    if not sitting.view.legal_moves:  # a bot is about to answer
        return False
    try:
        sitting.match.take_back(SEAT)
    except IllegalMoveError:
        return False
    return True
