"""Asking Briscola's network about a view. The view's ranking must be the usual one."""

from collections.abc import Iterable
from itertools import chain

from cardrules._core.cards import Card, Suit
from cardrules._core.contract import pack_of
from cardrules._core.tricks import PACK, beats, best_card
from cardrules.bots._trained.briscola_inputs import CARDS, INPUTS, SUIT, Seen, describe
from cardrules.bots._trained.network import chance_of, network
from cardrules.briscola import View

_BIT = {card: 1 << index for index, card in enumerate(PACK)}
_SUITS = list(Suit)


def _mask(*groups: Iterable[Card]) -> int:
    return sum(map(_BIT.__getitem__, chain(*groups)))


def seen_in(view: View) -> Seen:
    """Training shows no hands. So of those that a table shows, only trumps are known, and the rest count as unseen."""
    me, players, trick = view.to_move, view.rules.players, view.trick
    side, best = view.side_of(me), best_card(trick, view.trump) if trick else None
    partners, rivals = (
        _mask(
            *(
                view.known[seat]
                for seat in range(players)
                if seat != me and (view.side_of(seat) == side) == is_own
            )
        )
        for is_own in (True, False)
    )
    trumps = _mask(card for card in PACK if card.suit is view.trump)
    turned = _mask(filter(None, [view.trump_card]))
    return Seen(
        trump=_SUITS.index(view.trump),
        hand=_mask(view.hand),
        unseen=_mask(pack_of(view.rules))
        & ~(_mask(view.hand, trick, *view.taken) | turned | (partners | rivals) & trumps),
        takers=_mask(card for card in view.hand if best and beats(card, best, view.trump)),
        best=_BIT[best] if best else 0,
        rest_of_trick=_mask(card for card in trick if card is not best),
        turned=turned,
        with_rivals=rivals,
        with_partners=partners,
        is_partner_winning=int(
            best is not None and view.side_of((view.leader + trick.index(best)) % players) == side
        ),
        still_to_play=players - 1 - len(trick),
        own_points=view.points[side],
        rival_points=view.points[1 - side],
        tricks_left=view.stock_size // players + len(view.hand),
        stock_size=view.stock_size,
    )


def judge(view: View) -> tuple[dict[Card, float], float]:
    """How much the network likes each card in hand, as a logarithm, and the chance that it gives the viewer's side."""
    inputs, suits = [0.0] * INPUTS, [0] * len(_SUITS)
    describe(seen_in(view), inputs, suits)
    outputs = network("briscola-2" if view.rules.players == 2 else "briscola-4")(inputs)
    places = (divmod(PACK.index(card), SUIT) for card in view.hand)
    liking = [outputs[SUIT * suits.index(suit) + rank] for suit, rank in places]
    return dict(zip(view.hand, liking, strict=True)), chance_of(outputs[CARDS])
