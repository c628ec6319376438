import TandemEssentials

/// Standard output or standard error. Styles show only on a terminal, and not under `NO_COLOR`.
///
/// When the reader of a pipe has gone, the program ends quietly.
public struct Terminal: Sendable {
    /// Standard output, for results.
    public static let output = Terminal(descriptor: STDOUT_FILENO)
    /// Standard error, for notices and progress.
    public static let error = Terminal(descriptor: STDERR_FILENO)

    /// Whether a person is watching.
    public let isInteractive: Bool
    /// The columns to fill: `COLUMNS`, or else the terminal's width, or else 80.
    public let width: Int

    private let descriptor: Int32
    private let showsStyles: Bool

    // This file wraps the C calls on descriptors, hence its pointers.
    private init(descriptor: Int32) {
        signal(SIGPIPE, SIG_IGN)
        let environment = ProcessInfo.processInfo.environment
        var size = winsize()
        self.descriptor = descriptor
        isInteractive = isatty(descriptor) == 1 && environment["TERM"] != "dumb"
        showsStyles = isInteractive && (environment["NO_COLOR"] ?? "").isEmpty
        let measured = ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : 80
        width = min(1000, max(30, environment["COLUMNS"].flatMap { Int($0) } ?? measured))
    }

    /// Writes one line as it is.
    public func write(_ line: Styled) { write(raw: line.rendered(withStyles: showsStyles) + "\n") }

    /// Writes one line in these colours whatever the terminal's own are, as a QR code needs.
    package func write(whiteOnBlack text: String) {
        let line = Styled(text).rendered(withStyles: false)
        write(raw: showsStyles ? "\u{1B}[97;40m\(line)\u{1B}[0m\n" : line + "\n")
    }

    /// Writes `text` in lines of at most `limit` columns, the first after `prefix` and the rest after `hanging`, which
    /// by default is as many spaces.
    public func write(wrapping text: Styled, prefix: Styled = "", hanging: Styled? = nil, limit: Int = .max) {
        let hanging = hanging ?? Styled(String(repeating: " ", count: prefix.width))
        let lines = text.wrapped(to: max(10, min(width, limit) - prefix.width)).enumerated()
        write(raw: lines.map { (($0 == 0 ? prefix : hanging) + $1).rendered(withStyles: showsStyles) + "\n" }.joined())
    }

    /// Writes plain `text` in lines that fit.
    @_disfavoredOverload public func write(wrapping text: String) { write(wrapping: Styled(text)) }

    /// Writes one JSON value. Dates are UTC, as `2024-03-05T09:00:00Z`.
    public func write(json value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.dateEncodingStrategy = .iso8601
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        var text = ""
        for scalar in String(decoding: try encoder.encode(value), as: UTF8.self).unicodeScalars {
            // JSON lets some controls stand as they are, but a terminal would obey them.
            if scalar.isTerminalControl {
                text += "\\u" + UInt16(scalar.value).hexadecimal
            } else {
                text.unicodeScalars.append(scalar)
            }
        }
        write(raw: text + "\n")
    }

    /// Draws a progress bar over the last one, if a person is watching.
    public func showProgress(_ title: String, done: Int, of total: Int) {
        guard isInteractive, total > 0 else { return }
        let filled = 20 * min(done, total) / total
        let bar = String(repeating: "━", count: filled) + String(repeating: "─", count: 20 - filled)
        write(raw: "\r" + "\(title) \(bar) \(done)/\(total)".padded(to: width - 1))
    }

    /// Removes the progress bar.
    public func clearProgress() {
        if isInteractive { write(raw: "\r\u{1B}[K") }
    }

    /// Reads a line from standard input. If a person is typing, it asks first and does not show what they type.
    public static func readHiddenLine(prompt: String) -> String? {
        var settings = termios()
        guard tcgetattr(STDIN_FILENO, &settings) == 0 else { return readLine() }
        var hidden = settings
        hidden.c_lflag &= ~tcflag_t(ECHO)
        tcsetattr(STDIN_FILENO, TCSANOW, &hidden)
        error.write(raw: prompt)
        defer {
            tcsetattr(STDIN_FILENO, TCSANOW, &settings)
            error.write("")
        }
        return readLine()
    }

    private func write(raw text: String) {
        var rest = Array(text.utf8)[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { writeBytes($0, to: descriptor) }
            if count >= 0 {
                rest = rest.dropFirst(count)
            } else if errno != EINTR, errno != EAGAIN {
                guard descriptor == STDOUT_FILENO else { return }
                if errno == EPIPE { exit(0) }
                Terminal.error.write("The output could not be written: \(String(cString: strerror(errno))).")
                exit(1)
            }
        }
    }
}

/// Inside ``Terminal``, its own methods hide the C library's `write`.
private func writeBytes(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Int {
    write(descriptor, bytes.baseAddress, bytes.count)
}
