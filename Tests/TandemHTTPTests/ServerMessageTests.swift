import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct ServerMessageTests {
    func message(of body: String, to endpoint: Endpoint<Void> = .init(.post, ""), credential: Credential? = nil) async
        -> String?
    {
        let transport = ScriptedTransport { _ in .text(body, status: 422) }
        let http = HTTPClient(transport: transport, baseURL: address("https://a.example"), credential: credential)
        return await failure(HTTPError.self) { try await http.send(endpoint) }?.serverMessage
    }

    @Test(arguments: [
        (#"{"message":"No title.","url":"/docs"}"#, "No title."),
        (#"{"title":"Invalid","detail":"No title."}"#, "No title."),
        (#"{"error":"invalid_grant","error_description":"It expired."}"#, "It expired."),
        (#"{"error":{"status":400,"message":"No title."}}"#, "No title."),
        (#"{"errors":[{"message":"No title."},{"message":"No owner."}]}"#, "No title.; No owner."),
        (#"{"errors":{"title":["is blank"]}}"#, "title: is blank"),
        ("No title.\n", "No title."),
        (#"{"message":"a\u001b[2J\r\n\u202eb"}"#, "a [2J b"),
        ("<html>Bad gateway</html>", nil), (#"{"code":7}"#, nil), (#"{"message":"cut"#, nil), ("", nil),
    ])
    func refusalCarriesTheServersWordsAsOnePlainLine(body: String, expected: String?) async {
        #expect(await message(of: body) == expected)
    }

    @Test func longMessageIsCut() async {
        #expect(await message(of: String(repeating: "a", count: 900)) == String(repeating: "a", count: 499) + "…")
    }

    @Test(arguments: [
        Credential.bearer(Secret("hunter 22")), .query("k", Secret("hunter 22")), .cookie("c", Secret("hunter 22")),
        .authorization(scheme: "token", Secret("hunter 22")), .basic(user: "u", password: Secret("hunter 22")),
    ])
    func credentialThatTheServerRepeatsIsHidden(credential: Credential) async {
        let said = await message(of: "Not hunter 22 nor hunter%2022", credential: credential)
        #expect(said == "Not <secret> nor <secret>")
    }

    @Test(arguments: [
        HTTPBody.json(["user": ["password": Secret("hunter2")]]), .form(fields: [.field("client_secret", "hunter2")]),
        .multipart([.field("token", Secret("hunter2"))]),
    ])
    func passwordInTheBodyIsHidden(body: HTTPBody) async {
        #expect(await message(of: "hunter2 is weak", to: Endpoint(.post, "", body: body)) == "<secret> is weak")
    }
}
