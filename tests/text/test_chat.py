"""Messages of a group chat, written and labelled by a model that had not seen the grammar.

The manual's figures come from them, and hold only while no change to the grammar is guided by them.
"""

import json
from collections import Counter

from cardrules import CardRulesError
from tests.support import DATA
from tests.text.chat_positions import GAMES, POSITIONS

MESSAGES = (DATA / "chat.jsonl").read_text(encoding="utf-8")


def move_played(message):
    game = GAMES[message["position"]]
    state = POSITIONS[message["position"]]
    try:
        record = game.new_record(state).play(
            message["text"], seat=state.to_move, lang=message["lang"]
        )
    except CardRulesError:
        return None
    return str(record.moves[0])


def test_no_message_is_misread_and_most_moves_are_understood():
    understood = Counter()
    for message in map(json.loads, MESSAGES.splitlines()):
        move = move_played(message)
        assert move in (message["move"], None), message
        if move is not None:
            understood[message["kind"]] += 1
    assert understood["move"] >= 290
    assert understood["noisy"] >= 224
