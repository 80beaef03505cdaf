"""Looking ahead in Briscola for two: quick playouts, and the exact end game."""

from cardrules._cards.cards import Card
from cardrules._tricks.tricks import POINTS, beaten_by, points_in
from cardrules.bots._tricks import costs
from cardrules.briscola import State, apply_move, legal_moves


def points_after(state: State, card: Card) -> int:
    """The mover's final points, if they play `card` and both then play `quick_card`.

    It restates the rules on lists, for speed; a property test holds it equal to `apply_move`.
    """
    _, lead, answer = costs(state.trump)
    takers, lead_cost = beaten_by(state.trump), lead.__getitem__
    mine, theirs = [*state.hands[state.to_move]], [*state.hands[1 - state.to_move]]
    points = points_in(state.taken[state.to_move])
    stock = [*reversed(state.stock)]
    mine.remove(card)
    if state.trick:
        first, second, led, reply = theirs, mine, state.trick[0], card
    else:
        first, second, led, reply = mine, theirs, card, max(theirs, key=answer[card].__getitem__)
        theirs.remove(reply)
    while True:
        if reply in takers[led]:
            first, second = second, first
        if first is mine:
            points += POINTS[led] + POINTS[reply]
        if stock:
            first.append(stock.pop())
            second.append(stock.pop())
        elif not first:
            return points
        first.remove(led := min(first, key=lead_cost))
        second.remove(reply := max(second, key=answer[led].__getitem__))


def solve(state: State, seat: int) -> int:
    """The final points of `seat` when both play perfectly. Once the stock is gone, nothing is hidden."""
    if state.is_over:
        return points_in(state.taken[seat])
    results = [solve(apply_move(state, move), seat) for move in legal_moves(state)]
    return max(results) if state.to_move == seat else min(results)
