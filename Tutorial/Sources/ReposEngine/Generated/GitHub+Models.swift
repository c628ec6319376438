// Generated code: edit the spec, and run in this folder
// generate-client ../../../openapi.yaml . --name GitHub --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension GitHub {
    /// The API's `Repo`.
    struct Repo: Codable, Hashable, Sendable {
        /// The `id` field.
        var id: Int
        /// The `name` field.
        var name: String
        /// The `description` field.
        var description: String?

        private enum CodingKeys: String, LenientCodingKey {
            case id
            case name
            case description
        }
    }
}
