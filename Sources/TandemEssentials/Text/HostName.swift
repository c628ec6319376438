/// Spells international host names in ASCII: folded as UTS 46 has it, and then in RFC 3492's Punycode.
enum HostName {
    /// Name servers take 253 bytes, and a scalar is at least one of them.
    private static let longest = 253

    /// Nil for a name that is too long, or that has spaces or punctuation in it.
    static func ascii(_ name: String) -> String? {
        guard name.unicodeScalars.count <= longest else { return nil }
        let scalars = folded(name).unicodeScalars
        guard scalars.allSatisfy(isAllowed) else { return nil }
        let labels = scalars.split(omittingEmptySubsequences: false) { $0 == "." || $0 == "。" }
        return labels.map { $0.allSatisfy(\.isASCII) ? String($0) : "xn--" + punycode($0.map { Int($0.value) }) }
            .joined(separator: ".")
    }

    private static func folded(_ name: String) -> String {
        let joiners: Set<Unicode.Scalar> = ["\u{200C}", "\u{200D}"]
        let kept = name.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint || joiners.contains($0) }
        return String(kept.map(\.decomposed).joined().lowercased().map(\.composed))
    }

    private static func isAllowed(_ scalar: Unicode.Scalar) -> Bool {
        guard scalar.isASCII else {
            return !scalar.properties.isWhitespace && scalar.properties.generalCategory != .control
        }
        return Character(scalar).isLetter || Character(scalar).isNumber || "-._".unicodeScalars.contains(scalar)
    }

    // MARK: Punycode

    private static let digits = Array("abcdefghijklmnopqrstuvwxyz0123456789")
    private static let base = 36

    /// The ASCII letters, and then for each other one how far it is from the last, in the order of their values.
    private static func punycode(_ label: [Int]) -> String {
        let plain = label.filter { $0 < 0x80 }
        var text = String(decoding: plain.map(UInt8.init), as: UTF8.self) + (plain.isEmpty ? "" : "-")
        var doneCount = plain.count
        var nextValue = 0x80
        var distance = 0
        var bias = 72
        for value in Set(label).filter({ $0 >= 0x80 }).sorted() {
            distance += (value - nextValue) * (doneCount + 1)
            for other in label where other <= value {
                guard other == value else {
                    distance += 1
                    continue
                }
                text += number(distance, bias: bias)
                bias = adaptedBias(after: distance, count: doneCount + 1, isFirst: doneCount == plain.count)
                distance = 0
                doneCount += 1
            }
            distance += 1
            nextValue = value + 1
        }
        return text
    }

    /// A digit that is below its position's threshold ends the number.
    private static func number(_ value: Int, bias: Int) -> String {
        var text = ""
        var rest = value
        for position in 1... {
            let threshold = min(max(position * base - bias, 1), 26)
            if rest < threshold { break }
            text.append(digits[threshold + (rest - threshold) % (base - threshold)])
            rest = (rest - threshold) / (base - threshold)
        }
        return text + String(digits[rest])
    }

    /// The constants are those of the RFC's section 5.
    private static func adaptedBias(after distance: Int, count: Int, isFirst: Bool) -> Int {
        var scaled = distance / (isFirst ? 700 : 2)
        scaled += scaled / count
        var bias = 0
        while scaled > 455 {
            scaled /= base - 1
            bias += base
        }
        return bias + base * scaled / (scaled + 38)
    }
}
