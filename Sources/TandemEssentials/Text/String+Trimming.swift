extension StringProtocol {
    /// The text without white space or line breaks at either end. A zero-width space, as pasting brings, counts too.
    package var trimmed: String { trimming { $0.properties.isWhitespace || $0 == "\u{200B}" } }

    /// The text without the scalars at either end for which `isUnwanted` holds.
    package func trimming(where isUnwanted: (Unicode.Scalar) -> Bool) -> String {
        let scalars = unicodeScalars
        guard let first = scalars.firstIndex(where: { !isUnwanted($0) }),
            let last = scalars.lastIndex(where: { !isUnwanted($0) })
        else { return "" }
        return String(String.UnicodeScalarView(scalars[first...last]))
    }
}
