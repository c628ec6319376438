import Foundation
import TandemAccounts
import TandemHTTP
import TestSupport
import Testing

struct FileSecretStoreTests {
    let parent: TemporaryFolder
    var folder: URL { parent.url.appendingPathComponent("secrets") }

    init() throws { parent = try TemporaryFolder() }

    @Test func keepsReplacesAndRemovesSecretsOfAnyName() throws {
        let store = FileSecretStore(folder: folder)
        let names = ["key", "Key", "../key", "a/b", ""]
        for name in names {
            #expect(try store.secret(named: name) == nil)
            try store.setSecret(nil, named: name)
            try store.setSecret(Secret("first"), named: name)
            try store.setSecret(Secret("é\n\(name)"), named: name)
        }
        #expect(
            try names.map { try FileSecretStore(folder: folder).secret(named: $0) } == names.map { Secret("é\n\($0)") })
        for name in names { try store.setSecret(nil, named: name) }
        #expect(try FileManager.default.subpathsOfDirectory(atPath: parent.url.path) == ["secrets"])
    }

    @Test func onlyTheOwnerCanReadThem() throws {
        try FileSecretStore(folder: folder).setSecret(Secret("s"), named: "key")
        let paths =
            [folder] + (try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil))
        #expect(
            try paths.map { try FileManager.default.attributesOfItem(atPath: $0.path)[.posixPermissions] as? Int } == [
                0o700, 0o600,
            ])
    }

    @Test func failureNamesThePlaceAndNotTheSecret() async throws {
        try Data().write(to: folder)
        let error = await failure(SecretStoreError.self) {
            try FileSecretStore(folder: folder).setSecret(Secret("hunter2"), named: "key")
        }
        let message = try #require(error?.description)
        #expect(message.contains(folder.path) && !message.contains("hunter2"))
    }
}
