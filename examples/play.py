"""Play against a bot in the terminal: python examples/play.py [briscola|burraco]. It needs the `examples` extra."""

import argparse
from collections.abc import Iterable
from random import Random
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from cardrules import Card, CardRulesError, Suit, bots, briscola, burraco, get_game

NAMES = ["Player", "Bot"]
KEYS = "1234567890bcefghijklopqrsuvwyz"  # the letters that are no command
CARD_WIDTH = 6


def faces(cards: Iterable[Card], paper: str = "#ffffff") -> str:
    colours = {Suit.HEARTS: "#c00000", Suit.DIAMONDS: "#c00000", None: "#7000b0"}
    return "".join(f"[b {colours.get(card.suit, '#000000')} on {paper}]{card.symbol:>3} [/]" for card in cards) or "-"


def briscola_table(view: briscola.View) -> list[str]:
    last = view.last_trick
    return [
        f"Trumps      {faces([view.trump_card]) if view.trump_card else view.trump.symbol}",
        f"Stock       {view.stock_size}",
        f"Score       Player {view.points[0]}, Bot {view.points[1]}",
        "",
        "Last trick  " + (f"{faces(last.cards)} to {NAMES[last.winner]}, {last.points} points" if last else "-"),
        "",
        f"Bot led     {faces(view.trick)}",
    ]


def burraco_table(view: burraco.View) -> list[str]:
    lines = [
        f"[@click=app.move('draw')]Stock[/] {view.stock_size}   [@click=app.move('take')]Pile[/] {faces(view.discards)}"
    ]
    for side in (0, 1):
        points = view.score.points[side] if view.score else burraco.tally(melds=view.melds[side]).total
        pozzetto = "taken" if view.pozzetto_taken[side] else "not taken"
        lines += ["", f"[b]{NAMES[side]}[/]: {points} points, {view.hand_sizes[side]} in hand, pozzetto {pozzetto}"]
        for index, meld in enumerate(view.melds[side]):
            link = "      " if side else f"[@click=app.attach({index})]attach[/]"
            cards = faces(meld.cards, "#d8d8d8" if index % 2 else "#ffffff")
            lines.append(f"{link} {cards} {(meld.grade or '').replace('_', '-')}")
    return lines


class HandCard(Static):
    def __init__(self, index: int, card: Card) -> None:
        face = f"[b]{card.symbol}[/]\n\n[#555555]{KEYS[index : index + 1]}[/]"
        super().__init__(face, classes="red" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "")
        self.index, self.card = index, card

    async def on_click(self) -> None:
        await self.app.run_action(f"pick({self.index})")


class CardTable(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    Screen { background: #0b4d2c; color: #ffffff; }
    VerticalScroll { padding: 0 1; height: 1fr; }
    #news { height: auto; padding: 0 1; background: #08351f; }
    #hand { height: auto; max-height: 9; padding: 1; grid-columns: 5; grid-rows: 3; grid-gutter: 1; overflow-y: auto; }
    HandCard { height: 3; background: #ffffff; color: #000000; text-align: center; }
    HandCard.red { color: #c00000; }
    HandCard.selected { background: #ffd84d; }
    """
    BINDINGS = (  # type: ignore[assignment]
        ("d,D", "move('draw')", "Draw"),
        ("t,T", "move('take')", "Take pile"),
        ("m,M", "use('meld')", "Meld"),
        ("a,A", "use('attach')", "Attach"),
        ("x,X", "use('discard')", "Discard"),
        ("n,N", "new_round", "New round"),
        ("escape", "quit", "Quit"),
    )

    def __init__(self, name: str = "briscola", seed: str | None = None) -> None:
        super().__init__()
        self.game, self.rng, self.rounds = get_game(name), Random(seed), 0

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(id="table"))
        yield Static(id="news", markup=False)
        yield Grid(id="hand")
        yield Footer()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.game is burraco or action not in ("move", "use")

    async def on_mount(self) -> None:
        await self.action_new_round()

    def on_resize(self, event: events.Resize) -> None:
        self.query_one("#hand").styles.grid_size_columns = max(1, (event.size.width - 3) // CARD_WIDTH)

    async def on_key(self, event: events.Key) -> None:
        if event.character and event.character.lower() in KEYS:
            await self.action_pick(KEYS.index(event.character.lower()))

    async def action_new_round(self) -> None:
        self.state: Any = self.game.new_game(seed=self.rng.getrandbits(128), first=self.rounds % 2)
        self.rounds += 1
        await self.go_on(["A new round. Click a card, or press its key."])

    async def action_pick(self, index: int) -> None:
        for widget in list(self.query(HandCard))[index : index + 1]:
            if self.game is briscola:
                await self.action_move(widget.card)
            else:
                widget.toggle_class("selected")

    async def action_use(self, verb: str, ending: str = "") -> None:
        if cards := " ".join(widget.card.symbol for widget in self.query(HandCard) if widget.has_class("selected")):
            await self.action_move(f"{verb} {cards} {ending}")
        else:
            self.query_one("#news", Static).update(f"First select what to {verb}.")

    async def action_attach(self, index: int) -> None:
        await self.action_use("attach", f"to {index + 1}")

    async def action_move(self, move: Card | str) -> None:
        try:
            story = self.make(move)
        except CardRulesError as error:
            advice = "More than one meld fits: click 'attach' beside one." if error.code == "ambiguous" else str(error)
            self.query_one("#news", Static).update(advice)
        else:
            await self.go_on([story])

    def make(self, move: Any) -> str:
        story = self.game.describe(self.state, move, names=NAMES)
        if self.game is burraco and (drawn := self.game.events(self.state, move, seat=0)[0]).kind == "draw":
            story = f"Player draws {drawn.cards[0].symbol}." if drawn.cards else story
        self.state = self.game.apply_move(self.state, move)
        return story

    async def go_on(self, news: list[str]) -> None:
        """Let the bot play, and then show the table."""
        while not self.state.is_over and self.state.to_move == 1:
            news.append(self.make(bots.heuristic_bot(self.game.observe(self.state, 1), self.rng)))
        view = self.game.observe(self.state, 0)
        lines = briscola_table(view) if self.game is briscola else burraco_table(view)
        self.query_one("#table", Static).update(Content.from_markup("\n".join(lines)))
        self.query_one("#news", Static).update(" ".join(news) + (" Press N to play again." if view.is_over else ""))
        hand = self.query_one("#hand")
        await hand.remove_children()
        await hand.mount_all(HandCard(index, card) for index, card in enumerate(view.hand))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="briscola", type=str.lower, choices=["briscola", "burraco"])
    parser.add_argument("--seed", help="gives the same deals every time")
    arguments = parser.parse_args()
    CardTable(arguments.game, arguments.seed).run()
