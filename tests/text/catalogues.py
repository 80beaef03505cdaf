"""Keeps the catalogues, with Babel: python -m tests.text.catalogues

It adds the source's new messages to each .po file, drops those that have gone, and compiles the
.mo file.
"""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import cardrules
from cardrules._text.vocabulary import DEFAULT_LANG, languages

SOURCE = Path(cardrules.__file__).parent
TRANSLATED = [lang for lang in languages() if lang != DEFAULT_LANG]


def path_of(lang):
    return SOURCE / "_text" / "languages" / "locale" / lang / "LC_MESSAGES" / "cardrules.po"


def in_source():
    template = Catalog()
    keywords = {"Message": (1,), "sentence": (1,), "Plural": (1, 2)}
    for _, _, message, _, _ in extract_from_dir(
        SOURCE, keywords=keywords, directory_filter=lambda _: True
    ):
        template.add(message)
    return template


def stored(lang):
    if not path_of(lang).exists():
        return Catalog(lang, project="cardrules", fuzzy=False)
    return read_po(BytesIO(path_of(lang).read_bytes()), lang)


def compiled(catalogue):
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


if __name__ == "__main__":
    for lang in TRANSLATED:
        catalogue = stored(lang)
        catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
        path_of(lang).parent.mkdir(parents=True, exist_ok=True)
        with path_of(lang).open("wb") as file:
            write_po(
                file, catalogue, width=120, no_location=True, ignore_obsolete=True, sort_output=True
            )
        path_of(lang).with_suffix(".mo").write_bytes(compiled(stored(lang)))
        print(
            lang,
            "lacks:",
            [message.id for message in catalogue if message.id and not all(message.string or [""])],
        )
