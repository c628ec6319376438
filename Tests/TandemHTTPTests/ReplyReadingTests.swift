import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct ReplyReadingTests {
    struct Task: Codable, Equatable {
        var id: Int
        var due: Date?
        var tags: [String]?

        private enum CodingKeys: String, LenientCodingKey {
            case id, due, tags
        }
    }

    struct TaskPage: Codable {
        var tasks: [Task]?

        private enum CodingKeys: String, LenientCodingKey {
            case tasks
        }
    }

    /// 2024-03-05 at midnight, in UTC.
    static let day = Date(timeIntervalSince1970: 1_709_596_800)
    let heard = Shared<[UnreadableField]>([])

    func read<Value: Decodable & Sendable>(_ type: Value.Type, _ json: String, format: JSONDateFormat = .usual)
        async throws
        -> Value
    {
        var http = HTTPClient(transport: ScriptedTransport { _ in .text(json) }, baseURL: address("https://a.example"))
        http.dateFormat = format
        http.onUnreadableField = { field in heard.update { $0.append(field) } }
        return try await http.send(Endpoint<Value>(.get, "tasks", query: ["key": "hunter2"]))
    }

    @Test(arguments: [
        (#""2024-03-05""#, 0.0), (#""2024-03-05T01:00:00Z""#, 3600), (#""2024-03-05T01:00""#, 3600),
        (#""2024-03-05 01:00:00""#, 3600), (#""2024-03-05t01:00:00.250000000z""#, 3600.25),
        (#""2024-03-05T02:00:00+01:00""#, 3600), (#""2024-03-05T00:00:00-0130""#, 5400),
        (#""2024-03-05T02:00:00+01""#, 3600), (#""2024-03-05 01:00:00 UTC""#, 3600),
        (#""2024-03-05T02:00:00+01:00[Europe/Paris]""#, 3600), (#""2024-03-05 02:00:00 +0100 CET""#, 3600),
        (#""Tue, 05 Mar 2024 01:00:00 GMT""#, 3600), ("1709600400", 3600), ("1709600400500", 3600.5),
        (#""1709600400""#, 3600),
    ])
    func readsTheUsualSpellingsOfDates(json: String, seconds: Double) async throws {
        #expect(try await read([Date].self, "[\(json)]") == [Self.day + seconds])
    }

    @Test(arguments: [#""""#, #""2024-02-30""#, #""05/03/2024""#, #""2024-03-05T25:00""#, "20240305", "true", "{}"])
    func whatIsNoDateIsNilWhereThatIsAllowed(json: String) async throws {
        struct Plain: Decodable { var due: Date? }
        #expect(try await read(Plain.self, #"{"due":\#(json)}"#).due == nil)
        #expect(heard.value.map(\.path) == ["due"])
        #expect(await failure(HTTPError.self) { try await read([Date].self, "[\(json)]") } != nil)
    }

    @Test func sizeOfANumberTellsItsUnit() async throws {
        let millennium = Date(timeIntervalSince1970: 946_684_800)
        #expect(try await read([Date].self, "[946684800,946684800000]") == [millennium, millennium])
        #expect(try await read([Date].self, "[0]", format: .secondsSince1970) == [Date(timeIntervalSince1970: 0)])
    }

    @Test(arguments: ["0001-01-01T00:00:00Z", "1969-12-31T23:59:59Z", "9999-12-31T23:59:59Z"])
    func placeholderDatesGoBackAsTheyCame(text: String) async throws {
        let dates = try await read([Date].self, #"["\#(text)"]"#)
        #expect(try HTTPResponse.json(dates).json([String].self) == [text])
    }

    @Test(arguments: [
        (JSONDateFormat.secondsSince1970, "1709596800"), (.millisecondsSince1970, "1709596800000"),
        (.pattern("dd.MM.yyyy HH:mm", timeZone: TimeZone(secondsFromGMT: 3600) ?? .gmt), #""05.03.2024 01:00""#),
    ])
    func anotherFormatIsReadAndWritten(format: JSONDateFormat, json: String) async throws {
        let transport = ScriptedTransport { _ in .text(#"[\#(json),"2024-03-05"]"#) }
        var http = HTTPClient(transport: transport, baseURL: address("https://a.example"))
        http.dateFormat = format
        #expect(try await http.send(Endpoint<[Date]>(.post, "", body: .json([Self.day]))) == [Self.day, Self.day])
        #expect(await transport.requests.last?.text == "[\(json)]")
    }

    @Test func unreadableFieldCostsOnlyItselfAndIsNeverQuoted() async throws {
        let page = try await read(TaskPage.self, #"{"tasks":[{"id":1},{"id":2,"due":"s3cret","tags":["a",2]}]}"#)
        #expect(page.tasks == [Task(id: 1), Task(id: 2)])
        #expect(
            heard.value.map(\.description) == [
                "a.example/tasks sent JSON with an unexpected value at tasks.1.due, so tasks.1.due was not read.",
                "a.example/tasks sent JSON with an unexpected value at tasks.1.tags.1, so tasks.1.tags was not read.",
            ])
    }

    @Test func unreadableRowNeverLooksLikeAnEmptyPage() async throws {
        let error = await failure(HTTPError.self) {
            try await read(TaskPage.self, #"{"tasks":[{"id":1},{"due":null}]}"#)
        }
        #expect(error?.reason == .malformed("JSON with nothing at tasks.1.id"))
    }

    @Test(arguments: ["null", #""x""#, "7", "[]"])
    func rowThatIsNoObjectNeverLooksLikeAnEmptyPage(row: String) async throws {
        let error = await failure(HTTPError.self) { try await read(TaskPage.self, #"{"tasks":[{"id":1},\#(row)]}"#) }
        #expect(error?.reason == .malformed("JSON with an unexpected value at tasks.1"))
    }

    @Test(arguments: ["null", "2"])
    func anyListOutsideOtherListsCountsAsAPage(tag: String) async throws {
        let error = await failure(HTTPError.self) { try await read(Task.self, #"{"id":1,"tags":["a",\#(tag)]}"#) }
        #expect(error?.reason == .malformed("JSON with an unexpected value at tags.1"))
    }

    @Test func outsideAReplyNothingIsForgiven() {
        #expect(throws: DecodingError.self) {
            try JSONDecoder().decode(Task.self, from: Data(#"{"id":1,"tags":2}"#.utf8))
        }
    }
}
