"""`cardrules replay`: a web page that steps through a deal."""

from pathlib import Path

from cardrules._cli.deals import STANDARD_STREAM, read_deals
from cardrules._cli.failures import CommandError
from cardrules._cli.words import say


def run(file: str, deal: int | None, page: str, lang: str) -> None:
    html = read_deals(file, deal, lang)[-1].record.to_html(lang=lang)
    if page == STANDARD_STREAM:
        print(html, end="")
        return

    path = Path(page)
    try:
        if file != STANDARD_STREAM and path.exists() and path.samefile(file):
            raise CommandError(say("same_file", lang, file=page))
        path.write_text(html, encoding="utf-8")
    except OSError as error:
        raise CommandError(say("cannot_write", lang, file=page, cause=error.strerror)) from error
