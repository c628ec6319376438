import TandemEssentials

/// The JSON in which States, Intents and routes travel: Swift's synthesized coding, with dates as milliseconds since
/// 1970, and numbers that are not finite as the strings that the JVM parses.
package enum Wire {
    /// Secrets throw unless `revealingSecrets`, which is only for an Intent on its way in.
    package static func encode(_ value: some Encodable, revealingSecrets: Bool = false) throws -> Data {
        let encoder = JSONEncoder()
        encoder.dateEncodingStrategy = .custom { try ($0.timeIntervalSince1970 * 1000).rounded().encode(to: $1) }
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        // TandemHTTP's `Secret.revealingKey`, spelt out so that this module stands alone.
        if let key = CodingUserInfoKey(rawValue: "tandem.revealsSecrets") { encoder.userInfo[key] = revealingSecrets }
        return try encoder.encode(value)
    }

    package static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
        let decoder = JSONDecoder()
        decoder.dateDecodingStrategy = .millisecondsSince1970
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
        return try decoder.decode(type, from: data)
    }
}
