"""How threads share a batch's tables. Nothing is compiled."""

import threading

import pytest

from cardrules import briscola
from cardrules.envs._compiled.engine import Engine


def in_parts(size, threads, work):
    """Do the work in each thread, once all the threads have a part."""
    everybody = threading.Barrier(threads, timeout=30)

    def work_together(part):
        everybody.wait()
        work(range(size)[part])

    Engine(briscola.Rules(), size, threads, "payoff")._in_parts(work_together)


@pytest.mark.parametrize(
    ("threads", "parts"), [(1, [range(8)]), (3, [range(3), range(3, 6), range(6, 8)])]
)
def test_each_thread_takes_its_share_of_the_tables(threads, parts):
    taken = []
    in_parts(8, threads, taken.append)
    assert sorted(taken, key=min) == parts


def test_a_failure_in_another_thread_reaches_the_caller():
    caller = threading.current_thread()

    def work(tables):
        if threading.current_thread() is not caller:
            raise MemoryError

    with pytest.raises(MemoryError):
        in_parts(4, 2, work)
