"""Writes the enum of a `oneOf` or an `anyOf`."""

from client import STRING, Choice, Struct, Union
from swift_text import block, comment, literal, paragraphs, qualified


def union_lines(union: Union, access: str, own_types: set[str]) -> list[str]:
    if union.discriminator:
        keys = block("private enum CodingKeys: String, CodingKey", [f"case tag = {literal(union.discriminator)}"])
        decoding = comment("Reads the kind that the discriminator names.")
        decoding += block(f"{access}init(from decoder: any Decoder) throws", tagged_decoding(union))
    else:
        keys = []
        decoding = comment("Reads the kind that fits the value best.")
        decoding += block(f"{access}init(from decoder: any Decoder) throws", fitted_decoding(union, own_types))
    encoding = comment(f"Writes the value{' with the discriminator of its case' if union.discriminator else ''}.")
    encoding += block(f"{access}func encode(to encoder: any Encoder) throws", encoding_steps(union))
    body = paragraphs(cases(union), keys, decoding, encoding)
    return block(f"{access}indirect enum {union.name}: Codable, Hashable, Sendable", body)


def cases(union: Union) -> list[str]:
    lines = []
    for choice in union.choices:
        kind = tag_literals(union, choice)[0] if union.discriminator else choice.type
        lines += comment(f"The kind `{kind}`.")
        lines.append(f"case {choice.name}({choice.type})")
    if union.allows_several:
        lines += comment("An object that is of several of these kinds at once.")
        lines.append(f"case several([{union.name}])")
    return [*lines, *comment("A kind that the spec does not list, as it arrived."), "case unrecognized(JSONValue)"]


def tag_literals(union: Union, choice: Choice) -> list[str]:
    tags = choice.tags[union.discriminator or ""]
    return [literal(tag) for tag in tags] if union.tag_type == STRING else tags


def tagged_decoding(union: Union) -> list[str]:
    lines = [f"switch try decoder.container(keyedBy: CodingKeys.self).decode({union.tag_type}.self, forKey: .tag) {{"]
    for choice in union.choices:
        tags = ", ".join(tag_literals(union, choice))
        lines.append(f"case {tags}: self = .{choice.name}(try {choice.type}(from: decoder))")
    listed = {tag for choice in union.choices for tag in tag_literals(union, choice)}
    if listed != {"true", "false"}:
        lines.append("default: self = .unrecognized(try JSONValue(from: decoder))")
    return [*lines, "}"]


def fitted_decoding(union: Union, own_types: set[str]) -> list[str]:
    lines = [f"var reader = {qualified('TandemHTTP', 'UnionReader', own_types)}<Self>()"]
    lines += [f"reader.add(Self.{choice.name}{condition(choice)})" for choice in union.choices]
    several = ", several: Self.several" if union.allows_several else ""
    return [*lines, f"self = try reader.read(from: decoder{several}, otherwise: Self.unrecognized)"]


def condition(choice: Choice) -> str:
    lists = {key: f"[{', '.join(map(literal, values))}]" for key, values in choice.tags.items()}
    if choice.values:
        return f", among: [{', '.join(map(literal, choice.values))}]"
    if lists:
        return f", where: [{', '.join(f'{literal(key)}: {values}' for key, values in lists.items())}]"
    return ""


def encoding_steps(union: Union) -> list[str]:
    lines = ["switch self {"]
    for choice in union.choices:
        lines += encoding_case(union, choice)
    if union.allows_several:
        lines.append("case .several(let values): try encoder.encodeAsOneObject(values)")
    return [*lines, "case .unrecognized(let value): try value.encode(to: encoder)", "}"]


def encoding_case(union: Union, choice: Choice) -> list[str]:
    label = f"case .{choice.name}(let value):"
    if not choice.type.model:
        # Only a container writes a date or bytes as the encoder is set to.
        return [label, "var container = encoder.singleValueContainer()", "try container.encode(value)"]
    tags = tag_literals(union, choice) if union.discriminator else []
    # Of several tags, the value's own field says which it has.
    if len(tags) != 1 or not isinstance(choice.type.model, Struct):
        return [f"{label} try value.encode(to: encoder)"]
    return [
        label,
        "try value.encode(to: encoder)",
        "var container = encoder.container(keyedBy: CodingKeys.self)",
        f"try container.encode({tags[0]}, forKey: .tag)",
    ]
