"""Imitations of phones on Linux. `make test-phones` installs what they need."""

pytest_plugins = ["basics"]
