"""Which moves of Burraco fit what was said."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from cardrules._core.cards import Cards, Rank, in_order
from cardrules._core.messages import Message, sentence
from cardrules._core.tuples import without
from cardrules._text.reading.notation import BY_NOTATION, not_one_card
from cardrules._text.reading.phrases import Named, Reading
from cardrules._text.reading.reader import Reader, is_allowed
from cardrules._text.reading.said import Action, Amount, Said, Target
from cardrules._text.reading.setting import NoMoveError, Setting, needs_a_suit, one_move_at_a_time
from cardrules._text.roles import Role
from cardrules.burraco._choosing import choices_for, holds_all, nearest_cards, options_of
from cardrules.burraco._legality import why_not_open
from cardrules.burraco._melds.layout import SMALLEST_MELD, MeldKind
from cardrules.burraco._melds.meld import Meld, Melds, accepted_by, attached, meld_of, naturals_of
from cardrules.burraco._rules import has_closed_pile, is_brazilian
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Lay,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    as_lay,
    as_take,
)
from cardrules.errors import IllegalMoveError, ParseError

_EXAMPLES: list[Move] = [Draw(), TakePile(), OpenMeld("3h 4h 5h"), Attach(0, "6h"), Discard("Kc")]
_MOST_TRIES = 50
_EITHER_LAY = frozenset({Role.MELD, Role.ATTACH})
_KINDS = {Role.RUN: MeldKind.RUN, Role.SET: MeldKind.SET}


class BurracoReader(Reader[State, View, Move]):
    def setting(self, state: State | View, lang: str) -> Setting:
        return Setting(lang, "burraco")

    def fits(self, state: State | View, said: Said, hand: Cards | None) -> Iterable[Move | None]:
        if said.takes_pile:
            return _takes(state, said, hand)
        if said.action is Action.DRAW or said.source:
            return _draws(state, said)
        if said.closes:
            return _closings(state, said, hand)
        if said.action is Action.DISCARD:
            return _discards(state, said, hand)
        _check_is_laid(said)
        return _lays(state, said, hand)

    def nearest(self, state: State | View, said: Said, hand: Cards | None) -> Move:
        held = () if hand is None else hand
        if said.takes_pile:
            said = _with_top_card(state, said)[-1]
            return as_take(_nearest_lay(state, said, state.discards[-1:] + held))
        if _is_a_discard(said):
            return Discard(nearest_cards(said, held)[0])
        return _nearest_lay(state, said, held)

    def from_notation(self, state: State | View, words: Sequence[str]) -> Move | None:
        match words:
            case ["draw"]:
                return Draw()
            case ["take"]:
                return TakePile()
            case ["discard", card] if card in BY_NOTATION:
                return Discard(BY_NOTATION[card])
            case ["take", "and", *rest]:
                lay = _lay_from_notation(rest)
                if lay and not has_closed_pile(state.rules):
                    raise one_move_at_a_time()
                return as_take(lay) if lay else None
        return _lay_from_notation(words)

    def examples(self, state: State | View) -> list[Move]:
        return _EXAMPLES

    def label(self, move: Move) -> Message:
        if isinstance(move, Attach):
            return Message("attach {cards} to {meld}", cards=move.cards, meld=move.meld + 1)
        if isinstance(move, OpenMeld):
            return Message("meld {cards}", cards=move.cards)
        if isinstance(move, Discard):
            return Message("discard {card}", card=move.card)
        if isinstance(move, Draw):
            return Message("draw")
        if move.cards:
            return Message("take the pile and {move}", move=self.label(as_lay(move)))
        return Message("take the pile")


def _lay_from_notation(words: Sequence[str]) -> Lay | None:
    match words:
        case ["meld", *cards] if cards and all(card in BY_NOTATION for card in cards):
            return OpenMeld([BY_NOTATION[card] for card in cards])
        case ["attach", *cards, "to", number] if cards and number.isdecimal():
            if all(card in BY_NOTATION for card in cards):
                return Attach(int(number) - 1, [BY_NOTATION[card] for card in cards])
    return None


def _draws(state: State | View, said: Said) -> list[Draw | TakePile]:
    """A draw, a take, or both. What is fetched decides, if it is named; and else the verb."""
    is_of_the_pile = said.source is Role.PILE or said.amount is Amount.ALL
    if said.pile_size is not None and (not is_of_the_pile or said.pile_size != state.pile_size):
        raise NoMoveError
    if said.source is Role.STOCK:
        if said.cards or said.amount is Amount.ALL:
            raise NoMoveError
        return [Draw()]
    if is_of_the_pile or said.cards:
        _check_is_the_pile(state, said)
        return [TakePile()]

    may_draw = Role.DRAW in said.verbs
    may_take = Role.TAKE in said.verbs
    if said.amount is Amount.ANY_CARD:
        may_draw |= Role.TAKE_ONE in said.verbs
    if said.amount is not None and may_take:
        if not may_draw or said.amount is Amount.THAT_CARD:  # it could be the top of the pile
            raise NoMoveError
        may_take = state.pile_size == 1
    moves: list[Draw | TakePile] = []
    if may_draw:
        moves.append(Draw())
    if may_take:
        moves.append(TakePile())
    return moves


def _check_is_the_pile(state: State | View, said: Said) -> None:
    """The pile is always taken whole, so what is said of it must be true."""
    if said.cards and said.source is None and Role.TAKE not in said.verbs:
        raise NoMoveError
    if has_closed_pile(state.rules):  # the rules will refuse a bare take, whatever is buried
        return
    pile = state.discards
    if said.amount in (Amount.ANY_CARD, Amount.THAT_CARD) and len(pile) > 1:
        raise NoMoveError
    if said.cards and not (len(said.cards) == len(pile) and holds_all(pile, said.cards)):
        raise NoMoveError


def _takes(state: State | View, said: Said, hand: Cards | None) -> Iterator[Move | None]:
    """The takes of a closed pile, each of which lays its top card."""
    if not has_closed_pile(state.rules):
        raise one_move_at_a_time()
    top = state.discards[-1:]
    cards_at_hand = None if hand is None else in_order(hand + top)
    for laid in _with_top_card(state, said):
        for lay in _lays(state, laid, cards_at_hand):
            if lay is None or without(top, lay.cards):  # it must use the top card
                yield None
            elif said.closes and len(lay.cards) < _hand_size(state) + state.pile_size:
                raise one_move_at_a_time()
            else:
                yield as_take(lay)


def _with_top_card(state: State | View, said: Said) -> list[Said]:
    """In "take the pile with the 6 and the 7", the top card may go unsaid."""
    if said.implies_top_card:
        said = said._replace(verbs=_EITHER_LAY)
    is_unsaid = said.implies_top_card or not (said.cards or said.shape)
    if not is_unsaid or not state.discards:
        return [said]
    top = state.discards[-1]
    with_top = said._replace(cards=(Named((top.rank,), top.suit), *said.cards))
    return [said, with_top] if said.cards else [with_top]


def _hand_size(state: State | View) -> int:
    if isinstance(state, View):
        return state.hand_sizes[state.to_move]
    return len(state.hands[state.to_move])


def _is_a_discard(said: Said) -> bool:
    if said.action is None and said.closes:
        return len(said.cards) <= 1 and not said.target and not said.shape
    return said.action is Action.DISCARD


def _closings(state: State | View, said: Said, hand: Cards | None) -> Iterator[Move | None]:
    """The moves that empty the hand. Only in Brazil can a meld close."""
    can_lay = is_brazilian(state.rules) and said.action is not Action.DISCARD
    if _is_a_discard(said) and (_hand_size(state) == 1 or not state.has_drawn):
        discards = _discards(state, said, hand)
        yield from discards
        if not can_lay or hand is None or any(is_allowed(state, move) for move in discards):
            return
    elif said.action is Action.LAY and not can_lay:
        raise one_move_at_a_time()
    elif not can_lay:
        fault = sentence("To close you must be down to your last card: meld the others first.")
        raise ParseError("bad_move", Message(fault))

    if said.action is None:
        said = said._replace(verbs=_EITHER_LAY)
    if not said.cards and not said.shape:
        if hand is None:
            raise NoMoveError
        said = said._replace(cards=tuple(Named((card.rank,), card.suit) for card in hand))
    lays = [lay for lay in _lays(state, said, hand) if lay]
    closings = [lay for lay in lays if len(lay.cards) == _hand_size(state)]
    if lays and not closings and said.action is Action.LAY:
        raise one_move_at_a_time()
    if not closings and _hand_size(state) > 1:
        raise ParseError("bad_move", Message("No one move lays all the cards that you hold."))
    yield from closings


def _discards(state: State | View, said: Said, hand: Cards | None) -> list[Discard]:
    if not said.cards:
        if hand is None or not (said.closes or _hand_size(state) == 1):
            raise NoMoveError
        return [Discard(card) for card in dict.fromkeys(hand)]
    if len(said.cards) > 1 or said.cards[0].is_plural:
        raise not_one_card(max(len(said.cards), 2))  # a plural is two at least
    named = said.cards[0]
    if named.is_complete or hand is None:
        return [Discard(card) for card in options_of(named)]
    return [Discard(card) for card in options_of(named) if card in hand]


def _check_is_laid(said: Said) -> None:
    """Refuse words that need not be a meld or an attachment."""
    has_a_place = said.shape is not None or said.target is not None
    if said.action is None:  # one or two cards could as well be discards
        is_laid = len(said.cards) >= SMALLEST_MELD or (bool(said.cards) and has_a_place)
    elif Role.DISCARD in said.verbs:  # "drop the king"
        is_laid = has_a_place or len(said.cards) > 1 or any(it.is_plural for it in said.cards)
    else:
        is_laid = bool(said.cards) or said.shape in _KINDS
    if not is_laid:
        raise NoMoveError


def _may_open(said: Said) -> bool:
    return said.target is None and (Role.MELD in said.verbs or not said.verbs)


def _may_attach(said: Said) -> bool:
    return said.target is not None or (Role.ATTACH in said.verbs and not said.is_new)


def _lays(state: State | View, said: Said, hand: Cards | None) -> Iterator[Lay | None]:
    """A verb that can mean both attaches only when the cards cannot open a meld."""
    _check_numbers_are_cards(state, said, hand)
    has_opened = False
    if _may_open(said):
        for opening in _openings(state, said, hand):
            has_opened |= opening is not None
            yield opening
    if _may_attach(said) and not has_opened:
        yield from _attachments(state, said, hand)


def _openings(state: State | View, said: Said, hand: Cards | None) -> Iterator[OpenMeld | None]:
    for cards in choices_for(said, hand):
        meld = meld_of(cards, state.rules)
        opens = (
            meld is not None
            and _has_shape(meld, said.shape)
            and _is_as_natural(meld, cards, said)
            and why_not_open(state.rules, _own_melds(state), meld) is None
        )
        yield OpenMeld(cards) if opens else None


def _attachments(state: State | View, said: Said, hand: Cards | None) -> Iterator[Attach | None]:
    melds = _own_melds(state)
    indices = _melds_named(state, said)
    if not indices:
        return
    for cards in choices_for(said, hand):
        near = [index for index in indices if not set(cards).isdisjoint(accepted_by(melds[index]))]
        if not near:
            yield None
        for index in near:
            grown = attached(melds[index], cards)
            yield Attach(index, cards) if grown and _is_as_natural(grown, cards, said) else None


def _check_numbers_are_cards(state: State | View, said: Said, hand: Cards | None) -> None:
    """Refuse a bare number that could be a count, a meld's number or a line's number in a list."""
    cards = said.cards
    if not any(named.bare_number or named.could_be_a_count for named in cards):
        return
    for named, after in pairwise(cards):
        is_next_in_a_run = after.ranks in ((Rank.THREE,), (Rank.ACE,))
        if named.could_be_a_count and named.ranks == (Rank.TWO,) and not is_next_in_a_run:
            if after.bare_number and _may_attach(said):  # "attach 2 6"
                raise needs_a_suit(named.word)
            raise NoMoveError  # "2 re" are two kings, and never spend a 2
    if said.verbs and Role.ATTACH not in said.verbs:
        return
    first = cards[0]
    last = cards[-1]
    could_be_a_meld = 0 < first.bare_number <= max(Rank.TWO, len(_own_melds(state)))
    if len(cards) == 1 and first.follows_meld_word and could_be_a_meld:  # "attach meld 1"
        raise needs_a_suit(first.word)
    if said.target is not None:
        return

    # No meld was named, and one might have been: by the first number, or by the last.
    if first.bare_number == Rank.TWO:
        if len(cards) == 1:  # "gioco 2", "attacco tris 2"
            is_in_doubt = said.shape is not None or Role.SOME_MELD in said.verbs
        else:
            starts_a_row = cards[1].ranks == (Rank.THREE,) and not cards[1].is_short
            could_number_a_line = not said.verbs and first.word.isdigit()
            is_set_apart = could_number_a_line or first.follows_meld_word or cards[1].has_own_suit
            is_in_doubt = is_set_apart and not starts_a_row
        if is_in_doubt:
            raise needs_a_suit(first.word)
    if last.bare_number and len(cards) > 1:
        if _may_open(said) and len(cards) >= SMALLEST_MELD:
            is_in_doubt = False
        else:
            is_in_doubt = last.bare_number == Rank.TWO or cards[-2].has_own_suit
        as_number = said._replace(cards=cards[:-1], target=Target(last.bare_number))
        if is_in_doubt or any(islice(_attachments(state, as_number, hand), _MOST_TRIES)):
            raise needs_a_suit(last.word)


def _nearest_lay(state: State | View, said: Said, hand: Cards) -> Lay:
    cards = nearest_cards(said, hand)
    if _may_open(said):
        return OpenMeld(cards)
    number = said.target.number if said.target else None
    if number is not None and not 0 < number <= len(_own_melds(state)):
        return Attach(number - 1, cards)
    indices = _melds_named(state, said)
    if not indices and (said.target or said.shape):
        raise IllegalMoveError("no_such_meld", Message("Your side has no such meld."))
    if len(indices) > 1 and (said.names_its_cards or not without(cards, hand)):
        fault = Message("{cards} fits none of your side's melds.", cards=cards)
        raise ParseError("does_not_fit", fault, cards)
    return Attach(indices[0] if indices else 0, cards)


def _own_melds(state: State | View) -> Melds:
    return state.melds[state.side_of(state.to_move)]


def _has_shape(meld: Meld, shape: Role | None) -> bool:
    if shape is Role.BURRACO:
        return meld.grade is not None
    return shape is None or _KINDS[shape] is meld.kind


def _is_as_natural(meld: Meld, laid: Cards, said: Said) -> bool:
    """Whether a meld that was called clean is so, and a 2 that was called natural is in place."""
    if said.is_clean and meld.wild is not None:
        return False
    twos = [named for named in said.cards if named.is_natural]
    if not twos:
        return True
    already_there = without(meld.cards, laid)
    if meld.wild in already_there:
        already_there = without(already_there, [meld.wild])
    return holds_all(without(naturals_of(meld), already_there), twos)


def _melds_named(state: State | View, said: Said) -> list[int]:
    """The indices of the side's melds that fit what was said of the one to attach to."""
    target = said.target
    if target is None:
        target = Target(shape=said.shape)
    found = [
        index
        for index, meld in enumerate(_own_melds(state))
        if target.number in (None, index + 1)
        and _has_shape(meld, target.shape)
        and len(meld.cards) >= target.size
        and _has_content(meld, target.cards)
        and not (target.is_clean and meld.wild)
    ]
    if target.place is None:
        return found
    if target.place < 0:
        return found[-1:]
    return found[target.place - 1 : target.place]


def _has_content(meld: Meld, content: Reading) -> bool:
    """A suit alone names a run, and a plural names a set."""
    if not content:
        return True
    natural = naturals_of(meld)[0]
    for named in content:
        if named.is_plural or not named.ranks:
            kind = MeldKind.SET if named.is_plural else MeldKind.RUN
            if meld.kind is not kind or natural not in named.options:
                return False
    return holds_all(meld.cards, [named for named in content if named.ranks])


READER = BurracoReader()
