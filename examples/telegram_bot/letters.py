"""What comes in from Telegram, and what goes out."""

import attrs

# Telegram takes 4,096 characters, and counts an emoji as two.
LONGEST_TEXT = 4096


@attrs.frozen
class Request:
    """Something that a user typed, or a button that they pressed."""

    user_id: int
    name: str
    lang: str
    chat_id: int
    topic_id: int | None
    """In a forum, the topic. The General topic has no id."""
    command: str | None
    """Without its slash. It is `None` for words alone, which may be a move."""
    argument: str
    pressed_on: int | None = None
    """The id of the message that has the button."""

    @property
    def is_private(self) -> bool:
        return self.chat_id == self.user_id


@attrs.frozen
class Button:
    label: str
    command: str
    """What a press sends back. It must fit in 64 bytes."""


@attrs.frozen
class Letter:
    """A message to send."""

    chat_id: int
    text: str
    buttons: list[list[Button]] = attrs.Factory(list)
    replaces: int | None = None
    """The id of a message to edit, where no new one is wanted."""
    if_undelivered: "Letter | None" = None
    """What to send elsewhere, if the bot may not write to this chat."""
    topic_id: int | None = None

    @property
    def is_only_text(self) -> bool:
        return self == Letter(self.chat_id, self.text, topic_id=self.topic_id)


def fits(text: str) -> bool:
    return len(text.encode("utf-16-le")) // 2 <= LONGEST_TEXT


def split(letter: Letter) -> list[Letter]:
    """The letter in parts that Telegram takes, cut at line ends. The last part has the buttons."""
    if fits(letter.text):
        return [letter]
    surely_fits = LONGEST_TEXT // 2
    cut = letter.text.rfind("\n", 0, surely_fits)
    if cut <= 0:
        cut = surely_fits
    first = attrs.evolve(letter, text=letter.text[:cut], buttons=[], if_undelivered=None)
    rest = attrs.evolve(letter, text=letter.text[cut:].lstrip("\n"), replaces=None)
    return [first, *split(rest)]
