"""The contacts program against a loopback directory that changes and fails."""

import pytest
from loopback import Reply


def person(number, first=None):
    return {
        "login": {"uuid": f"id-{number}"},
        "name": {"first": first or f"First{number}", "last": "Łódź"},
        "email": f"p{number}@example.com",
        "phone": f"(555) {number:03}-9876",
        "location": {"postcode": "N1 9GU" if number % 2 else 12345},
    }


class Directory:
    """Serves `people` in pages, except for the page numbers in `faults`."""

    def __init__(self, people):
        self.people = people
        self.faults = {}

    def __call__(self, request):
        page, size = int(request.query["page"]), int(request.query["results"])
        return self.faults.get(page, {"results": self.people[(page - 1) * size : page * size]})

    def expected(self):
        return [(p["login"]["uuid"], f"{p['name']['first']} Łódź", p["email"], p["phone"]) for p in self.people]


@pytest.fixture
def directory(site, contacts):
    directory = Directory([person(number) for number in range(250)])
    site.routes["/api/"] = directory
    contacts.env["RANDOMUSER_URL"] = site.url("/api/")
    assert contacts.json("sync") == {"people": 250, "complete": True}
    return directory


def listed(contacts, *arguments):
    return [(p["id"], p["name"], p["email"], p["phone"]) for p in contacts.json(*(arguments or ["list"]))]


def test_a_second_sync_leaves_the_list_equal_to_the_server(contacts, directory):
    assert listed(contacts) == directory.expected()
    people = directory.people
    people[120] = person(120, first="Renamed")
    directory.people = [person(900), *people[1:99], person(901), *people[101:200], people[249], *people[200:230]]
    contacts.run("sync")
    assert listed(contacts) == directory.expected()
    assert [row[0] for row in listed(contacts, "search", "renamed")] == ["id-120"]
    assert listed(contacts, "search", "First120") == listed(contacts, "search", "First100") == []


@pytest.mark.parametrize("count", [0, 1, 100, 200])
def test_a_directory_that_ends_with_an_empty_or_short_page_is_mirrored(contacts, directory, count):
    directory.people = directory.people[:count]
    contacts.run("sync")
    assert listed(contacts) == directory.expected()


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (Reply(status=500), "answered 500"),
        (Reply({"error": "Uh oh"}), "Uh oh"),
        (Reply({"error": "Uh oh", "results": []}), "Uh oh"),
        (Reply({}), "nothing at results"),
        (Reply("<html>Maintenance</html>"), "a web page"),
        (Reply('{"results": [{"login"'), "cut off"),
    ],
)
def test_a_failure_in_mid_sync_deletes_nobody(contacts, directory, fault, message):
    before = listed(contacts)
    del directory.people[5]
    directory.faults[2] = fault
    assert message in contacts.run("sync", status=1).stderr
    assert listed(contacts) == before
    directory.faults.clear()
    contacts.run("sync")
    assert listed(contacts) == directory.expected()


@pytest.mark.parametrize("most", [30, 100, 130])
def test_stopping_at_the_maximum_deletes_nobody(contacts, directory, most):
    assert contacts.json("sync", "--max", most) == {"people": most, "complete": False}
    assert listed(contacts) == directory.expected()


def test_search_and_list_work_with_the_server_gone(site, contacts, directory):
    site.stop()
    assert "could not be reached" in contacts.run("sync", status=1).stderr
    for words in (["first217", "lodz"], ["p217@example.com"], ["5552179876"], ["217-98"]):
        assert [row[0] for row in listed(contacts, "search", *words)] == ["id-217"]
    assert listed(contacts, "list", "--limit", 3) == directory.expected()[:3]
    assert "First217 Łódź" in contacts.run("search", "first217").stdout


def test_two_syncs_at_once_agree(contacts, directory):
    directory.people.reverse()
    processes = [contacts.start("sync") for _ in range(2)]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [("", 0)] * 2
    assert listed(contacts) == directory.expected()


def test_offline_and_the_sample_make_no_request_and_leave_the_list_alone(site, contacts, directory):
    site.requests.clear()
    contacts.run("--offline", "sync", status=1)
    assert "240 sample people" in contacts.run("--sample", "sync").stdout
    assert site.requests == []
    assert listed(contacts) == directory.expected()


def test_a_name_cannot_steer_the_terminal(contacts, directory):
    directory.people = [person(1, first="A\x1b[2J\nB")]
    contacts.run("sync")
    output = contacts.run("list").stdout
    assert "\x1b" not in output
    assert len(output.splitlines()) == 1
