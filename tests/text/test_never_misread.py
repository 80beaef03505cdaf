"""No text plays a move that its writer did not mean, in any language."""

from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardrules import JOKER, CardRulesError, Rank, briscola, burraco, chiamata, game_of, testing
from cardrules._core.contract import spec_of
from cardrules._text.reading import lexicon as lexicons
from cardrules._text.vocabulary import languages, vocabulary
from tests.support import DATA, every_game
from tests.text.messages import some_message, worded

seeds = st.integers(0, 2**32)
few = settings(max_examples=25)

COURTESIES = {
    "en": ["hi, {}", "ok {}", "hello everyone! {}", "{}, thanks", "{} please"],
    "it": ["ciao, {}", "ok {}", "buonasera a tutti! {}", "{}, grazie", "{} per favore"],
    "pt": ["oi, {}", "ok {}", "boa noite a todos! {}", "{}, valeu", "{} por favor"],
}
EMOJI = ["{} 👍", "😀 {}", "{} :)", "{}!"]
NOISE = [
    *("Jack, {}", "{}, Jack", "{} Regina", "thanks Jack, {}", "Anna: {}", "{}, Rainha"),
    *("@2 {}", "{} @2", "@jack {}", "{} @anna", "2. {}", "2) {}", "(2) {}", "3: {}", "2 - {}"),
    *("{} ;D", "{} :3", "{} ;p", ":3 {}", "{} <3", "{} xD", "{} :c", "{} ❤️", "{} 8)"),
    *("{} (2)", "{} (wild)", "{} (la pinella)", "{} (o curinga)", "{} [joker]", "{} (K)"),
    *("hi all, {}", "{}, ciao a tutti", "ah, {}", "{} ahah", "ah ok {}", "{} kkk"),
]
WILD_WORDS = ["2", "two", "due", "dois", "duas", "deuce", "j", "jk", "jok", "jolly", "🃏", "wild"]
WILD_WORDS += ["matt", "pinell", "ring"]
PILE_WORDS = ["tak", "collect", "scoop", "pile", "discard", "all", "everything", "table", "lot"]
PILE_WORDS += ["racc", "monte", "scart", "pozzo", "pila", "mucchio", "tutt", "terra", "tavol"]
PILE_WORDS += ["lev", "recolh", "cat", "lix", "baga", "descarte", "mesa", "pilha", "tudo", "tod"]

# A stray 2, 3, 8, jack, king or wild would fit beside most of this hand's moves.
TEMPTING = burraco.position(
    hands=["2c 3h 7h 8h Jh Kc Kd Kh Ks 9d JK", 11],
    melds=[["4h 5h 6h", "8h 9h 10h", "5c 6c 7c"], []],
    has_drawn=True,
)
ONLY_WILDS_FIT = burraco.position(
    hands=["2c 2d 2s 9c 9d Qs JK", 11], melds=[["4h 5h 6h"], []], has_drawn=True
)


def read(state, text, lang):
    """The move that the text makes, or `None` if it is refused."""
    game = game_of(state)
    try:
        move = game.parse_move(game.observe(state, state.to_move), text, lang=lang)
    except CardRulesError:
        return None
    return move if game.is_legal(state, move) else None


def some_moves(state, rng):
    moves = game_of(state).legal_moves(state)
    lays = [move for move in moves if getattr(move, "cards", ())]
    return [*rng.sample(moves, min(1, len(moves))), *rng.sample(lays, min(2, len(lays)))]


def check_noise(state, move, lang, rng, noises):
    text = worded(move, lang, rng)
    if read(state, text, lang) != move:  # with no suits, the words may fit several moves
        return
    for noise in noises:
        assert read(state, noise.format(text), lang) in (move, None), noise.format(text)


@every_game
@few
@given(data=st.data(), seed=seeds)
def test_noise_around_a_move_never_makes_another_move(game, data, seed):
    state, rng = data.draw(testing.states(game)), Random(seed)
    for move, lang in product(some_moves(state, rng), languages()):
        check_noise(state, move, lang, rng, rng.sample(NOISE, 12))


@pytest.mark.parametrize("lang", languages())
def test_noise_never_adds_a_card_that_would_fit(lang):
    rng = Random(lang)
    for move in burraco.legal_moves(TEMPTING):
        check_noise(TEMPTING, move, lang, rng, NOISE)


@every_game
@few
@given(data=st.data(), seed=seeds)
def test_a_courtesy_or_an_emoji_leaves_a_move_as_it_is(game, data, seed):
    state, rng = data.draw(testing.states(game)), Random(seed)
    for move, lang in product(some_moves(state, rng), languages()):
        text = game.move_text(move, lang=lang)
        for courtesy in COURTESIES[lang] + EMOJI:
            assert read(state, courtesy.format(text), lang) == move, courtesy.format(text)


@few
@example(TEMPTING, 0)
@example(ONLY_WILDS_FIT, 0)
@example(ONLY_WILDS_FIT, 1)
@given(testing.states(burraco), seeds)
def test_no_text_spends_a_wild_that_it_does_not_name(state, seed):
    rng = Random(seed)
    for lang, _ in product(languages(), range(25)):
        text = some_message(state, rng, rng.choice([1, 4]), lang)
        move = read(state, text, lang)
        if not isinstance(move, burraco.OpenMeld | burraco.Attach):
            continue
        if any(word in text.lower() for word in WILD_WORDS):
            continue
        assert JOKER not in move.cards, text
        laid = burraco.apply_move(state, move).melds[state.side_of(state.to_move)]
        meld = laid[getattr(move, "meld", -1)]
        if any(card.rank is Rank.TWO for card in move.cards):  # a run may hold its own 2
            assert meld.kind == "run", text
            assert meld.wild not in move.cards, text


@pytest.mark.parametrize("lang", languages())
def test_no_text_takes_the_pile_unless_it_says_so(lang):
    state, rng = burraco.position(hands=[11, 11], discards="4c 9h Kd"), Random(lang)
    texts = {some_message(state, rng, 2, lang) for _ in range(1500)}
    takes = [text for text in texts if read(state, text, lang) == burraco.TakePile()]
    assert takes
    assert [text for text in takes if not any(word in text.lower() for word in PILE_WORDS)] == []


@cache
def tables():
    """Positions in which, between them, most words for a card or a move would be legal."""
    melds = [["3h 4h 5h", "7s 8s 9s", "Kc Kd Kh"], []]
    closing = {"melds": [["4h 5h 6h 7h 8h 9h 10h"], []], "pozzetto_taken": [True, False]}
    hands = ["Ah 3c Kd", "As Qh 7d", "Ad Jc 6s", "2s 5h 4d"]
    return [
        *(briscola.position(hands=[hand, 3], trump="5d") for hand in hands),
        briscola.position(briscola.BRISCA_RULES, hands=["7h Jh Qs", 3], trump="Ah", taken=[2, 0]),
        chiamata.new_game(seed=1),
        chiamata.position(hands=[8] * 5, bids=["bid 2"]),
        chiamata.position(hands=[8] * 5, bids=["bid K", *["pass"] * 4]),
        burraco.position(hands=[11, 11], discards="5c"),
        burraco.position(hands=[11, 11], discards="4c 9h Kd"),
        burraco.position(hands=["Ah 2c 6h 10s Js Qc Qd Qh Ks JK", 11], melds=melds, has_drawn=True),
        burraco.position(hands=["9d", 11], has_drawn=True, **closing),
    ]


@pytest.mark.parametrize("lang", languages())
def test_ordinary_talk_is_refused(lang):
    _, *sentences = (DATA / f"talk-{lang}.txt").read_text(encoding="utf-8").splitlines()
    assert len(sentences) >= 200
    made = {
        text: str(move)
        for text, state in product(sentences, tables())
        if (move := read(state, text, lang))
    }
    assert not made, str(made)


@pytest.mark.parametrize("lang", ["en", "it"])
def test_a_new_language_changes_nothing_that_another_reads(lang, monkeypatch):
    def only_the_first_two(asked):
        assert asked in ("en", "it")
        return vocabulary(asked)

    monkeypatch.setattr(lexicons, "vocabulary", only_the_first_two)
    alone = lexicons.lexicon.__wrapped__(lang)
    assert alone == lexicons.lexicon(lang)
    assert {"lixo", "copas", "7e"}.isdisjoint(alone.words)


@every_game
@few
@given(data=st.data())
def test_the_notation_is_read_as_the_grammar_reads_it(game, data):
    state = data.draw(testing.states(game))
    reader = spec_of(state).reader()
    for move in game.legal_moves(state)[:20]:
        assert reader.from_notation(state, str(move).split()) == move
        for text in {f"{move} ", str(move).lower(), str(move).upper()} - {"ah", "as"}:
            assert game.parse_move(state, text) == move


@every_game
@few
@given(data=st.data(), lang=st.sampled_from(languages()))
def test_the_notation_is_read_in_every_language_unless_it_is_ambiguous(game, data, lang):
    state = data.draw(testing.states(game))
    view = game.observe(state, state.to_move)
    for move in game.legal_moves(state)[:20]:
        error = game.why_not(view, str(move), lang=lang)
        if error is None:
            assert game.parse_move(view, str(move), lang=lang) == move
        else:
            assert (error.code, move in error.candidates) == ("ambiguous", True)
