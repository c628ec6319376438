import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

/// The icon, name, trouble and count of a list or a feed.
struct PlaceLabel: View {
    let item: SidebarItem

    var body: some View {
        HStack {
            Label {
                Text(item.title)
            } icon: {
                if let tile = item.tile {
                    view(of: tile)
                } else {
                    Image(systemName: item.icon.symbol).foregroundStyle(Color.accentColor)
                }
            }
            Spacer()
            if let problem = item.problem {
                Image(systemName: item.problemKind.symbol).foregroundStyle(Color.orange).accessibilityLabel(problem)
            }
            if item.count > 0 { Text(item.count.formatted()).foregroundStyle(.secondary) }
        }
    }

    private func view(of tile: FeedTile) -> some View {
        PictureReader([tile.picture].compactMap(\.self), side: 24) { images in
            ZStack {
                if let image = images.values.first {
                    Image(decorative: image, scale: 1).resizable().scaledToFit()
                } else {
                    Color(hue: Double(tile.colour) / 8, saturation: 0.6, brightness: 0.55)
                    Text(tile.letter).font(.caption).bold().foregroundStyle(Color.white)
                }
            }
        }
        .frame(width: 24, height: 24)
        .clipShape(RoundedRectangle(cornerRadius: 5))
        .accessibilityHidden(true)
    }
}

extension SidebarItem.Icon {
    fileprivate var symbol: String {
        switch self {
        case .headlines: "newspaper"
        case .today: "sun.max"
        case .unread: "circle.inset.filled"
        case .starred: "star"
        case .all: "tray.full"
        case .folder: "folder"
        case .feed: "dot.radiowaves.up.forward"
        }
    }
}
