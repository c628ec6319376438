/// Finds the screens and routes in a ``SymbolTable``, and every type that they lead to.
struct SchemaReader {
    private enum ID {
        static let screen = "s:13TandemScreens6ScreenP"
        static let rootCoordinator = "s:13TandemScreens15RootCoordinatorP"
        static let encodable = "s:SE"
        static let rawRepresentable = "s:SY"
        static let (array, optional, dictionary) = ("s:Sa", "s:Sq", "s:SD")
    }

    private let symbols: SymbolTable
    private var schema = Schema()
    private var begun: Set<TypeName> = []

    static func read(_ symbols: SymbolTable) throws -> Schema {
        var reader = SchemaReader(symbols: symbols)
        if symbols.screenModules == [TypeName.toolkitModule] { try reader.readToolkit() } else { try reader.readApp() }
        return reader.schema
    }

    private init(symbols: SymbolTable) { self.symbols = symbols }

    private mutating func readToolkit() throws {
        schema.isToolkit = true
        for type in symbols.types(conformingTo: ID.encodable) where type.accessLevel == "public" {
            if type.swiftGenerics == nil { _ = try declare(type, at: type.name) }
        }
    }

    private mutating func readApp() throws {
        for screen in symbols.types(conformingTo: ID.screen) {
            let name = symbols.name(of: screen)
            guard screen.swiftGenerics == nil else { throw unsupported("\(name)", "it is a generic screen") }
            let state = try type(in: "initialState", of: screen)
            let intent = try type(in: "handle(_:_:)", of: screen)
            try refuseSecrets(in: state, at: "\(name)'s State")
            schema.screens.append(ScreenType(name: name, comment: screen.summary, state: state, intent: intent))
        }
        guard !schema.screens.isEmpty else {
            throw GeneratorError.failed("No type in \(symbols.screenModules.joined(separator: ", ")) is a Screen.")
        }
        let roots = symbols.types(conformingTo: ID.rootCoordinator)
        guard roots.count == 1 else { return }
        let route = try type(in: "destination(for:)", of: roots[0])
        try refuseSecrets(in: route, at: "\(roots[0].name)'s Route")
        schema.route = route
    }

    /// The first type in a member's declaration. Unlike an associated type, it is there however that was inferred.
    private mutating func type(in member: String, of owner: Symbol) throws -> ValueType {
        guard let symbol = symbols.members(of: owner).first(where: { $0.name == member }) else {
            throw unsupported(owner.name, "it does not declare \(member) itself")
        }
        var tokens = Tokens(symbol.fragments)
        tokens.skip(past: ":")
        return try type(&tokens, at: "\(owner.name).\(member)")
    }

    // MARK: Types

    private mutating func type(_ tokens: inout Tokens, at place: String) throws -> ValueType {
        var result: ValueType
        if tokens.take("[") {
            let first = try type(&tokens, at: place)
            result = tokens.take(":") ? try dictionary(first, try type(&tokens, at: place), at: place) : .array(first)
            tokens.skip(past: "]")
        } else {
            result = try namedType(&tokens, at: place)
        }
        while tokens.take("?") { result = try optional(result, at: place) }
        return result
    }

    private mutating func namedType(_ tokens: inout Tokens, at place: String) throws -> ValueType {
        var last = tokens.next()
        while tokens.take(".") { last = tokens.next() }
        guard let last, let id = last.id else {
            throw unsupported(place, "it is a tuple, a function or an existential. Use a struct or an enum")
        }
        if [ID.array, ID.optional, ID.dictionary].contains(id), tokens.take("<") {
            defer { tokens.skip(past: ">") }
            let first = try type(&tokens, at: place)
            if tokens.take(",") { return try dictionary(first, try type(&tokens, at: place), at: place) }
            return id == ID.array ? .array(first) : try optional(first, at: place)
        }
        let module = SymbolTable.module(of: id)
        if let primitive = Primitive.all[module]?.first(where: { $0.swift == last.text }) {
            return .primitive(primitive)
        }
        if module == "Foundation", last.text == "TimeInterval" { return .primitive(.double) }
        guard let symbol = try symbols.symbol(id) else {
            throw unsupported(place, "\(last.text) is not a supported type")
        }
        guard symbol.kind.identifier == "swift.typealias" else { return try declare(symbol, at: place) }
        var aliased = Tokens(symbol.fragments)
        aliased.skip(past: "=")
        return try type(&aliased, at: place)
    }

    private func optional(_ wrapped: ValueType, at place: String) throws -> ValueType {
        if case .optional = wrapped {
            throw unsupported(place, "JSON cannot tell the two nils of a nested optional apart")
        }
        return .optional(wrapped)
    }

    private func dictionary(_ key: ValueType, _ value: ValueType, at place: String) throws -> ValueType {
        guard key == .primitive(.string) else { throw unsupported(place, "its keys are \(key.shape), not String") }
        return .dictionary(value)
    }

    // MARK: Declarations

    private mutating func declare(_ symbol: Symbol, at place: String) throws -> ValueType {
        let name = symbols.name(of: symbol)
        guard begun.insert(name).inserted else { return .declared(name) }
        guard ["swift.struct", "swift.enum"].contains(symbol.kind.identifier), symbol.swiftGenerics == nil else {
            throw unsupported(place, "\(name) is not a plain struct or enum")
        }
        guard !symbol.accessLevel.hasSuffix("private") else { throw unsupported(place, "\(name) is private") }
        let members = symbols.members(of: symbol)
        let codingMembers = ["CodingKeys", "encode(to:)", "init(from:)"]
        if let custom = members.first(where: { $0.location != nil && codingMembers.contains(where: $0.name.hasSuffix) })
        {
            throw unsupported(place, "\(name) has custom coding (\(custom.name))")
        }
        let cases = members.filter { $0.kind.identifier == "swift.enum.case" }
        let kind: Declaration.Kind
        if symbols.conforms(symbol, to: ID.rawRepresentable) {
            let initializer = members.first { $0.name == "init(rawValue:)" && $0.location == nil }
            guard initializer?.declaration.contains(": String)") == true, !cases.isEmpty else {
                throw unsupported(place, "\(name) has raw values, but is not an enum of strings")
            }
            kind = .choice(try cases.map(rawCase))
        } else if symbol.kind.identifier == "swift.enum" {
            kind = .enumeration(try cases.map { try enumCase($0) })
        } else {
            kind = .structure(try members.filter(isStored).map { try field($0, of: symbol) })
        }
        schema.declarations[name] = Declaration(name: name, comment: symbol.summary, kind: kind)
        return .declared(name)
    }

    /// A symbol graph shows accessors for `private(set)` and observed properties, as it does for computed ones.
    private func isStored(_ member: Symbol) throws -> Bool {
        guard member.kind.identifier == "swift.property", member.location != nil else { return false }
        guard member.declaration.contains("{") else { return true }
        return try member.source().prefixMatch(of: #/[^={};\r\n]*\{(?!\s*(?:didSet|willSet))/#) == nil
    }

    private mutating func field(_ property: Symbol, of owner: Symbol) throws -> Field {
        let place = property.pathComponents.joined(separator: ".")
        guard property.accessLevel == owner.accessLevel || property.accessLevel == "public" else {
            throw unsupported(place, "it is stored but \(property.accessLevel), and a view would still receive it")
        }
        var tokens = Tokens(property.fragments)
        tokens.skip(past: ":")
        return Field(label: property.name, type: try type(&tokens, at: place), comment: property.summary)
    }

    private mutating func enumCase(_ symbol: Symbol) throws -> Case {
        var result = Case(name: String(symbol.name.prefix { $0 != "(" }), comment: symbol.summary)
        var tokens = Tokens(symbol.fragments)
        tokens.skip(past: "case")
        guard tokens.skip(past: "(") else { return result }
        repeat {
            let label = tokens.label()
            let type = try type(&tokens, at: symbol.pathComponents.joined(separator: "."))
            result.fields.append(Field(label: label, type: type))
        } while tokens.finishValue()
        return result
    }

    private func rawCase(_ symbol: Symbol) throws -> Case {
        let written = try symbol.source().prefixMatch(of: #/`?\w+`?\s*=\s*([^\s"]*"[^"]*")/#)?.output.1
        guard written.map({ $0.hasPrefix("\"") && !$0.contains("\\") }) ?? true else {
            throw unsupported(symbol.pathComponents.joined(separator: "."), "its raw value is not a plain string")
        }
        let rawValue = written.map { String($0.dropFirst().dropLast()) } ?? symbol.name
        return Case(name: symbol.name, rawValue: rawValue, comment: symbol.summary)
    }

    private func refuseSecrets(in root: ValueType, at rootPlace: String) throws {
        var seen: Set<TypeName> = []
        var pending = [(type: root, place: rootPlace)]
        while let (type, place) = pending.popLast() {
            if type.element == .primitive(.secret) {
                throw unsupported(place, "a Secret may be part of an Intent, but not of \(rootPlace)")
            }
            guard case .declared(let name) = type.element, seen.insert(name).inserted else { continue }
            for field in schema.declarations[name]?.fields ?? [] {
                pending.append((field.type, "\(name)" + (field.label.map { ".\($0)" } ?? "")))
            }
        }
    }

    private func unsupported(_ place: String, _ reason: String) -> GeneratorError {
        .failed("\(place) cannot cross to Kotlin: \(reason).")
    }
}
