import Foundation

/// The text that a page gives search engines as schema.org's `articleBody`. A page that a script draws has no other.
enum StructuredData {
    /// As HTML.
    static func articleBody(in scripts: [HTMLNode]) -> String? {
        let bodies = scripts.lazy.filter { $0.text.contains("articleBody") }.flatMap { script in
            // Line ends are often left raw inside its strings.
            let readings = [script.text, script.text.replacing("\n", with: " ")].lazy
            let json = readings.compactMap { try? JSONSerialization.jsonObject(with: Data($0.utf8)) }.first
            return json.map { articleBodies(in: $0, depth: 0) } ?? []
        }
        guard let body = bodies.first?.trimmedOrNil else { return nil }
        if body.contains("</") { return body }
        let paragraphs = body.split(whereSeparator: \.isNewline).map {
            HTMLText.line(String($0), decodingReferences: true)
        }
        return paragraphs.map { "<p>\(HTMLText.escape($0))</p>" }.joined()
    }

    private static func articleBodies(in json: Any, depth: Int) -> [String] {
        guard depth < 6 else { return [] }
        if let list = json as? [Any] { return list.flatMap { articleBodies(in: $0, depth: depth + 1) } }
        guard let object = json as? [String: Any] else { return [] }
        if let body = object["articleBody"] as? String { return [body] }
        return [object["@graph"], object["mainEntity"]].flatMap {
            $0.map { articleBodies(in: $0, depth: depth + 1) } ?? []
        }
    }
}
