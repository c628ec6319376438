/// The items read so far, held within the limits.
struct ItemList {
    private(set) var items: [FeedItem] = []
    private var bytes = 0

    /// Escaping and resolving make items larger than their source, so their size is counted as well as their number.
    mutating func append(_ item: FeedItem) throws(FeedError) {
        func size(_ text: String?) -> Int { text?.utf8.count ?? 0 }
        bytes += size(item.summaryHTML) + size(item.contentHTML) + size(item.url) + size(item.imageURL)
        bytes += size(item.baseURL) + size(item.author) + item.categories.count * 32
        for enclosure in item.enclosures {
            bytes += size(enclosure.url) + size(enclosure.summary) + size(enclosure.title) + size(enclosure.credit) + 96
        }
        guard items.count < Limit.entries else { throw .tooManyEntries }
        guard bytes <= 2 * Limit.bytes else { throw .tooLarge }
        items.append(item)
    }
}
