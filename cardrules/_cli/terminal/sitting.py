"""A match between a person and bots, and what the person is in the middle of. It draws nothing."""

from random import Random
from typing import Any

from cardrules import BaseMove, BaseRules, Card, CardRulesError, Match, bots, burraco, game_of
from cardrules._cli.words import say

PERSON = 0
PACK = "french"  # the Italian suits have no symbols


class Sitting:
    match: Match
    view: Any
    """The person's, in whichever game it is."""
    hand: tuple[Card, ...]
    """The person's cards, in the order shown."""
    selected: set[int]
    """Places in `hand`."""
    offers: tuple[BaseMove, ...]
    """Moves to choose from. While there are any, the keys of the cards stand for these."""
    news: list[str]
    """What has happened since the person last moved."""
    answer: str
    """A refusal or a hint."""

    def __init__(self, rules: BaseRules, opponent: bots.Bot, seed: str | None, lang: str) -> None:
        self.game = game_of(rules)
        self.rules = rules
        self.is_burraco = isinstance(rules, burraco.Rules)
        self.lang = lang
        self.opponents = dict.fromkeys(range(1, rules.players), opponent)
        self.names = [self.say("person"), *(f"Bot {seat}" for seat in self.opponents)]
        self.seed = seed
        self.rng = Random(None if seed is None else seed.encode(errors="surrogatepass"))
        self.matches_played = 0
        self._go_on(self.game.new_match(rules, seed=seed), since=-1)

    def say(self, name: str, /, **facts: object) -> str:
        return say(name, self.lang, **facts)

    def label(self, move: BaseMove | Card) -> str:
        return self.game.move_text(move, lang=self.lang, pack=PACK)

    @property
    def selection(self) -> list[Card]:
        return [self.hand[place] for place in sorted(self.selected)]

    def next_deal(self) -> None:
        """Deal again: in the same match, or in a new one if that has ended."""
        if not self.match.is_over:
            self._go_on(self.match.next_deal(), since=self.match.step)
            return
        self.matches_played += 1
        seed = None if self.seed is None else f"{self.seed} {self.matches_played}"
        self._go_on(self.game.new_match(self.rules, seed=seed), since=-1)

    def play(self, move: BaseMove | str, lang: str | None = None) -> None:
        """Make the move and let the bots answer, or say why not. `lang` is that of a text."""
        try:
            match = self.match.play(move, seat=PERSON, lang=self.lang if lang is None else lang)
        except CardRulesError as error:
            self.answer = error.message(self.lang, pack=PACK)
            if error.candidates:
                self.offers = error.candidates
        else:
            self._go_on(match, since=self.match.step)

    def pick(self, place: int) -> None:
        """Play a card of the hand or, in Burraco, select it."""
        if place >= len(self.hand) or self.view.is_over:
            return
        if self.is_burraco:
            self.selected ^= {place}
            self.go_back()
        else:
            self.play(self.hand[place])

    def choose(self, place: int) -> None:
        if place < len(self.offers):
            self.play(self.offers[place])

    def go_back(self) -> None:
        """Drop a refusal or a hint, and the moves that were offered with it."""
        self.answer = ""
        self.offers = self.auction_moves()

    def auction_moves(self) -> tuple[BaseMove, ...]:
        """The bids or the calls, which are always on offer in their phase."""
        menu = self.game.menu(self.view)
        is_auction = not self.is_burraco and not any(move in self.hand for move in menu)
        return menu if is_auction else ()

    def hint(self) -> None:
        self.answer = bots.hint(self.view, lang=self.lang, pack=PACK).text

    # Burraco's moves, which use the selected cards

    def take(self) -> None:
        if self.view.rules.pile == "top_card" and self.view.discards:
            laid = (*self.selection, self.view.discards[-1]) if self.selected else ()
            self._use(burraco.TakePile, burraco.TakePile(cards=laid))
        else:
            self.play(burraco.TakePile())

    def meld(self) -> None:
        if self._has_selected():
            self.play(burraco.OpenMeld(self.selection))

    def attach(self) -> None:
        if self._has_selected():
            # No move says "to any meld", but its text does, and is refused with the cause.
            symbols = " ".join(card.symbol for card in self.selection)
            self._use(burraco.Attach, f"attach {symbols}")

    def lay_on(self, meld: int) -> None:
        """Attach to that meld or, before the draw from a closed pile, take the pile with it."""
        if meld in self.ways_to_lay():
            self.play(self.ways_to_lay()[meld])
        elif self._has_selected():
            self.play(burraco.Attach(meld, self.selection))

    def discard(self) -> None:
        if len(self.selected) == 1:
            self.play(burraco.Discard(self.selection[0]))
        else:
            self.answer = self.say("select_one")

    def ways_to_lay(self) -> dict[int, burraco.Move]:
        """By meld, the move that puts the selected cards on it."""
        return {
            move.meld: move
            for move in burraco.moves_for(self.view, self.selection)
            if isinstance(move, burraco.Attach | burraco.TakePile) and move.meld is not None
        }

    def _has_selected(self) -> bool:
        if not self.selected:
            self.answer = self.say("select_cards")
        return bool(self.selected)

    def _use(self, kind: type[BaseMove], refused: BaseMove | str) -> None:
        """Make the one move of this kind that the selection allows, or offer all that it does."""
        moves = burraco.moves_for(self.view, self.selection)
        fitting = tuple(move for move in moves if isinstance(move, kind))
        if len(fitting) > 1:
            self.answer = ""
            self.offers = fitting
        else:
            self.play(fitting[0] if fitting else refused, lang="en")

    def _go_on(self, match: Match, since: int) -> None:
        self.match = bots.advance(match, self.opponents, self.rng)
        self.view = self.match.view(PERSON)
        self.hand = self.game.sorted_hand(self.view)
        self.selected = set()
        self.news = list(
            self.match.tell(PERSON, since=since, names=self.names, lang=self.lang, pack=PACK)
        )
        result = self.game.explain_result(self.view, names=self.names, lang=self.lang, pack=PACK)
        if result not in " ".join(self.news):  # in Burraco it may only repeat who closed
            self.news.append(result)
        self.go_back()
