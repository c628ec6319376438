/// Counts the items of an ordered list, which may go backwards, skip, or use letters. The text may refer to them so.
struct ListNumbering {
    private static let typesByStyle = [
        "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A", "lower-roman": "i",
        "upper-roman": "I",
    ]
    private static let romanDigits = [
        (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
        (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
    ]

    let start: Int
    private let step: Int
    private let type: String?
    private var next: Int

    init(_ list: HTMLNode) {
        let isReversed = list.attributes["reversed"] != nil
        step = isReversed ? -1 : 1
        start = Self.number(list.attributes["start"]) ?? (isReversed ? list.children.count { $0.name == "li" } : 1)
        type = Self.type(of: list)
        next = start
    }

    /// What goes before an item, or nil if that is the number that its `index` gives.
    mutating func marker(of item: HTMLNode, at index: Int) -> String? {
        let number = Self.number(item.attributes["value"]) ?? next
        next = number + step
        let stored = item.attributes["data-marker"].map { String(HTMLText.line($0).prefix(24)) }
        let marker = stored ?? Self.spell(number, as: Self.type(of: item) ?? type) + "."
        return marker == "\(start + index)." ? nil : marker
    }

    private static func number(_ attribute: String?) -> Int? {
        attribute?.trimmedOrNil.flatMap { Int32($0) }.map { Int(min($0, 1_000_000_000)) }
    }

    private static func type(of node: HTMLNode) -> String? {
        (node.style["list-style-type"] ?? node.style["list-style"]).flatMap { typesByStyle[$0] }
            ?? node.attributes["type"]
    }

    private static func spell(_ number: Int, as type: String?) -> String {
        guard 1..<4000 ~= number else { return String(number) }
        return switch type {
        case "a": letters(number)
        case "A": letters(number).uppercased()
        case "i": roman(number)
        case "I": roman(number).uppercased()
        default: String(number)
        }
    }

    private static func letters(_ number: Int) -> String {
        number == 0 ? "" : letters((number - 1) / 26) + String(Unicode.Scalar(UInt8(97 + (number - 1) % 26)))
    }

    private static func roman(_ number: Int) -> String {
        romanDigits.first { $0.0 <= number }.map { value, digits in digits + roman(number - value) } ?? ""
    }
}
