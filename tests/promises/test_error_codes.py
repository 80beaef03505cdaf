"""Each code, its class, and a call that gives it. A line may be added, and never changed."""

import re
from random import Random

import attrs
import pytest

import cardrules
from cardrules import Card, Sheet, bots, briscola, burraco, chiamata, dumps, loads, parse_card
from cardrules.envs.encoding import Encoding
from tests.support import ROOT, after, error_of

TRICKS, AUCTION = briscola.position(hands=["Ah 2c 4s", 3], trump="7c"), chiamata.new_game(seed=1)
PASSES = ["pass"] * 4
MUST_MELD = burraco.Rules(pile="must_meld")
MELDS = [["3h 4h 2h 6h", "9c 9d 9s"], []]
TURN = burraco.position(hands=["9h 9h 9s Kc 2s JK 4d", 5], melds=MELDS, has_drawn=True, picked="Kc")
CLOSED_PILE = burraco.position(
    burraco.STBL_RULES, hands=[5, 5], melds=[["3h 4h 5h"], []], discards="JK"
)
FINAL = burraco.Tournament(["A", "B"], rounds=["danese"])


def closing(hand, meld="3h 4h 5h"):
    return burraco.position(
        hands=[hand, 5], melds=[[meld], []], pozzetto_taken=[True, False], has_drawn=True
    )


CODES = {
    "IllegalMoveError": {
        "game_over": lambda: after(AUCTION, *PASSES, "pass", "pass"),
        "not_your_turn": lambda: briscola.apply_move(TRICKS, "Ah", seat=1),
        "wrong_phase": lambda: after(TURN, "draw"),
        "not_in_hand": lambda: after(TRICKS, "3h"),
        "cannot_swap": lambda: after(TRICKS, "swap"),
        "bad_target": lambda: after(AUCTION, "bid K 70"),
        "bid_too_low": lambda: after(AUCTION, "bid K", "bid A"),
        "bad_call": lambda: after(AUCTION, "bid K", *PASSES, "call Ah"),
        "no_such_meld": lambda: after(TURN, "attach 9h to 3"),
        "too_few_cards": lambda: after(TURN, "meld 9h 9s"),
        "too_many_wilds": lambda: after(TURN, "meld Kc 2s JK"),
        "not_a_meld": lambda: after(TURN, "meld Kc 9h 4d"),
        "wild_locked": lambda: after(TURN, "attach JK to 1"),
        "does_not_fit": lambda: after(TURN, "attach Kc to 1"),
        "duplicate_set": lambda: after(TURN, "meld 9h 9h 9s"),
        "must_keep_discard": lambda: after(closing("6h 7h"), "attach 6h 7h"),
        "needs_burraco": lambda: after(closing("6h Kc"), "attach 6h"),
        "wild_closing_discard": lambda: after(closing("9h JK", "3h 4h 5h 6h 7h 8h"), "attach 9h"),
        "rediscard": lambda: after(TURN, "discard Kc"),
        "stale_step": lambda: briscola.new_match().next_deal(step=1),
        "cannot_take_back": lambda: briscola.new_match().take_back(0),
        "set_not_allowed": lambda: after(
            attrs.evolve(TURN, rules=burraco.Rules(sets="none")), "meld 9h 9h 9s"
        ),
        "cannot_take": lambda: after(
            burraco.position(MUST_MELD, hands=["3h", 5], discards="Kc"), "take"
        ),
        "must_meld": lambda: after(
            burraco.position(MUST_MELD, hands=["3h 4h", 5], discards="5h"), "take", "discard 3h"
        ),
        "top_card_unused": lambda: after(CLOSED_PILE, burraco.TakePile()),
        "wild_top_card": lambda: after(CLOSED_PILE, burraco.TakePile(cards="JK", meld=0)),
        "one_move_at_a_time": lambda: burraco.new_match().play_turn("draw; draw"),
        "bad_action": lambda: Encoding("briscola").move(99),
    },
    "ParseError": {
        "too_long": lambda: parse_card(" " * 1001),
        "bad_card": lambda: parse_card("Xy"),
        "bad_move": lambda: after(TURN, "hello"),
        "ambiguous": lambda: after(TURN, "scarta Kc"),
        "does_not_fit": lambda: after(TURN, "attach Kc"),
        "one_move_at_a_time": lambda: after(TURN, "attach 9h and discard 4d"),
    },
    "SetupError": {
        "bad_rules": lambda: briscola.Rules(players=5),
        "bad_deck": lambda: briscola.new_game(deck="Ah"),
        "bad_seed": lambda: briscola.new_game(seed=1.5),
        "bad_seat": lambda: briscola.observe(TRICKS, 2),
        "bad_card": lambda: Card(1, None),
        "bad_argument": lambda: burraco.victory_points(0, 9),
        "bad_position": lambda: burraco.position(hands=[0, 11]),
        "too_few_cards": lambda: burraco.Meld("3h"),
        "too_many_wilds": lambda: burraco.Meld("3h JK JK"),
        "not_a_meld": lambda: burraco.Meld("3h 4h 9h"),
        "duplicate_set": lambda: burraco.position(
            hands=[5, 5], melds=[["9c 9c 9d", "9h 9h 9s"], []]
        ),
        "set_not_allowed": lambda: burraco.Meld("Kc Kd Ks", rules=burraco.ABERTO_RULES),
        "unknown_game": lambda: cardrules.get_game("scopa"),
        "bad_match": lambda: Sheet(1),
        "deal_not_over": lambda: briscola.new_match().next_deal(),
        "match_over": lambda: Sheet(deals=1).add([1, 0]).add([1, 0]),
        "cards_needed": lambda: burraco.follow(burraco.observe(burraco.new_game(), 0), "draw"),
        "nothing_to_undo": lambda: briscola.new_record(TRICKS).undo(),
        "bad_tournament": lambda: burraco.Tournament(["A"], rounds=["danese"]),
        "bad_name": lambda: FINAL.withdraw("C"),
        "bad_result": lambda: FINAL.report({"A": 100}),
        "round_not_over": lambda: FINAL.next_round(),
        "tournament_over": lambda: FINAL.report({"A": 100, "B": 0}).next_round(),
    },
    "FormatError": {
        "not_json": lambda: loads("{"),
        "too_large": lambda: loads(" " * 2**21),
        "too_deep": lambda: loads("[" * 200_000),
        "newer_format": lambda: loads('{"format": 99}'),
        "wrong_kind": lambda: loads(dumps(TRICKS), Sheet),
        "bad_line": lambda: cardrules.parse_record(""),
        "bad_field": lambda: loads("{}"),
    },
    "BotError": {
        "bot_failed": lambda: bots.play(TRICKS, [lambda view, rng: "swap"] * 2, Random(0))
    },
}


@pytest.mark.parametrize(
    ("name", "code"), [(name, code) for name, codes in CODES.items() for code in codes]
)
def test_a_code_keeps_its_cause_and_its_class(name, code):
    error = error_of(CODES[name][code])
    assert (type(error).__name__, error.code) == (name, code)
    assert isinstance(error, ValueError)


def test_every_code_in_the_source_is_pinned_and_in_the_manual():
    root = ROOT
    source, manual = (
        "".join(path.read_text(encoding="utf-8") for path in root.glob(pattern))
        for pattern in ("cardrules/**/*.py", "docs/**/*.md")
    )
    pinned = {code for codes in CODES.values() for code in codes}
    raised = set(re.findall(r'(?:Illegal|Parse|Setup|Format|Bot)\w*Error\(\s*"(\w+)",', source))
    raised |= set(re.findall(r'refusal\(\s*[\w.]+,\s*"(\w+)",', source))
    assert len(raised) > 25
    assert raised - pinned == {code for code in pinned if f"`{code}`" not in manual} == set()
