/// The API's names for feeds, folders, states and items.
enum Stream {
    static let readingList = "user/-/state/com.google/reading-list"
    static let read = "user/-/state/com.google/read"
    static let starred = "user/-/state/com.google/starred"

    private static let itemPrefix = "tag:google.com,2005:reader/item/"

    static func feed(_ id: Int64) -> String { "feed/\(id)" }

    static func label(_ name: String) -> String { "user/-/label/\(name)" }

    static func feedID(of name: String) -> Int64? { name.hasPrefix("feed/") ? Int64(name.dropFirst(5)) : nil }

    static func itemID(of name: String) -> Int64? {
        guard name.hasPrefix(itemPrefix) else { return Int64(name) }
        return UInt64(name.dropFirst(itemPrefix.count), radix: 16).map(Int64.init(bitPattern:))
    }

    /// Always in the long form: before 2.2.9, Miniflux reads a decimal ID as hexadecimal.
    static func fields(for ids: [Int64]) -> [Field] {
        ids.map { id in
            let digits = String(UInt64(bitPattern: id), radix: 16)
            return ("i", itemPrefix + String(repeating: "0", count: 16 - digits.count) + digits)
        }
    }

    /// Miniflux writes the user's number in place of the dash.
    static func isAmong(_ state: String, _ categories: [String]) -> Bool {
        categories.contains { $0.split(separator: "/").dropFirst(2) == state.split(separator: "/").dropFirst(2) }
    }
}
