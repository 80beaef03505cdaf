"""Reading deals as people paste them: from a chat, a mail or a file."""

from cardrules._core.bases import BaseState
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._match.record import Record
from cardrules._storage.deals import VERSION
from cardrules._storage.pasted.lines import bad_line, find_deals
from cardrules._storage.pasted.moves import play_lines, play_lines_before_chat
from cardrules._storage.pasted.start import read_start
from cardrules._storage.text import decoded


def parse_record(text: str | bytes) -> Record[BaseState, BaseMove]:
    """Read a deal from the text that `Record.to_text` wrote, and check it by replaying its moves.

    The text may have been pasted from a chat or a mail. Letter case, blank lines, `#` comments, a
    title above the deal, `>` quoting and wrapped lines make no difference. Its notation is the
    same in every language.

    ```pycon
    >>> from cardrules import briscola, parse_record
    >>> record = briscola.new_record(briscola.new_game(seed=7)).play("2c")
    >>> parse_record("Last night's deal\\n" + record.to_text().upper()) == record
    True

    ```

    Args:
        text: The text of one deal, or the bytes of a file that holds it.

    Returns:
        The deal's record, of the game that the text names.

    Raises:
        FormatError: The text has a mistake, a missing line, no deal or a second deal (`bad_line`).
            `details["line"]` is then the line's number. Or the text is over 1 MiB (`too_large`),
            or comes from a later release (`newer_format`).
        TypeError: `text` is neither text nor bytes.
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
    """Read every deal in a text, each as `parse_record` does. Titles and chat may lie between them.

    ```pycon
    >>> from cardrules import briscola, parse_records
    >>> deal = briscola.new_record(briscola.new_game(seed=7)).to_text()
    >>> len(parse_records(f"Semifinal\\n{deal}\\nFinal\\n{deal}"))
    2

    ```

    Args:
        text: The text, or the bytes of a file that holds it.

    Returns:
        The records, in the order of the text. There are none if it has no deal.

    Raises:
        FormatError: A deal has a mistake or a missing line (`bad_line`). Or the text is over
            1 MiB (`too_large`), or comes from a later release (`newer_format`).
        TypeError: `text` is neither text nor bytes.
    """
    records = []
    for deal in find_deals(decoded(text, errors="replace")):
        start, moves = read_start(deal)
        records.append(play_lines_before_chat(start, moves))
    return tuple(records)
