"""A certificate authority for tests, and a certificate from it for 127.0.0.1 and news.test."""

import base64
import hashlib
import subprocess

import pytest


def openssl(folder, words, **options):
    return subprocess.run(["openssl", *words.split()], cwd=folder, check=True, capture_output=True, **options).stdout


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    """A folder with `ca.pem`, `site.pem` and their keys."""
    folder = tmp_path_factory.mktemp("authority")
    new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    openssl(folder, f"{new} -subj /CN=Test -keyout ca.key -out ca.pem")
    extensions = "-addext subjectAltName=IP:127.0.0.1,DNS:news.test -addext basicConstraints=CA:FALSE"
    openssl(folder, f"{new} -subj /CN=Site -keyout site.key -out site.pem -CA ca.pem -CAkey ca.key {extensions}")
    return folder


def https_options(authority):
    return ["--cert", authority / "site.pem", "--key", authority / "site.key"]


def key_hash(key_file):
    """What tells Chromium to trust a certificate."""
    public_key = openssl(key_file.parent, f"pkey -in {key_file.name} -pubout -outform der")
    return base64.b64encode(hashlib.sha256(public_key).digest()).decode()
