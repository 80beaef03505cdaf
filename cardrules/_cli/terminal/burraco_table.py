"""The table of Burraco: the stock, the pile, each side's melds and, at the end, its count."""

import attrs
from textual.content import Content

from cardrules import burraco
from cardrules._cli.terminal.drawing import WHITE, YELLOW, bold, clickable, faces, flow
from cardrules._cli.terminal.sitting import PERSON, Sitting


def table_lines(sitting: Sitting, width: int) -> list[Content]:
    view: burraco.View = sitting.view
    lines = _stock_and_pile(sitting, view, width)
    own = view.side_of(PERSON)
    others = [side for side in range(len(view.sides)) if side != own]
    for side in (*others, own):  # the person's melds lie next to the hand
        lines += flow(_side(sitting, view, side), width)
        lines += flow(_melds(sitting, view.melds[side], is_own=side == own), width)
        if view.score is not None:
            lines.append(Content(sitting.say("tally", **attrs.asdict(view.score.tallies[side]))))
    return lines


def _stock_and_pile(sitting: Sitting, view: burraco.View, width: int) -> list[Content]:
    stock = Content(f"{sitting.say('stock')} {view.stock_size}")
    pile = [Content(f"   {sitting.say('pile')} {view.pile_size} ")]
    pile += [faces([card]) for card in view.discards]
    pieces = [clickable(stock, "draw"), *(clickable(piece, "take") for piece in pile)]
    return flow(pieces, width, gap="")


def _side(sitting: Sitting, view: burraco.View, side: int) -> list[Content]:
    """Who plays for the side and how many cards each holds, its points, and its pozzetto."""
    pieces = []
    for seat in view.sides[side]:
        pieces.append(bold(sitting.names[seat]) + f" ({view.hand_sizes[seat]})")
    pieces.append(Content(f"{sitting.say('points')} {burraco.points_so_far(view)[side]}"))
    pozzetto = "pozzetto_taken" if view.pozzetto_taken[side] else "pozzetto_not_taken"
    return [*pieces, Content(sitting.say(pozzetto))]


def _melds(sitting: Sitting, melds: tuple[burraco.Meld, ...], *, is_own: bool) -> list[Content]:
    """Each meld with its number. Those that would take the selected cards stand out."""
    takers = sitting.ways_to_lay() if is_own else {}
    pieces = []
    for index, meld in enumerate(melds):
        mark, paper = ("+", YELLOW) if index in takers else (":", WHITE)
        piece = Content.assemble(f"{index + 1}{mark} ", faces(meld.cards, paper))
        if meld.grade is not None:
            piece += sitting.say(meld.grade.value)
        pieces.append(clickable(piece, f"lay_on({index})") if is_own else piece)
    return pieces
