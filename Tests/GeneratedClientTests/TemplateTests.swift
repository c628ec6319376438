import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

/// What the client generated from openapi.yaml puts on the wire, and makes of what comes back.
struct TemplateTests {
    let transport = ScriptedTransport()

    func exchange<Value>(_ endpoint: Endpoint<Value>, _ reply: String) async throws -> (
        request: HTTPRequest, value: Value
    ) {
        await transport.reply(.text(reply, status: reply.isEmpty ? 204 : 200))
        let value = try await HTTPClient(transport: transport, baseURL: Office.baseURL).send(endpoint)
        return (try #require(await transport.requests.last), value)
    }

    @Test func writesEachStyleOfQueryParameter() async throws {
        let endpoint = Office.listTickets(
            state: [.inProgress, .value2ndLine], inValue: [1, 2], changedSince: Date(timeIntervalSince1970: 0),
            sort: .minusTitle)
        #expect(
            try await exchange(endpoint, "[]").request.url.absoluteString.removingPercentEncoding == """
                https://eu.office.example/v1/tickets?state=IN_PROGRESS&state=2nd-line&in=1|2\
                &changed[since]=1970-01-01T00:00:00Z&sort=-title
                """)
    }

    @Test func joinsAllOfAndKeepsUnknownEnumValues() async throws {
        let (request, ticket) = try await exchange(
            Office.createTicket(idempotencyKey: "k", body: .init(title: "T", state: .defaultValue, priority: .minus1)),
            """
            {"id":7,"title":"T","owner":null,"state":"parked","created_at":"1970-01-01T00:01:00.000Z","due":"2024-03-05",
             "private":true,"hours":0.1,"extras":{"a":1},"subtasks":[{"id":8,"title":"U"}],"new":1}
            """)
        #expect(request.text == #"{"owner":null,"priority":-1,"state":"default","title":"T"}"#)
        #expect(request.headers["Idempotency-Key"] == "k")
        #expect(ticket.state?.rawValue == "parked" && ticket.createdAt == Date(timeIntervalSince1970: 60))
        #expect(ticket.due == "2024-03-05" && ticket.privateValue == true && ticket.hours == 0.1)
        #expect(ticket.extras == .object(["a": .integer(1)]) && ticket.subtasks?.map(\.id) == [8])
    }

    @Test func patchTellsClearingAFieldFromLeavingItAlone() async throws {
        let left = try await exchange(Office.updateTicket(ticketId: 7, body: .init(title: "T"), ifMatch: "\"1\""), "")
        #expect(left.request.method == .patch && left.request.text == #"{"title":"T"}"# && left.value == nil)
        #expect(left.request.headers["Content-Type"] == "application/merge-patch+json")
        #expect(left.request.headers["If-Match"] == "\"1\"" && left.request.url.path == "/v1/tickets/7")
        let cleared = try await exchange(
            Office.updateTicket(ticketId: 7, body: .init(owner: .some(nil))), #"{"id":7,"title":"T"}"#)
        #expect(cleared.request.text == #"{"owner":null}"# && cleared.value?.id == 7)
    }

    @Test func discriminatorPicksTheCaseAndUnknownKindsSurvive() async throws {
        let history = try await exchange(
            Office.history(),
            """
            {"events":[{"event_type":"comment.added","text":"Hi"},{"event_type":"Move","to":"open"},{"event_type":"new"}],
             "devices":{"ada":{"kind":"Laptop","inches":13}}}
            """
        ).value
        let events: [Office.Event] = [
            .commentAdded(.init(eventType: "comment.added", text: "Hi")), .move(.init(eventType: "Move", to: .open)),
            .unrecognized(.object(["event_type": .string("new")])),
        ]
        #expect(history.events == events && history.devices == ["ada": .laptop(.init(kind: "Laptop", inches: 13))])
        let untagged = [.commentAdded(.init(text: "Hi")), .move(.init(eventType: "wrong", to: .open)), events[2]]
        #expect(try JSONDecoder().decode([Office.Event].self, from: JSONEncoder().encode(untagged)) == events)
    }

    @Test func sendsFormsAndBytes() async throws {
        let form = try await exchange(Office.renew(refreshToken: Secret("a&b")), #"{"access_token":"t"}"#)
        #expect(form.request.text == "refresh_token=a%26b" && form.value.accessToken == Secret("t"))
        let file = try await exchange(Office.putFilesName(name: "a/b", body: Data("in".utf8)), "out")
        #expect(file.request.text == "in" && file.request.headers["Content-Type"] == "image/png")
        #expect(file.request.url.absoluteString.hasSuffix("/files/a%2Fb") && file.value == Data("out".utf8))
    }

    @Test func errorBodiesHaveModelsToo() throws {
        #expect(try HTTPResponse.text(#"{"detail":"No."}"#).json(Office.ErrorModel.self).detail == "No.")
    }

    @Test func eachSecuritySchemeMakesItsCredential() {
        let key = Secret("k")
        #expect(
            [
                Office.bearerAuth(key), Office.headerKey(key), Office.queryKey(key),
                Office.basicAuth(user: "u", password: key),
            ]
                == [.bearer(key), .header("X-Key", key), .query("key", key), .basic(user: "u", password: key)])
    }
}
