import HeadlinesFeeds
import HeadlinesLibrary
import TandemDatabase
import TandemEssentials
import TandemTerminal

/// Results, for a person or as JSON.
extension Context {
    private var output: Terminal { .output }

    func print(_ articles: [Article], snippets: [[SearchQuery.Run]] = []) throws {
        if wantsJSON { return try output.write(json: articles.map(JSONObject.init)) }
        let idWidth = articles.map { String($0.id).count }.max() ?? 0
        let sourceWidth = min(output.width / 5, articles.map { Styled($0.source).width }.max() ?? 0)
        for (index, article) in articles.enumerated() {
            let dot = Styled(article.isRead ? "   " : " ● ", .cyan)
            let mark = article.isStarred ? Styled(" ★ ", .yellow) : dot
            let age = article.date.relative(to: library.now(), isShort: true)
            let prefix =
                Styled(String(article.id).aligned(right: idWidth), .dim) + mark
                + Styled("\(age.aligned(right: 3))  \(article.source.padded(to: sourceWidth))  ", .dim)
            let runs = snippets.dropFirst(index).first ?? []
            let snippet = runs.reduce(Styled(runs.isEmpty ? "" : "\n")) {
                $0 + Styled($1.text, $1.isMatch ? .yellow : .dim)
            }
            let recording = Styled(article.recording.map { "  [\($0)]" } ?? "", .dim)
            output.write(
                wrapping: Styled(article.title, article.isRead ? .plain : .bold) + recording + snippet, prefix: prefix)
        }
    }

    func print(_ full: FullArticle) throws {
        let article = full.article
        let document = full.document
        guard !wantsJSON else {
            var object = JSONObject(article)
            object.fields["text"] = document.text
            object.fields["images"] = document.images
            object.fields["categories"] = full.categories
            object.fields["enclosures"] = full.attachments.map(JSONObject.init)
            return try output.write(json: object)
        }
        let byline =
            [article.source, article.author, article.date.relative(to: library.now())].compactMap { $0 }
            + full.categories
        if !full.beginsWithTitle {
            output.write(wrapping: Styled(article.title, .bold), limit: DocumentPrinter.measure)
        }
        output.write(wrapping: Styled(byline.joined(separator: " · "), .dim), limit: DocumentPrinter.measure)
        if let url = article.url { output.write(Styled(url, .dim)) }
        DocumentPrinter.print(document)
        if full.hasOnlySummary, output.isInteractive {
            output.write(wrapping: Styled("\n“headlines download \(article.id)” fetches the full text.", .yellow))
        }
    }

    /// `remarks` say, by ID, what is wrong with feeds that do not fail.
    func print(_ feeds: [Subscription], remarks: [Int64: String] = [:]) throws {
        guard !wantsJSON else {
            let objects = feeds.map {
                JSONObject([
                    "url": $0.url, "title": $0.title, "folder": $0.folder, "unread": $0.unread,
                    "error": $0.failure?.message ?? remarks[$0.id],
                ])
            }
            return try output.write(json: objects)
        }
        let titleWidth = min(output.width / 3, feeds.map { Styled($0.title).width }.max() ?? 0)
        let unreadByFolder = Dictionary(feeds.map { ($0.folder, $0.unread) }, uniquingKeysWith: +)
        var folder: String?
        for feed in feeds {
            if feed.folder != folder {
                folder = feed.folder
                let unread = unreadByFolder[folder] ?? 0
                output.write(Styled(folder ?? "No folder", .bold) + Styled("  \(unread) unread", .dim))
            }
            let count = Styled((feed.unread == 0 ? "" : String(feed.unread)).aligned(right: 6), .cyan)
            let age = feed.updatedAt?.relative(to: library.now(), isShort: true) ?? "–"
            output.write(
                count + Styled("  \(feed.title.padded(to: titleWidth))  ")
                    + Styled("\(age.aligned(right: 3))  \(feed.url)", .dim))
            guard let error = feed.failure?.message ?? remarks[feed.id] else { continue }
            output.write(wrapping: Styled(error, .red), prefix: "        ")
        }
    }

    func print(optionsOf feed: Subscription) throws {
        let options = feed.options
        guard !wantsJSON else {
            return try output.write(
                json: JSONObject([
                    "url": feed.url, "title": feed.title, "fullText": options.fetchesFullText,
                    "inUnread": !options.isQuiet, "every": options.refreshMinutes,
                ]))
        }
        output.write(wrapping: Styled(feed.title, .bold))
        let every =
            options.refreshMinutes == 0 ? "as its server says" : FeedOptions.describe(minutes: options.refreshMinutes)
        let lines = [
            ("address", feed.url), ("full-text", options.fetchesFullText ? "on" : "off"),
            ("in-unread", options.isQuiet ? "off" : "on"), ("every", every),
        ]
        for (name, value) in lines { output.write(Styled(name.padded(to: 11), .dim) + Styled(value)) }
    }

    func print(_ rules: [MuteRule]) throws {
        guard !wantsJSON else {
            return try output.write(
                json: rules.map {
                    JSONObject(["id": $0.id, "kind": $0.kind, "text": $0.text, "hidden": $0.hiddenCount])
                })
        }
        for rule in rules {
            let prefix = Styled("\(String(rule.id).aligned(right: 3))  \(rule.kind.rawValue.padded(to: 8))", .dim)
            output.write(wrapping: Styled(rule.text) + Styled("  hiding \(rule.hiddenCount)", .dim), prefix: prefix)
        }
        if rules.isEmpty {
            note("Nothing is muted. Try “headlines mute word TEXT”, or the same with author or source.")
        }
    }
}

extension JSONObject {
    fileprivate init(_ file: Enclosure) {
        self.init([
            "url": file.url, "type": file.type, "title": file.title, "description": file.summary, "length": file.size,
            "duration": file.duration,
        ])
    }

    init(_ article: Article) {
        self.init([
            "id": String(article.id), "title": article.title, "url": article.url, "published": article.published,
            "source": article.source, "author": article.author, "summary": article.summary, "read": article.isRead,
            "starred": article.isStarred,
        ])
    }
}

extension String {
    fileprivate func aligned(right width: Int) -> String {
        String(repeating: " ", count: Swift.max(0, width - count)) + self
    }
}

extension Date {
    private static let units: [(seconds: Int, name: String, letter: String)] = [
        (365 * 86400, "year", "y"), (7 * 86400, "week", "w"), (86400, "day", "d"), (3600, "hour", "h"),
        (60, "minute", "m"),
    ]

    /// "3 hours ago", or for a column "3h".
    func relative(to now: Date, isShort: Bool = false) -> String {
        let age = Int(now.timeIntervalSince(self))
        guard let unit = Self.units.first(where: { age >= $0.seconds }) else { return isShort ? "now" : "just now" }
        return isShort ? "\(age / unit.seconds)\(unit.letter)" : "\((age / unit.seconds).counting(unit.name)) ago"
    }
}
