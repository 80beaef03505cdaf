"""`cardrules play`: a match against bots, in the terminal."""

import sys

import attrs

from cardrules import PRESETS, bots
from cardrules._cli.failures import INTERRUPTED, CommandError, importing_extra
from cardrules._cli.terminal.sitting import Sitting
from cardrules._cli.words import say


def run(preset: str, players: int | None, level: int, seed: str | None, lang: str) -> None:
    rules = PRESETS[preset]
    if players is not None:
        rules = attrs.evolve(rules, players=players)
    opponent: bots.Bot = bots.level(level)
    with importing_extra("play", lang):
        from cardrules._cli.terminal.app import CardTable
    if not _is_in_terminal():
        raise CommandError(say("no_terminal", lang))

    app = CardTable(Sitting(rules, opponent, seed, lang))
    app.run()
    if app.return_code == INTERRUPTED:
        raise KeyboardInterrupt
    if app.return_code:
        sys.exit(app.return_code)


def _is_in_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
