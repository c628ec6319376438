import TandemEssentials

extension HTTPBody {
    /// A field of a URL-encoded form, of any type.
    public struct Field: Sendable {
        let items: Result<[ParameterStyle.Item], any Error>

        /// A field, unless `value` is nil.
        public static func field(_ name: String, _ value: (some Encodable)?, style: ParameterStyle = .repeated) -> Self
        {
            Self(items: Result { try style.items(name: name, value: value) })
        }
    }

    /// A file to upload in a multipart form.
    public struct File: Hashable, Sendable {
        /// The name that the server is told.
        public var name: String
        /// The contents.
        public var data: Data
        /// The media type, such as `image/png`.
        public var contentType: String

        /// Creates a file.
        public init(name: String, data: Data, contentType: String = "application/octet-stream") {
            self.name = name
            self.data = data
            self.contentType = contentType
        }
    }

    /// A field or a file of a multipart form.
    public struct Part: Sendable {
        /// The header lines and the contents of each section that it makes.
        fileprivate let sections: Result<[(head: String, data: Data)], any Error>

        /// A field, unless `value` is nil.
        public static func field(_ name: String, _ value: (some Encodable)?, style: ParameterStyle = .repeated) -> Self
        {
            let sections = Result {
                let isJSON = try value.map { try style.writesJSON(for: $0) } ?? false
                let type = isJSON ? "\r\nContent-Type: application/json" : ""
                return try style.items(name: name, value: value).map { item in
                    (head: disposition(item.name) + type, data: Data(item.value.utf8))
                }
            }
            return Self(sections: sections)
        }

        /// A file, unless it is nil.
        public static func file(_ name: String, _ file: File?) -> Self { files(name, file.map { [$0] }) }

        /// Several files under one name.
        public static func files(_ name: String, _ files: [File]?) -> Self {
            let sections = (files ?? []).map { file in
                let type = "\r\nContent-Type: \(file.contentType.asOnePlainLine)"
                return (head: "\(disposition(name)); filename=\(quoted(file.name))\(type)", data: file.data)
            }
            return Self(sections: .success(sections))
        }

        private static let dispositionStart = "Content-Disposition: form-data; name="

        private static func disposition(_ name: String) -> String { dispositionStart + quoted(name) }

        /// As browsers do, escapes only what would end the name or the line.
        private static func quoted(_ name: String) -> String {
            let pieces = name.unicodeScalars.map { scalar in
                scalar == "\"" || scalar == "\\" || scalar < " " ? String(scalar).percentEncoded : String(scalar)
            }
            return "\"\(pieces.joined())\""
        }

        /// The fields of plain text in a body that ``HTTPBody/multipart(_:)`` made.
        static func textFields(in body: Data) -> [(name: String, value: String)] {
            let sections = String(decoding: body, as: UTF8.self).components(separatedBy: "\r\n--\(boundaryStart)")
            return sections.compactMap { section in
                guard let start = section.firstRange(of: dispositionStart + "\""),
                    let end = section[start.upperBound...].firstRange(of: "\"\r\n\r\n")
                else { return nil }
                return (String(section[start.upperBound..<end.lowerBound]), String(section[end.upperBound...]))
            }
        }
    }

    private static let boundaryStart = "tandem-"

    /// A URL-encoded form whose fields may be lists and objects.
    public static func form(fields: [Field]) -> HTTPBody {
        HTTPBody(contentType: formType) { _ in
            let items = try fields.flatMap { try $0.items.get() }
            return Data(formText(items.map { ($0.name, $0.value) }).utf8)
        }
    }

    /// A `multipart/form-data` form, which can carry files. It is put together in memory.
    ///
    ///     .multipart([.field("caption", caption), .file("photo", .init(name: "cat.png", data: png))])
    public static func multipart(_ parts: [Part]) -> HTTPBody {
        // No content can be expected to hold a boundary that is random.
        let boundary = boundaryStart + UUID().uuidString
        return HTTPBody(contentType: "multipart/form-data; boundary=\(boundary)") { _ in
            var body = Data()
            for section in try parts.flatMap({ try $0.sections.get() }) {
                body.append(Data("--\(boundary)\r\n\(section.head)\r\n\r\n".utf8))
                body.append(section.data)
                body.append(Data("\r\n".utf8))
            }
            body.append(Data("--\(boundary)--\r\n".utf8))
            return body
        }
    }
}
