import TandemEssentials

/// The body of an ``Endpoint``'s request.
public struct HTTPBody: Sendable {
    static let formType = "application/x-www-form-urlencoded"

    let contentType: String
    let makeBytes: @Sendable (JSONDateFormat) throws -> Data

    /// Makes the bytes.
    package func encode(dateFormat: JSONDateFormat = .usual) throws -> Data { try makeBytes(dateFormat) }

    /// JSON, with dates in the client's ``HTTPClient/dateFormat`` and secrets as they are.
    public static func json(_ value: some Encodable & Sendable, contentType: String = "application/json") -> HTTPBody {
        HTTPBody(contentType: contentType) { try JSONEncoder.forRequest(dateFormat: $0).encode(value) }
    }

    /// A URL-encoded form. Fields with no value are left out.
    public static func form(_ fields: KeyValuePairs<String, String?>) -> HTTPBody {
        form(pairs: fields.map { ($0.key, $0.value) })
    }

    /// A URL-encoded form whose fields are put together at run time. A name may repeat.
    public static func form(pairs: [(name: String, value: String?)]) -> HTTPBody {
        data(Data(formText(pairs).utf8), contentType: formType)
    }

    /// Bytes, sent as they are.
    public static func data(_ data: Data, contentType: String) -> HTTPBody {
        HTTPBody(contentType: contentType) { _ in data }
    }

    static func formText(_ fields: [(name: String, value: String?)]) -> String {
        fields.compactMap { name, value in value.map { "\(name.percentEncoded)=\($0.percentEncoded)" } }
            .joined(separator: "&")
    }
}

extension String {
    var percentEncoded: String { percentEncoded(keeping: "-._~") }
}
