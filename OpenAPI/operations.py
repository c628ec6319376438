"""Reduces a spec to the operations and credentials that the templates write, and refuses the rest by name."""

import re

from schemas import ANY_JSON, SCALARS, Schemas
from spec import Node, Unsupported, documentation, escaped, follow, member_name, require_distinct

METHODS = ["get", "head", "post", "put", "patch", "delete", "options", "trace"]
SEPARATORS = {"form": ",", "simple": ",", "spaceDelimited": " ", "pipeDelimited": "|"}
FORM = "application/x-www-form-urlencoded"


def reduce_spec(spec: Node) -> Node:
    """A spec with the same meaning on the wire, and with `x-` fields for what a template cannot work out."""
    schemas = Schemas(spec)
    paths: Node = {}
    for path, item in spec.get("paths", {}).items():
        item = follow(spec, item)
        for method in METHODS:
            if method in item:
                paths.setdefault(path, {})[method] = Operation(schemas, path, method, item).reduce()
    if not paths:
        raise Unsupported("paths", "the spec has no operations")
    schemas.refuse_endless_structs()
    factories = credentials(spec)
    names = [operation["x-name"] for item in paths.values() for operation in item.values()]
    require_distinct([*names, *(factory["name"] for factory in factories), "baseURL"], "operations and security")
    return {
        "openapi": "3.0.3",
        "info": {"title": "Client", "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas.models},
        "x-doc": documentation(spec["info"], spec["info"]["title"]),
        "x-base-url": base_url(spec),
        "x-credentials": factories,
    }


def base_url(spec: Node) -> str | None:
    server = (spec.get("servers") or [{"url": ""}])[0]
    url = re.sub(
        r"{(.+?)}", lambda match: server.get("variables", {}).get(match[1], {}).get("default", ""), server["url"]
    )
    return escaped(url) if re.match("https?://", url) else None


def credentials(spec: Node) -> list[Node]:
    factories = []
    for name, scheme in spec.get("components", {}).get("securitySchemes", {}).items():
        scheme = follow(spec, scheme)
        kind = {"http": scheme.get("scheme", "").lower(), "apiKey": scheme.get("in")}.get(
            scheme["type"], scheme["type"]
        )
        kind = "bearer" if kind in ("oauth2", "openIdConnect") else kind
        if kind not in ("bearer", "basic", "header", "query"):
            raise Unsupported(f"security scheme {name}", f"“{kind}” is not supported")
        factories.append({"name": member_name(name, "scheme"), kind: True, "key": escaped(scheme.get("name", ""))})
    return factories


def json_type(content: Node) -> str | None:
    return next((kind for kind in content if re.match(r"application/(.+\+)?json\b|\*/\*", kind)), None)


class Operation:
    def __init__(self, schemas: Schemas, path: str, method: str, item: Node) -> None:
        self.schemas = schemas
        self.spec = schemas.spec
        self.path = path
        self.method = method
        self.item = item
        self.source: Node = item[method]
        self.name = member_name(self.source.get("operationId") or f"{method} {path}", "operation")
        self.place = f"{method.upper()} {path}"

    def reduce(self) -> Node:
        if self.source.get("servers") or self.item.get("servers"):
            raise Unsupported(self.place, "an operation cannot have servers of its own")
        declared = [follow(self.spec, p) for p in self.item.get("parameters", []) + self.source.get("parameters", [])]
        parameters = [self.parameter(p) for p in {(p["in"], p["name"]): p for p in declared}.values()]
        operation = {
            "operationId": self.name,
            "x-name": self.name,
            "x-method": self.method,
            "x-doc": documentation(self.source, f"`{self.place}`."),
            "x-path": self.swift_path(parameters),
            "parameters": parameters,
        }
        operation |= self.request(parameters) | self.reply()
        names = [parameter["name"] for parameter in parameters]
        require_distinct(names + ["body"] * ("requestBody" in operation), self.place)
        return operation

    def swift_path(self, parameters: list[Node]) -> str:
        names = {parameter["name"]: parameter["x-name"] for parameter in parameters if parameter["in"] == "path"}
        pieces = re.split(r"{(.+?)}", self.path)
        if set(pieces[1::2]) != names.keys() or re.search(r"[?#%]", self.path):
            raise Unsupported(self.place, "the path must name exactly its path parameters, and hold no ?, # or %")
        return "".join(f"\\({names[p]}.parameterText)" if i % 2 else escaped(p) for i, p in enumerate(pieces))

    def parameter(self, source: Node) -> Node:
        name, location = source["name"], source["in"]
        place = f"{self.place}, parameter {name}"
        style = source.get("style", "form" if location == "query" else "simple")
        if location == "cookie":
            raise Unsupported(place, "cookie parameters are not supported")
        if style not in SEPARATORS or "schema" not in source:
            raise Unsupported(place, f"the style “{style if 'schema' in source else 'content'}” is not supported")
        schema = self.schemas.reduce(source["schema"], f"{self.name}.{name}")
        is_list = schema.get("type") == "array" and location in ("query", "header")
        if self.schemas.definition(schema["items"] if is_list else schema).get("type") not in SCALARS:
            raise Unsupported(place, "it must be a string, number or Boolean, or in a query or header a list of them")
        is_repeated = location == "query" and source.get("explode", style == "form")
        return {
            "name": name,
            "in": "query" if location == "form" else location,
            "required": location == "path" or source.get("required", False),
            "schema": schema,
            f"x-in-{location}": True,
            "x-name": member_name(name, "parameter"),
            "x-key": escaped(name),
            "x-separator": SEPARATORS[style] if is_list and not is_repeated else False,
        }

    def request(self, parameters: list[Node]) -> Node:
        """Describes the body. The fields of a form join `parameters`."""
        if "requestBody" not in self.source:
            return {}
        body = follow(self.spec, self.source["requestBody"])
        content = body.get("content", {})
        kind = json_type(content) or (FORM if FORM in content else next(iter(content), "an empty content"))
        if self.method in ("get", "head"):
            raise Unsupported(self.place, "a GET or HEAD request cannot have a body")
        schema = content.get(kind, {}).get("schema", {})
        if kind == FORM:
            return self.form(follow(self.spec, schema), parameters)
        is_text = follow(self.spec, schema).get("type", "string") == "string"
        content_type = f', contentType: "{escaped(kind)}"'
        if json_type(content):
            reduced = self.schemas.reduce(schema, f"{self.name}.body")
            encoded = f".json(body{'' if kind in ('application/json', '*/*') else content_type})"
            if self.method == "patch" and "$ref" in reduced:
                self.schemas.definition(reduced)["x-patch"] = True
        elif is_text and content and not re.search(r"^multipart/|\*", kind):
            reduced = {"type": "string", "format": "byte"}
            encoded = f".data(body{content_type})"
        else:
            raise Unsupported(self.place, f"a body of {kind} is not supported")
        is_required = body.get("required", False)
        return {
            "requestBody": {"required": is_required, "content": {"application/json": {"schema": reduced}}},
            "x-body": encoded if is_required else f"body.map {{ body in {encoded} }}",
        }

    def form(self, schema: Node, parameters: list[Node]) -> Node:
        properties, required = self.schemas.members(schema, self.place)
        fields = [
            self.parameter({"name": name, "in": "form", "schema": field, "required": name in required})
            for name, field in properties.items()
        ]
        if not fields:
            raise Unsupported(self.place, "a form needs at least one field")
        parameters += fields
        pairs = (f'"{f["x-key"]}": {f["x-name"]}{"" if f["required"] else "?"}.parameterText' for f in fields)
        return {"x-body": f".form([{', '.join(pairs)}])"}

    def reply(self) -> Node:
        responses = self.source.get("responses", {})
        successes = [status for status in responses if status.startswith("2")] or responses.keys() & {"default"}
        results: list[Node] = []
        may_be_empty = is_bytes = False
        for status in sorted(responses.keys() - successes):
            self.add_error_model(follow(self.spec, responses[status]).get("content") or {}, status)
        for status in successes:
            content = follow(self.spec, responses[status]).get("content") or {}
            kind = json_type(content)
            schema = content[kind].get("schema", ANY_JSON) if kind else {}
            if not content or status == "204" or self.method == "head":
                may_be_empty = True
            elif kind and follow(self.spec, schema).get("format") != "binary":
                results.append(self.schemas.reduce(schema, f"{self.name}.reply"))
                may_be_empty = may_be_empty or self.schemas.is_nullable(schema)
            else:
                is_bytes = True
        if any(result != results[0] for result in results) or (results and is_bytes):
            raise Unsupported(self.place, "its successful replies must all have the same schema")
        content = {"content": {"application/json": {"schema": results[0]}}} if results else {}
        return {
            "responses": {"200": {"description": "Success"} | content},
            "x-bytes": is_bytes,
            "x-may-be-empty": may_be_empty and bool(results),
        }

    def add_error_model(self, content: Node, status: str) -> None:
        """No function returns it, but the app can read it from the error with `response.json()`."""
        if kind := json_type(content):
            self.schemas.reduce(content[kind].get("schema", {}), f"{self.name}.{status}.reply")
