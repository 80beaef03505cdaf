"""The page in the system's Firefox, which Mozilla's Marionette drives. Playwright needs its own."""

import shutil
import socket
import time

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from cardrules import Match, briscola, loads
from tests.browser.player import IS_IDLE, REPEAT_SECONDS, SLOWEST


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def firefox(tmp_path):
    driver = Marionette(
        bin=shutil.which("firefox-esr") or shutil.which("firefox"),
        port=free_port(),
        headless=True,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "gecko.log"),
        startup_timeout=SLOWEST / 1000,
    )
    driver.start_session()
    driver.set_window_rect(width=1280, height=880)
    yield driver
    driver.quit()
    driver.cleanup()


def test_a_first_visit_opens_on_briscola_which_is_played_to_the_end(firefox, address):
    def run(script):
        return firefox.execute_script(script, sandbox=None)

    def saved_match():
        Wait(firefox, timeout=SLOWEST / 1000).until(lambda _: run(f"return ({IS_IDLE})()"))
        return loads(run("return localStorage.getItem('cardrules.match')"), Match)

    firefox.navigate(address)
    run("const later = setTimeout; window.setTimeout = (work) => later(work, 0);")
    match = saved_match()
    assert match.state.rules == briscola.Rules()

    while not match.state.is_over:
        card = match.state.hands[0][0]
        number = len(match.record.moves)
        firefox.find_element(By.CSS_SELECTOR, f'#hand [data-card="{card}"]').click()
        time.sleep(REPEAT_SECONDS)
        match = saved_match()
        assert match.record.moves[number] == card

    totals = firefox.find_element(By.CSS_SELECTOR, "#items [data-kind=total]").text
    assert totals.split() == ["Total", *map(str, match.view(0).score.points)]
