import Foundation
import TandemHTTP
import TandemSync

struct Note: SyncedRecord {
    static let tableName = "notes"
    static let searchedColumns = ["title", "text"]

    var title: String
    var text = ""
}

/// A note as the server spells it. A generated client has such a type, and a function for each endpoint.
struct NoteReply: Codable {
    let id: Int
    let title: String
    let text: String
    let updatedAt: Date

    var row: ServerRow<Note> { ServerRow(id: String(id), changedAt: updatedAt, value: Note(title: title, text: text)) }
}

func notesServer(_ http: HTTPClient) -> TableServer<Note> {
    var server = TableServer<Note>()
    server.list = { since in
        .numbered(size: 50) { page in
            let list = Endpoint<[NoteReply]>(.get, "notes", query: ["page": String(page), "limit": "50"])
            return Page(try await http.send(list.addingQuery("since", since)).map(\.row))
        }
    }
    server.read = { address in
        try await http.send(Endpoint<NoteReply>(.get, "notes/\(address.id)")).row
    }
    server.create = { new in
        try await http.send(Endpoint<NoteReply>(.post, "notes", body: .json(new.value))).row
    }
    server.update = { change in
        let fields = ["title": change[\.title], "text": change[\.text]].compactMapValues(\.self)
        return try await http.send(Endpoint<NoteReply>(.patch, "notes/\(change.address.id)", body: .json(fields))).row
    }
    server.delete = { address in
        try await http.send(Endpoint<Void>(.delete, "notes/\(address.id)"))
    }
    server.lostCreation = .marker(in: \.text)
    return server
}
