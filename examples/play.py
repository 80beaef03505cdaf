"""Play Briscola or Burraco against a bot, in the terminal, by mouse or by key."""

import argparse
from collections.abc import Iterable
from random import Random
from typing import Any

import attrs
from textual import events
from textual.app import App, ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from cardrules import Card, CardRulesError, Match, Suit, bots, briscola, burraco, get_game

OPPONENTS: dict[str, bots.Bot] = {
    "greedy": bots.greedy_bot,
    "heuristic": bots.heuristic_bot,
    "expert": bots.expert_bot,
}
PERSON = 0
BOT = 1
KEYS = "1234567890bcefghijklopqrsuvwyz"  # one for each card: the letters that are no command
COMMANDS = [
    ("d,D", "move('draw')", "Draw"),
    ("t,T", "move('take')", "Take"),
    ("m,M", "use('meld')", "Meld"),
    ("a,A", "use('attach')", "Attach"),
    ("x,X", "use('discard')", "Discard"),
    ("question_mark", "hint", "Hint"),
    ("f1", "rules", "Rules"),
    ("n,N", "new_round", "New round"),
    ("escape", "quit", "Quit"),
]
CARD_WIDTH = 6
LABEL_WIDTH = 14

# The program's own words, in Italian and Portuguese. The library words all the rest.
WORDS = {
    "Player": ("Sud", "Sul"),
    "Trumps": ("Briscola", "Trunfo"),
    "Stock": ("Tallone", "Monte"),
    "Score": ("Punti", "Pontos"),
    "Last trick": ("Ultima presa", "Última vaza"),
    "Bot led": ("In tavola", "Na mesa"),
    "Pile": ("Scarti", "Lixo"),
    "attach": ("lega", "encaixar"),
    "points": ("punti", "pontos"),
    "in hand": ("in mano", "na mão"),
    "pozzetto taken": ("pozzetto preso", "já pegou o morto"),
    "pozzetto not taken": ("pozzetto da prendere", "falta pegar o morto"),
    "clean": ("pulito", "limpa"),
    "semi-clean": ("semipulito", "semilimpa"),
    "dirty": ("sporco", "suja"),
    "Draw": ("Pesca", "Compra"),
    "Take": ("Raccogli", "Lixo"),
    "Meld": ("Cala", "Baixa"),
    "Attach": ("Lega", "Encaixa"),
    "Discard": ("Scarta", "Descarta"),
    "Hint": ("Aiuto", "Dica"),
    "Rules": ("Regole", "Regras"),
    "New round": ("Nuova", "Rodada"),
    "Quit": ("Esci", "Sair"),
    "First select the cards.": ("Prima scegli le carte.", "Primeiro escolha as cartas."),
    "Press N to play again.": ("Premi N per giocare ancora.", "Aperte N para jogar de novo."),
    "A new round. Click a card, or press its key.": (
        "Nuova mano. Fai clic su una carta, o premi il suo tasto.",
        "Nova rodada. Clique em uma carta ou aperte a tecla dela.",
    ),
    "More than one meld fits: click 'attach' beside one.": (
        "Va bene più di un gioco: fai clic su 'lega' accanto a uno.",
        "Serve em mais de um jogo: clique em 'encaixar' ao lado de um.",
    ),
}


def translate(text: str, lang: str) -> str:
    italian, portuguese = WORDS[text]
    return {"en": text, "it": italian, "pt": portuguese}[lang]


def ink(card: Card) -> str:
    if card.suit is None:
        return "#7000b0"
    if card.suit in (Suit.HEARTS, Suit.DIAMONDS):
        return "#c00000"
    return "#000000"


def faces(cards: Iterable[Card], paper: str = "#ffffff") -> str:
    """The cards in a row, as Textual's markup."""
    row = [f"[b {ink(card)} on {paper}]{card.symbol:>3} [/]" for card in cards]
    if not row:
        return "-"
    return "".join(row)


def link(label: str, action: str) -> str:
    return f"[@click=app.{action}]{label}[/]"


class HandCard(Static):
    def __init__(self, index: int, card: Card) -> None:
        key = KEYS[index : index + 1]  # a very long hand runs out of keys
        super().__init__(f"[b {ink(card)}]{card.symbol}[/]\n\n[#555555]{key}[/]")
        self.index = index
        self.card = card

    async def on_click(self) -> None:
        await self.app.run_action(f"pick({self.index})")


class CardTable(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    Screen { background: #0b4d2c; color: #ffffff; }
    VerticalScroll { padding: 0 1; height: 1fr; }
    #news { height: auto; padding: 0 1; background: #08351f; }
    #hand {
        height: auto; max-height: 9; padding: 1; overflow-y: auto;
        grid-columns: 5; grid-rows: 3; grid-gutter: 1;
    }
    HandCard { height: 3; background: #ffffff; text-align: center; }
    HandCard.selected { background: #ffd84d; }
    """

    match: Match[Any, Any]

    def __init__(
        self,
        name: str = "briscola",
        seed: str | None = None,
        lang: str = "en",
        opponent: bots.Bot = bots.expert_bot,
    ) -> None:
        super().__init__()
        self.game = get_game(name)
        self.lang = lang
        self.opponent = opponent
        # The bot has a generator of its own, so that the deals do not depend on the play.
        self.dealer = Random(seed)
        self.rng = Random(seed)
        self.rounds = 0
        self.shows_rules = False
        self.names = [self.say("Player"), "Bot"]
        for keys, action, label in COMMANDS:
            self.bind(keys, action, description=self.say(label))

    def say(self, text: str) -> str:
        return translate(text, self.lang)

    # What the player does

    async def on_mount(self) -> None:
        await self.action_new_round()

    async def on_key(self, event: events.Key) -> None:
        if event.character is not None and event.character.lower() in KEYS:
            await self.action_pick(KEYS.index(event.character.lower()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Briscola needs none of Burraco's commands."""
        return self.game is burraco or action not in ("move", "use")

    async def action_new_round(self) -> None:
        """A round is a match of one deal: the one that `new_game` gives for its seed."""
        deal = self.game.new_game(seed=self.dealer.getrandbits(128), first=self.rounds % 2)
        self.match = attrs.evolve(self.game.new_match(deals=1), record=self.game.new_record(deal))
        self.rounds += 1
        await self.go_on(self.match, self.say("A new round. Click a card, or press its key."))

    async def action_pick(self, index: int) -> None:
        hand = self.query(HandCard)
        if index >= len(hand):
            return
        if self.game is briscola:
            await self.action_move(hand[index].card)
        else:
            hand[index].toggle_class("selected")
            self.draw_table()

    async def action_use(self, verb: str, place: str = "") -> None:
        """Meld, attach or discard the selected cards."""
        cards = " ".join(card.symbol for card in self.selection())
        if cards:
            await self.action_move(f"{verb} {cards} {place}")
        else:
            self.show_news(self.say("First select the cards."))

    async def action_attach(self, meld: int) -> None:
        await self.action_use("attach", f"to {meld + 1}")

    async def action_move(self, move: Card | str) -> None:
        try:
            match = self.match.play(move, seat=PERSON)
        except CardRulesError as error:
            if error.code == "ambiguous":
                self.show_news(self.say("More than one meld fits: click 'attach' beside one."))
            else:
                self.show_news(error.message(self.lang, pack="french"))
        else:
            await self.go_on(match)

    def action_hint(self) -> None:
        if not self.match.is_over:
            hint = bots.hint(self.match.view(PERSON), Random(), lang=self.lang, pack="french")
            self.show_news(hint.text)

    def action_rules(self) -> None:
        self.shows_rules = not self.shows_rules
        self.draw_table()

    async def go_on(self, match: Match[Any, Any], *openers: str) -> None:
        """Let the bot answer, and show all that has changed."""
        seen = self.match.step
        self.match = bots.advance(match, {BOT: self.opponent}, self.rng)
        story = self.match.tell(PERSON, since=seen, names=self.names, lang=self.lang, pack="french")
        news = [*openers, *story]
        if self.match.is_over:
            news.append(self.say("Press N to play again."))
        self.show_news(" ".join(news))
        self.shows_rules = False
        await self.draw_hand()
        self.draw_table()

    def selection(self) -> list[Card]:
        return [widget.card for widget in self.query(HandCard) if widget.has_class("selected")]

    # What the player sees

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(id="table"))
        yield Static(id="news", markup=False)
        yield Grid(id="hand")
        yield Footer(compact=True)

    def on_resize(self, event: events.Resize) -> None:
        margins = 3
        columns = (event.size.width - margins) // CARD_WIDTH
        self.query_one("#hand").styles.grid_size_columns = max(1, columns)

    def show_news(self, text: str) -> None:
        self.query_one("#news", Static).update(text)

    async def draw_hand(self) -> None:
        cards = self.game.sorted_hand(self.match.view(PERSON))
        hand = self.query_one("#hand")
        await hand.remove_children()
        await hand.mount_all(HandCard(index, card) for index, card in enumerate(cards))

    def draw_table(self) -> None:
        view = self.match.view(PERSON)
        if self.shows_rules:
            content = Content(self.game.explain(view.rules, lang=self.lang))
        elif self.game is briscola:
            content = Content.from_markup("\n".join(self.briscola_lines(view)))
        else:
            content = Content.from_markup("\n".join(self.burraco_lines(view)))
        self.query_one("#table", Static).update(content)

    def labelled(self, label: str, value: object) -> str:
        return f"{self.say(label):{LABEL_WIDTH}}{value}"

    def briscola_lines(self, view: briscola.View) -> list[str]:
        trumps = view.trump.symbol
        if view.trump_card is not None:
            trumps = faces([view.trump_card])

        last_trick = "-"
        if view.last_trick is not None:
            trick = view.last_trick
            last_trick = f"{faces(trick.cards)} {self.names[trick.winner]} +{trick.points}"

        scores = zip(self.names, briscola.points_so_far(view), strict=True)
        return [
            self.labelled("Trumps", trumps),
            self.labelled("Stock", view.stock_size),
            self.labelled("Score", ", ".join(f"{name} {points}" for name, points in scores)),
            "",
            self.labelled("Last trick", last_trick),
            "",
            self.labelled("Bot led", faces(view.trick)),
        ]

    def burraco_lines(self, view: burraco.View) -> list[str]:
        stock = link(self.say("Stock"), "move('draw')")
        pile = link(self.say("Pile"), "move('take')")
        lines = [f"{stock} {view.stock_size}   {pile} {faces(view.discards)}"]

        # Only the melds that take the selected cards get a link.
        moves = burraco.moves_for(view, self.selection())
        takers = {move.meld for move in moves if isinstance(move, burraco.Attach)}
        for side in (PERSON, BOT):
            lines += ["", self.side_line(view, side)]
            for index, meld in enumerate(view.melds[side]):
                lines.append(self.meld_line(meld, index, side == PERSON and index in takers))
        return lines

    def side_line(self, view: burraco.View, side: int) -> str:
        points = f"{burraco.points_so_far(view)[side]} {self.say('points')}"
        held = f"{view.hand_sizes[side]} {self.say('in hand')}"
        if view.pozzetto_taken[side]:
            pozzetto = self.say("pozzetto taken")
        else:
            pozzetto = self.say("pozzetto not taken")
        return f"[b]{self.names[side]}[/]: {points}, {held}, {pozzetto}"

    def meld_line(self, meld: burraco.Meld, index: int, has_link: bool) -> str:
        attach = self.say("attach")
        start = link(attach, f"attach({index})") if has_link else " " * len(attach)
        paper = "#d8d8d8" if index % 2 else "#ffffff"  # so that two melds do not run together
        line = f"{start} {faces(meld.cards, paper)}"
        if meld.grade is not None:
            line += " " + self.say(meld.grade.replace("_", "-"))
        return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "game", nargs="?", default="briscola", type=str.lower, choices=["briscola", "burraco"]
    )
    parser.add_argument("--seed", help="gives the same deals every time")
    parser.add_argument("--lang", default="en", type=str.lower, choices=["en", "it", "pt"])
    parser.add_argument("--opponent", default="expert", type=str.lower, choices=OPPONENTS)
    arguments = parser.parse_args()
    CardTable(arguments.game, arguments.seed, arguments.lang, OPPONENTS[arguments.opponent]).run()


if __name__ == "__main__":
    main()
