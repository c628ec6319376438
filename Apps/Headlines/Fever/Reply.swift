import TandemHTTP

/// What Fever servers send. They disagree on which numbers are written as strings, so each is read from either.
enum Reply {
    struct Number: Codable, Hashable {
        let value: Int64

        init(from decoder: any Decoder) throws {
            let json = try JSONValue(from: decoder)
            if case .bool(let flag) = json {
                value = flag ? 1 : 0
                return
            }
            guard let value = json.text.flatMap({ Int64($0) }) else { throw decoder.unexpectedValue }
            self.value = value
        }
    }

    /// A comma-separated list. One that is garbled is an error: read as empty, it would mark everything as read.
    struct IDs: Decodable {
        let values: Set<Int64>

        init(from decoder: any Decoder) throws {
            guard let words = try JSONValue(from: decoder).text?.split(whereSeparator: { $0 == "," || $0 == " " })
            else { throw decoder.unexpectedValue }
            let numbers = words.compactMap { Int64($0) }
            guard numbers.count == words.count else { throw decoder.unexpectedValue }
            values = Set(numbers)
        }
    }

    struct Status: Decodable {
        let auth: Number
        var isAuthorized: Bool { auth.value == 1 }
    }

    struct Groups: Decodable {
        struct Group: Decodable {
            let id: Number
            let title: JSONValue?
        }

        struct Membership: Decodable {
            let group: Number
            let feeds: IDs?

            private enum CodingKeys: String, CodingKey {
                case group = "group_id"
                case feeds = "feed_ids"
            }
        }

        let groups: [Group]?
        let memberships: [Membership]?

        private enum CodingKeys: String, CodingKey {
            case groups
            case memberships = "feeds_groups"
        }

        /// A feed that is in several groups takes the first.
        var foldersByFeed: [Int64: String] {
            let titles = Dictionary((groups ?? []).map { ($0.id, $0.title.nonEmptyText) }) { first, _ in first }
            var folders: [Int64: String] = [:]
            for membership in memberships ?? [] {
                for feed in membership.feeds?.values ?? [] where folders[feed] == nil {
                    folders[feed] = titles[membership.group] ?? nil
                }
            }
            return folders
        }
    }

    struct Feeds: Decodable {
        let feeds: [Feed]
    }

    struct Feed: Decodable {
        let id: Number
        let title, url, siteURL: JSONValue?

        private enum CodingKeys: String, CodingKey {
            case id, title, url
            case siteURL = "site_url"
        }
    }

    struct Items: Decodable {
        let items: [Lenient<Item>]
    }

    struct Item: Codable, Hashable {
        let id, feed: Number
        let title, author, html, url: JSONValue?
        let isRead, isSaved, created: Lenient<Number>?

        private enum CodingKeys: String, CodingKey {
            case id, title, author, html, url
            case feed = "feed_id"
            case isRead = "is_read"
            case isSaved = "is_saved"
            case created = "created_on_time"
        }
    }

    struct Unread: Decodable {
        let ids: IDs

        private enum CodingKeys: String, CodingKey {
            case ids = "unread_item_ids"
        }
    }

    struct Saved: Decodable {
        let ids: IDs

        private enum CodingKeys: String, CodingKey {
            case ids = "saved_item_ids"
        }
    }
}

extension JSONValue? {
    var nonEmptyText: String? { self?.text.flatMap { $0.isEmpty ? nil : $0 } }
}

extension Decoder {
    fileprivate var unexpectedValue: DecodingError {
        .dataCorrupted(.init(codingPath: codingPath, debugDescription: "Not a number"))
    }
}
