import TandemEssentials

/// Finds the link to an article's next page. `rel="next"` alone proves nothing, as blogs put it on the next post.
enum NextPage {
    private static let pageNames: Set<Substring> = ["page", "paged", "seite", "pagina", "strona"]
    private static let pagingWords = pageNames.union(["p", "pg", "part", "teil", "index", "html", "htm", "php"])

    /// The address among `links` that is `first`, the article's own, with the number of page `number` put in.
    static func address(of number: Int, among links: [String], base: URL?, first: URL) -> String? {
        let wanted = Substring(String(number))
        let own = words(of: first.absoluteString)
        for link in links where link.utf8.contains(wanted.utf8.first ?? 0) {
            guard let address = WebAddress.resolve(String(link.prefix { $0 != "#" }), against: base) else { continue }
            var words = words(of: address)
            guard let index = words.lastIndex(of: wanted) else { continue }
            let isCalledPage = index > 0 && pageNames.contains(words[index - 1])
            words.remove(at: index)
            var others = own
            // With no such word, /comic/1 and /comic/2 are two articles.
            if isCalledPage, index < own.count, own[index] == "1" { others.remove(at: index) }
            let isSame = words.filter { !pagingWords.contains($0) } == others.filter { !pagingWords.contains($0) }
            // A blog calls a second post of the same name `name-2`.
            if isSame, isCalledPage || !address.contains("-\(number)/") { return address }
        }
        return nil
    }

    /// A link that the page calls the next, if it is `first` with any page number. Some sites count from 0.
    static func address(calledNext link: String, base: URL?, first: URL) -> String? {
        guard let address = WebAddress.resolve(link, against: base) else { return nil }
        let parts = words(of: address)
        guard let index = parts.lastIndex(where: pageNames.contains), index + 1 < parts.count,
            let number = Int(parts[index + 1])
        else { return nil }
        return self.address(of: number, among: [address], base: base, first: first)
    }

    private static func words(of address: String) -> [Substring] {
        let key = WebAddress.pageKey(address).lowercased()
        let words = key.split { !$0.isLetter && !$0.isNumber }
        return words.flatMap { word in
            let name = word.prefix(while: \.isLetter)
            return pageNames.contains(name) && name != word ? [name, word[name.endIndex...]] : [word]
        }
    }
}
