"""Runs the examples of the README, the docs and the docstrings as tests."""

from importlib.util import find_spec

import pytest
from sybil import Sybil
from sybil.evaluators.doctest import DocTestEvaluator
from sybil.parsers.abstract.doctest import DocTestStringParser
from sybil.parsers.markdown import CodeBlockParser, PythonCodeBlockParser

import tests.conftest  # noqa: F401  The docs' own properties are seeded too.

_DOCTESTS = DocTestStringParser(DocTestEvaluator())
# These packages cannot be installed everywhere.
_NEEDED_BY = {
    "cardrules/envs/openspiel.py": ["pyspiel"],
    "cardrules/envs/pettingzoo.py": ["pettingzoo"],
    "docs/guides/training.md": ["pettingzoo", "pyspiel"],
}


def _console_blocks(document):
    """The doctests in `pycon` fences, which Sybil skips by itself."""
    for block in CodeBlockParser("pycon", lambda example: None)(document):
        for region in _DOCTESTS(block.parsed, document.path):
            region.adjust(block, block.parsed)
            yield region


pytest_collect_file = Sybil(
    parsers=[PythonCodeBlockParser(), _console_blocks], patterns=["*.md", "*.py"]
).pytest()


def pytest_collection_modifyitems(items):
    for item in items:
        file = item.nodeid.partition("::")[0]
        for package in _NEEDED_BY.get(file, []):
            if find_spec(package) is None:
                item.add_marker(pytest.mark.skip(reason=f"{package} is not installed"))
