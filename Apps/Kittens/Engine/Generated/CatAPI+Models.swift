// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name CatAPI --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension CatAPI {
    /// A breed of cat.
    struct Breed: Codable, Hashable, Sendable {
        /// The `name` field.
        var name: String?
        /// The `origin` field.
        var origin: String?
        /// The `temperament` field.
        var temperament: String?

        private enum CodingKeys: String, LenientCodingKey {
            case name
            case origin
            case temperament
        }
    }
}

extension CatAPI {
    /// A picture of a cat.
    struct Image: Codable, Hashable, Sendable {
        /// The `id` field.
        var id: String
        /// The `url` field.
        var url: String
        /// The `width` field.
        var width: Int?
        /// The `height` field.
        var height: Int?
        /// Sent only with a key.
        var breeds: [Breed]?

        private enum CodingKeys: String, LenientCodingKey {
            case id
            case url
            case width
            case height
            case breeds
        }
    }
}

extension CatAPI {
    /// The order by upload date. With none, the order is random.
    struct Order: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"ASC"`.
        static let asc = Self(rawValue: "ASC")
        /// The value `"DESC"`.
        static let desc = Self(rawValue: "DESC")

        /// The value as it travels, which may be one that the spec does not list.
        let rawValue: String
    }
}
