"""What a typed text is read as."""

from cardrules import CardRulesError, game_of


def read_without_a_hand(state, text, lang="en"):
    """The notation of the move, legal or not; or else the code of the refusal."""
    try:
        return str(game_of(state).parse_move(state, text, lang=lang))
    except CardRulesError as error:
        return error.code


def read_as(state, text, lang="en"):
    """The same, with the hand of the player to move."""
    return read_without_a_hand(game_of(state).observe(state, state.to_move), text, lang)
