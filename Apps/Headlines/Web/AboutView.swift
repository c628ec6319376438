import HeadlinesScreens
import TandemWeb

@MainActor
func aboutView(_ state: AboutScreen.State, _ page: Page<AboutScreen>) -> HTML {
    let licences = state.licences.map { licence -> HTML in
        """
        <details data-key="\(licence.name)"><summary>\(licence.name): \(licence.parts)</summary>\
        \(paragraphs(licence.text.split(separator: "\n\n").map(String.init)))</details>
        """
    }
    return """
        \(page.bar("About"))
        <div class="scroll form">
          <p>\(state.version)</p>
          <h2>Privacy</h2>
          \(paragraphs(state.privacy))
          <h2>Licences</h2>
          \(licences)
          <div class="buttons end">\(page.button("Done", .closed, isProminent: true))</div>
        </div>
        """
}

private func paragraphs(_ texts: [String]) -> [HTML] { texts.map { "<p>\($0)</p>" } }
