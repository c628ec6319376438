extension StringProtocol {
    /// The text with `%XX` for each byte other than ASCII letters, digits and those of `punctuation`.
    package func percentEncoded(keeping punctuation: String) -> String {
        percentEncoded { byte in
            let character = Character(Unicode.Scalar(byte))
            return character.isLetter || character.isNumber || punctuation.utf8.contains(byte)
        }
    }

    /// The text with `%XX` for each byte other than the ASCII ones for which `isPlain` holds.
    package func percentEncoded(keepingWhere isPlain: (UInt8) -> Bool) -> String {
        var encoded = ""
        for byte in utf8 {
            if byte < 0x80, isPlain(byte) {
                encoded.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                encoded += "%" + byte.hexadecimal.uppercased()
            }
        }
        return encoded
    }

    /// Nil if an escape is malformed, or the bytes are not UTF-8.
    package var percentDecoded: String? {
        var bytes: [UInt8] = []
        var rest = utf8.makeIterator()
        func nextDigit() -> Int? { rest.next().flatMap { Character(Unicode.Scalar($0)).hexDigitValue } }
        while let byte = rest.next() {
            guard byte == UInt8(ascii: "%") else {
                bytes.append(byte)
                continue
            }
            guard let high = nextDigit(), let low = nextDigit() else { return nil }
            bytes.append(UInt8(high * 16 + low))
        }
        let text = String(decoding: bytes, as: UTF8.self)
        return text.utf8.elementsEqual(bytes) ? text : nil
    }
}

extension FixedWidthInteger where Self: UnsignedInteger {
    /// Two lower-case digits for each byte.
    package var hexadecimal: String {
        let digits = String(self, radix: 16)
        return String(repeating: "0", count: Self.bitWidth / 4 - digits.count) + digits
    }
}
