"""The reasons of hints in the two Briscolas, checked with the public rules alone.

The check of a sentence holds its facts, and also what makes them an argument for the move: a reason
may count the cards that can beat a lead only if they are few.
"""

import re

import pytest

from cardrules import Suit, briscola, chiamata, game_of, parse_cards
from cardrules._text.writing.wording import Wording
from cardrules.bots import hint
from cardrules.bots._players import coach_for
from tests.bots.coach import every_coached_game
from tests.support import error_of, played

CHECKS = {}


def says(sentence):
    """Marks the check of a sentence. It gets the case, and each `N` and `CARDS` of the text."""
    pattern = sentence.replace("CARDS", r"((?:\w+[♣♦♥♠] ?)+)").replace(" N ", r" (\d+) ")

    def register(check):
        CHECKS[re.compile(pattern)] = check
        return check

    return register


class Case:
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

    @property
    def later_seats(self):
        players = self.view.rules.players
        steps = range(1, players - len(self.view.trick))
        return [(self.view.seat + step) % players for step in steps]

    def threats(self, to=None):
        """The cards that beat the move, or another card, and that a later seat may hold."""
        view = self.view
        later = self.later_seats
        feared = {card for seat in later for card in view.known[seat]}
        if any(len(view.known[seat]) < view.hand_sizes[seat] for seat in later):
            hidden = {card for hand in self.state.hands for card in hand}
            hidden |= set(getattr(self.state, "stock", ())[:-1])
            feared |= hidden - {card for known in view.known for card in known}
        return [card for card in feared if self.beats(card, to or self.move)]

    @property
    def winning_seat(self):
        return (self.state.leader + self.winner(*self.state.trick)) % self.state.rules.players

    def is_friend(self, seat):
        return self.state.side_of(seat) == self.state.side_of(self.view.seat)

    def is_likely_friend(self, seat):
        """While the partner is secret, a defender is on the side of two in three of the others."""
        if self.game is chiamata and self.view.partner is None:
            return self.view.caller not in (seat, self.view.seat)
        return self.is_friend(seat)

    @property
    def is_side_winning(self):
        return self.is_friend(self.winning_seat)

    def held_in(self, suit):
        return {card for card in self.hand if card.suit is suit}


@says("It is your last card.")
def last_card(case):
    return case.hand == (case.move,)


@says("Nobody can beat it.")
def unbeatable(case):
    return not case.threats()


@says("It is worth no points, so you risk none by leading it.")
def blank_lead(case):
    return not case.state.trick and case.points(case.move) == 0


@says("None of your cards risks fewer points.")
def cheapest_lead(case):
    return case.is_cheapest


@says("It saves your best trump, CARDS, for later.")
def saves_a_trump(case, kept):
    trumps = case.held_in(case.state.trump)
    is_best = not any(case.beats(trump, *kept) for trump in trumps - {*kept})
    return is_best and {*kept} <= trumps - {case.move}


@says("Only N cards? that others may hold can beat it.")
def nearly_safe_lead(case, count):
    return count == len(case.threats()) <= 2


@says("Nobody can take it without spending a trump.")
def draws_a_trump(case):
    return {card.suit for card in case.threats()} == {case.state.trump} != {case.move.suit}


@says("It lets you keep CARDS for later.")
def keeps_the_rest(case, kept):
    return {*kept} == {*case.hand} - {case.move}


@says("It makes your side's trick harder to take.")
def guards_the_trick(case):
    return case.is_side_winning and case.beats(case.move, case.best) and case.later_seats


@says("It beats CARDS without putting any points at risk.")
def beats_for_nothing(case, best):
    return best == (case.best,) and case.beats(case.move, *best) and not case.points(case.move)


@says("It beats CARDS, in a trick that is worth N points? so far.")
def beats_for_now(case, best, points):
    is_worth = 0 < points == case.points(*case.state.trick, case.move)
    return best == (case.best,) and case.beats(case.move, *best) and is_worth


@says("It takes the trick, and with it enough points to win the deal.")
def wins_the_deal(case):
    won = case.view.points[case.view.side_of(case.view.seat)]
    is_enough = won <= 60 < won + case.points(*case.state.trick, case.move)
    return is_enough and case.beats(case.move, case.best) and not case.threats()


@says("It takes the trick, which is worth N points?.")
def takes_the_trick(case, points):
    trick = case.after.last_trick
    is_taken = (trick.cards[-1], trick.winner) == (case.move, case.view.seat)
    return is_taken and trick.points == points > 0


@says("It beats CARDS, and nobody after you can beat it.")
def beats_for_good(case, best):
    return best == (case.best,) and case.beats(case.move, *best) and not case.threats()


@says("Your side is winning the trick so far, and it adds N points?.")
def feeds(case, points):
    return case.is_side_winning and 0 < points == case.points(case.move)


@says("The player who is winning the trick may well be on your side, and it adds N points.")
def feeds_a_likely_friend(case, points):
    return case.is_likely_friend(case.winning_seat) and points == case.points(case.move)


@says("Your side may still take this trick after you, and it adds N points.")
def feeds_a_later_friend(case, points):
    is_possible = case.threats(case.best) and any(map(case.is_likely_friend, case.later_seats))
    return is_possible and points == case.points(case.move)


@says("Your side is winning the trick so far, so you can save your other cards.")
def leaves_it_to_the_partner(case):
    return case.is_side_winning


@says("Whoever loses this trick draws the turned card, CARDS.")
def gets_the_turned_card(case, turned):
    return turned == (case.state.trump_card,) == case.after.hands[case.view.seat][-1:]


def keeps_a_taker(case, kept):
    is_kept = kept in case.after.hands[case.view.seat]
    return is_kept and case.beats(kept, case.best) and not case.beats(case.move, case.best)


@says("There is little in this trick: let it go, and keep CARDS for later.")
def lets_it_go(case, kept):
    return keeps_a_taker(case, *kept) and case.points(*case.state.trick, case.move) <= 4


@says("Even CARDS could be beaten in this trick, so keep it for later.")
def risks_no_taker(case, kept):
    return keeps_a_taker(case, *kept) and case.threats(*kept)


def cannot_beat(case, best):
    return best == (case.best,) and not any(case.beats(card, *best) for card in case.hand)


@says("You cannot beat CARDS, and no card gives fewer points away.")
def gives_least(case, best):
    return cannot_beat(case, best) and case.is_cheapest


@says("It gets you a stronger trump, CARDS.")
def swaps(case, turned):
    is_got = {*turned} == {*case.after.hands[case.view.seat]} - {*case.hand}
    return is_got and case.beats(*turned, case.after.trump_card)


@says("You share a win with nobody, and your trumps are CARDS.")
def plays_alone(case, trumps):
    return case.after.partner == case.view.seat and {*trumps} == case.held_in(case.after.trump)


@says("Whoever holds CARDS becomes your partner.")
def calls(case, called):
    return called == (case.after.called,) and case.after.partner != case.view.seat


@says("Whoever holds CARDS becomes your partner, and your own trumps are CARDS.")
def calls_with_trumps(case, called, trumps):
    return calls(case, called) and {*trumps} == case.held_in(case.after.trump)


def is_strong(case, suit):
    return len(suit) >= 4 or case.points(*suit) >= 10


@says("You could make trumps of a suit in which you hold CARDS.")
def bids_on_a_suit(case, held):
    return {*held} == case.held_in(held[0].suit) and is_strong(case, held)


@says("It keeps you in the auction, whose winner chooses trumps.")
def bids(case):
    return isinstance(case.move, chiamata.Bid)


@says("Your best suit has only N cards?, worth N points?: let somebody else call.")
def passes_on_weak_suits(case, count, points):
    suits = [(len(held), case.points(*held)) for held in map(case.held_in, Suit)]
    is_outdone = any(length > count + 1 and worth > points for length, worth in suits)
    return (count, points) in suits and not is_outdone and count < 4 and points < 10


@says("To outbid the others, you would have to promise N points.")
def passes_on_a_high_bid(case, points):
    targets = [move.target for move in case.view.legal_moves if move != chiamata.Pass()]
    return case.move == chiamata.Pass() and points == min(targets) > 61


@says("Your good cards can win the deal without the risk of calling.")
def passes_with_good_cards(case):
    has_good_cards = any(is_strong(case, case.held_in(suit)) for suit in Suit)
    return case.move == chiamata.Pass() and has_good_cards


def check(case, text):
    """The check that `text` passed."""
    for pattern, holds in CHECKS.items():
        found = pattern.fullmatch(text)
        if found:
            facts = [int(it) if it.isdigit() else parse_cards(it) for it in found.groups()]
            assert holds(case, *facts), f"{text} {case.move} in {case.state}"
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


def test_the_reason_for_any_move_is_true_and_argues_for_it_in_every_language():
    examples = {}
    for rules in RULES:
        game = game_of(rules)
        for seed in range(8):
            for state in played(game.new_game(rules, seed=seed), seed).states()[:-1]:
                view = game.observe(state, state.to_move)
                for move in view.legal_moves:
                    reason = coach_for(view).reason(view, move)
                    examples[check(Case(state, move), Wording("en").say(reason))] = reason
    assert set(examples) == set(CHECKS.values())
    for reason in examples.values():
        texts = [Wording(lang, "french").say(reason) for lang in ("en", "it", "pt")]
        assert len(set(texts)) == 3
        assert len({tuple(re.findall(r"\d+|[♣♦♥♠]", text)) for text in texts}) == 1


def test_leading_a_seven_in_bisca_is_not_argued_against():
    rules = briscola.Rules(ranking="bisca")
    view = briscola.observe(briscola.position(rules, hands=["7d 4s Kc", 3], trump="5c"), 0)
    reason = coach_for(view).reason(view, view.hand[0])
    assert Wording("en").say(reason) == "It saves your best trump, K♣, for later."


@pytest.mark.parametrize("rules", RULES[1::2], ids=str)
def test_a_hint_names_its_move_and_gives_a_true_reason(rules):
    game = game_of(rules)
    for state in played(game.new_game(rules, seed=9)).states()[:-1:3]:
        given = hint(game.observe(state, state.to_move), effort=1)
        label, reason = given.text.split(". ", 1)
        assert game.parse_move(state, label) == given.move
        assert 0 <= given.chance <= 1
        check(Case(state, given.move), reason)


@every_coached_game
def test_a_hint_is_the_same_move_in_each_language(game):
    view = game.observe(game.new_game(seed=1), 0)
    hints = [hint(view, effort=3, lang=lang) for lang in ("en", "it", "pt")]
    assert len({it.move for it in hints}) == 1
    assert len({it.text.split(". ", 1)[1] for it in hints}) == 3


def test_a_hint_names_cards_by_the_pack_and_refuses_what_is_bad():
    state = briscola.position(hands=["4d 5s 6s", 2], trick="Kh", trump="7c")
    view = briscola.observe(state, 0)
    assert "re di coppe" in hint(view, effort=1, lang="it").text
    assert "K♥" in hint(view, effort=1, lang="it", pack="french").text
    assert error_of(hint, view, pack="tarot").code == "bad_argument"
    assert error_of(hint, view, effort=0).code == "bad_argument"
    assert error_of(hint, briscola.observe(state, 1)).code == "not_your_turn"
