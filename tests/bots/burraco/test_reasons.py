"""Each fact that a hint gives as its reason is true, as the game's public calls judge it."""

from functools import cache
from random import Random

import pytest

from cardrules import CardRulesError, bots, burraco
from cardrules.bots._burraco import hints, reasons
from cardrules.burraco import Attach, Discard, OpenMeld, TakePile, is_wild
from tests.bots.burraco.positions import RULE_SETS, states_at


def works(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except CardRulesError:
        return False
    return True


def go_together(card, other, rules):
    """Whether the two natural cards and a wild would be a meld."""
    return not is_wild(other) and works(burraco.Meld, [card, other, "2c"], rules=rules)


class Case:
    """A move in a position, and the questions that a reason answers."""

    def __init__(self, state, move):
        self.state = state
        self.move = move
        self.rules = state.rules
        self.seat = state.to_move
        self.side = state.side_of(self.seat)
        self.hand = state.hands[self.seat]
        self.pile = state.discards
        self.after = burraco.apply_move(state, move)
        self.left = self.after.hands[self.seat]

    def has_pozzetto_after(self, after):
        had = self.state.pozzetto_taken[self.side]
        return not had and after.pozzetto_taken[after.side_of(self.seat)]

    def can_reach(self, goal):
        """Whether some way to finish the turn reaches the goal."""
        waiting = [self.after]
        seen = set()
        while waiting:
            state = waiting.pop()
            if goal(state):
                return True
            if state.to_move == self.seat and state not in seen:
                seen.add(state)
                waiting += [burraco.apply_move(state, it) for it in burraco.legal_moves(state)]
        return False

    def meldable(self):
        moves = burraco.legal_moves(burraco.apply_move(self.state, TakePile()))
        laid = {card for it in moves if isinstance(it, OpenMeld | Attach) for card in it.cards}
        return laid & set(self.pile)

    def fits_theirs(self, card):
        theirs = [melds for side, melds in enumerate(self.state.melds) if side != self.side]
        return any(works(it.attach, [card], rules=self.rules) for melds in theirs for it in melds)

    def could_lay(self):
        return any(isinstance(it, OpenMeld | Attach) for it in burraco.legal_moves(self.state))

    def has_burraco_to_close(self):
        burracos = [meld for meld in self.state.melds[self.side] if meld.grade]
        return any(meld.wild is None or not self.rules.clean_to_close for meld in burracos)

    def is_loose(self):
        card = self.move.card
        return not is_wild(card) and not any(
            go_together(card, other, self.rules) for other in self.left
        )

    def melds(self):
        """The meld before the move, as a list that may be empty, and the meld after it."""
        before = self.state.melds[self.side]
        after = self.after.melds[self.side]
        if len(after) > len(before):
            return [], after[-1]
        return [before[self.move.meld]], after[self.move.meld]

    def bonuses(self):
        old, new = self.melds()
        return tuple(burraco.tally(self.rules, melds=it).burracos for it in (old, [new]))

    def was_burraco(self):
        return any(len(meld.cards) >= 7 for meld in self.melds()[0])


def is_closed(state):
    return state.ending == "closed"


# By how a sentence starts, what it claims.
CLAIMS = {
    "It wins you the whole pile": lambda it, count: (
        count == len(it.pile) > 1 and not it.after.discards
    ),
    "It empties your hand, so": lambda it: it.has_pozzetto_after(it.after),
    "It empties your hand, and closes": lambda it: is_closed(it.after),
    "You can then empty": lambda it: it.can_reach(it.has_pozzetto_after),
    "You can then close": lambda it: it.can_reach(is_closed),
    "The pile is empty": lambda it: not it.pile,
    "You cannot take": lambda it: len(burraco.legal_moves(it.state, whole_melds=True)) == 1,
    "No card of the pile": lambda it: not it.meldable(),
    "The pile has only": lambda it, count: count == len(it.pile),
    "The pile holds a wild": lambda it, card: card in it.pile and is_wild(card),
    "The pile holds {card}, which you can": lambda it, card: card in it.meldable(),
    "The pile holds {card}, which fits": lambda it, card: card in it.pile and it.fits_theirs(card),
    "The pile holds {card}, which goes": lambda it, card: (
        card in it.pile and any(go_together(card, other, it.rules) for other in it.hand)
    ),
    "It gives you": lambda it, count: len(it.left) == len(it.hand) + count,
    "The meld then has": lambda it, size, count: size == len(it.melds()[1].cards) == 7 - count < 7,
    "It makes a burraco": lambda it, bonus: not it.was_burraco() and it.bonuses()[1] == bonus > 0,
    "It raises": lambda it, bonus: 0 < it.bonuses()[0] < it.bonuses()[1] == bonus,
    "It lengthens": lambda it, count: it.was_burraco() and len(it.left) == count,
    "It goes with no natural card that you hold, and": lambda it: (
        it.is_loose() and not it.fits_theirs(it.move.card)
    ),
    "It goes with no natural card that you hold.": lambda it: it.is_loose(),
    "It fits no": lambda it: not it.fits_theirs(it.move.card),
    "You hold another": lambda it, card: card == it.move.card and card in it.left,
    "It opens a meld": lambda it: not it.melds()[0],
    "The deal ends with": lambda it, points: (
        it.after.is_over
        and points.facts["count"] == burraco.card_points(it.move.card, rules=it.rules)
    ),
    "You have no natural": lambda it: all(
        is_wild(move.card) for move in burraco.legal_moves(it.state) if isinstance(move, Discard)
    ),
    "Laying more can wait": lambda it: it.could_lay(),
    "You cannot close yet": lambda it: it.could_lay() and not it.has_burraco_to_close(),
    "It is the easiest": lambda it, count: len(it.left) == count,
}
RARE = [
    {"hands": ["4h Kc Qd", 11], "melds": [["5h 6h 7h 8h 9h 10h JK"], []], "has_drawn": True},
    {"hands": ["4h Kc", 11], "discards": "9s"},
    {"hands": ["2h 2c JK", 11], "has_drawn": True},
    {"hands": ["4h Kc", 11], "stock_size": 2, "has_drawn": True},
]


@cache
def reasons_at(table):
    """The reason for each move that a hint could give, all through a deal."""
    states = states_at(table)
    if table == "usual":
        states = [*states, *(burraco.position(**it) for it in RARE)]
    found = []
    for number, state in enumerate(states):
        view = burraco.observe(state, state.to_move)
        moves = hints.choices(view)
        for move in Random(number).sample(moves, min(len(moves), 3)):
            message = reasons.reason(view, move)
            [start] = [start for start in CLAIMS if message.id.startswith(start)]
            found.append((start, Case(state, move), message.facts))
    return found


@pytest.mark.parametrize("table", RULE_SETS)
def test_every_fact_of_a_reason_is_true(table):
    for start, case, facts in reasons_at(table):
        assert CLAIMS[start](case, **facts), (start, str(case.move))


def test_every_reason_is_met():
    assert {start for table in RULE_SETS for start, _, _ in reasons_at(table)} == set(CLAIMS)


def test_a_reason_tells_nothing_of_what_is_buried_in_a_closed_pile():
    table = {"melds": [["4s 5s 6s 7s 8s 9s 10s"], []], "pozzetto_taken": [True, False]}
    told = set()
    for buried in ("8h 9h", "JK 2c", "4c Qd"):
        state = burraco.position(
            burraco.STBL_RULES, hands=["6h 7h Kc", 11], discards=f"{buried} 5h", **table
        )
        view = burraco.observe(state, 0)
        messages = [reasons.reason(view, move) for move in view.legal_moves]
        told.add(repr([(message.id, message.facts) for message in messages]))
    assert len(told) == 1


@pytest.mark.parametrize(
    ("run", "lang", "ending"),
    [
        ("4h 5h 6h", "en", "The meld then has 4 cards, and lacks 3 for a burraco."),
        ("4h 5h 6h 7h 8h", "en", "The meld then has 6 cards, and lacks only 1 for a burraco."),
        ("4h 5h 6h", "it", "Il gioco arriva a 4 carte, e ne mancano 3 al burraco."),
        ("4h 5h 6h", "pt", "O jogo fica com 4 cartas, e faltam 3 para a canastra."),
    ],
)
def test_a_reason_as_it_is_read(run, lang, ending):
    table = {"hands": ["3h Kc 9d 5s", 11], "melds": [[run], []], "stock_size": 2}
    view = burraco.observe(burraco.position(has_drawn=True, **table), 0)
    assert bots.hint(view, Random(0), lang=lang).text.endswith(ending)
