import TandemHTTP

/// What servers send over the Google Reader API.
enum Reply {
    struct Subscriptions: Decodable {
        let subscriptions: [Subscription]
    }

    struct Subscription: Decodable {
        struct Category: Decodable {
            let label: String?
        }

        let id: String
        let title: String?
        let url: String?
        let htmlUrl: String?
        let categories: [Category]?
    }

    /// An error from Miniflux itself, and not from FreshRSS or a proxy.
    struct Failure: Decodable {
        let message: String

        private enum CodingKeys: String, CodingKey {
            case message = "error_message"
        }
    }

    struct QuickAdd: Decodable {
        let streamId: String?
    }

    struct IDs: Decodable {
        struct Reference: Decodable {
            let id: JSONValue
        }

        let itemRefs: [Reference]?
        let continuation: JSONValue?

        var values: [Int64] { itemRefs?.compactMap { $0.id.text.flatMap { Int64($0) } } ?? [] }
    }

    struct Contents: Decodable {
        let items: [Lenient<Item>]
    }

    struct Item: Codable, Hashable {
        struct Origin: Codable, Hashable {
            let streamId: String
        }

        struct Body: Codable, Hashable {
            let content: String?
        }

        /// FreshRSS gives an enclosure's address as `href`, and Miniflux as `url`.
        struct Link: Codable, Hashable {
            let href: String?
            let url: String?
            let type: String?
        }

        let id: String
        let origin: Origin
        let categories: [String]
        let title: String?
        let author: String?
        let published: JSONValue?
        let canonical: [Link]?
        let alternate: [Link]?
        let summary: Body?
        let content: Body?
        let enclosure: [Lenient<Link>]?
    }
}
