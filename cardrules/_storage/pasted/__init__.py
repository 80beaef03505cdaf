"""Reading deals as people paste them: from a chat, a mail or a file."""

from cardrules._core.bases import BaseState
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._match.record import Record
from cardrules._storage.deals import VERSION
from cardrules._storage.pasted.lines import bad_line, find_deals
from cardrules._storage.pasted.moves import play_lines, play_until_talk
from cardrules._storage.pasted.start import read_start
from cardrules._storage.text import decoded


def parse_record(text: str | bytes) -> Record[BaseState, BaseMove]:
    """The record that `Record.to_text` wrote, checked as by `loads`.

    Letter case, blank lines, `#` comments, a title above, a chat's prefix and lines wrapped by a
    mail program make no difference.

    ```pycon
    >>> from cardrules import briscola, parse_record
    >>> record = briscola.new_record(briscola.new_game(seed=7)).play("2c")
    >>> parse_record("Last night's deal\\n" + record.to_text().upper()) == record
    True

    ```

    Raises:
        FormatError: The text is over 1 MiB or of a newer format. Or it has a mistake, a line
            lost or a second deal (`bad_line`): the line's number is `details["line"]`.
            `error.message(lang)` is for the player.
    """
    deals = find_deals(decoded(text, errors="replace"))
    if not deals:
        heading = f"cardrules deal {VERSION}"
        fault = Message(
            "A deal starts with the line {heading:quoted}, and there is none.", heading=heading
        )
        raise bad_line(1, fault)
    if len(deals) > 1:
        fault = Message("A second deal starts here: send one at a time, or use parse_records.")
        raise bad_line(deals[1].heading, fault)
    start, moves = read_start(deals[0])
    return play_lines(start, moves)


def parse_records(text: str | bytes) -> tuple[Record[BaseState, BaseMove], ...]:
    """Every deal in a text, in order; none if it has none. Titles and talk may lie between them.

    ```pycon
    >>> from cardrules import briscola, parse_records
    >>> deal = briscola.new_record(briscola.new_game(seed=7)).to_text()
    >>> len(parse_records(f"Semifinal\\n{deal}\\nFinal\\n{deal}"))
    2

    ```

    It raises what `parse_record` does for a mistake in any of them.
    """
    records = []
    for deal in find_deals(decoded(text, errors="replace")):
        start, moves = read_start(deal)
        records.append(play_until_talk(start, moves))
    return tuple(records)
