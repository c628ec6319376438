"""A client as Swift will see it: what is made of a spec, and what the writers turn into text."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum

from document import Node


class Severity(IntEnum):
    UNTYPED = 1
    WARNING = 2
    LEFT_OUT = 3


@dataclass(frozen=True)
class Remark:
    """Something that the user is told about the spec."""

    severity: Severity
    place: str
    text: str


@dataclass(eq=False)
class Model:
    """A named type. Its `name` is only a wish until every model is known."""

    name: str
    summary: str
    is_named_by_spec: bool = False
    remarks: list[Remark] = field(default_factory=list)

    def used_types(self) -> list["Type"]:
        return []


@dataclass(frozen=True)
class Type:
    """A type where it is used: `form` is its text, with `{}` in place of the model or of the element."""

    form: str
    model: Model | None = None
    element: "Type | None" = None

    def __str__(self) -> str:
        return self.form.format(self.model.name if self.model else self.element)

    @property
    def innermost_model(self) -> Model | None:
        return self.element.innermost_model if self.element else self.model

    @property
    def is_array(self) -> bool:
        return self.form == "[{}]"

    @property
    def is_scalar(self) -> bool:
        return self in (STRING, INT, DOUBLE, BOOL, DATE, SECRET, DATA) or isinstance(self.model, Enumeration)


STRING = Type("String")
INT = Type("Int")
DOUBLE = Type("Double")
BOOL = Type("Bool")
DATE = Type("Date")
SECRET = Type("Secret")
DATA = Type("Data")
VOID = Type("Void")
ANY_JSON = Type("JSONValue")
FILE = Type("HTTPBody.File")
PART = Type("HTTPBody.Part")


def named(model: Model) -> Type:
    return Type("{}", model=model)


def array_of(element: Type) -> Type:
    return Type("[{}]", element=element)


def map_of(element: Type) -> Type:
    return Type("[String: {}]", element=element)


def optional(wrapped: Type) -> Type:
    return Type("{}?", element=wrapped)


@dataclass
class Field:
    name: str
    key: str
    type: Type
    summary: str
    is_required: bool
    is_nullable: bool
    # A struct cannot hold itself without a box.
    is_boxed: bool = False

    @property
    def is_optional(self) -> bool:
        return self.is_nullable or not self.is_required


@dataclass(eq=False)
class Struct(Model):
    fields: list[Field] = field(default_factory=list)
    # The dictionary of the properties that the schema does not name, if it has such.
    others: Field | None = None
    is_patch: bool = False

    def used_types(self) -> list[Type]:
        return [member.type for member in [*self.fields, self.others] if member]


@dataclass(eq=False)
class Wrapper(Model):
    """An array or a dictionary that holds itself, which in Swift takes a struct."""

    contents: Type = ANY_JSON

    def used_types(self) -> list[Type]:
        return [self.contents]


@dataclass(eq=False)
class Enumeration(Model):
    raw_type: Type = STRING
    values: dict[str, str | int] = field(default_factory=dict)


@dataclass
class Choice:
    name: str
    type: Type
    # The values that mark an object as this choice, by property.
    tags: dict[str, list[str]]
    # The only values that a plain choice may have, if it is an enumeration.
    values: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Union(Model):
    choices: list[Choice] = field(default_factory=list)
    discriminator: str | None = None
    tag_type: Type = STRING
    allows_several: bool = False

    def used_types(self) -> list[Type]:
        return [choice.type for choice in self.choices]


class Reading(Enum):
    """How the body of a reply becomes a value."""

    NOTHING = "nothing"
    BYTES = "bytes"
    JSON = "JSON"
    JSON_IF_ANY = "JSON, if there is a body"
    BY_STATUS = "by the status"


@dataclass
class Reply:
    type: Type
    reading: Reading
    accept: str | None = None
    # A string of any media type may come with no quotes around it.
    may_be_plain_text: bool = False

    @property
    def is_json(self) -> bool:
        return self.reading in (Reading.JSON, Reading.JSON_IF_ANY)

    @property
    def result(self) -> Type:
        return optional(self.type) if self.reading == Reading.JSON_IF_ANY else self.type


@dataclass
class Outcome:
    name: str
    status: str
    reply: Reply

    @property
    def is_exact(self) -> bool:
        return self.status.isascii() and self.status.isdecimal() and len(self.status) == 3


@dataclass(eq=False)
class Outcomes(Model):
    """The successful replies of an operation that has several."""

    cases: list[Outcome] = field(default_factory=list)

    def used_types(self) -> list[Type]:
        return [case.reply.type for case in self.cases]


@dataclass
class Argument:
    key: str
    # "path", "query", "header", "cookie", "form", "parts", "body" or "contentType".
    location: str
    type: Type
    is_required: bool
    # A `ParameterStyle` in Swift, unless it is the usual one.
    style: str | None = None
    # What stands before it in the path.
    prefix: str = ""


@dataclass
class Route:
    path: str
    fixed_query: list[tuple[str, str]]
    arguments: list[Argument]


class Encoding(Enum):
    """How the arguments become the body of a request."""

    JSON = "JSON"
    BYTES = "bytes"
    FORM = "form"
    MULTIPART = "multipart"


@dataclass
class Body:
    encoding: Encoding
    content_type: str
    arguments: list[Argument]


@dataclass
class Function:
    name: str
    summary: str
    method: str
    route: Route
    body: Body | None
    reply: Reply
    # No function returns these, but an app can read them from an error.
    error_types: list[Type]
    # The Swift name and the address of the server, if the operation has its own.
    server: tuple[str, str] | None = None
    # The Swift name of each of `arguments`.
    argument_names: list[str] = field(default_factory=list)

    @property
    def arguments(self) -> list[Argument]:
        return self.route.arguments + (self.body.arguments if self.body else [])

    def used_types(self) -> list[Type]:
        return [self.reply.type, *self.error_types, *(argument.type for argument in self.arguments)]


@dataclass
class CredentialFactory:
    name: str
    summary: str
    # "basic", "bearer", "header", "query", "cookie" or "scheme".
    kind: str
    key: str


@dataclass
class Client:
    name: str
    summary: str
    # The address of the server, or only its path if the spec names no host.
    address: str
    credentials: list[CredentialFactory]
    functions: list[Function]
    models: list[Model]
    remarks: list[Remark]
    operation_count: int
    written_count: int


def summary_of(node: Node) -> str:
    """The first paragraph of what the spec says of something."""
    text = (node.text("summary") or node.text("description")).replace("\r\n", "\n").strip()
    return text.split("\n\n")[0]
