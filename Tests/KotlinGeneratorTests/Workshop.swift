import Foundation
import Testing

@testable import KotlinGenerator

/// A temporary folder in which the real compiler turns small modules into symbol graphs.
final class Workshop {
    let folder = FileManager.default.temporaryDirectory.appending(path: "kotlin generator \(UUID())")

    init() throws { try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// Compiles `source`, which can import the modules compiled before it, and returns its graph.
    @discardableResult
    func compile(_ module: String, _ source: String) throws -> URL {
        try Data(source.utf8).write(to: folder.appending(path: "\(module).swift"))
        let compiler = Process()
        compiler.executableURL = URL(filePath: "/usr/bin/env")
        compiler.arguments = [
            "swiftc", "-emit-module", "-module-name", module, "-I", folder.path,
            "-emit-module-path", folder.appending(path: "\(module).swiftmodule").path,
            "-emit-symbol-graph", "-emit-symbol-graph-dir", folder.path,
            "-symbol-graph-minimum-access-level", "private", folder.appending(path: "\(module).swift").path,
        ]
        try compiler.run()
        compiler.waitUntilExit()
        try #require(compiler.terminationStatus == 0)
        return folder.appending(path: "\(module).symbols.json")
    }

    /// The files for an app with one screen, whose State has the members `state`.
    func bindings(state: String, others: [URL] = []) throws -> [String: String] {
        try compile("TandemScreens", "public protocol Screen {}")
        let imports = others.map { "import \($0.lastPathComponent.prefix { $0 != "." })\n" }.joined()
        let graph = try compile(
            "App",
            """
            \(imports)import TandemScreens
            public struct Home: Screen {
                public struct State { \(state) }
                public enum Intent { case tapped }
                public let initialState: State
                public func handle(_ intent: Intent, _ state: inout State) {}
            }
            """)
        return try files(screens: graph, others: others)
    }

    func files(screens: URL, others: [URL] = []) throws -> [String: String] {
        let options = ["--screens", screens.path, "--name", "Notes", "--package", "com.example", "--output", "out"]
        let generator = try KotlinGenerator(arguments: (options + others.flatMap { ["--graph", $0.path] })[...])
        return try generator.files(for: generator.schema())
    }
}
