"""Where a state keeps its cards, and which a seat sees. It does not use `observe`, on purpose."""

from collections import Counter
from itertools import chain

import attrs

from cardrules import JOKER, Rank, briscola, burraco, chiamata, french_deck, italian_deck
from cardrules._core.contract import pack_of


def all_cards(state):
    piles = [
        *state.hands,
        getattr(state, "stock", ()),
        getattr(state, "trick", ()),
        *getattr(state, "taken", ()),
    ]
    if isinstance(state, burraco.State):
        melds = [meld.cards for side in state.melds for meld in side]
        piles += [state.discards, *state.pozzetti, *melds]
    return Counter(chain(*piles))


def pack(rules):
    if isinstance(rules, burraco.Rules):
        return Counter(french_deck(2, 4 if rules.jokers else 0))
    if not isinstance(rules, briscola.Rules | chiamata.Rules):
        return Counter(pack_of(rules))
    left_out = []
    if rules.players == 3:
        left_out = ["2" + rules.removed_two[0]]
    if rules.players == 6:
        left_out = ["2c", "2d", "2h", "2s"]
    return Counter(card for card in italian_deck() if str(card) not in left_out)


def is_wild(card):
    return card is JOKER or card.rank is Rank.TWO


def sees_hand(state, seat, holder):
    if seat == holder or (isinstance(state, burraco.State) and state.is_over):
        return True
    if not isinstance(state, briscola.State):
        return False
    are_partners = seat is not None and state.rules.players in (4, 6) and seat % 2 == holder % 2
    partners_show = state.rules.partners_see_last_hands and not state.stock
    return state.rules.open_hands or (are_partners and partners_show)


def hidden_places(state, seat):
    """Each place whose card `seat` cannot see, as (field, pile or None, index)."""
    places = []
    for holder, hand in enumerate(state.hands):
        known = Counter(state.known[holder])
        for index, card in enumerate(hand):
            known[card] -= 1
            if known[card] < 0 and not sees_hand(state, seat, holder):
                places.append(("hands", holder, index))
    stock = range(len(getattr(state, "stock", ())))
    if isinstance(state, briscola.State):
        stock = stock[1:-1] if state.rules.open_hands else stock[:-1]
    places += [("stock", None, index) for index in stock]
    for pile, pozzetto in enumerate(getattr(state, "pozzetti", ())):
        places += [("pozzetti", pile, index) for index in range(len(pozzetto))]
    if getattr(state.rules, "pile", None) == "top_card":
        places += [("discards", None, index) for index in range(len(state.discards) - 1)]
    return places


def card_at(state, place):
    field, pile, index = place
    cards = getattr(state, field)
    return cards[index] if pile is None else cards[pile][index]


def with_cards(state, cards_by_place):
    """The state, with other cards in some places."""
    fields = {}
    for field in {field for field, _, _ in cards_by_place}:
        value = getattr(state, field)
        is_one_pile = field in ("stock", "discards")
        piles = {None: value} if is_one_pile else dict(enumerate(value))
        filled = [
            tuple(
                cards_by_place.get((field, pile, index), card) for index, card in enumerate(cards)
            )
            for pile, cards in piles.items()
        ]
        fields[field] = filled[0] if is_one_pile else tuple(filled)
    return attrs.evolve(state, **fields)


def exchanged(state, seat, rng, keep=()):
    """The state, with the cards that `seat` cannot see shuffled, but for those in `keep`."""
    places = [place for place in hidden_places(state, seat) if place not in keep]
    cards = [card_at(state, place) for place in places]
    for _ in range(10_000):
        rng.shuffle(cards)
        other = _if_it_could_arise(with_cards(state, dict(zip(places, cards, strict=True))))
        if other is not None:
            return other
    raise AssertionError("No other deal gives this view.")


def _if_it_could_arise(state):
    if isinstance(state, burraco.State):
        state = attrs.evolve(state, hands=tuple(tuple(sorted(hand)) for hand in state.hands))
        is_stuck = not state.is_over and not burraco.legal_moves(state)
        return None if is_stuck or _must_close_with_a_wild(state) else state
    if isinstance(state, chiamata.State):
        for holder, hand in enumerate(state.hands):
            if state.called in hand:
                rank = [move.rank for _, move in state.bids if isinstance(move, chiamata.Bid)][-1]
                denied = holder == state.caller and rank not in (None, state.called.rank)
                return None if denied else attrs.evolve(state, partner=holder)
    return state


def _must_close_with_a_wild(state):
    hand = state.hands[state.to_move]
    if state.rules.flow != "italian" or not state.has_drawn or len(hand) != 1:
        return False
    return state.pozzetto_taken[state.side_of(state.to_move)] and is_wild(hand[0])
