"""The command line, and its help."""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from typing import NoReturn

from cardrules import PRESETS
from cardrules._cli.failures import BAD_USAGE, report
from cardrules._cli.languages import LANGUAGES, language_of, users_language

_EXAMPLES = {
    "play": "cardrules play burraco --players 4 --level 3",
    "rules": "cardrules rules chiamata --lang it",
    "review": "cardrules review deal.txt --seat 1",
    "replay": "cardrules replay deal.txt -o deal.html",
    "duel": "cardrules duel mybot:choose greedy --preset burraco --deals 200",
}
_PRESETS = "presets:\n" + textwrap.fill(
    ", ".join(PRESETS), 78, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        report(f"{message} (see '{self.prog} --help')")
        sys.exit(BAD_USAGE)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """The name of the subcommand, and the arguments of its `run`."""
    parser = _Parser(
        prog="cardrules",
        description="Play, learn and review Briscola, Briscola chiamata, Burraco and Buraco.",
        epilog="examples:\n" + textwrap.indent("\n".join(_EXAMPLES.values()), "  "),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    subcommands = parser.add_subparsers(title="commands", dest="subcommand", metavar="COMMAND")

    def add(name: str, summary: str, *notes: str) -> _Parser:
        subparser = subcommands.add_parser(
            name,
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog="\n\n".join([*notes, f"example:\n  {_EXAMPLES[name]}"]),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        subparser.add_argument(
            "--lang",
            type=_language,
            default=users_language(),
            help=f"one of {', '.join(LANGUAGES)} (default: your locale's)",
        )
        return subparser

    _play(add("play", "play against bots in the terminal", _PRESETS))
    _rules(add("rules", "print how to play", _PRESETS))
    _review(add("review", "print a coach's remarks on one player's moves"))
    _replay(add("replay", "write a web page that steps through a deal"))
    _duel(add("duel", "measure one bot against another", _PRESETS))

    arguments = parser.parse_args(argv)
    if vars(arguments).pop("version"):
        from importlib.metadata import version  # here, since it is slow to import

        print("cardrules", version("cardrules"))
        parser.exit()
    if arguments.subcommand is None:
        parser.print_help()
        parser.exit()
    return arguments


def _play(parser: _Parser) -> None:
    _add_preset(parser, "preset", nargs="?")
    parser.add_argument(
        "--players", type=int, metavar="N", help="how many play, with you (default: the preset's)"
    )
    parser.add_argument(
        "--level", type=int, default=5, metavar="N", help="the bots' strength, 1 to 5 (default: 5)"
    )
    parser.add_argument("--seed", metavar="S", help="any text; the same text deals the same cards")


def _rules(parser: _Parser) -> None:
    parser.add_argument("preset", type=_preset, metavar="PRESET", help="the game and its rules")


def _review(parser: _Parser) -> None:
    _add_file(parser, usual_deal="all")
    parser.add_argument(
        "--seat", type=int, default=0, metavar="N", help="the player's seat, from 0 (default: 0)"
    )


def _replay(parser: _Parser) -> None:
    _add_file(parser, usual_deal="the last one played")
    parser.add_argument(
        "-o",
        "--output",
        dest="page",
        required=True,
        metavar="PAGE",
        help="the HTML file to write; - is standard output",
    )


def _duel(parser: _Parser) -> None:
    parser.add_argument(
        "a",
        metavar="A",
        help="the bot to measure: a level from 1 to 5; random, passive, greedy, heuristic or "
        "expert; or module:function, installed or in the current directory",
    )
    parser.add_argument("b", metavar="B", help="its opponent, given in the same way")
    _add_preset(parser, "--preset")
    parser.add_argument(
        "--deals", type=int, default=1000, metavar="N", help="how many to play (default: 1000)"
    )
    parser.add_argument(
        "--jobs",
        type=int,
        default=1,
        metavar="N",
        help="how many processes to use; -1 is one for each core (default: 1)",
    )


def _add_preset(parser: _Parser, name: str, nargs: str | None = None) -> None:
    parser.add_argument(
        name,
        nargs=nargs,
        type=_preset,
        default="briscola",
        metavar="PRESET",
        help="the game and its rules (default: briscola)",
    )


def _add_file(parser: _Parser, usual_deal: str) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="deals as text, or a saved match; - is standard input"
    )
    parser.add_argument(
        "--deal", type=int, metavar="N", help=f"which deal in it, from 1 (default: {usual_deal})"
    )


def _preset(text: str) -> str:
    name = text.strip().lower().replace("_", "-").replace(" ", "-")
    if name not in PRESETS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(PRESETS)}")
    return name


def _language(text: str) -> str:
    lang = language_of(text)
    if lang is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(LANGUAGES)}")
    return lang
