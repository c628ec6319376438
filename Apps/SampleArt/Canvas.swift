/// A colour, with components from 0 to 255.
struct Colour: Equatable, ExpressibleByIntegerLiteral {
    var red: Int
    var green: Int
    var blue: Int

    init(integerLiteral hex: Int) {
        red = hex >> 16 & 0xFF
        green = hex >> 8 & 0xFF
        blue = hex & 0xFF
    }

    /// The colour that is `share` of the way to `other`.
    func mixed(with other: Colour, _ share: Double) -> Colour {
        var mixed = self
        mixed.red += Int(Double(other.red - red) * share)
        mixed.green += Int(Double(other.green - green) * share)
        mixed.blue += Int(Double(other.blue - blue) * share)
        return mixed
    }
}

/// A picture of flat shapes. Rows are kept as runs of one colour, so nothing is ever done pixel by pixel.
///
/// Coordinates are hundredths of the height, from the top left.
struct Canvas {
    typealias Point = (x: Double, y: Double)

    struct Run {
        let end: Int
        let colour: Colour
    }

    let width: Int
    private(set) var rows: [[Run]]
    private let scale: Double

    /// Starts with a gradient from top to bottom.
    init(width: Int, height: Int, top: Colour, bottom: Colour) {
        self.width = width
        scale = Double(height) / 100
        rows = (0..<height).map { [Run(end: width, colour: top.mixed(with: bottom, Double($0) / Double(height)))] }
    }

    mutating func ellipse(at centre: Point, _ radiusX: Double, _ radiusY: Double, _ colour: Colour) {
        fill(from: centre.y - radiusY, to: centre.y + radiusY, colour) { y in
            let height = (y - centre.y) / radiusY
            let half = radiusX * max(0, 1 - height * height).squareRoot()
            return (centre.x - half, centre.x + half)
        }
    }

    mutating func circle(at centre: Point, _ radius: Double, _ colour: Colour) {
        ellipse(at: centre, radius, radius, colour)
    }

    /// Fills a convex polygon.
    mutating func polygon(_ corners: [Point], _ colour: Colour) {
        let edges = Array(zip(corners, corners.dropFirst() + corners.prefix(1)))
        fill(from: corners.map(\.y).min() ?? 0, to: corners.map(\.y).max() ?? 0, colour) { y in
            var left = Double.infinity
            var right = -Double.infinity
            for (start, end) in edges where (start.y <= y) != (end.y <= y) {
                let x = start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y)
                left = min(left, x)
                right = max(right, x)
            }
            return (left, right)
        }
    }

    private mutating func fill(
        from top: Double, to bottom: Double, _ colour: Colour, span: (Double) -> (Double, Double)
    ) {
        for row in (Int(top * scale)..<Int(bottom * scale) + 1).clamped(to: rows.indices) {
            let (left, right) = span((Double(row) + 0.5) / scale)
            guard left < right else { continue }
            let start = max(0, Int(left * scale + 0.5))
            let end = min(width, Int(right * scale + 0.5))
            guard start < end else { continue }
            var runs = rows[row].filter { $0.end < start }
            if start > 0 { runs.append(Run(end: start, colour: rows[row][runs.count].colour)) }
            rows[row] = runs + [Run(end: end, colour: colour)] + rows[row].filter { $0.end > end }
        }
    }
}
