import HeadlinesMarkup
import TandemEssentials

/// Reads XML as publishers serve it: strictly, and if that fails, strictly again after ``XMLRepair``.
///
/// libxml2's own recovery is not used, because after one error it silently drops every `&amp;` and `&lt;`.
enum XMLSource {
    /// Returns the visitor that saw the whole document.
    static func read<Visitor: XMLVisitor>(
        _ data: Data, charset: String?, with visitor: Visitor
    ) throws(FeedError) -> Visitor {
        guard data.count <= Limit.bytes else { throw .tooLarge }
        if data.starts(with: "<".utf8), !data.prefix(4).contains(0) {
            do {
                return try XMLReader.read(data, with: visitor)
            } catch {
                guard case .malformed = error else { throw error }
            }
        }
        let labels = [charset, Charset.label(after: "encoding", in: data)]
        let repaired = try XMLRepair.repair(Charset.utf8(from: data, labels: labels))
        do {
            return try XMLReader.read(repaired.bytes, with: visitor)
        } catch {
            if case .malformed = error, repaired.isCutOff { throw .cutOff }
            throw error
        }
    }
}
