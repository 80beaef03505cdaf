"""The match's sheet, and a finished deal's points item by item."""

from collections.abc import Sequence

import attrs

from cardrules import Card, Rank, Score, briscola, burraco, chiamata

from .sitting import SEAT, Json, Sitting


def sheet(sitting: Sitting) -> Json:
    match = sitting.match
    columns = match.sheet.columns
    seats = tuple(range(len(sitting.names)))
    return {
        "columns": [sitting.side_name(seats[column::columns]) for column in range(columns)],
        "rows": match.sheet.rows,
        "totals": match.sheet.totals,
        "standings": match.standings(names=sitting.names, lang=sitting.lang),
    }


def result(sitting: Sitting) -> Json | None:
    """How the deal ended, and the match too if it has. It is `None` until then."""
    if not sitting.is_over:
        return None
    view = sitting.view
    found: Json = {
        "deal": None,
        "match": _match_outcome(sitting),
        "items": [],
        "leftInHand": [],
        "text": sitting.match.record.to_text(),
    }
    if view.score is None:  # the match was given up in the middle of a deal
        return found
    found["story"] = sitting.game.explain_result(view, **sitting.wording)
    if isinstance(view, chiamata.View) and view.caller is None:
        return found | {"deal": "thrownIn"}

    found["deal"] = _deal_outcome(view.score)
    found["sides"] = [sitting.side_name(seats) for seats in view.score.sides]
    if isinstance(view, burraco.View):
        found["items"] = _burraco_items(view)
        found["leftInHand"] = [
            {"name": name, "cards": [str(card) for card in hand]}
            for name, hand in zip(sitting.names, view.known, strict=True)
            if hand
        ]
    else:
        found["items"] = _trick_items(view, view.score, sitting.pack)
    return found


def _deal_outcome(score: Score) -> str:
    return {1: "dealWon", 0: "dealDrawn", -1: "dealLost"}[score.payoffs[SEAT]]


def _match_outcome(sitting: Sitting) -> str | None:
    match = sitting.match
    if not match.is_over:
        return None
    if SEAT % match.sheet.columns not in match.winners:
        return "matchLost"
    if len(match.winners) == 1:
        return "matchWon"
    return "matchShared" if len(match.winners) < match.sheet.columns else "matchDrawn"


def _burraco_items(view: burraco.View) -> list[Json]:
    assert view.score is not None
    return [
        {"word": item, "points": [getattr(tally, item) for tally in view.score.tallies]}
        for item in attrs.fields_dict(burraco.Tally)
    ]


def _trick_items(view: briscola.View | chiamata.View, score: Score, pack: str) -> list[Json]:
    """A row for each rank that is worth points, the most valuable first."""
    piles: Sequence[Sequence[Card]] = view.taken
    if isinstance(view, chiamata.View):  # its piles are by seat
        piles = [[card for seat in seats for card in view.taken[seat]] for seats in score.sides]

    worth: dict[Rank, int] = {
        card.rank: briscola.card_points(card, rules=view.rules) for pile in piles for card in pile
    }
    items: list[Json] = []
    for rank in sorted(worth, key=lambda rank: -worth[rank]):
        if worth[rank] > 0:
            counts = [[card.rank for card in pile].count(rank) for pile in piles]
            word = "knight" if rank is Rank.QUEEN and pack == "italian" else rank.name.lower()
            items.append({"word": word, "points": [count * worth[rank] for count in counts]})
    items.append({"word": "total", "points": score.points})
    if isinstance(view, chiamata.View):
        items.append({"word": "needed", "points": [view.target, None]})
    return items
