import TandemEssentials

/// The most recently used pictures, within a budget of bytes.
struct ImageMemory {
    let budget: Int
    private(set) var byteCount = 0
    private var entries: [String: (data: Data, lastUse: Int)] = [:]
    private var uses = 0

    init(budget: Int) { self.budget = budget }

    mutating func data(for url: String) -> Data? {
        uses += 1
        entries[url]?.lastUse = uses
        return entries[url]?.data
    }

    mutating func insert(_ data: Data, for url: String) {
        guard data.count <= budget else { return }
        uses += 1
        byteCount += data.count - (entries.updateValue((data, uses), forKey: url)?.data.count ?? 0)
        while byteCount > budget, let oldest = entries.min(by: { $0.value.lastUse < $1.value.lastUse }) {
            entries[oldest.key] = nil
            byteCount -= oldest.value.data.count
        }
    }
}
