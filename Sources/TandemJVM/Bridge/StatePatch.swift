import TandemEssentials

/// What turns the JSON of one State into that of the next. Kotlin's `Patch.kt` is the other half.
///
/// It is found by comparing the values, so what has not changed is never encoded.
indirect enum StatePatch: Encodable {
    /// `{"set": VALUE}`
    case set(any Encodable)
    /// `{"fields": {NAME: PATCH}}`, for those of a struct that have changed.
    case fields([String: StatePatch])
    /// `{"items": [PIECE]}`, which together are the new array.
    case items([Piece])

    /// `count` elements of the old array, or else one that `patch` makes of the old one at `from`, or of nothing.
    struct Piece: Encodable {
        var from: Int?
        var count = 1
        var patch: StatePatch?
    }

    private enum Key: CodingKey { case set, fields, items }

    /// Nil if nothing has changed.
    static func between<Value: Equatable & Encodable>(_ old: Value, _ new: Value) -> StatePatch? {
        if let array = new as? any PatchableArray { return array.patch(from: old) }
        guard old != new else { return nil }
        return fields(from: old, to: new).map(StatePatch.fields) ?? .set(new)
    }

    static func between(anything old: Any, _ new: some Equatable & Encodable) -> StatePatch? {
        func compare<Value: Equatable & Encodable>(_ new: Value) -> StatePatch? {
            guard let old = old as? Value else { return .set(new) }
            return between(old, new)
        }
        return compare(new)
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        switch self {
        case .set(let value): try container.encode(value, forKey: .set)
        case .fields(let fields): try container.encode(fields, forKey: .fields)
        case .items(let pieces): try container.encode(pieces, forKey: .items)
        }
    }

    /// Nil unless it is a struct that is coded field by field. Foundation's own are not.
    private static func fields<Value>(from old: Value, to new: Value) -> [String: StatePatch]? {
        let mirror = Mirror(reflecting: new)
        let hasOwnCoding = new is any CustomReflectable || new is any RawRepresentable || new is URL
        guard mirror.displayStyle == .struct, !hasOwnCoding else { return nil }
        var fields: [String: StatePatch] = [:]
        for (before, after) in zip(Mirror(reflecting: old).children, mirror.children) {
            guard let name = after.label, let value = after.value as? any Equatable & Encodable else { return nil }
            fields[name] = between(anything: before.value, value)
        }
        return fields
    }
}

private protocol PatchableArray {
    func patch(from old: Any) -> StatePatch?
}

extension Array: PatchableArray where Element: Equatable & Encodable {
    fileprivate func patch(from old: Any) -> StatePatch? {
        guard let old = old as? [Element] else { return .set(self) }
        guard old != self else { return nil }
        lazy var oldIndexes = Dictionary(old.indices.map { (Self.id(of: old[$0]), $0) }) { first, _ in first }
        var pieces: [StatePatch.Piece] = []
        var next = 0
        for (index, element) in enumerated() {
            var from = old.indices.contains(next) ? next : nil
            var isSame = from.map { old[$0] == element } ?? false
            if !isSame {
                // A row that has moved is known by its ID, and anything else by its distance from the end.
                let fromEnd = old.count - (count - index)
                let isSameFromEnd = old.indices.contains(fromEnd) && old[fromEnd] == element
                if let id = Self.id(of: element) { from = oldIndexes[id] } else if isSameFromEnd { from = fromEnd }
                isSame = from.map { old[$0] == element } ?? false
            }
            if isSame, from == next, let last = pieces.indices.last, pieces[last].patch == nil {
                pieces[last].count += 1
            } else {
                let patch = isSame ? nil : from.flatMap { StatePatch.between(old[$0], element) } ?? .set(element)
                pieces.append(StatePatch.Piece(from: from, patch: patch))
            }
            if let from { next = from + 1 }
        }
        return .items(pieces)
    }

    private static func id(of element: Element) -> AnyHashable? {
        func id(of row: some Identifiable) -> AnyHashable { row.id }
        return (element as? any Identifiable).map { id(of: $0) }
    }
}
