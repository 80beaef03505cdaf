"""The Play page's back end. It keeps nothing: a request brings the stored match, and the reply takes it back."""

import json
from random import Random
from typing import Any, TypeAlias

import attrs

from cardrules import (
    CardRulesError,
    Match,
    bots,
    briscola,
    burraco,
    chiamata,
    dumps,
    game_of,
    get_game,
    loads,
    svg,
)

Data: TypeAlias = dict[str, Any]

SEAT = 0
LONG_DEAL = 40  # moves, after which the page asks before it throws a deal away
LEVELS = {"easy": bots.greedy_bot, "expert": bots.expert_bot}
PLAYERS = {"briscola": [2, 3, 4, 6], "burraco": [2, 3, 4], "chiamata": [5]}
VARIANTS: dict[str, Data] = {
    "briscola": {
        "usual": briscola.Rules(),
        "swap": briscola.Rules(swap_trump=True),
        "open": briscola.Rules(open_hands=True),
        "brisca": briscola.BRISCA_RULES,
        "bisca": briscola.BISCA_RULES,
    },
    "burraco": {
        "usual": burraco.Rules(),
        "home": burraco.HOME_RULES,
        "international": burraco.INTERNATIONAL_RULES,
    },
    "chiamata": {
        "usual": chiamata.Rules(),
        "points": chiamata.Rules(bidding="points"),
        "two": chiamata.Rules(bidding="two"),
    },
}
WORDS = {
    "en": {
        "you": "South",
        "meld": "Meld",
        "discard": "Discard",
        "select": "First select the cards in your hand.",
        "hint": "The best moves, with your chance to win after each.",
        "target": "Match to {} points",
        "wins": "Match to {} deals won",
        "total": "Total",
        "deals": "Match of {} deals",
        "won": "The match goes to {}",
        "drawn": "The match is drawn",
    },
    "it": {
        "you": "Sud",
        "meld": "Cala",
        "discard": "Scarta",
        "select": "Prima scegli le carte che hai in mano.",
        "hint": "Le mosse migliori, con la tua probabilità di vincere.",
        "target": "Partita a {} punti",
        "wins": "Partita a {} vittorie",
        "total": "Totale",
        "deals": "Partita di {} smazzate",
        "won": "La partita va a {}",
        "drawn": "La partita finisce in parità",
    },
}


def new_match(table: Data) -> Match[Any, Any]:
    """A match at the chosen table. A choice that is left over from another game gives way to the usual one."""
    name = table.get("game", "briscola")
    players = next(
        (count for count in PLAYERS[name] if str(count) == table.get("players")), PLAYERS[name][0]
    )
    rules = VARIANTS[name][table["variant"] if table.get("variant") in VARIANTS[name] else "usual"]
    return get_game(name).new_match(attrs.evolve(rules, players=players))


def menu(rules: Any) -> Data:
    """For each choice of a table, its values and the one in force."""
    name = next(name for name in VARIANTS if get_game(name) is game_of(rules))
    same = (
        key
        for key, it in VARIANTS[name].items()
        if attrs.evolve(it, players=rules.players) == rules
    )
    return {
        "game": [[*VARIANTS], name],
        "variant": [[*VARIANTS[name]], next(same, "usual")],
        "players": [PLAYERS[name], rules.players],
    }


class Table:
    def __init__(self, match: Match[Any, Any], request: Data) -> None:
        self.match, self.request, self.lang = match, request, request["lang"]
        self.game, self.words = game_of(match), WORDS[self.lang]
        self.style: Data = {
            "lang": self.lang,
            "pack": None if request["pack"] == "usual" else request["pack"],
        }
        players = match.state.rules.players
        self.names = [
            self.words["you"],
            *(f"Bot {seat}" if players > 2 else "Bot" for seat in range(1, players)),
        ]

    def view(self, seat: int = SEAT) -> Any:
        return self.game.observe(self.match.state, seat)

    def is_bots_turn(self) -> bool:
        return not (
            self.match.is_over or self.match.state.is_over or self.match.state.to_move == SEAT
        )

    def act(self, action: str) -> Data:
        if action == "move":
            move = self.move_meant(self.request["move"], " ".join(self.request["cards"]))
            return self.play(move, SEAT) if move else {"notice": self.words["select"]}
        if action == "bot" and self.is_bots_turn():
            seat = self.match.state.to_move
            return self.play(LEVELS[self.request["level"]](self.view(seat), Random()), seat)
        if action == "hint":
            best = bots.analyse(self.view(), Random(), effort=50)[:3]
            buttons = [[f"{self.label(it.move)} · {it.chance:.0%}", str(it.move)] for it in best]
            others = [
                button
                for button in self.buttons()
                if button[1] not in [str(it.move) for it in best]
            ]
            return {"notice": self.words["hint"], "buttons": buttons + others}
        if action == "take_back":
            self.match = self.match.take_back(SEAT)
        made = zip(self.match.record.states(), self.match.record.moves, strict=False)
        return {"story": [self.told(state, move) for state, move in made]}

    def told(self, state: Any, move: Any) -> str:
        return self.game.describe(state, move, names=self.names, **self.style)

    def move_meant(self, tapped: str, cards: str) -> Any:
        """The move for a place or a button, and the selected cards. `None` if it needs some, and there are none."""
        verb, _, index = tapped.partition(" ")
        if tapped == "stock" or (tapped == "pile" and not (cards and self.match.state.has_drawn)):
            return "draw" if tapped == "stock" else "take"
        if verb == "attach" and index.isdigit():
            return burraco.Attach(int(index), cards) if cards else None
        if tapped in ("play", "meld", "discard", "pile"):
            return cards and f"{tapped.replace('pile', 'discard')} {cards}"
        return tapped

    def play(self, move: Any, seat: int) -> Data:
        before, self.match = self.match.state, self.match.play(move, seat=seat)
        move = self.match.record.moves[-1]
        events = self.game.events(before, move, seat=SEAT)
        return {
            "news": self.told(before, move),
            "ends_trick": any(event.kind == "trick" for event in events),
            "drawn": [
                str(card)
                for it in events
                if it.kind in ("draw", "take") and it.seat == SEAT
                for card in it.cards
            ],
        }

    def label(self, move: Any) -> str:
        return self.game.move_text(move, **self.style)

    def buttons(self) -> list[list[str]]:
        """The moves that are no tap on a card."""
        view = self.view()
        if self.game is burraco and view.legal_moves and view.has_drawn:
            return [[self.words["meld"], "meld"], [self.words["discard"], "discard"]]
        return [[self.label(move), str(move)] for move in view.legal_moves if move not in view.hand]

    def sheet(self) -> Data:
        sheet = self.match.sheet
        columns = [
            " + ".join(self.names[column :: sheet.columns]) for column in range(sheet.columns)
        ]
        if not self.match.is_over:
            counts_wins = getattr(self.match.state.rules, "match_points", None) == "deals"
            length = "wins" if counts_wins else "target" if sheet.target else "deals"
            standing = self.words[length].format(sheet.target or sheet.deals)
        elif (winner := self.match.winner) is None:
            standing = self.words["drawn"]
        else:
            standing = self.words["won"].format(columns[winner])
        rows = [[number, *row] for number, row in enumerate(sheet.rows, 1)]
        return {
            "sheet": [["", *columns], *rows, [self.words["total"], *sheet.totals]],
            "standing": standing,
            "is_under_way": not self.match.is_over
            and (bool(rows) or len(self.match.record.moves) > LONG_DEAL),
        }

    def can_take_back(self) -> bool:
        try:
            self.match.take_back(SEAT)
        except CardRulesError:
            return False
        return bool(self.match.state.to_move == SEAT)

    def reply(self) -> Data:
        view = self.view()
        return self.sheet() | {
            "save": dumps(self.match),
            "picture": svg.table(view, names=self.names, **self.style),
            "menu": menu(view.rules),
            "buttons": self.buttons(),
            "selects": self.game is burraco,
            "side": view.side_of(SEAT) if self.game is burraco else None,
            "is_own_turn": bool(view.legal_moves),
            "can_take_back": self.can_take_back(),
            "is_bots_turn": self.is_bots_turn(),
            "deal_text": self.match.record.to_text() if view.is_over else None,
            "notice": "",
            "drawn": [],
        }


def match_for(request: Data) -> Match[Any, Any] | None:
    """The match that the request is about; `None` if the stored one is damaged."""
    action, save = request["action"], request["save"]
    try:
        match = None if save is None else loads(save, Match)
    except CardRulesError:
        match = None
    if action == "next" and match and match.state.is_over and not match.is_over:
        return match.next_deal()
    return (
        new_match(request.get("table", {})) if action in ("new", "next") or save is None else match
    )


def answer(text: str) -> str:
    request = json.loads(text)
    if (match := match_for(request)) is None:
        return json.dumps({"is_damaged": True, "menu": menu(briscola.Rules()), "buttons": []})
    table = Table(match, request)
    try:
        outcome = table.act(request["action"])
    except CardRulesError as error:
        outcome = {"notice": error.message(**table.style)}
    return json.dumps(table.reply() | outcome)
