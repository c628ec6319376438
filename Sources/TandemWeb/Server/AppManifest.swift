import TandemEssentials
import TandemScreens

/// The web app manifest, by which a browser installs the app.
struct AppManifest: Encodable {
    private struct Image: Encodable {
        let src: String
        let purpose: String
        let sizes = "any"
        let type = "image/svg+xml"
    }

    private struct ShareTarget: Encodable {
        let action: String
        let method = "GET"
        let enctype = "application/x-www-form-urlencoded"
        let params = ["title": "title", "text": "text", "url": "url"]
    }

    private let name: String
    private let id = "/"
    private let scope = "/"
    private let startUrl = "/"
    private let display = "standalone"
    private let backgroundColor = Icon.background
    private let icons = [Image(src: "icon.svg", purpose: "any"), Image(src: "maskable.svg", purpose: "maskable")]
    private let shareTarget: ShareTarget?

    @MainActor init(_ app: WebApp) {
        name = app.title
        shareTarget = app.shareLink.map { ShareTarget(action: $0.description) }
    }

    var json: Data {
        let encoder = JSONEncoder()
        encoder.keyEncodingStrategy = .convertToSnakeCase
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        // Strings always encode.
        return (try? encoder.encode(self)) ?? Data()
    }
}
