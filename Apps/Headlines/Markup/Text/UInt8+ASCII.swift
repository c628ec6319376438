import TandemEssentials

extension UInt8 {
    @inlinable package var isSpace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var lowercased: UInt8 { self &- 0x41 < 26 ? self | 0x20 : self }

    /// Lets a byte be compared with an ASCII literal, as in `byte == "<"`.
    @inlinable @inline(__always)
    package static func == (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) == character.value }

    @inlinable @inline(__always)
    package static func != (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) != character.value }

    @inlinable @inline(__always)
    package static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { UInt32(byte) == character.value }
}

extension [UInt8] {
    /// Whether `word`, given in lower case, stands at `position` in any letter case.
    @inlinable @inline(__always)
    package func has(_ word: String, at position: Int) -> Bool {
        var index = position
        for byte in word.utf8 {
            guard index < count, self[index].lowercased == byte else { return false }
            index += 1
        }
        return true
    }

    /// The first place from `start` on where `word`, given in lower case, stands in any letter case.
    package func position(of word: String, from start: Int) -> Int? {
        guard let first = word.utf8.first else { return nil }
        var index = start
        while index < count {
            index = first.isLetter ? skipping(from: index) { $0.lowercased != first } : skipping(from: index, to: first)
            if has(word, at: index) { return index }
            index += 1
        }
        return nil
    }

    /// The first place from `start` on that holds `byte`, or `count`. It wraps `memchr`, which reads many at a time.
    package func skipping(from start: Int, to byte: UInt8) -> Int {
        withUnsafeBytes { buffer in
            guard 0..<count ~= start, let base = buffer.baseAddress,
                let found = memchr(base + start, Int32(byte), count - start)
            else { return count }
            return UnsafeRawPointer(found) - base
        }
    }

    /// The first place from `start` on whose byte fails `isSkipped`, or `count`.
    @inlinable @inline(__always)
    package func skipping(from start: Int, while isSkipped: (UInt8) -> Bool) -> Int {
        var index = start
        while index < count, isSkipped(self[index]) { index += 1 }
        return index
    }

    package func string(_ range: Range<Int>) -> String { String(decoding: self[range], as: UTF8.self) }

    package func lowercasedString(_ range: Range<Int>) -> String {
        guard self[range].allSatisfy({ $0 < 0x80 }) else { return string(range).lowercased() }
        return String(unsafeUninitializedCapacity: range.count) { text in
            for index in range { text[index - range.lowerBound] = self[index].lowercased }
            return range.count
        }
    }
}

extension String {
    /// The string less ASCII white space at both ends, or nil if nothing else is there.
    package var trimmedOrNil: String? {
        guard let first = utf8.firstIndex(where: { !$0.isSpace }), let last = utf8.lastIndex(where: { !$0.isSpace })
        else { return nil }
        let end = utf8.index(after: last)
        return first == startIndex && end == endIndex ? self : String(decoding: utf8[first..<end], as: UTF8.self)
    }
}
