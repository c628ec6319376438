import HeadlinesLibrary
import HeadlinesScreens
import HeadlinesWeb
import TandemTerminal
import TandemWeb

let serveCommand = Command.serve { arguments in
    let setup = try Library.Setup(arguments)
    let engine = HeadlinesEngine(setup, isSample: arguments.has("--sample"), refreshingEvery: .seconds(60))
    try await engine.library.database.open()
    var app = WebApp.headlines(engine)
    app.log = setup.log
    return app
}
