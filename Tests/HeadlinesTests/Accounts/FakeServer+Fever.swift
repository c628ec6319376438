import TandemHTTP

@testable import HeadlinesFever

extension FakeServer {
    mutating func answerFever(_ form: Form) throws -> HTTPResponse {
        guard form["api_key"] == MD5.hex(of: "ada:\(Self.password)"), !(isDatabaseDown && isMiniflux) else {
            return try json(["api_version": 3, "auth": 0])
        }
        if isDatabaseDown { return .text("Internal Server Error", status: 500) }
        var reply: [String: Any] = ["api_version": 3, "auth": 1]
        if form["groups"] != nil { reply.merge(groups) { $1 } }
        if form["feeds"] != nil {
            reply["feeds"] = listedFeeds().map {
                ["id": $0.id, "title": disguised($0.feed.title, "&<>/"), "url": $0.feed.url]
            }
        }
        if form["items"] != nil { reply["items"] = page(for: form).prefix(50).map(feverItem) }
        if form["mark"] != nil { mark(form) }
        if form["unread_item_ids"] != nil || (form["mark"] != nil && !isMiniflux) {
            reply["unread_item_ids"] = feverList { !$0.isRead }
        }
        if form["saved_item_ids"] != nil { reply["saved_item_ids"] = feverList(\.isStarred) }
        return try json(reply)
    }

    private var groups: [String: Any] {
        let folders = Set(feeds.values.map(\.folder)).sorted().enumerated()
        return [
            "groups": folders.map { ["id": $0.offset, "title": disguised($0.element, "&<>/")] },
            "feeds_groups": folders.map { number, name in
                let ids = feeds.filter { $0.value.folder == name }.keys.sorted()
                return ["group_id": number, "feed_ids": ids.map(String.init).joined(separator: ",")]
            },
        ]
    }

    private func page(for form: Form) -> [Item] {
        if let ids = form["with_ids"] { return ids.split(separator: ",").compactMap { items[Int64($0) ?? 0] } }
        let since = form.number("since_id") ?? 0
        let later = sortedItems.filter { $0.id > since }
        return since == 0 && isMiniflux ? later.reversed() : later
    }

    private func feverItem(_ item: Item) -> [String: Any] {
        [
            "id": isMiniflux ? item.id : String(item.id), "feed_id": item.feedID, "title": disguised(item.title),
            "html": item.html, "url": item.link, "is_read": item.isRead ? 1 : 0, "is_saved": item.isStarred ? 1 : 0,
            "created_on_time": item.published,
        ]
    }

    private func feverList(_ isListed: (Item) -> Bool) -> String {
        let listed = sortedItems.filter { isListed($0) && feeds[$0.feedID]?.visibility == .mainStream }
        return listed.map(\.id).filter { !omittedItems.contains($0) }.map(String.init).joined(separator: ",")
    }

    private mutating func mark(_ form: Form) {
        let id = form.number("id") ?? 0
        switch (form["mark"], form["as"]) {
        case ("item", "read"), ("item", "unread"):
            items[id]?.isRead = form["as"] == "read"
        case ("item", _) where isMiniflux:
            items[id]?.isStarred.toggle()
        case ("item", let state):
            items[id]?.isStarred = state == "saved"
        default:
            let before = form.number("before") ?? 0
            for item in items.values where item.feedID == id {
                if isMiniflux ? item.published < before : item.id <= before * 1_000_000 {
                    items[item.id]?.isRead = true
                }
            }
        }
    }
}
