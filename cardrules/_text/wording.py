"""The one place where messages become text."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from cardrules._core.cards import JOKER, RANK_LETTERS, Card, Cards, Rank, Suit
from cardrules._core.messages import Detailed, Message, Plural, sentence
from cardrules._core.quoting import quote
from cardrules._text.vocabulary import DEFAULT_LANG, vocabulary
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from gettext import NullTranslations

PACKS = ("french", "italian")
_MOST_SHOWN = 14  # the largest meld


class Wording:
    """A language and a pack. `home_pack` is the one that the game is played with in Italy.

    In a placeholder, `:list` gives cards with no articles or "and", `:or` joins choices, `:parts` joins
    with semicolons, `:name` spells out a card, a rank or a suit, and `:quoted` shows somebody's text.
    """

    def __init__(
        self,
        lang: str,
        pack: str | None = None,
        home_pack: str = "french",
        *,
        is_brief: bool = False,
    ) -> None:
        self.lang, self.words, self._is_brief = lang, vocabulary(lang), is_brief
        if pack is not None and pack not in PACKS:
            raise SetupError(
                "bad_argument", f"pack must be 'french' or 'italian', not {quote(pack)}."
            )
        self.pack = pack or (home_pack if self.words.uses_home_pack else "french")

    def say(self, message: Message | str) -> str:
        """The message in this language. Text stays as it is."""
        if not isinstance(message, Message):
            return str(message)
        if isinstance(message, Detailed) and self.lang == DEFAULT_LANG:
            return message.english
        template = self._template(message)
        text = template.format_map(
            {name: _Fact(fact, self) for name, fact in message.facts.items()}
        )
        return capitalised(text) if template.startswith("{card") else text

    def lines(self, messages: Iterable[Message | str], between: str = "\n") -> str:
        return between.join(map(self.say, messages))

    def card_name(self, card: Card) -> str:
        """Such as "queen of hearts"."""
        rank = self.words.rank_names[self.pack][card.rank]
        suit = card.suit and self.words.suit_names[self.pack][card.suit]
        return self.words.card_name.format(rank=rank, suit=suit) if suit else rank

    def fact(self, fact: object, style: str = "") -> str:
        """One fact as text."""
        if style == "quoted":
            return quote(fact)
        if isinstance(fact, Card):
            return self._card(fact, style)
        if isinstance(fact, Rank):
            return self._rank(fact, style)
        if isinstance(fact, Suit):
            return (
                self.words.suit_names[self.pack][fact]
                if self.pack == "italian" or style == "name"
                else fact.symbol
            )
        if isinstance(fact, tuple):
            return self._cards(fact, style)
        if isinstance(fact, list):
            return self._listed([self.fact(item, style) for item in fact], style)
        return self.say(fact) if isinstance(fact, Message) else str(fact)

    def _template(self, message: Message) -> str:
        catalogue = _catalogue(self.lang)
        if isinstance(message, Plural):
            count: Any = message.facts["count"]
            return catalogue.ngettext(message.id, message.plural, count)
        return catalogue.gettext(message.id)

    def _card(self, card: Card, style: str) -> str:
        """The Italian pack has no symbols, so its cards are written in words."""
        if self.pack == "french" and style != "name":
            return self.words.joker_symbol if card is JOKER else card.symbol
        return self._with_article(self.card_name(card), card.rank, style)

    def _rank(self, rank: Rank, style: str) -> str:
        if self.pack == "french" and self.lang == DEFAULT_LANG and style != "name":
            return RANK_LETTERS[rank]
        return self._with_article(self.words.rank_names[self.pack][rank], rank, style)

    def _with_article(self, name: str, rank: Rank, style: str) -> str:
        articles = self.words.articles
        return (
            name
            if style == "list"
            else articles.get(self.words.rank_names[self.pack][rank], articles[""]) + name
        )

    def _cards(self, cards: Cards, style: str) -> str:
        names = [
            self._card(card, style) for card in (cards[:_MOST_SHOWN] if self._is_brief else cards)
        ]
        if len(names) < len(cards):
            return (" " if self.pack == "french" else ", ").join([*names, "…"])
        return " ".join(names) if self.pack == "french" else self._listed(names, style)

    def _listed(self, items: list[str], style: str) -> str:
        if style == "parts":
            return "; ".join(items)
        if style == "list" or len(items) < 2:
            return ", ".join(items)
        pair = sentence("{most} or {last}") if style == "or" else sentence("{most} and {last}")
        return self.say(Message(pair, most=", ".join(items[:-1]), last=items[-1]))


class _Fact:
    def __init__(self, fact: object, wording: Wording) -> None:
        self._fact, self._wording = fact, wording

    def __format__(self, style: str) -> str:
        return self._wording.fact(self._fact, style)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _catalogue(lang: str) -> "NullTranslations":
    import gettext
    from importlib.resources import files

    if lang == DEFAULT_LANG:
        return gettext.NullTranslations()
    with (files("cardrules._text") / "locale" / lang / "LC_MESSAGES" / "cardrules.mo").open(
        "rb"
    ) as file:
        return gettext.GNUTranslations(file)
