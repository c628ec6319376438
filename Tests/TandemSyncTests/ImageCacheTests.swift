import Foundation
import TandemHTTP
import TandemTesting
import Testing

@testable import TandemSync

final class ImageCacheTests: Sendable {
    private static let picture = Data("GIF89a".utf8) + Data(count: 94)

    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    let server = ScriptedTransport(hosts: ["inner.invalid": ["10.0.0.1"]]) { _ in HTTPResponse(body: picture) }

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func url(_ name: String) -> String { "https://pictures.invalid/\(name)" }

    private func cache(diskBudget: Int = 330, protected: [String] = []) -> ImageCache {
        ImageCache(folder: folder, transport: server, diskBudget: diskBudget) { Set(protected.map(self.url)) }
    }

    private func stored(of names: String, in cache: ImageCache) async throws -> String {
        var found = ""
        for name in names where try await cache.storedFile(for: url("\(name)")) != nil { found.append(name) }
        return found
    }

    @Test func downloadsOnceForManyCallersAndAcrossRestarts() async throws {
        let first = cache()
        let callers = (0..<20).map { _ in Task { try await first.file(for: url("a")) } }
        for caller in callers { #expect(try await Data(contentsOf: caller.value) == Self.picture) }
        #expect(try await cache().data(for: url("a")) == Self.picture)
        #expect(try await cache().storedFile(for: url("b")) == nil)
        #expect(await server.requests.count == 1)
    }

    @Test func evictsTheLeastRecentlyUsed() async throws {
        let cache = cache()
        for name in "abcad" { _ = try await cache.file(for: url("\(name)")) }
        #expect(try await stored(of: "abcd", in: cache) == "acd")
        #expect(try await cache.diskUse == 300)
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).count { $0.hasSuffix(".gif") } == 3)
    }

    @Test func protectedPicturesOutlastAnyBudget() async throws {
        let cache = cache(protected: ["a"])
        for name in "abcde" { _ = try await cache.file(for: url("\(name)")) }
        #expect(try await stored(of: "abcde", in: cache) == "ade")
        try await cache.setDiskBudget(0)
        #expect(try await stored(of: "abcde", in: cache) == "a")
    }

    @Test func twoCachesOnOneFolderKeepOneBudget() async throws {
        let caches = [cache(), cache()]
        let callers = (0..<12).map { number in Task { try await caches[number % 2].file(for: url("\(number / 2)")) } }
        for caller in callers { _ = try await caller.value }
        #expect(try await caches[0].diskUse <= 330)
    }

    @Test func aFileThatWasPurgedIsFetchedAgain() async throws {
        let cache = cache()
        try FileManager.default.removeItem(at: await cache.file(for: url("a")))
        #expect(try await Data(contentsOf: cache.file(for: url("a"))) == Self.picture)
        #expect(try await cache.diskUse == 100)
    }

    @Test func memoryKeepsTheMostRecentlyUsedWithinItsBudget() {
        var memory = ImageMemory(budget: 250)
        for name in ["a", "b"] { memory.insert(Self.picture, for: name) }
        _ = memory.data(for: "a")
        memory.insert(Self.picture, for: "c")
        memory.insert(Data(count: 251), for: "d")
        #expect(["a", "b", "c", "d"].filter { memory.data(for: $0) != nil } == ["a", "c"])
    }

    @Test(arguments: [
        ("\u{89}PNG\r\n\u{1A}\n", "png"), ("\u{FF}\u{D8}\u{FF}\u{E0}", "jpg"), ("GIF87a", "gif"),
        ("RIFF1234WEBPVP8 ", "webp"), ("\0\0\0\u{1C}ftypavif", "avif"), ("\0\0\0\u{1C}ftypmif1\0\0\0\0avif", "avif"),
        ("<svg/>", "svg"), ("\u{EF}\u{BB}\u{BF}<?xml version='1.0'?>\r\n<!-- a > b --><!DOCTYPE svg><svg/>", "svg"),
        ("", nil), ("<!DOCTYPE html><html><svg/>", nil), ("RIFF1234WAVE", nil), ("\0\0\0\u{1C}ftypisom", nil),
    ])
    func onlyPicturesAreKeptAndNamedForTheirContent(bytes: String, suffix: String?) async throws {
        await server.reply(HTTPResponse(body: Data(bytes.unicodeScalars.map { UInt8($0.value) })))
        let file = try? await cache().file(for: url("a.jpg"))
        #expect(file?.pathExtension == suffix)
        #expect(try await (cache().diskUse == 0) == (suffix == nil))
    }

    @Test func aPrivateHostIsFetchedOnlyIfTrustedEvenByRedirect() async throws {
        await server.reply(HTTPResponse(status: 302, headers: ["Location": "http://inner.invalid/a"]))
        await #expect(throws: SyncFailure.self) { try await cache().file(for: url("a")) }
        await #expect(throws: SyncFailure.self) { try await cache().file(for: "http://inner.invalid/a") }
        #expect(await server.requests.count == 1)
        #expect(try await cache().data(for: "http://inner.invalid/a", trustedHost: "inner.invalid") == Self.picture)
    }
}
