"""Pictures of cards and tables. Each call gives a whole SVG document as text, and needs no extra.

A picture has no ids, styles or scripts, so any number can share a page. To make one tappable, look for these:

| Attribute | On | Value |
|---|---|---|
| `data-card` | A card that is face up | Its `str` |
| `data-wild` | The card that acts as wild in a meld | |
| `data-meld` | A meld | Its index in its side's melds |
| `data-grade` | A burraco | Its `Grade` |
| `data-zone` | A place | Its name |
| `data-seat`, `data-side` | The places `seat` and `melds` | Whose they are |

The places are `hand` (the viewer's), `seat` (another's), `stock`, `trump`, `trick`, `last_trick`, `auction`, `called`,
`pile` and `melds`. A `Card`, a `Meld` and a `View` draw themselves in a notebook.
"""

from collections.abc import Sequence
from typing import Any

from cardrules._core.cards import Card, CardsLike
from cardrules._core.contract import spec_of
from cardrules._core.quoting import quote
from cardrules._core.values import BaseView
from cardrules._text.calls import wording_for
from cardrules._text.narration import seat_names
from cardrules._text.notation import as_card, as_cards
from cardrules._text.wording import Wording
from cardrules.svg import _briscola, _burraco, _chiamata
from cardrules.svg._layout import Box, document, padded
from cardrules.svg._painter import Painter

__all__ = ["card", "cards", "table"]

_BY_GAME = {"briscola": _briscola, "chiamata": _chiamata, "burraco": _burraco}
_WIDEST = 680  # of a row of cards


def card(card: Card | str, *, pack: str = "french") -> str:
    """One card, of the `"french"` or the `"italian"` pack.

    ```pycon
    >>> from cardrules import svg
    >>> "<title>knight of cups</title>" in svg.card("Qh", pack="italian")
    True

    ```
    """
    return cards([as_card(card)], pack=pack)


def cards(cards: CardsLike, *, pack: str = "french") -> str:
    """Cards in a row, in the order given. More than ten overlap.

    ```pycon
    >>> from cardrules import svg
    >>> svg.cards("3h 4h JK").count("data-card")
    3

    ```
    """
    shown, wording = as_cards(cards), Wording("en", pack or "")
    return _alone(
        Painter(wording).cards(shown, room=_WIDEST), ", ".join(map(wording.card_name, shown))
    )


def table(
    view: BaseView, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """The table as the viewer sees it, 400 wide and as high as it needs. It takes what `render` does.

    ```pycon
    >>> from cardrules import briscola, svg
    >>> picture = svg.table(briscola.observe(briscola.new_game(seed=7), 0), names=["Nord", "Sud"], lang="it")
    >>> picture.count("data-card"), "<title>sette di bastoni</title>" in picture
    (4, True)

    ```
    """
    if not isinstance(view, BaseView):
        raise TypeError(f"table takes a view, from observe(state, seat), not {quote(view)}.")
    paint = Painter(wording_for(view.rules, lang, pack), seat_names(names, view.rules.players))
    name = spec_of(view).name
    return document(
        _BY_GAME[name].table(view, paint) if name in _BY_GAME else paint.table(view, []),
        name.title(),
    )


def _meld(meld: Any) -> str:
    return _alone(_burraco.meld_cards(meld, Painter(Wording("en"))), str(meld))


def _alone(box: Box, title: str) -> str:
    return document(padded(box, box.width + 4, box.height + 4), title)
