import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct SecretTests {
    static let secret = Secret("hunter2")

    func everyPrinting(of value: Any) -> String {
        var text = "\(value) \(String(reflecting: value))"
        dump(value, to: &text)
        return text
    }

    @Test(arguments: [
        Credential.bearer(secret), .header("X-Key", secret), .query("key", secret), .basic(user: "u", password: secret),
    ])
    func credentialReachesTheServerAndNoLogOrError(credential: Credential) async throws {
        let transport = ScriptedTransport { .text("no: \($0.url) \($0.headers.fields)", status: 401) }
        let log = Shared("")
        let http = HTTPClient(transport: transport, credential: credential).logged { line in log.update { $0 += line } }
        let error = try #require(
            await failure(HTTPError.self) { try await http.send(HTTPRequest(url: address("https://api.example/a"))) })
        let request = try #require(await transport.requests.first)
        let spellings = ["hunter2", Data("u:hunter2".utf8).base64EncodedString()]

        #expect(spellings.contains { "\(request.url) \(request.headers.fields)".contains($0) })
        #expect(log.value.hasPrefix("GET api.example/a: 401 in "))
        let shown = [
            log.value, error.localizedDescription, everyPrinting(of: error), everyPrinting(of: request),
            everyPrinting(of: http),
        ]
        #expect(!spellings.contains { shown.joined().contains($0) })
    }

    @Test func passwordInAnAddressIsNotShown() {
        let error = HTTPError(.unreachable, url: address("https://me:hunter2@api.example:8/a?key=hunter2"))
        #expect(error.address == "api.example:8/a")
    }

    @Test func secretIsEncodedOnlyForARequestBody() async throws {
        #expect(throws: EncodingError.self) { try JSONEncoder().encode([Self.secret]) }
        let transport = ScriptedTransport { _ in .text("") }
        let http = HTTPClient(transport: transport, baseURL: address("https://api.example"))
        try await http.send(Endpoint<Void>(.post, "login", body: .json([Self.secret])))
        #expect(await transport.requests.first?.text == "[\"hunter2\"]")
    }
}
