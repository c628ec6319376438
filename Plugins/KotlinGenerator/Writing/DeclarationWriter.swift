/// Writes one struct or enum as a Kotlin type whose companion object is its codec, in Swift's synthesized coding.
struct DeclarationWriter {
    private struct Property {
        let key: String
        let name: String
        let field: Field
    }

    let declaration: Declaration
    let names: KotlinNames
    /// The types declared inside this one.
    let nested: [[String]]

    private var own: String { names.type(.declared(declaration.name)) }
    private var any: String { names.spell("kotlin.Any") }

    var lines: [String] {
        switch declaration.kind {
        case .structure(let fields): declaration.comment.kotlinComment + structure(properties(fields))
        case .enumeration(let cases): declaration.comment.kotlinComment + enumeration(cases)
        case .choice(let cases): declaration.comment.kotlinComment + choice(cases)
        }
    }

    private func structure(_ properties: [Property]) -> [String] {
        let name = declaration.name.simple
        let head = properties.isEmpty ? ["class \(name)"] : dataClass(name, properties, tail: "")
        let equality = [
            "override fun equals(other: \(any)?) = other is \(own)", "", "override fun hashCode() = 0",
        ]
        let codec = companion(
            decode: ["val fields = \(names.runtime("Fields"))(json)"] + .call("return \(own)", reads(properties)),
            encode: .call("return \(names.runtime("jsonOf"))", writes(properties)))
        return head.block(nested + [properties.isEmpty ? equality : [], codec])
    }

    private func enumeration(_ cases: [Case]) -> [String] {
        var (types, decode, encode) = ([[String]](), [String](), [String]())
        for item in cases {
            let (name, key, values) = (
                Self.className(item, in: declaration), item.name.kotlinLiteral, properties(item.fields)
            )
            let type = values.isEmpty ? ["data object \(name) : \(own)"] : dataClass(name, values, tail: " : \(own)")
            types.append(item.comment.kotlinComment + type)
            decode += values.isEmpty ? ["\(key) -> \(name)"] : .call("\(key) -> \(name)", reads(values))
            let head = "is \(name) -> \(names.runtime("caseOf"))"
            encode += values.isEmpty ? ["\(head)(\(key))"] : .call(head, [key] + writes(values))
        }
        let unknown = "throw \(names.runtime("TandemException"))(\"\(declaration.name) has no case $name.\")"
        let codec = companion(
            decode: ["val (name, fields) = \(names.runtime("Fields"))(json).case()"]
                + ["return when (name)"].block([decode + ["else -> \(unknown)"]]),
            encode: cases.isEmpty ? ["return value"] : ["return when (value)"].block([encode]))
        return ["sealed interface \(declaration.name.simple)"].block(types + nested + [codec])
    }

    private func choice(_ cases: [Case]) -> [String] {
        let entries = cases.flatMap {
            $0.comment.kotlinComment + ["\($0.name.kotlinConstant)(\($0.rawValue.kotlinLiteral)),"]
        }
        let codec = companion(
            decode: [
                "return entries.find { it.rawValue == json }",
                "    ?: throw \(names.runtime("TandemException"))(\"\(declaration.name) has no case $json.\")",
            ],
            encode: ["return value.rawValue"])
        return ["enum class \(declaration.name.simple)(val rawValue: \(names.spell("kotlin.String")))"]
            .block([entries + [";"]] + nested + [codec])
    }

    /// `case item(Item)` beside a nested `struct Item`, or inside `enum Item`, needs another name in Kotlin.
    static func className(_ item: Case, in declaration: Declaration) -> String {
        let name = item.name.kotlinClass
        let sibling = ValueType.declared(
            TypeName(module: declaration.name.module, path: declaration.name.path + [name]))
        return declaration.fields.contains { $0.type.element == sibling } ? name + "Case" : name
    }

    private func properties(_ fields: [Field]) -> [Property] {
        fields.enumerated().map { index, field in
            let name = field.label?.kotlinProperty ?? (fields.count == 1 ? "value" : "value\(index)")
            return Property(key: (field.label ?? "_\(index)").kotlinLiteral, name: name, field: field)
        }
    }

    private func dataClass(_ name: String, _ properties: [Property], tail: String) -> [String] {
        let lines = properties.flatMap { property in
            // With a default, as in Swift, a type can gain an optional field and its callers still compile.
            let defaultValue = if case .optional = property.field.type { " = null" } else { "" }
            let line = "val \(property.name): \(names.type(property.field.type))\(defaultValue),"
            return property.field.comment.kotlinComment + [line]
        }
        return ["data class \(name)("] + lines.indented + [")\(tail)"]
    }

    private func reads(_ properties: [Property]) -> [String] {
        properties.map { "fields[\($0.key), \(names.codec($0.field.type))]" }
    }

    private func writes(_ properties: [Property]) -> [String] {
        properties.map { "\($0.key) to \(names.codec($0.field.type)).encode(value.\($0.name))" }
    }

    private func companion(decode: [String], encode: [String]) -> [String] {
        ["companion object : \(names.runtime("Codec"))<\(own)>"].block([
            ["override fun decode(json: \(any)?): \(own)"].block([decode]),
            ["override fun encode(value: \(own)): \(any)"].block([encode]),
        ])
    }
}
