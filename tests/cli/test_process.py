"""The installed command as a process of its own: in a pipe, and in a terminal."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig

import pexpect
import pytest

from cardrules import burraco

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pty or SIGPIPE")

MODULE = [sys.executable, "-m", "cardrules"]
# A worker that heard Ctrl-C would print a traceback only if it happened to be between two tasks.
DEAF_BOT = """
import signal

def choose(view, rng):
    assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN
    return view.legal_moves[0]
"""
COLOUR = r"\x1b\[(?:\d+;)*(?:[34][0-8]|9[0-7]|10[0-7])[;m]"


def in_terminal(line, *, cwd=None, **environment):
    program, *arguments = line
    return pexpect.spawn(
        program,
        arguments,
        cwd=cwd,
        env=os.environ | {"TERM": "xterm-256color"} | environment,
        dimensions=(24, 80),
        encoding="utf-8",
        timeout=120,
        # A script's background job, as in CI, inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def rest_and_status(process):
    rest = process.read()
    process.close()
    return rest, process.exitstatus


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MODULE, "rules", "burraco"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="There is no full device")
def test_a_full_disk_is_one_line_of_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*MODULE, "rules", "burraco"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"cardrules: [Errno 28] No space left on device\n")


def test_a_pipe_gets_utf_8_whatever_the_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    written = subprocess.check_output(
        [*MODULE, "rules", "burraco", "--lang", "pt"], env=environment
    )
    assert written.decode() == burraco.explain(burraco.Rules(), lang="pt") + "\n"


def test_in_a_terminal_the_rules_are_wrapped_between_words():
    shown, status = rest_and_status(in_terminal([*MODULE, "rules", "burraco"], COLUMNS="80"))
    assert (status, shown.split()) == (0, burraco.explain(burraco.Rules()).split())
    assert max(map(len, shown.splitlines())) <= 80


def test_a_duel_of_ones_own_bot_in_two_processes_shows_progress_and_stops_quietly(tmp_path):
    (tmp_path / "mine.py").write_text(DEAF_BOT)
    script = shutil.which("cardrules", path=sysconfig.get_path("scripts"))
    line = [script, "duel", "mine:choose", "1", "--deals", "1000000", "--jobs", "2"]
    process = in_terminal(line, cwd=tmp_path)
    process.expect(r" [1-9]\d\d+/1000000")
    process.sendintr()
    rest, status = rest_and_status(process)
    assert status == 130
    assert not re.search("Traceback|Warning|Interrupt", rest)


@pytest.mark.parametrize(
    ("no_color", "key", "status"), [("", "\x1b", 0), ("1", "\x03", 130)], ids=["esc", "ctrl-c"]
)
def test_the_game_plays_without_numpy_obeys_no_color_and_ends_quietly(no_color, key, status):
    program = (
        "import runpy, sys; sys.modules.update(numpy=None, numba=None); "
        "runpy.run_module('cardrules', run_name='__main__')"
    )
    process = in_terminal([sys.executable, "-c", program, "play", "--seed", "1"], NO_COLOR=no_color)
    process.expect("press its key")
    process.send("1")
    process.expect("takes the trick")
    assert bool(re.search(COLOUR, process.before)) == (not no_color)
    process.send(key)
    rest, ending = rest_and_status(process)
    assert ending == status
    assert "Traceback" not in rest
