import Foundation
import TandemScreens

/// Answers the requests that the ``Gate`` lets through. Paths under `/_/` are its own; every other is a deep link.
@MainActor
final class Site {
    private struct Opening: Decodable {
        /// The tab that the page had before a reload or a lost connection.
        var tab: String?
        var link: String
    }

    let tabs: BrowserTabs

    private let pictures: Pictures
    private let assets: Assets

    init(_ app: WebApp) {
        assets = Assets(app)
        pictures = Pictures(file: app.file)
        tabs = BrowserTabs(app, pictures: pictures)
        pictures.arrivedLate = { [weak tabs] in tabs?.announce(picture: $0) }
    }

    func respond(to request: Request) async -> Response {
        do {
            switch (request.method, request.path) {
            case ("POST", "/_/open"): return open(try Wire.decode(Opening.self, from: request.body))
            case ("POST", "/_/act"), ("GET", "/_/events"): return try respondForTab(to: request)
            case (_, "/_/file"): return await transferFile(for: request)
            case ("POST", _): return Response(405, "Nothing can be sent to that address.")
            case (_, let path) where path.hasPrefix(Pictures.prefix): return await pictures.response(for: path)
            case (_, let path): return assets.response(for: path)
            }
        } catch {
            // The decoder's own description could quote a password.
            return Response(400, "The request was not understood. Reload the page.")
        }
    }

    private func open(_ opening: Opening) -> Response {
        guard let tab = opening.tab.flatMap({ tabs[$0] }) ?? tabs.add() else {
            return Response(503, "Too many tabs are open: the limit is \(Limits.tabs). Close one to go on here.")
        }
        tab.open(link: opening.link)
        return Response(200, tab.id)
    }

    private func transferFile(for request: Request) async -> Response {
        let pane = tabs[request.query["tab"] ?? ""]?.pane(ofEntry: request.query["entry"].flatMap { Int($0) })
        let control = request.query["control"] ?? ""
        if request.method == "POST" {
            if let file = pane?.uploads[control], let offset = request.query["offset"].flatMap({ UInt64($0) }) {
                return await FileTransfer.receive(request.body, at: offset, into: file)
            }
        } else if let file = pane?.downloads[control] {
            return FileTransfer.response(sending: file)
        }
        return Response(404, "The screen that this file was for has closed.")
    }

    private func respondForTab(to request: Request) throws -> Response {
        guard let tab = tabs[request.query["tab"] ?? ""] else { return Response(410, "This tab has expired.") }
        guard request.method == "GET" else {
            try tab.perform(Wire.decode(PageAction.self, from: request.body))
            return .empty
        }
        var response = Response(Data(), type: "text/event-stream")
        response.stream = tabs.connect(tab, isPolling: request.query["poll"] != nil)
        return response
    }
}
