import Foundation

extension HTTPResponse {
    /// Reads the body as JSON, with dates in ISO 8601, fractional seconds or not.
    ///
    /// - Throws: ``HTTPError`` with ``HTTPError/Reason/malformed(_:)``, which tells a web page from broken JSON.
    public func json<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
        let decoder = JSONDecoder()
        decoder.dateDecodingStrategy = .custom { decoder in
            let text = try String(from: decoder)
            let withFraction = Date.ISO8601FormatStyle(includingFractionalSeconds: true)
            guard let date = (try? withFraction.parse(text)) ?? (try? Date.ISO8601FormatStyle().parse(text)) else {
                throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "Not a date"))
            }
            return date
        }
        do {
            return try decoder.decode(type, from: body)
        } catch let error as DecodingError {
            throw HTTPError(.malformed(describe(error)), url: url)
        }
    }

    /// Names the place of the fault and never quotes the body, which may hold a token.
    private func describe(_ error: DecodingError) -> String {
        func place(_ path: [any CodingKey]) -> String {
            path.isEmpty
                ? "the top" : path.map { $0.intValue.map(String.init) ?? $0.stringValue }.joined(separator: ".")
        }
        switch error {
        case .keyNotFound(let key, let context):
            return "JSON with nothing at \(place(context.codingPath + [key]))"
        case .dataCorrupted(let context) where context.codingPath.isEmpty:
            guard let first = body.first(where: { $0 > 0x20 && $0 < 0x80 }) else { return "an empty reply" }
            return first == UInt8(ascii: "<") ? "a web page instead of JSON" : "JSON that is broken or cut off"
        case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
            return "JSON with an unexpected value at \(place(context.codingPath))"
        @unknown default:
            return "JSON that could not be read"
        }
    }
}
