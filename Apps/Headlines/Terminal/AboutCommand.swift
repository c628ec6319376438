import HeadlinesScreens
import TandemTerminal

let aboutCommand = Command("about", "Say what leaves this device, and show the licences") { arguments in
    let about = AboutScreen.State()
    guard !arguments.has("--json") else { return try Terminal.output.write(json: about) }
    Terminal.output.write(Styled(about.version, .bold))
    printParagraphs(about.privacy)
    for licence in about.licences {
        printParagraphs(["\(licence.name): \(licence.parts)"], .bold)
        printParagraphs(licence.text.split(separator: "\n\n").map(String.init), .dim)
    }
}

private func printParagraphs(_ paragraphs: [String], _ style: Styled.Style = .plain) {
    for paragraph in paragraphs {
        Terminal.output.write("")
        Terminal.output.write(wrapping: Styled(paragraph, style))
    }
}
