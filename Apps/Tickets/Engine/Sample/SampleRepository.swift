import Foundation
import TandemHTTP

/// The issues and comments of the sample, and the part of Gitea's API that Tickets uses.
struct SampleRepository: Codable, Equatable {
    private static let notFound = HTTPResponse(status: 404)

    private var issues: [Gitea.Issue] = []
    private var comments: [Gitea.Comment] = []
    private var lastNumber = 0
    private var lastCommentID = 0

    mutating func answer(_ request: HTTPRequest) throws -> HTTPResponse {
        let path = request.url.path()
        let issuesPath = "/api/v1/repos/\(SampleGitea.repository)/issues"
        if path == "/api/v1/user" { return try reply(Gitea.User(login: "ada")) }
        guard path.hasPrefix(issuesPath) else { return Self.notFound }
        let rest = path.dropFirst(issuesPath.count).split(separator: "/")
        switch (request.method, rest) {
        case (.get, []): return try page(of: issues.reversed(), for: request)
        case (.get, ["comments"]): return try page(of: comments, for: request)
        case (.post, []):
            let option = try body(Gitea.CreateIssueOption.self, of: request)
            return try reply(add(option.title, option.body ?? "", by: "ada", at: Date()))
        default:
            guard let index = issues.firstIndex(where: { $0.number == Int(rest.first ?? "") }) else {
                return Self.notFound
            }
            return rest.count == 1 ? try answer(request, forIssue: index) : try answer(request, forCommentsOf: index)
        }
    }

    @discardableResult
    mutating func add(_ title: String, _ body: String, by author: String, at date: Date, isClosed: Bool = false)
        -> Gitea.Issue
    {
        lastNumber += 1
        let issue = Gitea.Issue(
            body: body, createdAt: date, number: lastNumber, state: isClosed ? "closed" : "open", title: title,
            updatedAt: date, user: Gitea.User(login: author))
        issues.append(issue)
        return issue
    }

    @discardableResult
    mutating func comment(on issue: Gitea.Issue, _ body: String, by author: String, at date: Date) -> Gitea.Comment {
        lastCommentID += 1
        let comment = Gitea.Comment(
            body: body, createdAt: date, id: lastCommentID, issueUrl: address(of: issue), updatedAt: date,
            user: Gitea.User(login: author))
        comments.append(comment)
        return comment
    }

    private mutating func answer(_ request: HTTPRequest, forIssue index: Int) throws -> HTTPResponse {
        if request.method == .delete {
            let deleted = address(of: issues.remove(at: index))
            comments.removeAll { $0.issueUrl == deleted }
            return HTTPResponse(status: 204)
        }
        if request.method == .patch {
            let option = try body(Gitea.EditIssueOption.self, of: request)
            if let title = option.title { issues[index].title = title }
            if let body = option.body { issues[index].body = body }
            if let state = option.state { issues[index].state = state }
            issues[index].updatedAt = Date()
        }
        return try reply(issues[index])
    }

    private mutating func answer(_ request: HTTPRequest, forCommentsOf index: Int) throws -> HTTPResponse {
        let issue = issues[index]
        guard request.method == .post else { return try reply(comments.filter { $0.issueUrl == address(of: issue) }) }
        let option = try body(Gitea.CreateIssueCommentOption.self, of: request)
        return try reply(comment(on: issue, option.body, by: "ada", at: Date()))
    }

    private func address(of issue: Gitea.Issue) -> String {
        "\(SampleGitea.address)/\(SampleGitea.repository)/issues/\(issue.number ?? 0)"
    }

    private func page<Item: Encodable & Sendable>(of items: [Item], for request: HTTPRequest) throws -> HTTPResponse {
        let number = request.query("page").flatMap { Int($0) } ?? 1
        var response = try reply(Array(items.dropFirst(50 * (number - 1)).prefix(50)))
        response.headers["X-Total-Count"] = String(items.count)
        return response
    }

    private func body<Value: Decodable>(_ type: Value.Type, of request: HTTPRequest) throws -> Value {
        try JSONDecoder().decode(type, from: request.body ?? Data())
    }

    private func reply(_ value: some Encodable & Sendable) throws -> HTTPResponse {
        HTTPResponse(headers: ["Content-Type": "application/json"], body: try HTTPBody.json(value).encode())
    }
}
