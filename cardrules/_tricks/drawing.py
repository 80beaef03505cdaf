"""Who draws which card after a trick."""

# By the number of players and the trick's winner: each place at the top of the stock, and the seat that draws it.
# The winner draws first, and then the others in playing order.
DRAWING_ORDER = {
    players: [tuple((place, (winner + place) % players) for place in range(players)) for winner in range(players)]
    for players in range(2, 7)
}
