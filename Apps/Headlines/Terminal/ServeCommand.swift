import HeadlinesLibrary
import HeadlinesScreens
import HeadlinesWeb
import TandemEssentials
import TandemTerminal
import TandemWeb

private func dataFolder(_ arguments: Arguments) throws -> URL { try Library.Setup(arguments).folder }

let devicesCommand = Command.devices(dataFolder: dataFolder)

let serveCommand = Command.serve(dataFolder: dataFolder) { arguments in
    let setup = try Library.Setup(arguments)
    let engine = HeadlinesEngine(setup, isSample: arguments.has("--sample"), refreshingEvery: .seconds(60))
    // A library that cannot be read should fail here, and not in the browser.
    let context = Context(arguments: arguments, library: engine.library)
    try await context.showingProgress("Upgrading the library", of: engine.library.keeping.upgradeJob) {
        _ = try await engine.library.preferences.current()
    }
    var app = WebApp.headlines(engine)
    app.log = setup.log
    return app
}
