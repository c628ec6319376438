import TandemEssentials
import TandemScreens

/// Answers the requests that the ``Gate`` lets through. Paths under `/_/` are its own; every other is a deep link.
@MainActor
final class Site {
    private struct Opening: Decodable {
        /// The tab that the page had before a reload or a lost connection.
        var tab: String?
        var link: String
    }

    /// What a page needs to know before it sends marks or keeps anything.
    private struct Status: Encodable {
        let site: String
        let version: String
        let shell: [String]
        let time: Date
    }

    let tabs: BrowserTabs

    private let pictures: Pictures
    private let assets: Assets
    private let devices: Devices
    private let pairing: Pairing?
    private let keeper: Keeper?

    init(_ app: WebApp, devices: Devices, pairing: Pairing?) {
        self.devices = devices
        self.pairing = pairing
        assets = Assets(app)
        pictures = Pictures(file: app.file)
        tabs = BrowserTabs(app, pictures: pictures, isPaired: devices.isPaired)
        keeper = app.keepingEngine.map { Keeper(app, engine: $0) }
        pictures.arrivedLate = { [weak tabs] in tabs?.announce(picture: $0) }
    }

    func respond(to request: Request) async -> Response {
        do {
            return try await route(request)
        } catch is DecodingError {
            // The decoder's own description could quote a password.
            return Response(400, "The request was not understood. Reload the page.")
        } catch {
            return Response(500, "\(error)")
        }
    }

    /// Lets go of what has not been used for long.
    func sweep() {
        tabs.sweep()
        keeper?.sweep()
    }

    func close() {
        tabs.closeForGood()
        keeper?.close()
    }

    private func route(_ request: Request) async throws -> Response {
        switch (request.method, request.path) {
        case ("POST", "/_/open"): return try open(request)
        case ("POST", "/_/act"), ("GET", "/_/events"): return try respondForTab(to: request)
        case ("GET", "/_/status"):
            let status = Status(site: try devices.siteID(), version: assets.version, shell: assets.shell, time: Date())
            return try Response(json: status)
        case (_, "/_/file"): return await transferFile(for: request)
        case (_, let path) where path.hasPrefix(DeviceRoutes.prefix):
            defer { tabs.closeUnpaired() }
            return try DeviceRoutes(pairing: pairing).respond(to: request)
        case (_, let path) where path.hasPrefix(Keeper.prefix):
            return try await keeper?.respond(to: request) ?? Response(404, "This app keeps nothing in a browser.")
        case ("POST", _): return Response(405, "Nothing can be sent to that address.")
        case (_, let path) where path.hasPrefix(Pictures.prefix): return await pictures.response(for: path)
        case (_, let path): return assets.response(for: path)
        }
    }

    private func open(_ request: Request) throws -> Response {
        let opening = try Wire.decode(Opening.self, from: request.body)
        guard let tab = tab(opening.tab, of: request) ?? tabs.add(for: request.device) else {
            return Response(503, "Too many tabs are open: the limit is \(Limits.tabs). Close one to go on here.")
        }
        tab.open(link: opening.link)
        var response = Response(200, tab.id)
        pairing?.renewCookie(of: request, in: &response)
        if let device = request.device { devices.noteVisit(of: device) }
        return response
    }

    /// A browser that was paired again does not get the tabs that it had.
    private func tab(_ id: String?, of request: Request) -> BrowserTab? {
        id.flatMap { tabs[$0] }.flatMap { $0.device == request.device ? $0 : nil }
    }

    private func transferFile(for request: Request) async -> Response {
        let pane = tab(request.query["tab"], of: request)?.pane(ofEntry: request.query["entry"].flatMap { Int($0) })
        let control = request.query["control"] ?? ""
        if request.method == "POST" {
            if let file = pane?.canvas.uploads[control], let offset = request.query["offset"].flatMap({ UInt64($0) }) {
                return await FileTransfer.receive(request.body, at: offset, into: file)
            }
        } else if let file = pane?.canvas.downloads[control] {
            return FileTransfer.response(sending: file)
        }
        return Response(404, "The screen that this file was for has closed.")
    }

    private func respondForTab(to request: Request) throws -> Response {
        guard let tab = tab(request.query["tab"], of: request) else { return Response(410, "This tab has expired.") }
        guard request.method == "GET" else {
            try tab.perform(Wire.decode(PageAction.self, from: request.body))
            return .empty
        }
        var response = Response(Data(), type: "text/event-stream")
        // Some proxies would hold the events back.
        response.headers["X-Accel-Buffering"] = "no"
        response.stream = tabs.connect(tab, isPolling: request.query["poll"] != nil)
        return response
    }
}
