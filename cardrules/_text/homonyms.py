"""The few words that have two uses. Where the neighbours do not tell which, both are tried."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from cardrules._core.cards import Rank
from cardrules._text.vocabulary import DEFAULT_LANG
from cardrules._text.words import CARD_ROLES, END, SUIT_ROLES, Word


def drop_stray_dashes(words: list[Word]) -> list[Word]:
    """A dash counts only before a card or a number."""
    return [
        word
        for word, after in pairwise([*words, END])
        if not word.has("dash") or after.has("number", *CARD_ROLES)
    ]


def ways_to_read(
    words: list[Word], lang: str, verbs: frozenset[str] = frozenset()
) -> Iterator[list[Word]]:
    """The words, with one use chosen for each. The first way is the likeliest."""
    padded = [END, END, *words, END, END]
    uses = [_uses(_Around(*padded[index : index + 5]), lang, verbs) for index in range(len(words))]
    for chosen in product(*uses):
        way: list[Word] = []
        for word in chosen:
            if word.has("plural_s"):
                way[-1] = way[-1]._replace(roles={"ranks": way[-1].roles["rank"]})
            elif word is not END:
                way.append(word)
        yield way


class _Around(NamedTuple):
    earlier: Word
    before: Word
    word: Word
    after: Word
    later: Word


def _uses(around: _Around, lang: str, verbs: frozenset[str]) -> list[Word]:
    earlier, before, word, after, _ = around
    if word.has("rank") and word.has("to"):
        return _uses_of_a(around, lang, verbs)
    if word.has("rank") and word.has(
        "suit"
    ):  # the Italian q: quadri after a rank, or else the queen
        follows_a_rank = before.has("of") or before.roles.get("rank", Rank.JOKER) is not Rank.JOKER
        return [word.only("suit", "letter")] * follows_a_rank + [word.only("rank")]
    if word.has("all") and word.has("to"):  # "all the kings", "all'ultimo"
        return [word.only("to")] * after.has("rank", "place") + [word.only("all")]
    is_counted = earlier.has("of", "to", "set") or (
        earlier.has("number") and not earlier.text.isdigit()
    )
    if word.text == "s" and "joined" in word.follows and is_counted:  # "three 7s"
        return [word, Word("s", {"plural_s": True})]
    return [word]


def _uses_of_a(around: _Around, lang: str, verbs: frozenset[str]) -> list[Word]:
    """The letter a is the ace, an English article, and an Italian preposition."""
    earlier, before, word, after, later = around
    ace, to, article = word.only("rank"), word.only("to"), END
    is_attaching = "attach" in verbs and before is not END
    if after.has("number") and later is END and is_attaching:  # "attacco il 6 a 1"
        return [to, ace] if "meld" in verbs else [to]
    if after.has("number") and not after.has("rank"):  # "due a 70"
        return [to] if before.has("rank") else [ace, to]
    if after.has(*SUIT_ROLES) and not after.has("rank"):  # "A♥", "a spade", "a cuori"
        return (
            [ace]
            if len(after.text) == 1
            else [to if is_attaching and "meld" not in verbs else article, ace]
        )
    if (
        after is END
        or after.has("of", "to", "for", "with", "dash", "through")
        or "break" in after.follows
    ):
        return [ace]
    if not after.has(*CARD_ROLES):  # "a run", "a gioco 2"
        return [to, article] if is_attaching and after.has("meld", "place") else [article]
    if before.has("rank"):  # "da 3 a 5", "K A JK"
        return [to] if earlier.has("from") else [ace, to]
    if after.roles.get("rank") in (Rank.TWO, Rank.KING) and later.has("rank", "dash"):  # "A 2 3"
        return [ace]
    is_english = lang == DEFAULT_LANG and not after.is_foreign
    return (
        [article]
        if is_english and len(after.text) > 2 and not later.has("rank")
        else [ace, article]
    )
