import Foundation

/// Random numbers that a seed replays exactly: SplitMix64.
public struct SeededGenerator: RandomNumberGenerator, Sendable {
    private var state: UInt64

    /// Creates a generator.
    public init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    /// The next 64 bits.
    public mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
        return bits ^ bits >> 31
    }

    /// The seeds that a simulation should try: `TANDEM_SEED` alone if it is set, or else `TANDEM_SEEDS` of them (300),
    /// from `TANDEM_FIRST_SEED` (0) on.
    public static var seeds: Range<Int> {
        let environment = ProcessInfo.processInfo.environment
        if let seed = environment["TANDEM_SEED"].flatMap({ Int($0) }) { return seed..<seed + 1 }
        let first = environment["TANDEM_FIRST_SEED"].flatMap { Int($0) } ?? 0
        return first..<first + max(1, environment["TANDEM_SEEDS"].flatMap { Int($0) } ?? 300)
    }
}
