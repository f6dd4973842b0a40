"""Headless browsers, for the report's tests and its benchmark."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

_OFF_THE_NETWORK = (
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def _found(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def chromium() -> WebDriver | None:
    """None unless it and its driver are on PATH. Nothing is downloaded."""
    named = os.environ.get("POPPERLY_CHROMIUM", "chromium")
    program, driver = _found(named, "chromium-browser", "google-chrome"), _found("chromedriver")
    if not (program and driver):
        return None
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in _OFF_THE_NETWORK:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox() -> WebDriver | None:
    program, driver = _found("firefox", "firefox-esr"), _found("geckodriver")
    if not (program and driver):
        return None
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(program)
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))
