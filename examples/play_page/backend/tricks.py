"""The table of Briscola and of Briscola chiamata."""

from cardrules import Card, briscola, chiamata

from .sitting import SEAT, Json, Sitting


def briscola_table(view: briscola.View) -> Json:
    partners = [seat for seat in view.sides[view.side_of(SEAT)] if seat != SEAT]
    swap = briscola.SwapTrump()
    buttons = []
    if view.rules.swap_trump:
        is_enabled = swap in view.legal_moves
        buttons.append({"word": "swap", "move": str(swap), "isEnabled": is_enabled})
    return {
        **_tricks(view),
        "task": "play",
        "roles": dict.fromkeys(partners, "partner"),
        "buttons": buttons,
        "deck": {
            "size": view.stock_size,
            "turned": _text(view.trump_card),
            "top": _text(view.next_card),
        },
    }


def chiamata_table(view: chiamata.View, sitting: Sitting) -> Json:
    roles = {}
    if view.partner is not None:
        roles[view.partner] = "callersPartner"
    if view.caller is not None:
        roles[view.caller] = "alone" if view.partner == view.caller else "caller"
    table = {**_tricks(view), "task": str(view.phase), "roles": roles, "buttons": []}
    if view.called is None:
        table["said"] = {seat: sitting.label(move) for seat, move in view.bids}
        table["auction"] = {
            "menu": [_offer(move, sitting) for move in chiamata.menu(view)],
            "all": [_offer(move, sitting) for move in view.legal_moves],
        }
    else:
        table["contract"] = {"card": str(view.called), "target": view.target}
        points = chiamata.points_so_far(view)
        if len(points) < view.rules.players:  # by side, now that everybody knows the sides
            table["contract"]["taken"] = points[0]
    return table


def _tricks(view: briscola.View | chiamata.View) -> Json:
    players = view.rules.players
    last = view.last_trick
    last_trick = None
    if last is not None:
        last_trick = {"plays": _plays(last.leader, last.cards, players), "winner": last.winner}
    return {
        "layout": "tricks",
        "trump": view.trump,
        "trick": _plays(view.leader, view.trick, players),
        "lastTrick": last_trick,
        # A side's pile lies by the seat that has the side's number.
        "won": [
            {"tricks": len(cards) // players, "points": points}
            for cards, points in zip(view.taken, view.points, strict=True)
        ],
        "faceUp": [[str(card) for card in cards] for cards in view.known],
    }


def _plays(leader: int, cards: tuple[Card, ...], players: int) -> list[Json]:
    """A trick's cards in the order played, each with its seat."""
    return [
        {"seat": (leader + place) % players, "card": str(card)} for place, card in enumerate(cards)
    ]


def _offer(move: chiamata.Move, sitting: Sitting) -> Json:
    called = move.card if isinstance(move, chiamata.Call) else None
    return {"move": str(move), "label": sitting.label(move), "card": _text(called)}


def _text(card: Card | None) -> str | None:
    return None if card is None else str(card)
