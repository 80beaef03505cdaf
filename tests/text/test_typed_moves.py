"""Moves as people type them, each read with the view of the seat to move."""

import json
from contextlib import suppress

import pytest

from cardrules import CardRulesError, ParseError, game_of, get_game
from tests.support import DATA, error_of


def cases(name):
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("@"):
            _, game, options = line.split(" ", 2)
            game, options = get_game(game), json.loads(options)
            state = game.position(game.Rules(**options.pop("rules", {})), **options)
        elif line and not line.startswith("#"):
            yield pytest.param(state, *line.split(" | "), id=line)


@pytest.mark.parametrize(
    ("state", "lang", "text", "answer"),
    [case for path in sorted(DATA.glob("typed-*.txt")) for case in cases(path.name)],
)
def test_a_typed_move(state, lang, text, answer):
    game, seat = game_of(state), state.to_move
    view = game.observe(state, seat)
    if answer == "?":
        error = error_of(game.parse_move, view, text, lang=lang)
        assert (type(error), error.code, len(error.candidates) > 1) == (
            ParseError,
            "ambiguous",
            True,
        )
        assert (
            error_of(game.apply_move, state, text, seat=seat, lang=lang).candidates
            == error.candidates
        )
    elif answer.endswith(" or -"):
        with suppress(CardRulesError):
            assert str(game.parse_move(view, text, lang=lang)) == answer.removesuffix(" or -")
    elif answer.startswith("-"):
        assert answer[2:] in ("", error_of(game.apply_move, state, text, seat=seat, lang=lang).code)
    else:
        assert str(game.parse_move(view, text, lang=lang)) == answer
        assert game.apply_move(state, text, seat=seat, lang=lang) == game.apply_move(state, answer)
