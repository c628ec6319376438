"""Tickets on its embedded sample, in the terminal and in a browser. Tests/Servers has it against the real Gitea."""

import pytest
from browser import at_both_sizes
from program import ROOT, Program
from selenium.webdriver import Keys

OPEN = [
    "Plan the summer watering rota",
    "Label the seed trays",
    "Net the brassicas",
    "The water butt leaks at the tap",
    "The gate sticks",
]


@pytest.fixture
def tickets(tmp_path):
    program = Program("tickets", tmp_path / "tickets")
    program.command.append("--sample")
    return program


def test_the_data_and_sync_code_is_at_most_120_lines():
    files = list((ROOT / "Apps/Tickets/Engine/Data").glob("*.swift"))
    assert 0 < sum(len(file.read_text().splitlines()) for file in files) <= 120


def test_edits_show_at_once_and_a_ticket_keeps_its_id_when_it_gets_a_number(tickets):
    made = tickets.json("new", "Oil the hinge", "--body", "It squeaks.")
    assert made == {"id": made["id"], "number": None, "title": "Oil the hinge", "body": "It squeaks.", "state": "open"}
    tickets.run("comment", made["id"], "Done on Sunday.")
    tickets.run("close", "#2")
    tickets.run("delete", "4")
    assert [each["id"] for each in tickets.json("search", "squeak")] == [made["id"]]
    assert [each["summary"] for each in tickets.json("waiting")] == [
        "New ticket “Oil the hinge”, with its comment",
        "New comment on “Oil the hinge”",
        "Close “The gate sticks”",
        "Delete “The water butt leaks at the tap”",
    ]

    assert tickets.json("sync") == {"sent": 4, "waiting": 0, "refused": 0}
    shown = tickets.json("show", made["id"])
    assert (shown["number"], [each["body"] for each in shown["comments"]]) == (8, ["Done on Sunday."])
    assert [each["number"] for each in tickets.json("list", "--state", "open")] == [8, 7, 6, 5]


def test_a_discarded_edit_is_undone(tickets):
    tickets.run("edit", "2", "--title", "The gate jams")
    tickets.run("discard", tickets.json("waiting")[0]["id"])
    assert tickets.json("show", "2")["title"] == "The gate sticks"


def test_mistakes_are_named_and_text_stays_text(tickets, tmp_path):
    assert "needs a title" in tickets.run("new", " ", status=1).stderr
    assert "“99”" in tickets.run("comment", "99", "Hello", status=1).stderr
    assert "\x1b" not in tickets.run("new", "Red \x1b[31m").stdout
    signed_out = Program("tickets", tmp_path / "other")
    assert "tickets login" in signed_out.run("list", status=1).stderr


def test_signing_out_warns_of_unsent_edits_and_leaves_nothing(tickets):
    tickets.run("new", "Oil the hinge")
    assert "--force" in tickets.run("logout", status=1).stderr
    tickets.run("logout", "--force")
    assert list(tickets.data.rglob("*.sqlite*")) == []


@at_both_sizes
def test_a_ticket_is_found_commented_on_and_deleted_after_a_question(browser, serve, tickets):
    browser.open(serve(tickets).address)
    browser.until(lambda: browser.rows() == OPEN)
    browser.check_accessibility()
    browser.click("Closed")
    browser.until(lambda: browser.rows() == ["Turn the compost", "Order seed potatoes"])
    browser.click("All")
    browser.press("/latch")
    browser.until(lambda: browser.rows() == ["The gate sticks"])
    browser.click("The gate sticks", ".row")
    browser.see("Only after rain.")

    browser.click("Add comment")
    browser.find(".error", "A comment needs some text.")
    browser.type("textarea", "<b>Planed</b>\nand oiled")
    browser.click("Add comment")
    browser.find(".post", "<b>Planed</b>\nand oiled")
    assert browser.find("textarea").get_attribute("value") == ""
    browser.check_accessibility()

    browser.click("Delete")
    browser.find("dialog", "Delete this ticket?")
    browser.use_colours("dark")
    browser.check_accessibility()
    browser.press(Keys.ESCAPE)
    browser.until(lambda: browser.texts("dialog") == [])
    browser.see("Only after rain.")
    browser.click("Delete")
    browser.click("Delete", "dialog button")
    browser.see("No tickets match.")


@at_both_sizes
def test_the_editor_names_a_missing_title_and_asks_before_it_loses_text(browser, serve, tickets):
    browser.open(serve(tickets).address)
    browser.click("New ticket")
    browser.type("textarea", "\nIt squeaks.")
    browser.click("Save")
    browser.find(".error", "A ticket needs a title.")
    browser.check_accessibility()

    browser.press(Keys.ESCAPE)
    browser.click("Cancel", "dialog button")
    browser.driver.back()
    browser.click("Cancel", "dialog button")
    browser.driver.refresh()
    assert browser.find("textarea").get_attribute("value") == "\nIt squeaks."
    browser.type("[data-key=Title] input", "Oil the hinge" + Keys.ENTER)
    browser.until(lambda: browser.rows() == ["Oil the hinge", *OPEN])
    browser.see("#8")


def test_signing_out_takes_every_tab_to_the_sign_in(browser, serve, tickets):
    address = serve(tickets).address
    browser.open(address + "tickets/2")
    browser.see("Only after rain.")
    first = browser.driver.current_window_handle
    browser.new_tab("window")
    browser.open(address)
    browser.click("Sign out")
    browser.click("Sign Out", "dialog button")
    browser.see("Sign in to Gitea")
    browser.check_accessibility()

    browser.driver.switch_to.window(first)
    browser.see("Sign in to Gitea")
    assert "gate" not in browser.text()
    assert list(tickets.data.rglob("*.sqlite*")) == []
    browser.type("[name=token]", "any" + Keys.ENTER)
    browser.until(lambda: browser.rows() == OPEN)
