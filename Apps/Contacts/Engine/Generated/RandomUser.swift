// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name RandomUser --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The made-up people of randomuser.me.
enum RandomUser {
    /// The address of the first server in the spec.
    static let baseURL = URL(string: "https://randomuser.me/api/1.4/")

    /// One page of people, counted from 1. The same `seed` gives the same pages, and none is marked as the
    /// last.
    static func people(
        page: Int? = nil, results: Int? = nil, seed: String? = nil, inc: [String]? = nil, nat: [String]? = nil
    ) -> Endpoint<Page> {
        Endpoint<Page>(.get, "/")
            .adding([
                .query("page", page),
                .query("results", results),
                .query("seed", seed),
                .query("inc", inc, style: .separated(by: ",")),
                .query("nat", nat, style: .separated(by: ",")),
            ])
    }
}
