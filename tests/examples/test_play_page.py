"""The Play page's Python and its words. The page itself is tested in tests/browser."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from cardrules import PRESETS, Match, bots, briscola, burraco, chiamata, dumps, loads
from examples.play_page.backend import melds, presets
from examples.play_page.backend.actions import answer
from tests.browser.matches import about_to_call, finished, only_discarding, saved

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


def ask(action, match=None, lang="en", pack="usual", **details):
    settings = {"lang": lang, "level": "1", "order": "suit", "pack": pack}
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
    assert {table["preset"] for table in TABLES} == set(PRESETS) == set(WORDS["en"]["preset"])


def test_each_table_starts_and_is_recognised_from_its_save():
    for table in TABLES:
        screen = ask("show", ask("new", choice=table)["save"], "pt")["screen"]
        assert screen["choice"] == table
        assert len(screen["seats"]) == table["players"]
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
    assert pile["cards"] == [
        {"card": str(match.state.discards[-1]), "isNew": True, "isWild": False}
    ]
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


def test_a_move_taken_back_leaves_the_story_and_the_marks_as_they_were():
    match = saved("brisca-swap")
    before = ask("show", match)["screen"]
    swapped = ask("move", match, move=str(briscola.SwapTrump()))
    after = ask("takeBack", swapped["save"])["screen"]
    assert after["log"][0].startswith("South plays the two of batons.")
    assert (after["log"], after["hand"]) == (before["log"], before["hand"])


def test_the_story_and_the_marks_start_afresh_with_each_deal():
    screen = ask("nextDeal", finished(burraco.new_match(seed=3)))["screen"]
    assert screen["log"] == []
    assert [card for card in screen["hand"] if card["isNew"]] == []


def test_the_wild_cards_of_a_hand_are_marked():
    hand = ask("show", burraco.new_match(seed=3))["screen"]["hand"]
    assert [card["card"] for card in hand if card["isWild"]] == ["2d", "2h", "JK"]


def test_a_review_has_the_mistakes_as_the_coach_judged_them_in_that_match_worst_first():
    match = briscola.new_match(seed=2).adjust([0, 1])
    standing = match.view(0).standing
    while not match.state.is_over:  # everybody throws the first card
        match = match.play(match.state.hands[match.state.to_move][0])
    remarks = bots.review(match.record, 0, standing=standing)
    blamed = [remark for remark in remarks if remark.grade in ("doubtful", "blunder")]
    worst_first = sorted(blamed, key=lambda remark: (remark.grade, -remark.loss))
    assert worst_first != blamed
    assert len(blamed) < len(remarks)

    review = ask("review", match, "it")
    assert review["choices"] == len(remarks)
    for mistake, remark in zip(review["mistakes"], worst_first, strict=True):
        assert mistake["text"] == remark.text(lang="it", pack="italian")
        assert all(f'data-card="{card}"' in mistake["picture"] for card in remark.view.hand)
        assert "Nord" in mistake["description"]


@pytest.mark.parametrize(
    ("totals", "outcome"),
    [
        ([-3, 1, -2, 2, 2], "matchLost"),
        ([2, 1, -2, -3, 2], "matchShared"),
        ([4, 1, -2, -5, 2], "matchWon"),
        ([0, 0, 0, 0, 0], "matchDrawn"),
    ],
)
def test_a_match_is_drawn_only_if_all_are_level(totals, outcome):
    start = chiamata.new_match(seed=2, deals=1)
    deal = finished(start)
    match = start.adjust(
        [total - won for total, won in zip(totals, deal.sheet.totals, strict=True)]
    )
    for move in deal.record.moves:
        match = match.play(move)
    assert ask("show", match)["screen"]["result"]["match"] == outcome
    assert outcome in WORDS["en"]["outcome"]


@pytest.mark.parametrize("game", [briscola, chiamata])
def test_the_rules_name_the_cards_as_the_table_shows_them(game):
    def rules_with(pack):
        return ask("explain", game.new_match(seed=1), pack=pack)["text"]

    assert "knight" in rules_with("usual")
    assert not re.search(r"\b(Q|queen)\b", rules_with("usual"))
    assert "knight" not in rules_with("french")


def test_the_result_of_chiamata_names_the_caller_the_card_and_why_the_stake_doubled():
    match = finished(about_to_call(points=75))
    called = match.view(0).called.name("en", pack="italian")
    story = ask("show", match)["screen"]["result"]["story"]
    assert f"South called the {called}, and needed 75 points." in story
    assert "The stake is multiplied by 2 for a target above 70." in story


def test_the_result_of_burraco_says_that_the_stock_ran_out():
    match = burraco.new_match(seed=3)
    match = only_discarding(match, until=lambda _: False)
    assert "stock" in ask("show", match)["screen"]["result"]["story"]


def test_the_result_of_burraco_for_three_says_that_the_pair_share_their_points():
    match = finished(burraco.new_match(burraco.Rules(players=3), seed=3))
    assert len(match.state.sides) == 2
    assert "half" in ask("show", match)["screen"]["result"]["story"]


@pytest.mark.parametrize(
    ("card", "meld", "italian", "portuguese"),
    [
        ("Qd", 0, "stesso valore", "mesmo valor"),  # a set of threes
        ("Qd", 8, "stesso seme", "mesmo naipe"),  # a run of hearts
        ("2c", 3, "una sola matta", "um curinga"),  # a run that has a wild card
    ],
)
def test_a_refused_attachment_gives_its_cause(card, meld, italian, portuguese):
    match = saved("burraco-crowded-4").play("take")
    tap = {"target": f"attach-{meld}", "cards": [card]}
    assert italian in ask("move", match, "it", **tap)["notice"]
    assert portuguese in ask("move", match, "pt", **tap)["notice"]


@pytest.mark.parametrize("preset", ["aberto", "stbl", "fechado"])
def test_the_prompt_and_the_buttons_offer_no_empty_pile(preset):
    match = burraco.new_match(PRESETS[preset], seed=1)
    table = ask("show", match)["screen"]["table"]
    assert table["pile"]["size"] == 0
    assert [button["target"] for button in table["buttons"] if button["isEnabled"]] == ["draw"]
    words = WORDS["pt"]
    assert "lixo" not in words["task"][table["task"]] + words["welcome"]["melds"]
    assert "lixo" not in ask("move", match, "pt", move=f"discard {match.view(0).hand[0]}")["notice"]

    later = ask("show", only_discarding(match, lambda it: it.step > 0))["screen"]["table"]
    assert "lixo" in words["task"][later["task"]]


def test_stbl_does_not_suggest_a_set():
    match = burraco.new_match(burraco.STBL_RULES, seed=1).play("draw")
    naturals = [card for card in match.state.hands[0] if not burraco.is_wild(card)]
    unlike = {card.rank: card for card in {card.suit: card for card in naturals}.values()}
    cards = [str(card) for card in unlike.values()]
    assert len(cards) >= 3
    notice = ask("move", match, "pt", target="meld", cards=cards)["notice"]
    assert "sequência" in notice
    assert "trinca" not in notice
