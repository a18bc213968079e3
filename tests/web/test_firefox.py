import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import firefox, tables
from tests.web.visitors import PATIENCE_MS


class FirefoxVisitor:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(
            driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException]
        )

    def find(self, xpath):
        return self.wait.until(lambda driver: driver.find_element(By.XPATH, xpath), xpath)

    def press(self, label, within=""):
        ready = "not(@aria-disabled='true')"
        self.find(f"{within}//*[self::button or self::a][.='{label}' and {ready}]").click()

    def fill(self, label, text):
        self.find(f"//label[span='{label}']/input").send_keys(text)

    def sees(self, text):
        self.find(f"//main[contains(., '{text}')]")

    def guess(self, *cards):
        for card in cards:
            for pressed in ("false", "true"):
                board = "//*[@aria-label='Board' and @aria-busy='false']"
                self.find(f"{board}/button[{card + 1}][@aria-pressed='{pressed}']").click()
            self.find(f"//*[@aria-label='Board']/button[{card + 1}][@data-covered]")


@pytest.fixture
def ada():
    if None in firefox.programs():
        pytest.skip("Firefox or geckodriver is not installed: .ci/run shows how to get both")
    with firefox.launch() as driver:
        driver.set_window_size(500, 900)
        yield FirefoxVisitor(driver)


def test_a_newcomer_wins_prague_in_firefox(service, ada):
    ada.driver.get(service.url)
    ada.driver.execute_script(
        "window.mishaps = [];"
        "for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])"
        "  addEventListener(type, event => mishaps.push([type, event.message]))"
    )
    ada.fill("Your name", "Ada")
    ada.press("Continue")
    ada.press("New campaign")
    ada.press("Play Prague")
    ada.sees("Side B is empty")
    *_, campaign, room = ada.find("//*[@class='link']").text.split("/")
    person = service.api.guest("Ben")
    person.post(f"campaigns/{campaign}/members")
    ben = tables.Seated(person, room)
    key = ben.sit("side_b")["keys"]["side_b"]

    ada.fill("Clue", "qqq")
    ada.press("Give clue")
    ada.sees("Side B is guessing")
    agents = ada.driver.find_elements(By.CSS_SELECTOR, ".card[data-identity=agent]")
    view = ben.guess(*(int(card.get_attribute("value")) for card in agents))
    ben.clue("zzz", 6)
    ada.sees("Your turn to guess")
    ada.press("Invalid clue")
    ada.press("Cancel", within="//dialog")
    left = [card["index"] for card in view["cards"] if not card["covered"]]
    ada.guess(*(card for card in left if key[card] == "agent"))
    ada.sees("This opens Berlin, Cairo and Moscow.")
    ada.press("Back to the map")
    ada.find("//*[@data-city='berlin' and @data-state='open']")
    assert ada.driver.execute_script("return mishaps") == []
