import TandemHTTP

extension FakeServer {
    private static let key = "ada/0123"
    private static let itemPrefix = "tag:google.com,2005:reader/item/"

    private var token: String { isMiniflux ? Self.key : "ZZZZ" }
    private var ok: HTTPResponse { .text("OK") }

    mutating func answerReader(_ request: HTTPRequest, path: String) throws -> HTTPResponse {
        let form = Form(request, limit: isMiniflux ? .max : 1000)
        let unauthorized = HTTPResponse.text("Unauthorized", status: 401)
        if path == "accounts/ClientLogin" {
            return form["Passwd"] == Self.password ? .text("SID=\(Self.key)\nAuth=\(Self.key)\n") : unauthorized
        }
        guard path.hasPrefix("reader/api/0/") else { return .text("<html>", status: 404) }
        let hasKey = request.headers["Authorization"] == "GoogleLogin auth=\(Self.key)"
        let hasToken = form["T"] == token
        guard request.method == .post ? hasToken && (hasKey || isMiniflux) : hasKey else { return unauthorized }
        if isDatabaseDown { return isMiniflux ? unauthorized : .text("Internal Server Error", status: 500) }
        guard form["output"] == "json" else { return .text("No", status: isMiniflux ? 400 : 501) }
        switch path.dropFirst("reader/api/0/".count) {
        case "token": return .text(token + "\n")
        case "subscription/list": return try subscriptions()
        case "subscription/quickadd": return try quickAdd(form["quickadd"] ?? "")
        case "subscription/edit": return try editSubscription(form)
        case "stream/items/ids": return try ids(form)
        case "stream/items/contents": return try contents(form)
        case "edit-tag": return editTag(form)
        default: return isMiniflux ? .text("[]") : .text("Bad Request!", status: 400)
        }
    }

    private func refusal(_ freshRSSStatus: Int = 400) throws -> HTTPResponse {
        isMiniflux ? try json(["error_message": "No"], status: 500) : .text("Bad Request!", status: freshRSSStatus)
    }

    // MARK: Subscriptions

    private mutating func subscriptions() throws -> HTTPResponse {
        let listed = listedFeeds().filter { $0.feed.visibility != .archived }.map { id, feed -> [String: Any] in
            [
                "id": "feed/\(id)", "title": disguised(feed.title), "url": feed.url,
                "categories": [["label": feed.folder]],
            ]
        }
        return try json(["subscriptions": listed])
    }

    /// It cannot fetch an address that has "broken" in it.
    private mutating func quickAdd(_ address: String) throws -> HTTPResponse {
        guard !address.contains("broken"), !feeds.values.contains(where: { $0.url == address }) else {
            return isMiniflux ? try refusal() : try json(["numResults": 0, "error": "No"])
        }
        let id = addFeed("Found", url: address, folder: isMiniflux ? "All" : "Uncategorized")
        addItem("First of \(address.suffix(6))", to: id, published: 1_700_000_000)
        return try json(["numResults": 1, "streamId": "feed/\(id)"])
    }

    private mutating func editSubscription(_ form: Form) throws -> HTTPResponse {
        let id = form["s"].flatMap { Int64($0.dropFirst("feed/".count)) } ?? 0
        if form["ac"] == "unsubscribe" {
            guard feeds[id] != nil || isMiniflux else { return try refusal() }
            removeFeed(id)
            return ok
        }
        if feeds[id] == nil, isMiniflux { throw HTTPError(.cutOff) }
        if let title = form["t"] { feeds[id]?.title = title }
        if let label = form["a"] { feeds[id]?.folder = String(label.dropFirst("user/-/label/".count)) }
        if form["r"] != nil, !isMiniflux { feeds[id]?.folder = "Uncategorized" }
        return ok
    }

    // MARK: Items

    private func ids(_ form: Form) throws -> HTTPResponse {
        var listed = sortedItems.reversed().filter { feeds[$0.feedID]?.visibility != .archived }
        if form["s"]?.hasSuffix("starred") == true { listed = listed.filter(\.isStarred) }
        if form["xt"] != nil { listed = listed.filter { !$0.isRead } }
        var ids = listed.map(\.id).filter { !omittedItems.contains($0) }
        let count = min(Int(form.number("n") ?? (isMiniflux ? .max : 20)), pageLimit)
        let continuation = form.number("c")
        if isMiniflux, let continuation {
            // Ties in its order change places between requests, so one is lost at each seam.
            ids = Array(ids.dropFirst(Int(continuation) + 1))
        } else if let continuation {
            ids = ids.filter { $0 < continuation }
        }
        let page = ids.prefix(count)
        var reply: [String: Any] = ["itemRefs": page.map { ["id": String($0)] }]
        if isMiniflux, ids.count > count { reply["continuation"] = String(Int(continuation ?? 0) + count) }
        if !isMiniflux, page.count == count { reply["continuation"] = page.last.map(String.init) }
        return try json(reply)
    }

    private func items(named form: Form) -> [Item] {
        form.all("i").compactMap { name in
            let isLong = name.hasPrefix(Self.itemPrefix)
            let digits = isLong ? name.dropFirst(Self.itemPrefix.count) : name[...]
            return items[Int64(digits, radix: isLong || isMiniflux ? 16 : 10) ?? 0]
        }
    }

    private func contents(_ form: Form) throws -> HTTPResponse {
        let found = items(named: form)
        return found.isEmpty && isMiniflux ? try refusal() : try json(["items": found.map(readerItem)])
    }

    private func readerItem(_ item: Item) -> [String: Any] {
        let states = ["reading-list", item.isRead ? "read" : nil, item.isStarred ? "starred" : nil].compactMap { $0 }
        let digits = String(item.id, radix: 16)
        let player = item.enclosure.map { isMiniflux ? "" : "<audio src=\"\($0)\"></audio>" }
        return [
            "id": Self.itemPrefix + String(repeating: "0", count: 16 - digits.count) + digits,
            "title": disguised(item.title), "published": item.published, "canonical": [["href": item.link]],
            "origin": ["streamId": "feed/\(item.feedID)"], "summary": ["content": item.html + (player ?? "")],
            "categories": states.map { "user/\(isMiniflux ? "1" : "-")/state/com.google/\($0)" },
            "enclosure": [item.enclosure].compactMap { $0 }.map {
                [isMiniflux ? "url" : "href": $0, "type": "audio/mpeg"]
            },
        ]
    }

    private mutating func editTag(_ form: Form) -> HTTPResponse {
        let isAdding = form["a"] != nil
        let flag: WritableKeyPath<Item, Bool> =
            (form["a"] ?? form["r"])?.hasSuffix("read") == true ? \.isRead : \.isStarred
        for item in items(named: form) {
            let togglesOff = isMiniflux && item[keyPath: flag]
            items[item.id]?[keyPath: flag] = isAdding && !togglesOff
        }
        return ok
    }
}
