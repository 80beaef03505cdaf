"""Moves that any player would call blunders, to see whether a review finds them."""

from cardrules import JOKER, Rank, briscola, burraco, chiamata, game_of


def planted_blunder(state):
    """Such a move for the player to move, if the position offers one."""
    view = game_of(state).observe(state, state.to_move)
    if isinstance(view, burraco.View):
        return joker_to_the_other_side(view)
    return ace_to_a_low_trump(view)


def ace_to_a_low_trump(view):
    """The last to play throws an ace on a rival's low trump, though they hold a blank card."""
    if len(view.trick) != view.rules.players - 1 or is_decided(view):
        return None
    place = briscola.trick_winner(view.trick, view.trump)
    best = view.trick[place]
    winner = (view.leader + place) % view.rules.players
    if best.suit is not view.trump or briscola.card_points(best) or not is_rival(view, winner):
        return None
    plain = [card for card in view.hand if card.suit is not view.trump]
    if all(briscola.card_points(card) for card in plain):
        return None
    return next((card for card in plain if card.rank is Rank.ACE), None)


def is_rival(view, seat):
    """As far as the viewer can be sure."""
    if isinstance(view, briscola.View):
        return view.side_of(seat) != view.side_of(view.seat)
    callers = (view.caller, view.partner)
    if view.partner is None:
        return seat == view.caller
    return (seat in callers) != (view.seat in callers)


def is_decided(view):
    """Whether a side has its points already, so that no card can lose the deal."""
    if isinstance(view, chiamata.View) and view.partner is not None:
        callers = sum(view.points[seat] for seat in {view.caller, view.partner})
        return callers >= view.target or sum(view.points) - callers > 120 - view.target
    return max(view.points) > 60


def joker_to_the_other_side(view):
    """A joker is discarded, and the next player's side has a run that takes it."""
    discard = burraco.Discard(JOKER)
    if discard not in view.legal_moves or len(view.hand) == 1:  # a last card goes out
        return None
    rivals = view.side_of((view.seat + 1) % view.rules.players)
    runs = [meld for meld in view.melds[rivals] if meld.kind is burraco.MeldKind.RUN]
    if any(run.wild is None for run in runs):
        return discard
    return None
