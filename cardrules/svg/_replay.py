"""A web page that steps through a deal."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template

import attrs

from cardrules._core.bases import BaseState
from cardrules._core.contract import spec_of
from cardrules._core.messages import Message
from cardrules._core.type_variables import M, S
from cardrules._match.record import Record
from cardrules._text.vocabulary import check_lang
from cardrules._text.writing.narration import seat_names
from cardrules._text.writing.wording import wording_for
from cardrules.svg._painter import Painter
from cardrules.svg._scenes import table_picture

_WORDS = {
    "first": Message("First position"),
    "back": Message("Previous move"),
    "forward": Message("Next move"),
    "last": Message("Last position"),
    "story": Message("Moves"),
    "start": Message("The position before the first move."),
}


def replay_page(
    record: Record[S, M], names: Sequence[str] | None, lang: str, pack: str | None
) -> str:
    """The page, with a picture and a sentence for each move."""
    spec = spec_of(record.start)
    rules = record.start.rules
    wording = wording_for(rules, lang, pack)
    paint = Painter(wording, seat_names(names, rules.players))
    states = record.states()

    lines = []
    for state, move in zip(states, record.moves, strict=False):
        told = spec.game.describe(state, move, names=names, lang=lang, pack=pack)
        lines.append(f"<li>{escape(told)}</li>")

    page = Template(files("cardrules.svg").joinpath("replay.html").read_text(encoding="utf-8"))
    return page.substitute(
        {name: escape(wording.say(words)) for name, words in _WORDS.items()},
        lang=check_lang(lang),
        title=spec.name.title(),
        moves=len(record.moves),
        lines="\n".join(lines),
        pictures=_packed(_with_open_hands(state, paint) for state in states),
    )


def in_frame(page: str) -> str:
    """The page in a sandboxed frame, so that its script cannot reach the notebook around it."""
    size = "width: 100%; height: 42rem; border: 0"
    return f'<iframe sandbox="allow-scripts" style="{size}" srcdoc="{escape(page)}"></iframe>'


def _with_open_hands(state: BaseState, paint: Painter) -> str:
    """The table as a spectator would see it if every hand lay face up."""
    view = attrs.evolve(spec_of(state).game.observe(state, None), known=state.hands)
    return table_picture(view, paint, are_hands_open=True)


def _packed(pictures: Iterable[str]) -> str:
    """The pictures as the page's script reads them.

    A picture is larger than zlib's window, so zlib alone would not see that each repeats the last.
    So each is first cut into pieces, and stored as the numbers of its pieces.
    """
    numbers: dict[str, int] = {}
    frames = []
    for picture in pictures:
        pieces = re.split("(?=<g )", picture)
        frames.append([numbers.setdefault(piece, len(numbers)) for piece in pieces])
    text = json.dumps({"pieces": list(numbers), "frames": frames}, separators=(",", ":"))
    return b64encode(zlib.compress(text.encode())).decode()
