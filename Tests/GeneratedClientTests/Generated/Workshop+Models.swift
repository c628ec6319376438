// Generated code: edit the spec, and run in this folder
// generate-client ../constructs.yaml . --name Workshop --access public
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Workshop {
    /// The API's `Account`.
    public struct Account: Codable, Hashable, Sendable {
        /// The `number` field.
        public var number: String
        /// The `bank` field.
        public var bank: String

        /// Creates a value from its fields.
        public init(number: String, bank: String) {
            self.number = number
            self.bank = bank
        }
    }
}

extension Workshop {
    /// The API's `Card`.
    public struct Card: Codable, Hashable, Sendable {
        /// The `number` field.
        public var number: String
        /// The `expires` field.
        public var expires: Date?

        /// Creates a value from its fields.
        public init(number: String, expires: Date? = nil) {
            self.number = number
            self.expires = expires
        }

        private enum CodingKeys: String, LenientCodingKey {
            case number
            case expires
        }
    }
}

extension Workshop {
    /// The API's `Fail`.
    public struct Fail: Codable, Hashable, Sendable {
        /// The `ok` field.
        public var ok: Bool?
        /// The `why` field.
        public var why: String?

        /// Creates a value from its fields.
        public init(ok: Bool? = nil, why: String? = nil) {
            self.ok = ok
            self.why = why
        }

        private enum CodingKeys: String, LenientCodingKey {
            case ok
            case why
        }
    }
}

extension Workshop {
    /// The API's `Filter`.
    public struct Filter: Codable, Hashable, Sendable {
        /// The `color` field.
        public var color: String?
        /// The `sizes` field.
        public var sizes: [Int]?

        /// Creates a value from its fields.
        public init(color: String? = nil, sizes: [Int]? = nil) {
            self.color = color
            self.sizes = sizes
        }

        private enum CodingKeys: String, LenientCodingKey {
            case color
            case sizes
        }
    }
}

extension Workshop {
    /// The API's `Folder`.
    public struct Folder: Codable, Hashable, Sendable {
        /// The `name` field.
        public var name: String
        /// The `parent` field.
        @IndirectField public var parent: Folder?
        /// The `owner` field.
        public var owner: FolderOwner?

        /// Creates a value from its fields.
        public init(name: String, parent: Folder? = nil, owner: FolderOwner? = nil) {
            self.name = name
            self.parent = parent
            self.owner = owner
        }

        private enum CodingKeys: String, LenientCodingKey {
            case name
            case parent
            case owner
        }

        /// Reads the fields.
        public init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            self.name = try container.decode(String.self, forKey: .name)
            self.parent = try container.decodeIfPresent(Folder.self, forKey: .parent)
            self.owner = try container.decodeIfPresent(FolderOwner.self, forKey: .owner)
        }

        /// Writes the fields, with null for a required one that has no value.
        public func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encode(self.name, forKey: .name)
            try container.encodeIfPresent(self.parent, forKey: .parent)
            try container.encodeIfPresent(self.owner, forKey: .owner)
        }
    }
}

extension Workshop {
    /// The API's `FolderOwner`.
    public struct FolderOwner: Codable, Hashable, Sendable {
        /// The `home` field.
        @IndirectField public var home: Folder?

        /// Creates a value from its fields.
        public init(home: Folder? = nil) {
            self.home = home
        }

        private enum CodingKeys: String, LenientCodingKey {
            case home
        }

        /// Reads the fields.
        public init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            self.home = try container.decodeIfPresent(Folder.self, forKey: .home)
        }

        /// Writes the fields, with null for a required one that has no value.
        public func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encodeIfPresent(self.home, forKey: .home)
        }
    }
}

extension Workshop {
    /// The API's `Formula`.
    public indirect enum Formula: Codable, Hashable, Sendable {
        /// The kind `Sum`.
        case sum(Sum)
        /// The kind `Product`.
        case product(Product)
        /// The kind `Int`.
        case integer(Int)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        /// Reads the kind that fits the value best.
        public init(from decoder: any Decoder) throws {
            var reader = UnionReader<Self>()
            reader.add(Self.sum)
            reader.add(Self.product)
            reader.add(Self.integer)
            self = try reader.read(from: decoder, otherwise: Self.unrecognized)
        }

        /// Writes the value.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .sum(let value): try value.encode(to: encoder)
            case .product(let value): try value.encode(to: encoder)
            case .integer(let value):
                var container = encoder.singleValueContainer()
                try container.encode(value)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Workshop {
    /// The API's `Jigsaw`.
    public struct Jigsaw: Codable, Hashable, Sendable {
        /// The `kind` field.
        public var kind: String?
        /// The `teeth` field.
        public var teeth: Int?
        /// The `watts` field.
        public var watts: Int?

        /// Creates a value from its fields.
        public init(kind: String? = nil, teeth: Int? = nil, watts: Int? = nil) {
            self.kind = kind
            self.teeth = teeth
            self.watts = watts
        }

        private enum CodingKeys: String, LenientCodingKey {
            case kind
            case teeth
            case watts
        }
    }
}

extension Workshop {
    /// The API's `Labels`.
    public struct Labels: Codable, Hashable, Sendable {
        /// The `user_name` field.
        public var userName: String?
        /// The `userName` field.
        public var userName2: String?
        /// The `+1` field.
        public var plus1: Int?
        /// The `-1` field.
        public var minus1: Int?
        /// The `名前` field.
        public var 名前: String?
        /// The `order` field.
        public var order: LabelsOrder?
        /// The properties that the spec does not name.
        public var additionalProperties: [String: Int] = [:]

        /// Creates a value from its fields.
        public init(
            userName: String? = nil, userName2: String? = nil, plus1: Int? = nil, minus1: Int? = nil, 名前: String? = nil,
            order: LabelsOrder? = nil, additionalProperties: [String: Int] = [:]
        ) {
            self.userName = userName
            self.userName2 = userName2
            self.plus1 = plus1
            self.minus1 = minus1
            self.名前 = 名前
            self.order = order
            self.additionalProperties = additionalProperties
        }

        private enum CodingKeys: String, LenientCodingKey {
            case userName = "user_name"
            case userName2 = "userName"
            case plus1 = "+1"
            case minus1 = "-1"
            case 名前
            case order
        }

        /// Reads the fields.
        public init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            self.userName = try container.decodeIfPresent(String.self, forKey: .userName)
            self.userName2 = try container.decodeIfPresent(String.self, forKey: .userName2)
            self.plus1 = try container.decodeIfPresent(Int.self, forKey: .plus1)
            self.minus1 = try container.decodeIfPresent(Int.self, forKey: .minus1)
            self.名前 = try container.decodeIfPresent(String.self, forKey: .名前)
            self.order = try container.decodeIfPresent(LabelsOrder.self, forKey: .order)
            self.additionalProperties = try decoder.decodeProperties(besides: CodingKeys.self)
        }

        /// Writes the fields, with null for a required one that has no value.
        public func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encodeIfPresent(self.userName, forKey: .userName)
            try container.encodeIfPresent(self.userName2, forKey: .userName2)
            try container.encodeIfPresent(self.plus1, forKey: .plus1)
            try container.encodeIfPresent(self.minus1, forKey: .minus1)
            try container.encodeIfPresent(self.名前, forKey: .名前)
            try container.encodeIfPresent(self.order, forKey: .order)
            try encoder.encodeProperties(self.additionalProperties, besides: CodingKeys.self)
        }
    }
}

extension Workshop {
    /// The API's `LabelsOrder`.
    public struct LabelsOrder: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"up"`.
        public static let up = Self(rawValue: "up")
        /// The value `"UP"`.
        public static let up2 = Self(rawValue: "UP")
        /// The value `""`.
        public static let empty = Self(rawValue: "")
        /// The value `">="`.
        public static let greaterEqual = Self(rawValue: ">=")
        /// The value `"a \"b\" \\(c)"`.
        public static let abc = Self(rawValue: "a \"b\" \\(c)")

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: String

        /// Wraps any value.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

extension Workshop {
    /// The API's `Mail`.
    public struct Mail: Codable, Hashable, Sendable {
        /// The `address` field.
        public var address: String

        /// Creates a value from its fields.
        public init(address: String) {
            self.address = address
        }
    }
}

extension Workshop {
    /// The API's `Order`.
    public struct Order: Codable, Hashable, Sendable {
        /// The `payment` field.
        public var payment: OrderPayment?
        /// The `contact` field.
        public var contact: OrderContact?
        /// The `delivery` field.
        public var delivery: OrderDelivery?
        /// The `urgency` field.
        public var urgency: OrderUrgency?
        /// The `discounts` field.
        public var discounts: [Int?]?
        /// The `notes` field.
        public var notes: [String: String?]?
        /// The `placed` field.
        public var placed: Date?
        /// The `count` field.
        public var count: Int?

        /// Creates a value from its fields.
        public init(
            payment: OrderPayment? = nil, contact: OrderContact? = nil, delivery: OrderDelivery? = nil,
            urgency: OrderUrgency? = nil, discounts: [Int?]? = nil, notes: [String: String?]? = nil,
            placed: Date? = nil, count: Int? = nil
        ) {
            self.payment = payment
            self.contact = contact
            self.delivery = delivery
            self.urgency = urgency
            self.discounts = discounts
            self.notes = notes
            self.placed = placed
            self.count = count
        }

        private enum CodingKeys: String, LenientCodingKey {
            case payment
            case contact
            case delivery
            case urgency
            case discounts
            case notes
            case placed
            case count
        }
    }
}

extension Workshop {
    /// The API's `OrderContact`.
    public indirect enum OrderContact: Codable, Hashable, Sendable {
        /// The kind `Mail`.
        case mail(Mail)
        /// The kind `Phone`.
        case phone(Phone)
        /// An object that is of several of these kinds at once.
        case several([OrderContact])
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        /// Reads the kind that fits the value best.
        public init(from decoder: any Decoder) throws {
            var reader = UnionReader<Self>()
            reader.add(Self.mail)
            reader.add(Self.phone)
            self = try reader.read(from: decoder, several: Self.several, otherwise: Self.unrecognized)
        }

        /// Writes the value.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .mail(let value): try value.encode(to: encoder)
            case .phone(let value): try value.encode(to: encoder)
            case .several(let values): try encoder.encodeAsOneObject(values)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Workshop {
    /// The API's `OrderDelivery`.
    public indirect enum OrderDelivery: Codable, Hashable, Sendable {
        /// The kind `OrderDeliveryOneOf`.
        case air(OrderDeliveryOneOf)
        /// The kind `OrderDeliveryOneOf1`.
        case sea(OrderDeliveryOneOf1)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        /// Reads the kind that fits the value best.
        public init(from decoder: any Decoder) throws {
            var reader = UnionReader<Self>()
            reader.add(Self.air, where: ["by": ["air"]])
            reader.add(Self.sea, where: ["by": ["sea"]])
            self = try reader.read(from: decoder, otherwise: Self.unrecognized)
        }

        /// Writes the value.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .air(let value): try value.encode(to: encoder)
            case .sea(let value): try value.encode(to: encoder)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Workshop {
    /// The API's `OrderDeliveryOneOf`.
    public struct OrderDeliveryOneOf: Codable, Hashable, Sendable {
        /// The `by` field.
        public var by: OrderDeliveryOneOfBy?
        /// The `days` field.
        public var days: Int?

        /// Creates a value from its fields.
        public init(by: OrderDeliveryOneOfBy? = nil, days: Int? = nil) {
            self.by = by
            self.days = days
        }

        private enum CodingKeys: String, LenientCodingKey {
            case by
            case days
        }
    }
}

extension Workshop {
    /// The API's `OrderDeliveryOneOf1`.
    public struct OrderDeliveryOneOf1: Codable, Hashable, Sendable {
        /// The `by` field.
        public var by: OrderDeliveryOneOf1By?
        /// The `days` field.
        public var days: Int?

        /// Creates a value from its fields.
        public init(by: OrderDeliveryOneOf1By? = nil, days: Int? = nil) {
            self.by = by
            self.days = days
        }

        private enum CodingKeys: String, LenientCodingKey {
            case by
            case days
        }
    }
}

extension Workshop {
    /// The API's `OrderDeliveryOneOf1By`.
    public struct OrderDeliveryOneOf1By: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"sea"`.
        public static let sea = Self(rawValue: "sea")

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: String

        /// Wraps any value.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

extension Workshop {
    /// The API's `OrderDeliveryOneOfBy`.
    public struct OrderDeliveryOneOfBy: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"air"`.
        public static let air = Self(rawValue: "air")

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: String

        /// Wraps any value.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

extension Workshop {
    /// The API's `OrderPayment`.
    public indirect enum OrderPayment: Codable, Hashable, Sendable {
        /// The kind `Card`.
        case card(Card)
        /// The kind `Account`.
        case account(Account)
        /// The kind `String`.
        case string(String)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        /// Reads the kind that fits the value best.
        public init(from decoder: any Decoder) throws {
            var reader = UnionReader<Self>()
            reader.add(Self.card)
            reader.add(Self.account)
            reader.add(Self.string)
            self = try reader.read(from: decoder, otherwise: Self.unrecognized)
        }

        /// Writes the value.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .card(let value): try value.encode(to: encoder)
            case .account(let value): try value.encode(to: encoder)
            case .string(let value):
                var container = encoder.singleValueContainer()
                try container.encode(value)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Workshop {
    /// The API's `OrderUrgency`.
    public struct OrderUrgency: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `0`.
        public static let value0 = Self(rawValue: 0)
        /// The value `9`.
        public static let value9 = Self(rawValue: 9)
        /// The value `0`.
        public static let low = Self(rawValue: 0)
        /// The value `9`.
        public static let high = Self(rawValue: 9)

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: Int

        /// Wraps any value.
        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}

extension Workshop {
    /// The API's `Outline`.
    public struct Outline: Codable, Hashable, Sendable {
        /// What it holds.
        public var contents: [Outline]

        /// Wraps `contents`.
        public init(_ contents: [Outline]) { self.contents = contents }

        /// Reads the contents.
        public init(from decoder: any Decoder) throws {
            contents = try .init(from: decoder)
        }

        /// Writes the contents.
        public func encode(to encoder: any Encoder) throws {
            try contents.encode(to: encoder)
        }
    }
}

extension Workshop {
    /// The API's `Pass`.
    public struct Pass: Codable, Hashable, Sendable {
        /// The `ok` field.
        public var ok: Bool?

        /// Creates a value from its fields.
        public init(ok: Bool? = nil) {
            self.ok = ok
        }

        private enum CodingKeys: String, LenientCodingKey {
            case ok
        }
    }
}

extension Workshop {
    /// The API's `Phone`.
    public struct Phone: Codable, Hashable, Sendable {
        /// The `digits` field.
        public var digits: String

        /// Creates a value from its fields.
        public init(digits: String) {
            self.digits = digits
        }
    }
}

extension Workshop {
    /// The API's `Product`.
    public struct Product: Codable, Hashable, Sendable {
        /// The `of` field.
        public var of: Formula
        /// The `times` field.
        public var times: Int

        /// Creates a value from its fields.
        public init(of: Formula, times: Int) {
            self.of = of
            self.times = times
        }
    }
}

extension Workshop {
    /// The API's `Saw`.
    public struct Saw: Codable, Hashable, Sendable {
        /// The `kind` field.
        public var kind: String?
        /// The `teeth` field.
        public var teeth: Int?

        /// Creates a value from its fields.
        public init(kind: String? = nil, teeth: Int? = nil) {
            self.kind = kind
            self.teeth = teeth
        }

        private enum CodingKeys: String, LenientCodingKey {
            case kind
            case teeth
        }
    }
}

extension Workshop {
    /// What `startJob` answers with, by its status.
    public enum StartJobOutcome: Equatable, Sendable {
        /// The status 200.
        case ok(Card)
        /// The status 202.
        case accepted(Int)
        /// The status 204.
        case noContent
        /// A status that the spec does not list.
        case unrecognized(TandemHTTP.HTTPResponse)

        /// Reads the reply as its status asks.
        public init(_ response: TandemHTTP.HTTPResponse) throws {
            switch response.status {
            case 200: self = .ok(try response.json())
            case 202: self = .accepted(try response.json())
            case 204: self = .noContent
            default: self = .unrecognized(response)
            }
        }
    }
}

extension Workshop {
    /// The API's `Sum`.
    public struct Sum: Codable, Hashable, Sendable {
        /// The `of` field.
        public var of: Formula
        /// The `plus` field.
        public var plus: Int

        /// Creates a value from its fields.
        public init(of: Formula, plus: Int) {
            self.of = of
            self.plus = plus
        }
    }
}

extension Workshop {
    /// The API's `Tool`.
    public indirect enum Tool: Codable, Hashable, Sendable {
        /// The kind `"Saw"`.
        case saw(Saw)
        /// The kind `"Tool"`.
        case tool(ToolItself)
        /// The kind `"Jigsaw"`.
        case jigsaw(Jigsaw)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        private enum CodingKeys: String, CodingKey {
            case tag = "kind"
        }

        /// Reads the kind that the discriminator names.
        public init(from decoder: any Decoder) throws {
            switch try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .tag) {
            case "Saw": self = .saw(try Saw(from: decoder))
            case "Tool": self = .tool(try ToolItself(from: decoder))
            case "Jigsaw": self = .jigsaw(try Jigsaw(from: decoder))
            default: self = .unrecognized(try JSONValue(from: decoder))
            }
        }

        /// Writes the value with the discriminator of its case.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .saw(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("Saw", forKey: .tag)
            case .tool(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("Tool", forKey: .tag)
            case .jigsaw(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("Jigsaw", forKey: .tag)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Workshop {
    /// The API's `ToolItself`.
    public struct ToolItself: Codable, Hashable, Sendable {
        /// The `kind` field.
        public var kind: String?

        /// Creates a value from its fields.
        public init(kind: String? = nil) {
            self.kind = kind
        }

        private enum CodingKeys: String, LenientCodingKey {
            case kind
        }
    }
}

extension Workshop {
    /// The API's `Verdict`.
    public indirect enum Verdict: Codable, Hashable, Sendable {
        /// The kind `true`.
        case trueValue(Pass)
        /// The kind `false`.
        case falseValue(Fail)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        private enum CodingKeys: String, CodingKey {
            case tag = "ok"
        }

        /// Reads the kind that the discriminator names.
        public init(from decoder: any Decoder) throws {
            switch try decoder.container(keyedBy: CodingKeys.self).decode(Bool.self, forKey: .tag) {
            case true: self = .trueValue(try Pass(from: decoder))
            case false: self = .falseValue(try Fail(from: decoder))
            }
        }

        /// Writes the value with the discriminator of its case.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .trueValue(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode(true, forKey: .tag)
            case .falseValue(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode(false, forKey: .tag)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}
