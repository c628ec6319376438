import Foundation
import TandemScreens
import TandemTesting
import Testing

@testable import TandemWeb

@MainActor @Suite(.timeLimit(.minutes(2)))
final class PictureTests {
    private let file = URL.temporaryDirectory.appending(path: UUID().uuidString)

    deinit { try? FileManager.default.removeItem(at: file) }

    @Test(arguments: [("GIF89a", "image/gif"), ("<?xml?><svg/>", "image/svg+xml"), ("<html><script>", nil)])
    func theTypeComesFromTheBytesAndNothingCanRun(content: String, type: String?) async throws {
        try Data(content.utf8).write(to: file)
        let pictures = Pictures(patience: .seconds(60)) { [file] _ in file }
        let response = await pictures.response(for: pictures.path(for: Picture(url: "a")))
        #expect(response.headers["Content-Type"] == type)
        #expect(response.body == (type == nil ? Data() : Data(content.utf8)))
        #expect(type == nil || response.headers["Content-Security-Policy"]?.hasPrefix("sandbox;") == true)
    }

    @Test func aPictureThatNoViewDrewIsNeverFetched() async {
        let pictures = Pictures { [file] _ in
            Issue.record("The engine was asked for a picture.")
            return file
        }
        _ = pictures.path(for: Picture(url: "a"))
        for name in ["a", makeToken()] { #expect(await pictures.response(for: Pictures.prefix + name).status == 404) }
    }

    @Test func aSlowPictureFreesItsConnectionAndIsAnnouncedWhenItComes() async throws {
        try Data("GIF89a".utf8).write(to: file)
        let clock = TestClock()
        let engine = Notebook { [file] in
            try await clock.sleep(for: .seconds(1))
            return file
        }
        let visitor = try await Visitor(Site(engine))
        let path = String(try #require(try await visitor.listen().html.firstMatch(of: /src="(.*?)"/)).1)
        #expect(await visitor.site.respond(to: Request(path: path)).status == 204)
        try await clock.advanceWhenSleeping(by: .seconds(1))
        var announced: [String] = []
        while announced.isEmpty { announced = try await visitor.nextUpdate().pictures }
        #expect(announced == [path])
    }
}
