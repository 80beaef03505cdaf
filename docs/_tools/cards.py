"""An MkDocs hook that draws [[3h 4h JK]] as cards."""

import re

from cardrules import parse_cards


def _drawn(found: re.Match[str]) -> str:
    faces = (f'<span class="card {card.suit or "joker"}">{card.symbol}</span>' for card in parse_cards(found[1]))
    return f'<span class="cards">{" ".join(faces)}</span>'


def on_page_markdown(markdown: str, **_: object) -> str:
    return re.sub(r"\[\[(\w+(?: \w+)*)\]\]", _drawn, markdown)
