enum Downsampling {
    /// Bounds the memory that one very long picture can take.
    static let longestSideLimit = 4096

    /// The longer side, in pixels, at which a picture's shorter side is `side`. A picture is never enlarged.
    static func longestSide(width: Int, height: Int, covering side: Int) -> Int {
        let shorter = Double(max(1, min(width, height)))
        let longer = Double(max(1, width, height))
        let scaled = min(longer, (longer * Double(max(1, side)) / shorter).rounded(.up))
        return Int(min(scaled, Double(longestSideLimit)))
    }
}
