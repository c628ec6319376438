/// Something about one row that the user turns on or off, such as its star. A browser can set it with no connection.
///
/// A mark may arrive long after it was set, even at a later version of the app, so its name and ID must stay valid.
public struct RowMark: Hashable, Sendable {
    /// The name of the mark that is the opposite of ``ListRow/isUnread``.
    public static let read = "read"
    /// The name of the mark that is ``ListRow/isStarred``.
    public static let starred = "starred"

    /// Which mark it is: ``read``, ``starred``, or one word of the app's own.
    public var name: String
    /// The row.
    public var id: ListRow.ID
    /// Its value.
    public var isOn: Bool

    /// Creates a mark.
    public init(_ name: String, of id: ListRow.ID, isOn: Bool) {
        self.name = name
        self.id = id
        self.isOn = isOn
    }
}

/// Chooses rows by one of their marks, so that a kept list or count follows what the user marks offline.
public struct RowFilter: Hashable, Sendable {
    /// The rows that are not read.
    public static let unread = RowFilter(RowMark.read, isOn: false)
    /// The rows that are starred.
    public static let starred = RowFilter(RowMark.starred, isOn: true)

    package let name: String
    package let isOn: Bool

    /// The rows whose mark of this name has this value.
    public init(_ name: String, isOn: Bool) {
        self.name = name
        self.isOn = isOn
    }
}
