"""Writes a model of any kind. `access` is empty, or a word and a space."""

from client import Enumeration, Model, Outcome, Outcomes, Reading, Reply, Struct, Union, Wrapper
from swift_structs import struct_lines
from swift_text import block, comment, literal, paragraphs, qualified
from swift_unions import union_lines

# A spec may have a model of this name too.
RESPONSE = "TandemHTTP.HTTPResponse"


def model_lines(model: Model, access: str, own_types: set[str]) -> list[str]:
    match model:
        case Struct():
            declaration = struct_lines(model, access, own_types)
        case Union():
            declaration = union_lines(model, access, own_types)
        case Enumeration():
            declaration = enumeration_lines(model, access)
        case Wrapper():
            declaration = wrapper_lines(model, access)
        case Outcomes():
            declaration = outcomes_lines(model, access, own_types)
    return comment(model.summary or f"The API's `{model.name}`.") + declaration


def enumeration_lines(enumeration: Enumeration, access: str) -> list[str]:
    constants = []
    for name, value in enumeration.values.items():
        constants += comment(f"The value `{literal(value)}`.")
        constants.append(f"{access}static let {name} = Self(rawValue: {literal(value)})")
    raw_value = comment("The value as it travels, which may be one that the spec does not list.")
    raw_value.append(f"{access}let rawValue: {enumeration.raw_type}")
    initializer = comment("Wraps any value.")
    initializer.append(f"{access}init(rawValue: {enumeration.raw_type}) {{ self.rawValue = rawValue }}")
    head = f"{access}struct {enumeration.name}: RawRepresentable, Codable, Hashable, ParameterValue"
    return block(head, paragraphs(constants, raw_value, initializer if access else []))


def wrapper_lines(wrapper: Wrapper, access: str) -> list[str]:
    body = paragraphs(
        [*comment("What it holds."), f"{access}var contents: {wrapper.contents}"],
        [*comment("Wraps `contents`."), f"{access}init(_ contents: {wrapper.contents}) {{ self.contents = contents }}"],
        comment("Reads the contents.")
        + block(f"{access}init(from decoder: any Decoder) throws", ["contents = try .init(from: decoder)"]),
        comment("Writes the contents.")
        + block(f"{access}func encode(to encoder: any Encoder) throws", ["try contents.encode(to: encoder)"]),
    )
    return block(f"{access}struct {wrapper.name}: Codable, Hashable, Sendable", body)


def outcomes_lines(outcomes: Outcomes, access: str, own_types: set[str]) -> list[str]:
    cases = []
    for case in outcomes.cases:
        cases += comment(f"The status {case.status}.")
        cases.append(f"case {case.name}" + ("" if case.reply.reading == Reading.NOTHING else f"({case.reply.result})"))
    cases += [*comment("A status that the spec does not list."), f"case unrecognized({RESPONSE})"]
    steps = [
        "switch response.status {",
        *map(outcome_step, outcomes.cases),
        "default: self = .unrecognized(response)",
        "}",
    ]
    initializer = comment("Reads the reply as its status asks.")
    initializer += block(f"{access}init(_ response: {RESPONSE}) throws", steps)
    equatable = qualified("Swift", "Equatable", own_types)
    return block(f"{access}enum {outcomes.name}: {equatable}, Sendable", paragraphs(cases, initializer))


def outcome_step(case: Outcome) -> str:
    value = "" if case.reply.reading == Reading.NOTHING else f"({reading(case.reply, 'response')})"
    return f"case {case.status if case.is_exact else '200..<300'}: self = .{case.name}{value}"


def reading(reply: Reply, response: str) -> str:
    """The expression that makes a reply's value of the `HTTPResponse` called `response`."""
    value = f"{response}.unquotedText" if reply.may_be_plain_text else f"try {response}.json()"
    return {
        Reading.BYTES: f"{response}.body",
        Reading.JSON: value,
        Reading.JSON_IF_ANY: f"{response}.body.isEmpty ? nil : {value}",
        Reading.BY_STATUS: f"try {reply.type}({response})",
    }[reply.reading]
