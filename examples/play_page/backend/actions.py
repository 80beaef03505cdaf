"""What the page can ask for. `answer` is the only function that it calls."""

import json
from collections.abc import Callable
from random import Random
from typing import Any

import attrs

from cardrules import Card, FormatError, Match, bots, burraco, dumps, french_deck, loads, svg

from . import happenings, melds, presets
from .screen import screen
from .sitting import SEAT, Json, Settings, Sitting


@attrs.frozen
class Request:
    action: str
    settings: Settings
    save: str | None = None
    choice: presets.Choice = attrs.Factory(presets.Choice)
    """The table for a new match."""
    move: str | None = None
    """A move as text; or else, in Burraco, a `target` and the selected `cards`."""
    target: str = ""
    cards: list[str] = attrs.Factory(list)
    pack: str = "french"
    """The pack whose faces are wanted."""


def answer(text: str) -> str:
    """The reply to one request. Both are JSON."""
    fields = json.loads(text)
    settings = Settings(**fields.pop("settings"))
    choice = presets.Choice(**fields.pop("choice", {}))
    return json.dumps(_reply(Request(settings=settings, choice=choice, **fields)))


def _reply(request: Request) -> Json:
    if request.action == "offered":
        return presets.offered()
    if request.action == "faces":
        return _faces(request.pack, request.settings.lang)
    if request.action == "new" or request.save is None:
        return _showing(presets.new_match(request.choice), request.settings)
    try:
        sitting = Sitting(loads(request.save, Match), request.settings)
        return _ACTIONS[request.action](sitting, request)
    except FormatError:
        choice = presets.choice_after_damage(request.save)
        return {"isDamaged": True, "choice": attrs.asdict(choice) if choice else None}


def _faces(pack: str, lang: str) -> Json:
    return {
        str(card): {"picture": svg.card(card, pack=pack), "name": card.name(lang, pack=pack)}
        for card in french_deck(jokers=1)
    }


def _showing(match: Match[Any, Any], settings: Settings) -> Json:
    return {"save": dumps(match), "screen": screen(Sitting(match, settings))}


def _after_move(match: Match[Any, Any], settings: Settings) -> Json:
    """The match's screen, and how the cards of its last move got there."""
    (news,) = match.news(SEAT, since=match.step - 1)
    return {
        **_showing(match, settings),
        "flights": happenings.flights(news, Sitting(match, settings)),
        "finishedTrick": happenings.finished_trick(news),
    }


# These give a save and a screen, or else a notice.


def _show(sitting: Sitting, request: Request) -> Json:
    return {"screen": screen(sitting)}


def _move(sitting: Sitting, request: Request) -> Json:
    move: object = request.move
    if move is None:
        try:
            move = melds.move_meant(sitting.view, request.target, request.cards)
        except melds.UnclearError as unclear:
            return {"noticeWord": str(unclear)}
    refusal = sitting.game.why_not(sitting.view, move)
    if refusal is not None:
        return {"notice": refusal.message(sitting.lang, pack=sitting.pack)}
    return _after_move(sitting.match.play(move, seat=SEAT), request.settings)


def _bot(sitting: Sitting, request: Request) -> Json:
    """One move only, so that the person can follow it. `bots.advance` would make them all."""
    if not sitting.is_bots_turn:
        return _show(sitting, request)
    bot = bots.level(request.settings.level)
    rng = Random(request.save)  # so that two tabs with the same match make the same move
    move = bot(sitting.match.view(sitting.view.to_move), rng)
    return _after_move(sitting.match.play(move), request.settings)


def _take_back(sitting: Sitting, request: Request) -> Json:
    return _showing(sitting.match.take_back(SEAT), request.settings)


def _next_deal(sitting: Sitting, request: Request) -> Json:
    return _showing(sitting.match.next_deal(), request.settings)


# These change nothing.


def _targets(sitting: Sitting, request: Request) -> Json:
    """Where the selected cards may go."""
    moves = burraco.moves_for(sitting.view, request.cards)
    return {"targets": [melds.target_of(move) for move in moves]}


def _hint(sitting: Sitting, request: Request) -> Json:
    view = sitting.view
    hint = bots.hint(view, lang=sitting.lang, pack=sitting.pack)
    cards = [hint.move] if isinstance(hint.move, Card) else []
    target = None
    if isinstance(view, burraco.View):
        cards = melds.cards_of(hint.move, view)
        target = melds.target_of(hint.move)
    lit = {"move": str(hint.move), "cards": [str(card) for card in cards], "target": target}
    return {"notice": hint.text, "hint": lit}


def _review(sitting: Sitting, request: Request) -> Json:
    remarks = bots.review(sitting.match.record, SEAT, standing=sitting.match.standing_before())
    mistakes = [remark for remark in remarks if remark.grade in ("doubtful", "blunder")]
    mistakes.sort(key=lambda it: (it.grade == "blunder", it.loss, it.points), reverse=True)
    shown = [
        {
            "grade": remark.grade,
            "text": remark.text(lang=sitting.lang, pack=sitting.pack),
            "picture": svg.table(remark.view, **sitting.wording),
            "description": sitting.game.render(remark.view, **sitting.wording),
        }
        for remark in mistakes
    ]
    return {"choices": len(remarks), "mistakes": shown}


def _replay(sitting: Sitting, request: Request) -> Json:
    return {"html": sitting.match.record.to_html(**sitting.wording)}


def _explain(sitting: Sitting, request: Request) -> Json:
    return {"text": sitting.game.explain(sitting.view.rules, lang=sitting.lang, pack=sitting.pack)}


_ACTIONS: dict[str, Callable[[Sitting, Request], Json]] = {
    "show": _show,
    "move": _move,
    "bot": _bot,
    "takeBack": _take_back,
    "nextDeal": _next_deal,
    "targets": _targets,
    "hint": _hint,
    "review": _review,
    "replay": _replay,
    "explain": _explain,
}
