import Foundation
import TandemHTTP
import TandemSync

struct Ticket: SyncedRecord {
    static let tableName = "tickets"
    static let searchedColumns = ["title", "body"]

    var number: Int?
    var title: String
    var body: String
    var state = "open"
    var author: String
    var createdAt: Date

    static func server(_ http: HTTPClient, owner: String, repo: String) -> TableServer<Ticket> {
        var server = TableServer<Ticket>()
        server.list = { since in
            let pages = http.pages(from: 1) { page in
                Gitea.issueListIssues(
                    owner: owner, repo: repo, state: .all, type: .issues, since: since, page: page, limit: 50)
            }
            return PageSource.following(pages).compactMap(row)
        }
        server.read = { try await row(http.send(Gitea.issueGetIssue(owner: owner, repo: repo, index: $0.number))) }
        server.create = { new in
            let option = Gitea.CreateIssueOption(body: new.value.body, title: new.value.title)
            return try await row(http.send(Gitea.issueCreateIssue(owner: owner, repo: repo, body: option)))
        }
        server.update = { change in
            let option = Gitea.EditIssueOption(body: change[\.body], state: change[\.state], title: change[\.title])
            let patch = Gitea.issueEditIssue(owner: owner, repo: repo, index: change.address.number, body: option)
            return try await row(http.send(patch))
        }
        server.delete = { try await http.send(Gitea.issueDelete(owner: owner, repo: repo, index: $0.number)) }
        server.lostCreation = .marker(in: \.body)
        server.settleClash = { _ in throw EditRefused("Someone else changed this too. Yours is kept in Waiting.") }
        return server
    }

    private static func row(_ issue: Gitea.Issue) throws -> ServerRow<Ticket> {
        let ticket = Ticket(
            number: issue.number, title: issue.title ?? "", body: issue.body ?? "", state: issue.state ?? "open",
            author: issue.user?.login ?? "", createdAt: issue.createdAt ?? .distantPast)
        return try ServerRow(number: issue.number, changedAt: issue.updatedAt, value: ticket)
    }
}
