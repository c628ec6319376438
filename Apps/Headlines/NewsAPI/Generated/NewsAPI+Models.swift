// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name NewsAPI --access internal
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension NewsAPI {
    /// An article, or a placeholder for one that was removed.
    struct Article: Codable, Hashable, Sendable {
        /// The `source` field.
        var source: Source?
        /// A name, an address, or empty.
        var author: String?
        /// The `title` field.
        var title: String?
        /// The `description` field.
        var description: String?
        /// The `url` field.
        var url: String?
        /// The `urlToImage` field.
        var urlToImage: String?
        /// ISO 8601. Text, so that a bad date loses no article.
        var publishedAt: String?
        /// The first 200 characters or so, then `… [+123 chars]`.
        var content: String?

        private enum CodingKeys: String, LenientCodingKey {
            case source
            case author
            case title
            case description
            case url
            case urlToImage
            case publishedAt
            case content
        }
    }
}

extension NewsAPI {
    /// One page of articles.
    struct ArticleList: Codable, Hashable, Sendable {
        /// How many there are on all pages. It can overcount.
        var totalResults: Int?
        /// The `articles` field.
        var articles: [Lenient<Article>]

        private enum CodingKeys: String, LenientCodingKey {
            case totalResults
            case articles
        }
    }
}

extension NewsAPI {
    /// How search results are sorted.
    struct Order: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"relevancy"`.
        static let relevancy = Self(rawValue: "relevancy")
        /// The value `"popularity"`.
        static let popularity = Self(rawValue: "popularity")
        /// The value `"publishedAt"`.
        static let publishedAt = Self(rawValue: "publishedAt")

        /// The value as it travels, which may be one that the spec does not list.
        let rawValue: String
    }
}

extension NewsAPI {
    /// The body of an error.
    struct Problem: Codable, Hashable, Sendable {
        /// Such as `apiKeyInvalid`. New codes appear without notice.
        var code: String
        /// The `message` field.
        var message: String?

        private enum CodingKeys: String, LenientCodingKey {
            case code
            case message
        }
    }
}

extension NewsAPI {
    /// A publisher. Inside an article it has only an ID and a name.
    struct Source: Codable, Hashable, Sendable {
        /// The `id` field.
        var id: String?
        /// The `name` field.
        var name: String?
        /// The `description` field.
        var description: String?
        /// The `url` field.
        var url: String?
        /// The `category` field.
        var category: String?
        /// The `language` field.
        var language: String?
        /// The `country` field.
        var country: String?

        private enum CodingKeys: String, LenientCodingKey {
            case id
            case name
            case description
            case url
            case category
            case language
            case country
        }
    }
}

extension NewsAPI {
    /// All matching publishers.
    struct SourceList: Codable, Hashable, Sendable {
        /// The `sources` field.
        var sources: [Lenient<Source>]
    }
}
