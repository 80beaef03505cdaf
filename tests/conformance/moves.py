"""Moves to try in a state: some at large, some that only just miss."""

from cardrules import Rank, burraco, chiamata, french_deck, game_of
from cardrules._core.contract import spec_of

_CARDS = french_deck(1, 1)


def every_legal_move(state):
    if isinstance(state, burraco.State):
        return burraco.legal_moves(state, whole_melds=True)
    return game_of(state).legal_moves(state)


def attempts(state, rng):
    if isinstance(state, burraco.State):
        return _burraco_attempts(state, rng)
    if isinstance(state, chiamata.State):
        targets = [60, 61, 62, 120, 121, state.target, state.target + 1, rng.randint(61, 120)]
        bids = [chiamata.Bid(rank, target) for rank in [None, *Rank] for target in targets]
        return [*_CARDS, *map(chiamata.Call, _CARDS), chiamata.Pass(), *bids]
    return [*_CARDS, *spec_of(state).every_move()]


def _burraco_attempts(state, rng):
    hand = state.hands[state.to_move] or _CARDS[:1]
    indices = range(-1, len(state.melds[state.side_of(state.to_move)]) + 1)
    moves = [burraco.Draw(), burraco.TakePile(), *map(burraco.Discard, _CARDS)]
    moves += [
        burraco.Attach(index, card) for index in indices for card in [*hand, rng.choice(_CARDS)]
    ]
    groups = [rng.sample(hand, rng.randint(0, min(len(hand), 5))) for _ in range(20)]
    for card in hand:  # cards that look alike often make a meld
        for alike in (lambda other: other.rank is card.rank, lambda other: other.suit is card.suit):  # noqa: B023
            near = [other for other in hand if alike(other) or other.rank in (Rank.TWO, Rank.JOKER)]
            groups += [
                rng.sample(near, rng.randint(1, len(near))),
                rng.sample(near, min(3, len(near))),
            ]
    lays = [move for move in every_legal_move(state) if getattr(move, "cards", ())]
    for lay in rng.sample(lays, min(len(lays), 15)):
        fewer = rng.sample(lay.cards, len(lay.cards) - 1)
        groups += [lay.cards, fewer, [*fewer, rng.choice(hand)], [*lay.cards, rng.choice(hand)]]
    for group in groups:
        moves.append(burraco.OpenMeld(group))
        moves += [burraco.Attach(rng.choice(indices), group) for _ in range(2)]
        if state.rules.pile == "top_card":
            for cards in (group, [*group, *state.discards[-1:]]):
                moves.append(burraco.TakePile(cards=cards, meld=rng.choice([None, *indices])))
    return moves
