"""Each fact in the text of a hint in the two Briscolas, checked with the public rules alone."""

import re
from random import Random

import pytest

from cardrules import Suit, briscola, chiamata, game_of, parse_cards
from cardrules._text.writing.wording import Wording
from cardrules.bots import hint
from cardrules.bots._players import coach_for
from tests.bots.coach import every_coached_game
from tests.support import error_of, played

CHECKS = {}


def says(sentence):
    """Marks the check of a sentence. It gets the table, and each `N` and `CARDS` of the text."""
    pattern = sentence.replace("CARDS", r"((?:\w+[♣♦♥♠] ?)+)").replace(" N ", r" (\d+) ")

    def register(check):
        CHECKS[re.compile(pattern)] = check
        return check

    return register


class Table:
    """A position, secrets and all, and a move in it."""

    def __init__(self, state, move):
        self.game = game_of(state)
        self.state = state
        self.move = move
        self.view = self.game.observe(state, state.to_move)
        self.hand = self.view.hand
        self.after = self.game.apply_move(state, move)
        self.rules = state.rules if self.game is briscola else briscola.Rules()

    def points(self, *cards):
        return sum(briscola.card_points(card, rules=self.rules) for card in cards)

    def winner(self, *cards):
        return briscola.trick_winner(cards, self.state.trump, rules=self.rules)

    def beats(self, card, best):
        return self.winner(best, card) == 1

    @property
    def best(self):
        return self.state.trick[self.winner(*self.state.trick)]

    @property
    def is_cheapest(self):
        return self.points(self.move) == min(map(self.points, self.hand))

    def threats(self):
        """The cards that beat the move, and that the viewer must fear from the later seats."""
        view = self.view
        players = view.rules.players
        later = [(view.seat + step) % players for step in range(1, players - len(view.trick))]
        feared = {card for seat in later for card in view.known[seat]}
        if any(len(view.known[seat]) < view.hand_sizes[seat] for seat in later):
            hidden = {card for hand in self.state.hands for card in hand}
            hidden |= set(getattr(self.state, "stock", ())[:-1])
            feared |= hidden - {card for known in view.known for card in known}
        return [card for card in feared if self.beats(card, self.move)]

    @property
    def is_side_winning(self):
        winner = (self.state.leader + self.winner(*self.state.trick)) % self.state.rules.players
        sides = self.game.score(self.state).sides
        return any(winner in side and self.view.seat in side for side in sides)

    def held_in(self, suit):
        return {card for card in self.hand if card.suit is suit}


@says("It is your last card.")
def last_card(table):
    return table.hand == (table.move,)


@says("Nobody can beat it.")
def unbeatable(table):
    return not table.threats()


@says("It is worth no points, so you risk none by leading it.")
def blank_lead(table):
    return not table.state.trick and table.points(table.move) == 0


@says("None of your cards risks fewer points.")
def cheapest_lead(table):
    return table.is_cheapest


@says("It saves your best trump, CARDS, for later.")
def saves_a_trump(table, kept):
    trumps = table.held_in(table.state.trump)
    is_best = not any(table.beats(trump, *kept) for trump in trumps - {*kept})
    return is_best and {*kept} <= trumps - {table.move}


@says("It is worth N points?, and N cards? that others may hold can beat it.")
def risky_lead(table, points, count):
    return (points, count) == (table.points(table.move), len(table.threats()))


@says("It beats CARDS, in a trick that is worth N points? so far.")
def beats_for_now(table, best, points):
    is_worth = points == table.points(*table.state.trick, table.move)
    return best == (table.best,) and table.beats(table.move, *best) and is_worth


@says("It takes the trick, and with it enough points to win the deal.")
def wins_the_deal(table):
    won = table.view.points[table.view.side_of(table.view.seat)]
    is_enough = won <= 60 < won + table.points(*table.state.trick, table.move)
    return is_enough and table.beats(table.move, table.best) and not table.threats()


@says("It takes the trick, which is worth N points?.")
def takes_the_trick(table, points):
    trick = table.after.last_trick
    return (trick.cards[-1], trick.winner, trick.points) == (table.move, table.view.seat, points)


@says("It beats CARDS, and nobody after you can beat it.")
def beats_for_good(table, best):
    return best == (table.best,) and table.beats(table.move, *best) and not table.threats()


@says("Your side is winning the trick so far, and it adds N points?.")
def feeds(table, points):
    return table.is_side_winning and points == table.points(table.move)


@says("Your side is winning the trick so far, so you can save your other cards.")
def leaves_it_to_the_partner(table):
    return table.is_side_winning


@says("Whoever loses this trick draws the turned card, CARDS.")
def gets_the_turned_card(table, turned):
    return turned == (table.state.trump_card,) == table.after.hands[table.view.seat][-1:]


@says("The trick is worth N points? so far: let it go, and keep CARDS for later.")
def lets_it_go(table, points, kept):
    is_kept = {*kept} <= {*table.after.hands[table.view.seat]}
    is_let_go = not table.beats(table.move, table.best)
    return is_kept and is_let_go and points == table.points(*table.state.trick)


def cannot_beat(table, best):
    return best == (table.best,) and not any(table.beats(card, *best) for card in table.hand)


@says("You cannot beat CARDS, and no card gives fewer points away.")
def gives_least(table, best):
    return cannot_beat(table, best) and table.is_cheapest


@says("You cannot beat CARDS, and this leaves you CARDS.")
def keeps_the_rest(table, best, kept):
    return cannot_beat(table, best) and {*kept} == {*table.hand} - {table.move}


@says("It gets you a stronger trump, CARDS.")
def swaps(table, turned):
    is_got = {*turned} == {*table.after.hands[table.view.seat]} - {*table.hand}
    return is_got and table.beats(*turned, table.after.trump_card)


@says("You play alone, and your trumps are CARDS.")
def plays_alone(table, trumps):
    return table.after.partner == table.view.seat and {*trumps} == table.held_in(table.after.trump)


@says("Whoever holds CARDS becomes your partner.")
def calls(table, called):
    return called == (table.after.called,) and table.after.partner != table.view.seat


@says("Whoever holds CARDS becomes your partner, and your own trumps are CARDS.")
def calls_with_trumps(table, called, trumps):
    return calls(table, called) and {*trumps} == table.held_in(table.after.trump)


@says("You could make trumps of a suit in which you hold CARDS.")
def bids(table, held):
    return {*held} == table.held_in(held[0].suit)


@says("Your best suit has N cards?, worth N points?: let somebody else call.")
def passes(table, count, points):
    suits = [(len(held), table.points(*held)) for held in map(table.held_in, Suit)]
    is_outdone = any(length > count + 1 and worth > points for length, worth in suits)
    return (count, points) in suits and not is_outdone


def check(table, text):
    """The check that `text` passed."""
    for pattern, holds in CHECKS.items():
        found = pattern.fullmatch(text)
        if found:
            facts = [int(it) if it.isdigit() else parse_cards(it) for it in found.groups()]
            assert holds(table, *facts), f"{text} {table.move} in {table.state}"
            return holds
    pytest.fail(f"Nothing checks: {text}")


RULES = [
    briscola.Rules(),
    briscola.Rules(ranking="bisca"),
    briscola.Rules(players=3, swap_trump=True, ranking="jack_high"),
    briscola.Rules(players=4, partners_see_last_hands=True, swap_trump=True),
    briscola.Rules(players=6),
    chiamata.Rules(),
    chiamata.Rules(bidding="points"),
]


def test_every_fact_in_the_reason_for_any_move_is_true():
    passed = set()
    for rules in RULES:
        game = game_of(rules)
        for seed in range(8):
            for state in played(game.new_game(rules, seed=seed), seed).states()[:-1]:
                view = game.observe(state, state.to_move)
                for move in view.legal_moves:
                    text = Wording("en").say(coach_for(view).reason(view, move))
                    passed.add(check(Table(state, move), text))
    assert passed == set(CHECKS.values())


@pytest.mark.parametrize("rules", RULES[1::2], ids=str)
def test_a_hint_names_its_move_and_gives_a_true_reason(rules):
    game = game_of(rules)
    for state in played(game.new_game(rules, seed=9)).states()[:-1]:
        given = hint(game.observe(state, state.to_move), Random(0), effort=1)
        label, reason = given.text.split(". ", 1)
        assert game.parse_move(state, label) == given.move
        assert 0 <= given.chance <= 1
        check(Table(state, given.move), reason)


@every_coached_game
def test_a_hint_is_the_same_move_in_each_language(game):
    view = game.observe(game.new_game(seed=1), 0)
    hints = [hint(view, Random(0), effort=3, lang=lang) for lang in ("en", "it", "pt")]
    assert len({it.move for it in hints}) == 1
    assert len({it.text.split(". ", 1)[1] for it in hints}) == 3


def test_a_hint_names_cards_by_the_pack_and_refuses_what_is_bad():
    state = briscola.position(hands=["4d 5s 6s", 2], trick="Kh", trump="7c")
    view = briscola.observe(state, 0)
    assert "re di coppe" in hint(view, Random(0), effort=1, lang="it").text
    assert "K♥" in hint(view, Random(0), effort=1, lang="it", pack="french").text
    assert error_of(hint, view, Random(0), pack="tarot").code == "bad_argument"
    assert error_of(hint, view, Random(0), effort=0).code == "bad_argument"
    assert error_of(hint, briscola.observe(state, 1), Random(0)).code == "not_your_turn"
