"""The words of each language, in a file that is named for its `lang`.

To add a language, write its `VOCABULARY` here and its catalogue in `locale`. Nothing else names
it, and it changes nothing that another language reads.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from cardrules._core.cards import Card, Rank, Suit
from cardrules._text.roles import Role

T = TypeVar("T")


class Vocabulary(NamedTuple):
    """How one language writes cards, and the words that it reads.

    In the words that are read, spaces separate spellings, and an underscore joins the words of a
    phrase. Each is also read without its accents.
    """

    # What is written. These names are read too.
    rank_names: Mapping[str, Mapping[Rank, str]]
    """By pack."""
    suit_names: Mapping[str, Mapping[Suit, str]]
    """By pack."""
    card_name: str
    articles: Mapping[str, str]
    """By the name of a rank; under "" is the usual one."""
    contractions: Mapping[tuple[str, str], str]
    """For a word of a sentence and the start of the fact after it: what stands for the two."""
    joker_symbol: str
    uses_home_pack: bool
    """Whether its speakers name each game's cards as Italy does."""

    # What is read
    also_reads: tuple[str, ...]
    """The languages whose words it takes as well."""
    suit_letters: Mapping[str, Mapping[Suit, str]]
    """By pack. The library's own letters serve wherever these have no other use for them."""
    rank_letters: Mapping[str, Rank]
    """Those that are ranks before a suit letter, besides the library's own."""
    joker_letter: str
    """One that may stand for the joker."""
    ranks: Mapping[Rank, str]
    plurals: Mapping[Rank, str]
    suits: Mapping[str, Mapping[Suit, str]]
    """By pack."""
    cards: Mapping[Card, str]
    numbers: Mapping[int, str]
    counts: Mapping[int, str]
    """Words that only count: "a pair of"."""
    sets: Mapping[int, str]
    """Sets of a given size: "three of a kind"."""
    places: Mapping[int, str]
    """From 1; the last is -1."""
    words: Mapping[Role, str]

    # What a scorekeeper says of a number of points. No move has these words.
    points: str
    """The words that may follow the number."""
    minus: str
    no_points: str


def by_words(meanings: Iterable[T], words: str) -> dict[T, str]:
    """Each meaning with its word."""
    return dict(zip(meanings, words.split(), strict=True))
