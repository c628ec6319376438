import HeadlinesScreens
import TandemScreens
import TandemWeb

extension Icon {
    private static let ring = "M4.5 12a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0"

    static let newspaper = Icon(
        path: "M7 17V5h13v12a2 2 0 0 1-2 2H5.5A1.5 1.5 0 0 1 4 17.5V10h3M10.5 9h6M10.5 12.5h6M10.5 15.5h3")
    static let sun = Icon(
        path: "M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M12 3.5v2M12 18.5v2M3.5 12h2M18.5 12h2"
            + "M6 6l1.4 1.4M16.6 16.6L18 18M6 18l1.4-1.4M16.6 7.4L18 6")
    static let read = Icon(path: ring)
    static let unread = Icon(
        path: ring + "M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0")
    static let tray = Icon(path: "M4 13l2.5-7.5h11L20 13v5.5H4zM4 13h4.5l1 2h5l1-2H20")
    static let folder = Icon(path: "M3.5 6h6l2 2.5h9v10h-17z")
    static let feed = Icon(
        path: "M6 5.5A12.5 12.5 0 0 1 18.5 18M6 11a7 7 0 0 1 7 7M5.7 17.5a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0")
    static let check = Icon(path: "M5 12.5l4.5 4.5L19 7.5")
    static let down = Icon(path: "M6 9.5l6 6 6-6")
    static let next = Icon(path: "M12 5v14M6.5 13.5L12 19l5.5-5.5")
    static let more = Icon(path: "M5 12a.7.7 0 1 0 0-.1M11.3 12a.7.7 0 1 0 0-.1M17.6 12a.7.7 0 1 0 0-.1")
    static let outside = Icon(path: "M10 6H5v13h13v-5M14 4.5h5.5V10M19.5 4.5L11 13")
    static let offline = Icon(
        path: "M9.5 6.7A5.5 5.5 0 0 1 17.4 11a3.6 3.6 0 0 1 3 5.3M16 18H7.5a4.3 4.3 0 0 1-.9-8.5M4 4l16 16")
    static let play = Icon(path: "M8 5.5v13l10.5-6.5z")
    static let letters = Icon(path: "M2.5 18L8 5.5 13.5 18M4.5 14h7M15.5 18l3-7 3 7M16.5 16h4")
    static let up = Icon(path: "M6 14.5l6-6 6 6")

    init(_ kind: FailureKind) { self = kind == .offline ? .offline : .warning }

    init(_ icon: SidebarItem.Icon) {
        self =
            switch icon {
            case .headlines: .newspaper
            case .today: .sun
            case .unread: .unread
            case .starred: .star
            case .all: .tray
            case .folder: .folder
            case .feed: .feed
            }
    }
}
