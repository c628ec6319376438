// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name RandomUser --access internal

import Foundation
import TandemHTTP

extension RandomUser {
    /// Where a person lives.
    struct Location: Codable, Hashable, Sendable {
        /// The `city` field.
        var city: String?
        /// The `state` field.
        var state: String?
        /// The `country` field.
        var country: String?
        /// The `postcode` field.
        var postcode: JSONValue?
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
    }
}
