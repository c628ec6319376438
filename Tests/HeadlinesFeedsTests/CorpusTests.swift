import Foundation
import HeadlinesFeeds
import HeadlinesMarkup
import Testing

struct CorpusTests {
    private static let quirks = URL(filePath: #filePath).appending(path: "../../Fixtures/quirks").standardized
    private static let corpus = URL(filePath: #filePath).appending(path: "../../../../shared/corpus").standardized

    @Test func everyQuirkIsReadAsExpected() throws {
        #expect(try misreadFiles(in: Self.quirks) == [])
    }

    @Test func aLazyLoadedPictureIsTheOneShown() throws {
        let data = try Data(contentsOf: Self.quirks.appending(path: "lazy-loaded-image.xml"))
        let html = try #require(Feed(data: data, url: nil, charset: nil).items.first?.summaryHTML)
        #expect(Document(html: html, base: nil).images == ["https://example.com/img/kingfisher.jpg"])
        #expect(HTMLText.firstImage(in: html, base: nil) == "https://example.com/img/kingfisher.jpg")
    }

    @Test(.enabled(if: FileManager.default.fileExists(atPath: corpus.path), "The corpus is absent"))
    func realFilesAreReadAsExpected() throws {
        #expect(try misreadFiles(in: Self.corpus.appending(path: "opml")) == [])
        #expect(try misreadFiles(in: Self.corpus.appending(path: "feeds")).count <= 2)
    }

    private func misreadFiles(in folder: URL) throws -> [String] {
        let json = try JSONSerialization.jsonObject(with: Data(contentsOf: folder.appending(path: "expected.json")))
        return try #require(json as? [String: Any]).filter { name, expected in
            try !matches(fields(of: folder.appending(path: name)), expected)
        }.map(\.key)
    }

    private func fields(of file: URL) throws -> Any {
        let data = try Data(contentsOf: file)
        if file.pathExtension == "opml" {
            return try OPML(data: data).subscriptions.map {
                ["url": $0.url, "title": $0.title, "folder": $0.folder].compactMapValues { $0 }
            }
        }
        let feed = try Feed(data: data, url: nil, charset: nil)
        let items = feed.items.map {
            ["title": $0.title, "url": $0.url, "published": $0.published?.ISO8601Format()].compactMapValues { $0 }
        }
        return ["title": feed.title ?? "", "items": items] as [String: Any]
    }

    /// Only the keys that are expected are compared.
    private func matches(_ found: Any?, _ expected: Any) -> Bool {
        switch (found, expected) {
        case (let found as [String: Any], let expected as [String: Any]): expected.allSatisfy { matches(found[$0], $1) }
        case (let found as [Any], let expected as [Any]):
            found.count == expected.count && zip(found, expected).allSatisfy { matches($0, $1) }
        case (let found as String, let expected as String):
            found.split(whereSeparator: \.isWhitespace) == expected.split(whereSeparator: \.isWhitespace)
        default: found == nil && expected is NSNull
        }
    }
}
