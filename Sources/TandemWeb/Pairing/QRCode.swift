// This file wraps libqrencode, hence its pointers.

import CTandemQREncode

/// A QR code, with the light margin that scanners need.
struct QRCode {
    private static let margin = 4

    /// By row and column, whether each square is dark.
    let squares: [[Bool]]

    init(_ text: String) throws {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1) else {
            throw ServeError("The address is too long for a QR code.")
        }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let inside = 0..<width
        let withMargin = -Self.margin..<width + Self.margin
        squares = withMargin.map { row in
            withMargin.map { column in
                inside.contains(row) && inside.contains(column) && code.pointee.data[row * width + column] & 1 == 1
            }
        }
    }

    /// SVG path data for the dark squares, on a grid of one unit a square.
    var path: String {
        let pieces = squares.enumerated().flatMap { y, row in
            row.indices.filter { row[$0] }.map { x in "M\(x) \(y)h1v1h-1z" }
        }
        return pieces.joined()
    }

    /// Lines of block characters, two rows each, in which the ink is the light squares.
    var lines: [String] {
        stride(from: 0, to: squares.count, by: 2).map { y in
            let below = squares[min(y + 1, squares.count - 1)]
            let characters = zip(squares[y], below).map { isTopDark, isBottomDark -> Character in
                switch (isTopDark, isBottomDark) {
                case (false, false): "█"
                case (false, true): "▀"
                case (true, false): "▄"
                case (true, true): " "
                }
            }
            return String(characters)
        }
    }
}
