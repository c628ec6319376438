import HeadlinesScreens
import TandemScreens
import TandemWeb

@MainActor
func articleView(_ state: ArticleScreen.State, _ page: Page<ArticleScreen>) -> HTML {
    guard let article = state.content else {
        return "\(page.bar("Article"))\(state.problem.map { HTML.empty(.newspaper, "Not found", $0) })"
    }
    let original = state.pageLink.map { link -> HTML in
        """
        <a class="icon-button" href="\(link)" \(.external) aria-label="Open the publisher’s page" \
        title="Open the publisher’s page" \(.shortcut("o", "Open the publisher’s page"))>\(Icon.outside)</a>
        """
    }
    let actions = [
        page.button(.smaller, "Smaller text", .tappedSmallerText, key: "-"),
        page.button(.larger, "Larger text", .tappedLargerText, key: "+"),
        page.readButton(isRead: state.isRead, .toggledRead, key: "m"),
        page.button(.star, "Star", .toggledStar, key: "s", isOn: state.isStarred), original,
        page.button(.next, "Next unread", .tappedNextUnread, key: "n"),
    ]
    let body = DocumentView(article, state: state, page: page)
    let fullText = page.button(
        state.fullText == .loading ? "Fetching…" : "Get the full text", .tappedFullText, isProminent: true)
    let link = state.pageLink.map { link -> HTML in
        #"<a class="button" href="\#(link)" \#(.external)>Read at \#(article.source)\#(Icon.outside)</a>"#
    }
    return """
        \(page.bar(article.title, actions: actions))
        <div class="scroll reading" tabindex="0"><article data-size="\(state.textSize)">
          <header>
            <p class="source" dir="auto">\(article.source)</p>
            <h2 dir="auto">\(article.title)</h2>
            <p class="byline">\(article.author.map { "<bdi>\($0)</bdi> · " as HTML })\
        \(HTML.time(article.date, isRelative: false))</p>
          </header>
          <div class="prose" dir="auto">\(body.blocks(article.document.blocks))</div>
          <footer>
            \(HTML.hint(article.hasOnlySummary ? "Only a summary of this article is stored." : nil))
            <div class="buttons">\(state.offersFullText ? fullText : nil)\(link)</div>
            \(HTML.error(state.fullText.failure))
            <p class="tags">\(article.categories.map { "<span>\($0)</span>" as HTML })</p>
          </footer>
        </article></div>
        """
}
