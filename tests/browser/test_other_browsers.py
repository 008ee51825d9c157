"""A short play-through in Firefox and in WebKit, by Selenium.

`.ci/run` installs both and sets IGROTEKA_ALL_BROWSERS, which turns a missing one from a skip into a failure.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from sitebuilder.server import serving

PATIENCE_SECONDS = 180
TWO_MOVES_FROM_SOLVED = "fifteen?position=1+2+3+4+5+6+7+8+9+10+11+12+13+0+14+15"
COLOURS_ON_CANVAS = """
const canvas = document.getElementById("canvas");
const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
return new Set(new Uint32Array(pixels.buffer)).size;
"""


def program(*names):
    for name in names:
        if found := shutil.which(name):
            return found
    missing = pytest.fail if os.environ.get("IGROTEKA_ALL_BROWSERS") else pytest.skip
    return missing(f"{names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    driver_path, screen = program("WebKitWebDriver"), program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), "MiniBrowser"
    )
    options.add_argument("--automation")
    # WebKitGTK has no headless mode. Xvfb chooses a free display and prints its number.
    command = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = {**os.environ, "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


def wait_until(driver, condition):
    check = f"const s = window.igroteka?.snapshot(); return s && (s.phase === 'error' || ({condition})) && s;"
    snapshot = WebDriverWait(driver, PATIENCE_SECONDS, 0.2).until(lambda _: driver.execute_script(check))
    assert snapshot["phase"] != "error", driver.execute_script(
        "return document.querySelector('#problem textarea').value"
    )
    return snapshot


def find(driver, selector):
    return WebDriverWait(driver, PATIENCE_SECONDS).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector)
    )


def open_game(driver, route):
    driver.execute_script("location.hash = arguments[0]", f"#/{route}")
    return wait_until(driver, f"s.game === '{route.partition('?')[0]}' && s.phase !== 'loading'")


def press(driver, key):
    ActionChains(driver).send_keys(key).perform()


def play_the_hosted_site(driver, address):
    driver.get(address)
    find(driver, '#cards a[href^="#/fifteen"]').click()
    wait_until(driver, "s.game === 'fifteen' && s.phase === 'ready'")
    assert not find(driver, "#outdated").is_displayed()
    open_game(driver, TWO_MOVES_FROM_SOLVED)
    wait_until(driver, "s.position?.endsWith('13 0 14 15')")
    press(driver, Keys.ARROW_LEFT)
    wait_until(driver, "s.moves === 1")
    board = find(driver, "#board")
    tile = min(board.size.values()) * 0.33
    ActionChains(driver).move_to_element_with_offset(board, tile, tile).click().perform()
    assert wait_until(driver, "s.phase === 'over'")["moves"] == 2

    games = driver.execute_script("return JSON.parse(document.getElementById('site').textContent).games")
    for game in games:
        open_game(driver, f"{game['id']}?seed=1")
        WebDriverWait(driver, PATIENCE_SECONDS).until(lambda _: driver.execute_script(COLOURS_ON_CANVAS) > 5)

    open_game(driver, "fifteen?seed=2")
    for key in (Keys.ARROW_LEFT, Keys.ARROW_RIGHT):
        press(driver, key)
    played = wait_until(driver, "s.moves > 0")
    driver.refresh()
    assert (
        wait_until(driver, "s.game === 'fifteen' && s.phase !== 'loading'")["position"] == played["position"]
    )


def play_in_a_sandboxed_frame(driver, address, folder):
    source = f"{address}#/{TWO_MOVES_FROM_SOLVED}&embed=1"
    frame = (
        f'<!doctype html><iframe sandbox="allow-scripts" width="500" height="600" src="{source}"></iframe>'
    )
    (folder / "index.html").write_text(frame, encoding="utf-8")
    with serving(folder) as course:
        driver.get(course)
        driver.switch_to.frame(0)
        wait_until(driver, "s.phase === 'ready'")
        driver.switch_to.default_content()


def play_the_single_file(driver, site):
    driver.get(f"{(site / 'igroteka.html').as_uri()}#/{TWO_MOVES_FROM_SOLVED}")
    wait_until(driver, "s.phase === 'ready'")
    press(driver, Keys.ARROW_LEFT * 2)
    wait_until(driver, "s.phase === 'over'")


def click_line(driver, beginning):
    """The editor may draw a line anew between its being found and clicked."""
    line = f"//*[contains(@class, 'cm-line')][starts-with(., '{beginning}')]"
    patience = WebDriverWait(driver, PATIENCE_SECONDS, ignored_exceptions=[StaleElementReferenceException])
    patience.until(lambda _: driver.find_element(By.XPATH, line).click() is None)


def work_in_the_studio(driver, address):
    driver.get(f"{address}#/tetris/edit?at=rules.py:11")
    wait_until(driver, "s.studio")
    click_line(driver, "PIECE_POINTS = 2")
    ActionChains(driver).send_keys(Keys.END, "00 + nought").perform()
    find(driver, "[data-name=run]").click()
    error = wait_until(driver, "s.studio.error")["studio"]["error"]
    assert error == {"type": "NameError", "file": "rules.py", "line": 11}
    driver.refresh()
    wait_until(driver, "s.studio")
    driver.execute_script("location.hash = '#/tetris/edit?at=rules.py:11'")
    click_line(driver, "PIECE_POINTS = 200 + nought")
    ActionChains(driver).send_keys(Keys.END, Keys.BACKSPACE * len(" + nought")).perform()
    find(driver, "[data-name=run]").click()
    wait_until(driver, "s.studio.frames > 0 && s.position")
    assert driver.execute_script(COLOURS_ON_CANVAS) > 5
    press(driver, Keys.SPACE)
    assert 200 <= wait_until(driver, "s.score > 0")["score"] < 240


@pytest.mark.parametrize("start_browser", [firefox, webkit])
def test_a_short_play_through(start_browser, site, address, tmp_path):
    with start_browser() as driver:
        play_the_hosted_site(driver, address)
        work_in_the_studio(driver, address)
        play_in_a_sandboxed_frame(driver, address, tmp_path)
        play_the_single_file(driver, site)
