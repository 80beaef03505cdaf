"""A screenful of what the library does: python examples/quickstart.py [SEED]"""

import sys
from random import Random
from textwrap import fill

from cardrules import CardRulesError, bots, briscola, burraco

NAMES = ["North", "South"]


def say(text: str) -> None:
    for line in text.splitlines():
        print(fill(line, width=80, initial_indent="  ", subsequent_indent="  "))


def play_a_trick(seed: str) -> None:
    """Show a player the table, take a hint, and let a bot answer."""
    rng = Random(seed)
    match = briscola.new_match(seed=seed)
    view = match.view(0)
    say(briscola.render(view, names=NAMES))

    hint = bots.hint(view, rng)
    say(f"Hint: {hint.text}")

    match = match.play(hint.move)
    match = bots.take_turn(match, bots.expert_bot, rng)
    say(match.tell(names=NAMES)[0])


def read_typed_moves() -> None:
    """A move is either understood, or refused with the reason."""
    state = burraco.position(hands=["3h 4h 5h 9s Qd Kc", 11], has_drawn=True)
    typed = [
        ("en", "meld 3h 4h 9s"),
        ("it", "calo la scala dal 3 al 5 di cuori"),
        ("pt", "descarto a dama de ouros"),
    ]
    for lang, text in typed:
        say(f"> {text}")
        try:
            say(burraco.describe(state, text, names=NAMES, lang=lang))
        except CardRulesError as error:
            say(error.message(lang))


def play_a_match(seed: str) -> None:
    """Let two bots play deal after deal, and show the sheet."""
    rng = Random(seed)
    players = {0: bots.heuristic_bot, 1: bots.heuristic_bot}
    match = bots.advance(burraco.new_match(seed=seed, deals=2), players, rng)
    while not match.is_over:
        match = bots.advance(match.next_deal(), players, rng)
    say(match.sheet.render(names=NAMES))
    say(match.standings(names=NAMES))


def main(seed: str = "7") -> None:
    print("Briscola, against a bot")
    play_a_trick(seed)
    print("\nBurraco, as people type it")
    read_typed_moves()
    print("\nA match between two bots")
    play_a_match(seed)


if __name__ == "__main__":
    # A pipe on Windows cannot take the suits' symbols otherwise.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    main(*sys.argv[1:2])
