"""A stock Firefox, driven through WebDriver. Run as a module, this fetches geckodriver."""

import asyncio
import sys
from pathlib import Path

from selenium import webdriver

from tests.support.service import program

FETCHED = Path(sys.prefix) / "geckodriver"


def programs():
    """Firefox and its driver, with None for one that is missing."""
    return program("firefox-esr", "firefox"), program("geckodriver", FETCHED / "bin/geckodriver")


def launch():
    firefox, geckodriver = programs()
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(str(geckodriver)))


async def fetch_geckodriver():
    """From conda-forge, since Debian 12 has none."""
    import rattler

    records = await rattler.solve(
        ["conda-forge"], ["geckodriver"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, FETCHED, show_progress=False)


if __name__ == "__main__" and not programs()[1]:
    asyncio.run(fetch_geckodriver())
