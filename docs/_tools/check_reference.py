"""Check the built manual's reference: python docs/_tools/check_reference.py [SITE]

Every public name must have an entry, each of the library's types in a signature must be a link,
and nothing private may be shown.
"""

import builtins
import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[2]

_HEADING = re.compile(r'<h\d id="(cardrules[\w.]*)"')
# A signature, or the type of an argument, a result or an error in the lists under it.
_TYPES = re.compile(
    r'<div class="[^"]*doc-signature.*?</div>|class="doc-section-item[^>]*>.*?(?:–|</li>)',
    re.DOTALL,
)
_LINK = re.compile(r"<a .*?</a>")
# The name of another package's class is plain text, with its full name as a tooltip.
_FOREIGN_NAME = re.compile(r'<span title="(?!cardrules|TypeVar)[^"]*">.*?</span>')
_STRING = re.compile(r"""'[^']*'|"[^"]*\"""")
# A class that is named, and neither defined, called nor asked for a member.
_CLASS = re.compile(r"(?<![\w.])(?<!^)[A-Z]\w*\b(?![(.])")
_PRIVATE = re.compile(r"(?<![\w\]])_[A-Za-z]\w*")


def faults(site: Path) -> list[str]:
    """What is wrong with the reference in this built manual."""
    by_name = dict(entries(site))
    found = [f"{name} has no entry." for name in _public_names() if name not in by_name]
    for name, entry in by_name.items():
        found += [f"{name}: {kind} is no link." for kind in sorted(_unlinked_types(entry))]
        found += [f"{name}: {word} is private." for word in sorted(_private_names(entry))]
    return found


def _public_names() -> Iterator[str]:
    for line in (ROOT / "tests" / "data" / "api.txt").read_text(encoding="utf-8").splitlines():
        is_a_member = line.startswith(" ")
        if not is_a_member:
            yield line.split()[0].replace("cardrules.errors.", "cardrules.")


def entries(site: Path) -> Iterator[tuple[str, str]]:
    """The name and the HTML of each entry."""
    for path in site.rglob("*.html"):
        page = path.read_text(encoding="utf-8").partition("</article>")[0]
        _, *parts = _HEADING.split(page)
        yield from zip(parts[::2], parts[1::2], strict=True)


def _unlinked_types(entry: str) -> set[str]:
    names = set()
    for types in _TYPES.findall(entry):
        rest = _FOREIGN_NAME.sub(" ", _LINK.sub(" ", types))
        text = _STRING.sub("", _text(rest).strip())
        names.update(_CLASS.findall(text))
    return names - set(vars(builtins))


def _private_names(entry: str) -> set[str]:
    tooltips = re.findall(r'title="(cardrules[^"]*)"', entry)
    return set(_PRIVATE.findall(" ".join([_text(entry), *tooltips])))


def _text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


if __name__ == "__main__":
    problems = faults(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site")
    if problems:
        sys.exit("\n".join(problems))
