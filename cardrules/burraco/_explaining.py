"""The rules of Burraco in words, under given options."""

from cardrules._core.messages import Message
from cardrules._text.writing.wording import wording_for
from cardrules.burraco._melds.layout import LARGEST_MELD, SMALLEST_BURRACO, WHOLE_SUIT
from cardrules.burraco._rules import (
    HAND_SIZE,
    ROYAL_RUN,
    ROYAL_SET,
    Rules,
    clean_run_bonus,
    has_closed_pile,
    has_soloist,
    is_brazilian,
    match_length,
    pack_for,
    pozzetto_sizes,
    stall_turns,
)


def rules_in_words(rules: Rules, lang: str, pack: str | None) -> str:
    """A paragraph on each topic, from the deal to the score."""
    wording = wording_for(rules, lang, pack)
    topics = [_deal, _turn, _melds, _burracos, _closing, _score]
    return "\n\n".join(wording.lines(topic(rules), " ") for topic in topics)


def _deal(rules: Rules) -> list[Message]:
    told = [
        Message(
            "Burraco, for {players} players, with {cards} cards. Each gets {count}.",
            players=rules.players,
            cards=len(pack_for(rules)),
            count=HAND_SIZE,
        ),
    ]
    if rules.jokers:
        told.append(Message("Jokers and 2s are wild."))
    else:
        told.append(Message("The 2s are wild, and there are no jokers."))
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
    if has_closed_pile(rules):
        told.append(
            Message(
                "To take the pile you must lay its top card at once, alone or with cards from "
                "your hand. A wild on top must go into a new meld, or be a run's natural 2."
            )
        )
    elif not rules.allow_rediscard:
        told.append(Message("The card of a one-card pile cannot go straight back."))
    return told


def _melds(rules: Rules) -> list[Message]:
    told = [
        Message("A meld has three or more cards, and one wild at most."),
        Message("A run is cards of one suit in a row, with the ace low or high."),
    ]
    if rules.ace_to_ace:
        told.append(Message("A run of fourteen may have an ace at both ends."))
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
            clean=rules.scoring.clean,
            dirty=rules.scoring.dirty,
        )
    ]
    if rules.semi_clean and rules.strict_semi_clean:
        told.append(
            Message(
                "A run of seven natural cards or more with the wild at an end, or a set of just "
                "seven and the wild, is semi-clean: {points}.",
                points=rules.scoring.semi_clean,
            )
        )
    elif rules.semi_clean:
        told.append(
            Message(
                "With seven natural cards beside the wild, which in a run must be in a row, it is "
                "semi-clean: {points}.",
                points=rules.scoring.semi_clean,
            )
        )
    if rules.royal_bonuses:
        told.append(
            Message(
                "A clean run of thirteen scores {run}, and a clean set of eight {set}.",
                run=ROYAL_RUN,
                set=ROYAL_SET,
            )
        )
    if rules.scoring.run_of_13 is not None:
        bonus = clean_run_bonus(rules, WHOLE_SUIT)
        told.append(Message("A clean run of thirteen scores {points}.", points=bonus))
    if rules.ace_to_ace:
        bonus = clean_run_bonus(rules, LARGEST_MELD)
        told.append(Message("A clean run from ace to ace scores {points}.", points=bonus))
    return told


def _closing(rules: Rules) -> list[Message]:
    told = [Message("The first of a side to run out of cards takes its pozzetto, a new hand.")]
    if rules.clean_to_close:
        told.append(Message("With that and a clean burraco, the side may close."))
    else:
        told.append(Message("With that and a burraco, the side may close."))
    if is_brazilian(rules):
        told += [
            Message("You close by laying or discarding your last card."),
            Message(
                "When the stock runs out, a pozzetto becomes the stock. With none left you may "
                "close without one, and the deal ends with the stock."
            ),
        ]
    else:
        told += [
            Message("You close by discarding your last card, which may not be wild."),
            Message("The deal also ends when two cards are left in the stock."),
        ]
    if not has_closed_pile(rules):  # there every turn draws or melds
        told.append(
            Message(
                "It stalls after {count} turns with no draw from the stock and no meld.",
                count=stall_turns(rules),
            )
        )
    return told


def _score(rules: Rules) -> list[Message]:
    scoring = rules.scoring
    told = [Message("Melded cards count for you, and cards in hand against you.")]
    if rules.jokers:
        told.append(Message("A joker is worth {points}.", points=scoring.joker))
    told += [
        Message(
            "A 2 is worth {two}, an ace {ace}, an 8 or higher {high}, and any other card {low}.",
            two=scoring.two,
            ace=scoring.ace,
            high=scoring.high,
            low=scoring.low,
        ),
        Message("Closing scores {points}.", points=scoring.closing),
    ]
    penalty = scoring.no_pozzetto
    if rules.penalty_if_none_taken:
        told.append(Message("A side with no pozzetto loses {points}.", points=penalty))
    else:
        told.append(
            Message("A side with no pozzetto loses {points}, if another took one.", points=penalty)
        )
    if is_brazilian(rules):
        told.append(
            Message("A pozzetto that is never played costs the same, but its cards do not.")
        )
    told.append(Message("A match usually goes to {target}.", target=match_length(rules).target))
    return told
