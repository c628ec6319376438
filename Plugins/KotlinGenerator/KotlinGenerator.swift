import Foundation

/// Turns symbol graphs into Kotlin bindings. The `generate-kotlin` plugin runs it, and reads its output and status.
@main
struct KotlinGenerator {
    var screenGraphs: [URL] = []
    var otherGraphs: [URL] = []
    /// Modules that are no target of the package, so that none of their types can be bridged.
    var foreignModules: Set<String> = []
    var name = ""
    var package = ""
    var output = ""
    /// The Swift file to write the bindings' fingerprint to.
    var fingerprintPath: String?
    var isChecking = false

    static func main() {
        do {
            try KotlinGenerator(arguments: CommandLine.arguments.dropFirst()).run()
        } catch {
            print(error)
            exit((error as? GeneratorError)?.status ?? 1)
        }
    }

    init(arguments: ArraySlice<String>) throws {
        var arguments = arguments
        while let option = arguments.popFirst() {
            func value() throws -> String {
                guard let value = arguments.popFirst() else { throw GeneratorError.usage("\(option) needs a value.") }
                return value
            }
            switch option {
            case "--screens": screenGraphs.append(URL(filePath: try value()))
            case "--graph": otherGraphs.append(URL(filePath: try value()))
            case "--foreign": foreignModules.insert(try value())
            case "--name": name = try value()
            case "--package": package = try value()
            case "--output": output = try value()
            case "--fingerprint": fingerprintPath = try value()
            case "--check": isChecking = true
            default: throw GeneratorError.usage("\(option) is not an option.")
            }
        }
        guard !output.isEmpty else { throw GeneratorError.usage("--output is missing.") }
        guard name.isIdentifier else { throw GeneratorError.usage("--name needs one word, such as Notes.") }
        guard package.components(separatedBy: ".").allSatisfy(\.isIdentifier) else {
            throw GeneratorError.usage("--package needs a Kotlin package, such as com.example.notes.")
        }
    }

    func schema() throws -> Schema {
        let symbols = try SymbolTable(screenGraphs: screenGraphs, otherGraphs: otherGraphs, foreign: foreignModules)
        return try SchemaReader.read(symbols)
    }

    func files(for schema: Schema) throws -> [String: String] {
        try KotlinWriter(schema: schema, name: name, package: package).files()
    }

    func run() throws {
        let schema = try schema()
        let folder = OutputFolder(url: URL(filePath: output))
        if isChecking { try folder.check(files(for: schema)) } else { try folder.write(files(for: schema)) }
        guard let fingerprintPath else { return }
        let file = FingerprintFile(url: URL(filePath: fingerprintPath), fingerprint: schema.fingerprint)
        if isChecking { try file.check() } else { try file.write() }
    }
}

enum GeneratorError: Error, Equatable, CustomStringConvertible {
    case failed(String)
    case usage(String)
    case needsModule(String)

    var status: Int32 {
        switch self {
        case .failed: 1
        case .usage: 2
        case .needsModule: 3
        }
    }

    var description: String {
        switch self {
        case .failed(let text), .usage(let text), .needsModule(let text): text
        }
    }
}

extension String {
    var isIdentifier: Bool { first?.isNumber == false && allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } }
}
