"""`cardrules review`: the coach's remarks on one player's moves."""

from cardrules import bots
from cardrules._cli.deals import read_deals
from cardrules._cli.words import say


def run(file: str, deal: int | None, seat: int, lang: str) -> None:
    for index, (number, record, match) in enumerate(read_deals(file, deal, lang)):
        standing = None if match is None else match.standing_before(number - 1)
        remarks = bots.review(record, seat, standing=standing)
        if index:
            print()
        print(say("review_heading", lang, number=number, seat=seat))
        for remark in remarks:
            print(f"{remark.number + 1:3}. {remark.text(lang=lang)}")
        if not remarks:
            print(say("no_remarks", lang))
