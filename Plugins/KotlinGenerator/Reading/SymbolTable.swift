import Foundation

/// The parts of a symbol graph's symbol that bindings are made from.
struct Symbol: Decodable {
    struct Identifier: Decodable { let precise: String }
    struct Kind: Decodable { let identifier: String }
    struct Comment: Decodable { let lines: [Line] }
    struct Line: Decodable { let text: String }
    struct Generics: Decodable {}

    struct Fragment: Decodable {
        let spelling: String
        let preciseIdentifier: String?
    }

    struct Location: Decodable {
        struct Position: Decodable { let line, character: Int }

        let uri: String
        let position: Position
    }

    let identifier: Identifier
    let kind: Kind
    let pathComponents: [String]
    let accessLevel: String
    let declarationFragments: [Fragment]?
    let docComment: Comment?
    let swiftGenerics: Generics?
    /// Nil for what the compiler synthesized.
    let location: Location?

    var id: String { identifier.precise }
    var name: String { pathComponents.last ?? "" }
    var fragments: [Fragment] { declarationFragments ?? [] }
    var declaration: String { fragments.map(\.spelling).joined() }

    /// The first paragraph of the doc comment.
    var summary: String {
        (docComment?.lines ?? []).map(\.text).prefix { !$0.isEmpty }.joined(separator: " ")
    }

    /// The source text from the symbol's name on, for the little that a symbol graph leaves out.
    func source() throws -> String {
        guard let location else { throw GeneratorError.failed("The source of \(name) is not known.") }
        let path = String(location.uri.trimmingPrefix("file://"))
        let file = FileManager.default.fileExists(atPath: path) ? path : path.removingPercentEncoding ?? path
        let lines = try Data(contentsOf: URL(filePath: file)).split(separator: 10, omittingEmptySubsequences: false)
        let text = lines.dropFirst(location.position.line).joined(separator: [10])
        return String(decoding: Array(text.dropFirst(location.position.character)), as: UTF8.self)
    }
}

/// The symbols of the modules read so far.
struct SymbolTable {
    private struct Graph: Decodable {
        struct Module: Decodable { let name: String }
        struct Relationship: Decodable { let kind, source, target: String }

        let module: Module
        let symbols: [Symbol]
        let relationships: [Relationship]
    }

    /// The modules in which to look for screens.
    private(set) var screenModules: [String] = []
    private var knownModules: Set<String>
    private var symbols: [String: (symbol: Symbol, module: String)] = [:]
    private var memberIDs: [String: Set<String>] = [:]
    private var conformances: [String: Set<String>] = [:]

    init(screenGraphs: [URL], otherGraphs: [URL], foreign: Set<String>) throws {
        knownModules = foreign.union(["Swift", "Foundation"])
        for file in screenGraphs + otherGraphs {
            let graph = try JSONDecoder().decode(Graph.self, from: Data(contentsOf: file))
            knownModules.insert(graph.module.name)
            if screenGraphs.contains(file) { screenModules.append(graph.module.name) }
            for symbol in graph.symbols { symbols[symbol.id] = (symbol, graph.module.name) }
            for link in graph.relationships {
                if link.kind == "memberOf" { memberIDs[link.target, default: []].insert(link.source) }
                if link.kind == "conformsTo" { conformances[link.source, default: []].insert(link.target) }
            }
        }
    }

    /// The module in a symbol's ID, which is its mangled name. Foundation counts as one module on every platform.
    static func module(of id: String) -> String {
        let mangled = id.dropFirst(2)
        let digits = mangled.prefix(while: \.isNumber)
        guard let length = Int(digits) else { return "Swift" }
        let name = String(mangled.dropFirst(digits.count).prefix(length))
        return name == "FoundationEssentials" ? "Foundation" : name
    }

    /// Nil for a type that can never be looked into.
    func symbol(_ id: String) throws -> Symbol? {
        if let found = symbols[id] { return found.symbol }
        let module = Self.module(of: id)
        guard module.isEmpty || knownModules.contains(module) else { throw GeneratorError.needsModule(module) }
        return nil
    }

    func name(of symbol: Symbol) -> TypeName {
        TypeName(module: symbols[symbol.id]?.module ?? "", path: symbol.pathComponents)
    }

    /// In source order.
    func members(of type: Symbol) -> [Symbol] {
        func place(_ symbol: Symbol) -> (Int, Int, String) {
            (symbol.location?.position.line ?? 0, symbol.location?.position.character ?? 0, symbol.id)
        }
        return (memberIDs[type.id] ?? []).compactMap { symbols[$0]?.symbol }.sorted { place($0) < place($1) }
    }

    func conforms(_ type: Symbol, to protocolID: String) -> Bool { conformances[type.id]?.contains(protocolID) == true }

    /// The types in the screen modules that conform to a protocol, by name.
    func types(conformingTo protocolID: String) -> [Symbol] {
        symbols.values.filter { screenModules.contains($0.module) }.map(\.symbol)
            .filter { $0.kind.identifier != "swift.protocol" && conforms($0, to: protocolID) }
            .sorted { $0.pathComponents.lexicographicallyPrecedes($1.pathComponents) }
    }
}
