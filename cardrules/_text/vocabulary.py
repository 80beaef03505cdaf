"""What a language is made of, besides its catalogue of sentences."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from cardrules._core.cards import Rank, Suit
from cardrules._core.quoting import listing, quote
from cardrules.errors import SetupError

DEFAULT_LANG = "en"
LANGUAGES = {
    "en": "english",
    "it": "italian",
}  # each has a module of that name here, and but for English a catalogue


class Vocabulary(NamedTuple):
    """The words of one language.

    In `words`, each role has its spellings, or a mapping from each meaning to its spellings. Spaces
    separate spellings, and an underscore joins the words of a phrase. The roles are:

    - `verb`: its meanings are the kinds of move. `close` goes with a discard; `wish` may stand before a verb.
    - `rank`, `ranks` (the plural), `suit`, `italian_suit`, `trump`, `card` (one with a name), `wild`,
      `wild_two`, and their plurals `wilds` and `wild_twos`.
    - `number`, and `place` (an ordinal).
    - `stock`, `pile`, `table`, `meld`, `run`, `set`, `burraco`, `group` (a set of a given size), `a_card`,
      `some_card` and `points`.
    - `of`, `to`, `from`, `through`, `with`, `for`, `and`, `all`, `article`, `plural` (an article or a
      preposition that shows one), and `filler`.

    The names of ranks and suits need not be listed again.
    """

    rank_names: Mapping[str, Mapping[Rank, str]]  # by pack
    suit_names: Mapping[str, Mapping[Suit, str]]
    card_name: str
    articles: Mapping[str, str]  # by the name of a rank; "" is the usual one
    joker_symbol: str
    uses_home_pack: bool  # whether its speakers name each game's cards as Italy does
    suit_letters: Mapping[str, Mapping[Suit, str]]  # by pack
    rank_letters: Mapping[str, Rank]  # besides the library's own
    joker_letter: str  # one that may stand for the joker
    either_court: str  # a word for the queen that also means the Italian pack's jack
    words: Mapping[str, str | Mapping[Any, str]]


def vocabulary(lang: str) -> Vocabulary:
    """The vocabulary of a caller's `lang`."""
    if not isinstance(lang, str) or lang not in LANGUAGES:
        raise SetupError(
            "bad_argument",
            f"lang must be {listing(map(quote, LANGUAGES), 'or')}, not {quote(lang)}.",
        )
    return _load(LANGUAGES[lang])


@cache
def _load(module: str) -> Vocabulary:
    found: Vocabulary = import_module(f"{__package__}.{module}").VOCABULARY
    return found


def by_words(meanings: Iterable[Any], words: str) -> dict[Any, str]:
    """Each meaning with its word."""
    return dict(zip(meanings, words.split(), strict=True))
