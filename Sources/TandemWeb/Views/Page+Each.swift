/// The values that one call of `each` was given, and what it drew for them.
private struct Drawing<Value> {
    let values: [Value]
    let current: String?
    let parts: [HTML.Part]
    let html: HTML
}

extension Page {
    /// One element for each value. However many there are, only those that have changed are drawn again and sent.
    ///
    /// - Parameters:
    ///   - name: Unique in the view, and the same each time it is drawn.
    ///   - values: What to draw.
    ///   - key: Tells a value from the others, for as long as it exists.
    ///   - current: The key of the value that is chosen.
    ///   - draw: Must depend on its arguments alone, and use no control that has a name.
    public func each<Value: Equatable>(
        _ name: String, _ values: [Value], key: (Value) -> String, current: String? = nil,
        draw: (Value, _ isCurrent: Bool) -> HTML
    ) -> HTML {
        let last = canvas.drawings[name] as? Drawing<Value>
        if let last, last.current == current, last.values == values { return last.html }
        let partKey = { (key: String) in "\(name) \(key)" }
        let redrawn = last?.current == current ? [] : [last?.current, current].compactMap { $0.map(partKey) }
        lazy var lastIndexes = Dictionary((last?.parts ?? []).enumerated().map { ($1.key, $0) }) { first, _ in first }

        func unchangedPart(for value: Value, at index: Int) -> HTML.Part? {
            guard let last else { return nil }
            // Rows seldom move, and comparing them in place needs no keys.
            if index < last.values.count, last.values[index] == value { return last.parts[index] }
            guard last.values.count != values.count, let moved = lastIndexes[partKey(key(value))] else { return nil }
            return last.values[moved] == value ? last.parts[moved] : nil
        }

        let parts = values.indices.map { index in
            if let part = unchangedPart(for: values[index], at: index), !redrawn.contains(part.key) { return part }
            let key = key(values[index])
            return HTML.Part(key: partKey(key), html: draw(values[index], key == current))
        }
        let drawing = Drawing(values: values, current: current, parts: parts, html: HTML(parts: parts))
        canvas.drawings[name] = drawing
        return drawing.html
    }
}
