"""The moves that no sensible player makes, and how the simplest players choose among the rest."""

from collections import Counter

import pytest

from cardrules import bots, burraco
from cardrules.bots._burraco.sense import keeping_a_clean_meld, keeping_wilds
from cardrules.burraco import ABERTO_RULES, STBL_RULES, Rules
from tests.bots.burraco.positions import make_up_forecasts
from tests.bots.burraco.seated import BURRACO, LOOSE, drawn, move_in, seated, seen

AFTER_THE_POZZETTO = {"taken": [True, False]}
MUST_MELD = Rules(pile="must_meld", clean_to_close=True)


def ruled_out(sense, state):
    view = seen(state)
    return [str(move) for move in view.legal_moves if move not in sense(view).legal_moves]


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (drawn("JK 2c Kd"), ["discard 2c", "discard JK"]),
        (drawn("JK"), []),
        (drawn("JK", ["4h 5h 6h"]), []),  # either way it brings the pozzetto
        (drawn("JK 2c"), []),  # there is nothing else
        (seated("JK 2c", discards="Kd"), []),
        (seated("4h 5h", discards="6h", rules=STBL_RULES), []),
        (drawn("7h JK 2c", ["4h JK 6h"]), ["attach 7h to 1", "discard 2c", "discard JK"]),
        (drawn("7h JK", ["4h JK 6h"]), ["discard JK"]),  # the joker is the way out
        (drawn("7h Kd JK 2c", ["4h JK 6h"]), ["discard 2c", "discard JK"]),
        (drawn("9c 9d 9s JK JK JK"), ["meld 9c 9d 9s", "discard JK"]),
        (drawn("9c 9d 9s Kh JK JK JK"), ["discard JK"]),
        (drawn("9c 9d 9s JK JK", **AFTER_THE_POZZETTO), ["meld 9c 9d 9s", "discard JK"]),
        (drawn("7h Kd JK", ["4h 2c 6h"], picked="Kd"), ["attach 7h to 1", "discard JK"]),
        (drawn("JK JK JK JK", ["4h 5h 6h"]), ["discard JK"]),  # better laid than thrown away
    ],
)
def test_a_wild_is_wasted_by_discarding_it_or_by_leaving_no_other_discard(state, moves):
    assert ruled_out(keeping_wilds, state) == moves


@pytest.mark.parametrize(
    ("own", "spoiled"),
    [
        (["4h 5h 6h"], [1]),
        (["4h 5h 6h", "9h 10h Jh"], []),
        (["4h JK 6h", "9h 10h Jh"], [2]),
        (["4h 5h 6h", BURRACO], [2]),
        (["3h 4h 5h 6h 7h 8h 9h", BURRACO], []),
        (["3h 4h 5h 6h 7h 8h JK", "4s 5s 6s"], [2]),
    ],
)
def test_no_wild_goes_on_the_only_clean_burraco_or_else_on_the_only_clean_meld(own, spoiled):
    state = drawn(f"JK {LOOSE}", own, rules=ABERTO_RULES)
    assert ruled_out(keeping_a_clean_meld, state) == [f"attach JK to {meld}" for meld in spoiled]


def test_any_meld_may_take_a_wild_where_closing_needs_no_clean_burraco():
    assert not ruled_out(keeping_a_clean_meld, drawn(f"JK {LOOSE}", [BURRACO]))


def test_a_2_in_its_own_place_spoils_nothing():
    state = drawn(f"2h 2s 6h {LOOSE}", ["3h 4h 5h"], rules=ABERTO_RULES)
    assert ruled_out(keeping_a_clean_meld, state) == ["attach 2s to 1"]


@pytest.mark.parametrize(
    ("hand", "more"),
    [("JK", {}), ("JK Kc", {}), ("JK 4c 5c 6c Kd", {}), (f"JK {LOOSE}", {"stock_size": 2})],
)
def test_the_pozzetto_or_the_last_turn_is_worth_a_clean_meld_but_not_a_clean_burraco(hand, more):
    table = {"rules": Rules(clean_to_close=True), **more}
    assert not ruled_out(keeping_a_clean_meld, drawn(hand, ["4h 5h 6h"], **table))
    assert ruled_out(keeping_a_clean_meld, drawn(hand, [BURRACO], **table)) == ["attach JK to 1"]


def test_after_the_pozzetto_the_only_clean_meld_is_kept_even_if_another_could_close():
    state = drawn(
        "JK 3c 4c 5c 6c 7c 8c 9c Kd", ["4h 5h 6h"], rules=ABERTO_RULES, **AFTER_THE_POZZETTO
    )
    assert ruled_out(keeping_a_clean_meld, state) == ["attach JK to 1"]


def test_a_closed_pile_is_not_taken_with_a_wild_on_the_only_clean_meld_unless_it_empties_the_hand():
    table = {"own": ["4h 5h 6h"], "discards": "8h", "rules": STBL_RULES}
    [take] = ruled_out(keeping_a_clean_meld, seated("JK Kc", **table))
    assert take.startswith("take")
    assert not ruled_out(keeping_a_clean_meld, seated("JK", **table))


def test_where_the_taker_must_meld_the_pile_is_left_if_every_lay_would_spoil_the_clean_meld():
    table = {"own": [BURRACO], "discards": "Kh JK"}
    assert ruled_out(keeping_a_clean_meld, seated(LOOSE, rules=MUST_MELD, **table)) == ["take"]
    assert not ruled_out(keeping_a_clean_meld, seated(f"Qh {LOOSE}", rules=MUST_MELD, **table))
    assert not ruled_out(keeping_a_clean_meld, seated(LOOSE, rules=ABERTO_RULES, **table))


# The simplest players


def choices_of(bot, state, seeds=100):
    return Counter(move_in(state, bot, seed) for seed in range(seeds))


def test_a_beginner_mostly_overlooks_a_pile_that_it_could_use():
    assert 5 < choices_of(bots.level(1), seated("5h 6h Kc", discards="7h"))["take"] < 30


def test_a_beginner_never_overlooks_a_pile_that_closes():
    state = seated("Kc", [BURRACO], discards="As", **AFTER_THE_POZZETTO)
    assert set(choices_of(bots.level(1), state, seeds=5)) == {"take"}


def test_a_beginner_overlooks_a_meld_nearly_half_of_the_time():
    assert 40 < choices_of(bots.level(1), drawn("5h 6h 7h Kc 4d"))["meld 5h 6h 7h"] < 70


def test_a_beginner_discards_any_natural_card():
    discards = choices_of(bots.level(1), drawn("Ac 4d 9h JK"))
    assert set(discards) == {"discard Ac", "discard 4d", "discard 9h"}
    assert min(discards.values()) > 20


def test_only_a_beginner_puts_a_wild_on_its_only_clean_burraco():
    state = drawn(f"JK {LOOSE}", [BURRACO], rules=ABERTO_RULES)
    assert "attach JK to 1" in choices_of(bots.level(1), state, seeds=5)
    assert "attach JK to 1" not in choices_of(bots.level(2), state, seeds=5)


def test_a_club_player_varies_between_close_choices_but_not_between_good_and_bad(monkeypatch):
    chances = {"discard 4c": 0.6, "discard 8c": 0.55, "discard Qc": 0.35}
    make_up_forecasts(monkeypatch, {move: (chance, 0) for move, chance in chances.items()})
    discards = choices_of(bots.level(4), drawn("4c 8c Qc"))
    assert discards["discard 4c"] > discards["discard 8c"] > discards["discard Qc"] == 0


def test_greedy_lays_natural_cards_before_wilds():
    assert move_in(drawn("4c 5c JK 7h Kd", ["4h 5h 6h"]), bots.greedy_bot) == "attach 7h to 1"


def test_greedy_takes_a_pile_for_a_buried_card_but_not_for_a_meld_that_it_holds_already():
    assert move_in(seated("5h 6h Kc", discards="7h 9d"), bots.greedy_bot) == "take"
    assert move_in(seated("5h 6h 7h Kc", discards="9d"), bots.greedy_bot) == "draw"


def test_passive_draws_and_discards_its_cheapest_card_and_melds_only_if_it_must():
    assert move_in(seated("5h 6h Kc", discards="7h"), bots.passive_bot) == "draw"
    assert move_in(drawn("Kc Kd Kh 4s"), bots.passive_bot) == "discard 4s"
    state = drawn("Kc Kd Kh 4s 9d", rules=burraco.Rules(pile="must_meld"), must_meld=True)
    assert move_in(state, bots.passive_bot) == "meld Kc Kd Kh"
