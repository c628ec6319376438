/// Lays a ``Schema`` out as Kotlin: a file for each top-level type, and one for the app.
struct KotlinWriter {
    private let schema: Schema
    private let name: String
    private let package: String
    /// What to write, by path. The toolkit's types are left out of an app, since the Kotlin runtime has them.
    private var declarations: [[String]: Declaration] = [:]
    private var screens: [[String]: ScreenType] = [:]

    private var paths: [[String]] { Array(declarations.keys) + screens.keys }

    init(schema: Schema, name: String, package: String) throws {
        (self.schema, self.name, self.package) = (schema, name, package)
        for (type, declaration) in schema.declarations where schema.isToolkit || type.module != TypeName.toolkitModule {
            guard declarations.updateValue(declaration, forKey: type.path) == nil else { throw Self.clash("\(type)") }
        }
        for screen in schema.screens {
            let isTaken = screens.keys.contains { $0.last == screen.name.simple }
            guard !isTaken, declarations[screen.name.path] == nil else { throw Self.clash(screen.name.simple) }
            screens[screen.name.path] = screen
        }
        if paths.contains(where: { $0[0] == "\(name)Bindings" }) { throw Self.clash("\(name)Bindings") }
    }

    private static func clash(_ name: String) -> GeneratorError {
        .failed("Two types would both be called \(name) in Kotlin. Rename one.")
    }

    /// The sealed type of all screens, which gives way to a screen that has its name.
    private var sealedName: String {
        paths.contains { $0[0] == "\(name)Screen" } ? "Any\(name)Screen" : "\(name)Screen"
    }

    /// The text of each file, by name.
    func files() -> [String: String] {
        var files: [String: String] = [:]
        for top in Set(paths.map { $0[0] }) { files["\(top).kt"] = file(for: top) { type(at: [top], $0) } }
        if !schema.isToolkit { files["\(name)Bindings.kt"] = file(for: "", bindings) }
        return files
    }

    private func file(for top: String, _ body: (KotlinNames) -> [String]) -> String {
        let cases = declarations.values.filter { $0.name.path[0] == top }.flatMap { declaration -> [String] in
            guard case .enumeration(let cases) = declaration.kind else { return [] }
            return cases.map { DeclarationWriter.className($0, in: declaration) }
        }
        let nested = paths.filter { $0[0] == top }.flatMap { $0.dropFirst() }
        let names = KotlinNames(package: package, nested: Set(nested + cases), topLevel: Set(paths.map { $0[0] }))
        let lines = body(names)
        let imports = names.imports.sorted().map { "import \($0)" }
        let sections = [[OutputFolder.marker, "package \(package)"], imports, lines].filter { !$0.isEmpty }
        return sections.joined(separator: [""]).joined(separator: "\n") + "\n"
    }

    private func type(at path: [String], _ names: KotlinNames) -> [String] {
        let children = Set(paths.filter { $0.count > path.count && $0.starts(with: path) }.map { $0[path.count] })
        let nested = children.sorted().map { type(at: path + [$0], names) }
        if let declaration = declarations[path] {
            return DeclarationWriter(declaration: declaration, names: names, nested: nested).lines
        }
        guard let screen = screens[path] else { return ["object \(path[path.count - 1])"].block(nested) }
        let store = "\(names.runtime("Store"))<\(names.type(screen.state)), \(names.type(screen.intent))>"
        let head = [
            "class \(screen.name.simple) internal constructor(port: \(names.runtime("ScreenPort"))) :",
            "    \(store)(port, \(names.codec(screen.state)), \(names.codec(screen.intent))),",
            "    \(sealedName)",
        ]
        return screen.comment.kotlinComment + head.block(nested)
    }

    private func bindings(_ names: KotlinNames) -> [String] {
        let route = schema.route.map { (type: names.type($0), codec: names.codec($0)) }
        let base = "\(names.runtime("Bindings"))<\(sealedName), \(route?.type ?? "Nothing")>"
        let cases = schema.screens.map { "\"\($0.name.simple)\" -> \(names.type(.declared($0.name)))(port)" }
        let string = names.spell("kotlin.String")
        return [
            "/** Any screen of \(name). A `when` over it must name every screen. */",
            "sealed interface \(sealedName) : \(names.runtime("AnyStore"))", "",
            "/** What `Library.open` needs to know of \(name). */",
        ]
            + ["object \(name)Bindings : \(base)"].block([
                ["override val routes = \(route?.codec ?? "\(names.runtime("Codecs")).nothing")"],
                ["override val fingerprint = \(schema.fingerprint.kotlinLiteral)"],
                [
                    "override fun screen(name: \(string), port: \(names.runtime("ScreenPort"))): \(sealedName)? = when (name)"
                ]
                .block([cases + ["else -> null"]]),
            ])
    }
}
