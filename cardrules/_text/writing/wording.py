"""The one place where messages become text."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from cardrules._core.bases import BaseRules
from cardrules._core.cards import JOKER, RANK_LETTERS, Card, Cards, Rank, Suit
from cardrules._core.contract import spec_of
from cardrules._core.messages import Detailed, Message, Plural, sentence
from cardrules._core.quoting import quote
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang, vocabulary
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from gettext import NullTranslations

PACKS = ("french", "italian")
_MOST_SHOWN = 14  # of the cards in a brief message


class Wording:
    """A language and a pack. `home_pack` is the one that the game is played with in Italy.

    A placeholder may have a style. `:list` gives cards with no articles or "and", `:or` joins
    choices, `:parts` joins with semicolons, `:name` spells out a card, a rank or a suit, and
    `:quoted` shows somebody's text.
    """

    def __init__(
        self,
        lang: str,
        pack: str | None = None,
        home_pack: str = "french",
        *,
        is_brief: bool = False,
    ) -> None:
        self.lang = check_lang(lang)
        self.words = vocabulary(self.lang)
        self._is_brief = is_brief
        if pack is None:
            pack = home_pack if self.words.uses_home_pack else "french"
        elif pack not in PACKS:
            fault = f"pack must be 'french' or 'italian', not {quote(pack)}."
            raise SetupError("bad_argument", fault)
        self.pack = pack

    def say(self, message: Message | str) -> str:
        """The message in this language. Text stays as it is."""
        if not isinstance(message, Message):
            return str(message)
        if isinstance(message, Detailed) and self.lang == DEFAULT_LANG:
            return message.english
        template = self._template(message)
        text = ""
        for words, name, style in _parsed(template):
            if name:
                words = self._joined(words, self.fact(message.facts[name], style))
            text += words
        return capitalised(text) if template.startswith("{card") else text

    def lines(self, messages: Iterable[Message | str], between: str = "\n") -> str:
        return between.join(map(self.say, messages))

    def card_name(self, card: Card) -> str:
        """Such as "queen of hearts"."""
        rank = self.words.rank_names[self.pack][card.rank]
        if card.suit is None:
            return rank
        suit = self.words.suit_names[self.pack][card.suit]
        return self.words.card_name.format(rank=rank, suit=suit)

    def fact(self, fact: object, style: str = "") -> str:
        """One fact as text."""
        if style == "quoted":
            return quote(fact)
        if isinstance(fact, Card):
            return self._card(fact, style)
        if isinstance(fact, Rank):
            return self._rank(fact, style)
        if isinstance(fact, Suit):
            return self._suit(fact, style)
        if isinstance(fact, tuple):
            return self._cards(fact, style)
        if isinstance(fact, list):
            return self._listed([self.fact(item, style) for item in fact], style)
        if isinstance(fact, Message):
            return self.say(fact)
        return str(fact)

    def _template(self, message: Message) -> str:
        catalogue = _catalogue(self.lang)
        if not isinstance(message, Plural):
            return catalogue.gettext(message.id)
        count = message.facts["count"]
        assert isinstance(count, int)
        return catalogue.ngettext(message.id, message.plural, count)

    def _joined(self, words: str, fact: str) -> str:
        """Some words of a sentence and the fact after them: "a" and "Anna" make "ad Anna"."""
        if self.words.contractions and words.endswith(" "):
            earlier, space, last = words[:-1].rpartition(" ")
            for (word, start), both in self.words.contractions.items():
                if word == last and fact.startswith(start):
                    return earlier + space + both + fact.removeprefix(start)
        return words + fact

    def _uses_symbols(self, style: str) -> bool:
        """The Italian pack has no symbols, so its cards are written in words."""
        return self.pack == "french" and style != "name"

    def _card(self, card: Card, style: str) -> str:
        if not self._uses_symbols(style):
            return self._with_article(self.card_name(card), card.rank, style)
        return self.words.joker_symbol if card is JOKER else card.symbol

    def _rank(self, rank: Rank, style: str) -> str:
        if self._uses_symbols(style) and self.lang == DEFAULT_LANG:
            return RANK_LETTERS[rank]
        return self._with_article(self.words.rank_names[self.pack][rank], rank, style)

    def _suit(self, suit: Suit, style: str) -> str:
        if self._uses_symbols(style):
            return suit.symbol
        return self.words.suit_names[self.pack][suit]

    def _with_article(self, name: str, rank: Rank, style: str) -> str:
        if style == "list":
            return name
        articles = self.words.articles
        return articles.get(self.words.rank_names[self.pack][rank], articles[""]) + name

    def _cards(self, cards: Cards, style: str) -> str:
        shown = cards[:_MOST_SHOWN] if self._is_brief else cards
        names = [self._card(card, style) for card in shown]
        if len(shown) < len(cards):
            names.append("…")
            style = "list"
        if self.pack == "french":
            return " ".join(names)
        return self._listed(names, style)

    def _listed(self, items: list[str], style: str) -> str:
        if style == "parts":
            return "; ".join(items)
        if style == "list" or len(items) < 2:
            return ", ".join(items)
        pair = sentence("{most} or {last}") if style == "or" else sentence("{most} and {last}")
        return self.say(Message(pair, most=", ".join(items[:-1]), last=items[-1]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _parsed(template: str) -> list[tuple[str, str, str]]:
    """Each stretch of words, with the name and the style of the placeholder after it, if any."""
    from string import Formatter  # here, to keep the package's import quick

    return [
        (words, name or "", style or "") for words, name, style, _ in Formatter().parse(template)
    ]


@cache
def _catalogue(lang: str) -> "NullTranslations":
    import gettext
    from importlib.resources import files

    if lang == DEFAULT_LANG:
        return gettext.NullTranslations()
    path = files("cardrules._text.languages") / "locale" / lang / "LC_MESSAGES" / "cardrules.mo"
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


def wording_for(rules: BaseRules, lang: str, pack: str | None) -> Wording:
    """A caller's `lang` and `pack`, checked, for the game of these rules."""
    return Wording(lang, pack, spec_of(rules).home_pack)
