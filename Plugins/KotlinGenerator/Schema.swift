/// Everything that crosses between an app's engine and Kotlin.
struct Schema {
    var screens: [ScreenType] = []
    /// The routes of the root coordinator.
    var route: ValueType?
    var declarations: [TypeName: Declaration] = [:]
    /// Whether this is the toolkit's own module, whose types belong in the Kotlin runtime.
    var isToolkit = false

    /// An FNV-1a hash that changes with any screen's name and any member of a type, but with no comment.
    var fingerprint: String {
        let shapes = declarations.values.map { "\($0.name.module).\($0.name): \($0.shape.joined(separator: "; "))" }
        let text = (shapes + screens.map(\.name.simple)).sorted().joined(separator: "\n")
        let hash: UInt64 = text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        return String(hash, radix: 16)
    }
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

    var shape: String {
        switch self {
        case .primitive(let primitive): primitive.swift
        case .optional(let inner): "Optional<\(inner.shape)>"
        case .array(let inner): "Array<\(inner.shape)>"
        case .dictionary(let inner): "Dictionary<String, \(inner.shape)>"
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

    var shape: String { "\(label ?? "_"): \(type.shape)" }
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

    /// A line for each member.
    var shape: [String] {
        switch kind {
        case .structure(let fields):
            fields.map(\.shape)
        case .enumeration(let cases), .choice(let cases):
            cases.map { "\($0.name)(\($0.fields.map(\.shape).joined(separator: ", "))) \($0.rawValue)" }
        }
    }
}
