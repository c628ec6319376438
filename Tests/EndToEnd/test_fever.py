"""Two libraries and the real Coldsweat server, on loopback."""

import pytest
from coldsweat_server import Coldsweat
from feeds import rss
from program import Program


@pytest.fixture
def server(tmp_path):
    server = Coldsweat(tmp_path / "server", articles=500)
    yield server
    server.stop()


def signed_in(server, folder):
    reader = Program("headlines", folder)
    reader.run("login", server.url, "--user", server.user, input=server.password + "\n")
    reader.run("sync")
    return reader


def everything(reader):
    return reader.json("list", "--limit", 1000)


def marked(reader, mark):
    return {article["title"] for article in everything(reader) if article[mark]}


def test_two_libraries_and_the_server_agree_after_edits_made_while_it_was_down(server, tmp_path):
    phone, desktop = signed_in(server, tmp_path / "phone"), signed_in(server, tmp_path / "desktop")
    articles = everything(phone)
    assert len(articles) == len(everything(desktop)) == 500
    assert any(feed["folder"] for feed in phone.json("feeds"))
    ids, titles = ([article[field] for article in articles] for field in ("id", "title"))
    desktop.run("star", next(article["id"] for article in everything(desktop) if article["title"] == titles[99]))
    desktop.run("sync")

    server.stop()
    running = phone.start("serve", "--port", 0)
    assert "http://" in running.stdout.readline()
    phone.run("read", *ids[:40])
    phone.run("unread", *ids[30:40])
    phone.run("star", *ids[25:35])
    phone.run("unstar", ids[25])
    assert "will be sent by the next sync" in phone.run("sync", status=1).stderr
    running.kill()
    running.communicate()

    server.add_articles(5)
    server.start()
    phone.run("sync")
    desktop.run("sync")
    assert marked(phone, "read") == marked(desktop, "read") == server.read() == set(titles[:30])
    assert marked(phone, "starred") == marked(desktop, "starred") == server.saved() == {*titles[26:35], titles[99]}
    assert len(everything(phone)) == len(everything(desktop)) == 505

    desktop.run("unread", next(article["id"] for article in everything(desktop) if article["title"] == titles[0]))
    desktop.run("refresh", "--force")
    phone.run("refresh", "--force")
    assert marked(phone, "read") == server.read() == set(titles[1:30])


def test_a_wrong_password_says_so_and_signing_out_warns_and_spares_local_feeds(server, headlines, site):
    refusal = headlines.run("login", server.url, "--user", server.user, input="not it\n", status=1).stderr
    assert "wrong user name or password" in refusal
    site.routes["/feed"] = rss(["Local"])
    headlines.run("add", site.url("/feed"))
    signed_in(server, headlines.data)
    assert not any(
        server.password.encode() in file.read_bytes() for file in headlines.data.rglob("*") if file.is_file()
    )
    headlines.run("star", next(article["id"] for article in everything(headlines) if article["title"] != "Local"))
    assert "1 change has not been sent" in headlines.run("logout", status=1).stderr
    assert len(everything(headlines)) == 501
    headlines.run("logout", "--force")
    assert [article["title"] for article in everything(headlines)] == ["Local"]
    assert list((headlines.data / "secrets").iterdir()) == []
