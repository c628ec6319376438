/// Compares the types that Kotlin bindings were generated from with the types in this library.
///
/// The library's side comes from its own reflection metadata, so bindings that nobody regenerated are caught too.
/// `Mirror` needs a value and cannot list an enum's cases; the layout read here is that of Swift's stable ABI.
enum TypeShape {
    /// - Parameter types: For each qualified name, its members as ``members(of:)`` gives them, joined by "; ".
    static func check(_ types: [String: String]) throws {
        for (name, expected) in types.sorted(by: { $0.key < $1.key }) {
            guard let actual = type(named: name).flatMap(members) else { throw mismatch("it has no type \(name)") }
            let known = expected.split(separator: "; ").map(String.init)
            if let missing = known.first(where: { !actual.contains($0) }) {
                throw mismatch("its \(name) has no `\(missing)`")
            }
            if let added = actual.first(where: { !known.contains($0) }) {
                throw mismatch("its \(name) also has `\(added)`")
            }
        }
    }

    private static func mismatch(_ detail: String) -> BridgeError {
        BridgeError("The library does not match the Kotlin bindings: \(detail). Generate them again, and rebuild both.")
    }

    /// The name is mangled here, a level at a time, so that the runtime's demangler sees nothing but identifiers.
    private static func type(named name: String) -> Any.Type? {
        let path = name.split(separator: ".")
        guard path.count > 1, path.allSatisfy(isIdentifier) else { return nil }
        var mangled = "\(path[0].count)\(path[0])"
        for part in path.dropFirst() {
            let candidates = ["V", "O", "C"].map { "\(mangled)\(part.count)\(part)\($0)" }
            guard let found = candidates.first(where: { _typeByName($0) != nil }) else { return nil }
            mangled = found
        }
        return _typeByName(mangled)
    }

    private static func isIdentifier(_ text: Substring) -> Bool {
        text.count < 256 && text.first?.isNumber == false
            && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    }

    /// A struct's stored properties or an enum's cases: `title: String`, `failed: (message: String)`, `idle`.
    private static func members(of type: Any.Type) -> [String]? {
        let metadata = unsafeBitCast(type, to: UnsafeRawPointer.self)
        let structKind = 0x200
        let enumKind = 0x201
        guard [structKind, enumKind].contains(metadata.load(as: Int.self)) else { return nil }
        let descriptor = metadata.load(fromByteOffset: MemoryLayout<Int>.size, as: UnsafeRawPointer.self)
        guard let fields = target(of: descriptor + 16) else { return nil }
        return (0..<Int(fields.load(fromByteOffset: 12, as: UInt32.self))).map { index in
            let record = fields + 16 + index * 12
            let name = target(of: record + 8).map { String(cString: $0.assumingMemoryBound(to: CChar.self)) } ?? ""
            guard let typeName = target(of: record + 4)?.assumingMemoryBound(to: UInt8.self) else { return name }
            let type = _getTypeByMangledNameInContext(
                typeName, length(ofMangledName: typeName), genericContext: descriptor, genericArguments: nil)
            return "\(name): \(type.map { String(describing: $0) } ?? "?")"
        }
    }

    private static func target(of relativePointer: UnsafeRawPointer) -> UnsafeRawPointer? {
        let offset = Int(relativePointer.load(as: Int32.self))
        return offset == 0 ? nil : relativePointer + offset
    }

    /// A control byte begins a reference to a symbol, whose own bytes may be zero.
    private static func length(ofMangledName name: UnsafePointer<UInt8>) -> UInt {
        var length = 0
        while name[length] != 0 {
            switch name[length] {
            case 0x01...0x17: length += 1 + MemoryLayout<Int32>.size
            case 0x18...0x1F: length += 1 + MemoryLayout<Int>.size
            default: length += 1
            }
        }
        return UInt(length)
    }
}
