"""The manual's recipe, as it stands there, but for a loopback address in place of a public name."""

import re
import subprocess

import pytest
from browser import start_chromium, wait_for
from certificates import key_hash
from phone import Phone, publish_stories, stories
from program import BIN, ROOT
from relay import free_port

MANUAL = (ROOT / "docs/phone.md").read_text()
CADDYFILE, SERVICE = (re.search(rf"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[1] for kind in ["caddy", "ini"])
# So that Caddy listens on loopback only, and changes nothing on this machine.
ISOLATION = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"


@pytest.fixture
def caddy(tmp_path):
    """Yields the host that stands for the public name, the port behind it, and the key that Chromium is to trust."""
    host, port = f"127.0.0.1:{free_port()}", free_port()
    recipe = CADDYFILE.replace("news.example.com", f"https://{host}").replace("8080", str(port))
    (tmp_path / "Caddyfile").write_text(ISOLATION + recipe)
    process = subprocess.Popen(["/usr/bin/caddy", "run"], cwd=tmp_path, env={"HOME": str(tmp_path)})
    try:
        yield host, port, wait_for(lambda: next(tmp_path.rglob("127.0.0.1.key"), None), "Caddy's certificate")
    finally:
        process.terminate()
        process.wait()


def test_the_app_is_paired_used_and_kept_behind_caddy(caddy, serve, headlines, site, tmp_path):
    host, port, key = caddy
    publish_stories(site, 5)
    headlines.run("add", site.url("/feed"))
    options = re.search(r"ExecStart=\S+ serve (.*)", SERVICE)[1].replace("news.example.com", host).split()
    server = serve(headlines, *options, port=port)
    trust = [f"--user-data-dir={tmp_path / 'profile'}", f"--ignore-certificate-errors-spki-list={key_hash(key)}"]
    phone = Phone(lambda: start_chromium(*trust))
    try:
        phone.pair(headlines)
        phone.click("Story 4", ".row")
        phone.reading("Story 4")
        phone.open(f"https://{host}/settings")
        assert phone.keep() == "Ready offline: 5 articles"
        # Caddy now answers 502 in the app's place.
        server.stop()
        phone.open(f"https://{host}/")
        phone.see_offline()
        phone.click("Story 3", ".row")
        phone.reading("Story 3")
        serve(headlines, *options, port=port)
        phone.see_online()
        assert set(stories(headlines, "--unread")) == {0, 1, 2}
    finally:
        phone.driver.quit()


def test_systemd_finds_no_fault_in_the_service_file(tmp_path):
    unit = tmp_path / "headlines.service"
    unit.write_text(SERVICE.replace("/usr/local/bin", str(BIN)))
    verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verified.returncode, verified.stderr) == (0, "")
