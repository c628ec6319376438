import HeadlinesFeeds
import HeadlinesLibrary
import HeadlinesMarkup
import TandemEssentials
import TandemTerminal

let inspectCommand = Command(
    "inspect KIND FILE", "Show what the reader makes of a feed, opml or page file; stores and fetches nothing"
) { arguments in
    let kind = arguments.operands[0]
    let path = arguments.operands[1]
    let wantsJSON = arguments.has("--json")
    do {
        switch kind {
        case "feed": try inspect(Feed(data: readFile(path), url: nil, charset: nil), asJSON: wantsJSON)
        case "opml": try inspect(OPML(data: readFile(path)), asJSON: wantsJSON)
        case "page": try inspect(ReadablePage(data: readFile(path), url: nil, charset: nil), asJSON: wantsJSON)
        default: throw UsageError("“headlines inspect” takes feed, opml or page, and then a file.")
        }
    } catch let error where error is FeedError || error is PageError {
        throw LibraryError("\(path) \(error).")
    }
}

private func inspect(_ feed: Feed, asJSON: Bool) throws {
    let items = feed.items.map {
        JSONObject(["title": $0.markedTitle ?? $0.title, "url": $0.url, "published": $0.published])
    }
    if asJSON { return try Terminal.output.write(json: JSONObject(["title": feed.title, "items": items])) }
    Terminal.output.write(
        wrapping: Styled(feed.title ?? "Untitled feed", .bold) + Styled("  \(items.count.counting("item"))", .dim))
    for item in feed.items {
        let date = Styled((item.published?.formatted(.iso8601) ?? "no date").padded(to: 22), .dim)
        Terminal.output.write(
            wrapping: Styled(item.markedTitle ?? item.title ?? "Untitled")
                + Styled(item.url.map { "\n\($0)" } ?? "", .dim), prefix: date)
    }
}

private func inspect(_ opml: OPML, asJSON: Bool) throws {
    let feeds = opml.subscriptions
    if asJSON {
        return try Terminal.output.write(
            json: feeds.map { JSONObject(["url": $0.url, "title": $0.title, "folder": $0.folder]) })
    }
    for feed in feeds {
        Terminal.output.write(
            wrapping: Styled(feed.folder.map { "\($0) / " } ?? "", .dim) + Styled(feed.title ?? "Untitled")
                + Styled("  \(feed.url)", .dim))
    }
}

private func inspect(_ page: ReadablePage, asJSON: Bool) throws {
    if asJSON { return try Terminal.output.write(json: JSONObject(["title": page.title, "text": page.text])) }
    Terminal.output.write(wrapping: Styled(page.title ?? "Untitled page", .bold))
    DocumentPrinter.print(page.document)
}
