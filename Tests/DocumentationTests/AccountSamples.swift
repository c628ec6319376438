import Foundation
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

/// The samples of docs/accounts.md.
struct AccountSamples {
    private let baseURL = address("https://office.invalid")

    @Test func aSessionRenewsItsToken() async throws {
        let temporary = try TemporaryFolder()
        let folder = temporary.url
        let secrets = InMemorySecretStore()
        let tokens = Tokens(access: Secret("old"), refresh: Secret("lasting"))
        let transport = ScriptedTransport { request in
            if request.method == .post { return try .json(["accessToken": "new"]) }
            return try .json([Memo](), status: request.headers["Authorization"] == "Bearer new" ? 200 : 401)
        }
        let plain = HTTPClient(transport: transport, baseURL: baseURL)

        let session = Session(secrets: secrets, folder: folder) { user in
            guard let token = user.tokens.refresh else { return nil }
            return Tokens(access: try await plain.send(Office.renew(refreshToken: token)).accessToken)
        }
        let user = try await session.signIn(id: "42", name: "Ada", tokens: tokens)
        let http = session.authorizing(plain, as: user)

        #expect(try await http.send(Office.listMemos()).isEmpty)
    }

    @Test func anOutboxKeepsAnEditFromAPullAndSendsIt() async throws {
        let database = Database.inMemory(migrations: [.outbox, Migration("memos", sql: Office.memosTable)])
        let transport = ScriptedTransport { _ in try .json([Memo(id: "a", text: "Old")]) }
        let http = HTTPClient(transport: transport, baseURL: baseURL)
        let memo = Memo(id: "a", text: "New")

        let outbox = Outbox<Memo>(database: database)
        try await database.write { db in
            try db.upsert([memo], into: "memos")
            try outbox.enqueue(memo, for: memo.id, in: db)
        }
        let courier = Courier<Memo> { entry in try await http.send(Office.putMemo(entry.edit)) }

        try await outbox.whileNotSending {
            let memos = try await http.send(Office.listMemos())
            try await database.write { db in
                let waiting = try outbox.waiting(among: memos.map(\.id), in: db)
                try db.upsert(memos.filter { !waiting.contains($0.id) }, into: "memos")
            }
        }

        let batched = courier.batching(upTo: 100) { entries in
            try await http.send(Office.putMemos(entries.map(\.edit)))
            return Set(entries.map(\.thing))
        }

        #expect(try await database.read { try $0.fetchAll(Memo.self, "SELECT * FROM memos") } == [memo])
        #expect(try await outbox.send(by: batched).sent == 1)
    }
}
