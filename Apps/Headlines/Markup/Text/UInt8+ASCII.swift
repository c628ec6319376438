extension UInt8 {
    package var isSpace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
    package var isDigit: Bool { self &- 0x30 < 10 }
    package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    package var lowercased: UInt8 { self &- 0x41 < 26 ? self | 0x20 : self }

    /// Lets a byte be compared with an ASCII literal, as in `byte == "<"`.
    @inline(__always)
    package static func == (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) == character.value }

    @inline(__always)
    package static func != (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) != character.value }

    @inline(__always)
    package static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { UInt32(byte) == character.value }
}

extension [UInt8] {
    /// Whether `word`, given in lower case, stands at `position` in any letter case.
    package func has(_ word: String, at position: Int) -> Bool {
        guard position + word.utf8.count <= count else { return false }
        var index = position
        for byte in word.utf8 {
            guard self[index].lowercased == byte else { return false }
            index += 1
        }
        return true
    }

    /// The first place from `start` on where `word`, given in lower case, stands in any letter case.
    package func position(of word: String, from start: Int) -> Int? {
        guard let first = word.utf8.first else { return nil }
        var index = start
        while index < count {
            if self[index].lowercased == first, has(word, at: index) { return index }
            index += 1
        }
        return nil
    }

    /// The first place from `start` on whose byte fails `isSkipped`, or `count`.
    @inline(__always)
    package func skipping(from start: Int, while isSkipped: (UInt8) -> Bool) -> Int {
        var index = start
        while index < count, isSkipped(self[index]) { index += 1 }
        return index
    }

    package func string(_ range: Range<Int>) -> String { String(decoding: self[range], as: UTF8.self) }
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
