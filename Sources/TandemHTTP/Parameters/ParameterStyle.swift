import TandemEssentials

/// How a list or an object is written as a parameter or as a field of a form. The names are OpenAPI's.
public struct ParameterStyle: Sendable {
    private enum Kind {
        case exploded
        case separated(String)
        case deepObject
        case repeated
        case json
    }

    typealias Item = (name: String, value: String)

    private let kind: Kind

    /// `id=1&id=2` for a list, and `color=red&size=9` for an object, whose own name is not sent.
    public static let exploded = ParameterStyle(kind: .exploded)
    /// `filter[color]=red&filter[sizes][]=9`.
    public static let deepObject = ParameterStyle(kind: .deepObject)
    /// `id=1&id=2` for a list, and JSON for an object.
    public static let repeated = ParameterStyle(kind: .repeated)
    /// The whole value as JSON.
    public static let json = ParameterStyle(kind: .json)

    /// `id=1,2` for a list, and `filter=color,red,size,9` for an object.
    public static func separated(by separator: String) -> ParameterStyle { ParameterStyle(kind: .separated(separator)) }

    /// The names and texts that stand for a value, not yet escaped. Nil, null and an empty list have none.
    func items(name: String, value: (some Encodable)?) throws -> [Item] {
        guard let value else { return [] }
        if case .json = kind { return [(name, try Self.jsonText(value))] }
        let tree = try Self.tree(of: value)
        switch (kind, tree) {
        case (.separated(let separator), _):
            let texts = try Self.texts(in: tree)
            return texts.isEmpty ? [] : [(name, texts.joined(separator: separator))]
        case (.deepObject, _):
            return Self.bracketed(name: name, tree)
        case (.exploded, .object(let properties)):
            return try properties.sorted { $0.key < $1.key }.flatMap(Self.explodedProperty)
        case (_, .array(let elements)):
            return try elements.compactMap(Self.text).map { (name, $0) }
        default:
            return try Self.text(of: tree).map { [(name, $0)] } ?? []
        }
    }

    /// A value as one text, for a path or a header. `escape` is applied to each piece, and not to what joins them.
    func text(of value: some Encodable, escape: (String) -> String = { $0 }) throws -> String {
        if case .separated(let separator) = kind {
            return try Self.texts(in: Self.tree(of: value)).map(escape).joined(separator: separator)
        }
        let pieces = try items(name: "", value: value).map { name, text in
            name.isEmpty ? escape(text) : "\(escape(name))=\(escape(text))"
        }
        return pieces.joined(separator: ",")
    }

    /// Whether the items of `value` are JSON, and not plain text.
    func writesJSON(for value: some Encodable) throws -> Bool {
        switch (kind, try Self.tree(of: value)) {
        case (.json, _), (.repeated, .object): true
        case (.repeated, .array(let elements)): elements.contains { $0.scalarText == nil && $0 != .null }
        default: false
        }
    }

    private static func tree(of value: some Encodable) throws -> JSONValue {
        if let plain = value as? any ParameterValue { return .string(plain.parameterText) }
        if let list = value as? [any ParameterValue] { return .array(list.map { .string($0.parameterText) }) }
        return try JSONValue(value, writtenBy: .forRequest())
    }

    private static func jsonText(_ value: some Encodable) throws -> String {
        String(decoding: try JSONEncoder.forRequest().encode(value), as: UTF8.self)
    }

    /// OpenAPI does not say how to write what is nested in a list, so that is JSON.
    private static func text(of tree: JSONValue) throws -> String? {
        tree == .null ? nil : try tree.scalarText ?? jsonText(tree)
    }

    private static func texts(in tree: JSONValue) throws -> [String] {
        switch tree {
        case .array(let elements):
            return try elements.compactMap(text)
        case .object(let properties):
            let sorted = properties.sorted { $0.key < $1.key }
            return try sorted.flatMap { name, value in try text(of: value).map { [name, $0] } ?? [] }
        default:
            return try text(of: tree).map { [$0] } ?? []
        }
    }

    private static func explodedProperty(name: String, value: JSONValue) throws -> [Item] {
        if case .object = value { return bracketed(name: name, value) }
        return try repeated.items(name: name, value: value)
    }

    private static func bracketed(name: String, _ tree: JSONValue) -> [Item] {
        switch tree {
        case .object(let properties):
            return properties.sorted { $0.key < $1.key }.flatMap { bracketed(name: "\(name)[\($0.key)]", $0.value) }
        case .array(let elements):
            return elements.enumerated().flatMap { position, element in
                bracketed(name: element.scalarText == nil ? "\(name)[\(position)]" : "\(name)[]", element)
            }
        default:
            return tree.scalarText.map { [(name, $0)] } ?? []
        }
    }
}
