"""`cardrules duel`: one bot against another."""

import os
import pkgutil
import signal
import sys
from pathlib import Path

from cardrules import PRESETS, bots, briscola, game_of
from cardrules._cli.failures import CommandError, importing_extra
from cardrules._cli.words import say

_BUILT_IN: dict[str, bots.Bot] = {
    "random": bots.random_bot,
    "passive": bots.passive_bot,
    "greedy": bots.greedy_bot,
    "heuristic": bots.heuristic_bot,
    "expert": bots.expert_bot,
}


def run(a: str, b: str, preset: str, deals: int, jobs: int, lang: str) -> None:
    with importing_extra("arena", lang):
        from cardrules.arena import duel

    first, second = find_bot(a, lang), find_bot(b, lang)
    if jobs != 1:
        # A terminal sends Ctrl-C to the workers too, and each would print a traceback. So a tiny
        # duel starts them while it is ignored, which they inherit, and the real one reuses them.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            duel(briscola, bots.random_bot, bots.random_bot, deals=2, jobs=jobs)
        finally:
            signal.signal(signal.SIGINT, handler)

    rules = PRESETS[preset]
    progress = sys.stderr.isatty()
    result = duel(
        game_of(rules), first, second, rules=rules, deals=deals, jobs=jobs, progress=progress
    )
    low, high = result.interval
    print(say("duel_score", lang, score=result.score, low=low, high=high))
    print(say("duel_deals", lang, wins=result.wins, draws=result.draws, losses=result.losses))
    print(say("duel_margin", lang, margin=result.margin))


def find_bot(name: str, lang: str) -> bots.Bot:
    """The bot that a level, a built-in name or `module:function` stands for."""
    name = name.strip()
    if ":" in name:
        return _imported(name, lang)
    if name.isdecimal() and len(name) == 1:
        return bots.level(int(name))
    bot = _BUILT_IN.get(name.lower().removesuffix("_bot"))
    if bot is None:
        raise CommandError(say("no_such_bot", lang, name=name, built_in=", ".join(_BUILT_IN)))
    return bot


def _imported(name: str, lang: str) -> bots.Bot:
    module, _, function = name.rpartition(":")
    # `python -m` has the current directory on the path, but an installed script does not.
    sys.path.insert(0, os.getcwd())
    if module.endswith(".py") or os.sep in module:  # a shell completes the name of a file
        file = Path(module).absolute()
        sys.path.insert(0, str(file.parent))
        module = file.stem
    try:
        bot: bots.Bot = pkgutil.resolve_name(f"{module}:{function}")
    except Exception as error:  # the module is the user's own, and may raise anything
        cause = f"{type(error).__name__}: {error}"
        raise CommandError(say("cannot_import", lang, name=name, cause=cause)) from error
    if not callable(bot):
        raise CommandError(say("not_a_bot", lang, name=name))
    return bot
