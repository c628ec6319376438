/// Reads a value that may be of several kinds, with no one field to say which. Generated enums use it.
///
/// The best choice is the one with the most matching tags, and then the one that knows most of the object's
/// properties. Among equals it is the one with the fewest unreadable fields, and then the first that was added.
public struct UnionReader<Union> {
    private struct Choice {
        let type: any Decodable.Type
        let tags: [String: [String]]
        let values: [String]?
        let read: (any Decoder) throws -> Union
    }

    private struct Candidate {
        let choice: Choice
        var matchingTags = 0
        var knownKeys: Set<String> = []

        var rank: (Int, Int) { (matchingTags, knownKeys.count) }
    }

    private struct Reading {
        let candidate: Candidate
        let value: Union
        let unreadable: [ReadingLog.Entry]
    }

    private var choices: [Choice] = []

    /// Creates a reader with no choices.
    public init() {}

    /// Adds a choice.
    ///
    /// - Parameters:
    ///   - make: The enum's case.
    ///   - tags: The values that an object of this kind may have, by property, as text.
    ///   - values: The only values that a string or a number of this kind may have.
    public mutating func add<Value: Decodable>(
        _ make: @escaping (Value) -> Union, where tags: [String: [String]] = [:], among values: [String]? = nil
    ) {
        let read = { (decoder: any Decoder) in make(try decoder.singleValueContainer().decode(Value.self)) }
        choices.append(Choice(type: Value.self, tags: tags, values: values, read: read))
    }

    /// Reads the best choice.
    ///
    /// - Parameters:
    ///   - decoder: What holds the value.
    ///   - several: Joins the choices, if it takes more than one to hold an object's properties.
    ///   - otherwise: Keeps a value that no choice can read.
    public func read(
        from decoder: any Decoder, several: (([Union]) -> Union)? = nil, otherwise: (JSONValue) -> Union
    ) throws -> Union {
        let candidates = candidates(for: decoder).sorted { $0.rank > $1.rank }
        var failures: [DecodingError] = []
        guard let best = try bestReading(among: candidates, from: decoder, failures: &failures) else {
            if let failure = failures.first { decoder.readingLog?.add([(decoder.codingPath, failure)]) }
            return otherwise(try JSONValue(from: decoder))
        }
        var readings = [best]
        var readKeys = best.candidate.knownKeys
        for candidate in candidates where several != nil && !candidate.knownKeys.isSubset(of: readKeys) {
            guard let reading = try attempt(candidate, from: decoder, failures: &failures) else { continue }
            readings.append(reading)
            readKeys.formUnion(candidate.knownKeys)
        }
        decoder.readingLog?.add(readings.flatMap(\.unreadable))
        guard let several, readings.count > 1 else { return best.value }
        return several(readings.map(\.value))
    }

    private func candidates(for decoder: any Decoder) -> [Candidate] {
        if let object = try? decoder.container(keyedBy: AnyCodingKey.self) {
            return choices.compactMap { candidate($0, for: object) }
        }
        let text = choices.contains { $0.values != nil } ? Self.scalarText(from: decoder) : nil
        let possible = choices.filter { choice in choice.values?.contains { $0 == text } ?? true }
        return possible.map { Candidate(choice: $0) }
    }

    private static func scalarText(from decoder: any Decoder) -> String? {
        let isList = (try? decoder.unkeyedContainer()) != nil
        return isList ? nil : (try? JSONValue(from: decoder))?.scalarText
    }

    /// Nil if the object has another tag, or none of the choice's properties.
    private func candidate(_ choice: Choice, for object: KeyedDecodingContainer<AnyCodingKey>) -> Candidate? {
        var candidate = Candidate(choice: choice)
        for (name, allowed) in choice.tags {
            let tag = try? object.decode(JSONValue.self, forKey: AnyCodingKey(stringValue: name))
            guard let text = tag?.scalarText else { continue }
            guard allowed.contains(text) else { return nil }
            candidate.matchingTags += 1
        }
        let keys = object.allKeys.map(\.stringValue)
        guard let knownKeys = KeyProbe.keys(among: keys, knownTo: choice.type) else { return candidate }
        candidate.knownKeys = knownKeys
        return knownKeys.isEmpty && !keys.isEmpty ? nil : candidate
    }

    private func bestReading(
        among candidates: [Candidate], from decoder: any Decoder, failures: inout [DecodingError]
    ) throws -> Reading? {
        var best: Reading?
        for candidate in candidates {
            if let best, best.unreadable.isEmpty || candidate.rank < best.candidate.rank { break }
            guard let reading = try attempt(candidate, from: decoder, failures: &failures) else { continue }
            if reading.unreadable.count < best?.unreadable.count ?? .max { best = reading }
        }
        return best
    }

    /// What the attempt could not read is taken out of the log, as it counts only if the attempt is chosen.
    private func attempt(_ candidate: Candidate, from decoder: any Decoder, failures: inout [DecodingError]) throws
        -> Reading?
    {
        let log = decoder.readingLog
        try log?.beginAttempt()
        let earlierCount = log?.count ?? 0
        do {
            let value = try candidate.choice.read(decoder)
            return Reading(candidate: candidate, value: value, unreadable: log?.remove(after: earlierCount) ?? [])
        } catch let error as DecodingError {
            _ = log?.remove(after: earlierCount)
            failures.append(error)
            return nil
        }
    }
}
