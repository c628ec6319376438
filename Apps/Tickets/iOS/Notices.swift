import SwiftUI
import TicketsEngine

/// Who wrote something and when, and how it stands if the server does not have it.
struct Byline: View {
    let text: String
    let date: Date
    let note: SyncNote?

    var body: some View {
        HStack {
            Text("\(text) · \(date.formatted(date: .abbreviated, time: .omitted))").foregroundStyle(Color.secondary)
            if let note { Text(note.label).foregroundStyle(note.needsUser ? Color.red : Color.orange) }
        }
        .font(.subheadline)
    }
}

struct NoticeBar: View {
    let text: String
    let actionTitle: String
    let action: () -> Void

    var body: some View {
        HStack {
            Text(text).font(.footnote)
            Spacer()
            Button(actionTitle) { action() }
        }
        .padding()
        .background(.bar)
    }
}

struct ProblemText: View {
    let text: String

    var body: some View { Text(text).font(.footnote).foregroundStyle(Color.red) }
}
