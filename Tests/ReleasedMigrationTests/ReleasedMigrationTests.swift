import Foundation
import Testing

@testable import ContactsEngine
@testable import HeadlinesLibrary
@testable import KittensEngine
@testable import TandemDatabase
@testable import TandemSync

/// `Tests/Fixtures/migrations` has each released step as its release ran it. Never change one of those files.
struct ReleasedMigrationTests {
    private static let folder = URL(filePath: #filePath).deletingLastPathComponent()
        .appending(path: "../Fixtures/migrations")

    private let steps =
        Schema.migrations + Directory.migrations + Kittens.migrations + [.tandemRepositories, ImageFolder.firstSchema]

    @Test(arguments: try FileManager.default.contentsOfDirectory(atPath: folder.path))
    func aReleasedStepKeepsItsNameAndItsText(file: String) throws {
        let released = try String(contentsOf: Self.folder.appending(path: file), encoding: .utf8)
        let step = try #require(steps.first { $0.name + ".sql" == file })
        #expect(step.script == released)
    }
}
