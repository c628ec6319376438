import TandemHTTP

extension PageSource {
    /// Every item, with nothing stored. Nil if the server stops short of the end.
    func readToEnd<ID: Hashable>(id: (Item) -> ID) async throws -> (items: [Item], pageCount: Int)? {
        var pass = Pass(list: "")
        var items: [Item] = []
        var met: Set<ID> = []
        while pass.ending == nil {
            let page = try await nextPage(in: pass)
            let new = page.items.filter { met.insert(id($0)).inserted }
            items += new
            advance(&pass, by: page, newCount: new.count, hasUsableItems: !page.items.isEmpty)
        }
        return pass.ending == .complete ? (items, pass.pageCount) : nil
    }

    /// Counts a page, and works out where the next one is or why there is none.
    func advance(_ pass: inout Pass, by page: Page<Item>, newCount: Int, hasUsableItems: Bool) {
        // A short page that brings nothing new is a server's last page over again.
        let mayBeFull = mayBeClamped(page, in: pass) && newCount > 0
        pass.pageCount += 1
        pass.itemCount += newCount
        pass.fruitlessPages = newCount == 0 ? pass.fruitlessPages + 1 : 0

        let next = nextCursor(pass.cursor, page)
        // A server that ignores the cursor repeats itself. Empty pages are more often honest, so they get longer.
        let isStuck = next == nil || next == pass.cursor || pass.fruitlessPages >= (hasUsableItems ? 2 : 25)
        pass.ending = page.end
        if pass.ending == nil, isLast(page), isStuck || !mayBeFull { pass.ending = .complete }
        if pass.ending == nil, isStuck { pass.ending = .capped }
        pass.cursor = next
    }

    /// Whether a short page may yet be as full as the server allows.
    private func mayBeClamped(_ page: Page<Item>, in pass: Pass) -> Bool {
        guard let size, (1..<max(size, 1)).contains(page.sentCount) else { return false }
        let isTiny = page.sentCount < 10 && page.sentCount * 5 < size
        if isTiny, pass.pageCount == 0, trustsTinyFirstPage { return false }
        return pass.itemCount <= page.sentCount * pass.pageCount
    }

    /// The page at the cursor of `pass`. Some servers refuse a page past the end, which one after short pages may be.
    func nextPage(in pass: Pass?) async throws -> Page<Item> {
        do {
            return try await fetch(pass?.cursor)
        } catch let error as HTTPError where [400, 404, 416, 422].contains(error.response?.status) {
            guard let pass, let size, pass.pageCount == 1, pass.itemCount < size else { throw error }
            return Page([])
        }
    }
}
