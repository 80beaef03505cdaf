"""Runs the examples of the README, the docs and the docstrings as tests."""

from sybil import Sybil
from sybil.evaluators.doctest import DocTestEvaluator
from sybil.parsers.abstract.doctest import DocTestStringParser
from sybil.parsers.markdown import CodeBlockParser, PythonCodeBlockParser

import tests.conftest  # noqa: F401  The docs' own properties are seeded too.

_DOCTESTS = DocTestStringParser(DocTestEvaluator())


def _console_blocks(document):
    """The doctests in `pycon` fences, which Sybil skips by itself."""
    for block in CodeBlockParser("pycon", lambda example: None)(document):
        for region in _DOCTESTS(block.parsed, document.path):
            region.adjust(block, block.parsed)
            yield region


pytest_collect_file = Sybil(
    parsers=[PythonCodeBlockParser(), _console_blocks], patterns=["*.md", "*.py"]
).pytest()
