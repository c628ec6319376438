import HeadlinesLibrary
import TandemTerminal

#if canImport(CHeadlinesMalloc)
    import CHeadlinesMalloc
#endif

@main
enum Headlines {
    static func main() async {
        #if canImport(CHeadlinesMalloc)
            headlines_share_heaps()
        #endif
        await Program(
            "headlines", version: Library.version,
            summary: "An offline-first reader for feeds and NewsAPI's top headlines.",
            options: [
                "--data DIR": "Where the library lives (or HEADLINES_DATA)",
                "--sample": "Use the embedded sample newsroom, in a library of its own",
                "--offline": "Make no request at all",
                "--json": "Print one JSON value; notices go to standard error",
                "--verbose": "Log each request, and in the browser each Intent, on standard error",
            ],
            commands: readingCommands + feedCommands + fetchingCommands + markingCommands + settingsCommands
                + accountCommands
                + keepingCommands + [serveCommand, devicesCommand, inspectCommand, aboutCommand],
            notes: "Top headlines need a key from newsapi.org/register in NEWSAPI_KEY. Feeds need none."
        ).main()
    }
}
