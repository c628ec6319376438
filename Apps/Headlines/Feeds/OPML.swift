import HeadlinesMarkup
import TandemEssentials

/// A list of subscriptions, as feed readers exchange them.
package struct OPML: Equatable, Sendable {
    package struct Subscription: Equatable, Sendable {
        /// As the file gives it, so it may not be a usable address. A `feed:` address becomes http(s).
        package var url: String
        package var title: String?
        package var siteURL: String?
        /// The innermost folder, of those around it or else of its `category`.
        package var folder: String?

        package init(url: String, title: String? = nil, siteURL: String? = nil, folder: String? = nil) {
            self.url = url
            self.title = title
            self.siteURL = siteURL
            self.folder = folder
        }
    }

    /// In document order, with repeats left in.
    package var subscriptions: [Subscription]
    /// The folders with feeds that were inside another, each as "Outer / Inner".
    package var nestedFolders: [String] = []

    package init(subscriptions: [Subscription]) { self.subscriptions = subscriptions }

    /// Reads a whole file or throws ``FeedError``.
    package init(data: Data) throws {
        do {
            let reader = try XMLSource.read(data, charset: nil, with: OPMLReader())
            subscriptions = reader.subscriptions
            nestedFolders = reader.nestedFolders.map { "\($0.parent ?? "") / \($0.name)" }.sorted()
        } catch {
            throw error == .webPage || error == .notAFeed ? FeedError.notOPML : error
        }
    }

    /// An OPML 2.0 file. Each folder is written once, where its first subscription stands.
    package var xml: String {
        var lines = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#, #"<opml version="2.0">"#, "  <head>",
            "    <title>Subscriptions</title>", "  </head>", "  <body>",
        ]
        var unwritten = Dictionary(grouping: subscriptions, by: \.folder)
        for subscription in subscriptions {
            if subscription.folder == nil {
                lines.append("    " + Self.outline(for: subscription))
            } else if let members = unwritten.removeValue(forKey: subscription.folder) {
                lines.append("    <outline\(Self.markup(["text": subscription.folder, "title": subscription.folder]))>")
                lines += members.map { "      " + Self.outline(for: $0) }
                lines.append("    </outline>")
            }
        }
        return (lines + ["  </body>", "</opml>", ""]).joined(separator: "\n")
    }

    private static func outline(for feed: Subscription) -> String {
        let attributes: KeyValuePairs = [
            "type": "rss", "text": feed.title ?? "", "title": feed.title, "xmlUrl": feed.url, "htmlUrl": feed.siteURL,
        ]
        return "<outline\(markup(attributes))/>"
    }

    private static func markup(_ attributes: KeyValuePairs<String, String?>) -> String {
        attributes.compactMap { name, value in value.map { " \(name)=\"\(HTMLText.escape(HTMLText.line($0)))\"" } }
            .joined()
    }
}

private struct OPMLReader: XMLVisitor {
    struct Folder: Hashable {
        let name: String
        let parent: String?
    }

    private(set) var subscriptions: [OPML.Subscription] = []
    private(set) var nestedFolders: Set<Folder> = []
    /// The folder in force for each open element.
    private var folders: [Folder?] = []
    /// A folder's name is written once but goes into each of its subscriptions.
    private var folderBytes = 0

    mutating func start(_ tag: XMLTag, attributes: XMLAttributes) throws(FeedError) -> XMLVisit {
        guard tag == .opml || !folders.isEmpty else { throw .notOPML }
        var folder = folders.last ?? nil
        if tag == .outline {
            if attributes["iscomment"]?.lowercased() == "true" { return .skip }
            // `text` is the name that the user sees and edits, and `title` the publisher's.
            let names = [attributes["text"], attributes["title"]].compactMap { HTMLText.line($0 ?? "").trimmedOrNil }
            let name = names.first
            let stated = attributes["xmlurl"] ?? (attributes["type"]?.lowercased() == "rss" ? attributes["url"] : nil)
            if let url = stated.flatMap(Self.address) {
                folderBytes += (folder?.name.utf8.count ?? 0) + (folder?.parent?.utf8.count ?? 0)
                guard subscriptions.count < Limit.entries else { throw .tooManyEntries }
                guard folderBytes <= Limit.bytes else { throw .tooLarge }
                let site = attributes["htmlurl"].flatMap { WebAddress.resolve($0, against: nil) }
                subscriptions.append(
                    .init(
                        url: url, title: name, siteURL: site,
                        folder: folder?.name ?? attributes["category"].flatMap(Self.folder)))
                if let folder, folder.parent != nil { nestedFolders.insert(folder) }
            } else if let name {
                folder = Folder(name: name, parent: folder?.name)
            }
        }
        folders.append(folder)
        return .children
    }

    func read(_ text: String?, of tag: XMLTag) {}

    mutating func end(_ tag: XMLTag) { folders.removeLast() }

    /// A flat list gives folders as `category="/News/Science,/Tags/Daily"`. The first is taken.
    private static func folder(inCategory category: String) -> String? {
        let names = category.split(separator: ",").first?.split(separator: "/").compactMap {
            HTMLText.line(String($0)).trimmedOrNil
        }
        return names?.last
    }

    private static func address(_ stated: String) -> String? {
        let bytes = Array(HTMLText.line(stated).utf8)
        var start = 0
        while bytes.has("feed:", at: start) { start = bytes.skipping(from: start + 5, while: \.isSpace) }
        let scheme = start > 0 && bytes.has("//", at: start) ? "http:" : ""
        return (scheme + bytes.string(start..<bytes.count)).trimmedOrNil
    }
}
