"""Pictures of cards and tables. Each call gives a whole SVG document as text, and needs no extra.

A picture has no ids, styles or scripts, so any number can share a page. To make one tappable,
look for these:

| Attribute | On | Value |
|---|---|---|
| `data-card` | A card that is face up | Its `str` |
| `data-wild` | The card that acts as wild in a meld | Empty |
| `data-meld` | A meld | Its index in its side's melds |
| `data-grade` | A burraco | Its `Grade` |
| `data-zone` | A place | Its name |
| `data-seat`, `data-side` | The places `seat` and `melds` | Whose they are |

The places are `hand` (the viewer's), `seat` (another's), `stock`, `trump`, `trick`, `last_trick`,
`auction`, `called`, `pile`, `pozzetti` and `melds`. A `Card`, a `Meld` and a `View` draw
themselves in a notebook.
"""

from collections.abc import Sequence

from cardrules._core.bases import BaseView
from cardrules._core.cards import Card, CardsLike
from cardrules._core.contract import spec_of
from cardrules._core.options import check_choice
from cardrules._core.quoting import quote
from cardrules._text.reading.notation import as_card, as_cards
from cardrules._text.writing.narration import seat_names
from cardrules._text.writing.wording import PACKS, Wording, wording_for
from cardrules.svg._layout import cards_document
from cardrules.svg._painter import Painter
from cardrules.svg._scenes import table_picture

__all__ = ["card", "cards", "table"]

_WIDEST_ROW = 680


def card(card: Card | str, *, lang: str = "en", pack: str = "french") -> str:
    """Draw one card.

    ```pycon
    >>> from cardrules import svg
    >>> "<title>knight of cups</title>" in svg.card("Qh", pack="italian")
    True

    ```

    Args:
        card: The card, or its text.
        lang: The language of the text, and of the picture's title: `"en"`, `"it"` or `"pt"`.
        pack: The design: `"french"`, or the narrower `"italian"`.

    Returns:
        An SVG document. It is a string, and a notebook shows it as a picture.

    Raises:
        ParseError: The text is not one card.
        SetupError: There is no such language or pack (`bad_argument`).
    """
    return cards([as_card(card, lang)], lang=lang, pack=pack)


def cards(cards: CardsLike, *, lang: str = "en", pack: str = "french") -> str:
    """Draw cards in a row. The cards of a long row overlap.

    ```pycon
    >>> from cardrules import svg
    >>> svg.cards("3h 4h JK").count("data-card")
    3

    ```

    Args:
        cards: The cards from left to right, or their text.
        lang: The language of the text, and of the picture's title: `"en"`, `"it"` or `"pt"`.
        pack: The design: `"french"`, or the narrower `"italian"`.

    Returns:
        An SVG document. It is a string, and a notebook shows it as a picture.

    Raises:
        ParseError: The text is not a list of cards.
        SetupError: There is no such language or pack (`bad_argument`).
    """
    shown = as_cards(cards, lang)
    wording = Wording(lang, check_choice(pack, "pack", PACKS, "bad_argument"))
    row = Painter(wording).cards(shown, room=_WIDEST_ROW)
    return cards_document(row, ", ".join(map(wording.card_name, shown)))


def table(
    view: BaseView, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """Draw the table as one viewer sees it.

    The picture is 400 units wide, and as high as it needs to be.

    ```pycon
    >>> from cardrules import briscola, svg
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> picture = svg.table(view, names=["Nord", "Sud"], lang="it")
    >>> picture.count("data-card"), "<title>sette di bastoni</title>" in picture
    (4, True)

    ```

    Args:
        view: What a player or a spectator sees, in any game.
        names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
        lang: The language to write in: `"en"`, `"it"` or `"pt"`.
        pack: The cards to draw: `"french"` or `"italian"`. By default, those that the speakers of
            that language use in this game.

    Returns:
        An SVG document. It is a string, and a notebook shows it as a picture. It shows the viewer's
        hand, so it is for that viewer alone.

    Raises:
        SetupError: `names`, `lang` or `pack` is not valid (`bad_argument`).
        TypeError: `view` is not a view. A state is refused, since it holds secrets.
    """
    if not isinstance(view, BaseView):
        raise TypeError(f"table takes a view, from observe(state, seat), not {quote(view)}.")
    paint = Painter(wording_for(view.rules, lang, pack), seat_names(names, view.rules.players))
    return table_picture(spec_of(view).as_shown(view), paint)
