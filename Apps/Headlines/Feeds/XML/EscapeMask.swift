import Foundation

/// Carries `&lt;`, `&gt;`, `&amp;` and `&quot;` through libxml2 as ordinary text, to be decoded afterwards.
///
/// Escaped HTML is full of them, and libxml2 spends as long on one as on a line of text. The mask is DEL in place of
/// the ampersand: XML allows it wherever it allows a reference, and no position moves. A DEL that the publisher put
/// before `lt;` is therefore read as an ampersand too, where it would have been dropped.
///
/// The buffers are ``XMLReader``'s, and are changed in place.
enum EscapeMask {
    private static let mask: UInt8 = 0x7F

    /// Masks the references that lie wholly in one piece of input.
    static func apply(to input: UnsafeMutableRawBufferPointer) {
        var previous: Int?
        while let index = position(of: UInt8(ascii: "&"), in: input, from: previous.map { $0 + 1 } ?? 0) {
            // After a byte that is not ASCII, libxml2 reads slowly until it meets a reference, so that one is left.
            if let previous, isASCII(UnsafeRawBufferPointer(rebasing: input[previous..<index])),
                reference(in: input, at: index) != nil
            {
                input[index] = mask
            }
            previous = index
        }
    }

    /// Puts the ampersands back, for text in which references are not decoded.
    static func remove(from text: UnsafeMutableRawBufferPointer) {
        var start = 0
        while let index = position(of: mask, in: text, from: start) {
            if reference(in: text, at: index) != nil { text[index] = UInt8(ascii: "&") }
            start = index + 1
        }
    }

    /// Decodes the masked references, and returns the text's new length.
    static func decode(_ text: UnsafeMutableRawBufferPointer) -> Int {
        guard let base = text.baseAddress, var read = position(of: mask, in: text, from: 0) else { return text.count }
        var written = read
        while read < text.count {
            let (character, length) = reference(in: text, at: read) ?? (mask, 1)
            let next = position(of: mask, in: text, from: read + length) ?? text.count
            text[written] = character
            memmove(base + written + 1, base + read + length, next - read - length)
            written += 1 + next - read - length
            read = next
        }
        return written
    }

    /// The character and the length of the reference whose ampersand or mask is at `index`.
    private static func reference(in text: UnsafeMutableRawBufferPointer, at index: Int) -> (UInt8, Int)? {
        @inline(__always)
        func follows(_ name: StaticString) -> Bool {
            let length = name.utf8CodeUnitCount
            guard index + length < text.count, let base = text.baseAddress else { return false }
            return memcmp(base + index + 1, name.utf8Start, length) == 0
        }
        if follows("lt;") { return (UInt8(ascii: "<"), 4) }
        if follows("gt;") { return (UInt8(ascii: ">"), 4) }
        if follows("amp;") { return (UInt8(ascii: "&"), 5) }
        return follows("quot;") ? (UInt8(ascii: "\""), 6) : nil
    }

    private static func position(of byte: UInt8, in text: UnsafeMutableRawBufferPointer, from start: Int) -> Int? {
        guard start < text.count, let base = text.baseAddress else { return nil }
        return memchr(base + start, Int32(byte), text.count - start).map { $0 - base }
    }

    /// Or-ing the bytes is a loop that the compiler vectorizes.
    private static func isASCII(_ bytes: UnsafeRawBufferPointer) -> Bool { bytes.reduce(0, |) < 0x80 }
}
