import Foundation

/// The page, scripts and styles, all of which are inside the binary.
struct Assets {
    private let page: Response
    private let files: [String: Response]

    @MainActor init(_ app: WebApp) {
        let scripts = [
            "main": PackageResources.main_js, "connection": PackageResources.connection_js,
            "controls": PackageResources.controls_js, "history": PackageResources.history_js,
            "keys": PackageResources.keys_js, "lists": PackageResources.lists_js, "patch": PackageResources.patch_js,
            "times": PackageResources.times_js, "files": PackageResources.files_js,
            "dialogs": PackageResources.dialogs_js, "media": PackageResources.media_js,
            "parts": PackageResources.parts_js, "menus": PackageResources.menus_js, "touch": PackageResources.touch_js,
            "focus": PackageResources.focus_js, "place": PackageResources.place_js, "help": PackageResources.help_js,
        ]
        let style =
            PackageResources.layout_css + PackageResources.controls_css + PackageResources.lists_css + app.styleSheet
        var files = [
            "/_/style.css": Response(Data(style), type: "text/css; charset=utf-8"),
            "/_/icon.svg": Response(Data(app.icon.badge.bytes), type: "image/svg+xml"),
        ]
        for (name, script) in scripts {
            files["/_/\(name).js"] = Response(Data(script), type: "text/javascript; charset=utf-8")
        }
        self.files = files
        page = Response(Data(Self.page(title: app.title).bytes), type: "text/html; charset=utf-8")
    }

    func response(for path: String) -> Response {
        path.hasPrefix("/_/") ? files[path] ?? Response(404, "There is no such file.") : page
    }

    private static func page(title: String) -> HTML {
        """
        <!doctype html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
        <meta name="color-scheme" content="light dark">
        <title>\(title)</title>
        <link rel="icon" href="/_/icon.svg">
        <link rel="stylesheet" href="/_/style.css">
        <script type="module" src="/_/main.js"></script>
        </head>
        <body>
        <div id="app"></div>
        <div id="notices" role="status"><p id="connection" class="toast" hidden></p></div>
        <div id="row-menu" class="menu" popover data-arrows></div>
        <dialog id="help" aria-labelledby="help-title">
        <h2 id="help-title">Keyboard shortcuts</h2><dl></dl><button class="button">Close</button>
        </dialog>
        <noscript>\(title) needs JavaScript.</noscript>
        </body>
        </html>
        """
    }
}
