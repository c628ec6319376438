import TandemEssentials

/// An engine whose screens a browser can keep, and show while the server is out of reach.
public protocol KeepingEngine: AppEngine {
    /// The screens to keep, as they are now. It must change nothing.
    func screensWorthKeeping() async throws -> KeptScreens

    /// Sets a mark that the user made offline at `time`, and returns its value now, or nil if its row is gone.
    ///
    /// A mark can arrive twice, and after the user has changed it elsewhere. So store when each was last changed, and
    /// leave one alone that was changed at or after `time`.
    func apply(_ mark: RowMark, madeAt time: Date) async throws -> Bool?
}

extension KeepingEngine {
    /// Returns nil, as befits an app with no marks.
    public func apply(_ mark: RowMark, madeAt time: Date) async throws -> Bool? { nil }
}

/// The States of the screens that are worth keeping, each at its deep link.
///
/// No screen runs while these are drawn, so keeping an article does not count as reading it.
public struct KeptScreens: Sendable {
    /// The most rows to keep, over all lists. Choose the most wanted, and count the rest in ``leftOutCount``.
    public static let rowLimit = 2000

    package struct Place: Sendable {
        package let screen: ObjectIdentifier
        package let state: any Sendable
        package let link: Link
        package let parent: Link?
        package let rowsLink: Link?
        package let filter: RowFilter?
    }

    package struct Detail: Sendable {
        package let screen: ObjectIdentifier
        package let id: ListRow.ID
        package let state: @Sendable (ListRow.ID) async throws -> (any Sendable)?
    }

    /// How many rows did not fit within ``rowLimit``.
    public var leftOutCount = 0
    /// Where the app opens offline, if the address is not a kept one.
    public var home = Link()
    /// The name of a mark that opening a row turns on, such as ``RowMark/read``.
    public var markOnOpening: String?
    /// Fetches what the screens still lack, such as full texts. It runs once they are kept, and they are then kept again.
    public var fetchRest: (@Sendable () async throws -> Void)?

    package let singular: String
    package let plural: String
    package private(set) var places: [Place] = []
    package private(set) var details: [Detail] = []

    /// Begins with nothing. The two words are what one row and several are called, as in "412 articles".
    public init(one singular: String, many plural: String) {
        self.singular = singular
        self.plural = plural
    }

    /// Keeps a screen.
    ///
    /// - Parameters:
    ///   - screen: Its type, which chooses the view.
    ///   - state: What it shows. A list has all its rows: see ``ListState/init(rows:)``.
    ///   - link: Its deep link.
    ///   - parent: The link of the kept screen that Back leads to, unless it is the root of a tab.
    ///   - rowsLink: The link that, followed by a row's ID, opens that row.
    ///   - filter: Shows only the rows that match when the list is opened. Include the rows that a
    ///     mark could bring in, such as unstarred ones for a list of stars.
    public mutating func add<S: Screen>(
        _ screen: S.Type, _ state: S.State, at link: Link, above parent: Link? = nil, rowsAt rowsLink: Link? = nil,
        showing filter: RowFilter? = nil
    ) {
        let screen = ObjectIdentifier(screen)
        places.append(
            Place(screen: screen, state: state, link: link, parent: parent, rowsLink: rowsLink, filter: filter))
    }

    /// Keeps the screen that each of these rows opens, whichever list it is in. The most wanted come first.
    ///
    /// - Parameters:
    ///   - screen: Its type, which chooses the view.
    ///   - ids: The rows. An ID must mean the same in every kept list.
    ///   - state: Loads one State, or returns nil if the row has gone.
    public mutating func addDetails<S: Screen>(
        _ screen: S.Type, of ids: [ListRow.ID],
        state: @escaping @Sendable (ListRow.ID) async throws -> S.State?
    ) {
        details += ids.map {
            Detail(screen: ObjectIdentifier(screen), id: $0, state: state)
        }
    }
}

extension ListState {
    /// A list that has loaded, and has these rows and no others.
    public init(rows: [ListRow]) {
        self.init()
        show(all: rows)
    }

    private mutating func show(all rows: [ListRow]) {
        self.rows = rows
        isLoaded = true
    }
}
