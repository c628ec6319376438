import HeadlinesScreens
import SwiftUI

struct StarterRow: View {
    let starter: Starter
    let choose: () -> Void

    var body: some View {
        Button {
            choose()
        } label: {
            HStack {
                VStack(alignment: .leading, spacing: 2) {
                    Text(starter.title).foregroundStyle(Color.primary)
                    Text(starter.summary).font(.footnote).foregroundStyle(Color.secondary)
                }
                Spacer()
                Image(systemName: starter.isAdded ? "checkmark" : "plus.circle")
                    .accessibilityLabel(starter.isAdded ? "Added" : "Add")
            }
        }
        .disabled(starter.isAdded)
    }
}
