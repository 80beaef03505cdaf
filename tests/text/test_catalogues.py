import ast
import gettext
from io import BytesIO
from string import Formatter

import pytest

from tests.text import catalogues

pytestmark = pytest.mark.parametrize("lang", catalogues.TRANSLATED)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_no_translation_is_missing_or_stale(lang):
    stored = {message.id: message for message in catalogues.stored(lang) if message.id}
    assert set(stored) == {message.id for message in catalogues.in_source() if message.id}
    assert [
        id for id, message in stored.items() if message.fuzzy or not all(forms(message.string))
    ] == []


def test_babel_finds_every_message_in_the_source(lang):
    written = {
        node.args[0].value
        for path in catalogues.SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Message", "Plural", "sentence")
        if isinstance(node.args[0], ast.Constant)
    }
    assert written == {forms(message.id)[0] for message in catalogues.stored(lang) if message.id}


def test_a_translation_has_the_placeholders_of_its_message(lang):
    for message in catalogues.stored(lang):
        for text in forms(message.string) if message.id else ():
            assert placeholders(text) == placeholders(forms(message.id)[0]), text


def test_the_compiled_catalogue_is_up_to_date(lang):
    def entries(data):
        return {
            id: text for id, text in gettext.GNUTranslations(BytesIO(data))._catalog.items() if id
        }

    shipped = catalogues.path_of(lang).with_suffix(".mo").read_bytes()
    assert entries(shipped) == entries(catalogues.compiled(catalogues.stored(lang)))
