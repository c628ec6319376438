"""Turns an operation's path and parameters into the arguments of its function."""

import re
from urllib.parse import parse_qsl, unquote

from client import ANY_JSON, STRING, Argument, Remark, Route, Severity, Type, array_of
from document import Node, Unsupported
from media import json_type
from schemas import Schemas
from shapes import SCALARS, choices_of, kinds_of

SEPARATORS = {"form": ",", "simple": ",", "spaceDelimited": " ", "pipeDelimited": "|", "tabDelimited": "\\t"}
DEFAULT_STYLES = {"path": "simple", "query": "form", "header": "simple", "cookie": "form"}
PLACEHOLDER = re.compile("{([^{}]+)}")


class Parameters:
    """`name` is that of the function, and `remarks` collects what the user should hear about it."""

    def __init__(self, schemas: Schemas, name: str, remarks: list[Remark]) -> None:
        self.schemas = schemas
        self.name = name
        self.remarks = remarks

    def route(self, operation: Node, template: str, sources: list[Node]) -> Route:
        """A spec may tell operations of one path apart by a query or by a fragment, which is never sent."""
        path, _, query = template.partition("#")[0].partition("?")
        if re.search("(?i)[{}]|%2f", PLACEHOLDER.sub("", path)):
            raise Unsupported(operation, "its path has an unpaired brace or an escaped slash")
        route = Route(unquote(path), fixed_query=[], arguments=[self.argument(source) for source in sources])
        for key, value in parse_qsl(query, keep_blank_values=True):
            self.add_query_item(route, key, value)
        self.match_placeholders(operation, route)
        return route

    def add_query_item(self, route: Route, key: str, value: str) -> None:
        if any(argument.location == "query" and argument.key == key for argument in route.arguments):
            return
        placeholder = PLACEHOLDER.fullmatch(value)
        if not placeholder:
            route.fixed_query.append((key, value))
            return
        declared = [each for each in route.arguments if each.location == "path" and each.key == placeholder[1]]
        found = declared[0].type if declared else STRING
        route.arguments.append(Argument(key, "query", found, is_required=True))
        if declared and value not in route.path:
            route.arguments.remove(declared[0])

    def match_placeholders(self, operation: Node, route: Route) -> None:
        placeholders = list(dict.fromkeys(PLACEHOLDER.findall(route.path)))
        declared = {argument.key: argument for argument in route.arguments if argument.location == "path"}
        for key in placeholders:
            if key not in declared:
                self.warn(operation, f"“{key}” is in the path but not among the parameters, so it is a String")
                route.arguments.append(Argument(key, "path", STRING, is_required=True))
        for key, argument in declared.items():
            if key not in placeholders:
                self.warn(operation, f"the path has no place for the parameter “{key}”, so it is ignored")
                route.arguments.remove(argument)

    def warn(self, node: Node, text: str) -> None:
        self.remarks.append(Remark(Severity.WARNING, node.place, text))

    def argument(self, source: Node) -> Argument:
        key = source.text("name")
        location = source.text("in")
        if not key or location not in DEFAULT_STYLES:
            raise Unsupported(source, "a parameter needs a name, and a place in the path, query, header or cookie")
        is_required = location == "path" or source.flag("required")
        content = source.entries("content")
        if kind := json_type(content):
            found = self.schemas.type_of(content[kind].child("schema"), f"{self.name}.{key}", self.remarks)
            return Argument(key, location, found, is_required, style=".json")
        holder = next(iter(content.values()), source)
        schema = self.schemas.own_copy(holder.child("schema"))
        argument = Argument(key, location, self.text_type(schema, key), is_required)
        style = source.text("style") or DEFAULT_STYLES[location]
        if location == "path" and style in ("label", "matrix"):
            argument.prefix = "." if style == "label" else f";{key}="
            if source.flag("explode") and not argument.type.is_scalar:
                raise Unsupported(source, f"a list or an object cannot be exploded in the style “{style}”")
        elif not argument.type.is_scalar:
            argument.style = swift_style(source, style, location)
        return argument

    def text_type(self, schema: Node, key: str) -> Type:
        """A parameter travels as text, so a `String` holds a plain value of any type."""
        remarks: list[Remark] = []
        found = self.schemas.type_of(schema, f"{self.name}.{key}", remarks)
        core = self.schemas.shapes.core(schema)
        if found == ANY_JSON and self.is_plain(core):
            found = STRING
        elif found == array_of(ANY_JSON) and self.is_plain(self.schemas.shapes.core(core.child("items"))):
            found = array_of(STRING)
        else:
            self.remarks += remarks
            return found
        self.remarks += [remark for remark in remarks if remark.severity != Severity.UNTYPED]
        return found

    def is_plain(self, schema: Node) -> bool:
        choices = [self.schemas.shapes.core(choice) for choice in choices_of(schema)]
        return all(kinds_of(each) <= SCALARS for each in [schema, *choices])


def swift_style(source: Node, style: str, location: str) -> str | None:
    """How a list or an object is written, or None if that is the usual way for its place."""
    if style == "deepObject" and location == "query":
        return ".deepObject"
    if style not in SEPARATORS:
        raise Unsupported(source, f"“{style}” is not a style of a {location} parameter")
    is_exploded = source.flag("explode", default=style == "form")
    chosen = ".exploded" if is_exploded else f'.separated(by: "{SEPARATORS[style]}")'
    usual = ".exploded" if DEFAULT_STYLES[location] == "form" else '.separated(by: ",")'
    return None if chosen == usual else chosen
