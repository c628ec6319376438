/// The declarations of a `style` attribute, in lower case.
struct InlineStyle {
    private var declarations: [(property: String, value: String)] = []

    init(_ attribute: String?) {
        guard let attribute else { return }
        let bytes = attribute.utf8.prefix(2048).filter { !$0.isSpace }.map(\.lowercased)
        for declaration in bytes.split(separator: UInt8(ascii: ";")) {
            guard let colon = declaration.firstIndex(of: UInt8(ascii: ":")) else { continue }
            let value = declaration[(colon + 1)...].prefix { $0 != "!" }
            declarations.append((bytes.string(declaration.startIndex..<colon), String(decoding: value, as: UTF8.self)))
        }
    }

    var isEmpty: Bool { declarations.isEmpty }

    subscript(property: String) -> String? { declarations.last { $0.property == property }?.value }
}
