/// Text for a terminal, in runs of one style each. Control characters are removed, so text can only ever be text.
public struct Styled: Sendable, ExpressibleByStringInterpolation {
    /// How a run looks, where the terminal shows styles.
    public enum Style: Int, Sendable {
        case plain = 0
        case bold = 1
        case dim = 2
        case italic = 3
        case underline = 4
        case red = 31
        case yellow = 33
        case cyan = 36
    }

    var runs: [(text: String, style: Style)]

    /// Creates one run. Line feeds are kept, and tabs become spaces.
    public init(_ text: String, _ style: Style = .plain) {
        runs = [(text.withoutControls, style)]
    }

    /// Creates one plain run.
    public init(stringLiteral text: String) { self.init(text) }

    /// Joins two texts.
    public static func + (first: Styled, second: Styled) -> Styled {
        var joined = first
        joined += second
        return joined
    }

    /// Appends a text.
    public static func += (first: inout Styled, second: Styled) { first.runs += second.runs }

    /// How many columns the text takes.
    public var width: Int { runs.reduce(0) { $0 + $1.text.columns } }

    func rendered(withStyles: Bool) -> String {
        runs.map { withStyles && $0.style != .plain ? "\u{1B}[\($0.style.rawValue)m\($0.text)\u{1B}[0m" : $0.text }
            .joined()
    }

    /// Breaks at spaces, at line feeds and after wide characters; and anywhere in a word that is too long for a line.
    func wrapped(to width: Int) -> [Styled] {
        guard self.width > width || runs.contains(where: { $0.text.utf8.contains(0x0A) }) else { return [self] }
        var lines: [Styled] = []
        var line: [(letter: Character, style: Style)] = []
        var used = 0
        var lastBreak = 0
        func finishLine(at end: Int) {
            lines.append(Styled(letters: line[..<end].dropLast(line[..<end].last?.letter == " " ? 1 : 0)))
            line.removeFirst(end)
            used = line.reduce(0) { $0 + $1.letter.columns }
            lastBreak = 0
        }
        for run in runs {
            for letter in run.text {
                if letter == "\n" {
                    finishLine(at: line.count)
                    continue
                }
                if used + letter.columns > width, !line.isEmpty {
                    finishLine(at: letter == " " || letter.columns == 2 || lastBreak == 0 ? line.count : lastBreak)
                    if letter == " " { continue }
                }
                line.append((letter, run.style))
                used += letter.columns
                if letter == " " || letter.columns == 2 { lastBreak = line.count }
            }
        }
        if !line.isEmpty { finishLine(at: line.count) }
        return lines
    }

    private init(letters: ArraySlice<(letter: Character, style: Style)>) {
        runs = []
        for (letter, style) in letters {
            if runs.last?.style == style {
                runs[runs.count - 1].text.append(letter)
            } else {
                runs.append((String(letter), style))
            }
        }
    }
}

extension String {
    /// The text on one line, cut with an ellipsis or filled with spaces to take exactly `columns` of a terminal.
    public func padded(to columns: Int) -> String {
        var text = String(withoutControls.map { $0 == "\n" ? " " : $0 })
        if text.columns > columns {
            var used = 0
            text =
                text.prefix { letter in
                    used += letter.columns
                    return used < columns
                } + "…"
        }
        return text + String(repeating: " ", count: Swift.max(0, columns - text.columns))
    }

    fileprivate var columns: Int { utf8.allSatisfy { $0 < 0x80 } ? utf8.count : reduce(0) { $0 + $1.columns } }

    fileprivate var withoutControls: String {
        guard unicodeScalars.contains(where: \.isTerminalControl) else { return self }
        return String(
            UnicodeScalarView(unicodeScalars.map { $0 == "\t" ? " " : $0 }.filter { !$0.isTerminalControl }))
    }
}

extension Unicode.Scalar {
    /// C0 and C1 controls, and the marks that reverse the text after them.
    var isTerminalControl: Bool {
        switch value {
        case 0x00...0x09, 0x0B...0x1F, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}

extension Character {
    fileprivate var columns: Int {
        guard !isASCII, let first = unicodeScalars.first else { return 1 }
        if first.properties.isEmojiPresentation || unicodeScalars.contains("\u{FE0F}") { return 2 }
        switch first.value {
        case 0x0300...0x036F, 0x200B...0x200F, 0xFEFF: return 0
        case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F,
            0xFF00...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD:
            return 2
        default: return 1
        }
    }
}
