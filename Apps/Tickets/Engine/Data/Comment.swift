import Foundation
import TandemHTTP
import TandemSync

struct Comment: SyncedRecord {
    static let tableName = "comments"

    var body: String
    var author: String
    var createdAt: Date

    static func server(_ http: HTTPClient, owner: String, repo: String) -> TableServer<Comment> {
        var server = TableServer<Comment>()
        server.list = { since in
            let pages = http.pages(from: 1) { page in
                Gitea.issueGetRepoComments(owner: owner, repo: repo, since: since, page: page, limit: 50)
            }
            // A comment on a pull request names no issue.
            return PageSource.following(pages).compactMap { $0.issueUrl?.isEmpty == false ? try row($0) : nil }
        }
        server.listChildren = { ticket in
            try await http.send(Gitea.issueGetComments(owner: owner, repo: repo, index: ticket.number)).map(row)
        }
        server.create = { new in
            let option = Gitea.CreateIssueCommentOption(body: new.value.body)
            let post = Gitea.issueCreateComment(owner: owner, repo: repo, index: new.parent.number, body: option)
            return try await row(http.send(post))
        }
        server.lostCreation = .marker(in: \.body)
        return server
    }

    private static func row(_ sent: Gitea.Comment) throws -> ServerRow<Comment> {
        let author = sent.user?.login ?? ""
        let comment = Comment(body: sent.body ?? "", author: author, createdAt: sent.createdAt ?? .distantPast)
        let ticket = sent.issueUrl?.split(separator: "/").last.map(String.init)
        return try ServerRow(number: sent.id, parentID: ticket, changedAt: sent.updatedAt, value: comment)
    }
}
