/// Spells types and codecs for one Kotlin file, and collects the imports that this takes.
final class KotlinNames {
    static let runtimePackage = "tandem.runtime"

    private let package: String
    /// Names declared inside some type. They would hide an import, as a case `List` hides `kotlin.collections.List`.
    private let nested: Set<String>
    private let topLevel: Set<String>
    private(set) var imports: Set<String> = []

    init(package: String, nested: Set<String>, topLevel: Set<String>) {
        self.package = package
        self.nested = nested
        self.topLevel = topLevel
    }

    /// The shortest safe way to write a top-level name such as `java.time.Instant`.
    func spell(_ qualified: String) -> String {
        let parts = qualified.split(separator: ".").map(String.init)
        let (home, simple) = (parts.dropLast().joined(separator: "."), parts.last ?? "")
        if nested.contains(simple) || (home != package && topLevel.contains(simple)) { return qualified }
        if ![package, "kotlin", "kotlin.collections"].contains(home) { imports.insert(qualified) }
        return simple
    }

    func runtime(_ name: String) -> String { spell("\(Self.runtimePackage).\(name)") }

    func type(_ type: ValueType) -> String {
        switch type {
        case .primitive(let primitive): return spell(primitive.kotlin)
        case .optional(let inner): return "\(self.type(inner))?"
        case .array(let inner): return "\(spell("kotlin.collections.List"))<\(self.type(inner))>"
        case .dictionary(let inner):
            return "\(spell("kotlin.collections.Map"))<\(spell("kotlin.String")), \(self.type(inner))>"
        case .declared(let name):
            let home = name.module == TypeName.toolkitModule ? Self.runtimePackage : package
            return ([spell("\(home).\(name.path[0])")] + name.path.dropFirst()).joined(separator: ".")
        }
    }

    func codec(_ type: ValueType) -> String {
        switch type {
        case .primitive(let primitive): "\(runtime("Codecs")).\(primitive.codec)"
        case .optional(let inner): "\(runtime("Codecs")).optional(\(codec(inner)))"
        case .array(let inner): "\(runtime("Codecs")).list(\(codec(inner)))"
        case .dictionary(let inner): "\(runtime("Codecs")).map(\(codec(inner)))"
        case .declared: self.type(type)
        }
    }
}

extension String {
    private static let kotlinKeywords: Set<String> = [
        "as", "break", "class", "continue", "do", "else", "false", "for", "fun", "if", "in", "interface", "is", "null",
        "object", "package", "return", "super", "this", "throw", "true", "try", "typealias", "typeof", "val", "var",
        "when", "while",
    ]

    var kotlinProperty: String { Self.kotlinKeywords.contains(self) ? "`\(self)`" : self }

    /// `tappedRow` becomes `TappedRow`.
    var kotlinClass: String {
        let name = prefix(1).uppercased() + dropFirst()
        return name == "Companion" ? "CompanionCase" : name
    }

    /// `extraLarge` becomes `EXTRA_LARGE`.
    var kotlinConstant: String { replacing(#/([a-z0-9])([A-Z])/#) { "\($0.output.1)_\($0.output.2)" }.uppercased() }

    var kotlinLiteral: String { "\"\(replacing("$", with: "\\$"))\"" }

    /// A doc comment, or no line if there is nothing to say. Kotlin's comments nest, so both marks are defused.
    var kotlinComment: [String] {
        let text = replacing("``", with: "`").replacing("/*", with: "/ *").replacing("*/", with: "* /")
        guard text.count > 100 else { return text.isEmpty ? [] : ["/** \(text) */"] }
        var lines = [" *"]
        for word in text.split(separator: " ") {
            if lines[lines.count - 1].count + word.count > 104 { lines.append(" *") }
            lines[lines.count - 1] += " \(word)"
        }
        return ["/**"] + lines + [" */"]
    }
}

extension [String] {
    var indented: [String] { map { $0.isEmpty ? $0 : "    " + $0 } }

    /// `head(`, then each item on its own line, then `)tail`.
    static func call(_ head: String, _ items: [String], tail: String = "") -> [String] {
        items.isEmpty ? ["\(head)()\(tail)"] : ["\(head)("] + items.map { "\($0)," }.indented + [")\(tail)"]
    }

    /// These lines, opened into a block that holds `sections` with a blank line between each two.
    func block(_ sections: [[String]]) -> [String] {
        let body = Array(sections.filter { !$0.isEmpty }.joined(separator: [""]))
        return body.isEmpty ? self : dropLast() + ["\(last ?? "") {"] + body.indented + ["}"]
    }
}
