"""Drives the web shells in the system's Chromium, which can resolve no host but loopback. Nothing is downloaded."""

import os
import queue
import re
import shutil
import signal
import threading
import time
from importlib.util import find_spec
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions

PHONE, DESKTOP = (390, 800), (1360, 860)
# Only turns a hang into a failure: no passing test waits this long.
PATIENCE = 60
PASSING_FAULTS = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
VISIBLE = """
const visible = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({visibilityProperty: true}) && !element.closest("[inert]"));
const name = (element) => element.getAttribute("aria-label") ?? element.innerText.trim();
"""


def wait_for(condition, what):
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except PASSING_FAULTS:
            pass
        time.sleep(0.03)
    raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")


class Server:
    """A program's `serve`, on a free port unless one is given."""

    def __init__(self, program, *options, port=0):
        self.process = program.start("serve", "--port", port, *options, stderr=None)
        self.lines = []
        addresses = queue.Queue()

        def read():
            for line in self.process.stdout:
                self.lines.append(line)
                if found := re.search(r" is at (https?://\S+)", line):
                    addresses.put(found[1])
            addresses.put(None)

        threading.Thread(target=read, daemon=True).start()
        self.address = addresses.get(timeout=PATIENCE)
        assert self.address, "serve ended without printing its address"
        self.origin, self.port = re.match(r"(.*:(\d+))/", self.address).groups()

    def pairing_link(self):
        return wait_for(lambda: [line.strip() for line in self.lines if "/_/pair" in line], "a pairing link")[0]

    def stop(self, number=signal.SIGINT):
        self.process.send_signal(number)
        try:
            assert self.process.wait(PATIENCE) == 0
        finally:
            self.process.kill()


def start_chromium(*more_arguments):
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install chromium and chromium-driver for this test.")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for argument in [
        "--headless=new",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-component-update",
        "--force-prefers-reduced-motion",
        "--lang=en-US",
        "--process-per-site",
        "--no-proxy-server",
        "--host-resolver-rules=MAP laptop.test 127.0.0.2, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        *more_arguments,
        *(["--no-sandbox"] if os.geteuid() == 0 else []),  # Chromium has no sandbox for root.
    ]:
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


class Browser:
    """Finds things as a user does, among what is visible, and waits for each."""

    def __init__(self, driver, size):
        self.driver = driver
        self.size = size
        self.new_tab()

    def new_tab(self, kind="tab"):
        self.driver.switch_to.new_window(kind)
        metrics = {"width": self.size[0], "height": self.size[1], "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        return self.driver.current_window_handle

    def open(self, address):
        self.driver.get(address)
        self.find(".pane")

    def script(self, code, *arguments):
        return self.driver.execute_script(VISIBLE + code, *arguments)

    def until(self, condition, what="a condition"):
        return wait_for(condition, lambda: f"{what}. The page says: {self.text()[:1500]!r}")

    def text(self):
        return self.script("return document.body.innerText")

    def texts(self, selector):
        return self.script("return visible(arguments[0]).map(name)", selector)

    def see(self, text):
        self.until(lambda: text in self.text(), repr(text))

    def find(self, selector, name=""):
        """The last visible match whose name contains `name`; one that has exactly that name comes first."""
        code = """const found = visible(arguments[0]).filter((element) => name(element).includes(arguments[1]));
            return found.findLast((element) => name(element) === arguments[1]) ?? found.at(-1)"""
        return self.until(lambda: self.script(code, selector, name), f"{selector} {name!r}")

    def click(self, name, selector="button, summary"):
        self.until(lambda: self.find(selector, name).click() or True, f"a click on {name!r}")
        self.settle()

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def press(self, keys):
        """Sends the keys with no gap between them."""
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()
        self.settle()

    def choose(self, menu, item):
        self.click(menu)
        self.click(item, ".menu > *")

    def use_touch(self):
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def touch(self, selector, name="", by=(0, 0), until=None):
        """Puts a finger on an element, moves it `by` so much, and lifts it: at once, or when `until` matches."""
        code = """arguments[0].scrollIntoView({block: "nearest"});
            const {left, top, width, height} = arguments[0].getBoundingClientRect();
            return [left + width / 2, top + height / 2]"""
        x, y = self.until(lambda: self.script(code, self.find(selector, name)))

        def send(kind, *points):
            points = [{"x": x + by[0] * share, "y": y + by[1] * share} for share in points]
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        send("touchStart", 0)
        for step in range(1, 6) if any(by) else []:
            send("touchMove", step / 5)
        if until:
            self.find(until)
        send("touchEnd")

    def settle(self):
        """Waits until the page shows the effect of everything that it has sent."""
        self.until(lambda: self.script("return !('waiting' in document.body.dataset)"), "the server's answer")

    def path(self):
        return self.script("return location.pathname + location.search")

    def rows(self):
        return self.texts(".row-title")

    def scroll_to_row(self, title):
        """Scrolls on, through as many pages as it takes, until the row is in the middle of the list."""
        self.find(".row")
        code = """const list = visible("[data-list]").at(-1);
            const row = visible(".row-title").find((row) => row.textContent.trim() === arguments[0]);
            row ? row.scrollIntoView({block: "center"}) : list.scrollBy(0, list.scrollHeight);
            return Boolean(row)"""
        self.until(lambda: self.script(code, title), f"the row {title!r}")

    def top_of_row(self, title):
        code = """return visible(".row-title").find((row) => row.textContent.trim() === arguments[0])
            ?.getBoundingClientRect().top"""
        return self.until(lambda: self.script(code, title), f"the row {title!r}")

    def see_pictures(self, selector, count=1):
        code = "return visible(arguments[0]).filter((image) => image.naturalWidth > 0).length"
        self.until(lambda: self.script(code, selector) >= count, f"{count} pictures in {selector}")

    def use_colours(self, scheme):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def check_accessibility(self):
        """Fails on anything that axe finds serious, or on a page that is wider than the screen."""
        if not self.script("return 'axe' in window"):
            package = Path(find_spec("axe_selenium_python").origin).parent
            self.driver.execute_script(next(package.rglob("axe.min.js")).read_text())
        # The rows of a list are all alike, and axe takes long over hundreds.
        violations = self.driver.execute_async_script(
            """const exclude = [[".list li:nth-child(n + 6):not(:has([aria-current]))"]];
            axe.run({exclude}, {restoreScroll: true}).then((found) => arguments[0](found.violations))"""
        )
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert not [(each["id"], node["html"], node["failureSummary"]) for each in serious for node in each["nodes"]]
        assert self.script("return visible('.scroll').every((pane) => pane.scrollWidth <= pane.clientWidth)")

    def console_errors(self):
        """The errors since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]


@pytest.fixture(scope="session")
def chromium():
    driver = start_chromium()
    yield driver
    driver.quit()


@pytest.fixture
def serve():
    """Starts servers, and checks that each exits cleanly on Ctrl-C."""
    servers = []

    def start(*arguments, **options):
        servers.append(Server(*arguments, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def browser(request, chromium, serve):
    """A new tab, at desktop size unless the test is marked `at_both_sizes`. Its console must stay free of errors."""
    home = chromium.current_window_handle
    browser = Browser(chromium, getattr(request, "param", DESKTOP))
    yield browser
    errors = browser.console_errors()
    for tab in set(chromium.window_handles) - {home}:
        chromium.switch_to.window(tab)
        chromium.close()
    chromium.switch_to.window(home)
    assert not errors


at_both_sizes = pytest.mark.parametrize("browser", [PHONE, DESKTOP], ids=["phone", "desktop"], indirect=True)
