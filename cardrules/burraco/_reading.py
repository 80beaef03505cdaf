"""Which moves of Burraco fit what was said."""

from collections.abc import Iterable, Iterator

from cardrules._core.cards import Cards
from cardrules._core.messages import Message
from cardrules._core.tuples import without
from cardrules._text.grammar import NoMoveError, Said, Target
from cardrules._text.notation import not_one_card
from cardrules._text.phrases import Reading, Setting
from cardrules._text.reader import Reader
from cardrules.burraco._legality import why_not_open
from cardrules.burraco._melds.choosing import choices_for, holds_all, nearest_cards, options_of
from cardrules.burraco._melds.layout import SMALLEST_MELD, MeldKind
from cardrules.burraco._melds.meld import Meld, Melds, accepted_by, attached, meld_of
from cardrules.burraco._state import Attach, Discard, Draw, Move, OpenMeld, State, TakePile, View
from cardrules.errors import IllegalMoveError, ParseError

_EXAMPLES: list[Move] = [Draw(), TakePile(), OpenMeld("3h 4h 5h"), Attach(0, "6h"), Discard("Kc")]


class BurracoReader(Reader):
    def setting(self, table: State | View, lang: str) -> Setting:
        return Setting(lang, has_wilds=True)

    def fits(self, table: State | View, said: Said, hand: Cards | None) -> Iterable[Move | None]:
        if said.verbs & {"draw", "take"} or (said.source and not said.verbs):
            return _draws(table, said)
        if "discard" in said.verbs:
            return _discards(table, said, hand)
        # With no verb, one or two cards could as well be discards.
        is_a_meld = len(said.cards) >= SMALLEST_MELD or (said.cards and (said.shape or said.target))
        is_laid = said.verbs & {"meld", "attach"} and (said.cards or said.shape in ("run", "set"))
        if not (is_laid if said.verbs else is_a_meld) or not said.only_has(
            "cards", "shape", "target"
        ):
            raise NoMoveError
        return _lays(table, said, hand)

    def nearest(self, table: State | View, said: Said, hand: Cards | None) -> Move:
        cards = nearest_cards(said, hand or ())
        if "discard" in said.verbs:
            return Discard(cards[0])
        if _may_open(said):
            return OpenMeld(cards)
        melds, named = _own_melds(table), _melds_named(table, said)
        number = said.target and said.target.number
        if number is not None and not 0 < number <= len(melds):
            return Attach(number - 1, cards)
        if said.target and not named:
            raise IllegalMoveError("no_such_meld", Message("Your side has no such meld."))
        if len(named) > 1 and (said.is_complete or not without(cards, hand or ())):
            fault = Message("{cards} fits none of your side's melds.", cards=cards)
            raise ParseError("does_not_fit", fault, cards)
        return Attach(named[0] if named else 0, cards)

    def examples(self, table: State | View) -> list[Move]:
        return _EXAMPLES

    def label(self, move: Move) -> Message:
        if isinstance(move, Attach):
            return Message("attach {cards} to {meld}", cards=move.cards, meld=move.meld + 1)
        if isinstance(move, OpenMeld):
            return Message("meld {cards}", cards=move.cards)
        if isinstance(move, Discard):
            return Message("discard {card}", card=move.card)
        return Message("draw") if isinstance(move, Draw) else Message("take the pile")


def _draws(table: State | View, said: Said) -> list[Move]:
    """The object decides, and then the verb. The pile is always taken whole, so what is said of it must be true."""
    pile, source = table.discards, said.source
    if said.cards or said.amount == "all":
        is_whole = not said.cards or (len(said.cards) == len(pile) and holds_all(pile, said.cards))
        source = (
            "pile"
            if is_whole and source != "stock" and (source or "take" in said.verbs or not said.cards)
            else ""
        )
    elif said.amount == "a_card":
        source = (
            ""
            if source == "pile" and len(pile) > 1
            else source or ("stock" if "draw" in said.verbs else None)
        )
    if source == "" or not said.only_has("source", "amount", "cards"):
        raise NoMoveError
    verbs = {"stock": {"draw"}, "pile": {"take"}}[source] if source else said.verbs
    if (
        said.amount == "a_card" and not source
    ):  # "take a card" is from the stock, unless the pile is one card
        verbs = {"draw", "take"} if len(pile) == 1 else {"draw"}
    return [move for verb, move in (("draw", Draw()), ("take", TakePile())) if verb in verbs]


def _discards(table: State | View, said: Said, hand: Cards | None) -> list[Move]:
    is_last_card = (
        table.hand_sizes[table.to_move] == 1
        if isinstance(table, View)
        else len(table.hands[table.to_move]) == 1
    )
    if said.closes and table.has_drawn and not is_last_card:
        raise ParseError(
            "bad_move",
            Message("To close you must be down to your last card: meld the others first."),
        )
    if not said.only_has("cards", "source", "closes") or said.source == "stock":
        raise NoMoveError
    if not said.cards:
        if hand is None or not (said.closes or is_last_card):
            raise NoMoveError
        return [*map(Discard, dict.fromkeys(hand))]
    if len(said.cards) > 1 or said.cards[0].is_plural:
        raise not_one_card(max(len(said.cards), 2))
    named = said.cards[0]
    return [
        Discard(card)
        for card in options_of(named)
        if named.is_complete or hand is None or card in hand
    ]


def _may_open(said: Said) -> bool:
    return not said.target and ("meld" in said.verbs or not said.verbs)


def _lays(table: State | View, said: Said, hand: Cards | None) -> Iterator[Move | None]:
    """A verb that can mean both attaches only when the cards cannot open a meld."""
    melds, has_opened = _own_melds(table), False
    if _may_open(said):
        for cards in choices_for(said, hand):
            meld = meld_of(cards)
            opens = (
                meld and _has_shape(meld, said.shape) and not why_not_open(table.rules, melds, meld)
            )
            has_opened |= bool(opens)
            yield OpenMeld(cards) if opens else None
    if not has_opened and (said.target or "attach" in said.verbs):
        named = _melds_named(table, said)
        for cards in choices_for(said, hand) if named else ():
            near = [
                index
                for index in named
                if not set(cards).isdisjoint(accepted_by(melds[index].cards))
            ]
            yield from [
                Attach(index, cards) if attached(melds[index], cards) else None for index in near
            ] or [None]


def _own_melds(table: State | View) -> Melds:
    return table.melds[table.side_of(table.to_move)]


def _has_shape(meld: Meld, shape: str | None) -> bool:
    return meld.grade is not None if shape == "burraco" else shape in (None, meld.kind)


def _melds_named(table: State | View, said: Said) -> list[int]:
    """The indices of the side's melds that fit what was said of the one to attach to."""
    target = said.target or Target(shape=said.shape)
    found = [
        index
        for index, meld in enumerate(_own_melds(table))
        if target.number in (None, index + 1)
        and _has_shape(meld, target.shape)
        and _has_content(meld, target.cards)
    ]
    return (
        found
        if target.place is None
        else found[-1:]
        if target.place < 0
        else found[target.place - 1 : target.place]
    )


def _has_content(meld: Meld, content: Reading) -> bool:
    """A suit alone names a run, and a plural names a set."""
    natural = next(card for index, card in enumerate(meld.cards) if index != meld.wild_index)
    for named in content:
        kind = MeldKind.SET if named.is_plural else None if named.ranks else MeldKind.RUN
        if kind and (meld.kind is not kind or natural not in named.options):
            return False
    return holds_all(meld.cards, [named for named in content if named.ranks])


READER = BurracoReader()
