/// Knows a consent notice, a log-in form or a paywall by its words, in the web's commonest languages.
enum Wall {
    /// The starts of words and phrases that few articles have.
    private static let sureSigns = list(
        """
        cookie|consent|subscri|login|log in|sign in|paywall|javascript|captcha|blocker|keep reading|continue reading|\
        free articles|free stories|zustimm|einwillig|datenschutz|abonn|anmeld|einlogg|inlog|confidentialit|suscri|\
        contraseña|privacidad|abbona|assin|prenumer|zaloguj|подписк|войдите|ログイン|会員|登录|订阅|付费|로그인|구독
        """)
    /// Those that count only beside a sure one.
    private static let otherSigns = list(
        """
        privacy|partner|advertis|personali|accept|sign|password|account|member|unlock|trial|unlimited|cancel|browser|\
        verif|robot|akzeptier|passwort|registr|werbung|connect|partenaire|publicit|sesión|aceptar|accedi|opzeg|gratis|\
        有料|無料|解約|会员|회원
        """)
    /// A wall speaks to its reader, and a report on cookies or subscriptions does not. These are whole words.
    private static let addresses = list(
        """
        you|your|we|our|please|subscribe|subscribers only|log in|sign in|sie|ihre|wir|du|bitte|jetzt|vous|votre|nous|\
        abonnés|usted|su|sus|tu|tus|suscríbete|je|uw|wij|abonnees|você|seu|sua|assine|tuo|tua|abbonati|się|вы|ваш|\
        войдите|ください|限定|请|하세요
        """)
    /// A wall that says more words than this has an article behind it.
    private static let longest = 450

    /// Whether `lines` are mostly in the words of a wall, other than those that `subject` has.
    static func isMade(of lines: [String], besides subject: String) -> Bool {
        let lines = lines.map(Line.init)
        let count = lines.map(\.wordCount).reduce(0, +)
        guard count < longest, lines.contains(where: { addresses.contains(where: $0.has(_:)) }) else { return false }
        let topic = Line(subject)
        let signs = (sureSigns + otherSigns).filter { !topic.has(start: $0) }
        let found = lines.map { signs.filter($0.has(start:)) }
        let kinds = Set(found.joined())
        guard kinds.count >= 2, !kinds.isDisjoint(with: sureSigns) else { return false }
        let ofWall = zip(lines, found).filter { line, signs in signs.count * 30 >= line.wordCount }
        return ofWall.map(\.0.wordCount).reduce(0, +) * 2 > count
    }

    private static func list(_ phrases: String) -> [String] { phrases.split(separator: "|").map(String.init) }

    private struct Line {
        let wordCount: Int
        /// Its words, each between spaces.
        private let text: String

        init(_ line: String) {
            wordCount = Wording(line).count
            text = " " + line.lowercased().split { !$0.isLetter }.joined(separator: " ") + " "
        }

        func has(_ phrase: String) -> Bool { text.contains(Self.isSpaced(phrase) ? " \(phrase) " : phrase) }
        func has(start: String) -> Bool { text.contains(Self.isSpaced(start) ? " \(start)" : start) }

        /// Chinese, Japanese and Korean run their words together.
        private static func isSpaced(_ phrase: String) -> Bool {
            phrase.unicodeScalars.allSatisfy { $0.value < 0x3000 }
        }
    }
}
