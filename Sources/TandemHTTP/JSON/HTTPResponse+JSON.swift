import TandemEssentials

extension HTTPResponse {
    /// Reads the body as JSON, with dates in the client's ``HTTPClient/dateFormat``.
    ///
    /// An optional date that cannot be read is nil, and so is any optional field of a type whose keys are
    /// ``LenientCodingKey``s. ``HTTPClient/onUnreadableField`` hears of each.
    ///
    /// - Throws: ``HTTPError`` with ``HTTPError/Reason/malformed(_:)``, which tells a web page from broken JSON.
    public func json<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
        let log = ReadingLog(replySize: body.count)
        do {
            let value = try decoder(writingTo: log).decode(type, from: body)
            report(log.remove(after: 0))
            return value
        } catch let error as DecodingError {
            throw HTTPError(.malformed(describe(error)), url: url)
        } catch let error as HTTPError where error.address == nil {
            throw HTTPError(error.reason, cause: error.cause, url: url)
        }
    }

    /// The string that the body holds if it is a JSON string, and otherwise the body itself, read as UTF-8.
    public var unquotedText: String { (try? json(String.self)) ?? String(decoding: body, as: UTF8.self) }

    private func decoder(writingTo log: ReadingLog) -> JSONDecoder {
        let decoder = JSONDecoder()
        if let key = ReadingLog.key { decoder.userInfo[key] = log }
        decoder.dateDecodingStrategy = .custom { [format = context.dateFormat] decoder in
            guard let date = format.date(from: try JSONValue(from: decoder)) else {
                throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "Not a date"))
            }
            return date
        }
        return decoder
    }

    private func report(_ unreadable: [ReadingLog.Entry]) {
        guard let listener = context.onUnreadableField else { return }
        for (path, error) in unreadable {
            listener(UnreadableField(address: url?.printable, path: place(path), problem: describe(error)))
        }
    }

    /// Names the place of the fault and never quotes the body, which may hold a token.
    private func describe(_ error: DecodingError) -> String {
        if case .keyNotFound = error { return "JSON with nothing at \(place(error.path))" }
        guard case .dataCorrupted = error, error.path.isEmpty else {
            return "JSON with an unexpected value at \(place(error.path))"
        }
        guard let first = body.first(where: { $0 > 0x20 && $0 < 0x80 }) else { return "an empty reply" }
        return first == UInt8(ascii: "<") ? "a web page instead of JSON" : "JSON that is broken or cut off"
    }

    private func place(_ path: [any CodingKey]) -> String {
        let steps = path.map { $0.intValue.map(String.init) ?? $0.stringValue }
        return steps.isEmpty ? "the top" : steps.joined(separator: ".").asOnePlainLine
    }
}
