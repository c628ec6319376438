extension Int {
    /// "1 feed" or "3 feeds".
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
