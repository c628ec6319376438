import TandemScreens
import TandemSwiftUI
import UIKit

final class KittenCell: UITableViewCell {
    private var loading: Task<Void, Never>?

    func show(_ row: ListRow, pictures: PictureLoader) {
        let size = CGSize(width: 96, height: 96)
        var content = UIListContentConfiguration.subtitleCell()
        content.text = row.title
        content.secondaryText = row.subtitle
        content.image = UIImage(systemName: "pawprint")
        content.imageProperties.maximumSize = size
        content.imageProperties.reservedLayoutSize = size
        contentConfiguration = content
        loading?.cancel()
        guard let picture = row.picture else { return }
        loading = Task { [content] in
            // The paw print stays if the picture cannot be had.
            guard let image = try? await pictures.image(for: picture, side: 288), !Task.isCancelled else { return }
            var loaded = content
            loaded.image = UIImage(cgImage: image)
            contentConfiguration = loaded
        }
    }
}
