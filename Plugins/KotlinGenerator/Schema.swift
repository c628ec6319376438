/// Everything that crosses between an app's engine and Kotlin.
struct Schema {
    var screens: [ScreenType] = []
    /// The routes of the root coordinator.
    var route: ValueType?
    var declarations: [TypeName: Declaration] = [:]
    /// Whether this is the toolkit's own module, whose types belong in the Kotlin runtime.
    var isToolkit = false
}

struct TypeName: Hashable, CustomStringConvertible {
    /// The module whose types the Kotlin runtime already has.
    static let toolkitModule = "TandemScreens"

    let module: String
    let path: [String]

    var description: String { path.joined(separator: ".") }
    var simple: String { path.last ?? "" }
}

struct ScreenType {
    let name: TypeName
    let comment: String
    let state: ValueType
    let intent: ValueType
}

/// A type that the Kotlin runtime has a codec for.
struct Primitive: Hashable {
    let swift: String
    let kotlin: String
    let codec: String

    static let string = Primitive(swift: "String", kotlin: "kotlin.String", codec: "string")
    static let secret = Primitive(swift: "Secret", kotlin: "tandem.runtime.Secret", codec: "secret")
    static let double = Primitive(swift: "Double", kotlin: "kotlin.Double", codec: "double")

    /// By the module that declares them.
    static let all: [String: [Primitive]] = [
        "Swift": [
            string, double,
            Primitive(swift: "Never", kotlin: "kotlin.Nothing", codec: "nothing"),
            Primitive(swift: "Bool", kotlin: "kotlin.Boolean", codec: "boolean"),
            Primitive(swift: "Int", kotlin: "kotlin.Long", codec: "long"),
            Primitive(swift: "Int64", kotlin: "kotlin.Long", codec: "long"),
            Primitive(swift: "Int32", kotlin: "kotlin.Int", codec: "int"),
            Primitive(swift: "Float", kotlin: "kotlin.Float", codec: "float"),
        ],
        "Foundation": [
            Primitive(swift: "Date", kotlin: "java.time.Instant", codec: "instant"),
            Primitive(swift: "URL", kotlin: "kotlin.String", codec: "string"),
            Primitive(swift: "UUID", kotlin: "java.util.UUID", codec: "uuid"),
            Primitive(swift: "Data", kotlin: "kotlin.ByteArray", codec: "bytes"),
        ],
        "TandemHTTP": [secret],
    ]
}

indirect enum ValueType: Hashable {
    case primitive(Primitive)
    case optional(ValueType)
    case array(ValueType)
    /// With strings for keys.
    case dictionary(ValueType)
    case declared(TypeName)

    /// The primitive or declared type inside any optionals and collections.
    var element: ValueType {
        switch self {
        case .optional(let inner), .array(let inner), .dictionary(let inner): inner.element
        case .primitive, .declared: self
        }
    }

    /// As the Swift runtime describes it.
    var reflected: String {
        switch self {
        case .primitive(let primitive): primitive.swift
        case .optional(let inner): "Optional<\(inner.reflected)>"
        case .array(let inner): "Array<\(inner.reflected)>"
        case .dictionary(let inner): "Dictionary<String, \(inner.reflected)>"
        case .declared(let name): name.simple
        }
    }
}

/// A stored property or an associated value.
struct Field {
    /// Nil for an associated value without one.
    let label: String?
    let type: ValueType
    var comment = ""
}

struct Case {
    let name: String
    var fields: [Field] = []
    var rawValue = ""
    var comment = ""
}

struct Declaration {
    enum Kind {
        case structure([Field])
        case enumeration([Case])
        /// An enum whose raw values are strings.
        case choice([Case])
    }

    let name: TypeName
    let comment: String
    let kind: Kind

    var fields: [Field] {
        switch kind {
        case .structure(let fields): fields
        case .enumeration(let cases), .choice(let cases): cases.flatMap(\.fields)
        }
    }

    /// The members as TandemJVM reads them from the library's metadata, to compare the two at load.
    var shape: [String] {
        switch kind {
        case .structure(let fields):
            fields.map(Self.reflected)
        case .enumeration(let cases), .choice(let cases):
            cases.map { item in
                let values = item.fields.map(Self.reflected).joined(separator: ", ")
                let isTuple = item.fields.count > 1 || item.fields.first?.label != nil
                return item.fields.isEmpty ? item.name : "\(item.name): \(isTuple ? "(\(values))" : values)"
            }
        }
    }

    private static func reflected(_ field: Field) -> String {
        (field.label.map { "\($0): " } ?? "") + field.type.reflected
    }
}
