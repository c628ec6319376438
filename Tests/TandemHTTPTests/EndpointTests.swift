import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct EndpointTests {
    struct Note: Codable, Equatable {
        var text: String
        var date: Date?
    }

    let transport = ScriptedTransport { _ in .text("{\"text\":\"hi\"}", headers: ["Total": "7"]) }
    var http: HTTPClient { HTTPClient(transport: transport, baseURL: address("https://api.example/v1")) }

    @Test func valuesStayTextInPathsQueriesAndHeaders() async throws {
        let endpoint = Endpoint<Void>(.get, "notes/\("a/b?c#é")", query: ["q": "x&y=1 +", "none": nil])
            .addingQuery("tag", ["a", "b"]).addingQuery("ids", [1, 2], separator: ",")
            .addingHeader("X-Note\r\n", "one\r\nX-Other: two")
        try await http.send(endpoint)
        let request = try #require(await transport.requests.first)
        #expect(
            request.url.absoluteString
                == "https://api.example/v1/notes/a%2Fb%3Fc%23%C3%A9?q=x%26y%3D1%20%2B&tag=a&tag=b&ids=1%2C2")
        #expect(request.headers["X-Note"] == "oneX-Other: two")
    }

    @Test(arguments: ["", ".", ".."])
    func valueThatWouldNameAnotherResourceIsRefused(id: String) async {
        let error = await failure(HTTPError.self) { try await http.send(Endpoint<Void>(.delete, "notes/\(id)")) }
        #expect(error?.reason == .refusedAddress)
        #expect(await transport.requests.isEmpty)
    }

    @Test func sendsJSONAndForms() async throws {
        try await http.send(
            Endpoint<Void>(.put, "a", body: .json(Note(text: "é", date: Date(timeIntervalSince1970: 0)))))
        try await http.send(Endpoint<Void>(.post, "a", body: .form(["a b": "c&d", "none": nil])))
        let requests = await transport.requests
        #expect(requests.map(\.text) == [#"{"date":"1970-01-01T00:00:00Z","text":"é"}"#, "a%20b=c%26d"])
        #expect(
            requests.map { $0.headers["Content-Type"] } == ["application/json", "application/x-www-form-urlencoded"])
    }

    @Test func mappingSeesTheHeadersAndKeepsTheRequest() async throws {
        let endpoint = Endpoint<Note>(.get, "a", query: ["page": "2"]).map {
            "\($0.text) of \($1.headers["Total"] ?? "")"
        }
        #expect(try await http.send(endpoint) == "hi of 7")
        #expect(await transport.requests.first?.query("page") == "2")
    }

    @Test(arguments: ["2024-08-10T00:52:11Z", "2024-08-10T00:52:11.0025483Z", "2024-08-10T02:52:11+02:00"])
    func readsDatesWithOrWithoutFractionsAndZones(date: String) throws {
        let note: Note = try HTTPResponse.text(#"{"text":"","date":"\#(date)"}"#).json()
        #expect(note.date.map { Int($0.timeIntervalSince1970) } == 1_723_251_131)
    }

    @Test(arguments: [
        ("", "an empty reply"), ("\n<html>", "a web page instead of JSON"), ("{\"te", "JSON that is broken or cut off"),
        ("{}", "JSON with nothing at text"), ("{\"text\":5}", "JSON with an unexpected value at text"),
    ])
    func saysHowAReplyIsMalformed(body: String, detail: String) {
        #expect(throws: HTTPError(.malformed(detail))) { try HTTPResponse.text(body).json(Note.self) }
    }

    @Test func lenientListKeepsItsGoodElements() throws {
        let list: [Lenient<JSONValue>] = try HTTPResponse.text(#"[1, 1.5, true, {"a":[null,"b"]}]"#).json()
        #expect(
            list.map(\.value) == [
                .integer(1), .number(1.5), .bool(true), .object(["a": .array([.null, .string("b")])]),
            ])
        #expect(
            try HTTPResponse.text(#"[1, "x", null, 4]"#).json([Lenient<Int>].self).map(\.value) == [1, nil, nil, 4])
    }

    @Test func validatorsAreEchoedVerbatim() async throws {
        let headers: HTTPHeaders = ["ETag": "W/\"a\"", "Last-Modified": "Tue, 5 Mar 2024 09:00:00 GMT"]
        await transport.reply(.text("feed", headers: headers), HTTPResponse(status: 304))
        let url = address("https://api.example/feed")
        let first = try await http.send(HTTPRequest(url: url))
        #expect(try await http.send(HTTPRequest(url: url, validators: first.validators)).isNotModified)
        let sent = try #require(await transport.requests.last).headers
        #expect(sent["If-None-Match"] == headers["ETag"] && sent["If-Modified-Since"] == headers["Last-Modified"])
    }

    @Test func bodyOverTheLimitIsRefusedOnAnyTransport() async {
        var http = http
        http.maximumBodySize = 5
        #expect(
            await failure(HTTPError.self) { try await http.send(Endpoint<Void>(.get, "a")) }?.reason
                == .tooLarge(limit: 5))
    }
}
