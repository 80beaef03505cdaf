"""The person's part of the screen: what to do, the moves on offer, and the hand."""

from textual.content import Content

from cardrules import burraco
from cardrules._cli.terminal.drawing import WHITE, YELLOW, bold, clickable, flow, ink
from cardrules._cli.terminal.sitting import Sitting

KEYS = "1234567890bcefghijklopqruvwyz"  # for cards and offers: those that are no command's
_CARD_WIDTH = 4


def prompt_lines(sitting: Sitting, width: int) -> list[Content]:
    """A refusal or a hint, or else what to do; and a button for each move on offer."""
    if sitting.answer:
        prompt = Content.styled(sitting.answer, f"bold {YELLOW}")
    else:
        prompt = Content(sitting.say(_task(sitting)))
    buttons = [
        clickable(
            Content.assemble(bold(f"{key} "), (f" {sitting.label(move)} ", f"#000000 on {WHITE}")),
            f"choose({place})",
        )
        for place, (key, move) in enumerate(zip(KEYS, sitting.offers, strict=False))
    ]
    return [prompt, *flow(buttons, width)]


def _task(sitting: Sitting) -> str:
    view = sitting.view
    if view.is_over:
        return "press_for_match" if sitting.match.is_over else "press_for_deal"
    if sitting.offers:
        return "choose"
    if not isinstance(view, burraco.View):
        return "pick_a_card"
    if view.has_drawn:
        return "select_and_use"
    return "draw_or_use_top" if view.rules.pile == "top_card" else "draw_or_take"


def hand_lines(sitting: Sitting, width: int) -> list[Content]:
    """Two lines for each row of cards: their faces, and their keys."""
    faces = []
    keys = []
    for place, card in enumerate(sitting.hand):
        # A very long hand runs out of keys. Its last cards are clicked, or typed in a move.
        key = "" if sitting.offers or sitting.view.is_over else KEYS[place : place + 1]
        paper = WHITE
        if place in sitting.selected:
            key += "▲"  # for those who see no colour
            paper = YELLOW
        face = Content.styled(f"{card.symbol:^{_CARD_WIDTH}}", f"bold {ink(card)} on {paper}")
        foot = Content.styled(f" {key:{_CARD_WIDTH - 1}}", f"#555555 on {paper}")
        faces.append(clickable(face, f"pick({place})"))
        keys.append(clickable(foot, f"pick({place})"))
    rows = zip(flow(faces, width, " "), flow(keys, width, " "), strict=True)
    return [line for row in rows for line in row]
