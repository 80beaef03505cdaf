"""Reading the cards that a scorekeeper dictates, where only their worth matters."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardrules._core.cards import Cards, CardsLike, Rank
from cardrules._text.reading.lists import phrases_of
from cardrules._text.reading.notation import as_cards
from cardrules._text.reading.phrases import Named, Phrase, Reading, needs_more
from cardrules._text.reading.setting import Setting, list_in_doubt
from cardrules._text.roles import Role
from cardrules._text.vocabulary import check_lang
from cardrules.burraco._melds.layout import SMALLEST_BURRACO, SMALLEST_MELD, WILD_RANKS


def cards_to_count(
    melds: Iterable[CardsLike], in_hand: CardsLike, lang: str
) -> tuple[list[Cards], Cards]:
    """A scorekeeper's melds and hand, whose text may leave out what does not change their worth.

    "Tris di re" and "2 assi, 3 figure e un jolly" will do. Each card that is left open gets a
    stand-in, of which there is no third copy if that can be helped.
    """

    def read(cards: CardsLike, *, is_meld: bool) -> list[Cards]:
        if isinstance(cards, str):
            return _read_to_count(cards, lang, is_meld=is_meld)
        return [(card,) for card in as_cards(cards, lang)]

    options = [read(meld, is_meld=True) for meld in melds]
    *laid, held = _with_stand_ins([*options, read(in_hand, is_meld=False)])
    return laid, held


def _read_to_count(text: str, lang: str, *, is_meld: bool) -> list[Cards]:
    """For each card of a scorekeeper's text, the cards of equal worth that it could be."""
    phrases = phrases_of(text, Setting(check_lang(lang), "list"))
    most = max(map(_plainly_counted, phrases))
    readings = [_sized(phrase) for phrase in phrases if _plainly_counted(phrase) == most]
    if is_meld:
        long_enough = [cards for cards in readings if len(cards) >= SMALLEST_MELD]
        if long_enough:
            readings = long_enough
    if len({tuple(sorted(named.ranks for named in cards)) for cards in readings}) > 1:
        raise list_in_doubt()
    reading = readings[0]

    natural_ranks = {named.ranks for named in reading if named.ranks[0] not in WILD_RANKS}
    is_a_run = is_meld and len(natural_ranks) > 1
    for named in reading:
        differs_in_worth = len(named.ranks) > 1 and Rank.JOKER in named.ranks
        suit_matters = is_a_run and not _is_any_wild_two(named, reading)
        is_vague = suit_matters or (is_meld and len(named.ranks) > 1)
        if differs_in_worth or (is_vague and not named.is_complete):
            raise needs_more(named)
    return [named.options for named in reading]


def _is_any_wild_two(named: Named, run: Reading) -> bool:
    """Whether it is a pinella whose suit cannot matter. Beside a 3 it may make a burraco clean."""
    could_be_natural = len(run) >= SMALLEST_BURRACO and any(it.ranks == (Rank.THREE,) for it in run)
    return named.is_called_wild and not could_be_natural


def _plainly_counted(phrase: Phrase) -> int:
    return len([named for named in phrase.cards if named.is_plainly_counted])


def _sized(phrase: Phrase) -> Reading:
    """The cards, one for one. "A set of kings" is three, and "the kings" is too vague."""
    cards = phrase.cards
    if phrase.shape is Role.SET and len(cards) == 1 and cards[0].ranks:
        return (cards[0]._replace(is_plural=False),) * SMALLEST_MELD
    naturals = [named for named in cards if not named.ranks or named.ranks[0] not in WILD_RANKS]
    if phrase.shape and len(naturals) == 1:
        raise needs_more(naturals[0]._replace(is_plural=True))
    for named in cards:
        if named.is_plural or not named.ranks:
            raise needs_more(named)
    return cards


def _with_stand_ins(lists: Sequence[Sequence[Cards]]) -> list[Cards]:
    """For each card of each list, the one of its options that has been seen least."""
    seen = Counter(options[0] for cards in lists for options in cards if len(options) == 1)
    chosen = []
    for cards in lists:
        stand_ins = []
        for options in cards:
            card = min(options, key=seen.__getitem__)
            if len(options) > 1:
                seen[card] += 1
            stand_ins.append(card)
        chosen.append(tuple(stand_ins))
    return chosen
