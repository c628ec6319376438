"""Turns the body of a request into the arguments of a function."""

from client import DATA, FILE, PART, STRING, Argument, Body, Encoding, Struct, array_of
from document import Node, Unsupported
from loose_types import KEPT
from media import FORM, MULTIPART, best_json_type, essence, json_type, type_among
from parameters import Parameters, swift_style
from shapes import Members, choices_of, has_shape, is_binary, kinds_of


class Bodies:
    def __init__(self, parameters: Parameters, method: str) -> None:
        self.parameters = parameters
        self.schemas = parameters.schemas
        self.shapes = parameters.schemas.shapes
        self.method = method

    def usual(self, source: Node) -> Body | None:
        """Of the forms that the body may take, the one that keeps most of its types."""
        content = source.entries("content")
        if not content:
            return None
        if self.method in ("get", "head"):
            return self.refuse_unless_optional(source)
        if kind := best_json_type(self.schemas.document, content):
            return self.json(source, kind)
        if kind := type_among(content, FORM):
            return self.form(source, content[kind])
        if kind := type_among(content, MULTIPART):
            return self.multipart(content[kind])
        return self.bytes(source, next(iter(content)))

    def upload(self, source: Node) -> Body | None:
        """The multipart form of a body, if it can carry files."""
        content = source.entries("content")
        kind = type_among(content, MULTIPART)
        if not kind:
            return None
        properties = self.fields_of(content[kind].child("schema")).properties
        has_file = any(self.is_file(schema) or self.is_list_of_files(schema) for schema in properties.values())
        return self.multipart(content[kind]) if has_file else None

    def refuse_unless_optional(self, source: Node) -> Body | None:
        problem = f"a {self.method.upper()} request cannot have a body"
        if source.flag("required"):
            raise Unsupported(source, problem)
        self.parameters.warn(source, f"{problem}, so none is sent")
        return None

    def json(self, source: Node, kind: str) -> Body:
        schema = source.child("content").child(kind).child("schema")
        if essence(kind) == "*/*" and self.is_file(schema):
            if not self.schemas.document.is_read_as_released:
                return self.bytes(source, "application/octet-stream")
            self.parameters.warn(schema, KEPT)
        found = self.schemas.type_of(schema, f"{self.parameters.name}.body", self.parameters.remarks)
        if self.method == "patch" and isinstance(found.model, Struct):
            found.model.is_patch = True
        content_type = "application/json" if "*" in kind else kind
        return Body(Encoding.JSON, content_type, [Argument("body", "body", found, source.flag("required"))])

    def bytes(self, source: Node, kind: str) -> Body:
        media = source.child("content").child(kind)
        if kinds_of(self.shapes.core(media.child("schema"))) - {"string"}:
            self.parameters.warn(media, f"only JSON and forms are typed, so this body of {kind} is Data")
        arguments = [Argument("body", "body", DATA, source.flag("required"))]
        # The caller has to name the exact type, or the boundary between the parts.
        if "*" in kind or essence(kind).startswith("multipart/"):
            arguments.append(Argument("contentType", "contentType", STRING, is_required=True))
        return Body(Encoding.BYTES, kind, arguments)

    def form(self, source: Node, media: Node) -> Body:
        schema = media.child("schema")
        members = self.fields_of(schema)
        arguments = [self.field(key, members, media, is_multipart=False) for key in members.properties]
        if not arguments:
            found = self.schemas.type_of(schema, f"{self.parameters.name}.body", self.parameters.remarks)
            if found.is_scalar or found.is_array:
                return self.bytes(source, FORM)
            arguments = [Argument("body", "form", found, source.flag("required"), style=".exploded")]
        return Body(Encoding.FORM, FORM, arguments)

    def multipart(self, media: Node) -> Body:
        members = self.fields_of(media.child("schema"))
        arguments = [self.field(key, members, media, is_multipart=True) for key in members.properties]
        if not arguments or any(map(has_shape, members.others)):
            arguments.append(Argument("parts", "parts", array_of(PART), is_required=not arguments))
        return Body(Encoding.MULTIPART, MULTIPART, arguments)

    def fields_of(self, schema: Node) -> Members:
        """The fields of a form. Those that only some of its choices have are optional."""
        members = self.shapes.members(self.shapes.layers(schema)[-1])
        for alternative in members.alternatives:
            for choice in choices_of(alternative):
                for key, value in self.shapes.members(self.shapes.core(choice)).properties.items():
                    members.properties.setdefault(key, value)
        return members

    def field(self, key: str, members: Members, media: Node, is_multipart: bool) -> Argument:
        schema = members.properties[key]
        is_required = key in members.required
        if is_multipart and self.is_file(schema):
            return Argument(key, "form", FILE, is_required)
        if is_multipart and self.is_list_of_files(schema):
            return Argument(key, "form", array_of(FILE), is_required)
        argument = Argument(key, "form", self.parameters.text_type(schema, key), is_required)
        argument.style = field_style(argument, media.child("encoding").child(key))
        return argument

    def is_file(self, schema: Node) -> bool:
        return is_binary(self.shapes.core(schema))

    def is_list_of_files(self, schema: Node) -> bool:
        return self.is_file(self.shapes.core(schema).child("items"))


def field_style(argument: Argument, encoding: Node) -> str | None:
    """Unless the spec says otherwise, a list repeats its field and an object is sent as JSON."""
    if argument.type.is_scalar:
        return None
    if encoding.keys() & {"style", "explode"}:
        return swift_style(encoding, encoding.text("style") or "form", "query") or ".exploded"
    return ".json" if json_type([encoding.text("contentType")]) else None
