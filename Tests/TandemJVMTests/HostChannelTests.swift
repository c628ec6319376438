import Foundation
import TandemHTTP
import TandemScreens
import Testing

@testable import TandemJVM

struct HostChannelTests {
    let channel = HostChannel()

    func nextQuestion() async throws -> HostChannel.Envelope {
        let json = await withCheckedContinuation { continuation in
            Thread.detachNewThread { continuation.resume(returning: channel.nextQuestion()) }
        }
        return try Wire.decode(HostChannel.Envelope.self, from: json)
    }

    func startRequest() throws -> Task<HTTPResponse, any Error> {
        let request = HTTPRequest(url: try #require(URL(string: "https://example.com")))
        return Task { try await HostTransport(channel: channel, engine: 1).send(request, maximumBodySize: 3) }
    }

    @Test func theLimitHoldsEvenIfTheAppsTransportIgnoresIt() async throws {
        let request = try startRequest()
        channel.answer(try await nextQuestion().id, head: Data(#"{"status":200}"#.utf8), body: Data(count: 4))
        await #expect(throws: HTTPError(.tooLarge(limit: 3))) { try await request.value }
    }

    @Test func aMalformedAnswerFailsItsQuestion() async throws {
        let request = try startRequest()
        channel.answer(try await nextQuestion().id, head: Data("{".utf8), body: Data())
        await #expect(throws: BridgeError.self) { try await request.value }
    }

    @Test func cancellingWithdrawsTheQuestionAndDropsItsLateAnswer() async throws {
        let request = try startRequest()
        let asked = try await nextQuestion()
        request.cancel()
        let withdrawn = try await nextQuestion()
        #expect(withdrawn.id == asked.id && withdrawn.question == .cancel)
        channel.answer(asked.id, head: Data(#"{"status":200}"#.utf8), body: Data())
        await #expect(throws: CancellationError.self) { try await request.value }
    }

    @Test func aCancelThatRacesItsQuestionIsNeverLost() async throws {
        for _ in 1...500 {
            let request = try startRequest()
            request.cancel()
            await #expect(throws: CancellationError.self) { try await request.value }
        }
    }
}
