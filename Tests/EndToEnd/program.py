"""Runs one of the built programs on a data folder of its own."""

import copy
import json
import os
import pty
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("TANDEM_BIN", ROOT / ".build/debug")).resolve()
CORPUS = ROOT.parent / "shared/corpus"


class Program:
    """The environment is bare, so that no key or address of the person running the tests reaches the program."""

    def __init__(self, name, data):
        self.command = [str(BIN / name), "--data", str(data)]
        self.data = data
        self.env = {"HOME": str(data.parent), "LANG": "C.UTF-8", "TZ": "UTC"}

    def run(self, *arguments, status=0, **options):
        """Runs to the end, and checks the exit status unless `status` is None."""
        command = [*self.command, *map(str, arguments)]
        result = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=120, **options)
        assert status in (None, result.returncode), f"{arguments} exited {result.returncode}: {result.stderr}"
        return result

    def under(self, *wrapper, **env):
        """The same program on the same data, run by way of another command or with more in its environment."""
        wrapped = copy.copy(self)
        wrapped.command = [*map(str, wrapper), *self.command]
        wrapped.env = self.env | env
        return wrapped

    def json(self, *arguments):
        return json.loads(self.run("--json", *arguments).stdout)

    def start(self, *arguments, **options):
        command = [*self.command, *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=self.env, text=True, **(pipes | options))


def on_terminal(program, *arguments, **variables):
    """What a person would see, with both streams on a terminal."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [*program.command, *arguments], env=program.env | variables, stdout=theirs, stderr=theirs
    )
    os.close(theirs)
    seen = b""
    with open(ours, "rb", buffering=0) as screen:
        try:
            while chunk := screen.read(4096):
                seen += chunk
        except OSError:
            pass
    assert process.wait() == 0
    return seen.decode()
