// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name RandomUser --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension RandomUser {
    /// Where a person lives.
    struct Location: Codable, Hashable, Sendable {
        /// The `city` field.
        var city: String?
        /// The `state` field.
        var state: String?
        /// The `country` field.
        var country: String?
        /// A number in most countries, and text in some.
        var postcode: JSONValue?

        private enum CodingKeys: String, LenientCodingKey {
            case city
            case state
            case country
            case postcode
        }
    }
}

extension RandomUser {
    /// What identifies a person.
    struct Login: Codable, Hashable, Sendable {
        /// The `uuid` field.
        var uuid: String
    }
}

extension RandomUser {
    /// The parts of a name.
    struct Name: Codable, Hashable, Sendable {
        /// The `title` field.
        var title: String?
        /// The `first` field.
        var first: String?
        /// The `last` field.
        var last: String?

        private enum CodingKeys: String, LenientCodingKey {
            case title
            case first
            case last
        }
    }
}

extension RandomUser {
    /// One page of people.
    struct Page: Codable, Hashable, Sendable {
        /// The `results` field.
        var results: [Person]
    }
}

extension RandomUser {
    /// One person, identified by `login.uuid`.
    struct Person: Codable, Hashable, Sendable {
        /// The `login` field.
        var login: Login
        /// The `name` field.
        var name: Name?
        /// The `email` field.
        var email: String?
        /// The `phone` field.
        var phone: String?
        /// The `cell` field.
        var cell: String?
        /// The nationality, as a two-letter country code.
        var nat: String?
        /// The `picture` field.
        var picture: Picture?
        /// The `location` field.
        var location: Location?

        private enum CodingKeys: String, LenientCodingKey {
            case login
            case name
            case email
            case phone
            case cell
            case nat
            case picture
            case location
        }
    }
}

extension RandomUser {
    /// The addresses of a portrait in three sizes.
    struct Picture: Codable, Hashable, Sendable {
        /// The `large` field.
        var large: String?
        /// The `medium` field.
        var medium: String?
        /// The `thumbnail` field.
        var thumbnail: String?

        private enum CodingKeys: String, LenientCodingKey {
            case large
            case medium
            case thumbnail
        }
    }
}
