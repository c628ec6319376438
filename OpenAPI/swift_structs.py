"""Writes the struct of an object. Swift makes its coding by itself wherever it can."""

from client import ANY_JSON, Field, Struct
from swift_text import block, comment, literal, paragraphs, qualified


def struct_lines(struct: Struct, access: str, own_types: set[str]) -> list[str]:
    has_own_coding = struct.others is not None or any(field.is_boxed for field in struct.fields)
    sends_null = any(field.is_required and field.is_nullable for field in struct.fields)
    body = paragraphs(
        properties(struct, access, own_types),
        initializer(struct, access) if access or has_own_coding else [],
        coding_keys(struct, own_types),
        decoding(struct, access) if has_own_coding else [],
        encoding(struct, access) if has_own_coding or sends_null else [],
    )
    return block(f"{access}struct {struct.name}: Codable, Hashable, Sendable", body)


def present_type(struct: Struct, field: Field) -> str:
    """In a patch, null clears a value, which is not the same as leaving it out."""
    may_be_cleared = struct.is_patch and field.is_nullable and not field.is_required
    return f"{field.type}?" if may_be_cleared else str(field.type)


def stored_type(struct: Struct, field: Field) -> str:
    return present_type(struct, field) + ("?" if field.is_optional else "")


def properties(struct: Struct, access: str, own_types: set[str]) -> list[str]:
    lines = []
    for field in struct.fields:
        box = f"@{qualified('TandemHTTP', 'IndirectField', own_types)} " if field.is_boxed else ""
        lines += comment(field.summary or f"The `{field.key}` field.")
        lines.append(f"{box}{access}var {field.name}: {stored_type(struct, field)}")
    if struct.others:
        lines += comment("The properties that the spec does not name.")
        lines.append(f"{access}var {struct.others.name}: {struct.others.type} = [:]")
    return lines


def initializer(struct: Struct, access: str) -> list[str]:
    names = [field.name for field in struct.fields]
    parameters = [
        f"{field.name}: {stored_type(struct, field)}{' = nil' if field.is_optional else ''}" for field in struct.fields
    ]
    # An object that merely allows other properties is made as one that has none.
    if struct.others and struct.others.type.element != ANY_JSON:
        names.append(struct.others.name)
        parameters.append(f"{struct.others.name}: {struct.others.type} = [:]")
    assignments = [f"self.{name} = {name}" for name in names]
    return comment("Creates a value from its fields.") + block(f"{access}init({', '.join(parameters)})", assignments)


def coding_keys(struct: Struct, own_types: set[str]) -> list[str]:
    has_optional = any(field.is_optional for field in struct.fields)
    is_plain = all(field.name == field.key and not field.is_boxed for field in struct.fields)
    if is_plain and not has_optional and not struct.others:
        return []
    cases = [
        f"case {field.name}" if field.name == field.key else f"case {field.name} = {literal(field.key)}"
        for field in struct.fields
    ]
    protocol = qualified("TandemHTTP", "LenientCodingKey", own_types) if has_optional else "CodingKey"
    return block(f"private enum CodingKeys: String, {protocol}", cases)


def decoding(struct: Struct, access: str) -> list[str]:
    steps = ["let container = try decoder.container(keyedBy: CodingKeys.self)"]
    for field in struct.fields:
        method = "decodeIfPresent" if field.is_optional else "decode"
        wanted = present_type(struct, field)
        steps.append(f"self.{field.name} = try container.{method}({wanted}.self, forKey: .{field.name})")
    if struct.others:
        steps.append(f"self.{struct.others.name} = try decoder.decodeProperties(besides: CodingKeys.self)")
    return comment("Reads the fields.") + block(f"{access}init(from decoder: any Decoder) throws", steps)


def encoding(struct: Struct, access: str) -> list[str]:
    steps = ["var container = encoder.container(keyedBy: CodingKeys.self)"]
    for field in struct.fields:
        method = "encode" if field.is_required else "encodeIfPresent"
        steps.append(f"try container.{method}(self.{field.name}, forKey: .{field.name})")
    if struct.others:
        steps.append(f"try encoder.encodeProperties(self.{struct.others.name}, besides: CodingKeys.self)")
    summary = comment("Writes the fields, with null for a required one that has no value.")
    return summary + block(f"{access}func encode(to encoder: any Encoder) throws", steps)
