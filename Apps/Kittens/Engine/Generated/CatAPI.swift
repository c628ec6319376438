// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name CatAPI --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The picture search of thecatapi.com.
enum CatAPI {
    /// The address of the first server in the spec.
    static let baseURL = URL(string: "https://api.thecatapi.com/v1")

    /// The credential for the security scheme of this name.
    static func apiKey(_ key: Secret) -> Credential { .header("x-api-key", key) }

    /// One page of pictures, counted from 0. Paging needs a key and an order; with no key there are at most 10.
    static func searchImages(page: Int? = nil, limit: Int? = nil, order: Order? = nil) -> Endpoint<[Image]> {
        Endpoint<[Image]>(.get, "/images/search")
            .adding([
                .query("page", page),
                .query("limit", limit),
                .query("order", order),
            ])
    }
}
