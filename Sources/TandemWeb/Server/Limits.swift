/// How much the server takes on. docs/web.md states these figures.
enum Limits {
    static let requestBytes = 8 << 20
    /// A file that is sent in pieces.
    static let uploadBytes: UInt64 = 4 << 30
    static let connections = 128
    static let tabs = 32
    /// A browser opens only six connections to a host, and Intents and pictures need some. Further tabs poll.
    static let lastingStreams = 3
    /// What a stream may hold for a page that has stopped reading.
    static let unsentBytes = 16 << 20
    /// How long a tab counts as being in view after its page was last heard from.
    static let silence = Duration.seconds(30)
    static let idleTab = Duration.seconds(30 * 60)
    /// How long a pairing link works.
    static let linkMinutes = 5
    static let guessesPerMinute = 10
    /// How many browsers stay paired by the printed address.
    static let devicesByAddress = 32
    /// The markup of all kept screens, which is in memory while a browser fetches it.
    static let keptTextBytes = 64 << 20
    static let idleEdition = Duration.seconds(60)
}
