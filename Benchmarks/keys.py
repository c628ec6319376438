"""What a key costs in the browser: `j`, again and again, in Unread."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from readers import Words
from selenium import webdriver

COUNT_BYTES = """
window.received = 0;
const listen = EventSource.prototype.addEventListener;
EventSource.prototype.addEventListener = function (type, listener) {
  listen.call(this, type, (event) => {
    received += new Blob([event.data ?? ""]).size;
    listener(event);
  });
};
"""
# A task that a frame's callback posts runs once that frame is painted.
PRESS = """
const finish = arguments[0];
const text = () => document.querySelector(".prose");
const [oldText, oldBytes, start] = [text(), received, performance.now()];
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
new MutationObserver(async (_, observer) => {
  if (!text() || text() === oldText) return;
  observer.disconnect();
  await painted();
  const seconds = (performance.now() - start) / 1000;
  // The counts follow, and so may the list's new rows.
  setTimeout(() => finish([seconds, received - oldBytes - new Blob([text().innerHTML]).size]), 200);
}).observe(document.body, { subtree: true, childList: true });
document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "j", bubbles: true }));
"""


@dataclass
class Key:
    seconds_to_paint: float
    bytes_beside_text: int
    server_seconds: float


def cpu_seconds(pid: int) -> float:
    """Reads Linux's clock of the time that a process has run, whose ID is made from the process's own."""
    return time.clock_gettime((~pid << 3) | 2)


@contextmanager
def chromium() -> Iterator[webdriver.Chrome]:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for argument in ["--headless=new", "--disable-gpu", "--no-proxy-server", "--window-size=1360,860"]:
        options.add_argument(argument)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": COUNT_BYTES})
        yield driver


def press_keys(headlines: Words, count: int) -> list[Key]:
    """The first few keys, which warm both ends up, are left out."""
    command = [*headlines, "--offline", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, chromium() as driver:
        try:
            assert server.stdout
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            driver.get(address + "unread")
            keys = []
            for _ in range(count + 5):
                before = cpu_seconds(server.pid)
                seconds, size = driver.execute_async_script(PRESS)
                keys.append(Key(seconds, size, cpu_seconds(server.pid) - before))
            return keys[5:]
        finally:
            server.terminate()
