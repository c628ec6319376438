/// A JSON value with no nulls, which Swift's coding of a State leaves out.
enum JSON: Codable, Equatable {
    case flag(Bool)
    case number(Double)
    case text(String)
    case array([JSON])
    case object([String: JSON])

    init(from decoder: any Decoder) throws {
        self =
            try (try? Bool(from: decoder)).map(JSON.flag) ?? (try? Double(from: decoder)).map(JSON.number)
            ?? (try? String(from: decoder)).map(JSON.text) ?? (try? [JSON](from: decoder)).map(JSON.array)
            ?? .object([String: JSON](from: decoder))
    }

    func encode(to encoder: any Encoder) throws {
        switch self {
        case .flag(let value): try value.encode(to: encoder)
        case .number(let value): try value.encode(to: encoder)
        case .text(let value): try value.encode(to: encoder)
        case .array(let value): try value.encode(to: encoder)
        case .object(let value): try value.encode(to: encoder)
        }
    }

    /// Whether this has every member of `part`, and each of its arrays begins as `part`'s does.
    func contains(_ part: JSON) -> Bool {
        switch (self, part) {
        case (.object(let whole), .object(let part)): part.allSatisfy { whole[$0.key]?.contains($0.value) == true }
        case (.array(let whole), .array(let part)):
            whole.count >= part.count && zip(whole, part).allSatisfy { $0.contains($1) }
        default: self == part
        }
    }
}
