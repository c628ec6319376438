// The main file of a program that test_gitea_client.py builds around a client of Gitea's own spec.
// It prints what it saw, a line for each step.

import Foundation
import TandemHTTP
import TandemURLSession

let environment = ProcessInfo.processInfo.environment
guard let server = environment["GITEA_URL"].flatMap(URL.init(string:)), let token = environment["GITEA_TOKEN"] else {
    fatalError("Set GITEA_URL and GITEA_TOKEN.")
}
let owner = "ada"
let repo = "tracker"
var http = HTTPClient(
    transport: URLSessionTransport(), baseURL: API.baseURL(server: server),
    credential: API.authorizationHeaderToken(Secret("token \(token)")))
http.onUnreadableField = { print("unreadable:", $0) }

try await http.send(API.createCurrentUserRepo(body: .init(name: repo)))
for number in 1...60 {
    try await http.send(API.issueCreateIssue(owner: owner, repo: repo, body: .init(title: "Issue \(number)")))
}

let due = Date(timeIntervalSince1970: 1_900_000_000)
let edit = API.EditIssueOption(body: "Größe & <b>", dueDate: due, state: "closed")
let edited = try await http.send(API.issueEditIssue(owner: owner, repo: repo, index: 1, body: edit))
let dueText = edited.dueDate?.formatted(.iso8601) ?? ""
print("edited:", edited.title ?? "", edited.state ?? "", dueText.prefix(10))

try await http.send(API.issueDelete(owner: owner, repo: repo, index: 2))

// Gitea sends at most 50, whatever is asked.
let linked = http.pages(of: API.issueListIssues(owner: owner, repo: repo, state: .all, limit: 100))
print("by link:", try await linked.reduce(into: []) { $0.append($1.count) })
let counted = http.pages(from: 1) { API.issueListIssues(owner: owner, repo: repo, page: $0, limit: 25) }
print("by total:", try await counted.reduce(into: []) { $0.append($1.count) })

let file = HTTPBody.File(name: "naïve notes.txt", data: Data(0...255) + Data("\r\n--".utf8))
let upload = API.issueCreateIssueAttachment(owner: owner, repo: repo, index: 1, attachment: file)
print("attached:", try await http.send(upload).size ?? 0)

do {
    try await http.send(API.issueCreateIssue(owner: owner, repo: repo, body: .init(title: "")))
} catch let error as HTTPError {
    print("refused:", error.response?.status ?? 0, error.serverMessage ?? "")
}
