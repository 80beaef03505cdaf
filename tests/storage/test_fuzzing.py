"""Whatever comes in, only a `CardRulesError` comes out.

FUZZ_INPUTS sets how many inputs each test gets.
"""

import json
import os
import re
import unicodedata
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import (
    GAMES,
    BaseRules,
    BaseView,
    CardRulesError,
    FormatError,
    Match,
    Record,
    Sheet,
    burraco,
    dumps,
    game_of,
    loads,
    parse_card,
    parse_cards,
    parse_record,
    parse_records,
)
from tests.storage.samples import values, with_a_past
from tests.support import played

fuzz = settings(max_examples=int(os.environ.get("FUZZ_INPUTS", "300")))
VALUES = values()
TEXTS = [dumps(value) for value in VALUES.values()]
TEXTS += [dumps(with_a_past(game)) for game in GAMES.values()]

_WORDS = "draw take meld attach to a discard scarta cala bid call"
_WORDS += " chiamo pass play swap of di il 0 1 2 10 70 999999 ² ?"
_WORDS += " Ah 3c 10d JK 2s jolly re asso king hearts coppe ♥ ♠️ 🃏 # , . \x00 \ud800 İ"
typed = st.text() | st.lists(
    st.sampled_from(_WORDS.split(" ")) | st.text(max_size=2), max_size=7
).map(" ".join)
leaves = st.sampled_from(
    [
        None,
        True,
        False,
        -1,
        0,
        1,
        2,
        3,
        4,
        11,
        61,
        "Ah",
        "2c",
        "JK",
        "8d",
        "closed",
        "stall",
        "over",
    ]
)
rubbish = st.recursive(
    leaves | st.integers() | st.floats() | typed,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@fuzz
@given(typed, st.sampled_from(["en", "it"]))
def test_the_parsers(text, lang):
    for parse in (parse_card, parse_cards):
        with suppress(CardRulesError):
            parse(text, lang=lang)
    for name, game in GAMES.items():
        state = VALUES[f"{name}-state"]
        try:
            move = game.parse_move(state, text, lang=lang)
            assert game.parse_move(state, str(move)) == move
            game.apply_move(state, move)
        except CardRulesError as error:
            assert {"Cc", "Cs", "Zl", "Zp"}.isdisjoint(map(unicodedata.category, str(error)))  # noqa: PT017


@fuzz
@given(
    st.text()
    | st.binary()
    | rubbish.map(json.dumps)
    | st.builds(lambda a, n: a[:n], st.sampled_from(TEXTS), st.integers(0, 900))
)
def test_loads_on_any_text(text):
    with suppress(FormatError):
        assert dumps(loads(text)) == text


def _places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


@fuzz
@given(st.sampled_from(TEXTS), st.integers(0, 2**32), leaves | rubbish)
def test_loads_on_json_with_one_field_damaged(text, seed, junk):
    data, rng = json.loads(text), Random(seed)
    places = list(_places(data))
    named = [place for place in places if isinstance(place[1], str)]
    (parent, key), (other, other_key) = rng.choice(rng.choice([places, named])), rng.choice(places)
    how = rng.randrange(5)
    if how == 0:
        del parent[key]
    elif how == 1 and isinstance(parent, list):
        parent.append(parent[key])
    else:
        parent[key] = json.loads(json.dumps(other[other_key])) if how == 2 else junk
    try:
        value = loads(json.dumps(data))
    except FormatError:
        return
    assert loads(dumps(value)) == value
    if isinstance(value, Match):
        with suppress(FormatError):  # a past deal is checked only now
            assert len(value.tell(0, since=-1)) >= len(value.past_deals)
    if isinstance(value, burraco.Tournament):
        assert value.render()
    elif not isinstance(value, Sheet | BaseRules):  # whatever loads must be able to go on
        game = game_of(value)
        state = value.state if isinstance(value, Match | Record) else value
        state = game.sample_state(value, rng) if isinstance(value, BaseView) else state
        assert game.render(game.observe(game.playout(state, rng), 0))


DEALS = [played(game.new_game(seed=1)).to_text() for game in GAMES.values()]
DEALS += [
    game_of(it).new_record(it).to_text() for name, it in VALUES.items() if name.endswith("state")
]


@fuzz
@given(st.sampled_from(DEALS), st.integers(0, 2**32), typed | (leaves | rubbish).map(json.dumps))
def test_parse_record_on_a_text_with_one_piece_damaged(text, seed, junk):
    rng, pieces = Random(seed), re.split(r"([ \n=:/,])", text)
    start = rng.randrange(len(pieces) if seed % 2 else min(len(pieces), 80))
    pieces[start : start + rng.choice([0, 1, 1, 3, 30])] = [
        rng.choice([junk, "", rng.choice(pieces)])
    ]
    with suppress(FormatError):
        record = parse_record("".join(pieces))
        assert parse_record(record.to_text()) == record
    if seed % 8 == 0:
        with suppress(FormatError):
            assert parse_records("".join(pieces) + "\n" + text)[-1] == parse_record(text)
