"""Phrases that text and pictures share."""

from cardrules._words.messages import Message, Plural, sentence

_GRADES = {
    "dirty": sentence("dirty burraco"),
    "semi_clean": sentence("semi-clean burraco"),
    "clean": sentence("clean burraco"),
}


def n_cards(count: int) -> Message:
    return Plural("{count} card", "{count} cards", count=count)


def n_points(count: int) -> Message:
    return Plural("{count} point", "{count} points", count=count)


def grade_name(grade: str) -> Message:
    return Message(_GRADES[grade])


def pozzetto_state(is_taken: bool) -> Message:
    return Message("pozzetto taken") if is_taken else Message("pozzetto not taken")
