import TandemEssentials

extension HTTPResponse {
    /// The address that the `Link` field gives for a relation such as `next`.
    public func link(_ relation: String) -> URL? {
        var rest = (headers["Link"] ?? "")[...]
        while let open = rest.firstIndex(of: "<"), let close = rest[open...].firstIndex(of: ">") {
            let target = rest[rest.index(after: open)..<close]
            rest = rest[rest.index(after: close)...]
            if Self.takeRelations(from: &rest).contains(relation.lowercased()) {
                return URL(address: String(target), relativeTo: url)?.absoluteURL
            }
        }
        return nil
    }

    /// How many items the whole list has, from `X-Total-Count`, `X-Total` or `X-WP-Total`, or their like.
    public var totalCount: Int? {
        let names = ["X-Total-Count", "Total-Count", "X-Total", "Total", "X-WP-Total", "X-Pagination-Total-Count"]
        let counts = names.compactMap { Int(headers[$0]?.trimmed ?? "") }
        return counts.first { $0 >= 0 }
    }

    /// Takes the parameters of one link, up to the comma that ends them, and returns the words of its `rel`.
    private static func takeRelations(from rest: inout Substring) -> [String] {
        var parameters = [""]
        var isQuoted = false
        while let character = rest.popFirst(), isQuoted || character != "," {
            if character == "\"" {
                isQuoted.toggle()
            } else if character == "\\", isQuoted {
                rest = rest.dropFirst()
            } else if character == ";", !isQuoted {
                parameters.append("")
            } else {
                parameters[parameters.count - 1].append(character)
            }
        }
        let wordLists = parameters.map { $0.lowercased().split { $0 == "=" || $0 == " " }.map(String.init) }
        return Array(wordLists.first { $0.first == "rel" }?.dropFirst() ?? [])
    }
}
