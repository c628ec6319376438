import Foundation
import Testing

@testable import KotlinGenerator

/// What the generator writes is compiled and round-tripped through Swift by Tests/Kotlin.
@Suite(.serialized)
struct KotlinGeneratorTests {
    let workshop: Workshop

    init() throws { workshop = try Workshop() }

    @Test func takesStoredPropertiesInOrderAndLeavesComputedOnes() throws {
        let files = try workshop.bindings(
            state: """
                public var é: String; public private(set) var guarded: Int
                public var watched: Bool {
                    didSet {}
                }
                public var settable: Int { get { 1 } set {} }
                var computed: Int { 1 }
                public static let shared = 1
                """)
        let properties = try #require(files["Home.kt"]).matches(of: #/val (.+: .+),/#).map(\.output.1)
        #expect(properties == ["é: String", "guarded: Long", "watched: Boolean"])
        #expect(files["NotesBindings.kt"]?.contains(#""Home" -> Home(port)"#) == true)
    }

    @Test(arguments: [
        ("public var tags: Set<String>", "Home.State.tags", "Set is not a supported type"),
        ("public var pair: (Int, Int)", "Home.State.pair", "tuple"),
        ("public var twice: Int??", "Home.State.twice", "nested optional"),
        ("public var byID: [Int: String]", "Home.State.byID", "keys are Int"),
        ("private var hidden = 0", "Home.State.hidden", "stored but private"),
        ("public class Box {}; public var box: [Box]", "Home.State.box", "Box is not a plain struct"),
        ("public struct Box<T> {}; public var box: Box<Int>", "Home.State.box", "Box is not a plain struct"),
        ("public enum Level: Int { case low }; public var level: Level", "Home.State.level", "not an enum of strings"),
        ("private enum CodingKeys: CodingKey { case a }", "Home.initialState", "Home.State has custom coding"),
    ])
    func namesWhatItCannotExpress(state: String, place: String, reason: String) {
        #expect { try workshop.bindings(state: state) } throws: {
            "\($0)".hasPrefix("\(place) cannot cross to Kotlin") && "\($0)".contains(reason)
        }
    }

    @Test func refusesASecretAnywhereInAState() throws {
        let http = try workshop.compile("TandemHTTP", "public struct Secret {}")
        let state = "public struct Form { public var keys: [Secret?] }; public var form: Form?"
        #expect { try workshop.bindings(state: state, others: [http]) } throws: {
            "\($0)".hasPrefix("Home.State.Form.keys cannot cross to Kotlin: a Secret")
        }
    }

    @Test func asksForAnotherModuleAndThenFollowsItsRecursiveTypes() throws {
        let markup = try workshop.compile(
            "Markup", "public enum Block { case quote([Block]) }; public struct Unused {}")
        let files = try workshop.bindings(state: "public var body: Block", others: [markup])
        #expect(files.keys.sorted() == ["Block.kt", "Home.kt", "NotesBindings.kt"])
        #expect(throws: GeneratorError.needsModule("Markup")) {
            try workshop.files(screens: workshop.folder.appending(path: "App.symbols.json"))
        }
    }

    @Test func theFingerprintFollowsTheTypesAndNotTheirComments() throws {
        func fingerprint(_ state: String) throws -> Substring {
            let bindings = try #require(try workshop.bindings(state: state)["NotesBindings.kt"])
            return try #require(bindings.firstMatch(of: #/fingerprint = "(\w+)"/#)).output.1
        }
        let original = try fingerprint("public var count: Int")
        #expect(try fingerprint("\n/// How many.\npublic var count: Int") == original)
        #expect(try fingerprint("public var count: Int?") != original)
        #expect(try fingerprint("public var total: Int") != original)
    }

    @Test func theFingerprintReplacesOnlyItsOwnFile() throws {
        let url = workshop.folder.appending(path: "Fingerprint.swift")
        try FingerprintFile(url: url, fingerprint: "a1").write()
        try FingerprintFile(url: url, fingerprint: "a1").check()
        #expect(throws: GeneratorError.self) { try FingerprintFile(url: url, fingerprint: "b2").check() }
        try Data("let mine = 1".utf8).write(to: url)
        #expect(throws: GeneratorError.self) { try FingerprintFile(url: url, fingerprint: "b2").write() }
    }

    @Test func findsStaleFilesAndLeavesHandWrittenOnesAlone() throws {
        let folder = OutputFolder(url: workshop.folder)
        let (old, new) = (OutputFolder.marker + "\nold\n", OutputFolder.marker + "\nnew\n")
        try Data("mine".utf8).write(to: workshop.folder.appending(path: "Mine.kt"))
        try folder.write(["Changed.kt": old, "Gone.kt": old, "Same.kt": old])
        let wanted = ["Added.kt": new, "Changed.kt": new, "Same.kt": old]
        #expect { try folder.check(wanted) } throws: { "\($0)".contains("stale: Added.kt, Changed.kt, Gone.kt.") }
        try folder.write(wanted)
        try folder.check(wanted)
        #expect(throws: GeneratorError.self) { try folder.write(["Mine.kt": new]) }
        #expect(try String(contentsOf: workshop.folder.appending(path: "Mine.kt"), encoding: .utf8) == "mine")
    }
}
