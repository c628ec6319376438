import TandemEssentials

/// Says how two values differ, field by field. It reads them by reflection, through which secrets do not show.
package enum Difference {
    /// Lines such as `rows[2].title: "Old" → "New"`, at most `limit` of them and a count of the rest.
    package static func lines(from old: Any, to new: Any, limit: Int) -> [String] {
        let all = lines(from: old, to: new, path: "")
        return all.count <= limit ? all : all.prefix(limit) + ["and \(all.count - limit) more"]
    }

    static func summary(of value: Any) -> String {
        let text = value is String ? String(reflecting: value) : String(describing: value)
        return text.count <= 200 ? text : text.prefix(200) + "…"
    }

    private static func lines(from old: Any, to new: Any, path: String) -> [String] {
        if let old = old as? any Equatable, old.equals(new) { return [] }
        let before = Mirror(reflecting: old)
        let after = Mirror(reflecting: new)
        let hasSameParts = !before.children.isEmpty && before.children.map(\.label) == after.children.map(\.label)
        guard hasSameParts, !(old is Date), before.displayStyle != .set, before.displayStyle != .dictionary else {
            let change =
                before.displayStyle == .collection
                ? "\(before.children.count) → \(after.children.count) elements, now \(summary(of: new))"
                : "\(summary(of: old)) → \(summary(of: new))"
            return [path.isEmpty ? change : "\(path): \(change)"]
        }
        return zip(before.children, after.children).enumerated().flatMap { index, pair in
            let step = pair.0.label.map { path.isEmpty ? $0 : ".\($0)" } ?? "[\(index)]"
            return lines(
                from: pair.0.value, to: pair.1.value, path: before.displayStyle == .optional ? path : path + step)
        }
    }
}

extension Equatable {
    fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
