// What holds for everything that comes out of a publisher's text.

/// Text has no control characters but those in `allowed`.
func requireText(_ text: String?, allowing allowed: String = "") throws {
    let control = text?.unicodeScalars.first {
        ($0.value < 0x20 || 0x7F...0x9F ~= $0.value) && !allowed.unicodeScalars.contains($0)
    }
    try require(control == nil, "No control character in \(text.debugDescription)")
}

/// An address is absolute, has one of `schemes`, and cannot break out of a line or an attribute.
func requireAddress(_ address: String?, schemes: [String] = ["http://", "https://"]) throws {
    guard let address else { return }
    try require(schemes.contains { address.utf8.starts(with: $0.utf8) }, "A safe scheme in \(address)")
    try require(!address.utf8.contains(where: " \"<>".utf8.contains), "Nothing left to escape in \(address)")
    try requireText(address)
}
