/// The server of an edit simulation. It knows each edit by its text, which no other edit has.
struct EditServer {
    struct Edit {
        let device: Int
        let number: Int
        let isUnacceptable: Bool
    }

    private(set) var texts: [String: String] = [:]
    /// The edits that it has applied, refused or called a conflict.
    private(set) var decided: Set<String> = []
    private(set) var broken: EditSimulation.Invariant?
    var edits: [String: Edit] = [:]
    private var statusByKey: [String: Int] = [:]
    private var applied: Set<String> = []
    private var lastApplied: [Int: Int] = [:]

    /// The status of the reply. A key that it has seen gets the same one again, and changes nothing.
    mutating func receive(id: String, text: String, key: String, isConflict: Bool) -> Int {
        if let status = statusByKey[key] { return status }
        var status = isConflict ? 409 : 204
        if edits[text]?.isUnacceptable == true { status = 422 }
        statusByKey[key] = status
        decided.insert(text)
        guard status == 204 else { return status }
        texts[id] = text
        if let edit = edits[text] {
            if lastApplied.updateValue(edit.number, forKey: edit.device) ?? 0 > edit.number { broken = .appliedInOrder }
            if !applied.insert(text).inserted { broken = .appliedOnce }
        }
        return status
    }
}
