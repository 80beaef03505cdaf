"""A person at the Play page. They choose their moves by reading the page's own save."""

import math
import time
from random import Random

from cardrules import Card, Match, bots, briscola, burraco, chiamata, dumps, game_of, loads
from examples.play_page.backend import melds

COMPUTER = {
    "viewport": {"width": 1280, "height": 800},
    "permissions": ["clipboard-read", "clipboard-write"],
}
UPRIGHT = (375, 667)
SIDEWAYS = (667, 375)
UNDER_THE_BROWSERS_BAR = (667, 331)
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SLOWEST = 180_000  # milliseconds to wait for Python, on a busy machine

# The page's pauses are multiplied by `pace`.
PACED_TIMERS = """
    window.pace = 0;
    const later = setTimeout;
    window.setTimeout = (work, delay = 0) => later(work, delay * window.pace);
"""
# The page takes this for another tab's save. The second event clears its notice of that.
PUT_SAVE = """async save => {
    const panels = await import("./js/panels.js");
    panels.withdrawScore();
    panels.currentPanel()?.close();
    localStorage.setItem("cardrules.match", save);
    for (const _ of [1, 2]) dispatchEvent(new StorageEvent("storage", { key: "cardrules.match" }));
}"""
IS_IDLE = "() => document.body.ariaBusy === 'false'"
NEXT_FRAME = "() => new Promise((resolve) => requestAnimationFrame(() => resolve()))"
# A point of an element that nothing covers, or null. Of a card only a corner may show.
SPOT = """node => {
    const box = node.getBoundingClientRect();
    const [x, y] = [box.left + Math.min(box.width / 2, 16), box.top + Math.min(box.height / 2, 14)];
    return node.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
# The page ignores a second press this soon and this near, with a margin.
REPEAT_SECONDS = 0.6
REPEAT_PIXELS = 30


class Player:
    def __init__(self, page, by_touch=False):
        self.page = page
        self.by_touch = by_touch
        self.errors = []
        self._own_size = page.viewport_size
        self._last_spot = (-100, -100)
        self._last_time = 0
        page.set_default_timeout(SLOWEST)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)
        page.add_init_script(PACED_TIMERS)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def open(self, address):
        self.page.goto(address)
        return self.wait()

    def reset(self):
        self.errors.clear()
        self.resize((self._own_size["width"], self._own_size["height"]))
        self.page.emulate_media(reduced_motion="reduce", color_scheme="light")
        self.set_pace(0)
        self.set(lang="en", level="2", order="suit", pack="usual")

    def resize(self, size):
        width, height = size
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(f"innerWidth === {width} && innerHeight === {height}")
        self.page.evaluate(NEXT_FRAME)  # by which the page has heard of it
        return self

    def set(self, **settings):
        """Change settings without opening their panel."""
        for name, value in settings.items():
            radio = f'#settings-panel [name={name}][value="{value}"]'
            self.page.eval_on_selector(radio, "radio => radio.click()")
        self.wait()

    def set_pace(self, pace):
        self.page.evaluate("pace => { window.pace = pace }", pace)

    def wait(self):
        """Until the page wants something of the player, or has failed."""
        self.page.wait_for_function(IS_IDLE, polling=20)
        assert not self.page.is_visible("#failed"), "The page has failed."
        assert not self.errors, self.errors
        return self

    def sit_at(self, match):
        self.page.evaluate(PUT_SAVE, match if isinstance(match, str) else dumps(match))
        return self.wait()

    @property
    def match(self):
        self.wait()
        return loads(self.page.evaluate("localStorage.getItem('cardrules.match')"), Match)

    @property
    def panels(self):
        """The ids of the panels that are open."""
        return self.page.eval_on_selector_all("dialog[open]", "all => all.map(it => it.id)")

    def open_panel(self, selector):
        """Press something that opens a panel, and wait until that is filled."""
        self.press(selector)
        self.page.wait_for_selector("dialog[open]:not(:has(progress))")

    def close_panel(self, then=None):
        """Press Escape, and wait for the panel that must come `then`, if any."""
        self.page.keyboard.press("Escape")
        if then:
            self.page.wait_for_selector(f"#{then}[open]")
        else:
            self.page.wait_for_selector("dialog[open]", state="detached")

    def cards(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(it => it.dataset.card)")

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def spot(self, selector):
        """Where to press something, which must be in sight without scrolling."""
        spot = self.page.eval_on_selector(selector, SPOT)
        assert spot, f"{selector} is covered, or out of sight."
        return tuple(spot)

    def press(self, selector, times=1):
        """Click or tap. A press of its own waits until it cannot be half of a double one."""
        spot = self.spot(selector)
        if math.dist(spot, self._last_spot) < REPEAT_PIXELS:
            time.sleep(max(0, self._last_time + REPEAT_SECONDS - time.monotonic()))
        for count in range(1, times + 1):
            self._press_at(spot, count)
        self._last_spot = spot
        self._last_time = time.monotonic()

    def double_click(self, selector):
        """The second click comes when the page has already answered the first."""
        self.press(selector)
        self.wait()
        self._press_at(self._last_spot, 2)

    def _press_at(self, spot, count):
        if self.by_touch:
            self.page.touchscreen.tap(*spot)
        else:
            self.page.mouse.move(*spot)
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)

    def select(self, cards):
        for card in cards:
            self.press(f'#hand [data-card="{card}"]:not([aria-pressed=true])')

    def make(self, move, view):
        if isinstance(move, Card):
            self.select([move])
        elif isinstance(view, burraco.View):
            self.select(melds.cards_of(move, view))
            target = melds.target_of(move)
            area = "#moves" if target == "meld" else "#arena"
            self.press(f'{area} [data-target="{target}"]')
        elif isinstance(move, briscola.SwapTrump) or move in chiamata.menu(view):
            self.press(f'#page [data-move="{move}"]:not([hidden])')
        else:
            self.press("[data-do=moreMoves]")
            button = f'#text [data-move="{move}"]'
            self.page.locator(button).scroll_into_view_if_needed()
            self.press(button)

    def play_the_deal(self):
        """Make every move to the end of the deal, and check that each is the one meant."""
        match = self.match
        while not match.state.is_over:
            view = match.view(0)
            move = bots.heuristic_bot(view, Random(0))
            self.make(move, view)
            number = len(match.record.moves)
            match = self.match
            assert match.record.moves[number] == move
        return match

    def start(self, game, preset=None, players=None):
        self.press("#new-match")
        self.press(f"#choice [name=game][value={game}]")
        self.press(f"#choice [name=preset][value={preset or game}]")
        if players:
            self.press(f'#choice [name=players][value="{players}"]')
        self.press("#start")
        assert game_of(self.match).__name__.endswith(game)
        return self.match
