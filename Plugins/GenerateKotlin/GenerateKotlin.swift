import Foundation
import PackagePlugin

/// `swift package generate-kotlin`: writes Kotlin bindings for the screens of one or more targets.
@main
struct GenerateKotlin: CommandPlugin {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    static let usage = """
        Usage: swift package generate-kotlin --target MODULE --name APP --package KOTLIN.PACKAGE --output FOLDER
                   [--fingerprint FILE.swift] [--check]
        Repeat --target if the app's screens are in several modules. --fingerprint names a file to write in the JNI target,
        by which the library knows its own bindings. --check writes nothing, and fails on stale files.
        """

    func performCommand(context: PluginContext, arguments: [String]) throws {
        if arguments.contains("--help") { return print(Self.usage) }
        var extractor = ArgumentExtractor(arguments)
        let names = extractor.extractOption(named: "target")
        guard !names.isEmpty else { throw Failure(description: Self.usage) }
        let targets = try context.package.targets(named: names)
        let dependencies = targets.flatMap(\.recursiveTargetDependencies)

        var options = extractor.remainingArguments
        for target in targets { options += ["--screens", try symbolGraph(of: target)] }
        // Extracting a graph is the slow part, so the generator names each further module as it comes to need it.
        while let module = try generate(options, context: context) {
            let target = dependencies.first { $0 is SwiftSourceModuleTarget && $0.sourceModule?.moduleName == module }
            options += try target.map { ["--graph", try symbolGraph(of: $0)] } ?? ["--foreign", module]
        }
    }

    private func symbolGraph(of target: any Target) throws -> String {
        // Codable encodes private fields too, so the generator must see them to refuse them.
        let result = try packageManager.getSymbolGraph(for: target, options: .init(minimumAccessLevel: .private))
        let file = "\(target.sourceModule?.moduleName ?? target.name).symbols.json"
        return result.directoryURL.appending(path: file).path(percentEncoded: false)
    }

    /// Returns the name of a module that the generator needs, or nil once it is done.
    private func generate(_ options: [String], context: PluginContext) throws -> String? {
        let (process, output) = (Process(), Pipe())
        process.executableURL = try context.tool(named: "KotlinGenerator").url
        process.arguments = options
        process.standardOutput = output
        try process.run()
        let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
            .trimmingCharacters(in: .newlines)
        process.waitUntilExit()
        switch process.terminationStatus {
        case 0: return nil
        case 2: throw Failure(description: "\(text)\n\(Self.usage)")
        case 3: return text
        default: throw Failure(description: text)
        }
    }
}
