"""The browsers other than Chromium, and a real proxy. `make test-browsers` installs them."""

pytest_plugins = ["basics", "browser", "certificates"]
