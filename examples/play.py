"""Play against a bot in the terminal: python examples/play.py [briscola|burraco] [--lang it] [--opponent heuristic]."""

import argparse
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from cardrules import Card, CardRulesError, Suit, bots, briscola, burraco, get_game

ITALIAN = {
    "Player": "Sud", "Trumps": "Briscola", "Stock": "Tallone", "Score": "Punti", "Last trick": "Ultima presa",
    "Bot led": "In tavola", "Pile": "Scarti", "attach": "lega", "points": "punti", "in hand": "in mano",
    "pozzetto taken": "pozzetto preso", "pozzetto not taken": "pozzetto da prendere", "clean": "pulito",
    "semi-clean": "semipulito", "dirty": "sporco", "Draw": "Pesca", "Take pile": "Raccogli", "Meld": "Cala",
    "Attach": "Lega", "Discard": "Scarta", "New round": "Nuova mano", "Quit": "Esci", "You draw": "Peschi",
    "A new round. Click a card, or press its key.": "Nuova mano. Fai clic su una carta, o premi il suo tasto.",
    "First select the cards.": "Prima scegli le carte.", "Press N to play again.": "Premi N per giocare ancora.",
    "More than one meld fits: click 'attach' beside one.": "Va bene più di un gioco: fai clic su 'lega' accanto a uno.",
}  # fmt: skip
KEYS = "1234567890bcefghijklopqrsuvwyz"  # the letters that are no command
CARD_WIDTH = 6


def faces(cards: Iterable[Card], paper: str = "#ffffff") -> str:
    colours = {Suit.HEARTS: "#c00000", Suit.DIAMONDS: "#c00000", None: "#7000b0"}
    return (
        "".join(
            f"[b {colours.get(card.suit, '#000000')} on {paper}]{card.symbol:>3} [/]"
            for card in cards
        )
        or "-"
    )


def briscola_table(view: briscola.View, names: list[str], say: Callable[[str], str]) -> list[str]:
    last = view.last_trick
    return [
        f"{say('Trumps'):14}{faces([view.trump_card]) if view.trump_card else view.trump.symbol}",
        f"{say('Stock'):14}{view.stock_size}",
        f"{say('Score'):14}{names[0]} {view.points[0]}, {names[1]} {view.points[1]}",
        "",
        f"{say('Last trick'):14}"
        + (f"{faces(last.cards)} {names[last.winner]} +{last.points}" if last else "-"),
        "",
        f"{say('Bot led'):14}{faces(view.trick)}",
    ]


def burraco_table(view: burraco.View, names: list[str], say: Callable[[str], str]) -> list[str]:
    stock = f"[@click=app.move('draw')]{say('Stock')}[/] {view.stock_size}"
    lines = [f"{stock}   [@click=app.move('take')]{say('Pile')}[/] {faces(view.discards)}"]
    for side in (0, 1):
        points = (
            view.score.points[side] if view.score else burraco.tally(melds=view.melds[side]).total
        )
        pozzetto = say("pozzetto taken" if view.pozzetto_taken[side] else "pozzetto not taken")
        held = f"{view.hand_sizes[side]} {say('in hand')}"
        lines += ["", f"[b]{names[side]}[/]: {points} {say('points')}, {held}, {pozzetto}"]
        for index, meld in enumerate(view.melds[side]):
            link = (
                " " * len(say("attach"))
                if side
                else f"[@click=app.attach({index})]{say('attach')}[/]"
            )
            cards = faces(meld.cards, "#d8d8d8" if index % 2 else "#ffffff")
            lines.append(f"{link} {cards} {say((meld.grade or '').replace('_', '-'))}")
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
    ACTIONS = (
        ("d,D", "move('draw')", "Draw"),
        ("t,T", "move('take')", "Take pile"),
        ("m,M", "use('meld')", "Meld"),
        ("a,A", "use('attach')", "Attach"),
        ("x,X", "use('discard')", "Discard"),
        ("n,N", "new_round", "New round"),
        ("escape", "quit", "Quit"),
    )

    def __init__(
        self,
        name: str = "briscola",
        seed: str | None = None,
        lang: str = "en",
        opponent: bots.Bot = bots.expert_bot,
    ) -> None:
        super().__init__()
        self.game, self.rng, self.rounds = get_game(name), Random(seed), 0
        self.lang, self.opponent = lang, opponent
        self.names = [self.say("Player"), "Bot"]
        for keys, action, label in self.ACTIONS:
            self.bind(keys, action, description=self.say(label))

    def say(self, text: str) -> str:
        """The program's own words. The library words all that it says itself."""
        return ITALIAN.get(text, text) if self.lang == "it" else text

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
        self.query_one("#hand").styles.grid_size_columns = max(
            1, (event.size.width - 3) // CARD_WIDTH
        )

    async def on_key(self, event: events.Key) -> None:
        if event.character and event.character.lower() in KEYS:
            await self.action_pick(KEYS.index(event.character.lower()))

    async def action_new_round(self) -> None:
        self.state: Any = self.game.new_game(seed=self.rng.getrandbits(128), first=self.rounds % 2)
        self.rounds += 1
        await self.go_on([self.say("A new round. Click a card, or press its key.")])

    async def action_pick(self, index: int) -> None:
        for widget in list(self.query(HandCard))[index : index + 1]:
            if self.game is briscola:
                await self.action_move(widget.card)
            else:
                widget.toggle_class("selected")

    async def action_use(self, verb: str, ending: str = "") -> None:
        if cards := " ".join(
            widget.card.symbol for widget in self.query(HandCard) if widget.has_class("selected")
        ):
            await self.action_move(f"{verb} {cards} {ending}")
        else:
            self.query_one("#news", Static).update(self.say("First select the cards."))

    async def action_attach(self, index: int) -> None:
        await self.action_use("attach", f"to {index + 1}")

    async def action_move(self, move: Card | str) -> None:
        try:
            story = self.make(move)
        except CardRulesError as error:
            advice = self.say("More than one meld fits: click 'attach' beside one.")
            reason = (
                advice if error.code == "ambiguous" else error.message(self.lang, pack="french")
            )
            self.query_one("#news", Static).update(reason)
        else:
            await self.go_on([story])

    def make(self, move: Any) -> str:
        story = self.game.describe(
            self.state, move, names=self.names, lang=self.lang, pack="french"
        )
        if (
            self.game is burraco
            and (drawn := self.game.events(self.state, move, seat=0)[0]).kind == "draw"
        ):
            story = f"{self.say('You draw')} {drawn.cards[0].symbol}." if drawn.cards else story
        self.state = self.game.apply_move(self.state, move)
        return story

    async def go_on(self, news: list[str]) -> None:
        """Let the bot play, and then show the table."""
        while not self.state.is_over and self.state.to_move == 1:
            news.append(self.make(self.opponent(self.game.observe(self.state, 1), self.rng)))
        view = self.game.observe(self.state, 0)
        lines = (briscola_table if self.game is briscola else burraco_table)(
            view, self.names, self.say
        )
        self.query_one("#table", Static).update(Content.from_markup("\n".join(lines)))
        self.query_one("#news", Static).update(
            " ".join(news + [self.say("Press N to play again.")] * view.is_over)
        )
        hand = self.query_one("#hand")
        await hand.remove_children()
        await hand.mount_all(HandCard(index, card) for index, card in enumerate(view.hand))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "game", nargs="?", default="briscola", type=str.lower, choices=["briscola", "burraco"]
    )
    parser.add_argument("--seed", help="gives the same deals every time")
    parser.add_argument("--lang", default="en", type=str.lower, choices=["en", "it"])
    parser.add_argument(
        "--opponent", default="expert", type=str.lower, choices=["greedy", "heuristic", "expert"]
    )
    arguments = parser.parse_args()
    CardTable(
        arguments.game, arguments.seed, arguments.lang, getattr(bots, f"{arguments.opponent}_bot")
    ).run()
