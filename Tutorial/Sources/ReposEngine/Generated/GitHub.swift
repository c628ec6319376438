// Generated code: edit the spec, and run in this folder
// generate-client ../../../openapi.yaml . --name GitHub --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The part of GitHub's API that lists repositories.
enum GitHub {
    /// The address of the first server in the spec.
    static let baseURL = URL(string: "https://api.github.com")

    /// One page of an organization's repositories, counted from 1.
    static func listRepos(org: String, page: Int? = nil, perPage: Int? = nil) -> Endpoint<[Repo]> {
        Endpoint<[Repo]>(.get, "/orgs/\(org.parameterText)/repos")
            .adding([
                .query("page", page),
                .query("per_page", perPage),
            ])
    }
}
