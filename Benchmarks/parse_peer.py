"""Usage: parse_peer.py MODULE FILE... Prints the CPU time that a Python parser takes, and how many dates it read."""

import importlib
import json
import sys
import time
from pathlib import Path

# Each is spared the work that Headlines does not do at this stage either.
OPTIONS = {"feedparser": {"sanitize_html": False, "resolve_relative_uris": False}, "fastfeedparser": {}}

if __name__ == "__main__":
    parser = importlib.import_module(sys.argv[1])
    files = [Path(name).read_bytes() for name in sys.argv[2:]]
    start = time.process_time()
    items = sum("published" in item for file in files for item in parser.parse(file, **OPTIONS[sys.argv[1]]).entries)
    print(json.dumps({"seconds": time.process_time() - start, "items": items}))
