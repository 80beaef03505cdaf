"""Whether what a scorekeeper reports of one side could be the end of a deal."""

from collections import Counter
from itertools import chain

from cardrules._cards.cards import Cards
from cardrules._words.messages import Message
from cardrules.burraco._melds.layout import MeldKind
from cardrules.burraco._melds.meld import POINTS, Melds
from cardrules.burraco._rules import PACK, Rules, why_no_set
from cardrules.errors import SetupError


def check_side(rules: Rules, melds: Melds, held: Cards, worth: int, *, closed: bool, pozzetto_penalty: bool) -> None:
    """Refuse a side that no deal could leave so. Its hands are `worth` so much, and `held` are the cards named."""
    for card, copies in Counter(chain(held, *(meld.cards for meld in melds))).items():
        if copies > PACK.count(card):
            raise SetupError(
                "bad_position",
                Message("The packs have only {count} of {card:list}.", count=PACK.count(card), card=card),
                [card],
            )
    if worth % min(POINTS.values()):
        raise SetupError("bad_position", Message("No cards are worth {points} points.", points=worth))
    check_sets(rules, melds, pooled=2 if rules._has_soloist else 1)
    if closed and pozzetto_penalty:
        raise SetupError("bad_position", Message("A side that has closed has taken its pozzetto."))
    if closed and not any(map(rules._lets_close, melds)):
        raise SetupError("needs_burraco", Message("A side cannot have closed without a burraco that allows it."))
    if closed and worth and rules.players == 2:
        raise SetupError("bad_position", Message("A player who has closed has no card left."))


def check_sets(rules: Rules, melds: Melds, *, pooled: int) -> None:
    """Refuse sets that a side could not have. Its melds are those of so many players, `pooled`."""
    for index, meld in enumerate(melds):
        rank = meld.cards[0].rank
        earlier = tuple(other for other in melds[:index] if other.kind is meld.kind and other.cards[0].rank is rank)
        code = meld.kind is MeldKind.SET and why_no_set(rules, earlier[pooled - 1 :], rank)
        if code == "duplicate_set":
            raise SetupError(code, Message("A side has more sets of one rank than the rules allow."))
        if code:
            raise SetupError(code, Message("These rules do not allow a set of {cards}.", cards=meld.cards), meld.cards)
