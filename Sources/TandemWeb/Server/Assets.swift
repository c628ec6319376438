import TandemEssentials

/// The page, scripts and styles, all of which are inside the binary.
///
/// The page names its files under `/_/VERSION/`, so a page that a browser has kept never meets another version's.
struct Assets {
    /// A hash of them all.
    let version: String
    /// The paths of what a browser needs to open the app with no server.
    let shell: [String]

    private let page: Response
    private let files: [String: Response]

    @MainActor init(_ app: WebApp) {
        let style =
            PackageResources.layout_css + PackageResources.controls_css + PackageResources.lists_css
            + PackageResources.device_css + app.styleSheet
        var versioned = Self.scripts.reduce(into: [:]) { $0["\($1.key).js"] = Self.script($1.value) }
        versioned["style.css"] = Response(Data(style), type: "text/css; charset=utf-8")
        versioned["icon.svg"] = Response(Data(app.icon.badge.bytes), type: "image/svg+xml")
        versioned["maskable.svg"] = Response(Data(app.icon.tile.bytes), type: "image/svg+xml")
        versioned["manifest.json"] = Response(AppManifest(app).json, type: "application/manifest+json")
        let hashes = versioned.values.map { sha256($0.body) }.sorted()
        let version = String(sha256(hashes.joined().utf8 + Self.page(of: app, version: "").bytes).prefix(12))

        var worker = Self.script(PackageResources.worker_js)
        worker.headers["Service-Worker-Allowed"] = "/"
        var files = ["/_/worker.js": worker]
        for (name, file) in versioned {
            files["/_/\(name)"] = file
            files["/_/\(version)/\(name)"] = file
        }
        self.files = files
        self.version = version
        shell = versioned.keys.sorted().map { "/_/\(version)/\($0)" } + ["/"]
        page = Response(Data(Self.page(of: app, version: version).bytes), type: "text/html; charset=utf-8")
    }

    func response(for path: String) -> Response {
        path.hasPrefix("/_/") ? files[path] ?? Response(404, "There is no such file.") : page
    }

    private static func script(_ code: [UInt8]) -> Response {
        Response(Data(code), type: "text/javascript; charset=utf-8")
    }

    private static let scripts = [
        "connection": PackageResources.connection_js,
        "controls": PackageResources.controls_js,
        "device": PackageResources.device_js,
        "dialogs": PackageResources.dialogs_js,
        "edition": PackageResources.edition_js,
        "elements": PackageResources.elements_js,
        "files": PackageResources.files_js,
        "focus": PackageResources.focus_js,
        "help": PackageResources.help_js,
        "history": PackageResources.history_js,
        "install": PackageResources.install_js,
        "keeping": PackageResources.keeping_js,
        "kept": PackageResources.kept_js,
        "keys": PackageResources.keys_js,
        "lists": PackageResources.lists_js,
        "looks": PackageResources.looks_js,
        "main": PackageResources.main_js,
        "marks": PackageResources.marks_js,
        "media": PackageResources.media_js,
        "menus": PackageResources.menus_js,
        "notices": PackageResources.notices_js,
        "offline": PackageResources.offline_js,
        "pairing": PackageResources.pairing_js,
        "parts": PackageResources.parts_js,
        "patch": PackageResources.patch_js,
        "pictures": PackageResources.pictures_js,
        "pieces": PackageResources.pieces_js,
        "place": PackageResources.place_js,
        "requests": PackageResources.requests_js,
        "storage": PackageResources.storage_js,
        "strip": PackageResources.strip_js,
        "times": PackageResources.times_js,
        "touch": PackageResources.touch_js,
    ]

    @MainActor private static func page(of app: WebApp, version: String) -> HTML {
        """
        <!doctype html>
        <html lang="en" data-version="\(version)" \(.flag("data-can-keep", app.keepingEngine != nil))>
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
        <meta name="color-scheme" content="light dark">
        <title>\(app.title)</title>
        <link rel="icon" href="/_/\(version)/icon.svg">
        <link rel="manifest" href="/_/\(version)/manifest.json" crossorigin="use-credentials">
        <link rel="stylesheet" href="/_/\(version)/style.css">
        <script type="module" src="/_/\(version)/main.js"></script>
        </head>
        <body>
        <div id="offline" role="status" hidden><button data-device></button></div>
        <div id="app"></div>
        <div id="notices" role="status"><p id="connection" class="toast" hidden></p></div>
        <div id="row-menu" class="menu" popover data-arrows></div>
        <dialog id="help" aria-labelledby="help-title">
        <h2 id="help-title">Keyboard shortcuts</h2><dl></dl><button class="button">Close</button>
        </dialog>
        <dialog id="device" aria-labelledby="device-title"><h2 id="device-title">This device</h2><div></div>
        <form method="dialog" class="buttons end"><button class="button">Close</button></form>
        </dialog>
        <noscript>\(app.title) needs JavaScript.</noscript>
        </body>
        </html>
        """
    }
}
