"""Reads each example of a spec into its generated type, and writes it back."""

import json
import subprocess
import sys
from datetime import datetime
from urllib.parse import quote

from program import ROOT
from specs import Client

sys.path.insert(0, str(ROOT / "OpenAPI"))
from document import parse  # noqa: E402

MISSING = object()
# How what comes back may differ from an example, with the worst first.
KINDS = ["changed", "refused", "field dropped", "date respelled", "null for missing"]
MAIN = """
import Foundation
import TandemHTTP
import TandemTesting

func echo<Value: Encodable & Sendable>(_ endpoint: Endpoint<Value>) async {
    let json = readLine() ?? ""
    let http = HTTPClient(transport: ScriptedTransport { _ in .text(json) }, baseURL: URL(string: "https://a.invalid"))
    do {
        let value = try await http.send(endpoint)
        print("read", String(decoding: try HTTPResponse.json(value).body, as: UTF8.self))
    } catch {
        print("refused", error)
    }
}
"""


def own_examples(node):
    if "example" in node:
        return [{"value": node["example"]}]
    examples = node.get("examples", [])
    return [*examples.values()] if isinstance(examples, dict) else [{"value": value} for value in examples]


def find_examples(node, pointer="#", holds_names=False):
    """Each example as the pointer to its schema, and its value. Below `properties`, “example” is just a name."""
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from find_examples(item, f"{pointer}/{index}")
    if not isinstance(node, dict):
        return
    is_other_medium = "/content/" in pointer and "json" not in pointer.split("/content/")[1].split("/")[0]
    if not holds_names and not is_other_medium:
        schema = f"{pointer}/schema" if "schema" in node else pointer
        yield from [(schema, example) for example in own_examples(node)]
    for key, value in node.items():
        if holds_names or (key not in ("example", "examples", "default", "enum") and not key.startswith("x-")):
            step = quote(str(key).replace("~", "~0").replace("/", "~1"))
            yield from find_examples(value, f"{pointer}/{step}", not holds_names and key == "properties")


def values_by_schema(spec):
    found = []
    for pointer, example in find_examples(spec):
        if "$ref" in example:
            example = spec["components"]["examples"][example["$ref"].rsplit("/", 1)[1]]
        if "value" in example:
            found.append((pointer, example["value"]))
    return found


def round_trips(file, folder):
    """For each example: its place, its value, and what came back or else why nothing did."""
    spec = parse(file)
    examples = values_by_schema(spec)
    for number, (pointer, _) in enumerate(examples):
        schema = {"schema": {"$ref": pointer}}
        reply = schema if "swagger" in spec else {"content": {"application/json": schema}}
        spec["paths"][f"/example{number}"] = {"get": {"operationId": f"example{number}", "responses": {"200": reply}}}
    client = Client(folder, spec, "--only", "example*")
    calls = [f"func step{number}() async {{ await echo(API.example{number}()) }}" for number in range(len(examples))]
    calls += [f"await step{number}()" for number in range(len(examples))]
    program = client.build(MAIN + "\n".join(calls), "TandemTesting")
    lines = "".join(json.dumps(value) + "\n" for _, value in examples)
    output = subprocess.run([program], input=lines, capture_output=True, text=True, check=True).stdout
    outcomes = [line.split(" ", 1) for line in output.removesuffix("\n").split("\n")]
    return [
        (pointer, value, json.loads(text) if word == "read" else ValueError(text))
        for (pointer, value), (word, text) in zip(examples, outcomes, strict=True)
    ]


def difference(given, back):
    """The kind of the first difference between an example and what came back, or None."""
    if isinstance(back, ValueError):
        return "refused"
    if isinstance(given, dict) and isinstance(back, dict):
        kinds = [difference(given.get(key, MISSING), back.get(key, MISSING)) for key in given | back]
    elif isinstance(given, list) and isinstance(back, list) and len(given) == len(back):
        kinds = [difference(*pair) for pair in zip(given, back, strict=True)]
    else:
        return None if given == back else kind_of_change(given, back)
    return min(filter(None, kinds), key=KINDS.index, default=None)


def kind_of_change(given, back):
    if {type(given), type(back)} == {type(None), object}:
        return "null for missing"
    if back is MISSING:
        return "field dropped"
    try:
        seconds = [int(datetime.fromisoformat(text).timestamp()) for text in (given, back)]
    except (TypeError, ValueError):
        return "changed"
    return "date respelled" if seconds[0] == seconds[1] else "changed"
