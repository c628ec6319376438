// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name NewsAPI --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The parts of newsapi.org that Headlines uses. Almost any field can be null or missing.
enum NewsAPI {
    /// The address of the first server in the spec.
    static let baseURL = URL(string: "https://newsapi.org/v2")

    /// The credential for the security scheme of this name.
    static func apiKey(_ key: Secret) -> Credential { .header("X-Api-Key", key) }

    /// Searches all articles. It needs one of `q`, `sources` and `domains`.
    static func everything(
        q: String? = nil, sources: [String]? = nil, domains: [String]? = nil, from: Date? = nil, to: Date? = nil,
        language: String? = nil, sortBy: Order? = nil, page: Int? = nil, pageSize: Int? = nil
    ) -> Endpoint<ArticleList> {
        Endpoint<ArticleList>(.get, "/everything")
            .adding([
                .query("q", q),
                .query("sources", sources, style: .separated(by: ",")),
                .query("domains", domains, style: .separated(by: ",")),
                .query("from", from),
                .query("to", to),
                .query("language", language),
                .query("sortBy", sortBy),
                .query("page", page),
                .query("pageSize", pageSize),
            ])
    }

    /// The publishers that headlines come from.
    static func sources(category: String? = nil, language: String? = nil, country: String? = nil) -> Endpoint<
        SourceList
    > {
        Endpoint<SourceList>(.get, "/top-headlines/sources")
            .adding([
                .query("category", category),
                .query("language", language),
                .query("country", country),
            ])
    }

    /// The current headlines. `sources` cannot be mixed with `country` or `category`.
    static func topHeadlines(
        country: String? = nil, category: String? = nil, sources: [String]? = nil, q: String? = nil, page: Int? = nil,
        pageSize: Int? = nil
    ) -> Endpoint<ArticleList> {
        Endpoint<ArticleList>(.get, "/top-headlines")
            .adding([
                .query("country", country),
                .query("category", category),
                .query("sources", sources, style: .separated(by: ",")),
                .query("q", q),
                .query("page", page),
                .query("pageSize", pageSize),
            ])
    }
}
