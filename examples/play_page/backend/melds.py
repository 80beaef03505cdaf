"""The table of Burraco, and what a tap on it means.

The person selects cards and then taps a target: `draw`, `take`, `meld`, `discard` or `attach-2`.
"""

from cardrules import Card, burraco

from .happenings import Marks, meld_place
from .sitting import SEAT, Json, Sitting


class UnclearError(Exception):
    """A tap means no one move. The argument is the key of the page's words for what to do."""


def burraco_table(view: burraco.View, sitting: Sitting, marks: Marks) -> Json:
    own_side = view.side_of(SEAT)
    partners = [seat for seat in view.sides[own_side] if seat != SEAT]
    return {
        "layout": "melds",
        "task": _task(view),
        "roles": dict.fromkeys(partners, "partner"),
        "buttons": _buttons(view),
        "stock": view.stock_size,
        "pozzetti": view.pozzetti_left,
        "pile": {
            "cards": with_wilds(marks.on("pile", view.discards)),
            "size": view.pile_size,
            "target": "discard" if view.has_drawn else "take",
        },
        "ownSide": own_side,
        "sides": [_side(view, side, sitting, marks) for side in range(len(view.sides))],
    }


def with_wilds(cards: list[Json]) -> list[Json]:
    """Cards that are in no meld, each with whether it is a wild card."""
    return [{**card, "isWild": burraco.is_wild(card["card"])} for card in cards]


def _is_taken_by_laying(view: burraco.View) -> bool:
    """Whether there is a pile to take now, and the way to take it is to lay its top card."""
    return view.rules.pile == "top_card" and view.pile_size > 0 and not view.has_drawn


def _task(view: burraco.View) -> str:
    if view.has_drawn:
        return "mustMeld" if view.must_meld else "lay"
    if _is_taken_by_laying(view):
        return "drawOrLayTop"
    return "draw" if view.pile_size > 0 else "drawOnly"


def _buttons(view: burraco.View) -> list[Json]:
    """Always the same four, so that none moves under a finger."""
    enabled = {
        "draw": not view.has_drawn,
        "take": not view.has_drawn and view.pile_size > 0,
        "meld": view.has_drawn or _is_taken_by_laying(view),
        "discard": view.has_drawn,
    }
    return [
        {"word": target, "target": target, "isEnabled": is_enabled and bool(view.legal_moves)}
        for target, is_enabled in enabled.items()
    ]


def _side(view: burraco.View, side: int, sitting: Sitting, marks: Marks) -> Json:
    melds = [
        {
            "place": meld_place(side, index),
            "cards": marks.on(meld_place(side, index), meld.cards),
            "wild": meld.wild_index,
            "grade": meld.grade,
        }
        for index, meld in enumerate(view.melds[side])
    ]
    return {
        "name": sitting.side_name(view.sides[side]),
        "hasPozzetto": view.pozzetto_taken[side],
        "points": burraco.points_so_far(view)[side],
        "melds": melds,
    }


def target_of(move: burraco.Move) -> str:
    """What to tap for the move, once its cards are selected."""
    match move:
        case burraco.Attach(meld=index) | burraco.TakePile(meld=int(index)):
            return f"attach-{index}"
        case burraco.OpenMeld() | burraco.TakePile(cards=[_, *_]):
            return "meld"
        case burraco.TakePile():
            return "take"
        case burraco.Discard():
            return "discard"
    return "draw"


def cards_of(move: burraco.Move, view: burraco.View) -> list[Card]:
    """What to select for the move."""
    if isinstance(move, burraco.Draw):
        return []
    if isinstance(move, burraco.Discard):
        return [move.card]
    cards = list(move.cards)
    if isinstance(move, burraco.TakePile) and cards:
        cards.remove(view.discards[-1])
    return cards


def move_meant(view: burraco.View, target: str, cards: list[str]) -> burraco.Move:
    """The move that the person is trying to make, legal or not."""
    if target == "draw":
        return burraco.Draw()
    if target == "discard":
        if len(cards) != 1:
            raise UnclearError("selectOne")
        return burraco.Discard(cards[0])

    index = int(target.removeprefix("attach-")) if target.startswith("attach-") else None
    if _is_taken_by_laying(view):
        if target == "take":
            return _only_take(view, cards)
        return burraco.TakePile(cards=[*cards, view.discards[-1]], meld=index)
    if target == "take":
        return burraco.TakePile()
    if not cards:
        raise UnclearError("selectSome")
    return burraco.OpenMeld(cards) if index is None else burraco.Attach(index, cards)


def _only_take(view: burraco.View, cards: list[str]) -> burraco.Move:
    """The one way to take a closed pile with these cards."""
    takes = [move for move in burraco.moves_for(view, cards) if isinstance(move, burraco.TakePile)]
    if len(takes) > 1:
        raise UnclearError("selectPlace")
    if takes:
        return takes[0]
    if not cards:
        raise UnclearError("selectForTop")
    return burraco.TakePile(cards=[*cards, view.discards[-1]])  # the library will say what is wrong
