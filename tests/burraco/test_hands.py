"""What a bot asks about cards: `is_wild`, `Meld.takes` and `melds_in`."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import CardRulesError, burraco, french_deck, testing
from cardrules.burraco import Meld
from tests.support import error_of

EVERY_CARD = french_deck(jokers=1)


def works(call, *arguments, **options):
    try:
        return call(*arguments, **options)
    except CardRulesError:
        return None


def test_the_wilds_are_the_twos_and_the_joker():
    assert [str(card) for card in EVERY_CARD if burraco.is_wild(card)] == [
        "2c",
        "2d",
        "2h",
        "2s",
        "JK",
    ]


@given(meld=testing.melds(), jokers=st.booleans(), seed=st.integers(0, 2**32))
def test_a_meld_takes_what_can_be_attached(meld, jokers, seed):
    meld = works(Meld, meld.cards, rules=burraco.Rules(jokers=jokers)) or meld
    near = [card for card in EVERY_CARD if card.suit in (meld.cards[1].suit, None)]
    rng = Random(seed)
    for cards in [*EVERY_CARD, (), *(rng.sample(near, min(2, len(near))) for _ in range(30))]:
        assert meld.takes(cards) == (works(meld.attach, cards) is not None)


@given(rules=testing.rules(burraco), seed=st.integers(0, 2**32))
def test_melds_in_gives_each_choice_of_cards_that_is_a_meld(rules, seed):
    low_cards = [card for card in french_deck(2) if card.rank <= 5 and card.suit in "hearts spades"]
    hand = Random(seed).sample(low_cards, 7)
    choices = [cards for size in range(3, 8) for cards in combinations(hand, size)]
    due = {works(Meld, cards, rules=rules) for cards in choices} - {None}

    whole = burraco.melds_in(hand, rules=rules, whole_melds=True)
    assert (set(whole), len(whole)) == (due, len(due))
    assert set(burraco.melds_in(hand, rules=rules)) == {one for one in due if len(one.cards) == 3}


def test_melds_in_refuses_cards_that_the_packs_do_not_have():
    assert error_of(burraco.melds_in, "3h 3h 3h").code == "bad_card"
    assert error_of(burraco.melds_in, "JK", rules=burraco.Rules(jokers=False)).code == "bad_card"


@pytest.mark.parametrize(
    ("meld", "lang", "cause"),
    [
        ("3h 4h 5h", "it", "stesso seme"),
        ("3h 4h 5h", "pt", "mesmo naipe"),
        ("9c 9d 9s", "it", "stesso valore"),
        ("9c 9d 9s", "pt", "mesmo valor"),
    ],
)
def test_a_refused_attachment_gives_its_cause(meld, lang, cause):
    assert cause in error_of(Meld(meld).attach, "Kc").message(lang)


def test_a_refusal_offers_no_set_and_no_pile_where_there_is_none():
    state = burraco.position(burraco.STBL_RULES, hands=["3h 4h 9c Kc", 11])
    assert str(error_of(burraco.apply_move, state, "discard Kc")) == "First draw a card."
    error = error_of(burraco.apply_move, burraco.apply_move(state, "draw"), "meld 3h 4h 9c")
    assert str(error) == "9♣ 3♥ 4♥ is not a run of one suit."
