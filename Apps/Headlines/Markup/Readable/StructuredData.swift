import TandemEssentials

/// The text that a page gives search engines as schema.org's `articleBody`. A page that a script draws has no other.
enum StructuredData {
    /// As HTML.
    static func articleBody(in scripts: [HTMLNode]) -> String? {
        let bodies = scripts.lazy.filter { $0.text.contains("articleBody") }.flatMap { script in
            // Line ends are often left raw inside its strings.
            let readings = [script.text, script.text.replacing("\n", with: " ")].lazy
            return readings.compactMap { try? JSONDecoder().decode(Bodies.self, from: Data($0.utf8)) }.first?.all ?? []
        }
        guard let body = bodies.first?.trimmedOrNil else { return nil }
        if body.contains("</") { return body }
        let paragraphs = body.split(whereSeparator: \.isNewline).map {
            HTMLText.line(String($0), decodingReferences: true)
        }
        return paragraphs.map { "<p>\(HTMLText.escape($0))</p>" }.joined()
    }

    /// The bodies in one JSON value, which may be of any shape.
    private struct Bodies: Decodable {
        private enum CodingKeys: String, CodingKey {
            case articleBody, mainEntity
            case graph = "@graph"
        }

        private(set) var all: [String] = []

        init(from decoder: any Decoder) {
            guard decoder.codingPath.count < 6 else { return }
            if let list = try? [Bodies](from: decoder) { all = list.flatMap(\.all) }
            guard let object = try? decoder.container(keyedBy: CodingKeys.self) else { return }
            if let body = try? object.decode(String.self, forKey: .articleBody) {
                all = [body]
            } else {
                all = [.graph, .mainEntity].flatMap { (try? object.decode(Bodies.self, forKey: $0))?.all ?? [] }
            }
        }
    }
}
