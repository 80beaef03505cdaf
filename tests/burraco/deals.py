"""Checked deals under the Brazilian and house options, for the suite and for the long run."""

from collections import Counter
from contextlib import suppress
from itertools import chain

import attrs

from cardrules import IllegalMoveError, SetupError, burraco, french_deck
from cardrules._core.contract import spec_of

PRESETS = [burraco.ABERTO_RULES, burraco.STBL_RULES, burraco.FECHADO_RULES, burraco.REALE_RULES]
OPTIONS = {
    "players": [2, 3, 4, 4],
    "jokers": [False, True],
    "ace_to_ace": [False, True],
    "clean_to_close": [False, True],
    "allow_rediscard": [False, True],
    "allow_duplicate_sets": [False, True],
    "penalty_if_none_taken": [False, True],
    "sets": ["any", "aces_and_threes", "none"],
    "stall_rounds": [1, 3],
    "scoring": [burraco.Scoring(two=25, clean=300), burraco.Scoring(dirty=0, no_pozzetto=7)],
}


def some_rules(rng):
    """A preset, with a few options changed."""
    rules = rng.choice(PRESETS)
    for name in rng.sample(list(OPTIONS), rng.randint(0, 4)):
        with suppress(SetupError):
            rules = attrs.evolve(rules, **{name: rng.choice(OPTIONS[name])})
    return rules


def steps_of(rules, rng):
    """Each state of a deal with the move made in it. Its players like melding, more or less."""
    greed = rng.choice([0.2, 0.8, 1])
    state = burraco.new_game(rules, seed=rng.getrandbits(32), first=rng.randrange(rules.players))
    for _ in range(spec_of(rules).longest_deal(rules)):
        moves = burraco.legal_moves(state, whole_melds=rng.random() < 0.05)
        assert moves, "a dead end"
        lays = [move for move in moves if getattr(move, "cards", ())]
        move = rng.choice(lays if lays and rng.random() < greed else moves)
        yield state, move
        state = burraco.apply_move(state, move)
        if state.is_over:
            return
    raise AssertionError("the deal does not end")


def check_no_card_is_lost(state):
    melded = [meld.cards for side in state.melds for meld in side]
    cards = chain(*state.hands, state.stock, state.discards, *state.pozzetti, *melded)
    assert Counter(cards) == Counter(french_deck(2, 4 if state.rules.jokers else 0))
    spec_of(state).check_state(state)


def with_secrets_shuffled(state, seat, rng):
    """The state, with the cards that `seat` has not seen in other places. It uses no view."""
    hidden = [
        [] if holder == seat else list((Counter(hand) - Counter(known)).elements())
        for holder, (hand, known) in enumerate(zip(state.hands, state.known, strict=True))
    ]
    pool = list(chain(*hidden, state.stock, *state.pozzetti))
    rng.shuffle(pool)

    def dealt(like):
        return tuple(pool.pop() for _ in like)

    hands = list(state.hands)
    for holder, known in enumerate(state.known):
        if holder != seat:
            hands[holder] = tuple(sorted(known + dealt(hidden[holder])))
    pozzetti = tuple(map(dealt, state.pozzetti))
    return attrs.evolve(state, hands=tuple(hands), pozzetti=pozzetti, stock=dealt(state.stock))


def check_no_leak(state, rng):
    seat = rng.choice([None, *range(state.rules.players)])
    view = burraco.observe(state, seat)
    assert burraco.observe(with_secrets_shuffled(state, seat, rng), seat) == view
    sample = burraco.sample_state(view, rng)
    assert burraco.observe(sample, seat) == view
    spec_of(state).check_state(sample)


def takes_to_try(state, rng):
    """Takes of a closed pile: the legal ones, and others that name the top or buried cards."""
    hand = state.hands[state.to_move]
    places = [None, *range(len(state.melds[state.side_of(state.to_move)]) + 1)]
    takes = [burraco.TakePile(), *burraco.legal_moves(state, whole_melds=True)[1:30]]
    for _ in range(15):
        pool = rng.choice([hand, hand + state.discards])
        cards = [state.discards[-1], *rng.sample(pool, min(len(pool), rng.randint(0, 2)))]
        takes.append(burraco.TakePile(cards=cards, meld=rng.choice(places)))
    return takes


def answer_to(state, move):
    try:
        burraco.apply_move(state, move)
    except IllegalMoveError as error:
        return error.code, str(error), error.cards, dict(error.details)
    return None


def check_no_peeking(state, rng):
    """Other cards under the top of a closed pile change nothing that the mover is told."""
    buried = len(state.discards) - 1
    pool = [*state.discards[:-1], *state.stock]
    rng.shuffle(pool)
    pile = (*pool[:buried], state.discards[-1])
    other = attrs.evolve(state, discards=pile, stock=tuple(pool[buried:]))

    legal = burraco.legal_moves(state, whole_melds=True)
    assert burraco.legal_moves(other, whole_melds=True) == legal
    assert burraco.legal_moves(other) == burraco.legal_moves(state)
    for take in takes_to_try(state, rng):
        answer = answer_to(state, take)
        assert answer_to(other, take) == answer
        assert (answer is None) == (take in legal)
        if answer is None:
            assert burraco.describe(other, take) == burraco.describe(state, take)
    views = [burraco.observe(each, state.to_move) for each in (state, other)]
    assert burraco.render(views[0]) == burraco.render(views[1])
    assert burraco.menu(views[0]) == burraco.menu(views[1])


def check_following(state, move, seat):
    events = burraco.events(state, move, seat=seat)
    dealt = [event for event in events if event.kind in ("draw", "pozzetto")]
    drawn = [card for event in dealt for card in event.cards]
    shown = {event.seat: event.cards for event in events if event.kind == "show"}
    followed = burraco.follow(burraco.observe(state, seat), move, drawn=drawn, shown=shown)
    assert followed == burraco.observe(burraco.apply_move(state, move), seat)


def check_deal(rules, rng):
    """Play a deal, and give its last state.

    A dead end shows at once, and a lost card is still lost at the end. The other checks are made
    at a sample of the moves, and more often near the end of a hand.
    """
    for state, move in steps_of(rules, rng):
        is_nearly_out = len(state.hands[state.to_move]) <= 2
        if rng.random() < (0.2 if is_nearly_out else 0.025):
            check_no_card_is_lost(state)
            check_no_leak(state, rng)
            check_following(state, move, rng.choice([None, *range(rules.players)]))
            if rules.pile == "top_card" and state.discards and not state.has_drawn:
                check_no_peeking(state, rng)
    check_following(state, move, None)
    final = burraco.apply_move(state, move)
    check_no_card_is_lost(final)
    return final
