// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name Office --access public
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Office {
    /// The API's `Changes`.
    public struct Changes: Codable, Hashable, Sendable {
        /// The `title` field.
        public var title: String?
        /// The `owner` field.
        public var owner: String??

        /// Creates a value from its fields.
        public init(title: String? = nil, owner: String?? = nil) {
            self.title = title
            self.owner = owner
        }

        private enum CodingKeys: String, LenientCodingKey {
            case title
            case owner
        }
    }
}

extension Office {
    /// The API's `Comment`.
    public struct Comment: Codable, Hashable, Sendable {
        /// The `event_type` field.
        public var eventType: String?
        /// The `text` field.
        public var text: String
        /// The `about` field.
        public var about: Event?

        /// Creates a value from its fields.
        public init(eventType: String? = nil, text: String, about: Event? = nil) {
            self.eventType = eventType
            self.text = text
            self.about = about
        }

        private enum CodingKeys: String, LenientCodingKey {
            case eventType = "event_type"
            case text
            case about
        }
    }
}

extension Office {
    /// The API's `Device`.
    public indirect enum Device: Codable, Hashable, Sendable {
        /// The kind `"Laptop"`.
        case laptop(Laptop)
        /// The kind `"Device"`.
        case device(DeviceItself)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        private enum CodingKeys: String, CodingKey {
            case tag = "kind"
        }

        /// Reads the kind that the discriminator names.
        public init(from decoder: any Decoder) throws {
            switch try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .tag) {
            case "Laptop": self = .laptop(try Laptop(from: decoder))
            case "Device": self = .device(try DeviceItself(from: decoder))
            default: self = .unrecognized(try JSONValue(from: decoder))
            }
        }

        /// Writes the value with the discriminator of its case.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .laptop(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("Laptop", forKey: .tag)
            case .device(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("Device", forKey: .tag)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Office {
    /// The API's `DeviceItself`.
    public struct DeviceItself: Codable, Hashable, Sendable {
        /// The `kind` field.
        public var kind: String

        /// Creates a value from its fields.
        public init(kind: String) {
            self.kind = kind
        }
    }
}

extension Office {
    /// The API's `Draft`.
    public struct Draft: Codable, Hashable, Sendable {
        /// The `title` field.
        public var title: String
        /// The `owner` field.
        public var owner: String?
        /// The `state` field.
        public var state: State?
        /// The `priority` field.
        public var priority: TicketPriority?

        /// Creates a value from its fields.
        public init(title: String, owner: String? = nil, state: State? = nil, priority: TicketPriority? = nil) {
            self.title = title
            self.owner = owner
            self.state = state
            self.priority = priority
        }

        private enum CodingKeys: String, LenientCodingKey {
            case title
            case owner
            case state
            case priority
        }

        /// Writes the fields, with null for a required one that has no value.
        public func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encode(self.title, forKey: .title)
            try container.encode(self.owner, forKey: .owner)
            try container.encodeIfPresent(self.state, forKey: .state)
            try container.encodeIfPresent(self.priority, forKey: .priority)
        }
    }
}

extension Office {
    /// The API's `ErrorModel`.
    public struct ErrorModel: Codable, Hashable, Sendable {
        /// The `detail` field.
        public var detail: String?

        /// Creates a value from its fields.
        public init(detail: String? = nil) {
            self.detail = detail
        }

        private enum CodingKeys: String, LenientCodingKey {
            case detail
        }
    }
}

extension Office {
    /// The API's `Event`.
    public indirect enum Event: Codable, Hashable, Sendable {
        /// The kind `"comment.added"`.
        case commentAdded(Comment)
        /// The kind `"Move"`.
        case move(Move)
        /// A kind that the spec does not list, as it arrived.
        case unrecognized(JSONValue)

        private enum CodingKeys: String, CodingKey {
            case tag = "event_type"
        }

        /// Reads the kind that the discriminator names.
        public init(from decoder: any Decoder) throws {
            switch try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .tag) {
            case "comment.added": self = .commentAdded(try Comment(from: decoder))
            case "Move": self = .move(try Move(from: decoder))
            default: self = .unrecognized(try JSONValue(from: decoder))
            }
        }

        /// Writes the value with the discriminator of its case.
        public func encode(to encoder: any Encoder) throws {
            switch self {
            case .commentAdded(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("comment.added", forKey: .tag)
            case .move(let value):
                try value.encode(to: encoder)
                var container = encoder.container(keyedBy: CodingKeys.self)
                try container.encode("Move", forKey: .tag)
            case .unrecognized(let value): try value.encode(to: encoder)
            }
        }
    }
}

extension Office {
    /// The API's `History200Response`.
    public struct History200Response: Codable, Hashable, Sendable {
        /// The `events` field.
        public var events: [Event]?
        /// The `devices` field.
        public var devices: [String: Device]?

        /// Creates a value from its fields.
        public init(events: [Event]? = nil, devices: [String: Device]? = nil) {
            self.events = events
            self.devices = devices
        }

        private enum CodingKeys: String, LenientCodingKey {
            case events
            case devices
        }
    }
}

extension Office {
    /// The API's `Laptop`.
    public struct Laptop: Codable, Hashable, Sendable {
        /// The `kind` field.
        public var kind: String
        /// The `inches` field.
        public var inches: Double?

        /// Creates a value from its fields.
        public init(kind: String, inches: Double? = nil) {
            self.kind = kind
            self.inches = inches
        }

        private enum CodingKeys: String, LenientCodingKey {
            case kind
            case inches
        }
    }
}

extension Office {
    /// The API's `ListTicketsSort`.
    public struct ListTicketsSort: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"title"`.
        public static let title = Self(rawValue: "title")
        /// The value `"-title"`.
        public static let minusTitle = Self(rawValue: "-title")

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: String

        /// Wraps any value.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

extension Office {
    /// The API's `Move`.
    public struct Move: Codable, Hashable, Sendable {
        /// The `event_type` field.
        public var eventType: String?
        /// The `to` field.
        public var to: State?

        /// Creates a value from its fields.
        public init(eventType: String? = nil, to: State? = nil) {
            self.eventType = eventType
            self.to = to
        }

        private enum CodingKeys: String, LenientCodingKey {
            case eventType = "event_type"
            case to
        }
    }
}

extension Office {
    /// The API's `Renew200Response`.
    public struct Renew200Response: Codable, Hashable, Sendable {
        /// The `access_token` field.
        public var accessToken: Secret

        /// Creates a value from its fields.
        public init(accessToken: Secret) {
            self.accessToken = accessToken
        }

        private enum CodingKeys: String, CodingKey {
            case accessToken = "access_token"
        }
    }
}

extension Office {
    /// The API's `State`.
    public struct State: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"open"`.
        public static let open = Self(rawValue: "open")
        /// The value `"IN_PROGRESS"`.
        public static let inProgress = Self(rawValue: "IN_PROGRESS")
        /// The value `"default"`.
        public static let defaultValue = Self(rawValue: "default")
        /// The value `"2nd-line"`.
        public static let value2ndLine = Self(rawValue: "2nd-line")

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: String

        /// Wraps any value.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

extension Office {
    /// The API's `Ticket`.
    public struct Ticket: Codable, Hashable, Sendable {
        /// The `title` field.
        public var title: String
        /// The `owner` field.
        public var owner: String?
        /// The `state` field.
        public var state: State?
        /// The `priority` field.
        public var priority: TicketPriority?
        /// The `id` field.
        public var id: Int
        /// The `created_at` field.
        public var createdAt: Date?
        /// The `due` field.
        public var due: String?
        /// The `hours` field.
        public var hours: Double?
        /// The `private` field.
        public var privateValue: Bool?
        /// The `extras` field.
        public var extras: JSONValue?
        /// The `subtasks` field.
        public var subtasks: [Ticket]?

        /// Creates a value from its fields.
        public init(
            title: String, owner: String? = nil, state: State? = nil, priority: TicketPriority? = nil, id: Int,
            createdAt: Date? = nil, due: String? = nil, hours: Double? = nil, privateValue: Bool? = nil,
            extras: JSONValue? = nil, subtasks: [Ticket]? = nil
        ) {
            self.title = title
            self.owner = owner
            self.state = state
            self.priority = priority
            self.id = id
            self.createdAt = createdAt
            self.due = due
            self.hours = hours
            self.privateValue = privateValue
            self.extras = extras
            self.subtasks = subtasks
        }

        private enum CodingKeys: String, LenientCodingKey {
            case title
            case owner
            case state
            case priority
            case id
            case createdAt = "created_at"
            case due
            case hours
            case privateValue = "private"
            case extras
            case subtasks
        }

        /// Writes the fields, with null for a required one that has no value.
        public func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encode(self.title, forKey: .title)
            try container.encode(self.owner, forKey: .owner)
            try container.encodeIfPresent(self.state, forKey: .state)
            try container.encodeIfPresent(self.priority, forKey: .priority)
            try container.encode(self.id, forKey: .id)
            try container.encodeIfPresent(self.createdAt, forKey: .createdAt)
            try container.encodeIfPresent(self.due, forKey: .due)
            try container.encodeIfPresent(self.hours, forKey: .hours)
            try container.encodeIfPresent(self.privateValue, forKey: .privateValue)
            try container.encodeIfPresent(self.extras, forKey: .extras)
            try container.encodeIfPresent(self.subtasks, forKey: .subtasks)
        }
    }
}

extension Office {
    /// The API's `TicketPriority`.
    public struct TicketPriority: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `-1`.
        public static let minus1 = Self(rawValue: -1)
        /// The value `0`.
        public static let value0 = Self(rawValue: 0)
        /// The value `1`.
        public static let value1 = Self(rawValue: 1)

        /// The value as it travels, which may be one that the spec does not list.
        public let rawValue: Int

        /// Wraps any value.
        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}
