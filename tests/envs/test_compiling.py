"""Numba's cache never runs code that has since changed."""

import errno
import sys
from importlib import import_module, invalidate_caches

import pytest
from numba.core.caching import IndexDataCacheFile

from cardrules.envs._compiled.compiling import entry_point

FILES = {
    "outer": """
from cardrules.envs._compiled.compiling import entry_point
from inner import add

@entry_point
def run(number):
    return add(number)
""",
    "inner": """
from cardrules.envs._compiled.compiling import kernel
from facts import STEP, TABLE

@kernel
def add(number):
    return number + STEP + TABLE[0] + 100
""",
    "facts": """
import numpy as np

STEP = 20
TABLE = np.array([3])
""",
}


def run_afresh():
    """What a new process would get, and whether it came from the cache."""
    invalidate_caches()
    run = import_module("outer").run
    result = run(0)
    for name in FILES:
        del sys.modules[name]
    return result, bool(run.__wrapped__.stats.cache_hits)


@pytest.mark.parametrize(
    ("name", "old", "new", "result"),
    [("inner", "100", "5000", 5023), ("facts", "20", "600", 703), ("facts", "[3]", "[47]", 167)],
    ids=["a kernel", "a constant", "a table"],
)
def test_an_edit_to_another_file_is_compiled(tmp_path, monkeypatch, name, old, new, result):
    monkeypatch.syspath_prepend(tmp_path)
    for module, source in FILES.items():
        (tmp_path / f"{module}.py").write_text(source)
    assert run_afresh() == (123, False)
    assert run_afresh() == (123, True)
    (tmp_path / f"{name}.py").write_text(FILES[name].replace(old, new))
    assert run_afresh() == (result, False)


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    def fill_the_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "_save_data", fill_the_disk)
    monkeypatch.syspath_prepend(tmp_path)
    for module, source in FILES.items():
        (tmp_path / f"{module}.py").write_text(source)
    assert run_afresh() == run_afresh() == (123, False)


@pytest.mark.parametrize("failure", [OSError, RuntimeError])
def test_a_function_is_compiled_even_with_no_source_or_no_folder_for_a_cache(monkeypatch, failure):
    def fail(function):
        raise failure

    monkeypatch.setattr("cardrules.envs._compiled.compiling.fingerprint", fail)
    assert entry_point(lambda number: number + 1)(1) == 2
