"""Writes the members of a client's enum: its address, its credentials and a function for each operation."""

from client import FILE, PART, Argument, Body, CredentialFactory, Encoding, Function, Reading, Type, array_of
from parameters import PLACEHOLDER
from servers import is_absolute, path_of
from swift_models import reading
from swift_text import block, comment, escaped, list_literal, literal, qualified

Named = list[tuple[str, Argument]]


def address_lines(name: str, address: str, subject: str, access: str) -> list[str]:
    if is_absolute(address):
        summary = comment(f"The address of {subject}.")
        return [*summary, f"{access}static let {name} = URL(string: {literal(address)})"]
    path = path_of(address)
    value = f"server.appending(path: {literal(path)})" if path else "server"
    summary = comment(f"The address of {subject}, on a host such as `https://example.com`. The spec names none.")
    return [*summary, f"{access}static func {name}(server: URL) -> URL {{ {value} }}"]


def credential_lines(factory: CredentialFactory, access: str) -> list[str]:
    parameters, value = {
        "basic": ("user: String, password: Secret", ".basic(user: user, password: password)"),
        "bearer": ("_ token: Secret", ".bearer(token)"),
        "scheme": ("_ token: Secret", f".authorization(scheme: {literal(factory.key)}, token)"),
    }.get(factory.kind, ("_ key: Secret", f".{factory.kind}({literal(factory.key)}, key)"))
    summary = comment(factory.summary or "The credential for the security scheme of this name.")
    return [*summary, f"{access}static func {factory.name}({parameters}) -> Credential {{ {value} }}"]


def function_lines(function: Function, access: str, own_types: set[str]) -> list[str]:
    named = list(zip(function.argument_names, function.arguments, strict=True))
    declarations = [
        f"{name}: {type_text(argument.type, own_types)}{'' if argument.is_required else '? = nil'}"
        for name, argument in sorted(named, key=lambda pair: not pair[1].is_required)
    ]
    endpoint = f"Endpoint<{function.reply.result}>"
    steps = [f"{endpoint}({', '.join(initializer_arguments(function, named))})"]
    if parameters := parameter_list(function, named):
        steps.append(f".adding({list_literal(parameters)})")
    head = f"{access}static func {function.name}({', '.join(declarations)}) -> {endpoint}"
    lines = comment(function.summary) + block(head, steps)
    if function.server:
        name, address = function.server
        lines += ["", *address_lines(name, address, f"the server of `{function.name}`", access)]
    return lines


def type_text(found: Type, own_types: set[str]) -> str:
    if FILE in (found, found.element) or found.element == PART:
        return str(found).replace("HTTPBody", qualified("TandemHTTP", "HTTPBody", own_types))
    return str(found)


def initializer_arguments(function: Function, named: Named) -> list[str]:
    reply = function.reply
    arguments = [f".{function.method}", path_literal(function.route.path, named)]
    is_read_as_json = reply.reading == Reading.JSON and not reply.may_be_plain_text
    is_usual = is_read_as_json and reply.accept == "application/json"
    if reply.accept and not is_usual:
        arguments.append(f'headers: ["Accept": {literal(reply.accept)}]')
    if function.body:
        arguments.append(f"body: {body_value(function.body, named)}")
    if not is_read_as_json and reply.reading != Reading.NOTHING:
        arguments.append(f"decode: {{ {reading(reply, '$0')} }}")
    return arguments


def path_literal(path: str, named: Named) -> str:
    values = {argument.key: path_value(name, argument) for name, argument in named if argument.location == "path"}
    pieces = PLACEHOLDER.split(path)
    return '"' + "".join(values[piece] if index % 2 else escaped(piece) for index, piece in enumerate(pieces)) + '"'


def path_value(name: str, argument: Argument) -> str:
    if argument.type.is_scalar and not argument.style:
        return f"{escaped(argument.prefix)}\\({name}.parameterText)"
    return f"{escaped(argument.prefix)}\\(encoding: {name}{style_of(argument)})"


def style_of(argument: Argument) -> str:
    return f", style: {argument.style}" if argument.style else ""


def parameter_list(function: Function, named: Named) -> list[str]:
    fixed = [f".query({literal(key)}, {literal(value)})" for key, value in function.route.fixed_query]
    return fixed + [
        f".{argument.location}({literal(argument.key)}, {name}{style_of(argument)})"
        for name, argument in named
        if argument.location in ("query", "header", "cookie")
    ]


def body_value(body: Body, named: Named) -> str:
    fields = [field_value(name, argument) for name, argument in named if argument.location == "form"]
    if body.encoding == Encoding.FORM:
        return f".form(fields: {list_literal(fields)})"
    if body.encoding == Encoding.MULTIPART:
        lists = [list_literal(fields)] if fields else []
        lists += [name if each.is_required else f"({name} ?? [])" for name, each in named if each.location == "parts"]
        return f".multipart({' + '.join(lists)})"
    content_type = next((name for name, each in named if each.location == "contentType"), literal(body.content_type))
    if body.encoding == Encoding.BYTES:
        value = f".data(body, contentType: {content_type})"
    elif body.content_type == "application/json":
        value = ".json(body)"
    else:
        value = f".json(body, contentType: {content_type})"
    return value if body.arguments[0].is_required else f"body.map {{ body in {value} }}"


def field_value(name: str, argument: Argument) -> str:
    maker = {FILE: "file", array_of(FILE): "files"}.get(argument.type, "field")
    return f".{maker}({literal(argument.key)}, {name}{style_of(argument)})"
