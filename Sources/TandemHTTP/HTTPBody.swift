import Foundation

/// The body of an ``Endpoint``'s request.
public struct HTTPBody: Sendable {
    let contentType: String
    /// Makes the bytes.
    package let encode: @Sendable () throws -> Data

    /// JSON, with dates in ISO 8601 and secrets as they are.
    public static func json(_ value: some Encodable & Sendable, contentType: String = "application/json") -> HTTPBody {
        HTTPBody(contentType: contentType) {
            let encoder = JSONEncoder()
            encoder.dateEncodingStrategy = .iso8601
            encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
            if let key = Secret.revealingKey { encoder.userInfo[key] = true }
            return try encoder.encode(value)
        }
    }

    /// A URL-encoded form. Fields with no value are left out.
    public static func form(_ fields: KeyValuePairs<String, String?>) -> HTTPBody {
        form(pairs: fields.map { ($0.key, $0.value) })
    }

    /// A URL-encoded form whose fields are put together at run time. A name may repeat.
    public static func form(pairs: [(name: String, value: String?)]) -> HTTPBody {
        data(Data(formText(pairs).utf8), contentType: "application/x-www-form-urlencoded")
    }

    /// Bytes, sent as they are.
    public static func data(_ data: Data, contentType: String) -> HTTPBody {
        HTTPBody(contentType: contentType) { data }
    }

    static func formText(_ fields: [(name: String, value: String?)]) -> String {
        fields.compactMap { name, value in value.map { "\(name.percentEncoded)=\($0.percentEncoded)" } }
            .joined(separator: "&")
    }
}

extension String {
    private static let unreserved = CharacterSet(
        charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")

    var percentEncoded: String { addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? "" }
}
