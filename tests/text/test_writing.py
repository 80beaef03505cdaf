"""What players read."""

import json
import pickle
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import CardRulesError, Sheet, briscola, burraco, chiamata, parse_card, testing
from cardrules._core.messages import Detailed, Message
from cardrules._text.writing.wording import PACKS, Wording
from tests.conformance.moves import attempts
from tests.support import after, error_of, every_game
from tests.text.english import english_in

SUITS = {
    "french": "[♣♦♥♠]|fiori|quadri|cuori|picche|donna",
    "italian": "bastoni|denari|coppe|spade|cavallo",
}
TRICKS = briscola.position(hands=["Ah Qd 7d", 3], trump="5s")
TURN = burraco.position(hands=["3h 4h 5h Kc Kd JK", 11], melds=[["9c 9d 9s"], []], has_drawn=True)


@every_game
@given(
    data=st.data(),
    lang=st.sampled_from(["it", "pt"]),
    pack=st.sampled_from(PACKS),
    seed=st.integers(),
)
def test_all_that_a_player_sees_comes_in_their_language_and_in_one_pack(
    game, data, lang, pack, seed
):
    state, words = data.draw(testing.states(game)), {"lang": lang, "pack": pack}
    texts = [game.render(game.observe(state, seat), **words) for seat in (None, state.to_move)]
    for move in [
        *game.legal_moves(state)[:20],
        *attempts(state, Random(seed))[::3],
        "boh",
        "",
        "tre",
        "gioco 7 x",
    ]:
        try:
            texts += (
                game.describe(state, move, **words),
                game.move_text(game.parse_move(state, str(move)), **words),
            )
        except CardRulesError as error:
            texts.append(error.message(lang, pack=pack))
            assert json.loads(json.dumps(error.details)) == error.details  # noqa: PT017
    other = SUITS["french" if pack == "italian" else "italian"]
    assert [text for text in texts if english_in(text, lang) or re.search(other, text)] == []


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: after(TRICKS, "As"), "Non hai l'asso di spade."),
        (lambda: after(TURN, "discard As"), "Non hai A♠."),
        (
            lambda: after(chiamata.new_game(), "bid Q", "bid K"),
            "Hanno già chiamato il cavallo: devi superare questa offerta.",
        ),
        (lambda: after(TURN, "attach Kc to 2"), "Quel gioco non c'è: hai 1 gioco in tavola."),
        (lambda: burraco.Meld("3h 4h"), "Per un gioco servono almeno 3 carte, non 2."),
        (
            lambda: burraco.tally(closed=True, check=True),
            "Non si può chiudere senza un burraco che lo permetta.",
        ),
        (lambda: Sheet().add([1]), "Una riga deve avere 2 punteggi, uno per colonna."),
        (lambda: parse_card("donna di coppe"), "'donna' può essere J♥ o Q♥: scrivi quale."),
        (lambda: briscola.new_game(first=5), "first must be a whole number from 0 to 1, not 5."),
    ],
)
def test_an_error_in_italian_unless_it_is_a_programmers(call, sentence):
    error = error_of(call)
    assert pickle.loads(pickle.dumps(error)).message("it") == error.message("it") == sentence
    assert error.args == (str(error),) == (error.message(),)


def test_ranks_and_cards_take_their_articles():
    start = chiamata.new_game()
    told = [
        chiamata.describe(start, bid, names=list("ABCDE"), lang="it", pack="french")
        for bid in ("bid A", "bid Q")
    ]
    assert told == ["A chiama l'asso a 61 punti.", "A chiama la donna a 61 punti."]
    assert burraco.move_text(burraco.OpenMeld("8h 9h JK"), lang="it", pack="italian") == (
        "Cala l'otto di coppe, il nove di coppe e il jolly"
    )
    assert (
        error_of(after, TRICKS, "Qs").message(pack="italian")
        == "You do not hold the knight of swords."
    )


def test_one_card_is_singular_in_both_languages():
    view = burraco.observe(burraco.position(hands=[5, 1]), 0)
    assert ["1 card\n" in burraco.render(view), "1 carta\n" in burraco.render(view, lang="it")] == [
        True,
        True,
    ]


def test_the_details_hold_the_facts_and_cannot_be_changed():
    assert error_of(burraco.apply_move, TURN, "draw", seat=1).details == {"to_move": 0}
    assert error_of(after, TURN, "draw").details["phase"] == "play"
    assert error_of(after, chiamata.new_game(), "Ah").details["phase"] == "bid"
    assert error_of(after, TURN, "scarto il rospo").details["word"] == "rospo"
    assert error_of(after, TURN, "buonasera").details["word"] == "buonasera"
    with pytest.raises(TypeError):
        error_of(after, TURN, "draw").details["phase"] = "draw"


def test_a_refusal_that_nobody_reads_is_never_worded(monkeypatch):
    monkeypatch.delattr(Wording, "say")
    assert [
        burraco.is_legal(TURN, move) for move in ("draw", "meld Kc Kd 3h", "attach 3h", "what")
    ] == [False] * 4


def test_a_refusal_is_short_however_long_the_text():
    state = burraco.position(hands=[5, 5], melds=[["9c 9d 9s", "3h 4h 5h"], []], has_drawn=True)
    for text in (
        "attach " + "🃏" * 990,
        "meld " + "3h " * 300,
        "x" * 1000,
        "attach 3h to " + "9" * 900,
    ):
        error = error_of(after, state, text)
        assert max(len(str(error)), len(error.message("it"))) < 250


@every_game
def test_a_language_or_a_pack_that_does_not_exist_is_refused(game):
    state = game.new_game(seed=1)
    move, view = game.legal_moves(state)[0], game.observe(state, 0)
    for call in (game.apply_move, game.is_legal, game.events, game.describe):
        assert error_of(call, state, move, lang="de").code == "bad_argument"
    assert (
        error_of(game.render, view, pack="tarot").code
        == error_of(game.move_text, move, lang=None).code
    )


def test_a_small_word_joins_the_name_or_the_card_after_it():
    view = briscola.observe(TRICKS, 1)
    assert briscola.render(view, names=["Anna", "Bruno"], lang="it").endswith("Tocca ad Anna.")
    assert briscola.render(view, names=["Bea", "Bruno"], lang="it").endswith("Tocca a Bea.")
    table = briscola.position(
        briscola.BRISCA_RULES, hands=["7h Kd 2c", 3], trump="Ah", taken=[2, 0]
    )
    told = briscola.describe(table, "swap", names=["Ana", "Rui"], lang="pt", pack="italian")
    assert told == "Ana troca o sete de copas pelo ás de copas."


@every_game
@pytest.mark.parametrize("lang", ["it", "pt"])
def test_a_wrong_number_of_players_is_told_with_no_english_and_no_python(game, lang):
    for players in {1, 5, 7} - {game.Rules().players}:
        told = error_of(game.Rules, players=players).message(lang)
        assert (english_in(told, lang), "cardrules" in told) == (set(), False)


@pytest.mark.parametrize(("count", "end"), [(14, " 3♥"), (15, " …")])
def test_an_error_lists_fourteen_cards_at_most(count, end):
    listed, _, _ = str(error_of(burraco.Meld("9c 9d 9s").attach, "3h " * count)).partition(
        " cannot"
    )
    assert (listed.count("3♥"), listed.endswith(end)) == (14, True)


def test_a_table_lists_all_its_cards_however_many():
    state = burraco.position(hands=[30, 11])
    assert "…" not in burraco.render(burraco.observe(state, 0))


def test_a_cause_that_has_no_translation_is_given_only_in_english():
    message = Detailed("The deal is over.", "The deal is over: nobody has a card.")
    assert Wording("en").say(message) == "The deal is over: nobody has a card."
    assert Wording("it").say(message) == Wording("it").say(Message("The deal is over."))
