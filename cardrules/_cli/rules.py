"""`cardrules rules`: how to play."""

import shutil
import sys
import textwrap

from cardrules import PRESETS, game_of

_WIDEST = 100


def run(preset: str, lang: str) -> None:
    rules = PRESETS[preset]
    text = game_of(rules).explain(rules, lang=lang)
    if sys.stdout.isatty():  # a terminal would break its lines in the middle of words
        width = min(shutil.get_terminal_size().columns, _WIDEST)
        text = "\n".join(textwrap.fill(line, width) for line in text.splitlines())
    print(text)
