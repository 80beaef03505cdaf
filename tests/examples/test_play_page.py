"""The Play page's Python and its words. The page itself is tested in tests/browser."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from cardrules import Match, bots, briscola, burraco, chiamata, dumps, loads
from examples.play_page.backend import melds, presets
from examples.play_page.backend.actions import answer

STATIC = Path(presets.__file__).parents[1] / "static"
WORDS = {
    path.stem: json.loads(path.read_text(encoding="utf-8")) for path in STATIC.glob("words/*.json")
}
TABLES = [
    {"game": game, "preset": preset, "players": players}
    for game, offered in presets.offered().items()
    for preset, sizes in offered.items()
    for players in sizes
]


def ask(action, match=None, lang="en", **details):
    settings = {"lang": lang, "level": "1", "order": "suit", "pack": "usual"}
    settings["compass"] = WORDS[lang]["compass"]
    save = dumps(match) if isinstance(match, Match) else match
    request = {"action": action, "settings": settings, "save": save, **details}
    return json.loads(answer(json.dumps(request)))


def placeholders(words, path=""):
    """The names in braces, by the path of each entry."""
    if isinstance(words, str):
        return {path: sorted(re.findall(r"{\w+}", words))}
    found = {}
    for key, entry in words.items():
        found |= placeholders(entry, f"{path}.{key}")
    return found


def test_each_language_has_every_word_with_the_same_placeholders():
    assert sorted(WORDS) == ["en", "it", "pt"]
    assert placeholders(WORDS["it"]) == placeholders(WORDS["en"]) == placeholders(WORDS["pt"])


def test_every_preset_of_the_library_is_offered():
    offered = [preset.rules for game in presets.PRESETS.values() for preset in game.values()]
    for game in (briscola, chiamata, burraco):
        named = [getattr(game, name) for name in game.__all__ if name.endswith("_RULES")]
        assert [rules for rules in [game.Rules(), *named] if rules not in offered] == []


def test_each_table_starts_and_is_recognised_from_its_save():
    for table in TABLES:
        screen = ask("show", ask("new", choice=table)["save"], "pt")["screen"]
        assert screen["choice"] == table
        assert len(screen["seats"]) == table["players"]
        assert table["preset"] in WORDS["en"]["preset"]
        assert screen["table"]["task"] in WORDS["en"]["task"]


@pytest.mark.parametrize("rules", [burraco.INTERNATIONAL_RULES, burraco.FECHADO_RULES])
def test_each_move_of_burraco_is_some_cards_and_a_tap(rules):
    state = burraco.new_game(rules, seed=2)
    rng = Random(0)
    while not state.is_over:
        view = burraco.observe(state, state.to_move)
        for move in view.legal_moves:
            cards = [str(card) for card in melds.cards_of(move, view)]
            assert melds.move_meant(view, melds.target_of(move), cards) == move
        state = burraco.apply_move(state, bots.greedy_bot(view, rng))


def test_a_closed_pile_is_sent_as_its_top_card_and_a_count():
    match = burraco.new_match(burraco.STBL_RULES, seed=1)
    for _ in range(2):
        match = match.play("draw")
        match = match.play(burraco.Discard(match.state.hands[match.state.to_move][0]))
    pile = ask("show", match)["screen"]["table"]["pile"]
    assert pile["cards"] == [{"card": str(match.state.discards[-1]), "isNew": True}]
    assert pile["size"] == 2


def test_a_tap_that_is_no_move_says_why_and_changes_nothing():
    match = burraco.new_match(seed=3)
    assert ask("move", match, target="discard", cards=[]) == {"noticeWord": "selectOne"}
    refused = ask("move", match.play("draw"), "it", target="draw")
    assert list(refused) == ["notice"]
    assert "Hai già pescato" in refused["notice"]


def test_a_bots_drawn_card_flies_face_down():
    match = briscola.new_match(seed=1)
    reply = ask("bot", match.play(match.state.hands[0][0]))
    hands = loads(reply["save"], Match).state.hands
    drawn = {it["to"]: it["card"] for it in reply["flights"] if it["from"] == "stock"}
    assert drawn == {"seat-0": str(hands[0][-1]), "seat-1": None}
    assert [card for card in hands[1] if f'"{card}"' in json.dumps(reply["screen"])] == []


@pytest.mark.parametrize("game", [briscola, chiamata, burraco])
def test_a_damaged_save_still_names_its_game(game):
    reply = ask("show", dumps(game.new_match(seed=1))[:-40])
    assert (reply["isDamaged"], reply["choice"]["game"]) == (True, game.__name__.split(".")[1])
    assert ask("show", "") == {"isDamaged": True, "choice": None}
