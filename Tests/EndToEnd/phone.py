"""A phone's browser, which has a profile of its own and can be restarted, and a feed for it to keep."""

import re

import pytest
from browser import PHONE, Browser, start_chromium
from certificates import key_hash
from newsstand import PICTURE, item, rss


class Phone(Browser):
    def __init__(self, start_driver):
        self.start_driver = start_driver
        super().__init__(start_driver(), PHONE)

    def new_tab(self, kind="tab"):
        if self.driver.name == "chrome":
            return super().new_tab(kind)
        self.driver.set_window_size(500, PHONE[1])
        return self.driver.current_window_handle

    def restart(self):
        self.driver.quit()
        self.driver = self.start_driver()
        self.new_tab()

    def pair(self, program):
        self.open(program.json("devices", "pair")["link"])

    def keep(self):
        """Presses the control in the settings that are open, and returns the verdict."""
        self.until(lambda: self.texts("[data-does=keep]"), "the control")
        self.click(self.texts("[data-does=keep]")[0])
        return self.verdict()

    def verdict(self):
        pattern = r"(?:Ready offline|The browser’s storage is full).*"
        return self.until(lambda: re.search(pattern, self.text()), "a verdict")[0]

    def see_offline(self):
        self.see("Offline since")
        self.settle()

    def see_online(self):
        self.until(lambda: not self.texts("#offline"), "the page to go live")
        self.settle()

    def reading(self, title):
        self.until(lambda: self.texts("article h2") == [title], f"the article {title!r}")

    def stored(self):
        """The names of the caches and databases, and the scopes of the service workers."""
        code = """Promise.all([caches.keys(), indexedDB.databases(), navigator.serviceWorker.getRegistrations()])
            .then((found) => arguments[0](found.flat().map((each) => each.name ?? each.scope ?? each)))"""
        return self.driver.execute_async_script(code)


@pytest.fixture
def phone(tmp_path, authority):
    """Chromium. Failed requests apart, its console must stay free of errors."""
    arguments = [
        f"--user-data-dir={tmp_path / 'profile'}",
        f"--ignore-certificate-errors-spki-list={key_hash(authority / 'site.key')}",
    ]
    phone = Phone(lambda: start_chromium(*arguments))
    yield phone
    errors = phone.console_errors()
    phone.driver.quit()
    assert not [error for error in errors if "Failed to load resource" not in error]


def publish_stories(site, count):
    """ "Story 0" is the oldest. Each has a picture of its own, and enough text to be whole."""
    items = []
    for number in reversed(range(count)):
        text = f"<p>The text of story {number}.</p>" + "<p>There is a good deal more to say about it all.</p>" * 35
        body = f'<img src="{site.url(f"/picture/{number}")}" alt="A picture">{text}'
        items.append(item(f"Story {number}", site.url(f"/story/{number}"), body, age=1000 - number))
    site.routes |= {"/feed": rss("Stories", *items), "*": PICTURE}


def stories(headlines, *options):
    """The IDs of the listed stories, by their numbers."""
    return {int(each["title"].split()[1]): each["id"] for each in headlines.json("list", "--limit", 1000, *options)}
