import Foundation
import TandemHTTP
import TandemTesting
import Testing

@testable import TicketsEngine

struct TicketsSimulationTests {
    @Test func ticketsSurviveAnyHistory() async throws {
        let simulation = TableSimulation(
            migrations: Tracker.migrations,
            table: .init(
                blank: Ticket(title: "", body: "", author: "", createdAt: .distantPast),
                fields: ["title": \.title, "body": \.body], server: { Ticket.server($0, owner: "ada", repo: "garden") }),
            children: .init(
                blank: Comment(body: "", author: "", createdAt: .distantPast), fields: ["body": \.body],
                server: { Comment.server($0, owner: "ada", repo: "garden") }),
            api: playGitea)
        for seed in SeededGenerator.seeds.prefix(100) { try await simulation.run(seed: seed) }
    }
}

private typealias Comment = TicketsEngine.Comment
private typealias Server = TableSimulation.Server

@Sendable private func playGitea(_ request: HTTPRequest, _ server: inout Server) throws -> HTTPResponse {
    let path = request.url.pathComponents.drop { $0 != "issues" }.dropFirst()
    let number = path.first.flatMap { Int($0) }
    let page = request.query("page").flatMap { Int($0) } ?? 1
    let since = try request.query("since").map { try Date($0, strategy: .iso8601) }
    let texts = try request.body.map { try JSONDecoder().decode([String: String].self, from: $0) } ?? [:]
    switch (request.method, number, path.last == "comments") {
    case (.get, nil, false): return try .json(server.page(page, of: server.rows(since: since)).map(issue))
    case (.get, nil, true): return try .json(server.page(page, of: server.children(since: since)).map(comment))
    case (.get, let number?, false): return try .json(issue(server.row(number)))
    case (.get, let number?, true): return try .json(server.children(of: number).map(comment))
    case (.post, nil, _): return try .json(issue(server.create(texts)), status: 201)
    case (.post, let number?, _): return try .json(comment(server.create(texts, under: number)), status: 201)
    case (.patch, let number?, _): return try .json(issue(server.update(number, texts)), status: 201)
    default:
        try server.delete(number ?? 0)
        return HTTPResponse(status: 204)
    }
}

private func issue(_ row: Server.Row) -> Gitea.Issue {
    Gitea.Issue(body: row.texts["body"], number: row.id, title: row.texts["title"], updatedAt: row.changedAt)
}

private func comment(_ row: Server.Row) -> Gitea.Comment {
    Gitea.Comment(
        body: row.texts["body"], id: row.id, issueUrl: "issues/\(row.parentID ?? 0)", updatedAt: row.changedAt)
}
