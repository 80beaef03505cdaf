"""Where a state keeps its cards, and which of them a seat sees. It is written apart from `observe` on purpose."""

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
        piles += [
            state.discards,
            *state.pozzetti,
            *(meld.cards for side in state.melds for meld in side),
        ]
    return Counter(chain(*piles))


def pack(rules):
    if isinstance(rules, burraco.Rules):
        return Counter(french_deck(2, 4))
    if not isinstance(rules, briscola.Rules | chiamata.Rules):
        return Counter(pack_of(rules))
    left_out = {3: ["2" + getattr(rules, "removed_two", "c")[0]], 6: ["2c", "2d", "2h", "2s"]}.get(
        rules.players, []
    )
    return Counter(card for card in italian_deck() if str(card) not in left_out)


def is_wild(card):
    return card is JOKER or card.rank is Rank.TWO


def sees_hand(state, seat, holder):
    if seat == holder or (isinstance(state, burraco.State) and state.is_over):
        return True
    if not isinstance(state, briscola.State):
        return False
    partners = seat is not None and state.rules.players in (4, 6) and seat % 2 == holder % 2
    return state.rules.open_hands or (
        state.rules.partners_see_last_hands and partners and not state.stock
    )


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
        stock = stock[state.rules.open_hands : -1]
    places += [("stock", None, index) for index in stock]
    for pile, pozzetto in enumerate(getattr(state, "pozzetti", ())):
        places += [("pozzetti", pile, index) for index in range(len(pozzetto))]
    return places


def card_at(state, place):
    field, pile, index = place
    return getattr(state, field)[index] if pile is None else getattr(state, field)[pile][index]


def exchanged(state, seat, rng, keep=()):
    """The state with the cards that `seat` cannot see shuffled among their places, but for those in `keep`."""
    places = [place for place in hidden_places(state, seat) if place not in keep]
    while True:
        drawn = rng.sample([card_at(state, place) for place in places], len(places))
        fields = {}
        for (field, pile, index), card in zip(places, drawn, strict=True):
            if field not in fields:
                fields[field] = (
                    list(getattr(state, field))
                    if pile is None
                    else list(map(list, getattr(state, field)))
                )
            (fields[field] if pile is None else fields[field][pile])[index] = card
        fields = {
            name: tuple(it if name == "stock" else map(tuple, it)) for name, it in fields.items()
        }
        if other := _if_it_could_arise(attrs.evolve(state, **fields)):
            return other


def _if_it_could_arise(state):
    if isinstance(state, burraco.State):
        hand = state.hands[state.to_move]
        must_close = (
            state.has_drawn
            and len(hand) == 1
            and state.pozzetto_taken[state.side_of(state.to_move)]
        )
        hands = tuple(tuple(sorted(hand)) for hand in state.hands)
        state = attrs.evolve(state, hands=hands)
        is_stuck = (must_close and is_wild(hand[0])) or (
            state.must_meld and not burraco.legal_moves(state)
        )
        return None if is_stuck else state
    if isinstance(state, chiamata.State):
        for holder, hand in enumerate(state.hands):
            if state.called in hand:
                rank = [move.rank for _, move in state.bids if isinstance(move, chiamata.Bid)][-1]
                denied = holder == state.caller and rank not in (None, state.called.rank)
                return None if denied else attrs.evolve(state, partner=holder)
    return state
