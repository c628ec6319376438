import Foundation

/// A subscription on the server. Its texts and addresses are as the server gave them.
package struct FeverFeed: Equatable, Sendable {
    /// The server's ID for it.
    package var id: Int64
    /// Its title.
    package var title: String?
    /// The address of the feed.
    package var url: String?
    /// The address of its site.
    package var siteURL: String?
    /// The title of its group.
    package var folder: String?

    init(_ sent: Reply.Feed, folder: String?) {
        id = sent.id.value
        title = sent.title.nonEmptyText
        url = sent.url.nonEmptyText
        siteURL = sent.siteURL.nonEmptyText
        self.folder = folder
    }
}

/// An article on the server. Its texts and addresses are as the server gave them.
package struct FeverItem: Equatable, Sendable {
    /// The server's ID for it. Later items have higher ones.
    package var id: Int64
    /// The ID of its feed.
    package var feedID: Int64
    /// The headline.
    package var title: String?
    /// Who wrote it.
    package var author: String?
    /// The body.
    package var html: String?
    /// The address of the publisher's page.
    package var url: String?
    /// Whether the user has read it.
    package var isRead: Bool
    /// Whether the user has saved it.
    package var isSaved: Bool
    /// When it was published.
    package var published: Date?

    init(_ sent: Reply.Item) {
        id = sent.id.value
        feedID = sent.feed.value
        title = sent.title.nonEmptyText
        author = sent.author.nonEmptyText
        html = sent.html.nonEmptyText
        url = sent.url.nonEmptyText
        isRead = sent.isRead?.value?.value == 1
        isSaved = sent.isSaved?.value?.value == 1
        published = (sent.created?.value?.value).flatMap { $0 > 0 ? Date(timeIntervalSince1970: Double($0)) : nil }
    }
}
