#if canImport(libxml2)
    import libxml2
#else
    import CHeadlinesXML
#endif

/// An HTML character reference, such as `&eacute;` or `&#233;`.
package struct CharacterReference {
    package let scalar: Unicode.Scalar
    /// The position just after the reference.
    package let end: Int

    /// Reads the reference whose ampersand is at `start`, or returns nil if the ampersand is only text.
    package init?(in bytes: [UInt8], at start: Int) {
        guard start + 2 < bytes.count else { return nil }
        guard let found = bytes[start + 1] == "#" ? Self.numbered(bytes, start + 2) : Self.named(bytes, start + 1)
        else { return nil }
        (scalar, end) = found
    }

    private static func numbered(_ bytes: [UInt8], _ start: Int) -> (Unicode.Scalar, Int)? {
        let isHex = bytes[start].lowercased == "x"
        let first = isHex ? start + 1 : start
        let end = bytes.skipping(from: first) { $0.isDigit || (isHex && $0.lowercased &- 0x61 < 6) }
        guard end > first else { return nil }
        let radix: UInt32 = isHex ? 16 : 10
        let value = bytes[first..<end].reduce(UInt32(0)) { value, digit in
            let digitValue = UInt32(digit.isDigit ? digit - 0x30 : digit.lowercased - 0x57)
            return min(0x11_0000, value * radix + digitValue)
        }
        let after = end < bytes.count && bytes[end] == ";" ? end + 1 : end
        if value < 0x100 { return (Charset.windows1252(UInt8(value)), after) }
        // Software that thinks in UTF-16 writes an emoji as two references.
        if 0xD800..<0xDC00 ~= value, bytes.has("&#", at: after), let (low, next) = lowSurrogate(bytes, after + 2) {
            return (Unicode.Scalar(0x10000 + (value - 0xD800) << 10 + low - 0xDC00) ?? "\u{FFFD}", next)
        }
        return (Unicode.Scalar(value) ?? "\u{FFFD}", after)
    }

    private static func lowSurrogate(_ bytes: [UInt8], _ start: Int) -> (UInt32, Int)? {
        guard bytes.has(";", at: start + 5) else { return nil }
        let isHex = bytes[start].lowercased == "x"
        let first = isHex ? start + 1 : start
        let value = UInt32(bytes.string(first..<start + 5), radix: isHex ? 16 : 10) ?? 0
        return 0xDC00..<0xE000 ~= value ? (value, start + 6) : nil
    }

    private static func named(_ bytes: [UInt8], _ start: Int) -> (Unicode.Scalar, Int)? {
        let end = bytes.skipping(from: start) { $0.isLetter || $0.isDigit }
        guard 2...32 ~= end - start else { return nil }
        let name = bytes.string(start..<end)
        if bytes.has(";", at: end) { return name == "amp" ? ("&", end + 1) : scalars[name].map { ($0, end + 1) } }
        // Browsers forgive the oldest names their semicolon, but `&copy=1` is part of an address.
        guard end == bytes.count || bytes[end].isSpace || name == "nbsp", let scalar = scalars[name],
            scalar.value < 0x100, newerScalars[name] == nil
        else { return nil }
        return (scalar, end)
    }

    /// HTML 4's names come from libxml2, whose own look-up by name is a linear search.
    private static let scalars: [String: Unicode.Scalar] = {
        var scalars = newerScalars
        for value in [UInt32(0x22)...0x3D6, 0x2002...0x2666].joined() {
            guard let name = htmlEntityValueLookup(value)?.pointee.name else { continue }
            scalars[String(cString: name)] = Unicode.Scalar(value)
        }
        return scalars
    }()

    /// The names added by HTML5 that turn up in prose.
    private static let newerScalars: [String: Unicode.Scalar] = [
        "AMP": "&", "LT": "<", "GT": ">", "QUOT": "\"", "COPY": "©", "REG": "®", "TRADE": "™", "Tab": "\t",
        "NewLine": "\n", "excl": "!", "num": "#", "dollar": "$", "percnt": "%", "lpar": "(", "rpar": ")", "ast": "*",
        "plus": "+", "comma": ",", "period": ".", "sol": "/", "colon": ":", "semi": ";", "equals": "=", "quest": "?",
        "commat": "@", "lsqb": "[", "lbrack": "[", "bsol": "\\", "rsqb": "]", "rbrack": "]", "Hat": "^",
        "lowbar": "_", "UnderBar": "_", "grave": "`", "lcub": "{", "lbrace": "{", "vert": "|", "verbar": "|",
        "rcub": "}", "rbrace": "}", "hyphen": "‐", "dash": "‐", "horbar": "―", "mldr": "…", "nldr": "‥",
        "bullet": "•", "centerdot": "·", "half": "½", "frac13": "⅓", "frac23": "⅔", "frac18": "⅛", "frac38": "⅜",
        "frac58": "⅝", "frac78": "⅞", "pm": "±", "div": "÷", "leq": "≤", "geq": "≥", "approx": "≈", "numero": "№",
        "check": "✓", "checkmark": "✓", "cross": "✗", "star": "☆", "starf": "★", "phone": "☎", "female": "♀",
        "male": "♂", "flat": "♭", "sharp": "♯", "sung": "♪", "leftarrow": "←", "rightarrow": "→", "uparrow": "↑",
        "downarrow": "↓", "Rightarrow": "⇒", "rsquor": "’", "rdquor": "”", "lsquor": "‚", "ldquor": "„",
        "OpenCurlyQuote": "‘", "CloseCurlyQuote": "’", "OpenCurlyDoubleQuote": "“", "CloseCurlyDoubleQuote": "”",
        "NonBreakingSpace": "\u{A0}", "numsp": "\u{2007}", "hairsp": "\u{200A}", "ThinSpace": "\u{2009}",
        "ZeroWidthSpace": "\u{200B}", "NoBreak": "\u{2060}", "Amacr": "Ā", "amacr": "ā", "Abreve": "Ă", "abreve": "ă",
        "Aogon": "Ą", "aogon": "ą", "Cacute": "Ć", "cacute": "ć", "Ccaron": "Č", "ccaron": "č", "Dcaron": "Ď",
        "dcaron": "ď", "Dstrok": "Đ", "dstrok": "đ", "Emacr": "Ē", "emacr": "ē", "Edot": "Ė", "edot": "ė",
        "Eogon": "Ę", "eogon": "ę", "Ecaron": "Ě", "ecaron": "ě", "Gbreve": "Ğ", "gbreve": "ğ", "Imacr": "Ī",
        "imacr": "ī", "Idot": "İ", "imath": "ı", "inodot": "ı", "Lcaron": "Ľ", "lcaron": "ľ", "Lstrok": "Ł",
        "lstrok": "ł", "Nacute": "Ń", "nacute": "ń", "Ncaron": "Ň", "ncaron": "ň", "Omacr": "Ō", "omacr": "ō",
        "Odblac": "Ő", "odblac": "ő", "Rcaron": "Ř", "rcaron": "ř", "Sacute": "Ś", "sacute": "ś", "Scedil": "Ş",
        "scedil": "ş", "Tcedil": "Ţ", "tcedil": "ţ", "Tcaron": "Ť", "tcaron": "ť", "Umacr": "Ū", "umacr": "ū",
        "Uring": "Ů", "uring": "ů", "Udblac": "Ű", "udblac": "ű", "Zacute": "Ź", "zacute": "ź", "Zdot": "Ż",
        "zdot": "ż", "Zcaron": "Ž", "zcaron": "ž",
    ]
}
