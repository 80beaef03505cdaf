"""The rules of Burraco in words, for one table's options."""

from cardrules._core.arguments import check_rules
from cardrules._core.messages import Message
from cardrules._text.calls import wording_for
from cardrules.burraco._melds.layout import SMALLEST_BURRACO
from cardrules.burraco._rules import (
    HAND_SIZE,
    PACK,
    Rules,
    has_soloist,
    pozzetto_sizes,
    stall_turns,
)


def explain(rules: Rules, *, lang: str = "en") -> str:
    """How to play under these options, in a few paragraphs.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.explain(burraco.Rules()).splitlines()[0]
    'Burraco, for 2 players, with 108 cards. Each gets 11. Jokers and 2s are wild.'

    ```
    """
    check_rules(rules, Rules)
    wording = wording_for(rules, lang, None)
    topics = [_deal, _turn, _melds, _burracos, _closing, _score]
    return "\n\n".join(wording.lines(topic(rules), " ") for topic in topics)


def _deal(rules: Rules) -> list[Message]:
    told = [
        Message(
            "Burraco, for {players} players, with {cards} cards. Each gets {count}.",
            players=rules.players,
            cards=len(PACK),
            count=HAND_SIZE,
        ),
        Message("Jokers and 2s are wild."),
    ]
    if rules.players == 4:
        told.append(Message("Partners sit opposite, and share their melds."))
    if has_soloist(rules):
        told.append(
            Message(
                "Whoever takes the first pozzetto, of {count} cards, plays alone against the "
                "other two.",
                count=pozzetto_sizes(rules)[0],
            )
        )
    return told


def _turn(rules: Rules) -> list[Message]:
    told = [Message("Draw a card or take the whole pile, meld if you wish, and discard.")]
    if rules.pile == "must_meld":
        told.append(Message("If you take the pile, you must meld or attach."))
    if not rules.allow_rediscard:
        told.append(Message("The card of a one-card pile cannot go straight back."))
    return told


def _melds(rules: Rules) -> list[Message]:
    told = [
        Message("A meld has three or more cards, and one wild at most."),
        Message("A run is cards of one suit in a row, with the ace low or high."),
    ]
    if rules.sets == "none":
        told.append(Message("There are no sets."))
        return told
    if rules.sets == "any":
        told.append(Message("A set is cards of one rank."))
    else:
        told.append(Message("A set is all aces or all threes."))
    if not rules.allow_duplicate_sets:
        told.append(Message("A side may have only one set of a rank."))
    return told


def _burracos(rules: Rules) -> list[Message]:
    told = [
        Message(
            "A meld of {count} or more is a burraco: {clean} points if clean, {dirty} with a wild.",
            count=SMALLEST_BURRACO,
            clean=200,
            dirty=100,
        )
    ]
    if rules.semi_clean and rules.strict_semi_clean:
        told.append(
            Message(
                "A run of seven natural cards or more with the wild at an end, or a set of just "
                "seven and the wild, is semi-clean: {points}.",
                points=150,
            )
        )
    elif rules.semi_clean:
        told.append(
            Message(
                "With seven natural cards in a row beside the wild, it is semi-clean: {points}.",
                points=150,
            )
        )
    if rules.royal_bonuses:
        told.append(
            Message(
                "A clean run of thirteen scores {run}, and a clean set of eight {set}.",
                run=300,
                set=250,
            )
        )
    return told


def _closing(rules: Rules) -> list[Message]:
    told = [Message("The first of a side to run out of cards takes its pozzetto, a new hand.")]
    if rules.clean_to_close:
        told.append(Message("With that and a clean burraco, the side may close."))
    else:
        told.append(Message("With that and a burraco, the side may close."))
    told += [
        Message("You close by discarding your last card, which may not be wild."),
        Message("The deal also ends when two cards are left in the stock."),
        Message(
            "It stalls after {count} turns with no draw from the stock and no meld.",
            count=stall_turns(rules),
        ),
    ]
    return told


def _score(rules: Rules) -> list[Message]:
    told = [
        Message("Melded cards count for you, and cards in hand against you."),
        Message("A joker is worth {points}.", points=30),
        Message(
            "A 2 is worth {two}, an ace {ace}, king to 8 {high}, and 7 to 3 {low}.",
            two=20,
            ace=15,
            high=10,
            low=5,
        ),
        Message("Closing scores {points}.", points=100),
    ]
    if rules.penalty_if_none_taken:
        told.append(Message("A side with no pozzetto loses {points}.", points=100))
    else:
        told.append(
            Message("A side with no pozzetto loses {points}, if another took one.", points=100)
        )
    told.append(Message("A match usually goes to {target}.", target=2005))
    return told
