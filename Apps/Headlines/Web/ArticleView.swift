import HeadlinesScreens
import TandemEssentials
import TandemScreens
import TandemWeb

@MainActor
func articleView(_ state: ArticleScreen.State, _ page: Page<ArticleScreen>) -> HTML {
    page.holdKeys(while: state.isMoving || (state.content == nil && state.problem == nil))
    guard let article = state.content else {
        return "\(page.bar("Article"))\(state.problem.map { HTML.empty(.newspaper, "Not found", $0) })"
    }
    let read = page.canWait(RowMark(RowMark.read, of: state.id, isOn: state.isRead)) { isRead in
        page.button(isRead ? .read : .unread, isRead ? "Mark as unread" : "Mark as read", .toggledRead, key: "m")
    }
    let star = page.canWait(RowMark(RowMark.starred, of: state.id, isOn: state.isStarred)) { isStarred in
        page.button(.star, "Star", .toggledStar, key: "s", isOn: isStarred)
    }
    let actions = [read, star, page.lookMenu(state), page.articleMenu(state, article)]
    let body = DocumentView(article, state: state, page: page)
    let fullText = page.button(
        state.fullText == .loading ? "Fetching…" : "Get the full text", .tappedFullText, isProminent: true)
    let link = state.pageLink.map { link -> HTML in
        #"<a class="button" href="\#(link)" \#(.external)>Read at \#(article.source)\#(Icon.outside)</a>"#
    }
    let text: HTML = """
        <div class="prose" dir="auto" \(page.keepsPlace(from: state.place) { .reached(block: $0) })>\
        \(body.blocks(article.document.blocks))</div>
        """
    let tools: HTML = """
        <div class="toolbar steps">\(page.tool(.up, "Previous", .tappedPrevious, key: "k", .opensPreviousRow))\
        \(page.tool(.down, "Next", .tappedNext, key: "j", .opensNextRow))\
        \(page.tool(.next, "Next unread", .tappedNextUnread, key: "n", .afterLastPage, .opensNextUnreadRow))</div>
        """
    return """
        \(page.bar(article.title, actions: actions))
        <div class="scroll reading" tabindex="0">\
        <article data-size="\(state.textSize)" data-font="\(state.typeface.rawValue)">
          <header>
            <p class="source" dir="auto">\(article.source)</p>
            \(article.isUntitled ? nil : #"<h2 dir="auto">\#(article.title)</h2>"# as HTML)
            <p class="byline">\(article.author.map { "<bdi>\($0)</bdi> · " as HTML })\
        \(HTML.time(article.date, isRelative: false))</p>
          </header>
          \(HTML.part("text", text))
          <footer>
            \(HTML.hint(article.hasOnlySummary ? "Only a summary of this article is stored." : nil))
            <div class="buttons">\(state.offersFullText ? fullText : nil)\(link)</div>
            \(HTML.error(state.fullText.failure))
            <p class="tags">\(article.categories.map { "<span>\($0)</span>" as HTML })</p>
          </footer>
        </article></div>\(HTML.part("steps", tools))
        """
}

extension Page<ArticleScreen> {
    fileprivate func lookMenu(_ state: S.State) -> HTML {
        let themes = Theme.allCases.map {
            menuItem($0.rawValue.capitalized, .choseTheme(theme: $0), isOn: $0 == state.theme)
        }
        let typefaces = Typeface.allCases.map {
            menuItem($0.rawValue.capitalized, .choseTypeface(typeface: $0), isOn: $0 == state.typeface)
        }
        let sizes = [
            menuItem("Larger text", .tappedLargerText, key: "+"),
            menuItem("Smaller text", .tappedSmallerText, key: "-"),
        ]
        return menu(.letters, "Theme and font", themes + ["<hr>"] + typefaces + ["<hr>"] + sizes)
    }

    fileprivate func articleMenu(_ state: S.State, _ article: ArticleContent) -> HTML {
        let online = state.pageLink.map { link -> HTML in
            let title = "Open the publisher’s page"
            return """
                <a href="\(link)" \(.external) \(.shortcut("o", title))>\(title)</a>\
                \(menuItem("Fetch the full text", .tappedFullText, key: "f"))
                """
        }
        let sharing = article.url.map { link -> HTML in
            """
            <button \(.share(link)) \(.shortcut("S", "Share"))>Share…</button>\
            <button \(.copy(link)) \(.shortcut("c", "Copy the link"))>Copy the link</button><hr>
            """
        }
        let word: HTML = """
            <form \(onSubmit("mute") { .muted(kind: .word, text: $0("word")) })><input name="word" \
            aria-label="Mute a word" placeholder="Mute a word or phrase…" autocomplete="off" required data-clears></form>
            """
        return menu(
            .more, "More for this article",
            [
                online, sharing, article.author.map { menuItem("Mute \($0)", .muted(kind: .author, text: $0)) },
                menuItem("Mute \(article.source)", .muted(kind: .source, text: article.source)), word,
            ])
    }
}
