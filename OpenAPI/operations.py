"""Finds a spec's operations, and turns each into its functions."""

from collections import Counter
from dataclasses import dataclass, field, replace

import swagger
from bodies import Bodies
from client import Argument, Encoding, Function, Remark, Severity, summary_of
from document import Document, Node, Unsupported
from names import Scope, member_name, member_names
from parameters import Parameters
from replies import Replies
from schemas import Schemas
from servers import first_address

# A shared type with no name is named after its first user, so this order decides names.
METHODS = ["get", "head", "post", "put", "patch", "delete", "options", "trace"]


@dataclass
class Operation:
    method: str
    path: str
    # As OpenAPI 3 has it, with the parameters and the servers of its path.
    source: Node
    name: str = ""
    # It is empty if the operation is left out.
    functions: list[Function] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    is_left_out: bool = False

    @property
    def id(self) -> str:
        return self.source.text("operationId")

    @property
    def title(self) -> str:
        return f"{self.method.upper()} {self.path}"

    def leave_out(self, error: Unsupported) -> None:
        self.is_left_out = True
        self.functions = []
        self.remarks = [Remark(Severity.LEFT_OUT, error.place, f"{error.problem}, so {self.title} has no function")]


def find_operations(document: Document, remarks: list[Remark]) -> list[Operation]:
    operations = []
    for path, item in document.root.entries("paths").items():
        if path.startswith("x-"):
            continue
        try:
            item = document.follow(item)
        except Unsupported as error:
            remarks.append(Remark(Severity.LEFT_OUT, error.place, f"{error.problem}, so {path} has no functions"))
        methods = {key.lower(): key for key in item if isinstance(item[key], Node)}
        for method in [method for method in METHODS if method in methods]:
            operations.append(read_operation(document, method, path, item, item.child(methods[method])))
        for method, source in ({"query": item.child("query")} | item.entries("additionalOperations")).items():
            if source:
                operation = Operation(method, path, source)
                operation.leave_out(Unsupported(source, f"the method {method.upper()} cannot be sent"))
                operations.append(operation)
    return operations


def read_operation(document: Document, method: str, path: str, item: Node, source: Node) -> Operation:
    operation = Operation(method, path, source)
    try:
        source = document.follow(source)
        declared = [document.follow(each) for each in item.children("parameters") + source.children("parameters")]
    except Unsupported as error:
        operation.leave_out(error)
        return operation
    parameters = last_of_each(declared, keeps_first_position=document.is_3_1)
    if document.is_swagger:
        operation.source = swagger.operation(document, source, parameters)
    else:
        servers = source.children("servers") or item.children("servers")
        operation.source = source.made_of(source | {"parameters": parameters, "servers": servers})
    return operation


def last_of_each(parameters: list[Node], keeps_first_position: bool) -> list[Node]:
    """An operation's parameter replaces that of its path."""
    by_identity: dict[tuple[str, str], Node] = {}
    for parameter in parameters:
        identity = (parameter.text("in"), parameter.text("name"))
        if not keeps_first_position:
            by_identity.pop(identity, None)
        by_identity[identity] = parameter
    return list(by_identity.values())


def name_operations(document: Document, operations: list[Operation], scope: Scope) -> None:
    """Those whose IDs would give one name are all named after method and path, so that their order does not matter."""

    def name_after(text: str) -> str:
        return member_name(document.spelled(text), "operation")

    wishes = [name_after(operation.id or f"{operation.method} {operation.path}") for operation in operations]
    uses = Counter(wishes)
    for operation, wish in zip(operations, wishes, strict=True):
        if uses[wish] == 1:
            operation.name = scope.claim(wish)
    for operation, wish in zip(operations, wishes, strict=True):
        if uses[wish] > 1:
            operation.name = scope.claim(name_after(f"{operation.method} {operation.path}"))
            text = f"another operation would also be called {wish}, so this one is {operation.name}"
            operation.remarks.append(Remark(Severity.WARNING, operation.source.place, text))


def add_functions(operation: Operation, schemas: Schemas, scope: Scope, address: str) -> None:
    """`address` is that of the spec's first server."""
    source = operation.source
    parameters = Parameters(schemas, operation.name, operation.remarks)
    bodies = Bodies(parameters, operation.method)
    replies = Replies(schemas, source, operation.name, operation.remarks)
    route = parameters.route(source, operation.path, source.children("parameters"))
    request = schemas.document.follow(source.child("requestBody"))
    body = bodies.usual(request)
    error_types = replies.error_types()
    reply = replies.reply(operation.method)
    summary = summary_of(source) or f"`{operation.title}`."
    function = Function(operation.name, summary, operation.method, route, body, reply, error_types)
    if (own_address := first_address(source.children("servers"))) not in ("", address):
        function.server = (scope.claim(f"{operation.name}BaseURL"), own_address)
        parameters.warn(source, f"it has a server of its own. Send it with a client for {function.server[0]}")
    operation.functions = [function]
    if body and body.encoding != Encoding.MULTIPART and (upload := bodies.upload(request)):
        name = scope.claim(f"{operation.name}Multipart")
        operation.functions.append(replace(function, name=name, body=upload, server=None))
    for each in operation.functions:
        each.argument_names = argument_names(schemas.document, each.arguments)


def argument_names(document: Document, arguments: list[Argument]) -> list[str]:
    """`body` is always the body's."""
    has_body = any(argument.location == "body" for argument in arguments)
    others = [document.spelled(argument.key) for argument in arguments if argument.location != "body"]
    names = iter(member_names(others, "parameter", reserved=["body"] if has_body else []))
    return ["body" if argument.location == "body" else next(names) for argument in arguments]
