import HeadlinesMarkup
import TandemEssentials

/// Subscriptions as plain text, an address a line. That is also the form of newsboat's `urls` file, in which tags follow
/// each address: `https://example.com/feed "Local news" "~My name for it"`.
package struct AddressList: Equatable, Sendable {
    /// A line that names no feed.
    package struct Skipped: Equatable, Sendable {
        package let line: Int
        /// Follows "Line 3".
        package let reason: String
    }

    /// What newsboat has in place of an address, for a feed that only it can make.
    private static let newsboatKinds = ["query", "exec", "filter"]

    /// The folder of each is its first tag.
    package private(set) var subscriptions: [OPML.Subscription] = []
    package private(set) var skipped: [Skipped] = []

    /// Nil if the file is markup, or has no address.
    package init?(data: Data) throws(FeedError) {
        guard data.count <= Limit.bytes else { throw .tooLarge }
        let text = String(decoding: Charset.utf8(from: data, labels: []), as: UTF8.self)
        let start = text.prefix(4096).lowercased()
        guard !["<?xml", "<!--", "<opml", "<html", "<rss", "<feed"].contains(where: start.contains) else { return nil }
        let lines = text.split(maxSplits: Limit.entries, omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        guard lines.count <= Limit.entries else { throw .tooManyEntries }
        for (index, line) in lines.enumerated() { read(Self.words(in: line), line: index + 1) }
        if subscriptions.isEmpty { return nil }
    }

    private mutating func read(_ words: [String], line: Int) {
        guard let address = words.first else { return }
        if let kind = Self.newsboatKinds.first(where: { address.lowercased().hasPrefix($0 + ":") }) {
            skipped.append(Skipped(line: line, reason: "is a newsboat \(kind) feed, which has no address"))
            return
        }
        guard Self.isAddress(address) else {
            skipped.append(Skipped(line: line, reason: "does not begin with a web address"))
            return
        }
        let tags = words.dropFirst()
        let title = tags.first { $0.hasPrefix("~") }.flatMap { HTMLText.line(String($0.dropFirst())).trimmedOrNil }
        // A tag that begins with "!" hides a feed from newsboat's list.
        let folder = tags.first { !$0.hasPrefix("~") && !$0.hasPrefix("!") }
        subscriptions.append(OPML.Subscription(url: address, title: title, folder: folder))
    }

    private static func isAddress(_ word: String) -> Bool {
        if ["http://", "https://", "feed:"].contains(where: word.lowercased().hasPrefix) { return true }
        let labels = word.prefix { !"/:?".contains($0) }.split(separator: ".", omittingEmptySubsequences: false)
        let isLabel = { (text: Substring) in
            !text.isEmpty && text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" }
        }
        return labels.count > 1 && labels.allSatisfy(isLabel)
    }

    /// The words before any comment. Double quotes make one word of several, and a backslash in them keeps what follows.
    private static func words(in line: Substring) -> [String] {
        var words: [String] = []
        var rest = line.drop(while: \.isWhitespace)
        while let first = rest.first, first != "#" {
            if first == "\"" {
                words.append(takeQuoted(from: &rest))
            } else {
                let word = rest.prefix { !$0.isWhitespace }
                words.append(String(word))
                rest = rest[word.endIndex...]
            }
            rest = rest.drop(while: \.isWhitespace)
        }
        return words
    }

    private static func takeQuoted(from rest: inout Substring) -> String {
        var word = ""
        rest.removeFirst()
        while let character = rest.popFirst(), character != "\"" {
            word.append(character == "\\" ? rest.popFirst() ?? character : character)
        }
        return word
    }
}
