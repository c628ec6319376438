/// Writes what a page needs to turn the markup that it has into new markup. Browser/parts.js is the other half.
///
/// Each part is written with its key as `data-part`. A run of parts that the page has is written as one
/// `<template data-keep="KEY OF THE FIRST" data-count="LENGTH">`.
struct MarkupWriter {
    private var bytes: [UInt8] = []

    static func markup(of html: HTML, reusing old: HTML?) -> [UInt8] {
        var writer = MarkupWriter()
        writer.write(html, reusing: old)
        return writer.bytes
    }

    /// The markup of each part that has changed, given that `old` and `new` have the same frame.
    static func changedParts(from old: HTML, to new: HTML) -> [[UInt8]] {
        var changed: [[UInt8]] = []
        for (before, after) in zip(old.slots, new.slots) where before.part !== after.part {
            if before.part.html.hasSameFrame(as: after.part.html) {
                changed += changedParts(from: before.part.html, to: after.part.html)
            } else {
                var writer = MarkupWriter()
                writer.write(after.part, reusing: before.part)
                changed.append(writer.bytes)
            }
        }
        return changed
    }

    private mutating func write(_ html: HTML, reusing old: HTML?) {
        let oldSlots = old?.slots ?? []
        let oldIndexes = Dictionary(oldSlots.enumerated().map { ($1.part.key, $0) }) { first, _ in first }
        var written = 0
        var rest = html.slots[...]
        while let slot = rest.first {
            bytes += html.frame[written..<slot.offset]
            written = slot.offset
            let oldRest = oldIndexes[slot.part.key].map { oldSlots[$0...] } ?? []
            let keptCount = Self.lengthOfSharedRun(rest, oldRest)
            if keptCount > 0 {
                bytes +=
                    (#"<template data-keep="\#(slot.part.key)" data-count="\#(keptCount)"></template>"# as HTML).bytes
            } else {
                write(slot.part, reusing: oldRest.first?.part)
            }
            rest = rest.dropFirst(max(1, keptCount))
        }
        bytes += html.frame[written...]
    }

    private mutating func write(_ part: HTML.Part, reusing old: HTML.Part?) {
        let start = bytes.count
        write(part.html, reusing: old?.html)
        Self.insert(part.keyAttribute, intoFirstTagOf: &bytes, from: start)
    }

    /// Adds attributes to the first tag from `start` on, and returns how many bytes that added.
    @discardableResult
    static func insert(_ attributes: HTML, intoFirstTagOf bytes: inout [UInt8], from start: Int) -> Int {
        let tag = bytes[start...].drop { $0 != UInt8(ascii: "<") }
        guard let end = tag.firstIndex(where: { $0 <= 0x20 || $0 == UInt8(ascii: ">") }) else { return 0 }
        bytes.insert(contentsOf: attributes.frame, at: end)
        return attributes.frame.count
    }

    /// How many parts both begin with, unchanged and with nothing between them.
    private static func lengthOfSharedRun(_ new: ArraySlice<HTML.Slot>, _ old: ArraySlice<HTML.Slot>) -> Int {
        zip(new, old).prefix { mine, theirs in
            let isAdjacent = mine.offset == new.first?.offset && theirs.offset == old.first?.offset
            return isAdjacent && mine.part.key == theirs.part.key && mine.part.isSame(as: theirs.part)
        }.count
    }
}
