"""The screen of the terminal game, and its keys."""

import os
from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Input, Static

from cardrules import briscola, burraco
from cardrules._cli.failures import INTERRUPTED
from cardrules._cli.terminal import burraco_table, trick_table
from cardrules._cli.terminal.hand import KEYS, hand_lines, prompt_lines
from cardrules._cli.terminal.sitting import PACK, Sitting

# By action, whose name is also that of its words.
_BURRACO_KEYS = {"draw": "d,D", "take": "t,T", "meld": "m,M", "attach": "a,A", "discard": "x,X"}
_KEYS = _BURRACO_KEYS | {
    "swap": "s,S",
    "next_deal": "n,N",
    "hint": "question_mark",
    "rules": "f1",
    "back": "escape",
    "quit": "escape",
}
_MARGINS = 3  # columns: one on each side, and a scroll bar
_LONGEST_MOVE = 200  # characters


class Panel(Static):
    """A part of the screen. It is given only `Content`, so no text is ever read as markup."""

    def on_mount(self) -> None:
        self.auto_links = False  # or whatever can be clicked would lose its colours


class Scroller(VerticalScroll, can_focus=False):
    pass


class CardTable(App[None]):
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("enter", "type", show=False),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
        Binding("pageup", "scroll(-10)", show=False),
        Binding("pagedown", "scroll(10)", show=False),
    ]
    CSS = """
    Screen { background: #0b4d2c; color: #ffffff; }
    Panel { padding: 0 1; }
    Scroller { scrollbar-size-vertical: 1; }
    #above { height: auto; max-height: 58vh; }
    #below { height: 1fr; background: #08351f; }
    Input { display: none; margin: 0 1; }
    """

    def __init__(self, sitting: Sitting) -> None:
        # Under NO_COLOR, Textual turns colours into greys. With `ansi_color` it drops them.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # an empty one does not count, but would for Textual
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.sitting = sitting
        self.shows_rules = False
        for action, keys in _KEYS.items():
            self.bind(keys, action, description=sitting.say(action))

    # What the player sees

    def compose(self) -> ComposeResult:
        yield Scroller(Panel(id="table"), id="above")
        yield Scroller(Panel(id="news"), id="below")
        yield Panel(id="prompt")
        yield Input(compact=True, max_length=_LONGEST_MOVE)
        yield Panel(id="hand")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        sitting = self.sitting
        width = self.size.width - _MARGINS
        if sitting.is_burraco:
            self.show("#table", burraco_table.table_lines(sitting, width))
        else:
            self.show("#table", trick_table.table_lines(sitting))
        self.show("#prompt", prompt_lines(sitting, width))
        self.show("#hand", hand_lines(sitting, width))

        for part in ("#above", "#prompt", "#hand"):
            self.query_one(part).display = not self.shows_rules
        below = self.query_one("#below")
        if self.shows_rules:
            rules = sitting.game.explain(sitting.rules, lang=sitting.lang, pack=PACK)
            self.show("#news", [Content(rules)])
            below.scroll_home(animate=False)
        else:
            self.show("#news", map(Content, sitting.news))
            below.scroll_end(animate=False)
        self.refresh_bindings()

    def show(self, panel: str, lines: Iterable[Content]) -> None:
        self.query_one(panel, Panel).update(Content("\n").join(lines))

    # What the player does

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Whether a key works now, and so shows in the footer."""
        view = self.sitting.view
        is_elsewhere = self.shows_rules or self.focused is not None
        can_go_back = is_elsewhere or self.sitting.offers != self.sitting.auction_moves()
        can_move = not is_elsewhere and not view.is_over
        if action in _BURRACO_KEYS:
            return can_move and self.sitting.is_burraco
        return {
            "swap": can_move and briscola.SwapTrump() in view.legal_moves,
            "next_deal": view.is_over and not is_elsewhere,
            "hint": can_move,
            "type": can_move,
            "rules": self.focused is None,
            "back": can_go_back,
            "quit": not can_go_back,
        }.get(action, True)

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if len(key) == 1 and key in KEYS and not self.shows_rules:
            act = self.action_choose if self.sitting.offers else self.action_pick
            act(KEYS.index(key))

    def action_pick(self, place: int) -> None:
        self.sitting.pick(place)
        self.redraw()

    def action_choose(self, place: int) -> None:
        self.sitting.choose(place)
        self.redraw()

    def action_draw(self) -> None:
        self.sitting.play(burraco.Draw())
        self.redraw()

    def action_take(self) -> None:
        self.sitting.take()
        self.redraw()

    def action_meld(self) -> None:
        self.sitting.meld()
        self.redraw()

    def action_attach(self) -> None:
        self.sitting.attach()
        self.redraw()

    def action_lay_on(self, meld: int) -> None:
        self.sitting.lay_on(meld)
        self.redraw()

    def action_discard(self) -> None:
        self.sitting.discard()
        self.redraw()

    def action_swap(self) -> None:
        self.sitting.play(briscola.SwapTrump())
        self.redraw()

    def action_next_deal(self) -> None:
        self.sitting.next_deal()
        self.redraw()

    def action_hint(self) -> None:
        self.sitting.hint()
        self.redraw()

    def action_rules(self) -> None:
        self.shows_rules = not self.shows_rules
        self.redraw()

    def action_scroll(self, lines: int) -> None:
        for scroller in self.query(Scroller):
            scroller.scroll_relative(y=lines, animate=False)

    def action_type(self) -> None:
        example = self.sitting.label((self.sitting.offers or self.sitting.view.legal_moves)[0])
        line = self.query_one(Input)
        line.placeholder = self.sitting.say("type_a_move", example=example)
        line.display = True
        self.set_focus(line)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.stop_typing()
        if event.value.strip():
            self.sitting.play(event.value)
        self.redraw()

    def on_input_blurred(self) -> None:
        self.stop_typing()

    def stop_typing(self) -> None:
        line = self.query_one(Input)
        line.clear()
        line.display = False
        self.set_focus(None)

    async def action_back(self) -> None:
        self.stop_typing()
        self.shows_rules = False
        self.sitting.go_back()
        self.redraw()

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)
